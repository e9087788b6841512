error-refused = { $reason }
error-no-such-option = "{ $pick }" is not one of the options.
error-pick-count = { $max ->
    [1] Pick one option.
   *[other] Pick from { $min } to { $max } different options.
}
error-game-over = The game is over.
error-mid-action = That has to wait until this action is finished.
error-players = This scenario has { $crew ->
    [one] one character, so it takes one player
   *[other] { $crew } characters, so it takes from 1 to { $crew } players
}, not { $players }.
error-seating = Each seat needs characters of its own, from among: { $crew }.
error-trigger-loop = These triggers keep setting each other off: { $triggers }. The game is as it was before that answer.
error-too-many-dice = A rule called for a roll of { $count } dice, and the limit is { $limit }. A number on a sheet or in the scenario is far too high. The game is as it was before that answer.
error-too-many-actors = Spawning "{ $npc }" would put more than { $limit } characters in the game. The game is as it was before that answer.
error-stalled = Nobody can act any more, and the scenario has no deadline to end it. The game is as it was before that answer.
error-no-such-seat = There is no seat "{ $seat }". The next new one is { $next }.
error-last-player = Somebody has to play: that is the last character with a player.
error-queued-face = A { $face } was queued for { $who }, who is rolling a die of { $sides } sides. With --dev, /dice clear takes it back.
