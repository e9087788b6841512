"""Vacuum, suffocation and drowning."""

from engine.core import ActorEvent
from engine.model.ship_systems import AirHazard
from engine.rulesets.year_zero.body.damage import Harm, hurt, make_broken
from engine.rulesets.year_zero.body.death import death_roll
from engine.rulesets.year_zero.body.injuries import roll_injury
from engine.rulesets.year_zero.content.terms import Interval
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.stunts import roll_with_stunts
from engine.rulesets.year_zero.gear.equipped import suit_of
from engine.rulesets.year_zero.gear.supplies import in_a_cabin, supply_left
from engine.rulesets.year_zero.hazards.breach import is_draining
from engine.rulesets.year_zero.hazards.timers_and_stamina import hazard_damage, is_due, resists, start_dying
from engine.rulesets.year_zero.state import Affliction, Exposure
from engine.world.state import Actor
from engine.world.systems.queries import harmful_air

_DAMAGE: dict[AirHazard, int] = {"vacuum": 1, "gas": 2}
"""For each Round of vacuum, and each Turn of gas."""


class Clung(ActorEvent, frozen=True, tag="clung"): ...


def is_sealed_in(ctx: Context, actor: Actor) -> bool:
    return bool(suit_of(ctx, actor).air) or in_a_cabin(ctx, actor)


def air_hazards(ctx: Context, actor: Actor) -> dict[Affliction, bool]:
    """Which airless hazards they are exposed to. Someone who has drowned is dying until treated, even on dry land."""
    hazards = ctx.hazards(actor.zone, actor)
    bare = ctx.is_human(actor) and not is_sealed_in(ctx, actor)
    air, drowning = supply_left(ctx, actor, "air"), ctx.sheet(actor).exposures.get("drowning")
    return {
        "vacuum": bare and hazards.vacuum,
        "suffocation": air == 0 or (air is None and bare and hazards.foul_air),
        "drowning": (bare and hazards.flooded) or bool(drowning and drowning.dying),
    }


async def decompress(ctx: Context, actor: Actor) -> None:
    """The roll against vacuum comes before anything else in a Round, the first included."""
    vacuum, interval = ctx.sheet(actor).exposures.get("vacuum"), ctx.rules.intervals.vacuum
    if vacuum and not vacuum.ticks and interval == "round":
        await _roll_for_air(ctx, actor, "vacuum", vacuum, interval)


async def brace(ctx: Context, actor: Actor) -> None:
    """In stealth, with the air rushing out, each failed roll costs a move, and the next move needs another."""
    while is_draining(ctx, actor.zone) and actor.up and actor.moves > 0:
        if await roll_with_stunts(ctx, Roll(actor, "stamina", situation=["hazard"], resisting=True, purpose="bracing")):
            return
        actor.moves = max(0, actor.moves - 1)
        ctx.world.once_this_turn(f"busy:{actor.id}")
        ctx.emit(Clung(actor.noun))


async def advance_air_hazards(ctx: Context, actor: Actor, *, by_round: bool) -> None:
    exposures, intervals = ctx.sheet(actor).exposures, ctx.rules.intervals
    if (vacuum := exposures.get("vacuum")) and is_due(ctx, vacuum, intervals.vacuum, by_round=by_round):
        await _roll_for_air(ctx, actor, "vacuum", vacuum, intervals.vacuum)
    if (choking := exposures.get("suffocation")) and is_due(ctx, choking, intervals.suffocation, by_round=by_round):
        await _roll_for_air(ctx, actor, "suffocation", choking, intervals.suffocation)
    if (drowning := exposures.get("drowning")) and is_due(ctx, drowning, intervals.drowning, by_round=by_round):
        if drowning.dying:
            await death_roll(ctx, actor, "drowning")
        elif not await resists(ctx, actor, "drowning"):
            await hazard_damage(ctx, actor, "drowning")
            if ctx.sheet(actor).health == 0:
                start_dying(ctx, actor, drowning, intervals.drowning)


async def exert_without_air(ctx: Context, actor: Actor) -> None:
    """Strenuous action while suffocating calls for an extra roll."""
    if (choking := ctx.sheet(actor).exposures.get("suffocation")) and not choking.dying:
        await _roll_for_air(ctx, actor, "suffocation", choking, ctx.rules.intervals.suffocation)


async def _roll_for_air(ctx: Context, actor: Actor, hazard: Affliction, exposure: Exposure, interval: Interval) -> None:
    """Each roll has one die fewer than the last. The first failure Breaks them, and death rolls follow."""
    if exposure.dying:
        await death_roll(ctx, actor, hazard)
        return
    exposure.ticks += 1
    if actor.alive and not await resists(ctx, actor, hazard, exposure.ticks - 1):
        standing = actor.up
        make_broken(ctx, actor, airless=True)
        if standing and ctx.is_human(actor) and hazard != "vacuum":  # the one hazard that Breaks without an injury
            await roll_injury(ctx, actor, hazard)
        start_dying(ctx, actor, exposure, interval)


async def choke_creature(ctx: Context, actor: Actor, hazard: AirHazard) -> None:
    if ctx.is_creature(actor) and harmful_air(ctx.world, actor, actor.zone) == hazard:
        await hurt(ctx, actor, Harm(_DAMAGE[hazard], hazard, armour=False))
