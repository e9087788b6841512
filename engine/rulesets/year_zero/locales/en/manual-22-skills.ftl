chapter-skills = Skills

rule-skill_stunts = Stunts
    .text = Each success beyond those needed buys one stunt.
        - Heavy Machinery, Stamina, Mobility, Piloting, Comtech and Survival: +1 to your next roll of that skill, or
        impress someone.
        - Heavy Machinery, Stamina and Comtech: never roll for this same challenge again.
        - Heavy Machinery and Comtech: do it in half the time.
        - Heavy Machinery: do it silently, or break the thing for good.
        - Comtech: leave no trace, or learn something more.
        - Stamina against a hazard, and Mobility in a jump: give a success to a friend who has yet to roll for it.
    .ruling = Only stunts that can matter here are offered, and if you can afford them all you are not asked. Half the
        time leaves you half of the Turn to move in, or makes a slow action fast. An NPC whom you impress counts as
        someone you have helped, when you bargain. Working a machine makes ordinary noise unless it is silent, and a
        trace left in a guarded system draws human enemies.

rule-skill_observe = Sizing up a threat
    .text = Roll Observation to study an enemy or a creature in sight. A success tells whether it is a danger, and its
        Health, armour and Speed. Each extra success answers a question truthfully:
        - Is it coming for you?
        - Are there more within two zones of it, and where?
        - How do you get past, or out? The zones around go on your map, and you learn which exits have no enemy behind
        them.
    .ruling = It takes one move in stealth and a slow action in a fight. A failure tells you nothing, or one time in
        three leaves you with a wrong idea of what it wants. When you search, listen or pick out an enemy, extra
        successes are spent for you: first on whether any enemy is within two zones, and then on the way out.

rule-skill_failure = Mishaps
    .text = A failed roll means that the thing is not done, and sometimes worse.
    .ruling = Failed Heavy Machinery makes a loud noise. Failed Comtech sets off the alarm, if there is one. Failed
        Piloting is a crash, which hurts everyone aboard.

rule-skill_survival = Shelter
    .text = Out in the weather, a Survival roll finds shelter from cold, heat, sandstorms and acid rain.
    .ruling = The search takes a Turn, and each character has one try in each zone. The shelter does for everyone
        there, until they leave the zone.
