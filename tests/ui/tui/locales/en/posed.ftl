posed = { $text }
die-stress = stress

# Shared messages that the pictures show, held still.
turn-began = Turn { $turn }
round-began = Round { $round }
agenda-given = { $who }'s agenda: { $text }
debrief-fate = { $who } is { $status } in { $zone }.
