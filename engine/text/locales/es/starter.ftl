new-exists = Ya existe { $file }, así que no se ha escrito nada.
new-done =
    El escenario está en { $folder }. Edita su scenario.toml y prueba:
      bulkhead play { $folder } --dev
      bulkhead check { $folder }
      bulkhead test { $folder }
      bulkhead sim { $folder }

## The comments of the starter scenario. Each is one line.

starter-about = Estas claves deben ir antes de la primera cabecera de [tabla]. La línea de arriba permite al editor autocompletar.
starter-about-vars = Lo que recuerda la historia: true o false, un número o un texto.
starter-about-zones = Una zona es una sala o un tramo de pasillo. Su id va tras el punto; quien juega ve su nombre.
starter-about-borders = Las zonas solo se tocan donde lo dice un límite. kind: open, door, hatch, duct o wall.
starter-about-crew = Los jugadores toman a los tripulantes en este orden. El equipo sale de la biblioteca incluida.
starter-about-npcs = `like` hereda de la biblioteca. behaviour: hunt, lurk, guard, wander o patrol.
starter-about-things = Algo que usar. Fallar la tirada hace avanzar la historia con un coste, para que los dados no la atasquen.
starter-about-objectives = Los objetivos guían a los jugadores y a los bots de `bulkhead sim`.
starter-about-triggers = Un disparador espera a un momento y ejecuta entonces sus efectos, en orden.
starter-about-timers = Un plazo, para que toda partida termine.
starter-about-tests = `bulkhead test` juega estas pruebas. Un texto suelto se escribe como lo haría quien juega.
starter-about-do = `do` prepara una situación con los efectos que sean.
starter-about-bot = Sin la criatura de por medio, un bot puede seguir los objetivos hasta ganar.

## Its text. None of it may hold a straight double quote.

starter-intro = La estación repetidora dejó de responder hace nueve días. A tu lanzadera no le queda aire para volver.
starter-dock = muelle
starter-dock-text = La escarcha ha cubierto el cartel de bienvenida.
starter-galley = cocina
starter-galley-text = Hay tres cubiertos puestos. Una silla está en la otra punta, partida en dos.
starter-galley-hiding = detrás de la barra
starter-radio = sala de radio
starter-radio-text = Alguien cerró esta puerta desde fuera.
starter-store = cámara frigorífica
starter-store-text = Aquí dentro hace más calor del que debería.
starter-keycard = tarjeta
starter-beacon = baliza de socorro
starter-beacon-text = Le han arrancado los cables a puñados.
starter-success = La baliza empieza a emitir.
starter-failure = La baliza arranca con un aullido que sale de todos los altavoces de la estación.
starter-call = Activa la baliza de socorro.
starter-leave = Vuelve al muelle.
starter-wakes = Detrás de la cocina, algo pesado resbala de un estante.
starter-air = Aire
starter-rescued = Sellas la lanzadera y esperas. Seis horas después, una luz se mueve entre las estrellas.
starter-too-late = Te sientas, solo un momento.
starter-type-go = ve a la cocina
starter-type-take = coge la tarjeta
starter-type-unlock = desbloquea la puerta
