### «Sigue descansando», «insiste en reparar a Bako».

parser-keep-on = sigue intentando, seguir intentando, insiste en, insistir en, sigue, seguir, continúa, continuar
parser-keep-trying = insiste, insistir, sigue intentándolo, seguir intentándolo
persistence-limit = Van ya { $turns } turnos. Escribe «insiste» para continuar.
parser-flee = huir, huye, huyo, huid, huyamos, sal corriendo, salir corriendo, sigue corriendo, sigue huyendo
