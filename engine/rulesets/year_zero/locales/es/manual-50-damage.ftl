chapter-damage = Daño y heridas

rule-damage_armour = Armadura
    .text = Solo se lleva un traje a la vez. Cuando te alcanzan, tira su valor en dados base. Cada 6 detiene un punto
        de daño.
    .ruling = Un impacto perforante reduce el valor a la mitad, redondeando hacia arriba.

rule-damage_broken = Malherido
    .text = Con Salud 0 quedas Malherido, y tiras una herida crítica, sea cual sea la causa, salvo el vacío. Puedes
        arrastrarte y murmurar, nada más. Cada nuevo ataque que te haga daño es otra herida.
    .ruling = Un amigo puede arrastrarte a la zona contigua, con una acción lenta o un movimiento. Te arrastras por tu
        cuenta cuando hay un enemigo a la vista. Si te quedas a solas en una zona peligrosa y aún no agonizas por
        ella, avanzas una zona hacia un lugar seguro cada Turno.

rule-damage_recover = Recuperación
    .text = Los primeros auxilios son una acción lenta y una tirada de Cuidados Médicos. Levantan a un Malherido con 1
        de Salud por éxito, y a los demás no les hacen nada. Sin ellos, te levantas con 1 de Salud al cabo de un
        Turno. A partir de ahí, cada Turno de descanso devuelve 1. La sed, el hambre, el frío, la enfermedad, la
        radiación y la falta de aire impiden todo esto.
    .ruling = Basta con estar en la misma zona. En sigilo, los primeros auxilios cuestan un movimiento y cada persona
        tiene un intento por cada vez que caes. El Turno en que caes no cuenta para levantarte. Un enemigo humano que
        se levanta después del combate se rinde, salvo que nada pueda con su moral.

rule-damage_coup = Golpe de gracia
    .text = Para matar a un humano Malherido, tira solo Empatía, sin dados de Estrés, y falla. En ambos casos ganas 1
        de Estrés. Quien tiene sangre fría ni tira ni lo gana.
    .ruling = Fuera de combate tienes un intento por cada vez que cae. Rematar a una criatura no exige tirada.

rule-injury_table = Heridas críticas
    .text = Tira dos dados, como decenas y unidades. Cuanto más alto, peor.
        - 11 a 13: sin aliento, aturdimiento, o 1 de Estrés por el dolor
        - 14 y 15: un esguince o sangre en los ojos, hasta una tirada de Cuidados Médicos
        - 16 a 43: días con menos dados, un brazo inútil, una pierna lenta o inútil, o daño con cada esfuerzo
        - 44 a 62: igual o peor, y todas mortales sin tratamiento, salvo la columna rota
        - 63 a 66: la muerte

        Tu ficha muestra cada herida, y el porqué de una tirada dice lo que te cuesta.
    .ruling = Una mano o un brazo inútil impide usar armas a dos manos, y dos impiden usar cualquiera y dar
        primeros auxilios. Quien solo puede
        arrastrarse avanza una zona por Turno. La columna rota obliga a arrastrarse, para siempre si no se trata antes
        de un Ciclo. El intestino rasgado exige en el acto una tirada contra su enfermedad.
        Una herida por fuego, frío, enfermedad, un disparo o un golpe se nombra según su causa, y sigue las reglas de
        la fila que haya salido. El daño por esfuerzo llega tras la acción, y el sigilo no lo causa.

rule-injury_death-roll = Tiradas de Muerte
    .text = Una herida mortal te da una Ronda, un Turno, un Ciclo o un día. Cuando se agota, tira Aguante, sin dados
        de Estrés y sin forzar. Si fallas, mueres. Si aciertas, ganas otro plazo igual.
    .ruling = Lo que queda de la Ronda o del Turno en que te hieren no cuenta. Un Punto de Historia puede salvar una
        Tirada de Muerte fallida. Un éxito de sobra da +1 a tu próxima tirada de Aguante.

rule-injury_save = Salvar una vida
    .text = Una tirada de Cuidados Médicos, como acción lenta, detiene el reloj de una herida mortal. Las peores le
        restan 1 o 2 dados, y tratarte a ti mismo, ya en pie, resta otros 2. Cada persona tiene un intento, y solo
        repite con mejor equipo médico. Salvar a alguien y levantarlo son tiradas distintas, en el orden que quieras.

rule-injury_heal = Curación
    .text = Los efectos de una herida duran los días que se tiren para ella, aunque tengas toda la Salud. Una vez al
        día, otra persona puede hacerte la cura con una tirada de Cuidados Médicos, y un éxito reduce a la mitad el
        tiempo que falta.
    .ruling = La cura del día lleva un Turno, y vale para todas las heridas que ya no son peligrosas.
