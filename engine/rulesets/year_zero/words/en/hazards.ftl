## Exposure

mod-exposure = exposure
afflicted = { $hazard ->
    [thirst] A day without water. { CAP($who) } can think of nothing else.
    [hunger] A day without food. { CAP($who) }'s hands have a slight shake.
    [exhaustion] A day without sleep. Things move at the edge of { $who }'s sight.
    [vacuum] There is no air. The spit boils on { $who }'s tongue: seconds to find a suit or a door.
    [cold] The cold goes straight through { $who }'s clothes.
    [radiation] { $who }'s dosimeter begins to tick.
    [drowning] The water closes over { $who }'s head.
   *[suffocation] { $who } breathes in, and gets nothing from it.
}
spared = { $hazard ->
    [thirst] { $who } drinks, and drinks again.
    [hunger] { $who } eats too fast.
    [exhaustion] { $who }'s head clears.
    [cold] The feeling comes back into { $who }'s fingers, painfully.
    [radiation] { $who }'s dosimeter falls quiet.
    [drowning] { $who } coughs up water, and breathes.
   *[other] Air. { CAP($who) } drags in a lungful.
}
passed-out = { $who } falls asleep standing up, and folds to the floor.

## Blasts, falls and the hull

exploded = A white flash fills { $zone }, and the floor jumps.
    .second = { $zone } goes up with a noise that is felt more than heard.
blast-rolled = { $damage ->
    [0] The blast passes over { $who }.
   *[other] The blast catches { $who } for { $damage }.
}
explain-blast = Blast power here: { dice-count }. Each 6 is a point of damage{ $close ->
    [0] .
   *[other] , with one more for being right beside it.
}
fell = { $manner ->
    [jump] { $who } jumps:
   *[fall] { $who } falls:
} { $metres ->
    [one] one metre.
   *[other] { $metres } metres.
}
hull-rolled = { $through ->
    [0] The outer wall of { $zone } rings, and holds.
   *[other] The outer wall of { $zone } does not stop it.
}
explain-hull = The hull's armour: { dice-count } against { $damage } damage. Each 6 stops a point, and any that gets through is a breach.
breached = Hull breach in { $zone }. Everything loose leaps toward the hole. The air will last one more Turn.
drained = The howl in { $zone } thins to nothing. The doors seal on vacuum.

## Fire

fire-rolled = { $burns ->
    [0] The flames do not take on { $who }.
   *[other] Fire washes over { $who }.
}
explain-fire = The fire's intensity: { dice-count }. Each 6 is a point of damage, and any damage sets its victim alight.
caught-fire = { $who } is on fire.
fire-out = The flames on { $who } go out.
recoiled = { $who } flinches from the fire, and wants no more of it.
option-smother = Beat out the flames on { $target }

## Disease and radiation

fell-sick = { $who } is sweating, and it is not warm in here.
recovered = { $who }'s fever breaks.
rads-rolled = { $who } has taken { $rads ->
    [one] 1 rad.
   *[other] { $rads } rads.
}
explain-rads = One die for each rad taken so far: { $rads }. Each 6 is a point of damage.
rad-healed = { $outcome ->
    [permanent] One of { $who }'s rads is there for good.
   *[healed] { $who } sheds a rad: { $rads } left.
}
explain-rad-healing = One stress die for each rad that would heal. On a 1 it is permanent.
