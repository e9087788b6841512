chapter-stealth = Stealth

rule-stealth_turn = The Turn
    .text = Until a fight starts, play goes in Turns. In a Turn each character or group moves up to two zones and gets
        a look at each, or stays put for one long job, such as a search or work on a machine. The crew may split up.
    .ruling = Handling gear and doors takes no time. A long job chosen after moving is done in the next Turn.

rule-stealth_enemies = Enemy moves
    .text = Enemies move after the crew, unseen, over the same map and through the same doors. A human covers two
        zones a Turn.
    .ruling = A creature covers up to two zones for each point of Speed, unless it has a pace of its own. No enemy
        knows where you are: it goes by what it has seen and heard.

rule-stealth_noise = Noise
    .text = Enemies who hear a noise come to look.
    .ruling = An ordinary noise carries one zone. Shots, screams and alarms carry four, where a shut door counts as
        two zones and a wall as three.

rule-stealth_passive = Passive enemies
    .text = You see a passive enemy as soon as it is in sight. It sees you too, and a fight starts, unless you are
        moving quietly and win Mobility against its Observation: -1 in its zone, 0 in the next, +1 at Long range, +3
        at Extreme, or +2 from behind an open door.
    .ruling = You move quietly unless you choose to hurry, which is heard and covers no more ground. A group rolls its
        worst Mobility. The roll holds until you come closer or the enemy has its next go. A small creature takes an
        Observation roll to pick out. An enemy who has noticed you cannot be taken by a sneak attack.

rule-stealth_active = Active enemies
    .text = An active enemy knows that you are about, and may creep up on you. You are warned that something is near,
        and it rolls Mobility against your Observation. If it wins, it has a free attack.
    .ruling = It must find you first, as any enemy must. It closes at its own pace, and strikes from your zone or the
        next. A group rolls its best Observation. It never strikes before you have had one chance to act on a sign of
        it.

rule-stealth_hidden = Hidden enemies
    .text = An active enemy that keeps hidden is not seen, even in your zone. You find it only after a tracker has
        placed it, or by searching where it is.
    .ruling = Searching a zone finds whoever hides in it, whatever the roll. If you have had your try there, you can
        look again only when a blip or a sound points to it.

rule-tracker_ping = The motion tracker
    .text = Each of you can use a tracker once a Turn, and each sweep takes a Power roll. It names every zone within
        four, indoors or out, where something large is moving. What keeps still does not show.
    .ruling = A sweep costs no movement. Its range counts every border, walls and shut doors too. Something is moving
        if it crossed a border in its latest move, or is machinery that never stops. A blip does not say what it is,
        so a friend looks like a monster. Only tiny things never show.

rule-tracker_spot = A blip is not a target
    .text = To fight something you must have it in sight. If it is small or well hidden, picking it out takes an
        Observation roll.
    .ruling = That roll is made for you when a hidden enemy and you come in sight of each other, if a sweep has placed
        it there in this Turn or the last. A small creature that is passive needs no sweep: you roll whenever you meet
        it.

rule-stealth_encounter = The close encounter
    .text = A hunter that is in your zone or next door, and has not found you, searches hiding places one at a time.
        Before each you are told where it will look. You may hold still, hold your breath, creep to other cover, slip
        out, throw something, have someone draw it off, or strike first.
    .ruling = There is one roll to stay unseen, and your choices set its terms. A trick gives up to
        four dice, and a search of your own place takes four. Holding your breath gives two more, for 1 stress.
        If it fails, the hunter attacks with surprise. A hunter can learn a trick that has worked on it; once you
        have had a sign of that, the trick counts against you.

rule-stealth_end = Into a fight, and out
    .text = When an enemy is out in the open, Turns give way to Rounds.
    .ruling = A fight starts when an enemy in sight notices the crew, or anyone attacks. A hunter of which you have
        had no sign leaves you one decision first. It ends when one side has nobody left who can fight, or after a
        whole Round in which no two enemies could see each other.

rule-stealth_flee = Getting away
    .text = You cannot outrun a creature. You can make it lose you.
    .ruling = A pursuer that loses sight of you spends a go at the place where it last saw you, and may then give up.
        Each shut door costs it an action. A creature that is badly hurt, or has brought someone down, may not follow
        at all. So run at once, and shut the door behind you.

rule-stealth_split = A fight somewhere else
    .text = The crew can be in a fight in one place and out of it in another.
    .ruling = Those outside it keep their Turn and are asked nothing, unless they hear it. They may then join the
        Rounds, which gives up their Turn. When it is over they act, and then the enemies who did not fight.
