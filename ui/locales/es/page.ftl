# La página, en un navegador. Usa además muchos mensajes del terminal.

page-story = Historia
page-pages = Páginas
page-instruments = Instrumentos
page-close = Cerrar
page-earlier = Ver lo anterior
page-read-on = Seguir leyendo
page-your-go = Te toca. Sigue leyendo
page-command = Orden
page-type-here = O escribe lo que haces…
page-type-code = Escribe el código
page-send = Enviar
page-completions = Sugerencias
page-deciding = Falta por decidir
page-talk = Hablar
page-listener = Para
page-everyone = Todos
page-message = Lo que dices
page-covert = En secreto
page-conversation = Lo que se ha dicho
page-unread = Hay algo nuevo
page-your-name = Tu nombre
page-tone = { $tone ->
    [secret] Secreto:
    [tip] Consejo:
   *[echo] Tú:
}
page-die = { $mark ->
    [hit] { $face }, éxito
    [bane] { $face }, problema
   *[plain] { $face }
}
page-meter = { $value } de { $maximum }
page-slot = { $state ->
    [done] Ya ha actuado
    [now] Actúa ahora
   *[waiting] Aún no ha actuado
}
page-hiding-place = { $state ->
    [next] Ahora mirará aquí
    [last] Su último vistazo
    [searched] Ya ha mirado
   *[unsearched] Aún no ha mirado
}
page-goal = { $state ->
    [done] Cumplido
    [dropped] Descartado
   *[open] Pendiente
}
page-sign = { $sign ->
    [open] Puerta abierta
    [shut] Puerta cerrada
    [open-hatch] Escotilla abierta
    [shut-hatch] Escotilla cerrada
    [up] Subida
    [down] Bajada
   *[other] { "" }
}
page-power = Energía
page-power-drawn = Energía: { $drawn } de { $supply } en uso
page-in-words = En palabras
page-replay-turn = Turno de la repetición
page-come-back = Llevar a { $who }
page-help-keys-table =
    1 a 9, Intro | Elige esa opción. Lo que teclees va a la línea de órdenes.
    Tab | Pasa de una opción a otra. En la línea de órdenes, completa lo que escribes.
    ↑ ↓ | En la línea de órdenes, las órdenes anteriores.
    F1 a F4 | Ayuda, mapa, fichas, diario.
    Esc | Cierra una página.
page-help-typing-table =
    ve a la bodega | Avanza hasta que pase algo.
    dispárale con la pistola | Cualquier opción del menú, con tus palabras.
    cierra la puerta y escóndete | Una cosa detrás de otra.
    médico, espera aquí | Da una orden.
    mirar, x consola | Mira alrededor o examina algo.
    pista, por qué, reglas | Un empujón, el desglose de la última tirada, el manual.
    siempre bloquear, pregúntame | Deja de preguntarte, o vuelve a hacerlo.

tui-sound = Sonido del detector
tui-sound-about = Un chasquido por barrido y una nota por señal, más aguda cuanto más cerca.
tui-sound-missing = El sonido del detector necesita un extra. En un clon de Bulkhead, ejecuta: pip install ".[sound]"
tui-sound-no-device = El detector no suena: no se ha podido abrir ningún dispositivo de sonido.
