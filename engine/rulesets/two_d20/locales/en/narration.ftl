# Wordings for the story. docs/narration.md explains the keys, and the <a|b> choices.

## Figures

figure-hurt = { $damage } damage, { $stress } Stress left
figure-momentum-banked = Momentum { $pool }
figure-momentum-faded = Momentum { $pool }
figure-threat-rose = Threat { $pool }
figure-hindered = +{ $amount } Difficulty for { $target }
figure-injury-avoided = injury avoided ({ $price })
figure-kept-footing = stays up ({ $price })
figure-threat-unleashed = { $amount } Threat spent
figure-dice-bought = { $count ->
    [one] a die
   *[other] { $count } dice
} bought ({ $price })

## Scenes

told-threat-unleashed-reinforcement = <Somewhere out of sight|Far off|Not so far away>, something <else joins the hunt|that was still begins to move|wakes>.
told-threat-unleashed-complication =
    <Things take a turn for the worse|It had been going too well|The luck turns|Something had to go wrong|And then it gets harder|Trouble was overdue>.
extra-scan-failed = { $who } <scans|tries a sweep|checks the scanner>, and <gets only static|can make nothing of it|learns nothing>.

## Fights

extra-initiative-kept = { $who } <keeps up the pressure|does not let up|stays a step ahead>.
extra-closed-in-some = { $who } <charges|goes for|bears down on|makes straight for> { $target }.
told-hindered = { $who } <keeps { $target } off balance|gives { $target } no room|harries { $target }|crowds { $target }>.
told-fired-none =
    { $who } <fires|shoots|snaps off a shot|takes a shot|squeezes off a shot> at { $target }.
    { $who } <fires|triggers|lets off> { $weapon } at { $target }.
    { $who } <turns|uses> { $weapon } on { $target }.
told-fired-some =
    { $who } <fires at|shoots at|opens fire on> { $target }<, to kill|, head high|, and means it|, and it is no warning shot>.
    { $who } <fires|triggers|lets off> { $weapon } <at|straight at> { $target }, <to kill|meaning to kill>.
only-fired-several = { $who } <fires at|shoots at|opens fire on|lets fly at> { $target }.
extra-lunged-none = { $who } <swipes at|shoves at|comes at|drives at> { $target }<| with { $weapon }>.
extra-lunged-some = { $who } <rips at|strikes at|hurls itself at|slashes at> { $target }<| with { $weapon }>.
told-missed-shot =
    It <goes wide|goes high|scores the wall|misses by a hand|finds nothing|only strikes sparks>.
    { $target } <dodges|ducks in time|jerks aside>.
only-missed-shot-after-several = { $target } <ducks in time|jerks aside|comes through untouched>.
told-hurt =
    { $who } <is hit|reels|staggers|flinches|takes it hard|is rocked back|buckles|lurches>.
    It <catches|hits|strikes> { $who }<| squarely| hard>.
only-hurt-after-said = { $who } <is hurt|takes a knock|is bruised|comes off badly>.
told-unhurt = { $who } <shrugs it off|takes no harm|hardly feels it|is none the worse for it>.
told-injury-avoided-none =
    { $who } <rides the blow|rolls with the hit|turns with the blow|is badly shaken>, <but escapes injury|but is not injured|but comes through whole>.
told-injury-avoided-some = { $who } <rolls with it, but not far enough|only half avoids it>.
told-kept-footing = { $who } <staggers|sways|stumbles>, but <stays up|does not fall>.
told-injured-stunned = { $who } <drops|folds up|goes down|crumples|topples|slumps><, stunned|, out cold|, senseless>.
only-died-after-injured-lethal = First aid does not come in time, and { $who } dies.
