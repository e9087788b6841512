## The Director

lull = Nothing is near, for once. There may be no better time to rest.
    .second = For the first time in a long while, nothing is coming. It will not last, but it is long enough to sit down.
    .third = The pressure lifts. Whatever wants you has business elsewhere for a while, and shaking hands could use the time.
omen = { $kind ->
    [creature] A long way beyond { $toward }, something heavy shifts its weight and settles.
    [machine] A long way beyond { $toward }, a motor runs, stops, and runs again for exactly as long.
   *[person] A long way beyond { $toward }, somebody coughs.
}
    .second = { $kind ->
        [creature] A scrape carries from far beyond { $toward }. Nothing loose makes a sound that patient.
        [machine] From far beyond { $toward } come three even knocks, like something testing a door.
       *[person] A voice carries from far beyond { $toward }, too worn by distance to have words.
    }
    .third = { $kind ->
        [creature] The air from { $toward } brings a warm, animal smell, and takes it away again.
        [machine] A relay clicks far beyond { $toward }, then a nearer one, then no more.
       *[person] Far beyond { $toward }, something is dropped, and picked up.
    }
phase-name = { $phase ->
    [near-miss] a near miss
    [strike] a strike
    [relief] relief
    [last-push] a last push
   *[dread] dread
}
phase-changed = The Director now wants { phase-name }.

## Packs

called = { $kind ->
    [creature] { $who } does not come on. It lifts its head and calls.
   *[person] { $who } keeps back, and whistles twice.
}
    .second = { $kind ->
        [creature] { $who } stops just out of reach, and lets out a rising cry.
       *[person] { $who } stays put, and raps a signal on the wall.
    }
call-answered = The answer comes from the direction of { $toward }.
    .second = A moment later it is answered, by way of { $toward }.

## People

challenged = { $who } has a weapon trained on { $target }, and holds back.
    .second = { $who } squares up to { $target }, and waits for a reason not to.
prompt-challenge = { $target } wants an answer.
option-parley = Talk { $target } round
option-bribe = Offer { $item } to { $target }
option-back-away = Back away to { $zone }, hands in sight
option-defy = Refuse, and fight
challenge-ended = { $how ->
    [talked-round] { $who } thinks it over, and decides to have seen nothing. That will hold for a few minutes.
    [paid-off] { $who } pockets the price and looks elsewhere, for now.
    [warned-off] { $who } lets it go at that. There will be no second warning.
   *[refused] { $who } has heard enough.
}
posted-watch = { $who } picks a spot with a view of the ways in, and settles down to watch.
broke = { $who } looks at the fallen, and breaks.
    .second = That is one too many for { $who }, and the fight turns into a search for a way out.
hauled-off = { $who } ties { $target } at the wrists, takes hold under the arms, and starts to drag.
imprisoned = { $who } is dumped in { $zone }, and lashed to a pipe.
option-untie-prisoner = Cut { $target } free
prisoner-freed = { $who } works at the knots until { $target } is free.

## Machines

camera-turned = The camera in { $zone } swings round, and stops swinging.
    .second = In { $zone }, a lens draws into focus. Nobody here asked it to.
door-overridden = The door to { $zone } locks itself. Its panel starts a slow count down.
    .second = Bolts shoot home in the door to { $zone }, with nobody near it. Its panel shows a timer.
override-ended = The bolts draw back in the door to { $zone }.
