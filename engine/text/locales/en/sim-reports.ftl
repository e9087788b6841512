authoring-wrote = Wrote { $file }.

## The deck plan

map-deck = Deck { $deck }
map-key = { $kind ->
       *[open] Open
        [door] Door
        [hatch] Hatch
        [duct] Duct
        [wall] Wall
        [locked] Locked or welded
        [sealed] Sealed by the story
        [stairs] To another deck
        [things] Things
        [hazard] Hazard
        [later-hazard] Hazard, later on
        [lift] Lift
        [console] Console
        [turret] Turret
        [camera] Camera
        [speaker] Speaker or alarm
        [vent] Vent
        [gas] Gas tank
        [circuit] Lit by a circuit
        [crew] Crew at the start
        [npcs] NPC at the start
    }

## Simulation

sim-decimal-mark = { "." }
sim-playing = Playing
sim-settings = { $games ->
        [one] One game
       *[other] { $games } games
    } by the { $bot } bot, on { $difficulty }, with seed { $seed }.
sim-effort = Decisions: { $decisions }, in { $seconds } s.
sim-interrupted = The run was interrupted: these are the games that it finished.
sim-outcomes = Outcomes
sim-intervals = With 95% intervals.
sim-outcome = { $outcome ->
        [win] Win
        [mixed] Mixed
       *[loss] Loss
    }
sim-endings = Endings
sim-objectives = Objectives done
sim-length = Length in Turns
sim-length-note = Median { $median }, from { $shortest } to { $longest }.
sim-causes = Causes of death
sim-deaths-note = { $total ->
        [0] None of the crew died.
       *[other] Deaths among the crew: { $total }, or { $each } a game.
    }
sim-death-zones = Deaths by zone
sim-death-crew = Deaths by character
sim-panic = Panic
sim-panic-note = { $total ->
        [0] Nobody panicked.
       *[other] Someone panicked in { $share } of the games.
    }
sim-heat = Where the crew die
sim-heat-note = The redder a zone, the more deaths. The figure counts them over all the games.
sim-never = { $what ->
        [objectives] Objectives left open in the games not won
        [zones] Zones never visited
        [triggers] Triggers that never fired
       *[texts] Text never shown
    }
sim-left-open = `{ $id }`, in { $games ->
        [one] one game
       *[other] { $games } games
    }: { $reason }.
sim-more = And { $count } more, which --json and --html list.
sim-failures = Crashes and stalls
sim-failure = { $games ->
        [one] One game
       *[other] { $games } games
    } { $kind ->
        [stall] stalled
       *[error] crashed
    }, first with seed { $seed }.
sim-crash = The engine failed at { $where }: { $error }
sim-stall = It was not over after { $limit } questions. Does the scenario have a deadline?
sim-reproduce = To see it: { $command }
sim-reproduce-answer = To see it, run this and answer { $answer }: { $command }
sim-worker-lost = One of the processes playing the games ended early, with status { $status }. If the system killed it because memory ran out, try fewer --jobs.
sim-margin-met = The run stopped once the interval was as narrow as asked.
sim-margin-missed = The interval is still wider than asked. Allow more --games.

## Comparing two versions

sim-verdict = { $verdict ->
        [easier] The edit made it easier to win.
        [harder] The edit made it harder to win.
       *[unclear] These games show no real difference in the win rate.
    }
sim-win-change = With 95% confidence, the change is between { $low } and { $high } points.
sim-compared = Seeds played in both versions: { $games }. Went differently: { $changed }. Won only after the edit: { $gained }. Won only before it: { $lost }.
sim-compared-failures = Left out because they crashed or stalled: { $before } before the edit, and { $after } after it. Run sim on that version alone to see why.
sim-column = { $column ->
        [before] Before
        [after] After
       *[change] Change, with its 95% interval
    }
sim-mean = { $of ->
        [turns] Mean Turns
        [missions] Mean missions
       *[deaths] Mean deaths
    }
