"""Getting into a vehicle, driving it and getting out, in a fight or out of one."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from engine.core.events import Event
from engine.core.ids import ZoneId
from engine.core.phrases import Noun, Phrase, place, say
from engine.core.prompts import Action, Deed, Offer, Purpose, Refusal, at_once, choose
from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.combat.budget import FAST, SLOW
from engine.rulesets.year_zero.combat.rides import batter_vehicle, riders_of, strike, vehicle_of
from engine.rulesets.year_zero.combat.targets import threats, why_beset
from engine.rulesets.year_zero.content.places import Border
from engine.rulesets.year_zero.dice.jobs import CRASH_DAMAGE, Bungled
from engine.rulesets.year_zero.dice.pools import Roll, best_of, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.stunts import buy_stunts, make_with_stunts
from engine.rulesets.year_zero.events import Pair, Solo
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.groups import Group, spend
from engine.world.doors import is_open
from engine.world.movement import disengage, move_to
from engine.world.noise import make_noise
from engine.world.sight import light
from engine.world.state import Actor

JOLT = 1
"""The damage of a crash to each of those aboard."""


class Boarded(Event, frozen=True, tag="boarded"):
    who: tuple[Noun, ...]
    vehicle: Noun


class Alighted(Boarded, frozen=True, tag="alighted"): ...


class EngineStarted(Solo, frozen=True, tag="engine-started"):
    vehicle: Noun


class Rammed(Pair, frozen=True, tag="rammed"):
    outcome: str


def vehicles_in_stealth(ref: Referee, group: Group) -> Iterator[Action]:
    """Boarding and leaving take no time. Once aboard, driving replaces each move that the vehicle can make."""
    yield from _ways_in_and_out(ref, group)
    if id_ := vehicle_of(ref, group[0]):
        crew = [mate for mate in group if vehicle_of(ref, mate) == id_]
        for zone in _roads(ref, group[0].zone):
            roll = best_of(ref, [_piloting(ref, id_, mate) for mate in crew])
            yield _drive_offer(ref, roll, zone, partial(_cruise, ref, group, id_, roll, zone))


def vehicles_in_a_fight(ref: Referee, actor: Actor) -> Iterator[Action]:
    for action in _ways_in_and_out(ref, [actor]):
        yield action.instead(action.value, SLOW) if isinstance(action, Offer) else action
    id_ = vehicle_of(ref, actor)
    if id_ is None or not _has_the_wheel(ref, id_, actor):
        return
    noun, roll = Noun("vehicles", id_), _piloting(ref, id_, actor)
    if not ref.ledger.rides[id_].running:
        deed = at_once(_start, ref, id_, actor)
        yield Offer("start", say("option-start", vehicle=noun), deed, purpose=Purpose.READY, cost=SLOW, merit=1)
        return
    for zone in _roads(ref, actor.zone):
        yield _drive_offer(ref, roll, zone, partial(_race, ref, id_, roll, zone), FAST)
    ram = replace(roll, cost=SLOW, extras=True)
    for foe in threats(ref, actor):
        if foe.zone == actor.zone:
            label, deed = say("option-ram", target=foe.noun, vehicle=noun), partial(_ram, ref, id_, ram, foe)
            odds = preview(ref, ram)
            yield Offer(
                f"ram:{foe.id}", label, deed, purpose=Purpose.ATTACK, target=foe.id, cost=SLOW, odds=odds, merit=1
            )


def _has_the_wheel(ref: Referee, id_: str, actor: Actor) -> bool:
    """The driver is the first standing rider whom a player controls, or else the first standing rider."""
    able = [rider for rider in riders_of(ref, id_) if rider.up]
    return actor is max(able, key=ref.table.is_played)


def _ways_in_and_out(ref: Referee, team: Sequence[Actor]) -> Iterator[Action]:
    leader, own = team[0], vehicle_of(ref, team[0])
    guide = ref.table.actors[leader.leader or leader.id]
    for id_, ride in ref.ledger.rides.items():
        if ride.zone != leader.zone or not ride.hull:
            continue
        noun, waiting = Noun("vehicles", id_), [mate for mate in team if vehicle_of(ref, mate) != id_]
        if id_ == own:
            left_behind = guide.up and guide.zone == leader.zone and ref.state.fight and vehicle_of(ref, guide) != id_
            label, deed = say("option-alight", vehicle=noun), at_once(_alight, ref, id_, team)
            yield Offer("alight", label, deed, purpose=Purpose.READY, merit=1 if left_behind else -1)
        if not waiting:
            continue
        label = say("option-board", vehicle=noun)
        if len(riders_of(ref, id_)) >= ref.scenario.vehicles[id_].seats:
            yield Refusal(f"board:{id_}", label, say("why-no-seat", vehicle=noun))
        elif reason := why_beset(ref, leader):
            yield Refusal(f"board:{id_}", label, reason)
        else:
            wise = vehicle_of(ref, guide) == id_ or (not own and _is_a_refuge(ref, id_, team))
            deed = at_once(_board, ref, id_, waiting)
            yield Offer(f"board:{id_}", label, deed, purpose=Purpose.READY, merit=1 if wise else -1)


def _is_a_refuge(ref: Referee, id_: str, team: Sequence[Actor]) -> bool:
    """Whether boarding would protect them from a hazard in this zone or in one that they can drive to."""
    zone, sealed = team[0].zone, ref.scenario.vehicles[id_].sealed
    around = [ref.hazards(near) for near in (zone, *_roads(ref, zone))]
    return not ref.state.fight and any(one.cold or (sealed and (one.vacuum or one.foul_air)) for one in around)


def _board(ref: Referee, id_: str, waiting: Sequence[Actor]) -> None:
    """Boards as many as there are seats for. Outside a fight the Broken are loaded too."""
    fallen = [
        mate for mate in ref.friends_near(waiting[0]) if not (mate.up or ref.state.fight or vehicle_of(ref, mate))
    ]
    boarding = (*waiting, *fallen)[: ref.scenario.vehicles[id_].seats - len(riders_of(ref, id_))]
    for mate in boarding:
        if other := vehicle_of(ref, mate):
            ref.ledger.rides[other].riders.remove(mate.id)
        ref.ledger.rides[id_].riders.append(mate.id)
        mate.hidden, mate.peeking, ref.stance(mate).covered = False, None, False
        disengage(ref.table, mate)
    ref.emit(Boarded(tuple(mate.noun for mate in boarding), Noun("vehicles", id_)))


def _alight(ref: Referee, id_: str, team: Sequence[Actor]) -> None:
    ride = ref.ledger.rides[id_]
    leaving = [mate for mate in riders_of(ref, id_) if mate in team or not (mate.up or ref.state.fight)]
    ride.riders = [mate.id for mate in riders_of(ref, id_) if mate not in leaving]
    ref.emit(Alighted(tuple(mate.noun for mate in leaving), Noun("vehicles", id_)))
    ride.running = ride.running and bool(ride.riders)


def _start(ref: Referee, id_: str, driver: Actor) -> None:
    ref.ledger.rides[id_].running = True
    ref.emit(EngineStarted(driver.noun, Noun("vehicles", id_)))


def _roads(ref: Referee, zone: ZoneId) -> Iterator[ZoneId]:
    for beyond, border in ref.table.chart.exits[zone].items():
        level = not (isinstance(border, Border) and border.drop)
        if (
            border.kind == "open"
            and level
            and is_open(ref.table, border)
            and "cramped" not in ref.table.features(beyond)
        ):
            yield beyond


def _piloting(ref: Referee, id_: str, driver: Actor) -> Roll:
    return Roll(driver, "piloting", [(Noun("vehicles", id_), ref.scenario.vehicles[id_].handling)], cost=FAST)


def _is_risky(ref: Referee, zone: ZoneId) -> bool:
    return "cluttered" in ref.table.features(zone) or light(ref.table, zone) == "dark"


def _drive_offer(ref: Referee, roll: Roll, zone: ZoneId, deed: Deed, cost: Phrase | None = None) -> Action:
    """Its odds are shown only where the crew know of a risk."""
    features = ref.state.seats[roll.actor.seat].knows.features.get(zone, ()) if roll.actor.seat else ()
    odds = preview(ref, roll) if "cluttered" in features or "dark" in features else None
    label = say("option-drive", zone=place(zone))
    return Offer(f"go:{zone}", label, deed, purpose=Purpose.MOVE, zone=zone, cost=cost, odds=odds)


async def _cruise(ref: Referee, group: Group, id_: str, roll: Roll, zone: ZoneId) -> None:
    """Drives in stealth, where one move covers as many zones as the vehicle's speed."""
    ride = ref.ledger.rides[id_]
    ride.driven = 1 if ref.table.once_this_turn(f"drive:{id_}") else ride.driven + 1
    spend(ref.table, group, int(ride.driven % ref.scenario.vehicles[id_].speed == 0))
    if not ride.running:
        _start(ref, id_, roll.actor)
    if not await _drive(ref, id_, roll, zone):
        spend(ref.table, group)


async def _race(ref: Referee, id_: str, roll: Roll, zone: ZoneId) -> None:
    """Drives in a fight, where one action covers as many zones as the vehicle's speed."""
    driver, left = roll.actor, ref.scenario.vehicles[id_].speed - 1
    while await _drive(ref, id_, roll, zone) and left and driver.up and vehicle_of(ref, driver):
        offers: list[Offer[ZoneId]] = [
            Offer(f"go:{beyond}", say("option-drive", zone=place(beyond)), beyond, zone=beyond)
            for beyond in _roads(ref, zone)
            if beyond != driver.came_from
        ]
        offers.append(Offer("done", say("option-pull-up"), "", merit=1))
        if not (zone := await choose(driver.id, "drive", say("prompt-drive", who=driver.noun, left=left), offers)):
            return
        left -= 1


async def _drive(ref: Referee, id_: str, roll: Roll, zone: ZoneId) -> bool:
    """Drives one zone, and returns whether it can go on. After a crash it arrives, but stalls."""
    ride, crashed = ref.ledger.rides[id_], False
    if _is_risky(ref, zone):
        result = await make_with_stunts(ref, roll)
        if result.cancelled:
            return False
        crashed = not result
    ride.zone, riders = zone, riders_of(ref, id_)
    make_noise(ref.table, zone, "loud" if crashed else "ordinary", "crash" if crashed else "clatter", roll.actor)
    await move_to(ref.table, riders, zone, "ride")
    if crashed:
        ref.emit(Bungled(roll.actor.noun, "piloting"))
        ride.running = False
        batter_vehicle(ref, id_, Harm(CRASH_DAMAGE, "crash", armour=False))
        for rider in riders:
            await hurt(ref, rider, Harm(JOLT, "crash"))
    return not crashed


async def _ram(ref: Referee, id_: str, roll: Roll, foe: Actor) -> None:
    result = await make(ref, roll, foe=foe)
    if not result.cancelled:
        ref.emit(Rammed(roll.actor.noun, foe.noun, "hit" if result else "miss"))
    if result:
        disengage(ref.table, foe)
        bought = await buy_stunts(ref, roll, result, {"harder": 1})
        extra = result.extra - sum(stunt != "harder" for stunt in bought)
        await strike(ref, foe, Harm(ref.scenario.vehicles[id_].ram + extra, roll.actor.kind))
