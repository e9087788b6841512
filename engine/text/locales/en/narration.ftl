# Wordings for the story. docs/narration.md explains the keys, and the <a|b> choices.

## Joining sentences

elsewhere = In { $zone },
link-same-and = and
link-same-but = but
link-same-then = , then
link-and = , and
link-but = , but
link-who = , who
link-which = , which
figures = { $parts }.
figures-of = { $name }: { $parts }.
turn-passed = Turn { $turn } passes.
you-prompt-turn = What do you do? { $moves ->
    [one] One move left.
   *[other] { $moves } moves left.
}

## Moving

told-moved-sneak =
    { $who } <slips|edges|creeps|steals|eases> <into|through to|on into> { $zone }.
    { $who } <makes for|crosses to|goes on to|moves on to> { $zone }<, quietly| with care|, warily|, keeping low| a step at a time>.
told-moved-sneak-back =
    { $who } <slips|edges|creeps|steals|goes|pads> back <into|to> { $zone }.
    { $who } <returns to|comes back to|makes it back to|finds the way back to> { $zone }<|, quietly| with care|, warily>.
    { $zone } <again|once more>.
told-moved-sneak-tense =
    { $who } <slips|edges|creeps|steals|inches> <into|through to> { $zone }<, listening|, hardly making a sound|, watchfully|, slowly>.
    { $who } <listens|waits a beat|looks back|stops, listens>, and <slips|edges|moves> <into|through to> { $zone }.
only-moved-sneak-riding = { $who } <gets out|climbs out>, and goes on foot to { $zone }.
only-moved-walk-riding = { only-moved-sneak-riding }
only-moved-sneak-vacuum = { $who } <edges across to|crosses to|works along to|inches on to|makes for> { $zone }<|, slowly| with care|, a little at a time>.
only-moved-run-vacuum = { $who } <hurries|scrambles|makes haste> <across|on> to { $zone }.
only-moved-sneak-after-got-away = { $who } <makes it to|reaches|gets clear, into|gets through to> { $zone }.
told-moved-walk =
    { $who } <moves|passes|steps|walks|goes> <into|through to|on into> { $zone }.
    { $who } <crosses to|makes for|heads for|carries on to|pushes on to|reaches> { $zone }.
told-moved-run =
    { $who } <runs|dashes|sprints|hurries|rushes|races> <into|through to|on into> { $zone }.
    { $who } <bolts for|breaks for|makes a dash for|races for|runs for> { $zone }.
told-moved-crawl =
    { $who } <crawls|squeezes|wriggles|worms> through to { $zone }<|, flat to the floor|, inch by inch|, little by little>.
only-moved-crawl-enemy = { $who } <crawls|squeezes|worms> through to { $zone }.
told-moved-ride = { $who } <rides|rolls|jolts|rattles|grinds> <on into|into|through to> { $zone }.
told-moved-lift = { $who } <takes|rides> the lift to { $zone }.
told-moved-shaft = { $who } <follows|takes> the lift shaft to { $zone }.
only-moved-round-trip = { $who } <goes|gets> as far as { $via }, and comes back to { $zone }.
only-moved-through = { $who } <goes|passes|moves|presses on|carries on> through { $via } <to|into|and on to> { $zone }.
only-moved-sneak-through = { $who } <slips|creeps|steals|edges|pads|goes quietly> through { $via } <to|into|and on to> { $zone }.
only-moved-run-through = { $who } <runs|dashes|sprints|hurries|rushes|races> through { $via } <to|into|as far as> { $zone }.
only-moved-crawl-through = { $who } <crawls|squeezes|wriggles> through { $via } <to|into|as far as> { $zone }.
only-moved-ride-through = { $who } <rides|rolls|jolts|rattles> through { $via } <to|into|as far as> { $zone }.
only-moved-dragging-enemy = { $who } <drags|hauls|bears|carries> { $target } <into|through to|on into> { $zone }.
told-moved-carried = Something <drags|hauls> { $who } into { $zone }.
only-moved-dragging-through = { $who } <drags|hauls|bears|carries> { $target } through { $via } <to|into|and on to> { $zone }.
only-moved-carried-through = Something <drags|hauls> { $who } through { $via } to { $zone }.
only-moved-forced-through = { $who } ends up in { $zone }.
only-moved-sneak-enemy = { $who } <slips|slides|moves|passes|steals> <into|through to|on into> { $zone }.
only-moved-walk-enemy = { $who } <moves into|passes into|crosses to|moves on to|heads into|goes into|moves through to> { $zone }.
only-moved-walk-arriving = { $who } <comes into|comes through to|reaches|comes over to> { $zone }.
only-moved-run-enemy = { $who } <rushes|races|hurries|speeds> <into|through to> { $zone }.
only-moved-run-following = { $who } <runs into|hurries into|comes running into|reaches|gets to> { $zone }.
only-moved-run-after-door-changed = { $who } <runs|dashes|hurries|races> <into|through to|on into> { $zone }.
only-moved-run-after-joined = { $who } <comes running into|runs into|reaches> { $zone }.
only-moved-forced-after-dragged = The grip <holds|lasts> as far as { $zone }.
only-waited-vacuum = { $who } <waits|keeps still|stays put|holds still><|, watching| a while longer|, counting the minutes>.
told-reconsidered = { $who } <stops short, and thinks again|breaks off|holds off|has to stop>.
told-gloom-airless = <There is no air here now, and no sound|The air has gone, and frost has taken its place|Nothing is left to breathe here>.
told-gloom-burnt = <Fire has been through here, and left everything black|The place is burnt out|Everything here is scorched>.
told-gloom-unlit = <The lights are out here|The power is off here, and it is dark|No light is working here now>.
told-waited =
    { $who } <waits|keeps still|stays put|holds still>< and listens|, listening| a while longer|, counting the minutes|>.
    { $who } lets <the minutes|a few minutes|some time> <go by|pass>.
told-waited-again = { $who } <goes on waiting|waits some more|gives it a little longer|stays a little longer|still does not move|sits it out>.
told-waited-tense = { $who } <waits|keeps still|holds still><, tense|, straining to hear|, watching|, on edge|, ready to move>.
told-hid =
    { $who } <gets down|ducks|drops|slips|sinks down|draws back> <out of sight|into cover|into the shadows|behind what cover there is>.
    { $who } <finds|picks> <a patch of shadow|a blind spot|some cover>, and <keeps to it|keeps low|keeps still>.
only-hid-riding = { $who } <gets down|keeps low|ducks down> <between the seats|below the windows>.
told-hid-well = { $who } <hides|takes cover|goes to ground|settles|lies low|gets down> { $where }.
told-searched-none =
    <The search|A search|A look round|Going through the place> <turns up|yields> <nothing of use|nothing new|nothing|nothing hidden>.
told-searched-some = <The search|A search|A look round|Going through the place> <turns up|yields|uncovers|produces> { $found_a }.
told-peeked = { $who } <takes a careful look toward|risks a look at|steals a glance at|leans out to see|peers toward> { $zone }.
told-saw-nobody = <At first glance|On a quick look|From here>, <nobody is in sight|nothing shows itself|there is nobody to be seen>.
told-listened-nothing = { $who } <listens|cocks an ear|stops to listen> toward { $zone }<: nobody|, and hears nobody|: there is nobody there>.
told-listened-unsure = { $who } <listens|cocks an ear|stops to listen> toward { $zone }<, and cannot tell|, and is none the wiser|, but it is impossible to tell>.

## Doors and gear

told-door-changed-open =
    { $who } opens the { $kind } to { $zone }.
    { $who } <pulls|gets|eases|hauls> the { $kind } to { $zone } open.
told-door-changed-shut =
    { $who } <shuts|closes|quietly shuts|takes care to close> the { $kind } to { $zone }.
    { $who } <pulls|gets|pushes|draws|eases> the { $kind } to { $zone } <shut|closed>.
only-door-changed-shut-through = { $who } <shuts|closes|quietly shuts|takes care to close> the { $kind ->
    [hatch] hatches
   *[other] { $kind }s
} to { $zones }.
only-door-changed-open-fight = { $who } <opens|throws open|wrenches open|flings open> the { $kind } to { $zone }.
told-door-changed-locked = { $who } <locks|throws the lock on|secures|bolts> the { $kind } to { $zone }.
only-door-changed-shut-fight = { $who } <shuts|slams|closes> the { $kind } to { $zone }.
told-door-changed-unlocked = { $who } <unlocks|frees the lock on|releases|unbolts> the { $kind } to { $zone }.
told-door-moved-open = The { $kind } to { $zone } <opens|comes open|grinds open|opens slowly|creaks open|opens wide|opens all the way>.
only-door-moved-open-vacuum = The { $kind } to { $zone } <opens|comes open|opens slowly|opens wide>.
told-took = { $who } <takes|picks up|collects|gathers up|stows|packs away|takes up> { $item }.
only-took-fight = { $who } <grabs|snatches up|scoops up|gets hold of|seizes|picks up|catches up> { $item }.
told-dropped = { $who } <puts down|sets down|drops|lays down|sets aside|lets go of> { $item }.
told-took-alike = { $who } <takes|picks up|collects|gathers up|stows|packs away|takes up> { $item_a }.
only-took-alike-fight = { $who } <grabs|snatches up|scoops up|gets hold of|seizes|picks up|catches up> { $item_a }.
told-took-own = { $who } <picks up|gathers up|collects> { $who }'s { $item_bare }.
only-took-own-fight = { $who } <grabs|snatches up|scoops up> { $who }'s { $item_bare }.
only-took-dropped-fight = { $who } <grabs|snatches up|scoops up> { $owner }'s { $item_bare }.
told-took-dropped = { $who } <takes|picks up|collects|gathers up> { $owner }'s { $item_bare }.
told-dropped-alike = { $who } <puts down|sets down|drops|lays down|sets aside|lets go of> { $item_a }.
only-dropped-alike-several = { $who } <puts down|drops|lays down> { $item_a } each.
told-handed = { $who } <hands|passes|gives|hands over> { $item } to { $target }.
told-used = { $who } <turns to|goes to|goes over to|steps up to|crosses to|stops at|comes up to> { $thing }.
only-used-labelled = { $who } <sets out|prepares|gets ready> to { $label }.
only-used-explained = To { $label }, { $who } <turns to|goes over to|steps up to> { $thing }.
only-used-undecided = <Someone must see to|There is work to do on> { $thing }.
only-used-labelled-undecided = <The next job is|It is time|Now> to { $label }.
only-used-explained-undecided = To { $label }, someone must see to { $thing }.
only-asked-unquoted = { $who }, to { $target }: "{ $topic }"
only-asked-whisper-unquoted = { $who }, whispering to { $target }: "{ $topic }"
told-asked-whisper = { $who }, whispering to { $target }: { $topic }
told-examined = { $who } <takes a close look at|looks over|examines|studies|inspects|has a good look at> { $thing }.
only-applied-before-said = { $who } takes out { $item }.
only-applied-to-before-said = { $who } turns to { $target } with { $item }.

## Sounds, signs and blips

told-ping-none =
    { $who } <runs a sweep|checks the screen|sweeps|watches the screen|takes a reading>: <nothing is moving|no movement|not a flicker|all still|nothing stirs|nothing on the move>.
    The <sweep|screen|display> <shows nothing moving|picks up no movement|finds no movement|catches nothing moving>.
told-ping-none-again =
    <Another sweep|One more sweep|A fresh reading|Another look at the screen>: <still nothing|still no movement|nothing, as before|as empty as before>.
    The <sweep|next sweep|new reading> <is empty again|is blank again|still shows nothing>.
only-ping-none-heard =
    The <sweep|screen|display> <shows|finds|picks up> <nothing moving within its range|no movement now, as far as it reaches>.
    { $who } <runs a sweep|checks the screen|takes a reading>: <nothing in range is moving now|no movement now, within range|whatever was there is still, or too far off>.
told-ping-besides = { $who } <runs a sweep|checks the screen|takes a reading>: <nothing else is moving|nothing beyond what is in plain sight|no other movement>.
told-ping-some =
    { $who } <runs a sweep|checks the screen|sweeps|watches the screen|takes a reading>: <movement|something is moving|contact|something stirs> in { $zones }.
    The <sweep|screen|display> <shows|finds|picks up|catches> movement in { $zones }.
told-ping-some-again =
    <Another sweep|One more sweep|A fresh reading|Another look at the screen>: <more movement|movement again|something is still moving> in { $zones }.
    The <screen|display|sweep> <still shows|again shows|goes on showing> movement in { $zones }.
sound = { $sound ->
    [own] { $own }
    [steps] <Footsteps sound|Feet scuff|There are footsteps|Somebody takes a few steps>
    [creature] <Claws tick and scrape|Something sets its feet down with care|Something drags itself along|A weight shifts>
    [machine] <A motor whines|Something mechanical moves|Gears whirr>
    [duct] <Something scrapes through a narrow space|Something bumps along, hollowly|There is a muffled scraping|Something squeezes through a gap>
    [tremor] <Something sets off a tremor|There is a jolt, more felt than heard|A shudder starts and stops>
    [clatter] <Something clatters|Something rolls and rattles|Something falls over>
    [battering] <Something hammers on a door|A door booms in its frame|A door takes a heavy blow>
    [shots] <Shots ring out|There is gunfire|A gun goes off>
    [scream] <Someone screams|A scream goes up>
    [blast] <Something explodes|There is a blast>
    [alarm] <An alarm howls|An electric shriek goes up>
    [decompression] <Air roars away|There is a howl of escaping air>
    [lift] <A lift hums|Lift cables creak>
   *[crash] <Something crashes|There is a loud noise|There is a bang>
}
told-heard-here = { sound }<, very close by|, close at hand|, right here|, very near|, much too close>.
told-heard-near = { sound }<, in { $toward }|, { $toward_count ->
    [1] somewhere
   *[other] away
} in { $toward }|, over in { $toward }|, off in { $toward }>.
told-heard-far = { sound }<, somewhere beyond { $toward }|, somewhere past { $toward }|, out past { $toward }|, on the far side of { $toward }|, beyond { $toward }>.
only-heard-near-occupied = { sound }, in { $toward }.
only-heard-here-echoed = { sound-again }, <very close by|right here|close at hand>.
only-heard-near-same-place = { sound }<, there too|, in the same place|, from the same direction>.
only-heard-far-same-place = { sound }<, out that way too|, from the same direction>.
only-heard-near-echoed = { sound-again }, in { $toward }.
only-heard-far-echoed = { sound-again }, beyond { $toward }.
sound-again = { $sound ->
    [tremor] <The tremor comes again|There it is again>
   *[other] <The sound comes again|There it is again>
}
told-sound-moved-left = Something <keeps to the shadows|stays out of sight|passes by unseen>, and <moves off|draws away|slips away> toward { $toward }.
told-sound-moved-other-near = <Something else|Another of them> <is moving|stirs|is about|is on the move> in { $toward }.
told-sound-moved-other-far = <Something else|Another of them> <is moving|stirs|is on the move> beyond { $toward }.
told-sound-moved-come = <A moment later,|Soon afterward,|Seconds later,> something <comes into|moves into|reaches> { $toward }.
told-blip-unexplained =
    Nothing in sight <explains|accounts for> the <reading|blip>.
    Whatever <showed on the screen|made the blip> is <nowhere to be seen|not in sight>.
trail-age = { $age ->
    [fresh] <The trail is fresh|Something passed this way a moment ago|The trail is very fresh|The trail is quite new>
   *[old] <The trail is some minutes old|Something passed this way a while ago|The trail is not new|The trail has gone cold>
}
told-sign-found-own = { $own } <toward|in the direction of> { $toward }. { trail-age }.
told-sign-found-smear = <A clear smear leads|Long prints lead off|A wet track runs|A line of scuffs runs|Tracks lead away> toward { $toward }. { trail-age }.
told-sign-found-scratches = <Long scratches lead|A line of scuffs runs|Bright scrapes lead off> toward { $toward }. { trail-age }.

## Seeing and being seen

told-sighted-hostile = { $who } <is|can be seen|can be made out|is in sight|is in view> in { $zone }.
only-sighted-hostile-here = { $who } is <here|right here|very close|a few steps away|close at hand|just there>.
only-sighted-hostile-first = <Something is in { $zone }|There is something in { $zone }|Something shows itself in { $zone }>: { $who_a }.
only-sighted-hostile-first-here = <Something is here|There is something here>: { $who_a }.
only-sighted-hostile-unmet-here = { $who_a } is <here|right here|a few steps away>.
only-sighted-hostile-unmet = { $who_a } <is|can be seen|comes into view|is in sight> in { $zone }.
only-sighted-hostile-same-place = { $who } is <there too|there as well|close by>.
only-sighted-hostile-unmet-same-place = { $who_a } is <there too|there as well|close by>.
only-sighted-hostile-unmoved = { $who } <is still|can still be seen> in { $zone }.
only-reappeared-trouble-here = { $who } is back, at a bad moment.
only-reappeared-called-here = { $who } is back.
told-walked-in = { $who } <comes|arrives|emerges|comes over|appears|comes through> from { $origin }.
only-walked-in-after-moved = <A moment later|Soon afterward|Before long>, { $who } <comes in|emerges|arrives> from { $origin }.
only-walked-in-unmet = { $who_a } <comes|arrives|emerges|appears> from { $origin }.
only-sighted-neutral-unmet-creature = There is { $who_a } in { $zone }.
only-sighted-dead-unmet = { $who_a } lies { dead-or-wrecked } in { $zone }.
told-sighted-yielded = { $who } is in { $zone }, and <offers no fight|is no threat|makes no trouble>.
only-sighted-yielded-here = { $who } is here, and <offers no fight|is no threat|makes no trouble>.
only-sighted-hostile-after-moved = { $who } <is next seen|then turns up|then shows up> in { $zone }.
only-sighted-hostile-after-camera-showed = { only-sighted-hostile-after-moved }
only-hid-from-hunter-beside-after-sighted =
    { $hunter } <is on the alert|turns this way|has noticed something>. { $who } <gets down|backs off and hides|slides out of sight> { $place }.
    { $hunter } is about to come this way. There is just time for { $who } to hide { $place }.
only-sighted-neutral-here = { $who } is <here|right here|close at hand>.
told-threatened-here = Something is <hiding|lurking|keeping out of sight> in { $zone }.
only-threatened-here-here =
    Something is <here|lurking here><, just out of sight|, and does not show itself|, keeping out of sight|, unseen>.
    <Nothing shows|There is nothing to see|Nothing comes into view>, but <something is hiding here|this place is not empty>.
told-threatened-near =
    <A shadow|An outline|One of the shadows> in { $zone } <is the wrong shape|is too solid|has just moved>.
    Something in { $zone } <has turned this way|has gone very still|is keeping out of sight|is paying attention>.
told-threatened-too-here = <Something else is here, too|A second presence is here, out of sight|It is not the only thing lurking about>.
told-threatened-too-near = <Something else|A second shadow> <stirs|shifts|is lurking> in { $zone }.
told-slipped-by = { $watchers } <does not notice|has not seen|looks past|fails to notice|shows no sign of noticing|does not spot|fails to spot> { $who }.
told-slipped-by-seeking = { $watchers } <casts about|searches in the wrong place|prowls about|hunts about>, and <does not find|fails to find|does not spot> { $who }.
only-slipped-by-seeking-many = The search <goes on|passes close by>, and <does not find|fails to find> { $who }.
told-slipped-by-ducked = { ducked }
only-slipped-by-ducked-several = { ducked }
only-slipped-by-ducked-many = { $who } <shrinks back|backs out of sight|keeps to the shadows|stops dead>, and <is not found|is not seen|goes unseen>.
ducked = { $who } <shrinks back|backs out of sight|draws back in time|keeps to the shadows|stops dead>, and { $watchers } <finds nobody|sees nobody|looks the wrong way>.
only-slipped-by-many = <No enemy|Not one of the enemy|None of the enemy> <notices|has seen|spots|finds> { $who }.
only-slipped-by-several = { $watchers } <does not notice|has not seen|looks past|fails to notice|does not spot|fails to spot> { $who }.
told-passed-over =
    Whatever it is, it <does not find|does not see|does not notice|fails to find> { $who }< this time|, for now|>.
    <A long moment passes|The seconds stretch|The moment drags on>, and whatever it is does not <find|notice|see> { $who }.
told-alarm-raised = { $who } <raises the alarm|calls for the others|sounds the alert|gives the alarm|calls for help>.
told-discovered =
    { $watcher } <has found|has seen|has noticed|turns toward|fixes on|has spotted|catches sight of> { $who }.
    { $watcher } <looks round|turns|swings round>, and <finds|sees|stares straight at> { $who }.
told-discovered-later = { discovered-later }
only-discovered-later-unseen = <But then|A moment later, though,> it <senses|notices|spots> { $who }.
only-discovered-unseen = <Whatever it is, it|Whatever is there> <has sensed|has spotted|has noticed|is aware of|is watching|has fixed on> { $who }.
only-discovered-after-passed-over = { discovered-later }
only-discovered-after-slipped-by = { discovered-later }
discovered-later = <Then|A moment later,|But then> { $watcher } <catches sight of|notices|spots|sees> { $who }.
told-unwilling = { $who } <shies from the fight|has no wish to fight just now|hangs back from the fight>.
only-unwilling-machine = { $who } <does not engage|looks for a way round>.
told-worked-unseen = { $watchers } <is looking elsewhere|is facing the other way|is busy a few steps away>.
told-held-back = { $who } <holds back|comes no nearer|only watches|does not attack|makes no move>, <for now|for the moment>.
only-held-back-unseen = The unseen thing <is biding its time|does not strike yet|holds off, for now>.
only-held-back-person = { $who } <is taken aback|hesitates|is slow to react|weighs the odds>, and <does not attack yet|holds back for now>.
told-paid-no-heed-distracted = { $who } <is intent on something else|is looking in the wrong place|is busy with some other trail>.
told-paid-no-heed-sated = { $who } <has had enough|has lost interest> for now, and <pays nobody any heed|bothers nobody|does not so much as look round>.
told-paid-no-heed-victor = { $who } <takes the fight for won|has nothing more to prove>, and <pays no more heed|turns to other things>.
told-paid-no-heed-afraid = { $who } <wants no more fighting|only wants to get away|shies away from another fight>.
only-paid-no-heed-machine = { $who } <is running some other routine|has another task in hand|does not engage>, for now.
told-paid-no-heed-truce = { $who } <looks the other way|pretends to see nothing|keeps the truce>.
told-paid-no-heed-leaving = { $who } <is on the way elsewhere|is drawn to something far off|has other business>, and <pays no heed|takes no notice|does not look round>.
told-paid-no-heed-unaware = { $who } <is looking elsewhere, so far|is facing the other way, for now|has not turned round yet>.
told-comrade-found-fallen = { $who } sees what has become of { $target }, and <wants whoever did it|is on the alert at once>.
told-comrade-found-captive = { $who } is on the alert at once, <seeing|on finding> { $target } beaten.
told-bystander-ignored = { $who } <takes no notice of|takes no interest in|spares hardly a glance for> { $others }.
only-crept-after-discovered = The unseen thing <closes on|creeps up on|works its way toward|moves in on> { $target }.
told-crept = Something <is closing on|is creeping up on|is getting nearer to|is working its way toward|is stalking> { $target }.
told-pounced = { $who } <is on|rushes|falls on|leaps on> { $target } <before anyone can move|all at once|out of nowhere>.
only-devoured-unseen = Nobody comes for { $target }. What follows takes some time.
only-nested-after-moved = Something wet is drawn over { $who }, layer on layer, and hardens. { $who } is alive, and is being kept for later.
only-died-crew = { $who } <is dead|dies>.
only-died-sudden = { $who } has <not stirred|not moved|been lying still> for a while, and now <dies|stops breathing>.
only-died-after-fight-machine = { $who } <is past repair|will never start again>.
only-died-machine = { $who } <is wrecked|stops for good|breaks down for good>.
only-died-after-fight = <Soon afterward|A little later|Before long>, { $who } <dies|stops breathing>.
told-died = { $who } <is dead|dies|does not move again|has stopped moving for good|lies dead|will not get up again>.
told-fight-ended-won =
    <It is over|That is the end of it|The fight is over|Nothing is left to fight><, for now|, for the moment>.
    <The fighting stops|The fight is done|That ends the fight>, <for now|for the moment>.
only-fight-ended-lost-peril = Nobody there is left standing.
told-fight-ended-lost = <The struggle is over|There is no more fighting|The fight is lost|Nobody is left to fight back|That is the end of the fight>.
told-fight-ended-escaped = <Contact is broken|The fight breaks off|The fighting stops|There is a break in the fighting><, for now|, for the moment|, and the waiting starts|>.
told-overrun = <The fighting stops|The fight breaks off>. { $who } <is left|remains> at the enemy's mercy.
told-another-passed-over = This one, at least, <has not noticed|has not seen|does not find> { $who }.
only-lost-track-unseen = Whatever it is, it has lost <track of|sight of> { $who }<, for now|>.
told-lost-track = { $watchers } <has lost track of|has lost|no longer knows where to find|has lost sight of> { $who }<, for now|>.
told-fight-ended-passed = <There is time to think again|The rush is over|There is a moment to think|Things slow down again>.
told-received = { $count ->
    [one] { $who } <now has|comes away with> { $item_a }.
   *[other] There is { $item_a } for each.
}

## Close encounters, of which a game may have a dozen

extra-hid-from-hunter-here = { $hunter } <begins to hunt|starts casting about|sways, searching|is in no hurry to leave|takes in the place>. { $who } <crouches|ducks down|shrinks down|gets down|takes cover> { $place }.
told-cowered = { $who } <goes rigid|does not dare to move|hardly breathes|shrinks back|freezes>, and <is overlooked|goes unnoticed>.
extra-search-signalled = { $hunter } <is drawn to|turns toward|lingers over|singles out|homes in on> <a spot|something> { $place }.
told-search-impending = { $hunter } <is on the way|is coming|is about to come over>, <heading for|making for|bound for> a spot { $place }.
told-threw-past = { $who } <lobs|tosses|slings|pitches|flings> { $item } <past|over|well beyond> { $hunter }.
extra-search-neared = { $hunter } <swings toward|is drifting toward|comes round toward|edges toward> { $who }<|, slowly|, still searching>.
extra-place-searched = { $hunter } <feels about|noses about|tears things apart|rummages> { $place }<, in vain|, and finds nobody|, and draws back>.
extra-held-still = { $who } <keeps perfectly still|does not even blink|stays frozen|does not so much as twitch|counts the seconds>.
extra-made-for-exit = { $who } <inches|creeps|sidles|slides> toward { $zone }<, bent double|, keeping low|, without a sound>.
told-changed-cover-some = { $who } <picks the moment|gives a sign|leads the way>, and everyone <crawls|shifts|slips> to a spot { $place }.
extra-threw-from-hiding = { $who } <tosses|slings|pitches|flings> { $item } toward { $zone }<, underarm|, blind|, and ducks|>.
extra-took-bait = { $hunter } <lunges after|turns to|makes for|cannot resist> the <noise|sound|clatter>.
extra-got-away = { $hunter } <notices nothing|misses the movement|goes on searching|does not follow>.
only-place-searched-riding = { $hunter } <presses against the glass|comes up to a window>, and peers in<, in vain| without seeing anybody>.
only-hid-from-hunter-hidden = { $hunter } <has noticed something|begins to search|is on the hunt>. { $who } <keeps down|stays low|shrinks further back> { $place }.
only-hid-from-hunter-beside-hidden = In { $zone }, { $hunter } <has noticed something|turns this way>. { $who } <keeps down|stays low> { $place }.
only-hid-from-hunter-crawling = { $hunter } <is on the hunt|has noticed something>. { $who } <crawls out of sight|lies flat> { $place }.
only-caught-hiding-fresh-from-threw-from-hiding = { saw-the-throw }
only-caught-hiding-fresh-from-threw-past = { saw-the-throw }
saw-the-throw = { $who } <is not taken in|has seen where that came from|does not take the bait>, and <finds|comes for|turns on> { $target }.
only-caught-hiding-fresh-from-made-for-exit = { $who } <catches the movement|turns too soon|looks round at the wrong moment>, and <finds|sees|spots> { $target }.
only-caught-hiding-fresh-from-place-searched = { $who } <turns to go|is about to give up|is on the point of leaving>, and <finds|sees> { $target }.

## A close encounter with a person, who neither sniffs nor drips

only-hid-from-hunter-beside-person = { $hunter } <is listening in|is on the alert in|is about to come from> { $zone }. { $who } <gets down|backs off and hides> { $place }.
only-hid-from-hunter-waiting-person = { $hunter } <has been waiting|was there all along>. { $who } <just has time to get down|crouches> { $place }.
only-hid-from-hunter-person = { $hunter } <comes looking|looks round, and begins to search|starts to look around>. { $who } <crouches|ducks down|takes cover> { $place }.
only-search-signalled-person = { $hunter } <listens, and seems to settle on a spot|turns, and means to look|notices something|frowns at something> { $place }.
only-place-searched-person = { $hunter } <searches|pokes about|kicks things aside|takes a long look> { $place }<, and finds nobody|, in vain|, thoroughly>.
only-took-bait-person = { $hunter } <spins round at the sound|hesitates, and then goes to see|swears, and goes after the noise>.
only-search-abandoned-person = { $hunter } <stays a moment longer, and then gives up|mutters something, and turns away|is not satisfied, but has other places to try>.

## A close encounter with a machine

only-hid-from-hunter-beside-machine = In { $zone }, { $hunter } <swivels this way|registers something|changes course>. { $who } <gets down|backs off and hides> { $place }.
only-hid-from-hunter-waiting-machine = { $hunter } <has been idling here|was there all along>. { $who } <just has time to get down|hides> { $place }.
only-hid-from-hunter-machine = { $hunter } <begins a search pattern|starts to scan the place|has registered something>. { $who } <crouches|ducks down|takes cover> { $place }.
only-search-signalled-machine = { $hunter } <swivels toward|selects|lines up on|trains its sensors on> <a spot|something> { $place }.
only-place-searched-machine = { $hunter } <probes|scans|checks|shoves things aside> { $place }<, and finds nobody|, in vain|, thoroughly>.
only-took-bait-machine = { $hunter } <swivels toward|changes course for|goes to inspect> the <noise|sound>.
only-search-abandoned-machine = { $hunter } <ends its search|marks the place as clear|stays a moment longer, and gives up>.

## A close encounter with no air to carry a sound or a smell

only-hid-from-hunter-vacuum = { $hunter } <has noticed something|begins to search|is on the hunt>. { $who } <crouches|takes cover|shrinks down> { $place }.
only-search-signalled-vacuum = { $hunter } <is drawn to|turns toward|fixes on|takes an interest in> <a spot|something> { $place }.
only-place-searched-vacuum = { $hunter } <searches|feels about|gropes> { $place }<, in vain|, and finds nobody|, and draws back>.
only-held-breath-vacuum = { $who } <takes half a breath, and keeps it|stops breathing, and starts to count>.
only-changed-cover-vacuum = { $who } <shifts position|picks the moment>, and ends up { $place }.
only-made-for-exit-vacuum = { $who } <inches|creeps|edges> toward { $zone }.
only-threw-from-hiding-vacuum = { $who } <lobs|tosses|flings> { $item } toward { $zone }.
only-broke-cover-vacuum = { $who } breaks cover and makes for { $zone }, in plain sight.
only-called-hunter-vacuum = In { $zone }, { $who } stamps hard, and takes cover.
only-took-bait-vacuum = { $hunter } <turns toward|goes after|cannot resist> the movement.
only-search-abandoned-vacuum = { $hunter } <stays a moment longer, and then gives up|turns away|has other places to try>.
only-tossed-vacuum = { $who } lobs { $item } into { $zone }.
only-hurled-vacuum = { $who } throws { $item }. There is a jolt underfoot.
only-made-noise-vacuum = There is no air to carry a sound, so { $who } hammers on the nearest metal.

## Enemies who do the same thing many times

extra-camera-turned = <The camera|A lens> in { $zone } <turns to follow|tilts, and holds|tracks across, and stops|swivels by itself>.
extra-camera-showed-up = <The feed shows|One screen shows|A camera has caught> { $who } in { $zone }.
told-camera-showed-fallen-stranger = <The feed shows|One screen shows> { $who_a } in { $zone }, <lying still|not moving>.
told-camera-showed-stranger = <The feed shows|One screen shows|A camera has caught> { $who_a } in { $zone }.
extra-door-overridden = The door to { $zone } <locks|bolts itself|seals>, <and its panel starts a timer|and a countdown starts on its panel|on a timer>.
extra-override-ended = The door to { $zone } <unlocks|releases its bolts|is unlocked again>.
only-lull-tense = <Nothing dangerous is near just now|The danger is elsewhere|Nothing seems to be coming>. <It is a chance to rest|There may be no better time to rest>.
extra-hauled-off = { $who } <binds|trusses|ties> { $target }, and <starts to drag|hauls on the cord|begins to pull>.
extra-called-creature = { $who } <holds off|comes no nearer|waits>, and <calls to the others|gives a long call|cries out for the pack>.
only-broke-machine = { $who } counts the losses, and starts to withdraw.

## Orders

extra-ordered-follow = { $who }: "<With you|After you|Coming|I'm at your back|Go on, I'm behind you|Not letting you out of my sight|Gladly>."
extra-ordered-stay = { $who }: "<I won't move|I'll wait|Here, then|Come back for me|I'm not going anywhere|You know where to find me>."
extra-ordered-go = { $who }: "<Heading for|Making for|Going to|I'll try for|See you in|You'll find me in> { $zone }."
extra-ordered-guard = { $who }: "<I'll watch it|Eyes open|I'll shout if anything comes|Nothing comes through here|On watch>."
extra-ordered-use = { $who }: "<Consider it done|I'll have a go|On it|Give me a few minutes|I'll do what I can>."
extra-ordered-help = { $who }: "<On my way to them|They won't be alone|I'll lend a hand|I'll find them|Two's better than one>."
