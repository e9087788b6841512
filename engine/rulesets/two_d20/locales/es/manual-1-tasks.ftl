chapter-tasks = Personajes y tareas

rule-char_stats = Personajes
    .text = Cada personaje tiene seis atributos, de 7 a 12: Control, Osadía, Forma Física, Perspicacia, Presencia y
        Razón. Y seis disciplinas, de 0 a 5: Mando, Pilotaje, Seguridad, Ingeniería, Ciencia y Medicina. Sus
        especialidades dicen en qué destaca; sus Valores, en qué cree.

        El Estrés es el daño que aguanta. Empieza cada escena en Forma Física + Seguridad, y va bajando.

rule-task_roll = Tirar una tarea
    .text = Una tarea pide un atributo, una disciplina y una Dificultad. Suma los dos primeros y tira dos d20: cada dado
        que no pase de esa suma es un éxito. Un 1 vale dos y, si tienes una especialidad que encaje, también
        cualquier dado que no pase de la disciplina.

        Necesitas tantos éxitos como la Dificultad. Cada uno que sobre es un punto de Inercia.
    .ruling = Tareas y especialidades llevan etiquetas, como disparo o persuasión, y encajan si comparten alguna. Una
        herramienta con la etiqueta adecuada resta 1 a la Dificultad; solo cuenta una. Fuera de combate tira el más
        capaz del grupo, y le ayuda el siguiente.

rule-task_complication = Complicaciones
    .text = Cada 20 es una complicación. No quita éxitos, así que una tarea puede salir bien y torcerse a la vez. En
        las tareas arriesgadas el margen se amplía, como mucho de 16 a 20.
    .ruling = La complicación se convierte en un rasgo acorde con la tarea, elegido al azar. Si ya están todos en
        juego, o si la tirada pone fin a un combate o delata a quien se escondía, suma 2 de Amenaza, o resta 2 si la ha
        sacado un PNJ. Quien ya ha caído no sufre ninguna.

rule-task_buy-dice = Comprar dados
    .text = Antes de tirar, el tercer dado cuesta 1; el cuarto, 2 más; y el quinto, 3 más. Se paga con Inercia o sumando
        lo mismo a la Amenaza. Nadie tira más de cinco dados propios.
    .ruling = Para no frenar la partida, no se te pregunta si ya tienes un 85 % o más, o un 70 % al ir con sigilo o al
        registrar. Para escanear no se compra nada.

rule-task_assist = Ayudar
    .text = Quien ayuda tira un d20 contra su propia suma de atributo y disciplina. Sus éxitos solo se añaden si quien
        dirige la tarea ha sacado alguno. Sus complicaciones cuentan siempre.

rule-task_opposed = Tareas enfrentadas
    .text = Cada parte tira contra su propia Dificultad. Si solo una la alcanza, gana. Si la alcanzan las dos, gana la
        que logre más Inercia y se queda con la diferencia; el empate es para quien tomó la iniciativa. Si fallan
        las dos, no pasa nada.
    .ruling = El PNJ que se te opone compra sus dados antes que tú los tuyos. Si te opones tú, ves antes su tirada.

rule-task_cost = Éxito por un precio
    .text = Algunas tareas permiten cambiar un fallo por un éxito con una complicación. Ese éxito no da Inercia, ni se
        puede gastar Inercia en él.

rule-dice_challenge = Dados de desafío
    .text = El daño y la cobertura se tiran con dados de seis caras. Un 1 vale 1 y un 2 vale 2. El 3 y el 4 están en
        blanco. Un 5 o un 6 vale 1 y además es un Efecto, que activa los efectos de daño del arma.

chapter-pools = Inercia, Amenaza y escenas

rule-pool_momentum = Inercia
    .text = La Inercia que una tirada gana y no gasta va a una reserva de todo el equipo. Caben 6 puntos, y se pierde 1
        cada vez que termina una escena.

        Un gasto inmediato no necesita una tirada previa, y se puede pagar sumando Amenaza.
    .ruling = Un gasto inmediato consume la Inercia que haya y suma Amenaza por el resto. Los dados que cubriría la
        Inercia también se pueden comprar solo con Amenaza.

rule-pool_threat = Amenaza
    .text = La Amenaza es la reserva del otro bando. Empieza en 2 por cada miembro del equipo. Los PNJ la gastan como
        tú la Inercia, y la reponen con los éxitos que les sobran.

        Tras un rato de calma también la gasta el Director: 1 por enviar a un PNJ menor, 2 por uno de más categoría
        y 2 por una complicación.
    .ruling = En fácil empieza en 1 por cabeza, y en difícil, en 3. Un PNJ al que nadie ve no compra dados ni repone
        Amenaza, porque eso lo delataría.

rule-pool_determination = Determinación
    .text = Cada oficial empieza con 1 de Determinación y puede acumular 3. Cuando viene al caso uno de sus Valores,
        un punto paga una de estas cosas:
        - un dado más que marca 1, y que cuenta entre los cinco
        - repetir dados
        - una segunda Tarea en combate
        - una ventaja
    .ruling = Un Valor viene al caso si comparte etiqueta con la tarea, la zona o el Acto. Todo combate lleva la
        etiqueta peligro, y una zona con un compañero caído, rescate. La repetición se ofrece tras un fallo y abarca
        todos los dados fallados, también el de quien ayuda.

        Una vez por escena puedes dejar que un Valor te estorbe: aceptas una complicación antes de tirar y ganas un
        punto. Cumplir una agenda también da uno, que en una mesa compartida es secreto hasta que su jugador lo reclama.

rule-spend_table = Gastar Inercia
    .text = Tras un éxito se gasta primero lo de la tirada y luego lo de la reserva. Esto se puede comprar varias veces:
        - 1: sumar 1 de daño
        - 1: ignorar 2 de Resistencia
        - 1: obtener una respuesta veraz
        - 2, inmediato: sumar 1 a la Dificultad de la próxima tarea de un enemigo

        Esto, una vez por personaje y Ronda:
        - 1: repetir dados de daño
        - 2: hacer que el blanco suelte un arma
        - 2: causar la mitad del daño, redondeada hacia abajo, a otro enemigo al Alcance del blanco
        - 2: crear una ventaja

        Por 2, inmediato, conservas la iniciativa: sigue un aliado en vez de un enemigo. Un bando no puede hacerlo
        dos veces seguidas.
    .ruling = Los dados de daño que se repiten son los que salen en blanco. En combate, la respuesta veraz es la ficha
        entera del blanco; fuera de él, las respuestas las pone el escenario. Si lo único que se puede comprar es una
        ventaja, solo se pregunta cuando la propia tirada alcanza para pagarla.

rule-npc_classes = Clases de PNJ
    .text = Un PNJ menor no puede evitar Heridas. Uno notable sí, una vez por escena, por 2 de Amenaza. Uno principal
        tiene las mismas opciones que un oficial, Determinación incluida.

rule-scene_bounds = Escenas
    .text = Al acabar una escena se recupera todo el Estrés, la reserva pierde 1 de Inercia, caducan los rasgos y las
        Heridas siguen su curso. Lo que se puede hacer una vez por escena vuelve a estar disponible.
    .ruling = Un combate es una escena aparte. Dura hasta que a un bando no le queda nadie en pie, o hasta que pasa una
        Ronda entera sin que los enemigos se vean. Fuera de combate, la escena acaba a los seis Turnos, o con el Acto.

        Para quienes pierden un combate y quedan aturdidos, la escena continúa mientras los vencedores se ocupan de
        ellos. Vuelven en sí en cuanto empieza otra: a los seis Turnos, con el siguiente Acto o con un combate en un
        Turno posterior.

rule-scene_traits = Ventajas y complicaciones
    .text = Un rasgo es una circunstancia de la escena, o de un personaje, que facilita o dificulta ciertas tareas.
    .ruling = Una ventaja resta 1 a la Dificultad de las tareas con las que comparte etiqueta, y una complicación suma
        1. Ambas acaban con la escena. Una secuela dura hasta que se cura, y un escenario puede tener rasgos duraderos.

chapter-stealth = Sigilo

rule-stealth_turn = Ir con sigilo y escanear
    .text = Entre combates se juega por Turnos. En uno, un grupo recorre hasta dos zonas o se dedica a un solo
        trabajo. Los enemigos se mueven sin que los veas.
    .ruling = Cuando un enemigo podría descubriros, el más torpe del grupo tira Control + Seguridad, con ayuda del más
        hábil, contra la Perspicacia + Seguridad de aquel; ambos a Dificultad 1. La oscuridad y un buen escondite le
        suman 1 cada uno a quien vigila. Si gana él, empieza un combate y su bando actúa primero. Si ganáis vosotros,
        no os ve, y podéis atacar primero con -1 a la Dificultad. Si fallan ambos, no os ve, pero no ganáis nada.

        El escáner se usa una vez por Turno y no lleva tiempo: Razón + Ciencia, Dificultad 1. Indica dónde hay
        movimiento. Cada punto de Inercia revela qué es una de las señales. La del propio escaneo se gasta en eso
        al instante y no se guarda; la reserva puede pagar más hasta que acabe el Turno.

        Un cierre electrónico cede ante Razón + Ingeniería a Dificultad 2. Forzar una puerta es Forma Física +
        Seguridad, a Dificultad 3 si es corriente, y hace mucho ruido.

rule-stealth_encounter = El encuentro cercano
    .text = Un cazador que está en tu zona o en la de al lado y aún no te ha encontrado registra los escondites de uno
        en uno. Antes de cada uno sabes dónde va a mirar. Puedes no moverte, contener la respiración, cambiar de
        escondite, escabullirte, lanzar algo, pedir a alguien que haga de señuelo o atacar primero.
    .ruling = Hay una sola tirada para que no te vea, y tus decisiones fijan sus condiciones. Su Dificultad
        parte de 0. Cada cosa a tu favor le suma 1, y lo que tienes en contra se suma a la tuya. Contener la
        respiración añade 1 de Amenaza.
        Si falla, el cazador ataca por sorpresa. Un cazador puede aprender un truco que ya le ha engañado; en cuanto
        tienes una señal de ello, el truco juega en tu contra.
