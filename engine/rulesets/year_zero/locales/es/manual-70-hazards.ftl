chapter-hazards = Peligros

rule-hazard_thirst = Sed
    .text = Tras un día sin agua no recuperas Salud ni alivias Estrés, y sufres 1 de daño cada Ciclo. Ya Malherido,
        haces una Tirada de Muerte cada Turno, que Cuidados Médicos no puede evitar. Beber le pone fin.
    .ruling = El daño de cualquier peligro suma 1 de Estrés, como todo daño, y no más. Solo las caídas, las explosiones
        y el fuego se frenan con armadura o causan más heridas críticas a quien ya está Malherido.

rule-hazard_hunger = Hambre
    .text = Tras un día sin comer no recuperas Salud ni alivias Estrés. Cada día, supera una tirada de Aguante o sufre
        1 de daño. Ya Malherido, haces una Tirada de Muerte cada día, que Cuidados Médicos no puede evitar. Comer le
        pone fin.

rule-hazard_exhaustion = Agotamiento
    .text = Tras un día sin dormir no alivias Estrés. Cada día, supera una tirada de Aguante con -1 por día en vela, o
        te duermes un Ciclo allí donde estés. Un Turno de sueño le pone fin.
    .ruling = Con eso vuelve a empezar la cuenta del día en vela. Si aún no estás agotado, solo la reinicia un Ciclo
        entero de sueño.

rule-hazard_vacuum = Vacío
    .text = Sin traje sellado, tira Aguante antes de cada Ronda, cada vez con un dado menos. Un solo fallo te deja
        Malherido, sin herida, y con una Tirada de Muerte por Ronda hasta que vuelvas a tener aire. Ponerse un traje
        es una acción lenta y una tirada de Movilidad.
    .ruling = Desde la zona contigua se sabe si otra mata en segundos. En sigilo, quien lleva un traje se lo pone
        antes de entrar, sin tirada, y se te pregunta primero si a alguien le falta.

rule-hazard_breach = Brechas en el casco
    .text = Un disparo que falla en una zona con pared exterior da en la pared, que tiene armadura 6. Cualquier daño
        que pase abre una brecha, igual que el del ácido o una explosión. La zona pierde el aire en un Turno. Mientras
        tanto, cada acción exige antes una tirada de Aguante, que es a su vez una acción rápida. Después, sus puertas
        se cierran sobre el vacío.
    .ruling = El aire dura hasta el final del Turno siguiente. En sigilo se tira al entrar y al empezar ese Turno.
        Cada fallo cuesta un movimiento, y se vuelve a tirar para el siguiente. Las puertas se cierran, pero no se
        bloquean.

rule-hazard_fall = Caídas
    .text = Una caída hace 1 de daño por cada 2 metros completos. Si saltas, tira Movilidad, y cada éxito resta un
        punto. La armadura protege.

rule-hazard_cold = Frío
    .text = Sin abrigo ni refugio no recuperas Salud ni alivias Estrés, y debes superar una tirada de Aguante o sufrir
        1 de daño: cada día si hace frío, cada Turno bajo cero y cada Ronda en el frío del espacio. Ya Malherido,
        haces Tiradas de Muerte en su lugar. Entrar en calor le pone fin.
    .ruling = Un vehículo sirve de refugio. Quien recibe un éxito por la ventaja de un amigo no necesita tirar.

rule-hazard_weather = Calor, arena y lluvia ácida
    .text = A la intemperie en un clima extremo, encontrar refugio exige una tirada de Supervivencia. Sin él, tienes
        las horas contadas.
    .ruling = Cada Turno, supera una tirada de Aguante o sufre 1 de daño, y no recuperas Salud. Ya Malherido, haces
        Tiradas de Muerte en su lugar. Un traje sellado o un vehículo te protegen, y a los sintéticos y las criaturas
        no les afecta.

rule-hazard_blast = Explosiones
    .text = Se tira el Poder Explosivo en dados base contra cada persona de la zona. Cada 6 es un punto de daño, y hay
        uno más para quien esté Adyacente al estallido. Un poder de 7 o más alcanza también las zonas contiguas, con 6
        dados menos.
    .ruling = Las paredes y las puertas cerradas la detienen.

rule-hazard_fire = Fuego
    .text = Se tira la Intensidad del fuego, 8 por lo común, en dados base. Cada 6 es un punto de daño, y la armadura
        protege. Cualquier daño te prende, y el fuego vuelve a atacar cada Ronda con un dado menos, hasta que no haga
        daño. Se apaga con una acción lenta y una tirada de Movilidad, tuya o de alguien Adyacente. Si te deja
        Malherido, haces una Tirada de Muerte cada Ronda hasta que te salven con Cuidados Médicos.
    .ruling = Una zona en llamas conserva su Intensidad mientras lo diga el escenario. El vacío o el agua apagan tus
        llamas.

rule-hazard_disease = Enfermedad
    .text = Tira Aguante contra la Virulencia, 3 dados por lo común. Si no la superas enfermas, y no recuperas Salud.
        Un Turno después sufres 1 de daño. Luego repites la tirada cada Turno: un fallo es 1 más, y un éxito te cura.
        Ya Malherido, tiras cada Ciclo, y un fallo es la muerte. Quien te vele puede tirar Cuidados Médicos en tu
        lugar.
    .ruling = Empezar a velar a alguien lleva un Turno, y dura hasta que quien vela sale de la zona. Contra el
        contagio de una zona se tira una vez por exposición, y un traje sellado lo evita.

rule-hazard_radiation = Radiación
    .text = La radiación débil da un Rad por Ciclo; la fuerte, uno por Turno; la extrema, uno por Ronda. Con cada Rad,
        tira un dado por cada uno que tengas y sufre 1 de daño por cada 6. Si te deja Malherido, cada nuevo Rad es una
        Tirada de Muerte. Mientras dure la exposición no recuperas Salud. Después pierdes un Rad por Turno, salvo que
        un dado de Estrés saque un 1 y lo vuelva permanente.
    .ruling = Un traje blindado contra la radiación la rebaja un grado. Los sintéticos no son inmunes, y las criaturas
        sí.

rule-hazard_drowning = Ahogamiento
    .text = Nadar cuenta como arrastrarse. Cada Turno bajo el agua, supera una tirada de Aguante o sufre 1 de daño. Ya
        Malherido, haces una Tirada de Muerte cada Turno hasta que te salven con Cuidados Médicos.
    .ruling = Entrar en el agua agota tu movimiento del Turno. Las Tiradas de Muerte siguen aunque te saquen.

rule-hazard_suffocation = Asfixia
    .text = Cuando se te acaba el Aire, tira Aguante cada Turno y tras cada tirada de Movilidad o de Combate CaC, cada
        vez con un dado menos. Un solo fallo te deja Malherido, con una Tirada de Muerte por Turno hasta que vuelvas a
        tener aire.
    .ruling = El aire viciado hace lo mismo a quien no tenga Aire propio.
