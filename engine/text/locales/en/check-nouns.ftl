### How `check --nouns` finds the nouns of a text, and what it says about them.

# A noun phrase may follow these, or a number.
nouns-after = the, a, an, my, our, your, his, her, their, its, this, these, those, some, every, each, of, with, in, on,
    under, behind, into, through, toward, towards, against, beside, between, across, along, over, eleven, twelve,
    twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, dozen, thousand
# These end a noun phrase, and are no part of one.
nouns-never = and, or, but, so, yet, if, than, that, which, who, whose, what, where, when, while, how, why, because,
    though, until, since, like, for, not, no, nor, is, are, was, were, be, been, being, has, have, had, do, does, did,
    can, cannot, could, will, would, may, might, must, should, i, you, he, she, it, we, they, him, them, us, me, itself,
    there, here, now, then, still, again, already, always, never, only, just, too, very, all, both, most, more, much,
    many, any, none, other, others, another, own, same, such, half, someone, somebody, something, somewhere, anyone,
    anybody, anything, nobody, nothing, everyone, everybody, everything, whatever, whoever, up, down, out, off, back,
    away, about, around, round, above, below, beyond, beneath, overhead, past, near, without, before, after, once,
    little, however, wherever, whether, quite, enough, fewer, several, ahead, twice, yours, slowly, softly, neatly
# A phrase with one of these is about nothing that can be looked at.
nouns-abstract = time, second, minute, hour, day, night, week, month, year, moment, while, way, side, end, edge, middle,
    top, bottom, front, left, right, north, south, east, west, aft, forward, distance, direction, place, rest, kind,
    sort, lot, size, metre, use, hurry, reason, order, name, idea, first, last, third, fourth, purpose, thing

nouns-zone = In { $zone } ({ $language }): { $nouns }
nouns-undescribed = With no description: { $ids }
nouns-summary = { $answered } of { $total } nouns in the zones' texts have an answer of their own.
