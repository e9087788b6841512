## Archivos

file-cause = { $cause ->
    [full] el disco está lleno
    [read-only] es de solo lectura o no tienes permiso
    [no-folder] no existe ese archivo o esa carpeta
    [gone] se ha movido o borrado
    [folder] es una carpeta
    [busy] otra partida lo tiene abierto
    [disk] el disco está lleno o falla
   *[other] { $detail }
}
file-error = No se puede usar { $path }: { $cause }.
output-error = No se puede escribir la salida: { $cause }.
file-not-ours = { $path } contiene algo que no ha escrito «bulkhead { $command }», o se ha editado después. El archivo no se ha tocado. Indica otro, o bórralo antes.

## Ajustes

settings-unwritable = No se pueden guardar los ajustes en { $path }: { $cause }.
settings-unreadable = { $fault } Se usan los ajustes predeterminados, y no se guardará ninguno hasta que corrijas o borres el archivo, que no se ha tocado.
settings-not-json = { $path } no es JSON válido: el error está en la línea { $line }, columna { $column }, o justo antes. Mira si faltan o sobran comas o comillas.
settings-not-an-object = { $path } no contiene ajustes. Debe ser texto en UTF-8, como {"{"}"theme": "green"{"}"}.
settings-unknown = En { $path } aparece «{ $name }», que no es un ajuste y no se tiene en cuenta. Los ajustes son: { $known }.
settings-bad-value = En { $path }, «{ $name }» tiene el valor { $value }, así que se usa el predeterminado. Admite: { $known }.
settings-twice = En { $path }, «{ $name }» tiene dos valores distintos. Se usa el último.

## Partidas guardadas

save-missing = No hay ninguna partida guardada en { $path }.
save-none = Aún no hay partidas guardadas. Empieza una con «bulkhead play»; «bulkhead list» muestra los escenarios.
save-foreign = { $path } no es una partida de Bulkhead. El archivo no se ha tocado.
save-oversized = { $path } ocupa más de { $limit } MB, mucho más que cualquier partida. El archivo no se ha tocado.
save-newer = { $path } es de un Bulkhead más reciente, con el formato { $found }; este lee hasta el formato { $known }. Actualiza Bulkhead para jugarla. El archivo no se ha tocado.
save-truncated = { $path } está incompleto: falta el final. El archivo no se ha tocado.
save-damaged = { $path } está dañado. El archivo no se ha tocado.
save-in-use = { $path } está abierto en otra partida. Sal primero de ella.
save-unwritable = No se puede guardar la partida en { $path }: { $cause }.
save-backup = La última copia buena está a salvo. Para seguir desde ella: bulkhead resume { $path }
save-made-way = La partida que había en { $path } se conserva como { $aside }.
save-in-the-way = Una partida guardada en { $path } necesita usar el nombre { $other }. Elige otro nombre, o mueve ese archivo.
save-no-backup = { $path } ocupa el lugar de la copia de seguridad de esta partida. El archivo no se ha tocado, así que la partida se queda sin copia.
save-notices = { $first } { $second }
save-copy-kept = La partida se conserva tal como estaba. Para abrirla: bulkhead resume { $path }
save-moved = { $trouble } En su lugar se guarda en { $path }.
save-failing = { $trouble } Puedes seguir jugando: se volverá a intentar en cada pregunta.
save-lost = { $trouble } Falta lo jugado desde la última vez que se pudo guardar.
save-rewound = Las reglas han cambiado desde que se guardó la partida, así que sigue desde el principio de la última acción.
save-kept = Partida guardada. Para seguir: bulkhead resume { $path }

## Puntos de control

checkpoint-act = Comienzo del Acto { $act }
checkpoint-act-name = acto { $act }
checkpoint-left-name = anterior
checkpoint-named = { $name }
checkpoint-left = Donde estabas antes de cargar o reiniciar
checkpoint-left-older = Donde estabas otra vez que cargaste o reiniciaste ({ $number })
checkpoint-left-older-name = anterior ({ $number })
checkpoint-act-older = Comienzo del Acto { $act }, en un intento anterior ({ $number })
checkpoint-act-older-name = acto { $act } ({ $number })
checkpoint-reused = Ese nombre ya estaba en uso. Escribe «cargar { $name }» para recuperar lo que guardaba.
checkpoint-unchanged = Ese nombre ya guardaba este mismo momento.
checkpoint-left-earlier = Escribe «cargar { $name }» para volver al punto que dejaste la vez anterior.
checkpoint-restart-kept = «cargar anterior» lo deshace.
checkpoint-which = Hay varias partidas con un nombre parecido: { $names }. Escribe el nombre exacto.
checkpoint-no-room = En { $path } no caben más puntos de control, así que no se ha hecho nada. Puedes seguir jugando desde aquí, o hacer sitio con «borrar partida NOMBRE».
checkpoint-made = Partida guardada como «{ $name }». Escribe «cargar { $name }» para volver aquí.
checkpoint-automatic = La partida se guarda sola en cada pregunta. Para marcar un punto al que volver, escribe «guardar» y un nombre.
checkpoint-row = { $name }: { $label }, Turno { $turn }.
checkpoint-row-named = { $name }: Turno { $turn }.
checkpoint-list = Escribe «cargar» o «borrar partida», y uno de estos nombres:
checkpoint-unknown = No hay nada guardado como «{ $name }». Escribe «partidas» para ver la lista.
checkpoint-reserved = El juego reserva el nombre «{ $name }» para sus puntos de control. Elige otro.
checkpoint-loaded = Se ha cargado «{ $name }». «cargar anterior» lo deshace.
checkpoint-deleted = Se ha borrado «{ $name }».
checkpoint-name-exactly = Borrar no tiene vuelta atrás, así que hace falta el nombre exacto: borrar partida { $name }
checkpoint-no-file = Esta partida no tiene un archivo en el que guardarlo.
one-life = Esta partida es a una sola vida: no hay vuelta atrás.
restarted = La historia vuelve a empezar, con dados nuevos.

## Deshacer y fallos

undone = Deshecho: { $label }
undo-none = No hay nada que deshacer. Una decisión es firme en cuanto se tira un dado, se descubre algo o acaba el Turno.
bug-reported = Eso ha topado con un fallo de Bulkhead; no es culpa tuya. La partida está a salvo, al principio de esa acción. En { $path } hay un informe que lo reproduce.
bug-unreported = Eso ha topado con un fallo de Bulkhead ({ $fault }); no es culpa tuya. La partida está a salvo, al principio de esa acción.
unwordable = (Aquí falta una línea: Bulkhead no tiene texto para «{ $key }»).

## Opening a save

save-our-fault = No se ha podido abrir { $path } por un fallo de Bulkhead ({ $fault }). El archivo no se ha tocado: consérvalo para una versión que corrija el fallo.
save-our-fault-reported = No se ha podido abrir { $path } por un fallo de Bulkhead. El archivo no se ha tocado: consérvalo para una versión que corrija el fallo. En { $report } hay un informe que lo reproduce.
