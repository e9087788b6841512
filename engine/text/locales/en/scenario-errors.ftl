error-scenario = The scenario { $file } has { $count ->
        [one] an error
       *[other] { $count } errors
    }.
diagnostic-rank = { $severity ->
        [warning] warning
       *[error] error
    }
hint-did-you-mean = Did you mean `{ $guess }`?
hint-did-you-mean-one-of = Did you mean { $guesses } or `{ $last }`?
hint-example = Write it as `{ $example }`.
hint-library = There are { $choices } and more: docs/reference.md lists the library.
hint-not-included = It is in `{ $file }`, which `include` leaves out.
hint-another-table = `{ $value }` is in `[{ $table }]`, and an id of that table cannot go here.
hint-choices = The choices here are: { $choices }.
fault-wanted = { $wanted ->
        [flag] true or false
        [bool] true or false
        [number] a whole number
        [int] a whole number
        [fraction] a number
        [text] text in quotes
        [str] text in quotes
        [list] a list in square brackets
        [table] a table
       *[other] another kind of value
    }
fault-found = { $found ->
        [flag] true or false
        [bool] true or false
        [number] a number
        [int] a number
        [fraction] a number with decimals
        [text] text
        [str] text
        [list] a list
        [table] a table
        [date] a date or a time
       *[other] something else
    }

## Files

fault-no-such-scenario = There is no scenario, file or folder called `{ $value }`.
fault-no-main-file = This folder has no `scenario.toml`.
campaign-for-scenario = `{ $source }` is a campaign, and this command takes one scenario. To play the campaign: bulkhead campaign new { $source }
fault-not-main-file = This file is only a part of a scenario.
hint-not-main-file = Use the scenario's main file, which is { $main }.
fault-no-such-file = There is no file `{ $value }`.
fault-unreadable = The file cannot be read: { $reason }.
fault-encoding = The file is damaged, or mixes two encodings.
hint-encoding = Open it, check its accents, and save it as UTF-8.
fault-not-plain-text = The file is not plain text.
hint-not-plain-text = Save it from a text editor, not from a word processor.
fault-include-outside = `{ $value }` is outside the scenario's folder.
hint-include-outside = To share files between scenarios, make them a library and name it in `libraries`.
fault-no-such-library = There is no library `{ $value }` in { $folder }.
fault-not-a-list-of-text = `{ $key }` takes a list of names, each in quotes: `{ $key } = ["…"]`.
fault-set-twice = `{ $key }` is also set in { $file }.
fault-newer-format = This scenario is in format { $value }, which needs a newer Bulkhead.
fault-no-ruleset = The scenario does not say which rules it uses.
hint-no-ruleset = Put `ruleset = "…"` above the first table header, with one of: { $choices }.

## Limits

fault-too-large = A scenario's files may hold { $limit } bytes in all, and these hold more.
fault-too-many-files = A scenario may have at most { $limit } files.
fault-too-many-values = A scenario may hold at most { $limit } values, counting those that it inherits.
fault-too-many-entries = `{ $key }` may have at most { $limit } entries.
fault-too-many-zones = A scenario may have at most { $limit } zones.
fault-too-many-actors = A scenario may have at most { $limit } crew and NPCs, counting its libraries'.
fault-key-too-deep = A dotted key may have at most { $limit } parts.
fault-nested-too-deep = Brackets may be nested at most { $limit } deep.
fault-like-too-deep = A chain of `like` may be at most { $limit } long.
fault-condition-too-long = A condition may have at most { $limit } characters.
fault-condition-too-deep = A condition may be nested at most { $limit } deep.

## Syntax

fault-syntax = This is not valid TOML.
hint-syntax = Each line is `key = value`, a `[table]` header, or a comment that starts with #.
fault-code-fence = This line is the fence that a chat or a web page puts around code.
hint-code-fence = Delete it.
fault-curly-quotes = { $value } is a curly quotation mark, such as a word processor puts in.
hint-curly-quotes = Text starts and ends with a straight one: " or '.
fault-decimal-comma = `{ $value }` has a comma in it.
hint-decimal-comma = Write decimals with a point (0.5), and thousands with no separator (1000).
fault-duplicate-key = This key or table is already defined earlier in the file.
fault-unclosed-text = A text opens with a quotation mark that is never closed.
hint-unclosed-text = Text that runs over several lines goes between triple quotes: """…""".
fault-backslash = A backslash in double quotes starts an escape, and this is not one.
hint-backslash = Double it, or put the text in single quotes.
fault-control-character = There is an invisible control character here.
fault-unclosed-list = A list needs a comma or its closing `]` before this.
fault-unclosed-table = A table needs a comma or its closing `{ "}" }` before this.
fault-bad-header = This table header is not closed here.
hint-bad-header = An id has no spaces: write `[zones.cargo-hold]`.
fault-no-equals = A key must be followed by `=` and its value.
hint-no-equals = A key has no spaces: write `heavy-machinery = 2`.
fault-bad-value = This is not a valid value.
hint-bad-value = Words go in quotes. Only numbers, true and false go without.
fault-trailing-text = The value has ended, but the line goes on.
hint-trailing-text = For a quotation mark inside a text, write \" or put the text between triple quotes.

## Keys and values

fault-unknown-key = `{ $value }` is not a key that this table can have.
fault-misplaced-key = `{ $value }` belongs to the whole scenario, but here it is part of the table above it.
hint-misplaced-key = Move it above the first table header.
fault-missing-key = { $depth ->
        [0] The file needs `{ $key }`.
       *[other] `{ $table }` needs `{ $key }`.
    }
fault-unknown-word = `{ $value }` is not a valid choice here.
fault-wrong-type = `{ $key }` takes { fault-wanted }, and this is { fault-found }.
fault-needless-quotes = The quotes make `{ $value }` text, where { fault-wanted } is needed.
hint-needless-quotes = Remove the quotes.
fault-too-low = `{ $key }` must be at least { $limit }, and is { $value }.
fault-too-high = `{ $key }` must be at most { $limit }, and is { $value }.
fault-too-few = `{ $key }` needs at least { $limit ->
        [one] one value
       *[other] { $limit } values
    }.
fault-too-many = `{ $key }` takes at most { $limit ->
        [one] one value
       *[other] { $limit } values
    }.
fault-invalid-value = This value is not valid: { $reason }.
fault-not-text = This must be text in quotes, or a text for each language.
hint-not-text = Write the words that players are to read: `"…"`.
fault-unknown-language = `{ $value }` is not the code of a language.
hint-unknown-language = Write a code such as en, es, fr or pt-BR.
fault-unknown-reference = { $section ->
        [targets] There is no thing, character or item `{ $value }`.
        [actors] None of the crew or NPCs has the id `{ $value }`.
       *[other] There is no `{ $value }` in `[{ $section }]`.
    }
fault-not-an-effect = An effect is a table, such as `{ "{" } say = "…" { "}" }`.
fault-unknown-effect = `{ $value }` is not an effect.
fault-like-not-an-id = `like` takes one id, in quotes.
fault-unknown-parent = There is no `{ $value }` in `[{ $section }]` for `like` to inherit from, here or in a library.
fault-like-cycle = These inherit from each other in a circle: { $cycle }.

## Conditions

fault-not-a-condition = A condition is written in quotes, such as `"turn >= 10"`.
fault-condition-syntax = The condition `{ $value }` cannot be read.
hint-condition-syntax = Conditions look like `power_on and not visited('hold')`. Check its brackets and quotes.
fault-condition-equals = A condition compares with `==`, not with a single `=`.
fault-condition-symbol = A condition uses the words `and`, `or` and `not`, and not `{ $value }`.
fault-condition-not-allowed = A condition cannot hold `{ $value }`.
hint-condition-not-allowed = It may use variables, facts, whole numbers, text, comparisons, +, -, `and`, `or` and `not`.
fault-condition-type = `{ $value }` is { fault-found }, where { fault-wanted } is needed.
fault-act-by-id = In a condition `act` is the number of the Act, and `{ $value }` is an id.
hint-act-by-id = Write `act == { $number }`.
fault-condition-arguments = { $count ->
        [0] `{ $value }` is written without brackets.
        [one] `{ $value }` takes one id in quotes: `{ $value }('…')`.
       *[other] `{ $value }` takes { $count } ids, each in quotes.
    }
fault-unknown-name = `{ $value }` is neither a variable nor a fact.
hint-unknown-name = Declare a variable under `[vars]`. An id or other text goes in single quotes.

## Consistency

fault-bad-scenario-id = `{ $value }` cannot be a scenario's id, which names its saves: use letters, digits and hyphens.
fault-bad-id = `{ $value }` cannot be an id: an id has 1 to 100 characters, no `:`, `#` or `/`, and no space at either end.
fault-shared-id = `{ $value }` is the id both of one of the crew and of an NPC.
fault-reserved-name = `{ $value }` already means something in a condition, so it cannot name a variable.
fault-bad-variable-name = A condition could not read a variable called `{ $value }`.
hint-bad-variable-name = Use letters, digits and underscores, and start with a letter: `power_on`.
fault-set-type = `{ $name }` holds { fault-wanted }, and this is { fault-found }.
fault-add-type = `add` needs a variable that holds a number, and `{ $value }` holds { fault-found }.
fault-self-border = This border joins `{ $zone }` to itself.
fault-duplicate-border = There is already a border between `{ $one }` and `{ $other }`, and two zones can have only one.
fault-same-place = `{ $one }` and `{ $other }` are at the same place on the same deck.
fault-no-such-door = There is no door or hatch between `{ $one }` and `{ $other }`.
fault-no-crew = None of the crew starts on the map.
hint-no-crew = Give at least one entry of `[crew]` a `zone`.
fault-aimless-objective = The objective `{ $value }` cannot be completed.
hint-aimless-objective = Give it one of `reach`, `use`, `get`, `ask` and `read`, or a `done_when`.
fault-two-targets = An objective has one target, and this has both `{ $one }` and `{ $other }`.
fault-no-such-role = `{ $on }` does not supply a `{ $value }`.
hint-no-such-role = Use `when` to ask about the state of the game, as in `crew_in('hold') > 0`.
fault-cannot-start = The game cannot start. { $cause ->
        [error-trigger-loop] These triggers keep setting each other off: { $triggers }.
        [error-stalled] Nobody can act, and no deadline ends it.
       *[other] { $reason }
    }
fault-all-dead-wins = The ending `all-dead` cannot be a win.
fault-empty-placeholder = There is nothing to fill `{ $value }` with here: `{ $on }` does not supply it.
fault-unknown-placeholder = `{ $value }` is not a placeholder.
hint-unknown-placeholder = A placeholder is `who`, `zone`, `turn` or a variable. Double the braces to show them as they are.
fault-keypad-code = A keypad's code is 1 to 12 digits, or a variable that holds them, and `{ $value }` cannot be keyed in.
fault-draw-cycle = These tables draw from each other in a circle: { $cycle }.
fault-too-many-draws = One draw from this table can lead to more than { $limit } others.
fault-two-effects = `{ $value }` is a second effect in one table.
hint-two-effects = Give each effect its own braces, with a comma between.
