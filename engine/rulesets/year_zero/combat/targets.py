"""Who is an enemy, how far off they are, and what is in the way."""

from collections.abc import Sequence

from engine.core import Phrase, ZoneId, say
from engine.rulesets.year_zero.content.terms import RANGES, Range
from engine.rulesets.year_zero.context import Context
from engine.stealth.fight_start_and_end import is_combatant
from engine.world.sight import are_foes, distance, line_of_sight, sees
from engine.world.state import Actor

LONG_RANGE = 4


def range_of(zones: int) -> Range:
    return "short" if zones == 0 else "medium" if zones == 1 else "long" if zones <= LONG_RANGE else "extreme"


def range_between(ctx: Context, one: Actor, other: Actor) -> Range:
    """The range between two characters who are in sight of each other."""
    return "engaged" if other.id in one.engaged else range_of(distance(ctx.world, one, other))


def reaches(limit: Range, reach: Range) -> bool:
    return RANGES.index(reach) <= RANGES.index(limit)


def are_enemies(ctx: Context, one: Actor, other: Actor) -> bool:
    """Whether they are on opposing sides, or are a traitor and a loyal member of the crew."""
    if one.side == other.side == "crew":
        return ctx.sheet(one).traitor != ctx.sheet(other).traitor
    return are_foes(one, other)


def others_in_sight(ctx: Context, actor: Actor) -> list[Actor]:
    return [other for other in _within_sight(ctx, actor) if other.alive and sees(ctx.world, actor, other)]


def threats(ctx: Context, actor: Actor) -> list[Actor]:
    """The enemies in sight who can still fight."""
    near = _within_sight(ctx, actor)
    return [foe for foe in near if are_enemies(ctx, actor, foe) and is_combatant(foe) and sees(ctx.world, actor, foe)]


def _within_sight(ctx: Context, actor: Actor) -> list[Actor]:
    """The characters near enough to be seen, which spares a full sight test of everyone."""
    zones, actors = ctx.world.zone_map.sight(actor.zone), ctx.world.actors.values()
    return [
        one for one in actors if (one.zone in zones or one.peeking or one.zone == actor.peeking) and one is not actor
    ]


def engaged_threats(ctx: Context, actor: Actor) -> list[Actor]:
    actors = ctx.world.actors
    return [foe for id_ in actor.engaged if is_combatant(foe := actors[id_]) and are_enemies(ctx, actor, foe)]


def why_engaged(ctx: Context, actor: Actor) -> Phrase | None:
    """Why they cannot move away or work a door, if an enemy is Engaged with them."""
    foes = engaged_threats(ctx, actor) if actor.engaged else None
    return say("why-engaged", target=foes[0].noun) if foes else None


def why_blocked(blockers: Sequence[Actor]) -> Phrase | None:
    return say("why-in-the-way", target=blockers[0].noun) if blockers else None


def is_surprising(ctx: Context, actor: Actor) -> bool:
    """Whether they are taking the free action of a sneak attack."""
    return actor.id in ctx.order.free


def is_helpless(ctx: Context, actor: Actor) -> bool:
    panic = ctx.sheet(actor).panic
    return not is_combatant(actor) or (panic is not None and panic.effect == "catatonic")


def in_the_way(ctx: Context, actor: Actor, toward: ZoneId | None) -> list[Actor]:
    """Who blocks their way in a cramped zone, which is single file. Later arrivals by the same way are behind."""
    if "cramped" not in ctx.world.features(actor.zone) or actor.came_from is None:
        return []
    arrived = ctx.sheet(actor).arrived
    others = [other for other in ctx.world.in_zone(actor.zone) if other is not actor and other.up and not other.hidden]
    behind = [other for other in others if other.came_from == actor.came_from and ctx.sheet(other).arrived > arrived]
    return behind if toward == actor.came_from else [other for other in others if other not in behind]


def between(ctx: Context, one: Actor, other: Actor) -> list[Actor]:
    """Whom `one` would have to get past, or shoot past, to reach `other`."""
    line = line_of_sight(ctx.world, one, other)
    if line:
        crossed = [zone for zone in line[:-1] if "cramped" in ctx.world.features(zone)]
        middle = [actor for zone in crossed for actor in ctx.world.in_zone(zone) if actor.up and not actor.hidden]
        return in_the_way(ctx, one, line[0]) + middle + in_the_way(ctx, other, (one.zone, *line)[-2])

    def facing(actor: Actor, target: Actor) -> list[Actor]:
        behind = in_the_way(ctx, actor, actor.came_from)
        return behind if target in behind else in_the_way(ctx, actor, actor.zone)

    return [actor for actor in facing(one, other) if actor in facing(other, one)]
