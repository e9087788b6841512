# Redacciones para el relato. docs/narration.md explica las claves y las alternativas <a|b>.

## Unir frases

elsewhere = En { $zone },
link-same-and = y
link-same-but = , pero
link-same-then = y luego
link-and = , y
link-but = , pero
link-who = , que
link-which = , que
figures = { $parts }.
figures-of = { $name }: { $parts }.
turn-passed = Pasa el Turno { $turn }.
you-prompt-turn = ¿Qué haces? { $moves ->
    [one] Queda un movimiento.
   *[other] Quedan { $moves } movimientos.
}

## Moverse

told-moved-sneak =
    { $who } <pasa a|llega a|avanza hasta|continúa hasta|sigue hasta> { $zone } <con sigilo|sin ruido|con cuidado|en silencio|paso a paso|con cautela>.
    { $who } <se desliza hasta|se escurre hasta|se escabulle hasta> { $zone }.
told-moved-sneak-back =
    { $who } <vuelve a|regresa a|vuelve hasta|regresa hasta> { $zone }<| con sigilo| sin ruido| en silencio| con cautela>.
    { $who } <pasa|llega> <otra vez|de nuevo> a { $zone }.
    <Otra vez|De nuevo> { $zone }.
told-moved-sneak-tense =
    { $who } <pasa a|se desliza hasta|avanza hasta|sigue hasta|llega a> { $zone } <aguzando el oído|casi sin hacer ruido|con mucha cautela|muy despacio>.
    { $who } <escucha|espera un instante|mira atrás|se para a escuchar> y <avanza hasta|pasa a|sigue hasta|se desliza hasta> { $zone }.
only-moved-sneak-riding = { $who } <se apea|baja del vehículo> y va a pie hasta { $zone }.
only-moved-walk-riding = { only-moved-sneak-riding }
only-moved-sneak-vacuum = { $who } <avanza hasta|cruza hasta|sigue hasta|llega a|pasa a> { $zone }<| despacio| con cuidado| poco a poco>.
only-moved-run-vacuum = { $who } <se apresura|avanza deprisa|se impulsa> hasta { $zone }.
only-moved-sneak-after-got-away = { $who } <consigue llegar a|llega a|sale a|logra pasar a> { $zone }.
told-moved-walk =
    { $who } <pasa a|sigue hasta|avanza hasta|llega a|continúa hasta|va hasta|cruza hasta> { $zone }.
told-moved-run =
    { $who } <corre|se lanza|se precipita|sale a la carrera|echa a correr|sale a escape> <hacia|en dirección a> { $zone }.
    { $who } <pasa a|llega a|sigue hasta> { $zone } <a la carrera|corriendo|a toda prisa|a todo correr>.
told-moved-crawl =
    { $who } <se arrastra|repta|se escurre> hasta { $zone }<| a ras de suelo| palmo a palmo| poco a poco>.
only-moved-crawl-enemy = { $who } <se cuela|se desliza|se escurre> hasta { $zone }.
told-moved-ride = { $who } <llega a|sigue hasta|avanza hasta> { $zone }<| dando tumbos| entre sacudidas|| traqueteando| a buena marcha>.
told-moved-lift = { $who } <toma|coge> el ascensor hasta { $zone }.
told-moved-shaft = { $who } <trepa|se desliza> por el hueco del ascensor hasta { $zone }.
only-moved-round-trip = { $who } <llega|va> hasta { $via } y vuelve a { $zone }.
only-moved-through = { $who } <atraviesa|pasa por|recorre|cruza|sigue por> { $via } <hasta|hasta|hasta llegar a> { $zone }.
only-moved-sneak-through = { $who } <recorre con sigilo|atraviesa sin ruido|se desliza por|recorre con cuidado|pasa con cautela por|se escurre por> { $via } <hasta|hasta|hasta llegar a> { $zone }.
only-moved-run-through = { $who } <recorre a la carrera|atraviesa corriendo|corre por|se lanza por|pasa a toda prisa por> { $via } <hasta|hasta|hasta llegar a> { $zone }.
only-moved-crawl-through = { $who } <se arrastra|repta|gatea> por { $via } <hasta|hasta|hasta llegar a> { $zone }.
only-moved-ride-through = { $who } <recorre entre sacudidas|atraviesa dando tumbos|traquetea por> { $via } <hasta|hasta|hasta llegar a> { $zone }.
only-moved-dragging-enemy = { $who } <arrastra|se lleva|va arrastrando> a { $target } hasta { $zone }.
told-moved-carried = Algo <arrastra|lleva a rastras> a { $who } hasta { $zone }.
only-moved-dragging-through = { $who } <arrastra|se lleva|va arrastrando> a { $target } por { $via } hasta { $zone }.
only-moved-carried-through = Algo <arrastra|lleva a rastras> a { $who } por { $via } hasta { $zone }.
only-moved-forced-through = { $who } acaba en { $zone }.
only-moved-sneak-enemy = { $who } <se desliza hasta|pasa a|se escurre hasta|avanza hasta> { $zone }<| sin ruido>.
only-moved-walk-enemy = { $who } <pasa a|avanza hasta|se dirige a|se desplaza hasta|sigue hasta|va hasta> { $zone }.
only-moved-walk-arriving = { $who } <llega a|viene hasta|aparece en|llega hasta> { $zone }.
only-moved-run-enemy = { $who } <se lanza hacia|se precipita hacia|corre hasta|va a toda prisa hasta|pasa a toda velocidad a> { $zone }.
only-moved-run-following = { $who } <llega corriendo a|corre hasta|pasa corriendo a|llega a toda prisa a> { $zone }.
only-moved-run-after-door-changed = { $who } <corre hasta|pasa corriendo a|sigue a la carrera hasta> { $zone }.
only-moved-run-after-joined = { $who } <acude corriendo a|llega a la carrera a|llega a> { $zone }.
only-moved-forced-after-dragged = No <afloja|suelta a su presa> hasta llegar a { $zone }.
only-waited-vacuum = { $who } <espera|aguarda|se queda ahí><| sin bajar la guardia| un rato más| y cuenta los minutos>.
told-reconsidered = { $who } <se detiene y se lo piensa mejor|se interrumpe|abandona la idea|tiene que parar|lo deja para luego>.
told-gloom-airless = <Aquí ya no hay aire, ni sonido alguno|El aire se ha ido, y en su lugar hay escarcha|Aquí ya no queda nada que respirar>.
told-gloom-burnt = <El fuego ha pasado por aquí y lo ha dejado todo negro|El lugar está calcinado|Aquí todo está chamuscado>.
told-gloom-unlit = <Aquí se ha ido la luz|Aquí no hay corriente, y todo está a oscuras|Aquí ya no funciona ninguna luz>.
told-waited =
    { $who } <espera|aguarda|se queda ahí>< y escucha| con el oído atento| un rato más| y cuenta los minutos|>.
    { $who } deja <pasar|correr> <los minutos|unos minutos|el tiempo>.
told-waited-again = { $who } <sigue esperando|espera un poco más|aguanta otro rato|sigue sin moverse|alarga la espera|continúa a la espera>.
told-waited-tense = { $who } <espera|aguarda|se queda ahí>< sin hacer ruido| aguzando el oído| sin bajar la guardia| en tensión| en alerta>.
told-hid =
    { $who } <se agacha|se agazapa|se encoge|se acurruca|se oculta> <fuera de la vista|entre las sombras|en un recoveco|tras lo poco que hay>.
    { $who } <busca|encuentra|elige> <un recoveco|una sombra|un ángulo muerto> y <se agacha|se esconde|se agazapa>.
only-hid-riding = { $who } <se agacha|se encoge|se acurruca> <entre los asientos|por debajo de las ventanillas>.
told-hid-well = { $who } <se esconde|se oculta|se agazapa|se refugia|se acurruca|se aposta|busca escondite|se pone a cubierto> { $where }.
told-searched-none = <El registro|La búsqueda|Un repaso al lugar|Una ojeada a fondo> <no da con nada útil|no revela nada|no descubre nada nuevo|no saca nada a la luz>.
told-searched-some = <El registro|La búsqueda|Un repaso al lugar|Una ojeada a fondo> <saca a la luz|descubre|da con|deja a la vista> { $found_a }.
told-peeked = { $who } <se asoma con cuidado a|echa una ojeada a|arriesga un vistazo a|echa un vistazo a|escudriña> { $zone }.
told-saw-nobody = <A primera vista|Desde aquí|De un vistazo>, <no se ve a nadie|no se distingue a nadie|no parece haber nadie>.
told-listened-nothing = { $who } <aguza el oído|escucha|se para a escuchar> en dirección a { $zone }<: nadie| y no oye a nadie|: allí no hay nadie>.
told-listened-unsure = { $who } <aguza el oído|escucha|se para a escuchar> en dirección a { $zone }<, pero no saca nada en claro|, pero sigue con la duda|: imposible saberlo>.

## Puertas y equipo

told-door-changed-open = { $who } <abre|abre con cuidado|abre despacio|abre de un tirón|abre del todo> la { door-kind } que da a { $zone }.
told-door-changed-shut = { $who } <cierra|encaja|cierra despacio|cierra de un tirón|cierra sin ruido|cierra con cuidado> la { door-kind } que da a { $zone }.
only-door-changed-shut-fight = { $who } <cierra|cierra de golpe|cierra de un tirón|cierra a toda prisa> la { door-kind } que da a { $zone }.
only-door-changed-shut-through = { $who } <cierra|cierra sin ruido|cierra con cuidado|va cerrando> las { door-kind }s que dan a { $zones }.
only-door-changed-open-fight = { $who } <abre|abre de golpe|abre de un tirón|abre de par en par> la { door-kind } que da a { $zone }.
told-door-changed-locked = { $who } <bloquea|echa el cierre a|asegura|atranca> la { door-kind } que da a { $zone }.
told-door-changed-unlocked = { $who } <desbloquea|quita el cierre a|libera|desatranca> la { door-kind } que da a { $zone }.
told-door-moved-open = La { door-kind } que da a { $zone } <se abre|se abre despacio|se abre de par en par|se abre del todo|cede con un chirrido|se abre con un quejido>.
only-door-moved-open-vacuum = La { door-kind } que da a { $zone } <se abre|se abre despacio|se abre del todo>.
told-took = { $who } <recoge|coge|se guarda|se lleva|se queda con|se hace con> { $item }.
only-took-fight = { $who } <agarra|recoge deprisa|recoge del suelo|se hace con|coge de un manotazo> { $item }.
told-dropped = { $who } <deja en el suelo|suelta|deja|deja a un lado|se desprende de|abandona|se deshace de> { $item }.
told-took-alike = { $who } <recoge|coge|se guarda|se lleva|se queda con|se hace con> { $item_a }.
only-took-alike-fight = { $who } <agarra|recoge deprisa|recoge del suelo|se hace con|coge de un manotazo> { $item_a }.
told-took-own = { $who } <recoge|coge> { $item_number ->
    [one] su
   *[other] sus
} { $item_bare }.
only-took-own-fight = { told-took-own }
only-took-dropped-fight = { told-took-dropped }
told-took-dropped = { $who } <recoge|coge|se hace con> { $item } que llevaba { $owner }.
told-dropped-alike = { $who } <deja en el suelo|suelta|deja|deja a un lado|se desprende de|abandona|se deshace de> { $item_a }.
only-dropped-alike-several = { $who } <deja|suelta> { $item_a } por cabeza.
told-handed = { $who } le <pasa|da|entrega|tiende|cede> { $item } a { $target }.
told-used = { $who } <se acerca a|va hasta|se planta ante|se dirige a|se detiene ante|llega hasta|se vuelve hacia> { $thing }.
only-used-labelled = { $who } <se dispone a|va a|se apresta a> { $label }.
only-used-explained = Para { $label }, { $who } <se acerca a|va hasta|se dirige a> { $thing }.
only-used-undecided = <Hay que ver qué se puede hacer|Hay trabajo que hacer> con { $thing }.
only-used-labelled-undecided = <Toca|Ahora hay que|Es hora de> { $label }.
only-used-explained-undecided = Para { $label }, hay que ocuparse de { $thing }.
only-asked-unquoted = { $who }, a { $target }: «{ $topic }»
only-asked-whisper-unquoted = { $who }, en un susurro, a { $target }: «{ $topic }»
told-asked-whisper = { $who }, en un susurro, a { $target }: { $topic }
told-examined = { $who } <examina de cerca|estudia|inspecciona|mira con atención|observa|repasa con la vista> { $thing }.
only-applied-before-said = { $who } saca { $item }.
only-applied-to-before-said = { $who } se vuelve hacia { $target } con { $item }.

## Sonidos, rastros y ecos

told-ping-none =
    { $who } <hace un barrido|mira la pantalla|consulta la pantalla|comprueba el detector|toma una lectura>: <nada se mueve|no hay movimiento|ni un parpadeo|todo quieto|ningún movimiento|nada que se mueva>.
    <El barrido|La pantalla|El detector> <no muestra|no marca|no capta|no registra> movimiento.
told-ping-none-again =
    <Otro barrido|Un barrido más|Una nueva lectura|Otro vistazo a la pantalla>: <todavía nada|sigue sin haber movimiento|nada, como antes|todo igual de quieto>.
    <El detector|El barrido|El siguiente barrido> <sigue en blanco|sigue sin dar nada|sigue sin marcar nada>.
only-ping-none-heard =
    <El barrido|La pantalla|El detector> <no marca|no capta|no registra> <movimiento dentro de su alcance|movimiento ahora, hasta donde alcanza>.
    { $who } <hace un barrido|mira la pantalla|comprueba el detector>: <ahora nada se mueve dentro del alcance|ahora no hay movimiento cerca|lo que hubiera está quieto, o queda lejos>.
told-ping-besides = { $who } <hace un barrido|mira la pantalla|toma una lectura>: <no se mueve nada más|nada aparte de lo que está a la vista|ningún otro movimiento>.
told-ping-some =
    { $who } <hace un barrido|mira la pantalla|consulta la pantalla|comprueba el detector|toma una lectura>: <hay movimiento|hay actividad|hay señal|hay ecos> en { $zones }.
    <El barrido|La pantalla|El detector> <muestra|registra|capta|señala> movimiento en { $zones }.
told-ping-some-again =
    <Otro barrido|Un barrido más|Una nueva lectura|Otro vistazo a la pantalla>: <sigue habiendo movimiento|aún hay movimiento|algo sigue moviéndose> en { $zones }.
    <La pantalla|El detector|El barrido> <sigue marcando|vuelve a marcar|marca otra vez> movimiento en { $zones }.
sound = { $sound ->
    [own] { $own }
    [steps] <Se oyen pasos|Unos pies rozan el suelo|Suenan pisadas|Alguien da unos pasos>
    [creature] <Se oye un repiqueteo de garras|Algo apoya las patas con cuidado|Algo se arrastra por el suelo|Algo se remueve>
    [machine] <Zumba un motor|Se mueve algo mecánico|Giran unos engranajes>
    [duct] <Algo se arrastra entre paredes estrechas|Algo avanza con golpes huecos|Se oye un roce ahogado|Algo se cuela por un hueco>
    [tremor] <Algo provoca un temblor|Hay una sacudida sorda|Una vibración empieza y se corta>
    [clatter] <Algo cae con estrépito|Algo rueda y traquetea|Algo se vuelca>
    [battering] <Algo aporrea una puerta|Una puerta retumba en su marco|Una puerta encaja un golpe>
    [shots] <Suenan disparos|Se oyen tiros|Se dispara un arma>
    [scream] <Alguien grita|Se oye un alarido>
    [blast] <Algo estalla|Retumba una explosión>
    [alarm] <Aúlla una alarma|Suena un chillido eléctrico>
    [decompression] <El aire ruge al escapar|Brama una fuga de aire>
    [lift] <Zumba un ascensor|Rechinan los cables de un ascensor>
   *[crash] <Se oye un estrépito|Suena un ruido fuerte|Se oye un golpetazo>
}
told-heard-here = { sound }<, muy cerca|, aquí al lado|, aquí mismo|, a muy poca distancia|, demasiado cerca>.
told-heard-near = { sound }<, en { $toward }|, allá en { $toward }|, por la parte de { $toward }|, por el lado de { $toward }>.
told-heard-far = { sound }<, más allá de { $toward }|, en algún punto más allá de { $toward }|, por detrás de { $toward }|, al otro lado de { $toward }|, en algún lugar tras { $toward }>.
only-heard-near-occupied = { sound }, en { $toward }.
only-heard-here-echoed = { sound-again }, <muy cerca|aquí mismo|aquí al lado>.
only-heard-near-same-place = { sound }<, en el mismo sitio|, en el mismo lugar|, también desde allí>.
only-heard-far-same-place = { sound }<, también por allí|, por el mismo lado>.
only-heard-near-echoed = { sound-again } en { $toward }.
only-heard-far-echoed = { sound-again } más allá de { $toward }.
sound-again = { $sound ->
    [tremor] <El temblor se repite|Vuelve a notarse>
   *[other] <El ruido se repite|Vuelve a oírse>
}
told-sound-moved-left = Algo <se aleja|se retira|se escabulle> <entre las sombras|sin dejarse ver|a escondidas> hacia { $toward }.
told-sound-moved-other-near = <Algo más|Otra cosa> <se mueve|se remueve|ronda|anda> <en|por> { $toward }.
told-sound-moved-other-far = <Otra cosa|Algo distinto> <se mueve|se remueve|ronda> más allá de { $toward }.
told-sound-moved-come = <Un momento después,|Al poco,|Segundos después,> algo <llega a|asoma por> { $toward }.
told-blip-unexplained =
    Nada a la vista explica <la señal|la lectura>.
    Lo que <marcaba la pantalla|daba señal> <no se ve por ninguna parte|no está a la vista>.
trail-age = { $age ->
    [fresh] <El rastro es reciente|Algo acaba de pasar por aquí|El rastro aún está fresco|El rastro es de hace un momento>
   *[old] <El rastro tiene ya un rato|Algo pasó por aquí hace un buen rato|El rastro no es reciente|El rastro se ha enfriado>
}
told-sign-found-own = { $own } <hacia|rumbo a> { $toward }. { trail-age }.
told-sign-found-smear = <Un reguero transparente se aleja|Unas huellas alargadas se alejan|Una marca húmeda sigue|Una fila de rozaduras sigue|Unas pisadas se alejan> hacia { $toward }. { trail-age }.
told-sign-found-scratches = <Unos arañazos largos se alejan|Una fila de rozaduras sigue|Unas raspaduras brillantes siguen> hacia { $toward }. { trail-age }.

## Ver y que te vean

told-sighted-hostile = { $who } <está|se deja ver|asoma|se distingue|está a la vista> en { $zone }.
only-sighted-hostile-here = { $who } está <aquí|aquí mismo|muy cerca|a pocos pasos|a dos pasos|justo aquí>.
only-sighted-hostile-first = <Hay algo en { $zone }|En { $zone } hay algo|Algo asoma en { $zone }>: { $who_a }.
only-sighted-hostile-first-here = <Aquí hay algo|Hay algo aquí mismo>: { $who_a }.
only-sighted-hostile-unmet-here = <Aquí mismo|Aquí|Muy cerca> { $who_number ->
    [one] <aparece|asoma|se deja ver>
   *[other] <aparecen|asoman|se dejan ver>
} { $who_a }.
only-sighted-hostile-unmet = En { $zone } { $who_number ->
    [one] <aparece|asoma|se deja ver>
   *[other] <aparecen|asoman|se dejan ver>
} { $who_a }.
only-sighted-hostile-same-place = { $who } <también está allí|anda por allí también>.
only-sighted-hostile-unmet-same-place = { $who_a } <se deja ver también allí|asoma allí también>.
only-sighted-hostile-unmoved = { $who } <sigue|continúa> en { $zone }.
only-reappeared-trouble-here = { $who } reaparece, en mal momento.
only-reappeared-called-here = { $who } reaparece.
told-walked-in = { $who } <llega de|viene de|aparece desde|llega desde|asoma desde> { $origin }.
only-walked-in-after-moved = <Un momento después|Poco después|Al rato>, { $who } <llega desde|viene de|asoma desde> { $origin }.
only-walked-in-unmet = { $who_a } <llega de|viene de|aparece desde> { $origin }.
only-sighted-neutral-unmet-creature = En { $zone } hay { $who_a }.
only-sighted-dead-unmet = { $who_a } yace { dead-or-wrecked } en { $zone }.
told-sighted-yielded = { $who } está en { $zone }, y <no opone resistencia|no supone ningún peligro|no busca pelea>.
only-sighted-yielded-here = { $who } está aquí, y <no opone resistencia|no supone ningún peligro|no busca pelea>.
only-sighted-hostile-after-moved = { $who } <se deja ver después|aparece después> en { $zone }.
only-sighted-hostile-after-camera-showed = { only-sighted-hostile-after-moved }
only-hid-from-hunter-beside-after-sighted =
    { $hunter } <se pone alerta|se vuelve hacia aquí|ha notado algo>. { $who } <se agacha|retrocede y se esconde|se agazapa> { $place }.
    { $hunter } se dispone a venir. { $who } tiene el tiempo justo de esconderse { $place }.
only-sighted-neutral-here = { $who } está <aquí|aquí mismo|a unos pasos>.
told-threatened-here = Algo <se esconde|acecha|ronda sin dejarse ver> en { $zone }.
only-threatened-here-here =
    <Hay algo aquí|Algo ronda por aquí><, fuera de la vista|, y se esconde|, y no se deja ver|, oculto>.
    <No se ve nada|Nada asoma|Nada se deja ver>, pero <algo se esconde aquí|este sitio no está vacío>.
told-threatened-near =
    En { $zone } hay <una sombra|una silueta|un bulto> que <no cuadra|no debería estar ahí|acaba de moverse>.
    En { $zone }, algo <se ha vuelto hacia aquí|se ha quedado muy quieto|procura no dejarse ver|se ha puesto alerta>.
told-threatened-too-here = <Aquí hay algo más|Otra presencia se esconde aquí|No es lo único que ronda por aquí>.
told-threatened-too-near = En { $zone } <se mueve|acecha|ronda> <algo más|otra sombra>.
told-slipped-by = { $watchers } <no repara en|no ha visto a|no llega a fijarse en|no se fija en|no alcanza a ver a|no llega a ver a|no descubre a> { $who }.
told-slipped-by-seeking = { $watchers } <busca|busca donde no es|da una vuelta|rastrea el lugar>, y no <encuentra a|da con|descubre a> { $who }.
only-slipped-by-seeking-many = La búsqueda <sigue|pasa cerca>, y no <da con|descubre a> { $who }.
told-slipped-by-ducked = { ducked }
only-slipped-by-ducked-several = { ducked }
only-slipped-by-ducked-many = { $who } <se aparta a tiempo|se pega a las sombras|se quita de la vista>, y <los enemigos no ven a nadie|los enemigos miran hacia otro lado>.
ducked = { $who } <se aparta a tiempo|se pega a las sombras|se quita de la vista|se encoge a tiempo>, y { $watchers } <no da con nadie|no ve a nadie|mira hacia otro lado>.
only-slipped-by-many = <Ningún enemigo|Ninguno de los enemigos> <repara en|ha visto a|se fija en|llega a ver a|descubre a> { $who }.
only-slipped-by-several = { $watchers } <no ve a nadie|no se da cuenta de nada|no nota nada|sigue a lo suyo|no repara en nadie|no advierte nada>.
told-passed-over =
    Sea lo que sea, <por ahora no|esta vez no|de momento no|no> <da con|ve a|descubre a|repara en> { $who }.
    <Pasa un largo momento|Los segundos se alargan|La espera se alarga>. Lo que sea no <da con|repara en|encuentra a> { $who }.
told-alarm-raised = { $who } <da la alarma|llama a los demás|da la voz de alerta|avisa a gritos|pide refuerzos>.
told-discovered =
    { $watcher } <ha dado con|ha visto a|ha descubierto a|se vuelve hacia|se fija en|ha localizado a|repara en> { $who }.
    { $watcher } <mira alrededor|se gira|se vuelve> y <descubre|ve|localiza> a { $who }.
told-discovered-later = { discovered-later }
only-discovered-later-unseen = <Y esta vez|Ahora sí que> <percibe a|repara en|se fija en> { $who }.
only-discovered-unseen = <Sea lo que sea,|Lo que acecha> <ha percibido a|ha visto a|ha descubierto a|observa a|ha localizado a|vigila a> { $who }.
only-discovered-after-passed-over = { discovered-later }
only-discovered-after-slipped-by = { discovered-later }
discovered-later = <Al poco,|Un momento después,|Pero entonces> { $watcher } <descubre a|repara en|ve a|se fija en> { $who }.
told-unwilling = { $who } <rehúye el combate|no quiere pelea ahora|evita la pelea>.
only-unwilling-machine = { $who } <evita el combate|busca otra ruta>.
told-worked-unseen = { $watchers } <no está mirando|mira hacia otro lado|anda a lo suyo, a unos pasos>.
told-held-back = { $who } <se contiene|no se acerca|se limita a observar|no ataca|guarda las distancias>, <por ahora|de momento>.
only-held-back-unseen = <La presencia|Esa cosa> <se toma su tiempo|todavía no ataca|espera su momento>.
only-held-back-person = { $who } <duda|tarda en reaccionar|mide sus fuerzas> y <aún no ataca|se contiene, de momento>.
told-paid-no-heed-distracted = { $who } <busca donde no es|anda tras otro rastro|sigue buscando por otro lado>.
told-paid-no-heed-sated = { $who } <ya ha tenido bastante|no quiere más caza|ha perdido el interés> por ahora, y <no hace caso de nadie|no se mete con nadie>.
told-paid-no-heed-victor = { $who } <da la pelea por ganada|no tiene nada más que demostrar> y <se desentiende|pasa a otra cosa>.
told-paid-no-heed-afraid = { $who } <no quiere más pelea|solo quiere alejarse|rehúye otra pelea>.
only-paid-no-heed-machine = { $who } <ejecuta otra rutina|tiene otra tarea pendiente|no ataca>, de momento.
told-paid-no-heed-truce = { $who } <mira hacia otro lado|hace la vista gorda|respeta la tregua>.
told-paid-no-heed-leaving = { $who } <va de paso|atiende a algo lejano|busca otra cosa> y <no hace caso de nadie|no se fija en nadie|ni siquiera mira>.
told-paid-no-heed-unaware = { $who } <sigue de espaldas, por ahora|mira hacia otra parte, de momento|todavía no se ha dado la vuelta>.
told-comrade-found-fallen = { $who } ve lo que ha sido de { $target } y <quiere dar con el culpable|se pone en guardia>.
told-comrade-found-captive = { $who } se pone en guardia al <ver|encontrar> a { $target } fuera de combate.
told-bystander-ignored = { $who } <no repara en|no se interesa por|apenas mira a> { $others }.
only-crept-after-discovered = <Eso que acecha|La presencia> <se acerca a|avanza hacia> { $target }.
told-crept = Algo <se acerca a|acecha a|avanza hacia|va a por|ha elegido a> { $target }.
told-pounced = { $who } <cae|se echa|salta|se abalanza> sobre { $target } <antes de que nadie reaccione|de golpe|de improviso>.
only-devoured-unseen = Nadie acude a por { $target }. Lo que sigue lleva su tiempo.
only-nested-after-moved = Algo húmedo va cubriendo a { $who }, capa a capa, y se endurece: comida viva, para más tarde.
only-died-crew = { $who } <ha muerto|muere>.
only-died-sudden = { $who } lleva un rato <sin moverse|en el suelo>, y ahora <muere|deja de respirar>.
only-died-after-fight-machine = { $who } <ya no tiene arreglo|no volverá a arrancar>.
only-died-machine = { $who } <deja de funcionar para siempre|acaba en chatarra|se apaga para siempre>.
only-died-after-fight = <Poco después|Al rato|Algo más tarde>, { $who } <muere|deja de respirar>.
told-died = { $who } <ha muerto|muere|yace sin vida|no vuelve a moverse|deja de moverse para siempre|no volverá a levantarse>.
told-fight-ended-won =
    <Se acabó|Todo ha terminado|El combate ha terminado|No queda con quién pelear><, por ahora|, de momento>.
    <Cesa la lucha|La pelea acaba|Ahí acaba el combate>, <por ahora|de momento>.
only-fight-ended-lost-peril = Ahí no queda nadie en pie.
told-fight-ended-lost = <La lucha ha terminado|Ya nadie lucha|El combate está perdido|No queda quien resista|Ahí acaba la pelea>.
told-fight-ended-escaped = <Se rompe el contacto|La pelea se interrumpe|Cesa la lucha|El combate da una tregua><, por ahora|, de momento|, y empieza la espera|>.
told-overrun = <Cesa la lucha|La pelea se interrumpe>. { $who } queda a merced del enemigo.
told-another-passed-over = Esta presencia, al menos, no <ha dado con|ha visto a|repara en> { $who }.
only-lost-track-unseen = Sea lo que sea, ha perdido <el rastro|la pista> de { $who }<, de momento|>.
told-lost-track = { $watchers } <ha perdido el rastro de|ha perdido de vista a|ya no encuentra a|ha perdido la pista de> { $who }<, de momento|>.
told-fight-ended-passed = <Vuelve a haber tiempo para pensar|Se acaban las prisas|Todo va más despacio|Hay un respiro><|, de momento>.
told-received = { $count ->
    [one] { $who } <tiene ahora|se lleva|consigue> { $item_a }.
   *[other] Hay { $item_a } para cada uno.
}

## Encuentros cercanos, que en una partida pueden ser una docena

extra-hid-from-hunter-here = { $hunter } <empieza a rastrear|se pone a buscar|se balancea, buscando|no tiene prisa por irse|examina el lugar>. { $who } <se agazapa|se encoge|se oculta|se esconde|se acurruca> { $place }.
told-cowered = { $who } <no se atreve a moverse|apenas respira|se encoge|contiene el aliento>, y <se confunde con las sombras|se funde con la pared>.
extra-search-signalled = { $hunter } <se fija en|se interesa por|repara en|se centra en> <un punto|algo> { $place }.
told-search-impending = { $hunter } <viene a|se acerca para|se dispone a> <mirar|buscar> { $place }.
told-threw-past = { $who } <lanza|tira|arroja> { $item } <por encima de|más allá de|por detrás de> { $hunter }.
extra-search-neared = { $hunter } <apunta hacia|se orienta hacia|se decide por|se encara con> el <escondite|escondrijo> de { $who }.
extra-place-searched = { $hunter } <hurga|husmea|rebusca|escarba> { $place }<, en vano|, y no encuentra a nadie|, y se retira>.
extra-held-still = { $who } <no mueve un músculo|no pestañea|sigue inmóvil|solo mueve los ojos|cuenta los segundos>.
extra-made-for-exit = { $who } <se desliza|avanza|se escurre|se aleja> hacia { $zone } <a gatas|con cuidado|sin un ruido>.
told-changed-cover-some = { $who } <elige el momento|hace una seña|abre camino>, y el grupo <se arrastra|se desliza|se escurre> hasta quedar { $place }.
extra-threw-from-hiding = { $who } <tira|arroja|lanza|hace rodar> { $item } hacia { $zone }<, a ciegas|, sin asomarse| y se agacha|>.
extra-took-bait = { $hunter } <reacciona ante|se distrae con|se lanza tras> <el ruido|el sonido|el estrépito>.
extra-got-away = { $hunter } <no nota nada|no capta el movimiento|sigue a lo suyo|no se da cuenta>.
only-place-searched-riding = { $hunter } <se pega al cristal|se asoma a una ventanilla> y mira dentro<, en vano|, sin ver a nadie>.
only-hid-from-hunter-hidden = { $hunter } <ha notado algo|empieza a buscar|anda de caza>. { $who } <aguanta|se encoge aún más|sigue> { $place }.
only-hid-from-hunter-beside-hidden = En { $zone }, { $hunter } <ha notado algo|se vuelve hacia aquí>. { $who } <aguanta|se encoge aún más> { $place }.
only-hid-from-hunter-crawling = { $hunter } <anda de caza|ha notado algo>. { $who } <se arrastra hasta quedar|se aplasta contra el suelo> { $place }.
only-caught-hiding-fresh-from-threw-from-hiding = { saw-the-throw }
only-caught-hiding-fresh-from-threw-past = { saw-the-throw }
saw-the-throw = { $who } <no pica|no se deja engañar|ha visto el lanzamiento>, y <da con|descubre a|va a por> { $target }.
only-caught-hiding-fresh-from-made-for-exit = { $who } <capta el movimiento|se gira antes de tiempo|se vuelve en el peor momento> y <ve a|descubre a|sorprende a> { $target }.
only-caught-hiding-fresh-from-place-searched = { $who } <está a punto de irse cuando|está a punto de desistir cuando|ya se retira cuando> <descubre|ve> a { $target }.

## Un encuentro cercano con una persona, que ni olfatea ni gotea

only-hid-from-hunter-beside-person = { $hunter } <se pone alerta en|escucha desde|se dispone a venir desde> { $zone }. { $who } <se agacha|retrocede y se esconde> { $place }.
only-hid-from-hunter-waiting-person = { $hunter } <estaba esperando|llevaba ahí todo el rato>. { $who } <apenas tiene tiempo de agacharse|se agazapa> { $place }.
only-hid-from-hunter-person = { $hunter } <viene a mirar|mira alrededor y empieza a buscar|se pone a buscar>. { $who } <se agacha|se encoge|se agazapa> { $place }.
only-search-signalled-person = { $hunter } <parece decidirse por un punto|se vuelve para mirar|ha notado algo|se fija en algo> { $place }.
only-place-searched-person = { $hunter } <busca|rebusca|aparta cosas a patadas|mira un buen rato> { $place }<, y no encuentra a nadie|, en vano|, a conciencia>.
only-took-bait-person = { $hunter } <se gira hacia el ruido|duda un momento y va a ver|suelta una maldición y sale tras el ruido>.
only-search-abandoned-person = { $hunter } <se queda un momento más y desiste|masculla algo y se da la vuelta|no se lo acaba de creer, pero se marcha>.

## Un encuentro cercano con una máquina

only-hid-from-hunter-beside-machine = En { $zone }, { $hunter } <gira hacia aquí|detecta algo|cambia de rumbo>. { $who } <se agacha|retrocede y se esconde> { $place }.
only-hid-from-hunter-waiting-machine = { $hunter } <aguardaba en reposo|llevaba ahí todo el rato>. { $who } <apenas tiene tiempo de agacharse|se agazapa> { $place }.
only-hid-from-hunter-machine = { $hunter } <inicia una búsqueda|empieza a explorar el lugar|ha detectado algo>. { $who } <se agacha|se encoge|se agazapa> { $place }.
only-search-signalled-machine = { $hunter } <gira hacia|selecciona|enfila|dirige sus sensores a> un punto { $place }.
only-place-searched-machine = { $hunter } <sondea|rastrea|busca|aparta cosas> { $place }<, y no encuentra a nadie|, en vano|, a fondo>.
only-took-bait-machine = { $hunter } <gira hacia|va hacia|va a inspeccionar> el <ruido|sonido>.
only-search-abandoned-machine = { $hunter } <pone fin a la búsqueda|da el lugar por despejado|se queda un momento más y desiste>.

## Un encuentro cercano sin aire que lleve sonidos ni olores

only-hid-from-hunter-vacuum = { $hunter } <ha notado algo|empieza a buscar|anda de caza>. { $who } <se agacha|se agazapa|se encoge> { $place }.
only-search-signalled-vacuum = { $hunter } <se fija en|se vuelve hacia|se interesa por|repara en> <un punto|algo> { $place }.
only-place-searched-vacuum = { $hunter } <busca|tantea|escarba> { $place }<, en vano|, y no encuentra a nadie|, y se retira>.
only-held-breath-vacuum = { $who } <contiene el aliento|deja de respirar y empieza a contar>.
only-changed-cover-vacuum = { $who } <se mueve a la vez que { $hunter }|elige el momento>, y acaba { $place }.
only-made-for-exit-vacuum = { $who } <se desliza|avanza|se escurre> hacia { $zone }.
only-threw-from-hiding-vacuum = { $who } <lanza|tira|arroja> { $item } hacia { $zone }.
only-broke-cover-vacuum = { $who } sale del escondite y va hacia { $zone }, a plena vista.
only-called-hunter-vacuum = En { $zone }, { $who } da un pisotón y se pone a cubierto.
only-took-bait-vacuum = { $hunter } <se vuelve hacia|va tras|se lanza tras> ese movimiento.
only-search-abandoned-vacuum = { $hunter } <se queda un momento más y desiste|se aparta|tiene otros sitios donde mirar>.
only-tossed-vacuum = { $who } lanza { $item } a { $zone }.
only-hurled-vacuum = { $who } lanza { $item }. El golpe se nota en los pies.
only-made-noise-vacuum = No hay aire que lleve el sonido, así que { $who } aporrea el metal más cercano.

## Enemigos que hacen lo mismo muchas veces

extra-camera-turned = En { $zone }, <la cámara|una lente> <sigue el movimiento|se inclina y se queda fija|hace un barrido y se detiene|gira por sí sola>.
extra-camera-showed-up = <La imagen muestra|Una pantalla muestra|Una cámara capta> a { $who } en { $zone }.
told-camera-showed-fallen-stranger = <La imagen muestra|Una pantalla muestra> a { $who_a } en el suelo de { $zone }.
told-camera-showed-stranger = <La imagen muestra|Una pantalla muestra|Una cámara capta> a { $who_a } en { $zone }.
extra-door-overridden = La puerta que da a { $zone } <se bloquea|echa los cerrojos|se sella><, y su panel inicia una cuenta atrás|, y en su panel arranca un temporizador| con temporizador>.
extra-override-ended = La puerta que da a { $zone } <se desbloquea|suelta los cerrojos|vuelve a quedar libre>.
only-lull-tense = <Ahora mismo no hay peligro cerca|El peligro anda en otra parte|No parece que venga nada>. <Es una ocasión para descansar|Puede que no haya mejor ocasión para descansar>.
extra-hauled-off = { $who } <maniata|amarra|ata> a { $target } y <empieza a tirar|echa a andar con su carga a rastras|tira de las ataduras>.
extra-called-creature = { $who } <se contiene|no se acerca|espera> y <llama a los suyos|lanza un largo reclamo|reclama a la manada>.
only-broke-machine = { $who } cuenta las bajas e inicia la retirada.

## Órdenes

extra-ordered-follow = { $who }: «<Voy contigo|Tú primero|Ya voy|Te cubro la espalda|Sigue, que voy detrás|No te pierdo de vista|Con mucho gusto>.»
extra-ordered-stay = { $who }: «<De aquí no me muevo|Te espero|Pues aquí me quedo|Vuelve a por mí|No pienso ir a ninguna parte|Ya sabes dónde estoy>.»
extra-ordered-go = { $who }: «<Tiro hacia|Salgo hacia|Me voy a|Intentaré llegar a|Nos vemos en|Búscame en> { $zone }.»
extra-ordered-guard = { $who }: «<Yo vigilo|Tendré los ojos abiertos|Si viene algo, grito|Esto queda cubierto|De guardia, pues>.»
extra-ordered-use = { $who }: «<Dalo por hecho|Lo intentaré|Me pongo con ello|Dame unos minutos|Haré lo que pueda>.»
extra-ordered-help = { $who }: «<Voy a echar una mano|Tendrá compañía|Cuenta conmigo|Voy en su busca|Mejor dos que uno>.»
