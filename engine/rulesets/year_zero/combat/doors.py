"""Doors in a fight."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, ActorEvent, Noun, Offer, Purpose, Refusal, ZoneId, at_once, place, say
from engine.model.places import Border
from engine.rulesets.year_zero.body.damage import armour_dice
from engine.rulesets.year_zero.combat.action_budget import FAST, SLOW
from engine.rulesets.year_zero.combat.ranged import LIGHT, SIZE, spend_ammunition
from engine.rulesets.year_zero.combat.targets import threats, why_engaged
from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Modifier, Roll, preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.gear.equipped import NO_WEAPON, held, melee_weapon, weapon_in_hand
from engine.rulesets.year_zero.hazards.breach import strike_hull
from engine.rulesets.year_zero.stealth.locks import hack_actions
from engine.stealth.events import Peeked
from engine.stealth.movement import door_offer
from engine.world.doors import batter, damage_to, is_fastened, is_sealed
from engine.world.noise import make_noise
from engine.world.sight import light, look_around
from engine.world.state import Actor, Gear
from engine.world.systems.queries import obstacle

CREATURE_WEAPON = Weapon(damage=3)


class DoorStruck(ActorEvent, frozen=True, tag="door-struck"):
    kind: str
    zone: Noun
    damage: int
    strength: int


class DoorShot(DoorStruck, frozen=True, tag="door-shot"): ...


class DoorMissed(ActorEvent, frozen=True, tag="door-missed"): ...


def door_actions(ctx: Context, actor: Actor) -> Iterator[Action]:
    engaged_reason = why_engaged(ctx, actor)
    for beyond, border in ctx.world.zone_map.exits[actor.zone].items():
        if (border.is_door or is_fastened(ctx.world, border)) and not is_sealed(ctx.world, border):
            for action in _at_door(ctx, actor, border, beyond):
                yield Refusal(action.id, action.label, engaged_reason) if engaged_reason else action


def _at_door(ctx: Context, actor: Actor, border: Border, beyond: ZoneId) -> Iterator[Action]:
    world, state, person = ctx.world, ctx.world.door(border).state, not ctx.is_creature(actor)
    zone, has_key = place(beyond), border.key and actor.carries(border.key)
    if obstacle(world, border):
        yield _forcing(ctx, actor, border, beyond)
        return
    if state == "shut":
        yield door_offer(world, actor, "open", beyond, "open", FAST)
    if state == "open" and person:
        yield door_offer(world, actor, "shut", beyond, "shut", FAST)
    if state in ("open", "shut") and actor.seat and any(ctx.item(gear).welds for gear in actor.gear):
        yield Refusal(f"weld:{beyond}", say("option-weld", kind=border.kind, zone=zone), say("why-no-time-to-weld"))
    if state in ("open", "broken") and person and actor.peeking != beyond:
        label, deed = say("option-peek", kind=border.kind, zone=zone), at_once(_peek, ctx, actor, beyond)
        minor = bool(threats(ctx, actor))
        yield Offer(f"peek:{beyond}", label, deed, purpose=Purpose.PEEK, zone=beyond, cost=FAST, minor=minor)
    if has_key and state == "locked":
        yield door_offer(world, actor, "unlock", beyond, "shut", FAST)
    elif has_key and state in ("open", "shut"):
        yield door_offer(world, actor, "lock", beyond, "locked", FAST)
    if state in ("locked", "welded"):
        yield _forcing(ctx, actor, border, beyond)
        yield from hack_actions(ctx, [actor], border, beyond) if person else ()


def _forcing(ctx: Context, actor: Actor, border: Border, beyond: ZoneId) -> Action:
    gear, weapon = held(actor), _door_weapon(ctx, actor)
    roll = Roll(actor, "close-combat", [(gear.noun, weapon.bonus)] if gear else [], ["door"], cost=SLOW, extras=True)
    return Offer(
        f"force:{beyond}",
        say("option-force", kind=border.kind, zone=place(beyond)),
        partial(_force, ctx, roll, border, beyond),
        purpose=Purpose.OPEN,
        zone=beyond,
        cost=SLOW,
        odds=preview(ctx, roll),
        merit=0 if ctx.npc_stats(actor).forces_doors else -1,
    )


def _peek(ctx: Context, actor: Actor, beyond: ZoneId) -> None:
    actor.peeking = beyond
    ctx.emit(Peeked(actor.noun, place(beyond)))
    look_around(ctx.world)


def _door_weapon(ctx: Context, actor: Actor) -> Weapon:
    return CREATURE_WEAPON if ctx.is_creature(actor) else melee_weapon(ctx, actor) or NO_WEAPON


async def _force(ctx: Context, roll: Roll, border: Border, beyond: ZoneId) -> None:
    actor, weapon = roll.actor, _door_weapon(ctx, roll.actor)
    make_noise(ctx.world, actor.zone, "loud", "battering", actor)
    result = await make_roll(ctx, roll)
    if result and not _damage_door(ctx, actor, beyond, weapon, result.extra):
        ctx.emit(DoorStruck(actor.noun, border.kind, place(beyond), *damage_to(ctx.world, border)))


def _damage_door(ctx: Context, actor: Actor, beyond: ZoneId, weapon: Weapon, extra: int) -> bool:
    armour = ctx.world.zone_map.borders[actor.zone][beyond].armour
    stopped = ctx.roll(actor, armour_dice(armour, piercing=weapon.piercing)).count(6)
    return batter(ctx.world, actor, beyond, max(0, weapon.damage + extra - stopped))


def door_shots(ctx: Context, actor: Actor) -> Iterator[Action]:
    """Offers a shot at each locked or welded door with the gun in hand. A door is a large target."""
    gear, gun, world = held(actor), weapon_in_hand(ctx, actor), ctx.world
    if gear is None or gun is None or not gun.is_ranged or gun.thrown or gun.blast:
        return
    for beyond, border in world.zone_map.exits[actor.zone].items():
        if not is_fastened(world, border) or is_sealed(world, border):
            continue
        id_ = f"shoot:door:{beyond}"
        label = say("option-shoot-door", kind=border.kind, zone=place(beyond), item=gear.noun)
        if reason := say("why-unloaded") if gear.empty else why_engaged(ctx, actor):
            yield Refusal(id_, label, reason)
            continue
        lighting, aim = light(world, actor.zone), ctx.rules.aim * ctx.stance(actor).aiming
        modifiers: list[Modifier] = [
            (gear.noun, gun.bonus),
            ("large", SIZE["large"]),
            (lighting, LIGHT[lighting]),
            ("aim", aim),
        ]
        roll = Roll(actor, "ranged-combat", modifiers, ["door"], cost=SLOW, extras=True)
        deed, odds = partial(_shoot, ctx, roll, gear, gun, beyond), preview(ctx, roll)
        yield Offer(id_, label, deed, purpose=Purpose.OPEN, zone=beyond, cost=SLOW, odds=odds, merit=-2, minor=True)


async def _shoot(ctx: Context, roll: Roll, gear: Gear, gun: Weapon, beyond: ZoneId) -> None:
    actor, result = roll.actor, await make_roll(ctx, roll)
    border = ctx.world.zone_map.borders[actor.zone][beyond]
    ctx.stance(actor).aiming = False
    if not (result.cancelled or gun.quiet):
        make_noise(ctx.world, actor.zone, "loud", "shots", actor)
    if result and not _damage_door(ctx, actor, beyond, gun, result.extra):
        ctx.emit(DoorShot(actor.noun, border.kind, place(beyond), *damage_to(ctx.world, border)))
    elif not result and not result.cancelled:
        ctx.emit(DoorMissed(actor.noun))
        strike_hull(ctx, actor.zone, 0 if gun.fire or gun.quiet else gun.damage)
    spend_ammunition(ctx, actor, gear, gun, result)
