## An enemy's own side of the story, for --dev and the debrief

mind-state = { $state ->
    [prowling] prowling
    [investigating] investigating
    [searching] searching
    [stalking] stalking
    [lying-in-wait] lying in wait
    [attacking] attacking
    [dragging-off] dragging off its prey
    [feeding] feeding
    [retreating] retreating
    [patrolling] on patrol
    [wandering] wandering
    [lurking] lurking
    [flanking] going round
    [watching] on watch
    [sweeping] on its sweep
    [yielded] out of the fight
   *[guarding] on guard
}
mind-changed = In { $zone }, { $who } is { mind-state }: { $reason }.
dev-mind = it is { mind-state }, because { $reason }
dev-down = it is down
dev-habits = `{ $id }` has learnt { $habits }.

reason-yielded = there is no sense in going on
reason-carrying = its nest is in { $goal }
reason-hurt = pain or fear has got the upper hand
reason-fooled = the prey is lost, and may be elsewhere
reason-struck = it has struck, and does not stay to be struck back
reason-won = they have been beaten twice, and are no threat
reason-fed = one victim is enough for now
reason-called-off = they have been pressed for long enough (the Director)
reason-fighting = the time for stealth is over
reason-quarry = there is someone in { $goal }
reason-prey-near = it can tell that there is someone in { $goal }
reason-hungry = it left a meal in { $goal }
reason-lead = all the signs point to { $goal }
reason-hint = a hunch points to { $goal } (the Director)
reason-noise = there was a noise in { $goal }
reason-lure = something clattered in { $goal }
reason-scent = the scent of a group leads to { $goal }
reason-lone-scent = the scent of someone alone leads to { $goal }
reason-cut-off = the ducts may bring it out ahead of them, in { $goal }
reason-cut-off-waiting = it expects them to come this way
reason-busy-door = they keep using a door in { $goal }
reason-busy-door-waiting = they keep using a door here
reason-trail-cold = the trail went cold here
reason-nothing-there = the lead came to nothing
reason-no-way = there is no way through to where the lead points
reason-call = one of the pack has found them in { $goal }
reason-flank = none of the pack covers the way in from { $goal }
reason-pack-coming = the call has gone out, and the others are on their way
reason-covering = a comrade has gone to see about a noise
reason-last-seen = they were last known to be here
reason-talked-round = they had a good story
reason-paid-off = they paid
reason-warned-off = they took the warning
reason-outrun = its prey keeps ahead of it
reason-routed = too many friends have fallen
reason-prisoner = prisoners are kept in { $goal }
reason-camera = a camera showed someone in { $goal }
reason-sweep = the next zone on its list is { $goal }
reason-patrol = the round leads to { $goal }
reason-no-lead = there is nothing to go on
reason-post = { $goal } is home ground

experienced = { $who } { $what ->
    [empty-lure] goes to a noise and finds nobody
    [lost-prey] loses a trail that led nowhere else
    [found-hider] finds someone hiding
    [slipped-away] finds that they left behind its back
    [drawn-off] chases one of them and loses them all
    [ambushed] is attacked from hiding
    [harmless-fire] passes through fire unhurt
    [burned] is burnt
    [shut-door] finds a door shut against it
   *[trap] sets off a trap
}.
habit-changed = { $who } { $change ->
    [learnt] learns
   *[forgotten] stops believing
}: "{ $lesson }"
unmet-enemy = whatever is hunting here
habit-shown = { $sign }

## Nests

carried-off = { $who } takes hold of { $target }, and starts to drag.
    .second = { $who } gathers { $target } up, almost tenderly, and carries the weight away.
    .third = { $who } turns { $target } over, and finds a pulse, but does not kill. Not here.
nested = In { $zone }, something wet is drawn over { $who }, layer on layer, and hardens. { CAP($who) } is alive, and is being kept for later.
    .second = { $who } is pressed into a crust in { $zone }, and left there, still breathing. There is still time.
captive-waiting = { $left ->
    [one] { $who } is still alive in { $zone }, but time is running out.
   *[other] { $who } is still breathing, in { $zone }, and trying to call out.
}
option-free = Tear { $target } free of the nest
freed-from-nest = { $who } tears at the crust until it gives, and { $target } slides out onto the floor.
