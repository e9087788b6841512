"""What the ship's vacuum and gas do to a creature, which makes no Stamina rolls."""

from engine.model.ship_systems import AirHazard
from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.context import Context
from engine.world.state import Actor
from engine.world.systems.queries import harmful_air

_DAMAGE: dict[AirHazard, int] = {"vacuum": 1, "gas": 2}
"""For each Round of vacuum, and each Turn of gas."""


async def choke_creature(ctx: Context, actor: Actor, hazard: AirHazard) -> None:
    if ctx.is_creature(actor) and harmful_air(ctx.world, actor, actor.zone) == hazard:
        await hurt(ctx, actor, Harm(_DAMAGE[hazard], hazard, armour=False))
