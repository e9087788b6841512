chapter-panic = Stress and panic

rule-stress_gain = Gaining stress
    .text = You gain 1 stress when you:
        - push a roll, or fire a burst
        - take damage
        - go a day without sleep, food or water
        - are there when an Analysis fails
        - are attacked by one of the crew
        - see someone revealed as a synthetic
        - first meet a dreadful creature or place, which may be worth more

rule-stress_relief = Relieving stress
    .text = A whole Turn of rest, with no enemy that you know of in sight, relieves 1 stress. A skill roll, a wound, a
        panic, a fight or hiding from an enemy in your zone spoils it.
        Some drugs relieve stress too. Thirst, hunger, exhaustion, cold and some traumas
        bar all relief.

rule-panic_triggers = When to roll for panic
    .text = You roll for panic when:
        - a stress die shows 1
        - you see or hear a friend scream, flee or go berserk
        - gunfire pins you down
        - you take a critical injury
        - a kind of creature attacks you for the first time
        - the story is horrible enough
    .ruling = Overkill stops only at its own end, so someone in it makes no panic rolls.

rule-panic_table = The panic roll
    .text = Roll a die and add your stress.
        - 6 or less: you keep calm
        - 7, twitch: +1 stress for you and for friends in the zone
        - 8, tremble: -2 to Agility rolls while it lasts
        - 9, drop something: +1 stress
        - 10, freeze: lose your next go; +1 stress for you and for friends in the zone
        - 11, seek cover: spend your next go getting away; -1 stress for you, +1 for friends in the zone
        - 12, scream: lose your next go; -1 stress; friends who hear it roll for panic
        - 13, flee: run to safety, with no roll to retreat, and stay there; -1 stress; friends who see it roll for
        panic
        - 14, berserk: attack whoever is nearest until one of you is Broken; friends who see it roll for panic
        - 15 or more, catatonic: collapse, and do nothing
    .ruling = What drops is the weapon in your hand, or else any item. Safety is the nearest zone that is out of sight
        of every known enemy and will not kill you; with none, you cower. A scream is a loud noise. In stealth, a lost
        go is the rest of the Turn, and you seek cover as the Turn ends. The Broken take only a row's stress and
        its dropped item. They cannot scream, and nor can anyone in vacuum or under water, who freezes instead. An item
        drops once the action is over. In one chain of panics, each witness rolls once, and someone who has lost
        control since their last go does not roll as a witness.

rule-panic_cancel = Panic cancels the action
    .text = If a skill roll sets off a panic of 10 or more, the action does not happen, however many successes it had.
        What the panic forces on you takes its place at once.
    .ruling = A roll to resist a hazard is never cancelled. Flight, rage and Overkill begin at once whatever set them
        off, even out of turn: one move or one attack, after a fast action to get ready if need be. An attack counts as
        the Round's slow action. Someone who is held waits for their go.

rule-panic_repeat = Panic upon panic
    .text = If you roll for panic while an effect has hold of you, the new effect replaces it, and is never milder.
    .ruling = A lower total becomes the current one plus 1. A twitch or a dropped item counts until the end of your
        next go, or in stealth for the rest of the Turn. Someone frozen, screaming or catatonic cannot push a roll.

rule-panic_overkill = Overkill
    .text = With the red mist talent and an enemy in sight, you may trade a panic of 11 or more for an all-out attack.
        It goes on until you or every enemy in sight is down. Friends in your zone roll for panic.

rule-panic_end = Ending a panic
    .text = Trembling, flight, rage and catatonia last until someone talks you down with Command, you are Broken, or a
        Turn has passed.
    .ruling = The Turn in which it begins does not count. A further panic does not lengthen catatonia.

rule-panic_trauma = Trauma
    .text = After an Act in which you rolled 13 or more for panic, roll Empathy alone. A success leaves you a trauma,
        by the roll of a die.
        - 1, phobia: +1 stress on coming near its object, and a panic roll for staying more than a Round
        - 2, alcoholism: +1 stress for each Shift with no drink, and no relief until you have one
        - 3, nightmares: after sleep, a success on Empathy is +1 stress and a day with no relief
        - 4, depression: each day, a failure on Empathy is +1 stress and no relief until the next
        - 5, addiction: as alcoholism, with a drug
        - 6, amnesia: you know nobody, yourself included
    .ruling = A phobia is of what caused the panic: a kind of enemy, or else the place. Amnesia clears your buddy and
        your rival. A drink or a dose is good for a Shift.
