## Threat that the Director spends on an enemy

enemy-spurred = The opposition spends 1 Threat. { $how ->
    [haste] Something that had been taking its time stops taking it.
   *[suspicion] Not far off, something pauses, and changes direction.
}
    .second = The opposition spends 1 Threat. { $how ->
        [haste] Whatever is coming is coming faster.
       *[suspicion] Some small thing that you left out of place has been noticed.
    }
