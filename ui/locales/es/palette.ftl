tui-palette-search = Busca una opción, una orden, un ajuste o una regla
tui-palette-nothing = Aquí no hay nada con esas palabras.
tui-palette-moved-on = La partida ha avanzado mientras elegías. No se ha hecho nada.
tui-palette-choice = opción
tui-palette-typed = orden
tui-palette-setting = ajuste
tui-palette-rule = regla
tui-palette-command = { $name ->
    [exits] Por dónde se sale de aquí
    [hint] Una ayuda, por si te atascas
    [objectives] Lo que tiene que hacer la tripulación
    [inventory] Lo que lleva cada cual
    [status] Cómo está cada cual
    [sheet] Habilidades y talentos de tu personaje
    [agenda] Tu secreto, en privado
    [recap] La historia hasta ahora
    [why] El desglose de las últimas tiradas de dados
    [options] Enumera todas las opciones en la historia
    [more] Las opciones que no caben en el menú
    [again] Repite la última orden, o sigue el viaje
    [undo] Retira tu última decisión
    [always] Da la misma respuesta de ahora en adelante
    [ask] Retira tus respuestas fijas
    [save] Marca este momento con un nombre
    [saves] Enumera los puntos de control
    [load] Vuelve a un punto de control
    [delete] Borra un punto de control para siempre
    [restart] Empieza de nuevo este escenario
    [export] Escribe la historia en un archivo
    [seats] Quién lleva a quién
    [join] Otra persona toma a un compañero
    [leave] Deja un personaje en manos del juego
    [covert] Actúa sin que miren los demás
    [links] El enlace y el código QR de cada asiento
    [rules] El índice del manual
    [settings] Idioma, tema, sonido y teclas
    [keep] Conserva a los vivos como personajes tuyos
   *[look] Describe este lugar
}
