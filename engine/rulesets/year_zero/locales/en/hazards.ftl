## Exposure

mod-exposure = exposure
afflicted = { $hazard ->
    [thirst] A whole day without water tells on { $who }. It is hard to think of anything else.
    [hunger] A whole day without food tells on { $who }. It shows in the hands.
    [exhaustion] A whole day without sleep tells on { $who }. Things move at the edge of sight.
    [vacuum] { $who } is in vacuum, and has seconds to find a suit or a door.
    [heat] The heat comes down on { $who } like a lid.
    [sandstorm] The sand finds { $who }, and every gap in the cloth.
    [acid-rain] The rain hisses where it lands on { $who }.
    [cold] The cold goes straight through { $who }.
    [radiation] The dosimeter begins to tick for { $who }.
    [drowning] The water closes over { $who }.
   *[suffocation] For { $who }, each breath brings nothing in.
}
spared = { $hazard ->
    [heat] The worst of the heat lifts from { $who }.
    [sandstorm] The sand no longer reaches { $who }.
    [acid-rain] No more of the rain falls on { $who }.
    [cold] The warmth comes back into { $who }, painfully.
    [radiation] The dosimeter falls quiet for { $who }.
   *[other] Air. It goes into { $who } like cold water.
}
ordeal = { $hazard ->
    [heat] The air is too hot to breathe deeply.
    [sandstorm] The wind is mostly grit.
    [acid-rain] The rain keeps on, and it stings.
    [cold] It is hard to stop shivering.
    [hunger] An empty stomach makes itself felt.
    [exhaustion] It is getting hard to stay awake.
    [drowning] There is only water to breathe.
   *[other] Each breath is worth less than the last.
}
    .second = { $hazard ->
        [heat] Sweat dries before it can run.
        [sandstorm] Sand works in behind the eyelids.
        [acid-rain] The rain is making the seams smoke.
        [cold] Frost is forming on the eyelashes.
        [hunger] Hunger is turning into weakness.
        [exhaustion] Sleep is hard to hold off.
        [drowning] There is no surface yet.
       *[other] For want of air, the edges of things are going grey.
    }
    .third = { $hazard ->
        [heat] The heat makes everything swim.
        [sandstorm] There is no telling ground from sky.
        [acid-rain] Every puddle is fizzing.
        [cold] The cold starts on the fingers and toes.
        [hunger] Hunger makes the head swim.
        [exhaustion] For want of sleep, the ground looks inviting.
        [drowning] Bubbles leak upward, and cannot be called back.
       *[other] The lack of air sets the heart hammering.
    }
state-heat = heat
state-sandstorm = sandstorm
state-acid-rain = acid rain
passed-out = { $who } keels over, asleep.
option-harmful = { $way } (risk: { $what })
option-for-other = { $option } ({ $who })
option-perilous = { $way } (deadly: { $what })
prompt-brave = { $hazard ->
    [vacuum] The gauge for { $zone } shows no air to count on.
    [fire] There is a fire in { $zone }.
    [cold] The cold in { $zone } kills in a minute.
    [radiation] The reading from { $zone } is off the scale.
   *[other] There is nothing to breathe in { $zone }.
} Nothing here will protect { $who }. Go in?
option-brave = Go in anyway
suited-up = { $who } { $who_number ->
    [one] gets into { $item }
   *[other] each get into { $item_a }
} first.
option-escape = { $step ->
    [open] Open the way out, to { $zone }
   *[go] Get out, to { $zone }
}
option-haul = Drag { $target } to { $zone }
hauled = { $who } takes { $target } by the collar, and pulls.

## Blasts, falls and the hull

exploded = A white flash fills { $zone }, and everything jumps.
    .second = A blast shakes { $zone }, felt more than heard.
blast-rolled = { $damage ->
    [0] The blast passes over { $who }.
   *[other] The blast catches { $who }.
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
drained = The howl in { $zone } thins to nothing: the air there is gone.
clung = The gale holds { $who } back for a while, and costs a move.

## Fire

fire-rolled = { $burns ->
    [0] The flames do not take on { $who }.
   *[other] Fire washes over { $who }.
}
explain-fire = The fire's intensity: { dice-count }. Each 6 is a point of damage, and any damage sets its victim alight.
caught-fire = { $who } is on fire.
fire-out = The flames on { $who } go out.
still-burning = { $who } is still alight.
recoiled = { $who } flinches from the fire, and wants no more of it.
option-smother = Beat out the flames on { $target }

## Disease and radiation

tainted = { $by ->
    [air] The air is sweet with rot, and it has already reached { $who }.
   *[contact] There is sickness here, and { $who } may have caught it.
}
feverish = { $who } shivers with fever.
    .second = { $who } fights the fever.
fell-sick = { $who } breaks into a feverish sweat.
recovered = { $who }'s fever breaks.
rads-rolled = { $who } has taken { $rads ->
    [one] 1 rad.
   *[other] { $rads } rads.
}
explain-rads = One die for each rad taken so far: { $rads }. Each 6 is a point of damage.
rad-healed = { $outcome ->
    [permanent] { $who } keeps a rad that time will not heal.
   *[healed] { $who } sheds a rad: { $rads } left.
}
explain-rad-healing = One stress die for each rad that would heal. On a 1 it is permanent.
