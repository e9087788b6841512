## Attributes and skills

mod-strength = Strength
mod-agility = Agility
mod-wits = Wits
mod-empathy = Empathy
mod-heavy-machinery = Heavy Machinery
mod-stamina = Stamina
mod-close-combat = Close Combat
mod-mobility = Mobility
mod-piloting = Piloting
mod-ranged-combat = Ranged Combat
mod-observation = Observation
mod-comtech = Comtech
mod-survival = Survival
mod-manipulation = Manipulation
mod-command = Command
mod-medical-aid = Medical Aid

## What adds dice, or takes them away

mod-thing = { $thing_bare }
mod-difficulty = difficulty
mod-help = help
mod-stunt = an earlier stunt
mod-orders = orders
mod-trembling = trembling
mod-dark = darkness
mod-dim = dim light
mod-range-engaged = Engaged range
mod-range-short = Short range
mod-range-medium = Medium range
mod-range-long = Long range
mod-range-extreme = Extreme range
mod-point-blank = point blank
mod-small = small target
mod-large = large target
mod-aim = aiming
mod-full-auto = full auto
mod-prone-target = prone target
mod-behind-door = behind the door
mod-lying-in-wait = lying in wait
mod-hiding-place = a good hiding place
mod-door-armour = the door's armour

## Costs and supplies

cost-slow = slow
cost-fast = fast
cost-stress = +1 stress
cost-power = Power { $power }
supply-air = Air
supply-water = Water
supply-food = Food
supply-power = Power ({ $item_bare })
why-no-power = { $item } has no Power left.

## Meters and conditions

meter-health = Health
meter-stress = Stress
meter-power = Power
meter-rads = Rads
meter-story-points = Story Points
state-wounded = wounded
state-broken = Broken
state-yielded = surrendered
state-synthetic = synthetic
state-traitor = traitor
state-prone = prone
state-held = held
state-aiming = aiming
state-covered = in cover
state-watching = on overwatch
state-asleep = asleep
state-riding = in { $vehicle }
state-dying = dying
state-unloaded = magazine empty
state-overloaded = overloaded
state-low = low spirits
state-thirst = thirst
state-hunger = hunger
state-exhaustion = exhaustion
state-vacuum = vacuum
state-cold = cold
state-fire = fire
state-disease = disease
state-radiation = radiation
state-drowning = drowning
state-suffocation = suffocation
panic-twitch = twitching
panic-tremble = trembling
panic-drop = fumbling
panic-freeze = frozen
panic-cover = seeking cover
panic-scream = screaming
panic-flee = fleeing
panic-berserk = berserk
panic-catatonic = catatonic
panic-overkill = in a killing rage

## The character sheet

sheet-background = Background
sheet-attributes = Attributes
sheet-skills = Skills
sheet-talents = Talents
sheet-gear = Gear
sheet-injuries = Injuries
sheet-traumas = Traumas
sheet-buddy = buddy: { $who }
sheet-rival = rival: { $who }
sheet-secret = a synthetic, passing for human
sheet-score = { $name } { $value }
sheet-talent = { $talent_bare }: { $text }
sheet-load = load { $load } of { $limit }{ $armour ->
    [0] { "" }
   *[other] , armour { $armour }
}
sheet-item = { $item_bare }{ $notes_count ->
    [0] { "" }
   *[other] { " " }({ $notes })
}
sheet-wound = { $injury_bare }{ $heals ->
    [yes] { " " }({ $days ->
        [one] one day
       *[other] { $days } days
    } to heal)
   *[no] { "" }
}: { $text }
note-weapon = { $bonus }, Damage { $damage }, { $range }
note-reloads = { $left ->
    [one] one reload
   *[other] { $left } reloads
}
note-air = Air { $air }
note-armour = armour { $armour }
note-doses = { $left ->
    [one] one dose
   *[other] { $left } doses
}
