said = { $text }
spoke = { $who }: «{ $text }»
told-spoke-whisper = { $who }, en un susurro: «{ $text }»
told-spoke-radio = { $who }, por radio: «{ $text }»
advised = Consejo: { $text }
received = { $count ->
    [one] { $who } tiene ahora { $item_a }.
   *[other] Hay { $item_a } por cabeza para { $who }.
}

option-examine = Examinar { $thing }
examined = { $who } examina de cerca { $thing }.
option-use = Usar { $thing }
option-use-as = { $text }
used = { $who } se acerca a { $thing }.
option-ask = a { $target }: { $text }
asked = { $who }, a { $target }: { $topic }
why-done = Eso ya está hecho.
why-tried = Aquí todos han gastado ya su único intento. Quizá otra persona lo consiga.
why-needs = Para eso hace falta { $item_a }.
why-not-yet = Eso todavía no se puede hacer.

objective-given = Objetivo: { $text }
objective-done = Hecho: { $text }
agenda-given = Agenda secreta de { $who }: { $text }
agenda-done = { $who } ha cumplido su agenda: { $text }
countdown-low = Cuenta atrás ({ $label }): { $left ->
    [one] se agota con este Turno.
   *[other] quedan { $left } Turnos.
}
act-began = Acto { $number }: { $title }
ended = { $text }
ending-plain = { $ending ->
    [all-dead] La última radio enmudece. Nadie va a volver a casa.
   *[other] La historia termina aquí.
}

option-read = Leer «{ $text }»
read = { $who } lee «{ $title }».
emptied = Al alcance de la mano: { $items_a }.
option-leave-keypad = Dejarlo, aunque el tiempo ya se ha ido
option-key = { $digit }
prompt-keypad = El teclado de { $thing } muestra { $display }. Escribe el código.
code-entered = { $who } teclea { $code }. { $result ->
    [right] El piloto se pone verde.
   *[wrong] El piloto sigue rojo.
}
