## The Director

lull = Nothing is near, just now. There may be no better time to rest.
    .second = For now, nothing is coming. It will not last, but it is long enough for a rest.
    .third = There is a lull. It is a chance to rest.
omen = { $kind ->
    [creature] Somewhere beyond { $toward }, something shifts its weight and settles.
    [machine] Somewhere beyond { $toward }, a motor runs, stops, and runs again for exactly as long.
    [tremor] A faint tremor comes from beyond { $toward }.
   *[person] Somewhere beyond { $toward }, somebody is moving about.
}
    .second = { $kind ->
        [creature] A scrape carries from beyond { $toward }. Nothing loose makes a sound that patient.
        [machine] From beyond { $toward } come three even knocks.
        [tremor] Something beyond { $toward } sends a slow pulse underfoot.
       *[person] A voice carries from beyond { $toward }, too worn by distance to have words.
    }
    .third = { $kind ->
        [creature] Beyond { $toward }, something moves a little way, and thinks better of it.
        [machine] A relay clicks beyond { $toward }, then another, then no more.
        [tremor] A shudder arrives from beyond { $toward }, and dies away.
       *[person] Beyond { $toward }, something is dropped, and picked up.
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
    [creature] { $who } hangs back, and calls.
    [machine] { $who } holds back, and sends out a tone.
   *[person] { $who } keeps back, and whistles twice.
}
    .second = { $kind ->
        [creature] { $who } keeps its distance, and lets out a rising cry.
        [machine] { $who } keeps its distance, and signals.
       *[person] { $who } stays put, and raps out a signal.
    }
call-answered = The answer comes from the direction of { $toward }.
    .second = A moment later an answer comes, by way of { $toward }.

## People

challenged = { $who } has a weapon trained on { $target }, and holds back.
    .second = { $who } squares up to { $target }, and waits for an explanation.
prompt-challenge = { $target } wants an answer.
option-parley = Talk { $target } round
option-bribe = Offer { $item } to { $target }
option-back-away = Back away to { $zone }, hands in sight
option-defy = Refuse, and fight
challenge-ended = { $how ->
    [talked-round] { $who } thinks it over, and looks the other way. That will hold for a few minutes.
    [paid-off] { $who } pockets the price and looks elsewhere, for now.
    [warned-off] { $who } lets it go at that. There will be no second warning.
   *[refused] { $who } is out of patience.
}
truce-shared = { $who } gets a sign from { $target }, and keeps the peace.
posted-watch = { $who } picks a spot with a good view, and settles down to watch.
broke = { $who } looks at the fallen, and loses heart.
    .second = That is one too many for { $who }, and the fight turns into a search for a way out.
hauled-off = { $who } ties { $target } at the wrists, takes hold under the arms, and starts to drag.
imprisoned = { $who } is dumped in { $zone }, and tied fast.
option-untie-prisoner = Cut { $target } free
prisoner-freed = { $who } works at the knots until { $target } is free.

## Machines

camera-turned = The camera in { $zone } swings round, and holds.
    .second = In { $zone }, a lens draws into focus by itself.
door-overridden = The door to { $zone } locks itself. Its panel starts a slow countdown.
    .second = Bolts shoot home in the door to { $zone }. Its panel shows a timer.
override-ended = The bolts draw back in the door to { $zone }.
