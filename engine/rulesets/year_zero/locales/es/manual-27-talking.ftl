chapter-talking = Convencer y mandar

rule-skill_manipulate = Manipulación
    .text = Para convencer a alguien, tira Manipulación contra la suya. En combate es una acción lenta. Suma un dado
        por tener más gente de tu parte, otro por pedir algo que no le cuesta nada, otro si tiene heridas, otro si ya
        le has ayudado y otro si expones bien tu caso. Resta uno por estar en minoría, por pedir algo costoso, por no
        ofrecerle nada, por entenderos mal y por hablar desde otra zona.

        Quien pierde hace lo que pides, quizá a cambio de algo, o ataca. Las ventajas evitan el precio, consiguen más
        de lo pedido o te ganan un favor, con el que tu próxima petición no necesita tirada.
    .ruling = Expones bien tu caso si has estudiado a quien te escucha, o si has averiguado lo que el escenario
        considera pertinente. Un oficial que pueda tirar de galones usa Mando, si le va mejor.

        Además de lo que fije el escenario, puedes pedirle a alguien neutral que te indique el camino o te dé un
        objeto, y a un enemigo que se aparte o, si tiene heridas o está en minoría, que se rinda. El enemigo al que no
        convences ataca. Las criaturas y las máquinas hostiles no escuchan.

        Un PNJ también puede presionarte a ti, y tú puedes pedir al personaje de otro jugador que te acompañe o te
        entregue algo. El personaje jugador que pierde accede, ataca o pone un precio: un favor, si es un PNJ, o una
        petición a cambio, que el otro jugador puede rechazar.

rule-skill_command = Mando
    .text = Como acción lenta, tira Mando para cortar el pánico de otro, o para dar una orden en combate. Cada éxito
        de la orden suma un dado a la tirada que la cumpla. Ambas cosas valen de viva voz o por radio.
    .ruling = La orden puede ser atacar, moverse, atender a los heridos o hacer funcionar algo. Dura una de esas
        tiradas, o hasta que acabe el combate. En sigilo, calmar a alguien cuesta un movimiento.
