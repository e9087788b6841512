## Close combat

bare-hands = bare-handed
with-item = with { $item }
option-attack = Attack { $target } { $weapon }
option-attack-bare = Attack { $target } hand to hand
option-finish = Finish off { $target }
option-shove = Shove { $target } away
option-break-free = Break free of { $target }
option-let-go = Let go of { $target }
swung = { $who } goes for { $target } { $weapon }.
    .second = { $who } swings at { $target } { $weapon }.
    .third = { $who } lays into { $target } { $weapon }.
missed = { $who }'s blow finds only air.
    .second = { $target } is not where { $who } aimed.
    .third = { $who } misses { $target } by a hand's breadth.
shoved = { $outcome ->
    [jolted] { $target } flinches, and { $who } is out of reach.
    [done] { $target } reels back, out of { $who }'s reach.
   *[tried] { $who } puts a shoulder into { $target }.
}
struggled = { $outcome ->
    [free] { $who } tears loose from { $target }.
   *[held] { $who } heaves, and { $target } only grips harder.
}
let-go = { $who } lets { $target } go.

## Blocking

prompt-block = { $target } is about to strike. Does { $who } block?
option-block = Block
option-no-block = Take the chance, and keep the action
prompt-block-spend = { $who } has { $left ->
    [one] one success
   *[other] { $left } successes
} from the block. What for?
option-parry = Cancel { $count } of the attack's successes (it has { $left })
option-no-counter = Leave it at that
option-counter = Strike back at { $target }
blocked = { $who } turns { $target }'s blow aside.
    .second = { $who } blocks { $target }'s blow just in time.
countered = { $who } hits back at { $target }.

## Shooting

option-shoot = Shoot { $target } with { $item }
option-burst = Fire a burst at { $target } with { $item }, for 1 stress
option-throw = Throw { $item } at { $target }
option-aim = Aim, for +{ $dice } on the next shot
option-cover = Take cover behind { $cover }, for armour { $armour }
option-keep-on = Keep the rest on { $target }
option-spray = Walk the fire onto { $target }
why-unloaded = It is empty. Reload first.
why-out-of-range = That is beyond the weapon's range.
why-through-dark = There is a dark zone in between, and no shooting through it.
why-out-of-the-dark = There is no shooting out of this darkness. Light a lamp, or leave it.
why-deathless = { $who } is a machine, and cannot be killed. Shut down is as far as it goes.
why-no-gun = { $who } has nothing to shoot with.
why-not-drawn = That takes a weapon in hand. Draw { $item } first.
why-loaded = It does not need reloading.
why-no-cover = There is nothing here to get behind.
option-any-shot = Shoot { $target }
option-any-cover = Take cover
option-any-overwatch = Keep overwatch
cover-bushes = a thin screen
cover-furniture = the clutter
cover-door = the door
cover-inner-bulkhead = something solid
cover-outer-bulkhead = a bulkhead
cover-armoured-bulkhead = an armoured bulkhead
fired = { $manner ->
    [throw] { $who } hurls { $item } at { $target }.
    [burst] { $who } holds the trigger down on { $target }.
    [flame] { $who } sends a rope of flame at { $target }.
   *[shot] { $who } fires { $item } at { $target }.
}
    .second = { $manner ->
        [throw] { $who } lets fly at { $target } with { $item }.
        [burst] { $item } hammers as { $who } rakes { $target }.
        [flame] { $item } roars, and { $who } swings the fire onto { $target }.
       *[shot] { $who } finds { $target } in the sights, and squeezes.
    }
    .third = { $manner ->
        [throw] { $who } throws { $item } at { $target }.
        [burst] { $who } opens up on { $target }, and the noise fills everything.
        [flame] { $who } turns the air around { $target } to fire.
       *[shot] { $who } snaps off a shot at { $target }.
    }
shot-wide = It goes wide of { $target }.
    .second = { $who } misses.
    .third = It passes close enough for { $target } to feel the air move.
raked = The burst catches { $who } too.
ran-dry = { $who } pulls the trigger again, and { $item } only clicks.
    .second = { $who } has emptied { $item }.
took-aim = { $who } takes aim.
    .second = { $who } lines up the shot.
took-cover = { $who } gets down behind { $cover }.

## Overwatch

option-overwatch = Keep overwatch on { $zone }
option-overwatch-here = Keep overwatch here
option-overwatch-late = { $watch }, to fire next Round
watched = { $who } keeps a weapon trained on { $zone }.
    .second = { $who } covers { $zone }, finger on the trigger.
prompt-overwatch = { $target } is in { $who }'s sights. Fire first?
option-fire-now = Fire at { $target }
option-hold-fire = Hold fire

## The stunts of a hit

option-all-damage = Add { $left } to the damage
stunt-swap = take { $target }'s place in the order, from next Round
stunt-disarm = make { $target } drop { $item }
stunt-snatch = snatch { $item } from { $target }
stunt-trip = knock { $target } down
stunt-grapple = grapple { $target }
stunt-pin = pin { $target } down
stunt-drive = drive { $target } back into { $zone }
outmanoeuvred = { $who } has the jump on { $target } now.
disarmed = { $who } loses hold of { $item }.
snatched = { $who } tears { $item } away from { $target }.
knocked-down = { $who } is knocked flat.
    .second = { $who } hits the ground.
grappled = { $who } has hold of { $target }.
    .second = { $who } bears { $target } down, and does not let go.
pinned = { $who } is pinned down.

## Creatures

creature-attacked = { $text }
attack-rolled = { $who } attacks: { tally }.
explain-attack = { $row ->
    [0] It follows up its hold
   *[other] A { $row } on its attack table
}: { $dice } dice{ $prone ->
    [0] { "" }
   *[other] , +{ $prone } against someone prone
}. { $damage ->
    [0] One 6 is enough.
   *[other] One 6 does { $damage } damage, and each further 6 adds one.
}
evaded = It misses { $who } by a finger's width.
    .second = { $who } flinches the right way.
    .third = The air where { $who } stood is torn open.
dragged = { $who } hauls { $target } away.
