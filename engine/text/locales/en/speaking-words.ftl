### What a player may type to speak to someone. Every message is a list.

## Verbs. `speech-verb-<act>` is followed by the listener and the subject.

speech-verb-talk = talk, speak, chat, greet, converse, say hello, say hi, hello, hi, hey, address, hail
speech-verb-ask = ask, question, quiz, query, interrogate, inquire, enquire, consult
speech-verb-ask_for = beg, request
speech-verb-tell = tell, inform, warn, say
speech-verb-show = show, display, present
speech-verb-thank = thank, thanks, thank you
speech-verb-console = console, comfort, reassure, apologise, apologize, say sorry, sorry, encourage
speech-verb-insult = insult, curse at, swear at, blame, scold, yell at, shout at
speech-verb-order = order, command, have, get, make
# Words before a subject, before a listener, before something wanted and before an order.
speech-about = about, regarding, concerning, of, on
speech-to = to, with, at
speech-for = for
speech-before-order = to
speech-asking = tell, explain, describe, talk, say, report
# How a statement opens, if not with an article or a name. Anything else that is said to a companion is an order.
speech-stating = i, im, ive, id, ill, we, weve, you, youre, youve, he, she, it, they, theyre, there, that, something,
    someone, somebody, nothing, nobody, everything, everyone, any, about
speech-me = me, myself
speech-everyone = everyone, everybody, all, squad, team, crew, guys, people, all of you, both of you, you two

## What can be said to anyone, anywhere in the sentence.

speech-act-talk = hello, hi, hey, are you there, can you hear me
speech-act-self = how are you, are you ok, are you okay, are you all right, are you alright, are you hurt, you ok,
    holding up, how do you feel, yourself, himself, herself, themselves, how he is, how she is, how they are, feeling,
    feelings, health, wounds, status
speech-act-goal = what now, what next, what to do, should we, do we do, should i, plan, objective, objectives, mission,
    advice, ideas, idea, the job, way out, escape
speech-act-errand = where were you, where did you go, where have you been, where he went, where she went, where he was,
    where she was, where they went, errand, agenda, secret, secrets, what were you doing, hiding something, up to
speech-act-thank = thanks, thank you, well done, good work, good job
speech-act-console = sorry, forgive me, itll be ok, it will be ok, itll be all right, dont worry, not your fault
speech-act-insult = idiot, coward, useless, shut up, your fault, i hate you, liar
speech-act-ask_for = give me, hand me, pass me, can i have, may i have, i need, i want

## Orders that hold for a whole fight.

speech-standing-fire = open fire, fire, fire at will, attack, shoot, weapons free, light it up, light them up, engage,
    kill it, kill him, kill her, kill them, attack it, attack him, attack her, attack them, shoot him, shoot her,
    shoot it, shoot them, fight, cover me, covering fire
speech-standing-hold = hold fire, hold your fire, cease fire, stop shooting, stop firing, dont shoot, dont fire,
    stand down, hold, hold position, stay, stay there, stay here, stay put, wait, wait here
speech-standing-retreat = fall back, retreat, run, run away, flee, get out, get out of here, pull back, withdraw,
    run for it, get away
speech-standing-rally = on me, follow me, regroup, with me, come here, as you were, carry on, fall in, stay close
