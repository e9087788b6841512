fault-dead-end = La partida ya no se puede ganar { $deeds }.{ $lost }
hint-dead-end = Añade otro camino, protege la última acción con un `when` o termina ahí la partida. Si es a propósito, pon `# silence: dead-end` al final de esta línea.
dead-end-after = después de esto: { $deeds }
dead-end-at-start = desde el principio, con algunas semillas
dead-end-lost = { " " }Para ganar hace falta esto, que ya es imposible: { $deed }.
dead-end-budget = La búsqueda de callejones sin salida en { $file } agotó su límite de { $steps } pasos tras { $states ->
        [one] un estado
       *[other] { $states } estados
    }, así que puede haber más. Se amplía con `--budget`.
fault-unwinnable = El escenario no se puede ganar: { $reason }.
hint-unwinnable = Aun así se puede jugar. Los avisos, si los hay, señalan dónde se corta el camino.
obstacle-deed = ninguna partida puede llegar a esto: { $deed }
obstacle-conflict = para ganar hace falta todo esto, y cada acción gasta algo que otra necesita: { $deeds }
obstacle-order = ningún orden de acciones lleva a la victoria
obstacle-circle = { $reason }. Es un círculo: { $circle }
circle-needs = { $one }, que requiere { $other }
circle-goal = { $kind ->
        [zone] la zona `{ $id }`
        [item] el objeto `{ $id }`
        [use] usar `{ $id }`
        [ask] el tema `{ $id }`
        [read] leer `{ $id }`
        [var] que cambie `{ $id }`
        [done] el objetivo `{ $id }`
        [fired] el disparador `{ $id }`
        [act] el acto `{ $id }`
       *[other] `{ $id }`
    }
fault-win-needs-hostile = `{ $id }` es hostil y nada lo cambia, pero no se puede ganar sin esto: { $deed }.
hint-win-needs-hostile = Pon `side = "neutral"`, o cambia antes su bando con `direct`.

deeds = { $first }; { $rest }
deed-begin = empieza la partida
deed = { $verb ->
        [go] ir de `{ $where }` a `{ $id }`
        [take] recoger `{ $id }` en `{ $where }`
        [pick-up] recoger `{ $id }`
        [examine] examinar `{ $id }`
        [read] leer `{ $id }`
        [ask] sacar el tema `{ $id }`
        [fail] fallar en `{ $id }`
        [type] escribir `{ $id }`
        [talk] hablar con `{ $id }` de `{ $where }`
        [kill] matar a `{ $id }`
        [loot] recoger lo que lleva `{ $id }`
        [fire] se activa el disparador `{ $id }`
        [wait] se agota el temporizador `{ $id }`
        [draw] sale la fila { $where } de la tabla `{ $id }`
        [give] se asigna el objetivo `{ $id }`
        [finish] se cumple el objetivo `{ $id }`
        [drop] se cancela el objetivo `{ $id }`
        [make] fabricar `{ $id }`
        [switch-on] conectar `{ $id }` en `{ $where }`
        [switch-off] desconectar `{ $id }` en `{ $where }`
        [apply] aplicar el uso `{ $id }`
       *[use] usar `{ $id }`
    }
