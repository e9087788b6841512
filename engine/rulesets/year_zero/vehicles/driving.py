"""Getting into a vehicle, driving it and getting out, in a fight or out of one."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from engine.core import (
    Action,
    ActorEvent,
    Deed,
    GroupEvent,
    Noun,
    Offer,
    Phrase,
    Purpose,
    Refusal,
    TargetEvent,
    ZoneId,
    at_once,
    choose,
    place,
    say,
)
from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.combat.action_budget import FAST, SLOW
from engine.rulesets.year_zero.combat.targets import threats, why_engaged
from engine.rulesets.year_zero.content.places import Border
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll, best_of, preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.dice.stunts import buy_stunts, roll_with_stunts
from engine.rulesets.year_zero.dice.tasks import CRASH_DAMAGE, Bungled
from engine.rulesets.year_zero.vehicles.hull_damage import damage_vehicle, deal_damage
from engine.rulesets.year_zero.vehicles.riders import riders_of, vehicle_of
from engine.stealth.groups import Group, spend
from engine.world.doors import is_open
from engine.world.movement import disengage, move_to
from engine.world.noise import make_noise
from engine.world.sight import light
from engine.world.state import Actor

RIDER_DAMAGE = 1
"""The damage of a crash to each of those aboard."""


class Boarded(GroupEvent, frozen=True, tag="boarded"):
    vehicle: Noun


class Alighted(Boarded, frozen=True, tag="alighted"): ...


class EngineStarted(ActorEvent, frozen=True, tag="engine-started"):
    vehicle: Noun


class Rammed(TargetEvent, frozen=True, tag="rammed"):
    outcome: str


def vehicles_in_stealth(ctx: Context, group: Group) -> Iterator[Action]:
    """Boarding and leaving take no time. Once aboard, driving replaces each move that the vehicle can make."""
    yield from _ways_in_and_out(ctx, group)
    if (id_ := vehicle_of(ctx, group[0])) and _may_drive(ctx, id_, group):
        crew = [mate for mate in group if vehicle_of(ctx, mate) == id_]
        for zone in _roads(ctx, group[0].zone):
            roll = best_of(ctx, [_piloting(ctx, id_, mate) for mate in crew])
            yield _drive_offer(ctx, roll, zone, partial(_drive_in_stealth, ctx, group, id_, roll, zone))


def vehicles_in_a_fight(ctx: Context, actor: Actor) -> Iterator[Action]:
    for action in _ways_in_and_out(ctx, [actor]):
        yield action.instead(action.value, SLOW) if isinstance(action, Offer) else action
    id_ = vehicle_of(ctx, actor)
    if id_ is None or not _is_driver(ctx, id_, actor):
        return
    noun, roll = Noun("vehicles", id_), _piloting(ctx, id_, actor)
    if not ctx.rules_state.rides[id_].running:
        deed = at_once(_start, ctx, id_, actor)
        yield Offer("start", say("option-start", vehicle=noun), deed, purpose=Purpose.READY, cost=SLOW, merit=1)
        return
    for zone in _roads(ctx, actor.zone):
        yield _drive_offer(ctx, roll, zone, partial(_drive_in_fight, ctx, id_, roll, zone), FAST)
    ram = replace(roll, cost=SLOW, extras=True)
    for foe in threats(ctx, actor):
        if foe.zone == actor.zone:
            label, deed = say("option-ram", target=foe.noun, vehicle=noun), partial(_ram, ctx, id_, ram, foe)
            odds = preview(ctx, ram)
            yield Offer(
                f"ram:{foe.id}", label, deed, purpose=Purpose.ATTACK, target=foe.id, cost=SLOW, odds=odds, merit=1
            )


def _may_drive(ctx: Context, id_: str, group: Group) -> bool:
    """Companions on their own do not drive off with a player aboard."""
    players = [rider for rider in riders_of(ctx, id_) if rider.up and ctx.world.is_played(rider)]
    return not players or any(mate in players for mate in group)


def _is_driver(ctx: Context, id_: str, actor: Actor) -> bool:
    """The driver is the first standing rider whom a player controls, or else the first standing rider."""
    able = [rider for rider in riders_of(ctx, id_) if rider.up]
    return actor is max(able, key=ctx.world.is_played)


def _ways_in_and_out(ctx: Context, team: Sequence[Actor]) -> Iterator[Action]:
    leader, own = team[0], vehicle_of(ctx, team[0])
    guide = ctx.world.actors[leader.leader or leader.id]
    for id_, ride in ctx.rules_state.rides.items():
        if ride.zone != leader.zone or not ride.hull:
            continue
        noun, waiting = Noun("vehicles", id_), [mate for mate in team if vehicle_of(ctx, mate) != id_]
        if id_ == own:
            left_behind = guide.up and guide.zone == leader.zone and ctx.state.fight and vehicle_of(ctx, guide) != id_
            label, deed = say("option-alight", vehicle=noun), at_once(_alight, ctx, id_, team)
            yield Offer("alight", label, deed, purpose=Purpose.READY, merit=1 if left_behind else -1)
        if not waiting:
            continue
        label = say("option-board", vehicle=noun)
        if len(riders_of(ctx, id_)) >= ctx.scenario.vehicles[id_].seats:
            yield Refusal(f"board:{id_}", label, say("why-no-seat", vehicle=noun))
        elif reason := why_engaged(ctx, leader):
            yield Refusal(f"board:{id_}", label, reason)
        else:
            wise = vehicle_of(ctx, guide) == id_ or (not own and _is_a_refuge(ctx, id_, team))
            deed = at_once(_board, ctx, id_, waiting)
            yield Offer(f"board:{id_}", label, deed, purpose=Purpose.READY, merit=1 if wise else -1)


def _is_a_refuge(ctx: Context, id_: str, team: Sequence[Actor]) -> bool:
    """Whether boarding would protect them from a hazard in this zone or in one that they can drive to."""
    zone, sealed = team[0].zone, ctx.scenario.vehicles[id_].sealed
    around = [ctx.hazards(near) for near in (zone, *_roads(ctx, zone))]
    return not ctx.state.fight and any(one.cold or (sealed and (one.vacuum or one.foul_air)) for one in around)


def _board(ctx: Context, id_: str, waiting: Sequence[Actor]) -> None:
    """Boards as many as there are seats for. Outside a fight the Broken are loaded too."""
    fallen = [
        mate for mate in ctx.friends_near(waiting[0]) if not (mate.up or ctx.state.fight or vehicle_of(ctx, mate))
    ]
    boarding = (*waiting, *fallen)[: ctx.scenario.vehicles[id_].seats - len(riders_of(ctx, id_))]
    for mate in boarding:
        if other := vehicle_of(ctx, mate):
            ctx.rules_state.rides[other].riders.remove(mate.id)
        ctx.rules_state.rides[id_].riders.append(mate.id)
        mate.hidden, mate.peeking, ctx.stance(mate).covered = False, None, False
        disengage(ctx.world, mate)
    ctx.emit(Boarded(tuple(mate.noun for mate in boarding), Noun("vehicles", id_)))


def _alight(ctx: Context, id_: str, team: Sequence[Actor]) -> None:
    ride = ctx.rules_state.rides[id_]
    leaving = [mate for mate in riders_of(ctx, id_) if mate in team or not (mate.up or ctx.state.fight)]
    ride.riders = [mate.id for mate in riders_of(ctx, id_) if mate not in leaving]
    ctx.emit(Alighted(tuple(mate.noun for mate in leaving), Noun("vehicles", id_)))
    ride.running = ride.running and bool(ride.riders)


def _start(ctx: Context, id_: str, driver: Actor) -> None:
    ctx.rules_state.rides[id_].running = True
    ctx.emit(EngineStarted(driver.noun, Noun("vehicles", id_)))


def _roads(ctx: Context, zone: ZoneId) -> Iterator[ZoneId]:
    for beyond, border in ctx.world.zone_map.exits[zone].items():
        level = not (isinstance(border, Border) and border.drop)
        if (
            border.kind == "open"
            and level
            and is_open(ctx.world, border)
            and "cramped" not in ctx.world.features(beyond)
        ):
            yield beyond


def _piloting(ctx: Context, id_: str, driver: Actor) -> Roll:
    return Roll(driver, "piloting", [(Noun("vehicles", id_), ctx.scenario.vehicles[id_].handling)], cost=FAST)


def _is_risky(ctx: Context, zone: ZoneId) -> bool:
    return "cluttered" in ctx.world.features(zone) or light(ctx.world, zone) == "dark"


def _drive_offer(ctx: Context, roll: Roll, zone: ZoneId, deed: Deed, cost: Phrase | None = None) -> Action:
    """Its odds are shown only where the crew know of a risk."""
    features = ctx.state.seats[roll.actor.seat].knows.features.get(zone, ()) if roll.actor.seat else ()
    odds = preview(ctx, roll) if "cluttered" in features or "dark" in features else None
    label = say("option-drive", zone=place(zone))
    return Offer(f"go:{zone}", label, deed, purpose=Purpose.MOVE, zone=zone, cost=cost, odds=odds)


async def _drive_in_stealth(ctx: Context, group: Group, id_: str, roll: Roll, zone: ZoneId) -> None:
    """Drives in stealth, where one move covers as many zones as the vehicle's speed."""
    ride = ctx.rules_state.rides[id_]
    ride.driven = 1 if ctx.world.once_this_turn(f"drive:{id_}") else ride.driven + 1
    spend(ctx.world, group, int(ride.driven % ctx.scenario.vehicles[id_].speed == 0))
    if not ride.running:
        _start(ctx, id_, roll.actor)
    if not await _drive(ctx, id_, roll, zone):
        spend(ctx.world, group)


async def _drive_in_fight(ctx: Context, id_: str, roll: Roll, zone: ZoneId) -> None:
    """Drives in a fight, where one action covers as many zones as the vehicle's speed."""
    driver, left = roll.actor, ctx.scenario.vehicles[id_].speed - 1
    while await _drive(ctx, id_, roll, zone) and left and driver.up and vehicle_of(ctx, driver):
        offers: list[Offer[ZoneId]] = [
            Offer(f"go:{beyond}", say("option-drive", zone=place(beyond)), beyond, zone=beyond)
            for beyond in _roads(ctx, zone)
            if beyond != driver.came_from
        ]
        offers.append(Offer("done", say("option-pull-up"), "", merit=1))
        if not (zone := await choose(driver.id, "drive", say("prompt-drive", who=driver.noun, left=left), offers)):
            return
        left -= 1


async def _drive(ctx: Context, id_: str, roll: Roll, zone: ZoneId) -> bool:
    """Drives one zone, and returns whether it can go on. After a crash it arrives, but stalls."""
    ride, crashed = ctx.rules_state.rides[id_], False
    if _is_risky(ctx, zone):
        result = await roll_with_stunts(ctx, roll)
        if result.cancelled:
            return False
        crashed = not result
    ride.zone, riders = zone, riders_of(ctx, id_)
    make_noise(ctx.world, zone, "loud" if crashed else "ordinary", "crash" if crashed else "clatter", roll.actor)
    await move_to(ctx.world, riders, zone, "ride")
    if crashed:
        ctx.emit(Bungled(roll.actor.noun, "piloting"))
        ride.running = False
        damage_vehicle(ctx, id_, Harm(CRASH_DAMAGE, "crash", armour=False))
        for rider in riders:
            await hurt(ctx, rider, Harm(RIDER_DAMAGE, "crash"))
    return not crashed


async def _ram(ctx: Context, id_: str, roll: Roll, foe: Actor) -> None:
    result = await make_roll(ctx, roll, foe=foe)
    if not result.cancelled:
        ctx.emit(Rammed(roll.actor.noun, foe.noun, "hit" if result else "miss"))
    if result:
        disengage(ctx.world, foe)
        bought = await buy_stunts(ctx, roll, result, {"harder": 1})
        extra = result.extra - sum(stunt != "harder" for stunt in bought)
        await deal_damage(ctx, foe, Harm(ctx.scenario.vehicles[id_].ram + extra, roll.actor.kind))
