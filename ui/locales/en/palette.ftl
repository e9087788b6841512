tui-palette-search = Find a choice, a command, a setting or a rule
tui-palette-nothing = Nothing here has those words.
tui-palette-moved-on = The game moved on while you were choosing. Nothing has been done.
tui-palette-choice = choice
tui-palette-typed = command
tui-palette-setting = setting
tui-palette-rule = rule
tui-palette-command = { $name ->
    [exits] The ways out of here
    [hint] A nudge, for when you are stuck
    [objectives] What the crew have to do
    [inventory] What everyone carries
    [status] How everyone is
    [sheet] Your character's skills and talents
    [agenda] Your secret, in private
    [recap] The story so far
    [why] The working of the latest dice rolls
    [options] List every choice in the story
    [more] The choices that the menu leaves out
    [again] Repeat the last command, or go on with a journey
    [undo] Take back your last choice
    [always] Give one answer from now on
    [ask] Withdraw your standing answers
    [save] Mark this moment with a name
    [saves] List the checkpoints
    [load] Go back to a checkpoint
    [delete] Delete a checkpoint for good
    [restart] Begin this scenario again
    [export] Write the story to a file
    [seats] Who plays whom
    [join] A friend takes over a companion
    [leave] Let the game play a character
    [covert] Act while the others look away
    [links] Each seat's link and QR code
    [rules] The contents of the manual
    [settings] Language, theme, sound and keys
    [keep] Keep the living as your own characters
   *[look] Describe this place
}
