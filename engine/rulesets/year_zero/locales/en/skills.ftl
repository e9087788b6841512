## Searching and sneak attacks

why-searched-in-the-dark = Everyone here has had their one try. Some light, or another pair of eyes, would earn a new one.
why-listened = Listening harder will not help. Try again next Turn.
stunt-enemies = tell whether anything hostile is near
enemies-placed = { $where_count ->
    [0] There is no sign of anything hostile close by.
   *[other] The signs are plain: something hostile is in { $where }.
}
why-on-guard = It is too late to take { $target } by surprise.
option-attack-openly = Attack { $target }
option-shoot-openly = Open fire on { $target }
cost-initiative = starts a fight, with no surprise

## Help out of turn

option-enlist = Get { $target } to help with the next roll
why-cannot-help = { $target } has no action to spare in this Round.
why-helping = { $target } is ready to help already.
why-will-not-help = { $target } has already said no.
prompt-enlist = { $target } wants help with a roll. It would cost { $who } an action of the same kind. Help?
option-lend-a-hand = Help
help-asked = { $answer ->
    [no] { $who } has other things to do than help { $target }.
    [fast] { $who } is ready to help { $target }, but only with a fast action.
   *[both] { $who } is ready to help { $target }.
}

## Requests and bargains

mod-well-argued = a well-made case
why-past-reason = Words mean nothing to { $target }.
option-wish-leave = Back off and let us go
option-wish-surrender = Give up
option-wish-directions = Show me the way around here
option-wish-make-way = Let me through
answered = { $outcome ->
    [agrees] { $who } thinks it over, and does as { $target } asks.
   *[refuses] { $target } gets nowhere with { $who }.
}
option-bargain = Agree, at a price
option-bargain-for-favour = Agree, and be owed a favour
favour-owed = { $target } names a price: a favour, some day. { CAP($who) } shakes on it.
on-one-condition = On one condition. { $demand }
option-deal = Agree to it
