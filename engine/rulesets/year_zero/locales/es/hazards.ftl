## Exposición

mod-exposure = exposición
afflicted = { $hazard ->
    [thirst] Un día entero sin agua hace mella en { $who }. Cuesta pensar en otra cosa.
    [hunger] Un día entero sin comer hace mella en { $who }. Se nota en las manos.
    [exhaustion] Un día entero sin dormir hace mella en { $who }. Por el rabillo del ojo se ven cosas que se mueven.
    [vacuum] { $who } está en el vacío y tiene unos segundos para dar con un traje o una puerta.
    [heat] El calor cae a plomo sobre { $who }.
    [sandstorm] La arena azota a { $who } y se cuela por cada costura.
    [acid-rain] La lluvia chisporrotea al caer sobre { $who }.
    [cold] El frío cala a { $who } hasta los huesos.
    [radiation] El dosímetro empieza a crepitar para { $who }.
    [drowning] El agua se cierra sobre { $who }.
   *[suffocation] Para { $who }, respirar ya no sirve de nada.
}
spared = { $hazard ->
    [heat] El calor da tregua a { $who }.
    [sandstorm] La arena ya no alcanza a { $who }.
    [acid-rain] La lluvia deja de caer sobre { $who }.
    [cold] El calor vuelve a { $who }, y duele.
    [radiation] El dosímetro enmudece para { $who }.
   *[other] Aire. Por fin hay aire para { $who }.
}
ordeal = { $hazard ->
    [heat] El aire quema al respirarlo.
    [sandstorm] El viento es casi todo arena.
    [acid-rain] Sigue lloviendo, y escuece.
    [cold] Cuesta dejar de tiritar.
    [hunger] El estómago vacío se hace notar.
    [exhaustion] Cada vez cuesta más no dormirse.
    [drowning] Los pulmones piden aire.
   *[other] Cada bocanada vale menos que la anterior.
}
    .second = { $hazard ->
        [heat] El sudor se seca antes de correr.
        [sandstorm] La arena se mete bajo los párpados.
        [acid-rain] La lluvia hace humear las costuras.
        [cold] Se forma escarcha en las pestañas.
        [hunger] El hambre ya no duele, pero quita las fuerzas.
        [exhaustion] El sueño aprieta.
        [drowning] La superficie sigue sin aparecer.
       *[other] Sin aire, los bordes de las cosas se vuelven grises.
    }
    .third = { $hazard ->
        [heat] Con el calor, todo se emborrona.
        [sandstorm] No se distingue el suelo del cielo.
        [acid-rain] Todos los charcos burbujean.
        [cold] El frío empieza por los dedos.
        [hunger] El hambre da mareos.
        [exhaustion] Con tanto sueño, hasta el suelo parece cómodo.
        [drowning] Se escapan burbujas que ya no volverán.
       *[other] La falta de aire desboca el corazón.
    }
state-heat = calor
state-sandstorm = tormenta de arena
state-acid-rain = lluvia ácida
passed-out = { $who } se duerme de pie y acaba en el suelo.
option-harmful = { $way } (riesgo: { $what })
option-for-other = { $option } ({ $who })
option-perilous = { $way } (mortal: { $what })
prompt-brave = { $hazard ->
    [vacuum] Según el manómetro, en { $zone } no hay aire con el que contar.
    [fire] Hay un incendio en { $zone }.
    [cold] El frío de { $zone } mata en un minuto.
    [radiation] La lectura de { $zone } se sale de la escala.
   *[other] En { $zone } no hay nada que respirar.
} Aquí no hay nada que proteja a { $who }. ¿Adelante?
option-brave = Entrar de todos modos
suited-up = Antes, { $who } se { $who_number ->
    [one] pone { $item }
   *[other] ponen { $item_a } cada cual
}.
option-escape = { $step ->
    [open] Abrir la salida hacia { $zone }
   *[go] Escapar a { $zone }
}
option-haul = Arrastrar a { $target } hasta { $zone }
hauled = { $who } agarra a { $target } por el cuello de la ropa, y tira.

## Explosiones, caídas y el casco

exploded = Un fogonazo blanco llena { $zone }, y el suelo da un salto.
    .second = En { $zone } estalla un ruido que se siente más que se oye.
blast-rolled = { $damage ->
    [0] La explosión pasa por encima de { $who }.
   *[other] La explosión alcanza a { $who }.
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
drained = El aullido de { $zone } se apaga del todo: allí ya no queda aire.
clung = El vendaval retiene un rato a { $who }, y le cuesta un movimiento.

## Fuego

fire-rolled = { $burns ->
    [0] Las llamas no prenden en { $who }.
   *[other] El fuego envuelve a { $who }.
}
explain-fire = Intensidad del fuego: { dice-count }. Cada 6 es un punto de daño, y cualquier daño prende fuego a la víctima.
caught-fire = { $who } está ardiendo.
fire-out = Se apagan las llamas que envolvían a { $who }.
still-burning = { $who } sigue ardiendo.
recoiled = { $who } rehúye el fuego, y no quiere más.
option-smother = Apagar las llamas de { $target }

## Enfermedad y radiación

tainted = { $by ->
    [air] El aire tiene un dulzor podrido, y ya está en los pulmones de { $who }.
   *[contact] Algo contagioso puede haber alcanzado a { $who }.
}
feverish = { $who } sigue con fiebre.
    .second = { $who } lucha contra la fiebre.
fell-sick = { $who } empieza a sudar de fiebre.
recovered = A { $who } le baja la fiebre.
rads-rolled = { $who } acumula { $rads ->
    [one] 1 Rad.
   *[other] { $rads } Rads.
}
explain-rads = Un dado por cada Rad acumulado: { $rads }. Cada 6 es un punto de daño.
rad-healed = { $outcome ->
    [permanent] { $who } conserva un Rad que no sanará con el tiempo.
   *[healed] { $who } elimina un Rad, y baja a { $rads }.
}
explain-rad-healing = Un dado de Estrés por cada Rad que vaya a sanar. Con un 1 se vuelve permanente.
