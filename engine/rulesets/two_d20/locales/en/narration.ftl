# Wordings for the story. docs/narration.md explains the keys, and the <a|b> choices.

## Figures

figure-hurt = { $damage } damage ({ $stress } Stress left)
figure-momentum-banked = Momentum { $pool }
figure-momentum-faded = Momentum { $pool }
figure-threat-rose = Threat { $pool }
figure-hindered = +{ $amount } Difficulty for { $target }
figure-injury-avoided = injury avoided ({ $price })
figure-injury-avoided-some = one injury of two avoided ({ $price })
figure-kept-footing = stays up ({ $price })
figure-threat-unleashed = { $amount } Threat spent
figure-stress-regained = back to { $stress } Stress
figure-drew = { $weapon_bare } in hand
figure-enemy-spurred = 1 Threat spent
figure-dice-bought = { $count ->
    [one] a die
   *[other] { $count } dice
} bought ({ $price })

## Scenes

told-threat-unleashed-reinforcement = <Somewhere out of sight|Far off|Not so far away>, something <else is on the move|that was still begins to move|stirs>.
told-threat-unleashed-complication =
    <Things take a turn for the worse|One more thing goes wrong|Luck is with the other side|There is fresh trouble|And then it gets harder|The odds lengthen>.
told-enemy-spurred-haste = <Something that had been taking its time begins to hurry|Whatever is out there picks up its pace>.
told-enemy-spurred-suspicion = <Somewhere, something pauses, and changes direction|Some small thing left out of place has been noticed>.
extra-scan-failed = { $who } <scans|tries a sweep|checks the scanner>, and <gets only static|can make nothing of it|learns nothing>.

## Fights

told-moved-walk-fight = { $who } <hurries to|makes for|hurries on to|moves quickly to|heads straight for> { $zone }.
extra-initiative-kept = { $who } <keeps up the pressure|does not let up|stays a step ahead>.
extra-closed-in-some = { $who } <charges|goes for|bears down on|makes straight for> { $target }.
told-hindered = { $who } <keeps { $target } off balance|gives { $target } no room|harries { $target }|crowds { $target }>.
told-fired-none =
    { $who } <fires|shoots|snaps off a shot|takes a shot|squeezes off a shot> at { $target }.
    { $who } <fires|shoots|lets off> { $weapon } at { $target }.
    { $who } <turns|uses> { $weapon } on { $target }.
told-fired-some =
    { $who } <fires at|shoots at|opens fire on> { $target }<, to kill|, head high|, and means it|, and it is no warning shot>.
    { $who } <fires|shoots|lets off> { $weapon } <at|straight at> { $target }, <to kill|meaning to kill>.
only-fired-several = { $who } <fires at|shoots at|opens fire on|lets fly at> { $target }.
extra-lunged-none = { $who } <swipes at|jabs at|comes at|swings at> { $target }<| with { $weapon }>.
extra-lunged-some = { $who } <rips at|strikes at|hurls itself at|slashes at> { $target }<| with { $weapon }>.
told-missed-shot =
    The shot <goes wide|goes high|goes low|misses by inches|finds nothing|only strikes sparks>.
    { $target } <dodges|moves just in time|jerks aside>.
only-missed-shot-after-several = { $target } <moves just in time|jerks aside|comes through untouched>.
told-hurt =
    { $who } <is hit|reels|staggers|flinches|is shaken|is rocked back|buckles|lurches>.
    The hit <rocks|shakes|jolts> { $who }<| badly| hard>.
only-hurt-after-said = { $who } <is hurt|comes off badly|does not escape unhurt|takes some harm>.
told-unhurt = { $who } <shrugs it off|takes no harm|hardly feels it|is none the worse for it>.
told-injury-avoided-none =
    { $who } <is badly shaken|is badly jolted|is hit hard|feels the full force of it>, <but holds on|but keeps going|but is not finished>.
only-injury-avoided-none-after-said = { $who } <is in a bad way|has the worst of it>, <but holds on|but keeps going>.
told-aid-failed = An attempt to treat { $target } <comes to nothing|does no good>.
only-aid-failed-after-tended = The treatment <does no good|does not help>.
told-kept-footing = { $who } <staggers|sways|stumbles>, but <stays up|does not fall>.
told-injured-stunned = { $who } <drops|folds up|goes down|crumples|topples|slumps>{ $nature ->
    [creature] <, stunned| in a heap>.
   *[person] <, stunned|, out cold|, senseless>.
}
only-injury-ignored-after-injured-stunned = { $who } comes round almost at once, and will not give in.
only-injury-ignored-after-injured = { $who } is up again even so, and will fight to the last.

## A hit that kills is not told apart from the death

died-of-a-blow = The blow <kills|is the end of> { $who }.
only-died-after-lunged = { died-of-a-blow }
only-died-after-swung = { died-of-a-blow }
only-died-after-punched = { died-of-a-blow }
only-died-after-countered = { died-of-a-blow }
only-died-after-fired = The shot <kills|is the end of> { $who }.
only-died-after-said = { $who } does not survive it.

## A machine feels nothing, and neither faints nor wakes

only-hurt-machine =
    { $who } <judders|rocks|lurches|throws sparks|sheds a panel|stutters>.
    The hit <dents|rocks|jolts> { $who }.
only-unhurt-machine = { $who } <takes no damage|is barely scratched|is none the worse for it>.
only-injury-avoided-none-machine = { $who } <is badly dented|is hit hard|falters>, but <keeps going|goes on working>.
only-injured-stunned-machine = { $who } <shuts down|cuts out|seizes up|whines to a stop>.
only-injured-machine = { $who } <breaks down|grinds to a halt>, <pouring smoke|spitting sparks>.
only-injury-ignored-machine = { $who } <restarts almost at once|jerks back into motion>.
only-kept-footing-machine = { $who } <tilts|sways>, but does not tip over.
only-knocked-down-machine = { $who } <tips over|goes over with a crash>.
only-collapsed-machine = The damage catches up with { $who }.
only-came-round-machine = { $who } <starts up again|restarts|whirs, and powers up>.
