# Varias personas en una partida.

## Decidir a la vez

held-answer = Decidido: { $label }. Se hará cuando te toque. Hasta entonces, «deshacer» lo retira.
held-released = La partida sigue.
held-overtaken = Las cosas han cambiado desde que elegiste «{ $label }». Vuelve a elegir.
held-impossible = Ya es tarde para «{ $label }». Vuelve a elegir.

## Acompañar a otro jugador

prompt-following = { CAP($who) } está con { $target } en { $zone }. Nadie espera tu respuesta.
option-along = Seguir con { $target }
option-take-lead = Ponerse al frente y actuar por el grupo
option-leave-group = Dejar el grupo
option-cede = Ceder el mando a { $target }
verb-along = seguir, sigue, acompañar, acompaña, esperar, espera
verb-cede = ceder, cede, ceder mando, cede mando, poner al frente, pon al frente
about-cede = mando, frente
verb-option-take-lead = ponerse al frente, ponte al frente, tomar mando, toma mando, guiar, guía, déjame
verb-option-leave-group = dejar grupo, deja grupo, separarse, sepárate, ir solo, ir sola
