## Reservas y tiradas

pool = { $skill } { $base }{ $stress ->
    [0] { "" }
   *[other] { " " }+ { $stress } de Estrés
}
cost-push = +1 de Estrés, { $panic } % de pánico
pool-push = { $base } + { $stress } dados
pool-improve = { $base } + { $stress } dados, para un éxito más
pool-mastered = sin tirada
pool-no-chance = imposible
die-stress = Estrés
roll-part = { $what } { $dice }
tally = { $successes ->
    [0] ningún éxito
    [one] un éxito
   *[other] { $successes } éxitos
}
tally-needed = { tally }{ $needed ->
    [0] { "" }
    [1] { "" }
   *[other] , de { $needed } necesarios
}
roll-title = { $who }, { $skill }{ $purpose ->
    [sneaking] { " " }para no dejarse ver
    [hiding-all] { " " }para que no vean al grupo
    [noticing] { " " }para darse cuenta
    [enduring] { " " }para resistir
    [sickening] { " " }contra la tirada de la infección
    [carrying] { " " }para poder con la carga
    [footing] { " " }para no caerse
    [bracing] { " " }para resistir el vendaval
    [blocking] { " " }para bloquear
    [retreating] { " " }para retirarse
   *[other] { "" }
}
rolled = { roll-title }: { tally-needed }.
pushed = { roll-title }, tirada forzada: { tally-needed }.
unnerved = El pánico anula todo lo que había sacado { $who }.
odds-rolled = Contra { $who }: { tally }.
success-lent = { $who }: { successes-lent }.
successes-lent = { $count ->
    [one] un éxito se lo cede un compañero
   *[other] { $count } éxitos se los ceden sus compañeros
}
no-dice = A { $who } no le quedan dados de { $skill }, ni posibilidad alguna.
explain-roll = { $parts_count ->
    [0] Ningún dado base
   *[other] { CAP($parts) }: { $base ->
        [one] un dado base
       *[other] { $base } dados base
    }
}{ $stress ->
    [0] { "" }
    [one] , más un dado de Estrés
   *[other] , más { $stress } dados de Estrés
}. Cada 6 es un éxito, y { $needed ->
    [one] basta con uno.
   *[other] hacen falta { $needed } para superar al otro lado.
}{ $ones ->
    [0] { "" }
   *[other] { " " }Hay un 1 en un dado de Estrés: no se puede forzar, y toca tirada de Pánico.
}
explain-opposition = { $dice ->
    [one] Un dado se opone
   *[other] { $dice } dados se oponen
} a la tirada, y cada 6 anula un éxito.
roll-odds = Éxito: { $success }. Tirada de Pánico: { $panic }.

## Pensárselo dos veces

prompt-push = { $outcome ->
    [success] { $who } ha superado la tirada de { $skill }. ¿Forzarla para sacar más éxitos, que dan ventajas?
   *[failure] { $who } ha fallado la tirada de { $skill }. ¿Se queda así?
}
option-accept = { $outcome ->
    [success] Conformarse con el éxito
   *[failure] Aceptar el fallo
}
option-push = Forzar: repetir todo salvo los 6
option-story-point = Gastar un Punto de Historia por un éxito más (hay { $held })
story-point-spent = La suerte, o algo parecido, acompaña a { $who } ({ $left ->
    [0] no le quedan Puntos de Historia
    [one] le queda un Punto de Historia
   *[other] le quedan { $left } Puntos de Historia
}).

## Ventajas

prompt-stunt = A { $who } le { $left ->
    [one] sobra un éxito
   *[other] sobran { $left } éxitos
}. ¿Para qué ventaja?
option-no-stunt = Nada más
stunt-taken = { $who }, ventaja: { $stunt }.
stunt-edge = +1 a la próxima tirada de { $skill }
stunt-master = no volver a tirar por esto
stunt-impress = impresionar a quien esté mirando
stunt-share = ceder un éxito a { $target }
stunt-more = sacarle más partido
stunt-traceless = no dejar huellas
stunt-silent = no hacer ruido con las herramientas
stunt-quick = hacerlo en la mitad de tiempo
stunt-wreck = romperlo para siempre
stunt-favour = ganarse un favor
stunt-free = no pagar nada de más

## Trabajos

mastered = { $who } ya lo ha hecho antes, y lo repite sin pensar.
bungled = { $skill ->
    [comtech] { $who } se equivoca de tecla. Empieza a aullar una alarma.
    [piloting] { $who } pierde el control, y la sacudida es brutal.
   *[heavy-machinery] A { $who } se le va la mano, y el golpe se oye muy lejos.
}
    .second = { $skill ->
        [comtech] La pantalla se pone roja ante { $who }, y suena una sirena.
        [piloting] { $who } corrige demasiado tarde. Todo lo suelto sale volando.
       *[heavy-machinery] { $who } aprieta de más. El acero chilla y sigue vibrando.
    }
tripped = { $who } tropieza con los trastos y cae de bruces.
    .second = { $who } resbala sobre algo suelto y se cae.
    .third = { $who } da un mal paso y acaba en el suelo.
