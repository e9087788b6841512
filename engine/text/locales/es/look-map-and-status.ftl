### Las pantallas, en palabras.

look-place = { $zone_bare }
look-company = Contigo: { $who }.
look-hazards = Peligro: { $what }.
look-unseen = Se acaba de oír algo aquí dentro. No está a la vista.
look-plain = No hay nada más que ver en { $noun }.
look-busy = Ahora no hay tiempo de mirar de cerca { $noun }.
look-exits = { $ways_count ->
    [0] No hay salida.
    [one] Salida: { $ways }.
   *[other] Salidas: { $ways }.
}
look-way = { $zone } ({ $toward }{ $way })
look-bearing = { $bearing ->
    [n] al norte
    [ne] al noreste
    [e] al este
    [se] al sureste
    [s] al sur
    [sw] al suroeste
    [w] al oeste
    [nw] al noroeste
    [above] arriba
    [below] abajo
   *[here] aquí
}
look-door = , { door-kind } { $state ->
    [open] abierta
    [locked] bloqueada
    [welded] soldada
    [broken] rota
    [sealed] sellada
    [barricaded] atrancada
    [unpowered] sin corriente
   *[shut] cerrada
}
look-gap = { $kind ->
    [duct] , por un conducto
    [lift] , en ascensor
   *[open] { "" }
}{ $state ->
    [sealed] , paso sellado
    [barricaded] , con barricada
    [unpowered] , sin corriente
   *[open] { "" }
}
look-age = { $turns ->
    [0] en este Turno
    [one] hace un Turno
   *[other] hace { $turns } Turnos
}
look-last-seen = La última vez que se vio a { $who } fue en { $zone }, { $age }.

map-heading = El mapa, hasta donde lo conoce la tripulación. Estás en { $zone }.
map-name = { $zone_bare }
map-on-deck = { $zone_bare }, cubierta { $deck }
map-zone = { $name }{ $known ->
    [visited] .
   *[other] : sin visitar.
}
map-feature = { $feature ->
    [dark] A oscuras.
    [lamplit] A la luz de una lámpara.
    [dim] En penumbra.
    [cluttered] Con obstáculos.
   *[cramped] Solo a gatas.
}
map-crew = Tripulación: { $who }.
map-items = En el suelo: { $what_a }.

tracker-unused = Todavía no se ha hecho ningún barrido.
tracker-swept = El último barrido fue { $age }, con un alcance de { $range } zonas.{ $blips ->
    [0] { " " }Sin señales.
   *[other] { "" }
}
tracker-trace = { $what ->
    [blip] Señal
   *[sound] Ruido
} en { $zone }: { $distance ->
    [0] aquí mismo
    [one] a una zona, { $toward }
   *[other] a { $distance } zonas, { $toward }
}, { $age }.

inventory-row = { $who } { $gear_count ->
    [0] no lleva nada
   *[other] lleva { $gear }
}.
inventory-item = { $item_a }{ $state ->
    [lit] { " " }(con la luz encendida)
    [held] { " " }(en la mano)
    [worn] { " " }(encima)
   *[stowed] { "" }
}

status-clock = { $mode ->
    [combat] Turno { $turn }, combate, Ronda { $round }.
    [port] En puerto, antes de la misión { $turn }.
   *[stealth] Turno { $turn }, sigilo.
}
status-where = { $who }, en { $zone }
status-vitals = { $where }: { $parts }.
status-list = { $parts }.
status-meter = { $label } { $value } de { $maximum }
status-count = { $label } { $value }
status-state = { $state ->
    [dead] sin vida
    [down] fuera de combate
    [gone] ya no está
    [hidden] a escondidas
    [hurrying] con prisa
   *[posted] esperando allí
}
status-engaged = cuerpo a cuerpo con { $foes }
status-slot = Orden { $mark }: { $who }{ $state ->
    [now] , actúa ahora
    [done] , ya ha actuado
   *[waiting] , aún no ha actuado
}.
sheet-section = { $title }: { $lines }

objectives-row = { $state ->
    [done] Hecho
    [dropped] Ya no es posible
    [optional] Si se puede
   *[open] Pendiente
}: { $text }
objectives-where = Eso está en { $zone }.
objectives-none = Aún no hay más objetivo que seguir con vida.
objectives-agenda-hint = Escribe «agenda» para leer la tuya en privado.
objectives-no-agenda = Ahora mismo no tienes agenda secreta.
journal-row = { $title }: { $text }
journal-none = Aún no se ha encontrado nada. Aquí queda lo que examines o leas.

debrief-close-calls = { $count ->
    [one] Faltó poco una vez, en el Turno { $first }.
   *[other] { $count } veces hubo un enemigo al lado, o más cerca aún. La primera fue en el Turno { $first }.
}
