# Varias personas en una partida.

## Decidir a la vez

seats-deciding = También deciden: { $seats }
held-answer = Decidido: { $label }. Se hará cuando te toque. Hasta entonces, «deshacer» lo retira.
held-released = La partida sigue.
held-overtaken = Las cosas han cambiado desde que elegiste «{ $label }». Vuelve a elegir.
held-impossible = Ya es tarde para «{ $label }». Vuelve a elegir.

## Acompañar a otro jugador

prompt-following = { CAP($who) } está con { $target } en { $zone }. Nadie espera tu respuesta.
option-along = Seguir con { $target }
option-take-lead = Ponerse al frente y actuar por el grupo
option-leave-group = Dejar el grupo
option-cede = Ceder el mando a { $target }

## Hablar con otros jugadores

chat-aloud = chat, decir en voz alta, di en voz alta, decir a todos, di a todos, diles
chat-say = decir, di, digo
chat-whisper = susurrar, susurra, susurrar a, susurra a, susúrrale a, nota, nota a, nota para, pasar nota a, pasa nota a,
    pasa una nota, pasa una nota a, pasar una nota a
said-aloud = { $speaker }: { $text }
whisper-sent = { $speaker }, solo para { $to }: { $text }
chat-whom = Escribe «susurra a NOMBRE TEXTO», con el nombre de un jugador o de su personaje: { $seats }.
chat-alone = No hay más jugadores a quienes ocultar nada.
command-covert = en secreto, a escondidas, no miréis
covert-help = Escribe «susurra a NOMBRE TEXTO» para decirle algo a una sola persona.{ $options ->
    [0] { "" }
   *[other] { " " }También puedes hacer esto sin que se entere la mesa:
}
help-group = Con más jugadores: «di TEXTO», «susurra a NOMBRE TEXTO», «en secreto», «me llamo NOMBRE», «mi idioma en».

## Nombres e idiomas de los jugadores

chat-name = me llamo, llámame, mi nombre es
chat-language = mi idioma, mi idioma es, my language
player-name = { $name }{ $who_count ->
    [0] { "" }
   *[other] { " " }({ $who_bare })
}
player-named = Ahora eres { $seat }.
player-name-unfit = Escribe «me llamo NOMBRE», con { $limit } caracteres como mucho y al menos una letra.
player-name-taken = Ya hay alguien con ese nombre en la partida.

## Votaciones

prompt-vote = Votación: { $question }
votes-cast = { $label }: { $votes }{ $voters_count ->
    [0] { "" }
   *[other] { " " }({ $voters_bare })
}.
vote-carried = { $tied ->
    [0] La tripulación decide
    [1] Hay empate, y se resuelve así
   *[other] Hay empate, y se echa a suertes
}: { $label }
prompt-contract-vote = { CAP($who) } quiere firmar. ¿Qué contrato acepta la tripulación?
prompt-proposal = { CAP($who) } tiene una propuesta. { CAP($label) }
option-put-off = Todavía no
option-not-yet = Ninguno todavía

## A escondidas

option-pocket = Llevarse { $item } a escondidas
option-stash = Ocultar { $item } entre la ropa
option-sabotage = Sabotear { $item }
option-bring-out = Sacar a la vista { $item }
pool-unseen = a espaldas de { $who }
did-unseen = { $deed ->
    [pocket] { CAP($who) } se guarda { $what } con disimulo. Los demás creerán que sigue ahí hasta que echen mano o vuelvan por aquí.
    [stash] { CAP($who) } oculta { $what } entre la ropa. Los demás creerán que sigue a mano, pero no servirá de nada mientras no salga a la vista.
    [sabotage] { CAP($who) } afloja una pieza de { $what }. Quien venga después perderá un Turno, y hará ruido.
   *[gone] { CAP($who) } busca a tientas { $what }, pero alguien se ha adelantado.
}{ $watched ->
    [0] { "" }
   *[other] { " " }No hay forma de saber quién lo ha visto.
}
witnessed = Ves que { $who } { $deed ->
    [pocket] se guarda
    [stash] esconde
   *[sabotage] manipula
} { $what }. Tú decides si lo cuentas.
called-out = { CAP($who) } clava los ojos en { $target }. «Te he visto. { $deed ->
    [pocket] Te has guardado { $what }
    [stash] Acabas de esconder { $what }
   *[sabotage] Algo le has hecho a { $what }
}».
brought-out = { CAP($who) } saca { $item } de donde nadie había mirado.
found-missing = No queda ni rastro de { $item }. Alguien se ha adelantado.
found-tampered = Un chirrido, y algo se atasca en { $thing }. Es un sabotaje, y arreglarlo lleva el resto del Turno.

## Sospechas

option-pat-down = Registrar a { $target }
option-accuse = Acusar a { $target }
prompt-pat-down = { CAP($who) } quiere registrar a { $target }.
option-submit = Permitirlo
option-refuse-search = Negarse
patted-down = { CAP($who) } le vacía los bolsillos a { $target } y { $found_count ->
    [0] no encuentra nada oculto
   *[other] encuentra { $found }
}.
refused-search = { CAP($who) } se aparta de { $target } y no se deja registrar.
accused = { CAP($who) } acusa a { $target } de actuar contra la tripulación.
prompt-accusation = { CAP($who) } ha acusado a { $target }. ¿Qué se hace?
option-convict = Registrar a { $target } por la fuerza y no quitarle ojo
option-acquit = Dejar en paz a { $target }
under-suspicion = A partir de ahora, nadie le quita ojo a { $who }.

## Sin contacto

option-radio-off = Cortar la radio
option-radio-on = Volver a conectar la radio
radio-switched = { $state ->
    [off] Un chasquido en el canal: { $who } ha cortado la radio.
   *[on] El canal crepita: { $who } vuelve a estar en contacto.
}
option-debrief = Poner al día a { $target }
debriefed = { CAP($who) } pone al día a { $target }.{ $places_count ->
    [0] { "" }
   *[other] { " " }Novedades en el plano: { $places }.
}{ $findings ->
    [0] { "" }
   *[other] { " " }Hay más en el diario.
}
