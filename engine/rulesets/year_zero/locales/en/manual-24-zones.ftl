chapter-zones = Zones

rule-zone_borders = Borders
    .text = The map is made of zones. Between two of them there is an opening, a wall, a door or a hatch. You see
        across openings, and across nothing else.
    .ruling = A bend is an opening that blocks sight. If you peek at a door you see the zone beyond, can be seen from
        it, and have the door as cover. A duct blocks sight and people must crawl through it, which in stealth takes a
        whole Turn.

rule-zone_range = Range
    .text = There are five ranges.
        - Engaged: within arm's reach.
        - Short: in the same zone.
        - Medium: in the next zone.
        - Long: up to four zones away.
        - Extreme: any further.

rule-zone_cluttered = Cluttered zones
    .text = Entering one takes a Mobility roll. If you fail you still get in, but you fall.
    .ruling = In stealth it is a group roll, and a fall makes ordinary noise. Creatures, and those who are already on
        the floor, do not roll.

rule-zone_dark = Darkness
    .text = In a dark zone Observation is at -2. Shots into it or within it are at -2, and nobody can shoot out of it
        or across it. Shots into a dim zone are at -1.
    .ruling = The two penalties never add up. A lit lamp makes a dark zone dim, but its bearer cannot sneak there.
        Creatures do not need light to notice you.

rule-zone_cramped = Cramped zones
    .text = You can only crawl in one, and you can neither move nor shoot past anyone else in it.
    .ruling = People are in single file, in the order that they came in. In stealth, crawling in or out takes a whole
        Turn, and a group that is moving together can turn round.
