# Redacciones para el relato. docs/narration.md explica las claves y las alternativas <a|b>.

## Unir frases

link-same-and = y
link-same-but = , pero
link-same-then = y luego
link-and = , y
link-but = , pero
link-who = , que
link-which = , que
figures = { $parts }.
figures-of = { $name }: { $parts }.
you-prompt-turn = ¿Qué haces? { $moves ->
    [one] Queda un movimiento.
   *[other] Quedan { $moves } movimientos.
}

## Moverse

told-moved-sneak =
    { $who } <pasa a|llega a|avanza hasta|continúa hasta|sigue hasta> { $zone } <con sigilo|sin ruido|de puntillas|sin decir palabra|paso a paso|con cautela>.
    { $who } <se desliza hasta|se escurre hasta|se escabulle hasta> { $zone }.
told-moved-sneak-back =
    { $who } <vuelve a|regresa a|vuelve hasta|regresa hasta> { $zone }<| con sigilo| sin ruido| sin decir palabra| de puntillas>.
    { $who } <pasa|llega> <otra vez|de nuevo> a { $zone }.
    <Otra vez|De nuevo> { $zone }.
told-moved-sneak-tense =
    { $who } <pasa a|se desliza hasta|avanza hasta|sigue hasta|llega a> { $zone } <aguzando el oído|casi sin respirar|vigilando los rincones|muy despacio>.
    { $who } <escucha|espera un instante|mira atrás|se para a escuchar> y <avanza hasta|pasa a|sigue hasta|se desliza hasta> { $zone }.
told-moved-sneak-dark = { $who } <vuelve|regresa> <a tientas|a ciegas|tanteando el camino> a { $zone }.
told-moved-walk =
    { $who } <pasa a|sigue hasta|avanza hasta|llega a|continúa hasta|se dirige a|se desplaza hasta> { $zone }.
told-moved-run =
    { $who } <corre|se lanza|se precipita|sale a la carrera|echa a correr|sale a escape> <hacia|en dirección a> { $zone }.
    { $who } <pasa a|llega a|sigue hasta> { $zone } <a la carrera|corriendo|a toda prisa|como una exhalación>.
told-moved-crawl =
    { $who } <se arrastra|repta|se escurre> hasta { $zone }<| sobre codos y rodillas| palmo a palmo| con la cabeza gacha>.
only-moved-crawl-enemy = { $who } <se arrastra|repta|se escurre> hasta { $zone }.
told-moved-ride = { $who } <llega a|sigue hasta|avanza hasta> { $zone } <dando tumbos|entre sacudidas|traqueteando>.
only-moved-through = { $who } <atraviesa|pasa por|recorre|deja atrás|sigue por> { $via } <hasta|hasta|hasta llegar a> { $zone }.
only-moved-sneak-through = { $who } <recorre con sigilo|atraviesa sin ruido|se desliza por|recorre de puntillas|pasa con cautela por|se escurre por> { $via } <hasta|hasta|hasta llegar a> { $zone }.
only-moved-run-through = { $who } <recorre a la carrera|atraviesa corriendo|corre por|se lanza por|pasa a toda prisa por> { $via } <hasta|hasta|hasta llegar a> { $zone }.
only-moved-crawl-through = { $who } <se arrastra|repta|gatea> por { $via } <hasta|hasta|hasta llegar a> { $zone }.
only-moved-ride-through = { $who } <recorre entre sacudidas|atraviesa dando tumbos|traquetea por> { $via } <hasta|hasta|hasta llegar a> { $zone }.
only-moved-forced-through = { $who } acaba en { $zone }.
only-moved-sneak-enemy = { $who } <se desliza hasta|pasa a|se escurre hasta|avanza hasta> { $zone }<| sin ruido>.
only-moved-run-following = { $who } <llega también a|llega a su vez a|acude corriendo a|corre también hasta|llega enseguida a> { $zone }.
only-moved-forced-after-dragged = <El rastro|El ruido|El ruido del arrastre> <sigue|se aleja> hasta { $zone }.
told-waited =
    { $who } <espera|aguarda|se queda ahí>< y escucha| con el oído atento| un rato más| y cuenta los minutos|>.
    { $who } deja <pasar|correr> <los minutos|unos minutos|el tiempo>.
told-waited-again = { $who } <sigue esperando|espera un poco más|aguanta otro rato|sigue sin moverse|alarga la espera|continúa a la espera>.
told-waited-tense = { $who } <espera|aguarda|se queda ahí>< casi sin respirar| aguzando el oído| sin quitar ojo a la entrada| con la boca seca| hasta el próximo ruido>.
told-hid =
    { $who } <se agacha|se agazapa|se encoge|se acurruca|se oculta> <fuera de la vista|entre las sombras|en un rincón|tras lo poco que hay>.
    { $who } <busca|encuentra|elige> <un recoveco|una sombra|un ángulo muerto> y <se agacha|se mete allí|se agazapa>.
told-hid-well = { $who } <se esconde|se oculta|se agazapa|se refugia|se mete|desaparece|busca escondite|se pone a cubierto> { $where }.
told-searched-none = <El registro|La búsqueda|Un repaso al lugar|Una ojeada a fondo> <no da con nada útil|no da fruto|no saca nada que valga la pena|solo levanta polvo>.
told-searched-some = <El registro|La búsqueda|Un repaso al lugar|Una ojeada a fondo> <saca a la luz|descubre|da con|deja a la vista> { $found_a }.
told-peeked = { $who } <se asoma con cuidado a|echa una ojeada a|arriesga un vistazo a|asoma un ojo a|espía> { $zone }.
told-saw-nobody = <No se ve a nadie|Nada se mueve|No asoma nadie|No hay nadie a la vista|Ninguna sombra desentona> en { $zone }.
told-listened-nothing = { $who } <pega el oído al|escucha junto al|se para a escuchar en el> acceso a { $zone }<: nadie| y no oye a nadie|: no hay nadie al otro lado>.
told-listened-unsure = { $who } <pega el oído al|escucha junto al|se para a escuchar en el> acceso a { $zone }<, pero no saca nada en claro|, pero sigue con la duda|: imposible saberlo>.

## Puertas y equipo

told-door-changed-open = { $who } <abre|descorre|abre despacio|abre de un tirón|empuja> la { door-kind } que da a { $zone }.
told-door-changed-shut = { $who } <cierra|encaja|cierra despacio|cierra de un tirón|cierra sin ruido|cierra con cuidado> la { door-kind } que da a { $zone }.
only-door-changed-shut-fight = { $who } <cierra|cierra de golpe|cierra de un tirón|cierra a toda prisa> la { door-kind } que da a { $zone }.
only-door-changed-shut-through = { $who } <cierra|cierra sin ruido|cierra con cuidado|va cerrando> las { door-kind }s que dan a { $zones }.
told-door-changed-locked = { $who } <bloquea|echa el cierre a|asegura|atranca> la { door-kind } que da a { $zone }.
told-door-changed-unlocked = { $who } <desbloquea|quita el cierre a|libera|desatranca> la { door-kind } que da a { $zone }.
told-door-moved-open = La { door-kind } que da a { $zone } <se abre|se abre despacio|se abre de par en par|se descorre|se desliza a un lado|cede con un chirrido|se abre con un quejido>.
told-took = { $who } <recoge|coge|toma|se lleva|se queda con|se hace con> { $item }.
told-took-fight = { $who } <agarra|recoge al vuelo|echa mano a|se lanza a por|alcanza|recoge a tientas|coge de un manotazo> { $item }.
told-dropped = { $who } <deja en el suelo|suelta|deja|deja a un lado|se desprende de|abandona|se deshace de> { $item }.
told-handed = { $who } le <pasa|da|entrega|tiende|cede> { $item } a { $target }.
told-used = { $who } <se acerca a|va hasta|se planta ante|se dirige a|se detiene ante|llega hasta|se vuelve hacia> { $thing }.
only-used-labelled = { $who } <se dispone a|va a|procede a|se decide a|se apresta a> { $label }.
only-used-explained = Para { $label }, { $who } <se acerca a|va hasta|se dirige a> { $thing }.
only-used-labelled-undecided = <Toca|Ahora hay que|Es hora de> { $label }.
only-used-explained-undecided = Para { $label }, hay que ocuparse de { $thing }.
only-asked-unquoted = { $who }, a { $target }: «{ $topic }»
told-examined = { $who } <examina de cerca|estudia|inspecciona|mira con atención|se inclina sobre|repasa con la vista> { $thing }.

## Sonidos, rastros y ecos

told-ping-none =
    { $who } <hace un barrido|mira la pantalla|consulta la pantalla|comprueba el detector|barre los alrededores>: <nada se mueve|no hay movimiento|ni un parpadeo|todo quieto|ningún eco|nada>.
    <El barrido|La pantalla|El detector> <no muestra movimiento|no marca nada|no capta nada|no da ningún eco>.
told-ping-none-again =
    <Otro barrido|Un barrido más|Una nueva lectura|Otro vistazo a la pantalla>: <todavía nada|sigue sin haber movimiento|nada, como antes|todo igual de quieto>.
    <La pantalla|El detector|El barrido> <sigue en blanco|sigue sin dar nada|no cambia>.
told-ping-some =
    { $who } <hace un barrido|mira la pantalla|consulta la pantalla|comprueba el detector|barre los alrededores>: <hay movimiento|algo se mueve|hay señal|algo se agita> en { $zones }.
    <El barrido|La pantalla|El detector> <muestra|registra|capta|señala> movimiento en { $zones }.
told-ping-some-again =
    <Otro barrido|Un barrido más|Una nueva lectura|Otro vistazo a la pantalla>: <sigue habiendo movimiento|aún hay movimiento|algo sigue moviéndose> en { $zones }.
    <La pantalla|El detector|El barrido> <sigue marcando|vuelve a marcar|marca otra vez> movimiento en { $zones }.
sound = { $sound ->
    [own] { $own }
    [steps] <Se oyen pasos|Unas botas rozan el suelo|Resuenan pisadas|Suenan taconazos>
    [creature] <Se oye un repiqueteo de garras|Algo pesado apoya las patas con cuidado|Algo se arrastra por el suelo|Algo pesado se remueve>
    [duct] <La chapa cede bajo un peso|Un conducto retumba|Algo araña un conducto por dentro|Vibra una rejilla>
    [clatter] <Algo cae con estrépito|Algo de metal rueda y traquetea|Algo se vuelca>
    [battering] <Algo aporrea una puerta|Una puerta retumba en su marco|Una puerta encaja un golpe>
    [shots] <Suenan disparos|Se oye un tiroteo|Alguien dispara>
    [scream] <Alguien grita|Se oye un alarido>
    [blast] <Algo estalla|Retumba una explosión>
   *[crash] <Algo se estrella|Resuena el metal>
}
told-heard-here = { sound }<, muy cerca|, casi al alcance de la mano|, aquí mismo|, a unos pasos|, demasiado cerca>.
told-heard-near = { sound }<, en { $toward }|, allá en { $toward }|, ahí cerca, en { $toward }|, muy cerca, en { $toward }|, del lado de { $toward }>.
told-heard-far = { sound }<, más allá de { $toward }|, bastante más allá de { $toward }|, a lo lejos, detrás de { $toward }|, al otro lado de { $toward }|, en algún lugar tras { $toward }>.
only-heard-here-echoed = <El ruido se repite|Vuelve a oírse>, <muy cerca|aquí mismo|a unos pasos>.
only-heard-near-echoed = <El ruido se repite|Vuelve a oírse> en { $toward }.
only-heard-far-echoed = <El ruido se repite|Vuelve a oírse> más allá de { $toward }.
trail-age = { $age ->
    [fresh] <El rastro es reciente|Algo acaba de pasar por aquí|El rastro no tiene ni un minuto|El rastro es de hace un momento>
   *[old] <El rastro tiene ya un rato|Algo pasó por aquí hace un buen rato|El rastro no es reciente|El rastro se ha enfriado>
}
told-sign-found-own = { $own } <hacia|rumbo a> { $toward }. { trail-age }.
told-sign-found-smear = <Un reguero transparente se aleja|Unas huellas alargadas se alejan|Una marca húmeda avanza> hacia { $toward }. { trail-age }.

## Ver y que te vean

told-sighted-hostile = { $who } <está|está ahí,|se deja ver|asoma|está a plena vista|aparece> en { $zone }.
only-sighted-hostile-here = { $who } está <aquí|aquí mismo|muy cerca|a unos pasos|a pocos metros|aquí, en { $zone }|también en { $zone }>.
only-sighted-hostile-first = <Hay algo en { $zone }|En { $zone } hay algo|Algo acecha en { $zone }|Algo asoma en { $zone }>: { $who_a }.
only-sighted-hostile-new = En { $zone } { $who_number ->
    [one] <aparece|asoma|se deja ver>
   *[other] <aparecen|asoman|se dejan ver>
} { $who_a }.
only-sighted-hostile-after-moved = { $who } <reaparece|vuelve a dejarse ver|asoma de nuevo|aparece otra vez> en { $zone }.
only-sighted-hostile-after-got-away = Luego { $who } <abandona la búsqueda|pierde el interés|se cansa> y <aparece|asoma> en { $zone }.
only-hid-from-hunter-beside-after-sighted =
    { $hunter } <se ha parado a escuchar|pierde el paso y se vuelve hacia aquí|ha notado algo>. { $who } <se agacha|retrocede y se esconde|se agazapa> { $place }.
    { $hunter } se acerca sin prisa. { $who } tiene el tiempo justo de esconderse { $place }.
only-sighted-neutral-here = { $who } está <aquí|a unos pasos|en { $zone }>.
told-threatened-here =
    <Hay algo aquí|Algo ha llegado|Hay algo muy cerca|Algo se ha acercado mucho><, y no es de la tripulación|, y no tiene prisa|, y no se deja ver|>.
    <El aire se mueve|El aire ha cambiado|Llega un olor nuevo|El suelo acusa otro peso>: hay algo <aquí|muy cerca|a unos pasos>.
told-threatened-near =
    En { $zone } hay <una sombra|una silueta|un bulto> que <no cuadra|antes no estaba|acaba de moverse>.
    En { $zone }, algo <se ha parado a escuchar|se ha quedado muy quieto|respira|presta atención>.
told-slipped-by = { $watchers } <no repara en|no ha visto a|no llega a fijarse en|no se fija en|no alcanza a ver a|no llega a ver a|no descubre a> { $who }.
only-slipped-by-many = Ninguno <repara en|ha visto a|se fija en|llega a ver a|descubre a> { $who }.
told-passed-over =
    Sea lo que sea, <todavía no|esta vez no|de momento no|aún no> ha <dado con|visto a|descubierto a> { $who }.
    <Pasa un largo momento|Los segundos se alargan|El silencio se estira>, y nada <da con|repara en|encuentra a> { $who }.
told-discovered =
    { $watcher } <ha dado con|ha visto a|ha descubierto a|se vuelve hacia|se fija en|ha localizado a|repara en> { $who }.
    { $watcher } <se detiene|se gira|se para en seco> y <descubre|ve|mira> a { $who }.
only-discovered-unseen = Algo <ha dado con|ha visto a|ha descubierto a|observa a|ha localizado a|vigila a|se ha fijado en> { $who }.
told-crept = Algo <se acerca a|acecha a|avanza hacia|se arrastra hacia|ha elegido a> { $target }.
told-pounced = { $who } <cae|se echa|salta|se abalanza> sobre { $target } <sin que nadie llegue a gritar|sin previo aviso|desde la nada>.
only-died-crew = { $who } <ha muerto|muere|ya no respira>.
only-died-sudden = { $who } lleva un rato <sin moverse|en el suelo>, y ahora <muere|deja de respirar>.
only-died-machine = { $who } <deja de funcionar para siempre|ya es solo chatarra|no volverá a funcionar>.
told-died = { $who } <ha muerto|muere|ya no respira|no vuelve a moverse|deja de moverse para siempre|no volverá a levantarse>.
told-fight-ended-won =
    <Se acabó|Todo ha terminado|El combate ha terminado|No queda con quién pelear><, por ahora|, de momento|>.
    <El estruendo se apaga|Los ecos se extinguen|Se hace el silencio>, y <el combate ha terminado|la pelea acaba>.
told-fight-ended-lost = <La lucha ha terminado|Ya nadie lucha>.
told-fight-ended-escaped =
    <El peligro queda atrás|La pelea se interrumpe|Ya no hay nada a la vista>, y <vuelve el silencio|el silencio se cierra de nuevo|regresa la calma|empieza otra vez la espera>.
told-another-passed-over = <Hay algo más ahí, pero|Hay otra presencia, que|Algo más ronda cerca, y> no <ha dado con|ha visto a|repara en> { $who }.
told-lost-track = { $watchers } <ha perdido el rastro de|ha perdido de vista a|ya no encuentra a|ha perdido la pista de> { $who }<, de momento|>.
told-fight-ended-passed = <Vuelve a haber tiempo para pensar|Lo peor ha pasado|El peligro ha pasado|Por fin hay un respiro><|, de momento>.
told-received = { $count ->
    [one] { $who } <tiene ahora|se lleva|consigue> { $item_a }.
   *[other] { $who } <recibe|consigue> { $item_a } por cabeza.
}

## Encuentros cercanos, que en una partida pueden ser una docena

extra-hid-from-hunter-here = { $hunter } <empieza a rastrear|se para a escuchar|se balancea, buscando|no tiene prisa por irse|examina el lugar>. { $who } <se agazapa|se encoge|apenas respira|aguarda|se acurruca> { $place }.
extra-search-signalled = { $hunter } <se fija en|se vuelve hacia|se interesa por|repara en|se acerca a> <un bulto|algo> { $place }.
extra-search-neared = { $hunter } <avanza|se desliza|echa a andar|se mueve> <despacio|sin dudar> hacia { $who }.
extra-place-searched = { $hunter } <hurga|husmea|lo revuelve todo|se entretiene> { $place }<, en vano|, y no encuentra a nadie|, y se retira>.
extra-held-still = { $who } <no mueve un músculo|ni parpadea|sigue inmóvil|solo mueve los ojos|cuenta los latidos>.
extra-made-for-exit = { $who } <se desliza|avanza|se escurre|se aleja> hacia { $zone } <a gachas|de puntillas|sin un ruido>.
extra-threw-from-hiding = { $who } <tira|arroja|lanza|hace rodar> { $item } hacia { $zone }<, a ciegas|, sin asomarse| y se agacha|>.
extra-took-bait = { $hunter } <se lanza tras|se vuelve hacia|va a por> <ese ruido|ese sonido|aquel estrépito>.
extra-got-away = { $hunter } <no nota nada|mira hacia otro lado|sigue a lo suyo|no oye nada>.

## Un encuentro cercano con una persona, que ni olfatea ni gotea

only-hid-from-hunter-beside-person = { $hunter } <se ha parado en|escucha desde|viene desde> { $zone }. { $who } <se agacha|retrocede y se esconde> { $place }.
only-hid-from-hunter-waiting-person = { $hunter } <estaba esperando|llevaba ahí todo el rato>. { $who } <apenas tiene tiempo de agacharse|se agazapa> { $place }.
only-hid-from-hunter-person = { $hunter } <sabe que hay alguien|mira alrededor y empieza a buscar|se queda inmóvil, a la escucha>. { $who } <está|se encoge|contiene el aliento> { $place }.
only-search-signalled-person = { $hunter } <parece decidirse por un punto|se vuelve para mirar|ha notado algo|se fija en algo> { $place }.
only-place-searched-person = { $hunter } <busca|rebusca|aparta cosas a patadas|mira un buen rato> { $place }<, y no encuentra a nadie|, en vano|, a conciencia>.
only-took-bait-person = { $hunter } <se gira al oírlo|duda un momento y va a ver|suelta un juramento y sale tras el ruido>.
only-search-abandoned-person = { $hunter } <se queda un momento más y desiste|masculla algo y se da la vuelta|no se lo acaba de creer, pero se marcha>.
only-rose-to-strike-person = { $who } <sale del escondite|ya se ha escondido bastante|espera un paso más, y salta>.

## Órdenes

extra-ordered-follow = { $who }: «<Voy contigo|Tú primero|Ya voy|Te cubro la espalda|Sigue, que voy detrás|No te pierdo de vista|Con mucho gusto>.»
extra-ordered-stay = { $who }: «<De aquí no me muevo|Te espero|Pues aquí me quedo|Vuelve a por mí|No pienso ir a ninguna parte|Ya sabes dónde estoy>.»
extra-ordered-go = { $who }: «<Tiro hacia|Salgo hacia|Me voy a|Intentaré llegar a|Nos vemos en|Búscame en> { $zone }.»
extra-ordered-guard = { $who }: «<Yo vigilo|Tendré los ojos abiertos|Si viene algo, grito|Esto queda cubierto|De guardia, pues>.»
extra-ordered-use = { $who }: «<Dalo por hecho|Lo intentaré|Me pongo con ello|Dame unos minutos|Haré lo que pueda>.»
extra-ordered-help = { $who }: «<Voy a echar una mano|Tendrá compañía|Cuenta conmigo|Voy en su busca|Mejor dos que uno>.»
