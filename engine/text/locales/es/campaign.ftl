## Between missions

campaign-text = { $text }
campaign-mission = Misión { $number }: { $title }
campaign-keepers = { $staying } { $staying_count ->
        [1] se queda
       *[other] se quedan
    } al cuidado de vuestra nave.
campaign-returns = Las señales de la esclusa coinciden con las de la bitácora. A bordo hay un enemigo que salió con vida de otro trabajo{ $habits ->
        [0] .
       *[other] , y recuerda los trucos de entonces.
    }
campaign-continue = Seguir adelante
campaign-report = La misión ha terminado. ¿Y ahora? (`informe` muestra cómo fue.)
campaign-outcome = «{ $title }»: { $outcome ->
        [win] trabajo hecho
        [mixed] el viaje acaba mal
       *[loss] el grupo de abordaje no vuelve
    }.{ $ending_count ->
        [0] {""}
       *[other] {" "}En la bitácora queda como «{ $ending }».
    }
campaign-dead = { $dead_count ->
        [1] Recogen la litera de { $dead }, y graban su nombre en la placa de la cocina.
       *[other] En la placa de la cocina graban los nombres de { $dead }.
    }
campaign-ended-it = El enemigo que seguía a la tripulación de nave en nave ya no volverá. Alguien duerme con la luz apagada.
campaign-got-away = El registro del radar muestra que una cápsula de carga salió de esa nave en el último momento. No la lanzó nadie de la tripulación. El viejo enemigo sigue suelto.
    .b = El registro del radar muestra que una lancha desconocida se acercó a esa nave mientras nadie miraba. El viejo enemigo de la tripulación ha vuelto a escaparse.
campaign-paid = { $outcome ->
        [win] Se cobran los { $agreed } créditos acordados.
       *[other] El contrato se liquida por { $amount } de los { $agreed } créditos acordados.
    }
campaign-length = { $count ->
        [one] 1 misión
       *[other] { $count } misiones
    }
campaign-toll = Siguen a bordo: { $crew }. Bajas: { $dead }
campaign-epilogue = { $temperament ->
        [dead] { $who } firmó el rol antes que nadie, y encabeza la lista de bajas.
        [nervous] { $who } encuentra trabajo en tierra, y lee cada día, antes que nada, las noticias del puerto.
        [wry] { $who } dice que salió todo lo bien que cabía esperar, y ya no espera a que alguien se ría.
        [hard] { $who } acepta la primera plaza que sale, y no deshace el petate.
        [warm] { $who } se queda con la única sartén buena de la cocina, y con las señas de todos.
       *[steady] { $who } cierra la bitácora, le pone fecha y traza una raya.
    }
campaign-charges-borrowed = Sueldos { $wages } ({ $borrowed } con dinero prestado), intereses { $interest }, deuda { $debt }.
campaign-charges = Sueldos { $wages }, intereses { $interest }, deuda { $debt }.
campaign-changes = { $changes }.
campaign-change = { $what ->
        [credits] créditos
        [debt] deuda
        [fuel] combustible
        [air] aire
        [damage] averías
       *[experience] experiencia
    } { $amount }
campaign-all-dead = No queda nadie para pilotar la nave. Con el tiempo, a alguien le ofrecen un contrato para rescatarla.
campaign-no-contracts = El tablón está vacío. Ese fue el último trabajo.
ailment-embryo = lo que sale en el escáner
ailment-rads = daños por radiación

chronicle-crew = La tripulación: { $crew }.
chronicle-chose = Decisión de la tripulación: { $label }.
chronicle-end = Fin
chronicle-standing = A bordo: { $crew }.
chronicle-money = Créditos { $credits }, deuda { $debt }.
chronicle-done = La crónica está en { $path }

## The port

port-unnamed = nave
port-arrived = { $zone_bare }
port-stores = Créditos { $credits }, deuda { $debt }, combustible { $fuel }/{ $capacity }, aire { $air }/{ $capacity }{ $damage ->
        [0] {""}
       *[other] , averías { $damage }
    }.
port-prompt = { $stores } { $menu ->
        [main] ¿Y ahora?
        [training] ¿Quién se entrena?
        [market] ¿Quién va de compras?
        [party] ¿Quién va al abordaje?
        [broker] ¿Por qué nave se pregunta?
       *[other] ¿Qué va a ser?
    }
port-prompt-plain = ¿Y ahora?
port-prompt-training = { $who } tiene { $experience } de experiencia. ¿En qué la gasta?
port-prompt-market = Créditos { $credits }. ¿Qué necesita { $who }?
port-back = Volver
port-chronicle = Leer la crónica
port-menu = { $menu ->
        [yard] Astillero: combustible, aire y reparaciones
        [clinic] Clínica: curar a la tripulación
        [market] Mercado: comprar y vender equipo
        [hiring] Bolsa de trabajo
        [training] Entrenamiento: gastar experiencia
        [bank] Banco: devolver o pedir prestado
        [broker] Confidente: comprobar un rumor
       *[party] Elegir quién va al abordaje
    }
port-choose-training = { $who_bare }, con { $experience } de experiencia
port-choose-market = { $who_bare }{ $role_count ->
        [0] {""}
       *[other] , { $role }
    }
port-credits = { $amount } { $amount ->
        [one] crédito
       *[other] créditos
    }
port-credits-gained = pagan { $amount }
port-experience = { $amount } de experiencia
port-cannot-pay = Eso cuesta { $price }, y la tripulación tiene { $credits }.
port-explain = Preguntar por cada cosa
port-explained = { $name_bare }: { $text }
port-name = { $name_bare }

port-contract = • «{ $title }».{ $pitch_count ->
        [0] {""}
       *[other] {" "}{ $pitch }
    }{ $zones ->
        [0] {""}
       *[other] {" "}{ $zones } compartimentos.
    }{ $trip_count ->
        [0] {""}
       *[other] {" "}{ $trip }
    }{ $talk_count ->
        [0] {""}
       *[other] {" "}{ $talk }
    }{ $urgency ->
        [soon] {" "}Puede esperar, pero no para siempre.
        [now] {" "}Ya no puede esperar más.
       *[other] {""}
    }
port-trip = El viaje gasta { $fuel } de combustible y { $air } de aire.
port-trip-damaged = El viaje gasta { $fuel } de combustible (1 menos por cada avería que se repare) y { $air } de aire.
port-rumour = De la nave se dice en el muelle: { $text }
    .b = En los bares hablan de la nave: { $text }
    .c = Un estibador ha oído algo de la nave: { $text }
port-verified = Según el expediente: { $text }
port-informed = { $verdict ->
        [true] El rumor era cierto.
       *[false] El rumor era falso.
    } { $talk }
port-take = Aceptar: { $title }
port-terms = { $pay ->
        [0] sin paga
       *[other] paga { $pay }
    }{ $extra ->
        [0] {""}
       *[other] , repostar cuesta { $extra }
    }
port-topped-up = Lo que falta para el viaje sale del surtidor de la bocana, por { $amount } créditos. Quedan { $credits }, y una deuda de { $debt }.
port-ask = Preguntar por { $title }

port-buy-supply = Comprar { $amount } de { $what ->
        [fuel] combustible
       *[air] aire
    }
port-loaded = { $what ->
        [fuel] La manguera da un tirón, y el nivel de combustible sube en { $amount }.
       *[air] Las botellas sudan, y la reserva de aire sube en { $amount }.
    }
port-repair = Reparar una avería (hay { $damage })
port-repaired = { $damage ->
        [0] Los soldadores recogen. La nave queda tan estanca como en sus mejores días.
       *[other] Los soldadores cierran lo peor, y rodean el resto con tiza.
    }
port-treat = Tratar a { $who }: { $what }
port-treated = { $who } recibe tratamiento en la clínica ({ $what }).
port-buy = Comprar { $item_a }
port-sell = Vender { $item }
port-bought = { $who } firma el albarán de { $item_a }.
port-sold = { $who } saca { $amount } por { $item }.
port-repay = Devolver { $amount }
port-borrow = Pedir prestado { $amount }
port-repaid = El cajero lo cuenta dos veces. La deuda es de { $debt }.
port-borrowed = El cajero está encantado de ayudar. La deuda es de { $debt }.
port-debt-cleared = Al cajero le cuesta encontrar el sello. La deuda queda saldada.

port-rating = { $name } { $level }
port-pick = { $kind ->
        [talents] el talento
       *[other] la especialidad
    } «{ $name_bare }»
port-too-green = Eso cuesta { $price } de experiencia, y { $who } tiene { $experience }.
port-trained = { $who } le echa horas, y consigue { $what }.
    .b = { $who } encuentra en el muelle un buen maestro: { $what }.
    .c = { $who } renuncia al permiso, y a cambio obtiene { $what }.
    .d = { $who } practica en la bodega todas las tardes, y consigue { $what }.
    .e = { $who } le dedica casi toda la escala, y logra { $what }.

port-hire = Contratar a { $who }: { $about }
port-summary = { $role }, con { $best }
port-no-berth = Las { $berths } literas están ocupadas.
port-hired = { $who } sube a bordo con un solo petate, y firma el rol.
port-dismiss = Dar el finiquito a { $who }
port-dismissed = { $who } cobra el finiquito, y no vuelve la cabeza al salir.
port-leave = Dejar a { $who } en la nave
port-bring = Llevar a { $who }
port-party = Al abordaje: { $going }. { $staying_count ->
        [0] Nadie se queda en la nave: si no vuelven, se acabó.
       *[other] En la nave: { $staying }.
    }

## What the crew say in port

port-says-grief = { $who }: «{ $temperament ->
        [nervous] Esta mañana le he puesto plato a { $target }. Luego no sabía qué hacer con él.
        [wry] { $target } aún me debe cuatro créditos. Lo que daría por que me diera largas otra vez.
        [hard] { $target } sabía a lo que iba. El próximo que hable de mala suerte vuelve a casa andando.
        [warm] He escrito a la familia de { $target }. Les he dicho que fue rápido. Que nadie me desmienta.
       *[steady] He vaciado la taquilla de { $target }. Ha cabido todo en una caja.
    }»
port-says-was-abandoned = { $who }: «{ $temperament ->
        [nervous] Te llamé, { $target }. Sé que me oíste. No dejo de oír cómo no contestabas.
        [wry] Pasa tú primero, { $target }. Ya sé cuánto te gusta salir con ventaja.
        [hard] Me dejaste en aquella cubierta, { $target }. Trabajaré contigo. No pidas más.
        [warm] Yo también habría tenido miedo, { $target }. Solo quisiera que lo dijeras.
       *[steady] Me dejaste allí, { $target }. No hace falta hablarlo.
    }»
port-says-was-rescued = { $who }: «{ $temperament ->
        [nervous] Te paraste a ayudarme, { $target }. No sé si yo lo habría hecho. Quiero pensar que sí.
        [wry] Dicen que le debo la vida a { $target }. He preguntado si se puede pagar a plazos.
        [hard] Fue una estupidez pararte por mí, { $target }. La primera ronda la pago yo.
        [warm] Siéntate, { $target }. Cocino yo, y el huevo de verdad es para ti.
       *[steady] Tú me levantaste del suelo, { $target }. No lo olvidaré.
    }»
port-says-ailment = { $who }: «{ $ailment ->
        [embryo] Es solo ardor de estómago. Se mueve un poco, nada más.
        [disease] ¿No hace frío aquí? Que nadie se acerque, ni use mi taza.
        [traumas] Duermo bien. Es solo que prefiero hacerlo en la cabina, con la puerta soldada.
        [rads] Otra vez había pelo en la almohada. Que nadie diga nada.
       *[other] { $temperament ->
            [nervous] Esta lesión no está curando bien. ¿Y si hay que correr? ¿Y si hay que pelear?
            [wry] La lesión solo me duele al trabajar, así que lo estoy dejando.
            [hard] Una venda, y nos ahorramos el médico. He trabajado con cosas peores.
            [warm] Nada de médicos, si vamos justos. Pero el dolor no me deja dormir.
           *[steady] Iré más despacio hasta que me vea un médico. Mejor decirlo ya.
        }
    }»
port-says-escaped = { $who }: «{ $temperament ->
        [nervous] Esto no se ha acabado. Cada vez que atraca una nave, cuento a los que bajan.
        [wry] A ver a quién le toca ahora lo que dejamos suelto.
        [hard] Nunca se deja vivo a un enemigo que te ha visto trabajar.
        [warm] Lo que dejamos atrás sigue por ahí, y alguien acabará abriendo una escotilla.
       *[steady] Dejamos atrás a un enemigo que nos estuvo observando. Hay que cambiar de costumbres.
    }»
port-says-debt = { $who }: «{ $temperament ->
        [nervous] Había un hombre en el muelle midiendo la nave. ¿Para qué iba a medir la nave?
        [wry] El banco nos ha mandado una postal. Dice que se acuerdan mucho de nosotros.
        [hard] Un trabajo malo y nos la quitan. Hay que elegir uno que pague.
        [warm] Se me puede retener el sueldo, si sirve de algo. No quiero estar en ningún otro sitio.
       *[steady] He hecho las cuentas. No podemos volver de vacío.
    }»
port-says-win = { $who }: «{ $temperament ->
        [nervous] Podríamos dejarlo ahora. Hay gente que lo deja cuando va ganando.
        [wry] En puerto, y respirando. No sé de qué quejarme primero.
        [hard] Así se hace. Que nadie se acostumbre.
        [warm] Qué estampa. Voy a sacar una foto, y que nadie ponga caras.
       *[steady] Buen trabajo. A limpiar el equipo, y luego a beber.
    }»
port-says-mixed = { $who }: «{ $temperament ->
        [nervous] No se podía hacer más. ¿Verdad que no?
        [wry] Esta no la pienso poner en mis memorias.
        [hard] Eso fue una chapuza. La próxima vez se hace bien.
        [warm] Ya está hecho. Ahora, a comer algo.
       *[steady] Lo he repasado. Hay un par de cosas que haría de otra manera.
    }»
port-says-loss = { $who }: «{ $temperament ->
        [nervous] Tuve la esclusa abierta seis horas. Pensaba que si esperaba un poco más…
        [wry] Siempre quise un camarote para mí. Tiene gracia, ¿no?
        [hard] La nave vuela y el banco quiere cobrar. Voy a necesitar gente.
        [warm] Dejé la radio encendida toda la vuelta. Por si acaso.
       *[steady] Traje la nave a puerto. Era mi trabajo y lo hice. Nada más.
    }»

## The commands

campaign-not-one = Esa partida no es una campaña.
campaign-no-start = Ninguna misión de esta campaña se ofrece al empezar.
campaign-other-rules = Esta campaña no se puede jugar con el reglamento `{ $wanted }`. Admite { $choices }.
campaign-no-html = `--html` es para escenarios. El informe de una campaña es texto, o `--json`.
campaign-sim-heading = { $title }: { $games ->
        [one] una campaña
       *[other] { $games } campañas
    } de `{ $bot }`, con { $ruleset }
campaign-sim-won = Ganadas: { $percent } % ({ $low }–{ $high }). Misiones por campaña: { $missions } de media, y de { $fewest } a { $most } en las ganadas. Muertes: { $deaths } de media.
campaign-sim-endings = Finales
campaign-sim-missions = Misiones: jugadas, ganadas, a medias, perdidas
campaign-sim-failure = Semilla { $seed }: { $cause }
campaign-test-no-ending = No hay en curso ninguna misión con el final `{ $ending }`.
campaign-test-no-variable = El escenario de la misión no tiene ninguna variable `{ $name }`.
campaign-test-false = No se cumple `{ $condition }`.
campaign-test-offered = `{ $pick }` { $offered ->
        [0] no está
       *[other] está
    } entre las opciones, que son: { $ids }.
campaign-test-ending = El final debería ser `{ $wanted }`, y es: { $ending }.

fault-no-such-campaign = No hay ninguna campaña llamada `{ $value }`.
fault-campaign-no-scenario = No hay ningún escenario `{ $value }` en la carpeta de la campaña, ni en `bulkhead list`.
fault-campaign-two-rulesets = Este escenario es para `{ $second }`, y uno anterior es para `{ $first }`. Una campaña tiene un solo reglamento.
fault-campaign-variable-type = La variable `{ $name }` de la campaña empieza en `{ $start }`, y aquí recibe un valor de otro tipo.
fault-campaign-no-start = No se ofrece ninguna misión al empezar la campaña.
fault-campaign-never-offered = La misión `{ $value }` no se ofrecerá nunca, porque su `when` no puede cumplirse.
fault-campaign-never-ends = No se puede llegar al final `{ $value }`, porque su `when` no puede cumplirse.
fault-campaign-unknown-ending = La misión `{ $mission }` no tiene ningún final `{ $value }`.
fault-campaign-endless = Hay una misión que se repite y no hay `[endings]`, así que solo la muerte puede acabar la campaña.
fault-campaign-no-places = Nadie del reparto de este escenario es `replaceable`, así que la tripulación de la campaña no puede participar.

tui-new-campaign = Campaña
tui-new-campaign-about = Una tripulación y su nave, de seis a diez misiones.
tui-mission-over = Fin de la misión
tui-muster = Conocer a la tripulación
tui-campaign = Campaña

checkpoint-port = Llegada al puerto { $port }
checkpoint-port-name = puerto { $port }
checkpoint-port-older = Una llegada anterior al puerto { $port } ({ $number })
checkpoint-port-older-name = puerto { $port } ({ $number })
