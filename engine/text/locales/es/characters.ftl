character-broken = No se puede leer el personaje de { $file }. `bulkhead character show` indica dónde está el fallo.
character-newer = El personaje de { $file } está en el formato { $format }, que requiere un Bulkhead más reciente.
character-not-one = { $file } no es un personaje: debe tener una sola tabla `[crew.NOMBRE]`.
character-unknown = No hay ningún personaje llamado «{ $name }». { $count ->
        [0] Puedes crear uno con `bulkhead character`.
       *[other] Los tuyos son: { $known }.
    }
character-other-rules = Ese personaje se creó para las reglas { $made }, y este escenario usa { $wanted }.
character-no-room = { $places ->
        [0] Este escenario se juega con su propia tripulación.
        [one] Este escenario solo admite un personaje propio.
       *[other] Este escenario solo admite { $places } personajes propios.
    }
character-no-place = «{ $place }» no es un puesto que pueda ocupar tu personaje. Puede ocupar: { $places }.
character-place-taken = Dos personajes no pueden ocupar a la vez el puesto de «{ $place }».
character-twice = Ese personaje ya está en la tripulación.
character-stored = Guardado en { $path }. Elígelo al preparar una partida, o añade --character { $id } a `bulkhead play`.
character-carries = Equipo: { $gear_bare }.
characters-none = Aún no tienes personajes. Puedes crear uno con `bulkhead character`.

creator-no-name = Tu personaje necesita un nombre.
creator-too-dear = { $left ->
        [0] No quedan puntos.
        [one] Eso cuesta { $cost }, y solo te queda 1.
       *[other] Eso cuesta { $cost }, y te quedan { $left }.
    } Elige algo que ya tengas para recuperar sus puntos.
creator-points-left = { $budget ->
        [1] Antes elige una opción.
       *[other] Aún tienes { $left } por gastar.
    }
creator-unfinished = Falta por completar: { $steps }.

survivor-of = Sobrevivió a «{ $title }».
survivors-not-over = Los supervivientes solo se pueden conservar al terminar la partida.
survivors-none = De esta no volvió nadie.
survivors-kept = Entre tus personajes { $count ->
        [one] queda
       *[other] quedan
    }: { $ids }.
