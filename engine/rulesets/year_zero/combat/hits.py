"""What a hit does, in close combat or at range, and the stunts that its extra successes buy."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from engine.core import ActorEvent, ItemEvent, Noun, Offer, TargetEvent, Word, choose, place, say
from engine.rulesets.year_zero.body.damage import Harm, armour_dice, armour_of
from engine.rulesets.year_zero.combat.grapples import start_grapple
from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.content.terms import HarmKind
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.odds import SIX, exactly
from engine.rulesets.year_zero.dice.pools import Roll, pool_of
from engine.rulesets.year_zero.gear.encumbrance import why_too_heavy
from engine.rulesets.year_zero.gear.equipped import held
from engine.rulesets.year_zero.hazards.fire_damage import expose_to_fire
from engine.rulesets.year_zero.stress.panic_roll_and_spread import roll_panic
from engine.rulesets.year_zero.vehicles.hull_damage import deal_damage
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.world.doors import is_open
from engine.world.gear import let_fall
from engine.world.movement import move_to
from engine.world.state import Actor, Gear


class Outmanoeuvred(TargetEvent, frozen=True, tag="outmanoeuvred"): ...


class Disarmed(ItemEvent, frozen=True, tag="disarmed"): ...


class Snatched(TargetEvent, frozen=True, tag="snatched"):
    item: Noun


class KnockedDown(ActorEvent, frozen=True, tag="knocked-down"): ...


class Pinned(ActorEvent, frozen=True, tag="pinned"): ...


class PendingHit(Struct, frozen=True):
    attacker: Actor
    target: Actor
    weapon: Weapon
    cover: int = 0


def expected_harm(ctx: Context, roll: Roll, pending: PendingHit) -> float:
    """The rough mean damage of an attack, by which the AI ranks attacks."""
    dice, weapon = pool_of(ctx, roll).size, pending.weapon
    soaked = SIX * armour_dice(armour_of(ctx, pending.target) + pending.cover, piercing=weapon.piercing)
    damage = weapon.damage + SIX * (weapon.fire + weapon.blast)
    return _mean_harm(dice, damage - soaked)


@cache
def _mean_harm(dice: int, damage: float) -> float:
    return sum(exactly(sixes, dice) * max(0.1, damage + sixes - 1) for sixes in range(1, dice + 1))


def harm_kind(weapon: Weapon) -> HarmKind | None:
    """The injury table's own words suit blades, heavy blows and blasts."""
    if weapon.fire:
        return "burn"
    if weapon.is_ranged and not (weapon.thrown or weapon.blast):
        return "shot"
    return None if weapon.damage > 1 or weapon.blast else "knock"


async def resolve_hit(ctx: Context, pending: PendingHit, extra: int) -> None:
    """Applies a hit. Each extra success buys a stunt or adds a point of damage."""
    attacker, target, weapon = pending.attacker, pending.target, pending.weapon
    bought: list[str] = []
    while (left := extra - len(bought)) and attacker.up:
        taken = [stunt.partition(":")[0] for stunt in bought]
        stunts = [offer for offer in _stunts(ctx, pending) if offer.value.partition(":")[0] not in taken]
        plain_shot = (
            weapon.is_ranged and not bought and not any(one.merit or one.id == "stunt:disarm" for one in stunts)
        )
        offers = [Offer("done", say("option-all-damage", left=left), "", merit=1, obvious=plain_shot), *stunts]
        if not (stunt := await choose(attacker.id, "stunt", say("prompt-stunt", who=attacker.noun, left=left), offers)):
            break
        bought.append(stunt)
    harm = Harm(weapon.damage + left, attacker.kind, weapon.piercing, cover=pending.cover, kind=harm_kind(weapon))
    await deal_damage(ctx, target, harm)
    if weapon.fire and not vehicle_of(ctx, target):
        await expose_to_fire(ctx, target, weapon.fire)
    for stunt in bought:
        if target.alive and attacker.alive:
            await _perform(ctx, pending, *stunt.partition(":")[::2])


def _stunts(ctx: Context, pending: PendingHit) -> Iterator[Offer[str]]:
    attacker, target, ranged = pending.attacker, pending.target, pending.weapon.is_ranged

    def offer(id_: str, merit: float = 0, **words: Word) -> Offer[str]:
        return Offer(
            f"stunt:{id_}", say(f"stunt-{id_.partition(':')[0]}", target=target.noun, **words), id_, merit=merit
        )

    if not target.up or vehicle_of(ctx, target):
        return
    places = [card.actor for card in ctx.order.cards]
    if attacker.id in places and target.id in places[: places.index(attacker.id)]:
        yield offer("swap")
    if gear := held(target):
        yield offer("disarm", item=gear.noun)
    for gear in () if ranged else target.gear:
        if not gear.worn and not why_too_heavy(ctx, attacker, gear):
            yield replace(offer(f"snatch:{gear.kind}", item=gear.noun), minor=not gear.held)
    if ctx.is_creature(target) and ctx.npc_stats(target).pace == 0:
        return
    if (ranged or not ctx.is_creature(target)) and not ctx.stance(target).prone:
        yield offer("trip")
    if not ranged and not ctx.is_creature(target) and not (ctx.stance(target).held_by or ctx.stance(attacker).holding):
        yield offer("grapple")
    if ranged and ctx.is_human(target):
        yield offer("pin", 1.2 if pending.cover else 0)
    for beyond, border in ctx.world.zone_map.exits[target.zone].items() if ranged else ():
        if border.kind != "duct" and is_open(ctx.world, border) and beyond != attacker.zone:
            yield replace(offer(f"drive:{beyond}", zone=place(beyond)), minor=True)


async def _perform(ctx: Context, pending: PendingHit, stunt: str, what: str) -> None:
    attacker, target = pending.attacker, pending.target
    match stunt:
        case "swap" if target.up:
            ctx.order.swaps.append((attacker.id, target.id))
            ctx.emit(Outmanoeuvred(attacker.noun, target.noun))
        case "disarm":
            disarm(ctx, target)
        case "snatch" if gear := next((gear for gear in target.gear if gear.kind == what and not gear.worn), None):
            _snatch(ctx, attacker, target, gear)
        case "trip":
            knock_down(ctx, target)
        case "grapple" if target.up and attacker.up:
            disarm(ctx, target)
            ctx.stance(attacker).prone = ctx.stance(target).prone = True
            start_grapple(ctx, attacker, target)
        case "pin" if target.up:
            ctx.emit(Pinned(target.noun))
            ctx.stance(target).pinned = ctx.stance(target).shaken = target.side != "crew"
            await roll_panic(ctx, target, attacker.kind)
        case "drive":
            ctx.stance(target).thrown = True
            await move_to(ctx.world, [target], what, "forced")


def _snatch(ctx: Context, attacker: Actor, target: Actor, gear: Gear) -> None:
    ctx.emit(Snatched(attacker.noun, target.noun, gear.noun))
    if gear.held:
        ctx.stance(target).spoil_shot()
    target.gear.remove(gear)
    gear.held = False
    attacker.gear.append(gear)


def disarm(ctx: Context, actor: Actor) -> None:
    if gear := held(actor):
        ctx.emit(Disarmed(actor.noun, gear.noun))
        let_fall(ctx.world, actor, gear)
        ctx.stance(actor).spoil_shot()


def knock_down(ctx: Context, actor: Actor) -> None:
    if actor.up and not ctx.stance(actor).prone:
        ctx.stance(actor).prone = True
        ctx.emit(KnockedDown(actor.noun))
