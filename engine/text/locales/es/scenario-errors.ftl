error-scenario = El escenario { $file } tiene { $count ->
        [one] un error
       *[other] { $count } errores
    }.
diagnostic-rank = { $severity ->
        [warning] aviso
       *[error] error
    }
hint-did-you-mean = ¿Querías decir `{ $guess }`?
hint-did-you-mean-one-of = ¿Querías decir { $guesses } o `{ $last }`?
hint-example = Escríbelo así: `{ $example }`.
hint-library = Hay { $choices } y más: docs/reference.md recoge la biblioteca.
hint-not-included = Está en `{ $file }`, que falta en `include`.
hint-another-table = `{ $value }` está en `[{ $table }]`, y aquí no puede ir un id de esa tabla.
hint-choices = Aquí se puede poner: { $choices }.
fault-wanted = { $wanted ->
        [flag] true o false
        [bool] true o false
        [number] un número entero
        [int] un número entero
        [fraction] un número
        [text] un texto entre comillas
        [str] un texto entre comillas
        [list] una lista entre corchetes
        [table] una tabla
       *[other] otra clase de valor
    }
fault-found = { $found ->
        [flag] true o false
        [bool] true o false
        [number] un número
        [int] un número
        [fraction] un número con decimales
        [text] un texto
        [str] un texto
        [list] una lista
        [table] una tabla
        [date] una fecha o una hora
       *[other] otra cosa
    }

## Files

fault-no-such-scenario = No hay ningún escenario, archivo ni carpeta que se llame `{ $value }`.
fault-no-main-file = Esta carpeta no tiene un `scenario.toml`.
campaign-for-scenario = `{ $source }` es una campaña, y esta orden necesita un escenario. Para jugar la campaña: bulkhead campaign new { $source }
fault-not-main-file = Este archivo es solo una parte de un escenario.
hint-not-main-file = Indica el archivo principal del escenario, que es { $main }.
fault-no-such-file = No existe el archivo `{ $value }`.
fault-unreadable = No se puede leer el archivo: { $reason }.
fault-encoding = El archivo está dañado o mezcla dos codificaciones.
hint-encoding = Ábrelo, revisa las tildes y guárdalo como UTF-8.
fault-not-plain-text = El archivo no es texto sin formato.
hint-not-plain-text = Guárdalo desde un editor de texto, no desde un procesador de textos.
fault-include-outside = `{ $value }` está fuera de la carpeta del escenario.
hint-include-outside = Para compartir archivos entre escenarios, haz con ellos una biblioteca y nómbrala en `libraries`.
fault-no-such-library = No hay ninguna biblioteca `{ $value }` en { $folder }.
fault-not-a-list-of-text = `{ $key }` lleva una lista de nombres, cada uno entre comillas: `{ $key } = ["…"]`.
fault-set-twice = `{ $key }` también se define en { $file }.
fault-newer-format = Este escenario usa el formato { $value }, que necesita una versión más reciente de Bulkhead.
fault-no-ruleset = El escenario no dice qué reglas usa.
hint-no-ruleset = Pon `ruleset = "…"` antes de la primera cabecera de tabla, con uno de estos valores: { $choices }.

## Limits

fault-too-large = Los archivos de un escenario pueden ocupar { $limit } bytes en total, y estos ocupan más.
fault-too-many-files = Un escenario puede tener { $limit } archivos como máximo.
fault-too-many-values = Un escenario puede contener { $limit } valores como máximo, contando los heredados.
fault-too-many-entries = `{ $key }` puede tener como mucho { $limit } entradas.
fault-too-many-zones = Un escenario puede tener { $limit } zonas como máximo.
fault-too-many-actors = Un escenario puede tener { $limit } tripulantes y PNJ como máximo, contando los de sus bibliotecas.
fault-key-too-deep = Una clave con puntos puede tener { $limit } partes como máximo.
fault-nested-too-deep = Los corchetes y las llaves se pueden anidar hasta { $limit } niveles.
fault-like-too-deep = Una cadena de `like` puede tener { $limit } eslabones como máximo.
fault-condition-too-long = Una condición puede tener { $limit } caracteres como máximo.
fault-condition-too-deep = Una condición se puede anidar hasta { $limit } niveles.

## Syntax

fault-syntax = Esto no es TOML válido.
hint-syntax = Cada línea es `clave = valor`, una cabecera `[tabla]` o un comentario que empieza por #.
fault-code-fence = Esta línea es la marca que un chat o una página web pone alrededor del código.
hint-code-fence = Bórrala.
fault-curly-quotes = { $value } es una comilla tipográfica, de las que pone un procesador de textos.
hint-curly-quotes = Un texto empieza y acaba con comillas rectas: " o '.
fault-decimal-comma = `{ $value }` lleva una coma.
hint-decimal-comma = Escribe los decimales con punto (0.5) y los millares sin separador (1000).
fault-duplicate-key = Esta clave o tabla ya aparece más arriba.
fault-unclosed-text = Un texto se abre con unas comillas que no se cierran.
hint-unclosed-text = Un texto de varias líneas va entre comillas triples: """…""".
fault-backslash = Entre comillas dobles, la barra invertida inicia un escape, y este no es válido.
hint-backslash = Duplícala o pon el texto entre comillas simples.
fault-control-character = Aquí hay un carácter de control invisible.
fault-unclosed-list = A una lista le falta una coma o el `]` de cierre antes de esto.
fault-unclosed-table = A una tabla le falta una coma o la `{ "}" }` de cierre antes de esto.
fault-bad-header = Esta cabecera de tabla no se cierra aquí.
hint-bad-header = Un id no lleva espacios: escribe `[zones.bodega-de-carga]`.
fault-no-equals = Tras una clave deben ir `=` y su valor.
hint-no-equals = Una clave no lleva espacios: escribe `heavy-machinery = 2`.
fault-bad-value = Aquí debería ir un valor, y esto no lo es.
hint-bad-value = Las palabras van entre comillas. Solo los números, true y false van sin ellas.
fault-trailing-text = El valor ha terminado, pero la línea continúa.
hint-trailing-text = Para poner comillas dentro de un texto, escribe \" o ponlo entre comillas triples.

## Keys and values

fault-unknown-key = `{ $value }` no es una clave que pueda tener esta tabla.
fault-misplaced-key = `{ $value }` pertenece a todo el escenario, pero aquí forma parte de la tabla que tiene encima.
hint-misplaced-key = Súbela por encima de la primera cabecera de tabla.
fault-missing-key = { $depth ->
        [0] Al archivo le falta `{ $key }`.
       *[other] A `{ $table }` le falta `{ $key }`.
    }
fault-unknown-word = `{ $value }` no es una de las palabras que pueden ir aquí.
fault-wrong-type = `{ $key }` lleva { fault-wanted }, y esto es { fault-found }.
fault-needless-quotes = Las comillas convierten `{ $value }` en texto, y aquí hace falta { fault-wanted }.
hint-needless-quotes = Quita las comillas.
fault-too-low = `{ $key }` debe ser { $limit } como mínimo, y es { $value }.
fault-too-high = `{ $key }` debe ser { $limit } como máximo, y es { $value }.
fault-too-few = `{ $key }` necesita al menos { $limit ->
        [one] un valor
       *[other] { $limit } valores
    }.
fault-too-many = `{ $key }` admite como máximo { $limit ->
        [one] un valor
       *[other] { $limit } valores
    }.
fault-invalid-value = Este valor no es válido: { $reason }.
fault-not-text = Esto debe ser un texto entre comillas, o un texto por idioma.
hint-not-text = Escribe las palabras que se van a leer: `"…"`.
fault-unknown-language = `{ $value }` no es el código de ningún idioma.
hint-unknown-language = Escribe un código como en, es, fr o pt-BR.
fault-unknown-reference = { $section ->
        [targets] No hay ninguna cosa, personaje u objeto `{ $value }`.
        [actors] Ningún tripulante ni PNJ tiene el id `{ $value }`.
       *[other] No hay ningún `{ $value }` en `[{ $section }]`.
    }
fault-not-an-effect = Un efecto es una tabla, como `{ "{" } say = "…" { "}" }`.
fault-unknown-effect = `{ $value }` no es un efecto.
fault-like-not-an-id = `like` lleva un solo id, entre comillas.
fault-unknown-parent = No hay ningún `{ $value }` en `[{ $section }]` del que heredar, ni aquí ni en una biblioteca.
fault-like-cycle = Estas entradas heredan unas de otras en círculo: { $cycle }.

## Conditions

fault-not-a-condition = Una condición se escribe entre comillas, como `"turn >= 10"`.
fault-condition-syntax = No se entiende la condición `{ $value }`.
hint-condition-syntax = Una condición es algo como `hay_luz and not visited('bodega')`. Revisa los paréntesis y las comillas.
fault-condition-equals = Una condición compara con `==`, no con un solo `=`.
fault-condition-symbol = Una condición usa las palabras `and`, `or` y `not`, y no `{ $value }`.
fault-condition-not-allowed = Una condición no puede contener `{ $value }`.
hint-condition-not-allowed = Puede usar variables, hechos, números enteros, textos, comparaciones, +, -, `and`, `or` y `not`.
fault-condition-type = `{ $value }` es { fault-found }, y aquí hace falta { fault-wanted }.
fault-act-by-id = En una condición, `act` es el número del acto, y `{ $value }` es un id.
hint-act-by-id = Escribe `act == { $number }`.
fault-condition-arguments = { $count ->
        [0] `{ $value }` va solo, sin paréntesis.
        [one] `{ $value }` lleva un id entre comillas: `{ $value }('…')`.
       *[other] `{ $value }` lleva { $count } ids, cada uno entre comillas.
    }
fault-unknown-name = `{ $value }` no es una variable ni un hecho.
hint-unknown-name = Declara las variables en `[vars]`. Un id u otro texto va entre comillas simples.

## Consistency

fault-bad-scenario-id = `{ $value }` no puede ser el id de un escenario, que da nombre a sus partidas: usa letras, cifras y guiones.
fault-bad-id = `{ $value }` no puede ser un id: un id tiene de 1 a 100 caracteres, sin `:`, `#` ni `/`, y sin espacios en los extremos.
fault-shared-id = `{ $value }` es a la vez el id de un tripulante y de un PNJ.
fault-reserved-name = `{ $value }` ya significa algo en una condición, así que no puede ser el nombre de una variable.
fault-bad-variable-name = Una condición no podría leer una variable llamada `{ $value }`.
hint-bad-variable-name = Usa letras, cifras y guiones bajos, y empieza por una letra: `hay_luz`.
fault-set-type = `{ $name }` guarda { fault-wanted }, y esto es { fault-found }.
fault-add-type = `add` necesita una variable que guarde un número, y `{ $value }` guarda { fault-found }.
fault-self-border = Este límite une `{ $zone }` consigo misma.
fault-duplicate-border = Ya hay un límite entre `{ $one }` y `{ $other }`, y dos zonas solo pueden tener uno.
fault-same-place = `{ $one }` y `{ $other }` están en el mismo lugar de la misma cubierta.
fault-no-such-door = No hay puerta ni escotilla entre `{ $one }` y `{ $other }`.
fault-no-crew = Ningún tripulante empieza en el mapa.
hint-no-crew = Pon `zone` al menos a una entrada de `[crew]`.
fault-aimless-objective = No hay forma de cumplir el objetivo `{ $value }`.
hint-aimless-objective = Ponle `reach`, `use`, `get`, `ask` o `read`, o bien un `done_when`.
fault-two-targets = Un objetivo tiene una sola meta, y este tiene `{ $one }` y `{ $other }`.
fault-no-such-role = `{ $on }` no aporta ningún `{ $value }`.
hint-no-such-role = Usa `when` para preguntar por el estado de la partida, como en `crew_in('bodega') > 0`.
fault-cannot-start = La partida no puede empezar. { $cause ->
        [error-trigger-loop] Estos disparadores se activan unos a otros sin fin: { $triggers }.
        [error-stalled] Nadie puede actuar, y no hay un plazo que la termine.
       *[other] { $reason }
    }
fault-all-dead-wins = El final `all-dead` no puede ser una victoria.
fault-empty-placeholder = Aquí no hay con qué rellenar `{ $value }`: `{ $on }` no lo aporta.
fault-unknown-placeholder = `{ $value }` no es un marcador.
hint-unknown-placeholder = Un marcador es `who`, `zone`, `turn` o una variable. Duplica las llaves para mostrarlas tal cual.
fault-keypad-code = El código de un teclado tiene de 1 a 12 cifras, o es una variable que las guarda, y `{ $value }` no se puede teclear.
fault-draw-cycle = Estas tablas se llaman unas a otras en círculo: { $cycle }.
fault-too-many-draws = Una tirada en esta tabla puede dar lugar a más de { $limit } tiradas.
fault-two-effects = `{ $value }` es un segundo efecto dentro de una misma tabla.
hint-two-effects = Pon cada efecto entre sus propias llaves, con una coma en medio.
