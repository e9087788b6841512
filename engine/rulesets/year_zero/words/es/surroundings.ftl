## Peligros a la vista. Cada uno es un elemento de una lista.

zone-hazard = { $hazard ->
    [fire] fuego
    [vacuum] vacío
    [breach] una brecha en el casco
    [foul-air] aire irrespirable
    [flooded] inundación
    [cold] frío intenso
   *[radiation] radiación
}
border-flames = llamas en el paso a { $zone }
border-drop = una caída de { $metres } m hasta { $zone }
