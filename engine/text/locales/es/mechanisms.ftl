## Uses and recipes

option-apply = Usar { $item }
option-apply-to = Usar { $item } con { $target }
option-make = Hacer { $item_a } con { $parts }
option-labelled = { $text }
applied = { $who } usa { $item }.
applied-to = { $who } usa { $item } con { $target }.
set-to-work = { $who } se pone manos a la obra con { $parts }.
made = { $who } ya tiene { $item_a }.
why-lacking = Para eso también hay que tener { $items_a }.
why-only-in = Eso solo funciona en { $zone }.
why-not-here-or-now = Aquí y ahora no serviría de nada.

## Exclusive choices

option-use-final = { option-use } (descarta las alternativas)
option-use-as-final = { option-use-as } (descarta las alternativas)
option-ask-final = { option-ask } (descarta las alternativas)
option-apply-final = { option-apply } (descarta las alternativas)
option-apply-to-final = { option-apply-to } (descarta las alternativas)
option-make-final = { option-make } (descarta las alternativas)
option-labelled-final = { option-labelled } (descarta las alternativas)
why-chosen = Eso quedó descartado por una decisión anterior.

## Refusals, features and disguises

look-no-way = { $way }, sin paso
why-no-exit = Desde aquí no hay forma de llegar a { $zone }.
story-refused = { $reason }
why-just-refused = Eso se acaba de intentar.
feature-changed = { $change ->
        [dark] Se apagan las luces.
        [not-dark] Vuelve la luz.
        [dim] La luz se queda en un resplandor mortecino.
        [not-dim] La luz cobra fuerza.
        [cluttered] Ahora los escombros estorban el paso.
        [not-cluttered] El suelo ha quedado despejado.
        [cramped] Ahora apenas hay sitio para arrastrarse.
       *[not-cramped] Ya hay sitio para ponerse en pie.
    }
fooled = Gracias a { $item }, { $who } no se fija en { $target }.
disguise-blown = { $who } mira dos veces a { $target }. Ya no se podrá engañar a nadie con { $item }.

## Objectives that are alternatives

way-offered = Una opción: { $text }
step-given = Paso: { $text }
way-closed = Ya no es posible: { $text }
objectives-part = { $role ->
        [way] Una forma de lograrlo
       *[step] Un paso para ello
    }: { $text }
objectives-role = { $role ->
        [way] Una opción:
       *[step] Paso:
    }

## Errors

fault-refuse-elsewhere = `refuse` solo funciona en un disparador con `on = "before"`.
fault-ability-on-action = Una habilidad no puede esperar a `{ $value }`. Usa un disparador con este PNJ como `who`.
fault-no-such-exit = `{ $one }` no comunica con `{ $other }`, así que no puede tener una salida hacia allí.
hint-no-such-exit = Une las dos zonas en `[[borders]]`.
fault-lone-choice = Nada más tiene `choice = "{ $value }"`, así que no descarta nada.
fault-mixed-values = Todos los valores de `{ $name }` deben ser del mismo tipo.
fault-unlike-later = `{ $value }` debe ir antes que `{ $name }` en `[vars]`.
fault-unlike-exhausted = `{ $name }` necesita más valores, porque las variables de su `unlike` pueden quedarse con todos.
fault-not-an-id = Un efecto lee `{ $name }` como un id de `[{ $section }]`, y allí no hay ningún `{ $value }`.
fault-two-parents = `{ $value }` ya forma parte de `{ $other }`. Un objetivo solo puede formar parte de otro.
fault-own-part = `{ $value }` forma parte de sí mismo.
fault-ways-and-steps = Un objetivo lleva `any_of` o `all_of`, pero no los dos.
hint-ways-and-steps = Pon el `any_of` en un objetivo aparte, e inclúyelo en `all_of`.
fault-ambiguous-target = `{ $value }` es el id de más de una cosa, personaje u objeto.
fault-schedule-ignored = Un PNJ con `behaviour = "{ $value }"` no sigue ningún horario.
hint-schedule-ignored = Ponle `behaviour = "guard"`, o `"lurk"` si no debe hacer caso de los ruidos.
fault-unknown-action = Ninguna acción tiene el verbo o el propósito `{ $value }`.
fault-unknown-object = Ninguna zona, cosa, objeto, personaje, tema, registro, uso o receta tiene el id `{ $value }`.
fault-impossible-use = El uso `{ $id }` no se puede realizar nunca: { $reason }.
fault-impossible-recipe = La receta `{ $id }` no se puede preparar nunca: { $reason }.

## The variety of a simulation's games

sim-routes = Rutas hacia la victoria
sim-routes-note = Conjuntos de objetivos: { $sets }. Órdenes distintos: { $orders }. El conjunto más común suma el { $commonest } de las victorias.
sim-route-shared = (solo lo común a toda victoria)
sim-ways = Opciones
sim-ways-note = Partidas ganadas, de entre aquellas en que se cumplió cada una.
sim-choices = Decisiones de sigilo
sim-choices-note = Andar y rastrear suman el { $share }.
