## Grammar

something = something
counted = { $manner ->
    [all] the { how-many } { $names }
    [more] { how-many } more { $names }
   *[plain] { how-many } { $names }
}
how-many = { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}
lots-of = lots of { $name }
list = { $first } and { $last }
nth = { $number ->
    [1] first { $name }
    [2] second { $name }
    [3] third { $name }
    [4] fourth { $name }
    [5] fifth { $name }
    [6] sixth { $name }
    [7] seventh { $name }
    [8] eighth { $name }
    [9] ninth { $name }
    [10] tenth { $name }
    [11] eleventh { $name }
    [12] twelfth { $name }
    [13] thirteenth { $name }
    [14] fourteenth { $name }
    [15] fifteenth { $name }
    [16] sixteenth { $name }
   *[other] { $name } { $number }
}
because = { $text }
group = group

## Moving and looking

moved = { $manner ->
    [sneak] { $who } { $who_number ->
        [one] slips
       *[other] slip
    } into { $zone }.
    [run] { $who } { $who_number ->
        [one] runs
       *[other] run
    } into { $zone }.
    [crawl] { $who } { $who_number ->
        [one] crawls
       *[other] crawl
    } through to { $zone }.
    [ride] { $who } { $who_number ->
        [one] rides
       *[other] ride
    } on to { $zone }.
    [forced] { $who } { $who_number ->
        [one] ends
       *[other] end
    } up in { $zone }.
   *[walk] { $who } { $who_number ->
        [one] moves
       *[other] move
    } into { $zone }.
}
    .second = { $manner ->
        [sneak] { $who } { $who_number ->
            [one] edges
           *[other] edge
        } into { $zone }.
        [run] { $who } { $who_number ->
            [one] dashes
           *[other] dash
        } into { $zone }.
        [crawl] { $who } { $who_number ->
            [one] works
           *[other] work
        } through to { $zone } on elbows and knees.
        [ride] { $who } { $who_number ->
            [one] rides
           *[other] ride
        } on to { $zone }.
        [forced] { $who } { $who_number ->
            [one] ends
           *[other] end
        } up in { $zone }.
       *[walk] { $who } { $who_number ->
            [one] passes
           *[other] pass
        } into { $zone }.
    }
    .third = { $manner ->
        [sneak] { $who } { $who_number ->
            [one] makes
           *[other] make
        } for { $zone }, quietly.
        [run] { $who } { $who_number ->
            [one] bolts
           *[other] bolt
        } for { $zone }.
        [crawl] { $who } { $who_number ->
            [one] crawls
           *[other] crawl
        } through to { $zone }.
        [ride] { $who } { $who_number ->
            [one] rides
           *[other] ride
        } on to { $zone }.
        [forced] { $who } { $who_number ->
            [one] ends
           *[other] end
        } up in { $zone }.
       *[walk] { $who } { $who_number ->
            [one] crosses
           *[other] cross
        } to { $zone }.
    }
arrived = { $zone_bare }
described = { $text }
noticed = Here: { $what_a }.
noticed-elsewhere = Seen in { $zone }: { $what_a }.
gloom = { $feature ->
    [dark] It is dark here: hard to see, and hard to hit anything.
    [lamplit] The only light here is what you carry: enough to see by, and to be seen by.
    [airless] There is no air here now, and no sound.
    [burning] The place is ablaze.
    [gassed] Gas hangs over everything.
    [burnt] Fire has been through here, and left everything black.
    [unlit] The lights are out here.
    [dim] The light is poor here.
    [cluttered] The footing is bad: it is easy to fall on arriving.
   *[cramped] There is only room to crawl.
}
dead-or-wrecked = { $who_body ->
    [machine] wrecked
   *[other] dead
}
sighted = { $status ->
    [dead] { $who } { $who_number ->
        [one] lies
       *[other] lie
    } { dead-or-wrecked } in { $zone }.
    [down] { $who } { $who_number ->
        [one] lies
       *[other] lie
    } still in { $zone }.
   *[other] { $who } { $who_number ->
        [one] is
       *[other] are
    } in { $zone }.
}
walked-in = { $who } comes from { $origin }.
whereabouts = Turn { $turn }: { $who }, in { $zones }.

## Doors

door-changed = { $who } { $change ->
    [open] opens the { $kind } to { $zone }.
    [locked] locks the { $kind } to { $zone }.
    [unlocked] unlocks the { $kind } to { $zone }.
    [welded] welds the { $kind } to { $zone } shut.
    [cut] cuts through the weld on the { $kind } to { $zone }.
    [broken] breaks down the { $kind } to { $zone }.
   *[shut] shuts the { $kind } to { $zone }.
}
door-moved = The { $kind } to { $zone } { $state ->
    [open] slides open.
    [locked] locks with a thud.
    [welded] is sealed fast.
    [broken] buckles and gives way.
    [unlocked] is no longer fastened.
   *[shut] slides shut.
}
why-sealed = The way to { $zone } is sealed, and force will not help.
why-locked = The { $kind } to { $zone } is locked. It takes { $key }.
why-fastened = The { $kind } to { $zone } is { $state ->
    [welded] welded shut.
   *[locked] locked.
}

## Sounds and blips

heard = { $sound ->
    [own] { $own }
    [steps] Footsteps
    [creature] Claws tick and scrape
    [machine] A motor whines
    [tremor] Something sets off a tremor
    [duct] Something scrapes through a narrow space
    [clatter] Something clatters
    [battering] Something hammers on a door
    [shots] Shots ring out
    [scream] Someone screams
    [blast] Something explodes
    [alarm] An alarm howls
    [decompression] Air roars away
    [lift] A lift hums
   *[crash] Something crashes
}{ $distance ->
    [here] , very close by.
    [near] , in { $toward }.
   *[far] , somewhere beyond { $toward }.
}
    .second = { $sound ->
        [own] { $own }
        [steps] Feet scuff
        [creature] Something sets its feet down with care
        [machine] Gears whirr
        [tremor] A shudder starts and stops
        [duct] Something squeezes through a gap
        [clatter] Something rolls and rattles
        [alarm] An electric shriek goes up
        [decompression] Escaping air howls
        [lift] Lift cables creak
        [battering] A door booms in its frame
        [shots] Gunfire
        [scream] A scream
        [blast] There is a blast
       *[crash] There is a bang
    }{ $distance ->
        [here] , very close by.
        [near] , in { $toward }.
       *[far] , somewhere beyond { $toward }.
    }
reconsidered = { $who } stops short, and thinks again.
sound-moved = { $how ->
    [other-near] Something else is moving in { $toward }.
    [other-far] Something else is moving beyond { $toward }.
    [left] Whatever was here moves off toward { $toward }.
   *[come] A moment later, something comes into { $toward }.
}
blip-unexplained = Nothing in sight explains the reading.
ping-besides = { $who } runs a sweep. Nothing else is moving.
ping = { $zones_count ->
    [0] { $who } runs a sweep. Nothing is moving.
   *[other] { $who } runs a sweep. Movement: { $zones_bare }.
}
    .second = { $zones_count ->
        [0] { $who } watches the screen. No movement.
       *[other] { $who } watches the screen. Movement: { $zones_bare }.
    }

## Gear and people

took = { $who } takes { $item }.
one-of = { $item_a }
dropped = { $who } puts down { $item }.
handed = { $who } hands { $item } to { $target }.
took-from = { $who } takes { $item } from { $target }.
lamp-switched = { $who } switches { $state ->
    [on] on
   *[off] off
} { $item }.
died = { $who } is { dead-or-wrecked }.
took-over = You now play { $who }.
took-over-fallen = You now play { $who }, who is down and cannot act.
remains = { $dead_count ->
    [1] { $dead_body ->
        [machine] what is left of
       *[other] the body of
    }
   *[other] what is left of
} { $dead }
body-seen = Here lies { remains }.
    .second = The eye goes to { remains }.
    .third = It is hard not to look at { remains }.
    .fourth = The way leads past { remains }.
left-behind = { $who } { $who_number ->
    [one] has
   *[other] have
} to be left behind, for now.
still-down = { $who } { $who_number ->
    [one] is
   *[other] are
} lying here, out of action.
comrade-found = { $who } sees what has become of { $target }.
bystander-ignored = { $who } is after someone else, and leaves { $others } alone.
paid-no-heed = { $who } does not attack.

## Signs

trail-elsewhere = In { $zone }, { $age ->
    [fresh] a fresh
   *[old] an old
} trail leads toward { $toward }.
sign-found = { $kind ->
    [own] { $own } toward { $toward }.
    [grille] The grille of the duct to { $toward } has been bent aside.
    [scratches] Long scratches lead toward { $toward }.
   *[smear] A clear smear leads toward { $toward }.
} { $age ->
    [fresh] The trail is fresh.
   *[old] The trail is some minutes old.
}
    .second = { $kind ->
        [own] { $own } toward { $toward }.
        [grille] Four screws lie under the duct to { $toward }, sheared and slick.
        [scratches] A line of scuffs runs toward { $toward }.
       *[smear] Long prints lead off toward { $toward }.
    } { $age ->
        [fresh] Something passed this way a moment ago.
       *[old] Something passed this way a while ago.
    }
