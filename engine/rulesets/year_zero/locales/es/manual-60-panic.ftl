chapter-panic = Estrés y pánico

rule-stress_gain = Ganar Estrés
    .text = Ganas 1 de Estrés cuando:
        - fuerzas una tirada, o disparas una ráfaga
        - sufres daño
        - pasas un día sin dormir, sin comer o sin beber
        - presencias un Análisis fallido
        - te ataca alguien de la tripulación
        - ves que alguien resulta ser un sintético
        - topas por primera vez con una criatura o un lugar espantosos, que pueden valer más

rule-stress_relief = Aliviar el Estrés
    .text = Un Turno entero de descanso, sin ningún enemigo conocido a la vista, alivia 1 de Estrés. Una tirada de
        habilidad, una herida, un pánico, un combate o esconderse de un enemigo en tu zona lo echan a perder.
        Algunos fármacos también lo alivian. La sed,
        el hambre, el agotamiento, el frío y algunos traumas impiden todo alivio.

rule-panic_triggers = Cuándo se tira Pánico
    .text = Tiras Pánico cuando:
        - un dado de Estrés saca un 1
        - ves u oyes a un amigo gritar, huir o enloquecer
        - el fuego enemigo te acorrala
        - sufres una herida crítica
        - una clase de criatura te ataca por primera vez
        - la historia es lo bastante horrible
    .ruling = La furia asesina no para hasta su propio final, así que mientras dura no se tira Pánico.

rule-panic_table = La Tirada de Pánico
    .text = Tira un dado y súmale tu Estrés.
        - 6 o menos: mantienes la calma
        - 7, tic: +1 de Estrés para ti y para los amigos de la zona
        - 8, temblores: -2 a las tiradas de Agilidad mientras duren
        - 9, sueltas algo: +1 de Estrés
        - 10, parálisis: no actúas la próxima vez que te toque; +1 de Estrés para ti y para los amigos de la zona
        - 11, buscas cobertura: te alejas en cuanto te toque; -1 de Estrés para ti, +1 para los amigos de la zona
        - 12, gritas: no actúas la próxima vez que te toque; -1 de Estrés; los amigos que lo oyen tiran Pánico
        - 13, huyes: corres a un lugar seguro, sin tirada de retirada, y no sales de él; -1 de Estrés; los amigos que
        lo ven tiran Pánico
        - 14, enloqueces: atacas a quien tengas más cerca hasta que uno de los dos quede Malherido; los amigos que lo
        ven tiran Pánico
        - 15 o más, catatonia: te derrumbas y no haces nada
    .ruling = Lo que sueltas es el arma que empuñas o, si no, cualquier objeto. El lugar seguro es la zona más cercana
        que ningún enemigo conocido tenga a la vista y que no te mate; si no la hay, te encoges donde estás. Un grito
        es un ruido fuerte. En sigilo, perder la vez es perder el resto del Turno, y buscas cobertura cuando este
        acaba. A un Malherido solo le afectan el Estrés de la fila y el objeto soltado. No puede gritar, y tampoco
        quien está en el vacío o bajo el agua, que se paraliza. El objeto cae al terminar la acción. En una misma
        cadena de pánicos, cada testigo tira una vez, y quien ha perdido el control desde la última vez que le tocó no
        tira como testigo.

rule-panic_cancel = El pánico cancela la acción
    .text = Si una tirada de habilidad desata un pánico de 10 o más, la acción no ocurre, por muchos éxitos que
        tuviera. Lo que el pánico te obliga a hacer la sustituye en el acto.
    .ruling = Una tirada para resistir un peligro nunca se cancela. La huida, la locura y la furia asesina empiezan en
        el acto sea cual sea su causa, aunque no te toque: un movimiento o un ataque, tras una acción rápida para
        prepararlo si hace falta. El ataque cuenta como la acción lenta de la Ronda. Quien está apresado espera a que le
        toque.

rule-panic_repeat = Pánico sobre pánico
    .text = Si tiras Pánico mientras sufres ya un efecto, el nuevo lo sustituye, y nunca es más leve.
    .ruling = Un total más bajo pasa a ser el actual más 1. Un tic o un objeto soltado cuentan hasta que hayas vuelto a
        actuar o, en sigilo, durante el resto del Turno. Con parálisis, gritos o catatonia no se puede forzar.

rule-panic_overkill = Furia asesina
    .text = Con el talento furia ciega y un enemigo a la vista, puedes cambiar un pánico de 11 o más por un ataque
        sin cuartel. Dura hasta que caigas tú o todos los enemigos a la vista. Los amigos de tu zona tiran Pánico.

rule-panic_end = El final del pánico
    .text = Los temblores, la huida, la furia y la catatonia duran hasta que alguien te calma con Mando, quedas
        Malherido o pasa un Turno.
    .ruling = El Turno en que empieza no cuenta. Un nuevo pánico no alarga la catatonia.

rule-panic_trauma = Traumas
    .text = Tras un Acto en el que hayas sacado 13 o más en Pánico, tira solo Empatía. Un éxito te deja un trauma,
        según un dado.
        - 1, fobia: +1 de Estrés al acercarte a lo que la causa, y una Tirada de Pánico si te quedas más de una Ronda
        - 2, alcoholismo: +1 de Estrés por cada Ciclo sin beber, y ningún alivio hasta que bebas
        - 3, pesadillas: tras dormir, un éxito en Empatía es +1 de Estrés y un día sin alivio
        - 4, depresión: cada día, un fallo en Empatía es +1 de Estrés y ningún alivio hasta el siguiente
        - 5, adicción: como el alcoholismo, con una droga
        - 6, amnesia: no reconoces a nadie, ni a ti
    .ruling = La fobia es a lo que causó el pánico: una clase de enemigo o, si no, el lugar. La amnesia borra a tu
        Colega y a tu Rival. Un trago o una dosis valen para un Ciclo.
