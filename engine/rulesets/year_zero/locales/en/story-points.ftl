option-story-point-known = Spend a Story Point for one more success
option-story-point-if-any = Spend a Story Point, if { $who } has one
story-point-won = { $who } earns a Story Point.
story-point-played = Luck, or something like it, is with { $who }: a Story Point is spent.
no-story-point = { $who } has no Story Point to spend.
story-points-held = { $who } holds { $held ->
    [one] one Story Point
   *[other] { $held } Story Points
}. The others know of { $known ->
    [0] none
   *[other] { $known }
}.
