# Redacciones para el relato. docs/narration.md explica las claves y las alternativas <a|b>.

## Cifras

figure-armour-rolled-some = la armadura detiene { $stopped }
figure-stunt-taken = ventaja ({ $stunt })
figure-supply-rolled-some = { $supply } { $left ->
    [0] se agota
   *[other] baja a { $left }
}
figure-stress-gained = Estrés { $stress }
figure-stress-relieved = Estrés { $stress }
figure-stress-spread = Estrés +{ $amount } para { $who }
figure-stress-eased = Estrés -{ $amount } para { $who }
figure-story-point-won = Puntos de Historia +{ $amount } para { $who }
figure-panic-rolled = Pánico { $total }
figure-unnerved = el pánico anula la tirada
figure-panicked-tremble = -2 a las tiradas de Agilidad
figure-panicked = Estrés { $stress }
figure-wounded = { $damage } de daño, Salud { $health }
figure-dying = una Tirada de Muerte cada { interval }
figure-hit = { $damage } de daño
figure-healed = Salud { $health }
figure-suit-eaten = armadura { $armour }
figure-rads-rolled = Rads { $rads }
figure-reloaded = { $left ->
    [0] sin recargas
    [one] queda una recarga
   *[other] quedan { $left } recargas
}
figure-dosed-some = { $item_bare } ({ $left ->
    [one] queda un uso
   *[other] quedan { $left } usos
})

## Estrés y pánico

told-stress-gained-horror = { $who } <no va a olvidar esto|va a soñar con esto mucho tiempo|no puede apartar la vista|se queda sin color|siente un frío por dentro>.
told-stress-gained-killing = { $who } <no va a olvidar esa cara|mira un instante de más lo que queda|se limpia las manos dos veces>.
told-stress-gained-phobia = { $who } soportaría cualquier cosa menos eso.
told-reminisced = { $who } <aprieta|acaricia|saca> { $item } y, por un momento, está <en otra parte|muy lejos>.
told-stress-relieved = { $who } <respira un poco mejor|se serena|afloja un poco los hombros|suelta el aire despacio>.
told-kept-calm =
    { $who } <se traga el miedo|contiene el pánico|mantiene el tipo|aguanta|conserva la calma><|, por poco|, de momento>.
    { $who } cuenta hasta tres y se domina.
told-unnerved = <El intento queda en nada|La ocasión se pierde|El intento se malogra|El miedo puede más>.
only-unnerved-job = El pánico <puede con|se apodera de> { $who }, y el intento <se queda a medias|queda en nada>.
told-panicked-twitch =
    A { $who } le <tiembla un párpado|tiembla el labio|late una vena del cuello|entra un tic en la mejilla>, y <va a más|no hay forma de pararlo>.
    { $who } <no deja de mirar al mismo sitio|suelta una risa demasiado aguda|empieza a murmurar|se asusta de una sombra|no para de tragar saliva><|, sin poder evitarlo|, y eso no ayuda a nadie>.
told-panicked-tremble =
    A { $who } le <tiemblan|empiezan a temblar|bailan|fallan|flaquean> <las manos|las rodillas|los dedos|las piernas>.
    <Un temblor|Un escalofrío|Una tiritona> <sacude|recorre|domina|invade> a { $who }.
    { $who } <tiembla|tirita|se estremece>< de pies a cabeza| sin control|, y no es de frío>.
told-panicked-tremble-again = { $who } <sigue temblando|no deja de temblar|no consigue parar de temblar|tiembla aún más>.
told-panicked-drop =
    A { $who } <se le duermen|se le aflojan|no le obedecen|le sudan> <los dedos|las manos>.
    { $who } <da un respingo|se sobresalta|pega un salto|se encoge> <por nada|por un ruido|de golpe|como ante un calambre>.
told-panicked-freeze =
    { $who } <se queda inmóvil|se paraliza|se para en seco|se bloquea|se agarrota><, con la mirada fija| de miedo| de puro terror| a medio gesto|>.
    { $who } <se queda de piedra|se clava en el sitio> y no puede <dar un paso|ni pestañear>.
told-panicked-cover =
    { $who } <solo piensa en|ya no piensa más que en|no tiene más idea que> <ponerse a cubierto|meterse detrás de algo|esconderse>.
    { $who } <se acobarda|se encoge|se arruga> y <busca una salida|busca dónde meterse|busca refugio con la mirada>.
told-panicked-scream =
    { $who } <grita|chilla|aúlla|rompe a gritar><, y ya no calla| en una sola nota|, y no puede parar| hasta quedarse sin aire>.
    A { $who } le sale un <ruido|alarido> que <no parece de una persona|lo llena todo|no tiene palabras>.
told-panicked-flee =
    { $who } <se quiebra|se desmorona|ya ha tenido bastante|no aguanta más> y <se da la vuelta para correr|busca la salida|solo quiere estar en otra parte>.
    Algo <se rompe|cede> dentro de { $who }: <donde sea, menos aquí|hay que salir, ya>.
told-panicked-berserk =
    { $who } <aúlla|enseña los dientes|lo ve todo rojo|ya no distingue una cara de otra>, y <busca a quién hacer daño|solo quiere sangre|mataría al primero que pasara>.
told-panicked-catatonic =
    { $who } <se queda en blanco|se hunde en el terror|se abandona al miedo> y <ya no reacciona|mira al vacío|deja de responder>.
told-panicked-helpless = { $who } <araña el suelo sin llegar a ninguna parte|gime contra el suelo>.
told-go-lost-scream = { $who } <sigue gritando|no para de gritar|grita sin parar|solo puede gritar>.
told-go-lost-catatonic = { $who } <mira algo muy lejano|no reacciona|se mece un poco|sigue en otra parte>.
told-go-lost-freeze = { $who } <no consigue mover un músculo|sigue de piedra|no despega los pies del suelo|sigue sin poder moverse>.
told-fumbled =
    { $who } <deja caer|suelta|pierde|deja escapar|no logra sujetar> { $item }.
    A { $who } se le <cae|escapa|escurre>{ $item_number ->
        [one] {""}
       *[other] n
    } { $item }<| de las manos| de entre los dedos>.
told-calmed-calm =
    { $who } <calma|serena|trae de vuelta|tranquiliza> a { $target }<| a fuerza de hablar| poco a poco>.
    { $who } <dice|repite> el nombre de { $target } hasta que obtiene respuesta.
told-calmed-deaf =
    { $who } <no logra calmar|grita en vano|intenta en vano calmar|no consigue serenar> a { $target }.
    { $target } <no oye ni una palabra|tiene la mirada perdida y no escucha>.
extra-panic-passed = { $who } <parpadea y reacciona|recobra el dominio|sale a flote|acaba por reponerse>.
told-rested-turn = { $who } <se sienta|se detiene|se acomoda|se toma unos minutos|hace un alto>< y recobra el aliento| para descansar| y descansa en silencio| para tomar aire>.

## Ataques

told-drew = { $who } <empuña|prepara|alza> { $item }.
told-watched =
    { $who } <cubre|vigila|guarda|controla> { $zone } <con el dedo en el gatillo|con el arma en alto|a punto de disparar|por encima de la mira>.
    { $who } mantiene <el arma|el cañón|la mira> apuntando hacia { $zone }.
only-watched-here = { $who } <cubre|vigila> <la entrada|los accesos> <con el dedo en el gatillo|con el arma en alto|sin bajar el arma>.
told-stood-up = { $who } <se levanta|se pone en pie como puede|vuelve a levantarse|se incorpora|ya está otra vez en pie>.
told-reloaded = { $who } <recarga|vuelve a cargar|mete otra carga en|carga de nuevo|carga otra vez> { $item }<|| a toda prisa>.
told-reloaded-none = { $who } <mete|encaja|pone|gasta> la última <recarga|carga> en { $item }.
told-ran-dry =
    { $who } <ha vaciado|ha agotado la carga de> { $item }.
    <Un chasquido|Un clic seco|Un clic>: { $who } <se ha quedado sin munición|ha agotado la carga|tiene el arma vacía>.
told-fired-shot =
    { $who } <dispara|abre fuego|hace fuego|tira> contra { $target }.
    { $who } <dispara|descarga> { $item } contra { $target }.
    { $who } <vuelve|emplea|usa> { $item } contra { $target }.
only-fired-several = { $who } <dispara|abre fuego|hace fuego> contra { $target }.
told-fired-burst =
    { $who } <suelta una ráfaga|abre fuego a ráfagas|vacía medio cargador|descarga una ráfaga|dispara sin tregua|lanza una andanada|tira a ráfagas> <contra|sobre> { $target }.
told-fired-flame =
    { $who } <lanza|vuelca|arroja|derrama> <una lengua de fuego|una cortina de llamas|un chorro de fuego> <contra|sobre> { $target }.
told-shot-wide =
    El <tiro|disparo> <se pierde|sale alto|se queda corto|falla por un palmo|no encuentra nada|solo saca chispas>.
    { $who } <falla|no acierta|yerra el tiro|dispara demasiado alto>.
only-shot-wide-several = { $who } <falla|no acierta|yerra el tiro>.
told-swung = { $who } <va a por|arremete contra|carga contra|se lanza contra|acomete a|ataca a> { $target } { $weapon }.
told-missed =
    El golpe <solo encuentra aire|se queda corto|pasa de largo|se pierde>.
    { $who } <falla|falla por un palmo|llega tarde|calcula mal>.
told-shoved-tried = { $who } <carga con el hombro|se lanza|echa todo el peso|embiste> contra { $target }.
told-closed =
    { $who } <llega hasta|va hacia|se planta ante|se acerca a|avanza hasta|se pone junto a> { $target }.
told-closed-enemy = <De pronto|Ahora|De repente>, { $who } está <a un palmo de|junto a|a un paso de> { $target }.
only-creature-attacked-repeated =
    { $who } <va a por|arremete contra|acomete a|se abalanza sobre|carga contra|ataca a|salta sobre> { $target }.
    { $who } <arremete|se revuelve|carga|salta> <sin avisar|sin un ruido|desde un lado|de golpe> contra { $target }.
only-creature-attacked-repeated-after-grappled = { $who } <se inclina sobre|aprieta más a|empieza a estrujar a|se ensaña con> { $target }.
only-creature-attacked-repeated-after-struggled-held = { only-creature-attacked-repeated-after-grappled }
told-evaded =
    { $who } se salva <por un pelo|por los pelos|de milagro>.
    { $who } <hurta el cuerpo|se aparta|se zafa|se escurre a tiempo|se libra por muy poco>.
told-retreated-clean = { $who } <se escabulle|se zafa|gana distancia|se aparta a tiempo|se pone fuera de alcance>.
told-retreated-open = { $who } <se gira para correr|retrocede|se aparta|recula><, con la espalda al descubierto|, un instante demasiado tarde|, sin cubrirse>.
told-hit-creature =
    { $who } <recula|chilla|se encoge|se tambalea|se convulsiona|sisea|se retuerce|se dobla><|, goteando| con el impacto>.
    { $who } <sangra por un costado|pierde un jirón de pellejo|encaja el golpe|suelta un chillido|da un respingo>.
only-hit-creature-after-said = { $who } <chilla|se tambalea|sisea de dolor|da un bandazo>.
told-hit-human = { $who } <suelta un grito|da un traspié|se dobla sobre la herida|gruñe|gira en redondo|se tambalea|se encoge|retrocede>.
told-hit-machine =
    { $who } <se tambalea|vibra|da un bandazo|se traba>.
    De { $who } <salta|brota|chorrea> un líquido pálido.
told-unharmed =
    El impacto <no hace mella en|rebota en|apenas marca a|resbala sobre|solo araña a|no hiere a> { $who }.
    { $who } <ni se inmuta|sale indemne|no sufre daño|apenas lo nota>.
told-grappled = { $who } <atrapa|agarra|atenaza|sujeta|apresa|inmoviliza> a { $target }.
extra-countered = { $who } <devuelve el ataque a|se revuelve contra|responde a|se vuelve contra> { $target }.
extra-blocked = { $who } <rechaza|contiene|para|mantiene a raya> a { $target }.
extra-dragged = { $who } <arrastra|remolca|se lleva> a { $target } <lejos de allí|fuera de la vista|por el suelo>.
extra-disarmed = { $who } <pierde|se queda sin|suelta> { $item }.
extra-took-cover = { $who } <se parapeta|se tira|se agazapa|se cubre> tras { $cover }.
extra-executed-done = { $who } <acaba con|da el golpe de gracia a|liquida a> { $target }.

## Daño

told-wounded =
    { $who } <gime de dolor|suelta un grito|jadea de dolor|se tambalea|se encoge de dolor|suelta un aullido>.
    { $who } <se dobla de dolor|ahoga un grito|aprieta los dientes|palidece de dolor|suelta un quejido>.
told-wounded-thirst = A { $who } <se le hincha la lengua|se le agrietan los labios|le estalla la cabeza> <de sed|por falta de agua>.
told-wounded-hunger = El <hambre|ayuno> <dobla en dos|deja sin fuerzas|roe> a { $who }.
told-wounded-heat = { $who } <ha dejado de sudar|se tambalea|se marea|apenas ve> con el calor.
told-wounded-sandstorm = La <arena|ventisca de arena> <despelleja|azota|ahoga> a { $who }.
told-wounded-acid-rain = La lluvia <cala|llaga|quema> a { $who }.
told-wounded-cold =
    { $who } ya no siente <las manos|los pies|nada por debajo de las rodillas>.
    El frío <muerde|cala|entumece|consume> a { $who }.
told-wounded-disease = { $who } <tirita de fiebre|tose hasta que sale algo|está ardiendo|pierde fuerzas con la fiebre>.
told-wounded-radiation = { $who } <tiene arcadas|nota un sabor a metal|siente náuseas|se marea>, y <escupe sangre|tiene la piel roja|sabe por qué>.
told-wounded-drowning = { $who } <respira|traga|se atraganta con el> agua.
told-wounded-fire = <Las llamas alcanzan|Las llamas queman|El calor llaga|El fuego muerde|El fuego abrasa> a { $who }.
told-wounded-acid = El ácido <alcanza|quema|corroe|abrasa|muerde> a { $who }<|, y sigue comiendo>.
told-wounded-injuries = Con el esfuerzo, a { $who } se le <abre|desgarra|suelta> algo por dentro.
told-wounded-fall = { $who } <cae mal|se estrella contra el suelo|aterriza de mala manera>.
told-wounded-blast = La <explosión|onda expansiva> <derriba|atraviesa|golpea> a { $who }.
told-wounded-machine = <Algo cruje bajo la piel|Un líquido pálido baja por el costado|Algo zumba en el pecho> de { $who }.
told-knocked-down = { $who } <cae de espaldas|da contra el suelo|cae de bruces|cae al suelo|acaba en el suelo>.
told-broken = { $who } <se desploma|resbala hasta el suelo|se derrumba|se viene abajo|cae|se dobla>, { broken-as }.
told-injured = { $who } <sufre|recibe|se lleva> <una herida crítica|una lesión grave|una herida grave>: { $injury_bare }. { $text }
only-injured-repeated = { $who } <sufre|recibe|se lleva> <una herida crítica|una lesión grave|una herida grave>: { $injury_bare }.
told-dying = { $who } <se está muriendo|agoniza|se muere|se va por momentos>.
told-death-rolled-some = { $who } <aguanta|respira una vez más|sigue respirando|resiste|aún no se ha ido>.
told-death-rolled-none = { $who } <no da más de sí|boquea sin fuerzas|se queda sin aliento>.
told-fate-met-dies = { $who } <se sacude|se convulsiona|se estremece|se encabrita|se crispa> y <se deshace|revienta|muere|cae sin vida>.
told-fate-met-still = { $who } <cae|se desploma|se vence|se afloja|se pliega> y <queda inmóvil|deja de moverse><, quizá sin vida|, tal vez fingiendo|, de momento>.
only-fate-met-dies-machine = { $who } <suelta chispas|trepida> y <se hace pedazos|deja de funcionar>.
only-fate-met-still-machine = { $who } <se para|se vence> y se le apagan las luces<|, quizá para siempre>.
told-fate-met-limps = { $who } <se rehace a duras penas|se tambalea|renquea> y <busca una salida|intenta escapar|se bate en retirada>.
told-fate-met-lashes = { $who } agoniza, y <reúne lo que le queda para una última embestida|piensa llevarse a alguien por delante|busca algo que matar antes>.
told-acid-rolled-some = <La sangre ácida|El ácido|El ácido de la herida|Un chorro de ácido> <salpica|rocía|moja|alcanza> a { $who }.
told-fire-rolled-some = <El fuego|La llamarada|Una lengua de fuego> <envuelve|barre|rodea|atrapa> a { $who }.
told-fire-rolled-none = <Las llamas no prenden en|El fuego no agarra en|Las llamas resbalan sobre|El fuego no hace presa en> { $who }.
told-blast-rolled-some = La <explosión|onda|deflagración> <alcanza|golpea|sacude> a { $who }.
told-blast-rolled-none = La <explosión|onda|deflagración> <pasa por encima de|respeta a|pasa junto a> { $who }.
told-caught-fire = { $who } <está ardiendo|empieza a arder|arde|está en llamas>.
told-dosed-none = { $who } <usa|gasta|echa mano de> { $item }.
only-dosed-after-administered = { $who } recibe { $item }.
told-dosed-some = { $who } <usa|recurre a|echa mano de|utiliza> { $item }.
told-sated-sleep = { $who } <se despeja|se espabila|se sacude el sueño>.
told-afflicted-suffocation = { $who } <no consigue respirar|boquea en vano|se asfixia|traga un aire que no sirve|empieza a ahogarse>.
told-afflicted-thirst = <La falta de agua|La sed> <hace mella en|pasa factura a|debilita a> { $who }.
told-afflicted-hunger = <La falta de comida|El hambre> <hace mella en|pasa factura a|debilita a> { $who }.
told-afflicted-exhaustion = <El cansancio|La falta de sueño> <hace mella en|pasa factura a|debilita a> { $who }.
told-afflicted-cold = El frío <cala|envuelve|encuentra|muerde|atraviesa> a { $who }.
told-afflicted-radiation = El dosímetro de { $who } <empieza a crepitar|se pone a chasquear|se despierta|cruje|se dispara>.
told-spared-cold = { $who } <entra en calor|recupera el tacto|vuelve a sentir los dedos><, y duele| poco a poco|>.
told-spared-radiation = El dosímetro de { $who } <enmudece|deja de crepitar|se calma|se calla>.
told-spared-suffocation = { $who } <vuelve a respirar|traga aire de verdad|respira a bocanadas|llena por fin los pulmones|recobra el aliento>.
told-spared-vacuum = { told-spared-suffocation }
told-spared-drowning = { told-spared-suffocation }
told-power-died = { $who } <agota la batería de|ve apagarse|ve parpadear y morir> { $item }.
only-suited-on-several = { $who } <se enfunda|se pone|se ajusta> el traje.
told-suited-on = { $who } <se enfunda|se pone|se ajusta|se mete en> { $item }.
extra-got-up = { $who } <se reanima un poco|se repone a medias|recobra algo de fuerza|se rehace como puede>.
only-got-up-machine = { $who } <vuelve a arrancar|se reinicia>.
extra-tended-other = { $who } <se inclina sobre|se pone a curar a|se agacha junto a> { $target }.
extra-recoiled = { $who } <retrocede ante|se aparta de|no soporta|huye de> las llamas.

## La segunda persona, donde no bastan las reglas de la gramática

only-buffeted-you = El aire que escapa tira de { $who }, y { $who } solo puede agarrarse.
only-clung-you = El vendaval frena a { $who }, y le cuesta un movimiento.
only-unmasked-you = Lo que corre bajo la piel de { $who } no es sangre. { $who } es una máquina, y deja de fingir que respira.
only-puzzled-you = { $who } no saca nada en claro de { $target }.
only-afflicted-vacuum-you = No hay aire. La saliva hierve en la lengua. { $who } tiene unos segundos para dar con un traje o una puerta.
