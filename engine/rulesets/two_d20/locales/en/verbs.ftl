verb-ping = ping, scan, sweep, track, sensors, use scanner
verb-attack = attack, ambush, fight, shoot, fire, stun, kill, hit, punch, strike, kick
verb-shoot = shoot, fire, stun, attack, blast, zap, knock out, take shot, open fire, set to stun, shoot to stun, subdue,
    incapacitate, nonlethal, non lethal, stun shot, shoot on stun
verb-strike = strike, hit, punch, attack, stun, fight, club, strike back
verb-kill = kill, shoot to kill, finish off, lethal, lethal force, set to kill, kill shot, lethal shot, gun down,
    destroy, slay, deadly force, execute, shoot dead, fire to kill
verb-break = break away, break free, disengage, withdraw, retreat
verb-aim = aim, take aim, steady, steady aim, line up, line up shot, sight, draw bead
verb-draw = draw, wield, equip, unholster, pull out, take out, get out, whip out, switch to, ready
verb-stow = stow, put away, holster, conceal, hide
verb-prepare = prepare, charge, brace, set
verb-charge = charge, set, choose
verb-prone = prone, drop prone, go prone, lie down, get down, duck, hit deck, hit dirt, hit floor, drop down,
    drop to floor, drop to ground, get low, lie flat, dive, get on ground, get on floor, drop flat, go flat
verb-stand = stand, stand up, get up, rise
verb-approach = approach, engage, close, rush, go, move, reach
verb-sprint = sprint, run, dash, flee, escape, run for it, leg it, bolt, race, make run, make break
verb-guard = guard, defend, protect, cover, take cover, brace, shield, go defensive, defensive, defence, defense,
    on guard, guard up, watch back, defend myself, defensive stance, take defensive stance
verb-recover = recover, rest, regain, catch breath, take breather, pull together, gather myself, shake it off
verb-assist = assist, help, back up, aid, support, give hand, lend hand
verb-direct = direct, order, command, give order, tell to act, instruct, lead
verb-ready = ready, overwatch, hold action, ready action, ready task, prepare action, wait for it, delay, save action,
    hold task, prepare task
verb-when = when, if, wait for
verb-defer = defer, swap, yield, let go first, go first, after you, pass to, hand over, give turn, pass turn to,
    act first
verb-surge = surge, second task, determination
verb-again = again, second task, swift
verb-keep = keep, keep initiative, initiative, hold initiative, retain, ally next, seize initiative
verb-hinder = hinder, distract, harry, harass, hamper, slow, trip, impede, throw off, suppress, interfere, obstruct,
    make harder, slow down
verb-create = create, improvise, advantage, set up, gain, establish, get advantage, lay down, arrange, build, prepare,
    study, get upper
verb-clear = clear, remove, fix
verb-aid = aid, first aid, stabilise, stabilize, heal, save, help, treat
verb-treat = treat, heal, patch up, mend, cure
verb-rally = rally, revive, wake, get up
verb-leave = leave, let die, no
verb-hack = hack, override, bypass, pick, unlock
verb-force = force, break, bash, break down, succeed, cost, kick, smash, pry, prise, lever, bust, break into, break in,
    force open, pry open, break open, kick in, kick down
verb-capture = capture, tie, tie up, bind, arrest, detain, frisk, search
verb-observe = observe, watch, study, look over, check for weapons, look for weapons, spot weapons
verb-untie = untie, free, release, cut loose, cut free, unbind, rescue
verb-prolong = prolong, keep turn open, keep open, extend turn, hold turn open
verb-roll = roll, r, go ahead, no, just roll, roll as is, throw, go for it, none, no thanks, no extra, take chances,
    skip, pass, do it, normal roll, dont buy, without extra, without buying, without spending, as is, roll 2, roll two,
    2d20, without extra dice, without buying dice, no extra dice, no more dice
verb-buy = buy, buy dice, add dice, add, get, purchase, extra, spend, spend momentum, take, more, another, roll with,
    use momentum, pay, give me
verb-risk = risk, threat, buy, add, get, take, pay, use, spend, extra, buy with threat, add threat, take threat,
    use threat, pay threat, give threat, pay with threat
verb-resolve = resolve, determination, value
verb-inspire = inspire, advantage
verb-doubt = doubt, complication
verb-accept = accept, take it, fall, stay down, no
verb-reroll = reroll, re-roll, roll again, yes, redo, roll blanks, retry, try again, throw again, again
verb-damage = damage, add damage, more damage, extra damage, hit harder, harder, hurt, bonus damage, boost, increase,
    plus one, deal
verb-pierce = pierce, penetrate, ignore resistance
verb-disarm = disarm, knock away
verb-also = also, hit, second target
verb-learn = learn, ask, size up, question, identify, study, assess, analyse, analyze, scan, observe,
    obtain information, information, find out, weakness, weak spot, read, evaluate, gauge, examine, info
verb-advantage = advantage, create, set up, gain
verb-avoid = avoid, dodge, yes
verb-graze = graze, wound, complication
verb-ignore = ignore, fight on, get up, yes
verb-resist = resist, stay up, stay upright, yes
verb-option-done = bank, save, keep rest, store, pocket, save momentum, bank momentum, keep momentum, hold on, leave it
verb-buy-1 = roll 3, throw 3, roll with 3, 3d20
verb-buy-2 = roll 4, throw 4, roll with 4, 4d20
verb-buy-3 = roll 5, throw 5, roll with 5, 5d20
about-buy = momentum, extra, d20, d20s, additional, die, dice, for
about-risk = threat, only, extra, d20, d20s, die, dice, paid
about-reroll = blanks, blank, misses, dice
about-roll = dice
about-damage = spend, momentum
about-done = anything, momentum
order-direct = attack, shoot, fire, fight, kill, hit, stun, act, go, do, now
order-defer = go first, act first, first, goes first
narrow-shoot-throw = throw, hurl, lob
suits-shoot-throw = grenade, knife
narrow-kill-blade = stab
suits-kill-blade = knife, blade
narrow-create-other = find, get, take, make, seek, secure
