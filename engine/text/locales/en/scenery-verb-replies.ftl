### Answers in character to the verbs of the genre. They take no time, and `$n` picks the wording.
### The first of these that exists is used: `answer-<verb>-<kind of object>`, `answer-<verb>`, `answer-<verb>-alone`.

answer-busy = { $n ->
   *[0] Not now. Not with this going on.
    [1] There will be time for that if you live.
    [2] Your hands are full staying alive.
}
scenery-burnt = The fire has left little of that to make out.
answer-far = You would have to be closer.
answer-any = { $n ->
   *[0] You think about it, and leave { $noun } alone.
    [1] Nothing would come of that.
    [2] It would pass the time, and you have none to pass.
}
answer-any-self = { $n ->
   *[0] You are all there, so far. Leave it at that.
    [1] There are better uses for your hands.
}
answer-any-person = { $n ->
   *[0] { $noun } gives you a look, and you think better of it.
    [1] You still have to get through this with { $noun }. Better not.
    [2] Not to { $noun }, and not today.
}
answer-any-enemy = { $n ->
   *[0] You and { $noun } are not on those terms.
    [1] It could be the last thing that you did, and an odd one.
}
answer-any-helpless = { $noun } is in no state for that, and needs help.
answer-any-animal = There is no telling how { $noun } would take it. Better not.
answer-any-body = { $n ->
   *[0] { $noun } is past caring. You are not, quite.
    [1] You let the dead be.
}
answer-examine = { $n ->
   *[0] You look { $noun } over. Nothing there that you had not already seen.
    [1] However long you stare at { $noun }, you learn nothing new.
    [2] Your eye rests on { $noun }, and moves on.
}
answer-examine-mention = { $n ->
   *[0] A closer look shows nothing more.
    [1] It is as it seemed at first sight.
    [2] You give it a second look, and it has nothing to add.
}
answer-examine-plain = { $n ->
   *[0] You look { $noun } over, and find no surprises.
    [1] Nothing about { $noun } is out of the ordinary.
}
answer-read = { $n ->
   *[0] There is nothing to read on { $noun }.
    [1] You look for writing on { $noun }, and find none.
}
answer-look-under = { $n ->
   *[0] You look under { $noun }, ready to jump back. Nothing.
    [1] Nothing under { $noun }. You are gladder than you expected.
    [2] Only grit, and your own shadow.
}
answer-look-under-alone = Your boots, and what they stand on. Both are holding.
answer-look-behind = { $n ->
   *[0] Nothing is behind { $noun }. Not at the moment.
    [1] You check behind { $noun }, and then, quickly, behind yourself.
    [2] Nothing has been left there, and nothing is waiting there.
}
answer-look-behind-alone = You turn round, fast. Nothing that was not there before.
answer-look-behind-self = You turn round, fast. Nothing that was not there before.
answer-look-in = { $n ->
   *[0] You find nothing of use in { $noun }.
    [1] Nothing in { $noun } that you need, and nothing that needs you.
}
answer-look-up-alone = { $n ->
   *[0] You look up. People never do, and this time there was no need.
    [1] Nothing overhead is moving. You watch a little longer, to be sure.
}
answer-search = { $n ->
   *[0] A quick look over { $noun } turns up nothing. To go through the whole place, type "search".
    [1] You go over { $noun } and come away with dirty fingers.
}
answer-search-person = { $noun } would like to know what you think you are doing.
answer-search-self = You pat your pockets. "inventory" has the list.
answer-search-body = Whatever { $noun } carried is lying in plain sight.
answer-smell = { $n ->
   *[0] You sniff at { $noun }, and smell only what everything here smells of.
    [1] Nothing that you can put a name to.
    [2] Your nose has nothing to add about { $noun }.
}
answer-smell-alone = { $n ->
   *[0] Your own sweat, mostly.
    [1] Nothing good. You breathe through your mouth for a while.
    [2] Nothing new. You would like it to stay that way.
}
answer-smell-close = There is a smell here that is none of yours, and it is fresh.
answer-smell-fight = Sweat, and something like hot coins.
answer-smell-person = { $noun } smells of old sweat and new fear. So do you.
answer-smell-self = You have smelled better. Anything with a nose could follow you.
answer-smell-body = Not much, yet.
answer-listen = { $n ->
   *[0] You put an ear to { $noun }, and hear your own pulse.
    [1] Not a sound from { $noun }.
}
answer-listen-alone = { $n ->
   *[0] You hold still. Your own pulse, and nothing that you can be sure of.
    [1] Small noises, all of them innocent. Probably.
    [2] You listen until the quiet starts to ring.
}
answer-listen-close = Something is breathing in here, out of step with you.
answer-listen-sound = { $n ->
   *[0] Nothing now. The last sound came from the direction of { $zone }.
    [1] You strain toward { $zone }. Whatever it was is being quieter.
}
answer-listen-fight = Blood in your ears, and everything else at once.
answer-listen-person = { $noun } is breathing, and trying to do it quietly.
answer-listen-self = Your heart is making enough noise for two.
answer-listen-body = Nothing. You knew that.
answer-touch = { $n ->
   *[0] You lay a hand on { $noun }. Your fingers are less steady than you thought.
    [1] You touch { $noun }, and wipe your hand on your leg.
    [2] Real enough. You had half hoped otherwise.
}
answer-touch-person = { $n ->
   *[0] You put a hand on { $noun }'s shoulder. It is tight as a cable.
    [1] { $noun } starts at the touch, and then pretends not to have.
}
answer-touch-self = Warm, and in one piece as far as you can tell.
answer-touch-helpless = { $noun } is alive, and hardly notices.
answer-touch-body = No sign of life. You leave your hand there a moment longer anyway.
answer-taste = { $n ->
   *[0] You have made some poor decisions today. Licking { $noun } will not be one of them.
    [1] Your mouth is too dry to taste anything.
}
answer-eat = { $n ->
   *[0] Your stomach has closed for the duration.
    [1] You consider { $noun }, and find that you are not that hungry.
}
answer-eat-alone = Your stomach has closed for the duration.
answer-drink = You are not that thirsty. Not yet.
answer-drink-alone = You could use one. Afterwards.
answer-push = { $n ->
   *[0] You give { $noun } a push. Nothing comes of it.
    [1] You lean on { $noun }, and stop before anything makes a noise.
}
answer-pull = { $n ->
   *[0] You tug at { $noun }. Nothing comes of it.
    [1] You try a pull at { $noun }, and let go before anything gives.
}
answer-push-way = Shoving will not help. If it can be opened, "open" does it, and "go" takes you through.
answer-pull-way = Tugging will not help. If it can be moved, "open" or "shut" does it.
answer-move = { $n ->
   *[0] Shifting { $noun } would make a noise and gain you nothing.
    [1] You leave { $noun } be. This is no time to rearrange things.
}
answer-switch = You find no switch on { $noun } that does anything.
answer-turn = Nothing about { $noun } turns to any purpose.
answer-turn-alone = You turn a slow circle. Everything is where you left it.
answer-knock-alone = Nobody is going to answer.
answer-knock-fight = In this din, nobody would hear.
answer-shout-alone = You shout, and it is lost in the rest of the noise.
answer-shout-fight = { $n ->
   *[0] You shout. It is one more noise among many, and it helps a little.
    [1] You yell something. Afterwards you will not remember what.
}
answer-whistle-alone = Your mouth is too dry.
answer-hit = { $n ->
   *[0] It would feel good for a second, and be heard for longer. You lower your hand.
    [1] Wrecking { $noun } will not get you out of here.
    [2] Save it for something that deserves it.
}
answer-climb = { $n ->
   *[0] Climbing on { $noun } would only make you easier to see.
    [1] You look for a foothold, think about the fall, and stay where you are.
}
answer-go = That is no way out. To get out of sight, type "hide".
answer-sit = { $n ->
   *[0] If you sat down now, you are not sure that you would get up.
    [1] You take the weight off for three breaths. It only makes the listening worse.
}
answer-sit-alone = { $n ->
   *[0] If you sat down now, you are not sure that you would get up.
    [1] You crouch for three breaths. It only makes the listening worse.
}
answer-lie-alone = { $n ->
   *[0] You could not close your eyes here if you were paid to.
    [1] There may be a great deal of lying still later. Stay on your feet.
}
answer-stand-alone = You straighten up. Something in your back clicks, much too loudly.
answer-jump-alone = { $n ->
   *[0] You rise on your toes, think of the noise, and come down softly.
    [1] You have been jumping at things all day.
}
answer-take = { $n ->
   *[0] You have no use for { $noun }, and enough to carry.
    [1] You leave { $noun } be.
    [2] If you get out of this, you will not want a souvenir.
}
answer-open = You find nothing about { $noun } that is worth opening.
answer-shut = Shutting { $noun } would keep nothing out.
answer-use = { $n ->
   *[0] You can think of no use for { $noun } that would help.
    [1] Not for anything that you need done.
}
answer-throw = You would have to be holding { $noun } first.
answer-throw-item = Throwing { $noun } at somebody would start something, and not finish it.
answer-throw-barred = The way to { $noun } is shut. Open it first.
answer-put-item = You keep hold of { $noun }. To hand something over, type "give".
answer-show-item = You hold up { $noun }. Nothing takes any notice.
answer-talk = { $n ->
   *[0] You say a few words to { $noun }. It is a comfort to hear a voice.
    [1] No answer. On the whole, that is a relief.
}
answer-cut = Cutting { $noun } up would only leave you with smaller problems, and more of them.
answer-burn = Things are bad enough without setting light to { $noun }.
answer-clean = { $n ->
   *[0] You rub at { $noun } with your cuff. Now the cuff is dirty too.
    [1] Somebody else can do that, if anybody else ever comes.
}
answer-fix = With a free afternoon, perhaps. It is not what will get you out.
answer-tie = No knot that you know would improve matters.
answer-fill = You would only make a mess, and leave a trail.
answer-count = You count, and count again. It steadies you a little.
answer-count-alone = You count to ten. It is all still happening.
answer-write-alone = You think of what you would write for whoever finds it, and decide to tell them in person.
answer-dig-alone = You are in deep enough.
answer-swim-alone = You are out of your depth already.
answer-kiss = For luck? It has not come to that.
answer-kiss-person = { $noun } stares at you. Perhaps when this is over.
answer-hug = You would rather it were somebody.
answer-hug-alone = You wrap your arms round yourself. It helps less than you hoped.
answer-hug-self = You wrap your arms round yourself. It helps less than you hoped.
answer-hug-helpless = You hold { $noun } for a moment. It is not enough.
answer-hug-body = It is too late for that.
answer-hug-person = { $n ->
   *[0] { $noun } stiffens, and then holds on, hard, for a second. Neither of you mentions it.
    [1] { $noun } pats your back twice, watching over your shoulder.
}
answer-wave-alone = You lift a hand, and hope that nothing waves back.
answer-wave-person = { $noun } lifts two fingers in reply.
answer-think-alone = You think. Every line of thought ends at the same place.
answer-think-goal = { $n ->
   *[0] You make yourself think. One thing at a time. { $goal }
    [1] Under the fear there is still a plan. { $goal }
    [2] You go through it again, and it comes out the same. { $goal }
}
answer-think-fight = Think later. Move.
answer-breathe-alone = In for four, hold for four, out for four. Your heart ignores it.
answer-sing-alone = { $n ->
   *[0] You get through half a verse under your breath. It was a cheerful song, once.
    [1] The tune will not come. Only the rhythm, and that is your pulse.
}
answer-dance-alone = Your knees are doing something of the kind already.
answer-pray-alone = { $n ->
   *[0] You find that you still know the words.
    [1] You pray, quietly, in case something else is listening.
}
answer-pray-fight = You pray. It is one word long.
answer-laugh-alone = It starts as a laugh. You stop it before it turns into the other thing.
answer-cry-alone = Your eyes sting. Later, you promise them.
answer-swear-alone = { $n ->
   *[0] You swear, softly and at length. It is all true.
    [1] You use a word that you had been saving.
}
answer-swear-fight = You have been, without a pause, since this began.
answer-wake-alone = You try. This is not that kind of nightmare.
answer-xyzzy-alone = A hollow voice says nothing at all. You find that you prefer it that way.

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
