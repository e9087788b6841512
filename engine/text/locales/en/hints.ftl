### What `hint` says. Each time that it is asked for again, it says more.

nudge-more = Type "hint" again for more.
nudge-danger = First things first: something may be in { $zone }. You can hide, shut a door, or go another way.
nudge-objective = Keep your mind on this: { $goal }
nudge-ways = { $goal } There is more than one way, and any will do: { $ways }
nudge-way = "{ $text }"
nudge-defeat = Whoever is in your way was last seen here. It will take a fight, or something cleverer.
nudge-no-objective = Nothing is asked of you just now. Look about, and read what you find.
nudge-where = What you need is in { $zone }.
nudge-here = You are in the right place.
nudge-not-found = { $verb ->
    [get] It takes something that the crew have yet to find. It may be lying in plain sight, or shut away.
    [defeat] Whoever is in your way has yet to be found.
    [ask] Whoever you need has yet to be found.
    [other] It is not a matter of one place. The journal may say more.
   *[place] The place is not on the crew's map yet.
}
nudge-route = { $steps ->
    [one] Go to { $zone }. It is next door.
   *[other] Type "go to" { $zone }. It is { $steps } zones off, by way of { $first }.
}
nudge-barred = The way is barred at { $zone }. Look for a key, force the door, or find a way round.
nudge-explore = The nearest place where nobody has been is { $zone }.
nudge-search = You have been everywhere that you can reach. Search, examine things, and try the locked doors.
nudge-step = Do this: "{ $label }".
nudge-refused = Something is in the way. { CAP($reason) }
nudge-stay = There is nothing to work here yet. Look about, or hide and wait.
nudge-fight = Not every fight has to be won. Once you are out of sight, with a door shut behind you, it may end.
nudge-fight-options = Your best choices now include { $choices }.
nudge-advised = An old hand would say: "{ $label }".
nudge-your-call = No answer is better than the rest. It is up to you.
nudge-keypad = The code is somewhere to be read or asked for. The journal keeps what you have learned.
