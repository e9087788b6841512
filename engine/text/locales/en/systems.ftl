### The ship's systems.

## Power

circuit-switched = { $state ->
    [on] Power returns to { $circuit }.
    [dropped] The supply cannot carry { $circuit }, and the breaker trips.
   *[off] A breaker drops, and cuts off { $circuit }.
}
    .second = { $state ->
        [on] The breaker for { $circuit } goes home, and holds.
        [dropped] The needle swings over, and the breaker for { $circuit } trips.
       *[off] The needle for { $circuit } sinks to nothing.
    }
lights-changed = { $state ->
    [on] The lights stutter, and come on.
   *[off] The lights go out.
}
    .second = { $state ->
        [on] One panel after another, the lights come back.
       *[off] The lights dim, and die.
    }
machine-switched = { $who } { $state ->
    [on] hums, and comes back to life.
   *[off] winds down, and is still.
}
option-power = Switch on { $circuit }
option-unpower = Switch off { $circuit }
prompt-drop = There is not enough power for { $circuit }. What do you switch off?
why-unpowered = There is no power to { $thing }.
why-circuit-on = There is already power to { $circuit }.
why-circuit-off = The power to { $circuit } is already off.
why-short-of-power = It takes { $draw } to run { $circuit }, and this board can free only { $most }.
why-no-motor = { $kind ->
    [lift] The lift to { $zone } has no power.
   *[door] The { $kind } to { $zone } has no power. It would have to be cranked open.
}
option-crank = Crank open the { $kind } to { $zone }
door-cranked = { $who } winds the { $kind } to { $zone } open by hand. The gears shriek at every turn.
    .second = { $who } leans on the crank, and the { $kind } to { $zone } grinds open an inch at a time.

## Consoles

option-operate = Work { $thing }
option-relay = Have { $target } work { $thing }
option-relayed = { $target }, by radio: { $what }
option-panel = { $panel ->
    [cameras] Cameras
    [noises] Speakers and alarms
    [zones] Seal or unseal a zone
    [doors] Doors
    [air] Air
    [circuits] Power
   *[turrets] Turrets
}
prompt-console = What do you do at { $thing }?
console-worked = { $who } bends over { $thing }.
    .second = { $who } works { $thing }.
    .third = { $who } reaches across { $thing }.
why-locked-out = The controls of { $thing } are locked out. Somebody has to get into them first.
why-no-moves = { $target } has no time left in this Turn.
why-fitting-dead = The { $fitting ->
    [klaxon] alarm
   *[other] { $fitting }
} in { $zone } { $state ->
    [wrecked] is wrecked.
   *[unpowered] has no power.
}

## Cameras

option-cameras = Watch the cameras
option-camera = Watch { $zone } on camera
why-no-cameras = Every screen is dead.
camera-showed = On the screen, { $who } { $status ->
    [up] { $who_number ->
        [one] is
       *[other] are
    }
    [dead] { $who_number ->
        [one] lies
       *[other] lie
    } { dead-or-wrecked }
   *[down] { $who_number ->
        [one] lies
       *[other] lie
    } still
} in { $zone }.
    .second = The camera finds { $who } { $status ->
        [up] in { $zone }.
        [dead] { dead-or-wrecked } on the floor of { $zone }.
       *[down] motionless on the floor of { $zone }.
    }
camera-glimpsed = Something crosses the edge of the picture in { $zones }, and is gone.
    .second = In { $zones }, a shadow moves where nothing should cast one.
camera-quiet = For now, all is still on the feed from { $zones }.
    .second = Nothing moves, for the moment, in the picture from { $zones }.
    .third = So far, all seems calm on the feed from { $zones }.
other-cameras-quiet = Nothing shows on the other feeds.
    .second = The other pictures are still, for now.
    .third = Elsewhere, the cameras find nothing.
camera-failed = { $why ->
    [dark] From { $zones } there is only darkness.
    [fire] From { $zones } there is only glare.
    [wrecked] From { $zones } there is only static.
   *[unpowered] There is no signal from { $zones }.
}

## Speakers and alarms

option-speaker = Sound the speaker in { $zone }
option-klaxon = Start the alarm in { $zone }
option-silence = Stop the alarm in { $zone }
speaker-sounded = The speaker in { $zone } lets out a howl of feedback.
    .second = A test tone blares through { $zone }.
    .third = In { $zone }, a recorded voice bawls the start of a safety notice.
alarm-switched = The alarm in { $zone } { $state ->
    [on] begins to whoop.
   *[off] cuts out.
}
fittings-wrecked = Something tears at the wiring in { $zone }. Everything on that line goes dead.

## Doors from afar

option-remote-open = Open the { $kind } between { $zone } and { $other }
option-remote-shut = Shut the { $kind } between { $zone } and { $other }
option-remote-lock = Lock the { $kind } between { $zone } and { $other }
option-remote-unlock = Unlock the { $kind } between { $zone } and { $other }
option-seal = Seal { $zone }
option-unseal = Unseal { $zone }
why-sealed-off = Every door of { $zone } that answers is already locked.
why-unsealed = No door of { $zone } that answers is locked.
why-door-dead = The { $kind } does not answer{ $state ->
    [unpowered] : it has no power.
    [welded] : it is welded shut.
    [broken] : it is broken.
   *[other] . Something is holding it.
}
remote-door-worked = The { $kind } between { $zone } and { $other } { $change ->
    [open] slides open.
    [shut] slides shut.
    [lock] shows locked.
   *[unlock] shows unlocked.
}
zone-sealed = { $change ->
    [unlock] The bolts draw back around { $zone }.
   *[lock] The bolts go home around { $zone }.{ $gaps_count ->
        [0] { "" }
       *[other] { " " }That may still leave a way to { $gaps }.
    }
}

## Air and fire

air-hazard = { $hazard ->
    [vacuum] vacuum
    [gas] gas
   *[fire] fire
}
meter-air-reserve = Air reserve
option-vent = Vent { $zone } to space
option-refill = Close the vent and refill { $zone }
option-gas = Flood { $zone } with gas
option-anyway = Do it anyway
option-into-hazard = { $way } (danger: { air-hazard })
prompt-endanger = That would catch { $who } in { $zone }. Are you sure?
prompt-into-hazard = There is { air-hazard } in { $zone }, and it will strike at the end of the Turn. Are you sure?
why-vent-open = The vent in { $zone } is already open.
why-vent-shut = The vent in { $zone } is already closed.
why-tank-empty = The tank for { $zone } is empty.
why-no-gas-now = More gas would do nothing in { $zone } now.
air-turned = { $hazard ->
    [vacuum] The air goes out of { $zone } in one long roar.
    [gas] Gas rolls through { $zone }, low and white.
   *[fire] Fire takes hold in { $zone }.
}
    .second = { $hazard ->
        [vacuum] The pressure in { $zone } falls to nothing.
        [gas] A bitter fog fills { $zone }.
       *[fire] Flames spread through { $zone }.
    }
vented-fell = A drumming on the walls of { $zone } weakens, and stops.
    .second = Something has been thumping about in { $zone }. Now it is still.
air-cleared = { $hazard ->
    [vacuum] Air thunders back into { $zone }.
    [gas] The gas in { $zone } thins, and clears.
   *[fire] The fire in { $zone } is out.
}
air-threatens = { $hazard ->
    [vacuum] The air is pouring away toward { $zone }.
    [gas] Gas is creeping in from { $zone }.
   *[fire] Heat beats in from { $zone }, and nothing stands in the fire's way.
}
    .second = { $hazard ->
        [vacuum] Everything loose is sliding toward { $zone }.
        [gas] The first threads of gas curl in from { $zone }.
       *[fire] Smoke is rolling in from { $zone }.
    }
reserve-left = { $left ->
    [0] The air reserve is empty.
    [one] The reserve has air for one more zone.
   *[other] The reserve has air for { $left } more zones.
}
option-extinguish = Put out the fire in { $zone } with { $item }
option-extinguish-any = Put out a fire with { $item }
why-no-fire = There is no fire within reach.
extinguisher-used = { $who } empties { $item } into the flames.

## Turrets

option-arm-turret = Arm { $thing }
option-disarm-turret = Disarm { $thing }
why-turret-spent = There is no more fire to be had from { $thing }.
turret-switched = { $state ->
    [armed] The lamp on { $thing } turns red.
    [disarmed] The lamp on { $thing } turns green, and the barrel droops.
    [empty] The feed of { $thing } clacks on nothing.
   *[smashed] Something wrenches { $thing } off the mount.
}
turret-fired = { $thing } swings round and fires at { $target }.
    .second = { $thing } hammers a burst at { $target }.

## Traps and tools

option-rig = Set { $item }
option-retrieve = Retrieve { $item }
device-set = { $who } { $kind ->
    [alarm] rigs { $item } across the approach.
    [sensor] fixes { $item } in place, and checks the signal.
   *[other] sets { $item }. { $delay ->
        [0] It goes off at the end of this Turn.
        [one] It goes off at the end of the next Turn.
       *[other] It goes off in { $delay } Turns.
    }
}
device-changed = { $change ->
    [sounds] In { $zone }, { $item } starts up.
    [tripped] Something sets off { $item } in { $zone }.
    [bursts] In { $zone }, { $item } goes off.
    [smashed] In { $zone }, { $item } stops with a crunch.
   *[spent] In { $zone }, { $item } runs down.
}
sensor-read = { $item } reports movement in { $zones }.
    .second = A chirp from { $item }: something is moving in { $zones }.
option-barricade = Barricade the { $kind } to { $zone }
option-brace = Barricade the { $kind } to { $zone } with { $item }
option-unbar = Clear the barricade from the { $kind } to { $zone }
why-barricaded = The { $kind } to { $zone } is barricaded.
why-far-side = The barricade is on the other side. It would have to be forced.
barricade-worked = { $who } { $change ->
    [piled] drags everything that will move against the { $kind } to { $zone }.
    [braced] wedges a brace hard against the { $kind } to { $zone }.
   *[cleared] clears the barricade from the { $kind } to { $zone }.
}
barricade-broken = The barricade between { $zone } and { $other } bursts apart.

## The map

fixture-named = { $name_bare }{ $state ->
    [active] , armed against you
    [off] , disarmed
    [unpowered] , no power
    [wrecked] , out of action
   *[ready] { $kind ->
        [turret] , armed
        [device] , set
       *[console] { "" }
    }
}
fixture-fitted = { $kind ->
    [klaxon] alarm
   *[other] { $kind }
}{ $state ->
    [active] { $kind ->
        [vent] , open
       *[klaxon] , sounding
    }
    [unpowered] , no power
    [wrecked] , wrecked
   *[ready] { "" }
}
map-fixtures = Systems: { $what }.
map-circuit = { $circuit_bare } { $state }
map-power = Power: { $circuits }.
map-power-limited = Power, { $drawn } of { $supply } in use: { $circuits }.

## Faults in a scenario

fault-no-such-lift = There is no lift between `{ $one }` and `{ $other }`.
hint-no-such-lift = A lift is a border with `kind = "lift"`.
fault-not-a-turret = `{ $value }` is not a turret.
hint-not-a-turret = Give that thing a `turret` table.
fault-circuit-runs-nothing = Nothing hangs on the circuit `{ $id }`, and no condition or trigger asks about it.
fault-circuit-never-on = The circuit `{ $id }` { $why ->
    [draw] draws more than the supply can ever give.
   *[switch] starts off, and no console or effect switches it on.
}
fault-circuit-runs-its-switch = `{ $thing }` needs the circuit `{ $id }`, so once that is off nothing can switch it on.

## What a player may type

pointer-lift = lift, elevator, car
pointer-state-barricaded = barricaded, blocked, closed
pointer-state-unpowered = dead, closed
