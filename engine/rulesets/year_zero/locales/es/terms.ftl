## Atributos y habilidades

mod-strength = Fortaleza
mod-agility = Agilidad
mod-wits = Intelecto
mod-empathy = Empatía
mod-heavy-machinery = Maquinaria Pesada
mod-stamina = Aguante
mod-close-combat = Combate CaC
mod-mobility = Movilidad
mod-piloting = Pilotar
mod-ranged-combat = Combate a Distancia
mod-observation = Observación
mod-comtech = Tecnología
mod-survival = Supervivencia
mod-manipulation = Manipulación
mod-command = Mando
mod-medical-aid = Cuidados Médicos

## Lo que da o quita dados

mod-thing = { $thing_bare }
mod-difficulty = dificultad
mod-help = ayuda
mod-stunt = una ventaja anterior
mod-orders = órdenes
mod-trembling = temblores
mod-dark = oscuridad
mod-dim = luz escasa
mod-range-engaged = rango Adyacente
mod-range-short = rango Corto
mod-range-medium = rango Medio
mod-range-long = rango Largo
mod-range-extreme = rango Extremo
mod-point-blank = a bocajarro
mod-small = objetivo pequeño
mod-large = objetivo grande
mod-aim = apuntar
mod-full-auto = fuego automático
mod-prone-target = objetivo tumbado
mod-behind-door = tras la puerta
mod-lying-in-wait = al acecho
mod-hiding-place = un buen escondite
mod-door-armour = blindaje de la puerta

## Costes y recursos

cost-slow = lenta
cost-fast = rápida
cost-stress = +1 de Estrés
cost-power = Energía { $power }
supply-air = Aire
supply-water = Agua
supply-food = Comida
supply-power = Energía ({ $item_bare })
why-no-power = A { $item } no le queda Energía.

## Indicadores y estados

meter-health = Salud
meter-stress = Estrés
meter-power = Energía
meter-rads = Rads
meter-story-points = Puntos de Historia
state-wounded = con heridas
state-broken = { $who_gender ->
    [f] Malherida
   *[m] Malherido
}
state-yielded = se ha rendido
state-synthetic = { $who_gender ->
    [f] sintética
   *[m] sintético
}
state-traitor = { $who_gender ->
    [f] traidora
   *[m] traidor
}
state-prone = en el suelo
state-held = en una presa
state-aiming = apuntando
state-covered = a cubierto
state-watching = en guardia
state-asleep = durmiendo
state-riding = en { $vehicle }
state-dying = agonizando
state-unloaded = cargador vacío
state-overloaded = con sobrecarga
state-low = desánimo
state-thirst = sed
state-hunger = hambre
state-exhaustion = agotamiento
state-vacuum = vacío
state-cold = frío
state-fire = fuego
state-disease = enfermedad
state-radiation = radiación
state-drowning = ahogamiento
state-suffocation = asfixia
panic-twitch = tic nervioso
panic-tremble = temblores
panic-drop = manos torpes
panic-freeze = parálisis
panic-cover = buscando cobertura
panic-scream = gritando
panic-flee = huyendo
panic-berserk = frenesí
panic-catatonic = catatonia
panic-overkill = furia asesina

## La hoja de personaje

sheet-background = Trasfondo
sheet-attributes = Atributos
sheet-skills = Habilidades
sheet-talents = Talentos
sheet-gear = Equipo
sheet-injuries = Heridas
sheet-traumas = Traumas
sheet-buddy = colega: { $who }
sheet-rival = rival: { $who }
sheet-secret = un sintético que pasa por humano
sheet-score = { $name } { $value }
sheet-talent = { $talent_bare }: { $text }
sheet-load = carga { $load } de { $limit }{ $armour ->
    [0] { "" }
   *[other] , armadura { $armour }
}
sheet-item = { $item_bare }{ $notes_count ->
    [0] { "" }
   *[other] { " " }({ $notes })
}
sheet-wound = { $injury_bare }{ $heals ->
    [yes] { " " }(sana en { $days ->
        [one] un día
       *[other] { $days } días
    })
   *[no] { "" }
}: { $text }
note-weapon = { $bonus }, Daño { $damage }, { $range }
note-reloads = { $left ->
    [one] una recarga
   *[other] { $left } recargas
}
note-air = Aire { $air }
note-armour = armadura { $armour }
note-doses = { $left ->
    [one] una dosis
   *[other] { $left } dosis
}
