### Lo que se puede teclear. Cada mensaje es una lista, con la forma habitual en primer lugar.

## Encuentros cercanos

verb-breath = contener respiración, contén respiración, aguantar respiración, aguanta respiración, contener aliento,
    no respirar, no respires
verb-creep = arrastrarse, arrástrate, reptar, gatear, esconderse, escóndete, moverse, cambiar de escondite, ir
verb-option-hold-still = no moverse, no te muevas, quieto, quieta, quedarse quieto, quedarse quieta, esconderse
verb-option-slip-out = escabullirse, escabúllete, escurrirse, salir con sigilo
verb-decoy = señuelo, hacer de señuelo, haga de señuelo, haz de señuelo, alejar, atraer, enviar, mandar
verb-option-strike-first = atacar primero, golpear, emboscar, disparar, dispara, luchar
about-creep = escondite, otro, sitio, lugar
about-option-throw-from-hiding = algo

## Personas

verb-parley = parlamentar, hablar, habla, convencer, convence, negociar, negocia
verb-bribe = sobornar, soborna, ofrecer, ofrece, pagar, paga, dar
verb-back-away = retroceder, retrocede, retirarse, retírate, irse
verb-defy = negarse, niégate, pelear, pelea, luchar, atacar, no

## Juego entre varias personas

verb-along = seguir, sigue, acompañar, acompaña, esperar, espera
verb-cede = ceder, cede, ceder mando, cede mando, poner al frente, pon al frente
about-cede = mando, frente
verb-option-take-lead = ponerse al frente, ponte al frente, tomar mando, toma mando, guiar, guía, déjame
verb-option-leave-group = dejar grupo, deja grupo, separarse, sepárate, ir solo, ir sola
verb-not-yet = todavía no, aún no, ninguno, no, esperar
verb-pocket = robar, roba, birlar, birla, hurtar, hurta, escamotear, escamotea
verb-stash = ocultar, oculta, esconder, esconde
verb-sabotage = sabotear, sabotea, trucar, truca
verb-bring-out = sacar a la vista, saca a la vista, sacar, saca, revelar, revela
verb-pat-down = cachear, cachea, registrar, registra
verb-accuse = acusar, acusa, denunciar, denuncia, culpar, culpa
verb-radio-off = cortar radio, corta radio, cortar la radio, corta la radio, apagar la radio, apaga la radio, silencio de radio
verb-radio-on = conectar radio, conecta radio, conectar la radio, conecta la radio, encender la radio, enciende la radio
verb-debrief = poner al día, pon al día, informar, informa

## Usos y recetas

verb-apply = usar, utilizar, aplicar, probar, poner, colocar, meter, insertar, encajar, enchufar, conectar, echar,
    verter, enseñar, mostrar, dar, ofrecer, activar, combinar
verb-make = hacer, fabricar, combinar, montar, construir, mezclar, unir, juntar, ensamblar, improvisar, preparar, atar,
    usar, poner, conectar

## Nidos

verb-free = liberar, libera, rescatar, rescata, soltar, arrancar, sacar

## Hablar

verb-talk = hablar, habla, charlar, saludar
verb-say = preguntar, contar, enseñar

## Los sistemas de la nave

verb-operate = usar, usa, manejar, maneja, operar, utilizar, acceder
verb-panel = usar, usa, manejar, maneja, revisar, consultar, ver, mirar, mira
order-relay = manejar, maneja, maneje, usar, usa, use, operar
verb-camera = mirar, mira, ver, vigilar, vigila, observar, comprobar, comprueba, revisar, consultar, usar, usa
about-camera = cámara, cámaras, monitor, monitores, pantalla, pantallas, todas
verb-speaker = hacer sonar, haz sonar, sonar, usar, usa, activar, activa, encender, enciende, atraer, hacer ruido, haz ruido
about-speaker = altavoz, altavoces, megafonía, parlante, interfono, ruido
verb-klaxon = activar, activa, hacer sonar, haz sonar, encender, enciende, disparar, dar, poner, pon
about-klaxon = alarma, sirena
verb-silence = parar, para, detener, detén, silenciar, apagar, apaga, desactivar, callar
about-silence = alarma, sirena
verb-remote-open = abrir, abre
verb-remote-shut = cerrar, cierra
verb-remote-lock = bloquear, bloquea, asegurar
verb-remote-unlock = desbloquear, desbloquea
verb-seal = aislar, aísla, sellar, sella, bloquear, bloquea, clausurar
about-seal = puertas, todas
verb-unseal = desbloquear, desbloquea, liberar, desellar
about-unseal = puertas, todas
verb-vent = despresurizar, despresuriza, descomprimir, purgar, purga, vaciar, vacía, ventear, abrir válvula, abre válvula
about-vent = aire, espacio, vacío
verb-refill = presurizar, presuriza, represurizar, rellenar, cerrar válvula, cierra válvula, devolver aire
about-refill = aire
verb-gas = gasear, gasea, inundar, inunda, fumigar, soltar gas, suelta gas
verb-power = conectar, conecta, encender, enciende, activar, activa, alimentar, dar corriente, da corriente, dar energía,
    desviar energía, restablecer
about-power = corriente, energía, circuito, disyuntor
verb-unpower = desconectar, desconecta, apagar, apaga, cortar, corta, desactivar, quitar corriente, quita corriente
about-unpower = corriente, energía, circuito, disyuntor
verb-arm-turret = armar, arma, activar, activa, encender
about-arm-turret = torreta
verb-disarm-turret = desarmar, desarma, desactivar, desactiva, apagar, apaga
about-disarm-turret = torreta
verb-crank = abrir con manivela, abre con manivela, girar manivela, gira manivela, abrir, abre
about-crank = mano, manivela
verb-barricade = atrancar, atranca, apuntalar, apuntala, obstruir, poner barricada, pon barricada, hacer barricada,
    haz barricada, levantar barricada
about-unbar = puntal
verb-relay = encargar, encarga
verb-unbar = quitar, quita, retirar, retira, despejar, desmontar, desatrancar
verb-rig = colocar, coloca, poner, pon, instalar, instala, montar, monta, armar, tender, tiende, programar
verb-retrieve = recuperar, recupera, recoger, recoge, coger, coge, retirar, desmontar
verb-extinguish = apagar, apaga, extinguir, extingue, sofocar, sofoca
about-extinguish = fuego, llamas, incendio, extintor

## Los verbos del género. El id de cada lista es lo que un autor escribe en `verbs`. Si un verbo está en dos, manda la primera.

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

## Los verbos de las opciones comunes. Una palabra puede servir para varios.

verb-go = ir, ve, voy, vamos, vete, id, vaya, vayamos, andar, caminar, moverse, mover, muévete, muevo, entrar, entra,
    dirigirse, dirígete, correr, corre, arrastrarse, gatear, reptar, trepar, subir, bajar, pasar, cruzar, avanzar,
    volver, vuelve, vuelvo, regresar, salir, sal, salgo, meterse, métete, viajar, colarse, acceder, explorar, atravesar,
    atraviesa, vamonos, adentrarse, internarse, encaminarse, desplazarse, acudir, retroceder, deslizarse, escurrirse,
    continuar, marchar, trasladarse, meto, sube, baja, tirar para, tira para, irse, largarse, abandonar, marcharse,
    huir, escapar, tirar hacia, seguir hacia, seguir por, seguir hasta
verb-open = abrir, abre, entreabrir, entreabre
verb-shut = cerrar, cierra, cierro, cierre, cerremos, entornar, dar portazo, cerrar de portazo
verb-lock = bloquear, bloquea, cerrar con llave, cierra con llave, echar llave, echa llave, echar cerrojo, atrancar,
    trancar, asegurar
verb-unlock = desbloquear, desbloquea, abrir, abre, desatrancar
verb-weld = soldar, suelda, sellar, sueldo, suelde, soldadura
verb-cut = cortar, corta, desoldar
verb-peek = asomarse, asómate, asomar, espiar, ojear, atisbar, echar vistazo, echa vistazo, echar ojo, mirar en,
    mirar por, mirar dentro, asomo, fisgar, otear, curiosear, echar ojeada, echa ojeada, echa ojo, vistazo, husmear,
    mirar hacia, ver qué hay en, asomar cabeza, mirar a, mirar qué hay en, mirar tras, mirar detrás
verb-listen = escuchar, escucha, oír, oye, pegar oído, pegar oreja, oigo, poner oreja, pon oreja, poner oído, pon oído,
    aguzar oído, aguza oído, arrimar oreja
verb-wait = esperar, espera, z, pasar, pasa, terminar turno, acabar turno, pasar turno, fin de turno, aguardar,
    no hacer nada, no hagas nada, no hago nada, quedarse, quédate, quedo, quieto, quieta, quietos, saltar turno,
    siguiente turno, listo, termina turno, acaba turno, pasa turno, paso, no actuar, dejar pasar, deja pasar,
    reservar acciones, guardar acciones, reservarse, he terminado, ceder turno, mantenerse, hacer tiempo, perder turno,
    quedarse quieto, quedarse quieta
verb-hide = esconderse, escóndete, esconder, ocultarse, ocultar, agazaparse, ponerse a cubierto, refugiarse, escondo,
    oculto, ponte a cubierto, meterse detrás, métete detrás, ponerse detrás, ponte detrás, meterse debajo, escondite,
    buscar escondite, busca escondite, cubrirse, acurrucarse, quitarse de vista, buscar dónde esconderse,
    agacharse detrás, agacharse tras
verb-search = registrar, registra, buscar, busca, rebuscar, revisar, explorar, saquear, investigar, inspeccionar, busco,
    hurgar, revolver, revuelve, peinar, escudriñar, rastrillar, cachear, desvalijar, mirar si hay algo,
    poner patas arriba, pon patas arriba
verb-hurry = apresurarse, apresúrate, correr, corre, darse prisa, date prisa, prisa, deprisa, acelerar, ir rápido,
    rápido, apurarse, apretar paso, aprieta paso, darnos prisa, démonos prisa, ir deprisa, acelerar paso, más rápido,
    aligerar, apurar, espabilar, a toda prisa, apretamos paso, aprieto paso
verb-sneak = sigilo, sigilosamente, ir despacio, despacio, frenar, moverse con sigilo, ir con sigilo, silencio, dejar de correr, deja de correr, aminorar
verb-toss = lanzar, lanza, tirar, tira, arrojar, aventar, distraer, crear distracción, crea distracción, despistar,
    atraer, distraerlo con
verb-take = recoger, recoge, coger, coge, cojo, recojo, tomar, toma, agarrar, agarra, llevarse, llevar, pillar,
    quedarse, coja, guardarse, guárdate, hacerse con, hazte con, apoderarse, pilla, llévate, llevo, trincar, echar mano,
    recolectar, querer, quiero
verb-drop = soltar, suelta, dejar, deja, tirar, tira, abandonar, descartar, deshacerse, botar, suelto, dejar caer,
    desprenderse, deshazte, deshago, desechar, librarse, tirar al suelo, tira al suelo, deshacerse de, desprenderse de,
    librarse de
verb-give = dar, da, dale, doy, entregar, pasar, pasa, prestar, ofrecer, ceder, cede, regalar, darle, entrega, démosle
verb-borrow = tomar, toma, coger, coge, quitar, pedir, pide, dame, pásame, agarrar, recuperar, quita, préstame, pido,
    arrebatar, pedir prestado
verb-light = encender, enciende, prender, activar, alumbrar, iluminar, enciendo, dar luz, da luz, prende
verb-douse = apagar, apaga, desactivar
verb-follow = sígueme, seguidme, ven, ven conmigo, ven aquí, acompáñame, reagrupar, llamar
verb-stay = quedarse, quédate, quedo, permanecer
verb-send = enviar, envía, mandar
verb-post = montar guardia, monta guardia, monte guardia, hacer guardia, haz guardia, apostar, de guardia,
    hacer de vigía, centinela
verb-assign = encargar, encarga, delegar
verb-lend = enviar a ayudar
verb-control = controlar, controla, tomar control, toma control, jugar con, jugar como, cambiar a, cambia a, manejar,
    maneja, asumir control, asume control, juega con, juega como, coger control, llevar a
verb-release = liberar, libera, ceder
verb-split = separarse, sepárate, separar, dividirse, dividir, ir solo, ir sola
verb-accompany = acompañar, acompaña, ir con, ve con, seguir
verb-cancel = cancelar, cancela, dejarlo, déjalo, olvídalo, atrás, volver, nada, anular, da igual, no
verb-join = unirse, únete, correr, corre, ayudar, ir, ve, acudir, luchar, sí
verb-examine = examinar, examina, x, ex, mirar, mira, inspeccionar, observar, estudiar, ver, revisar, leer, lee,
    comprobar, comprueba, describir, investigar, echar vistazo, echa vistazo, leo, miro, veo, analizar, consultar,
    fijarse, fíjate, ojear, checar, chequear, echar ojo, echa ojo, echar ojeada
verb-use = usar, usa, utilizar, accionar, activar, manejar, operar, probar, acceder, manipular
verb-read = leer, lee, leo, reproducir, consultar, abrir, abre, ver, escuchar
verb-ask = preguntar, pregunta, hablar, habla, decir, di, dile, digo, pedir, pide, interrogar, convencer, charlar,
    conversar, consultar, interpelar, averiguar, decirle, contar, cuéntame
verb-key = pulsar, teclear, marcar
verb-yes = sí, s, vale, claro, de acuerdo, ok, hazlo, adelante, dale
verb-no = no, n, paso, pasar, rechazar
verb-done = listo, hecho, terminar, acabar, basta, nada, nada más, ya está, fin, continuar, seguir, pasar, no,
    suficiente, es todo, ya vale, terminé, he terminado, no gracias, ninguno, ninguna, no gastar, parar, finalizar,
    sigue, sigamos
verb-pursue = seguir, perseguir, ir tras, alcanzar

## Verbos que solo dan una orden si se nombra al compañero.

order-follow = seguir, sigue, siga, venga, conmigo, acompañe, vuelve, vamos
order-stay = esperar, espera, espere, espera aquí, espere aquí, quédate aquí, quede aquí, quede, quieto, quieta,
    no te muevas, alto, quédate, quedaos, esperad, aguarda, aguarde, permanece, no se mueva, quédese, quedarse, detente
order-post = vigilar, vigila, vigile, cubrir, cubre, proteger, protege, defender, defiende, guardia, monta guardia,
    monte guardia, haz guardia, haga guardia, cubra, atento, vigía, custodiar
order-assign = usar, usa, use, utilizar, accionar, activar, arrancar, reparar, arreglar, encargarse, encárgate, ocúpate, encender, enciende, abrir, abre
order-lend = ayudar, ayuda, ayude, socorrer, auxiliar, ve a ayudar, ve con, rescatar
order-send = ve, vete, vaya, ir, muévete, corre, dirígete, id, dirija, acércate, adelántate
order-give = toma, ten, coge, agarra, lleva, quédate con, sujeta, guarda
order-borrow = dame, pásame, préstame, déjame, entrégame, dé, pase, preste, da, deje, pasar

## Verbos para todo lo que sirva a un fin, con cualquier reglamento, y otras palabras que pueden acompañarlos.

purpose-move = correr, corre, huir, huye, huyo, escapar, retirarse, largarse, salir corriendo, sal corriendo,
    salgo corriendo, echar a correr, salir de aquí, sal de aquí, fuera de aquí, lárgate, pirarse, retírate, retirada,
    replegarse, fugarse, huyamos, salir pitando, poner pies en polvorosa, retroceder
purpose-open = abrirse paso
purpose-approach = acercarse, acércate, aproximarse, cargar contra, trabarse, ir hacia, acerco, avanzar hacia,
    avanza hacia, ir a por, ve a por, voy a por, acortar distancia, arrimarse, pegarse, embestir, lanzarse,
    correr hacia, corre hacia, ponerse junto, ponte junto, cerrar distancia, enzarzarse, cuerpo a cuerpo
purpose-withdraw = retirarse, retírate, retroceder, alejarse, apartarse, huir, huye, huyo, escapar, correr, corre,
    destrabarse, zafarse, separarse, soltarse, suéltate, desengancharse, librarse, echarse atrás, dar paso atrás,
    paso atrás, romper contacto, poner distancia, salir de aquí, salir corriendo, replegarse, retirada, escabullirse
purpose-attack = atacar, ataca, matar, mata, eliminar, liquidar, abatir, acabar con, acaba con, agredir, arremeter,
    herir, neutralizar
purpose-finish = rematar, matar, ejecutar
purpose-defend = defenderse, defiéndete
purpose-treat = curar, cura, atender, atiende, vendar, primeros auxilios, ayudar, reanimar, tratar, socorrer, sanar,
    usar botiquín, auxiliar, estabilizar, revivir
purpose-calm = calmar, calma, tranquilizar, serenar, animar
purpose-rest = descansar, descansa, recuperarse, relajarse, tomar aliento, recuperar aliento, tomar respiro, respiro,
    descanso, reposar, coger aire, tomar aire, recobrar aliento, hacer pausa, pausa
purpose-scan = escanear, rastrear, barrer, barrido, ping, sondear, usar detector, usar rastreador, usar sensor,
    mirar detector, consultar detector, detectar, buscar movimiento, mira detector, comprobar detector,
    comprueba detector, revisar detector, activar detector, encender detector, enciende detector, pasar detector,
    algo se mueve, hay movimiento, comprobar movimiento, escaneo, rastreo, signos de vida, señales de vida,
    se mueve algo, qué se mueve, hacer barrido, hacer escaneo, ver si se mueve, usar escáner
purpose-hide = esconderse
purpose-wait = esperar, espera, z, pasar, terminar turno, acabar turno, no hacer nada, listo
purpose-take = equipar, empuñar, armarse con
purpose-examine = usar, utilizar, acceder, qué pone, qué dice, qué hay en, registrar, cachear, leer lo que pone
purpose-prepare = afinar puntería, afina puntería
about-scan = movimiento, movimientos, detector, rastreador, sensor, escáner, zona, mueve, cerca, señales, sensores,
    vida, contactos
about-search = zona, lugar, sitio, suministros, objetos, cosas, útil, útiles, sala, provisiones, fondo, material, botín
about-treat = heridas, herida, botiquín, vendas
about-wait = turno, asalto, ronda, momento, poco, rato, este
about-peek = esquina, rendija, otro, lado, tras
about-lure = ruido, distracción, cebo
about-hide = sitio, lugar, sombras, detrás, debajo, bajo, tras
about-rest = rato, momento, poco, aliento
about-listen = ruidos, ruido, sonidos, tras, detrás
about-weld = soplete
about-move = adelante, atrás, fuera, arriba, abajo, vuelta
about-take = suelo
about-drop = suelo
about-unlock = llave, tarjeta
about-lock = llave, tarjeta
about-post = puerta, escotilla, entrada
about-ask = sobre, acerca, que, fue
about-use = armas
about-give = vuelta
about-borrow = vuelta
about-open = par
about-shut = todo
about-stay = atrás
about-follow = detrás
about-light = luz

## Verbos de una opción que solo casan con ciertos objetos. Con cualquier otro, se pregunta si es eso lo que se quiere.
## `suits-*` da las palabras de los nombres con que casan. En una etiqueta del autor, su verbo ha de estar en la misma lista.

narrow-go-way = usar, tomar, coger, seguir
suits-go-way = ascensor, montacargas, escalera, escaleras, pasillo, túnel
narrow-use-start = arrancar, encender, reiniciar, poner en marcha, prender, reactivar, hacer funcionar, restablecer,
    conectar, reparar, arreglar, destrabar, desatascar, parchear
suits-use-start = generador, motor, bomba, reactor, interruptor, disyuntor, terminal, consola, ordenador, radio, baliza,
    máquina, transmisor, ventilador
narrow-use-open = abrir, desbloquear, teclear, introducir, marcar, meter código, sacar de, coger de, registrar
suits-use-open = armero, taquilla, armario, caja, cajón, arcón, baúl, maleta, teclado
narrow-use-press = pulsar, apretar, empujar, tirar de, girar
suits-use-press = botón, palanca, interruptor, disyuntor, válvula, volante, manivela
narrow-use-other = trastear
narrow-take-wear = ponerse, vestirse
suits-take-wear = traje, chaleco, armadura, casco, máscara, chaqueta, abrigo, botas, guantes
narrow-take-other = levantar, alzar
narrow-cut-other = abrir
narrow-lock-other = sellar
narrow-hide-other = agacharse
narrow-rest-other = sentarse, respirar, dormir
narrow-use-force = forzar, romper, abrir

## Palabras que señalan algo sin nombrarlo.

pointer-here = sala, habitación, cuarto, alrededor
pointer-door = puerta, compuerta, salida
pointer-hatch = escotilla, puerta, compuerta, trampilla, salida
pointer-duct = conducto, conductos, ducto, ventilación, rejilla, tubo
pointer-open = abertura, salida
pointer-back = atrás, anterior, vuelta, vinimos, venimos, vine
pointer-n = norte, n
pointer-ne = noreste, nordeste, ne
pointer-e = este, e
pointer-se = sureste, sudeste
pointer-s = sur, s
pointer-sw = suroeste, sudoeste, so
pointer-w = oeste, o
pointer-nw = noroeste
pointer-above = arriba
pointer-below = abajo
pointer-self = mismo, misma, yo
pointer-creature = cosa, criatura, monstruo, bestia, bicho, alien, alienígena, xenomorfo
pointer-person = hombre, mujer, persona, tipo, desconocido, tío, individuo, cabrón, señor
pointer-enemy = enemigo, enemiga, hostil, objetivo, atacante, intruso, rival, oponente, cabrón, uno
pointer-body = cuerpo, cadáver
pointer-state-open = abierta
pointer-state-shut = cerrada
pointer-state-locked = bloqueada, cerrada
pointer-state-welded = soldada, cerrada

# Cada entrada reúne palabras que nombran casi lo mismo.
parser-alike = pistola arma revólver, rifle fusil arma carabina, escopeta arma, cuchillo navaja arma,
    linterna lámpara luz foco, detector rastreador sensor escáner, botiquín kit, tarjeta pase llave,
    terminal consola ordenador computadora pantalla, pasillo corredor pasadizo, ascensor elevador montacargas,
    incinerador lanzallamas, médico médica doctor doctora medic, ingeniero ingeniera engineer, comedor cantina,
    bote cápsula lancha, traje escafandra, interruptor disyuntor diferencial, capitán capitana, bodega almacén,
    ración raciones comida víveres, sedantes sedante pastillas calmantes tranquilizantes medicinas,
    granada explosivo bomba, señuelo cebo, tablón tablero cartel nota anuncios, cocinero chef,
    armero taquilla armario casillero, saqueador ladrón bandido asaltante, enfermería clínica, generador motor,
    bodega carga, ruido sonido

## Órdenes al programa.

command-look = mirar, mira, l, m, mirar alrededor, mira alrededor, dónde estoy, describir, observar, qué veo,
    qué hay aquí, look, dónde estamos, echar vistazo, echa vistazo, mirar a mi alrededor, qué hay, describe sala,
    describir sala, mirar sala, mirar aquí
command-exits = salidas, puertas, adónde puedo ir, a dónde puedo ir, exits, por dónde puedo ir, por dónde se sale,
    por dónde puedo salir, qué salidas hay, adónde podemos ir, caminos
command-map = mapa, plano, map, planos, croquis
command-inventory = inventario, i, inv, equipo, objetos, qué llevo, qué tengo, inventory, qué llevo encima,
    qué llevamos, qué tenemos, mis cosas, bolsillos, mochila, pertenencias, armas
command-status = estado, tripulación, salud, grupo, cómo estoy, iniciativa, status, cómo estamos, cómo vamos, cómo voy,
    cómo están todos, cómo está, estoy herido, estoy herida, vida, estrés, condición, a quién le toca, orden de turnos,
    cuánta vida me queda
command-sheet = ficha, hoja, personaje, hoja de personaje, ficha de personaje, habilidades, atributos, estadísticas,
    talentos, características, quién soy
command-objectives = objetivos, objetivo, metas, misión, tareas, y ahora qué, qué hago, qué debo hacer,
    objectives, qué hacemos, qué tengo que hacer, qué hay que hacer, qué tenemos que hacer, qué debemos hacer, meta,
    misiones, qué toca
command-hint = pista, pistas, dame una pista, necesito una pista, otra pista, estoy atascado, estoy atascada
command-agenda = agenda, secreto, agenda secreta, agenda personal, motivación
command-journal = diario, notas, hallazgos, pistas, bitácora, registro, apuntes
command-tracker = detector, señales, contactos
command-options = opciones, menú, qué puedo hacer
command-more = más, más opciones, todas las opciones, otras opciones, qué más, ver más, qué más puedo hacer
command-recap = resumen, historial, qué ha pasado, qué pasó
command-help = ayuda, órdenes, comandos, cómo se juega, help, ayúdame, instrucciones, cómo juego, socorro,
    necesito ayuda
command-why = por qué, porqué, explicar, explica, why, explícame, explica tirada, explícame tirada, desglose,
    por qué he fallado
command-rules = reglas, regla, manual, rules, reglamento, reglas de, reglas sobre
command-again = otra vez, g, repetir, repite, de nuevo, lo mismo, una vez más, hazlo otra vez, repítelo
command-undo = deshacer, deshaz, undo, deshacer eso, deshazlo, rebobinar, marcha atrás, me equivoqué, me he equivocado,
    deshacer último, deshaz último, deshacer jugada, deshaz eso
command-always = siempre
command-ask = pregúntame, preguntar siempre
command-save = guardar, guardar como, guardar partida, grabar, guarda partida, salvar partida, guardar progreso,
    guardar juego
command-saves = partidas, partidas guardadas, puntos de control
command-load = cargar, cargar partida, restaurar
command-delete = borrar partida, borra partida, eliminar partida, borrar punto de control
command-restart = reiniciar, reinicia, empezar de nuevo, volver a empezar, reiniciar partida, reiniciar juego
command-seats = jugadores, asientos
command-join = nuevo jugador, nueva jugadora, añadir jugador
command-leave = piloto automático, quitar jugador
command-language = idioma, lengua, language, lang
command-settings = ajustes, preferencias, configuración
command-set = ajustar, ajuste, set
command-debrief = informe, informe final
command-keep = conservar supervivientes, supervivientes
command-export = exportar, exporta
command-quit = salir, q, salir del juego, adiós, guardar y salir, quit, dejar de jugar, abandonar partida,
    salir de la partida, cerrar juego, terminar partida

## Gramática

parser-filler = favor, ahora, ya, me, te, se, nos, le, les, hay, está, es, aquí, acá, ahí, cuidado, cuidadosamente, muy,
    mejor, bien, bueno, pues, vale, poco, gracias, directamente, rápidamente, silenciosamente, sigilosamente,
    lentamente, fuerte, chicos, través
# Relleno que sí significa algo tras una preposición, como en «ve a por té».
parser-filler-objects = te, bien, mejor, bueno, fuerte, chicos
parser-it = eso, esto, ello, lo, ella
parser-all = todo, todos, todas, ambos, ambas
parser-but = menos, salvo, excepto
parser-none = ninguno, ninguna, nada, no, listo
parser-not = no, nunca, tampoco
parser-then = y luego, y después, y entonces, luego, después, despues, entonces, y despues
parser-and = y, e
parser-tell = dile, di, decir, decirle, digo, ordena, ordenar, ordénale, pide, pedir, pídele, que, manda, mandar,
    ordenarle, pedirle, indica, decile, haz
parser-use = usar, usa, utilizar, activar
parser-show = ver, mostrar, muestra, muéstrame, mirar, mira, abrir, abre, consultar, consulta, enseña, revisar, revisa,
    leer, lee, cuál, cuáles, son, examinar, enséñame, dime, dame, qué, cómo
parser-one = opción, número, uno
parser-ordinals = primero primera primer, segundo segunda otro otra, tercero tercera tercer, cuarto cuarta,
    quinto quinta
parser-advised = auto, automático, mejor, aconsejado
parser-on = sí, activado, on
parser-off = no, desactivado, off
# Lo que puede ir pegado al final de un verbo, y las terminaciones de una palabra, de más larga a más corta.
parser-clitics = selo, sela, melo, mela, los, las, les, nos, lo, la, le, se, te, me
parser-endings = iendo, amos, emos, imos, ando, amo, emo, ar, er, ir, ad, ed, id, an, en, as, es, os, mo, a, e, o, s
parser-numbers = uno un una, dos par, tres, cuatro, cinco, seis, siete, ocho, nueve, diez
parser-settings = dice, person, language, theme, animations, ascii, hand, sound
parser-interjections = no, sí, vale, bueno, venga, ok, rápido, espera, mejor, pues, bien
parser-contractions = al a, del de
parser-wield = usar, usa, utilizar, activar, encender, sacar, saca, mirar, mira, consultar, comprobar, revisar, pasar,
    probar, prender, checar
# Palabras que no traen sinónimos consigo: una granada es una bomba, y una bomba de agua no es una granada.
parser-general = arma, luz, llave, pase, bomba, nota, pantalla, motor, carga, comedor, cocina, almacén
# Letras que cambian dentro de una raíz, cada una con su equivalente.
parser-sounds = qu c, gu g, z c, ie e, ue o, j g
parser-keying = introducir, introduce, introduzco, teclear, teclea, tecleo, marcar, marca, marco, escribir, escribe,
    meter, mete, poner, pon, pulsar, pulsa, probar, prueba, usar, usa, código, clave, teclado, número, combinación
parser-irregular = ir ve voy va vas vamos vamonos vete id vaya vayamos vayan fui fuimos,
    hacer haz hago hacemos haga hagamos hice, poner pon pongo ponga pongamos puse, salir sal salgo salga salgamos,
    dar da doy damos demos, decir di digo dice diga, venir ven vengo venga, oír oye oigo oiga,
    huir huye huyo huya huyamos huimos, tener ten tengo, caer cae caigo, traer trae traigo, pedir pide pido pida,
    seguir sigue sigo siga sigamos, repetir repite repito repita, mantener mantén mantengo mantenga,
    detener detén detengo, distraer distrae distraigo, jugar juega juego, ver veo vemos, leer lee leo, usar usa uso use,
    rendirse ríndete rindo, elegir elige elijo, coger cojo, oler huele huelo, freír fríe
parser-leave = salir, sal, salgo, abandonar, huir, huye, huyo, retroceder, escapar, retirarse, largarse, lárgate,
    marcharse, salir corriendo, salir de aquí
parser-reflexive = me, nos, te, se
parser-what-is = qué es, qué son, qué significa, qué quiere decir, cómo funciona, cómo funcionan, para qué sirve,
    para qué sirven, quién es, qué hace, explica, explícame
parser-where = eso, esto, lo
parser-mean = funciona, significa
# Cómo empieza una pregunta, qué puede precederla, y lo que sopesa una acción esté donde esté. Se comparan letra por letra.
parser-asking = qué, cómo, dónde, donde, adónde, cuándo, cuánto, cuánta, cuántos, cuántas, cuanto cuesta, cuál, cual,
    quién, quien, por qué, por que, para qué, para que sirve, que es, que hace, que hay, puedo, podemos, se puede,
    hay algo, hay alguien, es mejor, y si, como funciona, que fue
parser-lead-ins = y, pero, o, vale, bueno, pues, espera, oye, entonces, ahora, a ver
parser-weighing = qué pasa, que pasa, qué pasaría, que pasaria, qué ocurre, que ocurre, qué tal si,
    que tal si, debería, deberia, deberíamos, deberiamos, podría, podria, podríamos, podriamos, conviene, convendría,
    vale la pena, merece la pena, me pregunto, es buena idea, es seguro, qué probabilidad, que probabilidad
parser-articles = el, la, los, las, un, una, unos, unas, mi, mis, tu, tus, su, sus, nuestro, nuestra, este, esta, ese,
    esa, estos, estas, esos, esas, aquel, aquella
parser-prepositions = a, al, de, del, en, con, por, para, hacia, hasta, desde, contra, dentro, usando
# Estas sí cambian lo que se pide, así que una opción ha de dar cuenta de ellas.
parser-particles = sobre, tras, detrás, debajo, bajo, encima, junto, entre, ante, fuera, atrás, arriba, abajo
# Lo que puede ir delante del verbo.
parser-openers = yo, quiero, queremos, quisiera, puedo, podemos, intento, intenta, intentar, intentamos, y, tengo,
    tenemos, que, debo, debemos, necesito, gustaría, trata, de, voy, vamos, a, venga, por, tú
parser-trailing = { "" }
parser-please = por, favor, ahora, ya
parser-him = le, les, ella
parser-them = los, las, ellos, ellas
parser-any = algo, algún, alguna, cualquier, alguien
parser-everyone = todos, todas
parser-with = con, usando
parser-from = de, del, desde
parser-on-whom = en, con, a
# Qué palabra de un nombre dice lo que es: la última ("last") antes de una preposición, o cualquiera ("any").
parser-head = any
parser-plurals = s, es
# Letras que suenan igual, cada una con su equivalente.
parser-homophones = qu k, ca ka, co ko, cu ku, v b, x s, h
# Frases hechas, cada una con las palabras llanas a las que equivale, si las hay.
parser-rewrites = sin hacer ruido >, sin hacer ningún ruido >, sin que me vea >, sin que nos vea >, sin que me oiga >,
    sin que nos oiga >, antes de que nos vea >, antes de que me vea >, lo más rápido posible >, por si acaso >,
    a quemarropa >, de una vez >, a ver si hay algo >, puerta detrás de mí > puerta anterior,
    puerta tras de mí > puerta anterior, puerta tras de nosotros > puerta anterior,
    puerta detrás de nosotros > puerta anterior, puerta a mi espalda > puerta anterior,
    escotilla detrás de mí > escotilla anterior, escotilla tras de mí > escotilla anterior, aparte de > excepto,
    aparte del > excepto el, a excepción de > excepto, a excepción del > excepto el, en vez de > excepto,
    en vez del > excepto el, en lugar de > excepto, pero no > excepto, cualquier cosa > algo, traje espacial > traje,
    puente de mando > puente, al que ataca a > a uno en, al que está sobre > a uno en, al que está con > a uno en,
    al que tiene encima > a uno en, al que tiene a > a uno en, todos los que pueda > 3, a por él > a por ello,
    contra él > contra ello, de él > de ello, lo de >, por donde vinimos > atrás, por donde vine > atrás,
    que no es > excepto, que está >
# Verbos que pueden dejar su objeto sin decir.
parser-complete = disparar, dispara, atacar, ataca, luchar, matar, mata, aturdir, golpear, pegar, fuego, recargar,
    correr, corre, volver, regresar, sígueme, seguidme, ven, ven conmigo, ven aquí, acompáñame, reagrupar, desenfundar,
    acercarse, forcejear, dar luz, acercarse por detrás, asomarse
# Verbos a los que, si van solos, se responde «¿qué?», «¿adónde?» o «¿con quién?».
parser-needs-thing = usar, abrir, cerrar, coger, recoger, tomar, agarrar, soltar, dejar, dar, examinar, leer, bloquear,
    desbloquear, sacar, encender, apagar, forzar, romper, empujar, reparar, arreglar, arrancar
parser-needs-place = ir, entrar, andar, caminar
parser-needs-person = hablar
parser-ways = puerta, compuerta, escotilla, trampilla, salida, conducto, rejilla, abertura
parser-way-verbs = usar, tomar, coger, seguir, cruzar, atravesar, atraviesa, pasar
# Solo estos se toman al pie de la letra contra un amigo.
parser-violent = atacar, ataca, matar, mata, disparar, dispara, golpear, golpea, pegar, pega, apuñalar, luchar, pelear,
    aturdir, emboscar, rematar, ejecutar, abrir fuego, pegar tiro, empujar, patear, atacar por la espalda,
    acercarse con sigilo
parser-oops = ups, uy, huy, quise decir, quería decir, oops
parser-quit-when-over = sal
# Verbos que se suelen probar y que pocas opciones tienen. Nunca se corrigen para dar otro.
parser-other-verbs = despegar, aterrizar, encender fuego, encender un fuego, volar, comprar, vender, cocinar, alimentar,
    soplar, enchufar, desmontar, agradecer, insultar, amenazar, abofetear, pisar, construir, guardar silencio
parser-again = otra vez, de nuevo
# Una lata de alianzas también se llama «alianzas».
parser-amounts = fajo, lata, botella, juego, dosis, caja, bolsa, paquete, frasco, rollo, par, manojo, montón, bote,
    bidón, trozo
parser-definite = el, la, los, las, al, mi, mis
parser-talking = hablar, habla, preguntar, pregunta, interrogar, charlar, conversar
# Verbos de movimiento que significan otra cosa con objeto directo, como en «mueve la caja».
parser-intransitive = mover, muevo, correr, corre, bajar, baja, subir, sube, pasar, meto, volver, vuelve, vuelvo
