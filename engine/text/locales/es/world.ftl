## Gramática

something = algo
counted = { $manner ->
    [all] { $gender ->
        [f] las
       *[other] los
    } { how-many } { $names }
    [more] { $gender ->
        [f] otras
       *[other] otros
    } { how-many } { $names }
   *[plain] { how-many } { $names }
}
how-many = { $count ->
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $count }
}
lots-of = lotes de { $name }
list = { $first } { $sound ->
    [i] e
   *[other] y
} { $last }
nth = { $number ->
    [1] { $gender ->
        [f] primera
       *[other] primer
    } { $name }
    [2] { $gender ->
        [f] segunda
       *[other] segundo
    } { $name }
    [3] { $gender ->
        [f] tercera
       *[other] tercer
    } { $name }
    [4] { $gender ->
        [f] cuarta
       *[other] cuarto
    } { $name }
    [5] { $gender ->
        [f] quinta
       *[other] quinto
    } { $name }
    [6] { $gender ->
        [f] sexta
       *[other] sexto
    } { $name }
    [7] { $gender ->
        [f] séptima
       *[other] séptimo
    } { $name }
    [8] { $gender ->
        [f] octava
       *[other] octavo
    } { $name }
    [9] { $gender ->
        [f] novena
       *[other] noveno
    } { $name }
    [10] { $gender ->
        [f] décima
       *[other] décimo
    } { $name }
    [11] { $gender ->
        [f] undécima
       *[other] undécimo
    } { $name }
    [12] { $gender ->
        [f] duodécima
       *[other] duodécimo
    } { $name }
    [13] { $gender ->
        [f] decimotercera
       *[other] decimotercer
    } { $name }
    [14] { $gender ->
        [f] decimocuarta
       *[other] decimocuarto
    } { $name }
    [15] { $gender ->
        [f] decimoquinta
       *[other] decimoquinto
    } { $name }
    [16] { $gender ->
        [f] decimosexta
       *[other] decimosexto
    } { $name }
   *[other] { $name } { $number }
}
because = { $text }
group = grupo
door-kind = { $kind ->
    [hatch] escotilla
    [duct] rejilla
   *[door] puerta
}

## Moverse y mirar

moved = { $manner ->
    [sneak] { $who } { $who_number ->
        [one] pasa
       *[other] pasan
    } con sigilo a { $zone }.
    [run] { $who } { $who_number ->
        [one] corre
       *[other] corren
    } hasta { $zone }.
    [crawl] { $who } { $who_number ->
        [one] se arrastra
       *[other] se arrastran
    } hasta { $zone }.
    [ride] { $who } { $who_number ->
        [one] llega
       *[other] llegan
    } sobre ruedas a { $zone }.
    [forced] { $who } { $who_number ->
        [one] acaba
       *[other] acaban
    } en { $zone }.
   *[walk] { $who } { $who_number ->
        [one] pasa
       *[other] pasan
    } a { $zone }.
}
    .second = { $manner ->
        [sneak] { $who } { $who_number ->
            [one] se desliza
           *[other] se deslizan
        } hasta { $zone }.
        [run] { $who } { $who_number ->
            [one] pasa
           *[other] pasan
        } a la carrera a { $zone }.
        [crawl] { $who } { $who_number ->
            [one] llega
           *[other] llegan
        } a gatas a { $zone }.
        [ride] { $who } { $who_number ->
            [one] llega
           *[other] llegan
        } sobre ruedas a { $zone }.
        [forced] { $who } { $who_number ->
            [one] acaba
           *[other] acaban
        } en { $zone }.
       *[walk] { $who } { $who_number ->
            [one] pasa
           *[other] pasan
        } a { $zone }.
    }
    .third = { $manner ->
        [sneak] { $who } { $who_number ->
            [one] avanza
           *[other] avanzan
        } sin ruido hasta { $zone }.
        [run] { $who } { $who_number ->
            [one] se lanza
           *[other] se lanzan
        } hacia { $zone }.
        [crawl] { $who } { $who_number ->
            [one] se arrastra
           *[other] se arrastran
        } hasta { $zone }.
        [ride] { $who } { $who_number ->
            [one] llega
           *[other] llegan
        } sobre ruedas a { $zone }.
        [forced] { $who } { $who_number ->
            [one] acaba
           *[other] acaban
        } en { $zone }.
       *[walk] { $who } { $who_number ->
            [one] cruza
           *[other] cruzan
        } hasta { $zone }.
    }
arrived = { $zone_bare }
described = { $text }
noticed = A la vista: { $what_a }.
noticed-elsewhere = En { $zone }, a la vista: { $what_a }.
gloom = { $feature ->
    [dark] Está a oscuras: cuesta ver y cuesta acertar.
    [lamplit] Aquí no hay más luz que la que llevas: basta para ver, y para que te vean.
    [airless] Aquí ya no hay aire, ni sonido alguno.
    [burning] Todo está en llamas.
    [gassed] El gas lo cubre todo.
    [burnt] El fuego ha pasado por aquí y lo ha dejado todo negro.
    [unlit] Aquí se ha ido la luz.
    [dim] Aquí hay poca luz.
    [cluttered] Se pisa mal: es fácil caerse al llegar.
   *[cramped] Solo hay sitio para arrastrarse.
}
dead-or-wrecked = { $who_body ->
    [machine] en pedazos
   *[other] sin vida
}
sighted = { $status ->
    [dead] { $who } { $who_number ->
        [one] yace
       *[other] yacen
    } { dead-or-wrecked } en { $zone }.
    [down] { $who } { $who_number ->
        [one] yace inmóvil
       *[other] yacen inmóviles
    } en { $zone }.
   *[other] { $who } { $who_number ->
        [one] está
       *[other] están
    } en { $zone }.
}
walked-in = { $who } llega de { $origin }.
whereabouts = Turno { $turn }: { $who }, en { $zones }.

## Puertas

door-changed = { $who } { $change ->
    [open] abre
    [locked] bloquea
    [unlocked] desbloquea
    [welded] suelda
    [cut] corta la soldadura de
    [broken] echa abajo
   *[shut] cierra
} la { door-kind } que da a { $zone }.
door-moved = La { door-kind } que da a { $zone } { $state ->
    [open] se abre.
    [locked] se bloquea con un golpe seco.
    [welded] queda sellada.
    [broken] se comba y cede.
    [unlocked] ya no está bloqueada.
   *[shut] se cierra.
}
why-sealed = El paso a { $zone } está sellado, y la fuerza no servirá de nada.
why-locked = La { door-kind } que da a { $zone } está bloqueada. Se abre con { $key }.
why-fastened = La { door-kind } que da a { $zone } está { $state ->
    [welded] soldada.
   *[locked] bloqueada.
}

## Sonidos y ecos

heard = { $sound ->
    [own] { $own }
    [steps] Se oyen pasos
    [creature] Se oye un repiqueteo de garras
    [machine] Zumba un motor
    [tremor] Algo provoca un temblor
    [duct] Algo se arrastra entre paredes estrechas
    [clatter] Algo cae con estrépito
    [battering] Algo aporrea una puerta
    [shots] Suenan disparos
    [scream] Alguien grita
    [blast] Algo estalla
    [alarm] Aúlla una alarma
    [decompression] El aire ruge al escapar
    [lift] Zumba un ascensor
   *[crash] Algo se estrella
}{ $distance ->
    [here] , muy cerca.
    [near] , en { $toward }.
   *[far] , más allá de { $toward }.
}
    .second = { $sound ->
        [own] { $own }
        [steps] Unos pies rozan el suelo
        [creature] Algo apoya las patas con cuidado
        [machine] Giran unos engranajes
        [tremor] Una vibración empieza y se corta
        [duct] Algo se cuela por un hueco
        [clatter] Algo rueda y traquetea
        [alarm] Suena un chillido eléctrico
        [decompression] Brama una fuga de aire
        [lift] Rechinan los cables de un ascensor
        [battering] Una puerta retumba en su marco
        [shots] Se oye un tiroteo
        [scream] Un alarido
        [blast] Retumba una explosión
       *[crash] Se oye un golpetazo
    }{ $distance ->
        [here] , muy cerca.
        [near] , en { $toward }.
       *[far] , más allá de { $toward }.
    }
reconsidered = { $who } se detiene y se lo piensa mejor.
sound-moved = { $how ->
    [other-near] Algo más se mueve en { $toward }.
    [other-far] Algo más se mueve más allá de { $toward }.
    [left] Lo que había aquí se aleja hacia { $toward }.
   *[come] Un momento después, algo llega a { $toward }.
}
blip-unexplained = Nada a la vista explica la señal.
ping-besides = { $who } hace un barrido. No se mueve nada más.
ping = { $zones_count ->
    [0] { $who } hace un barrido. Nada se mueve.
   *[other] { $who } hace un barrido. Movimiento: { $zones_bare }.
}
    .second = { $zones_count ->
        [0] { $who } mira la pantalla. No hay movimiento.
       *[other] { $who } mira la pantalla. Movimiento: { $zones_bare }.
    }

## Equipo y personas

took = { $who } recoge { $item }.
one-of = { $item_a }
dropped = { $who } deja { $item } en el suelo.
handed = { $who } le pasa { $item } a { $target }.
took-from = { $who } le coge { $item } a { $target }.
lamp-switched = { $who } { $state ->
    [on] enciende
   *[off] apaga
} { $item }.
died = { $who } { $who_body ->
    [machine] ha dejado de funcionar.
   *[other] ha muerto.
}
took-over = Ahora llevas a { $who }.
took-over-fallen = Ahora llevas a { $who }, que está fuera de combate.
remains = { $dead_count ->
    [1] { $dead_body ->
        [machine] lo que queda de { $dead }
       *[other] el cuerpo de { $dead }
    }
   *[other] lo que queda de { $dead }
}
body-seen = Aquí yace { remains }.
    .second = La vista se va hacia { remains }.
    .third = Cuesta no mirar { remains }.
    .fourth = Hay que rodear { remains }.
left-behind = Hay que dejar atrás a { $who }, de momento.
still-down = { $who } { $who_number ->
    [one] está
   *[other] están
} aquí, fuera de combate.
comrade-found = { $who } ve lo que ha sido de { $target }.
bystander-ignored = { $who } busca a otros y deja en paz a { $others }.
paid-no-heed = { $who } no ataca.

## Rastros

trail-elsewhere = En { $zone } hay un rastro { $age ->
    [fresh] reciente
   *[old] antiguo
} que sigue hacia { $toward }.
sign-found = { $kind ->
    [own] { $own } hacia { $toward }.
    [grille] La rejilla del conducto que va a { $toward } está doblada.
    [scratches] Unos arañazos largos se alejan hacia { $toward }.
   *[smear] Un reguero transparente se aleja hacia { $toward }.
} { $age ->
    [fresh] El rastro es reciente.
   *[old] El rastro tiene ya un rato.
}
    .second = { $kind ->
        [own] { $own } hacia { $toward }.
        [grille] Bajo el conducto que va a { $toward } hay cuatro tornillos partidos y viscosos.
        [scratches] Una fila de rozaduras sigue hacia { $toward }.
       *[smear] Unas huellas alargadas se alejan hacia { $toward }.
    } { $age ->
        [fresh] Algo acaba de pasar por aquí.
       *[old] Algo pasó por aquí hace un buen rato.
    }
