"""Who is an enemy, how far off they are, and what is in the way."""

from collections.abc import Sequence

from engine.core.ids import ZoneId
from engine.core.phrases import Phrase, say
from engine.rulesets.year_zero.content.terms import RANGES, Range
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import is_combatant
from engine.world.sight import are_foes, distance, line_of_sight, sees
from engine.world.state import Actor

LONG_RANGE = 4


def range_of(zones: int) -> Range:
    return "short" if zones == 0 else "medium" if zones == 1 else "long" if zones <= LONG_RANGE else "extreme"


def range_between(ref: Referee, one: Actor, other: Actor) -> Range:
    """The range between two characters who are in sight of each other."""
    return "engaged" if other.id in one.engaged else range_of(distance(ref.table, one, other))


def reaches(limit: Range, reach: Range) -> bool:
    return RANGES.index(reach) <= RANGES.index(limit)


def are_enemies(ref: Referee, one: Actor, other: Actor) -> bool:
    """Whether they are on opposing sides, or are a traitor and a loyal member of the crew."""
    if one.side == other.side == "crew":
        return ref.sheet(one).traitor != ref.sheet(other).traitor
    return are_foes(one, other)


def others_in_sight(ref: Referee, actor: Actor) -> list[Actor]:
    return [other for other in _within_sight(ref, actor) if other.alive and sees(ref.table, actor, other)]


def threats(ref: Referee, actor: Actor) -> list[Actor]:
    """The enemies in sight who can still fight."""
    near = _within_sight(ref, actor)
    return [foe for foe in near if is_combatant(foe) and are_enemies(ref, actor, foe) and sees(ref.table, actor, foe)]


def _within_sight(ref: Referee, actor: Actor) -> list[Actor]:
    """The characters near enough to be seen, which spares a full sight test of everyone."""
    zones, cast = ref.table.chart.sight(actor.zone), ref.table.actors.values()
    return [one for one in cast if (one.zone in zones or one.peeking or one.zone == actor.peeking) and one is not actor]


def engaged_threats(ref: Referee, actor: Actor) -> list[Actor]:
    cast = ref.table.actors
    return [foe for id_ in actor.engaged if is_combatant(foe := cast[id_]) and are_enemies(ref, actor, foe)]


def why_beset(ref: Referee, actor: Actor) -> Phrase | None:
    """Why they cannot move away or work a door, if an enemy is Engaged with them."""
    beset = engaged_threats(ref, actor) if actor.engaged else None
    return say("why-engaged", target=beset[0].noun) if beset else None


def why_blocked(blockers: Sequence[Actor]) -> Phrase | None:
    return say("why-in-the-way", target=blockers[0].noun) if blockers else None


def is_surprising(ref: Referee, actor: Actor) -> bool:
    """Whether they are taking the free action of a sneak attack."""
    return actor.id in ref.ledger.order.free


def is_helpless(ref: Referee, actor: Actor) -> bool:
    fit = ref.sheet(actor).fit
    return not is_combatant(actor) or (fit is not None and fit.effect == "catatonic")


def in_the_way(ref: Referee, actor: Actor, toward: ZoneId | None) -> list[Actor]:
    """Who blocks their way in a cramped zone, where people are in single file. Later arrivals by the same way are behind."""
    if "cramped" not in ref.table.features(actor.zone) or actor.came_from is None:
        return []
    arrived = ref.sheet(actor).arrived
    others = [other for other in ref.table.in_zone(actor.zone) if other is not actor and other.up and not other.hidden]
    behind = [other for other in others if other.came_from == actor.came_from and ref.sheet(other).arrived > arrived]
    return behind if toward == actor.came_from else [other for other in others if other not in behind]


def between(ref: Referee, one: Actor, other: Actor) -> list[Actor]:
    """Whom `one` would have to get past, or shoot past, to reach `other`."""
    line = line_of_sight(ref.table, one, other)
    if line:
        crossed = [zone for zone in line[:-1] if "cramped" in ref.table.features(zone)]
        middle = [actor for zone in crossed for actor in ref.table.in_zone(zone) if actor.up and not actor.hidden]
        return in_the_way(ref, one, line[0]) + middle + in_the_way(ref, other, (one.zone, *line)[-2])

    def facing(actor: Actor, target: Actor) -> list[Actor]:
        behind = in_the_way(ref, actor, actor.came_from)
        return behind if target in behind else in_the_way(ref, actor, actor.zone)

    return [actor for actor in facing(one, other) if actor in facing(other, one)]
