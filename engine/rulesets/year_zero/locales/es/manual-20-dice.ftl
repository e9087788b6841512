chapter-dice = Dados

rule-dice_pool = La tirada
    .text = Coge tantos dados base como sumen tu atributo y tu habilidad, aplica los modificadores y añade un dado de
        Estrés por cada nivel de Estrés. Un 6, en cualquier dado, es un éxito. Cada 6 de más puede comprar una
        ventaja.

        Cada opción muestra su reserva y su probabilidad antes de forzar, y «por qué» desglosa la última tirada.

rule-dice_modifiers = Modificadores
    .text = El equipo, los talentos, las heridas, la ayuda y las circunstancias dan o quitan dados base, y todo se
        acumula. La penalización que sobre al agotarse los dados base quita dados de Estrés. Sin dados no hay tirada,
        y la acción fracasa.
    .ruling = De varias herramientas para una misma habilidad solo cuenta la mejor.

rule-dice_push = Forzar
    .text = Puedes forzar una tirada una vez, la hayas fallado o no. Tu Estrés sube en 1 y después repites todos los
        dados que no sean un 6, junto con el nuevo dado de Estrés. Una tirada con un 1 en un dado de Estrés no se
        puede forzar.
    .ruling = Solo se te pregunta si forzar puede importar: no tras un éxito al que otros añadirían poco, ni cuando
        los dados no bastarían para llegar. «siempre» fija una respuesta, por separado para los fallos y para los
        éxitos.

rule-dice_stress-one = Un 1 en un dado de Estrés
    .text = Si algún dado de Estrés saca un 1, en la primera tirada o al forzar, haces una tirada de Pánico. Varios 1
        siguen siendo una sola tirada. Un 1 en un dado base no significa nada.

rule-dice_one-chance = Una sola oportunidad
    .text = Fuera de combate, cada personaje tiene un intento por objetivo. Tras un fallo debe probar otro, o debe
        cambiar algo. La tirada de un grupo es el intento de todos sus miembros. En combate puedes insistir cuanto
        quieras.
    .ruling = Un intento que el pánico anula no cuenta. Puedes volver a registrar una zona con luz donde no la había,
        o en otro Ciclo; volver a escuchar en otro Turno, y volver a calmar a alguien si sufre otro pánico. Una puerta
        ya dañada se puede volver a forzar. Un escenario puede permitir que un trabajo se repita.

rule-dice_help = Ayuda
    .text = Cada ayudante suma un dado, hasta tres. La ayuda se declara antes de tirar. En combate le cuesta al
        ayudante una acción del mismo tipo, lenta o rápida, que la que apoya, y puede darse fuera de turno.
    .ruling = En modo sigilo tira el mejor del grupo y los demás ayudan sin que se les pida. En combate, pedir ayuda a
        un aliado de tu zona es gratis: un compañero accede, y otro jugador decide. También puedes ofrecerla tú, como
        lo último que haces. En ambos casos vale para una tirada, hecha antes de que vuelva a tocarle al ayudante.

rule-dice_opposed = Tiradas enfrentadas
    .text = Cada éxito del otro lado anula uno de los tuyos, así que necesitas más que él. Solo puede forzar quien
        actúa.
    .ruling = El otro lado tira primero, de modo que decides si fuerzas viendo las dos tiradas. Un tripulante que se
        defiende tira igualmente sus dados de Estrés, y puede entrar en pánico.

rule-dice_npc = PNJ
    .text = Los PNJ no tienen Estrés, nunca fuerzan y no hacen tiradas de Pánico. Pueden ayudarse entre sí.
    .ruling = Un PNJ humano tiene moral en su lugar. Cuando baja a la mitad de su Salud, lo acorralan o ve caer
        Malherido a un compañero, tira esos dados en cuanto le toca. Sin ningún 6 se queda paralizado esa vez, huye o
        se rinde, con igual probabilidad.
