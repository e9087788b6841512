# Wordings for the story. docs/narration.md explains the keys, and the <a|b> choices.

## Figures

figure-hurt = { $damage } damage{ $times ->
    [one] { "" }
   *[other] { " " }in { $times } hits
} ({ $stress } Stress left)
figure-unhurt-cover = damage stopped by cover
figure-unhurt-resistance = damage stopped by Resistance
figure-unhurt-dice = a damage roll of 0
figure-momentum-banked = Momentum { $pool }
figure-momentum-faded = Momentum { $pool }
figure-threat-rose = Threat { $pool }
figure-complicated-crew = +{ $amount } Threat for { complications }
figure-complicated-opposition = -{ $amount } Threat for { complications }
complications = { $times ->
    [one] a complication
   *[other] { $times } complications
}
figure-both-failed = the other side fails its roll too
figure-both-failed-stealth = stays unseen on this roll (the other side fails too)
figure-rival-failed = wins, since the other side fails
figure-rival-outdone = wins, since the other side's margin of { $margin } is no better
figure-outdone-some = outrolled by { $target }
figure-value-invoked-none = 1 Determination spent
figure-assist-wasted = no success (so no help counts)
figure-trait-lost = { $trait_bare } cleared
figure-injured-twice = two injuries at once
figure-injury-ignored = ignores the injury for this scene
figure-hindered = +{ $amount } Difficulty for { $target }
figure-injury-avoided = one injury avoided (for { $price })
figure-injury-avoided-some = one injury of two avoided
figure-stress-regained = back to { $stress } Stress
figure-drew = { $weapon_bare } in hand

## Scenes

told-threat-unleashed-reinforcement = <Far off|A long way off|Out of range>, something <wakes|takes an interest|joins the hunt>.
told-enemy-spurred-haste = <Something that had been taking its time begins to hurry|The hunt quickens>.
told-enemy-spurred-suspicion = <Somewhere, something stops and changes course|Some small thing left out of place has been noticed>.
extra-scan-failed = { $who } <scans|tries a sweep|checks the scanner>, and <gets only static|can make nothing of it|learns nothing>.

## Fights
## A target may be a person, a creature or a machine, and may be lying down, so no wording gives it a body or a posture.

told-moved-walk-fight = { $who } <hurries to|makes for|presses on to|moves quickly to|heads straight for> { $zone }.
told-closed-in-none = { $who } <goes to|crosses to|reaches|hurries over to|gets across to> { $target }.
told-closed-in-some = { $who } <closes with|moves in on|advances on|squares up to|bears down on|makes straight for|closes in on> { $target }.
told-stood = { $who } <gets up|scrambles up|clambers up|struggles up|springs up|climbs back up|gets back up|gets up again>.
extra-passed = { $who } <waits|watches|hangs back|stays put|makes no move|lets the moment go>.
extra-directed = { $who } <calls out to|shouts an order to|signals to|gives the word to> { $target }.
told-recovered = { $who } <takes one slow breath|gulps down some air|snatches a moment's rest|pauses for breath>.
told-hindered = { $who } <keeps { $target } off balance|keeps { $target } busy|harries { $target }|distracts { $target }>.
told-fired-none =
    { $who } <fires|shoots|snaps off a shot|takes a shot|squeezes off a shot|looses a shot|sends a shot|lets fly> at { $target }.
    { $who } <fires { $weapon } at|turns { $weapon } on|opens fire on|tries a shot at|gets off a shot at|risks a shot at> { $target }.
told-fired-some =
    { $who } <fires at|shoots at|opens fire on> { $target }<, to kill|, aiming to kill|, and means it|, and it is no warning shot>.
    { $who } fires { $weapon } <at|straight at> { $target }, <to kill|meaning to kill>.
told-fired-none-again = { $who } <fires|sends|takes> another shot at { $target }.
only-fired-several = { $who } <fires at|shoots at|opens fire on|lets fly at|opens up on|takes shots at> { $target }.
told-swung-none =
    { $who } <swings|jabs|hacks|lashes out> at { $target }<| with { $weapon }>.
    { $who } <swings|thrusts> { $weapon } at { $target }.
told-swung-some =
    { $who } <goes for|lunges at|sets about|flies at|hacks at> { $target }< with { $weapon }|, meaning to kill|>.
    { $who } <drives|swings|whips> { $weapon } <at|hard at|straight at> { $target }.
told-lunged-none = { $who } <lashes out at|swipes at|jabs at|comes at|swings at|strikes out at> { $target }< with its { $weapon_bare }|>.
told-lunged-some = { $who } <tears at|rips at|strikes at|lunges at|slashes at|goes for> { $target }< with its { $weapon_bare }|| savagely>.
told-punched-none = { $who } <throws a punch at|grapples with|swings a fist at|tries to tackle|drives an elbow at|wrestles with> { $target }.
told-punched-some = { $who } <throws a punch at|swings a fist at|drives an elbow at> { $target }, meaning to kill.
told-countered-none =
    { $who } <turns the blow|ducks the blow|blocks the blow|twists aside|sees the blow coming|is quicker>, and <strikes back|hits back|counters|answers in kind>.
told-countered-some =
    { $who } <turns the blow|ducks the blow|blocks the blow|twists aside|sees the blow coming|is quicker>, and <strikes back|hits back|counters> to kill.
only-countered-after-struggled = { $who } <gives no ground|will not be shaken off>, and strikes.
told-deadlocked = The <blow|attack> <goes wide|falls short|does not land|glances off|comes to nothing|is badly timed>.
only-deadlocked-after-struggled = { $target } <gives no ground|will not be shaken off|stays close>.
told-missed-shot =
    The shot <goes wide|goes high|goes low|misses by inches|finds nothing|flies past|is a hand too wide|goes astray>.
    { $target } <dodges|moves just in time|jerks aside|twists away|is too quick|shifts at the last instant>.
told-missed-still = The shot <goes wide|goes high|misses by inches>.
told-missed-thrown = The throw <goes wide|falls short|goes too far>.
only-missed-shot-after-several = { $target } <moves just in time|jerks aside|comes through untouched|is too quick|escapes every shot>.
told-also-hit-astray = { $attacker } hits { $who } <instead|by mistake>.
told-also-hit-stray = <A stray shot|A ricochet> <also hits|catches> { $who }.
told-also-hit-area = The blast <also catches|also hits|spreads to> { $who }.
told-also-hit-second = The same attack <catches|hits> { $who }.
told-hurt =
    { $who } <is hurt|flinches in pain|is shaken|is jolted|takes the hit|winces in pain|recoils from the hit|is clipped|takes a hit|is rattled|is struck|takes a knock>.
told-hurt-some = { $who } <is hit hard|takes a heavy hit|takes the full force of it|reels from the hit>.
told-unhurt = { $who } <shrugs it off|takes no harm|barely feels it|is not wounded>.
only-unhurt-after-said = { $who } <is none the worse|takes no real harm>.
told-unhurt-cover = { $who } <is saved by cover|is unharmed, thanks to cover>.
told-injury-avoided-none =
    { $who } <is badly shaken|is badly jolted|is hit hard|takes a heavy hit|is rocked|feels the full force of it>, <but holds on|but keeps going|but is not finished|but hangs on>.
only-injury-avoided-none-after-hurt = { $who } <holds on|keeps going|hangs on|rides it out><| even so| for now| somehow>.
told-kept-footing = { $who } <staggers|sways|stumbles|reels|lurches>, but <stays up|does not fall|stays upright>.
told-knocked-down = { $who } <is knocked flat|goes sprawling|is bowled over|hits the floor|is thrown down|is sent flying|is knocked over|is knocked down>.
told-injured-stunned = { $who } { $nature ->
    [creature] <goes limp|slumps|sags|crumples|goes slack><, stunned|, senseless|, out cold>.
   *[person] <is knocked out|blacks out|passes out|is knocked senseless|is knocked cold|goes limp, stunned|slumps, stunned|slumps, senseless|crumples, out cold|sags, unconscious|goes slack, out cold|crumples, unconscious>.
}
told-injured-dying = { $who } { $nature ->
    [creature] <thrashes|convulses|writhes>, <mortally hurt|dying>.
   *[person] <takes a grave wound|is left dying|takes a terrible wound|is left close to death>, and <needs first aid|will not last without first aid|needs help at once>.
}
dying-of-a-stun = { $who } { $nature ->
    [crew] <is left dying|takes a grave wound>, and <needs first aid|needs help at once>.
   *[other] <is left dying|takes a grave wound>, though <the aim was only to stun|the attack was meant to stun>.
}
only-injured-dying-after-fired-none = { dying-of-a-stun }
only-injured-dying-after-punched-none = { dying-of-a-stun }
only-injured-dying-after-swung-none = { dying-of-a-stun }
only-injured-dying-after-threw-none = { dying-of-a-stun }
only-injured-dying-after-countered-none = { dying-of-a-stun }
only-injury-ignored-after-injured-stunned = { $who } <comes round|rallies> at once, by sheer <will|determination>.
only-injury-ignored-after-injured = { $who } <keeps going|carries on> by sheer will.
only-injury-ignored-after-tended = { $who } comes round, and rejoins the fight.

## First aid and captives

told-tended = { $who } <kneels by|bends over|crouches over|drops down beside> { $target } and <starts first aid|begins first aid>.
told-stabilised = { $who } <is no longer dying|is holding on|is stable>, but <still needs treatment|needs proper treatment|is still badly hurt>.
told-aid-failed = <An attempt|The effort> to treat { $target } <comes to nothing|does no good|fails|gets nowhere>.
told-aid-failed-none = { $who } <tries to treat|works on|tends> { $target }, <without success|to no effect|in vain>.
told-aid-failed-some = { $who } <tries to dress|works on|fumbles at> the wound <alone|unaided>, <without success|to no effect|in vain>.
only-aid-failed-after-tended-self = It does no good.
only-aid-failed-after-tended = The treatment <does no good|does not help|makes no difference>.
told-treated-none = { $who } <patches { $target } up|treats { $target }|bandages { $target }|tends { $target }>.
extra-treated-some = { $who } <cleans and binds|dresses|straps up> the wound<| alone>.
told-came-round = { $who } <comes round|comes to|stirs, and comes to|wakes|wakes with a start|stirs, and wakes|regains consciousness|starts awake>.
only-came-round-fight = The <commotion|uproar|noise of the fight> <rouses|wakes> { $who }.
extra-observed-for-weapons-none = { $who } <studies|watches|sizes up> { $target }, and <spots no hidden weapon|sees nothing hidden>.
told-captured = { $who } <ties { $target } up|binds { $target }|trusses { $target } up|ties { $target } up tight|knots a cord round { $target }|gets a cord round { $target }|ties { $target } securely>.

## The fallen do not flinch

hurt-while-down = { $who } <is hit|takes more harm|is hurt again>.
only-hurt-stunned = { hurt-while-down }
only-hurt-dying = { hurt-while-down }
unhurt-while-down = { $who } <takes no more harm|is no worse for it>.
only-unhurt-stunned = { unhurt-while-down }
only-unhurt-dying = { unhurt-while-down }

## What has become of an enemy since the crew last saw it

only-sighted-hostile-stunned-here = { $who } is here, and <has come round|is up again>.
only-sighted-hostile-stunned = { $who } <has come round|is up again>, and is in { $zone }.
only-sighted-down-fighting-on = { $who } lies in { $zone }, overcome at last by that injury.
only-sighted-hostile-tied = { $who } has cut the cords, and is in { $zone }.
only-walked-in-tied = { $who } has cut the cords, and comes from { $origin }.
only-sighted-yielded-tied-here = { $who } is <still tied up|still bound|tied up as before>.
only-sighted-yielded-tied = { $who } is in { $zone }, <still tied up|still bound|tied up as before>.

## A hit that kills is not told apart from the death

died-of-a-blow = The blow <kills|is the end of> { $who }.
only-died-after-lunged = { died-of-a-blow }
only-died-after-swung = { died-of-a-blow }
only-died-after-punched = { died-of-a-blow }
only-died-after-countered = { died-of-a-blow }
only-died-after-fired = The shot <kills|is the end of> { $who }.
only-died-after-fired-none = { $who } cannot take another wound, even from a shot meant to stun, and dies.
died-of-a-stun = { $who } cannot take another wound, even from a blow meant to stun, and dies.
only-died-after-swung-none = { died-of-a-stun }
only-died-after-punched-none = { died-of-a-stun }
only-died-after-countered-none = { died-of-a-stun }
only-died-after-threw-none = { died-of-a-stun }
only-died-after-said = { $who } does not survive it.

## A machine feels nothing, and neither faints nor wakes

only-hurt-machine = { $who } <judders|rocks|is dented|throws sparks|sheds a panel|stutters|rings with the hit|is jolted>.
only-unhurt-machine = { $who } <takes no damage|is barely scratched|is none the worse for it>.
only-injury-avoided-none-machine = { $who } <is badly damaged|is hit hard|falters>, but <keeps going|goes on working|does not stop>.
only-injured-stunned-machine = { $who } <shuts down|cuts out|seizes up|whines to a stop|goes dark>.
only-injured-machine = { $who } <goes down|keels over>, <pouring smoke|spitting sparks>.
only-injury-ignored-machine = { $who } <restarts almost at once|jerks back into motion>.
only-kept-footing-machine = { $who } <tilts|sways>, but does not tip over.
only-knocked-down-machine = { $who } <lurches|reels|is knocked askew>, and <loses its balance|overbalances>.
only-countered-machine = { $who } <blocks the blow|turns the blow|is unmoved>, and <strikes back|counters>.
only-stood-machine = { $who } <steadies itself|finds its balance|recovers its balance>.
only-recovered-machine = { $who } <pauses to reset|stops to run a check>.
only-collapsed-machine = The damage catches up with { $who }.
only-came-round-some-machine = { $who } restarts unprompted, but the cords hold.
only-came-round-machine = { $who } <starts up again|restarts|whirs, and powers up>.
