# Games with seats on other screens.

seats-table = The table
seats-waiting = Waiting for { $seats }.
seats-not-your-turn = Another player is deciding. Meanwhile you can look around, and read the map, the sheets or the journal.
seats-table-only = This screen shows the table. Each player answers on their own link.
seats-next-here = { $seat } is next. Press Enter.

net-save-kept = The game is saved. To go on with the same links: bulkhead host --resume { $path }
net-host-only = Only the host can do that.
net-not-hosting = Links are shown on the host's screen. To serve a game, use "bulkhead host".
net-bad-action = The action "{ $action }" cannot be used here, or not with that argument.
net-shape = Send one of "pick" (with "id"), "command" and "action". A "ref" may have up to { $limit } characters.
net-not-saving = The host cannot save the game at the moment.
net-went-back = The game has gone back to an earlier point.
net-autopilot = The game plays { $who } while you are away. To come back, type "new player { $who_bare }".

net-bad-link = That is not a link to a game. Paste all of it, in quotes: it looks like http://192.168.1.20:8631/#SECRET.
net-bad-url = --url takes an address with no path, such as https://game.example.org.
net-no-lan = This machine is not on a local network. Connect it to one, or serve the game to this machine alone.
net-port = Port { $port } cannot be used: another program may have it. Stop that program, or choose another port with --port.
net-unreachable = No game answers at { $place }. Check that the host is running and, from another machine, that it was started with --lan.
net-reconnecting = The connection to the host is lost. Reconnecting…
net-no-answer = The host has not answered. When it is back, check whether that went through before you repeat it.

net-version = The host runs a different version of Bulkhead. Use the same version, or open the link in a browser.
net-unknown-link = This link is not for this game, or it has been replaced. Ask the host for a new one.
net-link-withdrawn = The host has withdrawn this link. Ask for a new one.
net-log-full = This link has added all that it may to the saved game. To play on, ask the host for a new one.
net-replaced = This link is open on too many screens, so this one, the oldest, has been disconnected.
net-fault = A fault in Bulkhead stopped the host from showing this screen. The host has a report of it. Try the link again.
net-crowded = The host has too many connections waiting. Try again.
net-no-hello = The link's secret was not sent in time.
net-too-fast = Too many requests. Wait a moment.
