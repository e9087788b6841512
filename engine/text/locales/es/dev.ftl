dev-welcome = Modo de autoría: guarda el escenario para recargarlo aquí y escribe /help para ver las herramientas.
dev-help =
    /npcs, /vars, /director: muestran lo que está oculto
    /watch: deja de mostrar a los PNJ según se mueven, o vuelve a hacerlo
    /jump ZONA: lleva allí a la tripulación
    /give OBJETO: se lo da al primer tripulante
    /set VARIABLE VALOR: cambia una variable
    /do EFECTO: ejecuta cualquier efecto, como /do noise = "loud"
    /dice QUIÉN CARAS: fija los próximos dados, como /dice 6 6 1; /dice clear los retira
    /eval EXPRESIÓN: dice si se cumple una condición, o muestra un número
    /why ID: explica a qué espera un disparador, objetivo, elemento, hábito, etc.
    /record NOMBRE: añade esta partida a las pruebas del escenario
    /reload: vuelve a leer los archivos
dev-usage-jump = Indica adónde: /jump ZONA
dev-usage-give = Indica qué: /give OBJETO
dev-usage-set = Indica qué: /set VARIABLE VALOR
dev-usage-do = Indica un efecto como en un archivo: /do spawn = "PNJ", zone = "ZONA"
dev-usage-dice = Indica las caras, tras el id de quien las tira si no eres tú: /dice 6 6 1
dev-usage-eval = Indica una condición o un número, como /eval turn > 3 o /eval turn
dev-usage-why = Indica un disparador, objetivo, elemento, hábito, etc.: /why ID
dev-usage-record = Ponle nombre a la prueba: /record NOMBRE
dev-refused = { $cause } { $hint }
dev-done = Hecho.
dev-nothing = No hay nada que mostrar.
dev-watching = { $state ->
        [on] Los PNJ se mostrarán según se muevan.
       *[off] Los PNJ solo se mostrarán con /npcs.
    }
dev-reloaded = Se ha recargado el escenario y se ha repetido tu partida en él.
dev-reloaded-partly = Se ha recargado el escenario. Solo siguen encajando { $done } de tus { $total } pasos, y la partida queda en ese punto.
dev-paused = La partida espera donde estaba, con la última versión que funcionaba. Guarda otra vez para recargar.
dev-recorded = Se ha añadido la prueba `{ $name }` a { $file }.
dev-unrecordable = Una prueba da un personaje a cada jugador, en el orden de la tripulación, y tiene una semilla de 0 a { $most }. Para grabar una, empieza sin --seat y con una semilla así.
dev-test-exists = { $file } ya tiene una prueba llamada `{ $name }`.

## What is hidden

dev-npc = `{ $id }` está en `{ $zone }`, { $side ->
        [neutral] neutral
       *[hostile] hostil
    } y en estado { $alertness ->
        [active] activo
       *[passive] pasivo
    }: { $intent }.
dev-variable = { $name } = { $value }
dev-timer = Turnos que le quedan al temporizador `{ $id }`: { $left }
dev-fired = Disparadores que se han activado: { $ids }
dev-director =
    Tensión: { $menace }. Con { $peak }, el Director retira a los cazadores.
    Turnos de calma: { $quiet }. Con { $patience }, orienta a uno hacia donde anda la tripulación.
    Turnos sin moverse: { $camped }. Con { $camping }, lo envía a su misma zona.
    Busca { phase-name }.
dev-director-off = Este escenario tiene el Director desactivado.

## Why a trigger has not fired

dev-times = { $times ->
        [one] una vez
       *[other] { $times } veces
    }
dev-why-fired = { $times ->
        [0] `{ $id }` no se ha activado.
       *[other] `{ $id }` se ha activado { dev-times }{ $repeat ->
            [once] , y su `repeat` no permite más.
           *[always] .
        }
    }
dev-why-moment = Espera a `{ $on }`, que { $times ->
        [0] aún no ha ocurrido
       *[other] ha ocurrido { dev-times }
    }.
dev-why-filters = { $times ->
        [0] Nunca ha sido con { $filters }.
       *[other] Ha sido con { $filters } { dev-times }.
    }
dev-why-blocked = Su `when` lo ha impedido { dev-times }.
dev-why-objective = El objetivo `{ $id }` { $state ->
        [waiting] aún no se ha dado
        [done] está cumplido
        [dropped] se ha descartado
       *[open] está pendiente: { $reason }
    }.
dev-why-timer = El temporizador `{ $id }` no está en marcha. { $count ->
        [0] Ningún efecto lo arranca.
       *[other] Lo arrancan estos efectos:
    }
dev-why-ending = Al final `{ $id }` { $count ->
        [0] no lleva ningún efecto.
       *[other] llevan estos efectos:
    }
dev-why-when = `{ $path }` { $has ->
        [yes] depende de su `when`:
       *[no] no depende de ningún `when`.
    }
dev-why-habit = El hábito `{ $id }` se aprende con { $times } de estas experiencias: { $experiences }.
dev-why-progress = `{ $id }` lleva { $count }.
dev-why-effect = - `{ $path }`
dev-condition = Ahora { $holds ->
        [yes] se cumple
       *[no] no se cumple
    } `{ $condition }` ({ $readings }).
