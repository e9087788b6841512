## The close encounter

encounter-began = Close encounter
prompt-encounter = { $same ->
    [1] { $who } is { $place }, which is the next place to be searched. What now?
   *[0] { $who } is { $place }. The next look will be { $next }. What now?
}
hiding-place = { $place ->
    [entrance] near the entrance
    [far-end] at the far end
   *[cover] { $cover ->
        [clutter] among the clutter
        [furniture] behind some low cover
        [bushes] behind what little cover there is
       *[other] in the deepest shadow
    }
}
hiding-place-outdoors = { $place ->
    [entrance] off to the left
    [far-end] off to the right
   *[cover] { $cover ->
        [furniture] behind some low cover
       *[other] in the shadows
    }
}
hiding-place-riding = { $place ->
    [entrance] by the door of the vehicle
    [far-end] at the back of the vehicle
    [best] under the dashboard
   *[cover] between the seats
}
loose-object = a loose bolt

encounter-company = { $others ->
    [0] { "" }
    [one] { " " }There is barely room for two.
   *[other] { " " }The rest crowd in behind.
}
hid-from-hunter = { $how ->
    [waiting] { CAP($hunter) } has been there all along, and { $who } just has time to get down { $place }.
    [beside] In { $zone }, { $hunter } is tasting the air. { CAP($who) } gets down { $place }.
   *[here] { CAP($hunter) } can tell that someone is about. { CAP($who) } gets low { $place }.
}{ encounter-company }
    .second = { $how ->
        [waiting] { CAP($hunter) } has been waiting, and now stirs. { CAP($who) } sinks down { $place }.
        [beside] In { $zone }, { $hunter } turns this way. { CAP($who) } backs off and hides { $place }.
       *[here] { CAP($hunter) } is on the hunt. { CAP($who) } ducks out of sight { $place }.
    }
    .third = { $how ->
        [waiting] { CAP($hunter) } knew that someone would come this way. { CAP($who) } crouches { $place }.
        [beside] { CAP($hunter) } is about to come from { $zone }. There is just time for { $who } to hide { $place }.
       *[here] { CAP($hunter) } begins to search, in no hurry. { CAP($who) } sinks down { $place }.
    }
    .fourth = { $how ->
        [waiting] { CAP($hunter) } has been lying in wait. { CAP($who) } hides { $place }.
        [beside] { CAP($hunter) } has caught a scent. { CAP($who) } slides out of sight { $place }.
       *[here] The search begins. { CAP($who) } lies flat { $place }.
    }
cowered = Fear keeps { $who } quite still.
search-signalled = { $hunter } swings round, drawn by something { $place }.
    .second = { $hunter } listens, and seems to settle on a spot { $place }.
    .third = { $hunter } means to try a spot { $place }.
    .fourth = { $hunter } is drawn by a smell, somewhere { $place }.
    .fifth = { $hunter } suspects something { $place }.
search-impending = { $hunter } is heading for a spot { $place }.
search-neared = { $hunter } turns straight toward { $who }.
    .second = { $hunter } is making straight for { $who }.
    .third = { $hunter } is about to look straight at { $who }.
    .fourth = { $hunter } is a moment from finding { $who }.
search-waning = { $hunter } will not stay after this look.
    .second = After that, the search will be over.
    .third = No other place will be searched.
    .fourth = After this, the search will end.
place-searched = { $hunter } searches { $place }, thoroughly.
    .second = { $hunter } rakes about { $place }, and finds nothing warm.
    .third = { $hunter } spends a long time searching { $place }.
    .fourth = { $hunter } lashes out { $place }, at nobody.
    .fifth = { $hunter } gropes about { $place }, the way one looks for a dropped key.
held-still = { $who } does not move.
    .second = { $who } stares at one spot, and thinks of nothing else.
    .third = { $who } feels a cramp start, and lets it come.
    .fourth = { $who } aches to move, and does not.
held-breath = { $who } takes half a breath, and keeps it.
    .second = { $who } stops breathing, and starts to count.
    .third = { $who } lets no breath in or out.
    .fourth = { $who } goes without air for a long, slow count.
changed-cover = { $who } picks the moment to move, and ends up { $place }.
    .second = { $who } crawls to a spot { $place }.
    .third = { $who } waits for a noise to move under, and gets down again { $place }.
    .fourth = Three seconds in the open. Then { $who } is { $place }.
made-for-exit = { $who } starts for { $zone }, an inch at a time.
    .second = { $who } edges sideways toward { $zone }.
    .third = { $who } makes a first move toward { $zone }.
    .fourth = { $who } backs toward { $zone }, watching { $hunter } all the way.
threw-from-hiding = { $who } lobs { $item } toward { $zone }.
    .second = { $who } sends { $item } skittering into { $zone }.
    .third = { $who } flicks { $item } away, low, into { $zone }.
    .fourth = { $who } throws { $item }. There is a clatter in { $zone }.
threw-past = { $who } lobs { $item } past { $hunter }, deep into { $zone }.
broke-cover = { $who } breaks cover and runs for { $zone }, as loudly as possible.
    .second = "Over here!" { CAP($who) } is already running for { $zone }.
    .third = { $who } nods once, stands up, and bolts for { $zone }.
    .fourth = { $who } stamps, twice, and makes for { $zone }.
called-hunter = In { $zone }, { $who } shouts, and dives for cover.
    .second = { $who } whistles from { $zone }, as if for a dog.
    .third = From { $zone }, { $who } shouts something unforgivable.
    .fourth = { $who } knocks something over in { $zone }, on purpose.
rose-to-strike = { $who } rises out of hiding, to strike.
    .second = { $who } has had enough of hiding.
    .third = { $who } waits one second more, and moves.
    .fourth = { $who } picks the moment, and stands up.
search-abandoned = { $hunter } stays a moment longer, and then gives up.
    .second = { $hunter } loses interest, and turns away.
    .third = Something wet lands beside { $who }. When nothing flinches, { $hunter } moves on.
    .fourth = { $hunter } is not satisfied, but has other places to try.
got-away = { $hunter } does not notice.
    .second = { $hunter } pauses, and goes back to the search.
    .third = { $hunter } is too intent on the search to see.
    .fourth = { $hunter } is left to search an empty place.
took-bait = { $hunter } is after the noise before it has died away.
    .second = { $hunter } whips round at the sound.
    .third = For a moment { $hunter } seems in doubt, and then goes to see.
    .fourth = { $hunter } wants whatever is in { $zone }.
not-fooled = { $trick ->
    [throw] { $hunter } ignores the lure, and looks at where it came from.
    [slip] { $hunter } has been watching for just that.
    [decoy] { $hunter } knows this game, and is moving before { $who } is.
    [strike] { $hunter } was waiting for exactly that.
   *[hide] { $hunter } knows by now where people hide.
}
caught-hiding = { $who } stops, turns, and finds { $target }.
    .second = { $who } closes in, and finds { $target }.
    .third = For one second nothing happens. Then { $who } is on { $target }.
    .fourth = It is no good. { CAP($who) } has seen { $target }.
encounter-ended = In { $zone }, { $who } { $outcome ->
    [found] finds them.
   *[fooled] { $trick ->
        [throw] goes after a noise.
        [slip] searches, but they have gone.
        [decoy] goes after one of them, and loses them all.
        [strike] is taken by surprise.
       *[hide] searches, and misses them.
    }
}

option-hold-still = Hold still
option-hold-breath = Hold your breath
option-creep = Creep over and hide { $place }
option-slip-out = Slip out to { $zone }
option-throw-from-hiding = Throw { $item } into { $zone }
option-throw-something = Throw something
option-decoy = Have { $target } draw it off to { $zone }
option-any-decoy = Have someone draw it off
option-strike-first = Strike first at { $target }
cost-strain = a strain on the nerves
cost-rustle = risks a noise
cost-searched-already = already searched
cost-decoy = they face it alone
cost-starts-fight = starts a fight
why-too-soon-to-hold-breath = Not yet: no breath would last. Save it for when it comes close, or for its last look.
why-no-quick-way = There is no quick, quiet way to { $zone }.
why-cannot-follow = That would mean leaving { $who } behind.
why-nowhere-to-throw = There is no open way to throw anything through.
why-no-decoy = Nobody is placed to draw it off.

term-searching = it knows that someone is here
term-passed-over = it looked elsewhere
term-searched = it looks right here
term-held-breath = held breath
term-moved = changed cover
term-back-turned = busy searching
term-facing = it is facing this way
term-distracted = a distraction
term-lure = a proper lure
term-head-start = a head start
term-unsuspected = it expects no attack
term-seen-before = it has learnt this trick

encounter-you = you
encounter-legend = { $last ->
    [1] ▸ its last look, × searched
   *[0] ▸ it looks here next, × searched
}
encounter-hunter = { CAP($hunter) } is searching
