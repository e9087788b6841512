### What a player may type. Every message is a list, with the usual form first.

## Close encounters

verb-breath = hold breath, hold my breath, hold your breath, stop breathing, dont breathe, breath
verb-creep = creep, crawl, move, hide, sneak, shift, change cover, creep over, duck, get
verb-option-hold-still = freeze, dont move, stay still, lie still, hide, keep quiet, stay quiet
verb-option-slip-out = slip out, slip away, sneak away, creep out, creep away
verb-decoy = decoy, draw off, draw it off, draw away, draw it away, lead away, lead it away, have, send
verb-option-strike-first = strike first, strike, ambush, hit, shoot, fight, pounce
about-creep = cover, other, another, place, over, somewhere, else
about-option-throw-from-hiding = something, anything

## People

verb-parley = parley, talk, persuade, explain, bluff, negotiate
verb-bribe = bribe, offer, pay, give
verb-back-away = back away, back off, retreat, withdraw, leave
verb-defy = defy, refuse, fight, attack, no

## Play with several people

verb-along = stay, follow, go along, wait, carry on
verb-cede = let lead, hand lead, give lead, pass lead, let, put in charge
about-cede = lead, charge, way
verb-option-take-lead = lead, take lead, take over, do it, let me, step forward
verb-option-leave-group = leave, leave group, split, split up, go alone
verb-not-yet = not yet, none, none yet, no, wait
verb-pocket = pocket, steal, secretly take, palm, pinch, filch, secretly pick up, quietly take
verb-stash = stash, conceal, hide, secrete, tuck away
verb-sabotage = sabotage, tamper with, tamper, rig, secretly break
verb-bring-out = bring out, produce, reveal, take out, get out, own up to
verb-pat-down = frisk, pat down, search, shake down
verb-accuse = accuse, denounce, call out, blame
verb-radio-off = go off air, go off the air, radio off, radio silence, go silent, go dark, switch off radio, turn off radio
verb-radio-on = go on air, go back on the air, radio on, switch on radio, turn on radio
verb-debrief = brief, fill in, report to, report, share with

## Uses and recipes

verb-apply = use, apply, try, put, place, insert, fit, attach, plug, connect, feed, pour, show, give, offer, operate,
    activate, combine
verb-make = make, combine, craft, build, assemble, mix, join, attach, put together, construct, improvise, rig, tie, use,
    put, fit, connect

## Nests

verb-free = free, rescue, release, cut free, cut loose, tear free, pull out, cut down

## Talking

verb-talk = talk, speak, chat
verb-say = ask, tell, show

## The ship's systems

verb-operate = use, work, operate, access, log in, log on, sit at
verb-panel = use, work, operate, check, show, look at, switch to
order-relay = work, use, operate, access
verb-camera = watch, view, check, look at, monitor, show, look through, check on, use, switch to
about-camera = camera, cameras, feed, feeds, monitor, monitors, screen, screens, cctv, all
verb-speaker = sound, use, play, blast, trigger, activate, lure, make noise, turn on, switch on
about-speaker = speaker, speakers, intercom, loudspeaker, tannoy, noise, tone
verb-klaxon = start, sound, trigger, set off, activate, raise, turn on, switch on
about-klaxon = alarm, klaxon, siren
verb-silence = stop, silence, cancel, kill, turn off, switch off, shut off, deactivate
about-silence = alarm, klaxon, siren
verb-remote-open = open
verb-remote-shut = shut, close
verb-remote-lock = lock, secure, bolt
verb-remote-unlock = unlock, unbolt
verb-seal = seal, seal off, lock down, lock, isolate, seal up
about-seal = doors, all, off, down
verb-unseal = unseal, unlock
about-unseal = doors, all
verb-vent = vent, depressurise, depressurize, decompress, purge, blow, space, open vent, open airlock, evacuate
about-vent = air, out, atmosphere
verb-refill = refill, repressurise, repressurize, pressurise, pressurize, close vent, shut vent, restore air, stop venting
about-refill = air
verb-gas = gas, flood, fumigate, release gas
verb-power = switch on, turn on, power, power up, power on, restore, enable, route power, divert power, reroute power,
    give power, activate
about-power = power, circuit, breaker, back
verb-unpower = switch off, turn off, cut, kill, power down, power off, disable, shut off, shut down, drop, deactivate
about-unpower = power, circuit, breaker
verb-arm-turret = arm, enable, activate, switch on, turn on
about-arm-turret = turret
verb-disarm-turret = disarm, disable, deactivate, switch off, turn off, shut down
about-disarm-turret = turret
verb-crank = crank, crank open, wind, wind open
about-crank = hand
verb-barricade = barricade, brace, block, bar, wedge, jam, block off, barricade off
about-unbar = brace
verb-relay = relay, talk through
verb-unbar = clear, unbar, unblock, remove, dismantle, take down, tear down
verb-rig = set, rig, place, plant, arm, deploy, set up, lay, prime
verb-retrieve = retrieve, take, pick up, take back, recover, disarm, get, collect
verb-extinguish = put out, extinguish, douse, spray, fight, smother, quench
about-extinguish = fire, flames, blaze, extinguisher

## The verbs of the genre. Each list's id is what an author writes under `verbs`. A verb in two lists is first of the first.

gesture-look-under = look under, look underneath, look beneath, look below, peek under, peer under, check under,
    search under, feel under, reach under, what under, look down
gesture-look-behind = look behind, peek behind, peer behind, check behind, search behind, reach behind, what behind
gesture-look-in = look in, look inside, look into, look through, look out, peek in, peek inside, peer in, peer into,
    peer inside, peer through, check in, check inside, reach in, reach into, reach inside, look among, what in, what inside
gesture-look-up = look up
gesture-read = read, peruse, skim
gesture-examine = { verb-examine }
gesture-search = search, rummage, go through, dig through, loot, frisk, rifle through
gesture-smell = smell, sniff, sniff at, inhale
gesture-listen = listen, listen to, hear, eavesdrop
gesture-touch = touch, feel, rub, stroke, pat, poke, prod, pet, squeeze, tickle, scratch
gesture-taste = taste, lick, sip
gesture-eat = eat, bite, chew, swallow
gesture-drink = drink
gesture-push = push, press, shove, nudge, lean on
gesture-pull = pull, tug, yank, drag, pull out, pull off, unplug
gesture-move = move, shift, lift, raise, slide, shake, rattle, tip over, turn over
gesture-switch = switch on, switch off, turn on, turn off, switch, start, activate, shut off, shut down
gesture-turn = turn, twist, rotate, spin, unscrew
gesture-knock = knock, knock on, tap, rap, bang, bang on, pound, hammer on, clap, stamp, make noise
gesture-shout = shout, yell, scream, holler, call out, cry out, shout for help, call for help, shout hello, shout help
gesture-whistle = whistle
gesture-hit = hit, kick, punch, break, smash, attack, destroy, damage, strike, slap, bend, rip, tear, shoot, force, pry
gesture-climb = climb, climb on, climb up, climb in, climb into, scale, stand on, get on, clamber
gesture-go = enter, get in, get into, go in, go into, go to, crawl in, crawl into, approach
gesture-sit = sit, sit down, sit on, sit in, kneel
gesture-lie = lie, lie down, lie on, lie in, sleep, nap
gesture-stand = stand, stand up, get up, stretch
gesture-jump = jump, leap, hop, jump over, jump on
gesture-take = take, get, pick up, grab, pick, collect, carry, remove, steal, wear, put on
gesture-open = open, unlock, unseal
gesture-shut = shut, close, lock
gesture-use = use, operate, try, work
gesture-throw = throw, toss, lob, chuck, hurl, fling
gesture-put = put, place, insert, lay, leave, drop, stash, hang
gesture-show = show
gesture-give = give, offer, feed
gesture-talk = talk, speak, ask, greet
gesture-cut = cut, slice, carve
gesture-burn = burn, ignite, set fire, melt
gesture-clean = clean, wipe, wash, polish, dust, tidy, scrub
gesture-fix = fix, repair, mend
gesture-tie = tie, untie, fasten, attach
gesture-fill = fill, empty, pour
gesture-count = count
gesture-write = write, paint
gesture-dig = dig
gesture-swim = swim, dive
gesture-kiss = kiss
gesture-hug = hug, embrace, hold hand
gesture-wave = wave, salute, nod, point, beckon
gesture-think = think, ponder, reflect, concentrate, remember
gesture-breathe = breathe, hold breath, take deep breath, sigh, cough
gesture-sing = sing, hum, sing song, hum tune
gesture-dance = dance
gesture-pray = pray
gesture-laugh = laugh, smile, grin, giggle
gesture-cry = cry, weep, sob, panic
gesture-swear = swear, curse, spit, shit
gesture-wake = wake, wake up
gesture-xyzzy = xyzzy, plugh, plover, abracadabra

# What is at hand in any zone, and words that only say how a thing is done.
parser-everywhere = floor, ground, deck, ceiling, wall, walls, air, shadows, darkness, dust, hands, boots
parser-manner = loudly, softly, twice, myself

## The verbs of shared options. A word may serve several.

verb-go = go, walk, move, enter, head, run, crawl, climb, step, travel, return, proceed, sneak, creep, slip, go in,
    go into, go through, get to, get in, get into, make for, make way, advance, continue, leave, exit, board, dash,
    squeeze, visit, explore, head out, move on, get out, venture, wander, stroll, scramble, hop, cross, slide, wriggle,
    come, push on, press on, backtrack, retrace, back out, head for, back away, back into, sneak out, go out, step out,
    walk out, flee, escape, retreat, run away
verb-open = open, unseal, open up, crack open, pop, swing open, pull open, push open, crack
verb-shut = shut, close, slam, close up, swing shut, pull shut
verb-lock = lock, secure, bolt
verb-unlock = unlock, open, unbolt, swipe
verb-weld = weld, seal, weld shut, weld up, fuse, seal up, seal off
verb-cut = cut, unweld, cut open, cut through, burn through
verb-peek = peek, peer, glance, peep, look into, look in, look through, look, check, scout, spy, look round,
    look inside, sneak peek, take peek, have peek, sneak look, look ahead, see into, glimpse, recon, check out,
    check what in, see what in, look behind, take look through, have look through, is anything behind
verb-listen = listen, eavesdrop, hear, put ear, press ear, listen in
verb-wait = wait, z, pass, end turn, skip, stay, stay put, do nothing, hold still, keep still, stand still, stand by,
    pause, finish turn, next turn, done, idle, sit tight, hang on, stay hidden, keep hiding, end go, end round,
    skip turn, pass turn, pass time, hold back, hold off, hang back, stand fast, stand there, sit still, kill time,
    im done, linger, that is all, hold on, hold action, hold actions, finish round, stay still
verb-hide = hide, lie low, lay low, take cover, get out of sight, hunker, get behind, get under, duck behind,
    stay out of sight, keep out of sight, out of sight, find cover, find hiding, go to ground, keep head down, stay low,
    cower, hiding, look for hide, find hide, crawl under, crouch behind, duck under, conceal myself
verb-search = search, rummage, scavenge, loot, ransack, explore, comb, forage, investigate, scour, look around for,
    go through, poke around, dig through, dig around, root around, have rummage, check for supplies, toss place,
    turn place over, rifle through, scrounge, hunt around, snoop, toss room, check room, look everywhere,
    look through room, check area, look for supplies, look for loot, look for useful, look for something,
    look for anything
verb-hurry = hurry, rush, speed up, go faster, move faster, faster, run, sprint, pick up pace, quicken, hasten,
    move fast, stop sneaking, move quickly, go quickly, go fast, be quick, get move on, double time, hustle, step on it,
    hurry up, move it, start running
verb-sneak = sneak, creep, slow down, slow, move quietly, go quietly, go slowly, quiet, be quiet, tiptoe, stealth, stop running, stop hurrying
verb-toss = throw, toss, lob, chuck, hurl, fling, lure, distract, make distraction, create distraction,
    cause distraction, divert, bait, lure away, distract him, distract her, distract it, distract them
verb-take = take, get, pick up, grab, collect, pocket, fetch, pick, retrieve, snatch, gather, snag, nab, stash, bag,
    acquire, scoop up, carry, seize, swipe, help myself, pickup, want, hold on to
verb-drop = drop, put down, discard, leave, set down, ditch, dump, get rid, let go, abandon, set aside, leave behind,
    lay down, throw away, toss away, toss aside, put aside, chuck away, let go of, get rid of
verb-give = give, hand, pass, hand over, offer, lend, let have, share, transfer, toss to, arm with, loan
verb-borrow = borrow, take, get, grab, give me, hand me, pass me, ask for, take back, take from, relieve, confiscate,
    steal, swipe
verb-light = light, switch on, turn on, put on, shine, on, flick on, flip on, click on, light up, illuminate, lights on,
    light on, power on
verb-douse = douse, switch off, turn off, put out, extinguish, deactivate, kill, off, flick off, lights off, lights out,
    light off
verb-follow = follow me, come with me, come here, regroup, fall in, come along, join me, stay close, recall, call,
    call back
verb-stay = stay, hold position, remain, keep out, stay out, leave behind
verb-send = send, dispatch
verb-post = stand guard, keep watch, post, stand watch, keep guard, guard duty, on guard, lookout
verb-assign = assign, delegate
verb-lend = send to help
verb-control = control, take control, play as, switch to, become, take over, take over as, swap to, change to,
    switch character, let me play
verb-release = release, dismiss, stop controlling, stop playing
verb-split = split, split up, separate, go alone
verb-accompany = accompany, go with, go along, team up, stick with, follow
verb-cancel = cancel, never mind, nevermind, back, go back, forget it, stop, abort, leave, nothing, no
verb-join = join, run, help, fight, yes, y
verb-examine = examine, x, look at, look, l, inspect, study, check, check out, view, read, investigate, describe,
    take look, have look, observe, see, look over, peruse, browse, scan, analyse, analyze, look closer, look closely,
    closer look, skim, consult, read what on
verb-use = use, operate, activate, work, try, interact, work on, access
verb-read = read, play, access, open, check, view, listen
verb-ask = ask, talk, speak, say, tell, question, chat, persuade, interrogate, quiz, inquire, enquire, query, grill,
    find out, ask for, talk about, ask about
verb-key = press, key, type
verb-yes = yes, y, yeah, yep, ok, okay, sure, do it, go ahead
verb-no = no, n, nope, nah, skip, decline, pass
verb-done = done, finish, finished, enough, stop, nothing, none, no more, that is all, continue, skip, pass, no,
    im done, all done, thats it, thats all, that will do, no thanks, move on, end, carry on, keep rest, spend nothing,
    dont spend
verb-pursue = follow, go after, chase, pursue, catch up

## Verbs that give an order only when the companion is named.

order-follow = follow, come, with me, come back, lets go, keep up, come with me, come here, follow me
order-stay = wait, stay, hold, wait here, stay here, stay put, stay behind, stop, dont move, hang back, sit tight,
    stand by, remain, hold position, stay there, wait there, keep still
order-post = guard, watch, cover, defend, protect, keep lookout, stand guard, keep watch, stand watch, keep eye,
    watch back, lookout, sentry
order-assign = use, operate, activate, work, start, fix, repair, reset, handle, do, get, deal with, turn on, switch on,
    open, get working
order-lend = help, aid, assist, go help, look after, go with, back up, rescue
order-send = go, move, head, run, walk, get to, make for, proceed
order-give = take, hold, carry, have, catch, keep
order-borrow = give, hand, pass, lend, hand over, toss, throw, need, borrow, give me, hand me, pass me

## Verbs for whatever serves a purpose, in any rule set, and other words that may come with them.

purpose-move = run, flee, escape, run away, retreat, get out, fall back, get away, run for it, leg it, bolt, bail,
    withdraw, back out, get out of here, make break, make run, scram, pull back, bug out, get clear
purpose-open = get through
purpose-approach = approach, close in, engage, charge, get close, go to, rush, move in, move up, move closer,
    get closer, close distance, close gap, advance, run at, go for, step up, move toward, get in close, get next to,
    move next to, walk up, run to, move to, get up close, get by
purpose-withdraw = withdraw, retreat, disengage, back off, back away, get away, flee, run, run away, escape, fall back,
    break away, step back, pull back, pull away, break off, get out, get clear, back up, back out, move away,
    put distance, run for it, slip away, break contact
purpose-attack = attack, kill, hurt, take out, take down, engage, assault, murder, slay, go for, let have it
purpose-finish = finish off, kill, execute
purpose-defend = defend
purpose-treat = heal, treat, patch up, bandage, first aid, help, revive, tend, save, use medkit, use kit, patch, stitch,
    dress wounds, fix up, stabilize, resuscitate
purpose-calm = calm, calm down, reassure, steady, comfort, soothe
purpose-rest = rest, recover, relax, take break, catch breath, take breather, take five, take rest, breather,
    take moment, unwind, catch my breath, recuperate, de stress, get rest
purpose-scan = scan, ping, sweep, track, use tracker, check tracker, use scanner, check for movement, check for motion,
    look at tracker, read tracker, consult tracker, motion check, motion scan, detect, check scanner, check sensor,
    check sensors, check motion, anything moving, life signs, run scan, look for movement, listen for movement,
    is moving, something moving, see if moving, do sweep, do scan, see if anything moving
purpose-hide = hide
purpose-wait = wait, z, pass, end turn, do nothing, skip, done
purpose-take = equip, wield, arm myself with
purpose-examine = use, access, operate, log in, log on, what on, what does say, search, frisk, loot
purpose-prepare = steady aim, line up, sight, draw bead
about-scan = motion, movement, tracker, scanner, sensor, detector, area, moving, sensors, blips, blip, contacts,
    lifeforms, signs, life, nearby, readings, for, around
about-search = area, around, place, supplies, items, room, useful, loot, stuff, gear, things, thoroughly, cupboards,
    lockers, for, anything, everywhere
about-treat = wounds, wound, injuries, injury, medkit, kit, bandages
about-wait = turn, round, moment, bit, while, minute, for, actions, action, second, there
about-peek = corner, ahead, crack, other, side, next, out, round, around
about-lure = noise, distraction, decoy, down, up, back, over
about-hide = spot, place, cover, shadows, somewhere, behind, under, beneath, underneath,
    me, myself, away, down
about-rest = breath, break, minute, moment, for, up, while, bit
about-listen = sounds, noises, noise, sound
about-weld = torch, cutting, shut, blowtorch, welder, closed
about-move = ahead, forward, onward, next, up, down, out, back, over, away, along, across, for
about-ask = about, for
about-take = up, floor, ground
about-drop = down, floor, ground
about-give = over, back
about-borrow = me, back
about-open = up
about-shut = up
about-unlock = key, keycard, card
about-lock = key, keycard, card, up
about-post = door, hatch, way, out, over, back, us
about-stay = for, me, us, behind, back
about-follow = me, us, along
about-use = up, back, weapon
about-light = up, back

## Verbs of an option that fit only some objects. With any other, the player is asked whether they mean it.
## `suits-*` has the words of the names that they fit. For an author's label, its own verb must be in the same list.

narrow-go-way = take, use, follow, try
suits-go-way = lift, elevator, stairs, stairway, stairwell, ladder, corridor, tunnel
narrow-use-start = start, restart, turn on, switch on, reset, reboot, power up, power on, fire up, start up, boot,
    crank, get going, get running, get working, get started, get online, kick start, jump start, run, engage, fix,
    repair, mend, free, unjam, patch, turn back on, switch back on
suits-use-start = generator, engine, motor, pump, reactor, breaker, breakers, terminal, console, computer, radio,
    beacon, machine, transmitter, fan
narrow-use-open = open, unlock, crack, hack, key, type, enter code, punch in, key in, search, loot, get from, take from,
    get out of
suits-use-open = locker, cabinet, safe, crate, box, chest, drawer, case, cupboard, keypad
narrow-use-press = press, push, pull, turn, switch, flip, throw
suits-use-press = button, lever, switch, breaker, breakers, valve, wheel, handle
narrow-use-other = tinker, fiddle
narrow-take-wear = wear, put on, don
suits-take-wear = suit, vest, armour, armor, helmet, mask, jacket, coat, boots, gloves
narrow-take-other = lift, keep, bring
narrow-cut-other = open
narrow-lock-other = seal
narrow-hide-other = duck, crouch, get down
narrow-rest-other = sit, sit down, breathe, sleep, nap
narrow-use-force = break, break open, force, force open, open

## Words that point at something without naming it.

pointer-here = here, room, around, surroundings
pointer-door = door, doorway, exit
pointer-hatch = hatch, door, hatchway, exit
pointer-duct = duct, ducts, vent, vents, shaft, crawlway, crawlspace, ventilation, ductwork, tunnel
pointer-open = opening, exit
pointer-back = back, previous, came, last
pointer-n = north, n
pointer-ne = northeast, ne
pointer-e = east, e
pointer-se = southeast, se
pointer-s = south, s
pointer-sw = southwest, sw
pointer-w = west, w
pointer-nw = northwest, nw
pointer-above = up, u, upstairs, above
pointer-below = down, d, downstairs, below
pointer-self = me, myself, self, yourself, herself, himself
pointer-creature = thing, creature, monster, beast, alien, xenomorph, xeno, bug
pointer-person = man, woman, person, guy, stranger, fellow, bastard, dude, survivor
pointer-enemy = enemy, foe, hostile, target, attacker, bastard, intruder, opponent, one
pointer-body = body, corpse
pointer-state-open = open
pointer-state-shut = shut, closed
pointer-state-locked = locked, closed
pointer-state-welded = welded, closed

# Each entry is a set of words for much the same thing.
parser-alike = pistol gun handgun sidearm revolver weapon, rifle gun carbine weapon, shotgun gun weapon,
    knife blade weapon, lamp torch flashlight light lantern, tracker scanner detector, medkit kit medpack,
    keycard card pass key, wrench spanner, terminal console computer screen, corridor hallway hall passage passageway,
    lift elevator, incinerator flamethrower flamer, medic doctor doc, galley kitchen, lifeboat pod, suit spacesuit,
    infirmary sickbay medbay, breaker switch, captain skipper, workshop shop, laboratory lab, axe hatchet fireaxe,
    ration rations food meal snack, sedatives sedative pills meds drugs medicine tranquilizers tranquillisers,
    armoury armory, generator genny gennie, mess canteen cafeteria, grenade frag explosive, noisemaker decoy lure,
    cargo hold, notice notices board noticeboard bulletin note, cook chef, locker cabinet,
    looter raider thief scavenger bandit, sickbay medical med clinic, plant reactor, axe ax,
    cutting blowtorch welder cutter, noise sound, arms weapons, turret sentry

## Commands to the program.

command-look = look, l, look around, where am i, describe, surroundings, what do i see, what is here, look about,
    take look around, have look around, where are we, what is in here, whats here, what can i see, describe room,
    look at room, whats around, room
command-exits = exits, ways out, doors, where can i go, directions, which way, where can we go, way out, where to go,
    list exits
command-map = map, m, deck plan, plan, layout, floor plan, schematic, deckplan
command-inventory = inventory, i, inv, gear, items, equipment, what am i carrying, what do i have, pockets,
    what are we carrying, what have i got, what do we have, what am i holding, my stuff, bag, backpack, belongings,
    loadout, kit, weapons
command-status = status, crew, health, party, how am i, diagnose, initiative, order, how is everyone, how are we,
    how am i doing, how are we doing, am i hurt, how hurt, condition, vitals, stress, hp, turn order, whose turn,
    who is next, how hurt am i
command-sheet = sheet, character, character sheet, stats, skills, attributes, abilities, talents, who am i
command-objectives = objectives, o, objective, goals, goal, mission, quests, tasks, what now, what should i do,
    supposed to do, what do we do, what do i do, what next, what should we do, todo, to do list, quest,
    what is the plan, task list, what am i supposed to do, what are we supposed to do
command-hint = hint, hints, nudge, give me a hint, i need a hint, another hint, stuck, im stuck, i am stuck
command-agenda = agenda, agendas, secret, secret agenda
command-journal = journal, j, notes, findings, clues, log, logbook, diary
command-tracker = tracker, blips, contacts
command-options = options, menu, choices, what can i do
command-more = more, more options, all options, other options, what else, show more, anything else, what else can i do
command-recap = recap, history, what happened
command-help = help, h, commands, how to play, instructions, how do i play, help me, im stuck, i need help,
    what can i type
command-why = why, explain, why did, explain roll, explain that, how come, why that, breakdown, why did i fail,
    why did that fail
command-rules = rules, rule, manual, rulebook, rules for, rules of, rules on, rules about
command-again = again, g, repeat, do it again, go on, keep going, same again, once more, do that again, one more time,
    repeat that, repeat last
command-undo = undo, take back, oops, take that back, undo that, undo last, undo move, rewind, go back step, didnt mean
command-always = always
command-ask = ask me, stop always
command-save = save, save as, save game, save progress, save my game, save now, save my progress
command-saves = saves, checkpoints
command-load = load, restore, load game
command-delete = delete save, delete checkpoint
command-restart = restart, start again, start over, restart game
command-seats = seats, players
command-join = new player, add player
command-leave = autopilot, remove player
command-language = language, lang, idioma
command-settings = settings, preferences
command-set = set
command-debrief = debrief
command-keep = keep survivors, survivors
command-export = export, transcript
command-quit = quit, q, quit game, exit game, bye, save and quit, stop playing, leave game, end game, goodbye

## Grammar

parser-filler = please, now, i, we, you, just, is, are, am, be, here, carefully, quietly, quickly, slowly, so, really,
    very, well, ok, then, maybe, perhaps, right, little, quick, good, cautiously, silently, gently, hard, immediately,
    straight, own, too, also, thanks, damn, nearest, hell, fuck, bloody, hey, um, already, firmly, closely, im, ill, id
# Filler that means something as the object of a preposition, as in "go to hell".
parser-filler-objects = please, hell, right, well, good, be, you
parser-it = it, that, him, her
parser-all = all, everything, both, every
parser-but = but, except, excluding, besides, not
parser-none = none, nothing, no, done
parser-not = no, not, dont, never, wont
parser-then = and then, then, after that
parser-and = and
parser-tell = tell, order, ask, have, get, command, instruct, let, make
parser-use = use, activate
parser-show = show, check, view, open, see, display, list, look, read, what, whats, examine, x, tell, how
parser-one = one, option, number
parser-ordinals = first 1st former, second 2nd latter other, third 3rd, fourth 4th, fifth 5th
parser-advised = auto, automatic, best, advised
parser-on = on, yes, true
parser-off = off, no, false
# What may be joined to the end of a verb, and the endings of a word, the longest first.
parser-clitics = { "" }
parser-endings = ing, es, s
parser-numbers = one single, two couple pair, three, four, five, six, seven, eight, nine, ten
parser-settings = dice, person, language, theme, animations, ascii, hand, sound
parser-interjections = no, yes, ok, okay, yeah, nah, right, well, fine, actually, wait, quick, sure, alright
parser-contractions = into in to, onto on to
parser-wield = use, activate, check, fire up, turn on, switch on, power up, pull out, get out, take out, raise, run,
    try, consult, read, look at, watch
# Words that bring no synonyms with them: a lamp is a torch, and a cutting torch is no lamp.
parser-general = gun, weapon, torch, light, card, key, pass, safe, switch, board, note, screen, hold, plant, shop, kit,
    cabinet, hall, medical, pod, explosive, lure, scavenger
# Letters that change within a stem, each with what it stands for.
parser-sounds = { "" }
parser-keying = enter, type, key, punch, press, input, tap, dial, use, put, code, keypad, pad, number, combination, pin,
    digits, in, the, digit
parser-irregular = go went gone, take took, run ran, get got, hide hid, throw threw, give gave, hide hid hiding,
    move moving
parser-leave = leave, exit, flee, retreat, withdraw, escape, get out, go out, step out, walk out, head out, sneak out,
    back out, back away, run away, get away, fall back, pull back, bug out, bolt, bail, scram, dash, sprint
parser-reflexive = myself, ourselves
parser-what-is = what is, what are, what does, what do, whats, how does, how do, who is, what means, explain, define,
    tell me about
parser-where = in, on, inside, behind, through, under, out, over, there, moving, written, that, i, we, happening
parser-mean = mean, work, works, does
# How a question opens, what may come before that, and what weighs up a deed wherever it stands. These are matched letter for letter.
parser-asking = what, whats, why, how, hows, where, wheres, when, who, whos, which, is, isnt, are, arent, am i, was,
    were, does, doesnt, did, do i, do we, do you, has, have i, have we, can, could, should, shall, would, will, may i,
    must i, must we, if, whether
parser-lead-ins = so, and, but, or, ok, okay, well, wait, hmm, hm, um, hey, now, then, right
parser-weighing = what if, what happens, what would, what will, what about, how about, should i, should we, shall i,
    shall we, can i, can we, could i, could we, may i, would i, would we, i wonder, is it worth, is it a good idea,
    is it safe, what are the odds, what are the chances, what are my
parser-articles = the, a, an, my, our, your, his, their, its, this, these, those, some
parser-prepositions = to, at, in, into, inside, on, onto, of, from, with, using, through, toward, towards, by, as, via,
    against
# These do change what is asked, so an option must account for them.
parser-particles = up, down, out, off, back, over, away, about, for, behind, under, beneath, underneath, around, across,
    along, next, near
# What may come before the verb.
parser-openers = lets, let, us, want, would, like, will, can, could, should, try, to, and, go, gonna, going, wanna,
    need, must, shall, time, attempt, guys
parser-trailing = on, off
parser-please = please, now
parser-him = him, her
parser-them = them
parser-any = anything, something, any, someone, somebody, somewhere
parser-everyone = everyone, everybody, all
parser-with = with, using
parser-from = from, of
parser-on-whom = on, at, by, with
# Which word of a name says what the thing is: the "last" before any preposition, or "any" of those.
parser-head = last
parser-plurals = s, es
# Letters that sound alike, each with what it stands for.
parser-homophones = ck k, ph f
# Set phrases, each with the plain words that it stands for, if any.
parser-rewrites = without making a sound >, without making any noise >, without making noise >, without a sound >,
    without a noise >, as quietly as possible >, as fast as possible >, as fast as i can >, as quietly as i can >,
    just in case >, to be safe >, point blank >, before he sees us >, before she sees us >, before it sees us >,
    before they see us >, door behind me > door back, door behind us > door back, hatch behind me > hatch back,
    hatch behind us > hatch back, apart from > except, aside from > except, other than > except, except for > except,
    save for > except, instead of > except, rather than > except, first aid kit > medkit, med kit > medkit,
    med bay > medbay, sick bay > sickbay, dmg > damage, one attacking > one on, one holding > one on,
    one engaged with > one on, next to > by, north east > northeast, north west > northwest, south east > southeast,
    south west > southwest, do not > dont, as many as i can > 3, where we came from > back, where i came from > back,
    the way we came > back, off the floor >, off the ground >
# Verbs that may leave their object unsaid.
parser-complete = shoot, fire, attack, fight, kill, stun, punch, hit, strike, snipe, ambush, blast, reload, run, return,
    backtrack, regroup, get out of here, run for it, leg it, follow me, come with me, come here, come along, lights on,
    lights off, lights out, light on, light off, overwatch, approach, charge, close in, struggle, unholster, peek
# Verbs that, typed alone, are answered with "what?", "where?" or "to whom?".
parser-needs-thing = use, open, shut, close, take, get, grab, pick up, drop, put down, give, examine, x, read, inspect,
    look at, lock, unlock, throw, draw, wield, wear, put on, take off, switch on, switch off, turn on, turn off, light,
    force, break, push, pull, fix, repair, start
parser-needs-place = go, walk, move, crawl, enter, climb, listen
parser-needs-person = talk, speak
parser-ways = door, doorway, hatch, hatchway, exit, duct, vent, shaft, opening
parser-way-verbs = take, use, follow, enter, cross, climb, go through, get in, get into
# Only these are taken at their word against a friend.
parser-violent = attack, kill, shoot, fire at, open fire, hit, punch, stab, strike, fight, kick, snipe, ambush, murder,
    stun, sneak up, creep up, sneak attack, shoot to kill, execute, finish off, shove
parser-oops = oops, i meant
parser-quit-when-over = exit, leave
# Verbs that players try and few options have. None is ever corrected into another.
parser-other-verbs = fly, buy, sell, cook, blow, ring, lean, plug, disconnect, connect, dismantle, thank, insult,
    threaten, look for, find, make, build, light fire, light a fire, start a fire
parser-again = again, once more
# A tin of rings may be called "rings" too.
parser-amounts = sheaf, tin, bottle, set, dose, box, bag, pack, packet, flask, jar, roll, coil, pair, bunch, pile, can,
    piece, length
parser-definite = the, my, our
parser-talking = talk, speak, ask, question, chat, interrogate, quiz
# Verbs of going that mean something else with a direct object, as in "move the crate".
parser-intransitive = move, run, squeeze, slide, slip, step, return, close, advance, head, walk
