## Pools and rolls

pool = { $skill } { $base }{ $stress ->
    [0] { "" }
   *[other] { " " }+ { $stress } stress
}
cost-push = +1 stress and { $panic }% risk of a panic roll
pool-push = dice { $base } + { $stress } stress
pool-improve = dice { $base } + { $stress } stress, for one more success
pool-mastered = no roll needed
pool-no-chance = no chance
die-stress = stress
roll-part = { $what } { $dice }
tally = { $successes ->
    [0] no successes
    [one] one success
   *[other] { $successes } successes
}
tally-needed = { tally }{ $needed ->
    [0] { "" }
    [1] { "" }
   *[other] , of { $needed } needed
}
roll-title = { $who }, { $skill }{ $purpose ->
    [sneaking] { " " }to stay unseen
    [hiding-all] { " " }to keep the group unseen
    [noticing] { " " }to notice
    [enduring] { " " }to hold out
    [sickening] { " " }against the infection's roll
    [carrying] { " " }to manage the load
    [footing] { " " }to stay upright
    [bracing] { " " }to stand against the gale
    [blocking] { " " }to block
    [retreating] { " " }to break away
   *[other] { "" }
}
rolled = { roll-title }: { tally-needed }.
pushed = { roll-title }, pushed: { tally-needed }.
unnerved = Panic wipes out whatever { $who } had rolled.
odds-rolled = Against { $who }: { tally }.
success-lent = { $who }: { successes-lent }.
successes-lent = { $count ->
    [one] one success comes from a friend's help
   *[other] { $count } successes come from friends' help
}
no-dice = { $who } has no dice left for { $skill }, and no chance.
explain-roll = { $parts_count ->
    [0] No base dice
   *[other] { CAP($parts) }: { $base ->
        [one] one base die
       *[other] { $base } base dice
    }
}{ $stress ->
    [0] { "" }
    [one] , and one stress die
   *[other] , and { $stress } stress dice
}. Each 6 is a success, and it { $needed ->
    [one] takes one.
   *[other] takes { $needed } to beat the other side.
}{ $ones ->
    [0] { "" }
   *[other] { " " }A stress die shows 1, which bars a push and calls for a panic roll.
}
explain-opposition = { $dice ->
    [one] One die opposes
   *[other] { $dice } dice oppose
} the roll, and each 6 cancels a success.
roll-odds = Success: { $success }. Panic roll: { $panic }.

## Second thoughts

prompt-push = { $outcome ->
    [success] { $who } has made the { $skill } roll. Push for extra successes, which buy stunts?
   *[failure] { $who } has failed the { $skill } roll. Let it stand?
}
option-accept = { $outcome ->
    [success] Keep the success
   *[failure] Accept the failure
}
option-push = Push: roll again all but the 6s
option-story-point = Spend a Story Point for one more success ({ $held } held)
story-point-spent = Luck, or something like it, is with { $who } ({ $left ->
    [0] no Story Points
    [one] one Story Point
   *[other] { $left } Story Points
} left).

## Stunts

prompt-stunt = { $who } has { $left ->
    [one] one success
   *[other] { $left } successes
} to spare. What for?
option-no-stunt = Nothing more
stunt-taken = { $who }, stunt: { $stunt }.
stunt-edge = +1 to the next { $skill } roll
stunt-master = this job never needs a roll again
stunt-impress = impress whoever is watching
stunt-share = give { $target } a success
stunt-more = get more out of it
stunt-traceless = leave no trace
stunt-silent = keep the tools quiet
stunt-quick = do it in half the time
stunt-wreck = break it for good
stunt-favour = be owed a favour
stunt-free = pay no extra price

## Jobs

mastered = { $who } has done this before, and does it again without thinking.
bungled = { $skill ->
    [comtech] { $who } hits the wrong key. An alarm starts to howl.
    [piloting] { $who } loses control, with a bone-shaking jolt.
   *[heavy-machinery] The job gets away from { $who } with a bang that carries a long way.
}
    .second = { $skill ->
        [comtech] The screen in front of { $who } goes red, and a siren answers it.
        [piloting] { $who } corrects too late. Everything loose flies forward.
       *[heavy-machinery] { $who } leans too hard. Steel shrieks, and goes on ringing.
    }
tripped = { $who } trips in the clutter, and goes down hard.
    .second = { $who } slips on something loose, and falls.
    .third = { $who } misjudges a step, and goes sprawling.
