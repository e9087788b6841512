## Iniciativa

card = { $who } { $number }
several-cards = { $who } { $number } (y { $later })
cards-drawn = Iniciativa: { $cards }.
cards-swapped = { $who } intercambia su iniciativa con { $target }.
prompt-swap = La carta más baja actúa primero. ¿Alguien la intercambia?
option-keep-order = Mantener este orden
option-reorder = Pedir un cambio de orden para la próxima Ronda
cards-reopened = { $who } pide cambiar el orden. Se podrán intercambiar cartas al empezar la próxima Ronda.
option-swap = Intercambiar a { $who } ({ $first }) con { $target } ({ $second })

## Actuar

prompt-action = ¿Qué hace { $who }? { $left ->
    [free] La sorpresa da una acción libre.
    [down] Con la Salud a 0 solo cabe arrastrarse.
    [both] Dos acciones; una puede ser lenta.
    [one] Queda una acción, lenta o rápida.
   *[fast] Queda una acción rápida.
}
actions-left = { $left ->
    [both] lenta + rápida
    [one] una acción
    [fast] rápida
   *[none] sin acciones
}
option-end-go = { $left ->
    [free] Dejar pasar la ocasión
    [down] No moverse
    [both] Esperar, con las dos acciones en reserva
   *[other] Terminar, con una acción en reserva
}
why-no-slow = Es una acción lenta, y la de esta Ronda ya está gastada.
go-lost = { $effect ->
    [scream] { $who } sigue gritando, y no hace otra cosa.
    [catatonic] { $who } mira fijamente algo que está muy lejos.
   *[freeze] { $who } no consigue mover un músculo.
}
buffeted = El aire que escapa tira de { $who }, que solo puede agarrarse.
option-assist = Ayudar a { $target } en sus próximas tiradas
assisted = { $who } se dispone a respaldar a { $target }.

## Movimiento

option-run = Correr a { $zone }
option-approach = Acercarse a { $target }
option-stand = Levantarse
option-prop-up = Incorporarse a medias
option-retreat = Retirarse
why-engaged = { $target } está demasiado cerca para darle la espalda. Antes hay que retirarse.
why-not-engaged = { $target } no está al alcance de la mano. Antes hay que acercarse.
why-elsewhere = { $target } está en { $zone }. Antes hay que ir allí.
why-held = { $target } no suelta a su presa. Antes hay que liberarse.
why-not-electronic = Esa cerradura no es electrónica. Hace falta una llave, o la fuerza.
why-in-the-way = No hay sitio para pasar: { $target } está en medio.
why-shut = La { door-kind } está cerrada. Abrirla es una acción rápida.
why-no-time-to-weld = Soldar lleva minutos. Antes hay que salir del combate.
why-prone = Desde el suelo, no. Antes hay que levantarse.
closed = { $who } se echa encima de { $target }.
    .second = { $who } llega hasta { $target } en dos zancadas.
    .third = De pronto, { $who } está a un palmo de { $target }.
stood-up = { $who } se levanta.
    .second = { $who } se pone en pie.
propped-up = { $who } se incorpora a medias.
retreated = { $outcome ->
    [clean] { $who } se escurre fuera de su alcance.
   *[open] { $who } se gira para correr y deja la espalda al descubierto.
}
    .second = { $outcome ->
        [clean] { $who } se agacha y gana distancia.
       *[open] { $who } retrocede un instante demasiado tarde.
    }
staggered = { $who } se tambalea bajo la carga.
prompt-load = { $who } no puede moverse con todo esto. ¿A qué renunciar?
option-shed-load = Soltar lo más pesado y seguir
option-keep-load = Conservarlo todo y quedarse

## Puertas

option-force = Forzar la { door-kind } de { $zone }
option-hack = Anular el cierre de la { door-kind } de { $zone }
option-shoot-door = Disparar a la { door-kind } de { $zone } con { $item }
door-shot = { $who } dispara contra la { door-kind } de { $zone }. Aguanta ({ $damage } de { $strength } de daño).
door-missed = { $who } dispara y falla.
door-struck = { $who } aporrea la { door-kind } de { $zone }. Aguanta ({ $damage } de { $strength } de daño).
    .second = La { door-kind } de { $zone } tiembla con el golpe de { $who } ({ $damage } de { $strength } de daño).

## Sorpresa

option-snipe = { $ambush ->
    [0] Preparar un disparo por sorpresa contra { $target }
   *[1] Abrir fuego contra { $target } desde el escondite
}
option-pounce = { $ambush ->
    [0] Acercarse con sigilo a { $target } para atacar
   *[1] Saltar sobre { $target } desde el escondite
}
prompt-ambush = { $target } pasa muy cerca del escondite. ¿Ahora?
option-let-pass = Seguir en el escondite y dejar pasar a { $target }
sprang = { $outcome ->
    [unseen] { $target } no advierte la presencia de { $who }.
   *[seen] { $target } se vuelve y ve a { $who }.
}
    .second = { $outcome ->
        [unseen] { $who } sorprende a { $target }.
       *[seen] { $who } hace un ruido mínimo. A { $target } le basta.
    }

## Equipo

option-draw = Sacar { $item }
option-reload = Recargar { $item }
option-wear = Ponerse { $item }
option-doff = Quitarse { $item }
option-reminisce = Tomarse un momento con { $item }
option-unmask = Dejar de fingir humanidad
why-no-hands = A { $who } le faltan manos para eso.
why-no-reloads = No queda munición con que recargar.
why-once-an-act = Ya ha dado todo el consuelo que podía en este Acto.
drew = { $who } saca { $item }.
    .second = { $who } empuña { $item }.
reloaded-found = { $who } encuentra el arma vacía, y la recarga.
reloaded = { $who } recarga { $item }. { $left ->
    [0] Era la última recarga.
    [one] Queda una recarga.
   *[other] Quedan { $left } recargas.
}
suited = { $change ->
    [on] { $who } se enfunda { $item }.
    [off] { $who } se quita { $item }.
   *[failed] { $who } forcejea con { $item }, y los cierres no encajan.
}
reminisced = { $who } aprieta { $item } y, por un momento, está en otra parte.

## Entre combates

option-ping = Hacer un barrido con { $item }
option-any-ping = Hacer un barrido
why-no-tracker = Aquí nadie lleva un detector de movimiento.
why-pinged = No da para más de un barrido por Turno.
option-rest = Descansar
option-sleep = Dormir un Ciclo ({ $turns } Turnos)
why-not-safe = Nadie podría descansar con eso a la vista.
rested = { $span ->
    [shift] { $who } se { $who_number ->
        [one] tumba e intenta
       *[other] tumban e intentan
    } dormir.
   *[turn] { $who } se { $who_number ->
        [one] sienta y recobra
       *[other] sientan y recobran
    } el aliento.
}

option-shelter = Buscar refugio de la intemperie
sheltered = { $outcome ->
    [shade] { $who } encuentra en { $zone } un saliente bajo el que caben todos.
    [open-sky] { $who } recorre { $zone } de punta a punta. No hay dónde guarecerse.
    [found] { $who } encuentra en { $zone } un rincón al abrigo del viento.
   *[none] { $who } prueba cada hueco de { $zone }. El viento está en todos.
}

## Observar una amenaza

option-study = Estudiar a { $target }
option-analyse = Analizar a { $target }
why-studied = Mirar más tiempo no va a revelar nada nuevo.
puzzled = { $who } observa a { $target }, pero no entiende nada.
    .second = { $who } no saca nada en claro de { $target }.
misread = { $intent ->
    [hunting] { $who } no se quita de encima la sensación de que { $target } anda de caza.
    [leaving] A { $who } le parece que { $target } está a punto de irse.
   *[unaware] Por lo que alcanza a ver { $who }, { $target } no tiene interés en nadie.
}
sized-up = { $who } le toma la medida a { $target }: { $side ->
    [hostile] es un peligro
   *[other] no es un peligro, de momento
}. Salud { $health }, armadura { $armour }{ $speed ->
    [0] , y no puede moverse
    [1] { "" }
   *[other] , y actúa { $speed } veces por Ronda
}.
stunt-intent = averiguar si viene a por ti
stunt-others = averiguar si hay más por aquí cerca
stunt-way = averiguar cómo pasar o salir
intent-read = { $intent ->
    [hunting] { $target } sabe que la tripulación está aquí, y piensa encontrarla.
    [leaving] { $target } ya ha tenido bastante, por ahora.
   *[unaware] { $target } no busca a nadie.
}
others-placed = { $where_count ->
    [0] No parece haber más por aquí.
   *[other] Hay más, en { $where }.
}
way-found = El trazado del lugar queda claro, y pasa al mapa. { $clear_count ->
    [0] De aquí no hay salida segura.
   *[other] Vía libre en { $clear }.
}
analysed = { $who } logra entender a { $target }. { $findings_count ->
    [0] { "" }
   *[other] { CAP($findings) }.{ " " }
}{ $weakness }
finding-acid = su sangre es ácido
finding-burns = el fuego le atraviesa la coraza
finding-fears-fire = teme las llamas
finding-no-doors = no puede con una puerta bloqueada
finding-feigns = sabe fingir su muerte

## Vehículos

option-board = Subir a { $vehicle }
option-alight = Bajar de { $vehicle }
option-start = Arrancar { $vehicle }
option-drive = Conducir hasta { $zone }
option-pull-up = Parar aquí
option-ram = Atropellar a { $target } con { $vehicle }
prompt-drive = ¿Sigue conduciendo { $who }? { $left ->
    [one] Queda una zona.
   *[other] Quedan { $left } zonas.
}
why-no-seat = Ya no queda sitio en { $vehicle }.
boarded = { $who } { $who_number ->
    [one] sube
   *[other] suben
} a { $vehicle }.
alighted = { $who } { $who_number ->
    [one] baja
   *[other] bajan
} de { $vehicle }.
vehicle-left = { $vehicle } se queda atrás, en { $where }.
engine-started = { $who } insiste hasta que { $vehicle } arranca.
stunt-harder = embestir más fuerte
rammed = { $outcome ->
    [hit] { $who } pisa a fondo, y { $target } desaparece bajo el vehículo.
   *[miss] { $who } da un volantazo hacia { $target }, demasiado tarde.
}
vehicle-hit = { $vehicle } encaja el golpe (casco { $hull }).
vehicle-unharmed = Un golpe rebota en { $vehicle }.
wrecked = { $vehicle } se parte y escupe a quien llevaba dentro.
