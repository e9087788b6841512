chapter-synthetics = Synthetics

rule-synth_mind = What a synthetic is spared
    .text = A synthetic never pushes a roll, has no stress and never panics. Its attributes can pass 5. It needs no
        air, food, water or sleep, and vacuum, cold and disease do nothing to it.

rule-synth_damage = Damage to a synthetic
    .text = At 0 Health it stays on its feet, and each attack that damages it is an injury from a table of its own. A
        row that it already has becomes the next one down. It makes no death rolls and cannot be killed, and only
        repair restores its Health.
    .ruling = The six rows take its voice, an eye, its stride, an arm and its legs, and then shut it down. Only the
        story can destroy one. If the whole crew is dead or shut down, the game is lost.

rule-synth_repair = Repairs
    .text = A Turn and a Comtech roll restore all of its Health and mend every injury, and it can do this itself.
        After a shutdown, a power source, a Turn and a Comtech roll let it speak. A further repair lets it act, and
        leaves it a trauma.
    .ruling = Any item with Power left will do as the source, for one Power roll. Each person has one try, and another
        after new damage or in a new Shift. With no stress to feel, only amnesia changes how a synthetic plays.

rule-synth_secret = Passing for human
    .text = Some synthetics hide what they are.
    .ruling = One that passes for human follows every human rule, so that other players can tell nothing: it pushes,
        panics, breathes and heals, and no attribute passes 5. It is revealed by a critical injury, by anything that
        would have Broken a human, by its player's choice or by the story. From then on it follows the rules for
        synthetics.
