### «Sigue descansando», «insiste en reparar a Bako».

parser-keep-on = sigue intentando, seguir intentando, insiste en, insistir en, sigue, seguir, continúa, continuar
parser-keep-trying = insiste, insistir, sigue intentándolo, seguir intentándolo
persistence-limit = Van ya { $turns } turnos. Escribe «insiste» para continuar.
