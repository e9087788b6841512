chapter-rounds = Rondas y zonas

rule-round_order = Orden de actuación
    .text = En una Ronda todos tienen un Turno. Los dos bandos se van turnando, y cada uno decide quién de los suyos
        sigue. Cuando a uno no le queda nadie, los que falten del otro actúan seguidos.

        La primera Ronda la abre el equipo, salvo que lo hayan descubierto o sorprendido. Las demás las abre el bando
        que no cerró la anterior.

rule-zone_range = Distancias y Alcance
    .text = Tu propia zona está a distancia Corta; la contigua, a Media; la siguiente, a Larga; y el resto, a Extrema.
        Si puedes tocar a alguien, lo tienes al Alcance.

        Con un enemigo al Alcance, todo lo que no sea luchar cuerpo a cuerpo tiene 1 más de Dificultad.
    .ruling = Al disparar, ese 1 se cuenta una sola vez, haya los enemigos que haya.

chapter-actions = Acciones en combate

rule-minor_budget = Qué cabe en un Turno
    .text = En tu Turno dispones de una Tarea y de una acción menor gratis. Las demás acciones menores valen 1 de
        Inercia cada una, como gasto inmediato. No se puede repetir ninguna en el mismo Turno.
    .ruling = Usadas la Tarea y la acción menor gratuita, tu Turno sigue abierto mientras quede Inercia en la
        reserva; si no, termina. Para pagar con Amenaza o Determinación después de la Tarea, elige antes dejarlo
        abierto.

rule-minor_kinds = Acciones menores
    .text = Hay siete:
        - Apuntar: repites un d20 si atacas antes de que vuelva a tocarte.
        - Sacar: empuñas un arma o recoges algo.
        - Interactuar: accionas una puerta, una linterna o algo igual de sencillo.
        - Desplazarse: vas adonde quieras, hasta distancia Media. No vale con un enemigo al Alcance, ni en un Turno en
          que esprintes.
        - Preparar: dejas lista un arma Aparatosa, o ajustas una con Carga.
        - Echarse cuerpo a tierra.
        - Levantarse. En un Turno da tiempo a echarse o a levantarse, no a las dos cosas.
    .ruling = Apuntar repite tu peor fallo sin preguntar. Si atacas con un arma que no llevas en la mano, antes la
        sacas. Tras un combate, el equipo guarda las armas al empezar el Turno siguiente.

rule-minor_prone = Cuerpo a tierra
    .text = Si estás tendido, dispararte desde distancia Media o más tiene 1 más de Dificultad, y repites tus dados de
        cobertura. A cambio, quien te acierte cuerpo a cuerpo o a distancia Corta gana 2 de Inercia, y no puedes
        esprintar.
    .ruling = Se repiten los dados de cobertura que salgan en blanco. Puedes arrastrarte con la acción de Desplazarse.

rule-task_second = La segunda Tarea
    .text = Nadie hace más de dos Tareas por Ronda. La segunda se consigue de tres maneras:
        - con 1 de Determinación y un Valor que venga al caso
        - con 2 de la Inercia que acaba de darte la primera, y entonces tiene 1 más de Dificultad
        - si tu comandante te Dirige

rule-task_kinds = Tareas en combate
    .text = Además de atacar, defenderse, recuperarse, esprintar, dirigir y dar primeros auxilios, tu Tarea puede ser:
        - Ayudar: sumas tu dado a la próxima tarea de un aliado.
        - Crear una ventaja o eliminar una complicación, a Dificultad 2.
        - Preparar una Tarea: dices a qué esperas, y la haces cuando ocurra.
        - Pasar.
        - Lo que ofrezca el escenario, como manejar una consola o convencer a un enemigo.
    .ruling = Cada rasgo indica con qué atributo y disciplina se crea o se elimina. Puedes esperar a que un enemigo se
        mueva, se ponga al Alcance o ataque, o a que caiga un aliado; tu Tarea va justo después. La ayuda y
        la Tarea preparada caducan cuando vuelve a tocarte. Los enemigos también crean ventajas, salvo las criaturas.

rule-task_direct = Dirigir
    .text = Una vez por escena, quien está al mando puede ceder su Tarea: otro personaje hace una en el acto, y con su
        ayuda.

rule-task_guard = Defenderse
    .text = Dificultad 0. Hasta que vuelva a tocarte, atacarte tiene 1 más de Dificultad.
    .ruling = Se tira con Perspicacia + Seguridad. Defender a un aliado de tu zona es Dificultad 1, y dura hasta que le
        toque a él. No se puede defender a quien ya está defendido.

rule-task_recover = Recuperarse
    .text = Forma Física + Mando, Dificultad 2. Si lo logras, puedes volver a evitar una Herida, cada Efecto de tus
        dados de cobertura vale 1 más de Resistencia, y cada punto de Inercia que gastes te devuelve 2 de Estrés.
    .ruling = La Resistencia extra dura hasta tu próximo Turno. En toda zona hay dónde agazaparse, pero solo
        las que tienen cobertura dan dados de cobertura.

rule-task_sprint = Esprintar
    .text = Forma Física + Seguridad, Dificultad 0, una vez por Ronda. Avanzas una zona, y otra por cada punto de
        Inercia. El mal terreno lo complica, y admite el éxito por un precio.
    .ruling = Una zona obstruida suma 1 a la Dificultad; un conducto o una zona estrecha, 2. Puedes acabar al
        Alcance de alguien, igual que al Desplazarte. También puedes salir del de un enemigo.

rule-task_first-aid = Primeros auxilios
    .text = Osadía + Medicina, Dificultad 1, con el paciente al Alcance. Si lo logras, deja de agonizar. Por 2 de
        Inercia, además, se levanta y sigue luchando, igual que quien ignora una Herida con Determinación.

chapter-attacks = Ataques

rule-attack_lethal = Aturdir o matar
    .text = Se decide antes de tirar. Atacar a matar suma 1 de Amenaza; a un PNJ le cuesta 1.
    .ruling = El PNJ que no puede pagar ataca para aturdir. El defensor que gana un cuerpo a cuerpo aturde, salvo que
        pague por matar. Cada peligro indica sus dados y si es letal.

rule-attack_melee = Cuerpo a cuerpo
    .text = Hay que tener al rival al Alcance. Es una tarea enfrentada de Osadía + Seguridad, a Dificultad 1 para
        ambos, y golpea quien gane, aunque sea el defensor. El ganador puede zafarse y renunciar al daño.
    .ruling = El atacante que gana puede zafarse en vez de causar el daño, mientras no gaste Inercia en él; también
        puede proponérselo desde el principio. Las manos desnudas tienen daño 1, Derribo y No Letal. Los heridos no
        se defienden.

        El golpe del defensor es un ataque. Si tuviera más Dificultad, como al matar con un arma No Letal, la
        defensa debe bastar para haber ganado con esa Dificultad. Quien no pueda aturdir con un arma Mortífera usa
        las manos.

rule-attack_ranged = Disparar
    .text = Control + Seguridad, Dificultad 2, contra cualquier blanco a la vista. Si hay alguien más al Alcance del
        blanco, el 19 también es complicación, y una complicación le da a uno de ellos.
    .ruling = A cuál se decide al azar, y su daño se tira aparte. Un blanco a oscuras suma 1 a la Dificultad.

rule-attack_damage = Daño
    .text = Tira tantos dados de desafío como el daño del arma más tu Seguridad. El blanco descuenta su Resistencia:
        su armadura y lo que saquen sus dados de cobertura. Lo que quede lo pierde de Estrés.
    .ruling = Todos aprovechan la cobertura de su zona contra los disparos de quien no esté a su Alcance. Una ligera da
        1 dado; los muebles o el quicio de una puerta, 2; un mamparo, 4. Solo cuenta la mejor armadura que se lleve.

chapter-injuries = Heridas

rule-injury_cause = Resultar herido
    .text = Recibir 5 o más de daño de golpe es una Herida. También lo es quedarse sin Estrés, o recibir daño cuando ya
        no queda. Un impacto que haga las dos cosas causa dos Heridas.
    .ruling = A un oficial la Herida le deja además una secuela: una complicación que dura hasta que se cura.

rule-injury_avoid = Evitar una Herida
    .text = Una vez por escena puedes librarte de una Herida, por 2 de Inercia como gasto inmediato o a cambio de una
        complicación. El Estrés lo pierdes igual.
    .ruling = Anula una sola Herida: si eran dos, sufres una. La complicación es una secuela.

rule-injury_ladder = Cómo se acumulan las Heridas
    .text = El herido queda fuera de la escena: inconsciente si lo atacaron para aturdir, y agonizante si fue a matar.
        Atacarlo suma 1 de Amenaza; a un PNJ le cuesta 1.
    .ruling = Una segunda Herida, del tipo que sea, deja agonizante al que estaba aturdido, y mata al que ya tenía una
        letal, aun con primeros auxilios. Un buen impacto puede ser fatal incluso en aturdir.

rule-injury_scene-end = Al acabar la escena
    .text = Los aturdidos vuelven en sí, con sus secuelas. Los agonizantes mueren, a no ser que hayan recibido primeros
        auxilios; entonces siguen postrados hasta que se los cure.
    .ruling = Antes de cerrar una escena, quienes del equipo estén en la zona de un agonizante tienen un último intento
        de primeros auxilios. Sin enemigos a la vista, también quienes lo vean y puedan llegar hasta él en un Turno.
        Si es un enemigo, se les pregunta si quieren hacerlo. Una máquina no admite primeros auxilios ni curas.

        Si todo el equipo está estable y nadie puede curarlo, se espera hasta 30 Turnos a que acabe alguna cuenta
        atrás. Después, la misión se da por perdida.

rule-injury_captives = Prisioneros
    .text = Un herido no puede impedir que lo capturen.
    .ruling = Tras un combate puedes atar y registrar a un enemigo caído: así no vuelve a estorbar y se puede hablar
        con él. El que conserve un arma Oculta se suelta seis Turnos más tarde.

        Los enemigos que no vean a ninguno de vosotros en pie hacen lo mismo con vuestros caídos, y dejan sus armas
        en el suelo. Los que no luchan a matar dan primeros auxilios a los agonizantes. Las criaturas no hacen
        prisioneros.

        Un compañero puede desatarte: al instante si está en tu zona o, en combate, con una Tarea y al Alcance. A los
        seis Turnos te sueltas con cualquier arma que conserves; si no, cada Turno tiras Control + Seguridad a
        Dificultad 2.

rule-injury_ignore = Ignorar una Herida
    .text = Por 1 de Determinación, y sin Valor de por medio, sigues en pie lo que queda de escena. Atacarte no cuesta
        Amenaza extra, y tu próxima Herida será la segunda. Después la Herida sigue su curso, y tanto los primeros
        auxilios como la curación tienen 1 más de Dificultad.
    .ruling = Se te pregunta en el momento de sufrirla. El último intento de primeros auxilios llega al acabar la
        escena, así que ya tiene esa Dificultad añadida.

rule-injury_treat = Curación
    .text = Fuera de combate, Control + Medicina a Dificultad 2 quita una Herida junto con sus secuelas. La misma tarea
        quita una secuela que haya quedado suelta, y otra por cada 2 de Inercia.
    .ruling = Lleva un Turno, y se puede volver a intentar.

chapter-weapons = Armas

rule-weapon_size = A una mano o a dos
    .text = Manejar con una mano un arma de dos suma 1 a la Dificultad del ataque.
    .ruling = Te falta una mano mientras sostienes otra arma o una linterna encendida, o si tienes un brazo herido.

rule-weapon_effects = Efectos de daño
    .text = Se aplican todos en cuanto los dados de daño muestran algún Efecto:
        - Área: da también a quien esté al Alcance del blanco y, por Efecto, a otro enemigo de la zona, pero a nadie
          que fuera más difícil de acertar. Con una complicación, da a un aliado que esté allí.
        - Cruel X: X más de daño por Efecto.
        - Derribo: el blanco cae al suelo, salvo que sume 1 de Amenaza por Efecto. Un PNJ la paga.
        - Intensa: evitar la Herida cuesta 1 más por Efecto.
        - Perforante X: X menos de Resistencia por Efecto.
    .ruling = Los blancos adicionales de Área se eligen al azar. No afecta a los heridos, y solo una granada
        alcanza a quien la usa.

rule-weapon_qualities = Cualidades de las armas
    .text = Se aplican siempre:
        - Aparatosa: solo sirve en un Turno en que la Prepares.
        - Carga: si la Preparas, el ataque gana Área, Intensa, Perforante 2 o Cruel 1.
        - Granada: llega hasta distancia Media, y tienes tres por escena.
        - Imprecisa: apuntar no sirve de nada.
        - Incapacitante: atender y curar sus Heridas tiene 1 más de Dificultad.
        - Mortífera: aturdir con ella tiene 1 más de Dificultad.
        - No Letal: matar con ella tiene 1 más de Dificultad.
        - Oculta X: se esconde con una acción menor. Dar con ella, al registrar o al observar, exige Perspicacia o
          Razón + Seguridad a Dificultad X.
        - Precisa: apuntar repite todos los d20 que haga falta.
    .ruling = Puedes observar a quien no sea prisionero por si lleva armas Ocultas: en combate es una Tarea; fuera
        de él se hace una vez por escena y no lleva tiempo. Una sola tirada vale para todo lo que lleve, y no da
        Inercia. Un registro siempre encuentra lo que ya se ha visto. Los enemigos observan igual a sus prisioneros.
