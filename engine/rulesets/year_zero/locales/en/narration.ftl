# Wordings for the story. docs/narration.md explains the keys, and the <a|b> choices.

## Figures

figure-armour-rolled-some = armour stops { $stopped }
figure-stunt-taken = stunt ({ $stunt })
figure-supply-rolled-some = { $supply } { $left ->
    [0] has run out
   *[other] down to { $left }
}
figure-stress-gained = stress { $stress }
figure-stress-relieved = stress { $stress }
figure-stress-spread = stress +{ $amount } for { $who }
figure-stress-eased = stress -{ $amount } for { $who }
figure-story-point-won = Story Points +{ $amount } for { $who }
figure-panic-rolled = panic roll { $total }
figure-unnerved = the roll is lost to panic
figure-panicked-tremble = -2 to Agility rolls
figure-panicked = stress { $stress }
figure-wounded = { $damage } damage, Health { $health }
figure-dying = a death roll every { interval }
figure-hit = { $damage } damage
figure-healed = Health { $health }
figure-suit-eaten = armour { $armour }
figure-rads-rolled = rads { $rads }
figure-reloaded = { $left ->
    [0] no reloads
    [one] one reload
   *[other] { $left } reloads
} left
figure-dosed-some = { $item_bare } ({ $left } left)

## Stress and panic

told-stress-gained-horror = { $who } <will not forget this|will be seeing that for a long time|cannot look away|goes cold all over|feels the world tilt>.
told-stress-gained-killing = { $who } <will remember that face|looks a moment too long at what is left|wipes both hands, twice>.
told-stress-gained-phobia = { $who } could bear anything but that.
told-reminisced = { $who } <holds|turns over|takes out> { $item }, and is <somewhere else|far away> for a moment.
told-stress-relieved = { $who } <breathes a little easier|feels steadier|unclenches a little|lets out a long breath>.
told-kept-calm =
    { $who } <swallows the fear|fights the panic down|keeps a grip|holds steady|hangs on><|, barely|, for now>.
    { $who } counts to three, and the fear passes.
told-unnerved = <Nothing comes of it|It comes to nothing|The attempt falls apart|The moment is lost>.
only-unnerved-job = Panic <gets the better of|overtakes> { $who }, and the attempt is <abandoned|given up halfway>.
told-panicked-twitch =
    A muscle <starts jumping|twitches|flickers> <under { $who }'s eye|in { $who }'s cheek|in { $who }'s neck>, and <will not settle|will not stop>.
    { $who } <keeps glancing at the same spot|laughs once, too high|starts muttering|jumps at a shadow|cannot stop swallowing><|, and cannot help it|, and it helps nobody>.
told-panicked-tremble =
    { $who }'s <hands|knees|fingers|legs> <begin to shake|are shaking|will not keep still|have started to jump|are trembling badly>.
    <A tremor|A fit of shaking|A shudder> <takes hold of|runs through|seizes> { $who }.
    { $who } <is shaking|shivers|trembles>< from head to foot| violently|, and it is not the cold>.
told-panicked-tremble-again = { $who } <is still shaking|goes on trembling|cannot stop shaking|shakes harder>.
told-panicked-drop =
    { $who }'s <fingers|hands> <go numb|go slack|stop obeying|are slick with sweat>.
    { $who } <flinches|starts|jumps> <at nothing|at a noise|violently|as if stung>.
told-panicked-freeze =
    { $who } <locks solid|freezes|stops dead|goes rigid|turns to stone><, staring| with fear| in terror| in mid-movement|>.
    { $who } <stiffens|seizes up|stands rooted>, and cannot <take a step|move a muscle>.
told-panicked-cover =
    { $who } <can think of nothing but|wants nothing but|has no thought left but> <cover|a wall to get behind|somewhere to hide>.
    { $who } <cowers|cringes|quails>, <looking for a way out|desperate to hide|wild to get away|hunting for cover>.
told-panicked-scream =
    { $who } <screams|shrieks|howls|starts to scream><, high and thin|, on one long note|, and cannot stop| in terror>.
    The <noise|scream> coming out of { $who } <is hardly human|drowns everything else|has no words in it>.
told-panicked-flee =
    { $who } <breaks|cracks|has had enough|can take no more>, and <turns to run|looks for the way out|wants only to be elsewhere>.
    Something <gives way|snaps> in { $who }: <anywhere but here|out, now>.
told-panicked-berserk =
    { $who } <howls|snarls|sees red|no longer knows one face from another>, and <is ready to kill whoever is nearest|looks round for someone to hurt|wants blood>.
told-panicked-catatonic =
    { $who } <goes slack with terror|goes blank|goes limp with fright>, and <takes nothing in|looks at nothing|stops answering>.
told-panicked-helpless = { $who } <tries to crawl, and gets nowhere|can only lie there and whimper>.
told-go-lost-scream = { $who } <is still screaming|screams on|has not stopped screaming|can only scream>.
told-go-lost-catatonic = { $who } <stares at something a long way off|does not stir|rocks a little|is still somewhere else>.
told-go-lost-freeze = { $who } <cannot make a muscle move|stands frozen|is rooted to the spot|still cannot move>.
told-fumbled =
    { $who } <drops|loses hold of|fumbles|lets go of|loses> { $item }.
    { $item } <falls|slips|drops|slides> from { $who }'s <hand|fingers|grip>.
told-calmed-calm =
    { $who } <talks|coaxes|brings> { $target } <round|out of it>.
    { $who } <says|repeats> { $target }'s name until it gets through.
told-calmed-deaf =
    { $who } <cannot get through to|shouts in vain at|wastes breath on|cannot reach> { $target }.
    { $target } does not <hear|take in> a word that { $who } says.
extra-panic-passed = { $who } <blinks, and is back|gets a grip again|surfaces|is over the worst of it>.
told-rested-turn = { $who } <sits|stops|settles down|halts|sits down><, and breathes| to rest| to rest, saying nothing| for a breather>.

## Attacks

told-drew = { $who } <readies|brings up|hefts|raises|takes a grip on> { $item }.
told-watched =
    { $who } <covers|watches|stands guard over|keeps watch on> { $zone }<, finger on the trigger|, weapon up|, ready to fire>.
    { $who } keeps <a weapon trained|the muzzle|the sights> on { $zone }.
only-watched-here = { $who } <covers|watches> <the way in|the approaches><, finger on the trigger|, weapon up|, ready to fire>.
told-stood-up = { $who } <gets up|scrambles upright|gets back up|struggles upright|is up again>.
told-reloaded = { $who } <reloads|thumbs a fresh load into|slaps a reload into|recharges|gets a new load into> { $item }<|| by feel>.
told-reloaded-none = { $who } <puts|feeds|thumbs|slaps> the last <reload|load> into { $item }.
told-ran-dry =
    { $who } <has emptied|has nothing left in> { $item }.
    { $who }'s { $item_bare } <is empty|clicks|runs dry|is spent|has nothing left|clicks on nothing|is out>.
told-fired-shot =
    { $who } <fires|shoots|snaps off a shot|squeezes off a shot|takes a shot|lets fly> at { $target }.
    { $who } <fires|lets off|discharges> { $item } at { $target }.
    { $who } <turns|uses> { $item } on { $target }.
only-fired-several = { $who } <fires at|shoots at|opens fire on|lets fly at> { $target }.
told-fired-burst =
    { $who } <opens up on|rakes|sprays|hoses|pours fire into|looses a burst at|hammers away at> { $target }<| with { $item }>.
told-fired-flame =
    { $who } <sends|throws|hurls> <a rope of flame|a sheet of fire|a gout of flame> <at|over> { $target }.
told-shot-wide =
    It <goes wide|goes high|falls short|misses by inches|finds nothing|only strikes sparks>.
    { $who } <misses|hits nothing|pulls the shot|shoots wide>.
only-shot-wide-several = { $who } <misses|hits nothing|shoots wide>.
told-swung = { $who } <goes for|swings at|lays into|strikes at|lashes out at|comes at> { $target } { $weapon }.
told-missed =
    The blow <finds only air|falls short|goes wide|meets nothing>.
    { $who } <misses|misses by a hand's breadth|is too slow|overreaches>.
told-shoved-tried = { $who } <puts a shoulder into|barges into|shoves|slams into> { $target }.
told-closed =
    { $who } <closes with|closes on|makes straight for|reaches|goes straight to|gets to> { $target }.
told-closed-enemy = { $who } is <suddenly|now|all at once> <within reach of|beside|right next to> { $target }.
only-creature-attacked-repeated = { $who } <goes for|strikes at|comes at|flies at|lunges at|attacks|springs at> { $target }<| in a rush| without a sound| from the side>.
only-creature-attacked-repeated-after-grappled = { $who } <bears down on|takes a tighter hold on|bends over|gets a better grip on|starts to crush> { $target }.
only-creature-attacked-repeated-after-struggled-held = { only-creature-attacked-repeated-after-grappled }
told-evaded =
    { $who } escapes by <a finger's width|a hair|inches>.
    { $who } <flinches the right way|twists aside|pulls clear in time|jerks clear|wrenches away>.
told-retreated-clean = { $who } <twists out of reach|ducks clear|breaks away|gets clear|backs out of reach>.
told-retreated-open = { $who } <turns to run|backs off|breaks away|pulls back><, wide open|, a moment too slowly|, unguarded>.
told-hit-creature =
    { $who } <jerks back|shrieks|recoils|lurches|convulses|hisses|twists|buckles><|, leaking| at the impact>.
    Something <splits|cracks|bursts|tears> in { $who }'s <hide|flank|side>.
only-hit-creature-after-said = { $who } <shrieks|staggers|hisses with pain|lurches>.
told-hit-human = { $who } <cries out|staggers|folds round the wound|grunts|spins half round|reels|doubles over|stumbles back>.
told-hit-machine =
    { $who } <rocks|judders|lurches|stutters>.
    Pale fluid <sprays|spurts|runs> from { $who }.
told-unharmed =
    <Nothing gets through to|The hit does no harm to|The hit barely marks|The hit glances off|The hit only scratches|No harm comes to> { $who }.
    { $who } <shrugs it off|is unhurt|takes no harm|is only marked>.
told-grappled = { $who } <seizes|clamps onto|gets a grip on|fastens on|catches|pins|overpowers> { $target }.
extra-countered = { $who } <strikes back at|turns on|lashes back at> { $target }.
extra-blocked = { $who } <fends off|beats back|wards off|holds off> { $target }.
extra-dragged = { $who } <drags|pulls|carries> { $target } <away|out of sight|off>.
extra-disarmed = { $item } <is torn|spins|flies|is knocked> <from|out of> { $who }'s <hand|grip>.
extra-took-cover = { $who } <ducks|drops|crouches|dives> behind { $cover }.
extra-executed-done = { $who } <finishes|puts an end to|finishes off> { $target }.

## Harm

told-wounded =
    { $who } <is hurt|cries out|gasps with pain|reels|hisses with pain|flinches with pain>.
    { $who } <winces|doubles up|grunts with pain|bites back a cry|goes grey with pain|staggers>.
told-wounded-thirst = { $who }'s <tongue has swollen|lips have split|head is splitting> <with thirst|for want of water>.
told-wounded-hunger = <Hunger|The emptiness> <doubles { $who } over|takes the strength from { $who }'s legs|gnaws at { $who }>.
told-wounded-heat = { $who } <has stopped sweating|staggers|sways|can hardly see> in the heat.
told-wounded-sandstorm = The <sand|grit> <takes the skin off|scours|chokes> { $who }.
told-wounded-acid-rain = The rain <eats through to|blisters|burns> { $who }.
told-wounded-cold =
    { $who } can no longer feel <either hand|either foot|anything below the knee>.
    The cold <bites into|gets into|numbs|takes a little more of> { $who }.
told-wounded-disease = { $who } <shakes with fever|coughs until something comes up|is burning up|is weaker for the fever>.
told-wounded-radiation =
    { $who } <retches|coughs>, and <there is blood|tastes blood>.
    { $who } <tastes metal|feels sick|sways>, and knows why.
    { $who } breaks out in <red blotches|an angry rash>.
told-wounded-drowning = { $who } <breathes|swallows|chokes on> water.
told-wounded-fire = The <flames get through to|flames burn|heat blisters|fire bites into|fire scorches> { $who }.
told-wounded-acid = The acid <reaches|burns into|eats through to|sears|bites into> { $who }<|, and keeps going>.
told-wounded-injuries = The effort <tears something open|pulls at the wound|opens something> inside { $who }.
told-wounded-fall = { $who } <lands badly|hits the ground hard|comes down wrong>.
told-wounded-blast = The <blast|shock wave> <throws { $who } down|goes through { $who }|slams into { $who }>.
told-wounded-machine = <Something cracks under { $who }'s skin|Pale fluid runs down { $who }'s side|Something whines inside { $who }>.
told-knocked-down = { $who } <is knocked flat|is bowled over|goes sprawling|goes over backward|is thrown down>.
told-broken = { $who } <goes down|sinks down|crumples|collapses|drops|folds>, Broken.
told-injured =
    { $who } <suffers|sustains> { $injury_a }. { $text }
only-injured-repeated = { $who } <suffers|sustains> { $injury_a }.
told-dying = { $who } is <dying|slipping away|failing|fading>.
told-death-rolled-some = { $who } <holds on|takes one more breath|is still breathing|hangs on|is not gone yet>.
told-death-rolled-none = { $who } <is sinking fast|has almost stopped breathing|is nearly gone>.
told-fate-met-dies = { $who } <thrashes|convulses|shudders|rears|spasms>, and <comes apart|dies|falls dead|drops dead>.
told-fate-met-still = { $who } <drops|slumps|topples|sags|folds up> and <lies still|stops moving|does not stir><, perhaps dead|, dead or shamming|, for now>.
only-fate-met-dies-machine = { $who } <throws sparks|shudders>, and <is wrecked|comes apart>.
only-fate-met-still-machine = { $who } <stops|sags>, and its lights go out<|, perhaps for good>.
told-fate-met-limps = { $who } <struggles upright|lurches up|staggers>, and <looks for a way out|tries to get away|has had enough>.
told-fate-met-lashes = { $who } is dying, and <gathers all that is left for one last lunge|means to take someone along|casts about for something to kill first>.
told-acid-rolled-some = <Acid blood|Acid|Acid from the wound|A spray of acid> <sprays over|spatters|splashes|catches> { $who }.
told-fire-rolled-some = <Fire|Flame|The blaze> <washes over|rolls over|wraps round|catches> { $who }.
told-fire-rolled-none = { $who } <escapes the flames|is not burnt|is only singed|stays clear of the fire>.
told-blast-rolled-some = The <blast|explosion|shock> <catches|hits|reaches> { $who }.
told-blast-rolled-none = The <blast|explosion|shock> <passes over|spares|goes past> { $who }.
told-caught-fire = { $who } <is on fire|catches fire|is alight|is burning>.
told-dosed-none = { $who } <uses up|uses|makes use of> { $item }.
only-dosed-after-administered = { $who } <gets|is given> { $item }.
told-dosed-some = { $who } <uses|makes use of> { $item }.
told-sated-sleep = { $who } <shakes off the fog|is wide awake again|feels the weariness lift>.
told-afflicted-suffocation = { $who } <cannot get a breath|gasps, and gets nothing|is suffocating|fights for air|starts to choke>.
told-afflicted-thirst = <Going without water|Thirst> <tells on|drags at|wears down> { $who }.
told-afflicted-hunger = <Going without food|Hunger> <tells on|drags at|wears down> { $who }.
told-afflicted-exhaustion = <Going without sleep|The lack of sleep> <tells on|drags at|catches up with> { $who }.
told-afflicted-cold = The cold <goes straight through|closes on|finds|bites at|gets to> { $who }.
told-afflicted-radiation = { $who } hears a dosimeter <begin to tick|start chattering|wake up|click>.
told-spared-cold = <The warmth|Feeling|Some heat> <comes back|creeps back|seeps back> into { $who }<, painfully|>.
told-spared-radiation = { $who } hears the dosimeter <fall quiet|stop ticking|settle>.
told-spared-suffocation = { $who } <can breathe again|drags in real air|gulps air|gets a full breath at last|breathes again>.
told-spared-vacuum = { told-spared-suffocation }
told-spared-drowning = { told-spared-suffocation }
told-power-died = { $who }'s { $item_bare } <flickers and dies|goes dark|gives out|has no power left>.
only-suited-on-several = { $who } <suits up|gets suited up|seals up>.
told-suited-on = { $who } <gets into|pulls on|seals up|climbs into> { $item }.
extra-got-up = { $who } <is over the worst|revives a little|rallies|gets some strength back>.
only-got-up-machine = { $who } <starts up again|restarts>.
extra-tended-other = { $who } <bends over|sets to work on|drops down beside> { $target }.
extra-recoiled = { $who } <shrinks from|backs away from|will not face|shies from> the <fire|flames>.

## The second person, where the rules of grammar are not enough

only-buffeted-you = The escaping air tears at { $who }, and { $who } can only hang on.
