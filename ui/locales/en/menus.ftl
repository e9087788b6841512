## Keys

tui-key-back = Back
tui-key-select = Select
tui-key-choose = Choose
tui-key-quit = Quit
tui-key-delete = Delete
tui-key-pages = Pages
tui-key-scroll = Scroll
tui-key-help = Help
tui-key-map = Map
tui-key-crew = Crew
tui-key-journal = Journal
tui-key-tracker = Tracker
tui-key-menu = Menu
tui-key-palette = Commands
tui-key-closer = Closer
tui-key-farther = Farther
tui-key-deck = Deck
tui-key-travel = Go there
tui-key-signs = Signs
tui-key-earlier = Earlier
tui-key-later = Later
tui-key-play = Play
tui-key-pause = Pause

## Any menu

tui-back = Back
tui-loading = Loading…
tui-on = On
tui-off = Off
tui-sure = Are you sure?
tui-yes = Yes
tui-no = No

## The title screen and saves

tui-tagline = Something else is moving on this ship.
tui-continue = Continue
tui-new-game = New game
tui-saves = Saved games
tui-quit = Quit
tui-unreadable = Cannot be read
tui-recover = There is a copy from the last time that it loaded. Play on from that copy?
tui-delete-sure = Delete "{ $save }"? It cannot be brought back.
tui-delete-which = First move to the save that you want to delete.
tui-players = { $count ->
    [one] 1 player
   *[other] { $count } players
}
tui-hot-seat = { $count } players
tui-outcome = { $outcome ->
    [win] Won
    [mixed] Mixed
   *[loss] Lost
}

## Settings

tui-settings = Settings
tui-setting-dice = Dice shown
tui-setting-dice-name = { $value ->
    [all] Everyone's
   *[own] Yours
}
tui-setting-person = Your character
tui-setting-person-name = { $value ->
    [second] Is "you"
    [third] Is named
   *[auto] Is "you" if alone
}
tui-language = Language
tui-language-about = It can be changed in the middle of a game. The story so far is retold.
tui-theme = Theme
tui-theme-name = { $theme ->
    [green] Green
    [contrast] High contrast
   *[amber] Amber
}
tui-animations = Animations
tui-animations-about = The tracker's sweep. Any key skips it.
tui-ascii = ASCII drawing
tui-ascii-about = For a font that shows boxes or gaps in the map and the tracker.
tui-hand-over = Hand-over screen
tui-hand-over-about = With several players, covers the game before it shows anything private.

## Changing keys

tui-keys = Keys
tui-keys-about = Change which key does what.
tui-keys-change = Choose it to give it another key. Its default is: { $default }
tui-keys-press = Press the new key for "{ $action }".
tui-keys-now = It is now: { $keys }
tui-keys-default = Use the default ({ $default })
tui-keys-refused = { $key } will not do. { $reason }
tui-keys-reset = Restore all the defaults
tui-keys-reset-sure = Give every action its default key again?

## Set-up

tui-choose-scenario = Choose a scenario
tui-untranslated = Not in English
tui-begin = Begin
tui-begin-about = The game saves itself at every choice.
tui-difficulty = Difficulty
tui-difficulty-about = How hard the hunt presses, and how much the crew have to spare.
tui-difficulty-name = { $difficulty ->
    [easy] Easy
    [hard] Hard
   *[normal] Normal
}
tui-one-life = One life
tui-one-life-about = No undo and no going back to a checkpoint. You can still stop and carry on later.
tui-played-by = { $player ->
    [0] Companion
   *[other] Player { $player }
}
tui-seat-about = Choose to change who plays this character. The game plays companions.
tui-nobody-plays = Give at least one character to a player.

## The menu within a game

tui-resume = Back to the game
tui-undo = Undo
tui-undo-about = Takes back your last choice, unless a die was rolled or something was revealed.
tui-checkpoints = Save, load or restart
tui-save-as = Save under a name
tui-save-as-about = The game saves itself at every choice. A name gives you a point to come back to.
tui-save-name = What shall this save be called?
tui-save = Save
tui-load = Load: { $save }
tui-load-sure = Go back to "{ $save }"? Where you are now is kept.
tui-restart = Start again
tui-restart-sure = Start this scenario again? Where you are now is kept.
tui-seats = Players
tui-seats-about = A friend can join as a companion, or a player can leave their character to the game.
tui-join-as = A new player joins as { $who }
tui-hand-to-ai = Let the game play { $who }
tui-standing = Standing answers
tui-standing-about = Questions that you have asked not to be asked again.
tui-standing-how = When a question such as whether to block comes up, type "always" and your answer, and it will be answered for you from then on. "Always auto" leaves it to the rules' advice.
tui-ask-again = Ask me again
tui-export = Export the story
tui-export-about = Writes it to a Markdown file.
tui-exported = The story is in { $path }
tui-to-title = Title screen

## Changing seats

tui-read-then-pass = Finish reading, then hand over.
tui-pass-keyboard = Cover the screen for { $seat }
tui-hand-over-to = Pass the keyboard to { $seat }.
tui-look-away = What comes next is private. Everyone else, look away.
tui-ready = I am ready

## The debrief

tui-the-end = The story is over.
tui-debrief = Debrief
tui-agenda-revealed = { $done ->
    [yes] Secret agenda, achieved: { $text }
   *[no] Secret agenda, not achieved: { $text }
}
tui-replay = Replay: see what was really out there
tui-replay-turn = Replay: Turn { $turn } of { $last }
tui-try-again = Go back and try again
