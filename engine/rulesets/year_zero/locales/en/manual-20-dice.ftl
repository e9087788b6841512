chapter-dice = Dice

rule-dice_pool = A roll
    .text = Take as many base dice as your attribute and skill add up to, apply any modifiers, and add a stress die
        for each level of stress. One 6, on any die, is a success. Each further 6 can buy a stunt.

        Every option shows its pool and its chance before a push, and "why" takes the last roll apart.

rule-dice_modifiers = Modifiers
    .text = Gear, talents, injuries, help and circumstances each add or remove base dice, and they all count together.
        A penalty that outlasts the base dice goes on to remove stress dice. With no dice there is no roll, and the
        action fails.
    .ruling = Of several tools for one skill, only the best counts.

rule-dice_push = Pushing
    .text = You may push a roll once, whether it failed or succeeded. Your stress goes up by 1, and then every die
        that is not a 6 is rolled again, along with the new stress die. A roll with a 1 on a stress die cannot be
        pushed.
    .ruling = You are asked only when a push could matter: not after a success that extra successes would add little
        to, nor when no dice could reach the number needed. "always" gives a standing answer, separately for failures
        and for successes.

rule-dice_stress-one = A 1 on a stress die
    .text = If any stress die shows a 1, on the first roll or on the push, you make a panic roll. Several 1s still
        mean one roll. A 1 on a base die means nothing.

rule-dice_one-chance = One try
    .text = Outside a fight each character has one try at a goal. After a failure someone else must try, or something
        must change. A group's roll is the try of everyone in it. In a fight you may try again and again.
    .ruling = A try that panic cancels does not count. You can search a zone again with light where there was none, or
        in a new Shift. You can listen again in a new Turn, and calm someone again in a new panic. A door that has
        been damaged can be forced again. A scenario may allow a job to be retried.

rule-dice_help = Help
    .text = Each helper adds one die, up to three. Help is declared before the roll. In a fight it costs the helper an
        action of the same kind, slow or fast, as the one that is helped, and it can be given out of turn.
    .ruling = In stealth, the best of a group rolls and the rest help unasked. In a fight, asking a friend in your
        zone for help is free: a companion agrees, and another player chooses. You can also end your own go by
        offering help. Either way it is good for one roll, made before the helper's next go.

rule-dice_opposed = Opposed rolls
    .text = Each success of the other side cancels one of yours, so you need more than they have. Only the side that
        acts may push.
    .ruling = The other side rolls first, so you decide on a push knowing both rolls. One of the crew who defends
        still rolls stress dice, and can panic.

rule-dice_npc = NPCs
    .text = NPCs have no stress, never push and make no panic rolls. They can help each other.
    .ruling = A human NPC has morale instead. When it is down to half Health, is pinned, or sees a friend Broken, it
        rolls those dice at the start of its go. With no 6 it freezes for that go, flees or surrenders, each as likely
        as the others.
