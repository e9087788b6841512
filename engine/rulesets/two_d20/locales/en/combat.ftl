## A character's Turn

prompt-action = What does { $who } do? { $left ->
    [both] A Task and a free minor action are left.
    [task] A Task is left.
   *[minor] The free minor action is left.
}
prompt-extra-action = Does { $who } do anything more? Each further minor action has a price.
cost-minor = minor action
cost-task = Task
cost-attack = { $paid ->
    [0] Task
   *[other] Task, { $price }
}
cost-draw-attack = { $paid ->
    [0] draw, Task
   *[other] draw, Task, { $price }
}
why-task-only = Only a Task can be taken out of turn.
why-minor-taken = Each kind of minor action can be taken once a Turn.
why-task-taken = This Turn's Task has been taken.
why-no-threat = There is not enough Threat to pay for it.
minor-bought = { $who } takes another minor action ({ $price }).
option-pass = Pass
option-end-go = End the Turn
passed = { $who } holds back.
    .second = { $who } waits for an opening.
option-prolong = Keep the Turn open after the Task
turn-prolonged = { $who }'s Turn stays open until you end it.
option-defer = Let { $target } go first
option-surge = Call on a Value for a second Task
option-again = Take a second Task, at +1 Difficulty
second-task = { $who } gains a second Task.
option-keep = Keep the initiative: an ally goes next
initiative-kept = { $who } keeps the initiative.
option-hinder = Hinder { $target }: +1 Difficulty on the next task
hindered = { $who } keeps { $target } off balance (+{ $amount } Difficulty on the next task).

## Minor actions

option-aim = Aim: re-roll a miss
aimed = { $who } takes aim.
    .second = { $who } breathes out and steadies.
    .third = { $who } picks the spot.
option-draw = Draw { $item }
drew = { $hidden ->
    [0] { $who } draws { $weapon }.
   *[other] { $who } produces { $weapon_a } from nowhere.
}
option-stow = Put away { $item }
option-conceal = Conceal { $item }
stowed = { $hidden ->
    [0] { $who } puts { $weapon } away.
   *[other] { $who } makes { $weapon } disappear.
}
option-prepare = Prepare { $weapon }
prepared = { $who } heaves { $weapon } into position.
option-charge = Charge { $weapon }: add a damage effect
prompt-charge = How is { $weapon } set?
option-charge-area = Area: an Effect spreads it to others nearby
option-charge-intense = Intense: each Effect adds 1 to the cost of avoiding the injury
option-charge-piercing = Piercing 2: each Effect ignores 2 Resistance
option-charge-vicious = Vicious 1: each Effect adds 1 damage
charged = { $who } sets { $weapon } to { $charge ->
    [area] a wide spread.
    [intense] a sustained burst.
    [piercing] a needle beam.
   *[vicious] full power.
}
option-prone = Drop prone
went-prone = { $who } drops flat.
    .second = { $who } hits the deck.
option-stand = Stand up
stood = { $who } gets up.
    .second = { $who } scrambles upright.

## Moving

option-approach = Move within Reach of { $target }
closed-in = { $hostile ->
    [0] { $who } gets to { $target }.
   *[other] { $who } closes with { $target }.
}
    .second = { $hostile ->
        [0] { $who } crosses to { $target }.
       *[other] { $who } rushes { $target }.
    }
option-sprint = Sprint to { $zone }
option-sprint-on = Sprint on to { $zone }
stumbled = { $who } tries to run, and gets nowhere.
why-door-shut = The { $kind } to { $zone } must be opened first.
why-pinned = { $target } is too close to walk away from. Sprint, or break away.
why-move-or-sprint = Nobody can both move and sprint in one Turn.
why-sprinted = Nobody can sprint twice in a Round.
why-prone = Nobody can sprint while prone.

## Other Tasks

option-guard = Guard: attacks are +1 Difficulty
option-guard-ally = Guard { $target }
guarding = { $own ->
    [0] { $who } covers { $target }.
   *[other] { $who } keeps low and watches for the next attack.
}
    .second = { $own ->
        [0] { $who } steps in front of { $target }.
       *[other] { $who } stays on guard.
    }
held-off = { $who } { $own ->
    [0] covers { $target }.
   *[other] sees no opening, and stays on guard.
}
guard-failed = { $who } tries to take up a guard, and leaves a gap.
    .second = { $who } fumbles the guard.
option-recover = Recover: be able to avoid an injury again
option-breathe = Regain 2 Stress
recovered = { $who } ducks down and takes one slow breath.
recovery-failed = { $who } tries to get a breath, and cannot.
stress-regained = { $who } is back to { $stress } Stress.
option-assist = Assist { $target } with their next task
assisting = { $who } moves to help { $target }.
option-direct = Direct { $target }: a Task at once, with help
directed = { $who } snaps an order at { $target }.
    .second = { $who } points, and { $target } is already moving.
why-guarded = Attacks on { $who } are harder already.
why-directed = A commander can Direct once a scene.
why-two-tasks = { $who } has had two Tasks this Round.
option-ready = Ready a Task for later
prompt-ready = What does { $who } wait for?
option-when-moves = An enemy moves in sight
option-when-closes = An enemy comes within Reach
option-when-attacks = An enemy attacks
option-when-falls = An ally falls
readied = { $who } waits for { $cue ->
    [moves] an enemy to move.
    [closes] an enemy to come close.
    [attacks] an enemy to attack.
   *[falls] the worst.
}
reacted = It is what { $who } was waiting for.

## Attacks

bare-hands = bare hands
range-note = { $range ->
    [medium] { " " }at Medium range
    [long] { " " }at Long range
    [extreme] { " " }at Extreme range
   *[other] { "" }
}
option-stun = Stun { $target }{ range-note } with { $weapon }
option-kill = Kill { $target }{ range-note } with { $weapon }
option-break = Break away from { $target }
why-out-of-reach = { $target } is not within Reach. Move there first.
why-no-grenades = All three have been thrown in this scene.
why-too-far-to-throw = { $target } is beyond Medium range, too far for a throw.
why-cumbersome = { $weapon } must be prepared first, in the same Turn.
why-not-in-hand = { $weapon } is not in hand, and cannot be drawn now.
fired = { $lethal ->
    [0] { $who } fires { $weapon } at { $target }.
   *[other] { $who } fires { $weapon } at { $target }, meaning to kill.
}
    .second = { $lethal ->
        [0] { $who } swings { $weapon } onto { $target } and fires.
       *[other] { $who } levels { $weapon } at { $target }, and it is no warning shot.
    }
    .third = { $lethal ->
        [0] { $who } snaps off a shot at { $target }.
       *[other] { $who } shoots at { $target }, aiming to kill.
    }
threw = { $lethal ->
    [0] { $who } lobs { $weapon_a } toward { $target }.
   *[other] { $who } hurls { $weapon_a } straight at { $target }, meaning to kill.
}
swung = { $lethal ->
    [0] { $who } swings { $weapon } at { $target }.
   *[other] { $who } goes for { $target } with { $weapon }, meaning to kill.
}
    .second = { $lethal ->
        [0] { $who } tries to put { $target } down with { $weapon }.
       *[other] { $who } drives { $weapon } hard at { $target }.
    }
lunged = { $lethal ->
    [0] { $who } lashes out at { $target } with { $weapon }.
   *[other] { $who } tears at { $target } with { $weapon }.
}
    .second = { $lethal ->
        [0] { $who } strikes out at { $target }.
       *[other] { $who } lunges at { $target }, meaning to kill.
    }
punched = { $lethal ->
    [0] { $who } throws a punch at { $target }.
   *[other] { $who } goes for { $target } bare-handed, meaning to kill.
}
    .second = { $lethal ->
        [0] { $who } grapples with { $target }.
       *[other] { $who } sets about { $target } and does not mean to stop.
    }
prompt-riposte = { $who } has the better of { $target }. What now?
why-narrow-win = That attack has a higher Difficulty, and the defence won too narrowly to meet it.
cost-riposte = { $weapon }{ $extra ->
    [0] { "" }
   *[other] , +{ $extra } Difficulty
}{ $paid ->
    [0] { "" }
   *[other] , { $price }
}
option-break-instead = Break away from { $target }, and do no damage
option-riposte = Strike back, to stun
option-riposte-kill = Strike back, to kill
countered = { $lethal ->
    [0] { $who } turns the blow and strikes back at { $target }.
   *[other] { $who } turns the blow and strikes back at { $target }, meaning to kill.
}
    .second = { $lethal ->
        [0] { $target } overreaches, and { $who } makes it count.
       *[other] { $target } overreaches, and { $who } strikes to kill.
    }
struggled = { $who } fights to get clear of { $target }.
broke-away = { $who } breaks away from { $target }.
deadlocked = { $who } strains against { $target }, and neither gives.
    .second = { $who } finds no way past { $target }.
missed = { $what ->
    [thrown] The throw goes wide.
   *[shot] The shot goes wide.
}
    .second = { $what ->
        [thrown] The throw falls short of { $target }.
       *[shot] The shot passes just beside { $target }.
    }
    .third = { $what ->
        [thrown] The throw goes well past { $target }.
       *[shot] The shot misses { $target } by inches.
    }
caught-prone = { $target } is prone, which gives the attack { $amount } more Momentum.

## Damage

damage-rolled = Damage to { $target }: { $total }{ $effects ->
    [0] .
    [one] , with 1 Effect.
   *[other] , with { $effects } Effects.
}
explain-damage =
    { $dice } challenge dice: { $rating } for the weapon or hazard, and { $security } for Security.
    A 1 scores 1, a 2 scores 2, a 3 or a 4 nothing, and a 5 or a 6 scores 1 and an Effect. These scored { $score }, with Effects: { $effects }.{ $vicious ->
        [0] { "" }
       *[other] { " " }Vicious adds { $vicious }.
    }{ $piercing ->
        [0] { "" }
       *[other] { " " }Piercing ignores { $piercing } Resistance.
    }
    What is left after Resistance comes off Stress. 5 or more is an injury, and so is having no Stress left.
cover-rolled = Cover for { $who }: { $resistance } Resistance.
explain-cover = The cover here is worth { $dice } challenge dice, which scored { $score }.{ $prone ->
    [0] { "" }
   *[other] { " " }Lying prone, the blanks were rolled again.
}{ $braced ->
    [0] { "" }
   *[other] { " " }Having Recovered, the Effects add { $braced }.
}
spend-damage = { $target } will take { $damage } damage{ $fate ->
    [none] . An injury needs { $short } more.
    [stunned] : an injury that stuns.
    [dead] : enough to kill.
   *[other] : a lethal injury.
}{ " " }
spend-resisted = Protection takes off { $resisted }. { CAP($outcome) }
option-damage = Add 1 damage
option-pierce = Ignore 2 Resistance
option-reroll-damage = Re-roll { $count ->
    [one] the blank damage die
   *[other] { $count } blank damage dice
}
option-disarm = Knock away { $item }
option-second-target = Hit { $target } too, for half
option-size-up = Size up { $target }
sized-up = { $who } is a { $rank } NPC, with Resistance { $resistance }{ $weapons_count ->
    [0] { " " }and no weapon.
   *[other] . Weapons: { $weapons_bare }.
}
hurt = { $who } is hit: { $damage } damage{ $resisted ->
    [0] { "" }
   *[other] { " " }after { $resisted } Resistance
}, { $stress } Stress left.
    .second = { $who } reels: { $damage } damage{ $resisted ->
        [0] { "" }
       *[other] { " " }after { $resisted } Resistance
    }, { $stress } Stress left.
    .third = It catches { $who }: { $damage } damage{ $resisted ->
        [0] { "" }
       *[other] { " " }after { $resisted } Resistance
    }, { $stress } Stress left.
unhurt = { $who } is not even marked.
    .second = None of it gets through to { $who }.
also-hit = { $how ->
    [area] The blast also catches { $who }.
    [stray] A stray shot hits { $who }.
    [astray] A wild shot hits { $who }.
   *[second] The same attack catches { $who }.
}
disarmed = { $item } spins out of { $who }'s grip.
prompt-knockdown = The blow is about to put { $who } on the floor.
option-fall = Fall prone
option-resist = Stay upright
knocked-down = { $who } is knocked flat.
    .second = { $who } goes sprawling.
kept-footing = { $who } staggers, and stays up ({ $price }).

## Injuries

prompt-injury = { $who } is about to take { $count ->
    [one] an injury
   *[other] two injuries
}, and { $fate ->
    [stunned] be out for the scene.
    [dead] die.
   *[other] be left dying.
}
option-avoid = Avoid an injury
option-graze = Avoid an injury, but take a lasting wound
option-take-injury = Take it
injury-avoided = { $left ->
    [0] { $who } twists aside at the last instant ({ $price }).
   *[other] { $who } escapes the worst of it ({ $price }).
}
    .second = { $left ->
        [0] It should have put { $who } down, and does not ({ $price }).
       *[other] { $who } rolls with it, but not far enough ({ $price }).
    }
injured = { $injury ->
    [stunned] { $who } drops, stunned.
   *[other] { $nature ->
        [creature] { $who } thrashes and goes down, mortally hurt.
       *[person] { $who } goes down, and will die without first aid.
    }
}
    .second = { $injury ->
        [stunned] { $who } folds up, and is still.
       *[other] { $nature ->
            [creature] { $who } crashes over, dying.
           *[person] { $who } is left dying, and needs first aid.
        }
    }
prompt-ignore = { $who } can fight on, but { $injury ->
    [stunned] another injury could be fatal.
   *[other] another injury would kill.
}
option-ignore = Ignore the injury for this scene
option-stay-down = Stay down
injured-twice = { $who } takes two injuries at once.
injury-ignored = { $who } refuses to give in, and carries on.
collapsed = { $who } can go on no longer, and collapses.
came-round = { $who } comes round.
    .second = { $who } stirs, and comes to.
option-aid = Give first aid to { $target }
tended = { $who } kneels by { $target } and gets to work.
tended-self = { $who } tries first aid, with nobody to help.
stabilised = { $who } is out of danger, but still needs treatment.
aid-failed = The treatment does { $target } no good.
option-rally = Get { $target } back in the fight
option-treat = Treat { $target }'s injury
option-treat-wound = Treat { $target }'s wound
option-mend = Treat another wound: { $trait_bare }
treated = { $own ->
    [0] { $who } patches { $target } up.
   *[other] { $who } sees to the wound unaided.
}
prompt-last-chance = { $target } is dying. This is the last chance to help.
option-let-die = Let { $target } die
crew-stranded = The crew are alive, but none can stand and nobody is left to treat them. The mission ends here.
