rules-of = Las reglas { $ruleset }
rules-ruling = Criterio:
rules-name-one = Para leer una regla, pon su nombre detrás de «rules».
rules-none = Ninguna regla menciona «{ $topic }». Con «rules» a secas salen todas.
rules-near = Ninguna regla menciona «{ $topic }». ¿Querías decir «{ $slug }»?
rules-preface = El juego las aplica todas por ti. Para leer una, escribe `reglas NOMBRE` en una partida o ejecuta `bulkhead rules NOMBRE --ruleset { $ruleset } --lang es`. Un **criterio** es lo que decide Bulkhead allí donde, en una mesa, decidiría quien dirige la partida.
