### What the parser says back. None of it costs any time.

parser-empty = Type what to do, or the number of an option. "help" lists the commands.
parser-too-long = That is too long for a command: the limit is { $limit } characters.
parser-unknown = "{ $word }" means nothing here. Type the number of an option, or "help".
parser-unknown-verb = "{ $word }" is not something that can be done here.
parser-unknown-noun = Nothing that the crew knows of here goes by "{ $word }".
parser-no-such-number = No option has that number. The last is { $count }.
parser-quoted = "{ $label }"
parser-instead = { CAP($reason) } You could try: { $choices }.
parser-answer-first = There is a question to answer first. { CAP($question) } The answers include { $choices }.
parser-not-now = There is no way to { $verb } { $mode ->
    [combat] at this point in the fight.
   *[stealth] here and now.
}
parser-not-with = That cannot be done with { $noun } just now.
parser-nothing-to-do = There is nothing to be done with { $noun } from here.
parser-scenery = A closer look shows nothing more.
parser-unseen = Whatever it is, it cannot be seen, so it cannot be attacked. There is time to hide, or to leave.
parser-elsewhere = That is not to be done here. Objective: { $goal }
parser-not-here = { $noun } { $noun_number ->
    [one] is
   *[other] are
} not here.
parser-has-it = { $who } already has { $item }.
parser-lacks-it = { $who } is not carrying { $item }.
parser-fixed = { $thing } cannot be carried.
parser-already-there = You are here. This is { $zone }.
parser-not-adjacent = There is no way straight from here to { $zone }.
parser-no-way = There is no way { $toward } from here.
parser-no-way-back = There is no way back to take from here.
parser-no-door = There is no door between here and { $zone }.
parser-door-is = The { $kind } to { $zone } is { $state ->
    [open] open already.
    [broken] broken, and will not move.
   *[shut] shut already.
}
parser-no-such-order = { $target } cannot be told that just now. A companion takes one order at a time, in the words that you would use yourself.
parser-negative = Then nothing is done. Say what to do instead.
parser-game-over = The game is over. You can still type "debrief", "survivors", "export", "load" or "restart".
parser-nothing-again = There is no command to repeat yet.
parser-which = Which do you mean?
parser-confirm = Do you mean this? Type "yes", or its number.
parser-what = { CAP($verb) } { $about ->
    [place] where?
    [person] to whom?
   *[thing] what?
}
parser-no-question = There is no question for "{ $word }" to answer.
parser-no-topic = { $target } has nothing to say about that.
parser-no-it = It is not clear what that refers to. Name it.
parser-only-scenery = "{ $word }" is only part of the surroundings, and that cannot be done with it.
parser-beside = { $who } is right here.
parser-already-on = { $item } is already on.
parser-not-on = { $item } is not on.
parser-only = { $count ->
    [1] There is only one.
    [2] There are only two.
    [3] There are only three.
   *[other] There are only { $count }.
}
parser-nothing-left = That rules out everything, so nothing is done.
parser-nothing-to-correct = The last line had no unknown word to correct.
parser-not-again = That cannot be done again just now.
parser-never-again = Restarting, loading, deleting and quitting are never repeated. Type the command itself.
parser-quote-name = That cannot be done here. If it is the name of a saved game, type: { $command } "{ $name }"
parser-unknown-answer = "{ $word }" is not understood. { CAP($reason) }
parser-assign-to = Have { $target } use { $goal }
parser-choice = { $number }. { CAP($label) }
parser-send-to = Send { $target } to { $goal }
parser-lend-to = Send { $target } to help { $goal }
parser-stopped = The rest was not done. { CAP($reason) }
parser-interrupted = Something else needs an answer first.
parser-chain-limit = A line holds at most { $limit } commands.
parser-wondering = That is a question, so nothing has been done. To go ahead, type { $what }.
parser-no-answer = The game has no answer to that question. Try "look", "status", "map", "objectives" or "help".
parser-see-rule = "rules { $slug }" explains it.
parser-told-apart = { $label } ({ $mark })
parser-nth = { $number ->
    [1] the first
    [2] the second
    [3] the third
    [4] the fourth
   *[other] no. { $number }
}
# Only the notes of stored saves name this.
parser-namesake = { $label } ({ $id })
queue-cancelled = Something has happened since you gave that command.
