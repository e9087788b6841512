## La historia desde el lado del enemigo, para --dev y el informe final

mind-state = { $state ->
    [prowling] merodea
    [investigating] investiga
    [searching] registra
    [stalking] acecha
    [lying-in-wait] espera al acecho
    [attacking] ataca
    [dragging-off] se lleva a su presa
    [feeding] va a alimentarse
    [retreating] se retira
    [patrolling] patrulla
    [wandering] deambula
    [lurking] se agazapa
    [flanking] da un rodeo
    [watching] vigila
    [sweeping] peina la zona
    [yielded] deja de pelear
   *[guarding] monta guardia
}
mind-changed = En { $zone }, { $who } { mind-state }: { $reason }.
dev-mind = { mind-state }, porque { $reason }
dev-down = está fuera de combate
dev-habits = `{ $id }` ha aprendido { $habits }.

reason-yielded = se ha rendido
reason-carrying = tiene el nido en { $goal }
reason-hurt = ha sufrido daño o se ha asustado
reason-fooled = les ha perdido la pista y probará en otra parte
reason-struck = ya ha golpeado, y no se queda a recibir
reason-won = ya los ha vencido dos veces, y no son una amenaza
reason-fed = ya se ha cobrado una presa
reason-called-off = ya ha apretado bastante (el Director)
reason-fighting = tiene enemigos delante
reason-quarry = ha encontrado a alguien en { $goal }
reason-prey-near = nota que hay alguien en { $goal }
reason-hungry = dejó comida en { $goal }
reason-lead = tiene motivos para creer que están en { $goal }
reason-hint = tiene una corazonada sobre { $goal } (el Director)
reason-noise = ha oído un ruido en { $goal }
reason-lure = algo ha sonado en { $goal }
reason-scent = el rastro de un grupo lleva a { $goal }
reason-lone-scent = el rastro de alguien que va solo lleva a { $goal }
reason-cut-off = por los conductos puede salirles al paso en { $goal }
reason-cut-off-waiting = cuenta con que pasen por aquí
reason-busy-door = pasan una y otra vez por una puerta de { $goal }
reason-busy-door-waiting = pasan una y otra vez por una puerta de aquí
reason-trail-cold = aquí se enfrió el rastro
reason-nothing-there = no ha encontrado nada donde buscaba
reason-no-way = no encuentra por dónde seguir la pista
reason-call = uno de los suyos los ha encontrado en { $goal }
reason-flank = ninguno de los suyos cubre la entrada desde { $goal }
reason-pack-coming = ha llamado, y los demás están en camino
reason-covering = uno de los suyos ha ido a ver qué era un ruido
reason-last-seen = aquí se supo de ellos por última vez
reason-talked-round = tenían una buena excusa
reason-paid-off = han pagado
reason-warned-off = han hecho caso del aviso
reason-outrun = no logra dar alcance a su presa
reason-routed = han caído demasiados de los suyos
reason-prisoner = a los prisioneros se los guarda en { $goal }
reason-camera = una cámara ha mostrado a alguien en { $goal }
reason-sweep = lo siguiente en su lista es { $goal }
reason-patrol = su ronda pasa por { $goal }
reason-no-lead = no tiene ninguna pista
reason-post = su sitio está en { $goal }

experienced = { $who } { $what ->
    [empty-lure] acude a un ruido y no encuentra a nadie
    [lost-prey] pierde un rastro que no seguía a ninguna parte
    [found-hider] descubre a alguien escondido
    [slipped-away] descubre que se han ido a sus espaldas
    [drawn-off] persigue a uno y los pierde a todos
    [ambushed] sufre un ataque desde un escondite
    [harmless-fire] atraviesa el fuego sin daño
    [burned] se quema
    [shut-door] se encuentra con que le cierran una puerta
   *[trap] hace saltar una trampa
}.
habit-changed = { $who } { $change ->
    [learnt] aprende
   *[forgotten] deja de creer
}: «{ $lesson }»
unmet-enemy = lo que ronda por aquí
habit-shown = { $sign }

## Nidos

carried-off = { $who } agarra a { $target } y echa a andar con su presa a rastras.
    .second = { $who } levanta a { $target } casi con ternura y se aleja con su carga.
    .third = { $who } le busca el pulso a { $target }, y lo encuentra. La muerte será en otro sitio.
nested = En { $zone }, algo húmedo va cubriendo a { $who }, capa a capa, y se endurece: comida viva, para más tarde.
    .second = En { $zone }, una costra se cierra sobre { $who }, sin llegar a cortar la respiración.
captive-waiting = { $left ->
    [one] { $who } sigue con vida en { $zone }, pero no por mucho tiempo.
   *[other] { $who } sigue respirando, en { $zone }, e intenta pedir ayuda.
}
option-free = Arrancar a { $target } del nido
freed-from-nest = { $who } tira de la costra hasta que cede, y { $target } resbala hasta el suelo.
