## Una partida acabada, vista por el enemigo

other-side = El otro lado
enemy-side = Cómo lo vivió { $who }
debrief-enemy = { enemy-side }:
story-leads = Siguió { $leads }.
story-lead = { $kind ->
    [noise] { $count ->
        [one] un ruido
       *[other] { $count } ruidos
    }
    [lure] { $count ->
        [one] un señuelo
       *[other] { $count } señuelos
    }
    [scent] { $count ->
        [one] un rastro de olor
       *[other] { $count } rastros de olor
    }
    [camera] { $count ->
        [one] una imagen de las cámaras
       *[other] { $count } imágenes de las cámaras
    }
    [call] { $count ->
        [one] una llamada de los suyos
       *[other] { $count } llamadas de los suyos
    }
   *[hint] { $count ->
        [one] una pista del Director
       *[other] { $count } pistas del Director
    }
}
story-encounters = { $count ->
    [one] Registró una vez donde alguien se escondía, y { $found ->
        [0] pasó de largo
       *[other] dio con su presa
    }.
   *[other] Registró { $count } veces donde alguien se escondía, y { $found ->
        [0] nunca dio con su presa
        [1] dio con su presa una vez
       *[other] dio con su presa { $found } veces
    }.
}
story-nearest = Al acabar el Turno { $turn } estaba en { $zone }, { $apart ->
    [one] a una zona de { $target }
   *[other] a { $apart } zonas de { $target }
}, sin haberse dejado oír.
story-lesson = En el Turno { $turn } { $change ->
    [learnt] aprendió
   *[forgotten] dejó de creer
}: «{ $lesson }»

## El repaso

replay-thoughts = Mientras tanto, en el otro lado:
replay-door = El paso entre { $zone } y { $other } queda { $state ->
    [open] abierto
    [shut] cerrado
    [locked] bloqueado
    [welded] soldado
    [broken] reventado
    [barricaded] atrancado
    [unpowered] sin corriente
   *[sealed] sellado
}.
replay-hazard-gone = Ya no hay peligro en { $zone }.
map-hazard = Peligro en { $zone }: { $what }.
map-state = Puertas: { $doors }. { $hazards }
