"""What a hit does, in close combat or at range, and the stunts that its extra successes buy."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from msgspec import Struct

from engine.core.phrases import Noun, Word, place, say
from engine.core.prompts import Offer, choose
from engine.rulesets.year_zero.body.damage import Harm, armour_dice, armour_of
from engine.rulesets.year_zero.body.load import why_too_heavy
from engine.rulesets.year_zero.combat.holds import take_hold
from engine.rulesets.year_zero.combat.rides import strike, vehicle_of
from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.dice.odds import SIX, exactly
from engine.rulesets.year_zero.dice.pools import Roll, pool_of
from engine.rulesets.year_zero.events import Pair, Solo, WithItem
from engine.rulesets.year_zero.hazards.fire import expose_to_fire
from engine.rulesets.year_zero.kit import held
from engine.rulesets.year_zero.mind.panic import roll_panic
from engine.rulesets.year_zero.referee import Referee
from engine.world.doors import is_open
from engine.world.gear import let_fall
from engine.world.movement import move_to
from engine.world.state import Actor, Gear


class Outmanoeuvred(Pair, frozen=True, tag="outmanoeuvred"): ...


class Disarmed(WithItem, frozen=True, tag="disarmed"): ...


class Snatched(Pair, frozen=True, tag="snatched"):
    item: Noun


class KnockedDown(Solo, frozen=True, tag="knocked-down"): ...


class Pinned(Solo, frozen=True, tag="pinned"): ...


class Blow(Struct, frozen=True):
    attacker: Actor
    target: Actor
    weapon: Weapon
    cover: int = 0


def expected_harm(ref: Referee, roll: Roll, blow: Blow) -> float:
    """The rough mean damage of an attack, by which the AI ranks attacks."""
    dice, weapon = pool_of(ref, roll).size, blow.weapon
    soaked = SIX * armour_dice(armour_of(ref, blow.target) + blow.cover, piercing=weapon.piercing)
    damage = weapon.damage + SIX * (weapon.fire + weapon.blast)
    return _mean_harm(dice, damage - soaked)


@cache
def _mean_harm(dice: int, damage: float) -> float:
    return sum(exactly(sixes, dice) * max(0.1, damage + sixes - 1) for sixes in range(1, dice + 1))


async def land(ref: Referee, blow: Blow, extra: int) -> None:
    """Applies a hit. Each extra success buys a stunt or adds a point of damage."""
    attacker, target, weapon = blow.attacker, blow.target, blow.weapon
    bought: list[str] = []
    while (left := extra - len(bought)) and attacker.up:
        taken = [stunt.partition(":")[0] for stunt in bought]
        offers = [
            Offer("done", say("option-all-damage", left=left), "", merit=1),
            *(offer for offer in _stunts(ref, blow) if offer.value.partition(":")[0] not in taken),
        ]
        if not (stunt := await choose(attacker.id, "stunt", say("prompt-stunt", who=attacker.noun, left=left), offers)):
            break
        bought.append(stunt)
    await strike(ref, target, Harm(weapon.damage + left, attacker.kind, weapon.piercing, cover=blow.cover))
    if weapon.fire and not vehicle_of(ref, target):
        await expose_to_fire(ref, target, weapon.fire)
    for stunt in bought:
        if target.alive and attacker.alive:
            await _perform(ref, blow, *stunt.partition(":")[::2])


def _stunts(ref: Referee, blow: Blow) -> Iterator[Offer[str]]:
    attacker, target, ranged = blow.attacker, blow.target, blow.weapon.is_ranged

    def offer(id_: str, merit: float = 0, **words: Word) -> Offer[str]:
        return Offer(
            f"stunt:{id_}", say(f"stunt-{id_.partition(':')[0]}", target=target.noun, **words), id_, merit=merit
        )

    if not target.up or vehicle_of(ref, target):
        return
    places = [card.actor for card in ref.ledger.order.cards]
    if attacker.id in places and target.id in places[: places.index(attacker.id)]:
        yield offer("swap")
    if gear := held(target):
        yield offer("disarm", item=gear.noun)
    for gear in () if ranged else target.gear:
        if not gear.worn and not why_too_heavy(ref, attacker, gear):
            yield replace(offer(f"snatch:{gear.kind}", item=gear.noun), minor=not gear.held)
    if ref.is_creature(target) and ref.nature(target).pace == 0:
        return
    if (ranged or not ref.is_creature(target)) and not ref.stance(target).prone:
        yield offer("trip")
    if not ranged and not ref.is_creature(target) and not (ref.stance(target).held_by or ref.stance(attacker).holding):
        yield offer("grapple")
    if ranged and ref.is_human(target):
        yield offer("pin", 1.2 if blow.cover else 0)
    for beyond, border in ref.table.chart.exits[target.zone].items() if ranged else ():
        if border.kind != "duct" and is_open(ref.table, border) and beyond != attacker.zone:
            yield replace(offer(f"drive:{beyond}", zone=place(beyond)), minor=True)


async def _perform(ref: Referee, blow: Blow, stunt: str, what: str) -> None:
    attacker, target = blow.attacker, blow.target
    match stunt:
        case "swap" if target.up:
            ref.ledger.order.swaps.append((attacker.id, target.id))
            ref.emit(Outmanoeuvred(attacker.noun, target.noun))
        case "disarm":
            disarm(ref, target)
        case "snatch" if gear := next((gear for gear in target.gear if gear.kind == what and not gear.worn), None):
            _snatch(ref, attacker, target, gear)
        case "trip":
            knock_down(ref, target)
        case "grapple" if target.up and attacker.up:
            disarm(ref, target)
            ref.stance(attacker).prone = ref.stance(target).prone = True
            take_hold(ref, attacker, target)
        case "pin" if target.up:
            ref.emit(Pinned(target.noun))
            ref.stance(target).pinned = ref.stance(target).shaken = target.side != "crew"
            await roll_panic(ref, target, attacker.kind)
        case "drive":
            ref.stance(target).thrown = True
            await move_to(ref.table, [target], what, "forced")


def _snatch(ref: Referee, attacker: Actor, target: Actor, gear: Gear) -> None:
    ref.emit(Snatched(attacker.noun, target.noun, gear.noun))
    if gear.held:
        ref.stance(target).spoil_shot()
    target.gear.remove(gear)
    gear.held = False
    attacker.gear.append(gear)


def disarm(ref: Referee, actor: Actor) -> None:
    if gear := held(actor):
        ref.emit(Disarmed(actor.noun, gear.noun))
        let_fall(ref.table, actor, gear)
        ref.stance(actor).spoil_shot()


def knock_down(ref: Referee, actor: Actor) -> None:
    if actor.up and not ref.stance(actor).prone:
        ref.stance(actor).prone = True
        ref.emit(KnockedDown(actor.noun))
