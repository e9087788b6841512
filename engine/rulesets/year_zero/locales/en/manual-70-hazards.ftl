chapter-hazards = Hazards

rule-hazard_thirst = Thirst
    .text = After a day with no water you can regain no Health and relieve no stress, and you take 1 damage each
        Shift. Once Broken, you make a death roll every Turn, which Medical Aid cannot stop. A drink ends it.
    .ruling = Any hazard's damage adds 1 stress, as all damage does, and no more. Only falls, blasts and fire are
        stopped by armour, or injure someone who is already Broken.

rule-hazard_hunger = Hunger
    .text = After a day with no food you can regain no Health and relieve no stress. Each day, roll Stamina or take 1
        damage. Once Broken, you make a death roll every day, which Medical Aid cannot stop. A meal ends it.

rule-hazard_exhaustion = Exhaustion
    .text = After a day with no sleep you can relieve no stress. Each day, roll Stamina at -1 for every day awake, or
        fall asleep for a Shift where you stand. A Turn of sleep ends it.
    .ruling = That starts a new day awake. Until you are exhausted, only a whole Shift of sleep does.

rule-hazard_vacuum = Vacuum
    .text = With no sealed suit, roll Stamina before each Round, with one die fewer every time. One failure leaves you
        Broken, with no injury, and making a death roll every Round until you are back in air. Getting into a suit is
        a slow action and a Mobility roll.
    .ruling = You can tell from next door that a zone would kill in seconds. In stealth, those who carry a suit put it
        on before going in, with no roll, and you are asked first if anyone has none.

rule-hazard_breach = Hull breaches
    .text = A shot that misses in a zone with an outer wall hits the wall, whose armour is 6. Any damage that gets
        through is a breach, and so is any from acid or a blast. The zone loses its air in a Turn. Until then, each
        action there takes a Stamina roll first, which is a fast action itself. Then its doors shut on vacuum.
    .ruling = The air lasts to the end of the next Turn. In stealth you roll on coming in, and as that Turn begins. Each
        failure costs a move, and you roll again for the next. The doors shut but do not lock.

rule-hazard_fall = Falls
    .text = A fall does 1 damage for every full 2 metres. If you jump, roll Mobility, and each success takes a point
        off. Armour helps.

rule-hazard_cold = Cold
    .text = Without warm clothing or shelter you can regain no Health and relieve no stress, and must roll Stamina or
        take 1 damage: each day in a chill, each Turn below freezing, and each Round in the cold of space. Once
        Broken, you make death rolls instead. Warmth ends it.
    .ruling = A vehicle is shelter. Someone who is given a success by a friend's stunt need not roll.

rule-hazard_weather = Heat, sand and acid rain
    .text = Out in extreme weather, it takes a Survival roll to find shelter. Without one you are on borrowed time.
    .ruling = Each Turn, roll Stamina or take 1 damage, and you regain no Health. Once Broken, you make death rolls
        instead. A sealed suit or a vehicle protects you, and synthetics and creatures are unharmed.

rule-hazard_blast = Explosions
    .text = Roll the blast's power in base dice against each person in the zone. Each 6 is a point of damage, with one
        more for those Engaged with the spot. A power of 7 or more also reaches the next zones, with 6 dice fewer.
    .ruling = Walls and shut doors stop it.

rule-hazard_fire = Fire
    .text = Roll the fire's intensity, typically 8, in base dice. Each 6 is a point of damage, and armour helps. Any
        damage sets you alight, and the fire attacks again each Round with one die fewer, until it does none. A slow
        action and a Mobility roll put it out, made by you or by someone Engaged with you. If it leaves you Broken, you
        make a death roll every Round until Medical Aid saves you.
    .ruling = A burning zone keeps its intensity for as long as the scenario says. Vacuum or water puts out your
        flames.

rule-hazard_disease = Disease
    .text = Roll Stamina against the disease's virulence, typically 3 dice. If you do not beat it you are sick, and
        regain no Health. A Turn later you take 1 damage. Then roll again each Turn: failure is 1 more, and success is
        the cure. Once Broken, you roll each Shift, and failure is death. Someone who nurses you can roll Medical Aid
        in your place.
    .ruling = Starting to nurse someone takes a Turn, and it lasts until the nurse leaves the zone. A zone's contagion
        is rolled against once on each exposure, and a sealed suit keeps it out.

rule-hazard_radiation = Radiation
    .text = Weak radiation gives a rad each Shift, strong each Turn, and extreme each Round. With each rad, roll a die
        for every rad that you have, and take 1 damage per 6. Once it has Broken you, each rad is a death roll instead.
        You regain no Health while you are exposed. Afterwards you lose a rad each Turn, unless a stress die shows 1
        and makes it permanent.
    .ruling = A shielded suit lowers the grade by one. Synthetics are not immune, and creatures are.

rule-hazard_drowning = Drowning
    .text = Swimming counts as crawling. Each Turn under water, roll Stamina or take 1 damage. Once Broken, you make a
        death roll every Turn until Medical Aid saves you.
    .ruling = Entering the water ends your Turn's movement. The death rolls go on after you are dragged out.

rule-hazard_suffocation = Suffocation
    .text = When your Air is gone, roll Stamina each Turn and after each Mobility or Close Combat roll, with one die
        fewer every time. One failure leaves you Broken, and making a death roll every Turn until you have air again.
    .ruling = Foul air does the same to anyone with no Air of their own.
