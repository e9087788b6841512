## La pregunta

tui-story-more = Sigue: { $key }
tui-secret-first = Antes hay un secreto que leer. Aún no se ha hecho nada.
tui-type-here = Un número o una orden, e Intro. ↓ señala.
tui-type-always = Un número, e Intro. «siempre 1» lo responde de ahora en adelante.
tui-type-keys = Escribe el código y pulsa Intro.
tui-type-one = Escribe 1 y pulsa Intro.
tui-more = Más ({ $count })…
tui-still-more = Listas largas
tui-confirm-picks = Seguir con { $count }
tui-mode = { $mode ->
    [combat] Combate
    [port] Puerto
   *[stealth] Sigilo
}

## Instrumentos

tui-plan = Plano
tui-deck = Cubierta { $deck }
tui-crew = Tripulación
tui-order = Orden de acción
tui-tracker-range = Detector · alcance { $range }
tui-tracker-idle = Aún sin barrido
tui-tracker-sweeping = Barriendo
tui-tracker-swept = { $turns ->
    [0] Sin movimiento
    [one] Barrido hace 1 Turno
   *[other] Barrido hace { $turns } Turnos
}
tui-tracker-zones = { $count ->
    [one] zona
   *[other] zonas
}
tui-bearing = { $bearing ->
    [n] N
    [ne] NE
    [e] E
    [se] SE
    [s] S
    [sw] SO
    [w] O
    [nw] NO
    [above] arriba
    [below] abajo
   *[here] aquí
}
tui-age = { $turns ->
    [0] este Turno
    [one] hace 1 Turno
   *[other] hace { $turns } Turnos
}
tui-zone = { $state ->
    [in-sight] A la vista
    [visited] Zona visitada
   *[other] Sin visitar
}
tui-feature = { $feature ->
    [dark] A oscuras
    [lamplit] A la luz de una lámpara
    [dim] Luz escasa
    [cluttered] Obstruida
   *[cramped] Estrecha
}
tui-sign = { $sign ->
    [actor] Tú
    [crew] Tripulante (inicial)
    [enemy] Enemigo a la vista
    [fallen] Enemigo abatido
    [last-seen] Enemigo visto antes
    [stranger] Otra persona
    [body] Cadáver
    [blip] Señal
    [old-blip] Señales antiguas
    [sound] Ruido
    [goal] Objetivo
    [hazard] Peligro
    [items] Objetos
    [open] Puerta, escotilla abierta
    [shut] Cerrada
    [locked] Bloqueada
    [welded] Soldada
    [sealed] Sellada
    [broken] Rota
    [duct] Conducto
    [vacuum] Vacío
    [gas] Gas
    [fire] Fuego
    [console] Consola
    [turret] Torreta
    [device] Dispositivo
    [camera] Cámara
    [speaker] Altavoz o alarma
    [vent] Válvula
    [dead-fixture] Sin servicio
    [lift] Ascensor
    [barricaded] Barricada
    [unpowered] Sin corriente
    [decks] Subida, bajada
   *[unvisited] Sin visitar
}
tui-crew-mark = Junto a un nombre de la tripulación: un estado, que se ve con { $key }
tui-die = { $mark ->
    [hit] Un dado con éxito
    [bane] Un dado que trae problemas
   *[plain] Cualquier otro dado
}

## Personajes

tui-status = { $status ->
    [dead] Sin vida
    [gone] Ausente
   *[down] Fuera de combate
}
tui-engaged = Cuerpo a cuerpo: { $foes_bare }
tui-hidden = A escondidas
tui-hurrying = Con prisa
tui-condition = Estado
tui-gear = Equipo
tui-no-gear = Nada
tui-held = En la mano
tui-worn = Lo lleva puesto
tui-lit = Da luz
tui-inventory = Inventario
tui-lying-here = En el suelo
tui-objectives = Objetivos
tui-optional = Opcional
tui-no-objectives = Todavía no hay objetivos.
tui-journal = Diario
tui-no-findings = Nada por ahora. Aquí se guarda lo que la tripulación examina o lee.

## Ayuda

tui-help-now = Ahora
tui-help-keys = Teclas
tui-help-typing = Órdenes
tui-help-signs = Signos
tui-help-choices = Puedes
tui-help-refused = Por ahora no puedes
tui-help-moment = { $kind ->
    [turn] La tripulación avanza con sigilo, Turno a Turno, y lo demás que haya a bordo se mueve después sin ser visto. Pasar a la zona de al lado cuesta un movimiento, y algunas tareas llevan el Turno entero. Haz un barrido y escucha antes de entrar; escóndete o cierra una puerta si algo anda cerca.
    [action] Esto es un combate. Cada cual actúa en el orden que aparece junto a la historia. El porcentaje es la probabilidad de éxito. No hace falta ganar: también termina si el enemigo deja de veros un rato.
    [encounter] Un cazador te busca, escondite por escondite, en el orden que aparece junto a la historia. Lo que elijas fija la probabilidad de una sola tirada para que no te vea. Si repites un truco, lo aprende.
    [spending] Elige, de uno en uno, todo lo que puedas pagar, y luego termina.
    [keypad] Escribe las cifras del código y pulsa Intro.
    [none] No hay nada que decidir. Termina de leer, escribe 1 y pulsa Intro.
   *[other] Las reglas necesitan una decisión para que la acción siga. El porcentaje es la probabilidad de éxito.
}
tui-help-keys-table =
    1 a 9, Intro | Elige esa opción. El 0 muestra las demás.
    ↓ ↑ | Recorre las opciones, con sus dados y su destino.
    ↑ | Desde la línea de órdenes, las órdenes anteriores.
    Tab | Completa lo que estás escribiendo.
    { $page_up } { $page_down } | Relee o avanza. Intro en una línea vacía también avanza.
    { $palette } | Busca por su nombre una opción, orden, ajuste o regla.
    { $help } | Ayuda.
    { $map } | El mapa entero. Las flechas lo recorren; Intro te lleva.
    { $crew } | Fichas e inventario.
    { $journal } | Objetivos y diario.
    { $tracker } | Levanta o baja el detector.
    Esc | Guardar, cargar, deshacer, jugadores, ajustes y teclas.
    { $quit } | Salir. La partida siempre está guardada.
    Ratón | Pulsa una opción, una sala o una tecla. Arrastra el mapa.
tui-help-typing-table =
    ve a la bodega | avanza hasta que pase algo nuevo
    dispara con la pistola | cualquier opción del menú, con tus palabras
    cierra la puerta y luego escóndete | una cosa tras otra
    médica, espera aquí | da una orden
    mira, l, salidas | mira alrededor; no gasta tiempo
    x consola | examina algo
    espera, z | deja pasar el turno
    repite, g | repite la última orden
    mapa, ficha, i, diario | las mismas páginas que abren las teclas
    agenda | tu secreto, en privado
    deshacer | hasta que se tire un dado o se revele algo
    guardar nombre, cargar nombre | puntos a los que volver
    siempre bloquear, pregúntame | fija o retira una respuesta
