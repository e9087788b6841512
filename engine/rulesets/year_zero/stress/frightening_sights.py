"""The sights that add stress: dreadful creatures and places, and the object of a phobia."""

from collections.abc import Iterable

from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.stress.gain_and_relief import gain_stress, stress_group
from engine.rulesets.year_zero.stress.panic_roll_and_spread import roll_panic
from engine.world.sight import sees, zones_in_sight
from engine.world.state import Actor


def check_stress_triggers(ctx: Context) -> None:
    world, crew = ctx.world, ctx.world.crew()
    watched = zones_in_sight(world, crew)
    for npc in [one for one in world.around(watched) if one.side != "crew" and (one.zone in watched or one.peeking)]:
        if npc.alive and (dread := ctx.npc_stats(npc).dread):
            _shock(ctx, [mate for mate in crew if sees(world, mate, npc)], f"seen:{npc.kind}", dread)
    for mate in crew:
        if dread := ctx.scenario.zones[mate.zone].dread:
            _shock(ctx, [other for other in crew if other.zone == mate.zone], f"been:{mate.zone}", dread)
        sheet = ctx.sheet(mate)
        if not (sheet.phobias and _is_near_phobia(ctx, mate)):
            sheet.near_phobia = 0
        elif not sheet.near_phobia:
            sheet.near_phobia = 1
            gain_stress(ctx, mate, 1, "phobia")


def _shock(ctx: Context, witnesses: Iterable[Actor], sight: str, dread: int) -> None:
    """Adds stress to each witness who has not seen this before."""
    if fresh := [mate for mate in witnesses if sight not in ctx.sheet(mate).done]:
        for mate in fresh:
            ctx.sheet(mate).done.append(sight)
        stress_group(ctx, fresh, dread, "horror")


def _is_near_phobia(ctx: Context, actor: Actor) -> bool:
    phobias = ctx.sheet(actor).phobias
    near = (other for other in ctx.world.in_zone(actor.zone) if sees(ctx.world, actor, other))
    return actor.zone in phobias or any(other.kind in phobias for other in near)


async def advance_phobia(ctx: Context, actor: Actor) -> None:
    """Ends a Round. Staying near the object of a phobia for more than one Round calls for one panic roll."""
    sheet = ctx.sheet(actor)
    if sheet.near_phobia:
        sheet.near_phobia += 1
        if sheet.near_phobia == 3:
            await roll_panic(ctx, actor)
