chapter-skills = Habilidades

rule-skill_stunts = Ventajas
    .text = Cada éxito por encima de los necesarios compra una ventaja.
        - Maquinaria Pesada, Aguante, Movilidad, Pilotar, Tecnología y Supervivencia: +1 a tu próxima tirada de esa
        habilidad, o impresionar a alguien.
        - Maquinaria Pesada, Aguante y Tecnología: no volver a tirar por este mismo reto.
        - Maquinaria Pesada y Tecnología: hacerlo en la mitad de tiempo.
        - Maquinaria Pesada: hacerlo en silencio, o romperlo para siempre.
        - Tecnología: no dejar huellas, o averiguar algo más.
        - Aguante contra un peligro, y Movilidad en un salto: ceder un éxito a un aliado que aún tenga que tirar.
    .ruling = Solo se ofrecen las ventajas que aquí pueden importar, y si te alcanza para todas no se te pregunta. La
        mitad de tiempo te deja medio Turno para moverte, o convierte una acción lenta en rápida. Al negociar, un PNJ
        impresionado cuenta como alguien a quien has ayudado. Manejar una máquina hace un ruido normal salvo que sea
        en silencio, y las huellas en un sistema vigilado atraen a los enemigos humanos.

rule-skill_observe = Estudiar una amenaza
    .text = Tira Observación para estudiar a un enemigo o una criatura a la vista. Un éxito dice si es un peligro, y
        su Salud, armadura y Velocidad. Cada éxito extra responde con la verdad a una pregunta:
        - ¿Viene a por ti?
        - ¿Hay más a dos zonas o menos, y dónde?
        - ¿Cómo pasar o salir? Las zonas de alrededor pasan a tu mapa, y sabes qué salidas no tienen un enemigo
        detrás.
    .ruling = Cuesta un movimiento en modo sigilo y una acción lenta en combate. Un fallo no revela nada o, una de
        cada tres veces, te deja una idea equivocada de lo que pretende. Al registrar, escuchar o distinguir a un
        enemigo, los éxitos extra se gastan solos: primero en saber si hay enemigos a dos zonas o menos, y después en
        cómo salir.

rule-skill_failure = Percances
    .text = Una tirada fallida significa que la cosa queda sin hacer, y a veces algo peor.
    .ruling = Fallar Maquinaria Pesada hace un ruido fuerte. Fallar Tecnología dispara la alarma, si la hay. Fallar
        Pilotar es un choque, que hiere a todos los de a bordo.

rule-skill_survival = Refugio
    .text = A la intemperie, una tirada de Supervivencia encuentra refugio del frío, el calor, las tormentas de arena
        y la lluvia ácida.
    .ruling = La búsqueda lleva un Turno, y cada personaje tiene un intento por zona. El refugio sirve para todos los
        presentes, hasta que dejan la zona.
