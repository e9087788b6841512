### Lo que dice `pista`. Cada vez que se vuelve a pedir, dice más.

nudge-more = Escribe «pista» otra vez para saber más.
nudge-danger = Lo primero es lo primero: puede haber algo en { $zone }. Puedes esconderte, cerrar una puerta o ir por otro lado.
nudge-objective = No pierdas esto de vista: { $goal }
nudge-ways = { $goal } Hay más de una manera, y cualquiera sirve: { $ways }
nudge-way = «{ $text }»
nudge-defeat = Aquí se vio por última vez a quien te corta el paso. Hará falta pelear, o algo más ingenioso.
nudge-no-objective = Ahora mismo nadie te pide nada. Echa un vistazo y lee lo que encuentres.
nudge-where = Lo que necesitas está en { $zone }.
nudge-here = Estás en el sitio adecuado.
nudge-not-found = { $verb ->
    [get] Hace falta algo que la tripulación aún no ha encontrado. Puede estar a la vista o guardado.
    [defeat] Aún hay que encontrar a quien te corta el paso.
    [ask] Todavía no habéis dado con quien hace falta.
    [other] No es cosa de un sitio concreto. Puede que el diario diga más.
   *[place] Ese sitio aún no figura en el plano de la tripulación.
}
nudge-route = { $steps ->
    [one] Ve a { $zone }. Está aquí al lado.
   *[other] Escribe «ir a { $zone }». Queda a { $steps } zonas, pasando por { $first }.
}
nudge-barred = El paso a { $zone } está cerrado. Busca una llave, fuerza la puerta o da un rodeo.
nudge-explore = Lo más cercano que queda por ver es { $zone }.
nudge-search = Ya has estado en todas partes adonde se puede llegar. Registra, examina las cosas y prueba con las puertas cerradas.
nudge-step = Haz esto: «{ $label }».
nudge-refused = Hay un impedimento. { CAP($reason) }
nudge-stay = Aquí todavía no hay nada que hacer. Echa un vistazo, o escóndete y espera.
nudge-fight = No hay que ganar todas las peleas. Si te pierden de vista y cierras una puerta detrás, puede que se acabe.
nudge-fight-options = Entre tus mejores opciones están { $choices }.
nudge-advised = Quien ya ha pasado por esto diría: «{ $label }».
nudge-your-call = Ninguna respuesta es mejor que las demás. Tú decides.
nudge-keypad = El código se puede leer o preguntar en alguna parte. El diario guarda lo que has averiguado.
