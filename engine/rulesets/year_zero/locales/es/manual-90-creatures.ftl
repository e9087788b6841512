chapter-creatures = Criaturas

rule-xeno_speed = Velocidad
    .text = Una criatura saca una carta por punto de Velocidad, y en cada una tiene una acción lenta y una rápida. Su
        Salud sigue siendo una sola.

rule-xeno_attack = Los ataques de una criatura
    .text = Cada especie tiene una tabla de seis ataques, y un D6 elige uno cada vez. Casi todos exigen que esté
        Adyacente. Un ataque puede herir, perforar la armadura, aterrar, derribarte, desarmarte, llevarte a rastras,
        sujetarte para algo peor, causar una herida concreta o dejarte algo dentro. Tras algunos, huye.
    .ruling = Un ataque que tira dados se puede bloquear, y tiene +2 contra alguien en el suelo. Si te ha sujetado, su
        siguiente ataque es el remate, salvo que te liberes o un compañero la aparte de un empujón.

rule-xeno_injury = Una criatura a 0 de Salud
    .text = Una criatura no queda Malherida. Tira un D6 en su propia tabla, y puede morir, agonizar, hacerse la
        muerta, lanzar un último ataque o huir renqueando.
    .ruling = El dado se tira en secreto, y agonizar no se distingue de fingir: tienes un Turno para rematarla o
        alejarte. Nada sobrevive dos veces a 0 de Salud.

rule-xeno_armour = Coraza
    .text = Casi todas las criaturas tienen armadura natural, que se tira como cualquier otra. Contra el fuego puede
        ser menor.

rule-xeno_special = Rarezas
    .text = Una especie puede tener cualquiera de estas.
        - Sangre ácida, que salpica a todos los Adyacentes cuando la hieren y corroe trajes y cascos.
        - Velocidad plena por conductos y zonas estrechas.
        - Fuerza para romper puertas bloqueadas.
        - Miedo al fuego, que la ahuyenta y la mantiene fuera de las zonas en llamas.
        - Un ciclo vital, del huevo al adulto pasando por un huésped vivo.
    .ruling = Las heridas por fuego no salpican, y ninguna salpicadura entra en un vehículo.
        Cada 6 que saca el ácido hace 1 de daño y corroe 1 de la armadura de
        un traje. Un huevo se agita si un Turno acaba con un humano a su lado, y se abre si un Turno después sigue
        habiendo uno. El huésped pierde el sentido, vuelve a levantarse y muere cuando sale la cría; quienes lo ven
        tiran Pánico. En un sintético no crece nada.
