## The question

tui-story-more = More: { $key }
tui-secret-first = There is a secret to read first. Nothing has been done yet.
tui-type-here = A number or a command, then Enter. ↓ selects.
tui-type-always = A number, then Enter. "always 1" gives that answer from now on.
tui-type-keys = Type the code, then Enter.
tui-type-one = Type 1, then Enter.
tui-more = More ({ $count })…
tui-still-more = Longer lists
tui-confirm-picks = Go ahead with { $count }
tui-mode = { $mode ->
    [combat] Combat
    [port] Port
   *[stealth] Stealth
}

## Instruments

tui-plan = Deck plan
tui-deck = Deck { $deck }
tui-crew = Crew
tui-order = Order of action
tui-tracker-range = Tracker · range { $range }
tui-tracker-idle = No sweep yet
tui-tracker-sweeping = Sweeping
tui-tracker-swept = { $turns ->
    [0] No movement
    [one] Swept last Turn
   *[other] Swept { $turns } Turns ago
}
tui-tracker-zones = { $count ->
    [one] zone
   *[other] zones
}
tui-bearing = { $bearing ->
    [n] N
    [ne] NE
    [e] E
    [se] SE
    [s] S
    [sw] SW
    [w] W
    [nw] NW
    [above] above
    [below] below
   *[here] here
}
tui-age = { $turns ->
    [0] this Turn
    [one] last Turn
   *[other] { $turns } Turns ago
}
tui-zone = { $state ->
    [in-sight] In sight
    [visited] Visited
   *[other] Not visited
}
tui-feature = { $feature ->
    [dark] Dark
    [lamplit] Lit by a lamp
    [dim] Dim
    [cluttered] Cluttered
   *[cramped] Cramped
}
tui-sign = { $sign ->
    [actor] You
    [crew] Crew, by initial
    [enemy] Enemy in sight
    [fallen] Enemy down
    [last-seen] Enemy last seen
    [stranger] Someone else
    [body] Body
    [blip] Blip
    [old-blip] Older blips
    [sound] Sound
    [goal] Objective
    [hazard] Hazard
    [items] Items
    [open] Open door, hatch
    [shut] Shut door, hatch
    [locked] Locked
    [welded] Welded
    [sealed] Sealed
    [broken] Broken
    [duct] Duct
    [vacuum] Vacuum
    [gas] Gas
    [fire] Fire
    [console] Console
    [turret] Turret
    [device] Device
    [camera] Camera
    [speaker] Speaker or alarm
    [vent] Vent
    [dead-fixture] Off or wrecked
    [lift] Lift
    [barricaded] Barricade
    [unpowered] No power
    [decks] Way up, down
   *[unvisited] Not visited
}
tui-crew-mark = Beside a name in the crew panel: a condition, which { $key } shows
tui-die = { $mark ->
    [hit] A die that succeeds
    [bane] A die that brings trouble
   *[plain] Any other die
}

## Characters

tui-status = { $status ->
    [dead] Dead
    [gone] Gone
   *[down] Down
}
tui-engaged = Engaged: { $foes_bare }
tui-hidden = Hidden
tui-hurrying = Hurrying
tui-condition = Condition
tui-gear = Gear
tui-no-gear = Nothing
tui-held = In hand
tui-worn = Worn
tui-lit = On
tui-inventory = Inventory
tui-lying-here = Lying here
tui-objectives = Objectives
tui-optional = Optional
tui-no-objectives = There are no objectives yet.
tui-journal = Journal
tui-no-findings = Nothing yet. Whatever the crew examine or read is kept here.

## Help

tui-help-now = Now
tui-help-keys = Keys
tui-help-typing = Typing
tui-help-signs = Signs
tui-help-choices = You can
tui-help-refused = You cannot, for now
tui-help-moment = { $kind ->
    [turn] The crew move quietly, Turn by Turn, and whatever else is aboard moves unseen after them. Going next door costs one move, and some jobs take the whole Turn. Sweep and listen before you walk in; hide, or shut a door, when something is close.
    [action] This is a fight. Everyone acts in the order shown beside the story. A percentage is the chance of success. You do not have to win: getting out of sight and staying there also ends it.
    [encounter] A hunter is searching for you, one hiding place at a time, in the order shown beside the story. Your choice sets the odds of one roll to stay unseen. It learns a trick that you repeat.
    [spending] Pick as many as you can pay for, one at a time, then finish.
    [keypad] Type the digits of the code, then Enter.
    [none] There is nothing to decide. Read on, then type 1 and press Enter.
   *[other] The rules need a decision before the action can go on. A percentage is the chance of success.
}
tui-help-keys-table =
    1 to 9, Enter | Take that choice. 0 lists the rest.
    ↓ ↑ | Go through the choices, with their dice and where they lead.
    ↑ | From the command line, earlier commands.
    Tab | Complete what you are typing.
    { $page_up } { $page_down } | Read back and on. Enter on an empty line also reads on.
    { $palette } | Find any choice, command, setting or rule by name.
    { $help } | Help.
    { $map } | The whole map. Arrows look about, Enter travels.
    { $crew } | Character sheets and inventory.
    { $journal } | Objectives and journal.
    { $tracker } | Raise or lower the tracker.
    Esc | Save, load, undo, players, settings and keys.
    { $quit } | Quit. The game is always saved.
    Mouse | Click a choice, a room or a key below. Drag the map.
tui-help-typing-table =
    go to the hold | travel until something new happens
    shoot it with the pistol | anything on the menu, in your own words
    shut the door then hide | one thing after another
    medic, wait here | give an order
    look, l, exits | look around; takes no time
    x console | examine something
    wait, z | let the turn pass
    again, g | the last command once more
    map, sheet, i, journal | the same pages as the keys open
    agenda | your secret, in private
    undo | until a die is rolled or something is revealed
    save name, load name | points to come back to
    always block, ask me | stop or resume being asked
