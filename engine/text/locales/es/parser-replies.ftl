### Lo que responde el intérprete. Nada de esto consume tiempo.

parser-empty = Escribe qué hacer, o el número de una opción. «ayuda» muestra las órdenes.
parser-too-long = Es demasiado largo para una orden: el límite es de { $limit } caracteres.
parser-unknown = «{ $word }» no significa nada aquí. Escribe el número de una opción, o «ayuda».
parser-unknown-verb = «{ $word }» no es algo que se pueda hacer aquí.
parser-unknown-noun = La tripulación no conoce aquí nada que se llame «{ $word }».
parser-no-such-number = Ninguna opción lleva ese número. La última es la { $count }.
parser-quoted = «{ $label }»
parser-instead = { CAP($reason) } Puedes probar: { $choices }.
parser-answer-first = Antes hay que contestar una pregunta. { CAP($question) } Entre las respuestas están { $choices }.
parser-not-now = «{ CAP($verb) }» no es posible { $mode ->
    [combat] en este momento del combate.
   *[stealth] aquí y ahora.
}
parser-not-with = Ahora mismo no se puede hacer eso con { $noun }.
parser-nothing-to-do = Desde aquí no hay nada que hacer con { $noun }.
parser-scenery = Mirar más de cerca no revela nada más.
parser-unseen = Sea lo que sea, no se ve, así que no se le puede atacar. Da tiempo a esconderse o a marcharse.
parser-elsewhere = Eso no se hace aquí. Objetivo: { $goal }
parser-not-here = { $noun } no { $noun_number ->
    [one] está
   *[other] están
} aquí.
parser-has-it = { $who } ya tiene { $item }.
parser-lacks-it = { $who } no lleva { $item }.
parser-fixed = No hay forma de llevarse { $thing }.
parser-already-there = Ya estás en { $zone }.
parser-not-adjacent = No hay paso directo de aquí a { $zone }.
parser-no-way = Desde aquí no hay paso { $toward }.
parser-no-way-back = Desde aquí no hay adónde volver.
parser-no-door = No hay ninguna puerta entre esta zona y { $zone }.
parser-door-is = La { door-kind } de { $zone } { $state ->
    [open] ya está abierta.
    [broken] está rota y no se mueve.
   *[shut] ya está cerrada.
}
parser-no-such-order = Ahora mismo no se le puede pedir eso a { $target }. A un compañero se le da una sola orden cada vez, con las palabras que usarías tú.
parser-negative = Entonces no se hace nada. Di qué quieres hacer.
parser-game-over = La partida ha terminado. Aún puedes escribir «informe», «supervivientes», «exportar», «cargar» o «reiniciar».
parser-nothing-again = Todavía no hay ninguna orden que repetir.
parser-which = ¿A cuál te refieres?
parser-confirm = ¿Te refieres a esto? Escribe «sí», o su número.
parser-what = ¿{ CAP($verb) } { $about ->
    [place] adónde?
    [person] con quién?
   *[thing] qué?
}
parser-no-question = No hay ninguna pregunta a la que contestar «{ $word }».
parser-no-topic = { $target } no tiene nada que decir sobre eso.
parser-no-it = No está claro a qué te refieres. Nómbralo.
parser-only-scenery = «{ $word }» solo forma parte del entorno, y no se le puede hacer eso.
parser-beside = { $who } está aquí mismo.
parser-already-on = { $item } ya da luz.
parser-not-on = { $item } no está dando luz.
parser-only = Solo hay { $count ->
    [1] 1.
    [2] dos.
    [3] tres.
   *[other] { $count }.
}
parser-nothing-left = Eso lo descarta todo, así que no se hace nada.
parser-nothing-to-correct = En la última línea no había ninguna palabra desconocida que corregir.
parser-not-again = Ahora mismo no se puede repetir eso.
parser-never-again = Reiniciar, cargar, borrar y salir no se repiten nunca. Escribe la orden misma.
parser-quote-name = Eso no se puede hacer aquí. Si es el nombre de una partida, escribe: { $command } "{ $name }"
parser-unknown-answer = No se entiende «{ $word }». { CAP($reason) }
parser-assign-to = Encargar a { $target } que use { $goal }
parser-choice = { $number }. { CAP($label) }
parser-send-to = Enviar a { $target } a { $goal }
parser-lend-to = Enviar a { $target } a ayudar a { $goal }
parser-stopped = El resto no se ha hecho. { CAP($reason) }
parser-interrupted = Antes hay que contestar a otra cosa.
parser-chain-limit = En una línea caben { $limit } órdenes como mucho.
parser-wondering = Eso es una pregunta, así que no se ha hecho nada. Para hacerlo, escribe { $what }.
parser-no-answer = El juego no tiene respuesta para esa pregunta. Prueba «mirar», «estado», «mapa», «objetivos» o «ayuda».
parser-see-rule = «reglas { $slug }» lo explica.
parser-told-apart = { $label } ({ $mark })
parser-nth = n.º { $number }
# Solo lo nombran las notas de partidas ya guardadas.
parser-namesake = { $label } ({ $id })
queue-cancelled = Ha pasado algo desde que diste esa orden.
