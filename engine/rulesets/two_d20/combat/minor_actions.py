"""Aiming, drawing, preparing, and getting down or up."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from engine.core import Action, Deed, Offer, Purpose, at_once, choose, say
from engine.rulesets.two_d20.combat.turns import ActiveTurn
from engine.rulesets.two_d20.combat.weapons import CarriedWeapon, take_in_hand, weapons_of
from engine.rulesets.two_d20.events.actions import Aimed, Charged, Drew, Prepared, Stood, Stowed, WentProne
from engine.rulesets.two_d20.state import Charge
from engine.rulesets.two_d20.zones import standing_foes
from engine.world.gear import pick_up, switch_lamp
from engine.world.movement import engaged_foes
from engine.world.state import Gear


def preparations(acting: ActiveTurn) -> Iterator[Action]:
    """What improves an attack with the weapon in hand."""
    actor = acting.actor
    arms = weapons_of(acting.ctx, actor)
    arm = next(arm for arm in arms if arm.ready)
    weapon, foes = arm.weapon, standing_foes(acting.world, actor)
    in_range = any(weapon.type == "ranged" or foe.id in actor.engaged for foe in foes)
    timely = acting.turn.tasks > 0 and in_range and (arm is arms[0] or (weapon.type == "melee" and bool(actor.engaged)))
    useful = timely and "inaccurate" not in weapon.qualities
    aim = Offer("aim", say("option-aim"), at_once(_aim, acting), purpose=Purpose.PREPARE, merit=0.5 if useful else -1)
    aim.minor = not useful
    yield acting.minor("aim", aim)
    if "cumbersome" in weapon.qualities or "charge" in weapon.qualities:
        needed = "cumbersome" in weapon.qualities
        prepare: Offer[Deed] = Offer(
            "prepare",
            say("option-prepare" if needed else "option-charge", weapon=arm.name),
            partial(_prepare, acting, arm),
            purpose=Purpose.READY if needed else Purpose.PREPARE,
            merit=-1 if not timely else 2 if needed else 0.4,
            minor=not timely,
        )
        yield acting.minor("prepare", prepare, None if acting.turn.tasks else say("why-task-taken"))


def posture(acting: ActiveTurn) -> Action:
    if acting.sheet.prone:
        stand = Offer("stand", say("option-stand"), at_once(_stand, acting), purpose=Purpose.READY, merit=1)
        return acting.minor("posture", stand)
    return acting.minor(
        "posture", Offer("prone", say("option-prone"), at_once(_go_prone, acting), merit=-1, minor=True)
    )


def gear_actions(acting: ActiveTurn) -> Iterator[Action]:
    world, actor, items = acting.world, acting.actor, acting.ctx.scenario.items
    arms, pinned = weapons_of(acting.ctx, actor), bool(engaged_foes(world, actor))
    for arm in arms:
        if arm.gear and arm.ready:
            label = say("option-conceal" if arm.weapon.hidden else "option-stow", item=arm.name)
            stow = Offer(f"stow:{arm.item}", label, at_once(_stow, acting, arm, arm.gear), merit=-1, minor=True)
            yield acting.minor("interact", stow)
        elif arm.gear and not arm.used_up:
            offer = Offer(f"draw:{arm.item}", say("option-draw", item=arm.name), at_once(draw, acting, arm))
            offer.purpose, offer.merit, offer.minor = Purpose.READY, 1 if arm is arms[0] and not pinned else -1, True
            yield acting.minor("draw", offer)
    for gear in world.floor(actor.zone):
        wanted = items[gear.kind].weapon is not None and not arms[0].item and not world.nature(actor).creature
        offer = Offer(f"take:{gear.kind}", say("option-take", item=gear.noun), at_once(_take, acting, gear))
        offer.purpose, offer.thing = Purpose.READY if wanted else Purpose.TAKE, gear.kind
        offer.merit, offer.minor = int(wanted), not wanted
        yield acting.minor("draw", offer)
    for gear in actor.gear:
        if items[gear.kind].lamp:
            verb = "douse" if gear.lit else "light"
            label, deed = say(f"option-{verb}", item=gear.noun), at_once(switch_lamp, world, actor, gear)
            yield acting.minor("interact", Offer(f"{verb}:{gear.kind}", label, deed, merit=-1, minor=True))


def draw(acting: ActiveTurn, arm: CarriedWeapon) -> None:
    acting.world.emit(Drew(acting.actor.noun, arm.name, int(arm.concealed)))
    take_in_hand(acting.ctx, acting.actor, arm)


def _take(acting: ActiveTurn, gear: Gear) -> None:
    pick_up(acting.world, acting.actor, gear)
    if weapon := acting.ctx.scenario.items[gear.kind].weapon:
        take_in_hand(acting.ctx, acting.actor, CarriedWeapon(weapon, gear.kind, gear))


def _stow(acting: ActiveTurn, arm: CarriedWeapon, gear: Gear) -> None:
    gear.held = False
    acting.world.emit(Stowed(acting.actor.noun, arm.name, int(arm.concealed)))


def _aim(acting: ActiveTurn) -> None:
    acting.sheet.stance.aiming = True
    acting.world.emit(Aimed(acting.actor.noun))


async def _prepare(acting: ActiveTurn, arm: CarriedWeapon) -> None:
    if "charge" not in arm.weapon.qualities:
        acting.world.emit(Prepared(acting.actor.noun, arm.name))
        return
    charges: tuple[Charge, ...] = get_args(Charge)
    offers = (Offer(f"charge:{one}", say(f"option-charge-{one}"), one, merit=one == "vicious") for one in charges)
    charge = await choose(acting.actor.id, "charge", say("prompt-charge", weapon=arm.name), offers)
    acting.turn.charge = charge
    acting.world.emit(Charged(acting.actor.noun, arm.name, charge))


def _go_prone(acting: ActiveTurn) -> None:
    acting.sheet.prone = True
    acting.world.emit(WentProne(acting.actor.noun))


def _stand(acting: ActiveTurn) -> None:
    acting.sheet.prone = False
    acting.world.emit(Stood(acting.actor.noun))
