chapter-talking = Persuading and leading

rule-skill_manipulate = Manipulation
    .text = To talk someone round, roll Manipulation against theirs. In a fight it is a slow action. Add a die each
        for having more people on your side, for asking what costs them nothing, for their being hurt, for having
        helped them before and for a well-made case. Lose one each for being outnumbered, for asking something costly,
        for offering them nothing, for trouble understanding each other and for talking from another zone.

        The loser does as you ask, perhaps at a price, or attacks. Stunts waive the price, get more than you asked
        for, or earn a favour that wins your next request with no roll.
    .ruling = Your case is well made if you have sized up the listener, or have learnt what the scenario says bears on
        it. An officer who can pull rank rolls Command instead, if that is better.

        Besides what the scenario lists, you can ask a bystander for the way or for an item, and an enemy to back off
        or, if hurt or outnumbered, to give up. An enemy who is not talked round attacks. Creatures and hostile
        machines do not listen.

        An NPC may lean on you too, and you may ask another player's character to come along or to hand something
        over. A player's character who loses complies, attacks or names a price: a favour from an NPC, or a request in
        return, which the other player may turn down.

rule-skill_command = Command
    .text = As a slow action, roll Command to end someone else's panic, or to give an order in a fight. Each success
        on an order adds a die to the roll that obeys it. Both work by voice or by radio.
    .ruling = An order is to attack, to move, to treat the wounded or to get something working. It lasts for one such
        roll, or until the fight ends. In stealth, calming someone takes a move.
