"""Damage that is no one's attack: a scenario's hazards, turrets, and the ship's vacuum, gas and fire."""

from engine.core.ids import ZoneId
from engine.model.ship_systems import AirHazard
from engine.rulesets.two_d20.body.damage import Hit, apply_damage, armour_of, show_damage
from engine.rulesets.two_d20.content.gear import Weapon
from engine.rulesets.two_d20.context import Context
from engine.world.state import Actor
from engine.world.systems.queries import harmful_air

ROLLS_PER_TURN = 3
"""How often the air strikes at the end of a stealth Turn."""

_DICE: dict[AirHazard, int] = {"vacuum": 5, "gas": 3, "fire": 4}


async def roll_hazard(ctx: Context, victim: Actor, dice: int, cause: str, *, lethal: bool, armour: bool = True) -> None:
    weapon, faces = Weapon(type="melee", damage=dice), ctx.world.dice.roll("hazard", dice)
    hit = Hit(victim, weapon, faces, lethal, cause, armour_of(ctx, victim) if armour else 0)
    show_damage(ctx, hit)
    await apply_damage(ctx, hit)


def air_danger(ctx: Context, actor: Actor, zone: ZoneId) -> AirHazard | None:
    """The hazard that would harm them in a zone, given what they carry."""
    hazard = harmful_air(ctx.world, actor, zone)
    if hazard in ("vacuum", "gas") and any(ctx.scenario.items[gear.kind].sealed for gear in actor.gear):
        return None
    return hazard


async def suffer_air(ctx: Context, actor: Actor) -> None:
    """Gas only stuns, and does no more to someone who is already down."""
    hazard = air_danger(ctx, actor, actor.zone)
    if hazard and actor.alive and (actor.up or hazard != "gas"):
        await roll_hazard(ctx, actor, _DICE[hazard], hazard, lethal=hazard != "gas", armour=hazard == "fire")
