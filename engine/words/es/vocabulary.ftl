### Lo que se puede teclear. Cada mensaje es una lista, con la forma habitual en primer lugar.

## Los verbos de las opciones comunes. Una palabra puede servir para varios.

verb-go = ir, ve, voy, vamos, vete, id, vaya, vayamos, andar, caminar, moverse, mover, muévete, muevo, entrar, entra, dirigirse, dirígete, correr, corre,
    arrastrarse, gatear, reptar, trepar, subir, bajar, pasar, cruzar, avanzar, volver, vuelve, vuelvo, regresar, salir, sal, salgo, meterse, métete,
    viajar, seguir, sigue, colarse, acceder, usar, tomar, explorar, atravesar, atraviesa
verb-open = abrir, abre
verb-shut = cerrar, cierra
verb-lock = bloquear, bloquea, cerrar con llave, cierra con llave, echar llave, echa llave, echar cerrojo, atrancar, trancar, asegurar, sellar
verb-unlock = desbloquear, desbloquea, abrir, abre, desatrancar
verb-weld = soldar, suelda, sellar
verb-cut = cortar, corta, desoldar, abrir, abre
verb-peek = asomarse, asómate, asomar, espiar, ojear, atisbar, echar vistazo, echa vistazo, echar ojo, mirar, mira, mirar en, mirar por, mirar dentro
verb-listen = escuchar, escucha, oír, oye, pegar oído, pegar oreja
verb-wait = esperar, espera, z, pasar, pasa, terminar turno, acabar turno, pasar turno, fin de turno, terminar, acabar, finalizar, aguardar,
    no hacer nada, no hagas nada, no hago nada, quedarse, quédate, quedo, quieto, quieta, quietos, saltar turno, siguiente turno, listo
verb-hide = esconderse, escóndete, esconder, ocultarse, ocultar, agacharse, agazaparse, ponerse a cubierto, refugiarse
verb-search = registrar, registra, buscar, busca, rebuscar, revisar, explorar, saquear, investigar, inspeccionar
verb-hurry = apresurarse, apresúrate, correr, corre, darse prisa, date prisa, prisa, deprisa, acelerar, ir rápido, rápido, apurarse, apretar paso, aprieta paso
verb-sneak = sigilo, sigilosamente, ir despacio, despacio, frenar, moverse con sigilo, ir con sigilo, silencio, dejar de correr, deja de correr, aminorar
verb-toss = lanzar, lanza, tirar, tira, arrojar, aventar, distraer
verb-take = recoger, recoge, coger, coge, cojo, recojo, tomar, toma, agarrar, agarra, llevarse, llevar, pillar, levantar, quedarse
verb-drop = soltar, suelta, dejar, deja, tirar, tira, abandonar, descartar, deshacerse, botar
verb-give = dar, da, dale, doy, entregar, pasar, pasa, prestar, ofrecer
verb-borrow = tomar, toma, coger, coge, quitar, pedir, pide, dame, pásame, agarrar, recuperar
verb-light = encender, enciende, prender, activar, alumbrar, iluminar
verb-douse = apagar, apaga, desactivar
verb-follow = sígueme, seguidme, ven, ven conmigo, ven aquí, acompáñame, reagrupar
verb-stay = quedarse, quédate, quedo, permanecer, no
verb-send = enviar, envía, mandar
verb-post = montar guardia, monta guardia, monte guardia, hacer guardia, haz guardia, apostar
verb-assign = encargar, encarga, delegar
verb-lend = enviar a ayudar
verb-control = controlar, controla, tomar control, toma control, jugar con, jugar como, cambiar a
verb-release = liberar, libera, ceder
verb-split = separarse, sepárate, separar, dividirse, dividir, ir solo, ir sola
verb-accompany = acompañar, acompaña, ir con, ve con
verb-cancel = cancelar, cancela, dejarlo, déjalo, olvídalo, atrás, volver, nada, anular, da igual, no
verb-join = unirse, únete, correr, corre, ayudar, ir, ve, acudir, luchar, sí
verb-examine = examinar, examina, x, ex, mirar, mira, inspeccionar, observar, estudiar, ver, revisar, leer, lee, comprobar, comprueba, describir,
    investigar, echar vistazo, echa vistazo
verb-use = usar, usa, utilizar, accionar, activar, manejar, operar, pulsar, apretar, aprieta, empujar, tirar, girar, encender, enciende, arrancar,
    reparar, arreglar, abrir, abre, probar, prueba, conectar, teclear, introducir, acceder
verb-read = leer, lee, leo, reproducir, consultar, abrir, abre, ver, escuchar
verb-ask = preguntar, pregunta, hablar, habla, decir, di, dile, digo, pedir, pide, interrogar, convencer, charlar
verb-key = pulsar, teclear, marcar
verb-yes = sí, s, vale, claro, de acuerdo, ok, hazlo, adelante, dale
verb-no = no, n, paso, pasar, rechazar
verb-done = listo, hecho, terminar, acabar, basta, nada, nada más, ya está, fin, continuar, seguir, pasar, no

## Verbos que solo dan una orden si se nombra al compañero.

order-follow = seguir, sigue, siga, venga, conmigo, acompañe, llamar, vuelve, vamos
order-stay = esperar, espera, espere, espera aquí, espere aquí, quédate aquí, quede aquí, quede, quieto, quieta, no te muevas, alto, dejar
order-post = vigilar, vigila, vigile, cubrir, cubre, proteger, protege, defender, defiende, guardia
order-assign = usar, usa, use, utilizar, accionar, activar, arrancar, reparar, arreglar, encargarse, encárgate, ocúpate, encender, enciende, abrir, abre
order-lend = ayudar, ayuda, ayude, socorrer, auxiliar, ve a ayudar, ve con, rescatar
order-send = ve, vete, vaya, ir, muévete, corre, dirígete
order-control = manejar, ser, llevar
order-release = soltar, suelta, dejar, deja
order-split = dejar
order-accompany = seguir, sigue, unirse

## Verbos para todo lo que sirva a un fin, con cualquier reglamento, y otras palabras que pueden acompañarlos.

purpose-move = ir, ve, moverse, correr, corre, huir, huye, huyo, escapar, retirarse, largarse
purpose-open = abrir, abre, forzar, fuerza, romper
purpose-approach = acercarse, acércate, aproximarse, cargar contra, trabarse, ir hacia
purpose-withdraw = retirarse, retírate, retroceder, alejarse, apartarse, huir, huye, huyo, escapar, correr, corre, destrabarse, zafarse
purpose-attack = atacar, ataca, luchar, pelear, matar, mata, golpear, pegar
purpose-finish = rematar, matar, ejecutar
purpose-defend = defenderse, defiéndete
purpose-treat = curar, cura, atender, atiende, vendar, primeros auxilios, ayudar, reanimar, tratar, socorrer, sanar
purpose-calm = calmar, calma, tranquilizar, serenar, animar
purpose-rest = descansar, descansa, recuperarse, relajarse, respirar, tomar aliento, recuperar aliento, dormir
purpose-scan = escanear, rastrear, barrer, barrido, ping, sondear, usar detector, usar rastreador, usar sensor, mirar detector, consultar detector, detectar, buscar movimiento
purpose-hide = esconderse
purpose-wait = esperar, espera, z, pasar, terminar turno, acabar turno, no hacer nada, listo
about-scan = movimiento, movimientos, detector, rastreador, sensor, escáner, zona
about-search = zona, lugar, sitio, suministros, objetos, cosas
about-treat = heridas, herida
about-wait = turno, asalto, ronda, momento, poco, rato
about-peek = esquina
about-lure = ruido, distracción, cebo

## Palabras que señalan algo sin nombrarlo.

pointer-here = aquí, acá, sala, habitación, cuarto, alrededor
pointer-door = puerta, compuerta, escotilla, salida
pointer-hatch = escotilla, puerta, compuerta, trampilla, salida
pointer-duct = conducto, conductos, ducto, ventilación, rejilla, tubo
pointer-open = abertura, salida
pointer-back = atrás, detrás, anterior, vuelta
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
pointer-self = me, mí, mismo, misma, yo
pointer-creature = cosa, criatura, monstruo, bestia, bicho, alien, alienígena, xenomorfo
pointer-person = hombre, mujer, persona, tipo, desconocido
pointer-enemy = enemigo, enemiga, hostil, objetivo, atacante
pointer-body = cuerpo, cadáver

# Cada entrada reúne palabras que nombran casi lo mismo.
parser-alike = pistola arma revólver, rifle fusil arma carabina, escopeta arma, cuchillo navaja arma,
    linterna lámpara luz foco, detector rastreador sensor escáner, botiquín kit, tarjeta pase llave,
    terminal consola ordenador computadora pantalla, pasillo corredor pasadizo, ascensor elevador montacargas,
    incinerador lanzallamas, médico médica doctor doctora medic, ingeniero ingeniera engineer, cocina comedor, bote cápsula lancha, traje escafandra,
    interruptor disyuntor diferencial, capitán capitana, bodega almacén

## Órdenes al programa.

command-look = mirar, mira, l, m, mirar alrededor, mira alrededor, dónde estoy, describir, observar, qué veo, qué hay aquí, look
command-exits = salidas, puertas, adónde puedo ir, a dónde puedo ir, exits
command-map = mapa, plano, map
command-inventory = inventario, i, inv, equipo, objetos, qué llevo, qué tengo, inventory
command-status = estado, tripulación, salud, grupo, cómo estoy, iniciativa, status
command-sheet = ficha, hoja, personaje, hoja de personaje, ficha de personaje, habilidades
command-objectives = objetivos, objetivo, metas, misión, tareas, pista, y ahora qué, qué hago, qué debo hacer, objectives
command-agenda = agenda, secreto, agenda secreta, agenda personal, motivación
command-journal = diario, notas, hallazgos, pistas
command-tracker = detector, señales, contactos
command-options = opciones, menú, qué puedo hacer
command-more = más, más opciones, todas las opciones
command-recap = resumen, historial, qué ha pasado, qué pasó
command-help = ayuda, órdenes, comandos, cómo se juega, help
command-why = por qué, porqué, explicar, explica, why
command-rules = reglas, regla, manual, rules
command-again = otra vez, g, repetir, repite, de nuevo
command-undo = deshacer, deshaz, undo
command-always = siempre
command-ask = pregúntame, preguntar siempre
command-save = guardar, guarda, guardar como, guardar partida, grabar
command-saves = partidas, partidas guardadas, puntos de control
command-load = cargar, cargar partida, restaurar
command-restart = reiniciar, reinicia, empezar de nuevo, volver a empezar
command-seats = jugadores, asientos
command-join = nuevo jugador, nueva jugadora, añadir jugador
command-leave = piloto automático, quitar jugador
command-language = idioma, lengua, language, lang
command-settings = ajustes, preferencias, configuración
command-set = ajustar, ajuste
command-debrief = informe, informe final
command-keep = conservar supervivientes, supervivientes
command-export = exportar, exporta
command-quit = salir, q, salir del juego, adiós, guardar y salir, quit

## Gramática

parser-filler = el, la, los, las, un, una, unos, unas, a, al, de, del, en, con, por, para, hacia, hasta, desde, sobre, tras, contra, dentro, través,
    usando, mi, mis, tu, tus, su, sus, nuestro, nuestra, esta, ese, esa, favor, ahora, ya, yo, me, te, se, nos, le, les, que, quiero, queremos, quisiera,
    puedo, podemos, intento, intenta, intentar, y, hay, está, es, allí, ahí, cuidado, cuidadosamente, muy, más, como, otra, vez, hacer, haz, hago, mejor
parser-it = eso, esto, ello, lo, ella
parser-all = todo, todos, todas
parser-but = menos, salvo, excepto
parser-none = ninguno, ninguna, nada, no, listo
parser-not = no, nunca, tampoco
parser-then = y luego, y después, y entonces, luego, después, despues, entonces, y despues
parser-and = y, e
parser-tell = dile, di, decir, decirle, digo, ordena, ordenar, ordénale, pide, pedir, pídele, que
parser-use = usar, usa, utilizar, activar
parser-show = ver, mostrar, muestra, muéstrame, mirar, mira, abrir, abre, consultar, consulta, enseña, revisar, revisa, leer, lee, cuál, cuáles, son, examinar
parser-one = opción, número
parser-ordinals = primero primera primer, segundo segunda otro, tercero tercera, cuarto cuarta
parser-advised = auto, automático, mejor, aconsejado
parser-on = sí, activado, on
parser-off = no, desactivado, off
# Lo que puede ir pegado al final de un verbo, y las terminaciones de una palabra, de más larga a más corta.
parser-clitics = selo, sela, melo, mela, los, las, les, nos, lo, la, le, se, te, me
parser-endings = iendo, amos, emos, imos, ando, ar, er, ir, ad, ed, id, an, en, as, es, os, mo, a, e, o, s
