## Names

attribute-control = Control
attribute-daring = Daring
attribute-fitness = Fitness
attribute-insight = Insight
attribute-presence = Presence
attribute-reason = Reason
discipline-command = Command
discipline-conn = Conn
discipline-security = Security
discipline-engineering = Engineering
discipline-science = Science
discipline-medicine = Medicine
tag-shooting = shooting
tag-melee = melee
tag-defence = defence
tag-movement = movement
tag-stealth = stealth
tag-observation = observation
tag-sensors = sensors
tag-medicine = medicine
tag-machinery = machinery
tag-computers = computers
tag-science = research
tag-persuasion = persuasion
tag-leadership = leadership
tag-piloting = piloting
tag-danger = danger
tag-discovery = discovery
tag-duty = duty
tag-mercy = mercy
tag-rescue = rescue
die-assist = assist
die-challenge = challenge

## Costs

cost-momentum = { $momentum } Momentum
cost-threat = +{ $threat } Threat
cost-both = { $momentum } Momentum, +{ $threat } Threat
cost-threat-spent = { $threat } Threat
cost-determination = 1 Determination
cost-doubt = +1 Determination
cost-complication = a complication

## Before the roll

task-pair = { $attribute } + { $discipline }
task-pool = { $dice }d20{ $helped ->
    [0] { "" }
   *[other] +1
} ≤{ $target }, Difficulty { $difficulty }
prompt-dice = { $who } rolls { $pair }, and { dice-needed }
prompt-dice-for-group = { $who } rolls { $pair } for the group, and { dice-needed }
dice-needed = needs { $needed ->
    [one] 1 success
   *[other] { $needed } successes
}{ $opposed ->
    [0] .
   *[other] { " " }and a margin that { $rival } does not beat.
}
prompt-dice-to-beat = { $who } rolls { $pair } at Difficulty { $difficulty }, and needs { $needed ->
    [one] 1 success
   *[other] { $needed } successes
} to beat a margin of { $margin }.
task-odds =
    Success: { $success }
    A complication: { $complication }
option-roll = Roll
option-buy = Buy { $count ->
    [one] 1 more die
   *[other] { $count } more dice
} and roll
option-risk = Buy { $count ->
    [one] 1 more die
   *[other] { $count } more dice
} with Threat alone
option-resolve = Call on a Value for 2 sure successes
option-inspire = An advantage from a Value: { $trait_bare }
option-doubt = Let a Value get in the way: { $trait_bare }
dice-bought = { $who } buys { $count ->
    [one] a die
   *[other] { $count } dice
} ({ $price }).
value-invoked = { $who } holds to a belief: "{ $value }"
    .second = { $who } knows one thing for certain: "{ $value }"
value-doubted = "{ $value }" For once, believing that costs { $who } something.
determination-gained = { $who } gains Determination.

## The roll

task-rolled = { $who }{ $helpers_count ->
    [0] { "" }
   *[other] { " " }with { $helpers }
}, { $pair }: { $successes } against Difficulty { $difficulty }{ $difficulty ->
    [0] { $successes ->
        [0] , which needs no success
       *[other] { "" }
    }
   *[other] { "" }
}. { $result ->
    [success] Success
    [contested] A margin of { $margin }
    [wins] That wins
    [beats] A margin of { $margin }, which wins
    [outdone] A margin of { $margin }, too little to win
   *[failure] Failure
}{ $complications ->
    [0] .
    [one] , with a complication.
   *[other] , with { $complications } complications.
}
assist-wasted = { $who } scores nothing, so the assist does not count.
range-widened = On this task, { $face } or more is a complication.
rerolled = { $who } re-rolls the { $before }: { $after }.
prompt-failure = { $who } is { $short ->
    [one] 1 success
   *[other] { $short } successes
} short.
option-accept = Accept it
option-reroll = Re-roll { $count ->
    [one] the miss
   *[other] { $count } misses
}
option-at-cost = Succeed at a cost
cost-accepted = { $who } turns a failure into a success, at a cost.
momentum-awarded = A bonus of { $amount } Momentum.
momentum-capped = Momentum stops at { $limit }.
both-failed = Both sides fail their rolls.
rival-failed = { $who } wins, since the other side fails its roll.
rival-outdone = { $who } wins: the other side has a margin of { $margin }.
outdone = { $who } rolls well enough, but the other side rolls better.

explain-task =
    { $who }: { $attribute } { $attribute_rating } + { $discipline } { $discipline_rating }. Each d20 at or under { $target } is a success, and { $focus ->
        [1] a 1 counts two.
       *[other] with a focus each at or under { $focus } counts two.
    }
    Dice: 2{ $bought ->
        [0] { "" }
       *[other] , and { $bought } bought
    }{ $sure ->
        [0] { "" }
       *[other] , and 1 set to 1 by Determination
    }.{ $helper }
    Difficulty: { $base }{ $modifiers_count ->
        [0] .
       *[other] , with { $modifiers }, makes { $difficulty }.
    } Each success beyond that is 1 Momentum.
    { $bane ->
        [20] A 20 is a complication.
       *[other] Each die from { $bane } up is a complication.
    }
explain-helper = { " " }{ CAP($who) } assists with one more, which succeeds at or under { $target } and counts only if the leader scores.
explain-modifier = { $amount } for { $reason }
modifier-in-reach = an enemy in Reach
modifier-second-task = a second Task bought with Momentum
modifier-hindered = being hindered
modifier-trait = { $trait_bare }
modifier-tool = { $item }
modifier-value = a Value
modifier-guarded = a guarded target
modifier-prone = a prone target
modifier-darkness = darkness
modifier-surprise = surprise
modifier-one-hand = a two-handed weapon in one hand
modifier-deadly = stunning with a Deadly weapon
modifier-non-lethal = killing with a Non-lethal weapon
modifier-terrain = the terrain
modifier-debilitating = a Debilitating weapon's injury
modifier-overstrained = an injury that was ignored
modifier-hiding-place = a good hiding place

## Momentum and Threat

prompt-spend = { $situation }Momentum to spend: { $won } from the roll, { $pool } in the pool.
option-done = { $kept ->
    [0] Done
   *[other] Done: bank { $kept }
}
option-advantage = Create an advantage: { $trait_bare }, -1 Difficulty for { $tags }
option-learn = Learn something more ({ $left } to learn)
learnt = { $text }
pool-spent = { $spent ->
    [0] { "" }
   *[other] { $spent } spent,{ " " }
}
momentum-changed = Momentum: { $gained ->
    [0] { "" }
   *[other] +{ $gained } from the crew's rolls,{ " " }
}{ pool-spent }{ $lost ->
    [0] { "" }
   *[other] { $lost } faded,{ " " }
}now { $pool }.
threat-changed = Threat: { $gained ->
    [0] { "" }
   *[other] +{ $gained },{ " " }
}{ pool-spent }{ $lost ->
    [0] { "" }
   *[other] -{ $lost },{ " " }
}now { $pool }.
momentum-banked = Momentum +{ $amount }: { $pool } in the pool.
momentum-spent = { $who } spends { $amount } { $camp ->
    [crew] Momentum
   *[opposition] Threat
} on { $on }.
bought = { $verb ->
    [damage] { $count } more damage
    [pierce] getting past Resistance
    [reroll] the re-roll
    [disarm] disarming
    [also] a second target
    [again] a second Task
    [keep] the initiative
    [hinder] hindering
    [advantage] the advantage
    [recover] Stress
    [sprint] distance
    [learn] answers
   *[other] the patient
}
momentum-faded = A new scene. Momentum falls to { $pool }.
stress-restored = A new scene restores all Stress.
threat-rose = Threat rises to { $pool }.
threat-unleashed = The opposition spends { $amount } Threat. { $on ->
    [reinforcement] Somewhere out of sight, something else joins the hunt.
   *[complication] Things take a turn for the worse.
}
    .second = The opposition spends { $amount } Threat. { $on ->
        [reinforcement] Far off, something that was still begins to move.
       *[complication] It had been going too well.
    }

## Traits

complicated = { $camp ->
    [crew] A complication plays into the opposition's hands.
   *[opposition] The opposition's own complication costs it { $amount } Threat.
}
trait-gained = { $kind ->
    [advantage] Advantage
   *[complication] Complication
} for { $scope ->
    [crew] the crew
    [opposition] the opposition
   *[one] { $who }
}: { $trait_bare } ({ $kind ->
    [advantage] -1
   *[complication] +1
} Difficulty for { $tags }).
foe-hampered = { trait-gained }
machine-damaged = Lasting damage to { $who } (+1 Difficulty for { $tags }).
trait-lost = No longer in play for { $who }: { $trait_bare }.
traits-lapsed = Gone with the last scene: { $traits_bare }.
trait-task-failed = { $who } tries to improve the odds, and gets nowhere.
    .second = { $who } looks for an edge, and finds none.
option-create = Create an advantage for { $tags }: { $trait_bare }
option-clear = Remove a complication: { $trait_bare }

## Stealth

option-ping = Scan for movement
why-no-scanner = Nobody here has a scanner.
why-scanned = The scanner needs until next Turn to settle.
scan-failed = { $who } gets nothing from the scanner but noise.
    .second = { $who } scans, and the walls throw back nonsense.
option-read-blip = Learn what is moving in { $zone }
blip-read = { $zone_bare }: { $people ->
    [0] { $creatures ->
        [0] machinery, nothing more.
        [one] one thing, and it is not a person.
       *[other] { $creatures } things, and they are not people.
    }
    [one] one person, { $armed ->
        [0] unarmed.
       *[other] armed.
    }{ blip-company }
   *[other] { $people } people, { $armed } armed.{ blip-company }
}
blip-company = { $creatures ->
    [0] { "" }
    [one] { " " }Also something that is not a person.
   *[other] { " " }Also { $creatures } things that are not people.
}
option-ambush = Attack { $target }
cost-fight = starts a fight
option-hack = Override the lock of the { $kind } to { $zone }
option-force = Force the { $kind } to { $zone }
door-held = { $how ->
    [hack] The lock refuses every code that { $who } tries.
   *[force] { $who } throws a shoulder at the { $kind }. It rings, and holds.
}
option-capture = Tie up and search { $target }
captured = { $who } ties { $target } up.
frisked = { $who } searches { $target }{ $found_count ->
    [0] { " " }and finds no weapon.
   *[other] { " " }and sets aside { $found_a }.
}
frisked-poorly = A poor search: a hidden weapon may have been missed.
cut-loose = { $who } is loose, and has { $weapon } that nobody found.
taken-captive = { $who } binds { $target } hand and foot.
option-untie = Untie { $target }
untied = { $who } gets the cords off { $target }.
slipped-bonds = { $who } works one hand free, and then the rest.
bonds-held = { $who } strains at the cords. They hold.
    .second = { $who } picks at the knot, and only makes it tighter.
option-observe = Watch { $target } for hidden weapons
observed-for-weapons = { $who } looks { $target } over{ $found_count ->
    [0] , and sees no sign of a hidden weapon.
   *[other] , and makes out the shape of { $found_a }.
}
weapon-confiscated = { $who } takes { $found } from { $target }.

## Sheets

meter-stress = Stress
meter-determination = Determination
meter-momentum = Momentum
meter-threat = Threat
board-side = { $camp ->
    [crew] The crew are up
   *[opposition] The opposition is up
}
board-left = { $tasks ->
    [0] no Task
    [one] 1 Task
   *[other] { $tasks } Tasks
}{ $minor ->
    [0] { "" }
   *[other] , 1 minor
}
board-trait = { $trait_bare } ({ $kind ->
    [advantage] -1
   *[complication] +1
} { $tags })
condition-stunned = stunned
condition-dying = dying
condition-stable = injured, stable
condition-ignoring = fighting on
condition-captive = tied up
condition-prone = prone
condition-aiming = aiming
condition-guarded = guarded
condition-braced = dug in
condition-assisting = assisting
condition-readied = Task readied
condition-hindered = hindered
condition-avoided = cannot avoid injury
sheet-attributes = Attributes
sheet-disciplines = Disciplines
sheet-focuses = Focuses
sheet-values = Values
sheet-combat = Combat
sheet-traits = Traits
sheet-resistance = Resistance
sheet-rating = { $name } { $rating }
sheet-focus = { $focus_bare } ({ $tags })
sheet-value = "{ $value }" ({ $tags })
sheet-weapon = { $weapon }: { $type }, { $dice } dice{ $notes_count ->
    [0] { "" }
   *[other] ; { $notes }
}
bare-name = { $what_bare }
unarmed = unarmed
weapon-two-handed = two-handed
weapon-area = Area
weapon-intense = Intense
weapon-knockdown = Knockdown
weapon-piercing = Piercing { $rating }
weapon-vicious = Vicious { $rating }
weapon-hidden = Hidden { $rating }
weapon-accurate = Accurate
weapon-charge = Charge
weapon-cumbersome = Cumbersome
weapon-deadly = Deadly
weapon-debilitating = Debilitating
weapon-grenade = Grenade
weapon-inaccurate = Inaccurate
weapon-non-lethal = Non-lethal
