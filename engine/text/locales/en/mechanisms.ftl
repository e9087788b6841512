## Uses and recipes

option-apply = Use { $item }
option-apply-to = Use { $item } on { $target }
option-make = Make { $item_a } from { $parts }
option-labelled = { $text }
applied = { $who } uses { $item }.
applied-to = { $who } uses { $item } on { $target }.
set-to-work = { $who } sets to work on { $parts }.
made = { $who } now has { $item_a }.
why-lacking = That also takes { $items_a }.
why-only-in = That will work only in { $zone }.
why-not-here-or-now = That would do nothing here and now.

## Exclusive choices

option-use-final = { option-use } (rules out the alternatives)
option-use-as-final = { option-use-as } (rules out the alternatives)
option-ask-final = { option-ask } (rules out the alternatives)
option-apply-final = { option-apply } (rules out the alternatives)
option-apply-to-final = { option-apply-to } (rules out the alternatives)
option-make-final = { option-make } (rules out the alternatives)
option-labelled-final = { option-labelled } (rules out the alternatives)
why-chosen = That was ruled out by an earlier choice.

## Refusals, features and disguises

look-no-way = { $way }, no way through
why-no-exit = There is no getting to { $zone } from here.
story-refused = { $reason }
why-just-refused = That has just been tried.
feature-changed = { $change ->
        [dark] The lights go out.
        [not-dark] The lights come back on.
        [dim] The light sinks to a glimmer.
        [not-dim] The light strengthens.
        [cluttered] The way is choked with wreckage now.
        [not-cluttered] The floor is clear now.
        [cramped] There is barely room to crawl now.
       *[not-cramped] There is room to stand now.
    }
fooled = Thanks to { $item }, { $who } pays { $target } no attention.
disguise-blown = { $who } takes a second look at { $target }. Nobody will be fooled by { $item } again.

## Objectives that are alternatives

way-offered = One way: { $text }
step-given = Step: { $text }
way-closed = No longer possible: { $text }
objectives-part = { $role ->
        [way] One way to do it
       *[step] A step in that
    }: { $text }
objectives-role = { $role ->
        [way] One way:
       *[step] Step:
    }

## Errors

fault-refuse-elsewhere = `refuse` works only in a trigger with `on = "before"`.
fault-ability-on-action = An ability cannot wait for `{ $value }`. Use a trigger, with this NPC as its `who`.
fault-no-such-exit = `{ $one }` has no way to `{ $other }`, so it cannot have an exit to it.
hint-no-such-exit = Join the two zones under `[[borders]]`.
fault-lone-choice = Nothing else has `choice = "{ $value }"`, so it rules nothing out.
fault-mixed-values = The values of `{ $name }` must all be of one type.
fault-unlike-later = `{ $value }` must come before `{ $name }` in `[vars]`.
fault-unlike-exhausted = `{ $name }` needs more values, since the variables that it is `unlike` may take them all.
fault-not-an-id = An effect reads `{ $name }` as an id in `[{ $section }]`, and there is no `{ $value }` there.
fault-two-parents = `{ $value }` is already a part of `{ $other }`. An objective can be a part of only one other.
fault-own-part = `{ $value }` is a part of itself.
fault-ways-and-steps = An objective has `any_of` or `all_of`, and not both.
hint-ways-and-steps = Put the `any_of` in an objective of its own, and list that in `all_of`.
fault-ambiguous-target = `{ $value }` is the id of more than one thing, character or item.
fault-schedule-ignored = An NPC with `behaviour = "{ $value }"` keeps no schedule.
hint-schedule-ignored = Give it `behaviour = "guard"`, or `"lurk"` if it should ignore noises.
fault-unknown-action = No action has the verb or purpose `{ $value }`.
fault-unknown-object = No zone, thing, item, character, topic, log, use or recipe has the id `{ $value }`.
fault-impossible-use = The use `{ $id }` can never be done: { $reason }.
fault-impossible-recipe = The recipe `{ $id }` can never be made: { $reason }.

## The variety of a simulation's games

sim-routes = Routes to a win
sim-routes-note = Sets of objectives: { $sets }. Orders: { $orders }. The commonest set is { $commonest } of the wins.
sim-route-shared = (only what every win does)
sim-ways = Ways
sim-ways-note = The games won, of those in which each was done.
sim-choices = Stealth decisions
sim-choices-note = Walking and pinging are { $share } of them.
