## Stress

stress-gained = { $reason ->
    [push] { $who } digs deeper.
    [burst] The roar of the gun gets into { $who }'s teeth.
    [pain] The pain will not let { $who } think.
    [wound] The wound shakes { $who }.
    [killing] { $who } will remember that face.
    [synthetic] { $who } has been sharing meals with that.
    [horror] { $who } will not forget this.
    [phobia] Not that. { CAP($who) } could bear anything but that.
    [witness] It is catching: { $who } feels it too.
    [betrayal] { $who } did not expect it from that side.
    [analysis] Nobody knows what it is, and { $who } likes that least of all.
    [refusal] Saying no costs { $who } something.
   *[other] It tells on { $who }.
} Stress { $stress }.
stress-spread = { $reason ->
    [synthetic] They have been sharing meals with that.
    [horror] Nobody will forget this.
    [witness] It is catching.
   *[other] Nerves wear thin.
} Stress +{ $amount } for { $who }.
stress-relieved = { $stress ->
    [0] { $who } is steady again.
   *[other] { $who } breathes a little easier.
} Stress { $stress }.
    .second = { $stress ->
        [0] { $who }'s pulse is back to normal.
       *[other] { $who }'s shoulders come down an inch.
    } Stress { $stress }.
stress-eased = The knot loosens. Stress -{ $amount } for { $who }.
why-no-relief = { $who } can get no relief from stress because of { $what }.

## Panic

panic-rolled = Panic roll for { $who }: { $total }.
explain-panic = A { $die } on the die, plus stress { $stress }{ $talents ->
    [none] {""}
   *[other] , and { $talents } for talents
}, makes { $plain }.{ $worse ->
    [0] {""}
   *[other] {" "}That is less than the panic already under way, which gets one step worse instead: { $total }.
}
kept-calm = { $who } swallows it down.
    .second = { $who } counts to three, and it passes.
    .third = { $who }'s jaw sets. Not yet.
    .fourth = It rises in { $who }'s throat, and goes no further.
panicked = { $effect ->
    [twitch] A muscle starts jumping under { $who }'s eye, and will not stop.
    [tremble] { $who }'s hands begin to shake, and will not stop: -2 to Agility rolls.
    [drop] { $who }'s fingers go numb.
    [freeze] { $who } locks solid, staring.
    [cover] { $who } can think of nothing but getting behind something.
    [scream] { $who } screams, and goes on screaming.
    [flee] Something gives way in { $who }. Anywhere but here.
    [berserk] { $who } howls, and turns on whoever is nearest.
    [catatonic] { $who } sinks to the floor, eyes open, and is not there any more.
    [overkill] { $who } stops being afraid, and starts walking forward.
   *[helpless] { $who } claws at the floor, and gets nowhere.
}{ panic-toll }
    .second = { $effect ->
        [twitch] { $who } keeps checking the same corner.
        [tremble] A tremor starts in { $who }'s knees and climbs: -2 to Agility rolls.
        [drop] { $who } flinches at nothing.
        [freeze] { $who } means to move. Nothing happens.
        [cover] { $who } ducks, arms over head, and looks for a way out.
        [scream] The noise coming out of { $who } does not sound like a person.
        [flee] "No," says { $who }, quite calmly, and turns to run.
        [berserk] { $who } no longer knows one face from another, and goes for the closest.
        [catatonic] { $who } sits down, and looks at the wall.
        [overkill] All of { $who }'s fear turns to one purpose.
       *[helpless] { $who } tries to get away. The body will not come.
    }{ panic-toll }
    .third = { $effect ->
        [twitch] { $who } laughs once, too high.
        [tremble] { $who }'s teeth are chattering, and it is not the cold: -2 to Agility rolls.
        [drop] { $who }'s palms are running with sweat.
        [freeze] { $who } stands with one foot raised, not breathing.
        [cover] { $who } backs off, feeling behind for a doorway.
        [scream] { $who } draws a long breath, and it all comes out as one note.
        [flee] { $who } has had enough of this place, and of everyone in it.
        [berserk] { $who }'s lips pull back. Somebody is going to pay, and anyone will do.
        [catatonic] { $who } curls up small, and stops answering.
        [overkill] { $who } starts shouting, and does not mean to stop until nothing moves.
       *[helpless] { $who } whimpers into the deck.
    }{ panic-toll }
panic-toll = { $change ->
    [0] {""}
    [1] {" "}Stress rises to { $stress }.
    [-1] {" "}Stress falls to { $stress }.
   *[other] {" "}Stress { $stress }.
}
fumbled = { $who } lets { $item } fall.
panic-passed = { $who } steadies, a little at a time.
    .second = The panic lets go of { $who }.
prompt-overkill = { $who } is about to crack. Turn it on the enemy?
option-overkill = Overkill: attack until they are all down
option-give-in = Give in to the panic

## Trauma

empathy-rolled = { $about ->
    [coup] Empathy: can { $who } do it?
    [trauma] { $who }, Empathy after the panic (a 6 means a trauma): { $successes ->
        [0] no lasting harm.
       *[other] it has gone deep.
    }
    [depression] Empathy: { $who } faces another day.
   *[nightmares] Empathy: { $who } dreams.
}
explain-empathy = Empathy alone, { dice-count }, with no stress dice and no push. { $about ->
    [coup] A 6 stays the hand.
    [trauma] A 6 leaves a lasting trauma.
    [depression] With no 6, it is a bad day.
   *[nightmares] A 6 is a nightmare.
}
traumatised = The terror has left its mark on { $who }, for good: { $trauma }.
dreads = From now on, { $who } will dread anything like { $what }.
trauma-phobia = a phobia
trauma-alcoholism = a need for drink
trauma-nightmares = nightmares
trauma-depression = depression
trauma-addiction = a drug habit
trauma-amnesia = amnesia
explain-phobia = Phobia: +1 stress on coming near its object, and a panic roll for staying more than a Round.
explain-alcoholism = Alcoholism: +1 stress for each Shift with no drink, and no relief until there is one.
explain-nightmares = Nightmares: after sleep, a 6 on Empathy is +1 stress, and a day with no relief.
explain-depression = Depression: each day, no 6 on Empathy is +1 stress, and no relief until the next.
explain-addiction = Addiction: +1 stress for each Shift with no drug, and no relief until there is one.
explain-amnesia = Amnesia: no past, no buddy and no rival.
haunted = { $trauma ->
    [alcoholism] { $who } badly needs a drink.
    [addiction] { $who }'s skin is crawling. It has been too long since the last dose.
    [depression] Today { $who } cannot see the point of any of it.
   *[nightmares] { $who } was back there again, all night.
}

## Command

option-calm = Talk { $target } down
calmed = { $outcome ->
    [steady] { $who } talks until { $target } stops shaking.
    [calm] { $who } says { $target }'s name until it gets through.
    [radio] { $who } talks { $target } round over the radio.
    [ignored] { $who } cannot get through to { $target } over the radio.
   *[deaf] { $target } does not hear a word that { $who } says.
}
    .second = { $outcome ->
        [calm] "Listen to me. Breathe." { CAP($who) } brings { $target } back.
        [steady] { $who } steadies { $target }.
        [ignored] { $who } tries to calm { $target } by radio, in vain.
        [radio] { $who } brings { $target } back, over the radio.
       *[deaf] { $who } might as well be shouting at the wall. { CAP($target) } is too far gone.
    }
option-order = Give { $target } an order
prompt-order = What is { $target } to do?
option-order-fight = Attack
option-order-move = Get moving
option-order-aid = See to the wounded
option-order-work = Get it working
commanded = { $who }, to { $target }: { $order ->
    [fight] "Be ready to fight."
    [move] "Move, and don't look back."
    [aid] "Keep them breathing."
   *[work] "I need that working."
} { $dice_added ->
    [0] The order has no effect.
   *[other] +{ $dice_added } to the roll to carry out the order.
}

## Bargaining

mod-numbers = weight of numbers
mod-stakes = what it costs them
mod-they-are-hurt = they are hurt
mod-helped-before = earlier help
mod-nothing-to-gain = nothing in it for them
mod-garbled = trouble being understood
mod-from-afar = from a distance
favour-repaid = { $who } has not forgotten, and needs no persuading.
named-price = { $who } agrees, but asks for { $item } into the bargain.
prompt-price = Does { $who } pay?
option-no-deal = Call off the deal
defied = { $who } has no answer to that, and attacks instead.
option-persuade = Talk { $target } into something
prompt-demand = What is { $target } asked to do?
option-wish-follow = Come with me
option-wish-give = Give me { $item }
demanded = { $who }, to { $target }: "{ $demand }."
prompt-reply = { $outcome ->
    [lost] { $who } has no good answer to { $target }. What now?
   *[won] { $who } sees through { $target }, and is free to choose.
}
option-comply = Go along with it
option-refuse = Refuse
option-lash-out = Attack { $target }
replied = { $reply ->
    [comply] { $who } nods.
    [refuse] { $who } tells { $target } no.
   *[attack] { $who } has heard enough from { $target }.
}

## Morale and treachery

morale-rolled = { $successes ->
    [0] Morale: { $who } is close to breaking.
   *[other] Morale: { $who } holds.
}
explain-morale = Morale: { dice-count }. With no 6, they freeze, flee or yield.
lost-nerve = { $how ->
    [freezes] { $who } stands there, mouth open.
    [flees] { $who } is not paid enough for this, and looks for the door.
   *[yields] { $who } has had enough, and gives up the fight.
}
prompt-betray = There is no way back from this. When the scene is over, { $who } will no longer be yours to play. Go on?
option-betray = Turn on the crew
turned-traitor = { $who } has turned on the crew.
