said = { $text }
spoke = { $who }: "{ $text }"
told-spoke-whisper = { $who }, whispering: "{ $text }"
told-spoke-radio = { $who }, by radio: "{ $text }"
advised = Tip: { $text }
received = { $count ->
    [one] { $who } now has { $item_a }.
   *[other] That is { $item_a } each, for { $who }.
}

option-examine = Examine { $thing }
examined = { $who } takes a close look at { $thing }.
option-use = Use { $thing }
option-use-as = { $text }
used = { $who } turns to { $thing }.
option-ask = To { $target }: { $text }
asked = { $who }, to { $target }: { $topic }
why-done = That has been done already.
why-tried = Everyone here has had their one try at that. Someone else might manage it.
why-needs = That takes { $item_a }.
why-not-yet = That cannot be done yet.

objective-given = Objective: { $text }
objective-done = Done: { $text }
agenda-given = { $who }'s secret agenda: { $text }
agenda-done = Agenda followed, for { $who }: { $text }
countdown-low = Countdown ({ $label }): { $left ->
    [one] it runs out with this Turn.
   *[other] { $left } Turns left.
}
act-began = Act { $number }: { $title }
ended = { $text }
ending-plain = { $ending ->
    [all-dead] The last radio goes quiet. Nobody is coming home.
   *[other] The story ends here.
}

option-read = Read "{ $text }"
read = { $who } reads "{ $title }".
emptied = There for the taking: { $items_a }.
option-leave-keypad = Never mind, though the time is spent
option-key = { $digit }
prompt-keypad = The keypad of { $thing } shows { $display }. Type the code.
code-entered = { $who } keys in { $code }. { $result ->
    [right] The lamp turns green.
   *[wrong] The lamp stays red.
}
