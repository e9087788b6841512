error-refused = { $reason }
error-no-such-option = «{ $pick }» no es una de las opciones.
error-pick-count = { $max ->
    [1] Elige una opción.
   *[other] Elige entre { $min } y { $max } opciones distintas.
}
error-game-over = La partida ha terminado.
error-mid-action = Eso tiene que esperar a que termine esta acción.
error-players = Este escenario tiene { $crew ->
    [one] un personaje, así que admite un jugador
   *[other] { $crew } personajes, así que admite de 1 a { $crew } jugadores
}, no { $players }.
error-seating = Cada puesto necesita sus propios personajes, de entre estos: { $crew }.
error-trigger-loop = Estos disparadores se activan unos a otros sin fin: { $triggers }. La partida sigue como antes de esa respuesta.
error-too-many-dice = Una regla ha pedido una tirada de { $count } dados, y el límite es { $limit }. Algún número de una ficha o del escenario es demasiado alto. La partida sigue como antes de esa respuesta.
error-too-many-actors = Crear a «{ $npc }» dejaría más de { $limit } personajes en la partida. La partida sigue como antes de esa respuesta.
error-stalled = Ya nadie puede actuar, y el escenario no tiene un plazo que lo termine. La partida sigue como antes de esa respuesta.
error-no-such-seat = No existe el puesto «{ $seat }». El siguiente libre es { $next }.
error-last-player = Alguien tiene que jugar: ese es el último personaje con jugador.
error-queued-face = Se preparó un { $face } para { $who }, que tira un dado de { $sides } caras. Con --dev, /dice clear lo retira.
