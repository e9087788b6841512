## Conversation

talk-keyword = "{ $word }"
option-talk = Talk to { $target }
option-say-as = To { $target }: { $text }
option-say = { $act ->
    [tell] Tell { $target } about { $about }
    [show] Show { $about } to { $target }
    [ask_for] Ask { $target } for { $about }
   *[ask] Ask { $target } about { $about }
}
option-say-other = { $act ->
    [self] To { $target }: "How are you holding up?"
    [goal] To { $target }: "What now?"
    [errand] To { $target }: "Where did you go?"
    [thank] Thank { $target }
    [console] Say something kind to { $target }
    [insult] Snap at { $target }
    [tell] Tell { $target } something
    [show] Show { $target } something
    [ask_for] Ask { $target } for something
   *[ask] Ask { $target } something
}
addressed = { $act ->
    [talk] { $who } turns to { $target }.
    [ask] { $who } asks { $target } about { $about }.
    [tell] { $who } tells { $target } about { $about }.
    [show] { $who } shows { $about } to { $target }.
    [ask_for] { $who } asks { $target } for { $about }.
    [self] { $who } checks on { $target }.
    [goal] { $who } asks { $target } what to do next.
    [errand] { $who } asks { $target } for an explanation.
    [thank] { $who } thanks { $target }.
    [console] { $who } finds a few kind words for { $target }.
    [insult] { $who } snaps at { $target }.
    [ask-personal] { $who } asks { $target } a personal question.
    [tell-personal] { $who } speaks frankly to { $target }.
    [tell-other] { $who } has a word with { $target }.
    [show-other] { $who } points something out to { $target }.
    [ask_for-other] { $who } makes a request of { $target }.
   *[ask-other] { $who } puts the question to { $target }.
}
unanswered = No answer comes from { $who }.
talk-no-answer = { $status ->
    [dead] { $who } has said everything.
    [down] { $who } is in no state to answer.
    [creature] Whatever { $who } understands, it is not words.
    [played] { $who } is played by someone at the table. Say it aloud.
    [self] Talking to yourself is no help, though it is a voice.
   *[away] { $who } is out of earshot.
}
talk-not-carried = Nobody here is carrying that.
talk-to-whom = To whom: { $choices }?

## Orders

option-bid = To { $target }: { $order }
option-bid-in-vain = To { $target }: { $order }
bidden = { $who } gives { $target } an order: { $order }.
could-not = { $reason }
standing-order-fire = Open fire
standing-order-attack = Attack { $target }
standing-order-hold = Hold your fire
standing-order-retreat = Fall back
standing-order-rally = On me
why-unarmed-order = { $who } { $who_number ->
    [one] has
   *[other] have
} nothing to fight with.
why-no-target-order = Nobody has a shot at an enemy just now.
talk-no-such-order = { $target } cannot be told that just now. { CAP($reason) }
put-off = { $who } will see to it in the next Turn.
talk-which-order = Which do you mean: { $choices }?

## The end

ending-toll = { $out ->
    [0] { $crew ->
        [one] Did not come through
       *[other] Nobody came through
    }
   *[other] { $crew ->
        [one] Came through
       *[other] { $out } of { $crew } came through
    }
}
title-all-dead = No one left to tell it
title-lost = Out of time
title-alone = Only { $who }
title-left = Without { $who }
title-turned = What { $who } did
title-dead = In memory of { $who }
title-few = The last { $count }
title-carried = Carrying { $who }
title-whole = { $count ->
    [one] Out alive
   *[other] All accounted for
}
title-unfinished = Alive, at least

epilogue-deeds = { $who } { $deeds }.
epilogue-where = { $zone_count ->
    [0] {""}
   *[other] {" "}in { $zone }
}
epilogue-wounded = was wounded{ $other_count ->
    [0] {""}
   *[other] {" "}by { $other }
}{ epilogue-where }
epilogue-downed = was brought down{ $other_count ->
    [0] {""}
   *[other] {" "}by { $other }
}{ epilogue-where }
epilogue-panicked = had a taste of panic
epilogue-killed = { $other_count ->
    [1] killed { $other }
   *[other] killed { $other_count } of the enemy
}
epilogue-rescued = got { $other } up off the floor
epilogue-was-rescued = lay helpless{ epilogue-where } until { $other } came
epilogue-abandoned = left { $other } behind{ epilogue-where }
epilogue-was-abandoned = was left behind{ epilogue-where } by { $other }
epilogue-errand = slipped away on private business
epilogue-refused = refused an order
epilogue-death = { $killer_count ->
    [0] { $who } died
   *[other] { $killer } killed { $who }
} in { $zone }{ $turn ->
    [0] .
   *[other] , in Turn { $turn }.
}

debrief-epilogue = { $text }
debrief-turning-points = { turning-points }:
turning-points = Turning points
turning-point = Turn { $turn }: { $what }
turning-met = { CAP($who) } first saw { $other }, in { $zone }.
turning-downed = { CAP($who) } went down in { $zone }.
turning-died = { $other_count ->
    [0] { CAP($who) } died in { $zone }.
   *[other] { CAP($other) } killed { $who } in { $zone }.
}
turning-killed = { CAP($who) } killed { $other } in { $zone }.
turning-abandoned = { CAP($who) } left { $other } behind in { $zone }.
turning-rescued = { CAP($who) } got { $other } back up.
turning-achieved = Done, by { $who }: { $goal }
ending-seed = Seed { $seed }. The same seed and the same choices make the same game.

## Mistakes in a scenario

fault-unknown-subject = No character, zone, item, thing or objective has the id `{ $value }`.
fault-no-keyword = This answer needs at least one keyword.
