## El encuentro cercano

encounter-began = Encuentro cercano
prompt-encounter = { $same ->
    [1] { $who } está { $place }, el próximo sitio que van a registrar. ¿Y ahora?
   *[0] { $who } está { $place }. Ahora van a buscar { $next }. ¿Y ahora?
}
hiding-place = { $place ->
    [entrance] junto a la entrada
    [far-end] al fondo
   *[cover] { $cover ->
        [clutter] entre los trastos
        [furniture] tras unos bultos
        [bushes] tras un pequeño resguardo
       *[other] en lo más oscuro
    }
}
hiding-place-outdoors = { $place ->
    [entrance] a la izquierda
    [far-end] a la derecha
   *[cover] { $cover ->
        [furniture] tras unos bultos
       *[other] entre las sombras
    }
}
hiding-place-riding = { $place ->
    [entrance] junto a la puerta del vehículo
    [far-end] en la trasera del vehículo
    [best] bajo el salpicadero
   *[cover] entre los asientos
}
loose-object = un tornillo suelto

encounter-company = { $others ->
    [0] { "" }
    [one] { " " }Apenas hay sitio para dos.
   *[other] { " " }El resto se apretuja detrás.
}
hid-from-hunter = { $how ->
    [waiting] { CAP($hunter) } llevaba ahí todo el rato, y { $who } apenas tiene tiempo de agacharse { $place }.
    [beside] En { $zone }, { $hunter } olfatea el aire. { CAP($who) } se agacha { $place }.
   *[here] { CAP($hunter) } sabe que hay alguien. { CAP($who) } se agacha { $place }.
}{ encounter-company }
    .second = { $how ->
        [waiting] { CAP($hunter) } estaba esperando, y ahora se remueve. { CAP($who) } se encoge { $place }.
        [beside] En { $zone }, { $hunter } se vuelve hacia aquí. { CAP($who) } retrocede y se esconde { $place }.
       *[here] { CAP($hunter) } anda de caza. { CAP($who) } se oculta { $place }.
    }
    .third = { $how ->
        [waiting] { CAP($hunter) } sabía que alguien pasaría por aquí. { CAP($who) } se agazapa { $place }.
        [beside] { CAP($hunter) } se dispone a venir desde { $zone }. { CAP($who) } tiene el tiempo justo de esconderse { $place }.
       *[here] { CAP($hunter) } empieza a buscar, sin prisa. { CAP($who) } se agazapa { $place }.
    }
    .fourth = { $how ->
        [waiting] { CAP($hunter) } estaba al acecho. { CAP($who) } se esconde { $place }.
        [beside] { CAP($hunter) } ha dado con un rastro. { CAP($who) } se escurre { $place }.
       *[here] Empieza la búsqueda. { CAP($who) } se agazapa { $place }.
    }
cowered = El miedo paraliza a { $who }.
search-signalled = { $hunter } se vuelve: algo le llama la atención { $place }.
    .second = { $hunter } escucha, y parece decidirse por un punto { $place }.
    .third = { $hunter } se dispone a mirar { $place }.
    .fourth = { $hunter } huele algo { $place }.
    .fifth = { $hunter } sospecha que hay algo { $place }.
search-impending = { $hunter } viene a mirar { $place }.
search-neared = { $hunter } se vuelve justo hacia { $who }.
    .second = { $hunter } elige justo el sitio que oculta a { $who }.
    .third = { $hunter } está a punto de dar con el escondite de { $who }.
    .fourth = { $hunter } va a mirar justo en dirección a { $who }.
search-waning = { $hunter } no se quedará después de mirar ahí.
    .second = Con eso acabará la búsqueda.
    .third = Después dejará de buscar.
    .fourth = No buscará en ningún otro sitio.
place-searched = { $hunter } mira { $place }, a conciencia.
    .second = { $hunter } escarba { $place } y no encuentra nada caliente.
    .third = { $hunter } busca un buen rato { $place }.
    .fourth = { $hunter } golpea sin avisar { $place }, donde no hay nadie.
    .fifth = { $hunter } va palpando { $place }, como quien busca una llave caída.
held-still = { $who } no se mueve.
    .second = { $who } clava la vista en un punto y no piensa en nada más.
    .third = { $who } nota un calambre, y aguanta.
    .fourth = { $who } se muere por moverse, pero aguanta.
held-breath = { $who } toma un poco de aire y lo retiene.
    .second = { $who } deja de respirar y empieza a contar.
    .third = { $who } contiene el aliento.
    .fourth = { $who } aguanta sin aire un buen rato.
changed-cover = { $who } se mueve a la vez que { $hunter }, y acaba { $place }.
    .second = { $who } se arrastra sobre los codos hasta quedar { $place }.
    .third = { $who } aprovecha un ruido para moverse y se agacha { $place }.
    .fourth = Tres segundos al descubierto. Después, { $who } está { $place }.
made-for-exit = { $who } empieza a moverse hacia { $zone }, palmo a palmo.
    .second = { $who } avanza de costado hacia { $zone }.
    .third = { $who } emprende la retirada hacia { $zone }.
    .fourth = { $who } retrocede hacia { $zone } sin dar la espalda.
threw-from-hiding = { $who } lanza { $item } hacia { $zone }.
    .second = { $who } lanza { $item } a ras de suelo, hacia { $zone }.
    .third = { $who } tira { $item } hacia { $zone } con un golpe de muñeca.
    .fourth = { $who } arroja { $item }. Se oye un estrépito en { $zone }.
threw-past = { $who } lanza { $item } al fondo de { $zone }, más allá de { $hunter }.
broke-cover = { $who } sale del escondite y corre hacia { $zone } con todo el ruido posible.
    .second = «¡Aquí!». { CAP($who) } ya corre hacia { $zone }.
    .third = { $who } asiente una vez, se levanta y echa a correr hacia { $zone }.
    .fourth = { $who } da dos pisotones y corre hacia { $zone }.
called-hunter = En { $zone }, { $who } da un grito y se pone a cubierto.
    .second = { $who } silba desde { $zone }, como quien llama a un perro.
    .third = Desde { $zone }, { $who } grita algo imperdonable.
    .fourth = { $who } vuelca algo en { $zone } a propósito.
rose-to-strike = { $who } sale del escondite para atacar.
    .second = { $who } ya se ha escondido bastante.
    .third = { $who } espera un segundo más, y salta.
    .fourth = { $who } elige el momento y se levanta.
search-abandoned = { $hunter } se queda un momento más, y luego desiste.
    .second = { $hunter } pierde el interés y se aparta.
    .third = Algo húmedo cae junto a { $who }. Como nada se mueve, { $hunter } sigue su camino.
    .fourth = { $hunter } no se lo acaba de creer, pero le quedan otros sitios donde mirar.
got-away = { $hunter } no se entera.
    .second = { $hunter } se detiene un instante y sigue buscando.
    .third = { $hunter } solo atiende a su búsqueda.
    .fourth = { $hunter } se queda registrando un sitio vacío.
took-bait = { $hunter } sale tras el ruido antes de que se apague.
    .second = { $hunter } se revuelve hacia el ruido.
    .third = Por un momento, { $hunter } parece dudar. Luego va a ver.
    .fourth = { $hunter } quiere lo que haya en { $zone }.
not-fooled = { $trick ->
    [throw] { $hunter } no hace caso del señuelo: mira de dónde ha salido.
    [slip] { $hunter } ya contaba con eso.
    [decoy] { $hunter } ya conoce el truco, y no pica.
    [strike] { $hunter } esperaba justo eso.
   *[hide] { $hunter } ya sabe dónde se esconde la gente.
}
caught-hiding = { $who } se para, se gira y descubre a { $target }.
    .second = { $who } se acerca y da con { $target }.
    .third = Durante un segundo no pasa nada. Luego { $who } cae sobre { $target }.
    .fourth = No hay suerte. { CAP($who) } ha visto a { $target }.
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
why-cannot-follow = Habría que dejar atrás a { $who }.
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
