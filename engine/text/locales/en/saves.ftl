## Files

file-cause = { $cause ->
    [full] the disk is full
    [read-only] it is read-only, or not yours to use
    [no-folder] there is no such file or folder
    [gone] it has been moved or deleted
    [folder] it is a folder
    [busy] another game has it open
    [disk] the disk is full or failing
   *[other] { $detail }
}
file-error = Cannot use { $path }: { $cause }.
output-error = Cannot write the output: { $cause }.
file-not-ours = { $path } holds something that "bulkhead { $command }" did not write, or has been edited since. It has been left as it is. Name another file, or delete that one first.

## Settings

settings-unwritable = The settings cannot be written to { $path }: { $cause }.
settings-unreadable = { $fault } The default settings apply, and none can be saved until you fix or delete the file. It has been left as it is.
settings-not-json = { $path } is not valid JSON, at or just before line { $line }, column { $column }. Look for a comma or a quotation mark that is missing or extra.
settings-not-an-object = { $path } does not hold settings. It needs UTF-8 text such as {"{"}"theme": "green"{"}"}.
settings-unknown = { $path } has "{ $name }", which is not a setting, so it is ignored. The settings are: { $known }.
settings-bad-value = { $path } gives "{ $name }" the value { $value }, so its default applies. It takes: { $known }.
settings-twice = { $path } gives "{ $name }" two different values. The last one applies.

## Saves

save-missing = There is no save at { $path }.
save-none = There is no saved game yet. Start one with "bulkhead play", and see "bulkhead list" for the scenarios.
save-foreign = { $path } is not a Bulkhead save. It has been left as it is.
save-oversized = { $path } is over { $limit } MB, far more than any save. It has been left as it is.
save-newer = { $path } was saved by a newer Bulkhead, in format { $found }; this one reads up to format { $known }. Update Bulkhead to play it. It has been left as it is.
save-truncated = { $path } has been cut short: the end of the file is missing. It has been left as it is.
save-damaged = { $path } is damaged. It has been left as it is.
save-in-use = { $path } is open in another game. Leave that one first.
save-unwritable = The game cannot be saved to { $path }: { $cause }.
save-backup = The last good copy is safe. To play on from it: bulkhead resume { $path }
save-made-way = The save that was at { $path } has been kept as { $aside }.
save-in-the-way = A save at { $path } needs the name { $other } for its own use. Choose another name, or move that file.
save-no-backup = { $path } is in the place of this game's backup. It has been left as it is, so the game has none.
save-notices = { $first } { $second }
save-copy-kept = The game as it stood has been kept. To open it: bulkhead resume { $path }
save-moved = { $trouble } It is saved to { $path } instead.
save-failing = { $trouble } You can play on, and it will try again at every prompt.
save-lost = { $trouble } What you played since the last good save is not in it.
save-rewound = The rules have changed since this game was saved, so it goes on from the start of the last action.
save-kept = Saved. To go on: bulkhead resume { $path }

## Checkpoints

checkpoint-act = Start of Act { $act }
checkpoint-act-name = act { $act }
checkpoint-left-name = previous
checkpoint-named = { $name }
checkpoint-left = Where you were before the last load or restart
checkpoint-left-older = Where you were before an earlier load or restart ({ $number })
checkpoint-left-older-name = previous ({ $number })
checkpoint-act-older = Start of Act { $act }, on an earlier try ({ $number })
checkpoint-act-older-name = act { $act } ({ $number })
checkpoint-reused = That name was in use. Type "load { $name }" for what it held.
checkpoint-unchanged = That name was in use already, for this same moment.
checkpoint-left-earlier = Type "load { $name }" for the position that you left the time before.
checkpoint-restart-kept = "load previous" takes that back.
checkpoint-which = That could be more than one save: { $names }. Type its name exactly.
checkpoint-no-room = { $path } has no room for another checkpoint, so nothing has been done. You can play on from here, or make room with "delete save NAME".
checkpoint-made = Saved as "{ $name }". Type "load { $name }" to come back here.
checkpoint-automatic = The game saves itself at every prompt. To mark a point to come back to, type "save" and a name.
checkpoint-row = { $name }: { $label }, Turn { $turn }.
checkpoint-row-named = { $name }: Turn { $turn }.
checkpoint-list = Type "load" or "delete save", and one of these names:
checkpoint-unknown = Nothing is saved as "{ $name }". Type "saves" for the list.
checkpoint-reserved = The game keeps the name "{ $name }" for its own checkpoints. Choose another.
checkpoint-loaded = Loaded "{ $name }". "load previous" takes that back.
checkpoint-deleted = Deleted "{ $name }".
checkpoint-name-exactly = Deleting cannot be undone, so it needs the exact name: delete save { $name }
checkpoint-no-file = This game has no save file to keep that in.
one-life = This is a one-life game: there is no going back.
restarted = The story begins again, with new dice.

## Undo and faults

undone = Taken back: { $label }
undo-none = There is nothing to take back. A choice is final once a die is rolled, something is revealed or the Turn ends.
bug-reported = That ran into a fault in Bulkhead, not in anything you did. The game is safe, at the start of that action. A report that reproduces it is in { $path }.
bug-unreported = That ran into a fault in Bulkhead, not in anything you did ({ $fault }). The game is safe, at the start of that action.
unwordable = (A line is missing here: Bulkhead has no words for "{ $key }".)

## Opening a save

save-our-fault = { $path } could not be opened because of a fault in Bulkhead ({ $fault }). The file has not been touched: keep it for a version that fixes the fault.
save-our-fault-reported = { $path } could not be opened because of a fault in Bulkhead. The file has not been touched: keep it for a version that fixes the fault. A report that reproduces it is in { $report }.
