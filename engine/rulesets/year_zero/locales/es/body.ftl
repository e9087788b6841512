## Daño

armour-rolled = { $stopped ->
    [0] Armadura para { $who }: no detiene nada.
   *[other] Armadura para { $who }: detiene { $stopped }.
}
explain-armour = Armadura { $armour }{ $cover ->
    [0] {""}
   *[other] {" "}y cobertura { $cover }
}{ $piercing ->
    [0] {""}
   *[other] , a la mitad por ser un impacto perforante
}: { dice-count }. Cada 6 detiene un punto: { $stopped } de { $damage }.
dice-count = { $dice ->
    [one] 1 dado
   *[other] { $dice } dados
}
unharmed = { $who } sale sin un rasguño.
    .second = A { $who } le queda una marca, y nada más.
wounded = { $cause ->
    [thirst] { $who } tiene la lengua hinchada y un dolor de cabeza que ciega.
    [hunger] A { $who } le flaquean las piernas de no comer.
    [heat] { $who } ha dejado de sudar, y todo le da vueltas.
    [sandstorm] La arena despelleja a { $who }.
    [acid-rain] La lluvia le llega a { $who } hasta la piel.
    [cold] { $who } ya no siente las manos.
    [disease] La fiebre sube, y { $who } tirita con ella.
    [radiation] { $who } vomita, y hay sangre.
    [drowning] { $who } respira agua.
    [fire] Las llamas alcanzan a { $who }.
    [acid] El ácido llega hasta { $who }, y sigue royendo.
    [injuries] Con el esfuerzo, a { $who } se le abre algo por dentro.
    [fall] { $who } cae mal.
    [blast] La explosión arrastra a { $who } por el suelo.
    [machine] Algo cruje bajo la piel de { $who }.
   *[other] { $who } acusa el impacto.
} { health-left }
    .second = { $cause ->
        [thirst] A { $who } se le agrietan los labios, y no sangran.
        [hunger] El hambre dobla en dos a { $who }.
        [heat] { $who } se tambalea de calor.
        [sandstorm] { $who } tose arena y sangre.
        [acid-rain] A { $who } le salen ampollas por donde corre la lluvia.
        [cold] { $who } ha dejado de tiritar, y eso es peor.
        [disease] { $who } tose hasta que sale algo.
        [radiation] { $who } nota un sabor a metal. La piel se le pone roja.
        [drowning] El pecho de { $who } da una sacudida, y entra agua.
        [fire] A { $who } se le levanta la piel en ampollas.
        [acid] { $who } humea allí donde han caído las gotas.
        [injuries] { $who } lo paga en la herida.
        [fall] { $who } se estrella contra el suelo.
        [blast] La onda expansiva atraviesa a { $who }.
        [machine] Un líquido pálido baja por el costado de { $who }.
       *[other] { $who } sangra.
    } { health-left }
health-left = { $damage } de daño: Salud { $health }.
hit = { $body ->
    [creature] { $who } recula, goteando.
    [machine] { $who } se tambalea y corrige la postura.
   *[human] { $who } suelta un grito.
} { $damage } de daño.
    .second = { $body ->
        [creature] Algo se raja en el pellejo de { $who }.
        [machine] De { $who } salta un líquido pálido.
       *[human] { $who } da un traspié.
    } { $damage } de daño.
    .third = { $body ->
        [creature] { $who } chilla.
        [machine] { $who } se mira el agujero con interés.
       *[human] { $who } se dobla sobre la herida.
    } { $damage } de daño.
broken = { $who } se desploma { broken-as }.
    .second = { $who } resbala hasta el suelo y no se levanta: está { broken-as }.
    .third = A { $who } le fallan las piernas. Cae { broken-as }.
broken-as = { $who_gender ->
    [f] Malherida
   *[m] Malherido
}
healed = { $who } vuelve a tener Salud { $health }.
got-up = { $who } se recupera lo justo para actuar.
    .second = { $who } saca fuerzas de flaqueza.
refreshed = Tras el descanso: { $gains }.
rest-gain = { $who } ({ $gain ->
    [health] Salud { $health }
    [stress] Estrés { $stress }
   *[both] Salud { $health }, Estrés { $stress }
})
rest-gain-injured = { $who } (Salud { $health }, Estrés { $stress }, pero aún con lesiones)
fate-met = { $fate ->
    [dies] { $who } se sacude y se deshace.
    [lashes] { $who } agoniza, y pone lo que le queda en una última embestida.
    [limps] { $who } se incorpora a duras penas y busca una salida.
   *[still] { $who } cae y queda inmóvil. Puede que haya muerto.
}
acid-rolled = { $burns ->
    [0] Su sangre pasa junto a { $who } y humea en el suelo.
   *[other] Su sangre salpica a { $who }. Es ácido.
}
explain-acid = Sangre ácida: { dice-count } contra cada personaje Adyacente. Cada 6 es un punto de daño, y corroe un punto de armadura.
suit-eaten = { $armour ->
    [0] El ácido deja sin blindaje { $item } de { $who }.
   *[other] El ácido corroe { $item } de { $who }: armadura { $armour }.
}

## Heridas críticas

injury-rolled = Herida crítica para { $who }.
explain-injury = Fila { $row } de la tabla de heridas: { $injury_bare }.
injured = { $who }: { $injury_bare }. { $text }
dying = { $who } se muere: una Tirada de Muerte cada { interval }.
interval = { $limit ->
    [round] Ronda
    [turn] Turno
    [shift] Ciclo
   *[day] día
}
death-rolled = { $successes ->
    [0] Tirada de Muerte: { $who } la falla.
   *[other] Tirada de Muerte: { $who } aguanta.
}
    .second = { $successes ->
        [0] Tirada de Muerte: ningún éxito para { $who }.
       *[other] Tirada de Muerte: { $who } resiste.
    }
explain-death = { $parts }: { dice-count }, sin dados de Estrés y sin forzar. Hace falta un 6 para seguir con vida.
prompt-death = Es el final para { $who }, salvo que un Punto de Historia diga otra cosa.
option-slip-away = Dejarse ir
reprieved = { $who } aguanta un poco más.
    .second = { $who } se aferra a la vida, de momento.
injury-set = { $who } ya no podrá curarse de { $injury }. Es de por vida.
injury-healed = { $who } se ha recuperado de { $injury }.
gait-changed = { $gait ->
    [crawl] { $who } solo puede arrastrarse.
    [unsteady] { $who } se mueve con dificultad.
   *[normal] { $who } vuelve a moverse con soltura.
}
executed = { $outcome ->
    [balked] { $who } se planta ante { $target }, y no es capaz.
   *[done] { $who } remata a { $target }.
}

## Cuidados Médicos

option-aid = Dar primeros auxilios a { $target }
option-stabilise = Salvar la vida a { $target }: { $what }
option-treat = Tratar a { $target }: { $what }
option-nurse = Velar a { $target } mientras dure la fiebre
option-care = Hacer la cura del día a { $target }
why-cannot-heal = { $who } no puede recuperar Salud. Se lo impide esto: { $what }.
why-not-broken = { $who } sigue en pie, y los primeros auxilios solo devuelven Salud a quien ha caído. Descansando se recuperará.
why-tried-aid = Aquí ya lo han intentado todos. Hace falta otra persona, o mejor equipo médico.
why-cared-for = A { $who } ya le han hecho la cura de hoy.
mod-severity = gravedad
mod-on-oneself = sobre uno mismo
tended = { $manner ->
    [self] { $who } muerde una correa y se pone a ello.
    [nurse] { $who } se sienta junto a { $target } con agua y un paño.
    [care] { $who } le cambia los vendajes a { $target }.
   *[other] { $who } se arrodilla junto a { $target }.
}
    .second = { $manner ->
        [self] No hay nadie más que lo haga. { CAP($who) } acerca la herida a la luz.
        [nurse] { $who } vela a { $target } y le cuenta las respiraciones.
        [care] { $who } limpia y venda las heridas de { $target }.
       *[other] { $who } atiende a { $target } a toda prisa.
    }
treated = { $outcome ->
    [saved] { $target } se estabiliza, de momento.
   *[mended] La cura surte efecto, y { $target } mejora.
}
mending = { $who } sanará en la mitad de tiempo.
treatment-failed = { $who } no consigue nada.
    .second = A { $who } le resbalan las manos. No hay manera.

## Sintéticos

unmasked = Lo que corre bajo la piel de { $who } no es sangre. Es { $who_gender ->
    [f] una sintética
   *[m] un sintético
}, y deja de fingir que respira.
planted = Solo tú lo sabes: { $who } es { $who_gender ->
    [f] una sintética que pasa por humana
   *[m] un sintético que pasa por humano
}. Sigue todas las reglas de los humanos mientras dure el secreto.
shut-down = { $who } se detiene a medio gesto y queda inerte. Apagado del Sistema.
option-repair = Reparar a { $target }
option-reboot = Reactivar a { $target }, lo justo para que hable
why-needs-power = Para reactivar a { $who } hace falta una fuente de alimentación: cualquier objeto al que le quede Energía.
repair-begun = { $whose ->
    [self] { $who } se abre un panel y mete la mano.
   *[other] { $who } se pone a reparar a { $target }.
}
repaired = { $outcome ->
    [failed] { $who } intenta la reparación, sin resultado.
    [speaks] Llega la corriente, y { $target } abre los ojos. «Puedo hablar, y poco más».
    [restored] { $who } termina la reparación. { CAP($target) } se incorpora y tarda un instante de más en saber dónde está.
    [self] { $who } repara sus propias averías y recupera toda la Salud.
   *[whole] { $who } termina la reparación, y { $target } recupera toda la Salud.
}

## Recursos, dosis y carga

supply-rolled = { $lost ->
    [0] { supply-of }: se mantiene en { $left }.
   *[other] { $left ->
        [0] { supply-of }: se ha agotado.
        [1] { supply-of }: baja a 1. Ya casi no queda.
       *[other] { supply-of }: con el consumo, baja a { $left }.
    }
}
supply-changed = { supply-of }: { $trend ->
    [up] sube
   *[down] baja
} a { $left }.
supply-of = { $stock ->
    [shared] { $supply } del grupo
   *[own] { $supply } de { $who }
}
explain-supply = { $supply } a { $rating }: { dice-count }. Cada 1 resta un punto, y no provoca pánico.
power-died = A { $who } se le { $item_number ->
    [one] apaga
   *[other] apagan
} { $item } con un último parpadeo.
option-dose = Usar { $item }
option-dose-other = Usar { $item } con { $target }
administered = { $who } le levanta la cabeza a { $target }.
dose-given = { $who } le da { $item } a { $target }.
dosed = { $left ->
    [0] { $who } apura { $item }.
    [one] { $who } usa { $item }: queda un uso.
   *[other] { $who } usa { $item }: quedan { $left } usos.
}
why-too-heavy = { $who } no puede cargar con más. Antes tendría que soltar algo.
woke = { $who } despierta tras un Ciclo de sueño: Salud { $health }, Estrés { $stress }.
roused = { $who } se { $who_number ->
    [one] despierta
   *[other] despiertan
} de golpe.
sated = { $need ->
    [water] Por fin hay agua para { $who }.
    [food] { $who } { $who_number ->
        [one] come
       *[other] comen
    } por fin.
   *[sleep] La niebla abandona a { $who }.
}
story-points-full = { $who } merece un Punto de Historia, pero no puede tener más de { $held }.
story-point-earned = { $who } gana un Punto de Historia, y tiene { $held }.

## La vida de una criatura

implanted = Algo se abre paso por la garganta de { $who }. El forcejeo cesa.
stirred = { $who } tose y se lleva una mano al esternón. Algo empuja desde el otro lado.
excised = Sale de { $who } de una pieza, moviéndose todavía, y luego deja de moverse.
birthed = { $who } se arquea. Las costillas se abren hacia fuera, y algo húmedo mira a su alrededor.
grew = { $manner ->
    [hatches] { $who } se abre por las costuras, y de dentro sale { $target_a }.
   *[moults] { $who } se raja por el lomo, y de esa piel sale { $target_a }.
}
egg-stirred = Algo se revuelve dentro de { $egg }. Sabe que tiene compañía.
rose = { $who } no había muerto, y se levanta.
