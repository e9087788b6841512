"""What someone has in hand, has on, and can still get power from."""

from engine.rulesets.year_zero.content.gear import Suit, Weapon
from engine.rulesets.year_zero.content.terms import Skill
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor, Gear

NO_SUIT = Suit()


def hands(ref: Referee, actor: Actor) -> int:
    return max(0, 2 - sum(injury.arm for injury in ref.injuries(actor)))


def can_wield(ref: Referee, actor: Actor, weapon: Weapon) -> bool:
    return hands(ref, actor) >= (2 if weapon.two_handed else 1)


def held(actor: Actor) -> Gear | None:
    return next((gear for gear in actor.gear if gear.held), None)


def weapon_in_hand(ref: Referee, actor: Actor) -> Weapon | None:
    gear = held(actor)
    return ref.item(gear).weapon if gear else None


def loaded_gun(ref: Referee, actor: Actor) -> Weapon | None:
    """The ranged weapon in hand, if it is ready to use."""
    gear, weapon = held(actor), weapon_in_hand(ref, actor)
    return weapon if gear and weapon and weapon.is_ranged and not gear.empty else None


def reloads_left(ref: Referee, gear: Gear) -> int:
    weapon = ref.item(gear).weapon
    return max(0, (weapon.reloads or 0) - gear.spent) if weapon else 0


def usable_weapons(ref: Referee, actor: Actor) -> list[Gear]:
    """Those that they have the hands and the ammunition for."""
    return [
        gear
        for gear in actor.gear
        if (weapon := ref.item(gear).weapon)
        and can_wield(ref, actor, weapon)
        and (not gear.empty or reloads_left(ref, gear))
    ]


def worn(actor: Actor) -> Gear | None:
    return next((gear for gear in actor.gear if gear.worn), None)


def suit_of(ref: Referee, actor: Actor) -> Suit:
    gear = worn(actor)
    return (gear and ref.item(gear).suit) or NO_SUIT


def suit_armour(ref: Referee, actor: Actor) -> int:
    gear = worn(actor)
    return max(0, suit_of(ref, actor).armour - gear.wear) if gear else 0


def power_left(ref: Referee, gear: Gear) -> int | None:
    """`None` for what needs no power."""
    power = ref.item(gear).power
    return None if power is None else max(0, power - gear.spent)


def best_tool(ref: Referee, actor: Actor, skill: Skill) -> Gear | None:
    def bonus(gear: Gear) -> int:
        return ref.item(gear).bonus.get(skill, 0)

    tools = [gear for gear in actor.gear if bonus(gear) > 0 and not ref.item(gear).suit and power_left(ref, gear) != 0]
    return max(tools, key=bonus, default=None)
