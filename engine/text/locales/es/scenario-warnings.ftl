check-summary = { $errors ->
        [0] Ningún error
        [one] Un error
       *[other] { $errors } errores
    }, { $warnings ->
        [0] ningún aviso
        [one] un aviso
       *[other] { $warnings } avisos
    }.
check-incomplete = Puede haber más cuando se corrijan los errores: algunas comprobaciones necesitan que el escenario cargue.

## What no game can reach

obstacle-nothing = { $kind ->
        [zone] no lleva a ella ningún límite ni ningún `move`
        [act] ningún efecto `act` lo inicia
        [timer] no está en `running` y ningún efecto `start` lo nombra
        [table] no la nombra ningún efecto `draw` ni el `ambient` del Director
        [run] está entre efectos que nunca se ejecutan
        [ending] ningún efecto `end` lo nombra
       *[other] nada lleva hasta ahí
    }
obstacle-condition = depende de `{ $condition }`, que no puede cumplirse nunca
obstacle-scenery = { $kind ->
        [thing] `{ $id }` no tiene `text`, así que no se puede examinar
       *[use] `{ $id }` no tiene `label`, `check`, `success`, `contains` ni `keypad`, así que no se puede usar
    }
obstacle-lack = { $kind ->
        [zone] hay que llegar a `{ $id }`, y no se puede
        [item] hace falta el objeto `{ $id }`, que no se puede conseguir
        [actor] `{ $id }` nunca entra en el mapa
        [use] hay que usar `{ $id }`, y no se puede
        [thing] `{ $id }` está fuera de alcance
        [ask] hace falta el tema `{ $id }`, que no se puede sacar
        [read] hay que leer `{ $id }`, y no se puede
        [var] `{ $id }` no cambia nunca
        [done] hace falta el objetivo `{ $id }`, que no se puede cumplir
        [fired] hace falta el disparador `{ $id }`, que nunca se activa
        [act] el acto `{ $id }` no empieza nunca
        [timer] el temporizador `{ $id }` no arranca nunca
        [powered] el circuito `{ $id }` nunca tiene corriente
        [table] nunca se tira en la tabla `{ $id }`
       *[other] hace falta `{ $id }`, que no ocurre nunca
    }
fault-unreachable-zone = La tripulación no puede llegar nunca a la zona `{ $id }`: { $reason }.
fault-unusable-thing = El elemento `{ $id }` no se puede usar nunca: { $reason }.
fault-unreachable-topic = El tema `{ $id }` no se puede sacar nunca: { $reason }.
fault-unreadable-log = El registro `{ $id }` no se puede leer nunca: { $reason }.
fault-trigger-never-fires = El disparador `{ $id }` no se puede activar nunca: { $reason }.
fault-impossible-objective = El objetivo `{ $id }` no se puede cumplir nunca: { $reason }.
fault-unreachable-act = El acto `{ $id }` no empieza nunca: { $reason }.
fault-timer-never-starts = El temporizador `{ $id }` no arranca nunca: { $reason }.
fault-table-never-drawn = Nunca se tira en la tabla `{ $id }`: { $reason }.
fault-unreachable-ending = Ninguna partida puede llegar al final `{ $id }`: { $reason }.
fault-key-nowhere = La llave `{ $id }` no está en ninguna parte.
hint-key-nowhere = Ponla en los `items` de una zona, el `contains` de un elemento o el `gear` de alguien, o entrégala con `give`.
fault-key-behind-door = { $reason }.
obstacle-key = La llave `{ $id }` no se puede conseguir sin pasar antes esta puerta, u otra cuya llave también está encerrada
hint-key-behind-door = Pon la llave a este lado o añade otro camino.
fault-impossible-target = El objetivo `{ $id }` dirige las pistas y los bots hacia algo imposible: { $reason }.
fault-code-never-known = La tripulación no puede conocer el código de `{ $id }` antes de haberlo tecleado.
hint-code-never-known = Pon lo que pide `known_when` a este lado del teclado.
fault-never-on-map = `{ $id }` nunca entra en el mapa.
hint-never-on-map = { $section ->
        [crew] Dale una `zone` en la que empezar.
       *[npcs] Dale una `zone` en la que empezar, o haz que entre con un `spawn` que pueda ejecutarse.
    }
fault-no-win = Todos los finales son derrotas.
hint-no-win = Añade un final con `outcome = "win"` y un efecto `end` que lleve a él.
fault-win-hangs-on-roll = Toda victoria exige superar la tirada de `{ $id }`, y se puede fallar sin remedio.
hint-win-hangs-on-roll = Haz que `failure` haga avanzar la historia con un coste, pon `retry = true` o añade otro camino.

## What has no effect

fault-variable-never-set = La variable `{ $id }` se consulta, pero nada la cambia nunca.
hint-variable-never-set = Un efecto la cambia con `set`, `add` o `pick`.
fault-variable-never-read = Ninguna condición, disparador, teclado ni marcador lee la variable `{ $id }`.
fault-unfilled-placeholder = `{ $value }` se mostrará tal cual: solo tienen marcadores los `say` y el `text` de un registro.
fault-names-replaceable = Este texto seguiría diciendo «{ $name }» aunque un personaje propio ocupara ese puesto.
hint-names-replaceable = Escribe `{ $value }` para nombrar a quien lo ocupe, o ponle un `when` que consulte `replaced('{ $id }')`.
fault-effect-after-end = Este efecto no se ejecuta nunca, porque la partida acaba de terminar con `{ $id }`.
hint-effect-after-end = Ponlo antes de ese `end`, o dale a ese un `when`.
fault-set-overwritten = Este `when` ve el valor que un efecto anterior de la lista acaba de dar a `{ $id }`, así que ese valor nunca dura.
hint-set-overwritten = Los efectos se ejecutan en orden. Para un conmutador, suma a un número con `add` y ponlo a 0 con `set` cuando pase de la última posición.
fault-blank-name = Este nombre está en blanco, así que ni el juego ni quien juega tienen cómo llamarlo.
fault-name-has-article = Este nombre empieza por un artículo, y el juego ya pone el suyo donde hace falta.
hint-name-has-article = Escribe «{ $name }», o consérvalo con `article = false`.
fault-not-a-door = `{ $key }` no hace nada en un límite de tipo `{ $kind }`.
hint-not-a-door = Pon "door" o "hatch" en `kind`.
fault-cannot-fail = `{ $id }` no tiene `check`, así que su `failure` no se ejecuta nunca.
fault-patrol-without-route = `{ $id }` patrulla pero no tiene `route`, así que se queda donde está.
fault-habit-never-learnt = Ningún PNJ puede aprender el hábito `{ $id }`.
hint-habit-never-learnt = Añádelo a los `habits` de un PNJ.
fault-undeclared-language = Los textos parecen estar en { $name }, pero sin `language` se toman por inglés.
hint-undeclared-language = Pon `language = "{ $language }"` antes de la primera cabecera de tabla.
fault-unknown-event = No hay ninguna clase de suceso llamada `{ $value }`, así que este consejo no se muestra nunca.
fault-unknown-verb = Ninguna opción tiene el verbo `{ $value }`, así que este consejo no se muestra nunca.
fault-unknown-warning = `{ $value }` no es el código de un aviso, y solo se pueden silenciar los avisos.

## Translations

fault-missing-translation = Este texto no está en { $name }.
hint-missing-translation = Pon una clave por idioma: `text.en = "…"` y `text.es = "…"`.
fault-partial-translation = Hay textos en { $name }, pero faltan { $count } de { $total }. Este es uno de ellos.
hint-partial-translation = Esos se muestran en el idioma del escenario. Cuando esté hecha la mitad, se señalará cada uno de los que falten.
