## Nombres

attribute-control = Control
attribute-daring = Osadía
attribute-fitness = Forma Física
attribute-insight = Perspicacia
attribute-presence = Presencia
attribute-reason = Razón
discipline-command = Mando
discipline-conn = Pilotaje
discipline-security = Seguridad
discipline-engineering = Ingeniería
discipline-science = Ciencia
discipline-medicine = Medicina
tag-shooting = disparo
tag-melee = cuerpo a cuerpo
tag-defence = defensa
tag-movement = movimiento
tag-stealth = sigilo
tag-observation = observación
tag-sensors = sensores
tag-medicine = medicina
tag-machinery = maquinaria
tag-computers = informática
tag-science = investigación
tag-persuasion = persuasión
tag-leadership = liderazgo
tag-piloting = pilotaje
tag-danger = peligro
tag-discovery = descubrimiento
tag-duty = deber
tag-mercy = compasión
tag-rescue = rescate
die-assist = ayuda
die-challenge = desafío

## Costes

cost-momentum = { $momentum } de Inercia
cost-threat = +{ $threat } de Amenaza
cost-both = { $momentum } de Inercia, +{ $threat } de Amenaza
cost-threat-spent = { $threat } de Amenaza
cost-determination = 1 de Determinación
cost-doubt = +1 de Determinación
cost-complication = una complicación

## Antes de tirar

task-pair = { $attribute } + { $discipline }
task-pool = { $dice }d20{ $helped ->
    [0] { "" }
   *[other] +1
} ≤{ $target }, Dificultad { $difficulty }
prompt-dice = { $who } tira { $pair } y { dice-needed }
prompt-dice-for-group = { $who } tira { $pair } por el grupo y { dice-needed }
dice-needed = necesita { $needed ->
    [one] 1 éxito
   *[other] { $needed } éxitos
}{ $opposed ->
    [0] .
   *[other] { " " }y un margen que { $rival } no supere.
}
prompt-dice-to-beat = { $who } tira { $pair } a Dificultad { $difficulty } y necesita { $needed ->
    [one] 1 éxito
   *[other] { $needed } éxitos
} para superar un margen de { $margin }.
task-odds =
    Éxito: { $success }
    Alguna complicación: { $complication }
option-roll = Tirar
option-buy = Comprar { $count ->
    [one] 1 dado más
   *[other] { $count } dados más
} y tirar
option-risk = Comprar { $count ->
    [one] 1 dado más
   *[other] { $count } dados más
} solo con Amenaza
option-resolve = Recurrir a un Valor: 2 éxitos seguros
option-inspire = Ventaja por un Valor: { $trait_bare }
option-doubt = Dejar que un Valor estorbe: { $trait_bare }
dice-bought = { $who } compra { $count ->
    [one] un dado
   *[other] { $count } dados
} ({ $price }).
value-invoked = { $who } se aferra a su lema: «{ $value }»
    .second = { $who } tiene una cosa clara: «{ $value }»
value-doubted = «{ $value }» Por una vez, creerlo le pasa factura a { $who }.
determination-gained = { $who } gana Determinación.

## La tirada

task-rolled = { $who }{ $helpers_count ->
    [0] { "" }
   *[other] { " " }con { $helpers }
}, { $pair }: { $successes } contra Dificultad { $difficulty }{ $difficulty ->
    [0] { $successes ->
        [0] , que no exige éxitos
       *[other] { "" }
    }
   *[other] { "" }
}. { $result ->
    [success] Éxito
    [contested] Margen de { $margin }
    [wins] Gana
    [beats] Gana con un margen de { $margin }
    [outdone] Margen de { $margin }, insuficiente
   *[failure] Fallo
}{ $complications ->
    [0] .
    [one] , con una complicación.
   *[other] , con { $complications } complicaciones.
}
assist-wasted = { $who } no saca ningún éxito, así que la ayuda no cuenta.
range-widened = En esta tarea, un { $face } o más es una complicación.
rerolled = { $who } repite el { $before }: { $after }.
prompt-failure = A { $who } le { $short ->
    [one] falta 1 éxito
   *[other] faltan { $short } éxitos
}.
option-accept = Aceptarlo
option-reroll = Repetir { $count ->
    [one] el dado fallado
   *[other] { $count } dados fallados
}
option-at-cost = Tener éxito por un precio
cost-accepted = { $who } convierte el fallo en éxito, a un precio.
momentum-awarded = Inercia adicional: { $amount }.
momentum-capped = La Inercia no pasa de { $limit }.
both-failed = Los dos bandos fallan su tirada.
rival-failed = { $who } gana porque el otro bando falla su tirada.
rival-outdone = { $who } gana: el margen del otro bando es { $margin }.
outdone = { $who } supera la tirada, pero el otro bando lo hace mejor.

explain-task =
    { $who }: { $attribute } { $attribute_rating } + { $discipline } { $discipline_rating }. Cada d20 con { $target } o menos es un éxito, y { $focus ->
        [1] un 1 vale dos.
       *[other] con una especialidad cada uno con { $focus } o menos vale dos.
    }
    Dados: 2{ $bought ->
        [0] { "" }
        [one] , y 1 comprado
       *[other] , y { $bought } comprados
    }{ $sure ->
        [0] { "" }
       *[other] , y 1 que la Determinación pone en 1
    }.{ $helper }
    Dificultad: { $base }{ $modifiers_count ->
        [0] .
       *[other] , con { $modifiers }, queda en { $difficulty }.
    } Cada éxito de más es 1 de Inercia.
    { $bane ->
        [20] Un 20 es una complicación.
       *[other] Cada dado con { $bane } o más es una complicación.
    }
explain-helper = { " " }{ CAP($who) } ayuda con otro, que tiene éxito con { $target } o menos y solo cuenta si quien dirige saca alguno.
explain-modifier = { $amount } por { $reason }
modifier-in-reach = un enemigo al Alcance
modifier-second-task = una segunda Tarea pagada con Inercia
modifier-hindered = el estorbo enemigo
modifier-trait = { $trait_bare }
modifier-tool = { $item }
modifier-value = un Valor
modifier-guarded = un blanco a la defensiva
modifier-prone = un blanco cuerpo a tierra
modifier-darkness = la oscuridad
modifier-surprise = la sorpresa
modifier-one-hand = usar a una mano un arma de dos
modifier-deadly = aturdir con un arma Mortífera
modifier-non-lethal = matar con un arma No Letal
modifier-terrain = el terreno
modifier-debilitating = la Herida de un arma Incapacitante
modifier-overstrained = una Herida ignorada
modifier-hiding-place = un buen escondite

## Inercia y Amenaza

prompt-spend = { $situation }Inercia disponible: { $won } de la tirada y { $pool } en la reserva.
option-done = { $kept ->
    [0] Listo
   *[other] Listo: guardar { $kept }
}
option-advantage = Crear una ventaja: { $trait_bare }, -1 a la Dificultad de { $tags }
option-learn = Averiguar algo más ({ $left } por averiguar)
learnt = { $text }
pool-spent = { $spent ->
    [0] { "" }
   *[other] gasto de { $spent },{ " " }
}
momentum-changed = Inercia: { $gained ->
    [0] { "" }
   *[other] +{ $gained } por las tiradas del equipo,{ " " }
}{ pool-spent }{ $lost ->
    [0] { "" }
   *[other] decae { $lost },{ " " }
}total { $pool }.
threat-changed = Amenaza: { $gained ->
    [0] { "" }
   *[other] +{ $gained },{ " " }
}{ pool-spent }{ $lost ->
    [0] { "" }
   *[other] -{ $lost },{ " " }
}total { $pool }.
momentum-banked = Inercia +{ $amount }: { $pool } en la reserva.
momentum-spent = { $who } gasta { $amount } de { $camp ->
    [crew] Inercia
   *[opposition] Amenaza
} en { $on }.
bought = { $verb ->
    [damage] sumar { $count } de daño
    [pierce] ignorar Resistencia
    [reroll] repetir dados
    [disarm] desarmar
    [also] un segundo blanco
    [again] una segunda Tarea
    [keep] conservar la iniciativa
    [hinder] estorbar
    [advantage] crear la ventaja
    [recover] recuperar Estrés
    [sprint] llegar más lejos
    [learn] averiguar algo
   *[other] el paciente
}
momentum-faded = Nueva escena. La Inercia baja a { $pool }.
stress-restored = La nueva escena repone todo el Estrés.
threat-rose = La Amenaza sube a { $pool }.
threat-unleashed = El adversario gasta { $amount } de Amenaza. { $on ->
    [reinforcement] En algún lugar, algo más se suma a la caza.
   *[complication] Las cosas se tuercen.
}
    .second = El adversario gasta { $amount } de Amenaza. { $on ->
        [reinforcement] A lo lejos, algo que estaba quieto echa a andar.
       *[complication] Todo iba demasiado bien.
    }

## Rasgos

complicated = { $camp ->
    [crew] Una complicación juega a favor del adversario.
   *[opposition] El adversario saca una complicación, que le cuesta { $amount } de Amenaza.
}
trait-gained = { $kind ->
    [advantage] Ventaja
   *[complication] Complicación
} para { $scope ->
    [crew] el equipo
    [opposition] el adversario
   *[one] { $who }
}: { $trait_bare } ({ $kind ->
    [advantage] -1
   *[complication] +1
} a la Dificultad de { $tags }).
foe-hampered = { trait-gained }
machine-damaged = Avería para { $who } (+1 a la Dificultad de { $tags }).
trait-lost = Deja de afectar a { $who }: { $trait_bare }.
traits-lapsed = Al cambiar de escena, se acaba el efecto de: { $traits_bare }.
trait-task-failed = { $who } intenta mejorar la situación, sin resultado.
    .second = { $who } busca alguna ventaja, sin encontrarla.
option-create = Crear una ventaja de { $tags }: { $trait_bare }
option-clear = Eliminar una complicación: { $trait_bare }

## Sigilo

option-ping = Escanear en busca de movimiento
why-no-scanner = Aquí nadie lleva escáner.
why-scanned = El escáner no estará listo hasta el próximo Turno.
scan-failed = { $who } solo saca ruido del escáner.
    .second = { $who } escanea, y las paredes devuelven ecos sin sentido.
option-read-blip = Averiguar qué se mueve en { $zone }
blip-read = { $zone_bare }: { $people ->
    [0] { $creatures ->
        [0] maquinaria, nada más.
        [one] algo que no es una persona.
       *[other] { $creatures } cosas que no son personas.
    }
    [one] una persona, { $armed ->
        [0] desarmada.
       *[other] armada.
    }{ blip-company }
   *[other] { $people } personas, { $armed } con armas.{ blip-company }
}
blip-company = { $creatures ->
    [0] { "" }
    [one] { " " }Y algo que no es una persona.
   *[other] { " " }Y { $creatures } cosas que no son personas.
}
option-ambush = Atacar a { $target }
cost-fight = inicia un combate
option-hack = Anular el cierre de la { door-kind } que da a { $zone }
option-force = Forzar la { door-kind } que da a { $zone }
door-held = { $how ->
    [hack] El cierre rechaza todos los códigos que prueba { $who }.
   *[force] { $who } carga contra la { door-kind }, que retumba y aguanta.
}
option-capture = Atar y registrar a { $target }
captured = { $who } ata a { $target }.
frisked = { $who } registra a { $target }{ $found_count ->
    [0] { " " }y no encuentra armas.
   *[other] { " " }y le retira { $found_a }.
}
frisked-poorly = Un registro torpe: puede haber quedado algún arma oculta.
cut-loose = { $who } se ha soltado, y empuña { $weapon } que nadie encontró.
taken-captive = { $who } ata de pies y manos a { $target }.
option-untie = Desatar a { $target }
untied = { $who } le quita las ataduras a { $target }.
slipped-bonds = { $who } libera una mano, y después todo lo demás.
bonds-held = { $who } tira de las ataduras, pero no ceden.
    .second = { $who } hurga en el nudo y solo consigue apretarlo más.
option-observe = Observar a { $target } por si oculta armas
observed-for-weapons = { $who } mira de arriba abajo a { $target }{ $found_count ->
    [0] , y no ve indicios de armas ocultas.
   *[other] , y distingue el bulto de { $found_a }.
}
weapon-confiscated = { $who } le quita { $found } a { $target }.

## Fichas

meter-stress = Estrés
meter-determination = Determinación
meter-momentum = Inercia
meter-threat = Amenaza
board-side = { $camp ->
    [crew] Actúa el equipo
   *[opposition] Actúa el adversario
}
board-left = { $tasks ->
    [0] sin Tarea
    [one] 1 Tarea
   *[other] { $tasks } Tareas
}{ $minor ->
    [0] { "" }
   *[other] , 1 menor
}
board-trait = { $trait_bare } ({ $kind ->
    [advantage] -1
   *[complication] +1
} { $tags })
condition-stunned = inconsciente
condition-dying = agonizante
condition-stable = grave, estable
condition-ignoring = ignora su Herida
condition-captive = { $who_gender ->
    [f] atada
   *[other] atado
}
condition-prone = cuerpo a tierra
condition-aiming = apuntando
condition-guarded = a la defensiva
condition-braced = a cubierto
condition-assisting = ayudando
condition-readied = Tarea preparada
condition-hindered = con estorbos
condition-avoided = no puede evitar Heridas
sheet-attributes = Atributos
sheet-disciplines = Disciplinas
sheet-focuses = Especialidades
sheet-values = Valores
sheet-combat = Combate
sheet-traits = Rasgos
sheet-resistance = Resistencia
sheet-rating = { $name } { $rating }
sheet-focus = { $focus_bare } ({ $tags })
sheet-value = «{ $value }» ({ $tags })
sheet-weapon = { $weapon }: { $type ->
    [melee] cuerpo a cuerpo
   *[ranged] a distancia
}, { $dice } dados{ $notes_count ->
    [0] { "" }
   *[other] ; { $notes }
}
bare-name = { $what_bare }
unarmed = sin armas
weapon-two-handed = a dos manos
weapon-area = Área
weapon-intense = Intensa
weapon-knockdown = Derribo
weapon-piercing = Perforante { $rating }
weapon-vicious = Cruel { $rating }
weapon-hidden = Oculta { $rating }
weapon-accurate = Precisa
weapon-charge = Carga
weapon-cumbersome = Aparatosa
weapon-deadly = Mortífera
weapon-debilitating = Incapacitante
weapon-grenade = Granada
weapon-inaccurate = Imprecisa
weapon-non-lethal = No Letal
