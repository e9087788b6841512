chapter-damage = Damage and injuries

rule-damage_armour = Armour
    .text = You wear one suit at a time. When you are hit, roll its rating in base dice. Each 6 stops a point of
        damage.
    .ruling = A piercing hit halves the rating, rounded up.

rule-damage_broken = Broken
    .text = At 0 Health you are Broken, and roll a critical injury, whatever brought you down except vacuum. You can
        crawl and mumble, and nothing else. Each further attack that does damage is another injury.
    .ruling = A friend can drag you into the next zone, as a slow action or a move. You crawl when an enemy is in
        sight. Left alone in a hazard, and not yet dying of it, you crawl one zone toward safety each Turn.

rule-damage_recover = Recovery
    .text = First aid is a slow action and a Medical Aid roll. It gets the Broken up with 1 Health per success, and
        does nothing for anyone else. Without it, you get up with 1 Health after a Turn. From then on, each Turn of
        rest restores 1. Thirst, hunger, cold, disease, radiation and lack of air bar all of this.
    .ruling = It is enough to be in the same zone. In stealth, first aid takes a move, and each person has one try each
        time that you fall. The Turn in which you fall does not count toward getting up. A human enemy who gets up
        after the fight yields, unless nothing could break its morale.

rule-damage_coup = Killing the helpless
    .text = To kill a Broken human, roll Empathy alone, with no stress dice, and fail. Either way you gain 1 stress.
        The cold-blooded need no roll and gain none.
    .ruling = Outside a fight you have one try each time that they fall. Finishing a creature needs no roll.

rule-injury_table = Critical injuries
    .text = Roll two dice, as tens and units. The higher, the worse.
        - 11 to 13: winded, stunned, or 1 stress from the pain
        - 14 and 15: a sprain or blood in the eyes, until a Medical Aid roll
        - 16 to 43: days of lost dice, a useless arm, a slow or useless leg, or damage from every exertion
        - 44 to 62: as bad or worse, and all but a broken back fatal without treatment
        - 63 to 66: death

        Your sheet shows each injury, and the why of a roll shows what it costs you.
    .ruling = One useless hand or arm bars two-handed weapons, and two bar all weapons and first aid.
        Someone who can only crawl
        covers one zone a Turn. A broken back means crawling, for good unless it is treated within a Shift. A torn gut
        calls for one roll against its disease, at once. An injury from fire, cold, sickness, a shot or a knock is named
        for its cause, and has the rules of the row rolled. Damage from exertion comes after the action, and sneaking
        causes none.

rule-injury_death-roll = Death rolls
    .text = A fatal injury gives you a Round, a Turn, a Shift or a day. When that runs out, roll Stamina, with no
        stress dice and no push. Failure is death. Success buys the same time again.
    .ruling = What is left of the Round or Turn in which you are injured does not count. A Story Point can turn a
        failed death roll. A spare success is +1 to your next Stamina roll.

rule-injury_save = Saving a life
    .text = A Medical Aid roll, as a slow action, stops a fatal injury's clock. The worst injuries take 1 or 2 dice
        from it, and treating yourself, once you are up, takes 2 more. Each person has one try, and another only with
        better medical gear. Saving someone and getting them up are separate rolls, in either order.

rule-injury_heal = Healing
    .text = An injury's effects last for the days that are rolled for it, even at full Health. Once a day, someone
        else can care for you with a Medical Aid roll, and success halves the time that is left.
    .ruling = The day's care takes a Turn, and covers every injury that is no longer dangerous.
