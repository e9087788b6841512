# Hosting a game, and joining one.

command-links = links, show links

tui-network = Host or join a game
tui-network-about = Every player on a screen of their own.
tui-host-new = Host a new game
tui-host-new-about = Give each friend one of the crew. Each gets a link, for a browser or for Bulkhead.
tui-host-derelict = Host a new derelict
tui-host-campaign = Host a new campaign
tui-host-saved = Host a saved game
tui-host-saved-about = If it has been hosted before, its links still work.
tui-reach = Who can connect
tui-reach-about = For phones and other computers, choose the local network. It is not encrypted, so use one that you trust.
tui-reach-local = This machine only
tui-reach-lan = The local network
tui-join = Join a game
tui-join-about = You need the link that the host has for you.
tui-join-how = Paste the link that the host gave you, and press Enter.

tui-links = Players' links
tui-links-about = Show a link again, replace one, or let the game play for someone who has left.
tui-links-how = Each player scans their own code, or opens their link in a browser or with "bulkhead join". Whoever has a link has that seat.
tui-links-local = These links work on this machine only. For phones, host on the local network (--lan).
tui-link-status = { $status ->
    [connected] connected
    [here] at this keyboard
    [autopilot] autopilot
   *[absent] not connected
}
tui-seat-autopilot = Let the game play this seat
tui-seat-autopilot-about = Its characters become companions until the player is back. Their link goes on working.
tui-seat-give-back = Give the seat back to its player
tui-seat-here = Play this seat at this keyboard
tui-seat-here-about = This screen then shows that player's secrets, so take it off the television first.
tui-seat-elsewhere = Stop playing this seat here
tui-seat-new-link = Replace the link
tui-seat-new-link-about = The old one stops working at once, and whoever is using it is disconnected.
tui-links-hint = Type "links" for the QR codes, or to manage the seats.
tui-copied = Copied, if this terminal allows it.
tui-code-too-big = Make the window larger to see the QR code.
tui-key-copy = Copy
tui-key-game = To the game
tui-type-waiting = While you wait: look, map, sheet, journal…
