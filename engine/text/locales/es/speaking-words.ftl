### Lo que se puede escribir para hablar con alguien. Cada mensaje es una lista.

## Verbos. A `speech-verb-<acto>` le siguen el oyente y el tema.

speech-verb-talk = hablar, habla, hablo, háblale, hablarle, charlar, charla, conversar, conversa, saludar, saluda, saludo,
    hola, oye
speech-verb-ask = preguntar, pregunta, pregunto, pregúntale, preguntarle, interrogar, interroga, consultar, consulta
speech-verb-ask_for = pedir, pide, pido, pídele, pedirle, solicitar, solicita
speech-verb-tell = contar, cuenta, cuento, cuéntale, contarle, decir, di, digo, dile, diles, decirle, avisar, avisa,
    avísale, informar, informa, advertir, advierte
speech-verb-show = enseñar, enseña, enseño, enséñale, enseñarle, mostrar, muestra, muestro, muéstrale, mostrarle
speech-verb-thank = agradecer, agradece, dar las gracias, da las gracias, dale las gracias, gracias
speech-verb-console = consolar, consuela, animar, anima, pedir perdón, pide perdón, pídele perdón,
    disculparse, discúlpate, disculparme, perdona, lo siento
speech-verb-insult = insultar, insulta, increpar, increpa, culpar, culpa, reñir, riñe
speech-verb-order = ordenar, ordena, ordeno, ordénale, mandar, manda, haz, que
# Palabras que preceden al tema, al oyente, a lo que se pide y a una orden.
speech-about = por, sobre, de, del, acerca
speech-to = a, al, con
speech-for = para
speech-before-order = que
speech-asking = háblame, cuéntame, dime, explícame, explica, informa
# Cómo empieza una afirmación, si no es con un artículo o un nombre. Lo demás que se le diga a un compañero es una orden.
speech-stating = yo, ella, ellos, nosotros, esto, eso, algo, alguien, nada, nadie, todo, hay, había, he, has, ha, hemos,
    han, soy, eres, es, somos, son, era, estoy, estás, estamos, están, estaba, tengo, tienes, tiene, tenemos, creo,
    parece, vi, oí, encontré, algún, alguna, sobre
speech-me = me, mí
speech-everyone = todos, todas, escuadra, pelotón, equipo, tripulación, chicos, chicas, gente, vosotros, los dos

## Lo que se le puede decir a cualquiera, en cualquier lugar de la frase.

speech-act-talk = hola, estás ahí, me oyes, buenas
speech-act-self = cómo estás, qué tal, estás bien, cómo lo llevas, cómo te encuentras, cómo se encuentra, cómo está,
    sí mismo, sí misma, salud, heridas, estado
speech-act-goal = ahora qué, qué hacemos, qué hacer, qué hago, plan, objetivo, objetivos, misión, consejo, ideas, idea,
    adónde vamos, salida
speech-act-errand = dónde estabas, dónde has estado, adónde has ido, dónde has ido, adónde fuiste, dónde fuiste,
    dónde estaba, adónde fue, agenda, secreto, secretos, qué hacías, qué ocultas, qué tramas
speech-act-thank = gracias, bien hecho, buen trabajo
speech-act-console = lo siento, perdona, perdóname, perdón, todo irá bien, no te preocupes, no es culpa tuya, ánimo
speech-act-insult = idiota, imbécil, cobarde, inútil, cállate, es culpa tuya, te odio, mentiroso, mentirosa
speech-act-ask_for = dame, pásame, déjame, me das, necesito, quiero

## Órdenes que valen para todo un combate.

speech-standing-fire = fuego, abrid fuego, abre fuego, abrir fuego, abra fuego, abran fuego, fuego a discreción, disparad,
    dispara, dispare, disparen, disparar, atacad, ataca, ataque, ataquen, atacar, al ataque, cúbreme, cubridme,
    atácale, atácalo, atácala, dispárale, disparadle, mátalo, mátala, matadlo
speech-standing-hold = alto el fuego, no dispares, no disparéis, no dispare, no disparen, alto, quieto, quieta, quietos,
    espera, esperad, espera aquí, quédate ahí, quédate aquí, mantened la posición
speech-standing-retreat = retirada, retiraos, retírate, se retire, se retiren, corre, corred, huye, huid, huya, atrás,
    replegaos, fuera de aquí
speech-standing-rally = conmigo, a mí, sígueme, seguidme, reagrupaos, ven aquí, venid aquí
