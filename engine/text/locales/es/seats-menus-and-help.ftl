## Unir textos

echo = { $text }
quoted = { $text }
joined-by-space = { $first } { CAP($second) }
joined-by-comma = { $first }, { $second }
joined-by-semicolon = { $first }; { $second }

## Menús

menu-group = { $group ->
    [fight] Combate
    [move] Movimiento
    [doors] Puertas
    [around] Exploración
    [crew] Tripulación
    [orders] Órdenes
    [handing] Dar y soltar
    [covert] En secreto
    [trust] Confianza y sospecha
    [grave] Volverse contra alguien
   *[other] Equipo y demás
}
menu-chance = { $percent } % de éxito
menu-more = Escribe «más» para ver { $count ->
    [one] otra opción
   *[other] otras { $count } opciones
}, o «ayuda».
menu-folded = { $heading }: escribe «opciones { $word }» para ver las { $count }.
menu-same = El menú es el mismo. «opciones» las muestra todas.
menu-no-more = No hay más opciones.
menu-several = Elige de { $min } a { $max } opciones, separadas por comas.
menu-keypad = Escribe las cifras, o «cancelar».

## Respuestas fijas

standing-used = Como siempre: { $label }
standing-set = A partir de ahora: { $label }. Escribe «pregúntame» para volver a decidir cada vez.
standing-row = Siempre: { $label }.
standing-advised = lo aconsejado, en preguntas como «{ $question }»
standing-sweep = rastrear por si algo se mueve
standing-sweep-set = A partir de ahora la tripulación rastrea por su cuenta: un turno sí y otro no, y todos mientras ronde algo. Escribe «pregúntame» para que pare.
standing-doors = cerrar las puertas si hay peligro
standing-doors-set = A partir de ahora, mientras ronde algo, la tripulación cierra las puertas antes de una tarea larga, y antes de moverse, las que den al peligro. Escribe «pregúntame» para que pare.
parser-shut-doors = cerrar puertas, cerrar las puertas, cierra las puertas, cierra puertas, cerrar, cierra
standing-cleared = Se te preguntará cada vez.
standing-help = Cuando surja una pregunta en mitad de una acción, contesta «siempre» y tu elección, o «siempre auto», y no se repetirá.

## Viajes

travel-paused = Aún queda camino hasta { $zone }. Escribe «otra vez» para seguir.
travel-detour = El camino corto hasta { $zone } puede ser peligroso, así que toca dar un rodeo.
travel-turned-back = Ahora parece mejor otro camino hasta { $zone }, así que toca desandar lo andado.
travel-no-way = La tripulación no conoce ningún camino desde aquí hasta { $zone }.
travel-unknown = La tripulación no conoce ese lugar.
travel-not-now = Ahora no hay tiempo para viajes: hay que ir de zona en zona.

## Jugadores

seats-name = Jugador { $number }{ $who_count ->
    [0] { "" }
   *[other] { " " }({ $who_bare })
}
group-of = grupo de { $leader }
seats-help = «nuevo jugador NOMBRE» da un compañero a quien acaba de sentarse. «piloto automático NOMBRE» deja un personaje en manos del juego.
seats-who = Nombra a alguien de la tripulación: { $crew }.
seats-taken = { $who } ya tiene jugador.
seats-not-played = El juego ya lleva a { $who }.
seats-joined = El jugador { $number } lleva ahora a { $who }.
seats-welcome = Llevas a { $who }. Escribe «mirar», «objetivos» y «ficha» para ponerte al día.
seats-left = El juego lleva ahora a { $who }.
seats-hand-over = Antes, { $seat } tiene que ponerse al teclado.
seats-done-reading = Pulsa Intro cuando lo hayas leído y se borrará la pantalla.
seats-pass = Solo para { $seat }. Pulsa Intro cuando los demás no miren.
seats-look-again = Los demás ya pueden mirar.
seats-meanwhile = Para { $seat }, que no estaba mirando:
recap-missed = Lo que aún no has visto:
recap-heading = Lo último:

## Ayuda

help-now = { $moment ->
    [turn] En cada Turno la tripulación puede cruzar un par de zonas o hacer una tarea larga; después se mueve todo lo demás.
    [action] Esto es un combate: cada personaje actúa por orden. «estado» muestra ese orden, y huir suele ser buena idea.
    [over] La partida ha terminado.
    [waiting] Está decidiendo otra persona.
    [keypad] Escribe las cifras del código, o «cancelar».
    [follow-up] Esta pregunta es parte de la acción en curso. Pon «siempre» delante de tu respuesta y no se repetirá.
   *[other] Esta pregunta forma parte de la acción en curso.
}
help-act = Para actuar, escribe el número de una opción o dilo a tu manera: «abre la puerta», «coge todo», «vuelve atrás». «ir a» un lugar del mapa viaja hasta que pase algo. «más» muestra las demás opciones, y «opciones», todas.
help-chain = Encadena órdenes con «luego». «otra vez» (g) repite una, «esperar» (z) pasa, y «deshacer» retira una decisión mientras no se haya tirado un dado ni descubierto nada. «siempre rastrear» vigila el detector por ti; «siempre cerrar puertas», las puertas; y «huye» escapa de un combate.
help-look = No consumen tiempo: mirar (l), mirar algo (x), salidas, mapa, detector, inventario (i), estado, ficha, objetivos, pista, agenda, diario, resumen.
help-crew = Da órdenes a un compañero por su nombre: «NOMBRE, espera aquí», «NOMBRE, sígueme», «NOMBRE, ve a LUGAR». «jugadores» muestra quién lleva a quién.
help-rules = «por qué» explica las últimas tiradas. «reglas» enumera las reglas, y «reglas TEMA» muestra una.
help-saves = La partida se guarda sola en cada pregunta. Además: guardar NOMBRE, partidas, cargar NOMBRE, borrar partida NOMBRE, reiniciar, exportar, salir.
help-other = «ajustes» muestra tus ajustes, e «idioma en» cambia al inglés.
why-nothing-yet = Todavía no hay ninguna tirada que explicar.

## Ajustes

language-names = es, español, castellano, spanish
language-changed = El juego está ahora en español.
language-which = Escribe «idioma es» para español, o «idioma en» para inglés.
settings-row = Ajuste { $name }: { $value }
settings-value = { $value ->
    [true] sí
    [false] no
    [none] auto
   *[other] { $value }
}
settings-help = Para cambiar uno: ajustar language en, es o auto; ajustar theme amber, green o contrast; ajustar dice own o all; ajustar person auto, second o third; ajustar animations, sound, ascii o hand-over sí o no.

## El final

debrief-title = { $outcome ->
    [win] Con vida
    [mixed] A un precio
   *[loss] Sin regreso
}
# Only the notes of stored saves name this.
debrief-heading = { $title }: { $outcome ->
    [win] victoria
    [mixed] final agridulce
   *[loss] derrota
}, en { $turns ->
    [one] un Turno
   *[other] { $turns } Turnos
}.
debrief-result = { $title }: { $outcome ->
    [win] victoria
    [mixed] final agridulce
   *[loss] derrota
}, en { $length }.
debrief-turns = { $count ->
    [one] 1 Turno
   *[other] { $count } Turnos
}
debrief-fate = { $status ->
    [dead] { $who } yace sin vida en { $zone }.
    [down] El final encuentra a { $who } fuera de combate en { $zone }.
    [gone] { $who } ya no está.
    [turned] { $who } se ha vuelto contra la tripulación.
   *[up] El final encuentra a { $who } en { $zone }.
}
debrief-agenda = La agenda de { $who }, { $done ->
    [yes] cumplida
   *[no] sin cumplir
}: { $text }
debrief-close = { $count ->
    [one] Por poco: en el Turno { $first } había un enemigo justo al lado.
   *[other] { $count } veces hubo un enemigo justo al lado. La primera fue en el Turno { $first }.
}
debrief-position = En { $zone }: { $who }.
debrief-too-soon = El informe tiene que esperar al final de la partida.
replay-truth = Dónde está de verdad cada cual:
replay-next = Intro para el siguiente Turno, o q para parar.
replay-unfinished = La partida de { $path } no ha terminado, y repasarla desvelaría sus secretos. Para acabarla: bulkhead resume { $path }
export-done = La historia está en { $path }.
list-save = { $when }  { $title }, Turno { $turn }{ $outcome ->
    [win] , ganada
    [mixed] , terminada
    [loss] , perdida
   *[none] { "" }
}: { $path }

## Programas

json-unreadable = Esa línea no es un objeto JSON que el juego pueda leer: { $detail }.
json-too-long = Esa línea ocupa más de { $limit } bytes.
json-shape = Envía {"{"}"id": N, "pick": [...]{"}"} o bien {"{"}"command": "..."{"}"}.
json-stale = Está esperando la pregunta { $waiting }, y esa respuesta es para la { $sent }.
