## Joining text

echo = { $text }
quoted = { $text }
joined-by-space = { $first } { CAP($second) }
joined-by-comma = { $first }, { $second }
joined-by-semicolon = { $first }; { $second }

## Menus

menu-group = { $group ->
    [fight] Fighting
    [move] Moving
    [doors] Doors
    [around] Looking around
    [crew] The crew
    [orders] Orders
    [handing] Giving and dropping
    [covert] In secret
    [trust] Trust and suspicion
    [grave] Turning on someone
   *[other] Gear and the rest
}
menu-chance = { $percent }% to succeed
menu-more = Type "more" for { $count ->
    [one] one other option
   *[other] { $count } other options
}, or "help".
menu-folded = { $heading }: type "options { $word }" for these { $count }.
menu-same = The menu is as before. "options" lists every choice.
menu-no-more = There are no other options.
menu-several = Pick from { $min } to { $max }, with commas between them.
menu-keypad = Type the digits, or "cancel".

## Standing answers

standing-used = As always: { $label }
standing-set = From now on: { $label }. Type "ask me" to be asked again.
standing-row = Always: { $label }.
standing-advised = whatever is advised, for questions like "{ $question }"
standing-sweep = sweep for movement
standing-sweep-set = From now on the crew sweep by themselves: every other Turn, and every Turn while something is about. Type "ask me" to stop.
standing-doors = shut doors on danger
standing-doors-set = From now on, while something is about, the crew shut the doors before a long job, and shut any on a threat before they move. Type "ask me" to stop.
parser-shut-doors = shut doors, shut the doors, close doors, close the doors, shut, close
standing-cleared = You will be asked every time.
standing-help = When a follow-up question comes up, answer "always" and your choice, or "always auto", and it will not be asked again.

## Travel

travel-paused = The way to { $zone } goes on from here. Type "again" to keep going.
travel-detour = The short way to { $zone } may not be safe, so this is the long way round.
travel-turned-back = Another way to { $zone } now looks better, so it is back the way you came.
travel-no-way = The crew knows of no way to { $zone } from here.
travel-unknown = The crew knows of no such place.
travel-not-now = There is no time for a journey now: go one zone at a time.

## Seats

seats-name = Player { $number }{ $who_count ->
    [0] { "" }
   *[other] { " " }({ $who_bare })
}
group-of = { $leader }'s group
seats-help = "new player NAME" gives a companion to someone who has just sat down. "autopilot NAME" hands a character to the game.
seats-who = Name one of the crew: { $crew }.
seats-taken = { $who } has a player already.
seats-not-played = The game plays { $who } already.
seats-joined = Player { $number } now plays { $who }.
seats-welcome = You play { $who }. Type "look", "objectives" and "sheet" to catch up.
seats-left = The game now plays { $who }.
seats-hand-over = { $seat } has to take the keyboard first.
seats-done-reading = Press Enter when you have read this, and the screen will be cleared.
seats-pass = For the eyes of { $seat } only. Press Enter when the others have looked away.
seats-look-again = The others can look again.
seats-meanwhile = For { $seat }, who was looking away:
recap-missed = What you have not seen yet:
recap-heading = Lately:

## Help

help-now = { $moment ->
    [turn] In each Turn the crew can cross a couple of zones or do one long job, and then everything else moves.
    [action] This is a fight: each character acts in turn. "status" shows the order, and running away is often wise.
    [over] The game is over.
    [waiting] Another player is deciding.
    [keypad] Type the digits of the code, or "cancel".
    [follow-up] This question belongs to the action under way. Put "always" before your answer and it will not be asked again.
   *[other] This question belongs to the action under way.
}
help-act = To act, type an option's number or say it in your own words: "open the door", "take all", "go back". "go to" a place on the map travels until something happens. "more" lists the other options, and "options" all of them.
help-chain = Join commands with "then". "again" (g) repeats one, "wait" (z) passes, and "undo" takes back a choice until a die is rolled or something is revealed. "always sweep" watches the tracker for you, "always shut doors" the doors, and "flee" runs from a fight.
help-look = These cost no time: look (l), look at something (x), exits, map, tracker, inventory (i), status, sheet, objectives, hint, agenda, journal, recap.
help-crew = Give a companion an order by name: "NAME, wait here", "NAME, follow me", "NAME, go to PLACE". "seats" shows who plays whom.
help-rules = "why" explains the latest rolls. "rules" lists the rules, and "rules TOPIC" gives one.
help-saves = The game saves itself at every prompt. There are also: save NAME, saves, load NAME, delete save NAME, restart, export, quit.
help-other = "settings" shows your settings, and "language es" switches to Spanish.
why-nothing-yet = There is no roll to explain yet.

## Settings

language-names = en, english, inglés
language-changed = The game is now in English.
language-which = Type "language en" for English, or "language es" for Spanish.
settings-row = Setting { $name }: { $value }
settings-value = { $value ->
    [true] on
    [false] off
    [none] auto
   *[other] { $value }
}
settings-help = To change one: set language en, es or auto; set theme amber, green or contrast; set dice own or all; set person auto, second or third; set animations, sound, ascii or hand-over on or off.

## The end

debrief-title = { $outcome ->
    [win] Out alive
    [mixed] At a price
   *[loss] Lost
}
# Only the notes of stored saves name this.
debrief-heading = { $title }: { $outcome ->
    [win] a win
    [mixed] a mixed ending
   *[loss] a loss
}, in { $turns ->
    [one] one Turn
   *[other] { $turns } Turns
}.
debrief-result = { $title }: { $outcome ->
    [win] a win
    [mixed] a mixed ending
   *[loss] a loss
}, in { $length }.
debrief-turns = { $count ->
    [one] 1 Turn
   *[other] { $count } Turns
}
debrief-fate = { $status ->
    [dead] { $who } lies dead in { $zone }.
    [down] The end finds { $who } down and helpless in { $zone }.
    [gone] { $who } is gone.
    [turned] { $who } has turned against the crew.
   *[up] The end finds { $who } in { $zone }.
}
debrief-agenda = { $who }'s agenda, { $done ->
    [yes] followed
   *[no] not followed
}: { $text }
debrief-close = { $count ->
    [one] One close call: in Turn { $first } an enemy was right next door.
   *[other] { $count } close calls, with an enemy right next door. The first was in Turn { $first }.
}
debrief-position = In { $zone }: { $who }.
debrief-too-soon = The debrief has to wait for the end of the game.
replay-truth = Where everyone really is:
replay-next = Enter for the next Turn, or q to stop.
replay-unfinished = The game in { $path } is not over, and a replay would give away its secrets. To finish it: bulkhead resume { $path }
export-done = The story is in { $path }.
list-save = { $when }  { $title }, Turn { $turn }{ $outcome ->
    [win] , won
    [mixed] , ended
    [loss] , lost
   *[none] { "" }
}: { $path }

## Programs

json-unreadable = That line is not a JSON object that the game can read: { $detail }.
json-too-long = That line is longer than { $limit } bytes.
json-shape = Send either {"{"}"id": N, "pick": [...]{"}"} or {"{"}"command": "..."{"}"}.
json-stale = Prompt { $waiting } is waiting, and that answer is for prompt { $sent }.
