chapter-melee = Close combat

rule-melee_attack = Attacking
    .text = You must be Engaged and on your feet. Roll Close Combat, at +2 if your target is prone. A hit does your
        weapon's Damage, less what armour stops.
    .ruling = Bare hands, or a gun used as a club, do 1.

rule-melee_stunts = Stunts in close combat
    .text = Each extra success buys one of these.
        - One more damage, as often as you like.
        - Swap cards with your target, from the next Round.
        - Knock a weapon from their hand, or take something from them.
        - Knock them down.
        - Grapple them.

        The last two do not work on creatures.

rule-melee_block = Blocking
    .text = Before a close attack on you is rolled, you may spend a fast action to block it with Close Combat. Each of
        your successes cancels one of the attacker's, disarms them, or strikes back for your weapon's Damage, which
        cannot be raised. Bare hands block only an unarmed person; against a weapon or a creature you need something
        sturdy in hand.
    .ruling = A creature with Close Combat dice blocks as an unarmed person does. If the attack misses anyway, your
        block is still rolled for a chance to strike back, but cannot be pushed.

rule-melee_shove = Shoving
    .text = A Close Combat roll pushes someone who is Engaged back to Short range. It can be blocked.
    .ruling = It is at -2 against something large. It also breaks a hold, so it is the way to get a creature off a
        friend.

rule-melee_grapple = Grappling
    .text = You both fall, and your victim drops their weapon. All they can do is try to break free, with a slow
        action and an opposed Close Combat roll. All you can do is let go, or hit them bare-handed as a fast action
        that cannot be blocked. The hold ends if you are Broken.

rule-melee_retreat = Retreating
    .text = To get from Engaged to Short range of an active enemy, roll Mobility. You get away whatever you roll, but
        if you fail the enemy has a free attack on you, which cannot be blocked.
    .ruling = Each enemy who is Engaged and standing gets that attack. Nobody takes it bare-handed against a creature.
