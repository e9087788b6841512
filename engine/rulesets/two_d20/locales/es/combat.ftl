## El Turno de un personaje

prompt-action = ¿Qué hace { $who }? { $left ->
    [both] Le quedan una Tarea y una acción menor gratuita.
    [task] Le queda una Tarea.
   *[minor] Le queda la acción menor gratuita.
}
prompt-extra-action = ¿Hace algo más { $who }? Cada acción menor adicional se paga.
cost-minor = acción menor
cost-task = Tarea
cost-attack = { $paid ->
    [0] Tarea
   *[other] Tarea, { $price }
}
cost-draw-attack = { $paid ->
    [0] sacar, Tarea
   *[other] sacar, Tarea, { $price }
}
why-task-only = Fuera de turno solo se puede emprender una Tarea.
why-minor-taken = Cada tipo de acción menor se puede hacer una vez por Turno.
why-task-taken = La Tarea de este Turno ya está hecha.
why-no-threat = No hay Amenaza suficiente para pagarlo.
minor-bought = { $who } hace otra acción menor ({ $price }).
option-pass = Pasar
option-end-go = Terminar el Turno
passed = { $who } se contiene.
    .second = { $who } espera su ocasión.
option-prolong = Dejar el Turno abierto tras la Tarea
turn-prolonged = El Turno de { $who } sigue abierto hasta que lo termines.
option-defer = Ceder el Turno a { $target }
option-surge = Recurrir a un Valor: segunda Tarea
option-again = Emprender una segunda Tarea, con +1 a la Dificultad
second-task = { $who } gana una segunda Tarea.
option-keep = Conservar la iniciativa: sigue un aliado
initiative-kept = { $who } conserva la iniciativa.
option-hinder = Estorbar a { $target }: +1 a la Dificultad de su próxima tarea
hindered = { $who } no da respiro a { $target } (+{ $amount } a la Dificultad de su próxima tarea).

## Acciones menores

option-aim = Apuntar: repetir un dado fallado
aimed = { $who } apunta.
    .second = { $who } afirma el pulso.
    .third = { $who } elige el punto exacto.
option-draw = Sacar { $item }
drew = { $hidden ->
    [0] { $who } saca { $weapon }.
   *[other] De pronto, { $who } tiene { $weapon_a } en la mano.
}
option-stow = Guardar { $item }
option-conceal = Esconder { $item }
stowed = { $hidden ->
    [0] { $who } guarda { $weapon }.
   *[other] { $who } hace desaparecer { $weapon }.
}
option-prepare = Preparar { $weapon }
prepared = { $who } pone { $weapon } en posición.
option-charge = Cargar { $weapon }: añadir un efecto de daño
prompt-charge = ¿Cómo se ajusta { $weapon }?
option-charge-area = Área: un Efecto alcanza a quienes estén cerca
option-charge-intense = Intensa: cada Efecto encarece evitar la Herida
option-charge-piercing = Perforante 2: cada Efecto ignora 2 de Resistencia
option-charge-vicious = Cruel 1: cada Efecto suma 1 de daño
charged = { $who } ajusta { $weapon } { $charge ->
    [area] en abanico.
    [intense] a descarga sostenida.
    [piercing] a haz concentrado.
   *[vicious] a plena potencia.
}
option-prone = Echarse cuerpo a tierra
went-prone = { $who } se echa cuerpo a tierra.
    .second = { $who } se tira al suelo.
option-stand = Levantarse
stood = { $who } se levanta.
    .second = { $who } se pone en pie a trompicones.

## Moverse

option-approach = Ponerse al Alcance de { $target }
closed-in = { $hostile ->
    [0] { $who } llega junto a { $target }.
   *[other] { $who } se encara con { $target }.
}
    .second = { $hostile ->
        [0] { $who } se acerca a { $target }.
       *[other] { $who } se abalanza sobre { $target }.
    }
option-sprint = Esprintar hasta { $zone }
option-sprint-on = Seguir corriendo hasta { $zone }
stumbled = { $who } intenta correr y no llega a ninguna parte.
why-door-shut = Antes hay que abrir la { door-kind } que da a { $zone }.
why-pinned = { $target } está demasiado cerca para irse andando. Hay que esprintar o zafarse.
why-move-or-sprint = Nadie puede desplazarse y esprintar en el mismo Turno.
why-sprinted = No se puede esprintar dos veces en una Ronda.
why-prone = No se puede esprintar cuerpo a tierra.

## Otras Tareas

option-guard = Defenderse: +1 a la Dificultad de los ataques
option-guard-ally = Defender a { $target }
guarding = { $own ->
    [0] { $who } cubre a { $target }.
   *[other] { $who } se agacha y espera el siguiente ataque.
}
    .second = { $own ->
        [0] { $who } se pone delante de { $target }.
       *[other] { $who } se mantiene en guardia.
    }
held-off = { $who } { $own ->
    [0] cubre a { $target }.
   *[other] no ve hueco, y se pone en guardia.
}
guard-failed = { $who } intenta ponerse en guardia, pero deja un hueco.
    .second = { $who } no acierta a cerrar la guardia.
option-recover = Recuperarse: poder evitar otra Herida
option-breathe = Recuperar 2 de Estrés
recovered = { $who } se agazapa y respira hondo.
recovery-failed = { $who } no logra recobrar el aliento.
stress-regained = { $who } vuelve a tener { $stress } de Estrés.
option-assist = Ayudar a { $target } en su próxima tarea
assisting = { $who } se dispone a apoyar a { $target }.
option-direct = Dirigir a { $target }: una Tarea inmediata, con ayuda
directed = { $who } le grita una orden a { $target }.
    .second = { $who } señala, y { $target } ya está en marcha.
why-guarded = Los ataques contra { $who } ya son más difíciles.
why-directed = Solo se puede Dirigir una vez por escena.
why-two-tasks = { $who } ya lleva dos Tareas en esta Ronda.
option-ready = Preparar una Tarea para después
prompt-ready = ¿A qué espera { $who }?
option-when-moves = A que un enemigo se mueva a la vista
option-when-closes = A que un enemigo se ponga al Alcance
option-when-attacks = A que un enemigo ataque
option-when-falls = A que caiga un aliado
readied = { $who } espera { $cue ->
    [moves] a que se mueva un enemigo.
    [closes] a que se acerque un enemigo.
    [attacks] a que ataque un enemigo.
   *[falls] lo peor.
}
reacted = Es lo que { $who } estaba esperando.

## Ataques

bare-hands = las manos
range-note = { $range ->
    [medium] { " " }a distancia Media
    [long] { " " }a distancia Larga
    [extreme] { " " }a distancia Extrema
   *[other] { "" }
}
option-stun = Aturdir a { $target }{ range-note } con { $weapon }
option-kill = Matar a { $target }{ range-note } con { $weapon }
option-break = Zafarse de { $target }
why-out-of-reach = { $target } no está al Alcance. Antes hay que acercarse.
why-no-grenades = Ya se han lanzado las tres en esta escena.
why-too-far-to-throw = { $target } está más allá de distancia Media: demasiado lejos para un lanzamiento.
why-cumbersome = Antes hay que preparar { $weapon }, en el mismo Turno.
why-not-in-hand = No lleva { $weapon } en la mano, y ahora no puede sacar nada.
fired = { $lethal ->
    [0] { $who } dispara { $weapon } contra { $target }.
   *[other] { $who } dispara { $weapon } contra { $target }, a matar.
}
    .second = { $lethal ->
        [0] { $who } vuelve { $weapon } hacia { $target } y abre fuego.
       *[other] { $who } encañona a { $target } con { $weapon }, y no es un aviso.
    }
    .third = { $lethal ->
        [0] { $who } le suelta un disparo a { $target }.
       *[other] { $who } dispara a { $target } sin contemplaciones.
    }
threw = { $lethal ->
    [0] { $who } lanza { $weapon_a } hacia { $target }.
   *[other] { $who } arroja { $weapon_a } contra { $target }, a matar.
}
swung = { $lethal ->
    [0] { $who } descarga { $weapon } sobre { $target }.
   *[other] { $who } va a por { $target } con { $weapon }, a matar.
}
    .second = { $lethal ->
        [0] { $who } intenta tumbar a { $target } con { $weapon }.
       *[other] { $who } ataca con saña a { $target } con { $weapon }.
    }
lunged = { $lethal ->
    [0] { $who } ataca a { $target } con { $weapon }.
   *[other] { $who } intenta destrozar a { $target } con { $weapon }.
}
    .second = { $lethal ->
        [0] { $who } se echa encima de { $target }.
       *[other] { $who } embiste a { $target }, a matar.
    }
punched = { $lethal ->
    [0] { $who } le lanza un puñetazo a { $target }.
   *[other] { $who } va a por { $target } a puñetazos, a matar.
}
    .second = { $lethal ->
        [0] { $who } forcejea con { $target }.
       *[other] { $who } la emprende a golpes con { $target }, y no piensa parar.
    }
prompt-riposte = { $who } le ha ganado la mano a { $target }. ¿Y ahora?
why-narrow-win = Ese ataque tiene más Dificultad, y la defensa ha ganado por demasiado poco.
cost-riposte = { $weapon }{ $extra ->
    [0] { "" }
   *[other] , +{ $extra } a la Dificultad
}{ $paid ->
    [0] { "" }
   *[other] , { $price }
}
option-break-instead = Zafarse de { $target } sin causar daño
option-riposte = Contraatacar, para aturdir
option-riposte-kill = Contraatacar, a matar
countered = { $lethal ->
    [0] { $who } desvía el golpe y se lo devuelve a { $target }.
   *[other] { $who } desvía el golpe y se lo devuelve a { $target }, a matar.
}
    .second = { $lethal ->
        [0] { $target } baja la guardia, y { $who } lo aprovecha.
       *[other] { $target } baja la guardia, y { $who } entra a matar.
    }
struggled = { $who } pugna por librarse de { $target }.
broke-away = { $who } se zafa de { $target }.
deadlocked = { $who } y { $target } forcejean, y nadie cede.
    .second = { $who } no encuentra hueco en la guardia de { $target }.
missed = { $what ->
    [thrown] El lanzamiento sale desviado.
   *[shot] El disparo se pierde.
}
    .second = { $what ->
        [thrown] El lanzamiento no llega hasta { $target }.
       *[shot] El tiro pasa rozando a { $target }.
    }
    .third = { $what ->
        [thrown] El lanzamiento cae lejos de { $target }.
       *[shot] El disparo no alcanza a { $target } por un palmo.
    }
caught-prone = { $target } está en el suelo: el ataque gana { $amount } de Inercia.

## Daño

damage-rolled = Daño a { $target }: { $total }{ $effects ->
    [0] .
    [one] , con 1 Efecto.
   *[other] , con { $effects } Efectos.
}
explain-damage =
    { $dice } dados de desafío: { $rating } por el arma o el peligro y { $security } por Seguridad.
    Un 1 vale 1, un 2 vale 2, un 3 o un 4 nada, y un 5 o un 6 vale 1 y un Efecto. Estos han sumado { $score }, con Efectos: { $effects }.{ $vicious ->
        [0] { "" }
       *[other] { " " }Cruel añade { $vicious }.
    }{ $piercing ->
        [0] { "" }
       *[other] { " " }Perforante ignora { $piercing } de Resistencia.
    }
    Lo que queda tras la Resistencia se resta del Estrés. 5 o más es una Herida, y quedarse sin Estrés también.
cover-rolled = Cobertura de { $who }: { $resistance } de Resistencia.
explain-cover = Aquí la cobertura vale { $dice } dados de desafío, que han sumado { $score }.{ $prone ->
    [0] { "" }
   *[other] { " " }Por estar cuerpo a tierra, se han repetido los dados en blanco.
}{ $braced ->
    [0] { "" }
   *[other] { " " }Tras Recuperarse, los Efectos añaden { $braced }.
}
spend-damage = { $target } sufrirá { $damage } de daño{ $fate ->
    [none] . Para una Herida hay que sumar { $short }.
    [stunned] : una Herida que aturde.
    [dead] : suficiente para matar.
   *[other] : una Herida letal.
}{ " " }
spend-resisted = La protección resta { $resisted }. { CAP($outcome) }
option-damage = Sumar 1 de daño
option-pierce = Ignorar 2 de Resistencia
option-reroll-damage = Repetir { $count ->
    [one] el dado de daño en blanco
   *[other] { $count } dados de daño en blanco
}
option-disarm = Desarmar: hacerle soltar { $item }
option-second-target = Alcanzar también a { $target }, con la mitad del daño
option-size-up = Tomarle la medida a { $target }
sized-up = { $who } es un PNJ { $rank ->
    [minor] menor
    [notable] notable
   *[major] principal
}, con Resistencia { $resistance }{ $weapons_count ->
    [0] { " " }y sin armas.
   *[other] . Armas: { $weapons_bare }.
}
hurt = { $who } recibe el impacto: { $damage } de daño{ $resisted ->
    [0] { "" }
   *[other] { " " }tras { $resisted } de Resistencia
}; se queda en { $stress } de Estrés.
    .second = { $who } se tambalea: { $damage } de daño{ $resisted ->
        [0] { "" }
       *[other] { " " }tras { $resisted } de Resistencia
    }; se queda en { $stress } de Estrés.
    .third = Alcanza a { $who }: { $damage } de daño{ $resisted ->
        [0] { "" }
       *[other] { " " }tras { $resisted } de Resistencia
    }; se queda en { $stress } de Estrés.
unhurt = { $who } no tiene ni un rasguño.
    .second = Nada de eso le llega a { $who }.
also-hit = { $how ->
    [area] La descarga se extiende hasta { $who }.
    [stray] Un disparo perdido alcanza a { $who }.
    [astray] Un tiro perdido alcanza a { $who }.
   *[second] El mismo ataque alcanza a { $who }.
}
disarmed = { $who } pierde { $item }, que sale por los aires.
prompt-knockdown = El golpe está a punto de derribar a { $who }.
option-fall = Caer al suelo
option-resist = Mantenerse en pie
knocked-down = { $who } cae al suelo.
    .second = { $who } rueda por el suelo.
kept-footing = { $who } da un traspié, pero no cae ({ $price }).

## Heridas

prompt-injury = { $who } va a sufrir { $count ->
    [one] una Herida
   *[other] dos Heridas
} y { $fate ->
    [stunned] quedar fuera de la escena.
    [dead] morir.
   *[other] quedar agonizante.
}
option-avoid = Evitar una Herida
option-graze = Evitar una Herida, pero con una secuela
option-take-injury = Encajar el golpe
injury-avoided = { $left ->
    [0] { $who } se aparta en el último instante ({ $price }).
   *[other] { $who } se libra de lo peor ({ $price }).
}
    .second = { $left ->
        [0] Eso tendría que haber tumbado a { $who }, pero no ({ $price }).
       *[other] { $who } acompaña el golpe, pero no lo bastante ({ $price }).
    }
injured = { $injury ->
    [stunned] { $who } cae sin sentido.
   *[other] { $nature ->
        [creature] { $who } se sacude y cae agonizando.
       *[person] { $who } cae, y morirá si no recibe primeros auxilios.
    }
}
    .second = { $injury ->
        [stunned] { $who } se desploma y no se mueve.
       *[other] { $nature ->
            [creature] { $who } se viene abajo y agoniza.
           *[person] { $who } se desploma y agoniza. Harán falta primeros auxilios.
        }
    }
prompt-ignore = { $who } puede seguir luchando, pero { $injury ->
    [stunned] otra Herida podría ser mortal.
   *[other] otra Herida sería su muerte.
}
option-ignore = Ignorar la Herida durante esta escena
option-stay-down = Quedarse en el suelo
injured-twice = { $who } sufre dos Heridas a la vez.
injury-ignored = { $who } saca fuerzas de flaqueza y sigue adelante.
collapsed = { $who } ya no puede más, y se desploma.
came-round = { $who } vuelve en sí.
    .second = { $who } se remueve y despierta.
option-aid = Dar primeros auxilios a { $target }
tended = { $who } se arrodilla junto a { $target } y se pone manos a la obra.
tended-self = { $who } intenta curarse sin ayuda de nadie.
stabilised = { $who } está fuera de peligro, pero aún necesita tratamiento.
aid-failed = La cura no le sirve de nada a { $target }.
option-rally = Devolver a { $target } al combate
option-treat = Curar la Herida de { $target }
option-treat-wound = Curar una secuela de { $target }
option-mend = Curar otra secuela: { $trait_bare }
treated = { $own ->
    [0] { $who } cura a { $target }.
   *[other] { $who } se cura sin ayuda.
}
prompt-last-chance = { $target } agoniza. Es la última ocasión de ayudar.
option-let-die = Dejar morir a { $target }
crew-stranded = El equipo sigue con vida, pero nadie puede levantarse y no queda quien cure a nadie. La misión acaba aquí.
