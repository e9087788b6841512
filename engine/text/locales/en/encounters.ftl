## The close encounter

encounter-began = Close encounter
prompt-encounter = { $same ->
    [1] { $who } is { $place }, and that is where it will look next. What now?
   *[0] { $who } is { $place }. It will look { $next } next. What now?
}
hiding-place = { $place ->
    [entrance] beside the way in
    [far-end] at the far end
   *[cover] { $cover ->
        [clutter] among the clutter
        [furniture] behind the nearest cover
        [bushes] behind what little cover there is
       *[other] in the deepest shadow
    }
}
loose-object = a loose bolt

encounter-company = { $others ->
    [0] { "" }
    [one] { " " }Two share cover meant for one.
   *[other] { " " }The rest crowd in behind.
}
hid-from-hunter = { $how ->
    [waiting] It has been there all along. { CAP($hunter) } unfolds by degrees, and { $who } just has time to get down { $place }.
    [beside] { CAP($hunter) } has stopped in { $zone }, and is tasting the air. { CAP($who) } gets down { $place }.
   *[here] { CAP($hunter) } knows that someone is here. { CAP($who) } is { $place }.
}{ encounter-company }
    .second = { $how ->
        [waiting] { CAP($hunter) } has been waiting, as still as a stone, and now turns its head. { CAP($who) } sinks down { $place }.
        [beside] In { $zone }, { $hunter } breaks step and turns this way. { CAP($who) } backs off and hides { $place }.
       *[here] { CAP($hunter) } stands quite still, and has not yet seen { $who }, { $place }.
    }
    .third = { $how ->
        [waiting] { CAP($hunter) } knew that someone would come this way. { CAP($who) } ducks { $place }.
        [beside] { CAP($hunter) } is coming from { $zone }, in no hurry. There is just time for { $who } to hide { $place }.
       *[here] { CAP($hunter) } draws one long breath, and begins to search. { CAP($who) } keeps low { $place }.
    }
    .fourth = { $how ->
        [waiting] It was too quiet, and this is why: { $hunter } has been lying in wait. { CAP($who) } hides { $place }.
        [beside] { CAP($hunter) } has caught a scent. { CAP($who) } slides out of sight { $place }.
       *[here] There is no mistaking the smell. { CAP($who) } lies { $place }, and hears the search begin.
    }
search-signalled = { $hunter } swings round, drawn by something { $place }.
    .second = { $hunter } listens, and seems to settle on a spot { $place }.
    .third = { $hunter } shifts, and means to look { $place }.
    .fourth = { $hunter } follows a smell, head low, toward a spot { $place }.
    .fifth = { $hunter } reaches out, feeling for something { $place }.
search-neared = { $hunter } turns, and comes straight toward { $who }.
    .second = { $hunter } takes a step toward { $who }. Then another.
    .third = { $hunter }'s shadow slides nearer, and stops on { $who }.
    .fourth = { $hunter } has stopped casting about, and is going to look exactly where { $who } is.
search-waning = { $hunter } is losing patience, and will try only one more place.
    .second = { $hunter } already has half a mind to leave.
    .third = { $hunter } is quicker now, and more careless. This place will be the last.
    .fourth = Some noise far off tugs at { $hunter }. This look will be the last.
place-searched = { $hunter } searches { $place }, thoroughly. Something there breaks.
    .second = { $hunter } rakes about { $place }, and finds nothing warm.
    .third = { $hunter } stoops, stays a long time { $place }, and straightens.
    .fourth = { $hunter } strikes without warning, { $place }, at nobody.
    .fifth = { $hunter } gropes about { $place }, the way one looks for a dropped key.
held-still = { $who } does not move.
    .second = { $who } stares at one spot, and thinks of nothing else.
    .third = A cramp starts in one calf. { CAP($who) } lets it come.
    .fourth = Sweat runs into one eye, and { $who } leaves it there.
held-breath = { $who } takes half a breath, and keeps it.
    .second = { $who } clamps a hand over nose and mouth, and starts to count.
    .third = { $who } stops breathing. The pulse is so loud that it must surely carry.
    .fourth = { $who } bites down on a sleeve until the edges of things go grey.
changed-cover = { $who } moves when { $hunter } moves, and ends up { $place }.
    .second = On elbows and toes, { $who } crosses to a spot { $place }.
    .third = { $who } waits for a noise to move under, and gets down again { $place }.
    .fourth = Three steps in the open. Then { $who } is { $place }.
made-for-exit = { $who } starts for { $zone }, one foot at a time.
    .second = { $who } edges sideways toward { $zone }.
    .third = It is six steps to { $zone }. { CAP($who) } takes the first.
    .fourth = { $who } backs toward { $zone }, watching { $hunter } all the way.
threw-from-hiding = { $who } lobs { $item } toward { $zone }.
    .second = { $who } weighs { $item } in one hand, and sends it skittering into { $zone }.
    .third = { $who } flicks { $item } away, low. It rings on something in { $zone }.
    .fourth = { $who } throws { $item }. It is a long time landing, in { $zone }.
broke-cover = { $who } breaks cover and runs for { $zone }, as loudly as possible.
    .second = "Over here!" { CAP($who) } is already running for { $zone }.
    .third = { $who } nods once, stands up, and bolts for { $zone }.
    .fourth = { $who } stamps, twice, and makes for { $zone }.
called-hunter = In { $zone }, { $who } shouts, and dives for cover.
    .second = { $who } whistles from { $zone }, as if for a dog.
    .third = From { $zone }, { $who } calls it something unforgivable.
    .fourth = { $who } knocks something over in { $zone }, on purpose.
rose-to-strike = { $who } rises out of hiding, and goes for it.
    .second = { $who } has had enough of hiding.
    .third = { $who } lets it come one step nearer, and moves.
    .fourth = { $who } picks a spot on its flank, and stands up.
search-abandoned = { $hunter } stays a moment longer, near enough to touch, and then gives up.
    .second = { $hunter } lets out a breath that stirs the dust, and turns away.
    .third = Something wet lands beside { $who }. When nothing flinches, { $hunter } moves on.
    .fourth = { $hunter } is not satisfied, but has other places to try.
got-away = { $hunter } does not turn round.
    .second = { $hunter } pauses, and goes back to the search.
    .third = A buckle clinks. { CAP($hunter) } is making too much noise to hear it.
    .fourth = { $hunter } is left to search an empty place.
took-bait = { $hunter } is after the noise before it has died away.
    .second = { $hunter } whips round at the sound.
    .third = For a moment { $hunter } seems in doubt, and then goes to see.
    .fourth = Nothing that size should start so fast. { CAP($hunter) } wants whatever is in { $zone }.
not-fooled = { $trick ->
    [throw] { $hunter } does not so much as glance at the noise, but looks at where it came from.
    [slip] { $hunter } has been watching the way out the whole time.
    [decoy] { $hunter } knows this game, and is moving before { $who } is.
    [strike] { $hunter } was waiting for exactly that.
   *[hide] { $hunter } knows by now where people hide.
}
caught-hiding = { $who } stops, turns, and finds { $target }.
    .second = { $who } reaches out, without looking, and touches { $target }.
    .third = There is one second of perfect quiet. Then { $who } hauls { $target } into the open.
    .fourth = { $target } looks up. { CAP($who) } is looking back.
encounter-ended = In { $zone }, { $who } { $outcome ->
    [found] finds its prey.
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
