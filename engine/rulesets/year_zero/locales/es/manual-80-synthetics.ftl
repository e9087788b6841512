chapter-synthetics = Sintéticos

rule-synth_mind = Lo que se ahorra un sintético
    .text = Un sintético nunca fuerza una tirada, no tiene Estrés y no entra en pánico. Sus atributos pueden pasar de
        5. No necesita aire, comida, agua ni sueño, y el vacío, el frío y la enfermedad no le afectan.

rule-synth_damage = Daño a un sintético
    .text = Con Salud 0 sigue en pie, y cada ataque que le hace daño es una herida de su propia tabla. Una fila que ya
        tenga pasa a ser la siguiente. No hace Tiradas de Muerte ni puede morir, y solo una reparación le devuelve
        Salud.
    .ruling = Las seis filas le quitan la voz, un ojo, el paso, un brazo y las piernas, y por último lo apagan. Solo la
        historia puede destruirlo. Si toda la tripulación está muerta o apagada, se pierde la partida.

rule-synth_repair = Reparaciones
    .text = Un Turno y una tirada de Tecnología le devuelven toda la Salud y le arreglan todas las heridas, y puede
        hacerlo él mismo. Tras un Apagado del Sistema, una fuente de alimentación, un Turno y una tirada de Tecnología
        le permiten hablar. Otra reparación le permite actuar, y le deja un trauma.
    .ruling = Como fuente vale cualquier objeto al que le quede Energía, a costa de una tirada de Energía. Cada persona
        tiene un intento, y otro si hay nuevos daños o en un nuevo Ciclo. Al no sentir Estrés, solo la amnesia cambia
        cómo se juega un sintético.

rule-synth_secret = Pasar por humano
    .text = Algunos sintéticos ocultan lo que son.
    .ruling = El que pasa por humano sigue todas las reglas de los humanos, para que los demás jugadores no noten
        nada: fuerza, entra en pánico, respira y sana, y ningún atributo pasa de 5. Lo delatan una herida crítica,
        cualquier cosa que habría dejado Malherido a un humano, la decisión de su jugador o la historia. Desde
        entonces sigue las reglas de los sintéticos.
