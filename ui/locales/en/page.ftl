# The page, in a browser. It also uses many of the terminal's messages.

page-story = Story
page-pages = Pages
page-instruments = Instruments
page-close = Close
page-earlier = Earlier in the story
page-read-on = Read on
page-your-go = Your go. Read on
page-command = Command
page-type-here = Or type what you do…
page-type-code = Type the code
page-send = Send
page-completions = Completions
page-deciding = Still deciding
page-talk = Talk
page-listener = To
page-everyone = Everyone
page-message = What you say
page-covert = In secret
page-conversation = What has been said
page-unread = Something new
page-your-name = Your name
page-tone = { $tone ->
    [secret] Secret:
    [tip] Tip:
   *[echo] You:
}
page-die = { $mark ->
    [hit] { $face }, success
    [bane] { $face }, trouble
   *[plain] { $face }
}
page-meter = { $value } of { $maximum }
page-slot = { $state ->
    [done] Has acted
    [now] Acting now
   *[waiting] Still to act
}
page-hiding-place = { $state ->
    [next] It looks here next
    [last] Its last look
    [searched] Searched
   *[unsearched] Not searched
}
page-goal = { $state ->
    [done] Done
    [dropped] Dropped
   *[open] To do
}
page-sign = { $sign ->
    [open] Open door
    [shut] Shut door
    [open-hatch] Open hatch
    [shut-hatch] Shut hatch
    [up] Way up
    [down] Way down
   *[other] { "" }
}
page-power = Power
page-power-drawn = Power: { $drawn } of { $supply } in use
page-in-words = In words
page-replay-turn = Turn of the replay
page-come-back = Play { $who }
page-help-keys-table =
    1 to 9, Enter | Take that choice. Typing anything goes to the command line.
    Tab | Move between the choices. On the command line, complete what you are typing.
    ↑ ↓ | On the command line, earlier commands.
    F1 to F4 | Help, the map, the sheets, the journal.
    Esc | Close a page.
page-help-typing-table =
    go to the hold | Travel until something new happens.
    shoot it with the pistol | Anything on the menu, in your own words.
    shut the door then hide | One thing after another.
    medic, wait here | Give an order.
    look, x console | Look around, or examine something.
    hint, why, rules | A nudge, the working of the last roll, the manual.
    always block, ask me | Stop or resume being asked.

tui-sound = Tracker sound
tui-sound-about = A tick for each sweep and a note for each blip, higher when it is near.
tui-sound-missing = The tracker's sound needs an extra. In a clone of Bulkhead, run: pip install ".[sound]"
tui-sound-no-device = The tracker is silent: no sound device could be opened.
