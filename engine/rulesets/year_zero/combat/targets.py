"""Who is an enemy, how far off they are, and what is in the way."""

from engine.core.ids import ZoneId
from engine.rulesets.year_zero.content.terms import RANGES, Range
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import is_combatant
from engine.world.sight import are_foes, line_of_sight, sees
from engine.world.state import Actor

LONG_RANGE = 4


def range_of(zones: int) -> Range:
    return "short" if zones == 0 else "medium" if zones == 1 else "long" if zones <= LONG_RANGE else "extreme"


def range_between(ref: Referee, one: Actor, other: Actor) -> Range:
    """Of two who are in sight of each other."""
    return "engaged" if other.id in one.engaged else range_of(len(line_of_sight(ref.table, one, other) or ()))


def reaches(limit: Range, reach: Range) -> bool:
    return RANGES.index(reach) <= RANGES.index(limit)


def are_enemies(ref: Referee, one: Actor, other: Actor) -> bool:
    """Foes by side, or a traitor and the rest of the crew while the scene is played out."""
    if one.side == other.side == "crew":
        return ref.sheet(one).traitor != ref.sheet(other).traitor
    return are_foes(one, other)


def others_in_sight(ref: Referee, actor: Actor) -> list[Actor]:
    table, zones = ref.table, ref.table.chart.sight(actor.zone)
    near = (other for other in table.actors.values() if other.zone in zones or other.peeking or actor.peeking)
    return [other for other in near if other is not actor and other.alive and sees(table, actor, other)]


def threats(ref: Referee, actor: Actor) -> list[Actor]:
    """The enemies in sight who can still fight."""
    table, zones = ref.table, ref.table.chart.sight(actor.zone)
    near = (other for other in table.actors.values() if other.zone in zones or other.peeking or actor.peeking)
    return [foe for foe in near if are_enemies(ref, actor, foe) and is_combatant(foe) and sees(table, actor, foe)]


def engaged_threats(ref: Referee, actor: Actor) -> list[Actor]:
    near = (ref.table.actors[id_] for id_ in actor.engaged)
    return [other for other in near if is_combatant(other) and are_enemies(ref, actor, other)]


def is_surprising(ref: Referee, actor: Actor) -> bool:
    """Whether they are taking the free action of a sneak attack."""
    return actor.id in ref.ledger.order.free


def is_helpless(ref: Referee, actor: Actor) -> bool:
    fit = ref.sheet(actor).fit
    return not is_combatant(actor) or (fit is not None and fit.effect == "catatonic")


def in_the_way(ref: Referee, actor: Actor, toward: ZoneId | None) -> list[Actor]:
    """In a cramped zone people are in single file. Those who came in after them, the same way, are behind."""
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
