## Gramática

something = algo
list = { $first } { $sound ->
    [i] e
   *[other] y
} { $last }
nth = { $number ->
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
   *[other] { $name } { $number }
}
because = { $text }
party = { $who_count ->
    [1] { $who }
    [2] { $who }
   *[other] el grupo
}
door-kind = { $kind ->
    [hatch] escotilla
   *[door] puerta
}

## Moverse y mirar

moved = { $manner ->
    [sneak] { $party ->
        [one] { $who } entra
        [group] El grupo entra
       *[other] { $who } entran
    } con sigilo en { $zone }.
    [run] { $party ->
        [one] { $who } corre
        [group] El grupo corre
       *[other] { $who } corren
    } hasta { $zone }.
    [crawl] { $party ->
        [one] { $who } se arrastra
        [group] El grupo se arrastra
       *[other] { $who } se arrastran
    } hasta { $zone }.
    [ride] { $party ->
        [one] { $who } llega
        [group] El grupo llega
       *[other] { $who } llegan
    } sobre ruedas a { $zone }.
    [forced] { $party ->
        [one] { $who } acaba
        [group] El grupo acaba
       *[other] { $who } acaban
    } en { $zone }.
   *[walk] { $party ->
        [one] { $who } entra
        [group] El grupo entra
       *[other] { $who } entran
    } en { $zone }.
}
    .second = { $manner ->
        [sneak] { $party ->
            [one] { $who } se desliza
            [group] El grupo se desliza
           *[other] { $who } se deslizan
        } hasta { $zone }.
        [run] { $party ->
            [one] { $who } entra
            [group] El grupo entra
           *[other] { $who } entran
        } a la carrera en { $zone }.
        [crawl] { $party ->
            [one] { $who } llega
            [group] El grupo llega
           *[other] { $who } llegan
        } a gatas a { $zone }.
        [ride] { $party ->
            [one] { $who } llega
            [group] El grupo llega
           *[other] { $who } llegan
        } sobre ruedas a { $zone }.
        [forced] { $party ->
            [one] { $who } acaba
            [group] El grupo acaba
           *[other] { $who } acaban
        } en { $zone }.
       *[walk] { $party ->
            [one] { $who } pasa
            [group] El grupo pasa
           *[other] { $who } pasan
        } a { $zone }.
    }
    .third = { $manner ->
        [sneak] { $party ->
            [one] { $who } avanza
            [group] El grupo avanza
           *[other] { $who } avanzan
        } sin ruido hasta { $zone }.
        [run] { $party ->
            [one] { $who } se lanza
            [group] El grupo se lanza
           *[other] { $who } se lanzan
        } hacia { $zone }.
        [crawl] { $party ->
            [one] { $who } se arrastra
            [group] El grupo se arrastra
           *[other] { $who } se arrastran
        } hasta { $zone }.
        [ride] { $party ->
            [one] { $who } llega
            [group] El grupo llega
           *[other] { $who } llegan
        } sobre ruedas a { $zone }.
        [forced] { $party ->
            [one] { $who } acaba
            [group] El grupo acaba
           *[other] { $who } acaban
        } en { $zone }.
       *[walk] { $party ->
            [one] { $who } cruza
            [group] El grupo cruza
           *[other] { $who } cruzan
        } hasta { $zone }.
    }
arrived = { $zone_bare }
described = { $text }
noticed = Aquí hay { $what_a }.
gloom = { $feature ->
    [dark] Está a oscuras: cuesta ver y cuesta acertar.
    [dim] Aquí hay poca luz.
    [cluttered] El suelo está obstruido: es fácil caerse al entrar.
   *[cramped] Solo hay sitio para arrastrarse.
}
sighted = { $status ->
    [dead] { $who } { $who_number ->
        [one] yace
       *[other] yacen
    } sin vida en { $zone }.
    [down] { $who } { $who_number ->
        [one] yace inmóvil
       *[other] yacen inmóviles
    } en { $zone }.
   *[other] { $who } { $who_number ->
        [one] está
       *[other] están
    } en { $zone }.
}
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
   *[shut] queda cerrada, sin bloquear.
}
why-sealed = El paso a { $zone } está sellado, y la fuerza no servirá de nada.
why-fastened = La { door-kind } que da a { $zone } está { $state ->
    [welded] soldada.
   *[locked] bloqueada.
}

## Sonidos y ecos

heard = { $sound ->
    [own] { $own }
    [steps] Se oyen pasos
    [creature] Unas garras repican en la cubierta
    [duct] La chapa cede bajo un peso
    [clatter] Algo cae con estrépito
    [battering] Algo aporrea una puerta
    [shots] Suenan disparos
    [scream] Alguien grita
    [blast] Algo estalla
    [voices] Se oyen voces
   *[crash] Algo se estrella
}{ $distance ->
    [here] , muy cerca.
    [near] , en { $toward }.
   *[far] , más allá de { $toward }.
}
    .second = { $sound ->
        [own] { $own }
        [steps] Una bota roza el suelo
        [creature] Algo pesado apoya las patas con cuidado
        [duct] Un roce lento recorre los conductos
        [clatter] Algo de metal rueda por la cubierta
        [battering] Una puerta retumba en su marco
        [shots] Se oye un tiroteo
        [scream] Un alarido
        [blast] Una explosión sacude la cubierta
        [voices] Alguien habla
       *[crash] Resuena el metal
    }{ $distance ->
        [here] , muy cerca.
        [near] , en { $toward }.
       *[far] , más allá de { $toward }.
    }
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
dropped = { $who } deja { $item } en el suelo.
handed = { $who } le pasa { $item } a { $target }.
lamp-switched = { $who } { $state ->
    [on] enciende
   *[off] apaga
} { $item }.
died = { $who } ha muerto.
took-over = Ahora llevas a { $who }.

## Rastros

sign-found = { $kind ->
    [own] { $own } hacia { $toward }.
    [grille] La rejilla del conducto que va a { $toward } está doblada.
   *[smear] Un reguero transparente cruza la cubierta hacia { $toward }.
} { $age ->
    [fresh] El rastro es reciente.
   *[old] El rastro tiene ya un rato.
}
    .second = { $kind ->
        [own] { $own } hacia { $toward }.
        [grille] Bajo el conducto que va a { $toward } hay cuatro tornillos segados y viscosos.
       *[smear] Unas huellas alargadas se alejan hacia { $toward }.
    } { $age ->
        [fresh] Acaba de pasar por aquí.
       *[old] Pasó por aquí hace un buen rato.
    }
