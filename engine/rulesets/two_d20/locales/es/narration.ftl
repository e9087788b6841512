# Redacciones para el relato. docs/narration.md explica las claves y las alternativas <a|b>.

## Cifras

figure-hurt = { $damage } de daño, Estrés { $stress }
figure-momentum-banked = Inercia { $pool }
figure-momentum-faded = Inercia { $pool }
figure-threat-rose = Amenaza { $pool }
figure-hindered = +{ $amount } a la Dificultad para { $target }
figure-injury-avoided = evita la Herida ({ $price })
figure-kept-footing = no cae ({ $price })
figure-threat-unleashed = el adversario gasta { $amount } de Amenaza
figure-dice-bought = compra { $count ->
    [one] un dado
   *[other] { $count } dados
} ({ $price })

## Escenas

told-threat-unleashed-reinforcement = <En algún lugar|A lo lejos|No muy lejos>, algo <más se suma a la caza|que estaba quieto echa a andar|despierta>.
told-threat-unleashed-complication =
    <Las cosas se tuercen|Todo iba demasiado bien|La suerte cambia|Algo tenía que salir mal|Y entonces todo se complica|Ya tardaban los problemas>.
extra-scan-failed = { $who } <escanea|intenta un barrido|consulta el escáner> y <solo recibe estática|no saca nada en claro|no averigua nada>.

## Combates

extra-initiative-kept = { $who } <mantiene la presión|no da tregua|sigue un paso por delante>.
extra-closed-in-some = { $who } <carga contra|va a por|se echa encima de|se lanza hacia> { $target }.
told-hindered = { $who } <no da respiro|no deja espacio|hostiga|acosa> a { $target }.
told-fired-none =
    { $who } <dispara|abre fuego|aprieta el gatillo|hace fuego> contra { $target }.
    { $who } <dispara|descarga|usa> { $weapon } contra { $target }.
    { $who } <vuelve|emplea> { $weapon } contra { $target }.
told-fired-some =
    { $who } <dispara|hace fuego|abre fuego> contra { $target }<, a matar|, a la altura de la cabeza|, y va en serio|, sin aviso>.
    { $who } <dispara|descarga|vuelve> { $weapon } contra { $target }, <a matar|con intención de matar>.
only-fired-several = { $who } <dispara|abre fuego|hace fuego> contra { $target }.
extra-lunged-none = { $who } <arremete contra|empuja a|va a por|carga contra> { $target }<| con { $weapon }>.
extra-lunged-some = { $who } <se ensaña con|golpea a|se arroja sobre|acomete a> { $target }<| con { $weapon }>.
told-missed-shot =
    El <disparo|tiro> <se pierde|sale alto|marca la pared|falla por un palmo|no encuentra nada|solo saca chispas>.
    { $target } <lo esquiva|se agacha a tiempo|se aparta>.
only-missed-shot-after-several = { $target } <se agacha a tiempo|se aparta|no recibe ni un disparo>.
told-hurt =
    { $who } <recibe el impacto|se tambalea|da un traspié|se encoge|acusa el golpe|retrocede|se dobla|da un bandazo>.
    El impacto <alcanza|sacude> a { $who }<| de lleno| con fuerza>.
only-hurt-after-said = { $who } <se hace daño|se lleva un golpe|acusa el golpe|sufre una magulladura|se lleva lo suyo>.
told-unhurt = { $who } <ni se inmuta|no sufre daño|apenas lo nota|lo encaja sin daño>.
told-injury-avoided-none =
    { $who } <encaja el golpe|acusa el impacto|amortigua el golpe|se lleva un buen golpe>, <pero se libra de la herida|pero sale sin heridas|pero aguanta>.
told-injury-avoided-some = { $who } <acompaña el golpe, pero no lo bastante|solo lo esquiva a medias>.
told-kept-footing = { $who } <da un traspié|se tambalea|tropieza>, pero <no cae|sigue en pie>.
told-injured-stunned = { $who } <cae|se desploma|se viene abajo|se derrumba|se dobla> <sin sentido|como un saco>.
told-injured-lethal = { $who } <cae|se desploma|se viene abajo> <con una herida mortal|y agoniza>{ $nature ->
    [creature] .
   *[person] . Harán falta primeros auxilios.
}
only-died-after-injured-lethal = Los primeros auxilios no llegan a tiempo, y { $who } muere.
