## El Director

lull = Por una vez, no ronda nada cerca. Puede que no haya mejor momento para descansar.
    .second = Por primera vez en mucho rato, no viene nada. No durará, pero da tiempo a sentarse.
    .third = La presión afloja. Lo que anda de caza tiene asuntos en otra parte, y a unas manos que tiemblan les vendría bien la tregua.
omen = { $kind ->
    [creature] Mucho más allá de { $toward }, algo pesado cambia de postura y se acomoda.
    [machine] Mucho más allá de { $toward }, un motor gira, se para y vuelve a girar exactamente el mismo tiempo.
   *[person] Mucho más allá de { $toward }, alguien tose.
}
    .second = { $kind ->
        [creature] Llega un roce desde más allá de { $toward }. Ninguna pieza suelta suena con tanta paciencia.
        [machine] Desde más allá de { $toward } llegan tres golpes iguales, como si algo probara una puerta.
       *[person] Llega una voz desde más allá de { $toward }, tan gastada por la distancia que no trae palabras.
    }
    .third = { $kind ->
        [creature] El aire que viene de { $toward } trae un olor tibio, de animal, y se lo vuelve a llevar.
        [machine] Chasquea un relé más allá de { $toward }, luego otro más cerca, y luego nada.
       *[person] Más allá de { $toward }, algo cae al suelo y alguien lo recoge.
    }
phase-name = { $phase ->
    [near-miss] un susto
    [strike] un ataque
    [relief] un respiro
    [last-push] un último apretón
   *[dread] inquietud
}
phase-changed = Ahora el Director busca { phase-name }.

## Manadas

called = { $kind ->
    [creature] { $who } no avanza. Alza la cabeza y llama.
   *[person] { $who } guarda la distancia y silba dos veces.
}
    .second = { $kind ->
        [creature] { $who } se detiene justo fuera de alcance y suelta un grito que va subiendo.
       *[person] { $who } no se mueve, y da una señal a golpes en la pared.
    }
call-answered = La respuesta llega por el lado de { $toward }.
    .second = Al momento le contestan, hacia { $toward }.

## Personas

challenged = { $who } amenaza a { $target } con un arma, pero se contiene.
    .second = { $who } se encara con { $target } y espera un motivo para no seguir.
prompt-challenge = { $target } espera una respuesta.
option-parley = Convencer a { $target }
option-bribe = Ofrecer { $item } a { $target }
option-back-away = Retroceder a { $zone } con las manos a la vista
option-defy = Negarse y pelear
challenge-ended = { $how ->
    [talked-round] { $who } se lo piensa y decide que no ha visto nada. Eso valdrá unos minutos.
    [paid-off] { $who } se guarda el pago y mira hacia otro lado, de momento.
    [warned-off] { $who } lo deja ahí. No habrá segundo aviso.
   *[refused] { $who } ya ha oído bastante.
}
posted-watch = { $who } elige un sitio desde el que se ven las entradas y se aposta a vigilar.
broke = { $who } pierde el valor.
    .second = Es una baja de más para { $who }, que ya solo busca por dónde salir.
hauled-off = { $who } le ata las muñecas a { $target }, agarra por las axilas y empieza a arrastrar.
imprisoned = Dejan caer a { $who } en { $zone } y pasan sus ataduras por una tubería.
option-untie-prisoner = Soltar a { $target }
prisoner-freed = { $who } forcejea con los nudos hasta soltar a { $target }.

## Máquinas

camera-turned = La cámara de { $zone } gira, y deja de girar.
    .second = En { $zone }, una lente enfoca. Nadie de aquí se lo ha pedido.
door-overridden = La puerta que da a { $zone } se bloquea sola. En su panel empieza una lenta cuenta atrás.
    .second = Se corren los cerrojos de la puerta que da a { $zone }, sin que nadie la toque. Su panel muestra un temporizador.
override-ended = Se descorren los cerrojos de la puerta que da a { $zone }.
