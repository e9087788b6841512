## Registros y ataques furtivos

why-searched-in-the-dark = Aquí todos han gastado ya su único intento. Con luz, o con otros ojos, habría uno más.
why-listened = Por más que se aguce el oído, no hay nada que hacer hasta el próximo Turno.
stunt-enemies = averiguar si hay algo hostil cerca
enemies-placed = { $where_count ->
    [0] No hay rastro de nada hostil por aquí cerca.
   *[other] Las señales son claras: hay algo hostil en { $where }.
}
why-on-guard = Ya es tarde para pillar por sorpresa a { $target }.
option-attack-openly = Atacar a { $target }
option-shoot-openly = Abrir fuego contra { $target }
cost-initiative = inicia un combate, sin sorpresa

## Ayuda fuera de turno

option-enlist = Pedir ayuda a { $target } para la próxima tirada
why-cannot-help = A { $target } no le sobra ninguna acción en esta Ronda.
why-helping = { $target } ya va a ayudar en la próxima tirada.
why-will-not-help = { $target } ya ha dicho que no.
prompt-enlist = { $target } pide ayuda con una tirada. A { $who } le costaría una acción del mismo tipo. ¿Ayudar?
option-lend-a-hand = Ayudar
help-asked = { $answer ->
    [no] { $who } tiene otras cosas que hacer que ayudar a { $target }.
    [fast] { $who } se dispone a ayudar a { $target }, pero solo en una acción rápida.
   *[both] { $who } se dispone a ayudar a { $target }.
}

## Peticiones y tratos

mod-well-argued = buenos argumentos
why-past-reason = Con { $target } no valen las palabras.
option-wish-leave = Apártate y déjanos marchar
option-wish-surrender = Ríndete
option-wish-directions = Indícame el camino
option-wish-make-way = Déjame pasar
answered = { $outcome ->
    [agrees] { $who } se lo piensa, y accede a lo que pide { $target }.
   *[refuses] { $target } no consigue nada de { $who }.
}
option-bargain = Acceder, a cambio de algo
option-bargain-for-favour = Acceder, a cambio de un favor
favour-owed = { $target } pone precio: un favor, algún día. { CAP($who) } acepta el trato.
on-one-condition = Con una condición. { $demand }
option-deal = Aceptar el trato
