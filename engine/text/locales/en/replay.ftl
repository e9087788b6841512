## The enemies' side of a finished game

other-side = The other side
enemy-side = As { $who } saw it
debrief-enemy = { enemy-side }:
story-leads = Followed { $leads }.
story-lead = { $kind ->
    [noise] { $count ->
        [one] one noise
       *[other] { $count } noises
    }
    [lure] { $count ->
        [one] one lure
       *[other] { $count } lures
    }
    [scent] { $count ->
        [one] one trail of scent
       *[other] { $count } trails of scent
    }
    [camera] { $count ->
        [one] one sighting on a camera
       *[other] { $count } sightings on cameras
    }
    [call] { $count ->
        [one] one call from its pack
       *[other] { $count } calls from its pack
    }
   *[hint] { $count ->
        [one] one hint from the Director
       *[other] { $count } hints from the Director
    }
}
story-encounters = { $count ->
    [one] Searched once where someone was hiding, and { $found ->
        [0] missed them
       *[other] found them
    }.
   *[other] Searched { $count ->
        [2] twice
       *[other] { $count } times
    } where someone was hiding, and { $found ->
        [0] never found them
        [1] found them once
        [2] found them twice
       *[other] found them { $found } times
    }.
}
story-nearest = Ended Turn { $turn } in { $zone }, { $apart ->
    [one] next door to { $target }
   *[other] { $apart } zones from { $target }
}, unheard.
story-lesson = { $change ->
    [learnt] Learnt
   *[forgotten] Stopped believing
}, in Turn { $turn }: "{ $lesson }"

## The replay

replay-thoughts = Meanwhile, on the other side:
replay-door = Between { $zone } and { $other }: { $state ->
    [open] open
    [shut] shut
    [locked] locked
    [welded] welded
    [broken] broken
    [barricaded] barricaded
    [unpowered] without power
   *[sealed] sealed
}.
replay-hazard-gone = No more danger in { $zone }.
map-hazard = Danger in { $zone }: { $what }.
map-state = Doors: { $doors }. { $hazards }
