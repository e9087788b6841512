tui-new-derelict = New derelict
tui-new-derelict-about = A ship that nobody has boarded before.
tui-derelict-lead = A ship, a job and something aboard, all made up from a number.
tui-board = Board it
tui-board-about = To have it as a file: { $command } --out FILE
tui-rules = Rules
tui-rules-year-zero = Working people, pools of six-sided dice, stress and panic.
tui-rules-2d20 = Trained officers, twenty-sided dice, Momentum and Threat.
tui-size = Size
tui-size-about = A larger ship has more decks, more bulkheads to get through, and more aboard.
tui-size-name = { $zones } zones
tui-mission = Mission
tui-any-mission = any
tui-seed = Seed
tui-seed-about = The same number, with the same choices, gives the same ship.
tui-seed-lead = Type a number, or nothing for a random one.
tui-seed-not-a-number = A seed is a whole number.

tui-characters = Characters
tui-characters-about = Make your own, and look over your survivors.
tui-characters-lead = Your own characters can take a place in any crew that allows it.
tui-delete-character = Delete
tui-delete-character-sure = Delete { $path }? It cannot be brought back.
tui-own-characters = Your own characters
tui-own-characters-about = Put a character that you have made, or a survivor, into this crew.
tui-places-lead = Choose whose place to take. Its agenda and its ties go with it.
tui-in-place-of = In place of { $who }
tui-keep-original = Keep { $who }
tui-keep-survivors = Keep the survivors
tui-keep-survivors-about = They join your characters, with their scars and their gear.

tui-new-character = New character ({ $rules })
tui-guided = Step by step
tui-guided-about = Go through every choice in order. You come back here at the end, to save.
tui-roll-all = Random
tui-roll-all-about = Fills in everything, within the budget. A name that you have typed stays.
tui-keep-character = Save
tui-keep-character-about = Writes the character to a file in your folder.
tui-name = Name
tui-name-lead = Type your character's name.
tui-roll-name = Random name
tui-gender = Gender
tui-gender-about = Only the grammar depends on it.
tui-gender-name = { $gender ->
        [f] female
        [m] male
       *[none] not given
    }
tui-step = { $title } ({ $number } of { $steps })
tui-budget = Points left: { $left } of { $budget }.
tui-points-left = { $left } to choose
tui-cost = costs { $cost }
tui-chosen = ✓ taken
tui-next-step = Next
tui-step-done = Done
tui-roll-step = Random
