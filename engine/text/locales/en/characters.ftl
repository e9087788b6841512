character-broken = The character in { $file } cannot be read. `bulkhead character show` says where the fault is.
character-newer = The character in { $file } is in format { $format }, which needs a newer Bulkhead.
character-not-one = { $file } is not a character: it must have exactly one `[crew.NAME]` table.
character-unknown = There is no character called "{ $name }". { $count ->
        [0] `bulkhead character` makes one.
       *[other] Yours are: { $known }.
    }
character-other-rules = That character was made for the { $made } rules, and this scenario uses { $wanted }.
character-no-room = { $places ->
        [0] This scenario must be played with its own crew.
        [one] This scenario has room for only one character of your own.
       *[other] This scenario has room for only { $places } characters of your own.
    }
character-no-place = "{ $place }" is not a place that your own character can take. Those are: { $places }.
character-place-taken = Two characters cannot both take the place of "{ $place }".
character-twice = That character is in the crew already.
character-stored = Kept in { $path }. Choose them when you set up a game, or add --character { $id } to `bulkhead play`.
character-carries = Gear: { $gear_bare }.
characters-none = You have no characters yet. `bulkhead character` makes one.

creator-no-name = Your character needs a name.
creator-too-dear = { $left ->
        [0] There are no points left.
       *[other] That costs { $cost }, and you have { $left } left.
    } Choose something that you already have to give its points back.
creator-points-left = { $budget ->
        [1] Choose one first.
       *[other] You still have { $left } to spend.
    }
creator-unfinished = Still to be finished: { $steps }.

survivor-of = Survived "{ $title }".
survivors-not-over = Survivors can be kept only once the game is over.
survivors-none = Nobody came back from this one.
survivors-kept = Kept among your characters: { $ids }.
