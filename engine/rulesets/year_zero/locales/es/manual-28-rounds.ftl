chapter-rounds = Rondas

rule-init_cards = Iniciativa
    .text = Cada combatiente saca una de diez cartas numeradas y la conserva hasta el final del combate. Una criatura
        saca una por punto de Velocidad.
    .ruling = La carta más baja actúa primero. Quien llega tarde saca de las que quedan, y espera a la Ronda siguiente
        si su número ya ha pasado. Al agotarse las cartas, los PNJ del mismo tipo comparten una y los demás sacan de
        otra baraja; un empate lo gana quien sacó antes.

rule-init_swap = Intercambiar cartas
    .text = Dos tripulantes que puedan hablarse pueden intercambiar sus cartas al empezar el combate o una Ronda, pero
        nunca durante ella.
    .ruling = La carta de un compañero solo se ofrece si entre los dos actúa un enemigo. Se te pregunta al empezar el
        combate, y después solo si alguien lo pide cuando le toca, lo que no cuesta ninguna acción.

rule-action_budget = Dos acciones
    .text = En cada Ronda tienes una acción lenta y una rápida, o dos rápidas. Bloquear, ayudar y disparar desde la
        guardia salen de esas mismas dos, ocurran antes o después de que te toque. A veces compensa guardarse una.

rule-action_slow = Acciones lentas
    .text = Arrastrarse, atacar cuerpo a cuerpo, disparar, soltar una ráfaga, lanzar, recargar, dar primeros auxilios,
        detener un pánico, dar órdenes, persuadir, ponerse un traje, y subir a un vehículo, bajar de él o arrancarlo.
    .ruling = Recargar es una acción lenta salvo que un talento diga otra cosa. También lo es cualquier tarea que en
        modo sigilo llevaría un Turno entero.

rule-action_fast = Acciones rápidas
    .text = Correr, abrir o cerrar una puerta, levantarse, sacar, soltar o recoger algo, bloquear, empujar, golpear a
        quien tienes apresado, retirarse, apuntar, cubrirse, ponerse en guardia, conducir y usar un objeto.
    .ruling = Empujar es una acción rápida. Un arma que recoges va directa a la mano, si la tienes libre.

rule-move_run = Correr
    .text = Una carrera te lleva a la zona contigua, o de rango Corto a Adyacente. Si estás en el suelo te arrastras,
        como acción lenta. Con un enemigo activo Adyacente no puedes hacer ni una cosa ni otra hasta haberte retirado.

rule-move_doors = Puertas
    .text = Abrir una puerta es una acción rápida. Una bloqueada cede con 10 de daño; las más robustas aguantan más y
        tienen blindaje. Un cierre electrónico puede ceder ante Tecnología.
    .ruling = Cruzar una puerta abierta es una carrera normal. En modo sigilo, una puerta sin bloquear no le cuesta
        tiempo a nadie. Las puertas se pueden cerrar, bloquear con su llave y, entre combates, soldar con una
        herramienta. En combate se golpean con Combate CaC; en modo sigilo, un Turno y una tirada de Maquinaria Pesada
        hacen 10 de daño, o 5 menos su blindaje si fallas. También se les puede disparar, como a un objetivo grande: en
        sigilo cuesta un movimiento.

rule-move_vehicle = Vehículos
    .text = Subir, bajar y arrancar son acciones lentas, y conducir es rápida. Una conducción arriesgada exige una
        tirada de Pilotar. Un vehículo es un objetivo grande.
    .ruling = Un vehículo tiene plazas, velocidad, blindaje y casco. Una acción de conducir, o un movimiento en modo
        sigilo, recorre tantas zonas como su velocidad, solo por pasos abiertos. Una zona oscura u obstruida es
        arriesgada: un choque cala el motor y hace 2 de daño al casco y 1 a cada ocupante. Los ataques contra los de
        dentro caen sobre el vehículo hasta destrozarlo. Atropellar es una tirada lenta de Pilotar, cuyas ventajas
        pueden sumar daño. Nadie pasa inadvertido con el motor en marcha.

rule-sneak_attack = Ataques furtivos
    .text = Para pillar a alguien desprevenido, tira Movilidad contra su Observación: -2 para quedar Adyacente, -1 a
        rango Corto, 0 a Medio, +1 a Largo y +3 a Extremo. Si ganas tienes una acción libre, lenta o rápida, que no
        puede bloquear. Ganes o pierdas, después se sacan las cartas.

rule-sneak_ambush = Emboscadas
    .text = Un ataque furtivo desde un escondite tiene +2, y puede hacerlo un grupo entero. Los emboscados tiran su
        peor Movilidad contra la mejor Observación de sus objetivos, y cada uno obtiene una acción libre.
    .ruling = Cuando un enemigo entra en la zona donde te escondes, la tirada que te mantiene oculto es también la de
        la emboscada: si ganas con un arma en la mano, puedes saltar o dejarlo pasar. Un buen escondite da +1 a esa
        tirada.
