chapter-rounds = Rounds and zones

rule-round_order = Who goes when
    .text = In each Round, everyone has one Turn. The two sides take Turns about, and each picks who goes next. When
        one side runs out, the rest of the other go in a row.

        The crew start the first Round unless they were found out or crept up on. Each later Round is opened by the
        side that did not go last.

rule-zone_range = Range and Reach
    .text = Your own zone is at Close range, the next at Medium, two away at Long and anything further at Extreme.
        Someone near enough to touch is within Reach.

        With an enemy in Reach, every task but melee has 1 more Difficulty.
    .ruling = That 1 is counted once for a shot, however many enemies there are.

chapter-actions = Actions in a fight

rule-minor_budget = What a Turn allows
    .text = On your Turn you have one Task and one free minor action. Each further minor action costs 1 Momentum,
        as an immediate spend. Each kind can be taken once a Turn.
    .ruling = Once the Task and the free minor action are used, your Turn stays open while there is Momentum in
        the pool, and otherwise ends. To pay in Threat or Determination after your Task, first choose to keep the
        Turn open.

rule-minor_kinds = Minor actions
    .text = There are seven:
        - Aim: re-roll one d20 of an attack made before your next Turn.
        - Draw: take a weapon in hand, or pick something up.
        - Interact: work a door, a lamp or something as simple.
        - Move: go anywhere within Medium range. Not with an enemy in Reach, and not in a Turn in which you sprint.
        - Prepare: get a Cumbersome weapon ready, or set a Charge.
        - Drop prone.
        - Stand up. Nobody can both drop and stand in one Turn.
    .ruling = Aiming re-rolls your worst miss without asking. Attacking with a weapon that is not in hand draws it
        first.
        After a fight the crew put their weapons away, as the next Turn begins.

rule-minor_prone = Prone
    .text = While you are prone, shots at you from Medium range or beyond have 1 more Difficulty, and you re-roll your
        cover dice. A melee attack or a Close shot that hits you gains 2 Momentum. You cannot sprint.
    .ruling = The cover dice that are re-rolled are the blanks. You can still crawl, with the Move minor action.

rule-task_second = A second Task
    .text = Nobody takes more than two Tasks in a Round. There are three ways to get the second:
        - spend 1 Determination, with a Value that fits
        - spend 2 Momentum that your first Task has just won, and take the second at 1 more Difficulty
        - be Directed by your commander

rule-task_kinds = Tasks in a fight
    .text = Besides attacking, guarding, recovering, sprinting, directing and first aid, a Task can be:
        - Assist: add your die to an ally's next task.
        - Create an advantage, or remove a complication, at Difficulty 2.
        - Ready: name what you are waiting for, and take your Task when it happens.
        - Pass.
        - Anything that the scenario offers, such as working a console or talking an enemy down.
    .ruling = Each trait names the attribute and discipline that create or remove it. You can wait for an enemy to
        move, to come within Reach or to attack, or for an ally to fall; your Task comes straight after. An offer
        of help or a readied Task lapses at your next Turn. Enemies create advantages too, but creatures do not.

rule-task_direct = Direct
    .text = Once a scene, the commander can spend a Task to give another character a Task at once, and assists with it.

rule-task_guard = Guard
    .text = A task of Difficulty 0. Until your next Turn, attacks on you have 1 more Difficulty.
    .ruling = It is rolled with Insight + Security. Guarding an ally in your zone is Difficulty 1, and lasts until
        their next Turn. Nobody is guarded twice at once.

rule-task_recover = Recover
    .text = Fitness + Command, Difficulty 2. If you succeed, you can avoid an injury again, each Effect on your cover
        dice gives 1 more Resistance, and each Momentum that you spend restores 2 Stress.
    .ruling = The extra Resistance lasts until your next Turn. Any zone has something to duck behind, but
        only one with cover gives cover dice.

rule-task_sprint = Sprint
    .text = Fitness + Security, Difficulty 0, once a Round. You move one zone, and one more for each Momentum that you
        spend. Rough ground makes it harder, and it can succeed at a cost.
    .ruling = A cluttered zone adds 1 to the Difficulty, and a duct or a cramped zone 2. A sprint can end
        within someone's Reach, as a Move can. It can also take you out of an enemy's.

rule-task_first-aid = First aid
    .text = Daring + Medicine, Difficulty 1, on a patient within Reach. Success stops them dying. For 2 Momentum they
        also get up and fight on, as if they had spent Determination to ignore the injury.

chapter-attacks = Attacks

rule-attack_lethal = To stun or to kill
    .text = Say which before you roll. An attack to kill adds 1 Threat. An NPC pays 1 Threat to make one.
    .ruling = An NPC that cannot pay attacks to stun. A defender who wins in melee stuns, unless they pay to kill.
        A hazard states its dice, and whether it is lethal.

rule-attack_melee = Melee
    .text = The target must be within Reach. Both roll Daring + Security at Difficulty 1, as an opposed task, and
        whoever wins has hit, the defender included. The winner can get out of Reach instead of doing damage.
    .ruling = An attacker who wins can break away in place of the damage, until they spend Momentum on it, or can
        set out to break away from the start. Bare hands have a rating of 1, with Knockdown and Non-lethal. The
        injured do not defend themselves.

        A defender's hit is an attack. If it would have more Difficulty, such as killing with a Non-lethal weapon,
        the defence must be good enough to have won at that Difficulty. One who cannot stun with a Deadly weapon
        uses bare hands.

rule-attack_ranged = Shooting
    .text = Control + Security, Difficulty 2, at any target in sight. If others are within the target's Reach, a 19 is
        a complication as well as a 20, and a complication hits one of them.
    .ruling = Which of them is hit is left to chance, and the damage is rolled afresh. A target in the dark adds 1
        to the Difficulty.

rule-attack_damage = Damage
    .text = Roll as many challenge dice as the weapon's rating plus your Security. The target subtracts Resistance:
        their armour, and the score of their cover dice. What is left comes off their Stress.
    .ruling = Everyone uses their zone's cover against any shot from beyond Reach. Light cover is 1 die, furniture
        or a doorway 2, and a bulkhead 4. Only the best armour that someone carries counts.

chapter-injuries = Injuries

rule-injury_cause = Being injured
    .text = Taking 5 or more damage at once is an injury. So is losing your last Stress, or taking any damage when you
        have none. A hit that does both causes two injuries.
    .ruling = An officer's injury also leaves a wound: a complication that stays until it is treated.

rule-injury_avoid = Avoiding an injury
    .text = Once a scene you can avoid an injury, for 2 Momentum as an immediate spend or by taking a complication.
        The Stress is still lost.
    .ruling = It cancels one injury, so of two you still take one. The complication is a wound.

rule-injury_ladder = How injuries add up
    .text = An injured character is out of the scene: stunned by an attack to stun, and dying after one to kill.
        Attacking them adds 1 Threat, or costs an NPC 1.
    .ruling = A second injury of either kind leaves a stunned character dying. It kills one who has a lethal injury
        already, even after first aid. So a hard hit can be fatal on stun.

rule-injury_scene-end = When the scene ends
    .text = The stunned come round, though their wounds stay. The dying die, unless they have had first aid; then they
        stay down until they are treated.
    .ruling = Before any scene closes, crew in the zone of someone dying get one last try at first aid. With no enemy
        in sight, so do those who can see the patient and walk there in one Turn. For an enemy, they are asked
        whether they want it. A machine can be given neither first aid nor treatment.

        If all the crew are stable and nobody can treat them, they wait up to 30 Turns for any countdown to end.
        After that the mission is lost.

rule-injury_captives = Captives
    .text = The injured cannot resist being taken captive.
    .ruling = After a fight you can tie up and search a fallen enemy, which keeps them out of the way and lets you
        talk to them. One who still has a Hidden weapon cuts free six Turns later.

        Enemies with none of you standing in sight do the same to your fallen, and leave their weapons on the floor.
        Those who do not fight to kill give the dying first aid. Creatures take no captives.

        A friend can untie you: at once in the same zone, or as a Task within Reach in a fight. After six Turns you
        cut free with any weapon that you still have, or try Control + Security at Difficulty 2 each Turn.

rule-injury_ignore = Ignoring an injury
    .text = For 1 Determination, with no need of a Value, you fight on until the scene ends. Enemies pay no extra
        Threat to attack you, and your next injury is a second one. When the scene ends the injury takes its
        course, and from then on first aid and treatment for it have 1 more Difficulty.
    .ruling = You are asked at the moment that you are injured. The last try at first aid comes as the scene ends,
        so it has the extra Difficulty.

rule-injury_treat = Treatment
    .text = Outside a fight, Control + Medicine at Difficulty 2 removes an injury and the wounds that came with it.
        The same task removes a wound that has outlasted its injury, and one more for each 2 Momentum.
    .ruling = It takes a Turn, and can be tried again.

chapter-weapons = Weapons

rule-weapon_size = One hand or two
    .text = Attacking with a two-handed weapon in one hand has 1 more Difficulty.
    .ruling = You are a hand short while you hold another weapon or a lit lamp, or have a wounded arm.

rule-weapon_effects = Damage effects
    .text = These all apply when the damage dice show at least one Effect:
        - Area: it also hits everyone within the target's Reach and, for each Effect, another enemy in the zone, but
          nobody who would have been harder to hit. On a complication it hits an ally there.
        - Intense: avoiding the injury costs 1 more for each Effect.
        - Knockdown: the target falls prone, unless they add 1 Threat for each Effect. An NPC pays it instead.
        - Piercing X: it ignores X Resistance for each Effect.
        - Vicious X: it does X more damage for each Effect.
    .ruling = Area's extra targets are picked at random. It spares the injured, and only a grenade catches its
        own user.

rule-weapon_qualities = Weapon qualities
    .text = These always apply:
        - Accurate: aiming re-rolls any number of d20s.
        - Charge: Prepare first, and the attack gains Area, Intense, Piercing 2 or Vicious 1.
        - Cumbersome: it can attack only in a Turn in which you Prepare.
        - Deadly: attacking to stun has 1 more Difficulty.
        - Debilitating: first aid and treatment for its injuries have 1 more Difficulty.
        - Grenade: it reaches Medium range, and you have three a scene.
        - Hidden X: a minor action hides it. Finding it, by searching or by watching, takes Insight or Reason +
          Security at Difficulty X.
        - Inaccurate: aiming does nothing.
        - Non-lethal: attacking to kill has 1 more Difficulty.
    .ruling = You can watch anyone but a prisoner for Hidden weapons: as a Task in a fight, and otherwise once a scene,
        taking no time. One roll covers all that they carry, and earns no Momentum. A search always finds what has
        been spotted. Enemies watch their captives in the same way.
