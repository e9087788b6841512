## Damage

armour-rolled = { $stopped ->
    [0] Armour for { $who }: it stops nothing.
   *[other] Armour for { $who }: it stops { $stopped }.
}
explain-armour = Armour { $armour }{ $cover ->
    [0] {""}
   *[other] {" "}and cover { $cover }
}{ $piercing ->
    [0] {""}
   *[other] , halved by a piercing hit
}: { dice-count }. Each 6 stops a point, so { $stopped } of { $damage } did not get through.
dice-count = { $dice ->
    [one] 1 die
   *[other] { $dice } dice
}
unharmed = Nothing gets through to { $who }.
    .second = It leaves a mark on { $who }, and no more.
wounded = { $cause ->
    [thirst] { $who }'s tongue has swollen, and the headache is blinding.
    [hunger] { $who }'s legs are giving way for want of food.
    [heat] { $who } has stopped sweating, and the world tilts.
    [sandstorm] The sand takes the skin off { $who }.
    [acid-rain] The rain eats through to { $who }.
    [cold] { $who } can no longer feel either hand.
    [disease] The fever climbs, and { $who } shakes with it.
    [radiation] { $who } retches, and there is blood in it.
    [drowning] { $who } breathes water.
    [fire] The flames get through to { $who }.
    [acid] The acid reaches { $who }, and keeps going.
    [injuries] The effort tears something open inside { $who }.
    [fall] { $who } lands badly.
    [blast] The blast throws { $who } across the floor.
    [machine] Something cracks under { $who }'s skin.
   *[other] { $who } is hurt.
} { health-left }
    .second = { $cause ->
        [thirst] { $who }'s lips have split, and do not bleed.
        [hunger] Hunger doubles { $who } over.
        [heat] { $who } staggers in the heat.
        [sandstorm] { $who } coughs up grit and blood.
        [acid-rain] Blisters rise on { $who } where the rain runs.
        [cold] { $who } has stopped shivering, which is worse.
        [disease] { $who } coughs until something comes up.
        [radiation] { $who } tastes metal. The skin is coming up red.
        [drowning] { $who }'s chest heaves, and water goes in.
        [fire] { $who }'s skin blisters.
        [acid] Smoke rises from { $who } where the drops fell.
        [injuries] { $who } pays for that in the wound.
        [fall] { $who } hits the ground hard.
        [blast] The shock wave goes through { $who }.
        [machine] Pale fluid runs down { $who }'s side.
       *[other] That one draws blood from { $who }.
    } { health-left }
health-left = { $damage } damage: Health { $health }.
hit = { $body ->
    [creature] { $who } jerks back, leaking.
    [machine] { $who } rocks, and corrects for it.
   *[human] { $who } cries out.
} { $damage } damage.
    .second = { $body ->
        [creature] Something splits in the hide of { $who }.
        [machine] Pale fluid sprays from { $who }.
       *[human] { $who } staggers.
    } { $damage } damage.
    .third = { $body ->
        [creature] { $who } shrieks.
        [machine] { $who } looks down at the hole with interest.
       *[human] { $who } folds round the wound.
    } { $damage } damage.
broken = { $who } goes down, { broken-as }.
    .second = { $who } is { broken-as }, and slides to the floor.
    .third = { $who }'s legs give out. { broken-as }.
broken-as = Broken
healed = { $who } is back to Health { $health }.
got-up = { $who } recovers enough to act.
    .second = { $who } finds a last reserve of strength.
refreshed = After the rest: { $gains }.
rest-gain = { $who } ({ $gain ->
    [health] Health { $health }
    [stress] stress { $stress }
   *[both] Health { $health }, stress { $stress }
})
rest-gain-injured = { $who } (Health { $health }, stress { $stress }, but still injured)
fate-met = { $fate ->
    [dies] { $who } thrashes, and comes apart.
    [lashes] { $who } is dying, and throws all that is left into one last lunge.
    [limps] { $who } drags itself upright and looks for a way out.
   *[still] { $who } drops and lies still. It may be dead.
}
acid-rolled = { $burns ->
    [0] Its blood sprays past { $who }, and smokes on the floor.
   *[other] Its blood sprays over { $who }. It is acid.
}
explain-acid = Acid blood: { dice-count } against everyone Engaged. Each 6 is a point of damage, and eats a point of armour.
suit-eaten = { $armour ->
    [0] The acid has left no protection in { $who }'s { $item_bare }.
   *[other] The acid eats into { $who }'s { $item_bare }: armour { $armour }.
}

## Critical injuries

injury-rolled = Critical injury for { $who }.
explain-injury = Row { $row } of the injury table: { $injury_bare }.
injured = { $who } has { $injury_a }. { $text }
dying = { $who } is dying: a death roll every { interval }.
interval = { $limit ->
    [round] Round
    [turn] Turn
    [shift] Shift
   *[day] day
}
death-rolled = { $successes ->
    [0] Death roll: { $who } fails it.
   *[other] Death roll: { $who } holds on.
}
    .second = { $successes ->
        [0] Death roll: no successes for { $who }.
       *[other] Death roll: { $who } is not gone yet.
    }
explain-death = { $parts }: { dice-count }, with no stress dice and no push. It takes one 6 to stay alive.
prompt-death = This is the end for { $who }, unless a Story Point says otherwise.
option-slip-away = Let go
reprieved = { $who } hangs on a while longer.
    .second = { $who } clings to life, for now.
injury-set = It is too late for { $who }'s { $injury_bare }. That is for life.
injury-healed = { $who }'s { $injury_bare } has healed.
gait-changed = { $gait ->
    [crawl] { $who } can only crawl.
    [unsteady] { $who } moves with difficulty.
   *[normal] { $who } can move freely again.
}
executed = { $outcome ->
    [balked] { $who } stands over { $target }, and cannot do it.
   *[done] { $who } makes sure of { $target }.
}

## Medical Aid

option-aid = Give first aid to { $target }
option-stabilise = Save { $target }'s life: { $what }
option-treat = Treat { $target }: { $what }
option-nurse = Nurse { $target } through the fever
option-care = Give { $target } the day's care
why-cannot-heal = { $who } cannot regain Health because of { $what }.
why-not-broken = { $who } is still standing, and first aid gives Health only to the Broken. Rest will mend it.
why-tried-aid = Everyone here has tried. It will take someone else, or better medical gear.
why-cared-for = { $who } has been seen to today.
mod-severity = how bad it is
mod-on-oneself = on oneself
tended = { $manner ->
    [self] { $who } bites on a strap and gets to work.
    [nurse] { $who } settles beside { $target } with water and a cloth.
    [care] { $who } changes { $target }'s dressings.
   *[other] { $who } kneels by { $target }.
}
    .second = { $manner ->
        [self] There is nobody else to do it. { CAP($who) } opens the wound to the light.
        [nurse] { $who } sits up with { $target }, counting breaths.
        [care] { $who } cleans and binds { $target }'s wounds.
       *[other] { $who } works fast on { $target }.
    }
treated = { $outcome ->
    [saved] { $target } is stable for now.
   *[mended] That takes care of { $target }'s { $what }.
}
mending = { $who } will mend in half the time.
treatment-failed = Nothing that { $who } tries makes any difference.
    .second = { $who }'s hands keep slipping. It is no good.

## Synthetics

unmasked = What runs under { $who }'s skin is not blood. { CAP($who) } is a synthetic, and stops pretending to breathe.
planted = Only you know this: { $who } is a synthetic, and passes for human. Every human rule applies until the secret is out.
shut-down = { $who } stops in the middle of a movement, and goes limp. System shutdown.
option-repair = Repair { $target }
option-reboot = Power up { $target }, enough to speak
why-needs-power = Waking { $who } takes a power source: any item with Power left.
repair-begun = { $whose ->
    [self] { $who } opens a panel, and reaches inside.
   *[other] { $who } sets to work on { $target }.
}
repaired = { $outcome ->
    [failed] { $who } attempts the repair, and gets nowhere.
    [speaks] The power takes, and { $target }'s eyes open. "I can talk. I would not count on the rest."
    [restored] { $who } finishes the repair. { CAP($target) } sits up, and takes a moment too long to know anyone.
    [self] { $who } carries out a self-repair, and is back at full Health.
   *[whole] { $who } carries out repairs that bring { $target } back to full Health.
}

## Supplies, doses and load

supply-rolled = { $lost ->
    [0] { supply-of } holds at { $left }.
   *[other] { $left ->
        [0] { supply-of } has run out.
        [1] { supply-of } is down to 1. It is nearly gone.
       *[other] { supply-of } drops to { $left } with use.
    }
}
supply-changed = { supply-of } { $trend ->
    [up] rises
   *[down] falls
} to { $left }.
supply-of = { $stock ->
    [shared] { $supply } for the crew
   *[own] { $supply } for { $who }
}
explain-supply = { $supply } at { $rating }: { dice-count }. Each 1 lowers it by one, and causes no panic.
power-died = { $who }'s { $item_bare } flickers and dies.
option-dose = Use { $item }
option-dose-other = Use { $item } on { $target }
administered = { $who } lifts { $target }'s head.
dose-given = { $who } gives { $target } { $item }.
dosed = { $left ->
    [0] { $who } uses up { $item }.
   *[other] { $who } uses { $item }: { $left } left.
}
why-too-heavy = { $who } cannot carry any more. Something would have to be dropped first.
woke = { $who } wakes after a Shift of sleep: Health { $health }, stress { $stress }.
roused = { $who } { $who_number ->
    [one] is
   *[other] are
} suddenly awake.
sated = { $need ->
    [water] Water. Nothing has ever tasted so good to { $who }.
    [food] Food, at last, for { $who }.
   *[sleep] The fog lifts from { $who }.
}
story-points-full = { $who } deserves a Story Point, but can hold no more than { $held }.
story-point-earned = { $who } earns a Story Point, and holds { $held }.

## A creature's life

implanted = Something is forced down { $who }'s throat. The struggling stops.
stirred = { $who } coughs, and presses a hand to the breastbone. Something presses back.
excised = It comes out of { $who } in one piece, still moving, and then it stops.
birthed = { $who } arches. The ribs open outward, and something wet looks round the room.
grew = { $manner ->
    [hatches] { $who } splits along its seams, and { $target_a } climbs out.
   *[moults] { $who } splits down the back, and { $target_a } steps out of the skin.
}
egg-stirred = Something turns over inside { $egg }. It knows that it has company.
rose = { $who } was not dead, and is getting up.
