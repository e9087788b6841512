chapter-rounds = Rounds

rule-init_cards = Initiative
    .text = Everyone in a fight draws one of ten numbered cards, and keeps it until the fight is over. A creature
        draws one for each point of Speed.
    .ruling = The lowest card goes first. Latecomers draw from what is left, and wait for the next Round if their
        number has passed. When the cards run out, NPCs of one kind share a card and others draw from a second deck; a
        tie goes to the earlier draw.

rule-init_swap = Swapping cards
    .text = Two of the crew who can talk to each other may swap cards at the start of the fight or of a Round, but
        never during one.
    .ruling = A companion's card is offered only if an enemy acts between the two of you. You are asked as the fight
        starts, and after that only if someone uses their go to bring it up, which costs no action.

rule-action_budget = Two actions
    .text = In each Round you have a slow action and a fast one, or two fast ones. Blocking, helping and firing from
        overwatch come out of the same two, whether they happen before your go or after it. It can pay to keep one in
        hand.

rule-action_slow = Slow actions
    .text = Crawling, attacking in close combat, shooting, firing a burst, throwing, reloading, first aid, stopping a
        panic, giving orders, persuading, putting on a suit, and getting into, getting out of or starting a vehicle.
    .ruling = Reloading is slow unless a talent says otherwise. So is any job that would take a whole Turn in stealth.

rule-action_fast = Fast actions
    .text = Running, opening or shutting a door, getting up, drawing, dropping or picking up something, blocking,
        shoving, hitting someone whom you hold, retreating, aiming, taking cover, going on overwatch, driving, and
        using an item.
    .ruling = A shove is fast. A weapon that you pick up goes straight into an empty hand.

rule-move_run = Running
    .text = A run takes you into the next zone, or from Short range to Engaged. If you are prone you crawl instead, as
        a slow action. With an active enemy Engaged you can do neither until you have retreated.

rule-move_doors = Doors
    .text = Opening a door is a fast action. A locked one gives way after 10 damage; a stronger one takes more, and
        has armour. An electronic lock may yield to Comtech.
    .ruling = Going through an open door is just a run. In stealth an unlocked door costs nobody any time. Doors can be
        shut, locked with their key, and between fights welded with a tool. In a fight you batter one with Close
        Combat; in stealth a Turn and a Heavy Machinery roll do 10 damage, or 5 less its armour if you fail. You can
        also shoot one, as a large target: in stealth that takes a move.

rule-move_vehicle = Vehicles
    .text = Getting in, getting out and starting the engine are slow actions, and driving is a fast one. A risky drive
        takes a Piloting roll. A vehicle is a large target.
    .ruling = A vehicle has seats, a speed, armour and a hull. One drive, or one move in stealth, covers as many zones
        as its speed, across open borders only. A dark or cluttered zone is risky: a crash stalls the engine, and does
        2 damage to the hull and 1 to each rider. Attacks on those inside fall on the vehicle until it is wrecked.
        Running someone down is a slow Piloting roll, whose stunts can add damage. Nobody sneaks with the engine
        running.

rule-sneak_attack = Sneak attacks
    .text = To catch someone unawares, roll Mobility against their Observation: -2 to get Engaged, -1 at Short range,
        0 at Medium, +1 at Long and +3 at Extreme. If you win you have one free action, slow or fast, which they
        cannot block. Win or lose, cards are then drawn.

rule-sneak_ambush = Ambushes
    .text = A sneak attack from hiding is at +2, and a whole group can make it. The ambushers roll their worst
        Mobility against their targets' best Observation, and each of them gets a free action.
    .ruling = When an enemy walks into the zone where you hide, the roll that keeps you hidden is also the ambush: if
        you win with a weapon in hand, you may spring it or let them pass. A good hiding place adds +1 to that roll.
