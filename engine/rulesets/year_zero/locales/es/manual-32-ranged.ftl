chapter-ranged = Combate a distancia

rule-ranged_attack = Disparar
    .text = Necesitas un arma en la mano y un objetivo a la vista y dentro de su alcance. Tira Combate a Distancia; un
        impacto hace el Daño del arma.
        - Adyacente -3, o +3 si el objetivo está indefenso o desprevenido.
        - Rango Medio -1, Largo -2, Extremo -3.
        - Objetivo grande +2, pequeño -2.
        - Luz escasa -1, oscuridad -2.
    .ruling = La luz que cuenta es la del objetivo. Se puede disparar hacia una zona oscura, pero no desde ella a otra
        ni a través de ella.

rule-ranged_throw = Lanzar
    .text = Cualquier cosa que se pueda lanzar sirve para atacar con Combate a Distancia, con los modificadores de un
        disparo.
    .ruling = Cae en la zona de su objetivo. Lo que no está hecho para lanzarse hace 1 de daño, o el suyo si es un arma
        cuerpo a cuerpo, y llega a rango Medio, o a Corto si es pesado. Lo diminuto no hace nada, y un arma hay que
        sacarla antes.

rule-ranged_aim = Apuntar
    .text = Una acción rápida da +2 a tu próximo disparo. Lo pierdes si antes haces cualquier otra cosa o te hieren.

rule-ranged_stunts = Ventajas a distancia
    .text = Cada éxito extra compra una de estas.
        - Un punto más de daño, cuantas veces quieras.
        - Acorralar al objetivo, que debe hacer una tirada de Pánico.
        - Intercambiar tu carta con la suya, desde la Ronda siguiente.
        - Hacerle soltar lo que empuña.
        - Derribarlo, o hacerlo retroceder por un paso abierto.
    .ruling = Un PNJ acorralado pierde su siguiente acción lenta y pone a prueba su moral. A las criaturas y a los
        sintéticos no se les puede acorralar.

rule-ranged_cover = Cobertura
    .text = Si una zona ofrece cobertura, una acción rápida te pone tras ella. Se suma a tu armadura contra los
        disparos: arbustos 2, mobiliario 3, puerta 4, mamparo interior 5, exterior 6, blindado 7. Solo la usan los PNJ
        entrenados para ello.
    .ruling = La conservas hasta que te mueves. No sirve contra alguien Adyacente a ti.

rule-ranged_full-auto = Fuego automático
    .text = Un arma automática puede soltar una ráfaga con +2. Tu Estrés sube en 1 antes de tirar. Los éxitos extra se
        pueden repartir entre otros enemigos de la zona del objetivo: el primero sobre cada uno hace el Daño del arma,
        y los demás compran ventajas.

rule-ranged_ammo = Munición
    .text = Nadie cuenta las balas. Un 1 en un dado de Estrés al disparar vacía el cargador, además de exigir una
        tirada de Pánico. Las recargas sí se cuentan, y cada una cuesta una acción lenta.
    .ruling = El cargador se vacía aunque el pánico anule el disparo. Algunas armas hay que recargarlas tras cada
        disparo. Si no te quedan cargadores, al recargar abres la munición que lleves.

rule-ranged_overwatch = Posición de guardia
    .text = Con un arma a distancia en la mano y sin enemigos Adyacentes, una acción rápida cubre una dirección hasta
        que vuelva a tocarte. Cuando un enemigo declara allí una acción puedes disparar antes, con la acción lenta de
        esa Ronda. Si dos que se cubren mutuamente disparan, una tirada enfrentada de Combate a Distancia decide quién
        va primero. Pierdes la guardia si haces otra cosa, si te atacan cuerpo a cuerpo o si sufres daño.
    .ruling = Una dirección es tu propia zona o uno de sus límites. Cubrir una puerta cubre a quien entre por ella. Un
        arma automática puede disparar una ráfaga. Si no te queda acción lenta, no puedes disparar hasta que empiece la
        próxima Ronda. A oscuras, o con un arma de alcance Corto, solo puedes cubrir tu propia zona.
