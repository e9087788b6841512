rules-of = The { $ruleset } rules
rules-ruling = Ruling:
rules-name-one = Put any of these names after "rules" to read that rule.
rules-none = No rule mentions "{ $topic }". "rules" by itself lists them all.
rules-near = No rule mentions "{ $topic }". Did you mean "{ $slug }"?
rules-preface = The game applies all of these for you. To read one, type `rules NAME` in a game, or run `bulkhead rules NAME --ruleset { $ruleset }`. A **ruling** is what Bulkhead decides where players at a table would ask their game master.
