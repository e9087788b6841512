chapter-tasks = Characters and tasks

rule-char_stats = Characters
    .text = A character has six attributes, from 7 to 12: Control, Daring, Fitness, Insight, Presence and Reason. They
        have six disciplines, from 0 to 5: Command, Conn, Security, Engineering, Science and Medicine. Focuses are
        what they are especially good at, and Values are what they believe.

        Stress is how much damage they can soak up. It starts each scene at Fitness + Security, and counts down.

rule-task_roll = Rolling a task
    .text = A task names an attribute, a discipline and a Difficulty. Add the first two to get a target, and roll two
        d20s. Each die at or under the target is a success. A 1 is two, and with a focus that fits the task, so is
        any die at or under the discipline.

        You need as many successes as the Difficulty. Each one beyond that is a point of Momentum.
    .ruling = Tasks and focuses carry tags, such as shooting or persuasion, and a focus fits a task that shares one.
        A tool with a matching tag takes 1 off the Difficulty; only one tool counts. Outside a fight, the ablest of a
        group makes the roll and the next ablest assists.

rule-task_complication = Complications
    .text = Each 20 is a complication. It takes no success away, so a task can succeed and still go wrong. A risky
        task has a wider range, at worst 16 to 20.
    .ruling = A complication becomes a trait that fits the task, picked at random. If every such trait is in play
        already, or the roll ends a fight or gives a sneaker away, it adds 2 Threat instead, or takes 2 away if an NPC
        rolled it. Whoever is down by then suffers none.

rule-task_buy-dice = Buying dice
    .text = Before you roll, a third die costs 1, a fourth 2 more and a fifth 3 more. Pay in Momentum, or add that
        much to Threat. Nobody rolls more than five dice of their own.
    .ruling = To keep play quick, you are not asked when your chance is already 85% or better, or 70% for sneaking
        and searching. Nothing is bought for a scan.

rule-task_assist = Assisting
    .text = A helper rolls one d20 against their own attribute + discipline. Its successes are added only if the
        leader has scored at least one. Its complications always count.

rule-task_opposed = Opposed tasks
    .text = Each side rolls against its own Difficulty. If only one succeeds, it wins. If both do, the one with more
        Momentum wins and keeps the difference, and a tie goes to the side that started it. If both fail, nothing
        happens.
    .ruling = An NPC who opposes you buys its dice before you buy yours. When you oppose, you see its roll first.

rule-task_cost = Success at a cost
    .text = Some tasks let you turn a failure into a success by taking a complication. Such a success earns no
        Momentum, and none can be spent on it.

rule-dice_challenge = Challenge dice
    .text = Damage and cover are rolled on six-sided dice. A 1 scores 1 and a 2 scores 2. A 3 or a 4 is blank. A 5 or
        a 6 scores 1 and is also an Effect, which sets off the weapon's damage effects.

chapter-pools = Momentum, Threat and scenes

rule-pool_momentum = Momentum
    .text = Momentum that a roll wins and does not spend goes into a pool that all the crew share. The pool holds 6,
        and loses 1 whenever a scene ends.

        An immediate spend needs no roll behind it, and can be paid for by adding Threat.
    .ruling = An immediate spend takes what Momentum there is and adds Threat for the rest. Dice that Momentum
        would cover can also be bought with Threat alone.

rule-pool_threat = Threat
    .text = Threat is the other side's pool. It starts at 2 for each of the crew. NPCs spend it as you spend Momentum,
        and their spare successes go back into it.

        When things have been quiet for a while, the Director spends it too: 1 to send in a minor NPC, 2 for a
        greater one, or 2 for a complication.
    .ruling = It starts at 1 for each of the crew on easy, and at 3 on hard. An NPC whom nobody can see neither buys
        dice nor banks Threat, since that would give it away.

rule-pool_determination = Determination
    .text = Each officer starts with 1 Determination and can hold 3. When one of their Values fits, a point buys any
        of these:
        - an extra die that shows 1, which counts toward the five
        - a re-roll
        - a second Task in a fight
        - an advantage
    .ruling = A Value fits if it shares a tag with the task, the zone or the Act. Any fight has the tag danger, and
        a zone with a fallen friend in it has rescue. The re-roll is offered after a failure, and covers every
        die that missed, a helper's too.

        Once a scene you can let a fitting Value get in the way: take a complication before the roll, and gain a
        point. Fulfilling an agenda earns one as well, which at a shared table is secret until its player claims it.

rule-spend_table = Spending Momentum
    .text = After a success, spend from the roll first and then from the pool. These can be bought again and again:
        - 1: add 1 damage
        - 1: ignore 2 Resistance
        - 1: get one true answer
        - 2, immediate: add 1 to the Difficulty of an enemy's next task

        Each character can buy these once a Round:
        - 1: re-roll damage dice
        - 2: knock a weapon out of the target's hand
        - 2: deal half the damage, rounded down, to a second enemy within the target's Reach
        - 2: create an advantage

        For 2, immediate, you keep the initiative: an ally goes next in place of an enemy. A side cannot do that
        twice running.
    .ruling = The damage dice that are re-rolled are the blanks. In a fight, the true answer is the target's whole
        sheet; elsewhere the scenario supplies the answers. An advantage alone opens no spending panel unless the
        roll itself has paid for it.

rule-npc_classes = Classes of NPC
    .text = A minor NPC cannot avoid an injury. A notable one can, once a scene, for 2 Threat. A major one has every
        choice that an officer has, Determination included.

rule-scene_bounds = Scenes
    .text = When a scene ends, Stress fills up again, the pool loses 1 Momentum, traits lapse and injuries take their
        course. Whatever can be done once a scene can be done again.
    .ruling = A fight is a scene of its own. It lasts until one side has nobody standing, or a whole Round passes with
        no enemies in sight of each other. Outside a fight, a scene ends after six Turns, or with the Act.

        For those who lose a fight and lie stunned, the scene goes on while the winners deal with them. They come
        round as soon as another begins: after six Turns, with the next Act, or with a fight in a later Turn.

rule-scene_traits = Advantages and complications
    .text = A trait is a fact about the scene, or about one character, that makes some tasks easier or harder.
    .ruling = An advantage takes 1 off the Difficulty of tasks that share one of its tags, and a complication adds 1.
        Both end with the scene. A wound stays until it is treated, and a scenario can have traits that last.

chapter-stealth = Stealth

rule-stealth_turn = Sneaking and scanning
    .text = Between fights the game runs in Turns. A group moves up to two zones in a Turn, or spends it on one job.
        Enemies move unseen.
    .ruling = When an enemy might notice you, the clumsiest of your group rolls Control + Security, helped by the
        ablest, against its Insight + Security, each at Difficulty 1. Darkness and a good hiding place each add 1
        for the watcher. If the watcher wins, a fight starts and its side goes first. If you win, you are unseen,
        and can attack first at -1 Difficulty. If both fail, you are unseen and gain nothing.

        A scanner can be used once a Turn and takes no time: Reason + Science, Difficulty 1. It shows where things
        are moving. Each point of Momentum tells what one blip is. The scan's own is spent on that at once and
        never banked, and the pool can pay for more until the Turn ends.

        An electronic lock yields to Reason + Engineering at Difficulty 2. Forcing a door is Fitness + Security, at
        Difficulty 3 for an ordinary one, and is loud.

rule-stealth_encounter = The close encounter
    .text = A hunter that is in your zone or next door, and has not found you, searches hiding places one at a time.
        Before each you are told where it will look. You may hold still, hold your breath, creep to other cover, slip
        out, throw something, have someone draw it off, or strike first.
    .ruling = There is one roll to stay unseen, and your choices set its terms. Its Difficulty starts
        at 0. Each thing in your favour adds 1 to it, and whatever is against you adds to yours. Holding your breath
        adds 1 Threat.
        If it fails, the hunter attacks with surprise. A hunter can learn a trick that has worked on it; once you
        have had a sign of that, the trick counts against you.
