"""A rough measure of who would win a fight, for the AI to stand or run by."""

from math import sqrt

from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.kit import suit_armour, usable_weapons
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor

CREATURE_GO = 2.0
"""The damage that one go of a creature is worth, the panic that it spreads included."""
STRANGER = 2.0
"""A person's might, when all that is known of them is what can be seen."""
BARE_HANDS = 0.2


def might(ref: Referee, actor: Actor) -> float:
    """The root of damage dealt by damage borne, which adds up over a side as the square law of combat has it."""
    nature = ref.nature(actor)
    if nature.creature:
        return sqrt(CREATURE_GO * nature.speed * ref.sheet(actor).health * (1 + nature.armour / 3))
    if actor.side != "crew":
        return STRANGER
    weapons = (ref.item(gear).weapon for gear in usable_weapons(ref, actor))
    dealt = max((punch(ref, actor, weapon) for weapon in weapons if weapon), default=BARE_HANDS)
    return sqrt(dealt * ref.sheet(actor).health * (1 + suit_armour(ref, actor) / 6))


def punch(ref: Referee, actor: Actor, weapon: Weapon) -> float:
    """The damage that an attack with it is worth, in their hands."""
    skills = ref.profile(actor).skills
    if weapon.is_ranged:
        dice = ref.attribute(actor, "agility") + skills.get("ranged-combat", 0) + weapon.bonus
    else:
        dice = ref.attribute(actor, "strength") + skills.get("close-combat", 0) + weapon.bonus
    return (1 - (5 / 6) ** max(0, dice)) * (weapon.damage + weapon.piercing / 2 + weapon.fire / 6)
