chapter-stealth = Modo sigilo

rule-stealth_turn = El Turno
    .text = Hasta que empieza un combate se juega por Turnos. En un Turno, cada personaje o grupo se mueve hasta dos
        zonas y echa un vistazo a cada una, o se queda donde está para una tarea larga, como un registro o trabajar en
        una máquina. La tripulación puede separarse.
    .ruling = Manejar el equipo y las puertas no lleva tiempo. Una tarea larga elegida después de moverse se hace en
        el Turno siguiente.

rule-stealth_enemies = Movimiento enemigo
    .text = Los enemigos se mueven después de la tripulación, en secreto, por el mismo mapa y las mismas puertas. Un
        humano recorre dos zonas por Turno.
    .ruling = Una criatura recorre hasta dos zonas por punto de Velocidad, salvo que tenga un paso propio. Ningún
        enemigo sabe dónde estás: se guía por lo que ha visto y oído.

rule-stealth_noise = Ruido
    .text = Los enemigos que oyen un ruido acuden a mirar.
    .ruling = Un ruido normal llega a una zona. Los disparos, los gritos y las alarmas llegan a cuatro; una puerta
        cerrada cuenta como dos zonas, y una pared como tres.

rule-stealth_passive = Enemigos pasivos
    .text = Ves a un enemigo pasivo en cuanto está en tu línea de visión. Él también te ve, y empieza el combate,
        salvo que te muevas en silencio y ganes Movilidad contra su Observación: -1 en su zona, 0 en la contigua, +1 a
        rango Largo, +3 a Extremo, o +2 tras una puerta abierta.
    .ruling = Te mueves en silencio salvo que decidas apresurarte, lo que se oye y no te lleva más lejos. Un grupo
        tira su peor Movilidad. La tirada vale hasta que te acercas más o el enemigo vuelve a actuar. Distinguir a una
        criatura pequeña exige una tirada de Observación. A un enemigo que te ha descubierto no se le puede hacer un
        ataque furtivo.

rule-stealth_active = Enemigos activos
    .text = Un enemigo activo sabe que andas cerca y puede acecharte. Se te avisa de que algo se aproxima, y él tira
        Movilidad contra tu Observación. Si gana, tiene un ataque gratis.
    .ruling = Antes tiene que encontrarte, como cualquier enemigo. Se acerca a su paso, y ataca desde tu zona o la
        contigua. Un grupo tira su mejor Observación. Nunca ataca sin que hayas tenido una ocasión de reaccionar a
        alguna señal suya.

rule-stealth_hidden = Enemigos ocultos
    .text = A un enemigo activo que se mantiene oculto no se le ve, ni siquiera en tu zona. Solo lo encuentras si
        antes lo ha situado un detector, o si registras el lugar donde está.
    .ruling = Registrar una zona descubre a quien se esconda en ella, salga lo que salga en la tirada. Si ya has
        gastado allí tu intento, solo puedes volver a mirar cuando una señal o un ruido apunten a ella.

rule-tracker_ping = El detector de movimiento
    .text = Cada personaje puede usar un detector una vez por Turno, y cada barrido exige una tirada de Energía.
        Indica todas las zonas, hasta cuatro de distancia, tanto dentro como al aire libre, donde se mueve algo
        grande. Lo que está quieto no aparece.
    .ruling = Un barrido no gasta movimiento. Su alcance cuenta todos los límites, también paredes y puertas cerradas.
        Algo se mueve si cruzó un límite en su último movimiento, o si es maquinaria que no para. Una señal no dice qué
        es: un amigo se ve igual que un monstruo. Solo lo diminuto no aparece nunca.

rule-tracker_spot = Una señal no es un blanco
    .text = Para combatir algo hay que tenerlo a la vista. Si es pequeño o está bien escondido, distinguirlo exige una
        tirada de Observación.
    .ruling = Esa tirada se hace sola cuando un enemigo oculto queda en tu línea de visión, si un barrido lo ha
        situado allí en este Turno o en el anterior. Con una criatura pequeña y pasiva no hace falta barrido: tiras
        siempre que te la encuentras.

rule-stealth_encounter = El encuentro cercano
    .text = Un cazador que está en tu zona o en la de al lado y aún no te ha encontrado registra los escondites de uno
        en uno. Antes de cada uno sabes dónde va a mirar. Puedes no moverte, contener la respiración, cambiar de
        escondite, escabullirte, lanzar algo, pedir a alguien que haga de señuelo o atacar primero.
    .ruling = Hay una sola tirada para que no te vea, y tus decisiones fijan sus condiciones. Un truco da
        hasta cuatro dados, y que registre tu escondite quita cuatro. Contener la respiración da dos más, por 1 de
        estrés.
        Si falla, el cazador ataca por sorpresa. Un cazador puede aprender un truco que ya le ha engañado; en cuanto
        tienes una señal de ello, el truco juega en tu contra.

rule-stealth_end = Entrar y salir del combate
    .text = Cuando un enemigo queda al descubierto, los Turnos dan paso a las Rondas.
    .ruling = El combate empieza cuando un enemigo a la vista descubre a la tripulación, o cuando alguien ataca. Un
        cazador del que no has tenido señal alguna te deja antes tomar una decisión. Termina cuando a un bando no le
        queda nadie capaz de luchar, o tras una Ronda entera sin que dos enemigos puedan verse.

rule-stealth_flee = Huir
    .text = No puedes correr más que una criatura. Sí puedes hacer que te pierda.
    .ruling = Un perseguidor que te pierde de vista gasta sus acciones en el lugar donde te vio por última vez, y
        después puede desistir. Cada puerta cerrada le cuesta una acción. Una criatura muy herida, o que ya ha abatido
        a alguien, puede no seguirte. Así que corre enseguida y cierra la puerta al pasar.

rule-stealth_split = Un combate en otra parte
    .text = Parte de la tripulación puede estar combatiendo mientras el resto no.
    .ruling = Quienes quedan fuera conservan su Turno y no se les pregunta nada, salvo que lo oigan. Entonces pueden
        unirse a las Rondas, renunciando a su Turno. Al acabar actúan ellos, y después los enemigos que no lucharon.
