fault-dead-end = The game can no longer be won { $deeds }.{ $lost }
hint-dead-end = Add another way, guard the last deed with a `when`, or end the game there. If it is meant, end this line with `# silence: dead-end`.
dead-end-after = after this: { $deeds }
dead-end-at-start = from its very start, with some seeds
dead-end-lost = { " " }A win needs this, which has become impossible: { $deed }.
dead-end-budget = The search for dead ends in { $file } used up its budget of { $steps } steps after { $states ->
        [one] one state
       *[other] { $states } states
    }, so there may be more. `--budget` raises it.
fault-unwinnable = The scenario cannot be won: { $reason }.
hint-unwinnable = It can still be played. Any warnings show where the way is blocked.
obstacle-deed = no game can get as far as this: { $deed }
obstacle-conflict = a win needs all of these, and each uses up something that another needs: { $deeds }
obstacle-order = no order of deeds leads to a win
obstacle-circle = { $reason }. That is a circle: { $circle }
circle-needs = { $one }, which needs { $other }
circle-goal = { $kind ->
        [zone] the zone `{ $id }`
        [item] the item `{ $id }`
        [use] using `{ $id }`
        [ask] the topic `{ $id }`
        [read] reading `{ $id }`
        [var] a change to `{ $id }`
        [done] the objective `{ $id }`
        [fired] the trigger `{ $id }`
        [act] the Act `{ $id }`
       *[other] `{ $id }`
    }
fault-win-needs-hostile = `{ $id }` is hostile and nothing changes that, yet every win needs this: { $deed }.
hint-win-needs-hostile = Set `side = "neutral"`, or change its side first with `direct`.

deeds = { $first }; { $rest }
deed-begin = the game begins
deed = { $verb ->
        [go] go from `{ $where }` to `{ $id }`
        [take] take `{ $id }` in `{ $where }`
        [pick-up] take `{ $id }`
        [examine] examine `{ $id }`
        [read] read `{ $id }`
        [ask] raise the topic `{ $id }`
        [fail] fail at `{ $id }`
        [type] type `{ $id }`
        [talk] talk to `{ $id }` about `{ $where }`
        [kill] kill `{ $id }`
        [loot] take what `{ $id }` carries
        [fire] the trigger `{ $id }` fires
        [wait] the timer `{ $id }` runs out
        [draw] row { $where } of the table `{ $id }` is drawn
        [give] the objective `{ $id }` is given
        [finish] the objective `{ $id }` is done
        [drop] the objective `{ $id }` is dropped
        [make] make `{ $id }`
        [switch-on] switch on `{ $id }` at `{ $where }`
        [switch-off] switch off `{ $id }` at `{ $where }`
        [apply] do the use `{ $id }`
       *[use] use `{ $id }`
    }
