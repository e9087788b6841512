## Zips

fault-bad-zip = This is not a zip, or it is damaged.
hint-bad-zip = Copy or download it again.
fault-unusual-zip = This zip has a password, or an unusual kind of compression.
hint-unusual-zip = Unzip it with another program, and use the folder.
fault-zip-outside = This zip holds `{ $value }`, which is not a path inside the scenario's folder.
fault-no-scenario-in-zip = This zip holds no `scenario.toml`.
fault-several-in-zip = This zip holds more than one scenario: { $value }.
hint-several-in-zip = Unzip it, or zip each scenario on its own.
zip-read-only = { $file } is a zip, and cannot be changed. Unzip it, and work in the folder.

## pack

pack-done = Wrote { $file }. To play it: bulkhead play { $file }
pack-exists = { $file } already exists and is not a pack. Choose another name, or replace it with --force.
pack-outside = { $file } cannot be packed, because its path leads out of the scenario's folder.

## Credits

credits = { CAP($line) }.
credit-and = { $first }, { $rest }
credit-author = by { $value }
credit-version = version { $value }
credit-license = licence { $value }
content-warning = Content warning: { $text }

## Catalogues in other languages

fault-catalogue-syntax = This is not valid Fluent: { $reason }.
hint-catalogue-syntax = A message is `key = text`, with its further lines indented. Until it is fixed, the game uses its own.
fault-catalogue-unreadable = This catalogue cannot be read. It must be UTF-8 text of at most { $limit } bytes.
fault-catalogue-reference = `{ $id }` uses `{ $value }`, which the game does not give to that message.
fault-unknown-message = The game has no message called `{ $value }`.
fault-no-catalogue = The game's own messages are not in { $name }, so players get them in English.
hint-no-catalogue = Translate what `bulkhead catalogue { $language }` prints, and save it as a .ftl file in { $folder }.
fault-missing-messages = The catalogue for { $name } lacks { $count ->
        [one] one message
       *[other] { $count } messages
    } of `{ $source }`: { $keys }.
hint-missing-messages = `bulkhead catalogue { $language }` prints all that are missing, ready to translate.
fault-not-a-language = `{ $value }` is not the code of a language.
hint-not-a-language = Write a code such as "en", "es", "fr" or "pt-BR".
