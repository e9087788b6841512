### Respuestas a los verbos del género. No llevan tiempo, y `$n` elige la redacción.
### Se usa la primera que exista: `answer-<verbo>-<clase de objeto>`, `answer-<verbo>`, `answer-<verbo>-alone`.

answer-busy = { $n ->
   *[0] Ahora no. Con la que está cayendo, no.
    [1] Ya habrá tiempo para eso, si sales de esta.
    [2] Bastante tienes con seguir con vida.
}
scenery-burnt = El fuego no ha dejado gran cosa de eso.
answer-far = Tendrías que acercarte más.
answer-any = { $n ->
   *[0] Te lo piensas y dejas en paz { $noun }.
    [1] De eso no saldría nada.
    [2] Serviría para matar el tiempo, y no te sobra.
}
answer-any-self = { $n ->
   *[0] De momento no te falta nada. Déjalo así.
    [1] Tienes cosas mejores que hacer con las manos.
}
answer-any-person = { $n ->
   *[0] { $noun } te echa una mirada, y te lo piensas mejor.
    [1] Aún te queda mucho que pasar con { $noun }. Mejor no.
    [2] No es día para hacerle eso a { $noun }.
}
answer-any-enemy = { $n ->
   *[0] No tienes tanta confianza con { $noun }.
    [1] Podría ser lo último que hicieras, y quedaría raro.
}
answer-any-helpless = { $noun } no está para eso. Necesita ayuda.
answer-any-animal = A saber cómo se lo tomaría { $noun }. Mejor no.
answer-any-body = { $n ->
   *[0] A { $noun } ya le da igual. A ti, todavía no.
    [1] Dejas en paz a los muertos.
}
answer-examine = { $n ->
   *[0] Repasas { $noun } con la mirada. Nada que no hubieras visto ya.
    [1] Por mucho que mires { $noun }, no sacas nada nuevo.
    [2] La vista se te detiene en { $noun } y sigue de largo.
}
answer-examine-mention = { $n ->
   *[0] Mirar de cerca no revela nada más.
    [1] Es lo que parecía a primera vista.
    [2] Echas un segundo vistazo, y no hay nada que añadir.
}
answer-examine-plain = { $n ->
   *[0] Repasas { $noun } con la mirada, sin sorpresas.
    [1] No hay nada fuera de lo común en { $noun }.
}
answer-read = { $n ->
   *[0] No hay nada que leer en { $noun }.
    [1] Buscas algo escrito en { $noun }, y no hay nada.
}
answer-look-under = { $n ->
   *[0] Miras debajo de { $noun }, a punto de dar un salto atrás. Nada.
    [1] Nada debajo de { $noun }. Te alegras más de lo que esperabas.
    [2] Solo mugre, y tu propia sombra.
}
answer-look-under-alone = Tus botas y lo que pisan. De momento, todo aguanta.
answer-look-behind = { $n ->
   *[0] No hay nada detrás de { $noun }. Por ahora.
    [1] Miras detrás de { $noun } y luego, deprisa, a tu espalda.
    [2] Ahí no han dejado nada, ni hay nada esperando.
}
answer-look-behind-alone = Te vuelves de golpe. Nada que no estuviera ya.
answer-look-behind-self = Te vuelves de golpe. Nada que no estuviera ya.
answer-look-in = { $n ->
   *[0] No encuentras nada útil en { $noun }.
    [1] En { $noun } no hay nada que te haga falta.
}
answer-look-up-alone = { $n ->
   *[0] Miras hacia arriba. Nadie lo hace nunca, y esta vez no hacía falta.
    [1] Ahí arriba no se mueve nada. Miras un poco más, por si acaso.
}
answer-search = { $n ->
   *[0] Un repaso rápido a { $noun } no da nada. Para revisarlo todo, escribe «registrar».
    [1] Rebuscas en { $noun } y solo sacas los dedos sucios.
}
answer-search-person = A { $noun } le gustaría saber qué te crees que haces.
answer-search-self = Te palpas los bolsillos. La lista está en «inventario».
answer-search-body = Lo que llevaba { $noun } ha quedado a la vista.
answer-smell = { $n ->
   *[0] Acercas la nariz a { $noun }. Huele a lo que huele todo aquí.
    [1] A nada que sepas nombrar.
    [2] El olfato no te dice nada nuevo de { $noun }.
}
answer-smell-alone = { $n ->
   *[0] A tu propio sudor, sobre todo.
    [1] A nada bueno. Respiras un rato por la boca.
    [2] Nada nuevo. Ojalá siga así.
}
answer-smell-close = Hay un olor que no es de ninguno de los tuyos, y es reciente.
answer-smell-fight = A sudor, y a algo como monedas calientes.
answer-smell-person = { $noun } huele a sudor viejo y a miedo nuevo. Tú también.
answer-smell-self = Has olido mejor. Cualquier cosa con olfato podría seguirte.
answer-smell-body = A poca cosa, todavía.
answer-listen = { $n ->
   *[0] Arrimas el oído a { $noun } y oyes tu propio pulso.
    [1] De { $noun } no sale ni un ruido.
}
answer-listen-alone = { $n ->
   *[0] Te paras a escuchar. Tu propio pulso, y nada que puedas jurar.
    [1] Ruidos pequeños, todos inocentes. Seguramente.
    [2] Escuchas hasta que el silencio empieza a pitar.
}
answer-listen-close = Algo respira aquí dentro, y no a tu compás.
answer-listen-sound = { $n ->
   *[0] Ahora, nada. El último ruido vino de la parte de { $zone }.
    [1] Aguzas el oído hacia { $zone }. Fuera lo que fuese, ahora va con más cuidado.
}
answer-listen-fight = La sangre en los oídos, y todo lo demás a la vez.
answer-listen-person = { $noun } respira, y procura que no se note.
answer-listen-self = El corazón te hace ruido por dos.
answer-listen-body = Nada. Ya lo sabías.
answer-touch = { $n ->
   *[0] Pones la mano en { $noun }. Los dedos te tiemblan más de lo que creías.
    [1] Tocas { $noun } y te limpias la mano en la pernera.
    [2] Es de verdad. Casi esperabas que no.
}
answer-touch-person = { $n ->
   *[0] Le pones la mano en el hombro a { $noun }. Lo tiene tenso como un cable.
    [1] { $noun } da un respingo, y luego hace como que no.
}
answer-touch-self = Conservas el calor y, que tú sepas, todas las piezas.
answer-touch-helpless = { $noun } sigue con vida, pero apenas lo nota.
answer-touch-body = No da señales de vida. Aun así, tardas en retirar la mano.
answer-taste = { $n ->
   *[0] Hoy has tomado malas decisiones. Lamer { $noun } no va a ser una de ellas.
    [1] Tienes la boca demasiado seca para notar ningún sabor.
}
answer-eat = { $n ->
   *[0] Tienes el estómago cerrado hasta nuevo aviso.
    [1] Miras { $noun } y descubres que no tienes tanta hambre.
}
answer-eat-alone = Tienes el estómago cerrado hasta nuevo aviso.
answer-drink = No tienes tanta sed. Todavía.
answer-drink-alone = Buena falta te haría un trago. Después.
answer-push = { $n ->
   *[0] Empujas { $noun }. No pasa nada.
    [1] Haces fuerza contra { $noun } y paras antes de que algo suene.
}
answer-pull = { $n ->
   *[0] Tiras de { $noun }. No pasa nada.
    [1] Das un tirón a { $noun } y sueltas antes de que algo ceda.
}
answer-push-way = A empujones no ganas nada. Si se puede abrir, basta con «abrir», y con «ir» pasas al otro lado.
answer-pull-way = A tirones no ganas nada. Si se puede mover, basta con «abrir» o «cerrar».
answer-move = { $n ->
   *[0] Mover { $noun } haría ruido y no serviría de nada.
    [1] Dejas { $noun } en su sitio. No es momento de mudanzas.
}
answer-switch = No das con ningún interruptor que sirva en { $noun }.
answer-turn = Girar { $noun } no serviría de nada.
answer-turn-alone = Das una vuelta entera, despacio. Todo sigue donde estaba.
answer-knock-alone = No va a contestar nadie.
answer-knock-fight = Con este estruendo no lo oiría nadie.
answer-shout-alone = Gritas, y el grito se pierde entre lo demás.
answer-shout-fight = { $n ->
   *[0] Gritas. Es un ruido más entre tantos, y algo alivia.
    [1] Gritas algo. Luego no recordarás qué.
}
answer-whistle-alone = Tienes la boca demasiado seca.
answer-hit = { $n ->
   *[0] Te desahogarías un segundo, y se oiría bastante más. Bajas la mano.
    [1] Destrozar { $noun } no te va a sacar de aquí.
    [2] Guárdate las ganas para algo que lo merezca.
}
answer-climb = { $n ->
   *[0] Subirte a { $noun } solo serviría para que se te viera mejor.
    [1] Buscas dónde apoyar el pie, piensas en la caída y te quedas donde estás.
}
answer-go = Por ahí no se sale. Para quitarte de la vista, escribe «esconderse».
answer-sit = { $n ->
   *[0] Si te sientas ahora, no tienes claro que vayas a levantarte.
    [1] Descansas las piernas lo que duran tres respiraciones. Solo sirve para oírlo todo más.
}
answer-sit-alone = { $n ->
   *[0] Si te sientas ahora, no tienes claro que vayas a levantarte.
    [1] Te agachas lo que duran tres respiraciones. Solo sirve para oírlo todo más.
}
answer-lie-alone = { $n ->
   *[0] Aquí no pegarías ojo ni cobrando.
    [1] Puede que luego te toque yacer mucho tiempo. Sigue en pie.
}
answer-stand-alone = Te enderezas. Algo te cruje en la espalda, demasiado alto.
answer-jump-alone = { $n ->
   *[0] Te pones de puntillas, piensas en el ruido al caer y bajas con cuidado.
    [1] Ya llevas todo el día dando respingos.
}
answer-take = { $n ->
   *[0] No ganas nada con llevarte { $noun }, y bastante cargas ya.
    [1] Dejas { $noun } en su sitio.
    [2] Si sales de esta, no vas a querer recuerdos.
}
answer-open = En { $noun } no hay nada que valga la pena abrir.
answer-shut = Cerrar { $noun } no iba a dejar nada fuera.
answer-use = { $n ->
   *[0] No se te ocurre para qué podría servirte { $noun }.
    [1] No sirve para nada de lo que necesitas.
}
answer-throw = Para eso tendrías que llevar { $noun } encima.
answer-throw-item = Tirarle { $noun } a alguien sería empezar algo sin poder acabarlo.
answer-throw-barred = El paso hacia { $noun } está cerrado. Ábrelo antes.
answer-put-item = Te quedas con { $noun }. Para entregar algo, escribe «dar».
answer-show-item = Levantas { $noun }. Nada se da por enterado.
answer-talk = { $n ->
   *[0] Le dices unas palabras a { $noun }. Consuela oír una voz.
    [1] No hay respuesta. Bien mirado, es un alivio.
}
answer-cut = Cortar { $noun } solo te dejaría con problemas más pequeños, y más numerosos.
answer-burn = Bastante mal están las cosas sin prender fuego a { $noun }.
answer-clean = { $n ->
   *[0] Frotas { $noun } con la manga. Ahora la manga también está sucia.
    [1] Que lo limpie el siguiente, si es que viene alguien.
}
answer-fix = Con una tarde libre, quizá. No es eso lo que te va a sacar de aquí.
answer-tie = Ningún nudo de los que sabes mejoraría las cosas.
answer-fill = Solo conseguirías ponerlo todo perdido y dejar rastro.
answer-count = Cuentas, y vuelves a contar. Algo te serena.
answer-count-alone = Cuentas hasta diez. Todo sigue pasando.
answer-write-alone = Piensas qué dejarías escrito para quien lo encuentre, y decides contárselo en persona.
answer-dig-alone = Bastante hondo es ya el agujero en que estás.
answer-swim-alone = Ya estás con el agua al cuello.
answer-kiss = ¿Para que dé suerte? Aún no has llegado a tanto.
answer-kiss-person = { $noun } se te queda mirando. Quizá cuando esto acabe.
answer-hug = Preferirías abrazar a alguien.
answer-hug-alone = Te rodeas con los brazos. Ayuda menos de lo que esperabas.
answer-hug-self = Te rodeas con los brazos. Ayuda menos de lo que esperabas.
answer-hug-helpless = Abrazas un momento a { $noun }. No basta.
answer-hug-body = Ya es tarde para eso.
answer-hug-person = { $n ->
   *[0] { $noun } se tensa y luego, durante un segundo, aprieta con fuerza. Nadie dice nada.
    [1] { $noun } te da dos palmadas en la espalda, sin dejar de vigilar por encima de tu hombro.
}
answer-wave-alone = Levantas la mano, con la esperanza de que nada devuelva el saludo.
answer-wave-person = { $noun } levanta dos dedos por toda respuesta.
answer-think-alone = Piensas. Todos los razonamientos acaban en el mismo sitio.
answer-think-goal = { $n ->
   *[0] Te obligas a pensar. Cada cosa a su tiempo. { $goal }
    [1] Debajo del miedo sigue habiendo un plan. { $goal }
    [2] Le das otra vuelta y sale lo mismo. { $goal }
}
answer-think-fight = Ya pensarás. Muévete.
answer-breathe-alone = Cuatro para tomar aire, cuatro para guardarlo, cuatro para soltarlo. El corazón no se da por aludido.
answer-sing-alone = { $n ->
   *[0] Tarareas media estrofa entre dientes. Antes era una canción alegre.
    [1] No te sale la melodía. Solo el ritmo, y es tu pulso.
}
answer-dance-alone = Las rodillas ya te bailan solas.
answer-pray-alone = { $n ->
   *[0] Resulta que aún te sabes las palabras.
    [1] Rezas en voz baja, por si quien escucha es otro.
}
answer-pray-fight = Rezas. La oración tiene una sola palabra.
answer-laugh-alone = Empieza como una risa. La cortas antes de que se convierta en lo otro.
answer-cry-alone = Te escuecen los ojos. Ya llorarás luego.
answer-swear-alone = { $n ->
   *[0] Sueltas una retahíla de tacos en voz baja. Todos merecidos.
    [1] Gastas una palabrota que tenías reservada.
}
answer-swear-fight = No has parado desde que empezó esto.
answer-wake-alone = Lo intentas. No es de esa clase de pesadillas.
answer-xyzzy-alone = Una voz cavernosa no dice absolutamente nada. Casi lo prefieres.

parser-where-to = { $verb ->
    [throw] ¿Adónde quieres lanzar { $item }?
    [put] ¿Dónde quieres poner { $item }?
   *[show] ¿A quién quieres enseñar { $item }?
}

## Lo que las reglas hacen con ellos.

cost-one-move = un movimiento
option-respond = Mirar con más atención: { $noun_bare }
option-noise = { $how ->
    [shout] Gritar, y que lo oiga lo que ande cerca
    [whistle] Silbar, y que lo oiga lo que ande cerca
   *[knock] Dar unos golpes, y que se oigan al lado
}
option-hurl = Lanzar { $item } a { $zone } para hacer ruido
made-noise = { $how ->
    [shout] { $who } grita. El grito llega lejos y tarda en apagarse.
    [whistle] { $who } silba dos notas, tan agudas que se oyen de lejos.
   *[knock] { $who } da tres golpes. Si hay algo al lado, los ha oído.
}
    .second = { $how ->
        [shout] { $who } da una voz, y el eco la devuelve más pequeña. Todo lo que tenga oídos sabe ya dónde buscar.
        [whistle] { $who } silba como quien llama a un perro.
       *[knock] { $who } llama con los nudillos y espera. Ha sonado más de la cuenta.
    }
hurled = { $where ->
    [here] { $who } lanza { $item }. El estrépito no se acaba nunca.
   *[beyond] { $who } lanza { $item } a { $zone }. Un golpe, algo que rueda, y silencio.
}
uncovered = { $who } da con { $items_a }.
parser-wondering-unlisted = Es una pregunta, así que no se ha hecho nada. Poder, se puede: { $label }.
