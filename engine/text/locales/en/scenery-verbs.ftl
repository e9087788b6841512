### The verbs of the genre. Each list's id is what an author writes under `verbs`. A verb in two lists is first of the first.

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

parser-where-to = { $verb ->
    [throw] Throw { $item } where?
    [put] Put { $item } where?
   *[show] Show { $item } to whom?
}

## What the rules make of them.

cost-one-move = one move
option-respond = Look more closely, around { $noun }
option-noise = { $how ->
    [shout] Shout, for anything near to hear
    [whistle] Whistle, for anything near to hear
   *[knock] Knock, for anything next door to hear
}
option-hurl = Throw { $item } into { $zone }, to make a noise
made-noise = { $how ->
    [shout] { $who } shouts. The sound goes a long way, and is slow to die.
    [whistle] { $who } whistles, two notes, sharp enough to carry.
   *[knock] { $who } knocks three times. Anything next door has heard that.
}
    .second = { $how ->
        [shout] { $who } yells, and the echo comes back smaller. Anything with ears knows where to look.
        [whistle] { $who } whistles, as if for a dog.
       *[knock] { $who } raps hard, and waits. It is louder than it was meant to be.
    }
hurled = { $where ->
    [here] { $who } throws { $item }. The clatter seems to go on for ever.
   *[beyond] { $who } throws { $item } into { $zone }. There is a bang, a skitter, and then quiet.
}
uncovered = { $who } turns up { $items_a }.
parser-wondering-unlisted = That is a question, so nothing has been done. It can be done: { $label }.
