verb-ping = escanear, escanea, rastrear, rastrea, sondear, sondea, ping, escáner
verb-attack = atacar, ataca, emboscar, embosca, luchar, lucha, disparar, dispara, aturdir, aturde, matar, mata, golpear,
    pegar, pelear
verb-shoot = disparar, dispara, aturdir, aturde, atacar, ataca, abrir fuego, abre fuego, pegar tiro, pega tiro, noquear,
    dejar inconsciente, deja inconsciente, no letal, aturdidor, incapacitar, disparo, a aturdir, para aturdir
verb-strike = golpear, golpea, pegar, pega, atacar, ataca, aturdir, aturde, contraatacar, contraataca
verb-kill = matar, mata, rematar, remata, disparar a matar, dispara a matar, letal, tirar a matar, tira a matar, mortal,
    disparo letal, liquidar, eliminar, acabar con, acaba con, abatir, cargarse, a matar
verb-break = zafarse, záfate, soltarse, suéltate, retirarse, retírate
verb-aim = apuntar, apunta, afinar puntería, afina puntería, puntería
verb-draw = sacar, saca, desenfundar, desenfunda, empuñar, empuña, saco, equipar, cambiar a
verb-stow = guardar, guarda, enfundar, enfunda, esconder, esconde
verb-prepare = preparar, prepara, prepararse, cargar, carga, ajustar, ajusta
verb-charge = cargar, carga, ajustar, ajusta, elegir, elige
verb-prone = cuerpo a tierra, echarse, échate, tumbarse, túmbate, agacharse, agáchate, tirarse al suelo,
    tírate al suelo, tiro al suelo, al suelo, echarse al suelo, tenderse, tumbo
verb-stand = levantarse, levántate, levantar, ponerse en pie
verb-approach = acercarse, acércate, ir, ve, desplazarse, desplázate
verb-sprint = esprintar, esprinta, correr, corre, huir, huye, salir corriendo, sal corriendo, echar a correr,
    a la carrera, a toda velocidad
verb-guard = defender, defiende, defenderse, defiéndete, proteger, protege, cubrir, cubre, defiendo, protegerse,
    protejo, cubrirse, en guardia, a la defensiva, defensa, escudar, ponerse a la defensiva, ponerse en guardia
verb-recover = recuperarse, recupérate, recuperar, recupera, tomar aliento, recobrarse, reponerse, tomar respiro,
    descansar
verb-assist = ayudar, ayuda, apoyar, apoya, asistir, echar mano, echa mano, colaborar
verb-direct = dirigir, dirige, ordenar, ordena, mandar, manda, dar orden, da orden, dale orden, dirijo, coordinar
verb-ready = preparar tarea, prepara tarea, vigilar, vigila, aguardar, aguarda, preparar acción, prepara acción,
    reservar acción, prepararse, retrasar
verb-when = cuando, si, esperar, espera
verb-defer = ceder, cede, ceder turno, cede turno, pasar turno a, pasa turno a, vaya primero, actúe primero,
    actúa primero, tú primero, actúe antes, dejar pasar, dejar actuar
verb-surge = segunda tarea, determinación, esforzarse, esfuérzate
verb-again = otra, otra vez, segunda tarea
verb-keep = conservar, conserva, iniciativa, mantener, mantén, retener, quedarse
verb-hinder = estorbar, estorba, distraer, distrae, entorpecer, molestar, dificultar, hostigar, obstaculizar, frenar
verb-create = crear, crea, improvisar, improvisa, ventaja, montar, preparar, organizar, conseguir, ganar, establecer,
    estudiar
verb-clear = eliminar, elimina, quitar, quita, arreglar, arregla
verb-aid = auxiliar, auxilia, primeros auxilios, estabilizar, estabiliza, salvar, salva, curar, cura
verb-treat = curar, cura, tratar, trata, sanar, sana
verb-rally = reanimar, reanima, despertar, despierta, devolver, devuelve
verb-leave = dejar, deja, dejar morir, no
verb-hack = anular, anula, piratear, piratea, hackear, hackea
verb-force = forzar, fuerza, derribar, derriba, romper, rompe, precio, reventar, apalancar, hacer palanca, echar abajo,
    patear
verb-capture = capturar, captura, atar, ata, detener, detén, arrestar, arresta, registrar, registra
verb-observe = observar, vigilar, estudiar, fijarse, buscar armas
verb-untie = desatar, liberar, soltar, rescatar, cortar ataduras
verb-prolong = prolongar, alargar turno, mantener turno abierto, dejar turno abierto
verb-roll = tirar, tira, no, lanzar, lanza, tal cual, sin comprar, sin más, ninguno, nada, adelante, tirada normal, así,
    sin dados, sin extra, sin gastar, sin inercia, con lo que hay, dados normales, tirar 2, tirar dos, sin dados extra,
    sin dados adicionales, sin comprar dados, sin más dados, sin comprar nada
verb-buy = comprar, compra, añadir, añade, sumar, gastar, coger, pillar, extra, agregar, tirar con, tira con, pagar,
    usar inercia, otro, dame, pedir
verb-risk = arriesgar, arriesga, amenaza, comprar, compra, añadir, pagar, usar, gastar, extra, con amenaza,
    pagar con amenaza, dar amenaza
verb-resolve = determinación, valor
verb-inspire = inspirarse, inspírate, ventaja
verb-doubt = dudar, duda, complicación
verb-accept = aceptar, acepta, encajar, encaja, caer, cae, no
verb-reroll = repetir, repite, sí, repito, relanzar, volver a tirar, vuelve a tirar, vuelvo a tirar, tirar otra vez,
    tira otra vez, tirar de nuevo, tira de nuevo, otra vez, de nuevo
verb-damage = daño, sumar, suma, más daño, daño extra, añadir, añade, aumentar, subir, pegar más fuerte, hacer daño
verb-pierce = perforar, perfora, ignorar resistencia, ignora resistencia
verb-disarm = desarmar, desarma
verb-also = también, alcanzar, alcanza
verb-learn = averiguar, averigua, preguntar, pregunta, identificar, identifica, estudiar, analizar, evaluar, observar,
    tomar medida, información, medir, calibrar, examinar, punto débil, debilidad
verb-advantage = ventaja, crear, crea, montar, preparar, conseguir
verb-avoid = evitar, evita, esquivar, esquiva, sí
verb-graze = secuela, rasguño, complicación
verb-ignore = ignorar, ignora, seguir, sigue, sí
verb-resist = resistir, resiste, mantenerse, mantente, sí
verb-option-done = guardar, guarda, reservar, ahorrar, acumular, guardar inercia, guarda inercia, conservar inercia,
    dejar
verb-buy-1 = tirar 3, lanzar 3, tirar con 3, 3d20
verb-buy-2 = tirar 4, lanzar 4, tirar con 4, 4d20
verb-buy-3 = tirar 5, lanzar 5, tirar con 5, 5d20
about-buy = inercia, extra, adicional, adicionales, d20, dado, dados
about-risk = amenaza, solo, extra, adicional, adicionales, d20, dado, dados
about-reroll = blancos, blanco, dados, fallos, fallados, que, salieron
about-roll = dados
about-damage = gasto, gastar, inercia
about-done = inercia
order-direct = atacar, disparar, luchar, matar, aturdir, golpear, actuar
order-defer = primero, ir primero, actuar primero
narrow-shoot-throw = lanzar, arrojar
suits-shoot-throw = granada, cuchillo
narrow-create-other = buscar, tomar
narrow-kill-blade = apuñalar
suits-kill-blade = cuchillo, navaja
