fault-bad-test-name = `{ $value }` cannot name a test: use letters, digits, spaces, hyphens and underscores.
fault-needs-key = `{ $key }` means nothing in a step that has no `{ $other }`.

test-none = It has no tests. They go in { $file }.
test-result = { $result ->
        [passed] passed
        [approved] approved
       *[failed] FAILED
    }
test-summary = { $passed } passed, { $failed } failed{ $broken ->
        [0] .
        [one] , and one scenario has errors.
       *[other] , and { $broken } scenarios have errors.
    }
test-where = { $step ->
        [0] In the test as a whole
       *[other] At step { $step }
    }
test-expected = Expected: { $what }
test-happened = Instead:  { $what }
test-on-offer = On offer: { $ids }
test-expected-step = The step can be played.
test-crashed = The game failed: { $error }
test-expected-dice = Every queued die is rolled.
test-dice-left = These are left for `{ $who }`: { $faces }
test-expected-refusal = The game refuses it.
test-accepted = It was accepted.
test-expected-condition = `{ $condition }` holds.
test-readings = It does not: { $readings }
test-expected-text = The step { $key ->
        [see] shows
       *[not_see] does not show
    } "{ $text }".
test-text = { $key ->
        [see] It does not. This is what it says:
       *[not_see] It does:
    }
test-expected-event = { $key ->
        [event] This happens
       *[no_event] This does not happen
    }: { $event }
test-events = The step has: { $events }
test-no-such-event = The step has only these kinds of event: { $kinds }
test-unknown-event = There is no event with the `kind` "{ $kind }". { $advice } The step has: { $kinds }
test-expected-option = `{ $id }` { $key ->
        [offered] is
       *[not_offered] is not
    } on offer.
test-option = { $key ->
        [offered] It is not.
       *[not_offered] It is.
    }
test-expected-ending = The game ends with `{ $ending }`.
test-ended = It ended with `{ $ending }`.
test-not-over = It is not over.
test-expected-transcript = The game reads as in { $file }.
test-transcript-differs = It differs as follows. If that is right, approve it with --update.
test-transcript-missing = No transcript has been approved yet. Read this one, and approve it with --update.
test-seed = seed { $seed }
test-no-match = No test has `{ $only }` in its name. There are: { $names }.
test-every-seed = all { $tries } seeds failed; this is seed { $seed }
test-endings = Endings:  { $endings }
test-unfinished = not over
test-left-open = Open:     `{ $id }`: { $reason }.
test-whole-game = The whole game is in { $file }.

## What keeps an objective from being done

hindrance = { $kind ->
        [dead] the crew are dead
        [unvisited] nobody has been to `{ $id }`
        [sealed] the way at `{ $id }` waits for `{ $detail }`
        [fastened] the way at `{ $id }` is locked or welded
        [scenery] `{ $id }` cannot be used
        [needs] `{ $id }` needs `{ $detail }`, which nobody carries
        [when] `{ $id }` waits for `{ $detail }`
        [code] the code of `{ $id }` is not known until `{ $detail }`
        [secret] the keypad of `{ $id }` has no `known_when`, so no bot can enter its code
        [failed] the roll for `{ $id }` has been failed
        [absent] `{ $id }` is not on the map, or is down
        [lying] `{ $id }` lies in `{ $detail }`
        [inside] `{ $id }` is inside `{ $detail }`
        [stashed] `{ $id }` is stashed in `{ $detail }`
        [held] `{ $id }` is carried by `{ $detail }`
        [nowhere] `{ $id }` is nowhere on the map
        [done-when] `{ $detail }` does not hold
       *[none] nothing blocks it, but it has not been done
    }
