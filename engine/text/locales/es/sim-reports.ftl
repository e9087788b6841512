authoring-wrote = Se ha escrito { $file }.

## The deck plan

map-deck = Cubierta { $deck }
map-key = { $kind ->
       *[open] Paso abierto
        [door] Puerta
        [hatch] Escotilla
        [duct] Conducto
        [wall] Pared
        [locked] Bloqueada o soldada
        [sealed] Sellada por la trama
        [stairs] A otra cubierta
        [things] Elementos
        [hazard] Peligro
        [later-hazard] Peligro posterior
        [lift] Ascensor
        [console] Consola
        [turret] Torreta
        [camera] Cámara
        [speaker] Altavoz o alarma
        [vent] Válvula
        [gas] Depósito de gas
        [circuit] Luz de un circuito
        [crew] Tripulante al inicio
        [npcs] PNJ al inicio
    }

## Simulation

sim-decimal-mark = ,
sim-playing = Jugando
sim-settings = { $games ->
        [one] Una partida
       *[other] { $games } partidas
    } del bot { $bot }, en dificultad { $difficulty ->
        [easy] fácil
        [hard] difícil
       *[normal] normal
    }, con la semilla { $seed }.
sim-effort = Decisiones: { $decisions }, en { $seconds } s.
sim-interrupted = La simulación se ha interrumpido: estas son las partidas que llegó a terminar.
sim-outcomes = Resultados
sim-intervals = Con intervalos del 95 %.
sim-outcome = { $outcome ->
        [win] Victoria
        [mixed] Agridulce
       *[loss] Derrota
    }
sim-endings = Finales
sim-objectives = Objetivos cumplidos
sim-length = Duración en Turnos
sim-length-note = Mediana de { $median }, entre { $shortest } y { $longest }.
sim-causes = Causas de muerte
sim-deaths-note = { $total ->
        [0] No ha muerto ningún tripulante.
       *[other] Muertes en la tripulación: { $total }, o { $each } por partida.
    }
sim-death-zones = Muertes por zona
sim-death-crew = Muertes por personaje
sim-panic = Pánico
sim-panic-note = { $total ->
        [0] Nadie ha entrado en pánico.
       *[other] Alguien ha entrado en pánico en el { $share } de las partidas.
    }
sim-heat = Dónde muere la tripulación
sim-heat-note = Cuanto más roja es una zona, más muertes hay en ella. La cifra es el total de todas las partidas.
sim-never = { $what ->
        [objectives] Objetivos pendientes en las partidas no ganadas
        [zones] Zonas nunca visitadas
        [triggers] Disparadores que nunca se activaron
       *[texts] Textos nunca mostrados
    }
sim-left-open = `{ $id }`, en { $games ->
        [one] una partida
       *[other] { $games } partidas
    }: { $reason }.
sim-more = Y { $count } más, que figuran en --json y --html.
sim-failures = Fallos y atascos
sim-failure = { $kind ->
        [stall] Partidas atascadas
       *[error] Partidas con este fallo
    }: { $games }, la primera con la semilla { $seed }.
sim-crash = El motor ha fallado en { $where }: { $error }
sim-stall = No había terminado tras { $limit } preguntas. ¿Tiene el escenario un plazo?
sim-reproduce = Para verlo: { $command }
sim-reproduce-answer = Para verlo, ejecuta esto y responde { $answer }: { $command }
sim-worker-lost = Uno de los procesos que jugaban las partidas terminó antes de tiempo, con el estado { $status }. Si el sistema lo mató por falta de memoria, prueba con menos --jobs.
sim-margin-met = La simulación se ha detenido en cuanto el intervalo ha sido tan estrecho como se pedía.
sim-margin-missed = El intervalo sigue siendo más ancho de lo pedido. Permite más partidas con --games.

## Comparing two versions

sim-verdict = { $verdict ->
        [easier] Con el cambio es más fácil ganar.
        [harder] Con el cambio es más difícil ganar.
       *[unclear] Estas partidas no muestran una diferencia real en el porcentaje de victorias.
    }
sim-win-change = Con una confianza del 95 %, la diferencia está entre { $low } y { $high } puntos.
sim-compared = Semillas jugadas en ambas versiones: { $games }. Con otro desarrollo: { $changed }. Ganadas solo tras el cambio: { $gained }. Ganadas solo antes: { $lost }.
sim-compared-failures = Descartadas por un fallo o un atasco: { $before } antes del cambio y { $after } después. Ejecuta sim solo con esa versión para ver la causa.
sim-column = { $column ->
        [before] Antes
        [after] Después
       *[change] Diferencia, con su intervalo del 95 %
    }
sim-mean = { $of ->
        [turns] Media de Turnos
        [missions] Media de misiones
       *[deaths] Media de muertes
    }
