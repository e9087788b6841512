check-summary = { $errors ->
        [0] No errors
        [one] One error
       *[other] { $errors } errors
    }, { $warnings ->
        [0] no warnings
        [one] one warning
       *[other] { $warnings } warnings
    }.
check-incomplete = More may follow once the errors are fixed: some checks need a scenario that loads.

## What no game can reach

obstacle-nothing = { $kind ->
        [zone] no border or `move` leads into it
        [act] no `act` effect begins it
        [timer] it is not `running`, and no `start` effect names it
        [table] no `draw` effect names it, nor does the Director's `ambient`
        [run] it is among effects that never run
        [ending] no `end` effect names it
       *[other] nothing leads to it
    }
obstacle-condition = it waits for `{ $condition }`, which can never hold
obstacle-scenery = { $kind ->
        [thing] `{ $id }` has no `text`, so it cannot be examined
       *[use] `{ $id }` has no `label`, `check`, `success`, `contains` or `keypad`, so it cannot be used
    }
obstacle-lack = { $kind ->
        [zone] it needs the zone `{ $id }`, which cannot be reached
        [item] it needs the item `{ $id }`, which the crew cannot get
        [actor] `{ $id }` never comes onto the map
        [use] it needs `{ $id }` to be used, which is impossible
        [thing] `{ $id }` is out of reach
        [ask] it needs the topic `{ $id }`, which cannot be raised
        [read] it needs `{ $id }` to be read, which is impossible
        [var] `{ $id }` never changes
        [done] it needs the objective `{ $id }`, which cannot be done
        [fired] it needs the trigger `{ $id }`, which never fires
        [act] the Act `{ $id }` never begins
        [timer] the timer `{ $id }` never starts
        [powered] the circuit `{ $id }` is never on
        [table] the table `{ $id }` is never drawn from
       *[other] it needs `{ $id }`, which never happens
    }
fault-unreachable-zone = The crew can never reach the zone `{ $id }`: { $reason }.
fault-unusable-thing = The thing `{ $id }` can never be used: { $reason }.
fault-unreachable-topic = The topic `{ $id }` can never be raised: { $reason }.
fault-unreadable-log = The log `{ $id }` can never be read: { $reason }.
fault-trigger-never-fires = The trigger `{ $id }` can never fire: { $reason }.
fault-impossible-objective = The objective `{ $id }` can never be done: { $reason }.
fault-unreachable-act = The Act `{ $id }` never begins: { $reason }.
fault-timer-never-starts = The timer `{ $id }` never starts: { $reason }.
fault-table-never-drawn = The table `{ $id }` is never drawn from: { $reason }.
fault-unreachable-ending = No game can reach the ending `{ $id }`: { $reason }.
fault-key-nowhere = The key `{ $id }` is nowhere to be found.
hint-key-nowhere = Put it in a zone's `items`, a thing's `contains` or somebody's `gear`, or `give` it.
fault-key-behind-door = { $reason }.
obstacle-key = The key `{ $id }` cannot be reached without first getting past this door, or another whose key is locked away
hint-key-behind-door = Move the key to this side, or add another way round.
fault-impossible-target = The objective `{ $id }` points hints and bots at something that cannot be done: { $reason }.
fault-code-never-known = The crew cannot learn the code of `{ $id }` until after they have entered it.
hint-code-never-known = Put what `known_when` asks for on this side of the keypad.
fault-never-on-map = `{ $id }` never comes onto the map.
hint-never-on-map = { $section ->
        [crew] Give them a `zone` to start in.
       *[npcs] Give it a `zone` to start in, or add it with a `spawn` that can run.
    }
fault-no-win = Every ending is a loss.
hint-no-win = Add an ending with `outcome = "win"`, and an `end` effect that leads to it.
fault-win-hangs-on-roll = Every way to win needs the roll at `{ $id }` to succeed, and it cannot be retried.
hint-win-hangs-on-roll = Let `failure` move the story on at a price, set `retry = true`, or add another way.

## What has no effect

fault-variable-never-set = The variable `{ $id }` is tested, but nothing ever changes it.
hint-variable-never-set = An effect changes it with `set`, `add` or `pick`.
fault-variable-never-read = No condition, trigger, keypad or placeholder reads the variable `{ $id }`.
fault-unfilled-placeholder = `{ $value }` will be shown as written: only a `say` and a log's `text` have placeholders.
fault-names-replaceable = This text would still say "{ $name }" after a player's own character has taken that place.
hint-names-replaceable = Write `{ $value }` for whoever has the place, or give it a `when` that asks `replaced('{ $id }')`.
fault-effect-after-end = This effect never runs, since the game has just ended with `{ $id }`.
hint-effect-after-end = Put it before that `end`, or give that one a `when`.
fault-set-overwritten = This `when` sees the value that an earlier effect of the list has just given `{ $id }`, so that value never lasts.
hint-set-overwritten = Effects run in order. For a switch, `add` to a number, and then `set` it to 0 when it has passed the last position.
fault-blank-name = This name is blank, so the game and its players have nothing to call it.
fault-name-has-article = This name starts with an article, and the game adds its own where one is needed.
hint-name-has-article = Write "{ $name }", or keep it with `article = false`.
fault-not-a-door = `{ $key }` does nothing on a border of the kind `{ $kind }`.
hint-not-a-door = Set `kind` to "door" or "hatch".
fault-cannot-fail = `{ $id }` has no `check`, so its `failure` never runs.
fault-patrol-without-route = `{ $id }` patrols but has no `route`, so it stays where it is.
fault-habit-never-learnt = No NPC can learn the habit `{ $id }`.
hint-habit-never-learnt = Add it to the `habits` of an NPC.
fault-undeclared-language = The texts seem to be in { $name }, but with no `language` they are taken for English.
hint-undeclared-language = Put `language = "{ $language }"` above the first table header.
fault-unknown-event = There is no kind of event called `{ $value }`, so this tip is never shown.
fault-unknown-verb = No option has the verb `{ $value }`, so this tip is never shown.
fault-unknown-warning = `{ $value }` is not the code of a warning, and only warnings can be silenced.

## Translations

fault-missing-translation = This text is not given in { $name }.
hint-missing-translation = Give each language its own key: `text.en = "…"` and `text.es = "…"`.
fault-partial-translation = Some texts are in { $name }, but { $count } of { $total } are not. This is one of them.
hint-partial-translation = Players get the scenario's own language for those. Once half are done, each that is left is listed.
