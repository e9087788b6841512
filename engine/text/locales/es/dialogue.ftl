## Conversación

talk-keyword = «{ $word }»
option-talk = Hablar con { $target }
option-say-as = A { $target }: { $text }
option-say = { $act ->
    [tell] Hablarle a { $target } de { $about }
    [show] Enseñarle { $about } a { $target }
    [ask_for] Pedirle { $about } a { $target }
   *[ask] Preguntar a { $target } por { $about }
}
option-say-other = { $act ->
    [self] A { $target }: «¿Cómo lo llevas?»
    [goal] A { $target }: «¿Y ahora qué?»
    [errand] A { $target }: «¿Adónde has ido?»
    [thank] Dar las gracias a { $target }
    [console] Decirle algo amable a { $target }
    [insult] Increpar a { $target }
    [tell] Contarle algo a { $target }
    [show] Enseñarle algo a { $target }
    [ask_for] Pedirle algo a { $target }
   *[ask] Preguntarle algo a { $target }
}
addressed = { $act ->
    [talk] { $who } se dirige a { $target }.
    [ask] { $who } pregunta a { $target } por { $about }.
    [tell] { $who } habla a { $target } de { $about }.
    [show] { $who } enseña { $about } a { $target }.
    [ask_for] { $who } pide { $about } a { $target }.
    [self] { $who } se interesa por { $target }.
    [goal] { $who } pide consejo a { $target }.
    [errand] { $who } pide explicaciones a { $target }.
    [thank] { $who } da las gracias a { $target }.
    [console] { $who } busca unas palabras amables para { $target }.
    [insult] { $who } increpa a { $target }.
    [ask-personal] { $who } hace una pregunta personal a { $target }.
    [tell-personal] { $who } habla con franqueza a { $target }.
    [tell-other] { $who } cruza unas palabras con { $target }.
    [show-other] { $who } señala algo a { $target }.
    [ask_for-other] { $who } hace una petición a { $target }.
   *[ask-other] { $who } hace la pregunta a { $target }.
}
unanswered = No hay respuesta de { $who }.
talk-no-answer = { $status ->
    [dead] { $who } ya lo ha dicho todo.
    [down] { $who } no está en condiciones de contestar.
    [creature] Si { $who } entiende algo, no son las palabras.
    [played] Alguien de la mesa lleva a { $who }. Díselo en voz alta.
    [self] Hablar a solas no ayuda, aunque al menos es una voz.
   *[away] { $who } no puede oírte desde aquí.
}
talk-not-carried = Aquí nadie lleva eso.
talk-to-whom = ¿A quién? Aquí hay donde elegir: { $choices }.

## Órdenes

option-bid = A { $target }: { $order }
option-bid-in-vain = A { $target }: { $order }
bidden = { $who } da una orden a { $target }: { $order }.
could-not = { $reason }
standing-order-fire = Abrir fuego
standing-order-attack = Atacar a { $target }
standing-order-hold = Alto el fuego
standing-order-retreat = Retirada
standing-order-rally = Conmigo
why-unarmed-order = { $who } no { $who_number ->
    [one] tiene
   *[other] tienen
} con qué luchar.
why-no-target-order = Ahora mismo nadie tiene a tiro a un enemigo.
talk-no-such-order = Ahora no se le puede pedir eso a { $target }. { CAP($reason) }
put-off = { $who } lo hará en el próximo Turno.
talk-which-order = ¿A qué te refieres? Puede ser: { $choices }.

## El final

ending-toll = { $out ->
    [0] { $crew ->
        [one] No lo contó
       *[other] Nadie lo contó
    }
    [one] { $crew ->
        [one] Vivió para contarlo
       *[other] Lo contó 1 de { $crew }
    }
   *[other] Lo contaron { $out } de { $crew }
}
title-all-dead = Nadie para contarlo
title-lost = Demasiado tarde
title-alone = Solo { $who }
title-left = Sin { $who }
title-turned = Lo que { $who_number ->
    [one] hizo
   *[other] hicieron
} { $who }
title-dead = En memoria de { $who }
title-few = Los { $count } últimos
title-carried = Con { $who } a cuestas
title-whole = { $count ->
    [one] Con vida
   *[other] No falta nadie
}
title-unfinished = Con vida, al menos

epilogue-deeds = { $who } { $deeds }.
epilogue-where = { $zone_count ->
    [0] {""}
   *[other] {" "}en { $zone }
}
epilogue-wounded = { $other_count ->
    [0] resultó herid{ ending-of-who }
   *[other] fue herid{ ending-of-who } por { $other }
}{ epilogue-where }
epilogue-downed = cayó{ $other_count ->
    [0] {""}
   *[other] {" "}ante { $other }
}{ epilogue-where }
epilogue-panicked = conoció el pánico
epilogue-killed = { $other_count ->
    [1] mató a { $other }
   *[other] mató a { $other_count } enemigos
}
epilogue-rescued = levantó del suelo a { $other }
epilogue-was-rescued = quedó tendid{ ending-of-who }{ epilogue-where } hasta que llegó { $other }
epilogue-abandoned = dejó atrás a { $other }{ epilogue-where }
epilogue-was-abandoned = fue abandonad{ ending-of-who }{ epilogue-where } por { $other }
epilogue-errand = se escabulló por asuntos propios
epilogue-refused = se negó a cumplir una orden
epilogue-death = { $killer_count ->
    [0] { $who } murió
   *[other] { $killer } mató a { $who }
} en { $zone }{ $turn ->
    [0] .
   *[other] , en el Turno { $turn }.
}

debrief-epilogue = { $text }
debrief-turning-points = { turning-points }:
turning-points = Momentos decisivos
turning-point = Turno { $turn }: { $what }
turning-met = { CAP($who) } { $who_number ->
    [one] vio
   *[other] vieron
} por primera vez a { $other }, en { $zone }.
turning-downed = { CAP($who) } cayó en { $zone }.
turning-died = { $other_count ->
    [0] { CAP($who) } murió en { $zone }.
   *[other] { CAP($other) } mató a { $who } en { $zone }.
}
turning-killed = { CAP($who) } mató a { $other } en { $zone }.
turning-abandoned = { CAP($who) } { $who_number ->
    [one] dejó
   *[other] dejaron
} atrás a { $other } en { $zone }.
turning-rescued = { CAP($who) } puso en pie a { $other }.
turning-achieved = Cumplido por { $who }: { $goal }
ending-seed = Semilla { $seed }. Con la misma semilla y las mismas decisiones, la partida se repite.

## Errores de un escenario

fault-unknown-subject = Ningún personaje, zona, objeto, cosa u objetivo tiene el id `{ $value }`.
fault-no-keyword = Esta respuesta necesita al menos una palabra clave.
