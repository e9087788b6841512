chapter-creatures = Creatures

rule-xeno_speed = Speed
    .text = A creature draws a card for each point of Speed, and has a slow and a fast action on every one of them. It
        still has only one Health.

rule-xeno_attack = A creature's attacks
    .text = Each kind has a table of six attacks, and a D6 picks one each time. Most need it to be Engaged. An attack
        may wound, pierce armour, terrify, knock you down, disarm you, drag you off, seize you for something worse,
        inflict a particular injury, or leave something inside you. After some, it runs.
    .ruling = An attack that rolls dice can be blocked, and has +2 against someone prone. If it has seized you, its
        next attack is the follow-up, unless you break free or a friend shoves it off.

rule-xeno_injury = A creature at 0 Health
    .text = A creature is not Broken. It rolls a D6 on a table of its own, and may die, lie dying, play dead, lash out
        one last time, or limp away.
    .ruling = The die is rolled in secret, and dying looks just like playing dead: you have a Turn to finish it off or
        get clear. Nothing survives 0 Health twice.

rule-xeno_armour = Hide
    .text = Most creatures have natural armour, which is rolled like any other. Against fire it may be lower.

rule-xeno_special = Stranger things
    .text = A kind of creature may have any of these.
        - Acid blood, which splashes everyone Engaged when it is wounded, and eats suits and hulls.
        - Full speed through ducts and cramped zones.
        - The strength to break locked doors.
        - A fear of fire, which drives it off and keeps it out of burning zones.
        - A life cycle, from an egg through a living host to an adult.
    .ruling = Wounds from fire do not splash, and no splash reaches into a vehicle.
        Each 6 that acid rolls is 1 damage, and eats 1 of a suit's armour. An
        egg stirs when a Turn ends with a human beside it, and opens if one is still there a Turn later. A host blacks
        out, gets up again, and dies when the young comes out; all who see it roll for panic. Nothing grows in a
        synthetic.
