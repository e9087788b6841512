chapter-talking = Convencer y mandar

rule-skill_manipulate = Manipulación
    .text = Para convencer a alguien, tira Manipulación contra la suya. Suma un dado por tener más gente de tu parte,
        otro por pedir algo que no le cuesta nada, otro si tiene heridas y otro si ya le has ayudado. Resta uno por
        estar en minoría, por pedir algo costoso, por no ofrecerle nada, por entenderos mal y por hablar desde otra
        zona.

        Quien pierde hace lo que pides, quizá a cambio de algo, o ataca. Las ventajas evitan el precio, consiguen más
        de lo pedido o te ganan un favor, con el que tu próxima petición no necesita tirada.
    .ruling = El escenario fija qué se le puede pedir a un PNJ. Un PNJ también puede presionarte a ti, y tú puedes
        pedir al personaje de otro jugador que te acompañe o te entregue algo. El personaje jugador que pierde accede,
        se niega a cambio de 1 de Estrés, o ataca. Un oficial que pueda tirar de galones usa Mando, si le va mejor.

rule-skill_command = Mando
    .text = Como acción lenta, tira Mando para cortar el pánico de otro, o para dar una orden en combate. Cada éxito
        de la orden suma un dado a la tirada que la cumpla. Ambas cosas valen de viva voz o por radio.
    .ruling = La orden puede ser atacar, moverse, atender a los heridos o hacer funcionar algo. Dura una de esas
        tiradas, o hasta que acabe el combate. En sigilo, calmar a alguien cuesta un movimiento y se puede intentar
        una vez por Turno.
