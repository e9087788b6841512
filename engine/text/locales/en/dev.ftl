dev-welcome = Author's mode: save the scenario to reload it here, and type /help for the tools.
dev-help =
    /npcs, /vars, /director: show what is hidden
    /watch: stop or start showing NPCs as they move
    /jump ZONE: put the crew there
    /give ITEM: give it to the first of the crew
    /set VARIABLE VALUE: change a variable
    /do EFFECT: run any effect, as in /do noise = "loud"
    /dice WHO FACES: force the next dice, as in /dice 6 6 1; /dice clear takes them back
    /eval EXPRESSION: say whether a condition holds, or show a number
    /why ID: say what a trigger, objective, thing, habit or the like waits for
    /record NAME: add this game to the scenario's tests
    /reload: read the files again
dev-usage-jump = Say where: /jump ZONE
dev-usage-give = Say what: /give ITEM
dev-usage-set = Say what: /set VARIABLE VALUE
dev-usage-do = Give an effect as you would write it in a file: /do spawn = "NPC", zone = "ZONE"
dev-usage-dice = Give the faces, after the id of whoever rolls them if that is not you: /dice 6 6 1
dev-usage-eval = Give a condition or a number, as in /eval turn > 3 or /eval turn
dev-usage-why = Name a trigger, objective, thing, habit or the like: /why ID
dev-usage-record = Name the test: /record NAME
dev-refused = { $cause } { $hint }
dev-done = Done.
dev-nothing = There are none.
dev-watching = { $state ->
        [on] NPCs will be shown as they move.
       *[off] NPCs will be shown only by /npcs.
    }
dev-reloaded = The scenario has been reloaded, and your game played again on it.
dev-reloaded-partly = The scenario has been reloaded. Only { $done } of your { $total } steps still fit it, so the game continues from there.
dev-paused = The game waits where it was, on the last version that worked. Save again to reload.
dev-recorded = The test `{ $name }` has been added to { $file }.
dev-unrecordable = A test seats one character to a player, in the crew's order, and has a seed from 0 to { $most }. To record one, start without --seat, and with such a seed.
dev-test-exists = { $file } already has a test called `{ $name }`.

## What is hidden

dev-npc = `{ $id }` is in `{ $zone }`, { $side ->
        [neutral] neutral
       *[hostile] hostile
    } and { $alertness ->
        [active] active
       *[passive] passive
    }: { $intent }.
dev-variable = { $name } = { $value }
dev-timer = Turns left on the timer `{ $id }`: { $left }
dev-fired = Triggers that have fired: { $ids }
dev-director =
    Menace: { $menace }. At { $peak } the Director calls the hunters off.
    Quiet Turns: { $quiet }. At { $patience } it points one at the crew's part of the map.
    Turns in one place: { $camped }. At { $camping } it points one at their exact zone.
    It wants { phase-name }.
dev-director-off = This scenario has the Director switched off.

## Why a trigger has not fired

dev-times = { $times ->
        [one] once
        [2] twice
       *[other] { $times } times
    }
dev-why-fired = { $times ->
        [0] `{ $id }` has not fired.
       *[other] `{ $id }` has fired { dev-times }{ $repeat ->
            [once] , which is all that its `repeat` allows.
           *[always] .
        }
    }
dev-why-moment = It waits for `{ $on }`, which { $times ->
        [0] has not happened yet
       *[other] has happened { dev-times }
    }.
dev-why-filters = { $times ->
        [0] That was never with { $filters }.
       *[other] That was with { $filters } { dev-times }.
    }
dev-why-blocked = Its `when` has stopped it { dev-times }.
dev-why-objective = The objective `{ $id }` { $state ->
        [waiting] has not been given yet
        [done] is done
        [dropped] has been dropped
       *[open] is open: { $reason }
    }.
dev-why-timer = The timer `{ $id }` is not running. { $count ->
        [0] No effect starts it.
       *[other] It is started by:
    }
dev-why-ending = The ending `{ $id }` comes from { $count ->
        [0] no effect.
       *[other] these effects:
    }
dev-why-when = `{ $path }` { $has ->
        [yes] waits for its `when`:
       *[no] has no `when` to wait for.
    }
dev-why-habit = The habit `{ $id }` is learnt from { $times } of these experiences: { $experiences }.
dev-why-progress = `{ $id }` has had { $count }.
dev-why-effect = - `{ $path }`
dev-condition = `{ $condition }` { $holds ->
        [yes] holds
       *[no] does not hold
    } now ({ $readings }).
