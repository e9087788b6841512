### The screens in words.

look-place = { $zone_bare }
look-company = With you: { $who }.
look-hazards = Danger: { $what }.
look-unseen = Something was just heard in here. It is out of sight.
look-plain = There is nothing more to be seen of { $noun }.
look-busy = There is no time for a close look at { $noun } now.
look-exits = { $ways_count ->
    [0] There is no way out.
    [one] Exit: { $ways }.
   *[other] Exits: { $ways }.
}
look-way = { $zone } ({ $toward }{ $way })
look-bearing = { $bearing ->
    [n] north
    [ne] north-east
    [e] east
    [se] south-east
    [s] south
    [sw] south-west
    [w] west
    [nw] north-west
    [above] above
    [below] below
   *[here] here
}
look-door = , { $state } { $kind }
look-gap = { $kind ->
    [duct] , duct
    [lift] , lift
   *[open] { "" }
}{ $state ->
    [sealed] , sealed
    [barricaded] , barricaded
    [unpowered] , no power
   *[open] { "" }
}
look-age = { $turns ->
    [0] this Turn
    [one] one Turn ago
   *[other] { $turns } Turns ago
}
look-last-seen = { $who } was last seen in { $zone }, { $age }.

map-heading = The map, as far as the crew knows it. You are in { $zone }.
map-name = { $zone_bare }
map-on-deck = { $zone_bare }, deck { $deck }
map-zone = { $name }{ $known ->
    [visited] .
   *[other] : not visited.
}
map-feature = { $feature ->
    [dark] Dark.
    [lamplit] Lit by a lamp.
    [dim] Dim.
    [cluttered] Cluttered.
   *[cramped] Cramped.
}
map-crew = Crew: { $who }.
map-items = Lying there: { $what_a }.

tracker-unused = There has been no sweep yet.
tracker-swept = The last sweep was { $age }, out to { $range } zones.{ $blips ->
    [0] { " " }No blips.
   *[other] { "" }
}
tracker-trace = { $what ->
    [blip] Blip
   *[sound] Sound
} in { $zone }: { $distance ->
    [0] right here
    [one] one zone away, { $toward }
   *[other] { $distance } zones away, { $toward }
}, { $age }.

inventory-row = { $who } carries { $gear_count ->
    [0] nothing
   *[other] { $gear }
}.
inventory-item = { $item_a }{ $state ->
    [lit] { " " }(lit)
    [held] { " " }(in hand)
    [worn] { " " }(worn)
   *[stowed] { "" }
}

status-clock = { $mode ->
    [combat] Turn { $turn }, combat, Round { $round }.
    [port] In port, before mission { $turn }.
   *[stealth] Turn { $turn }, stealth.
}
status-where = { $who }, in { $zone }
status-vitals = { $where }: { $parts }.
status-list = { $parts }.
status-meter = { $label } { $value } of { $maximum }
status-count = { $label } { $value }
status-state = { $state ->
    [dead] dead
    [down] down
    [gone] gone
    [hidden] hidden
    [hurrying] hurrying
   *[posted] waiting there
}
status-engaged = within arm's reach of { $foes }
status-slot = Order { $mark }: { $who }{ $state ->
    [now] , acting now
    [done] , has acted
   *[waiting] , still to act
}.
sheet-section = { $title }: { $lines }

objectives-row = { $state ->
    [done] Done
    [dropped] No longer possible
    [optional] If you can
   *[open] To do
}: { $text }
objectives-where = That is in { $zone }.
objectives-none = There is no objective yet, except to stay alive.
objectives-agenda-hint = Type "agenda" to read yours in private.
objectives-no-agenda = You have no secret agenda just now.
journal-row = { $title }: { $text }
journal-none = Nothing has been found yet. What you examine or read is kept here.

debrief-close-calls = { $count ->
    [one] One close call, in Turn { $first }.
   *[other] { $count } close calls, with an enemy next door or nearer. The first was in Turn { $first }.
}
