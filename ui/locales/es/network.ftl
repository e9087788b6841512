# Hosting a game, and joining one.

command-links = enlaces, ver enlaces

tui-network = Jugar en red
tui-network-about = Cada cual en su propia pantalla.
tui-host-new = Organizar una partida nueva
tui-host-new-about = Reparte la tripulación entre tus amigos. Cada cual recibe un enlace, para el navegador o para Bulkhead.
tui-host-derelict = Organizar una partida en un pecio nuevo
tui-host-campaign = Organizar una campaña nueva
tui-host-saved = Retomar una partida guardada
tui-host-saved-about = Si ya se jugó en red, sus enlaces siguen valiendo.
tui-reach = Quién puede conectarse
tui-reach-about = Para móviles y otros equipos, elige la red local. No va cifrada, así que usa una de confianza.
tui-reach-local = Solo este equipo
tui-reach-lan = La red local
tui-join = Unirse a una partida
tui-join-about = Necesitas el enlace que el anfitrión tiene para ti.
tui-join-how = Pega el enlace que te ha dado el anfitrión y pulsa Intro.

tui-links = Enlaces de los jugadores
tui-links-about = Vuelve a mostrar un enlace, cámbialo, o deja que el juego sustituya a quien se haya ido.
tui-links-how = Cada cual escanea su código, o abre su enlace en un navegador o con «bulkhead join». Quien tiene el enlace tiene el puesto.
tui-links-local = Estos enlaces solo funcionan en este equipo. Para jugar con móviles, usa la red local (--lan).
tui-link-status = { $status ->
    [connected] en línea
    [here] en este teclado
    [autopilot] piloto automático
   *[absent] sin conexión
}
tui-seat-autopilot = Dejar que el juego lleve este puesto
tui-seat-autopilot-about = Sus personajes pasan a ser compañeros hasta que vuelva. Su enlace sigue valiendo.
tui-seat-give-back = Devolver el puesto a su jugador
tui-seat-here = Jugar este puesto en este teclado
tui-seat-here-about = Esta pantalla mostrará sus secretos, así que quítala antes del televisor.
tui-seat-elsewhere = Dejar de jugar este puesto aquí
tui-seat-new-link = Cambiar el enlace
tui-seat-new-link-about = El anterior deja de valer al instante, y se desconecta a quien lo esté usando.
tui-links-hint = Escribe «enlaces» para ver los códigos QR o gestionar los puestos.
tui-copied = Copiado, si este terminal lo permite.
tui-code-too-big = Agranda la ventana para ver el código QR.
tui-key-copy = Copiar
tui-key-game = A la partida
tui-type-waiting = Mientras esperas: mirar, mapa, ficha, diario…
