# Games with seats on other screens.

seats-table = La mesa
seats-waiting = Le toca decidir a: { $seats }.
seats-not-your-turn = Está decidiendo otra persona. Mientras tanto puedes mirar alrededor y consultar el mapa, las fichas o el diario.
seats-table-only = Esta pantalla muestra la mesa. Cada cual responde desde su propio enlace.
seats-next-here = Le toca a { $seat }. Pulsa Intro.

net-save-kept = La partida está guardada. Para seguir con los mismos enlaces: bulkhead host --resume { $path }
net-host-only = Eso solo puede hacerlo el anfitrión.
net-not-hosting = Los enlaces se ven en la pantalla del anfitrión. Para organizar una partida, usa «bulkhead host».
net-bad-action = La acción «{ $action }» no se puede usar aquí, o no con ese argumento.
net-shape = Envía solo una de estas claves: «pick» (con «id»), «command» o «action». «ref» admite hasta { $limit } caracteres.
net-not-saving = Ahora mismo el anfitrión no puede guardar la partida.
net-went-back = La partida ha vuelto a un punto anterior.
net-autopilot = El juego lleva a { $who } mientras no estás. Para volver, escribe «nuevo jugador { $who_bare }».

net-bad-link = Eso no es un enlace a una partida. Pégalo entero y entre comillas: tiene la forma http://192.168.1.20:8631/#SECRETO.
net-bad-url = --url necesita una dirección sin ruta, como https://partida.example.org.
net-no-lan = Este equipo no está en ninguna red local. Conéctalo a una, o limita la partida a este equipo.
net-port = No se puede usar el puerto { $port }: puede que lo ocupe otro programa. Ciérralo, o elige otro puerto con --port.
net-unreachable = No responde ninguna partida en { $place }. Comprueba que el anfitrión sigue en marcha y, si es otro equipo, que se inició con --lan.
net-reconnecting = Se ha perdido la conexión con el anfitrión. Reconectando…
net-no-answer = El anfitrión no ha respondido. Cuando vuelva, comprueba si le llegó antes de repetirlo.

net-version = El anfitrión usa otra versión de Bulkhead. Usa la misma, o abre el enlace en un navegador.
net-unknown-link = Este enlace no es de esta partida, o lo han cambiado por otro. Pide uno nuevo al anfitrión.
net-link-withdrawn = El anfitrión ha anulado este enlace. Pídele uno nuevo.
net-log-full = Este enlace ya no puede añadir más a la partida guardada. Para seguir jugando, pide uno nuevo al anfitrión.
net-replaced = Este enlace está abierto en demasiadas pantallas, así que se ha desconectado esta, la más antigua.
net-fault = Un fallo de Bulkhead ha impedido al anfitrión mostrar esta pantalla. El anfitrión tiene el informe. Prueba otra vez el enlace.
net-crowded = El anfitrión tiene demasiadas conexiones en espera. Vuelve a intentarlo.
net-no-hello = El secreto del enlace no llegó a tiempo.
net-too-fast = Demasiadas peticiones. Espera un momento.
