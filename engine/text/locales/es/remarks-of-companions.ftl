### Lo que dicen los compañeros. La clave indica la ocasión y los criterios: véase engine/dialogue/stock_lines.py.
### $who es quien habla, $you el personaje del jugador y $about el tema.

ending-of-who = { $who_gender ->
    [f] a
   *[other] o
}

ending-of-about = { $about_gender ->
    [f] a
   *[other] o
}

remark_quiet_steady_1 = Fuera de los bolsillos todo lo que suene.
remark_quiet_steady_2 = Me voy fijando en el camino de vuelta. Alguien tiene que hacerlo.
remark_quiet_steady_then-doubt_1 = Lo hacemos por orden, sin prisas, y nos vamos a casa.
remark_quiet_nervous_then-fear_1 = ¿Soy yo, o hay algo mirándonos?
remark_quiet_nervous_1 = Todo el rato me parece que alguien va a llamarme.
remark_quiet_nervous_then-fear_2 = No hago más que aguzar el oído. Ojalá pudiera parar.
remark_quiet_wry_then-joke_1 = Que conste que a mí me ofrecieron un puesto de oficina.
remark_quiet_wry_then-joke_2 = ¿Alguien sabe si esto cuenta como horas extra?
remark_quiet_wry_1 = Estoy redactando mi dimisión. De momento, rima.
remark_quiet_hard_1 = Que no se vea nada no quiere decir que no haya nada.
remark_quiet_hard_then-doubt_1 = Si hay que correr, no pienso esperar a nadie. Lo aviso ya.
remark_quiet_hard_2 = Sin nada en los talones, la gente se confía. No te confíes.
remark_quiet_warm_1 = Tienes cara de no poder más, { $you_bare }. No me lo discutas.
remark_quiet_warm_2 = Cuando salgamos, cocino yo. Y no se admiten quejas.
remark_quiet_warm_3 = Lo estás haciendo bien, { $you_bare }. Alguien tenía que decírtelo.
remark_quiet_1 = No hago más que pensar en una ventana que dé a un árbol. Al que sea.
remark_quiet_2 = Dejé una carta a medio escribir. Ya no me acuerdo de cómo empezaba.
remark_quiet_then-doubt_1 = Dentro de un año, todo esto será una anécdota.
remark_quiet_hurt_1 = No aflojes el paso por mí. Bueno, un poco.
remark_quiet_hurt_2 = Ya casi no me duele. ¿Eso es bueno?
remark_quiet_shaken_then-fear_1 = No dejan de temblarme las manos. Mira.
remark_quiet_shaken_1 = Un minuto. Solo uno, con la espalda contra algo.
remark_quiet_grieving_1 = Sigo dejando sitio para alguien más.
remark_quiet_grieving_2 = Alguien tendrá que dar la noticia en casa. No se me ocurre cómo.
remark_quiet_last-two_1 = Quedamos tú y yo. Ve por donde pueda verte.
remark_quiet_resents-you_1 = Tú delante, { $you_bare }. Ahora prefiero saber dónde estás.
remark_quiet_resents-you_2 = Estuve oyendo tus pasos mucho rato, ¿sabes? Cada vez más lejos.
remark_quiet_owes-you_1 = No se me olvida quién me levantó, { $you_bare }.
remark_quiet_ashamed_1 = Antes he herido a uno de los nuestros. No dejo de verlo.
remark_quiet_blames-you_then-blame_1 = Podríamos haber vuelto. He echado la cuenta. Daba tiempo.

remark_danger_steady_1 = Algo anda por ahí. Despacio, y sin ruido.
remark_danger_steady_2 = Decide hacia dónde vas a correr antes de que haga falta.
remark_danger_nervous_then-fear_1 = Eso no ha sido nadie de los nuestros, ¿verdad?
remark_danger_nervous_1 = ¿Se está acercando? No me lo digas. ¿Se acerca?
remark_danger_wry_then-joke_1 = Voy a suponer que son las cañerías.
remark_danger_wry_1 = Menos mal. Ya creía que se habían olvidado de nosotros.
remark_danger_hard_1 = Tenemos compañía. Calla y escucha.
remark_danger_hard_2 = Que venga lo que sea. Ya me he cansado de adivinar.
remark_danger_warm_1 = No te apartes de mí, { $you_bare }. Pégate lo que quieras.
remark_danger_warm_2 = Suelta el aire, que llevas un rato aguantándolo.
remark_danger_1 = Espera. ¿Has oído eso?
remark_danger_hiding_1 = Ahora, ni un ruido.
remark_danger_hurt_1 = No aguanto muchos golpes más. Mejor no encontrarnos con nada.
remark_danger_shaken_then-fear_1 = No voy a aguantar mucho más. Lo digo en serio.
remark_danger_grieving_1 = Que no caiga nadie más. Por favor, nadie más.
remark_danger_ashamed_1 = Antes he herido a uno de los nuestros. No volverá a pasar.

remark_fight_steady_1 = ¡Separaos! ¡Dejad libre la salida!
remark_fight_steady_2 = Llegó la hora. Haz lo que sabes hacer.
remark_fight_nervous_1 = ¡No, no, todavía no!
remark_fight_nervous_2 = ¿Qué hago? { CAP($you_bare) }, ¿qué hago?
remark_fight_wry_1 = Se acabó lo de ir de puntillas.
remark_fight_wry_2 = Supongo que hablarlo no es una opción.
remark_fight_hard_1 = Pues venga.
remark_fight_hard_2 = ¡Pelea o quítate de en medio!
remark_fight_warm_1 = ¡No te separes de mí!
remark_fight_warm_2 = ¡Nada de heroicidades! ¿Me oyes?
remark_fight_1 = ¡Cuidado!
remark_fight_2 = ¡Vamos, vamos!
remark_fight_grieving_1 = Nadie más. No vamos a perder a nadie más.
remark_fight_hurt_1 = No estoy yo para esto.
remark_fight_resents-you_1 = ¿Esta vez te quedas, { $you_bare }?

remark_relief_steady_1 = Mírate bien, { $you_bare }. No siempre se nota todo.
remark_relief_steady_2 = Recupera el aliento. Luego pensamos.
remark_relief_nervous_then-fear_1 = ¿Ya está? ¿Se ha acabado? ¿Cómo sabemos que se ha acabado?
remark_relief_nervous_1 = Creo que me he partido una muela de apretar.
remark_relief_wry_then-joke_1 = Ha ido bien, salvo por todo.
remark_relief_wry_1 = Propongo no repetirlo nunca, empezando ya.
remark_relief_hard_1 = Ha sido suerte. No te creas otra cosa.
remark_relief_hard_2 = La próxima vez, más rápido.
remark_relief_warm_1 = ¿Estás bien, { $you_bare }? Dime la verdad.
remark_relief_warm_2 = Seguimos aquí. Dilo conmigo: seguimos aquí.
remark_relief_1 = Ahora es cuando se me revuelve el estómago.
remark_relief_ashamed_1 = He herido a uno de los nuestros. Lo siento. Lo siento mucho.

remark_loss_steady_1 = Hacemos lo que se pueda y luego seguimos. Por ese orden.
remark_loss_nervous_then-fear_1 = Ha sido tan rápido… Nadie me dijo que sería tan rápido.
remark_loss_wry_1 = Iba a decir algo. Se me ha ido.
remark_loss_hard_then-blame_1 = Esto no tenía por qué haber pasado.
remark_loss_warm_1 = Tendría que haber reaccionado antes.
remark_loss_1 = No aguantaremos otra así.

remark_errand_leaving_steady_1 = He visto algo que no me ha gustado. Dos minutos.
remark_errand_leaving_nervous_1 = Se me ha caído una cosa. El… eso. No me esperes.
remark_errand_leaving_wry_1 = Me llama la naturaleza. Siempre tan oportuna.
remark_errand_leaving_hard_1 = Voy a echar un vistazo. No, voy sol{ ending-of-who }.
remark_errand_leaving_warm_1 = Me ha parecido que alguien llamaba. No será nada. Quédate ahí.
remark_errand_leaving_1 = Sigue, que ahora te alcanzo.
remark_errand_leaving_2 = Solo voy a ver si hay un atajo.
remark_errand_leaving_resents-you_1 = Ahora me toca a mí largarme. A ver qué tal te sienta.
remark_errand_1 = Eso lo llevo yo. No es molestia.
remark_errand_2 = Mejor no dejar esto por ahí tirado.

remark_returned_steady_1 = Por ahí, todo en orden. ¿Qué me he perdido?
remark_returned_nervous_1 = Ya estoy aquí. ¿Por qué me miras así?
remark_returned_wry_1 = ¿Me has echado de menos? No contestes.
remark_returned_hard_1 = Sin preguntas. ¿Qué toca ahora?
remark_returned_warm_1 = Ya estoy aquí. Perdona el susto.
remark_returned_then-doubt_1 = No era nada. Solo quería asegurarme.
remark_returned_1 = He tardado más de lo que pensaba.

remark_arrived_steady_1 = Primero, por dónde se sale; luego, lo demás.
remark_arrived_nervous_1 = Esto no me gusta. Lo de antes tampoco me gustaba.
remark_arrived_wry_then-joke_1 = Precioso. Yo habría puesto menos sitios donde morir.
remark_arrived_hard_1 = Los rincones, y luego el techo. La gente se olvida del techo.
remark_arrived_warm_1 = Quédate donde pueda alcanzarte, { $you_bare }.
remark_arrived_shelter_1 = Aquí hay donde esconderse. Acuérdate.
remark_arrived_haunt_then-fear_1 = Aquí es donde estaba el peligro. Más o menos donde estás tú.
remark_arrived_grave_1 = Fue aquí. Mira dónde pisas.

remark_dark_steady_1 = Una mano por delante, y cuenta los pasos.
remark_dark_nervous_then-fear_1 = ¿Esa mano es tuya? Dime que es tuya, por favor.
remark_dark_wry_1 = Qué bien. Ya me cansaba de ver cosas.
remark_dark_hard_1 = Nosotros no vemos, pero seguro que hay algo que sí.
remark_dark_warm_1 = Agárrate a mi cinturón, { $you_bare }.
remark_dark_1 = No me veo ni los pies.

remark_spoor_steady_1 = Ha pasado por aquí. Puede volver a pasar.
remark_spoor_nervous_then-fear_1 = Ha estado aquí. Justo donde estoy yo.
remark_spoor_wry_1 = Modales no tiene.
remark_spoor_hard_1 = Le da igual que sepamos por dónde anda.
remark_spoor_warm_1 = No toques nada. A saber qué va dejando.
remark_spoor_grieving_1 = No quiero saber adónde lleva eso.

remark_sighted_creature_steady_1 = Ahí está. Ahora ya lo sabemos.
remark_sighted_creature_nervous_1 = Que se vaya. Por favor, que se vaya.
remark_sighted_creature_wry_1 = Vivía mejor sin saberlo.
remark_sighted_creature_hard_1 = Qué cosa más fea. Que no se nos meta en medio.
remark_sighted_creature_warm_1 = No te apartes de mí, { $you_bare }. Pase lo que pase.
remark_sighted_creature_steady_2 = Calma. Fíjate en cómo se mueve.
remark_sighted_creature_nervous_2 = Eso no existe. Eso no puede existir.
remark_sighted_creature_wry_2 = Quiero una segunda opinión.
remark_sighted_creature_hard_2 = Así que esa pinta tiene. Bien. Por algún sitio se le podrá dar.
remark_sighted_creature_warm_2 = Ay, { $you_bare }. No mires. Mírame a mí.
remark_sighted_creature_1 = ¿Qué es eso? ¿Qué es?
remark_sighted_creature_grieving_1 = Lo que nos faltaba.
remark_sighted_creature_several_1 = Hay más de uno.
remark_sighted_creature_several_2 = No pierdas de vista a ninguno.
remark_sighted_hostile_steady_1 = Ojo a las manos.
remark_sighted_hostile_nervous_1 = Esto no tiene buena pinta, ¿verdad?
remark_sighted_hostile_wry_1 = El comité de bienvenida.
remark_sighted_hostile_hard_1 = Ahí tenemos un problema.
remark_sighted_hostile_1 = Cuidado. Tenemos compañía.
remark_sighted_steady_1 = Con calma. Sin gestos bruscos.
remark_sighted_hard_1 = No prometas nada.
remark_sighted_warm_1 = Con tacto, { $you_bare }.
remark_sighted_1 = Vaya, vaya.

remark_hid_steady_1 = Colócate bien ahora, que luego no podrás.
remark_hid_nervous_1 = ¿Se me oye el corazón? Yo diría que se me oye.
remark_hid_wry_1 = Tu codo y yo vamos a tener que casarnos.
remark_hid_hard_1 = Odio esta parte.
remark_hid_warm_1 = Si necesitas gritar, apriétame el brazo.

remark_missed_steady_1 = Todavía no. Cuenta hasta veinte.
remark_missed_nervous_then-fear_1 = Casi nos encuentra. Ha faltado poquísimo.
remark_missed_wry_1 = Nunca me había alegrado tanto de que me ignoren.
remark_missed_hard_1 = Esto no cuela dos veces.
remark_missed_warm_1 = No has hecho ni un ruido. Así se hace.
remark_missed_1 = Por qué poco.

remark_sealed_steady_1 = Aguantará un rato. Y a nosotros también nos cierra el paso.
remark_sealed_nervous_1 = No nos hacía falta nada de ese lado, ¿no?
remark_sealed_wry_1 = Una puerta menos. La echaré en falta.
remark_sealed_hard_1 = Ahora, que llamen.
remark_sealed_1 = Espero que no haya otro camino.

remark_found_steady_1 = A eso ya le encontraremos uso.
remark_found_nervous_1 = ¿Por qué dejaría alguien eso? ¿Tanta prisa llevaba?
remark_found_wry_1 = Y eso que no es mi cumpleaños.
remark_found_hard_1 = Para quien lo encuentra.
remark_found_warm_1 = Alguien guardó eso para un mal día. Gracias, fueras quien fueras.
remark_found_needed_1 = ¡Eso es! Es lo que necesitamos.

remark_given_steady_1 = Yo me encargo.
remark_given_nervous_1 = ¿A mí? ¿Seguro?
remark_given_wry_1 = No tenías que haberte molestado. En serio.
remark_given_hard_1 = No esperes que te lo devuelva.
remark_given_warm_1 = ¿Y tú con qué te quedas?
remark_given_resents-you_1 = Con esto no quedamos en paz.
remark_given_needed_1 = Así, si caigo, tendrás que volver a por mí. Muy hábil.

remark_progress_nervous_1 = ¿Queda mucho por hacer?
remark_progress_wry_1 = Aplaudiría, pero igual nos oyen.
remark_progress_hard_1 = Ya iba siendo hora.
remark_progress_warm_1 = Ya tenemos algo que contar cuando volvamos.
remark_progress_steady_1 = Una cosa menos. A por la siguiente.
remark_progress_steady_2 = Bien. Ahora no te aceleres.
remark_progress_nervous_2 = ¿Ha salido bien? A mí nunca me sale nada bien.
remark_progress_wry_then-joke_1 = Cuidado, que a este paso sobrevivimos.
remark_progress_hard_2 = Eso ya está. ¿Qué falta?
remark_progress_warm_2 = ¿Lo ves? Sabía que podíamos.
remark_progress_then-doubt_1 = Igual hasta salimos de esta.
remark_progress_grieving_1 = Hecho. Bastante nos ha costado.

remark_wounded_self_steady_1 = Duele, pero puedo seguir.
remark_wounded_self_nervous_1 = ¿Es grave? No. No me lo digas.
remark_wounded_self_wry_1 = Esto va a dejar marca.
remark_wounded_self_hard_1 = ¿Eso es todo?
remark_wounded_self_1 = No es nada. No lo mires.
remark_wounded_you_1 = ¡{ CAP($you_bare) }! ¿Estás bien?
remark_wounded_you_hard_1 = Aguanta, { $you_bare }, que no pienso cargar contigo.
remark_wounded_buddy_1 = ¡{ CAP($about_bare) }! ¡Dime algo!
remark_wounded_1 = ¡{ CAP($about) } está herid{ ending-of-about }!
remark_wounded_warm_1 = ¡Aguanta, { $about_bare }! ¡Aguanta!
remark_wounded_at-fault_1 = ¡Perdón! ¡He sido yo! ¡Perdón!

remark_panicked_steady_1 = { CAP($about_bare) }. Cuenta conmigo hasta cinco. Empieza.
remark_panicked_1 = Calma, { $about_bare }.
remark_panicked_nervous_1 = No, { $about_bare }. Si te hundes tú, me hundo yo.
remark_panicked_wry_1 = No pierdas los nervios, { $about_bare }, que me tocaba a mí.
remark_panicked_hard_1 = Contrólate, { $about_bare }, o te controlo yo.
remark_panicked_warm_1 = Estoy aquí, { $about_bare }. Escucha mi voz.
remark_panicked_buddy_1 = { CAP($about_bare) }, soy yo. Me conoces. Respira.
remark_panicked_rival_1 = Ya sabía yo que no ibas a aguantar, { $about_bare }.

remark_downed_steady_1 = ¡{ CAP($about) } ha caído!
remark_downed_nervous_1 = Levanta, { $about_bare }. Levanta, por favor, levanta.
remark_downed_wry_1 = No. { CAP($about_bare) }, eso no tiene gracia.
remark_downed_hard_1 = ¡Ni se te ocurra, { $about_bare }!
remark_downed_warm_1 = ¡No te nos vayas, { $about_bare }!
remark_downed_1 = ¡{ CAP($about_bare) }!
remark_downed_buddy_1 = Tú no. Cualquiera menos tú, { $about_bare }.
remark_downed_debt_1 = Tú me levantaste, { $about_bare }. Ahora levántate tú.
remark_downed_grudge_1 = Ni se te ocurra, { $about_bare }. Tenemos una cuenta pendiente.
remark_downed_at-fault_1 = ¡No! ¡{ CAP($about_bare) }, yo no quería!

remark_rescued_steady_1 = Gracias. A partir de aquí me apaño.
remark_rescued_nervous_1 = Creí que se acababa. Ya estaba repasando mi vida.
remark_rescued_wry_1 = De todas las caras que podía ver desde el suelo…
remark_rescued_hard_1 = Me las habría arreglado sol{ ending-of-who }. Con el tiempo.
remark_rescued_warm_1 = Qué haría yo sin ti, { $about_bare }.
remark_rescued_1 = Te debo una, { $about_bare }.
remark_rescued_rival_1 = Tú. Tenías que ser tú. Me lo vas a recordar toda la vida.
remark_rescued_buddy_1 = Sabía que serías tú. Ahí tirad{ ending-of-who }, lo sabía.
remark_rescued_grudge_1 = Has vuelto. Te fuiste, pero has vuelto.

remark_reunited_steady_1 = Seguramente yo habría hecho lo mismo, { $about_bare }. Quiero creer que no.
remark_reunited_nervous_1 = Me dejaste allí, { $about_bare }. Me dejaste de verdad.
remark_reunited_wry_1 = ¡{ CAP($about_bare) }! Te dejaste una cosa. A mí.
remark_reunited_hard_1 = Cuando salgamos, ya hablaremos de eso de dejar a la gente atrás, { $about_bare }.
remark_reunited_warm_1 = Me dije que habías ido a por ayuda. ¿Fue así, { $about_bare }?
remark_reunited_1 = No digas nada, { $about_bare }. Me dejaste allí.
remark_reunited_buddy_1 = Que me dejara cualquier otro, { $about_bare }, me lo esperaba. Pero tú no.

remark_died_steady_1 = Ya lloraremos a { $about }. Ahora no.
remark_died_nervous_then-fear_1 = { CAP($about) } ha muerto. Podría haber sido yo perfectamente.
remark_died_wry_1 = No. Venga, { $about_bare }. Por favor.
remark_died_hard_1 = { CAP($about) } ha muerto, y ya somos menos. No me mires así. Es la verdad.
remark_died_warm_1 = Nadie debería acabar así. Y { $about }, menos.
remark_died_steady_then-grief_1 = { CAP($about) } ha muerto. Acuérdate de la hora. A alguien le importará.
remark_died_nervous_then-grief_1 = { CAP($about) } no. No puede ser. No puede.
remark_died_wry_then-grief_1 = Le tenía guardado un chiste a { $about }. No sé por qué he dicho eso.
remark_died_hard_then-blame_1 = { CAP($about) } ha muerto, y alguien podría haberlo evitado.
remark_died_warm_then-grief_1 = Ay, { $about_bare }. Ay, no. En un sitio así, no.
remark_died_then-grief_1 = ¿{ CAP($about_bare) }? { CAP($about_bare) }, contesta.
remark_died_1 = Nunca le pregunté a { $about } nada que importara.
remark_died_fight_1 = ¡{ CAP($about_bare) }! ¡No!
remark_died_fight_2 = ¡Hemos perdido a { $about }!
remark_died_fight_buddy_1 = ¡No! ¡{ CAP($about) } no!
remark_died_buddy_then-grief_1 = Íbamos a dejar este trabajo a la vez, { $about_bare }. Me lo prometiste.
remark_died_buddy_1 = No. No, me niego. { CAP($about_bare) }. ¡{ CAP($about_bare) }!
remark_died_rival_1 = Nunca tuve una buena palabra para { $about }. Creía que había tiempo.
remark_died_debt_then-grief_1 = { CAP($about) } me levantó del suelo. Y yo no he podido hacer lo mismo.
remark_died_grudge_1 = { CAP($about) } me dejó tirad{ ending-of-who }. Creía que esto me sabría mejor.
remark_died_guilt_1 = Dejé allí a { $about }. Lo sabía, y seguí adelante.
remark_died_at-fault_1 = He sido yo. Eso lo he hecho yo. Ay, { $about_bare }.
remark_died_blames-you_then-blame_1 = Dejaste allí a { $about }, { $you_bare }. Lo sabías y te fuiste.
remark_died_again_1 = Y ahora { $about }. Nos van tachando como de una lista.
remark_died_again_last-two_1 = Solo quedamos tú y yo, { $you_bare }.

remark_killed_creature_steady_1 = No te acerques. Hay cosas que hacen daño hasta muertas.
remark_killed_creature_nervous_then-fear_1 = ¿Ha muerto? ¿Y cómo se sabe?
remark_killed_creature_wry_1 = Ni así da gusto mirar a esa cosa.
remark_killed_creature_hard_1 = Conque se mueren.
remark_killed_creature_1 = Ya no hará daño a nadie.
remark_killed_creature_killer_1 = Eso, por lo que nos quitaste. Y no basta.
remark_killed_steady_1 = Ya está. Piénsalo luego.
remark_killed_nervous_1 = Era una persona. Hace un momento era una persona.
remark_killed_hard_1 = Antes que a uno de los nuestros, que le toque a otro.
remark_killed_warm_1 = En algún sitio hay alguien esperando a que vuelva.
remark_killed_wry_1 = Sigo esperando a sentirme mejor.
remark_killed_machine_1 = Chatarra.
remark_killed_machine_2 = Ojo, no vaya a arrancar otra vez.

remark_fear_steady_1 = Paso a paso, { $about_bare }. Nadie te pide más.
remark_fear_steady_2 = Ten todo el miedo que quieras, { $about_bare }, pero piensa.
remark_fear_nervous_1 = Ojalá no lo hubieras dicho.
remark_fear_wry_1 = Gracias, { $about_bare }. Eso ayuda muchísimo.
remark_fear_wry_2 = Da gusto cómo animas, { $about_bare }.
remark_fear_hard_1 = Dilo más bajo o no lo digas.
remark_fear_hard_2 = Ahorra aliento, { $about_bare }. Te va a hacer falta.
remark_fear_warm_1 = Calma. Quédate a mi lado.
remark_fear_warm_2 = Estoy aquí, { $about_bare }. No me voy a ninguna parte.
remark_fear_buddy_1 = Eh. ¿Te he fallado yo alguna vez?
remark_fear_rival_1 = Nadie te ha preguntado, { $about_bare }.

remark_joke_steady_1 = Ponlo en el informe, { $about_bare }.
remark_joke_steady_2 = La vista al frente, { $about_bare }.
remark_joke_nervous_1 = ¿Cómo puedes bromear? No, no pares.
remark_joke_hard_1 = Sigue así, { $about_bare }, y te uso de cebo.
remark_joke_hard_2 = No se ríe nadie.
remark_joke_warm_1 = No me hagas reír. Aquí no.
remark_joke_wry_1 = Iba a decirlo yo, pero con más gracia.
remark_joke_grieving_1 = Ahora no, { $about_bare }. No tengo ánimo.
remark_joke_rival_1 = ¿Ese era el chiste, { $about_bare }, o viene ahora?

remark_blame_steady_1 = Deja eso para la investigación, { $about_bare }.
remark_blame_nervous_1 = No empieces, por favor. Somos muy pocos.
remark_blame_wry_1 = Eso, peleémonos entre nosotros. Siempre ayuda.
remark_blame_hard_1 = ¿Y tú qué hiciste, { $about_bare }?
remark_blame_warm_1 = Así no ayudas a nadie, { $about_bare }.
remark_blame_rival_1 = Mira quién habla, { $about_bare }.

remark_grief_steady_1 = Lo diremos como es debido cuando salgamos. Todo.
remark_grief_nervous_1 = No podemos seguir sin más. ¿O sí? ¿Seguimos sin más?
remark_grief_wry_1 = No se me ocurre nada, { $about_bare }. Lo siento.
remark_grief_hard_1 = Ya llorarás luego.
remark_grief_warm_1 = Ven, { $about_bare }. Vamos. Apóyate en mí.
remark_grief_1 = Ya lo sé. Ya lo sé.

remark_doubt_steady_1 = Ya se verá.
remark_doubt_nervous_1 = ¿Lo dices en serio? ¿De verdad?
remark_doubt_wry_1 = Te lo pondré en la lápida, { $about_bare }.
remark_doubt_hard_1 = No me digas.
remark_doubt_warm_1 = Si tú lo dices, { $about_bare }…
remark_doubt_rival_1 = Y ya sabemos lo que vale tu palabra, { $about_bare }.

remark_greeted_steady_1 = Dime, { $you_bare }.
remark_greeted_nervous_1 = ¿Qué? ¿Qué pasa? ¿Has oído algo?
remark_greeted_wry_1 = Me pillas en mal momento.
remark_greeted_hard_1 = Abrevia.
remark_greeted_warm_1 = Te escucho, { $you_bare }.
remark_greeted_1 = ¿Sí?
remark_greeted_2 = Aquí sigo.
remark_greeted_danger_1 = En voz baja.
remark_greeted_fight_1 = ¿Ahora? ¿Quieres hablar ahora?
remark_greeted_resents-you_1 = Anda, si me ves.
remark_greeted_grieving_1 = Perdona. Tenía la cabeza en otra parte.

remark_asked-self_steady_1 = Puedo trabajar. Vuelve a preguntármelo fuera.
remark_asked-self_nervous_1 = Bien. Bien. ¿Por qué? ¿Tengo mala cara?
remark_asked-self_wry_1 = Mejor que nunca. Para que veas qué vida llevo.
remark_asked-self_hard_1 = Preocúpate de ti.
remark_asked-self_warm_1 = Mejor, ahora que lo preguntas. ¿Y tú?
remark_asked-self_1 = Voy tirando.
remark_asked-self_hurt_1 = Estoy mal, { $you_bare }. Si hay un momento, me vendría bien una cura.
remark_asked-self_hurt_hard_1 = He estado peor. Ahora no recuerdo cuándo.
remark_asked-self_shaken_1 = Estoy a un ruido de perder la cabeza. Necesito parar en un sitio seguro.
remark_asked-self_grieving_1 = No hago más que contarnos, y no me salen las cuentas.
remark_asked-self_resents-you_1 = Cuando me dejaste atrás no preguntaste.
remark_asked-self_owes-you_1 = Respirando, gracias a ti.

remark_asked-goal_steady_1 = A lo nuestro. { $goal }
remark_asked-goal_nervous_1 = ¿Me lo preguntas a mí? Yo había entendido esto. { $goal }
remark_asked-goal_wry_1 = ¿Aparte de gritar? { $goal }
remark_asked-goal_hard_1 = Ya lo sabes. { $goal }
remark_asked-goal_warm_1 = Cada cosa a su tiempo. { $goal }
remark_asked-goal_1 = { $goal } Luego ya veremos.
remark_asked-goal_2 = Seguir con vida y seguir buscando.
remark_asked-goal_fight_1 = ¡Sobrevivir a los próximos diez segundos!
remark_asked-goal_danger_1 = Primero, esquivar el peligro. Luego, a lo nuestro. { $goal }

remark_asked-errand_steady_1 = A revisar el camino de vuelta. Está despejado.
remark_asked-errand_nervous_1 = ¡A ningún sitio! O sea, ahí al lado. Sin entrar. Cerca.
remark_asked-errand_wry_1 = Tengo otra familia aquí a la vuelta.
remark_asked-errand_hard_1 = No recuerdo tener que darte parte.
remark_asked-errand_warm_1 = Necesitaba un minuto sin que nadie me viera la cara. Solo eso.
remark_asked-errand_1 = Me equivoqué de camino.
remark_asked-errand_2 = Pregunta lo que quieras. No fue nada.
remark_asked-errand_owes-you_1 = No me lo preguntes, { $you_bare }. A ti no quiero mentirte.

remark_asked-crew_self_1 = Lo que ves. Algo menos que esta mañana.
remark_asked-crew_self_wry_1 = Mi tema favorito, y lo sacas ahora.
remark_asked-crew_self_hard_1 = Hago mi trabajo. No hay más historia.
remark_asked-crew_you_1 = Me vales. De momento sigo respirando.
remark_asked-crew_you_warm_1 = Volvería a elegirte, { $you_bare }.
remark_asked-crew_you_grudge_1 = Sé lo que haces a la hora de la verdad. Yo estaba allí.
remark_asked-crew_you_debt_1 = Viniste a por mí. No necesito saber más.
remark_asked-crew_you_blames-you_1 = Pregúntaselo a quien dejaste atrás.
remark_asked-crew_steady_1 = { CAP($about) } conoce el oficio. No tengo queja.
remark_asked-crew_nervous_1 = ¿{ CAP($about) }? ¿Por qué? ¿Te han dicho algo?
remark_asked-crew_wry_1 = A { $about } le confiaría mi vida. De hecho, es lo que estoy haciendo.
remark_asked-crew_hard_1 = { CAP($about) }, que siga el paso o que se quede. Igual que tú.
remark_asked-crew_warm_1 = { CAP($about) } tiene más miedo del que parece. Ten tacto.
remark_asked-crew_buddy_1 = Yo no me voy de aquí sin { $about }. Cuenta con ello.
remark_asked-crew_rival_1 = A { $about }, tenl{ ending-of-about } siempre a la vista.
remark_asked-crew_grudge_1 = { CAP($about) } me abandonó. Guardaré las formas hasta que salgamos.
remark_asked-crew_debt_1 = { CAP($about) } me levantó del suelo. No quiero oír ni una palabra en su contra.
remark_asked-crew_guilt_1 = Dejé atrás a { $about }. Ya lo sé. No hace falta que me lo recuerdes.
remark_asked-crew_away_1 = En { $zone }, que yo sepa. No me gusta que andemos separados.
remark_asked-crew_hostile_1 = { CAP($about) } ya no es de los nuestros.
remark_asked-crew_down_1 = { CAP($about) } necesita ayuda, y pronto.
remark_asked-crew_down_away_1 = Tirad{ ending-of-about } en { $zone }, y nosotros aquí.
remark_asked-crew_dead_1 = Todo el rato quiero decirle algo a { $about }.
remark_asked-crew_dead_hard_1 = Ha muerto. Siguiente pregunta.
remark_asked-crew_dead_buddy_1 = No. Si empiezo a hablar de { $about }, ya no me levanto.
remark_asked-crew_dead_guilt_1 = Pude quedarme. De { $about } no hay más que decir.

remark_asked-npc_creature_steady_1 = La última vez estaba en { $zone }. No cuentes con que siga ahí.
remark_asked-npc_creature_nervous_1 = Veo esa cosa cada vez que parpadeo. Intento no parpadear.
remark_asked-npc_creature_wry_1 = No creo que figure en el inventario.
remark_asked-npc_creature_hard_1 = Tiene oídos, o algo parecido. Así que calla.
remark_asked-npc_creature_warm_1 = Supongo que solo tiene hambre. No consuela mucho, ¿verdad?
remark_asked-npc_creature_1 = Cuanto más lejos, mejor. No sé más.
remark_asked-npc_creature_2 = Yo no le quitaría ojo.
remark_asked-npc_creature_killer_1 = Se llevó a uno de los nuestros. Quiero ver cómo arde.
remark_asked-npc_machine_1 = Hace aquello para lo que se fabricó. Eso es lo que me preocupa.
remark_asked-npc_hostile_1 = De nuestro lado no está. La última vez andaba por { $zone }.
remark_asked-npc_hostile_2 = { CAP($about) } va a por nosotros. No necesito saber más.
remark_asked-npc_hostile_hard_1 = Si es { $about } o nosotros, yo ya he decidido.
remark_asked-npc_dead_1 = Ya no se mueve. Lo he mirado dos veces.
remark_asked-npc_down_1 = Ha caído. Aun así, yo no le daría la espalda.
remark_asked-npc_1 = { CAP($about) } sabe más de lo que nos ha contado. Pregúntale.
remark_asked-npc_hard_1 = No me fío de { $about }. No me fío de nadie.
remark_asked-npc_warm_1 = Piensa en lo que habrá pasado { $about }.

remark_asked-zone_1 = Ya hemos pasado por { $about }. Viste lo mismo que yo.
remark_asked-zone_here_1 = Ves lo mismo que yo. Y preferiría no verlo mucho rato.
remark_asked-zone_here_wry_1 = He dormido en sitios peores. Y pagando.
remark_asked-zone_unvisited_1 = Aún no hemos mirado en { $about }. Yo escucharía antes.
remark_asked-zone_unvisited_nervous_1 = ¿Hay que ir? ¿De verdad necesitamos algo de { $about }?
remark_asked-zone_shelter_1 = En { $about } hay donde esconderse, llegado el caso.
remark_asked-zone_haunt_1 = Ahí vimos el peligro por última vez. Mejor dar un rodeo.
remark_asked-zone_grave_1 = En { $about } perdimos a alguien. No me hagas volver a pasar por eso.

remark_asked-item_1 = ¿{ CAP($about) }? Más vale que sobre.
remark_asked-item_hard_1 = Lo que no se usa es peso.
remark_asked-item_wry_1 = Supongo que traía instrucciones.
remark_asked-item_mine_1 = Llevo { $about } aquí. No tienes más que pedir.
remark_asked-item_needed_1 = Sin { $about } no llegamos lejos.
remark_asked-item_lamp_1 = Sirve para ver. Y para que nos vean.
remark_asked-item_welds_1 = Con eso se sella una puerta, o se abre. Las dos cosas llevan su tiempo.
remark_asked-item_lure_1 = Eso se tira adonde quieras que vaya el peligro.

remark_asked-thing_1 = En { $zone }. Igual merece que lo miremos bien.
remark_asked-thing_hard_1 = Tienes ojos. Mira en { $zone }.
remark_asked-thing_needed_1 = Eso es lo que toca. En { $zone }, y cuanto antes.
remark_asked-thing_used_1 = De eso ya nos hemos ocupado.
remark_asked-thing_here_1 = No tienes más que mirar.
remark_asked-thing_here_needed_1 = Eso es lo que toca, y cuanto antes.

remark_asked-other_steady_1 = Nada de lo que yo diga va a servir.
remark_asked-other_nervous_1 = ¡A mí no me preguntes! ¿Por qué a mí?
remark_asked-other_wry_1 = Eso no lo dieron en el cursillo.
remark_asked-other_hard_1 = Hablando no se adelanta nada.
remark_asked-other_warm_1 = Ojalá pudiera ayudarte, { $you_bare }.
remark_asked-other_1 = No sabría decirte.
remark_asked-other_2 = Pregúntame otra cosa.
remark_asked-other_fight_1 = ¡Luego!

remark_asked-for_1 = Eso no puedo dártelo.
remark_asked-for_wry_1 = Rellena una solicitud.
remark_asked-for_warm_1 = Ojalá pudiera dártelo.

remark_told_steady_1 = Entendido. El trabajo es el mismo.
remark_told_nervous_1 = ¿Y qué quieres que haga yo?
remark_told_wry_1 = Lo añado a la lista.
remark_told_hard_1 = Tomo nota.
remark_told_warm_1 = Gracias por contármelo.
remark_told_1 = Ya.
remark_told_creature_1 = Lo sé. No se me olvida.
remark_told_dead_1 = Ya lo sé. No se me va a olvidar.

remark_shown_1 = No pierdas eso.
remark_shown_wry_1 = Precioso. ¿Sirve para volver a casa?
remark_shown_nervous_1 = Cuidado con eso.
remark_shown_hard_1 = Ya sé lo que es.
remark_shown_needed_1 = Eso es. Pierde lo que quieras menos eso.
remark_shown_mine_1 = Sí. Eso lo llevo yo.

remark_thanked_steady_1 = Para eso estamos.
remark_thanked_nervous_1 = No lo digas así, que suena a despedida.
remark_thanked_wry_1 = Te pasaré la factura.
remark_thanked_hard_1 = Dame las gracias cuando acabe esto.
remark_thanked_warm_1 = Cuando quieras, { $you_bare }. Ya lo sabes.
remark_thanked_resents-you_1 = No es esa la palabra que esperaba.

remark_consoled_steady_1 = Estoy bien. Pero gracias.
remark_consoled_nervous_1 = Dilo otra vez. Más despacio.
remark_consoled_wry_1 = Cuidado, que van a pensar que estamos en apuros.
remark_consoled_hard_1 = No. La rabia me hace falta.
remark_consoled_warm_1 = Eso tendría que decirlo yo.
remark_consoled_grieving_1 = No se va a arreglar. Pero quédate ahí un segundo.
remark_consoled_resents-you_1 = Te he oído. Todavía no puedo. Pero te he oído.

remark_insulted_steady_1 = ¿Ya te has desahogado? Pues seguimos.
remark_insulted_nervous_1 = Ya lo sé. Ya lo sé. Hago lo que puedo.
remark_insulted_wry_1 = Cosas peores me han dicho, y gente con más oficio.
remark_insulted_hard_1 = Repítemelo cuando salgamos. Por favor.
remark_insulted_warm_1 = Tienes miedo. Esta te la paso.
remark_insulted_resents-you_1 = Viniendo de ti, casi tiene gracia.

remark_stranger_1 = No puedo ayudarte.
remark_stranger_2 = No tengo nada que decirte.
remark_stranger_3 = ¿Te parece el momento?
remark_stranger_hostile_1 = Ya no hay nada que hablar.
remark_stranger_hostile_2 = Habla lo que quieras. No te va a servir.

remark_obeyed_steady_1 = Voy.
remark_obeyed_steady_2 = Entendido.
remark_obeyed_nervous_1 = ¿Yo? Vale. Sí. Yo.
remark_obeyed_nervous_2 = Está bien. Pero no te vayas.
remark_obeyed_wry_1 = Ya que lo pides con tanta educación…
remark_obeyed_wry_2 = Vivo para servir. De momento.
remark_obeyed_hard_1 = Ya iba a hacerlo.
remark_obeyed_hard_2 = Vale.
remark_obeyed_warm_1 = Déjamelo a mí.
remark_obeyed_warm_2 = Claro.
remark_obeyed_1 = Bien.
remark_obeyed_fight_1 = ¡Entendido!
remark_obeyed_fight_2 = ¡Te oigo!
remark_obeyed_fight_3 = ¡Voy!
remark_obeyed_resents-you_1 = Lo haré. Pero no por ti.
remark_obeyed_owes-you_1 = Por ti, lo que sea.

remark_refused_betrayal_1 = No. Es de los nuestros.
remark_refused_betrayal_hard_1 = Si quieres eso, hazlo tú. Y luego no me des la espalda.
remark_refused_deadly_1 = Ahí dentro me muero, y lo estás viendo.
remark_refused_deadly_wry_1 = Le tengo cariño a la vida. Tú primero.
remark_refused_buddy_1 = ¡Con { $about } ahí dentro, no!
remark_refused_shaken_1 = No puedo. No me responden las piernas. No puedo acercarme.
remark_refused_hurt_1 = Mírame. Ahí no duraría ni un segundo.
remark_refused_resents-you_1 = ¿Para que vuelvas a dejarme atrás? No.

remark_unable_1 = No puedo.
remark_unable_steady_1 = No se puede.
remark_unable_nervous_1 = ¿Cómo? ¡Dime cómo!
remark_unable_wry_1 = Me encantaría.
remark_unable_hard_1 = Piensa antes de mandar.
remark_unable_warm_1 = Lo haría si pudiera.
