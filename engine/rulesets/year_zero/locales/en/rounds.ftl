## Initiative

card = { $who } { $number }
several-cards = { $who } { $number } (and { $later })
cards-drawn = Initiative: { $cards }.
cards-swapped = { $who } and { $target } change places in the order.
prompt-swap = The lowest card goes first. Does anyone swap?
option-keep-order = Keep this order
option-reorder = Ask to swap places in the order next Round
cards-reopened = { $who } calls for a change of order. Cards can be swapped as the next Round starts.
option-swap = Swap { $who } ({ $first }) and { $target } ({ $second })

## A go

prompt-action = What does { $who } do? { $left ->
    [free] Surprise gives one free action.
    [down] The Broken can only crawl.
    [both] Two actions, one of which can be slow.
    [one] One action left, slow or fast.
   *[fast] One fast action left.
}
actions-left = { $left ->
    [both] slow + fast
    [one] one action
    [fast] fast
   *[none] spent
}
option-end-go = { $left ->
    [free] Let the moment pass
    [down] Lie still
    [both] Do nothing, and keep both actions for blocking
   *[other] Stop here, and keep an action for blocking
}
why-no-slow = That is a slow action, and this Round's has been used.
go-lost = { $effect ->
    [scream] { $who } is still screaming, and does nothing else.
    [catatonic] { $who } stares at something a long way off.
   *[freeze] { $who } cannot make a muscle move.
}
buffeted = The escaping air tears at { $who }, who can only hang on.
option-assist = Help { $target } with their next rolls
assisted = { $who } stands ready to back { $target } up.

## Moving

option-run = Run to { $zone }
option-approach = Close with { $target }
option-stand = Get up
option-prop-up = Push up off the floor
option-retreat = Break away
why-engaged = { $target } is too close to turn away from. Break away first.
why-not-engaged = { $target } is out of arm's reach. Close in first.
why-elsewhere = { $target } is in { $zone }. Go there first.
why-held = Not while { $target } has hold. Break free first.
why-not-electronic = That lock has nothing to hack. It takes a key, or force.
why-in-the-way = There is no room to get past { $target }.
why-shut = The { $kind } is shut. Opening it is a fast action.
why-no-time-to-weld = A weld takes minutes. Get out of the fight first.
why-prone = Not from the floor. Get up first.
closed = { $who } closes with { $target }.
    .second = { $who } crosses to { $target } in two strides.
    .third = { $who } is suddenly within reach of { $target }.
stood-up = { $who } gets up.
    .second = { $who } scrambles upright.
propped-up = { $who } pushes up off the floor.
retreated = { $outcome ->
    [clean] { $who } twists out of reach.
   *[open] { $who } turns to run, and is wide open.
}
    .second = { $outcome ->
        [clean] { $who } ducks, and is clear.
       *[open] { $who } backs off a moment too slowly.
    }
staggered = { $who } staggers under the load.
prompt-load = { $who } cannot move with all this. What gives?
option-shed-load = Drop the heaviest things and go
option-keep-load = Keep everything and stay

## Doors

option-force = Force the { $kind } to { $zone }
option-hack = Override the lock of the { $kind } to { $zone }
option-shoot-door = Shoot the { $kind } to { $zone } with { $item }
door-shot = { $who } fires into the { $kind } to { $zone }. It holds ({ $damage } of { $strength } damage).
door-missed = { $who } fires, and misses.
door-struck = { $who } batters the { $kind } to { $zone }. It holds ({ $damage } of { $strength } damage).
    .second = The { $kind } to { $zone } shudders as { $who } hits it ({ $damage } of { $strength } damage).

## Surprise

option-snipe = { $ambush ->
    [0] Line up a surprise shot at { $target }
   *[1] Open fire on { $target } from hiding
}
option-pounce = { $ambush ->
    [0] Creep up on { $target } to attack
   *[1] Spring on { $target } from hiding
}
prompt-ambush = { $target } comes within reach of the hiding place. Now?
option-let-pass = Stay hidden, and let { $target } pass
sprang = { $outcome ->
    [unseen] { $target } does not see { $who } coming.
   *[seen] { $target } turns, and sees { $who }.
}
    .second = { $outcome ->
        [unseen] { $who } catches { $target } off guard.
       *[seen] { $who } makes one small sound. It is enough for { $target }.
    }

## Gear

option-draw = Draw { $item }
option-reload = Reload { $item }
option-wear = Put on { $item }
option-doff = Take off { $item }
option-reminisce = Take a moment with { $item }
option-unmask = Stop pretending to be human
why-no-hands = { $who } does not have the hands for it.
why-no-reloads = There is nothing left to load it with.
why-once-an-act = It has given what comfort it can in this Act.
drew = { $who } draws { $item }.
    .second = { $who } brings up { $item }.
reloaded-found = { $who } finds { $item } empty, and reloads.
reloaded = { $who } reloads { $item }. { $left ->
    [0] That was the last of it.
    [one] One reload left.
   *[other] { $left } reloads left.
}
suited = { $change ->
    [on] { $who } gets into { $item }.
    [off] { $who } sheds { $item }.
   *[failed] { $who } fights with { $item }, and the seals will not meet.
}
reminisced = { $who } holds { $item }, and for a moment is somewhere else.

## Between fights

option-ping = Sweep with { $item }
option-any-ping = Sweep for movement
why-no-tracker = Nobody here is carrying a motion tracker.
why-pinged = One sweep a Turn is all that it gives.
option-rest = Rest
option-sleep = Sleep for a Shift ({ $turns } Turns)
why-not-safe = Nobody could rest with that in sight.
rested = { $span ->
    [shift] { $who } { $who_number ->
        [one] lies down and tries
       *[other] lie down and try
    } to sleep.
   *[turn] { $who } { $who_number ->
        [one] sits, and breathes
       *[other] sit, and breathe
    }.
}

option-shelter = Look for shelter from the weather
sheltered = { $outcome ->
    [shade] { $who } finds an overhang in { $zone }, with room for everyone under it.
    [open-sky] { $who } searches { $zone } from end to end. There is nothing to get under.
    [found] { $who } finds a corner of { $zone } out of the wind.
   *[none] { $who } tries every hollow in { $zone }. The wind is in all of them.
}

## Studying a threat

option-study = Size up { $target }
option-analyse = Analyse { $target }
why-studied = Looking any longer will tell nothing more.
puzzled = The longer { $who } looks at { $target }, the less it adds up.
    .second = { $who } cannot make { $target } out.
misread = { $intent ->
    [hunting] { $who } cannot shake the feeling that { $target } is on the hunt.
    [leaving] To { $who }, { $target } seems about to make off.
   *[unaware] As far as { $who } can tell, { $target } has no interest in anyone.
}
sized-up = { $who } takes the measure of { $target }: { $side ->
    [hostile] dangerous
   *[other] no danger, as yet
}. Health { $health }, armour { $armour }{ $speed ->
    [0] , and it cannot move
    [1] { "" }
   *[other] , and it acts { $speed } times a Round
}.
stunt-intent = ask whether it is coming for you
stunt-others = ask whether there are more nearby
stunt-way = ask how to get past, or out
intent-read = { $intent ->
    [hunting] { $target } knows that the crew are here, and means to find them.
    [leaving] { $target } has had enough, for now.
   *[unaware] { $target } is not looking for anyone.
}
others-placed = { $where_count ->
    [0] There seem to be no others nearby.
   *[other] There are more, in { $where }.
}
way-found = The surroundings are marked on the map. { $clear_count ->
    [0] There is no safe way out of here.
   *[other] The way is clear to { $clear }.
}
analysed = { $who } works { $target } out. { $findings_count ->
    [0] { "" }
   *[other] { CAP($findings) }.{ " " }
}{ $weakness }
finding-acid = its blood is acid
finding-burns = fire gets through its hide
finding-fears-fire = it fears flame
finding-no-doors = a locked door will hold it
finding-feigns = it can play dead

## Vehicles

option-board = Get into { $vehicle }
option-alight = Get out of { $vehicle }
option-start = Start { $vehicle }
option-drive = Drive to { $zone }
option-pull-up = Pull up here
option-ram = Run { $target } down with { $vehicle }
prompt-drive = Does { $who } drive on? { $left ->
    [one] One zone left.
   *[other] { $left } zones left.
}
why-no-seat = There is no room left in { $vehicle }.
boarded = { $who } { $who_number ->
    [one] gets
   *[other] get
} into { $vehicle }.
alighted = { $who } { $who_number ->
    [one] gets
   *[other] get
} out of { $vehicle }.
vehicle-left = { $vehicle } stays behind, in { $where }.
engine-started = { $who } works the starter until { $vehicle } comes to life.
stunt-harder = hit harder
rammed = { $outcome ->
    [hit] { $who } stamps on the pedal, and { $target } goes under.
   *[miss] { $who } swings the wheel at { $target }, too late.
}
vehicle-hit = { $vehicle } takes the blow (hull { $hull }).
vehicle-unharmed = One blow glances off { $vehicle }.
wrecked = { $vehicle } comes apart, and spills out whoever was inside.
