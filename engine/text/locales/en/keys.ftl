## Why an action cannot have a key

keys-no-such-key = That is not a key that Bulkhead knows. It knows such keys as F6, Ctrl+G, Alt+M and PgUp.
keys-fixed = The menus need that key, so it cannot be changed.
keys-sent-as = A terminal sends it as { $key }.
keys-for-typing = It is needed for typing commands. Try a function key, or Ctrl or Alt with a letter.
keys-taken = It is already the key for "{ $action }". Give that another key first.

## Faults in the settings file

keys-not-an-object = In { $path }, "keys" must pair actions with keys, as in "keys": {"{"}"map": "ctrl+g"{"}"}. The default keys apply.
keys-unknown-action = { $path } gives a key to "{ $name }", which is not an action, so it is ignored. The actions are: { $known }.
keys-refused = { $path } gives "{ $name }" the key { $key }, so its default applies. { $reason }

## Names

keys-name-enter = Enter
keys-name-escape = Esc
keys-name-space = Space
keys-name-backspace = Backspace
keys-name-insert = Ins
keys-name-delete = Del
keys-name-home = Home
keys-name-end = End
keys-name-pageup = PgUp
keys-name-pagedown = PgDn
keys-name-shift = Shift
keys-name-tab = Tab
keys-action = { $action ->
    [palette] Find a command
    [help] Help
    [map] The whole map
    [crew] Sheets and inventory
    [journal] Objectives and journal
    [tracker] Raise or lower the tracker
    [page_up] Read back, or the deck above
    [page_down] Read on, or the deck below
    [zoom_in] Map: closer
    [zoom_out] Map: farther
    [pan_up] Map: pan up
    [pan_down] Map: pan down
    [pan_left] Map: pan left
    [pan_right] Map: pan right
    [signs] Map: show the signs
    [replay_play] Replay: play or pause
    [replay_start] Replay: first Turn
    [replay_end] Replay: last Turn
    [delete_save] Delete a save
    [copy_link] Copy a link
    [take_over] Uncover the screen
   *[quit] Quit
}
