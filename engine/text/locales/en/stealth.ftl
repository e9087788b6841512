## Turns and fights

turn-began = Turn { $turn }
round-began = Round { $round }
fight-began = Combat
peril-began = Every second counts
fight-ended = { $how ->
    [passed] There is time to think again.
    [won] It is over, for now.
    [lost] Nobody is left standing.
   *[escaped] Contact is broken. The quiet comes back.
}
overrun = The fighting stops, with { $who } at the mercy of the enemy.
devoured = Nobody comes for { $target }. { CAP($who) } takes its time.
    .second = { $target }'s radio is open, and stays open a little too long. What comes over it leaves no doubt.
joined = { $who } hears the fight, and gets ready to take part.
prompt-join = { $who } can tell that there is trouble. Run to it, and give up this Turn?
option-join-fight = Run toward it
option-stay-out = Keep out of it in { $zone }

## A group's go

prompt-turn = What does { $who } do? { $moves ->
    [one] One move left.
   *[other] { $moves } moves left.
}
cost-turn = takes the Turn
cost-next-turn = takes next Turn
cost-too-late = takes next Turn, after the countdown
cost-ends-turn = ends the Turn
cost-move = one move
crawl-planned = The crawl to { $zone } will take all of the next Turn.
planned-late = That takes a whole Turn, and the countdown will run out first.
planned = That takes a whole Turn, so it will be the next one.

option-go = Go to { $zone }
option-crawl = Crawl to { $zone }
option-open = Open the { $kind } to { $zone }
option-shut = Shut the { $kind } to { $zone }
option-lock = Lock the { $kind } to { $zone }
option-unlock = Unlock the { $kind } to { $zone }
option-weld = Weld the { $kind } to { $zone }
option-cut = Cut the weld on the { $kind } to { $zone }
option-peek = Peek into { $zone }
option-listen = Listen at the { $kind } to { $zone }
peeked = { $who } takes a careful look into { $zone }.
saw-nobody = Nothing shows itself in { $zone }.
listened = { $who } listens toward { $zone }. { $heard ->
    [creature] Something is breathing there, slow and wet.
    [person] Somebody there shifts their weight.
    [machine] A motor is ticking over there.
    [nothing] There is nobody on the other side.
   *[unsure] It is impossible to tell.
}

option-wait = Wait
option-end-turn = End the Turn
waited = { $who } { $who_number ->
    [one] waits
   *[other] wait
}.
    .second = { $who } { $who_number ->
        [one] keeps
       *[other] keep
    } still and { $who_number ->
        [one] listens
       *[other] listen
    }.
option-hide = Hide
option-hide-well = Hide { $where }
why-hidden = They are hidden already. Wait to stay that way.
hid = { $who } { $who_number ->
    [one] gets
   *[other] get
} down out of sight.
hid-well = { $who } { $who_number ->
    [one] hides
   *[other] hide
} { $where }.
option-search = Search { $zone }
searched = { $found_count ->
    [0] The search turns up nothing of use.
   *[other] The search turns up { $found_a }.
}
option-hurry = Hurry: one more zone a Turn, but no sneaking
option-hurry-openly = Hurry: the same distance, with noise and no sneaking
option-sneak = Move quietly again
why-pace = The pace is set before moving. Change it next Turn.
pace-changed = { $pace ->
    [hurry] { $who } { $who_number ->
        [one] gives
       *[other] give
    } up on silence.
   *[sneak] { $who } { $who_number ->
        [one] slows
       *[other] slow
    } to a creep.
}
option-toss = Throw { $item } into { $zone } as a lure
tossed = { $who } lobs { $item } into { $zone }. There is a clatter like a dropped toolbox.

option-take = Take { $item }
option-drop = Drop { $item }
option-give = Give { $item } to { $target }
option-borrow = Take { $item } from { $target }
option-light = Switch on { $item }
option-douse = Switch off { $item }

## Orders

option-follow = Tell { $target } to follow
option-stay = Tell { $target } to wait where they are
option-send = Send { $target } somewhere
option-send-to = To { $zone }
option-cancel = Never mind
option-post = Tell { $target } to stand guard
option-assign = Have { $target } use something
option-lend = Send { $target } to help someone
option-lend-to = Help { $target }
option-control = Take control of { $target }
option-release = Let { $target } act alone and follow
option-split = Split up from { $target }
option-accompany = Go along with { $target }
prompt-assign = What should { $target } use?
prompt-lend = Whom should { $target } help?
prompt-send = Where should { $target } go?
ordered = { $order ->
    [follow] { $who }: "Right behind you."
    [stay] { $who }: "I'll be here. Don't be long."
    [go] { $who }: "{ CAP($zone) }. On my way."
    [guard] { $who }: "Nothing gets past me."
    [use] { $who }: "Leave it to me. I'll find you after."
    [help] { $who }: "Tell them I'm coming."
   *[split] { $who }: "Watch yourself."
}
    .second = { $order ->
        [follow] { $who }: "Lead on."
        [stay] { $who }: "Staying put."
        [go] { $who }: "I'll make for { $zone }."
        [guard] { $who }: "I have { $zone } covered."
        [use] { $who }: "I'll see to it."
        [help] { $who }: "I'll stay with them."
       *[split] { $who }: "See you on the other side."
    }

## Being found

threatened = { $distance ->
    [here] Something is here, and it is not one of the crew.
   *[near] A shadow in { $zone } is the wrong shape.
}
    .second = { $distance ->
        [here] Something is very close.
       *[near] Something in { $zone } has gone very still.
    }
threatened-too = { $distance ->
    [here] Something else is here, too.
   *[near] Something else stirs in { $zone }.
}
slipped-by = { $watchers } { $watchers_number ->
    [one] does
   *[other] do
} not notice { $who }.
passed-over = It has not found { $who }. Not yet.
    .second = A long moment. It has not seen { $who }.
another-passed-over = It is not alone. The other one, at least, has missed { $who }.
lost-track = { $watchers } { $watchers_number ->
    [one] has
   *[other] have
} lost track of { $who }, for now.
discovered = { $watcher } has found { $who }.
unwilling = { $who } wants no part in this.
worked-unseen = It has to be done out of sight of { $watchers }.
held-back = { $who } does not attack yet.
crept = Something is closing on { $target }.
pounced = { $who } is on { $target } before anyone can shout.
alarm-raised = { $who } raises the alarm.
slipped-off = { $who } keeps glancing toward { $zone }, and drifts away from the others.
