"""Queries about a character's weapon in hand, worn suit, tools and Power."""

from engine.core import Phrase, say
from engine.rulesets.year_zero.content.gear import Suit, Weapon
from engine.rulesets.year_zero.content.terms import Skill
from engine.rulesets.year_zero.context import Context
from engine.world.state import Actor, Gear

NO_SUIT = Suit()
NO_WEAPON = Weapon()


def hands(ctx: Context, actor: Actor) -> int:
    """How many they can use."""
    return max(0, 2 - sum(injury.arm for injury in ctx.injuries(actor))) if ctx.sheet(actor).wounds else 2


def can_wield(ctx: Context, actor: Actor, weapon: Weapon) -> bool:
    return hands(ctx, actor) >= (2 if weapon.two_handed else 1)


def held(actor: Actor) -> Gear | None:
    for gear in actor.gear:
        if gear.held:
            return gear
    return None


def as_weapon(ctx: Context, gear: Gear) -> Weapon | None:
    """The item's weapon, or `None` if it has run out of Power."""
    weapon = ctx.item(gear).weapon
    return weapon if weapon and power_left(ctx, gear) != 0 else None


def weapon_in_hand(ctx: Context, actor: Actor) -> Weapon | None:
    gear = held(actor)
    return as_weapon(ctx, gear) if gear else None


def melee_weapon(ctx: Context, actor: Actor) -> Weapon | None:
    weapon = weapon_in_hand(ctx, actor)
    return weapon if weapon and not weapon.is_ranged else None


def loaded_gun(ctx: Context, actor: Actor) -> Weapon | None:
    """The ranged weapon in hand, if it is ready to use."""
    gear = held(actor)
    weapon = as_weapon(ctx, gear) if gear and not gear.empty else None
    return weapon if weapon and weapon.is_ranged else None


def reloads_left(ctx: Context, gear: Gear) -> int:
    weapon = ctx.item(gear).weapon
    return max(0, (weapon.reloads or 0) - gear.spent) if weapon else 0


def usable_weapons(ctx: Context, actor: Actor) -> list[Gear]:
    """The weapons that they have the hands, the Power and the ammunition for."""
    return [
        gear
        for gear in actor.gear
        if (weapon := as_weapon(ctx, gear))
        and can_wield(ctx, actor, weapon)
        and (not gear.empty or reloads_left(ctx, gear))
    ]


def worn(actor: Actor) -> Gear | None:
    for gear in actor.gear:
        if gear.worn:
            return gear
    return None


def suit_of(ctx: Context, actor: Actor) -> Suit:
    gear = worn(actor)
    return (gear and ctx.item(gear).suit) or NO_SUIT


def suit_armour(ctx: Context, actor: Actor) -> int:
    gear = worn(actor)
    return max(0, suit_of(ctx, actor).armour - gear.wear) if gear else 0


def power_left(ctx: Context, gear: Gear) -> int | None:
    """The item's remaining Power, or `None` if it needs none."""
    power = ctx.item(gear).power
    return None if power is None else max(0, power - gear.spent)


def why_unusable(ctx: Context, gear: Gear) -> Phrase | None:
    return say("why-no-power", item=gear.noun) if power_left(ctx, gear) == 0 else None


def best_tool(ctx: Context, actor: Actor, skill: Skill) -> Gear | None:
    """The working tool that adds most to a skill. A tie goes to the first."""
    best, most = None, 0
    for gear in actor.gear:
        item = ctx.item(gear)
        if item.bonus.get(skill, 0) > most and not item.suit and power_left(ctx, gear) != 0:
            best, most = gear, item.bonus[skill]
    return best
