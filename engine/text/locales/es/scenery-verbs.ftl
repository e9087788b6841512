### Los verbos del género. El id de cada lista es lo que un autor escribe en `verbs`. Si un verbo está en dos, manda la primera.

gesture-look-under = mirar debajo, mirar bajo, buscar debajo, buscar bajo, examinar debajo, ver debajo, qué hay debajo,
    qué hay bajo, mirar abajo
gesture-look-behind = mirar detrás, mirar tras, buscar detrás, buscar tras, examinar detrás, ver detrás, qué hay detrás,
    qué hay tras, mirar atrás
gesture-look-in = mirar dentro, mirar en, mirar por, mirar entre, asomarse, ver dentro, qué hay dentro, qué hay en,
    meter mano
gesture-look-up = mirar arriba, levantar vista, alzar vista
gesture-read = leer, lee, leo
gesture-examine = { verb-examine }
gesture-search = registrar, buscar, rebuscar, hurgar, revolver, cachear
gesture-smell = oler, olfatear, olisquear
gesture-listen = escuchar, oír
gesture-touch = tocar, palpar, frotar, acariciar, tantear, rozar, rascar
gesture-taste = probar, lamer, chupar, saborear, catar
gesture-eat = comer, morder, masticar, tragar
gesture-drink = beber
gesture-push = empujar, pulsar, apretar, presionar
gesture-pull = tirar de, estirar, jalar, arrastrar, desenchufar
gesture-move = mover, apartar, levantar, desplazar, sacudir, agitar, volcar, zarandear
gesture-switch = encender, apagar, activar, desactivar, arrancar, conectar, desconectar
gesture-turn = girar, torcer, rotar, desatornillar, darse vuelta
gesture-knock = llamar a, llamar, aporrear, dar golpes, dar golpecitos, golpetear, tocar a, aplaudir, hacer ruido
gesture-shout = gritar, chillar, vocear, dar grito, dar voces, pedir socorro, pedir auxilio, gritar socorro
gesture-whistle = silbar
gesture-hit = golpear, romper, patear, pegar, atacar, destrozar, destruir, dar patada, doblar, rasgar, disparar, forzar
gesture-climb = trepar, escalar, subirse, subir, encaramarse
gesture-go = entrar, meterse, acercarse, ir
gesture-sit = sentarse, arrodillarse
gesture-lie = tumbarse, acostarse, echarse, dormir, duerme
gesture-stand = levantarse, ponerse de pie, ponerse en pie, estirarse
gesture-jump = saltar, brincar
gesture-take = coger, recoger, tomar, agarrar, llevarse, quitar, robar, ponerse, sacar
gesture-open = abrir, destapar
gesture-shut = cerrar, tapar
gesture-use = usar, utilizar, accionar, manejar
gesture-throw = lanzar, arrojar, tirar, aventar
gesture-put = poner, meter, colocar, dejar, insertar, colgar
gesture-show = mostrar, enseñar
gesture-give = dar, ofrecer
gesture-talk = hablar, preguntar
gesture-cut = cortar, rajar
gesture-burn = quemar, incendiar, prender fuego, derretir
gesture-clean = limpiar, lavar, pulir, fregar
gesture-fix = arreglar, reparar
gesture-tie = atar, desatar, amarrar
gesture-fill = llenar, vaciar, verter
gesture-count = contar
gesture-write = escribir, pintar
gesture-dig = cavar, excavar
gesture-swim = nadar, bucear
gesture-kiss = besar
gesture-hug = abrazar
gesture-wave = saludar, señalar, hacer señas
gesture-think = pensar, reflexionar, meditar, concentrarse, recordar
gesture-breathe = respirar, respirar hondo, contener respiración, aguantar respiración, suspirar, toser
gesture-sing = cantar, tararear, canturrear, cantar canción
gesture-dance = bailar
gesture-pray = rezar, orar
gesture-laugh = reír, ríe, río, sonreír, sonríe
gesture-cry = llorar, sollozar
gesture-swear = maldecir, maldice, blasfemar, escupir, mierda
gesture-wake = despertar
gesture-xyzzy = xyzzy, plugh, abracadabra

# Lo que hay a mano en cualquier zona, y palabras que solo dicen cómo se hace algo.
parser-everywhere = suelo, cubierta, techo, pared, paredes, aire, sombras, oscuridad, polvo, manos, botas
parser-manner = fuerte, flojito

parser-where-to = { $verb ->
    [throw] ¿Adónde quieres lanzar { $item }?
    [put] ¿Dónde quieres poner { $item }?
   *[show] ¿A quién quieres enseñar { $item }?
}

## Lo que las reglas hacen con ellos.

cost-one-move = un movimiento
option-respond = Mirar con más atención: { $noun_bare }
option-noise = { $how ->
    [shout] Gritar, y que lo oiga lo que ande cerca
    [whistle] Silbar, y que lo oiga lo que ande cerca
   *[knock] Dar unos golpes, y que se oigan al lado
}
option-hurl = Lanzar { $item } a { $zone } para hacer ruido
made-noise = { $how ->
    [shout] { $who } grita. El grito llega lejos y tarda en apagarse.
    [whistle] { $who } silba dos notas, tan agudas que se oyen de lejos.
   *[knock] { $who } da tres golpes. Si hay algo al lado, los ha oído.
}
    .second = { $how ->
        [shout] { $who } da una voz, y el eco la devuelve más pequeña. Todo lo que tenga oídos sabe ya dónde buscar.
        [whistle] { $who } silba como quien llama a un perro.
       *[knock] { $who } llama con los nudillos y espera. Ha sonado más de la cuenta.
    }
hurled = { $where ->
    [here] { $who } lanza { $item }. El estrépito no se acaba nunca.
   *[beyond] { $who } lanza { $item } a { $zone }. Un golpe, algo que rueda, y silencio.
}
uncovered = { $who } da con { $items_a }.
parser-wondering-unlisted = Es una pregunta, así que no se ha hecho nada. Poder, se puede: { $label }.
