# Redacciones para el relato. docs/narration.md explica las claves y las alternativas <a|b>.

## Cifras

figure-hurt = { $damage } de daño (Estrés { $stress })
figure-momentum-banked = Inercia { $pool }
figure-momentum-faded = Inercia { $pool }
figure-threat-rose = Amenaza { $pool }
figure-hindered = +{ $amount } a la Dificultad para { $target }
figure-injury-avoided = evita la Herida ({ $price })
figure-injury-avoided-some = evita una de las dos Heridas ({ $price })
figure-kept-footing = no cae ({ $price })
figure-threat-unleashed = el adversario gasta { $amount } de Amenaza
figure-stress-regained = recupera Estrés hasta { $stress }
figure-drew = { $weapon_bare } en mano
figure-enemy-spurred = el adversario gasta 1 de Amenaza
figure-dice-bought = compra { $count ->
    [one] un dado
   *[other] { $count } dados
} ({ $price })

## Escenas

told-threat-unleashed-reinforcement = <En algún lugar|A lo lejos|No muy lejos>, algo <más se pone en marcha|que estaba quieto echa a andar|se remueve>.
told-threat-unleashed-complication =
    <Las cosas se tuercen|Otra cosa sale mal|La suerte no acompaña|Surge un nuevo contratiempo|Y entonces todo se complica|La situación empeora>.
told-enemy-spurred-haste = <Algo que se lo tomaba con calma aprieta el paso|Lo que anda por ahí empieza a darse prisa>.
told-enemy-spurred-suspicion = <En alguna parte, algo se detiene y cambia de rumbo|Un detalle fuera de su sitio ha llamado la atención>.
extra-scan-failed = { $who } <escanea|intenta un barrido|consulta el escáner> y <solo recibe estática|no saca nada en claro|no averigua nada>.

## Combates

told-moved-walk-fight = { $who } <se apresura hacia|pasa deprisa a|llega a toda prisa a|aprieta el paso hasta|va sin detenerse hasta> { $zone }.
extra-initiative-kept = { $who } <mantiene la presión|no da tregua|sigue un paso por delante>.
extra-closed-in-some = { $who } <se abalanza sobre|va a por|se echa encima de|se lanza hacia> { $target }.
told-hindered = { $who } <no da respiro|no deja espacio|hostiga|acosa> a { $target }.
told-fired-none =
    { $who } <dispara|abre fuego|tira|hace fuego> contra { $target }.
    { $who } <dispara|descarga|usa> { $weapon } contra { $target }.
    { $who } <vuelve|emplea> { $weapon } contra { $target }.
told-fired-some =
    { $who } <dispara|hace fuego|abre fuego> contra { $target }<, a matar|, a la altura de la cabeza|, y va en serio|, sin aviso>.
    { $who } <dispara|descarga|vuelve> { $weapon } contra { $target }, <a matar|con intención de matar>.
only-fired-several = { $who } <dispara|abre fuego|hace fuego> contra { $target }.
extra-lunged-none = { $who } <arremete contra|acomete a|va a por|se abalanza sobre> { $target }<| con { $weapon }>.
extra-lunged-some = { $who } <se ceba en|golpea a|se arroja sobre|acomete a> { $target }<| con { $weapon }>.
told-missed-shot =
    El <disparo|tiro> <se pierde|sale alto|se queda corto|falla por un palmo|no encuentra nada|solo saca chispas>.
    { $target } <lo esquiva|se libra por poco|se aparta>.
only-missed-shot-after-several = { $target } <se libra por poco|se aparta|no recibe ni un disparo>.
told-hurt =
    { $who } <recibe el impacto|se tambalea|da un traspié|se encoge|acusa el golpe|retrocede|se dobla|da un bandazo>.
    El impacto <alcanza|sacude|zarandea|castiga> a { $who }.
only-hurt-after-said = { $who } <sufre daño|se resiente|paga las consecuencias|se lleva lo suyo>.
told-unhurt = { $who } <ni se inmuta|no sufre daño|apenas lo nota|lo encaja sin daño>.
told-injury-avoided-none =
    { $who } <se lleva una sacudida|acusa el impacto|encaja un buen golpe|acusa el castigo>, <pero aguanta|pero resiste|pero no se rinde>.
only-injury-avoided-none-after-said = { $who } <lo pasa mal|se lleva la peor parte>, <pero aguanta|pero resiste>.
told-aid-failed = Un intento de curar a { $target } <queda en nada|no da resultado>.
only-aid-failed-after-tended = La cura <no sirve de nada|no da resultado>.
told-kept-footing = { $who } <da un traspié|se tambalea|tropieza>, pero <no cae|sigue en pie>.
told-injured-stunned = { $who } <cae|se desploma|se viene abajo|se derrumba> { $nature ->
    [creature] <y queda inerte|y deja de moverse>.
   *[person] <sin sentido|sin conocimiento>.
}
only-injury-ignored-after-injured-stunned = { $who } vuelve en sí casi al instante y se niega a rendirse.
only-injury-ignored-after-injured = { $who } vuelve a levantarse pese a todo, y luchará hasta el final.

## El golpe que mata no se cuenta aparte de la muerte

died-of-a-blow = El golpe <mata a|acaba con> { $who }.
only-died-after-lunged = { died-of-a-blow }
only-died-after-swung = { died-of-a-blow }
only-died-after-punched = { died-of-a-blow }
only-died-after-countered = { died-of-a-blow }
only-died-after-fired = El disparo <mata a|acaba con> { $who }.
only-died-after-said = { $who } no sobrevive.

## Una máquina no siente, ni se desmaya ni despierta

only-hurt-machine =
    { $who } <trepida|se bambolea|da un bandazo|suelta chispas|pierde una chapa|se atasca un instante>.
    El impacto <abolla|sacude|zarandea> a { $who }.
only-unhurt-machine = { $who } <no sufre daños|apenas se raya|sigue como si nada>.
only-injury-avoided-none-machine = { $who } <se abolla|encaja un buen golpe|falla un instante>, pero <sigue en marcha|no se detiene>.
only-injured-stunned-machine = { $who } <se apaga|se desconecta|se bloquea|se para con un zumbido>.
only-injured-machine = { $who } <se avería|se detiene> <entre una humareda|escupiendo chispas>.
only-injury-ignored-machine = { $who } <se reinicia casi al instante|vuelve a arrancar de una sacudida>.
only-kept-footing-machine = { $who } <se inclina|se ladea>, pero no vuelca.
only-knocked-down-machine = { $who } <vuelca con estrépito|cae de costado>.
only-collapsed-machine = Las averías acaban por detener a { $who }.
only-came-round-machine = { $who } <vuelve a arrancar|se reinicia|zumba y se pone en marcha>.
