"""A rough measure of combat strength, by which the AI decides to fight or run."""

from math import sqrt

from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.kit import suit_armour, usable_weapons
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor

CREATURE_GO = 2.0
"""The damage that a creature's turn is worth, counting the panic that it causes."""
STRANGER = 2.0
"""The strength assumed of a person who is not one of the crew."""
BARE_HANDS = 0.2


def might(ref: Referee, actor: Actor) -> float:
    """The square root of damage dealt times damage absorbed. By Lanchester's square law, this adds up over a side."""
    nature = ref.nature(actor)
    if nature.creature:
        return sqrt(CREATURE_GO * nature.speed * ref.sheet(actor).health * (1 + nature.armour / 3))
    if actor.side != "crew":
        return STRANGER
    weapons = (ref.item(gear).weapon for gear in usable_weapons(ref, actor))
    dealt = max((punch(ref, actor, weapon) for weapon in weapons if weapon), default=BARE_HANDS)
    return sqrt(dealt * ref.sheet(actor).health * (1 + suit_armour(ref, actor) / 6))


def punch(ref: Referee, actor: Actor, weapon: Weapon) -> float:
    """The rough damage of their attack with this weapon."""
    skills = ref.profile(actor).skills
    if weapon.is_ranged:
        dice = ref.attribute(actor, "agility") + skills.get("ranged-combat", 0) + weapon.bonus
    else:
        dice = ref.attribute(actor, "strength") + skills.get("close-combat", 0) + weapon.bonus
    return (1 - (5 / 6) ** max(0, dice)) * (weapon.damage + weapon.piercing / 2 + weapon.fire / 6)
