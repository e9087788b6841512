chapter-melee = Combate cuerpo a cuerpo

rule-melee_attack = Atacar
    .text = Tienes que estar Adyacente y de pie. Tira Combate CaC, con +2 si tu objetivo está en el suelo. Un impacto
        hace el Daño de tu arma, menos lo que pare la armadura.
    .ruling = Las manos desnudas, o un arma de fuego usada como porra, hacen 1.

rule-melee_stunts = Ventajas cuerpo a cuerpo
    .text = Cada éxito extra compra una de estas.
        - Un punto más de daño, cuantas veces quieras.
        - Intercambiar tu carta con la del objetivo, desde la Ronda siguiente.
        - Hacerle soltar el arma, o quitarle algo.
        - Derribarlo.
        - Apresarlo.

        Las dos últimas no funcionan con criaturas.

rule-melee_block = Bloquear
    .text = Antes de que se tire un ataque cuerpo a cuerpo contra ti, puedes gastar una acción rápida en bloquearlo
        con Combate CaC. Cada éxito tuyo anula uno del atacante, lo desarma o contraataca con el Daño de tu arma, que
        no se puede aumentar. Con las manos solo se bloquea a una persona desarmada; contra un arma o una criatura
        hace falta empuñar algo resistente.
    .ruling = Una criatura con dados de Combate CaC bloquea como una persona desarmada. Si el ataque falla de todos
        modos, tu bloqueo se tira por si contraatacas, pero no se puede forzar.

rule-melee_shove = Empujar
    .text = Una tirada de Combate CaC aparta hasta rango Corto a alguien Adyacente. Se puede bloquear.
    .ruling = Tiene -2 contra algo grande. También rompe una presa, así que es la manera de quitarle una criatura de
        encima a un compañero.

rule-melee_grapple = Apresar
    .text = Los dos caéis, y tu víctima suelta el arma. Solo puede intentar liberarse, con una acción lenta y una
        tirada enfrentada de Combate CaC. Tú solo puedes soltarla, o golpearla con las manos como acción rápida que no
        se puede bloquear. La presa termina si quedas Malherido.

rule-melee_retreat = Retirarse
    .text = Para pasar de Adyacente a rango Corto de un enemigo activo, tira Movilidad. Te alejas saques lo que
        saques, pero si fallas el enemigo tiene un ataque gratis contra ti, que no se puede bloquear.
    .ruling = Ese ataque lo tiene cada enemigo Adyacente que esté de pie. Nadie lo aprovecha con las manos desnudas
        contra una criatura.
