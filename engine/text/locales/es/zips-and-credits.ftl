## Archivos zip

fault-bad-zip = Esto no es un zip, o está dañado.
hint-bad-zip = Vuelve a copiarlo o a descargarlo.
fault-unusual-zip = Este zip tiene contraseña o usa una compresión poco habitual.
hint-unusual-zip = Descomprímelo con otro programa y usa la carpeta.
fault-zip-outside = Este zip contiene `{ $value }`, que no es una ruta dentro de la carpeta del escenario.
fault-no-scenario-in-zip = Este zip no contiene ningún `scenario.toml`.
fault-several-in-zip = Este zip contiene más de un escenario: { $value }.
hint-several-in-zip = Descomprímelo, o comprime cada escenario por separado.
zip-read-only = { $file } es un zip y no se puede modificar. Descomprímelo y trabaja en la carpeta.

## pack

pack-done = Se ha escrito { $file }. Para jugarlo: bulkhead play { $file }
pack-exists = { $file } ya existe y no es un escenario empaquetado. Elige otro nombre o sustitúyelo con --force.
pack-outside = { $file } no se puede empaquetar, porque su ruta sale de la carpeta del escenario.

## Créditos

credits = { CAP($line) }.
credit-and = { $first }, { $rest }
credit-author = de { $value }
credit-version = versión { $value }
credit-license = licencia { $value }
content-warning = Aviso de contenido: { $text }

## Catálogos en otros idiomas

fault-catalogue-syntax = Esto no es Fluent válido: { $reason }.
hint-catalogue-syntax = Un mensaje es `clave = texto`, con las demás líneas sangradas. Hasta que lo corrijas, el juego usa el suyo.
fault-catalogue-unreadable = No se puede leer este catálogo. Debe ser texto UTF-8 de { $limit } bytes como máximo.
fault-catalogue-reference = `{ $id }` usa `{ $value }`, que el juego no le pasa a ese mensaje.
fault-unknown-message = El juego no tiene ningún mensaje llamado `{ $value }`.
fault-no-catalogue = Los mensajes del propio juego no están en { $name }, así que saldrán en inglés.
hint-no-catalogue = Traduce lo que imprime `bulkhead catalogue { $language }` y guárdalo como archivo .ftl en { $folder }.
fault-missing-messages = Al catálogo de { $name } le { $count ->
        [one] falta un mensaje
       *[other] faltan { $count } mensajes
    } de `{ $source }`: { $keys }.
hint-missing-messages = `bulkhead catalogue { $language }` imprime todos los que faltan, listos para traducir.
fault-not-a-language = `{ $value }` no es el código de ningún idioma.
hint-not-a-language = Escribe un código como "en", "es", "fr" o "pt-BR".
