verb-ping = ping, scan, sweep, track, use tracker
verb-snipe = snipe, shoot, ambush, fire, attack, sneak attack, surprise, take shot, line up, pick off, surprise shot,
    gun down, open fire, pot shot, headshot, put bullet, take by surprise
verb-pounce = pounce, creep up, sneak up, ambush, attack, jump, sneak attack, hit, sneak up behind, creep up behind,
    stalk, tackle, get drop, sneak behind, get behind, backstab, clobber, knock out, jump on, sneak over, strike, punch,
    stab
verb-finish = finish off, finish, kill, execute
verb-force = force, break, bash, break down, prise, pry, batter, kick, smash, bust, wrench, lever, jimmy, ram, shoulder,
    crowbar, force open, pry open, break open, kick in, kick down, brute force, bust open
verb-hack = hack, override, bypass, pick, unlock
verb-study = size up, study, observe, watch, assess, look for weak spot, look for weakness, weak spot, weakness,
    weaknesses, find weakness, analyse, analyze, evaluate, gauge, figure out, learn
verb-analyse = analyse, analyze, dissect, study
verb-shelter = shelter, find shelter, take shelter, dig in, camp
verb-board = get in, get into, board, enter, climb in, mount, drive
verb-alight = get out, leave, exit, climb out, dismount
verb-start = start, start up, ignition
verb-ram = ram, run down, run over, drive at
verb-rest = rest, relax, recover
verb-sleep = sleep, nap, lie down
verb-draw = draw, wield, equip, unholster, ready, hold, pull out, take out, get out, whip out, switch to, swap to,
    change to, arm, brandish, grab, bring out, unsheathe, pull
verb-reload = reload, load, change magazine
verb-wear = wear, put on, don, suit up, get into
verb-doff = take off, remove, doff, shed
verb-reminisce = reminisce, remember, hold, touch, take moment
verb-unmask = unmask, reveal, stop pretending
verb-attack = attack, hit, strike, punch, club, fight, swing, kick, slug, sock, smack, whack, bash, beat, thump, deck,
    jab, headbutt, clobber, swing at, melee, brawl, throw punch, take swing, lash out, elbow, knee, pummel
verb-shove = shove, push, push away, push back, push off, knock back, shoulder, barge, thrust, force back, kick away
verb-struggle = struggle, break free, escape, wriggle, get free
verb-loosen = let go, release, loosen
verb-shoot = shoot, fire, fire at, open fire, blast, yes, gun down, take shot, pull trigger, squeeze trigger,
    put bullet, return fire, let rip, squeeze off, put round, shot
verb-burst = burst, full auto, spray, fire burst, rake
verb-throw = throw, hurl, lob, toss
verb-spray = spray, also, spread, hit
verb-aim = aim, take aim, steady, steady aim, line up, line up shot, sight, draw bead, aim at, focus, target
verb-cover = take cover, cover, duck, get down, get behind
verb-overwatch = overwatch, watch, guard, cover, keep watch, keep eye, keep covered, stand guard, set up overwatch,
    train
verb-hold = hold, hold fire, wait, no
verb-approach = approach, close, close in, engage, rush, charge
verb-retreat = retreat, break away, disengage, withdraw, back off, pull away, step back, break off, back away,
    break free, get away
verb-stand = stand, stand up, get up, rise
verb-assist = assist, help, back up, support, aid, give hand, lend hand
verb-block = block, parry, defend, yes, dodge, deflect, guard, fend off, ward off, protect, counter, catch, stop blow,
    raise, intercept, brace, duck, evade
verb-parry = cancel, parry, block, deflect
verb-counter = counter, strike back, hit back, counterattack
verb-disarm = disarm, knock away
verb-push = push, reroll, roll again, try again, p, re-roll, go for more, go again, go for it, risk it, push luck,
    press luck, retry, another go, another try, once more, try for more, try harder, gamble, push on, redo, again, more,
    chance it, throw again, one more go, one more try, one more time, another shot, worth a try, take stress,
    risk stress
verb-accept = accept, keep, let it stand, stand, take it, no, leave it, good enough, fine, stick, settle, thats enough,
    enough, stay, stop, done, leave as is, no thanks, live with, pass, skip, bank, play safe, happy, that will do,
    take result, take success, nope, hold, move on, let it be, let it go, give up, forget it, cut losses, oh well,
    let it ride, call it, leave it there, take failure, not worth it
verb-story-point = story point, spend, spend point
verb-stunt = stunt, choose, pick
verb-keep = keep, keep order, no
verb-reorder = reorder, swap, swap cards, change order
verb-swap = swap, exchange, trade, switch
verb-dose = take, use, swallow, inject, dose, give
verb-aid = aid, first aid, revive, rouse, help, heal, get up
verb-stabilise = stabilise, stabilize, save, treat, heal
verb-treat = treat, heal, patch up, mend, set
verb-calm = calm, calm down, talk down, steady, snap out
verb-order = order, command, direct, give orders, give order, bark, tell, rally, bark order
verb-smother = smother, put out, extinguish, beat out, roll, stop drop and roll, drop and roll
verb-overkill = overkill, rage, attack, yes
verb-betray = betray, do it, yes
verb-pay = pay, give, agree, deal, yes
verb-refuse = refuse, no deal, decline, no
verb-nurse = nurse, sit with, tend
verb-care = care for, dress, tend, change dressings
verb-repair = repair, fix, mend
verb-reboot = reboot, power up, reactivate, wake
verb-haul = drag, haul, carry, pull
verb-escape = get out, escape, flee, exit, leave, get out of here, go out, run
verb-brave = go in, go on, enter, yes
verb-persuade = persuade, convince, talk into, pull rank, reason with, negotiate, win over
verb-enlist = enlist, ask for help, get help, call on, call for help
verb-bargain = bargain, haggle, negotiate, make deal, name price
verb-leave = leave, back off, go away, let us go, make way, let me through
verb-surrender = surrender, give up, yield, stand down
verb-directions = directions, show way, ask way
verb-comply = comply, agree, go along, yes
verb-option-no-block = take hit, take blow, take chance, take my chances, risk it, chance it, save action, keep action,
    do nothing, let him, let it hit, tank, ignore, stand there, eat it
verb-option-all-damage = damage, more damage, extra damage, add damage, hit harder, hurt, make it hurt, harder,
    bonus damage, deal, plus one
verb-stunt-trip = trip, knock down, knock over, floor, sweep, topple, push over, take down, throw down, put down,
    knock off feet, prone, tackle, ground, throw to floor, knock to floor, put on ground
verb-stunt-grapple = grapple, grab, wrestle, hold, seize, restrain, pin, grip, clinch, headlock, get hold, bear hug,
    grab hold, choke, put in headlock, get in hold
verb-stunt-disarm = disarm, knock away, knock out of hand, make drop, drop, knock from hand, slap away, kick away,
    knock loose
verb-stunt-snatch = snatch, steal, take, grab knife, grab weapon, grab gun, wrest, yank, seize, swipe, rip, pull, nick, take away
verb-stunt-swap = swap, trade places, take place, steal initiative, initiative, go first
verb-stunt-pin = pin, pin down, suppress
verb-stunt-drive = drive back, push back, force back
verb-stunt-silent = silently, quietly, quiet, silent, no noise
verb-stunt-quick = quickly, fast, faster, hurry, quick
about-attack = fists, fist, hands, bare, barehanded, unarmed, face, head, melee, close, down, up
about-shoot = shot, shots, bullet, round, head, trigger, back
about-aim = careful, shot, sights
about-block = blow, attack, strike, swing, axe, weapon, knife, myself
about-push = roll, dice, luck, stress, successes, risk
about-accept = result, roll, success, failure, thats
about-shove = me, off, back, away
about-order = order
about-force = open, down
about-pounce = behind
about-option-no-block = swing, blow, hit
about-study = for, weak, spot, weakness
order-order = attack, shoot, fire, fight, kill, hit, get, move, run, go, act, now
order-enlist = help me
narrow-attack-blade = stab, slash, chop, hack, cut
suits-attack-blade = knife, axe, machete, blade, sword, cleaver, scalpel
narrow-shoot-burn = burn, torch
suits-shoot-burn = incinerator, flamethrower, burner
narrow-dose-eat = eat
suits-dose-eat = ration, food, sedatives, pills
narrow-dose-drink = drink
suits-dose-drink = water, flask, bottle, coffee, whisky, canteen
narrow-order-other = shout, yell
narrow-persuade-other = talk, speak
