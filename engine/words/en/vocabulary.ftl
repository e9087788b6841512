### What a player may type. Every message is a list, with the usual form first.

## The verbs of shared options. A word may serve several.

verb-go = go, walk, move, enter, head, run, crawl, climb, step, travel, return, proceed, sneak, creep, slip, go in, go into,
    go through, get to, get in, get into, make for, make way, advance, continue, leave, exit, board, take, use, follow, dash, squeeze, visit, explore
verb-open = open, unseal, open up
verb-shut = shut, close, slam
verb-lock = lock, secure, bolt, seal
verb-unlock = unlock, open, unbolt, swipe
verb-weld = weld, seal, weld shut
verb-cut = cut, unweld, cut open, cut through, open, burn through
verb-peek = peek, peer, glance, peep, look into, look in, look through, look, check, scout, spy, look round, look inside
verb-listen = listen, eavesdrop, hear, ear
verb-wait = wait, z, pass, end turn, end, skip, stay, stay put, do nothing, hold, hold still, keep still, stand still, stand by,
    pause, finish, finish turn, next turn, done, idle, sit tight, hang on, stay hidden, keep hiding
verb-hide = hide, conceal, duck, crouch, lie low, lay low, get down, take cover, get out of sight, hunker
verb-search = search, rummage, scavenge, loot, ransack, look for, explore, comb, forage, investigate, scour, hunt for
verb-hurry = hurry, rush, speed up, go faster, move faster, faster, run, sprint, pick up pace, quicken, hasten, move fast, stop sneaking
verb-sneak = sneak, creep, slow down, slow, move quietly, go quietly, go slowly, quiet, be quiet, tiptoe, stealth, stop running, stop hurrying
verb-toss = throw, toss, lob, chuck, hurl, fling, lure, distract
verb-take = take, get, pick up, grab, collect, pocket, fetch, pick, lift, retrieve, snatch, gather
verb-drop = drop, put down, discard, leave, set down, ditch, dump, get rid, let go, abandon
verb-give = give, hand, pass, hand over, offer, lend
verb-borrow = borrow, take, get, grab, give me, hand me, pass me, ask for, take back
verb-light = light, switch on, turn on, put on, activate, shine, on
verb-douse = douse, switch off, turn off, put out, extinguish, deactivate, kill, off
verb-follow = follow me, come with me, come here, regroup, fall in, come along, join me, stay close, recall
verb-stay = stay, hold position, remain, keep out, stay out, no
verb-send = send, dispatch
verb-post = stand guard, keep watch, post
verb-assign = assign, delegate
verb-lend = send to help
verb-control = control, take control, play as, switch to, become, take over
verb-release = release, dismiss, stop controlling, stop playing
verb-split = split, split up, separate, go alone
verb-accompany = accompany, go with, go along, team up, stick with
verb-cancel = cancel, never mind, nevermind, back, go back, forget it, stop, abort, leave, nothing, no
verb-join = join, run, help, go, fight, yes, y
verb-examine = examine, x, look at, look, l, inspect, study, check, check out, view, read, investigate, describe, take look, have look, observe, see
verb-use = use, operate, activate, work, start, try, press, push, pull, turn, turn on, switch on, switch, flip, throw, fix, repair,
    reset, open, access, interact, type, enter code
verb-read = read, play, access, open, check, view, listen
verb-ask = ask, talk, speak, say, tell, question, chat, persuade, order
verb-key = press, key, type
verb-yes = yes, y, yeah, yep, ok, okay, sure, do it, go ahead
verb-no = no, n, nope, nah, skip, decline, pass
verb-done = done, finish, finished, enough, stop, nothing, none, no more, that is all, continue, skip, pass, no

## Verbs that give an order only when the companion is named.

order-follow = follow, come, with me, call, come back, lets go, keep up
order-stay = wait, stay, hold, wait here, stay here, stay put, stay behind, stop, leave, dont move
order-post = guard, watch, cover, defend, protect, keep lookout
order-assign = use, operate, activate, work, start, fix, repair, reset, handle, do, get, deal with, turn on, switch on, open
order-lend = help, aid, assist, go help, look after, go with, back up, rescue
order-send = go, move, head, run, walk, scout, check, get to
order-control = play, be, switch
order-release = let go, let
order-split = leave, part
order-accompany = follow, join

## Verbs for whatever serves a purpose, in any rule set, and other words that may come with them.

purpose-move = go, move, run, flee, escape, run away, retreat, get out, fall back
purpose-open = open, get through, break, force
purpose-approach = approach, close in, engage, charge, get close, go to, rush
purpose-withdraw = withdraw, retreat, disengage, back off, back away, get away, flee, run, run away, escape, fall back, break away
purpose-attack = attack, fight, kill, hit, hurt
purpose-finish = finish off, kill, execute
purpose-defend = defend
purpose-treat = heal, treat, patch up, bandage, first aid, help, revive, tend, save
purpose-calm = calm, calm down, reassure, steady, comfort, soothe
purpose-rest = rest, recover, relax, breathe, take break, catch breath, sleep
purpose-scan = scan, ping, sweep, track, use tracker, check tracker, use scanner, check for movement, check for motion
purpose-hide = hide
purpose-wait = wait, z, pass, end turn, do nothing, skip, done
about-scan = motion, movement, tracker, scanner, sensor, detector, area
about-search = area, around, place, supplies, items
about-treat = wounds, wound, injuries, injury
about-wait = turn, round, moment, bit, while, minute
about-peek = corner, ahead
about-lure = noise, distraction, decoy

## Words that point at something without naming it.

pointer-here = here, room, around, surroundings
pointer-door = door, doorway, hatch, exit
pointer-hatch = hatch, door, hatchway, exit
pointer-duct = duct, ducts, vent, vents, shaft, crawlway, crawlspace
pointer-open = opening, exit
pointer-back = back, behind, previous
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
pointer-person = man, woman, person, guy, stranger
pointer-enemy = enemy, foe, hostile, target, attacker
pointer-body = body, corpse

# Each entry is a set of words for much the same thing.
parser-alike = pistol gun handgun sidearm revolver weapon, rifle gun carbine weapon, shotgun gun weapon, knife blade weapon,
    lamp torch flashlight light lantern, tracker scanner detector, medkit kit medpack, keycard card pass key,
    wrench spanner, terminal console computer screen, corridor hallway hall passage passageway, lift elevator,
    incinerator flamethrower flamer, medic doctor doc, galley kitchen, lifeboat pod, suit spacesuit, infirmary sickbay medbay,
    breaker switch, captain skipper, workshop shop, laboratory lab

## Commands to the program.

command-look = look, l, look around, where am i, describe, surroundings, what do i see, what is here
command-exits = exits, ways out, doors, where can i go, directions
command-map = map, m, deck plan, plan
command-inventory = inventory, i, inv, gear, items, equipment, what am i carrying, what do i have
command-status = status, crew, health, party, how am i, diagnose, initiative, order
command-sheet = sheet, character, character sheet, stats, skills
command-objectives = objectives, o, objective, goals, goal, mission, quests, tasks, hint, what now, what should i do
command-agenda = agenda, agendas, secret, secret agenda
command-journal = journal, j, notes, findings, clues
command-tracker = tracker, blips, contacts
command-options = options, menu, choices, what can i do
command-more = more, more options, all options
command-recap = recap, history, what happened
command-help = help, h, commands, how to play
command-why = why, explain
command-rules = rules, rule, manual
command-again = again, g, repeat, do it again, go on, keep going
command-undo = undo, take back, oops
command-always = always
command-ask = ask me, stop always
command-save = save, save as, save game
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
command-quit = quit, q, exit, quit game, exit game, bye, save and quit

## Grammar

parser-filler = the, a, an, to, at, in, into, inside, on, onto, of, for, from, with, using, through, toward, towards, by, over, about,
    my, our, your, his, their, its, this, these, those, some, please, now, i, we, you, me, us, lets, let, want, would, like, will, ill, id, im,
    can, could, should, just, try, and, is, are, am, be, up, out, back, again, there, carefully, quietly, quickly, slowly, as, so, one, more, off, down, do, have, make
parser-it = it, that, him, her, them
parser-all = all, everything, everyone, everybody
parser-but = but, except
parser-none = none, nothing, no, done
parser-not = no, not, dont, never, wont
parser-then = and then, then, after that
parser-and = and
parser-tell = tell, order, ask, have
parser-use = use, activate
parser-show = show, check, view, open, see, display, list, look, read, what, whats, examine, x
parser-one = one, option, number
parser-ordinals = first 1st former, second 2nd latter other, third 3rd, fourth 4th
parser-advised = auto, automatic, best, advised
parser-on = on, yes, true
parser-off = off, no, false
# What may be joined to the end of a verb, and the endings of a word, the longest first.
parser-clitics = { "" }
parser-endings = ing, ed, es, ly, s, e
