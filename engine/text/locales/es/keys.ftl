## Por qué una acción no puede tener una tecla

keys-no-such-key = Bulkhead no conoce esa tecla. Conoce teclas como F6, Ctrl+G, Alt+M y RePág.
keys-fixed = Los menús necesitan esa tecla, así que no se puede cambiar.
keys-sent-as = El terminal la envía como { $key }.
keys-for-typing = Hace falta para escribir órdenes. Prueba una tecla de función, o Ctrl o Alt con una letra.
keys-taken = Ya es la tecla de «{ $action }». Dale antes otra a esa acción.

## Errores en el archivo de ajustes

keys-not-an-object = En { $path }, «keys» debe emparejar acciones y teclas, como en "keys": {"{"}"map": "ctrl+g"{"}"}. Se usan las teclas predeterminadas.
keys-unknown-action = En { $path } se da una tecla a «{ $name }», que no es una acción y no se tiene en cuenta. Las acciones son: { $known }.
keys-refused = En { $path }, «{ $name }» tiene la tecla { $key }, así que se usa la predeterminada. { $reason }

## Nombres

keys-name-enter = Intro
keys-name-escape = Esc
keys-name-space = Espacio
keys-name-backspace = Retroceso
keys-name-insert = Ins
keys-name-delete = Supr
keys-name-home = Inicio
keys-name-end = Fin
keys-name-pageup = RePág
keys-name-pagedown = AvPág
keys-name-shift = Mayús
keys-name-tab = Tab
keys-action = { $action ->
    [palette] Buscar una orden
    [help] Ayuda
    [map] El mapa entero
    [crew] Fichas e inventario
    [journal] Objetivos y diario
    [tracker] Levantar o bajar el detector
    [page_up] Releer, o cubierta de arriba
    [page_down] Seguir leyendo, o cubierta de abajo
    [zoom_in] Mapa: acercar
    [zoom_out] Mapa: alejar
    [pan_up] Mapa: desplazar arriba
    [pan_down] Mapa: desplazar abajo
    [pan_left] Mapa: desplazar a la izquierda
    [pan_right] Mapa: desplazar a la derecha
    [signs] Mapa: ver los signos
    [replay_play] Repetición: reproducir o pausar
    [replay_start] Repetición: primer Turno
    [replay_end] Repetición: último Turno
    [delete_save] Borrar una partida
    [copy_link] Copiar un enlace
    [take_over] Destapar la pantalla
   *[quit] Salir
}
