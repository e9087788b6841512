chapter-zones = Zonas

rule-zone_borders = Límites
    .text = El mapa se divide en zonas. Entre dos de ellas hay un paso abierto, una pared, una puerta o una escotilla.
        Se ve a través de los pasos abiertos, y de nada más.
    .ruling = Un recodo es un paso abierto que corta la visión. Si te asomas a una puerta ves la zona del otro lado,
        pueden verte desde ella y la puerta te da cobertura. Un conducto corta la visión y las personas lo cruzan a
        rastras, lo que en modo sigilo lleva un Turno entero.

rule-zone_range = Rangos
    .text = Hay cinco rangos.
        - Adyacente: al alcance de la mano.
        - Corto: en la misma zona.
        - Medio: en la zona contigua.
        - Largo: hasta cuatro zonas.
        - Extremo: más allá.

rule-zone_cluttered = Zonas obstruidas
    .text = Entrar en una exige una tirada de Movilidad. Si fallas entras igualmente, pero te caes.
    .ruling = En modo sigilo es una tirada grupal, y la caída hace un ruido normal. Las criaturas y quienes ya van por
        el suelo no tiran.

rule-zone_dark = Oscuridad
    .text = En una zona oscura, Observación tiene -2. Los disparos hacia ella o dentro de ella tienen -2, y nadie
        puede disparar desde ella a otra zona, ni a través de ella. Los disparos hacia una zona con luz escasa tienen
        -1.
    .ruling = Las dos penalizaciones nunca se suman. Una lámpara encendida deja una zona oscura en luz escasa, pero
        quien la lleva no puede pasar inadvertido allí. Las criaturas no necesitan luz para descubrirte.

rule-zone_cramped = Zonas estrechas
    .text = En ellas solo puedes arrastrarte, y no puedes pasar ni disparar más allá de otro personaje.
    .ruling = Todos van en fila, en el orden en que entraron. En modo sigilo, entrar o salir a rastras lleva un Turno
        entero, y un grupo que va junto puede dar media vuelta.
