# Redacciones para el relato. docs/narration.md explica las claves y las alternativas <a|b>.

## Cifras

figure-armour-rolled-some = la armadura detiene { $stopped }
figure-stunt-taken = ventaja ({ $stunt })
figure-supply-rolled-use = { figure-supply-changed-own }
figure-supply-rolled-effort = { figure-supply-changed-own } tras una tirada de Movilidad
figure-supply-rolled-fight = { figure-supply-changed-own } tras el combate
figure-supply-rolled-shared-use = { $supply } del grupo en { $left }
figure-supply-rolled-shared-effort = { figure-supply-rolled-shared-use } tras una tirada de Movilidad
figure-supply-rolled-shared-fight = { figure-supply-rolled-shared-use } tras el combate
figure-supply-changed-shared = { figure-supply-rolled-shared-use }
figure-supply-changed-own = { $supply } en { $left }
figure-stress-gained = Estrés { $stress }
figure-stress-gained-horror = Estrés { $stress } (espanto)
figure-stress-gained-witness = Estrés { $stress } (pánico ajeno)
figure-stress-gained-betrayal = Estrés { $stress } (ataque de los suyos)
figure-stress-relieved = Estrés { $stress }
figure-stress-spread = Estrés +{ $amount } para { $who }
figure-stress-spread-horror = { figure-stress-spread } (espanto)
figure-stress-spread-witness = { figure-stress-spread } (nervios ajenos)
figure-stress-eased = Estrés -{ $amount } para { $who }
figure-success-lent = { successes-lent }
figure-story-point-won = Puntos de Historia +{ $amount } para { $who }
figure-story-point-spent = gasta un Punto de Historia ({ $left ->
    [0] no quedan
    [one] queda uno
   *[other] quedan { $left }
})
figure-story-point-played = un Punto de Historia le da un éxito
figure-panic-rolled = Pánico { $total }
figure-panic-rolled-calm = supera { $times ->
    [one] una Tirada
   *[other] { $times } Tiradas
} de Pánico
figure-unnerved = el pánico anula la tirada
figure-panicked-tremble = temblores (-2 a las tiradas de Agilidad)
figure-panicked = Estrés { $stress }{ $change ->
    [0] {""}
    [1] {" "}(sube 1)
   *[other] {" "}(tras el desahogo)
}
figure-wounded = { $damage } de daño, Salud { $health }
figure-wounded-machine = { figure-wounded }{ $health ->
    [0] {" "}(un sintético solo se detiene si se apaga)
   *[other] {""}
}
figure-injured-further = otra herida crítica ({ $injury_bare })
figure-dying = una Tirada de Muerte cada { interval }
figure-hit = { $damage } de daño
figure-healed = la Salud sube a { $health }
figure-unmasked = cuerpo sintético (no sufre Estrés y solo se detiene si se apaga)
figure-suit-eaten = una salpicadura de ácido deja la armadura en { $armour }
figure-rads-rolled = Rads { $rads }
figure-dosed-some = { $item_bare } ({ $left ->
    [one] queda un uso
   *[other] quedan { $left } usos
} en esa unidad)
figure-dose-given-some = { figure-dosed-some }

## Estrés y pánico

told-stress-gained-horror = { $who } <no va a olvidar esto|va a soñar con esto mucho tiempo|no puede apartar la vista|se queda sin color|siente un frío por dentro>.
told-stress-gained-killing = { $who } <no va a olvidar esa cara|mira un instante de más lo que queda|traga saliva dos veces>.
told-stress-gained-phobia = { $who } soportaría cualquier cosa menos eso.
told-reminisced = { $who } <aprieta|acaricia|saca> { $item } y, por un momento, está <en otra parte|muy lejos>.
told-stress-relieved = { $who } <respira un poco mejor|se serena|afloja un poco los hombros|suelta el aire despacio>.
told-kept-calm =
    { $who } <se traga el miedo|contiene el pánico|mantiene el tipo|aguanta|conserva la calma><|, por poco|, de momento>.
    { $who } cuenta hasta tres y se domina.
told-unnerved = El intento <se queda a medias|se malogra|se frustra|se interrumpe>.
only-unnerved-after-fired = El <pánico|miedo> <arruina la puntería|desvía el tiro|malogra el tiro>.
only-unnerved-after-fired-throw = El <pánico|miedo> frena el lanzamiento.
only-unnerved-after-swung = El <pánico|miedo> <malogra el golpe|deja el golpe sin fuerza|desvía el golpe>.
only-unnerved-job = El pánico <puede con|se apodera de> { $who }, y el intento <se queda a medias|queda en nada>.
told-panicked-twitch =
    A { $who } le <tiembla un párpado|tiembla el labio|late una vena del cuello|entra un tic>.
    { $who } <no deja de mirar al mismo sitio|ahoga una risa nerviosa|mueve los labios sin voz|da un respingo|no para de tragar saliva|se pone a contar en silencio>.
only-panicked-twitch-several = { $who } <mueve los labios sin voz|da un respingo|no para de tragar saliva|pierde el aplomo>.
told-panicked-tremble =
    A { $who } le <tiemblan|empiezan a temblar> <las manos|las rodillas|los dedos|las piernas>.
    <Un temblor|Un escalofrío|Una tiritona> <sacude|recorre|domina|invade> a { $who }.
    { $who } <tiembla|tirita|se estremece>< de pies a cabeza| sin control| de miedo>.
only-panicked-tremble-several = { $who } <tiembla|tirita|se estremece>< de pies a cabeza| sin control| de miedo>.
told-panicked-tremble-again = { $who } <sigue temblando|no deja de temblar|no consigue parar de temblar|tiembla aún más>.
told-panicked-freeze =
    { $who } <se agarrota|se paraliza|se queda de piedra> <un momento|unos segundos|un instante>.
    { $who } pierde unos segundos <preciosos|vitales> por culpa del <miedo|pánico>.
told-panicked-cover =
    { $who } <solo piensa en|no piensa más que en> <ponerse a cubierto|quitarse de en medio|esconderse>.
    { $who } <se acobarda|se encoge> y <busca una salida|busca dónde meterse|busca refugio>.
told-panicked-scream =
    { $who } <grita|chilla|aúlla|rompe a gritar>< de terror| de pánico|| hasta quedarse sin voz>.
    A { $who } le sale un <ruido|alarido> que <no parece de una persona|lo llena todo|no tiene palabras>.
only-panicked-scream-vacuum = { $who } <grita|chilla|aúlla> por <la radio|el canal abierto>.
only-panicked-scream-after-wounded = { $who } <cede al pánico|se deja llevar por el terror> y <chilla sin parar|chilla una y otra vez>.
told-panicked-flee =
    { $who } <no puede más|pierde los nervios|no aguanta más> y <busca una salida|solo quiere huir>.
    Algo <se rompe|cede> dentro de { $who }: <hay que huir, adonde sea|hay que huir, ya>.
only-panicked-flee-fleeing = { $who } <sigue sin pensar más que en huir|pierde aún más los nervios>.
told-panicked-berserk = { $who } <monta en cólera|se ciega de furia|pierde la cabeza|enloquece> y <busca a quién hacer daño|solo quiere sangre|mataría a cualquiera>.
only-panicked-berserk-fleeing = { $who } pasa del terror a la <furia|rabia> y solo quiere sangre.
told-panicked-overkill = { $who } <convierte el miedo en furia|se olvida del miedo> y <solo quiere matar|va a por el enemigo>.
told-panicked-catatonic = { $who } <cae en la catatonia|se hunde en el estupor|entra en estado catatónico> y <ya no reacciona|mira al vacío|deja de responder>.
told-panicked-catatonic-after-calmed = { $who } <no aguanta|no resiste> mucho y <se hunde en el estupor|cae en la catatonia>.
only-panicked-catatonic-raging = <Ya al límite|Sin poder más>, { $who } <se hunde en el estupor|cae en la catatonia>.
only-panicked-catatonic-fleeing = { $who } <renuncia a huir|ya no intenta escapar> y <cae en la catatonia|se hunde en el estupor>.
told-panicked-helpless = { $who } <gime|solloza|tiembla en el suelo|manotea sin fuerzas|pide ayuda sin voz|aprieta los ojos|gimotea>.
told-go-lost-scream = { $who } <deja de gritar|para de gritar>, pero ya pasó <el momento|la ocasión> de actuar.
told-go-lost-freeze = { $who } <no logra moverse|no reacciona|no se mueve>, de puro miedo, hasta que ya es tarde para actuar.
told-fumbled =
    { $who } <se asusta|se sobresalta|da un respingo> y <suelta|pierde|deja caer> { $item }.
    <Con los nervios|Con el susto>, a { $who } se le <cae|escapa|escurre>{ $item_number ->
        [one] {""}
       *[other] n
    } { $item }.
only-fumbled-down = { only-fumbled-after-injured }
only-fumbled-after-injured = { $who } <deja caer|suelta|no logra sujetar> { $item }.
told-calmed-calm = { $who } <calma|serena|tranquiliza|logra calmar|hace reaccionar> a { $target }<| poco a poco>.
told-calmed-steady = { $who } <templa|calma|aplaca> los nervios de { $target }.
told-calmed-radio = { $who } <calma|serena|tranquiliza> a { $target } <por radio|por la radio>.
told-calmed-deaf =
    { $who } <no logra calmar|intenta en vano calmar|no consigue serenar|no hace reaccionar> a { $target }.
    { $target } no <escucha|hace caso> a { $who }.
extra-panic-passed = { $who } <parpadea y reacciona|recobra el dominio|se calma|se sobrepone al pánico|domina el miedo>.
told-panic-passed-berserk = A { $who } se le <pasa|agota|apaga> la <furia|rabia>.
only-panic-passed-berserk-next-to-panicked = Sin nadie a mano con quien pagarla, a { $who } se le <pasa|agota> la <furia|rabia>.
told-panic-passed-tremble = { $who } <deja de temblar|ya no tiembla|recobra el temple>.
told-panic-passed-overkill = { told-panic-passed-berserk }
told-panic-passed-catatonic = { $who } <sale|despierta|vuelve> del estupor.
told-rested-turn = { $who } <se sienta|se detiene|se acomoda|se toma unos minutos|hace un alto>< y recobra el aliento| para descansar| y descansa un rato| para respirar>.
told-lost-nerve-yields = { $who } <se rinde|renuncia a luchar|se entrega|abandona la lucha>.
told-lost-nerve-quits = { $who } <ya no quiere pelea|ha perdido las ganas de luchar|no está para más peleas>.
told-lost-nerve-flees = { $who } <se acobarda|pierde el valor|ya ha tenido bastante> y busca por dónde huir.
told-lost-nerve-freezes = { $who } <vacila|titubea|duda> y <deja pasar la ocasión|no llega a actuar>.
told-traumatised-machine = Algo en { $who } <no ha vuelto a su sitio|ya no será como antes>.

## Ataques

told-drew = { $who } <empuña|prepara> { $item }.
told-drew-spare = { $who } <empuña|saca|prepara> { $item_a }.
told-watched =
    { $who } <cubre|vigila|controla> { $zone }<| con el arma en alto| por encima de la mira>.
    { $who } mantiene <el arma|el cañón> apuntando hacia { $zone }.
told-watched-within = { $who } <cubre|vigila|guarda> <la entrada|los accesos><| con el arma en alto| sin bajar el arma>.
told-watched-late = { $who } <se pone en guardia|encara el arma|toma posición>, <ya sin tiempo de disparar en esta Ronda|pero no podrá disparar hasta la próxima Ronda>.
told-stood-up = { $who } <se levanta|se pone en pie|vuelve a levantarse|se incorpora|ya está otra vez en pie>.
told-reloaded = { $who } <recarga|vuelve a cargar|mete otra carga en|carga de nuevo|carga otra vez> { $item }<|| a toda prisa>.
told-reloaded-none = { $who } <mete|pone> la última carga en { $item }.
told-ran-dry =
    { $who } <ha vaciado|ha agotado la carga de> { $item }.
    <Un chasquido|Un clic seco|Un clic>: { $who } <ha vaciado el cargador|ha agotado la carga|tiene el arma vacía>.
told-fired-shot-crew = { $who } <dispara|abre fuego|hace fuego|suelta un tiro> contra { $target }.
told-fired-shot =
    { $who } <dispara|abre fuego|hace fuego> contra { $target }.
    { $who } <dispara|descarga> { $item } contra { $target }.
    { $who } <vuelve|emplea> { $item } contra { $target }.
only-fired-several = { $who } <dispara|abre fuego|hace fuego> contra { $target }.
only-fired-burst-several = { $who } <dispara ráfagas|abre fuego a ráfagas|suelta varias ráfagas> contra { $target }.
told-fired-burst =
    { $who } <suelta una ráfaga|abre fuego a ráfagas|descarga una ráfaga|dispara sin tregua|lanza una andanada|dispara a ráfagas> <contra|sobre> { $target }.
told-fired-flame =
    { $who } <lanza|vuelca|arroja|derrama> <una lengua de fuego|una cortina de llamas|un chorro de fuego> <contra|sobre> { $target }.
told-fired-flare = { $who } <dispara|descarga|usa|emplea> { $item } contra { $target }.
told-fired-throw = { $who } <toma impulso|se prepara> para lanzar { $item } contra { $target }.
told-shot-wide =
    El <tiro|disparo> <se pierde|sale alto|se queda corto|falla por un palmo|se desvía>.
    { $who } <falla|no acierta|yerra el tiro|apunta mal>.
only-shot-wide-several = { $who } <falla|no acierta|yerra el tiro>.
only-shot-wide-after-fired-throw = El lanzamiento <se desvía|se queda corto|pasa de largo>.
only-shot-wide-after-fired-flame = <La llamarada|El chorro> <se desvía|pasa de largo|no llega>.
told-raked = <Los disparos|Las balas> <barren después a|buscan luego a> { $who }.
told-swung =
    { $who } <va a por|arremete contra|carga contra|ataca a> { $target } { $weapon }.
    { $who } <ataca a|acomete a|va a por|se lanza contra> { $target }.
only-swung-machine = { $who } <ataca a|acomete a|va a por|arremete contra|carga contra> { $target }.
told-missed =
    El golpe <solo encuentra aire|se queda corto|pasa de largo|se pierde>.
    { $who } <falla|falla por un palmo|llega tarde|calcula mal>.
only-missed-after-shoved = { $target } <no cede|no se mueve|aguanta el empujón|no se inmuta|apenas se mueve>.
told-shoved-tried = { $who } <carga con el hombro|se lanza|echa todo el peso|embiste> contra { $target }.
told-shoved-done = { $who } <aparta|rechaza|hace retroceder|echa atrás> a { $target } <de un empujón|a empellones|con el hombro>.
told-shoved-jolted = { $who } <embiste|carga> contra { $target } y gana <algo de espacio|un respiro>.
told-struggled-free = { $who } <se zafa|se suelta|se libera|se desprende>< de un tirón| a la fuerza| con esfuerzo|>.
told-struggled-held = { $who } <se revuelve|lucha|forcejea|se retuerce> <en vano|sin lograr soltarse|inútilmente>.
told-closed =
    { $who } <llega hasta|va hacia|se planta ante|se acerca a|avanza hasta|se pone junto a> { $target }.
told-closed-enemy = { $who } <llega hasta|se planta ante|se acerca a|avanza hasta|va hacia> { $target }.
only-creature-attacked-repeated = { $who } <va a por|arremete contra|acomete a|se abalanza sobre|carga contra|ataca a|salta sobre|se echa sobre|embiste a|se arroja sobre|se tira sobre> { $target }.
only-creature-attacked-blow-repeated-after-let-go = { $who } <vuelve a por|ataca de nuevo a|se echa otra vez sobre> { $target }.
told-creature-attacked-vehicle = { $who } <golpea|araña|embiste> el vehículo< para llegar hasta| por el lado de| muy cerca de> { $target }.
only-creature-attacked-vehicle-repeated = { told-creature-attacked-vehicle }
told-creature-attacked-fallen = { $who } <se ensaña con|zarandea a|se ceba en|maltrata a|se encarniza con> { $target }.
only-creature-attacked-fallen-repeated = { told-creature-attacked-fallen }
told-creature-attacked-last = { $who } <lanza un último ataque|se revuelve por última vez|gasta sus últimas fuerzas> contra { $target }.
only-creature-attacked-last-repeated = { told-creature-attacked-last }
only-creature-attacked-afar-repeated = { $who } <ataca a|va a por|la emprende con|lanza un ataque contra|dirige un ataque contra> { $target }.
only-creature-attacked-threat-repeated = { $who } <se encara con|se cierne sobre|amenaza a|intimida a> { $target }.
only-creature-attacked-hold-repeated = { $who } <zarandea a|aprieta más a|empieza a estrujar a|se ensaña con|oprime a|se cierra sobre> { $target }.
told-evaded =
    { $who } se salva <por un pelo|por los pelos|de milagro>.
    { $who } <hurta el cuerpo|se aparta|esquiva el golpe|se escurre a tiempo|se libra por poco|reacciona a tiempo>.
told-evaded-freed = { $who } <se zafa|se suelta a tiempo|se escurre|logra soltarse>.
told-evaded-blocking = El ataque <se pierde|no llega|falla>, <y deja un hueco|y abre la guardia de quien lo lanza>.
told-evaded-still = El ataque <se pierde|no llega|queda en nada|no hace daño>.
only-evaded-freed-after-creature-attacked-hold = <La presión cede un instante|El agarre falla|El abrazo se afloja>, y { $who } <se escurre|se suelta|queda libre>.
only-evaded-still-after-creature-attacked-hold = El agarre <resbala|cede|se afloja>.
only-evaded-after-creature-attacked-fallen = No hay <más daño|nuevas heridas>.
told-retreated-clean = { $who } <da un paso atrás|gana un poco de espacio|gana distancia|retrocede un paso|se pone fuera de alcance>.
only-retreated-clean-enemy = { $who } <retrocede|se aparta|se echa atrás>.
told-retreated-open = { $who } <se da la vuelta|retrocede|se aparta|recula>< sin cubrirse| demasiado tarde| con torpeza>.
told-retreated-open-enemy = { $who } <retrocede|se aparta|recula|se retira>.
told-hit-creature =
    { $who } <recula|chilla|se encoge|se tambalea|se convulsiona|sisea|se retuerce|se dobla><|| con el impacto>.
    { $who } <sangra por un costado|pierde un jirón de pellejo|acusa el impacto|suelta un chillido|da un respingo>.
only-hit-creature-after-said = { $who } <chilla|se tambalea|sisea de dolor|da un bandazo>.
told-hit-human = { $who } <suelta un grito|da un traspié|se dobla sobre la herida|gruñe|gira en redondo|se tambalea|se encoge|retrocede>.
told-hit-machine =
    { $who } <se tambalea|vibra|da un bandazo|se traba>.
    Algo <se parte|cruje|chisporrotea> dentro de { $who }.
only-hit-down-on-fire = Las llamas <siguen cebándose en|siguen haciendo estragos en> { $who }.
only-hit-down = { $who } <sufre más daño|recibe aún más daño>.
only-hit-on-fire = { $who } <se retuerce|se sacude|se debate|se agita> entre las llamas.
told-unharmed =
    El impacto <no hace mella en|rebota en|apenas marca a|resbala sobre|solo araña a|no hiere a> { $who }.
    { $who } <no se inmuta|ni lo nota|no acusa el impacto|apenas lo nota>.
only-unharmed-after-wounded = { only-unharmed-down }
only-unharmed-after-injured = { only-unharmed-down }
only-unharmed-down = { $who } no sufre <más daño|más heridas>.
only-unharmed-doomed = { $who } ya <no siente nada|no lo nota>.
only-unharmed-crew = { $who } <sale sin heridas|no sufre daño|solo se lleva un rasguño|no acusa el golpe>.
only-unharmed-person = { only-unharmed-crew }
only-unharmed-machine = { $who } <no sufre daños|solo se abolla un poco|sigue funcionando igual|no acusa el impacto>.
told-grappled = { $who } <atrapa|agarra|atenaza|sujeta|apresa|inmoviliza> a { $target }.
told-let-go = { $who } <suelta|deja ir|acaba soltando> a { $target }.
told-countered = { $who } <contraataca|devuelve el golpe|responde|replica>.
told-blocked = { $who } <bloquea|detiene|desvía|frena> el <golpe|ataque>.
told-dragged = { $who } arrastra a { $target } <lejos de allí|un buen trecho>.
extra-disarmed = { $who } <pierde|se queda sin|suelta> { $item }.
only-disarmed-after-missed = { $who } pierde { $item } <por un contragolpe|en el contraataque>.
extra-took-cover = { $who } <se resguarda|se agazapa|se cubre> tras { $cover }.
extra-executed-done = { $who } <acaba con|da el golpe de gracia a|liquida a> { $target }.

## Daño

told-wounded =
    { $who } <gime de dolor|suelta un grito|jadea de dolor|se encoge de dolor|suelta un aullido>.
    { $who } <se dobla de dolor|hace una mueca de dolor|aprieta los dientes|gruñe de dolor|suelta un quejido>.
told-wounded-thirst = A { $who } <se le hincha la lengua|se le agrietan los labios|le estalla la cabeza> <de sed|por falta de agua>.
told-wounded-hunger = El <hambre|ayuno> <dobla en dos|deja sin fuerzas|roe> a { $who }.
told-wounded-heat = { $who } <ha dejado de sudar|se tambalea|se marea|apenas ve> con el calor.
told-wounded-sandstorm = La <arena|ventisca de arena> <despelleja|azota|ahoga> a { $who }.
told-wounded-acid-rain = La lluvia <cala|llaga|quema> a { $who }.
told-wounded-cold =
    { $who } ya no siente <las manos|los pies|nada por debajo de las rodillas>.
    El frío <muerde|cala|entumece|consume> a { $who }.
told-wounded-disease = { $who } <tirita de fiebre|tose hasta que sale algo|arde de fiebre|pierde fuerzas con la fiebre>.
told-wounded-radiation = { $who } <tiene arcadas|nota un sabor a metal|siente náuseas|se marea> y <escupe sangre|empieza a enrojecer>.
told-wounded-drowning = { $who } <traga agua|se atraganta|tose agua>.
told-wounded-fire = <Las llamas alcanzan|Las llamas queman|El calor llaga|El fuego muerde|El fuego abrasa> a { $who }.
told-wounded-acid = El ácido <alcanza|quema|corroe|abrasa|muerde> a { $who }<|, y sigue royendo>.
told-wounded-injuries = A { $who } se le <resiente|agrava> la lesión.
told-wounded-fall = { $who } <se estampa contra el suelo|se da un buen golpe|aterriza de mala manera>.
told-wounded-blast = La <explosión|onda expansiva> <derriba|atraviesa|golpea> a { $who }.
told-wounded-machine = <Algo cruje bajo la piel|Un líquido pálido baja por el costado|Algo zumba en el pecho> de { $who }.
told-knocked-down = { $who } <cae de espaldas|da con los huesos en el suelo|cae de bruces|pierde pie y cae|se va de espaldas>.
only-knocked-down-cramped = { $who } <se estrella contra la pared|da de cara contra el suelo>.
only-stood-up-cramped = { $who } <vuelve a ponerse|consigue ponerse> a gatas.
told-broken = { $who } <se desploma|se derrumba|se viene abajo|cae|queda en el suelo> { broken-as }.
told-broken-prone = { $who } queda { broken-as }< en el suelo| y sin fuerzas|>.
only-broken-catatonic = El dolor saca del estupor a { $who }, que queda { broken-as }.
told-broken-airless = Sin aire, { $who } <se desploma|se desvanece|se viene abajo> y queda { broken-as }.
told-injured-plain = { $who } <sufre|recibe|se lleva> una <herida|lesión> crítica: { $injury_bare }. { $text }
only-injured-plain-repeated = { $who } <sufre|recibe|se lleva> una <herida|lesión> crítica: { $injury_bare }.
told-injured-renamed = { $who } <sufre|se lleva> { $injury_a }. { $text }
only-injured-renamed-repeated = { $who } <sufre|se lleva> { $injury_a }.
told-injured-twin = { $who } vuelve a sufrir lo mismo, ahora en el otro lado: { $injury_bare }.
only-injured-twin-repeated = { told-injured-twin }
told-injured-again = A { $who } se le <agrava|complica> una lesión anterior.
only-injured-again-repeated = { told-injured-again }
told-injured-mortal = { $who } <ya no tiene salvación|no saldrá de esta>. { $text }
told-injured-mortal-after-creature-attacked = { $who } <no logra evitarlo|no puede hacer nada>. { $text }
only-injured-mortal-repeated = <El final es rápido|Todo acaba enseguida|El daño es irreparable|No hay nada que hacer|Es cosa de un instante>.
told-dying = { $who } <se está muriendo|agoniza|está al borde de la muerte|está muy grave>.
overcomes = <puede con|vence a|consume a> { $who }.
told-death-rolled-wound = La herida { overcomes }
told-death-rolled-wound-vacuum = { told-death-rolled-wound }
told-death-rolled-thirst = La sed { overcomes }
told-death-rolled-hunger = <Sumada a todo lo demás, el hambre|El hambre> { overcomes }
told-death-rolled-cold = El frío { overcomes }
told-death-rolled-heat = El calor { overcomes }
told-death-rolled-fire = Las quemaduras <pueden con|vencen a|consumen a> { $who }.
told-death-rolled-disease = La fiebre { overcomes }
told-death-rolled-radiation = La radiación { overcomes }
told-death-rolled-vacuum = La falta de aire { overcomes }
told-death-rolled-suffocation = La falta de aire { overcomes }
told-death-rolled-drowning = La falta de aire { overcomes }
told-death-rolled-sandstorm = La tormenta { overcomes }
told-death-rolled-acid-rain = La tormenta { overcomes }
told-fate-met-dies = { $who } <se sacude|se convulsiona|se estremece|se retuerce|se crispa> y <muere|queda sin vida|expira>.
told-fate-met-still = { $who } <cae|se desploma|se vence|se afloja|se pliega> y <queda inmóvil|deja de moverse><, quizá aún con vida|, tal vez fingiendo>.
only-fate-met-dies-machine = { $who } <suelta chispas|trepida> y <se hace pedazos|deja de funcionar>.
only-fate-met-still-machine = { $who } <se para|se vence> y se le apagan las luces<|, quizá para siempre>.
told-fate-met-limps = { $who } <se resiente|apenas se sostiene|renquea> y <busca una salida|intenta escapar|se bate en retirada>.
told-fate-met-lashes = { $who } <agoniza|se debate con la muerte> entre <sacudidas|espasmos>.
only-died-doomed = <Enseguida,|Un instante después,> { $who } <sucumbe|se desploma y muere>.
told-acid-rolled-some = <La sangre ácida|El ácido|Una lluvia de ácido|Un chorro de ácido> <salpica|rocía|alcanza> a { $who }.
only-acid-rolled-some-just-before-unharmed = El ácido <humea en|chisporrotea en|resbala por> la armadura de { $who }.
told-fire-rolled-some = <El fuego|La llamarada|Una lengua de fuego> <envuelve|barre|rodea|atrapa> a { $who }.
told-fire-rolled-none = <Las llamas no prenden en|El fuego no agarra en|Las llamas resbalan sobre|El fuego no hace presa en> { $who }.
told-blast-rolled-some = La <explosión|onda|deflagración> <alcanza|golpea|sacude> a { $who }.
told-blast-rolled-none = La <explosión|onda|deflagración> <pasa por encima de|respeta a|pasa junto a> { $who }.
told-caught-fire = { $who } <está ardiendo|empieza a arder|comienza a arder|está en llamas>.
only-died-on-fire = { $who } <muere|expira> entre las llamas.
told-dosed-none = { $who } <usa|recurre a|echa mano de> { $item }.
only-dosed-after-administered = { $who } recibe { $item }.
told-dosed-some = { $who } <usa|recurre a|echa mano de|utiliza> { $item }.
told-dose-given = { $who } <usa|emplea|utiliza> { $item } con { $target }.
told-sated-sleep = { $who } <deja atrás el agotamiento|se repone del agotamiento>.
told-sated-water = { $who } <bebe|sacia la sed> por fin.
told-sated-food = { $who } <come|se alimenta> por fin.
told-afflicted-suffocation = { $who } <no consigue respirar|boquea en vano|se asfixia|traga un aire que no sirve|empieza a ahogarse>.
told-clung = { $who } <pierde tiempo con|apenas avanza contra|lucha contra> <el vendaval|el aire que escapa>.
told-afflicted-thirst = <La falta de agua|La sed> <hace mella en|castiga a|debilita a> { $who }.
told-afflicted-hunger = <La falta de comida|El hambre> <hace mella en|castiga a|debilita a> { $who }.
told-afflicted-exhaustion = <El cansancio|La falta de sueño> <hace mella en|castiga a|debilita a> { $who }.
told-afflicted-cold = El frío <cala|envuelve|entumece|muerde|atenaza> a { $who }.
told-afflicted-radiation = { $who } empieza a <recibir|absorber> radiación.
told-spared-cold = { $who } <entra en calor|recupera el tacto|vuelve a sentir los dedos><, y duele| poco a poco|>.
told-spared-radiation = { $who } <ya no recibe|queda a salvo de la> radiación.
told-spared-suffocation = { $who } <ya puede respirar|ya tiene aire|ya respira con normalidad|recobra el aliento>.
extra-ordeal-suffocation = <El pecho busca un aire que no hay|La asfixia llena la vista de puntos negros|Zumban los oídos por falta de aire>.
told-spared-vacuum = { told-spared-suffocation }
told-spared-drowning = { told-spared-suffocation }
told-power-died = { $who } <agota la batería de|se queda sin batería en|ve parpadear y morir> { $item }.
told-power-died-some = { $who } <agota la batería de|se queda sin batería en> { $item }, pero hay repuesto.
only-suited-on-several = { $who } <se enfunda|se pone|se ajusta> el traje.
told-suited-on = { $who } <se enfunda|se pone|se ajusta|se mete en> { $item }.
extra-got-up = { $who } <se reanima|se repone a medias|recobra algo de fuerza|se rehace|se espabila|vuelve a moverse|puede volver a actuar>.
told-got-up-time = { $who } <se reanima|se repone a medias|recobra algo de fuerza|se rehace> <minutos después|al cabo de un rato|con el paso de los minutos>.
only-got-up-machine = { $who } <vuelve a arrancar|se reinicia>.
told-shut-down = { $who } <queda inerte|se detiene|se vence|se bloquea> y se <apaga|desconecta>.
told-unmasked = { $who } es en realidad un ser sintético, y deja de simular la respiración. La imitación era buena, con miedo y todo.
told-unmasked-after-creature-attacked = Algo se rasga. Lo que corre bajo la piel de { $who } no es sangre. Es un ser sintético, que fingía hasta el miedo.
extra-tended-other = { $who } <se inclina sobre|se pone a curar a|se agacha junto a|atiende a|intenta ayudar a|se ocupa de> { $target }.
told-tended-self = { $who } <intenta curarse|se atiende|trata de curarse> <sin ayuda|a duras penas|a tientas>.
told-tended-wound = { $who } <intenta curar|se pone a tratar|trata|atiende> la <herida|lesión> de { $target }.
told-treatment-failed =
    <No sirve de nada|No basta|Es inútil|No hay mejoría>.
    { $who } <no consigue nada|no logra nada>.
told-recoiled = { $who } <se encoge|se estremece|titubea|vacila> ante <las llamas|el fuego>.

## Quien no puede andar bien

only-moved-crawl-crawling = { $who } <se arrastra|repta|avanza a rastras|avanza pegándose al suelo> hasta { $zone }.
only-moved-run-crawling = { only-moved-crawl-crawling }
only-moved-walk-crawling = { only-moved-crawl-crawling }
only-moved-sneak-crawling = { only-moved-crawl-crawling }
only-moved-run-some-crawling = { $who } <llega|avanza|sigue> hasta { $zone } <a duras penas|con dificultad|con esfuerzo>.
only-moved-walk-some-crawling = { only-moved-run-some-crawling }
only-moved-sneak-some-crawling = { only-moved-run-some-crawling }
only-moved-run-unsteady = { $who } <llega|pasa> a { $zone } <a trompicones|dando tumbos|a duras penas|con dificultad>.
only-moved-walk-unsteady = { only-moved-run-unsteady }
only-moved-run-some-unsteady = { only-moved-run-some-crawling }
only-closed-crawling = { $who } <se arrastra|repta> hasta { $target }.
only-swung-crawling = Desde el suelo, { $who } <ataca a|lanza un golpe a|intenta golpear a> { $target }.
only-retreated-clean-crawling = { $who } <rueda|se arrastra|repta> fuera de alcance.
only-retreated-open-crawling = { $who } se <aleja|aparta> a rastras<, demasiado despacio| sin cubrirse>.
only-evaded-dodged-crawling = { $who } <rueda a un lado|rueda a tiempo|se salva por un pelo|se libra por poco>.
only-knocked-down-crawling = { $who } <da con la cara en el suelo|acaba de espaldas en el suelo>.
only-tripped-crawling = { $who } se <engancha|enreda> en los trastos.
only-took-cover-crawling = { $who } se arrastra tras { $cover }.
only-broken-crawling = { told-broken-prone }
only-tended-other-crawling = { $who } <se arrastra a ayudar a|atiende desde el suelo a> { $target }.
only-got-up-cocooned = { $who } se libra de la costra, y vuelve a moverse.
only-got-up-crawling = { $who } <se reanima|recobra algo de fuerza|se rehace>, pero no puede ponerse en pie.
only-got-up-time-crawling = { $who } <se reanima|se rehace> al cabo de un rato, pero no puede ponerse en pie.
only-broken-airless-crawling = { told-broken-airless }

## La segunda persona, donde no bastan las reglas de la gramática

only-buffeted-you = El aire que escapa tira de { $who }, y { $who } solo puede agarrarse.
you-prompt-betray = Esto no tiene vuelta atrás. Cuando acabe la escena, dejarás de llevar a este personaje. ¿Sigues adelante?
only-puzzled-you = { $who } no saca nada en claro de { $target }.
