## Hazards that can be seen. Each is an item of a list.

zone-hazard = { $hazard ->
    [fire] fire
    [vacuum] vacuum
    [breach] a hull breach
    [foul-air] foul air
    [flooded] deep water
    [cold] bitter cold
   *[radiation] radiation
}
border-flames = flames across the way to { $zone }
border-drop = a drop of { $metres } m to { $zone }

## Leaving someone in a deadly zone

prompt-abandon = { $who } cannot follow, and will not last long in { $zone }. Go anyway?
option-abandon = Leave them behind
verb-abandon = leave, leave them, abandon, go, go on, go anyway, get out, yes
