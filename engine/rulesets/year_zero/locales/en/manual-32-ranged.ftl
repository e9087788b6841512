chapter-ranged = Ranged combat

rule-ranged_attack = Shooting
    .text = You need a weapon in hand, and a target in sight and within its range. Roll Ranged Combat; a hit does the
        weapon's Damage.
        - Engaged -3, or +3 if the target is helpless or unaware.
        - Medium range -1, Long -2, Extreme -3.
        - A large target +2, a small one -2.
        - Dim light -1, darkness -2.
    .ruling = The light that counts is the target's. You can shoot into a dark zone, but not out of one or across one.

rule-ranged_throw = Throwing
    .text = Anything that can be thrown will do for a Ranged Combat attack, with the modifiers of a shot.
    .ruling = It lands in its target's zone. What was not made for throwing does 1 damage, or its own if it is a close
        combat weapon, and reaches Medium range, or Short if it is heavy. Tiny things do nothing, and a weapon must be
        drawn first.

rule-ranged_aim = Aiming
    .text = A fast action gives +2 to your next shot. You lose it if you do anything else first, or are hurt.

rule-ranged_stunts = Stunts at range
    .text = Each extra success buys one of these.
        - One more damage, as often as you like.
        - Pin your target down, which calls for a panic roll.
        - Swap cards with them, from the next Round.
        - Make them drop what they hold.
        - Knock them down, or drive them back through an open way.
    .ruling = A pinned NPC loses its next slow action, and tests its morale. Creatures and synthetics cannot be
        pinned.

rule-ranged_cover = Cover
    .text = Where a zone has cover, a fast action gets you behind it. It adds to your armour against shots: scrub 2,
        furniture 3, a door 4, a partition 5, an outer bulkhead 6, an armoured one 7. Only NPCs who are trained to
        will use it.
    .ruling = You keep it until you move. It is no use against someone who is Engaged with you.

rule-ranged_full-auto = Full auto
    .text = An automatic weapon can fire a burst at +2. Your stress goes up by 1 before you roll. Extra successes can
        be moved to other enemies in the target's zone: the first on each does the weapon's Damage, and any more buy
        stunts.

rule-ranged_ammo = Ammunition
    .text = Nobody counts bullets. A 1 on a stress die, when you shoot, empties the magazine as well as calling for a
        panic roll. Reloads are counted, and each takes a slow action.
    .ruling = The magazine empties even if the panic cancels the shot. Some weapons must be reloaded after every shot.
        With no magazine left, reloading opens any ammunition that you carry.

rule-ranged_overwatch = Overwatch
    .text = With a gun in hand and no enemy Engaged, a fast action covers one direction until your next go. When an
        enemy there declares an action you may shoot first, with that Round's slow action. If two who cover each other
        both fire, an opposed Ranged Combat roll decides who is first. You lose overwatch by doing anything else, by
        being attacked in close combat, or by taking damage.
    .ruling = A direction is your own zone or one of its borders. Covering a door covers whoever comes through it. An
        automatic weapon may fire a burst. With no slow action left, you cannot fire until the next Round begins.
        In the dark, or with a gun of Short range, you can cover only your own zone.
