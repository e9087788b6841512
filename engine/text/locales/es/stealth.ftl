## Turnos y combates

turn-began = Turno { $turn }
round-began = Ronda { $round }
fight-began = Combate
peril-began = Cada segundo cuenta
fight-ended = { $how ->
    [passed] Vuelve a haber tiempo para pensar.
    [won] Se acabó, por ahora.
    [lost] No queda nadie en pie.
   *[escaped] Se rompe el contacto. Vuelve el silencio.
}
overrun = Cesa la lucha, con { $who } a merced del enemigo.
devoured = Nadie acude a por { $target }. { CAP($who) } se toma su tiempo.
    .second = La radio de { $target } sigue abierta un poco más de la cuenta. Lo que se oye no deja lugar a dudas.
joined = { $who } oye el combate y se dispone a intervenir.
prompt-join = { $who } nota que hay problemas. ¿Acudir y renunciar a este Turno?
option-join-fight = Correr hacia allí
option-stay-out = Quedarse al margen en { $zone }

## Lo que hace un grupo

prompt-turn = ¿Qué hace { $who }? { $moves ->
    [one] Queda un movimiento.
   *[other] Quedan { $moves } movimientos.
}
cost-turn = ocupa el Turno
cost-next-turn = ocupa el próximo Turno
cost-too-late = ocupa el próximo Turno, tras la cuenta atrás
cost-ends-turn = termina el Turno
cost-move = un movimiento
crawl-planned = Arrastrarse hasta { $zone } ocupará todo el próximo Turno.
planned-late = Eso lleva un Turno entero, y antes se agotará la cuenta atrás.
planned = Eso lleva un Turno entero, así que será el próximo.

option-go = Ir a { $zone }
option-crawl = Arrastrarse hasta { $zone }
option-open = Abrir la { door-kind } de { $zone }
option-shut = Cerrar la { door-kind } de { $zone }
option-lock = Bloquear la { door-kind } de { $zone }
option-unlock = Desbloquear la { door-kind } de { $zone }
option-weld = Soldar la { door-kind } de { $zone }
option-cut = Cortar la soldadura de la { door-kind } de { $zone }
option-peek = Asomarse a { $zone }
option-listen = Escuchar tras la { door-kind } de { $zone }
peeked = { $who } se asoma con cuidado a { $zone }.
saw-nobody = No se ve a nadie en { $zone }.
listened = { $who } aguza el oído hacia { $zone }. { $heard ->
    [creature] Al otro lado se oye una respiración lenta y húmeda.
    [person] Al otro lado alguien cambia de postura.
    [machine] Al otro lado ronronea un motor.
    [nothing] No hay nadie al otro lado.
   *[unsure] Imposible saberlo.
}

option-wait = Esperar
option-end-turn = Terminar el Turno
waited = { $who } { $who_number ->
    [one] espera
   *[other] esperan
}.
    .second = { $who } { $who_number ->
        [one] aguarda y escucha
       *[other] aguardan y escuchan
    }.
option-hide = Esconderse
option-hide-well = Esconderse { $where }
why-hidden = Ya están fuera de la vista. Basta con esperar para seguir así.
hid = { $who } se { $who_number ->
    [one] agacha
   *[other] agachan
} fuera de la vista.
hid-well = { $who } se { $who_number ->
    [one] esconde
   *[other] esconden
} { $where }.
option-search = Registrar { $zone }
searched = { $found_count ->
    [0] La búsqueda no da con nada útil.
   *[other] La búsqueda saca a la luz { $found_a }.
}
option-hurry = Apresurarse: una zona más por Turno, pero sin sigilo
option-hurry-openly = Apresurarse: la misma distancia, con ruido y sin sigilo
option-sneak = Volver a moverse con sigilo
why-pace = El paso se decide antes de moverse. Cámbialo el próximo Turno.
pace-changed = { $pace ->
    [hurry] { $who } { $who_number ->
        [one] renuncia
       *[other] renuncian
    } al silencio.
   *[sneak] { $who } { $who_number ->
        [one] afloja
       *[other] aflojan
    } el paso.
}
option-toss = Lanzar { $item } a { $zone } para distraer
tossed = { $who } lanza { $item } a { $zone }. Suena como una caja de herramientas al caer.

option-take = Recoger { $item }
option-drop = Soltar { $item }
option-give = Dar { $item } a { $target }
option-borrow = Tomar { $item } de { $target }
option-light = Encender { $item }
option-douse = Apagar { $item }

## Órdenes

option-follow = Decir a { $target } que te siga
option-stay = Decir a { $target } que espere donde está
option-send = Enviar a { $target } a otro sitio
option-send-to = A { $zone }
option-cancel = Dejarlo
option-post = Decir a { $target } que monte guardia
option-assign = Encargar a { $target } que use algo
option-lend = Enviar a { $target } a ayudar a alguien
option-lend-to = Ayudar a { $target }
option-control = Tomar el control de { $target }
option-release = Dejar que { $target } actúe por su cuenta y te siga
option-split = Separarse de { $target }
option-accompany = Acompañar a { $target }
prompt-assign = ¿Qué debe usar { $target }?
prompt-lend = ¿A quién debe ayudar { $target }?
prompt-send = ¿Adónde debe ir { $target }?
ordered = { $order ->
    [follow] { $who }: «Voy detrás de ti.»
    [stay] { $who }: «Aquí estaré. No tardes.»
    [go] { $who }: «{ CAP($zone) }. Voy para allá.»
    [guard] { $who }: «Por aquí no pasará nadie.»
    [use] { $who }: «Déjamelo a mí. Luego te busco.»
    [help] { $who }: «Dile que voy para allá.»
   *[split] { $who }: «Ve con cuidado.»
}
    .second = { $order ->
        [follow] { $who }: «Te sigo.»
        [stay] { $who }: «No me muevo de aquí.»
        [go] { $who }: «Voy hacia { $zone }.»
        [guard] { $who }: «Yo cubro { $zone }.»
        [use] { $who }: «Yo me encargo.»
        [help] { $who }: «No me separaré de su lado.»
       *[split] { $who }: «Nos vemos al otro lado.»
    }

## Cuando algo te encuentra

threatened = { $distance ->
    [here] Hay algo aquí, y no es de la tripulación.
   *[near] En { $zone } hay una sombra con una forma que no cuadra.
}
    .second = { $distance ->
        [here] Hay algo muy cerca.
       *[near] En { $zone }, algo se ha quedado muy quieto.
    }
threatened-too = { $distance ->
    [here] Aquí hay algo más.
   *[near] En { $zone } se mueve algo más.
}
slipped-by = { $watchers } no { $watchers_number ->
    [one] repara
   *[other] reparan
} en { $who }.
passed-over = No ha dado con { $who }. Todavía.
    .second = Pasa un largo momento. No ha visto a { $who }.
another-passed-over = Hay algo más ahí. Eso otro, al menos, no ha dado con { $who }.
lost-track = { $watchers } { $watchers_number ->
    [one] ha
   *[other] han
} perdido el rastro de { $who }, de momento.
discovered = { $watcher } ha dado con { $who }.
unwilling = { $who } no quiere pelea.
worked-unseen = Hay que hacerlo a espaldas de { $watchers }.
held-back = { $who } no ataca todavía.
crept = Algo se acerca a { $target }.
pounced = { $who } cae sobre { $target } sin que nadie llegue a gritar.
alarm-raised = { $who } da la alarma.
slipped-off = { $who } no deja de mirar hacia { $zone }, y se aparta del grupo.
