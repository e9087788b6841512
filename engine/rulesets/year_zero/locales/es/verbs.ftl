verb-ping = rastrear, rastrea, barrido, barrer, escanear, escanea, ping, usar detector
verb-snipe = disparar, dispara, emboscar, embosca, atacar, ataca, sorprender, sorprende, tiro sorpresa,
    disparo sorpresa, pegar tiro, pega tiro, abrir fuego, emboscada
verb-pounce = abalanzarse, abalánzate, emboscar, embosca, atacar, ataca, golpear, golpea, acercarse con sigilo,
    acércate con sigilo, acechar, por la espalda, por detrás, pillar desprevenido, asaltar, apuñalar, sorprender,
    saltar encima, saltar sobre, acercarse por detrás, acercarse por la espalda, acercarse sigilosamente,
    atacar por la espalda
verb-finish = rematar, remata, matar, mata, ejecutar, ejecuta
verb-force = forzar, fuerza, derribar, derriba, romper, rompe, echar abajo, echa abajo, fuerzo, reventar, revienta,
    apalancar, hacer palanca, tumbar, patear, abrir a la fuerza, abre a la fuerza, abrir a golpes, abre a golpes,
    tirar abajo, tira abajo, destrozar, abrir a patadas, a patadas
verb-hack = anular, anula, piratear, piratea, hackear, hackea, desbloquear, desbloquea
verb-study = estudiar, estudia, observar, observa, evaluar, evalúa, punto débil, puntos débiles, debilidad, debilidades,
    buscar punto débil, analizar, tomar medida, calibrar
verb-analyse = analizar, analiza, diseccionar, disecciona
verb-shelter = refugiarse, refúgiate, buscar refugio, busca refugio, guarecerse, acampar, acampa
verb-board = subir, sube, montar, monta, entrar, entra, conducir, conduce
verb-alight = bajar, baja, salir, sal, apearse, apéate
verb-start = arrancar, arranca, encender, enciende
verb-ram = atropellar, atropella, embestir, embiste, arrollar, arrolla
verb-rest = descansar, descansa
verb-sleep = dormir, duerme, acostarse, acuéstate
verb-draw = sacar, saca, desenfundar, desenfunda, empuñar, empuña, saco, cambiar a, cambia a, equipar, blandir,
    preparar, prepara, desenvainar, coger, coge, agarrar
verb-reload = recargar, recarga, cargar, carga
verb-wear = ponerse, ponte, vestir, viste, enfundarse, enfúndate
verb-doff = quitarse, quítate, desvestirse
verb-reminisce = recordar, recuerda, tocar, toca, apretar, aprieta
verb-unmask = revelarse, revélate, descubrirse, descúbrete, dejar de fingir
verb-attack = atacar, ataca, golpear, golpea, pegar, pega, luchar, lucha, puñetazo, dar puñetazo, patada, patear,
    zurrar, atizar, arrear, pelear, golpe, hostia, machacar, a golpes, a puñetazos, romper cara, partir cara, moler
verb-shove = empujar, empuja, apartar, aparta, empujón, quitárselo de encima, quítatelo de encima, dar empujón, repeler
verb-struggle = liberarse, libérate, zafarse, záfate, soltarse, suéltate, forcejear, forcejea
verb-loosen = soltar, suelta, liberar, libera
verb-shoot = disparar, dispara, abrir fuego, abre fuego, sí, pegar tiro, pega tiro, fuego, disparo, balear, acribillar,
    apretar gatillo, aprieta gatillo, tirotear, meter bala, mete bala, abro fuego, balazo, a tiros, freír, freír a tiros
verb-burst = ráfaga, fuego automático, ametrallar, ametralla
verb-throw = lanzar, lanza, arrojar, arroja, tirar, tira
verb-spray = barrer, barre, también, repartir, reparte
verb-aim = apuntar, apunta, afinar puntería, afina puntería, puntería, encañonar, fijar blanco
verb-cover = cubrirse, cúbrete, agacharse, agáchate, parapetarse, parapétate
verb-overwatch = guardia, vigilar, vigila, cubrir, cubre, ponerse en guardia, ponte en guardia, montar guardia,
    monta guardia, controlar, hacer guardia, cubro
verb-hold = aguantar, aguanta, esperar, espera, no
verb-approach = acercarse, acércate, cargar, carga, abalanzarse, abalánzate
verb-retreat = retirarse, retírate, apartarse, apártate, retroceder, retrocede, zafarse, záfate, soltarse, separarse,
    alejarse, destrabarse
verb-stand = levantarse, levántate, levantar, ponerse en pie, ponte en pie
verb-assist = ayudar, ayuda, apoyar, apoya, respaldar, respalda, echar mano, echa mano, asistir, colaborar
verb-block = bloquear, bloquea, parar, para, defenderse, defiéndete, sí, bloqueo, esquivar, desviar, detener, detén,
    protegerse, cubrirse, defiendo, interceptar, frenar, parada, repeler
verb-parry = anular, anula, parar, para, desviar, desvía, bloquear, bloquea
verb-counter = contraatacar, contraataca, devolver, devuelve
verb-disarm = desarmar, desarma
verb-push = forzar, fuerza, repetir, repite, f, fuerzo, repito, volver a tirar, vuelve a tirar, vuelvo a tirar,
    tirar otra vez, tira otra vez, tirar de nuevo, tira de nuevo, relanzar, reintentar, otra vez, a por más,
    arriesgarse, jugársela, juego, insistir, tentar suerte, empujar, otro intento, más, intentarlo, inténtalo, de nuevo,
    probar otra vez, probar de nuevo, una vez más, otra
verb-accept = aceptar, acepta, conformarse, confórmate, dejarlo, déjalo, no, quedarse, quedo, plantarse, planto,
    conformo, basta, suficiente, así está bien, está bien, mantener, mantén, conservar, dejar así, deja así, dejo,
    me vale, me sirve, paso, pasar, no gracias, listo, ya está, asumir, rendirse, rindo, desistir, resignarse,
    sin forzar, no merece la pena
verb-story-point = punto de historia, gastar, gasta
verb-stunt = ventaja, elegir, elige
verb-keep = mantener, mantén, no
verb-reorder = reordenar, reordena, replantear, replantea, intercambiar, intercambia
verb-swap = intercambiar, intercambia, cambiar, cambia
verb-dose = tomar, toma, usar, usa, inyectar, inyecta, administrar, administra
verb-aid = auxiliar, auxilia, primeros auxilios, reanimar, reanima, curar, cura, levantar, levanta
verb-stabilise = estabilizar, estabiliza, salvar, salva, curar, cura
verb-treat = tratar, trata, curar, cura, vendar, venda
verb-calm = calmar, calma, tranquilizar, tranquiliza, serenar, serena
verb-order = ordenar, ordena, mandar, manda, dar órdenes, da órdenes, dar orden, da orden, dale orden, orden,
    gritar orden
verb-smother = apagar, apaga, sofocar, sofoca, rodar, rueda
verb-overkill = arrasar, arrasa, furia, atacar, ataca, sí
verb-betray = traicionar, traiciona, hacerlo, hazlo, sí
verb-pay = pagar, paga, dar, da, aceptar, acepta, sí
verb-refuse = negarse, niégate, rechazar, rechaza, no
verb-nurse = velar, vela, cuidar, cuida
verb-care = hacer la cura, haz la cura, atender, atiende
verb-repair = reparar, repara, arreglar, arregla
verb-reboot = reactivar, reactiva, reiniciar, reinicia
verb-haul = arrastrar, arrastra, llevar, lleva
verb-escape = escapar, escapa, huir, huye, salir, sal, salir de aquí
verb-brave = entrar, entra, adelante, sí
verb-persuade = convencer, convence, persuadir, persuade, tirar de galones, razonar, negociar
verb-enlist = pedir ayuda, pide ayuda, solicitar ayuda, reclamar ayuda
verb-bargain = negociar, negocia, regatear, pactar, poner precio
verb-leave = apártate, vete, márchate, déjanos marchar, déjame pasar
verb-surrender = ríndete, rendirse, rendición
verb-directions = indicaciones, indícame el camino, preguntar el camino
verb-comply = acceder, accede, obedecer, obedece, sí
verb-option-no-block = encajar, recibir, aguantar, arriesgarse, jugársela, juego, guardar acción, reservar, nada,
    dejar que, comerse, como
verb-option-all-damage = daño, más daño, daño extra, sumar, añadir, pegar más fuerte, golpear más fuerte, aumentar,
    hacer daño
verb-stunt-trip = derribar, derriba, tumbar, tirar, tira, zancadilla, tirar al suelo, hacer caer, barrer, suelo,
    poner zancadilla
verb-stunt-grapple = apresar, agarrar, agarra, sujetar, inmovilizar, atrapar, retener, presa, llave, forcejear, reducir
verb-stunt-disarm = desarmar, desarma, soltar, suelte, hacer soltar, tirar cuchillo, tírale cuchillo, tirar arma, caiga
verb-stunt-snatch = arrebatar, quitar, quita, robar, coger, coge, arrancar, quedarse, birlar, agarrar cuchillo, agarrar arma
verb-stunt-swap = cambiar, intercambiar, iniciativa, adelantarse
verb-stunt-pin = inmovilizar, fijar, suprimir
verb-stunt-drive = hacer retroceder, empujar, repeler
verb-stunt-silent = en silencio, sin ruido, silencio
verb-stunt-quick = rápido, deprisa
verb-option-accept = parar
about-attack = puños, puño, manos, mano, desnudas, limpia, limpio, cara, cabeza
about-shoot = cabeza, bala
about-block = golpe, ataque, hacha, cuchillo, cuchillada
about-push = tirada, dados, suerte, estrés, éxitos
about-accept = resultado, éxito, fallo, tirada, así
about-aim = calma, tiro, disparo
about-pounce = sobre, espalda, detrás
about-option-no-block = golpe
about-shove = encima, atrás, empujón
about-order = orden
about-force = abajo
about-study = punto, débil, debilidad
order-order = atacar, disparar, luchar, matar, pegar, golpear, moverse, correr, actuar
order-enlist = ayúdame
narrow-attack-blade = apuñalar, acuchillar, rajar, cortar
suits-attack-blade = cuchillo, navaja, hacha, machete, espada, bisturí
narrow-shoot-burn = quemar
suits-shoot-burn = incinerador, lanzallamas, quemador
narrow-dose-eat = comer
suits-dose-eat = ración, comida, calmantes, pastillas
narrow-dose-drink = beber
suits-dose-drink = agua, petaca, botella, café, cantimplora
narrow-order-other = gritar
narrow-persuade-other = hablar
