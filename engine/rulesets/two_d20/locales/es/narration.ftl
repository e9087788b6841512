# Redacciones para el relato. docs/narration.md explica las claves y las alternativas <a|b>.

## Cifras

figure-hurt = { $damage } de daño{ $times ->
    [one] { "" }
   *[other] { " " }en { $times } golpes
} (Estrés restante: { $stress })
figure-unhurt-cover = daño detenido por la cobertura
figure-unhurt-resistance = daño absorbido por la Resistencia
figure-unhurt-dice = una tirada de daño de 0
figure-momentum-banked = Inercia { $pool }
figure-momentum-faded = Inercia { $pool }
figure-threat-rose = Amenaza { $pool }
figure-complicated-crew = +{ $amount } de Amenaza por { complications }
figure-complicated-opposition = -{ $amount } de Amenaza por { complications }
complications = { $times ->
    [one] una complicación
   *[other] { $times } complicaciones
}
figure-both-failed = el otro bando también falla su tirada
figure-both-failed-stealth = no se delata en esta tirada (el otro bando también falla)
figure-rival-failed = gana porque el otro bando falla
figure-rival-outdone = gana, porque el margen del otro bando ({ $margin }) no es mayor
figure-outdone-some = pierde la tirada frente a { $target }
figure-value-invoked-none = gasta 1 de Determinación
figure-assist-wasted = ningún éxito propio (y la ayuda no cuenta)
figure-trait-lost = pierde el rasgo «{ $trait_bare }»
figure-injured-twice = dos Heridas a la vez
figure-injury-ignored = ignora la Herida en esta escena
figure-hindered = +{ $amount } a la Dificultad para { $target }
figure-injury-avoided = evita una Herida (a cambio de { $price })
figure-injury-avoided-some = evita una de las dos Heridas
figure-stress-regained = recupera Estrés hasta { $stress }
figure-drew = { $weapon_bare } en mano

## Escenas

told-threat-unleashed-reinforcement = <Lejos de aquí|Muy lejos|Fuera de alcance>, algo <despierta|se interesa|se suma a la caza>.
told-enemy-spurred-haste = <Algo que se lo tomaba con calma aprieta el paso|La caza se acelera>.
told-enemy-spurred-suspicion = <En alguna parte, algo se detiene y cambia de rumbo|Un detalle fuera de su sitio ha llamado la atención>.
extra-scan-failed = { $who } <escanea|intenta un barrido|consulta el escáner> y <solo recibe estática|no saca nada en claro|no averigua nada>.

## Combates
## El blanco puede ser una persona, una criatura o una máquina, y estar en el suelo: ninguna redacción le da cuerpo ni postura.

told-moved-walk-fight = { $who } <va deprisa hacia|pasa deprisa a|llega a toda prisa a|aprieta el paso hasta|va sin detenerse hasta> { $zone }.
told-closed-in-none = { $who } <se acerca a|llega junto a|acude junto a|corre junto a|llega hasta> { $target }.
told-closed-in-some = { $who } <se encara con|se planta ante|acorta distancias con|se arrima a|corre hacia|va hacia|avanza hacia> { $target }.
told-stood = { $who } <se levanta|se incorpora|se pone en pie|se levanta de un salto|se pone de pie|se levanta enseguida|vuelve a levantarse|se levanta a duras penas>.
extra-passed = { $who } <espera|observa|aguarda|no se mueve|deja pasar el momento|se queda a la espera>.
extra-directed = { $who } <da una orden a|hace una seña a|avisa a|da la señal a> { $target }.
told-recovered = { $who } <respira hondo|toma aire|se da un respiro|recobra el aliento>.
told-hindered = { $who } <no da respiro|distrae|hostiga|acosa> a { $target }.
told-fired-none =
    { $who } <dispara|abre fuego|hace fuego|tira|suelta un disparo|hace un disparo|suelta un tiro|prueba un tiro> contra { $target }.
    { $who } <dispara { $weapon }|usa { $weapon }|arriesga un disparo|intenta un disparo|descarga { $weapon }|arriesga un tiro> contra { $target }.
told-fired-none-again = { $who } <hace|suelta> otro disparo contra { $target }.
told-fired-some =
    { $who } <dispara|hace fuego|abre fuego> contra { $target }<, a matar|, sin contemplaciones|, y va en serio|, sin piedad>.
    { $who } <dispara|descarga> { $weapon } contra { $target }, <a matar|con intención de matar>.
only-fired-several = { $who } <dispara|abre fuego|hace fuego|dispara a la vez|tira|suelta una descarga> contra { $target }.
told-swung-none =
    { $who } <ataca a|arremete contra|acomete a|intenta tumbar a> { $target }<| con { $weapon }>.
    { $who } <alza|blande> { $weapon } contra { $target }.
told-swung-some =
    { $who } <va a por|arremete contra|se lanza contra|ataca a|acomete a> { $target }< con { $weapon }|, a matar| con saña>.
    { $who } <blande|alza|esgrime> { $weapon } contra { $target }<, a matar| con furia| con saña>.
told-lunged-none = { $who } <ataca a|arremete contra|acomete a|va a por|se abalanza sobre|embiste a> { $target }< con { $weapon }|>.
told-lunged-some = { $who } <intenta destrozar a|arremete contra|se arroja sobre|acomete a|embiste a|va a por> { $target }< con { $weapon }|| con saña>.
told-punched-none = { $who } <lanza un puñetazo a|forcejea con|suelta un golpe a|lanza una patada a|embiste a|lanza un codazo a|se enzarza con> { $target }.
told-punched-some = { $who } <va a por|arremete contra|se lanza contra|ataca a> { $target } <a golpes|a puñetazos>, a matar.
told-countered-none =
    { $who } <desvía el golpe|se agacha|para el golpe|se aparta|esquiva|se adelanta> y <contraataca|responde|pasa al ataque|golpea a su vez>.
told-countered-some =
    { $who } <desvía el golpe|se agacha|para el golpe|se aparta|esquiva el ataque|se adelanta> y <contraataca|responde|golpea> a matar.
only-countered-after-struggled = { $who } <no cede terreno|no se despega> y golpea.
told-deadlocked = El <golpe|ataque> <se pierde|se queda corto|no llega|resbala|queda en nada|llega a destiempo>.
only-deadlocked-after-struggled = { $target } <no cede terreno|no se despega|sigue encima>.
told-missed-shot =
    El <disparo|tiro> <se pierde|sale alto|se queda corto|falla por un palmo|pasa de largo|sale desviado>.
    { $target } <esquiva el disparo|se libra por poco|se aparta|se aparta a tiempo|se hace a un lado|se mueve en el último instante>.
told-missed-still = El disparo <se pierde|sale alto|falla por un palmo>.
told-missed-thrown = El lanzamiento <sale desviado|se queda corto|se pasa de largo>.
only-missed-shot-after-several = { $target } <se libra por poco|se aparta|no recibe ni un disparo|se aparta a tiempo|esquiva todos los tiros>.
told-also-hit-astray = { $attacker } <alcanza|le da> a { $who } <por error|sin querer>.
told-also-hit-stray = <Un tiro perdido|Un rebote> <alcanza también a|le da a> { $who }.
told-also-hit-area = La descarga <alcanza también a|se extiende hasta|golpea también a> { $who }.
told-also-hit-second = El mismo ataque <alcanza|golpea> a { $who }.
told-hurt =
    { $who } <recibe el impacto|se encoge de dolor|acusa el golpe|encaja el impacto|sufre el impacto|encaja el golpe|se resiente|acusa el impacto|nota el golpe|se lleva un golpe|acusa el daño|siente el impacto>.
told-hurt-some = { $who } <recibe un golpe duro|encaja un impacto de lleno|se dobla de dolor|se lleva un buen golpe>.
told-unhurt = { $who } <lo encaja sin daño|no sufre daño|apenas lo nota|lo encaja sin inmutarse>.
only-unhurt-after-said = { $who } <sale sin daño|no sufre daño serio>.
told-unhurt-cover = { $who } <se salva gracias a la cobertura|no sufre daño, gracias a la cobertura>.
told-injury-avoided-none =
    { $who } <se lleva una sacudida|acusa el impacto|encaja un buen golpe|acusa el castigo|recibe un golpe duro|se dobla de dolor>, <pero aguanta|pero resiste|pero no se rinde|pero no cede>.
only-injury-avoided-none-after-hurt = { $who } <aguanta|resiste|sigue adelante|se sobrepone|se rehace><| pese a todo| a duras penas| de milagro>.
told-kept-footing = { $who } <da un traspié|se tambalea|tropieza|trastabilla|da un bandazo>, pero <no cae|sigue en pie|mantiene el equilibrio>.
told-knocked-down = { $who } <cae al suelo|rueda por el suelo|cae de espaldas|acaba en el suelo|se va al suelo|cae de bruces|cae de costado>.
told-injured-stunned = { $who } { $nature ->
    [creature] <queda sin sentido|pierde el sentido|queda fuera de combate|queda inerte, sin sentido|pierde el conocimiento|queda inconsciente>.
   *[person] <pierde el sentido|queda inconsciente|pierde el conocimiento|queda sin sentido|se queda sin sentido|queda fuera de combate|se queda inconsciente|queda sin conocimiento|pierde el sentido en el acto|pierde la consciencia|queda inerte, sin sentido|pierde el sentido al instante>.
}
told-injured-dying = { $who } { $nature ->
    [creature] <se sacude|se convulsiona|se retuerce>, <agonizante|agonizando>.
   *[person] <sufre una herida terrible|queda agonizante|queda al borde de la muerte|recibe una herida gravísima> y <necesita primeros auxilios|no durará sin primeros auxilios|necesita ayuda ya>.
}
dying-of-a-stun = { $who } { $nature ->
    [crew] <queda agonizante|sufre una herida terrible> y <necesita primeros auxilios|necesita ayuda ya>.
   *[other] <queda agonizante|sufre una herida terrible>, aunque <no era esa la intención|el ataque solo buscaba aturdir|la idea era aturdir|el ataque no iba a matar>.
}
only-injured-dying-after-fired-none = { dying-of-a-stun }
only-injured-dying-after-punched-none = { dying-of-a-stun }
only-injured-dying-after-swung-none = { dying-of-a-stun }
only-injured-dying-after-threw-none = { dying-of-a-stun }
only-injured-dying-after-countered-none = { dying-of-a-stun }
only-injury-ignored-after-injured-stunned = { $who } <vuelve en sí|se recobra> al instante, a fuerza de <voluntad|determinación>.
only-injury-ignored-after-injured = { $who } <sigue adelante|aguanta> pese a todo, a fuerza de voluntad.
only-injury-ignored-after-tended = { $who } despierta y vuelve al combate.

## Primeros auxilios y prisioneros

told-tended = { $who } <se arrodilla junto a|se inclina sobre|se agacha junto a|se deja caer junto a> { $target } y <se pone manos a la obra|improvisa un vendaje|busca la herida>.
told-stabilised = { $who } <ya no agoniza|se estabiliza|está estable>, pero <aún necesita tratamiento|necesita una cura de verdad|habrá que tratar esa herida>.
told-aid-failed = <El intento de|El esfuerzo por> curar a { $target } <queda en nada|no da resultado|fracasa|no sirve de nada>.
told-aid-failed-none = { $who } <intenta curar a|atiende a|trata de curar a> { $target }, <sin éxito|sin resultado|en vano>.
told-aid-failed-some = { $who } <intenta|trata de> <vendar|curar> su herida sin ayuda, <y no lo consigue|en vano>.
only-aid-failed-after-tended-self = No sirve de nada.
only-aid-failed-after-tended = La cura <no sirve de nada|no da resultado|no cambia nada>.
told-treated-none = { $who } <cura a|atiende a|venda a|trata las heridas de> { $target }.
extra-treated-some = { $who } <se limpia|se venda|se trata> la herida<| a solas>.
told-came-round = { $who } <vuelve en sí|despierta|se remueve y despierta|recobra el sentido|despierta de golpe|recupera el conocimiento|recobra la consciencia|se despierta>.
only-came-round-fight = { $who } <despierta|vuelve en sí> con el <alboroto|jaleo|ruido del combate>.
extra-observed-for-weapons-none = { $who } <observa|examina|estudia> a { $target } y <no ve armas ocultas|no descubre nada oculto>.
told-captured = { $who } <ata a { $target }|amarra a { $target }|asegura a { $target } con un par de nudos|ata bien a { $target }|inmoviliza a { $target } con una cuerda|sujeta a { $target } con un cable|ata con fuerza a { $target }>.

## Los caídos no se inmutan

hurt-while-down = { $who } <recibe otro golpe|sufre más daño|vuelve a sufrir daño>.
only-hurt-stunned = { hurt-while-down }
only-hurt-dying = { hurt-while-down }
unhurt-while-down = { $who } <no sufre más daño|no empeora>.
only-unhurt-stunned = { unhurt-while-down }
only-unhurt-dying = { unhurt-while-down }

## Qué ha sido de un enemigo desde la última vez

only-sighted-hostile-stunned-here = { $who } está aquí, y <se ha recobrado|vuelve a moverse>.
only-sighted-hostile-stunned = { $who } <se ha recobrado|vuelve a moverse>, y está en { $zone }.
only-sighted-down-fighting-on = { $who } yace en { $zone }: la herida ha podido más.
only-sighted-hostile-tied = { $who } ha cortado sus ataduras, y está en { $zone }.
only-walked-in-tied = { $who } ha cortado sus ataduras, y llega desde { $origin }.
only-sighted-yielded-tied-here = { $who } sigue aquí, <con las ataduras puestas|sin poder soltarse>.
only-sighted-yielded-tied = { $who } sigue en { $zone }, <con las ataduras puestas|con sus ataduras|sin poder soltarse>.

## El golpe que mata no se cuenta aparte de la muerte

died-of-a-blow = El golpe <mata a|acaba con> { $who }.
only-died-after-lunged = { died-of-a-blow }
only-died-after-swung = { died-of-a-blow }
only-died-after-punched = { died-of-a-blow }
only-died-after-countered = { died-of-a-blow }
only-died-after-fired = El disparo <mata a|acaba con> { $who }.
only-died-after-fired-none = El disparo solo buscaba aturdir, pero { $who } no resiste otra herida y muere.
died-of-a-stun = El golpe solo buscaba aturdir, pero { $who } no resiste otra herida y muere.
only-died-after-swung-none = { died-of-a-stun }
only-died-after-punched-none = { died-of-a-stun }
only-died-after-countered-none = { died-of-a-stun }
only-died-after-threw-none = { died-of-a-stun }
only-died-after-said = { $who } no sobrevive.

## Una máquina no siente, ni se desmaya ni despierta

only-hurt-machine = { $who } <trepida|se bambolea|se abolla|suelta chispas|pierde una chapa|se atasca un instante|retumba con el impacto|da una sacudida>.
only-unhurt-machine = { $who } <no sufre daños|apenas se raya|sigue como si nada>.
only-injury-avoided-none-machine = { $who } <se abolla|encaja un buen golpe|falla un instante>, pero <sigue en marcha|no se detiene|aún funciona>.
only-injured-stunned-machine = { $who } <se apaga|se desconecta|se bloquea|se para con un zumbido|se queda sin corriente>.
only-injured-machine = { $who } <se viene abajo|se desploma> <entre una humareda|escupiendo chispas>.
only-injury-ignored-machine = { $who } <se reinicia casi al instante|vuelve a arrancar de una sacudida>.
only-kept-footing-machine = { $who } <se inclina|se ladea>, pero no vuelca.
only-knocked-down-machine = { $who } <da un bandazo|derrapa|gira en seco> y <pierde el equilibrio|se queda de costado>.
only-countered-machine = { $who } <para el golpe|aguanta el golpe|resiste la embestida> y <contraataca|responde>.
only-stood-machine = { $who } <se estabiliza|recupera el equilibrio|se reequilibra>.
only-recovered-machine = { $who } <se para a reajustarse|se detiene a hacer una comprobación>.
only-collapsed-machine = Las averías acaban por detener a { $who }.
only-came-round-some-machine = { $who } se reinicia por su cuenta, pero las ataduras aguantan.
only-came-round-machine = { $who } <vuelve a arrancar|se reinicia|zumba y se pone en marcha>.
