## Exposición

mod-exposure = exposición
afflicted = { $hazard ->
    [thirst] Un día sin agua. { CAP($who) } no piensa en otra cosa.
    [hunger] Un día sin comer. A { $who } le tiemblan un poco las manos.
    [exhaustion] Un día sin dormir. { CAP($who) } ve moverse cosas por el rabillo del ojo.
    [vacuum] No hay aire. A { $who } le hierve la saliva en la lengua: tiene segundos para dar con un traje o una puerta.
    [cold] El frío atraviesa la ropa de { $who }.
    [radiation] El dosímetro de { $who } empieza a crepitar.
    [drowning] El agua se cierra sobre la cabeza de { $who }.
   *[suffocation] { $who } toma aire, y no le sirve de nada.
}
spared = { $hazard ->
    [thirst] { $who } bebe, y vuelve a beber.
    [hunger] { $who } come demasiado deprisa.
    [exhaustion] A { $who } se le despeja la cabeza.
    [cold] { $who } vuelve a sentir los dedos, y duele.
    [radiation] El dosímetro de { $who } enmudece.
    [drowning] { $who } escupe agua y respira.
   *[other] Aire. { CAP($who) } se llena los pulmones.
}
passed-out = { $who } se duerme de pie y acaba en el suelo.

## Explosiones, caídas y el casco

exploded = Un fogonazo blanco llena { $zone }, y el suelo da un salto.
    .second = En { $zone } estalla un ruido que se siente más que se oye.
blast-rolled = { $damage ->
    [0] La explosión pasa por encima de { $who }.
   *[other] La explosión alcanza a { $who }, con fuerza { $damage }.
}
explain-blast = Poder Explosivo aquí: { dice-count }. Cada 6 es un punto de daño{ $close ->
    [0] .
   *[other] , y hay uno más por estar justo al lado.
}
fell = { $manner ->
    [jump] { $who } salta:
   *[fall] { $who } cae:
} { $metres ->
    [one] un metro.
   *[other] { $metres } metros.
}
hull-rolled = { $through ->
    [0] La pared exterior de { $zone } resuena, y aguanta.
   *[other] La pared exterior de { $zone } no lo detiene.
}
explain-hull = Armadura del casco: { dice-count } contra { $damage } de daño. Cada 6 detiene un punto, y basta uno que pase para abrir una brecha.
breached = Brecha en el casco, en { $zone }. Todo lo que está suelto salta hacia el agujero. Queda aire para un Turno más.
drained = El aullido de { $zone } se apaga del todo. Las puertas se cierran sobre el vacío.

## Fuego

fire-rolled = { $burns ->
    [0] Las llamas no prenden en { $who }.
   *[other] El fuego envuelve a { $who }.
}
explain-fire = Intensidad del fuego: { dice-count }. Cada 6 es un punto de daño, y cualquier daño prende fuego a la víctima.
caught-fire = { $who } está ardiendo.
fire-out = { $who } deja de arder.
recoiled = { $who } rehúye el fuego, y no quiere más.
option-smother = Apagar las llamas de { $target }

## Enfermedad y radiación

fell-sick = { $who } suda, y aquí no hace calor.
recovered = A { $who } le baja la fiebre.
rads-rolled = { $who } acumula { $rads ->
    [one] 1 Rad.
   *[other] { $rads } Rads.
}
explain-rads = Un dado por cada Rad acumulado: { $rads }. Cada 6 es un punto de daño.
rad-healed = { $outcome ->
    [permanent] Uno de los Rads de { $who } se queda para siempre.
   *[healed] { $who } elimina un Rad, y baja a { $rads }.
}
explain-rad-healing = Un dado de Estrés por cada Rad que vaya a sanar. Con un 1 se vuelve permanente.
