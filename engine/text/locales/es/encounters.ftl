## El encuentro cercano

encounter-began = Encuentro cercano
prompt-encounter = { $same ->
    [1] { $who } está { $place }, y ahí es donde va a mirar. ¿Y ahora?
   *[0] { $who } está { $place }. Va a mirar { $next }. ¿Y ahora?
}
hiding-place = { $place ->
    [entrance] junto a la entrada
    [far-end] al fondo
   *[cover] { $cover ->
        [clutter] entre los trastos
        [furniture] tras el resguardo más cercano
        [bushes] tras lo poco que hay para cubrirse
       *[other] en lo más oscuro
    }
}
loose-object = un tornillo suelto

encounter-company = { $others ->
    [0] { "" }
    [one] { " " }Dos comparten un escondite de uno.
   *[other] { " " }Los demás se apretujan detrás.
}
hid-from-hunter = { $how ->
    [waiting] Llevaba ahí todo el rato. { CAP($hunter) } se despliega poco a poco, y { $who } apenas tiene tiempo de agacharse { $place }.
    [beside] { CAP($hunter) } se ha parado en { $zone } y olfatea el aire. { CAP($who) } se agacha { $place }.
   *[here] { CAP($hunter) } sabe que hay alguien. { CAP($who) } está { $place }.
}{ encounter-company }
    .second = { $how ->
        [waiting] { CAP($hunter) } esperaba, inmóvil como una piedra, y ahora gira la cabeza. { CAP($who) } se encoge { $place }.
        [beside] En { $zone }, { $hunter } pierde el paso y se vuelve hacia aquí. { CAP($who) } retrocede y se esconde { $place }.
       *[here] { CAP($hunter) } se queda inmóvil. Todavía no ha visto a { $who }, { $place }.
    }
    .third = { $how ->
        [waiting] { CAP($hunter) } sabía que alguien pasaría por aquí. { CAP($who) } se agazapa { $place }.
        [beside] { CAP($hunter) } viene desde { $zone }, sin prisa. { CAP($who) } tiene el tiempo justo de esconderse { $place }.
       *[here] { CAP($hunter) } toma aire, despacio, y empieza a buscar. { CAP($who) } se pega al suelo { $place }.
    }
    .fourth = { $how ->
        [waiting] Había demasiado silencio, y era por esto: { $hunter } estaba al acecho. { CAP($who) } se esconde { $place }.
        [beside] { CAP($hunter) } ha dado con un rastro. { CAP($who) } se escurre { $place }.
       *[here] El olor es inconfundible. { CAP($who) }, { $place }, oye cómo empieza la búsqueda.
    }
search-signalled = { $hunter } gira la cabeza. Algo le llama la atención { $place }.
    .second = { $hunter } escucha, y parece decidirse por un punto { $place }.
    .third = { $hunter } cambia de postura. Se dispone a mirar { $place }.
    .fourth = { $hunter } sigue, con la cabeza baja, un olor que acaba { $place }.
    .fifth = { $hunter } adelanta una extremidad, buscando algo a tientas { $place }.
search-neared = { $hunter } se da la vuelta y va en línea recta hacia { $who }.
    .second = { $hunter } da un paso hacia { $who }. Luego, otro.
    .third = La sombra de { $hunter } resbala por el suelo y se detiene sobre { $who }.
    .fourth = { $hunter } ha dejado de tantear. Va a mirar justo donde está { $who }.
search-waning = A { $hunter } se le acaba la paciencia. Un sitio más y se irá.
    .second = { $hunter } ya está más pendiente de la salida que de buscar.
    .third = { $hunter } va ahora más deprisa y con menos cuidado. Es el último sitio que probará.
    .fourth = Un ruido lejano distrae a { $hunter }. Después de esto no se quedará.
place-searched = { $hunter } mira { $place }, a conciencia. Algo se rompe.
    .second = { $hunter } escarba { $place } y no encuentra nada caliente.
    .third = { $hunter } se inclina y pasa un buen rato { $place }. Luego se endereza.
    .fourth = { $hunter } golpea sin avisar { $place }, donde no hay nadie.
    .fifth = { $hunter } va palpando { $place }, como quien busca una llave caída.
held-still = { $who } no se mueve.
    .second = { $who } clava la vista en un punto y no piensa en nada más.
    .third = Empieza un calambre en la pantorrilla. { CAP($who) } lo deja estar.
    .fourth = A { $who } le entra el sudor en un ojo, y ahí se queda.
held-breath = { $who } toma un poco de aire y lo retiene.
    .second = { $who } se tapa la nariz y la boca y empieza a contar.
    .third = { $who } deja de respirar. El pulso suena tanto que por fuerza tiene que oírse.
    .fourth = { $who } muerde una manga hasta que todo se vuelve gris por los bordes.
changed-cover = { $who } se mueve a la vez que { $hunter }, y acaba { $place }.
    .second = Sobre los codos, { $who } se arrastra hasta quedar { $place }.
    .third = { $who } espera a que un ruido tape el suyo y vuelve a agacharse { $place }.
    .fourth = Tres pasos al descubierto. Después, { $who } está { $place }.
made-for-exit = { $who } echa a andar hacia { $zone }, un pie detrás de otro.
    .second = { $who } avanza de costado hacia { $zone }.
    .third = Hay seis pasos hasta { $zone }. { CAP($who) } da el primero.
    .fourth = { $who } retrocede hacia { $zone } sin quitarle ojo.
threw-from-hiding = { $who } lanza { $item } hacia { $zone }.
    .second = { $who } sopesa { $item } y apunta a ras de suelo. Algo rebota en { $zone }.
    .third = { $who } tira { $item } con un golpe de muñeca. Suena contra algo en { $zone }.
    .fourth = { $who } arroja { $item }. Tarda una eternidad en caer, en { $zone }.
broke-cover = { $who } sale del escondite y corre hacia { $zone } con todo el ruido que puede.
    .second = «¡Aquí!». { CAP($who) } ya corre hacia { $zone }.
    .third = { $who } asiente una vez, se levanta y echa a correr hacia { $zone }.
    .fourth = { $who } da dos pisotones y tira hacia { $zone }.
called-hunter = En { $zone }, { $who } da un grito y se pone a cubierto.
    .second = { $who } silba desde { $zone }, como quien llama a un perro.
    .third = Desde { $zone }, { $who } le grita algo imperdonable.
    .fourth = { $who } vuelca algo en { $zone }, adrede.
rose-to-strike = { $who } sale del escondite y se le echa encima.
    .second = { $who } ya se ha escondido bastante.
    .third = { $who } deja que se acerque un paso más, y salta.
    .fourth = { $who } elige un punto de su costado y se levanta.
search-abandoned = { $hunter } se queda un momento más, al alcance de la mano. Luego desiste.
    .second = { $hunter } suelta un resoplido que levanta el polvo, y se aparta.
    .third = Algo húmedo cae junto a { $who }. Como nada se mueve, { $hunter } sigue su camino.
    .fourth = { $hunter } no se lo acaba de creer, pero le quedan otros sitios donde mirar.
got-away = { $hunter } no se vuelve.
    .second = { $hunter } se detiene un instante y sigue buscando.
    .third = Una hebilla roza el marco. { CAP($hunter) } hace demasiado ruido para oírla.
    .fourth = { $hunter } se queda registrando un sitio vacío.
took-bait = { $hunter } sale tras el ruido antes de que se apague.
    .second = { $hunter } se revuelve al oírlo.
    .third = Por un momento, { $hunter } parece dudar. Luego va a ver.
    .fourth = Nada de ese tamaño debería arrancar tan deprisa. { CAP($hunter) } quiere lo que haya en { $zone }.
not-fooled = { $trick ->
    [throw] { $hunter } ni se vuelve hacia el ruido. Mira de dónde ha salido.
    [slip] { $hunter } no ha perdido de vista la salida ni un momento.
    [decoy] { $hunter } ya conoce este juego, y arranca antes que { $who }.
    [strike] { $hunter } esperaba justo eso.
   *[hide] { $hunter } ya sabe dónde se esconde la gente.
}
caught-hiding = { $who } se para, gira la cabeza y descubre a { $target }.
    .second = { $who } tantea sin mirar y da con { $target }.
    .third = Hay un segundo de silencio perfecto. Luego { $who } saca a { $target } a rastras.
    .fourth = { $target } levanta la vista. { CAP($who) } le devuelve la mirada.
encounter-ended = En { $zone }, { $who } { $outcome ->
    [found] encuentra a su presa.
   *[fooled] { $trick ->
        [throw] se va detrás de un ruido.
        [slip] busca, pero ya se han ido.
        [decoy] persigue a uno y los pierde a todos.
        [strike] sufre un ataque por sorpresa.
       *[hide] busca y no da con nadie.
    }
}

option-hold-still = No moverse
option-hold-breath = Contener la respiración
option-creep = Arrastrarse y esconderse { $place }
option-slip-out = Escabullirse hacia { $zone }
option-throw-from-hiding = Lanzar { $item } hacia { $zone }
option-throw-something = Lanzar algo
option-decoy = Que { $target } haga de señuelo en { $zone }
option-any-decoy = Que alguien haga de señuelo
option-strike-first = Atacar primero a { $target }
cost-strain = pasa factura a los nervios
cost-rustle = hace algo de ruido
cost-searched-already = sitio ya mirado
cost-decoy = corre peligro
cost-starts-fight = empieza un combate
why-too-soon-to-hold-breath = Aún no: el aire no duraría. Guárdalo para cuando se acerque, o para su último intento.
why-no-quick-way = No hay forma rápida y silenciosa de llegar a { $zone }.
why-nowhere-to-throw = No hay ningún paso abierto por el que lanzar nada.
why-no-decoy = No hay nadie en condiciones de hacer de señuelo.

term-searching = sabe que hay alguien
term-passed-over = miró en otra parte
term-searched = mira justo aquí
term-held-breath = sin respirar
term-moved = cambio de escondite
term-back-turned = está buscando
term-facing = mira hacia aquí
term-distracted = una distracción
term-lure = un buen señuelo
term-head-start = ventaja de salida
term-unsuspected = no espera un ataque
term-seen-before = ya conoce el truco

encounter-you = aquí
encounter-legend = { $last ->
    [1] ▸ su último intento, × ya mirado
   *[0] ▸ va a mirar ahí, × ya mirado
}
encounter-hunter = { CAP($hunter) } está buscando
