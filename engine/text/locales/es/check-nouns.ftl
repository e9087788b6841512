### Cómo encuentra `check --nouns` los sustantivos de un texto, y qué dice de ellos.

# Tras estas, o tras un número, puede venir un sintagma nominal.
nouns-after = el, la, los, las, un, una, unos, unas, al, del, mi, mis, tu, tus, su, sus, este, esta, estos, estas, ese,
    esa, esos, esas, cada, de, con, en, entre, hay, once, doce, veinte, treinta, cuarenta, cincuenta, sesenta, setenta,
    ochenta, noventa, cien, mil
# Estas cierran un sintagma, y no forman parte de él.
nouns-never = y, e, o, u, ni, pero, si, que, quien, cual, donde, cuando, como, porque, aunque, mientras, no, es, son,
    era, eran, fue, está, él, poco, están, estaba, ha, han, había, se, le, les, lo, me, te, nos, os, ella, ellas, ellos, ello, aquí,
    allí, ahí, ahora, ya, aún, todavía, siempre, nunca, solo, muy, más, menos, tan, casi, todo, toda, todos, todas, otro,
    otra, otros, otras, mismo, misma, medio, media, alguien, algo, nadie, nada, arriba, abajo, fuera, encima, debajo,
    detrás, delante, junto, sobre, bajo, tras, ante, sin, antes, después, cerca, lejos
# Un sintagma con una de estas no habla de nada que pueda mirarse.
nouns-abstract = tiempo, segundo, minuto, hora, día, noche, semana, mes, año, momento, vez, veces, lado, parte, punta,
    extremo, fondo, borde, centro, mitad, izquierda, derecha, norte, sur, oeste, popa, proa, distancia, dirección, sitio,
    lugar, resto, especie, tamaño, metro, uso, prisa, razón, orden, nombre, idea, primero, primera, último, última,
    cosa

nouns-zone = En { $zone } ({ $language }): { $nouns }
nouns-undescribed = Sin descripción: { $ids }
nouns-summary = { $answered } de { $total } sustantivos de los textos de las zonas tienen respuesta propia.
