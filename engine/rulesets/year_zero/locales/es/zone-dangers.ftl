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

## Dejar a alguien en una zona mortal

prompt-abandon = { $who } no { $who_number ->
    [one] puede seguirte, y no aguantará
   *[other] pueden seguirte, y no aguantarán
} mucho en { $zone }. ¿Sales de todos modos?
option-abandon = Salir sin esperar a nadie
verb-abandon = salir, sal, abandonar, abandona, dejar, deja, adelante, sí
