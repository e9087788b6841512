# Several players in one game.

## Deciding at the same time

seats-deciding = Also deciding: { $seats }
held-answer = Decided: { $label }. It happens in your go. Until then, "undo" takes it back.
held-released = The game goes on.
held-overtaken = Things have changed since you chose "{ $label }". Choose again.
held-impossible = It is too late for "{ $label }". Choose again.

## Going along with another player

prompt-following = { CAP($who) } is with { $target } in { $zone }. Nobody is waiting for an answer.
option-along = Stay with { $target }
option-take-lead = Take the lead, and act for the group
option-leave-group = Leave the group
option-cede = Let { $target } lead

## Talking to other players

chat-aloud = chat, say aloud, speak up, tell everyone, tell the table, say to everyone, say to all
chat-say = say
chat-whisper = whisper, whisper to, note, note to, note for, pass note, pass note to, pass a note, pass a note to
said-aloud = { $speaker }: { $text }
whisper-sent = { $speaker }, only to { $to }: { $text }
chat-whom = Type "whisper NAME TEXT", with the name of a player or of their character: { $seats }.
chat-alone = There is no other player to keep secrets from.
command-covert = in secret, secretly, look away
covert-help = Type "whisper NAME TEXT" to tell one player something.{ $options ->
    [0] { "" }
   *[other] { " " }You can also do these without a word to the table:
}
help-group = With other players: "say TEXT", "whisper NAME TEXT", "in secret", "call me NAME", "my language es".

## Players' names and languages

chat-name = call me, my name is
chat-language = my language, my language is
player-name = { $name }{ $who_count ->
    [0] { "" }
   *[other] { " " }({ $who_bare })
}
player-named = You are now { $seat }.
player-name-unfit = Type "call me NAME", with up to { $limit } characters, at least one of them a letter.
player-name-taken = Someone else in this game has that name.

## Votes

prompt-vote = Vote: { $question }
votes-cast = { $label }: { $votes }{ $voters_count ->
    [0] { "" }
   *[other] { " " }({ $voters_bare })
}.
vote-carried = { $tied ->
    [0] The crew decide
    [1] The vote is tied, and goes to
   *[other] The vote is tied, and is drawn by lot
}: { $label }
prompt-contract-vote = { CAP($who) } wants to sign. Which contract do the crew take?
prompt-proposal = { CAP($who) } has a proposal. { CAP($label) }
option-put-off = Not yet
option-not-yet = None yet

## Deeds unseen

option-pocket = Secretly take { $item }
option-stash = Hide { $item } on you
option-sabotage = Sabotage { $item }
option-bring-out = Bring out { $item }
pool-unseen = unnoticed by { $who }
did-unseen = { $deed ->
    [pocket] { CAP($who) } slips { $what } out of sight. The others will think it is still there until they reach for it, or come back.
    [stash] { CAP($who) } tucks { $what } out of sight. The others will think it is still at hand, but it is of no use until it is brought out.
    [sabotage] { CAP($who) } works something loose in { $what }. Whoever tries it next will lose a Turn, noisily.
   *[gone] { CAP($who) } feels for { $what }, but someone has been there first.
}{ $watched ->
    [0] { "" }
   *[other] { " " }There is no telling who saw.
}
witnessed = You catch { $who } { $deed ->
    [pocket] pocketing
    [stash] hiding
   *[sabotage] tampering with
} { $what }. Whether to say so is up to you.
called-out = { CAP($who) } stares at { $target }. "I saw that. { $deed ->
    [pocket] You took { $what }.
    [stash] Why hide { $what }?
   *[sabotage] What did you just do to { $what }?
}"
brought-out = { CAP($who) } brings out { $item }, which has been hidden until now.
found-missing = { CAP($item) } should be here. Someone has been here first.
found-tampered = { CAP($thing) } shrieks, and seizes. Someone has been at it, and putting it right takes the rest of the Turn.

## Suspicion

option-pat-down = Search { $target }
option-accuse = Accuse { $target }
prompt-pat-down = { CAP($who) } wants to search { $target }.
option-submit = Allow it
option-refuse-search = Refuse
patted-down = { CAP($who) } goes through the pockets of { $target }, and finds { $found_count ->
    [0] nothing hidden
   *[other] { $found }
}.
refused-search = { CAP($who) } steps back from { $target }, and will not be searched.
accused = { CAP($who) } accuses { $target } of working against the crew.
prompt-accusation = { CAP($who) } has accused { $target }. What is to be done?
option-convict = Search { $target } by force, and keep watch
option-acquit = Leave { $target } alone
under-suspicion = From now on, the others keep an eye on { $who }.

## Out of contact

option-radio-off = Go off the air
option-radio-on = Go back on the air
radio-switched = { $state ->
    [off] A click on the channel: { $who } has gone off the air.
   *[on] The channel crackles: { $who } is back on the air.
}
option-debrief = Tell { $target } what you found
debriefed = { CAP($who) } brings { $target } up to date.{ $places_count ->
    [0] { "" }
   *[other] { " " }New on the map: { $places }.
}{ $findings ->
    [0] { "" }
   *[other] { " " }There is more in the journal.
}
