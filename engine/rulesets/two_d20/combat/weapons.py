"""What a character has to fight with, and what is in their hands."""

from dataclasses import dataclass, replace

from engine.core import Noun, Phrase, Sayable, say
from engine.rulesets.two_d20.content.gear import Weapon
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.state import Charge
from engine.rulesets.two_d20.traits import traits_on
from engine.world.state import Actor, Gear

GRENADES = 3
"""In a scene."""
BARE_HANDS = Weapon(type="melee", damage=1, effects=("knockdown",), qualities=("non-lethal",))


@dataclass(frozen=True, slots=True)
class CarriedWeapon:
    """A weapon as someone has it: an item that they carry, a natural weapon, or their bare hands."""

    weapon: Weapon
    item: str | None = None
    gear: Gear | None = None

    @property
    def name(self) -> Sayable:
        return Noun("items", self.item) if self.item else say("bare-hands")

    @property
    def ready(self) -> bool:
        return self.gear is None or self.gear.held

    @property
    def concealed(self) -> bool:
        return self.weapon.hidden > 0 and not self.ready

    @property
    def used_up(self) -> bool:
        return self.gear is not None and "grenade" in self.weapon.qualities and self.gear.spent >= GRENADES


def weapons_of(ctx: Context, actor: Actor) -> list[CarriedWeapon]:
    """Their preferred weapon comes first, and their natural weapon or bare hands last."""
    items = ctx.scenario.items
    carried = [CarriedWeapon(weapon, gear.kind, gear) for gear in actor.gear if (weapon := items[gear.kind].weapon)]
    carried.sort(key=lambda arm: (not arm.ready, "grenade" in arm.weapon.qualities, -arm.weapon.damage))
    npc = ctx.scenario.npcs.get(actor.kind)
    natural = npc.natural_weapon if npc else None
    return [*carried, CarriedWeapon((items[natural].weapon if natural else None) or BARE_HANDS, natural)]


def visible_weapons(ctx: Context, actor: Actor) -> list[CarriedWeapon]:
    """The weapons that the other side knows of: those in plain view, spotted or sized up."""
    known, spotted = actor.id in ctx.rules_state.sized_up, ctx.sheet(actor).spotted
    return [arm for arm in weapons_of(ctx, actor) if arm.item and (known or not arm.concealed or arm.item in spotted)]


def prefers_melee(ctx: Context, actor: Actor) -> bool:
    return weapons_of(ctx, actor)[0].weapon.type == "melee"


def defending_weapon(ctx: Context, actor: Actor) -> CarriedWeapon:
    ready = (arm for arm in weapons_of(ctx, actor) if arm.ready and "cumbersome" not in arm.weapon.qualities)
    return next((arm for arm in ready if arm.weapon.type == "melee"), CarriedWeapon(BARE_HANDS))


def take_in_hand(ctx: Context, actor: Actor, arm: CarriedWeapon) -> None:
    """What they held is put away, except that a two-handed weapon stays in one hand beside a small one."""
    for other in weapons_of(ctx, actor):
        if other.gear and not (other.weapon.hands == 2 and arm.weapon.hands == 1):
            other.gear.held = False
    if arm.gear:
        arm.gear.held = True


def is_short_handed(ctx: Context, actor: Actor, arm: CarriedWeapon) -> bool:
    """A two-handed weapon with another weapon, a lit lamp or a wounded arm."""
    if arm.weapon.hands == 1:
        return False
    busy = any(gear is not arm.gear and (gear.lit or (gear.held and arm.ready)) for gear in actor.gear)
    return busy or any(trait.one_handed for trait in traits_on(ctx, actor).values())


def charged(weapon: Weapon, charge: Charge | None) -> Weapon:
    if charge is None or "charge" not in weapon.qualities:
        return weapon
    if charge == "piercing":
        return replace(weapon, piercing=weapon.piercing + 2)
    if charge == "vicious":
        return replace(weapon, vicious=weapon.vicious + 1)
    return replace(weapon, effects=(*weapon.effects, charge))


def profile(ctx: Context, actor: Actor, arm: CarriedWeapon) -> Phrase:
    """Its line on a character sheet."""
    weapon = arm.weapon
    rated = {"piercing": weapon.piercing, "vicious": weapon.vicious, "hidden": weapon.hidden}
    notes = [
        *([say("weapon-two-handed")] if weapon.hands == 2 else []),
        *(say(f"weapon-{name}") for name in (*weapon.effects, *weapon.qualities)),
        *(say(f"weapon-{name}", rating=rating) for name, rating in rated.items() if rating),
    ]
    dice = weapon.damage + ctx.discipline(actor, "security")
    name = say("bare-name", what=arm.name) if arm.item else say("unarmed")
    return say("sheet-weapon", weapon=name, type=weapon.type, dice=dice, notes=tuple(notes))
