### Los sistemas de la nave.

## Energía

circuit-switched = { $state ->
    [on] Vuelve la corriente a { $circuit }.
    [dropped] El suministro no da para { $circuit }, y salta el disyuntor.
   *[off] Baja un disyuntor y deja sin corriente { $circuit }.
}
    .second = { $state ->
        [on] El disyuntor de { $circuit } encaja y aguanta.
        [dropped] La aguja se dispara y salta el disyuntor de { $circuit }.
       *[off] La aguja de { $circuit } cae a cero.
    }
lights-changed = { $state ->
    [on] Las luces parpadean y se encienden.
   *[off] Se apagan las luces.
}
    .second = { $state ->
        [on] Panel tras panel, vuelve la luz.
       *[off] La luz amarillea y se extingue.
    }
machine-switched = { $who } { $state ->
    [on] zumba y vuelve a la vida.
   *[off] pierde fuerza y se queda inmóvil.
}
option-power = Conectar { $circuit }
option-unpower = Desconectar { $circuit }
prompt-drop = No hay energía suficiente para { $circuit }. ¿Qué desconectas?
why-unpowered = No llega corriente a { $thing }.
why-circuit-on = Ya llega corriente a { $circuit }.
why-circuit-off = Ya está cortada la corriente de { $circuit }.
why-short-of-power = El consumo de { $circuit } es de { $draw }, y este cuadro solo puede liberar { $most }.
why-no-motor = { $kind ->
    [lift] El ascensor que lleva a { $zone } no tiene corriente.
   *[door] La { door-kind } que da a { $zone } no tiene corriente. Habría que abrirla con la manivela.
}
option-crank = Abrir con la manivela la { door-kind } que da a { $zone }
door-cranked = { $who } abre a mano la { door-kind } que da a { $zone }. Los engranajes chillan a cada vuelta.
    .second = { $who } carga el peso en la manivela, y la { door-kind } que da a { $zone } se abre poco a poco.

## Consolas

option-operate = Manejar { $thing }
option-relay = Pedir a { $target } que maneje { $thing }
option-relayed = { $target }, por radio: { $what }
option-panel = { $panel ->
    [cameras] Cámaras
    [noises] Altavoces y alarmas
    [zones] Aislar o liberar una zona
    [doors] Puertas
    [air] Aire
    [circuits] Energía
   *[turrets] Torretas
}
prompt-console = ¿Qué haces en { $thing }?
console-worked = { $who } se inclina sobre { $thing }.
    .second = { $who } maneja { $thing }.
    .third = { $who } alarga la mano hacia { $thing }.
why-locked-out = Los mandos de { $thing } están bloqueados. Primero hay que conseguir acceso.
why-no-moves = A { $target } no le queda tiempo en este Turno.
why-fitting-dead = { $fitting ->
    [camera] La cámara
    [klaxon] La alarma
   *[speaker] El altavoz
} de { $zone } { $state ->
    [wrecked] ha quedado inservible.
   *[unpowered] no tiene corriente.
}

## Cámaras

option-cameras = Mirar las cámaras
option-camera = Mirar { $zone } por la cámara
why-no-cameras = Todas las pantallas están en negro.
camera-showed = En la pantalla, { $who } { $status ->
    [up] { $who_number ->
        [one] está
       *[other] están
    }
    [dead] { $who_number ->
        [one] yace
       *[other] yacen
    } { dead-or-wrecked }
   *[down] { $who_number ->
        [one] yace inmóvil
       *[other] yacen inmóviles
    }
} en { $zone }.
    .second = La cámara encuentra a { $who } { $status ->
        [up] en { $zone }.
        [dead] { dead-or-wrecked } en el suelo de { $zone }.
       *[down] fuera de combate, en el suelo de { $zone }.
    }
camera-glimpsed = Algo cruza el borde de la imagen en { $zones } y desaparece.
    .second = En { $zones } se mueve una sombra donde nada debería darla.
camera-quiet = Por ahora hay calma en la imagen de { $zones }.
    .second = De momento nada se mueve en la imagen de { $zones }.
    .third = Todo parece tranquilo en la imagen de { $zones }.
other-cameras-quiet = En las demás imágenes no se ve nada.
    .second = En el resto de las pantallas hay calma, por ahora.
    .third = Las otras cámaras no captan nada.
camera-failed = { $why ->
    [dark] De { $zones } solo llega oscuridad.
    [fire] De { $zones } solo llega un resplandor.
    [wrecked] De { $zones } solo llega estática.
   *[unpowered] Falta la señal de { $zones }.
}

## Altavoces y alarmas

option-speaker = Hacer sonar el altavoz de { $zone }
option-klaxon = Activar la alarma de { $zone }
option-silence = Parar la alarma de { $zone }
speaker-sounded = El altavoz de { $zone } se acopla con un aullido.
    .second = Un tono de prueba atruena en { $zone }.
    .third = En { $zone }, una voz grabada vocifera el principio de un aviso de seguridad.
alarm-switched = La alarma de { $zone } { $state ->
    [on] empieza a ulular.
   *[off] enmudece.
}
fittings-wrecked = Algo arranca el cableado de { $zone }. Todo lo que iba por esa línea deja de responder.

## Puertas a distancia

option-remote-open = Abrir la { door-kind } entre { $zone } y { $other }
option-remote-shut = Cerrar la { door-kind } entre { $zone } y { $other }
option-remote-lock = Bloquear la { door-kind } entre { $zone } y { $other }
option-remote-unlock = Desbloquear la { door-kind } entre { $zone } y { $other }
option-seal = Aislar { $zone }
option-unseal = Desbloquear { $zone }
why-sealed-off = Todas las puertas de { $zone } que responden están ya bloqueadas.
why-unsealed = Ninguna de las puertas de { $zone } que responden está bloqueada.
why-door-dead = La { door-kind } no responde{ $state ->
    [unpowered] : no tiene corriente.
    [welded] : está soldada.
    [broken] : está rota.
   *[other] . Algo la retiene.
}
remote-door-worked = La { door-kind } entre { $zone } y { $other } { $change ->
    [open] se abre.
    [shut] se cierra.
    [lock] queda bloqueada.
   *[unlock] queda desbloqueada.
}
zone-sealed = { $change ->
    [unlock] Se descorren los cerrojos de { $zone }.
   *[lock] Los cerrojos de { $zone } encajan de golpe.{ $gaps_count ->
        [0] { "" }
       *[other] { " " }Puede que aún quede paso hacia { $gaps }.
    }
}

## Aire y fuego

air-hazard = { $hazard ->
    [vacuum] vacío
    [gas] gas
   *[fire] fuego
}
meter-air-reserve = Reserva de aire
option-vent = Despresurizar { $zone }
option-refill = Cerrar la válvula y presurizar { $zone }
option-gas = Inundar de gas { $zone }
option-anyway = Hacerlo de todos modos
option-into-hazard = { $way } (peligro: { air-hazard })
prompt-endanger = Eso alcanzaría a { $who } en { $zone }. ¿Seguro?
prompt-into-hazard = Hay { air-hazard } en { $zone }, y hará daño al final del Turno. ¿Seguro?
why-vent-open = La válvula de { $zone } ya está abierta.
why-vent-shut = La válvula de { $zone } ya está cerrada.
why-tank-empty = El depósito de { $zone } está vacío.
why-no-gas-now = Soltar gas en { $zone } no serviría de nada ahora.
air-turned = { $hazard ->
    [vacuum] El aire escapa de { $zone } con un largo rugido.
    [gas] Un gas blanco se extiende a ras de suelo por { $zone }.
   *[fire] El fuego prende en { $zone }.
}
    .second = { $hazard ->
        [vacuum] La presión de { $zone } cae a cero.
        [gas] Una niebla amarga llena { $zone }.
       *[fire] Las llamas se extienden por { $zone }.
    }
vented-fell = Unos golpes en las paredes de { $zone } se van apagando, y cesan.
    .second = Algo se debatía en { $zone }. Ya no se mueve.
air-cleared = { $hazard ->
    [vacuum] El aire vuelve a { $zone } como un trueno.
    [gas] El gas de { $zone } se aclara y se disipa.
   *[fire] El fuego de { $zone } se ha apagado.
}
air-threatens = { $hazard ->
    [vacuum] El aire se escapa a chorros hacia { $zone }.
    [gas] Se cuela gas desde { $zone }.
   *[fire] El calor llega a oleadas desde { $zone }, y nada le corta el paso al fuego.
}
    .second = { $hazard ->
        [vacuum] Todo lo que está suelto resbala hacia { $zone }.
        [gas] Los primeros hilos de gas asoman desde { $zone }.
       *[fire] Entra humo a bocanadas desde { $zone }.
    }
reserve-left = { $left ->
    [0] La reserva de aire está vacía.
    [one] En la reserva queda aire para una zona.
   *[other] En la reserva queda aire para { $left } zonas.
}
option-extinguish = Apagar el fuego de { $zone } con { $item }
option-extinguish-any = Apagar un fuego con { $item }
why-no-fire = No hay ningún fuego al alcance.
extinguisher-used = { $who } vacía { $item } sobre las llamas.

## Torretas

option-arm-turret = Armar { $thing }
option-disarm-turret = Desarmar { $thing }
why-turret-spent = { $thing } ya no puede disparar.
turret-switched = { $state ->
    [armed] El piloto de { $thing } se pone en rojo.
    [disarmed] El piloto de { $thing } se pone en verde, y el cañón se inclina.
    [empty] El alimentador de { $thing } chasquea en vacío.
   *[smashed] Algo arranca { $thing } del soporte.
}
turret-fired = { $thing } gira y dispara contra { $target }.
    .second = { $thing } suelta una ráfaga contra { $target }.

## Trampas y herramientas

option-rig = Colocar { $item }
option-retrieve = Recuperar { $item }
device-set = { $who } { $kind ->
    [alarm] tiende { $item } de lado a lado del paso.
    [sensor] fija { $item } en su sitio y comprueba la señal.
   *[other] coloca { $item }. { $delay ->
        [0] Se activará al final de este Turno.
        [one] Se activará al final del próximo Turno.
       *[other] Se activará dentro de { $delay } Turnos.
    }
}
device-changed = { $change ->
    [sounds] En { $zone } empieza a sonar { $item }.
    [tripped] Algo hace saltar { $item } en { $zone }.
    [bursts] En { $zone } estalla { $item }.
    [smashed] En { $zone }, { $item } enmudece con un crujido.
   *[spent] En { $zone } se agota { $item }.
}
sensor-read = { $item } avisa de movimiento en { $zones }.
    .second = Un pitido de { $item }: algo se mueve en { $zones }.
option-barricade = Atrancar la { door-kind } que da a { $zone }
option-brace = Atrancar con { $item } la { door-kind } que da a { $zone }
option-unbar = Quitar la barricada de la { door-kind } que da a { $zone }
why-barricaded = Una barricada bloquea la { door-kind } que da a { $zone }.
why-far-side = La barricada está al otro lado. Habría que forzarla.
barricade-worked = { $who } { $change ->
    [piled] amontona todo lo que se deja mover contra
    [braced] encaja un puntal contra
   *[cleared] quita la barricada de
} la { door-kind } que da a { $zone }.
barricade-broken = La barricada entre { $zone } y { $other } salta en pedazos.

## El mapa

fixture-named = { $name_bare }{ $state ->
    [active] , con la tripulación por blanco
    [off] , en reposo
    [unpowered] , sin corriente
    [wrecked] , fuera de servicio
   *[ready] { $kind ->
        [turret] , en guardia
        [device] , en posición
       *[console] { "" }
    }
}
fixture-fitted = { $kind ->
    [camera] cámara
    [speaker] altavoz
    [vent] válvula
   *[klaxon] alarma
}{ $state ->
    [active] { $kind ->
        [vent] , abierta
       *[klaxon] , sonando
    }
    [unpowered] , sin corriente
    [wrecked] , inservible
   *[ready] { "" }
}
map-fixtures = Sistemas: { $what }.
map-circuit = { $circuit_bare } { $state ->
    [on] con corriente
   *[off] sin corriente
}
map-power = Energía: { $circuits }.
map-power-limited = Energía, { $drawn } de { $supply } en uso: { $circuits }.

## Fallos de un escenario

fault-no-such-lift = No hay ningún ascensor entre `{ $one }` y `{ $other }`.
hint-no-such-lift = Un ascensor es un límite con `kind = "lift"`.
fault-not-a-turret = `{ $value }` no es una torreta.
hint-not-a-turret = Dale a ese elemento una tabla `turret`.
fault-circuit-runs-nothing = Nada depende del circuito `{ $id }`, y ninguna condición ni disparador lo consulta.
fault-circuit-never-on = El circuito `{ $id }` { $why ->
    [draw] consume más de lo que el suministro podrá dar nunca.
   *[switch] empieza desconectado, y ninguna consola ni efecto lo conecta.
}
fault-circuit-runs-its-switch = `{ $thing }` depende del circuito `{ $id }`, así que, una vez desconectado, nada podrá conectarlo.

## Lo que se puede teclear

pointer-lift = ascensor, elevador, montacargas
pointer-state-barricaded = atrancada, cerrada
pointer-state-unpowered = cerrada
