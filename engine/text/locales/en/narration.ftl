# Wordings for the story. docs/narration.md explains the keys, and the <a|b> choices.

## Joining sentences

link-same-and = and
link-same-but = but
link-same-then = , then
link-and = , and
link-but = , but
link-who = , who
link-which = , which
figures = { $parts }.
figures-of = { $name }: { $parts }.
you-prompt-turn = What do you do? { $moves ->
    [one] One move left.
   *[other] { $moves } moves left.
}

## Moving

told-moved-sneak =
    { $who } <slips|edges|creeps|steals|eases> <into|through to|on into> { $zone }.
    { $who } <makes for|crosses to|goes on to|moves up to> { $zone }<, quietly| on soft feet| without a word|, keeping low| a step at a time>.
told-moved-sneak-back =
    { $who } <slips|edges|creeps|steals|goes|pads> back <into|to> { $zone }.
    { $who } <returns to|comes back to|comes round again to|finds the way back to> { $zone }<|, quietly| without a word| on soft feet>.
    { $zone } <again|once more>.
told-moved-sneak-tense =
    { $who } <slips|edges|creeps|steals|inches> <into|through to> { $zone }<, listening|, hardly breathing|, watching the corners|, slowly>.
    { $who } <listens|waits a beat|looks back|stops, listens>, and <slips|edges|moves> <into|through to> { $zone }.
told-moved-sneak-dark = { $who } <gropes|feels a way|creeps> back into the <dark|blackness> of { $zone }.
told-moved-walk =
    { $who } <moves|passes|steps|walks|goes> <into|through to|on into> { $zone }.
    { $who } <crosses to|makes for|heads for|carries on to|pushes on to|reaches> { $zone }.
told-moved-run =
    { $who } <runs|dashes|sprints|pelts|plunges|tears> <into|through to|on into> { $zone }.
    { $who } <bolts for|breaks for|makes a dash for|races for|goes flat out for> { $zone }.
told-moved-crawl =
    { $who } <crawls|squeezes|wriggles|worms> through to { $zone }<| on elbows and knees|, an arm's length at a time|, head down>.
only-moved-crawl-enemy = { $who } <crawls|squeezes|worms> through to { $zone }.
told-moved-ride = { $who } <rides|rolls|jolts|rattles|grinds> <on into|into|through to> { $zone }.
only-moved-through = { $who } <goes|passes|moves|presses on|carries on> <through|by way of> { $via } <to|into|as far as> { $zone }.
only-moved-sneak-through = { $who } <slips|creeps|steals|edges|pads|goes quietly> <through|by way of> { $via } <to|into|as far as> { $zone }.
only-moved-run-through = { $who } <runs|dashes|sprints|pelts|tears|races> through { $via } <to|into|as far as> { $zone }.
only-moved-crawl-through = { $who } <crawls|squeezes|wriggles> through { $via } <to|into|as far as> { $zone }.
only-moved-ride-through = { $who } <rides|rolls|jolts|rattles> through { $via } <to|into|as far as> { $zone }.
only-moved-forced-through = { $who } ends up in { $zone }.
only-moved-sneak-enemy = { $who } <slips|slides|moves|passes|steals> <into|through to|on into> { $zone }.
only-moved-run-following = { $who } <makes it to|reaches|gets to|comes running into|runs into> { $zone }< too| as well|>.
only-moved-forced-after-dragged = <The trail|The noise|The sound of dragging> <leads|goes> into { $zone }.
told-waited =
    { $who } <waits|keeps still|stays put|holds still>< and listens|, listening| a while longer|, counting the minutes|>.
    { $who } lets <the minutes|a few minutes|some time> <go by|pass>.
told-waited-again = { $who } <goes on waiting|waits some more|gives it a little longer|stays a little longer|still does not move|sits it out>.
told-waited-tense = { $who } <waits|keeps still|holds still><, hardly breathing|, straining to hear|, watching the way in|, dry-mouthed|, alert for the next sound>.
told-hid =
    { $who } <gets down|ducks|drops|slips|sinks down|draws back> <out of sight|into cover|into the shadows|behind what cover there is>.
    { $who } <finds|picks> <a patch of shadow|a blind spot|some cover>, and <keeps to it|keeps low|keeps still>.
told-hid-well = { $who } <hides|takes cover|goes to ground|settles|lies low|gets down> { $where }.
told-searched-none =
    <The search|A search|A look round|Going through the place> <turns up|yields> <nothing of use|nothing worth carrying|nothing|only dust>.
told-searched-some = <The search|A search|A look round|Going through the place> <turns up|yields|uncovers|produces> { $found_a }.
told-peeked = { $who } <puts one eye round the frame, toward|risks a look at|steals a glance at|leans out to see|peers at> { $zone }.
told-saw-nobody = <Nothing shows itself|Nothing stirs|There is nobody to be seen|Nobody is in sight|No shape is out of place> in { $zone }.
told-listened-nothing = { $who } <listens|cocks an ear|stops to listen> toward { $zone }<: nobody|, and hears nobody|: there is nobody there>.
told-listened-unsure = { $who } <listens|cocks an ear|stops to listen> toward { $zone }<, and cannot tell|, and is none the wiser|, but it is impossible to tell>.

## Doors and gear

told-door-changed-open =
    { $who } opens the { $kind } to { $zone }.
    { $who } <pulls|slides|eases|hauls> the { $kind } to { $zone } open.
told-door-changed-shut =
    { $who } <shuts|closes|quietly shuts|takes care to close> the { $kind } to { $zone }.
    { $who } <pulls|slides|pushes|draws|eases> the { $kind } to { $zone } <shut|closed>.
only-door-changed-shut-through = { $who } <shuts|closes|quietly shuts|takes care to close> the { $kind ->
    [hatch] hatches
   *[other] { $kind }s
} to { $zones }.
told-door-changed-locked = { $who } <locks|throws the lock on|secures|bolts> the { $kind } to { $zone }.
told-door-changed-unlocked = { $who } <unlocks|frees the lock on|releases|unbolts> the { $kind } to { $zone }.
told-door-moved-open = The { $kind } to { $zone } <slides open|opens|rolls back|grinds open|opens slowly|creaks open|rolls all the way back>.
told-took = { $who } <takes|picks up|collects|gathers up|stows|takes charge of|packs away> { $item }.
told-took-fight = { $who } <grabs|snatches up|scoops up|dives for|gets a hand to|scrabbles for|seizes> { $item }.
told-dropped = { $who } <puts down|sets down|drops|lays down|sets aside|lets go of> { $item }.
told-handed = { $who } <hands|passes|gives|holds out|turns over> { $item } to { $target }.
told-used = { $who } <turns to|goes to|goes over to|steps up to|crosses to|stops at|comes up to> { $thing }.
only-used-labelled = { $who } <sets out|goes|moves|gets ready> to { $label }.
only-used-explained = To { $label }, { $who } <turns to|goes over to|steps up to> { $thing }.
only-used-labelled-undecided = <The next job is|It is time|Now> to { $label }.
only-used-explained-undecided = To { $label }, someone must see to { $thing }.
only-asked-unquoted = { $who }, to { $target }: "{ $topic }"
told-examined = { $who } <takes a close look at|looks over|examines|studies|bends over|has a good look at> { $thing }.

## Sounds, signs and blips

told-ping-none =
    { $who } <runs a sweep|checks the screen|sweeps|watches the screen|takes a reading>: <nothing is moving|no movement|not a flicker|all still|no contact|nothing>.
    The <sweep|screen|display> <shows nothing moving|stays empty|finds no movement|comes up blank>.
told-ping-none-again =
    <Another sweep|One more sweep|A fresh reading|Another look at the screen>: <still nothing|still no movement|nothing, as before|as empty as before>.
    The <screen|display|sweep> <is still empty|is still blank|still has nothing to say>.
told-ping-some =
    { $who } <runs a sweep|checks the screen|sweeps|watches the screen|takes a reading>: <movement|something is moving|contact|something stirs> in { $zones }.
    The <sweep|screen|display> <shows|finds|picks up|catches> movement in { $zones }.
told-ping-some-again =
    <Another sweep|One more sweep|A fresh reading|Another look at the screen>: <still movement|movement again|something is still moving> in { $zones }.
    The <screen|display|sweep> <still shows|again shows|insists on> movement in { $zones }.
sound = { $sound ->
    [own] { $own }
    [steps] <Footsteps sound|Boots scuff|There are footsteps|Heels click>
    [creature] <Claws tick and scrape|Something heavy sets its feet down with care|Something drags itself along|A weight shifts>
    [duct] <Sheet metal flexes under a weight|Ducts boom softly|Something scrapes along a duct|Grilles rattle>
    [clatter] <Something clatters|Metal rolls and rattles|Something falls over>
    [battering] <Something hammers on a door|A door booms in its frame|A door takes another blow>
    [shots] <Shots ring out|Somebody is shooting|A gun goes off>
    [scream] <Someone screams|A scream goes up>
    [blast] <Something explodes|There is a blast>
   *[crash] <Something crashes|Metal rings>
}
told-heard-here = { sound }<, very close by|, almost within reach|, right here|, a few steps away|, much too close>.
told-heard-near = { sound }<, in { $toward }|, somewhere in { $toward }|, as near as { $toward }|, close by in { $toward }|, no further off than { $toward }>.
told-heard-far = { sound }<, somewhere beyond { $toward }|, a good way past { $toward }|, far off past { $toward }|, on the far side of { $toward }|, well beyond { $toward }>.
only-heard-here-echoed = <The sound comes again|There it is again>, <very close by|right here|a few steps away>.
only-heard-near-echoed = <The sound comes again|There it is again>, in { $toward }.
only-heard-far-echoed = <The sound comes again|There it is again>, beyond { $toward }.
trail-age = { $age ->
    [fresh] <The trail is fresh|Something passed this way a moment ago|The trail is very fresh|The trail cannot be a minute old>
   *[old] <The trail is some minutes old|Something passed this way a while ago|The trail is not new|The trail has gone cold>
}
told-sign-found-own = { $own } <toward|in the direction of> { $toward }. { trail-age }.
told-sign-found-smear = <A clear smear leads|Long prints lead off|A wet track runs> toward { $toward }. { trail-age }.

## Seeing and being seen

told-sighted-hostile = { $who } <is|is there,|can be seen|is visible|is in plain sight|is in view|is waiting> in { $zone }.
only-sighted-hostile-here = { $who } is <here|right here|very close|a few steps away|only steps away|here, in { $zone }|in { $zone } too>.
only-sighted-hostile-first = <Something is in { $zone }|There is something in { $zone }|Something looms in { $zone }>: { $who_a }.
only-sighted-hostile-new = { $who_a } <appears|shows up|comes into view|has turned up> in { $zone }.
only-sighted-hostile-after-moved = { $who } <reappears|is back in sight|turns up again|comes into view again>, in { $zone }.
only-sighted-hostile-after-got-away = Then { $who } <gives up the search|loses interest|tires of it>, and <comes|wanders> through to { $zone }.
only-hid-from-hunter-beside-after-sighted =
    { $hunter } <has stopped to listen|breaks step and turns this way|has noticed something>. { $who } <gets down|backs off and hides|slides out of sight> { $place }.
    { $hunter } is coming, in no hurry. There is just time for { $who } to hide { $place }.
only-sighted-neutral-here = { $who } is <here|close by|here, in { $zone }>.
told-threatened-here =
    Something <is here|has arrived|is very close|has come very close><, and it is not one of the crew|, and it is in no hurry|, keeping out of sight|>.
    <The air moves|The air has changed|A smell drifts in|There is a new weight on the floor>: something is <here|very close|close by>.
told-threatened-near =
    <A shadow|An outline|One of the shadows> in { $zone } <is the wrong shape|was not there before|has just moved>.
    Something in { $zone } <has stopped to listen|has gone very still|is breathing|is paying attention>.
told-slipped-by = { $watchers } <does not notice|has not seen|looks straight past|overlooks|shows no sign of noticing|is still unaware of|fails to spot> { $who }.
only-slipped-by-many = <Not one of them|None of them> <notices|has seen|spots|is aware of|looks at> { $who }.
told-passed-over =
    It has not <found|seen|noticed> { $who }<, not yet| this time|, so far|>.
    <A long moment passes|The seconds stretch|Nobody breathes>, and it <misses|passes over|does not find> { $who }.
told-discovered =
    { $watcher } <has found|has seen|has noticed|turns toward|fixes on|has spotted|is aware of> { $who }.
    { $watcher } <stops|goes still|turns>, and <finds|sees|looks straight at> { $who }.
only-discovered-unseen = Something <has found|has seen|has noticed|is looking at|is watching|has fixed on> { $who }.
told-crept = Something <is closing on|is creeping up on|is getting nearer to|is working its way toward|has singled out> { $target }.
told-pounced = { $who } <is on|drops on|falls on|leaps on> { $target } <before anyone can shout|with no warning|out of nowhere>.
only-died-crew = { $who } <is dead|dies>.
only-died-sudden = { $who } has <not stirred|not moved|been lying still> for a while, and now <dies|stops breathing>.
only-died-machine = { $who } <is wrecked|is so much scrap|will never run again>.
told-died = { $who } <is dead|dies|does not move again|has stopped moving for good|is finished|will not get up again>.
told-fight-ended-won =
    <It is over|That is the end of it|The fight is over|Nothing is left to fight><, for now|, for the moment>.
    <The noise dies away|The echoes fade|All is quiet>, <for now|for the moment>.
told-fight-ended-lost = <The struggle is over|There is no more fighting>.
told-fight-ended-escaped =
    <Contact is broken|The fight breaks off|There is nothing left in sight>, and <the quiet comes back|the silence closes in|it is quiet again|the waiting starts again>.
told-another-passed-over = <It is not alone, but the other one|A second one is near, and|There is another, which> <has missed|has not seen|passes over> { $who }.
told-lost-track = { $watchers } <has lost track of|has lost|no longer knows where to find|has lost sight of> { $who }<, for now|>.
told-fight-ended-passed = <There is time to think again|The moment passes|The worst of it is over|Things slow down again>.
told-received = { $count ->
    [one] { $who } <now has|comes away with> { $item_a }.
   *[other] { $who } <now has|comes away with> { $item_a } each.
}

## Close encounters, of which a game may have a dozen

extra-hid-from-hunter-here = { $hunter } <begins to hunt|stops, and listens|sways, searching|is in no hurry to leave|takes in the place>. { $who } <crouches|keeps still|shrinks down|lies low|waits> { $place }.
extra-search-signalled = { $hunter } <is drawn to|turns toward|fixes on|edges toward|takes an interest in> <a spot|something> { $place }.
extra-search-neared = { $hunter } <is coming|edges|starts|drifts> <straight|slowly> toward { $who }.
extra-place-searched = { $hunter } <feels about|noses about|tears things apart|lingers> { $place }<, for nothing|, and finds nobody|, and draws back>.
extra-held-still = { $who } <keeps perfectly still|does not even blink|stays frozen|moves nothing but the eyes|counts heartbeats>.
extra-made-for-exit = { $who } <inches|creeps|sidles|slides> toward { $zone }<, bent double|, heel and toe|, without a sound>.
extra-threw-from-hiding = { $who } <tosses|slings|pitches|flings> { $item } toward { $zone }<, underarm|, blind|, and ducks|>.
extra-took-bait = { $hunter } <lunges after|turns to|makes for|cannot resist> the <noise|sound|clatter>.
extra-got-away = { $hunter } <notices nothing|is looking the other way|goes on searching|is too busy to hear>.

## A close encounter with a person, who neither sniffs nor drips

only-hid-from-hunter-beside-person = { $hunter } <has stopped in|is listening in|is coming from> { $zone }. { $who } <gets down|backs off and hides> { $place }.
only-hid-from-hunter-waiting-person = { $hunter } <has been waiting|was there all along>. { $who } <just has time to get down|ducks> { $place }.
only-hid-from-hunter-person = { $hunter } <knows that someone is here|looks round, and begins to search|stands quite still, listening>. { $who } <is|keeps low|lies still> { $place }.
only-search-signalled-person = { $hunter } <listens, and seems to settle on a spot|turns, and means to look|has noticed something|frowns at something> { $place }.
only-place-searched-person = { $hunter } <searches|pokes about|kicks things aside|takes a long look> { $place }<, and finds nobody|, for nothing|, thoroughly>.
only-took-bait-person = { $hunter } <spins round at the sound|hesitates, and then goes to see|swears, and goes after the noise>.
only-search-abandoned-person = { $hunter } <stays a moment longer, and then gives up|mutters something, and turns away|is not satisfied, but has other places to try>.
only-rose-to-strike-person = { $who } <rises out of hiding|has had enough of hiding|waits for one more step, and moves>.

## Orders

extra-ordered-follow = { $who }: "<With you|After you|Coming|I'm at your back|Go on, I'm behind you|Not letting you out of my sight|Gladly>."
extra-ordered-stay = { $who }: "<I won't move|I'll wait|Here, then|Come back for me|I'm not going anywhere|You know where to find me>."
extra-ordered-go = { $who }: "<Heading for|Making for|Going to|I'll try for|See you in|You'll find me in> { $zone }."
extra-ordered-guard = { $who }: "<I'll watch it|Eyes open|I'll shout if anything comes|Nothing comes through here|On watch>."
extra-ordered-use = { $who }: "<Consider it done|I'll have a go|On it|Give me a few minutes|I'll do what I can>."
extra-ordered-help = { $who }: "<On my way to them|They won't be alone|I'll lend a hand|I'll find them|Two's better than one>."
