tui-new-derelict = Nuevo pecio
tui-new-derelict-about = Una nave que nadie ha abordado todavía.
tui-derelict-lead = Una nave, un encargo y algo a bordo, todo inventado a partir de un número.
tui-board = Abordarlo
tui-board-about = Para tenerlo en un archivo: { $command } --out ARCHIVO
tui-rules = Reglas
tui-rules-year-zero = Gente trabajadora, puñados de dados de seis caras, estrés y pánico.
tui-rules-2d20 = Oficiales entrenados, dados de veinte caras, Inercia y Amenaza.
tui-size = Tamaño
tui-size-about = Una nave mayor tiene más cubiertas, más mamparos que cruzar y más cosas a bordo.
tui-size-name = { $zones } zonas
tui-mission = Misión
tui-any-mission = cualquiera
tui-seed = Semilla
tui-seed-about = El mismo número, con las mismas opciones, da la misma nave.
tui-seed-lead = Escribe un número, o nada para sacarlo al azar.
tui-seed-not-a-number = Una semilla es un número entero.

tui-characters = Personajes
tui-characters-about = Crea los tuyos y repasa a tus supervivientes.
tui-characters-lead = Tus personajes pueden ocupar un puesto en cualquier tripulación que lo permita.
tui-delete-character = Borrar
tui-delete-character-sure = ¿Borrar { $path }? No se podrá recuperar.
tui-own-characters = Tus personajes
tui-own-characters-about = Pon en esta tripulación a un personaje que hayas creado, o a un superviviente.
tui-places-lead = Elige qué puesto ocupar. Su agenda y sus vínculos van con él.
tui-in-place-of = En lugar de { $who }
tui-keep-original = Dejar a { $who }
tui-keep-survivors = Conservar a los supervivientes
tui-keep-survivors-about = Pasan a tus personajes, con sus secuelas y su equipo.

tui-new-character = Nuevo personaje ({ $rules })
tui-guided = Paso a paso
tui-guided-about = Recorre todas las decisiones por orden. Al final vuelves aquí, para guardar.
tui-roll-all = Al azar
tui-roll-all-about = Lo rellena todo, dentro del presupuesto. Si has escrito un nombre, se queda.
tui-keep-character = Guardar
tui-keep-character-about = Escribe el personaje en un archivo de tu carpeta.
tui-name = Nombre
tui-name-lead = Escribe el nombre de tu personaje.
tui-roll-name = Nombre al azar
tui-gender = Género
tui-gender-about = Solo afecta a la gramática.
tui-gender-name = { $gender ->
        [f] femenino
        [m] masculino
       *[none] sin indicar
    }
tui-step = { $title } ({ $number } de { $steps })
tui-budget = Puntos por gastar: { $left } de { $budget }.
tui-points-left = { $left } por elegir
tui-cost = cuesta { $cost }
tui-chosen = ✓ sí
tui-next-step = Siguiente
tui-step-done = Hecho
tui-roll-step = Al azar
