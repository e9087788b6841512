### What a player may type. Every message is a list, with the usual form first.

## The verbs of shared options. A word may serve several.

verb-go = go, walk, move, enter, head, run, crawl, climb, step, travel, return, proceed, sneak, creep, slip, go in,
    go into, go through, get to, get in, get into, make for, make way, advance, continue, leave, exit, board, take, use,
    follow, dash, squeeze, visit, explore, head out, move on, get out, venture, wander, stroll, scramble, hop, cross,
    slide, wriggle, come, push on, press on, backtrack, retrace, back out
verb-open = open, unseal, open up, crack open, pop, swing open, pull open, push open
verb-shut = shut, close, slam, close up, swing shut, pull shut
verb-lock = lock, secure, bolt, seal
verb-unlock = unlock, open, unbolt, swipe
verb-weld = weld, seal, weld shut, torch, weld up, fuse, seal up, seal off
verb-cut = cut, unweld, cut open, cut through, open, burn through
verb-peek = peek, peer, glance, peep, look into, look in, look through, look, check, scout, spy, look round,
    look inside, sneak peek, take peek, have peek, sneak look, peak, look ahead, see into, glimpse, recon, survey
verb-listen = listen, eavesdrop, hear, ear, put ear, press ear, listen in
verb-wait = wait, z, pass, end turn, end, skip, stay, stay put, do nothing, hold, hold still, keep still, stand still,
    stand by, pause, finish, finish turn, next turn, done, idle, sit tight, hang on, stay hidden, keep hiding, end go,
    end round, skip turn, pass turn, pass time, hold back, hold off, hang back, bide, stand fast, stand there,
    sit still, kill time, nothing, im done, linger, that is all
verb-hide = hide, conceal, duck, crouch, lie low, lay low, get down, take cover, get out of sight, hunker, get behind,
    get under, duck behind, stay out of sight, keep out of sight, out of sight, find cover, find hiding, go to ground,
    keep head down, stay low, cower, tuck, hiding
verb-search = search, rummage, scavenge, loot, ransack, look for, explore, comb, forage, investigate, scour, hunt for,
    look around for, go through, poke around, dig through, dig around, root around, have rummage, check for supplies,
    toss place, turn place over, rifle through, scrounge, hunt around, snoop, find, toss room, check room, case,
    look everywhere, look through room, check area
verb-hurry = hurry, rush, speed up, go faster, move faster, faster, run, sprint, pick up pace, quicken, hasten,
    move fast, stop sneaking, move quickly, go quickly, go fast, be quick, get move on, double time, hustle, step on it,
    hurry up, speed, move it, start running
verb-sneak = sneak, creep, slow down, slow, move quietly, go quietly, go slowly, quiet, be quiet, tiptoe, stealth, stop running, stop hurrying
verb-toss = throw, toss, lob, chuck, hurl, fling, lure, distract, make distraction, create distraction,
    cause distraction, make noise, divert, bait, lure away, roll
verb-take = take, get, pick up, grab, collect, pocket, fetch, pick, lift, retrieve, snatch, gather, snag, nab, stash,
    bag, acquire, scoop up, carry, bring, seize, swipe, keep, help myself, pickup
verb-drop = drop, put down, discard, leave, set down, ditch, dump, get rid, let go, abandon, lose, set aside,
    leave behind, lay down, throw away, toss away, toss aside, put aside, chuck away, unload
verb-give = give, hand, pass, hand over, offer, lend, let have, share, transfer, toss to, arm with, loan
verb-borrow = borrow, take, get, grab, give me, hand me, pass me, ask for, take back, take from, relieve, confiscate,
    steal, swipe
verb-light = light, switch on, turn on, put on, activate, shine, on, flick on, flip on, click on, light up, illuminate,
    lights on, light on, power on
verb-douse = douse, switch off, turn off, put out, extinguish, deactivate, kill, off, flick off, lights off, lights out,
    light off
verb-follow = follow me, come with me, come here, regroup, fall in, come along, join me, stay close, recall
verb-stay = stay, hold position, remain, keep out, stay out, no
verb-send = send, dispatch
verb-post = stand guard, keep watch, post, stand watch, keep guard, guard duty, on guard, lookout
verb-assign = assign, delegate
verb-lend = send to help
verb-control = control, take control, play as, switch to, become, take over, take over as, swap to, change to, play,
    switch character
verb-release = release, dismiss, stop controlling, stop playing
verb-split = split, split up, separate, go alone
verb-accompany = accompany, go with, go along, team up, stick with
verb-cancel = cancel, never mind, nevermind, back, go back, forget it, stop, abort, leave, nothing, no
verb-join = join, run, help, go, fight, yes, y
verb-examine = examine, x, look at, look, l, inspect, study, check, check out, view, read, investigate, describe,
    take look, have look, observe, see, look over, peruse, browse, scan, analyse, analyze, look closer, look closely,
    closer look, skim, consult
verb-use = use, operate, activate, work, start, try, press, push, pull, turn, turn on, switch on, switch, flip, throw,
    fix, repair, reset, open, access, interact, type, enter code, restart, reboot, power up, power on, fire up,
    start up, boot, crank, get going, get running, get working, get started, get online, kick start, jump start, run,
    engage, mend, tinker, fiddle, work on, punch in, key in, unlock, hack, crack, get from, take from, get out of,
    search, loot
verb-read = read, play, access, open, check, view, listen
verb-ask = ask, talk, speak, say, tell, question, chat, persuade, order, interrogate, quiz, inquire, enquire, query,
    press, grill, greet, address, find out
verb-key = press, key, type
verb-yes = yes, y, yeah, yep, ok, okay, sure, do it, go ahead
verb-no = no, n, nope, nah, skip, decline, pass
verb-done = done, finish, finished, enough, stop, nothing, none, no more, that is all, continue, skip, pass, no,
    im done, all done, thats it, thats all, that will do, no thanks, move on, end, carry on, keep rest, spend nothing,
    dont spend

## Verbs that give an order only when the companion is named.

order-follow = follow, come, with me, call, come back, lets go, keep up
order-stay = wait, stay, hold, wait here, stay here, stay put, stay behind, stop, leave, dont move, hang back,
    sit tight, stand by, remain, hold position, stay there, wait there, keep still
order-post = guard, watch, cover, defend, protect, keep lookout, stand guard, keep watch, stand watch, keep eye,
    watch back, lookout, sentry
order-assign = use, operate, activate, work, start, fix, repair, reset, handle, do, get, deal with, turn on, switch on, open
order-lend = help, aid, assist, go help, look after, go with, back up, rescue
order-send = go, move, head, run, walk, scout, check, get to, make for, proceed, check out, explore
order-control = play, be, switch
order-release = let go, let
order-split = leave, part
order-accompany = follow, join
order-give = take, hold, carry, have, catch, here, keep
order-borrow = give, hand, pass, lend, hand over, toss, throw, need, borrow

## Verbs for whatever serves a purpose, in any rule set, and other words that may come with them.

purpose-move = go, move, run, flee, escape, run away, retreat, get out, fall back, get away, run for it, leg it, bolt,
    bail, withdraw, back out, get out of here, make break, make run, scram, pull back, bug out, get clear
purpose-open = open, get through, break, force, break into, break in, bust, smash, pry, lever, jimmy
purpose-approach = approach, close in, engage, charge, get close, go to, rush, move in, move up, move closer,
    get closer, close distance, close gap, advance, run at, go for, step up, move toward, get in close, get next to,
    move next to, walk up, run to, move to
purpose-withdraw = withdraw, retreat, disengage, back off, back away, get away, flee, run, run away, escape, fall back,
    break away, step back, pull back, pull away, break off, get out, get clear, back up, back out, move away,
    put distance, run for it, slip away, break contact
purpose-attack = attack, fight, kill, hit, hurt, strike, take out, take down, waste, drop, engage, assault, put down,
    murder, slay, go for, let have it, nail, get
purpose-finish = finish off, kill, execute
purpose-defend = defend
purpose-treat = heal, treat, patch up, bandage, first aid, help, revive, tend, save, use medkit, use kit, medkit, apply,
    patch, stitch, dress wounds, fix up, stabilize, resuscitate
purpose-calm = calm, calm down, reassure, steady, comfort, soothe
purpose-rest = rest, recover, relax, breathe, take break, catch breath, sleep, take breather, take five, take rest,
    breather, sit down, calm down, take moment, unwind, nap, catch my breath, recuperate, de stress
purpose-scan = scan, ping, sweep, track, use tracker, check tracker, use scanner, check for movement, check for motion,
    look at tracker, read tracker, consult tracker, motion check, motion scan, detect, check scanner, check sensor,
    check sensors, check motion, anything moving, life signs, run scan, look for movement, listen for movement,
    is moving, something moving, see if moving
purpose-hide = hide
purpose-wait = wait, z, pass, end turn, do nothing, skip, done
purpose-take = wear, put on, equip, wield, arm myself, don
purpose-examine = use, access, operate, log in, log on, what on, what does say, what is, boot up, turn on, search,
    frisk, loot
purpose-prepare = steady aim, line up, sight, draw bead
about-scan = motion, movement, tracker, scanner, sensor, detector, area, moving, sensors, blips, blip, contacts,
    lifeforms, signs, life, nearby, readings
about-search = area, around, place, supplies, items, room, useful, loot, stuff, gear, things, thoroughly, cupboards,
    lockers
about-treat = wounds, wound, injuries, injury, medkit, kit, bandages
about-wait = turn, round, moment, bit, while, minute
about-peek = corner, ahead, crack, other, side, next
about-lure = noise, distraction, decoy
about-hide = spot, place, cover, shadows, somewhere
about-rest = breath, break, minute, moment
about-listen = sounds, noises, noise, sound
about-weld = torch, cutting, shut
about-move = ahead, forward, onward, next

## Words that point at something without naming it.

pointer-here = here, room, around, surroundings
pointer-door = door, doorway, hatch, exit
pointer-hatch = hatch, door, hatchway, exit
pointer-duct = duct, ducts, vent, vents, shaft, crawlway, crawlspace, ventilation, ductwork, tunnel
pointer-open = opening, exit
pointer-back = back, behind, previous, came, last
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
pointer-enemy = enemy, foe, hostile, target, attacker, bastard, intruder, opponent
pointer-body = body, corpse

# Each entry is a set of words for much the same thing.
parser-alike = pistol gun handgun sidearm revolver weapon, rifle gun carbine weapon, shotgun gun weapon,
    knife blade weapon, lamp torch flashlight light lantern, tracker scanner detector, medkit kit medpack,
    keycard card pass key, wrench spanner, terminal console computer screen, corridor hallway hall passage passageway,
    lift elevator, incinerator flamethrower flamer, medic doctor doc, galley kitchen, lifeboat pod, suit spacesuit,
    infirmary sickbay medbay, breaker switch, captain skipper, workshop shop, laboratory lab, axe hatchet fireaxe,
    ration rations food meal snack, sedatives sedative pills meds drugs medicine tranquilizers tranquillisers,
    armoury armory, generator genny gennie, mess canteen cafeteria, grenade frag explosive, noisemaker decoy lure,
    cargo hold, board noticeboard bulletin note, cook chef, locker cabinet safe, flare flares,
    looter raider thief scavenger bandit, sickbay medical med clinic, plant reactor, axe ax, keycard keycards,
    torch blowtorch welder cutter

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
    who is next
command-sheet = sheet, character, character sheet, stats, skills, attributes, abilities, talents, who am i
command-objectives = objectives, o, objective, goals, goal, mission, quests, tasks, hint, what now, what should i do,
    supposed to do, what do we do, what do i do, what next, what should we do, todo, to do list, quest,
    what is the plan, task list
command-agenda = agenda, agendas, secret, secret agenda
command-journal = journal, j, notes, findings, clues, log, logbook, diary
command-tracker = tracker, blips, contacts
command-options = options, menu, choices, what can i do
command-more = more, more options, all options, other options, what else, show more, anything else
command-recap = recap, history, what happened
command-help = help, h, commands, how to play, instructions, how do i play, help me, im stuck, i need help,
    what can i type
command-why = why, explain, why did, explain roll, explain that, how come, why that, breakdown
command-rules = rules, rule, manual, rulebook
command-again = again, g, repeat, do it again, go on, keep going, same again, once more, do that again, one more time,
    repeat that, repeat last
command-undo = undo, take back, oops, take that back, undo that, undo last, undo move, rewind, go back step, didnt mean
command-always = always
command-ask = ask me, stop always
command-save = save, save as, save game, save progress, save my game, save now
command-saves = saves, checkpoints
command-load = load, restore, load game
command-restart = restart, start again, start over
command-seats = seats, players
command-join = new player, add player
command-leave = autopilot, remove player
command-language = language, lang, idioma
command-settings = settings, preferences
command-set = set
command-debrief = debrief
command-keep = keep survivors, survivors
command-export = export, transcript
command-quit = quit, q, exit, quit game, exit game, bye, save and quit, stop playing, leave game, end game, goodbye

## Grammar

parser-filler = the, a, an, to, at, in, into, inside, on, onto, of, for, from, with, using, through, toward, towards,
    by, over, about, my, our, your, his, their, its, this, these, those, some, please, now, i, we, you, me, us, lets,
    let, want, would, like, will, ill, id, im, can, could, should, just, try, and, is, are, am, be, up, out, back,
    again, there, carefully, quietly, quickly, slowly, as, so, one, more, off, down, do, have, make, something,
    anything, any, really, very, well, ok, then, maybe, perhaps, right, little, bit, quick, good, gonna, going, wanna,
    need, needs, must, shall, time, cautiously, silently, gently, hard, immediately, straight, own, instead, too, also,
    behind, under, against, onwards, next, near, across, along, away, attempt, guys, thanks, ahead, whole, damn,
    nearest, hell, fuck, bloody, hey, um, already, still, before, while, if
parser-it = it, that, him, her, them
parser-all = all, everything, everyone, everybody
parser-but = but, except
parser-none = none, nothing, no, done
parser-not = no, not, dont, never, wont
parser-then = and then, then, after that
parser-and = and
parser-tell = tell, order, ask, have, get, want, command, instruct, let
parser-use = use, activate
parser-show = show, check, view, open, see, display, list, look, read, what, whats, examine, x, tell, give, bring, pull,
    how
parser-one = one, option, number
parser-ordinals = first 1st former, second 2nd latter other, third 3rd, fourth 4th
parser-advised = auto, automatic, best, advised
parser-on = on, yes, true
parser-off = off, no, false
# What may be joined to the end of a verb, and the endings of a word, the longest first.
parser-clitics = { "" }
parser-endings = ing, ed, es, ly, s, e
parser-light = go, get, take, start, keep, give, do, make, have, use, run, come, put, pull, stay, try, begin, set, find,
    move, turn, head
parser-numbers = one single, two couple pair, three, four, five
parser-settings = language, theme, animations, ascii, hand
parser-interjections = no, yes, ok, okay, yeah, nah, right, well, fine, actually, wait, quick, sure, alright
parser-contractions = into in to, onto on to
parser-wield = use, activate, check, fire up, turn on, switch on, power up, pull out, get out, take out, raise, run,
    try, consult, read, look at, watch
parser-general = gun, weapon
# Letters that change within a stem, each with what it stands for.
parser-sounds = { "" }
parser-keying = enter, type, key, punch, press, input, tap, dial, use, put, code, keypad, pad, number, combination, pin,
    digits
parser-irregular = go went gone, take took, run ran, get got, shoot shot, hide hid, throw threw, give gave
parser-asides = without making a sound, without making any noise, without making noise, without a sound,
    without a noise, as quietly as possible, as fast as possible, as fast as i can, as quietly as i can, just in case,
    to be safe, point blank
parser-leave = leave, exit, flee, retreat, withdraw, escape, backtrack, return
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
