"""A rough measure of combat strength, by which the AI decides to fight or run."""

from collections.abc import Sequence
from math import sqrt

from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.gear.equipped import suit_armour
from engine.world.state import Actor, Gear

CREATURE_DAMAGE = 2.0
"""The damage that a creature's turn is worth, counting the panic that it causes."""
NPC_STRENGTH = 2.0
"""The strength assumed of a person who is not one of the crew."""
BARE_HANDS = 0.2


def combat_strength(ctx: Context, actor: Actor, usable: Sequence[Gear] = ()) -> float:
    """The square root of damage dealt times damage absorbed. By Lanchester's square law, this adds up over a side.

    `usable` are the weapons of one of the crew.
    """
    npc_stats = ctx.npc_stats(actor)
    if npc_stats.creature:
        return sqrt(CREATURE_DAMAGE * npc_stats.speed * ctx.sheet(actor).health * (1 + npc_stats.armour / 3))
    if actor.side != "crew":
        return NPC_STRENGTH
    damages = [weapon_damage(ctx, actor, weapon) for gear in usable if (weapon := ctx.item(gear).weapon)]
    dealt = max(damages) if damages else BARE_HANDS
    return sqrt(dealt * ctx.sheet(actor).health * (1 + suit_armour(ctx, actor) / 6))


def weapon_damage(ctx: Context, actor: Actor, weapon: Weapon) -> float:
    """The rough damage of their attack with this weapon."""
    skills = ctx.profile(actor).skills
    if weapon.is_ranged:
        dice = ctx.attribute(actor, "agility") + skills.get("ranged-combat", 0) + weapon.bonus
    else:
        dice = ctx.attribute(actor, "strength") + skills.get("close-combat", 0) + weapon.bonus
    return (1 - (5 / 6) ** max(0, dice)) * (weapon.damage + weapon.piercing / 2 + weapon.fire / 6)
