fault-bad-test-name = `{ $value }` no puede ser el nombre de una prueba: usa letras, cifras, espacios, guiones y guiones bajos.
fault-needs-key = `{ $key }` no significa nada en un paso sin `{ $other }`.

test-none = No tiene pruebas. Su sitio es { $file }.
test-result = { $result ->
        [passed] superada
        [approved] aprobada
       *[failed] FALLA
    }
test-summary = Superadas: { $passed }. Fallidas: { $failed }.{ $broken ->
        [0] { "" }
       *[other] { " " }Escenarios con errores: { $broken }.
    }
test-where = { $step ->
        [0] En el conjunto de la prueba
       *[other] En el paso { $step }
    }
test-expected = Se esperaba: { $what }
test-happened = En cambio:   { $what }
test-on-offer = Opciones:    { $ids }
test-expected-step = El paso se puede jugar.
test-crashed = La partida ha fallado: { $error }
test-expected-dice = Se tiran todos los dados preparados.
test-dice-left = A `{ $who }` le quedan estos: { $faces }
test-expected-refusal = El juego lo rechaza.
test-accepted = Lo ha aceptado.
test-expected-condition = Se cumple `{ $condition }`.
test-readings = No se cumple: { $readings }
test-expected-text = En el paso { $key ->
        [see] aparece
       *[not_see] no aparece
    } «{ $text }».
test-text = { $key ->
        [see] No aparece. Esto es lo que dice:
       *[not_see] Sí aparece:
    }
test-expected-event = { $key ->
        [event] Ocurre esto
       *[no_event] No ocurre esto
    }: { $event }
test-events = En el paso ocurre: { $events }
test-no-such-event = En el paso solo hay estos tipos de evento: { $kinds }
test-unknown-event = No hay ningún evento cuyo `kind` sea "{ $kind }". { $advice } En el paso hay: { $kinds }
test-expected-option = `{ $id }` { $key ->
        [offered] está
       *[not_offered] no está
    } entre las opciones.
test-option = { $key ->
        [offered] No está.
       *[not_offered] Sí está.
    }
test-expected-ending = La partida termina con `{ $ending }`.
test-ended = Ha terminado con `{ $ending }`.
test-not-over = No ha terminado.
test-expected-transcript = La partida coincide con { $file }.
test-transcript-differs = Difiere en lo siguiente. Si es correcto, apruébala con --update.
test-transcript-missing = Aún no hay ninguna transcripción aprobada. Lee esta y apruébala con --update.
test-seed = semilla { $seed }
test-no-match = Ninguna prueba lleva `{ $only }` en el nombre. Hay estas: { $names }.
test-every-seed = han fallado las { $tries } semillas; esta es la { $seed }
test-endings = Finales:     { $endings }
test-unfinished = sin terminar
test-left-open = Pendiente:   `{ $id }`: { $reason }.
test-whole-game = La partida entera está en { $file }.

## What keeps an objective from being done

hindrance = { $kind ->
        [dead] la tripulación ha muerto
        [unvisited] nadie ha estado en `{ $id }`
        [sealed] el paso `{ $id }` depende de `{ $detail }`
        [fastened] el paso `{ $id }` está bloqueado o soldado
        [scenery] `{ $id }` no se puede usar
        [needs] `{ $id }` necesita `{ $detail }`, que nadie lleva
        [when] `{ $id }` depende de `{ $detail }`
        [code] el código de `{ $id }` no se conoce hasta que `{ $detail }`
        [secret] el teclado de `{ $id }` no tiene `known_when`, así que ningún bot puede usarlo
        [failed] se ha fallado la tirada de `{ $id }`
        [absent] `{ $id }` no está en el mapa, o ha caído
        [lying] `{ $id }` está en el suelo de `{ $detail }`
        [inside] `{ $id }` está dentro de `{ $detail }`
        [stashed] `{ $id }` se esconde en `{ $detail }`
        [held] `{ $id }` está en manos de `{ $detail }`
        [nowhere] `{ $id }` no está en ninguna parte del mapa
        [done-when] no se cumple `{ $detail }`
       *[none] nada lo impide, pero no se ha hecho
    }
