## El Director

lull = Ahora mismo no ronda nada cerca. Puede que no haya mejor momento para descansar.
    .second = De momento no viene nada. No durará, pero da tiempo a descansar.
    .third = Hay un respiro. Es una ocasión para descansar.
omen = { $kind ->
    [creature] Más allá de { $toward }, algo cambia de postura y se acomoda.
    [machine] Más allá de { $toward }, un motor gira, se para y vuelve a girar exactamente el mismo tiempo.
    [tremor] Llega un leve temblor desde más allá de { $toward }.
   *[person] Más allá de { $toward }, alguien anda de un lado a otro.
}
    .second = { $kind ->
        [creature] Llega un roce desde más allá de { $toward }. Ninguna pieza suelta suena con tanta paciencia.
        [machine] Desde más allá de { $toward } llegan tres golpes iguales.
        [tremor] Más allá de { $toward }, algo hace vibrar el suelo, despacio.
       *[person] Llega una voz desde más allá de { $toward }, demasiado lejana para entenderla.
    }
    .third = { $kind ->
        [creature] Más allá de { $toward }, algo avanza un poco y se lo piensa mejor.
        [machine] Chasquea un relé más allá de { $toward }, luego otro, y luego nada.
        [tremor] Una sacudida llega desde más allá de { $toward } y se apaga.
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
    [creature] { $who } no avanza, y lanza una llamada.
    [machine] { $who } no avanza, y emite un tono.
   *[person] { $who } guarda la distancia y silba dos veces.
}
    .second = { $kind ->
        [creature] { $who } guarda la distancia y suelta un grito que va subiendo.
        [machine] { $who } guarda la distancia y envía una señal.
       *[person] { $who } no se mueve, y da una señal a golpes.
    }
call-answered = La respuesta llega por el lado de { $toward }.
    .second = Al momento contestan, por la parte de { $toward }.

## Personas

challenged = { $who } amenaza a { $target } con un arma, pero se contiene.
    .second = { $who } se encara con { $target } y espera una explicación.
prompt-challenge = { $target } espera una respuesta.
option-parley = Convencer a { $target }
option-bribe = Ofrecer { $item } a { $target }
option-back-away = Retroceder a { $zone } con las manos a la vista
option-defy = Negarse y pelear
challenge-ended = { $how ->
    [talked-round] { $who } se lo piensa y decide que no ha visto nada. Eso valdrá unos minutos.
    [paid-off] { $who } se guarda el pago y mira hacia otro lado, de momento.
    [warned-off] { $who } lo deja ahí. No habrá segundo aviso.
   *[refused] { $who } pierde la paciencia.
}
truce-shared = { $who } recibe una seña de { $target } y respeta la tregua.
posted-watch = { $who } elige un sitio con buena vista y se pone a vigilar.
broke = { $who } pierde el valor.
    .second = { $who } ya ha visto caer a demasiados, y solo busca por dónde salir.
hauled-off = { $who } le ata las muñecas a { $target } y empieza a tirar.
imprisoned = Dejan caer a { $who } en { $zone } y aseguran bien las ataduras.
option-untie-prisoner = Soltar a { $target }
prisoner-freed = { $who } forcejea con los nudos hasta soltar a { $target }.

## Máquinas

camera-turned = La cámara de { $zone } gira y se queda fija.
    .second = En { $zone }, una lente enfoca por sí sola.
door-overridden = La puerta que da a { $zone } se bloquea sola. En su panel empieza una lenta cuenta atrás.
    .second = Se corren los cerrojos de la puerta que da a { $zone }. Su panel muestra un temporizador.
override-ended = Se descorren los cerrojos de la puerta que da a { $zone }.
