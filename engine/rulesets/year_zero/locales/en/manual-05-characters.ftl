chapter-characters = Characters

rule-char_stats = Attributes and skills
    .text = Four attributes run from 1 to 5, and each has three skills, from 0 to 5. A skill that you lack can still
        be rolled, on the attribute alone. Your full Health is your Strength.
        - Strength: Heavy Machinery, Stamina, Close Combat
        - Agility: Mobility, Piloting, Ranged Combat
        - Wits: Observation, Comtech, Survival
        - Empathy: Manipulation, Command, Medical Aid

rule-char_talents = Careers and talents
    .text = Your career gives you one talent, and you may have others. A talent may add dice, always or in one
        situation, allow a second push, raise your Health or your load, steady your panic rolls, or let you do
        something that others cannot. Your sheet says what each of yours does.
    .ruling = A scientist's Analysis is an Observation roll on a creature, living or dead. Success tells its
        weaknesses and relieves 1 stress for everyone in the zone. Failure adds 1.

rule-char_signature = Keepsake
    .text = Once in each Act, a moment with your keepsake relieves 1 stress. In a fight it is a slow action. It does
        nothing while hunger, cold or anything else bars relief.

rule-char_ties = Buddy and rival
    .text = You may have one buddy and one rival among the crew.
    .ruling = A companion treats and calms a buddy first and a rival last. Some talents need your buddy in the zone,
        and a scenario can ask about either tie.

rule-char_agenda = Agendas
    .text = Each Act gives your character a private aim, which no other player sees. If you have followed it when the
        Act ends, you earn a Story Point.
    .ruling = Every agenda has a condition that the game tests, and you are told in private when you have met it.

rule-char_story-point = Story Points
    .text = After any skill roll, spend one to add a success, whether the roll failed or not. You can hold three.
    .ruling = It is not offered on a success that extra successes would add little to, or on a roll that panic has
        cancelled.

rule-char_traitor = Traitors
    .text = Someone who turns on the crew plays the scene out. If they live through it they become an NPC, and their
        player takes over a spare character, if there is one.
    .ruling = The point of no return is a deliberate attack on one of the crew, and you are warned first. An attack
        that panic forces does not count. A scenario can also name a traitor. The scene ends after three Rounds with no
        blow between the crew.

rule-supply_roll = Supplies
    .text = Air, Water, Food and Power are ratings, tracked only where the scenario says, for each character or as one
        stock. To use a supply, roll as many stress dice as its rating, six at most. Each 1 lowers it by one, and
        causes no panic.
        - Air: each Turn, after a fight and after a Mobility roll
        - Water: each day, after a fight and after a Mobility roll
        - Food: each day
        - Power: for each ping, each roll that the item helps and each Turn that it is lit
    .ruling = Power belongs to the item, which at 0 is dead: it is no tool, lamp, torch or weapon. A sealed suit has
        its own Air, used only where there is nothing else to breathe. A roll for Air, Water, Food or a lamp is shown
        only if it costs something. The Broken use no Water after a fight, nor does a crew who are all down use any
        Water or Food.

rule-load_limit = Load
    .text = You can carry twice your Strength in ordinary items. A heavy one counts as 2, 3 or 4, a light one as a
        half or a quarter, and a tiny one as nothing. Food and Water each count as one item for every 4 points,
        rounded up.
    .ruling = A suit weighs the same worn or carried. A stock that the crew share is on nobody's back.

rule-load_over = Overloaded
    .text = You can lift up to twice your limit. While you are over it, running or crawling in a fight takes a
        Mobility roll. If that fails, drop the load or stay where you are.
    .ruling = You drop only the excess, heaviest first.

rule-time_units = Rounds, Turns and Shifts
    .text = A Round is a few seconds of a fight. A Turn is some minutes of stealth. A Shift is a stretch of work or
        sleep, and four make a day.
    .ruling = A Turn is 60 Rounds, and a Shift 60 Turns. Play goes in Rounds, enemies or not, while one of the crew
        faces a hazard or a death roll every Round and someone there can still act on it. That uses up their Turn.
        When nobody can, the Rounds run out by themselves.

        A Shift of sleep skips ahead in silence. It stops for damage or panic in the zone, any sign of an enemy, or a
        supply that drops to 1.
