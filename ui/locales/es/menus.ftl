## Teclas

tui-key-back = Volver
tui-key-select = Señalar
tui-key-choose = Elegir
tui-key-quit = Salir
tui-key-delete = Borrar
tui-key-pages = Páginas
tui-key-scroll = Desplazar
tui-key-help = Ayuda
tui-key-map = Mapa
tui-key-crew = Fichas
tui-key-journal = Diario
tui-key-tracker = Detector
tui-key-menu = Menú
tui-key-palette = Órdenes
tui-key-closer = Acercar
tui-key-farther = Alejar
tui-key-deck = Cubierta
tui-key-travel = Ir
tui-key-signs = Signos
tui-key-earlier = Antes
tui-key-later = Después
tui-key-play = Reproducir
tui-key-pause = Pausa

## Cualquier menú

tui-back = Volver
tui-loading = Cargando…
tui-on = Sí
tui-off = No
tui-sure = ¿Seguro?
tui-yes = Sí
tui-no = No

## Portada y partidas

tui-tagline = Algo más se mueve en esta nave.
tui-continue = Continuar
tui-new-game = Nueva partida
tui-saves = Partidas guardadas
tui-quit = Salir
tui-unreadable = No se puede leer
tui-recover = Hay una copia de la última vez que se cargó bien. ¿Seguir desde esa copia?
tui-delete-sure = ¿Borrar «{ $save }»? No se podrá recuperar.
tui-delete-which = Señala antes la partida que quieres borrar.
tui-players = { $count ->
    [one] 1 jugador
   *[other] { $count } jugadores
}
tui-hot-seat = { $count } jugadores
tui-outcome = { $outcome ->
    [win] Victoria
    [mixed] Agridulce
   *[loss] Derrota
}

## Ajustes

tui-settings = Ajustes
tui-setting-dice = Dados a la vista
tui-setting-dice-name = { $value ->
    [all] Todos
   *[own] Los tuyos
}
tui-setting-person = Tu personaje
tui-setting-person-name = { $value ->
    [second] De tú
    [third] Por su nombre
   *[auto] De tú si va solo
}
tui-language = Idioma
tui-language-about = Se puede cambiar en plena partida. Lo ya narrado también se traduce.
tui-theme = Tema
tui-theme-name = { $theme ->
    [green] Verde
    [contrast] Alto contraste
   *[amber] Ámbar
}
tui-animations = Animaciones
tui-animations-about = El barrido del detector. Cualquier tecla lo salta.
tui-ascii = Dibujo en ASCII
tui-ascii-about = Para fuentes que muestran recuadros o huecos en el mapa y el detector.
tui-hand-over = Pantalla de relevo
tui-hand-over-about = Con varios jugadores, tapa la partida antes de mostrar algo privado.

## Cambio de teclas

tui-keys = Teclas
tui-keys-about = Cambia qué hace cada tecla.
tui-keys-change = Elígela para darle otra tecla. La predeterminada es: { $default }
tui-keys-press = Pulsa la nueva tecla para «{ $action }».
tui-keys-now = Ahora es: { $keys }
tui-keys-default = Usar la predeterminada ({ $default })
tui-keys-refused = { $key } no sirve. { $reason }
tui-keys-reset = Restaurar todas las predeterminadas
tui-keys-reset-sure = ¿Devolver a cada acción su tecla predeterminada?

## Preparación

tui-choose-scenario = Elige un escenario
tui-untranslated = Sin traducir
tui-begin = Empezar
tui-begin-about = La partida se guarda sola con cada decisión.
tui-difficulty = Dificultad
tui-difficulty-about = Cuánto aprieta la caza y cuánto margen tiene la tripulación.
tui-difficulty-name = { $difficulty ->
    [easy] Fácil
    [hard] Difícil
   *[normal] Normal
}
tui-one-life = Una sola vida
tui-one-life-about = No se puede deshacer ni volver a un punto de control. Sí se puede parar y seguir otro día.
tui-played-by = { $player ->
    [0] Compañero
   *[other] Jugador { $player }
}
tui-seat-about = Elígelo para cambiar quién lo lleva. A los compañeros los lleva el juego.
tui-nobody-plays = Asigna al menos un personaje a un jugador.

## El menú de la partida

tui-resume = Volver a la partida
tui-undo = Deshacer
tui-undo-about = Retira tu última decisión, salvo que se haya tirado un dado o revelado algo.
tui-checkpoints = Guardar, cargar o reiniciar
tui-save-as = Guardar con un nombre
tui-save-as-about = La partida se guarda sola con cada decisión. Un nombre te da un punto al que volver.
tui-save-name = ¿Qué nombre le pones?
tui-save = Guardar
tui-load = Cargar: { $save }
tui-load-sure = ¿Volver a «{ $save }»? El punto actual se conserva.
tui-restart = Empezar de nuevo
tui-restart-sure = ¿Empezar de nuevo este escenario? El punto actual se conserva.
tui-seats = Jugadores
tui-seats-about = Alguien puede unirse llevando a un compañero, o dejar su personaje en manos del juego.
tui-join-as = Un nuevo jugador lleva a { $who }
tui-hand-to-ai = Dejar que el juego lleve a { $who }
tui-standing = Respuestas fijas
tui-standing-about = Las preguntas que has pedido que no se repitan.
tui-standing-how = Cuando surja una pregunta como la de si bloquear, escribe «siempre» y tu respuesta, y desde entonces se contestará sola. Con «siempre auto» se sigue el consejo de las reglas.
tui-ask-again = Volver a preguntar
tui-export = Exportar la historia
tui-export-about = La escribe en un archivo Markdown.
tui-exported = La historia está en { $path }
tui-to-title = Portada

## Relevos

tui-read-then-pass = Termina de leer y cede el teclado.
tui-pass-keyboard = Tapar la pantalla. Le toca: { $seat }
tui-hand-over-to = Cede el teclado. Le toca: { $seat }.
tui-look-away = Lo que sigue es privado. Que los demás no miren.
tui-ready = Adelante

## El informe

tui-the-end = La historia ha terminado.
tui-debrief = Informe final
tui-agenda-revealed = { $done ->
    [yes] Agenda secreta, cumplida: { $text }
   *[no] Agenda secreta, sin cumplir: { $text }
}
tui-replay = Repetición: lo que de verdad había ahí fuera
tui-replay-turn = Repetición: Turno { $turn } de { $last }
tui-try-again = Volver atrás y reintentarlo
