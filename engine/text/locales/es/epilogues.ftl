### La última palabra sobre cada personaje. La clave indica su suerte y los criterios: véase engine/dialogue/epilogues.py.

epilogue_survived_steady_1 = { CAP($who) } entrega un informe de cuarenta páginas, todas ciertas, y le piden que lo acorte.
epilogue_survived_nervous_1 = { CAP($who) } alquila un bajo con una sola puerta, y duerme de cara a ella.
epilogue_survived_wry_1 = { CAP($who) } lo cuenta como una anécdota graciosa, y cada año llega un poco más lejos antes de callarse.
epilogue_survived_hard_1 = { CAP($who) } vuelve a enrolarse antes de un mes, y no dice por qué.
epilogue_survived_warm_1 = { CAP($who) } apunta los cumpleaños de todos, y llama en cada uno, contesten o no.
epilogue_survived_1 = { CAP($who) } vuelve a casa, la encuentra exactamente como la dejó y no lo soporta.
epilogue_survived_2 = { CAP($who) } vive muchos años, y nunca más se sienta de espaldas a una puerta.
epilogue_survived_alone_1 = De toda la tripulación solo vuelve { $who }, que se harta de oír que ha tenido suerte.
epilogue_survived_guilt_1 = { CAP($who) } declara que no se podía hacer nada por { $other }. La comisión le da la razón. No sirve de nada.
epilogue_survived_alone_guilt_1 = { CAP($who) } tiene todo el viaje de vuelta para pensar en { $other }, y lo aprovecha.
epilogue_survived_grudge_1 = { CAP($who) } le da la mano a { $other } en el puerto, y no vuelven a hablarse.
epilogue_survived_debt_1 = Cada año, en la misma fecha, { $who } le manda a { $other } una botella sin tarjeta.
epilogue_survived_debt_grudge_1 = A { $who } l{ ending-of-who } dejaron atrás y volvieron a buscarl{ ending-of-who }, y nunca decide con cuál de las dos cosas quedarse.
epilogue_survived_bereft_1 = { CAP($who) } va a ver a la familia de { $other }, pasa una hora delante de la puerta y al final entra.
epilogue_survived_buddy-out_1 = Desde entonces, { $who } no acepta un puesto si no hay otro para { $other }.
epilogue_survived_panicked_1 = A { $who } le dicen que cualquiera habría perdido los nervios. Asiente, y sigue sabiendo quién los perdió.
epilogue_survived_errand_1 = Nadie le pide cuentas a { $who } de aquellos minutos. Por si acaso, tiene la respuesta preparada.
epilogue_survived_downed_1 = Dice { $who } que el cuerpo le avisa antes de que se abra una puerta, y acierta demasiado para que nadie se ría.

epilogue_dying_1 = { CAP($who) } sale de allí sin poder tenerse en pie, respirando a sorbos. Puede que aguante.
epilogue_dying_2 = { CAP($who) } no se entera del final. Quizá despierte para que se lo cuenten.
epilogue_dying_hard_1 = { CAP($who) } tiene demasiadas heridas para levantarse y demasiada rabia para morirse. De momento gana la rabia.
epilogue_dying_buddy-out_1 = { CAP($who) } no despierta, pero { $other } le sigue hablando, por si acaso.
epilogue_dying_alone_1 = { CAP($who) } ha salido, pero no se tiene en pie, y no queda nadie de los suyos que le ayude.

epilogue_left_1 = { CAP($who) } sigue en { $zone } al final. Durante un rato, aún tiene esperanza.
epilogue_left_2 = Nadie vuelve a { $zone } a por { $who }.
epilogue_left_hard_1 = { CAP($who) } se queda en { $zone }. Habría hecho lo mismo que los demás, pero no le consuela.
epilogue_left_wry_1 = En { $zone }, a { $who } se le ocurre la frase perfecta.
epilogue_left_buddy-out_1 = { CAP($who) } se queda en { $zone } y se alegra de que { $other } haya salido. A ratos.

epilogue_lost_steady_1 = El final sorprende a { $who } en { $zone }, buscando todavía una solución.
epilogue_lost_nervous_1 = En { $zone }, { $who } comprende que ya ha pasado lo peor, y casi descansa.
epilogue_lost_wry_1 = { CAP($who) } está en { $zone }, y por una vez no tiene nada que añadir.
epilogue_lost_hard_1 = { CAP($who) } ve llegar el final en { $zone }, sin cerrar los ojos.
epilogue_lost_warm_1 = En { $zone }, { $who } está pensando en otra persona.
epilogue_lost_1 = { CAP($who) } no pasa de { $zone }.
epilogue_lost_2 = Para { $who }, todo acaba en { $zone }.

epilogue_dead_steady_1 = Aparece un testamento en perfecto orden, con una lista de lo que hay que hacer en este caso.
epilogue_dead_nervous_1 = De todo lo que { $who } había temido, esto ni siquiera estaba en la lista.
epilogue_dead_wry_1 = La gente sigue contando los chistes de { $who }, y nunca les salen bien.
epilogue_dead_hard_1 = El impreso tiene una casilla para el pariente más cercano. { CAP($who) } la había tachado.
epilogue_dead_warm_1 = Durante meses siguen llegando paquetes que { $who } había encargado para otros.
epilogue_dead_1 = La paga se le descuenta desde esa misma hora.
epilogue_dead_2 = Al final ponen una placa, con el nombre casi bien escrito.
epilogue_dead_buddy-out_1 = Durante un año, { $other } sigue sirviendo dos cafés, por costumbre.
epilogue_dead_grudge_1 = Le preguntan a { $other } cómo fue, y dice que fue rápido.

epilogue_turned_1 = { CAP($who) } eligió el otro bando, y tenía sus motivos. Nadie de los que estuvieron allí quiere oírlos.
epilogue_turned_2 = En el informe, { $who } figura entre las causas y no entre la tripulación.
epilogue_turned_buddy-out_1 = { CAP($other) } repasa todos sus años con { $who }, buscando el día en que empezó.

epilogue_gone_1 = De { $who } no aparece nunca nada. El expediente sigue abierto.
epilogue_gone_2 = A { $who } l{ ending-of-who } dan por desaparecid{ ending-of-who }, y es exacto.
