# Several players in one game.

## Deciding at the same time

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
verb-along = stay, follow, go along, wait, carry on
verb-cede = let lead, hand lead, give lead, pass lead, let, put in charge
about-cede = lead, charge, way
verb-option-take-lead = lead, take lead, take over, do it, let me, step forward
verb-option-leave-group = leave, leave group, split, split up, go alone
