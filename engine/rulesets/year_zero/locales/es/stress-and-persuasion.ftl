## Estrés

stress-gained = { $reason ->
    [push] { $who } aprieta los dientes.
    [burst] A { $who } el estruendo del arma se le mete en los huesos.
    [pain] El dolor no deja pensar a { $who }.
    [wound] La herida altera a { $who }.
    [killing] { $who } no olvidará esa cara.
    [synthetic] { $who } ha compartido mesa con eso.
    [horror] { $who } no olvidará esto.
    [phobia] Eso no. { CAP($who) } soportaría cualquier cosa menos eso.
    [witness] Es contagioso: { $who } también lo nota.
    [betrayal] { $who } no lo esperaba por ese lado.
    [analysis] Nadie sabe qué es, y eso es lo que menos le gusta a { $who }.
    [refusal] A { $who } le cuesta decir que no.
   *[other] A { $who } le pasa factura.
} Estrés { $stress }.
stress-spread = { $reason ->
    [synthetic] Han compartido mesa con eso.
    [horror] Nadie olvidará esto.
    [witness] Es contagioso.
   *[other] Los nervios se resienten.
} Estrés +{ $amount } para { $who }.
stress-relieved = { $stress ->
    [0] { $who } recobra la calma.
   *[other] { $who } respira un poco mejor.
} Estrés { $stress }.
    .second = { $stress ->
        [0] A { $who } se le normaliza el pulso.
       *[other] { $who } afloja un poco los hombros.
    } Estrés { $stress }.
stress-eased = El nudo se afloja. Estrés -{ $amount } para { $who }.
why-no-relief = { $who } no puede aliviar el Estrés. Se lo impide esto: { $what }.

## Pánico

panic-rolled = Tirada de Pánico de { $who }: { $total }.
explain-panic = Un { $die } en el dado, más Estrés { $stress }{ $talents ->
    [none] {""}
   *[other] {" "}y { $talents } por talentos
}, da { $plain }.{ $worse ->
    [0] {""}
   *[other] {" "}Es menos que el pánico que ya sufría, así que ese empeora un grado: { $total }.
}
kept-calm = { $who } se lo traga.
    .second = { $who } cuenta hasta tres, y se le pasa.
    .third = { $who } tensa la mandíbula. Todavía no.
    .fourth = A { $who } le sube hasta la garganta, y de ahí no pasa.
panicked = { $effect ->
    [twitch] A { $who } le empieza a saltar un párpado, y no para.
    [tremble] A { $who } le tiemblan las manos, y no paran: -2 a las tiradas de Agilidad.
    [drop] A { $who } se le duermen los dedos.
    [freeze] { $who } se queda de piedra, con la mirada fija.
    [cover] { $who } solo piensa en meterse detrás de algo.
    [scream] { $who } grita, y sigue gritando.
    [flee] Algo se rompe dentro de { $who }. Donde sea, menos aquí.
    [berserk] { $who } aúlla y se vuelve contra quien tiene más cerca.
    [catatonic] { $who } se deja caer con los ojos abiertos, y ya no está.
    [overkill] { $who } deja de tener miedo y echa a andar hacia el enemigo.
   *[helpless] { $who } araña el suelo sin llegar a ninguna parte.
}{ panic-toll }
    .second = { $effect ->
        [twitch] { $who } no deja de mirar el mismo rincón.
        [tremble] A { $who } le sube un temblor desde las rodillas: -2 a las tiradas de Agilidad.
        [drop] { $who } da un respingo por nada.
        [freeze] { $who } quiere moverse. No ocurre nada.
        [cover] { $who } se agacha, se cubre la cabeza y busca una salida.
        [scream] El ruido que sale de { $who } no parece de una persona.
        [flee] «No», dice { $who } con toda calma, y se da la vuelta para correr.
        [berserk] { $who } ya no distingue una cara de otra, y va a por la más cercana.
        [catatonic] { $who } se sienta y mira la pared.
        [overkill] Todo el miedo de { $who } se convierte en una sola idea.
       *[helpless] { $who } intenta huir. El cuerpo no acompaña.
    }{ panic-toll }
    .third = { $effect ->
        [twitch] { $who } suelta una risa demasiado aguda.
        [tremble] A { $who } le castañetean los dientes, y no es de frío: -2 a las tiradas de Agilidad.
        [drop] A { $who } le chorrean de sudor las palmas.
        [freeze] { $who } se queda con un pie en el aire, sin respirar.
        [cover] { $who } retrocede, buscando a tientas una puerta.
        [scream] { $who } toma aire, y le sale todo en una sola nota.
        [flee] { $who } no aguanta más este sitio, ni a nadie que esté en él.
        [berserk] { $who } enseña los dientes. Alguien va a pagarlo, y da igual quién.
        [catatonic] { $who } se hace un ovillo y deja de responder.
        [overkill] { $who } rompe a gritar, y no piensa parar mientras algo se mueva.
       *[helpless] { $who } gime contra la cubierta.
    }{ panic-toll }
panic-toll = { $change ->
    [0] {""}
    [1] {" "}Su Estrés sube a { $stress }.
    [-1] {" "}Su Estrés baja a { $stress }.
   *[other] {" "}Estrés { $stress }.
}
fumbled = { $who } deja caer { $item }.
panic-passed = { $who } se va serenando poco a poco.
    .second = El pánico suelta a { $who }.
prompt-overkill = { $who } está a punto de estallar. ¿Descargarlo en el enemigo?
option-overkill = Furia asesina: atacar hasta que caigan todos
option-give-in = Ceder al pánico

## Traumas

empathy-rolled = { $about ->
    [coup] Empatía: ¿será capaz { $who }?
    [trauma] { $who }, Empatía tras el pánico (un 6 deja trauma): { $successes ->
        [0] sin secuelas.
       *[other] ha calado hondo.
    }
    [depression] Empatía: { $who } afronta otro día.
   *[nightmares] Empatía: { $who } sueña.
}
explain-empathy = Solo Empatía, { dice-count }, sin dados de Estrés y sin forzar. { $about ->
    [coup] Un 6 detiene la mano.
    [trauma] Un 6 deja un trauma permanente.
    [depression] Sin ningún 6, es un mal día.
   *[nightmares] Un 6 es una pesadilla.
}
traumatised = El terror deja en { $who } una secuela de por vida: { $trauma }.
dreads = Desde ahora, { $who } temerá todo lo que recuerde a { $what }.
trauma-phobia = una fobia
trauma-alcoholism = la necesidad de beber
trauma-nightmares = pesadillas
trauma-depression = depresión
trauma-addiction = una adicción
trauma-amnesia = amnesia
explain-phobia = Fobia: +1 de Estrés al acercarse a lo que la causa, y una Tirada de Pánico por quedarse más de una Ronda.
explain-alcoholism = Alcoholismo: +1 de Estrés por cada Ciclo sin beber, y ningún alivio hasta hacerlo.
explain-nightmares = Pesadillas: tras dormir, un 6 en Empatía es +1 de Estrés y un día sin alivio.
explain-depression = Depresión: cada día, no sacar un 6 en Empatía es +1 de Estrés y ningún alivio hasta el siguiente.
explain-addiction = Adicción: +1 de Estrés por cada Ciclo sin la droga, y ningún alivio hasta tomarla.
explain-amnesia = Amnesia: sin pasado, sin Colega y sin Rival.
haunted = { $trauma ->
    [alcoholism] { $who } necesita un trago como sea.
    [addiction] A { $who } le hormiguea la piel. Hace demasiado de la última dosis.
    [depression] Hoy { $who } no le ve sentido a nada.
   *[nightmares] { $who } ha vuelto a estar allí, toda la noche.
}

## Mando

option-calm = Calmar a { $target }
calmed = { $outcome ->
    [steady] { $who } habla hasta que { $target } deja de temblar.
    [calm] { $who } repite el nombre de { $target } hasta que hay respuesta.
    [radio] { $who } calma a { $target } por radio.
    [ignored] { $who } no logra calmar a { $target } por radio.
   *[deaf] { $target } no oye ni una palabra de lo que dice { $who }.
}
    .second = { $outcome ->
        [calm] «Escúchame. Respira». { CAP($who) } trae de vuelta a { $target }.
        [steady] { $who } tranquiliza a { $target }.
        [ignored] { $who } intenta en vano serenar a { $target } por radio.
        [radio] { $who } serena a { $target } por radio.
       *[deaf] Es como si { $who } le gritara a la pared. { CAP($target) } está muy lejos de aquí.
    }
option-order = Dar una orden a { $target }
prompt-order = ¿Qué debe hacer { $target }?
option-order-fight = Atacar
option-order-move = Moverse
option-order-aid = Atender a los heridos
option-order-work = Hacerlo funcionar
commanded = { $who }, a { $target }: { $order ->
    [fight] «Prepárate para luchar».
    [move] «Muévete, y no mires atrás».
    [aid] «Que sigan respirando».
   *[work] «Necesito que eso funcione».
} { $dice_added ->
    [0] La orden no surte efecto.
   *[other] +{ $dice_added } a la tirada para cumplir la orden.
}

## Negociar

mod-numbers = quién tiene más gente
mod-stakes = lo que le cuesta
mod-they-are-hurt = sus heridas
mod-helped-before = ayuda anterior
mod-nothing-to-gain = no gana nada
mod-garbled = cuesta entenderse
mod-from-afar = a distancia
favour-repaid = { $who } no lo ha olvidado, y no hace falta insistir.
named-price = { $who } acepta, pero pide además { $item }.
prompt-price = ¿Paga { $who }?
option-no-deal = Romper el trato
defied = { $who } se queda sin argumentos, y ataca.
option-persuade = Convencer de algo a { $target }
prompt-demand = ¿Qué se le pide a { $target }?
option-wish-follow = Ven conmigo
option-wish-give = Dame { $item }
demanded = { $who }, a { $target }: «{ $demand }».
prompt-reply = { $outcome ->
    [lost] { $who } no sabe qué responder a { $target }. ¿Y ahora?
   *[won] { $who } le ve el juego a { $target }, y puede elegir.
}
option-comply = Acceder
option-refuse = Negarse
option-lash-out = Atacar a { $target }
replied = { $reply ->
    [comply] { $who } asiente.
    [refuse] { $who } le dice que no a { $target }.
   *[attack] { $who } ya ha oído bastante a { $target }.
}

## Moral y traición

morale-rolled = { $successes ->
    [0] Moral: { $who } se viene abajo.
   *[other] Moral: { $who } aguanta.
}
explain-morale = Moral: { dice-count }. Sin ningún 6, se paraliza, huye o se rinde.
lost-nerve = { $how ->
    [freezes] { $who } se queda ahí, con la boca abierta.
    [flees] A { $who } no le pagan bastante para esto, y busca la puerta.
   *[yields] { $who } ya ha tenido bastante, y renuncia a luchar.
}
prompt-betray = Esto no tiene vuelta atrás. Cuando acabe la escena, dejarás de llevar a { $who }. ¿Sigues adelante?
option-betray = Traicionar a la tripulación
turned-traitor = { $who } ha traicionado a la tripulación.
