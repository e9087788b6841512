# Wordings for the story. docs/narration.md explains the keys, and the <a|b> choices.

## Figures

figure-armour-rolled-some = armour stops { $stopped }
figure-stunt-taken = stunt ({ $stunt })
figure-supply-rolled-use = { figure-supply-changed-own }
figure-supply-rolled-effort = { figure-supply-changed-own } after a Mobility roll
figure-supply-rolled-fight = { figure-supply-changed-own } after the fight
figure-supply-rolled-shared-use = the crew's { figure-supply-changed-own }
figure-supply-rolled-shared-effort = { figure-supply-rolled-shared-use } after a Mobility roll
figure-supply-rolled-shared-fight = { figure-supply-rolled-shared-use } after the fight
figure-supply-changed-shared = { figure-supply-rolled-shared-use }
figure-supply-changed-own = { $supply } { $left ->
    [0] has run out
   *[other] now { $left }
}
figure-stress-gained = stress { $stress }
figure-stress-gained-horror = stress { $stress } (fright)
figure-stress-gained-witness = stress { $stress } (another's panic)
figure-stress-gained-betrayal = stress { $stress } (a shipmate's attack)
figure-stress-relieved = stress { $stress }
figure-stress-spread = stress +{ $amount } for { $who }
figure-stress-spread-horror = { figure-stress-spread } (fright)
figure-stress-spread-witness = { figure-stress-spread } (a companion's nerves)
figure-stress-eased = stress -{ $amount } for { $who }
figure-success-lent = { successes-lent }
figure-story-point-won = Story Points +{ $amount } for { $who }
figure-story-point-spent = a Story Point spent ({ $left } left)
figure-story-point-played = a Story Point buys a success
figure-panic-rolled = panic roll { $total }
figure-panic-rolled-calm = { $times ->
    [one] one panic roll
   *[other] { $times } panic rolls
} passed
figure-unnerved = the roll is lost to panic
figure-panicked-tremble = shaking (-2 to Agility rolls)
figure-panicked = stress { $stress }{ $change ->
    [0] {""}
    [1] {" "}(up by 1)
   *[other] {" "}(eased by the panic)
}
figure-wounded = { $damage } damage, Health { $health }
figure-wounded-machine = { figure-wounded }{ $health ->
    [0] {" "}(only a shutdown stops a synthetic)
   *[other] {""}
}
figure-injured-further = one more critical injury ({ $injury_bare })
figure-dying = a death roll every { interval }
figure-hit = { $damage } damage
figure-healed = back up to Health { $health }
figure-unmasked = a synthetic (no stress, and only a shutdown stops one)
figure-suit-eaten = a splash of acid eats the armour to { $armour }
figure-rads-rolled = rads { $rads }
figure-dosed-some = { $item_bare } ({ $left } left in that pack)
figure-dose-given-some = { figure-dosed-some }

## Stress and panic

told-stress-gained-horror = { $who } <will not forget this|will be seeing that for a long time|cannot look away|goes cold all over|feels the world tilt>.
told-stress-gained-killing = { $who } <will remember that face|looks a moment too long at what is left|swallows hard, twice>.
told-stress-gained-phobia = { $who } could bear anything but that.
told-reminisced = { $who } <holds|turns over|takes out> { $item }, and is <somewhere else|far away> for a moment.
told-stress-relieved = { $who } <breathes a little easier|feels steadier|unclenches a little|lets out a long breath>.
told-kept-calm =
    { $who } <swallows the fear|fights the panic down|keeps a grip|holds steady|hangs on><|, barely|, for now>.
    { $who } counts to three, and the fear passes.
told-unnerved = The attempt <is cut short|falls apart|breaks down|is abandoned>.
only-unnerved-after-fired = <Panic|Fear> <spoils the aim|sends the shot wide|throws the aim off>.
only-unnerved-after-fired-throw = <Panic|Fear> stops the throw.
only-unnerved-after-swung = <Panic|Fear> <spoils the blow|takes the force out of it|sends the blow wide>.
only-unnerved-job = Panic <gets the better of|overtakes> { $who }, and the attempt is <abandoned|given up halfway>.
told-panicked-twitch =
    A muscle <jumps|twitches|flickers> <under { $who }'s eye|in { $who }'s cheek|in { $who }'s neck>.
    { $who } <keeps glancing at one spot|bites back a nervous laugh|starts mouthing words|gives a start|cannot stop swallowing|starts counting silently|blinks and blinks>.
only-panicked-twitch-several = { $who } <starts mouthing words|gives a start|grows twitchy|cannot keep still>.
told-panicked-tremble =
    { $who }'s <hands|knees|fingers|legs> <begin to shake|are shaking|will not keep still|have started to jump|are trembling badly>.
    <A tremor|A fit of shaking|A shudder> <takes hold of|runs through|seizes> { $who }.
    { $who } <is shaking|shivers|trembles>< from head to foot| violently| with fear>.
only-panicked-tremble-several = { $who } <is shaking|shivers|trembles>< from head to foot| violently| with fear>.
told-panicked-tremble-again = { $who } <is still shaking|goes on trembling|cannot stop shaking|shakes harder>.
told-panicked-freeze =
    { $who } <locks solid|freezes|goes rigid|turns to stone|seizes up> <for a moment|for a few seconds|for a while>.
    { $who } loses <precious|vital> seconds to <fear|terror>.
told-panicked-cover =
    { $who } <can think only of|wants nothing but|looks wildly for> <cover|a way out|somewhere to hide>.
    { $who } <cowers|cringes|quails>, <desperate to hide|wild to get away>.
told-panicked-scream =
    { $who } <screams|shrieks|howls|starts to scream><, high and thin|, on one long note|| in terror>.
    The <noise|scream> coming out of { $who } <is hardly human|drowns everything else|has no words in it>.
only-panicked-scream-vacuum = { $who } <screams|shrieks|howls> <into the radio|over the open channel>.
only-panicked-scream-after-wounded = { $who } <panics, and screams on and on|gives way to terror, and screams>.
told-panicked-flee =
    { $who } <cracks|has had enough|can take no more>, and <wants out|looks for a way out>.
    Terror <takes hold of|seizes> { $who }: <anywhere but here|anything to get away>.
only-panicked-flee-fleeing = { $who } <is more frantic than ever|is still wild to get away>.
told-panicked-berserk = { $who } <goes berserk|sees red|snaps|runs amok>, and <is ready to kill anyone|looks for someone to hurt|wants blood>.
only-panicked-berserk-fleeing = { $who } <passes|swings> from terror to <fury|rage>, and wants blood.
told-panicked-overkill = { $who } <turns fear into fury|forgets to be afraid>, and <means to kill|wants the enemy dead>.
told-panicked-catatonic = { $who } <goes catatonic|sinks into a stupor|falls into a stupor>, and <stops moving|stares at nothing|stops answering>.
told-panicked-catatonic-after-calmed = { $who } <cannot keep it up|cannot hold on>, and <sinks into a stupor|goes catatonic>.
only-panicked-catatonic-raging = <Pushed past the limit|With nothing left>, { $who } <sinks into a stupor|goes catatonic>.
only-panicked-catatonic-fleeing = { $who } <gives up on escape|is past fleeing>, and <goes catatonic|sinks into a stupor>.
told-panicked-helpless = { $who } <whimpers|moans|lies shaking|sobs|claws at nothing|calls out weakly|shuts both eyes tight>.
told-go-lost-scream = { $who } <stops screaming|chokes off the scream>, but the <chance|moment> to act has gone.
told-go-lost-freeze = { $who } <stands frozen|is held by fear|cannot move> until it is too late to <act|do anything>.
told-fumbled =
    { $who } <flinches|panics|takes fright> and drops { $item }.
    { $item } <falls|slips|drops|slides> from { $who }'s <shaking|trembling|nervous> <hand|fingers>.
only-fumbled-down = { only-fumbled-after-injured }
only-fumbled-after-injured = { $who } <drops|cannot hold|lets go of> { $item }.
told-calmed-calm =
    { $who } <talks|coaxes|brings> { $target } <round|out of it>.
    { $who } <calms|steadies|gets through to> { $target }.
told-calmed-steady = { $who } <steadies|calms|settles> { $target }'s <nerves|shaken nerves>.
told-calmed-radio = { $who } <talks|coaxes> { $target } round <over the radio|by radio>.
told-calmed-deaf =
    { $who } <cannot get through to|cannot calm|talks in vain to|cannot steady> { $target }.
    { $who } <pleads with|reasons with> { $target }, <in vain|to no effect>.
extra-panic-passed = { $who } <blinks, and is back|gets a grip again|calms down|is over the panic|masters the fear|stops panicking>.
told-panic-passed-berserk = { $who }'s <rage|fury> <burns itself out|drains away|is spent>.
only-panic-passed-berserk-next-to-panicked = With nobody at hand to turn on, { $who }'s <rage|fury> <burns itself out|drains away>.
told-panic-passed-tremble = { $who } <stops shaking|is steady again|stops trembling>.
told-panic-passed-overkill = { told-panic-passed-berserk }
told-panic-passed-catatonic = { $who } <comes out of|wakes from|surfaces from> the stupor.
told-rested-turn = { $who } <sits|stops|settles down|halts|sits down><, and breathes| to rest| to rest a while| for a breather>.
told-lost-nerve-yields = { $who } <surrenders|gives up the fight|gives in|has had enough, and yields>.
told-lost-nerve-quits = { $who } <has no fight left|wants no more of it|is done with fighting>.
told-lost-nerve-flees = { $who } <loses heart|takes fright|has had enough>, and looks for a way out.
told-lost-nerve-freezes = { $who } <falters|wavers|hesitates>, and <loses the moment|does nothing>.
told-traumatised-machine = Something in { $who } <has not come back right|will never be quite the same>.

## Attacks

told-drew = { $who } <readies|brings up|hefts|raises|takes a grip on> { $item }.
told-drew-spare = { $who } <readies|brings up|draws> { $item_a }.
told-watched =
    { $who } <covers|watches|keeps watch on> { $zone }<|, weapon up|, ready to fire>.
    { $who } keeps <a weapon trained|the sights> on { $zone }.
told-watched-within = { $who } <covers|watches|guards> <the way in|the approaches><|, weapon up|, ready to fire>.
told-watched-late = { $who } <brings the weapon round|takes up a firing position|sets up overwatch>, <too late to fire this Round|but cannot fire before the next Round>.
told-stood-up = { $who } <gets up|scrambles up|gets back up|stands up|is up again>.
told-reloaded = { $who } <reloads|thumbs a fresh load into|slaps a reload into|gets a new load into> { $item }<|| by feel>.
told-reloaded-none = { $who } <puts|gets> the last spare load into { $item }.
told-ran-dry =
    { $who } <has emptied|has nothing left in> { $item }.
    { $who }'s { $item_bare } <is empty|runs dry|is spent|has nothing left|clicks on nothing>.
told-fired-shot-crew = { $who } <fires|shoots|snaps off a shot|squeezes off a shot|takes a shot|lets fly> at { $target }.
told-fired-shot =
    { $who } <fires|shoots|snaps off a shot|squeezes off a shot|takes a shot|lets fly> at { $target }.
    { $who } <fires|lets off|discharges> { $item } at { $target }.
    { $who } turns { $item } on { $target }.
only-fired-several = { $who } <fires at|shoots at|opens fire on|lets fly at> { $target }.
only-fired-burst-several = { $who } <fires bursts at|opens up on|pours bursts into> { $target }.
told-fired-burst =
    { $who } <opens up on|rakes|pours fire into|looses a burst at|hammers away at|fires a burst at|lets rip at|blazes away at> { $target }.
    { $who } <sends|aims> a <long|short> burst at { $target }.
told-fired-flame =
    { $who } <sends|throws|hurls> <a rope of flame|a sheet of fire|a gout of flame> <at|over> { $target }.
told-fired-flare =
    { $who } <fires|lets off|discharges> { $item } at { $target }.
    { $who } turns { $item } on { $target }.
told-fired-throw = { $who } <winds up|gets set> to throw { $item } at { $target }.
told-shot-wide =
    The shot <goes wide|goes high|falls short|misses by inches|finds nothing|goes astray>.
    { $who } <misses|hits nothing|aims badly|shoots wide>.
only-shot-wide-several = { $who } <misses|hits nothing|shoots wide>.
only-shot-wide-after-fired-throw = The throw <falls short|goes wide|goes long>.
only-shot-wide-after-fired-flame = The <flame|jet> <falls short|goes wide|misses>.
told-raked = <The gunfire|The hail of fire> <sweeps on to|swings round to|moves on to> { $who }.
told-swung =
    { $who } <goes for|swings at|lays into|strikes at|comes at> { $target } { $weapon }.
    { $who } <swings at|strikes at|goes for|attacks|lashes out at> { $target }.
only-swung-machine = { $who } <swings at|strikes at|goes for|attacks|lashes out at|comes at> { $target }.
told-missed =
    The blow <finds only air|falls short|goes wide|meets nothing>.
    { $who } <misses|misses by a hand's breadth|is too slow|overreaches>.
only-missed-after-shoved = { $target } <does not budge|does not give an inch|stands fast|hardly shifts|is not moved>.
told-shoved-tried = { $who } <puts a shoulder into|barges into|shoves|slams into> { $target }.
told-shoved-done = { $who } <shoves|heaves|knocks|barges|forces|shoulders> { $target } <back|away|aside>.
told-shoved-jolted = { $who } <slams|barges> into { $target }, and <wins some room|wins a moment>.
told-struggled-free = { $who } <tears|wrenches|twists|fights|breaks> <loose|free>.
told-struggled-held = { $who } <heaves|fights|writhes|strains>, <but cannot get free|in vain|to no avail>.
told-closed =
    { $who } <closes with|closes on|makes straight for|reaches|goes straight to|gets to> { $target }.
told-closed-enemy = { $who } <closes with|closes on|reaches|moves in on|comes up to|makes for> { $target }.
only-creature-attacked-repeated = { $who } <goes for|strikes at|comes at|flies at|lunges at|attacks|springs at|pounces on|hurtles at|darts at|sets upon|lashes out at|makes a lunge at|leaps at|goes straight for> { $target }.
only-creature-attacked-blow-repeated-after-let-go = { $who } <goes straight back for|is at once back on|comes back at> { $target }.
told-creature-attacked-vehicle = { $who } <batters|tears at|rams> the vehicle< to get at| on the side nearest| right beside> { $target }.
only-creature-attacked-vehicle-repeated = { told-creature-attacked-vehicle }
told-creature-attacked-fallen = { $who } <mauls|tears at|savages|worries at|rips at> { $target }.
only-creature-attacked-fallen-repeated = { told-creature-attacked-fallen }
told-creature-attacked-last = { $who } <makes one last lunge|lashes out one last time|makes a dying lunge> at { $target }.
only-creature-attacked-last-repeated = { told-creature-attacked-last }
only-creature-attacked-afar-repeated = { $who } <attacks|strikes at|goes for|lashes out at|strikes out at> { $target }.
only-creature-attacked-threat-repeated = { $who } <menaces|looms over|threatens> { $target }.
only-creature-attacked-hold-repeated = { $who } <bears down on|takes a tighter hold on|wrenches at|starts to crush|presses down on|clamps harder on> { $target }.
told-evaded =
    { $who } escapes by <a hair|inches>.
    { $who } <dodges|twists aside|pulls clear|jerks clear|ducks|sways aside|is too quick|shies away>.
told-evaded-freed = { $who } <breaks free|slips the hold|twists loose|squirms out>.
told-evaded-blocking = The attack <goes wide|falls short|misses>, <and leaves an opening|which leaves the attacker open>.
told-evaded-still = The attack <goes wide|falls short|does no harm|glances off>.
only-evaded-freed-after-creature-attacked-hold = <The grip has to shift for that|For an instant the grip loosens|The grip slips>, and { $who } <gets loose|drops free|twists free>.
only-evaded-still-after-creature-attacked-hold = The grip <slips|does not hold|finds no purchase>.
only-evaded-after-creature-attacked-fallen = No <further|more> harm is done.
told-retreated-clean = { $who } <twists out of reach|gets out of reach|steps out of reach|gains a little room|backs out of reach>.
only-retreated-clean-enemy = { $who } <backs away|draws off|pulls back>.
told-retreated-open = { $who } <backs off|pulls back|turns away><, guard down|, too slowly|, unguarded>.
told-retreated-open-enemy = { $who } <backs off|pulls back|turns away|disengages>.
told-hit-creature =
    { $who } <jerks back|shrieks|recoils|lurches|convulses|hisses|staggers|buckles><|, leaking|, hurt>.
    Something <splits|cracks|bursts|tears> in { $who }'s <hide|flank|side>.
only-hit-creature-after-said = { $who } <shrieks|staggers|hisses with pain|lurches>.
told-hit-human = { $who } <cries out|staggers|folds round the wound|grunts|spins half round|reels|doubles over|stumbles back>.
told-hit-machine =
    { $who } <rocks|judders|lurches|stutters|jolts>.
    Something <cracks|breaks|shorts out> inside { $who }.
only-hit-down-on-fire = The flames <go on eating at|do more damage to> { $who }.
only-hit-down = { $who } <takes more harm|is harmed further>.
only-hit-on-fire = { $who } <writhes|twists|jerks|thrashes> in the flames.
told-unharmed =
    The <hit|impact> <does no harm to|barely marks|glances off|only scratches> { $who }.
    Nothing gets through to { $who }.
    { $who } <shrugs it off|takes no notice|takes no harm from it>.
only-unharmed-after-wounded = { only-unharmed-down }
only-unharmed-after-injured = { only-unharmed-down }
only-unharmed-down = No <further|more> harm comes to { $who }.
only-unharmed-doomed = { $who } is <past feeling it|too far gone to notice>.
only-unharmed-crew = { $who } <is unhurt|is only shaken|comes to no harm|is barely marked|is not wounded>.
only-unharmed-person = { only-unharmed-crew }
only-unharmed-machine = { $who } <takes no damage|is barely dented|is only scratched|works on, undamaged>.
told-grappled = { $who } <seizes|clamps onto|grips|fastens on|catches|pins|overpowers|grabs|traps> { $target }.
told-let-go = { $who } <lets go of|releases|loses hold of> { $target }.
told-countered = { $who } <hits back|strikes back|counters|lashes back|answers in kind>.
told-blocked = { $who } <blocks|parries|turns the blow aside|blocks just in time|fends off the blow|stops the blow>.
told-dragged = { $who } <drags|hauls> { $target } <away|off>.
extra-disarmed = { $item } <is torn|spins|flies|is knocked> <from|out of> { $who }'s <hand|grip>.
only-disarmed-after-missed = A counterblow <knocks|strikes> { $item } from { $who }'s hand.
extra-took-cover = { $who } <ducks|drops|crouches|dives> behind { $cover }.
extra-executed-done = { $who } <finishes|puts an end to|makes sure of> { $target }.

## Harm

told-wounded =
    { $who } <is hurt|cries out|gasps with pain|yelps|hisses with pain|flinches with pain>.
    { $who } <winces|doubles up|grunts with pain|grimaces|groans|yells with pain>.
told-wounded-thirst = { $who }'s <tongue has swollen|lips have split|head is splitting> <with thirst|for want of water>.
told-wounded-hunger = <Hunger|The emptiness> <doubles { $who } over|takes the strength from { $who }'s legs|gnaws at { $who }>.
told-wounded-heat = { $who } <reels|staggers|sways|can hardly see> in the heat.
told-wounded-sandstorm = The <sand|grit> <takes the skin off|scours|chokes> { $who }.
told-wounded-acid-rain = The rain <eats through to|blisters|burns> { $who }.
told-wounded-cold =
    { $who } can no longer feel <either hand|either foot>.
    The cold <bites into|gets into|numbs|saps|stiffens> { $who }.
told-wounded-disease = { $who } <shakes with fever|coughs until something comes up|burns with fever|is weaker for the fever>.
told-wounded-radiation =
    { $who } <retches|coughs>, and <there is blood|tastes blood>.
    { $who } <tastes metal|feels sick|is dizzy and sick>.
    { $who } breaks out in <red blotches|an angry rash>.
told-wounded-drowning = { $who } <breathes|swallows|chokes on> water.
told-wounded-fire = The <flames get through to|flames burn|heat blisters|fire bites into|fire scorches> { $who }.
told-wounded-acid = The acid <reaches|burns into|eats through to|sears|bites into> { $who }<|, and keeps going>.
told-wounded-injuries = { $who }'s injury <flares up|gets worse>.
told-wounded-fall = { $who } <lands badly|lands hard|is hurt on landing>.
told-wounded-blast = The <blast|shock wave> <throws { $who } down|goes through { $who }|slams into { $who }>.
told-wounded-machine = <Something cracks under { $who }'s skin|Pale fluid runs down { $who }'s side|Something whines inside { $who }>.
told-knocked-down = { $who } <is knocked flat|is bowled over|goes sprawling|goes over backward|is thrown down>.
only-knocked-down-cramped = { $who } is <slammed flat|knocked flat|flung against the side>.
only-stood-up-cramped = { $who } <gets back|struggles> onto hands and knees.
told-broken = { $who } <goes down|sinks down|crumples|collapses|drops|folds>, Broken.
told-broken-prone = { $who } <goes limp|lies still|has nothing left|slumps back>, Broken.
only-broken-catatonic = { $who } is shocked out of the stupor, only to <go limp|collapse>, Broken.
told-broken-airless = For want of air, { $who } <collapses|blacks out|goes limp>, Broken.
told-injured-plain = { $who } <suffers|sustains> { $injury_a }. { $text }
only-injured-plain-repeated = { $who } <suffers|sustains> { $injury_a }.
told-injured-renamed = { $who } suffers { $injury_a }. { $text }
only-injured-renamed-repeated = { $who } suffers { $injury_a }.
told-injured-twin = { $who } suffers { $injury_a } again, on the other side.
only-injured-twin-repeated = { told-injured-twin }
told-injured-again = { $who } is <hurt|injured> again in the same place.
only-injured-again-repeated = { told-injured-again }
told-injured-mortal = { $who } <is past saving|cannot survive this>. { $text }
told-injured-mortal-after-creature-attacked = { $who } <cannot avoid it|takes the full force of it>. { $text }
only-injured-mortal-repeated = <The end is quick|The end comes fast|The harm is past mending|Nothing can be done|It is over in a moment>.
told-dying = { $who } is <dying|slipping away|close to death|fading fast>.
overcomes = <is too much for|takes the last strength from|overcomes> { $who }.
told-death-rolled-wound = The wound { overcomes }
told-death-rolled-wound-vacuum = { told-death-rolled-wound }
told-death-rolled-thirst = Thirst { overcomes }
told-death-rolled-hunger = <On top of everything else, hunger|Hunger> { overcomes }
told-death-rolled-cold = The cold { overcomes }
told-death-rolled-heat = The heat { overcomes }
told-death-rolled-fire = The burns <are too much for|take the last strength from|overcome> { $who }.
told-death-rolled-disease = The fever { overcomes }
told-death-rolled-radiation = The radiation { overcomes }
told-death-rolled-vacuum = The lack of air { overcomes }
told-death-rolled-suffocation = The lack of air { overcomes }
told-death-rolled-drowning = The lack of air { overcomes }
told-death-rolled-sandstorm = The storm { overcomes }
told-death-rolled-acid-rain = The storm { overcomes }
told-fate-met-dies = { $who } <thrashes|convulses|shudders|twitches|spasms>, and <dies|lies dead|expires>.
told-fate-met-still = { $who } <drops|slumps|topples|sags|folds up> and <lies still|stops moving|does not stir><, perhaps dead|, dead or shamming|, maybe alive>.
only-fate-met-dies-machine = { $who } <throws sparks|shudders>, and <is wrecked|comes apart>.
only-fate-met-still-machine = { $who } <stops|sags>, and its lights go out<|, perhaps for good>.
told-fate-met-limps = { $who } is <badly hurt|maimed|half dead>, and <looks for a way out|tries to get away|has had enough>.
told-fate-met-lashes = { $who } is <mortally hurt|dying|near death>, and <thrashing|convulsing>.
only-died-doomed = { $who } <succumbs|dies of the wound|collapses, and dies>.
told-acid-rolled-some = <Acid blood|Acid|A spurt of acid|A jet of acid> <sprays over|spatters|splashes|catches> { $who }.
only-acid-rolled-some-just-before-unharmed = Acid <smokes on|hisses on|runs off> { $who }'s armour.
told-fire-rolled-some = <Fire|Flame|The blaze> <washes over|rolls over|wraps round|catches> { $who }.
told-fire-rolled-none = { $who } <escapes the flames|is only singed|stays clear of the fire>.
told-blast-rolled-some = The <blast|explosion|shock> <catches|hits|reaches> { $who }.
told-blast-rolled-none = The <blast|explosion|shock> <passes over|spares|goes past> { $who }.
told-caught-fire = { $who } <is on fire|catches fire|is alight|is burning>.
only-died-on-fire = { $who } <dies in the flames|burns to death>.
told-dosed-none = { $who } <uses up|uses|makes use of> { $item }.
only-dosed-after-administered = { $who } <gets|is given> { $item }.
told-dosed-some = { $who } <uses|makes use of> { $item }.
told-dose-given =
    { $who } uses { $item } on { $target }.
    { $who } gives { $target } { $item }.
told-sated-sleep = { $who } <shakes off the exhaustion|is no longer exhausted>.
told-sated-water = { $who } <drinks at last|has water at last>.
told-sated-food = { $who } <eats at last|has something to eat at last>.
told-afflicted-suffocation = { $who } <cannot get a breath|gasps, and gets nothing|is suffocating|fights for air|starts to choke>.
told-clung = { $who } <loses time to|is held back by|struggles against> the <gale|rush of air>.
told-afflicted-thirst = <Going without water|Thirst> <tells on|drags at|weakens> { $who }.
told-afflicted-hunger = <Going without food|Hunger> <tells on|drags at|weakens> { $who }.
told-afflicted-exhaustion = <Going without sleep|The lack of sleep> <tells on|drags at|catches up with> { $who }.
told-afflicted-cold = The cold <goes straight through|closes on|finds|bites at|gets to> { $who }.
told-afflicted-radiation = { $who } <starts to take|begins to soak up> radiation.
told-spared-cold = { $who } <warms up|thaws out|is out of the cold|begins to thaw|feels some warmth again>.
told-spared-radiation = { $who } <is safe from the|takes no more> radiation.
told-spared-suffocation = { $who } <can breathe again|has air again|is breathing freely again|is no longer short of air>.
extra-ordeal-suffocation = <The chest heaves for air that is not there|Black specks swarm before the eyes|The ears sing for want of air>.
told-spared-vacuum = { told-spared-suffocation }
told-spared-drowning = { told-spared-suffocation }
told-power-died = { $who }'s { $item_bare } <flickers and dies|goes dark|gives out|has no power left>.
told-power-died-some = { $who }'s { $item_bare } <gives out|has no power left>, but there is a spare.
only-suited-on-several = { $who } <suits up|gets suited up|seals up>.
told-suited-on = { $who } <gets into|pulls on|seals up|climbs into> { $item }.
extra-got-up = { $who } <revives a little|rallies|gets some strength back|can move again|is back in action|stirs again>.
told-got-up-time = { $who } <revives a little|rallies|gets some strength back|recovers a little|stirs again> <after some minutes|after a while|by degrees>.
only-got-up-machine = { $who } <starts up again|restarts>.
told-shut-down = { $who } <goes limp|stops dead|sags|locks up>, and <shuts down|powers down>.
told-unmasked = { $who } is a synthetic, and stops pretending to breathe. It was a good likeness, fear and all.
told-unmasked-after-creature-attacked = Something tears. What runs under { $who }'s skin is not blood. A synthetic, built to fake even fear.
extra-tended-other = { $who } <bends over|sets to work on|drops down beside|sees to|tends|attends to|crouches by|does what can be done for> { $target }.
told-tended-self = { $who } <sees to|tries to treat|does what can be done for> { $who }'s own injury.
told-tended-wound = { $who } <sets to work on|tries to treat|sees to|works on> { $target }'s injury.
told-treatment-failed =
    It <does no good|makes no difference|is not enough|is no use|does not help>.
    { $who } <gets nowhere|can do nothing>.
told-recoiled = { $who } <flinches|shrinks|cringes|shies> from the <fire|flames>.

## The lamed

only-moved-crawl-crawling = { $who } <crawls|inches|struggles> <into|through to|on into> { $zone }<| along the ground|, a little at a time>.
only-moved-run-crawling = { only-moved-crawl-crawling }
only-moved-walk-crawling = { only-moved-crawl-crawling }
only-moved-sneak-crawling = { only-moved-crawl-crawling }
only-moved-run-some-crawling = { $who } <struggles|labours|toils> <into|through to|on to> { $zone }.
only-moved-walk-some-crawling = { only-moved-run-some-crawling }
only-moved-sneak-some-crawling = { only-moved-run-some-crawling }
only-moved-run-unsteady = { $who } <stumbles|staggers|lurches|struggles> <into|through to|on into> { $zone }.
only-moved-walk-unsteady = { only-moved-run-unsteady }
only-moved-run-some-unsteady = { only-moved-run-some-crawling }
only-closed-crawling = { $who } crawls <to|up to|toward> { $target }.
only-swung-crawling = { $who } <lashes out at|swings at|strikes at> { $target } from the floor.
only-retreated-clean-crawling = { $who } <rolls|crawls|squirms> out of reach.
only-retreated-open-crawling = { $who } <crawls away|starts to crawl off><, too slowly|, unguarded>.
only-evaded-dodged-crawling = { $who } <rolls aside|rolls clear|escapes by a hair|twists aside>.
only-knocked-down-crawling = { $who } is <slammed against the floor|sent rolling|dashed to the ground>.
only-tripped-crawling = { $who } <gets caught in|snags on> the clutter.
only-took-cover-crawling = { $who } crawls behind { $cover }.
only-broken-crawling = { told-broken-prone }
only-tended-other-crawling = { $who } <crawls over to help|does what can be done for> { $target }.
only-got-up-cocooned = { $who } works free of the crust, and can move again.
only-got-up-crawling = { $who } <revives a little|gets some strength back|rallies>, but cannot stand.
only-got-up-time-crawling = { $who } <revives a little|gets some strength back> after a while, but cannot stand.
only-broken-airless-crawling = { told-broken-airless }

## The second person, where the rules of grammar are not enough

only-buffeted-you = The escaping air tears at { $who }, and { $who } can only hang on.
you-prompt-betray = There is no way back from this. When the scene is over, this character will no longer be yours to play. Go on?
