chapter-characters = Personajes

rule-char_stats = Atributos y habilidades
    .text = Hay cuatro atributos, de 1 a 5, y de cada uno dependen tres habilidades, de 0 a 5. Una habilidad que no
        tengas se tira igualmente, solo con el atributo. Tu Salud completa es tu Fortaleza.
        - Fortaleza: Maquinaria Pesada, Aguante, Combate CaC
        - Agilidad: Movilidad, Pilotar, Combate a Distancia
        - Intelecto: Observación, Tecnología, Supervivencia
        - Empatía: Manipulación, Mando, Cuidados Médicos

rule-char_talents = Profesiones y talentos
    .text = Tu profesión te da un talento, y puedes tener más. Un talento puede sumar dados, siempre o en cierta
        situación, permitirte forzar dos veces, subir tu Salud o tu carga, templar tus Tiradas de Pánico o dejarte
        hacer algo que los demás no pueden. Tu ficha explica cada uno de los tuyos.
    .ruling = El Análisis de un científico es una tirada de Observación sobre una criatura, viva o muerta. Con éxito
        revela sus puntos débiles y alivia 1 de Estrés a toda la zona. Si falla, suma 1.

rule-char_signature = Recuerdo
    .text = Una vez por Acto, un momento con tu recuerdo alivia 1 de Estrés. En combate es una acción lenta. No
        sirve mientras el hambre, el frío u otra cosa impidan el alivio.

rule-char_ties = Colega y Rival
    .text = Puedes tener un Colega y un Rival entre la tripulación.
    .ruling = Un compañero atiende y calma primero a su Colega, y a su Rival el último. Algunos talentos exigen que tu
        Colega esté en la zona, y un escenario puede preguntar por ambos vínculos.

rule-char_agenda = Agendas personales
    .text = Cada Acto da a tu personaje un objetivo privado, que ningún otro jugador ve. Si lo has cumplido al acabar
        el Acto, ganas un Punto de Historia.
    .ruling = Toda agenda tiene una condición que el juego comprueba, y se te avisa en privado cuando la cumples.

rule-char_story-point = Puntos de Historia
    .text = Después de cualquier tirada de habilidad, gasta uno para sumar un éxito, haya fallado o no. Puedes guardar
        tres.
    .ruling = No se ofrece en un éxito al que otro más añadiría poco, ni en una tirada que el pánico haya cancelado.

rule-char_traitor = Traidores
    .text = Quien se vuelve contra la tripulación juega la escena hasta el final. Si sobrevive pasa a ser un PNJ, y su
        jugador toma un personaje libre, si queda alguno.
    .ruling = El punto de no retorno es un ataque deliberado a alguien de la tripulación, y se te avisa antes. Un
        ataque forzado por el pánico no cuenta. Un escenario también puede señalar a un traidor. La escena acaba
        tras tres Rondas sin un golpe entre tripulantes.

rule-supply_roll = Recursos
    .text = El Aire, el Agua, la Comida y la Energía son puntuaciones, que solo se llevan donde el escenario lo pide,
        por personaje o en común. Para gastar un recurso, tira tantos dados de Estrés como su puntuación, seis como
        mucho. Cada 1 le resta un punto, y no provoca pánico.
        - Aire: cada Turno, tras un combate y tras una tirada de Movilidad
        - Agua: cada día, tras un combate y tras una tirada de Movilidad
        - Comida: cada día
        - Energía: por cada barrido, cada tirada a la que ayude el objeto y cada Turno que pase encendido
    .ruling = La Energía es del objeto, que a 0 no sirve ni de herramienta, ni de lámpara, ni de soplete, ni de arma.
        Un traje sellado tiene su propio Aire, que solo se gasta donde no hay otra cosa que respirar. Las tiradas de
        Aire, Agua, Comida o de una lámpara solo se muestran si cuestan algo. Los Malheridos no gastan Agua tras un combate, y
        un grupo en el que nadie sigue en pie no gasta Agua ni Comida.

rule-load_limit = Carga
    .text = Puedes llevar el doble de tu Fortaleza en objetos normales. Uno pesado cuenta como 2, 3 o 4; uno ligero,
        como medio o un cuarto; uno diminuto no cuenta. La Comida y el Agua cuentan como un objeto por cada 4 puntos,
        redondeando hacia arriba.
    .ruling = Un traje pesa lo mismo puesto que a cuestas. Las provisiones comunes no las carga nadie.

rule-load_over = Sobrecarga
    .text = Puedes cargar hasta el doble de tu límite. Mientras lo superes, correr o arrastrarte en combate exige una
        tirada de Movilidad. Si falla, sueltas la carga o te quedas donde estás.
    .ruling = Solo sueltas lo que sobra, empezando por lo más pesado.

rule-time_units = Rondas, Turnos y Ciclos
    .text = Una Ronda son unos segundos de combate. Un Turno son unos minutos de sigilo. Un Ciclo es una tanda de
        trabajo o de sueño, y cuatro hacen un día.
    .ruling = Un Turno son 60 Rondas, y un Ciclo, 60 Turnos. Se juega por Rondas, haya enemigos o no, mientras alguien
        de la tripulación afronte un peligro o una Tirada de Muerte cada Ronda y alguno de los presentes aún pueda
        hacer algo. Eso les consume el Turno. Si nadie puede, las Rondas corren solas.

        Un Ciclo de sueño pasa en silencio. Lo interrumpen el daño o el pánico en la zona, cualquier señal de un
        enemigo o un recurso que baje a 1.
