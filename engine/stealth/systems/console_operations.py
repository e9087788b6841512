"""The operations of one console. Each costs a move, which the caller charges."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct

from engine.core import (
    Action,
    Deed,
    Noun,
    Offer,
    Phrase,
    Purpose,
    Refusal,
    ThingId,
    ZoneId,
    at_once,
    choose,
    place,
    say,
)
from engine.model.ship_systems import AirHazard, Controls
from engine.world.noise import make_noise
from engine.world.sight import look_around
from engine.world.state import Actor
from engine.world.systems.cameras import watch
from engine.world.systems.events import ConsoleWorked
from engine.world.systems.fire_gas_vacuum_spread import close_vent, release
from engine.world.systems.power import switch
from engine.world.systems.queries import air_in, is_venting, spare_power, why_unpowered
from engine.world.systems.readings import fitting_state
from engine.world.systems.speakers import sound_speaker, switch_alarm
from engine.world.systems.turrets import switch_turret
from engine.world.systems.wiring import Fitting
from engine.world.world import World

MOVE = say("cost-move")


class Station(Struct, frozen=True):
    """Someone at a console."""

    world: World
    console: ThingId
    controls: Controls
    operator: Actor
    decider: Actor
    """Who is asked any further question: the operator, or whoever gave them the order."""
    pay: Callable[[], None]
    """Charges the time. It is called once the operation can no longer be cancelled."""

    @property
    def seats(self) -> Sequence[str]:
        return self.world.seats_with([self.operator])

    def begin(self) -> None:
        self.pay()
        if self.world.once_this_turn(f"console:{self.operator.id}"):
            self.world.emit(ConsoleWorked(self.operator.noun, Noun("things", self.console)))

    def action(self, id_: str, label: Phrase, deed: Deed, why_not: Phrase | None = None, merit: float = 0) -> Action:
        """An operation that asks nothing further."""

        async def work() -> None:
            self.begin()
            await deed()

        return self.asking(id_, label, work, why_not, merit)

    def asking(self, id_: str, label: Phrase, deed: Deed, why_not: Phrase | None = None, merit: float = 0) -> Action:
        """An operation whose deed calls `begin` itself."""
        if why_not:
            return Refusal(id_, label, why_not)
        return Offer(id_, label, deed, purpose=Purpose.CONTROL, thing=self.console, cost=MOVE, merit=merit, minor=True)


def cameras(at: Station) -> Iterator[Action]:
    world, zones, here = at.world, at.controls.cameras, at.operator.zone
    if len(zones) > 1:
        faults = [_why_dead(world, zone, "camera") for zone in zones]
        reason = say("why-no-cameras") if all(faults) else None
        yield at.action("camera", say("option-cameras"), at_once(watch, world, at.seats, zones, here), reason)
    for zone in zones:
        label, deed = say("option-camera", zone=place(zone)), at_once(watch, world, at.seats, [zone], here)
        yield at.action(f"camera:{zone}", label, deed, _why_dead(world, zone, "camera"))


def noises(at: Station) -> Iterator[Action]:
    world = at.world
    for zone in at.controls.speakers:
        label, deed = say("option-speaker", zone=place(zone)), at_once(sound_speaker, world, at.operator, zone)
        yield at.action(f"speaker:{zone}", label, deed, _why_dead(world, zone, "speaker"))
    for zone in at.controls.alarms:
        verb = "silence" if zone in world.state.systems.alarms else "klaxon"
        label, deed = say(f"option-{verb}", zone=place(zone)), at_once(switch_alarm, world, at.operator, zone)
        yield at.action(f"{verb}:{zone}", label, deed, _why_dead(world, zone, "klaxon"))


def air(at: Station) -> Iterator[Action]:
    world = at.world
    for zone in at.controls.vents:
        venting, where = is_venting(world, zone), place(zone)
        is_open, is_shut = say("why-vent-open", zone=where), say("why-vent-shut", zone=where)
        opening, closing = partial(_release, at, zone, "vacuum"), at_once(close_vent, world, zone)
        yield at.asking(f"vent:{zone}", say("option-vent", zone=where), opening, is_open if venting else None)
        yield at.action(f"refill:{zone}", say("option-refill", zone=where), closing, None if venting else is_shut)
    for zone in at.controls.gas:
        reason = say("why-tank-empty", zone=place(zone)) if zone in world.state.systems.empty_tanks else None
        if air_in(world, zone) in ("vacuum", "gas"):
            reason = say("why-no-gas-now", zone=place(zone))
        yield at.asking(f"gas:{zone}", say("option-gas", zone=place(zone)), partial(_release, at, zone, "gas"), reason)


def circuits(at: Station) -> Iterator[Action]:
    world, systems = at.world, at.world.state.systems
    for id_ in at.controls.circuits:
        circuit, off = Noun("circuits", id_), id_ in systems.off
        spare, draw = spare_power(world), world.scenario.circuits[id_].draw
        within_reach = sum(world.scenario.circuits[other].draw for other in _droppable(at))
        reason = None if off else say("why-circuit-on", circuit=circuit)
        if off and spare is not None and draw > spare + within_reach:
            reason = say("why-short-of-power", circuit=circuit, draw=draw, most=spare + within_reach)
        label, merit = say("option-power", circuit=circuit), float(_is_vital(world, id_))
        yield at.asking(f"power:{id_}", label, partial(_power, at, id_), reason, merit)
        reason = say("why-circuit-off", circuit=circuit) if off else None
        deed = at_once(_throw_breaker, at, id_, on=False)
        yield at.action(f"unpower:{id_}", say("option-unpower", circuit=circuit), deed, reason)


def turrets(at: Station) -> Iterator[Action]:
    world = at.world
    for id_ in at.controls.turrets:
        turret, gun = world.state.systems.turrets[id_], Noun("things", id_)
        verb = "disarm-turret" if turret.armed else "arm-turret"
        reason = why_unpowered(world, id_) if turret.shots else say("why-turret-spent", thing=gun)
        deed = at_once(switch_turret, world, at.operator, id_)
        plan = world.scenario.things[id_].turret
        is_friendly = plan is not None and plan.targets == "hostile"
        merit = 1 if is_friendly != turret.armed else -1
        yield at.action(f"{verb}:{id_}", say(f"option-{verb}", thing=gun), deed, reason, merit)


def _why_dead(world: World, zone: ZoneId, fitting: Fitting) -> Phrase | None:
    state = fitting_state(world, zone, fitting)
    dead = state in ("unpowered", "wrecked")
    return say("why-fitting-dead", fitting=fitting, zone=place(zone), state=state) if dead else None


async def _release(at: Station, zone: ZoneId, hazard: AirHazard) -> None:
    world, seat = at.world, at.decider.seat or ""
    if inside := tuple(mate.noun for mate in world.crew() if mate.zone == zone and world.perceives(seat, mate.id)):
        answers = [Offer("cancel", say("option-cancel"), False, merit=1), Offer("yes", say("option-anyway"), True)]
        if not await choose(at.decider.id, "endanger", say("prompt-endanger", who=inside, zone=place(zone)), answers):
            return
    at.begin()
    if hazard == "gas":
        world.state.systems.empty_tanks.append(zone)
    await release(world, zone, hazard, at.operator)
    look_around(world)


def _droppable(at: Station) -> list[str]:
    off, every = at.world.state.systems.off, at.world.scenario.circuits
    return [id_ for id_ in at.controls.circuits if id_ not in off and every[id_].draw]


async def _power(at: Station, id_: str) -> None:
    """Asks which circuits to drop, until there is power for this one."""
    world, every = at.world, at.world.scenario.circuits
    spare, dropped = spare_power(world), list[str]()
    while spare is not None and spare < every[id_].draw:
        offers: list[Offer[str | None]] = [
            Offer(f"unpower:{one}", say("option-unpower", circuit=Noun("circuits", one)), one, merit=_spared(at, one))
            for one in _droppable(at)
            if one not in dropped
        ]
        offers.append(Offer("cancel", say("option-cancel"), None, merit=-1))
        pick = await choose(at.decider.id, "circuit", say("prompt-drop", circuit=Noun("circuits", id_)), offers)
        if pick is None:
            return
        dropped.append(pick)
        spare += every[pick].draw
    at.begin()
    for one in dropped:
        switch(world, one, on=False, told=at.seats)
    _throw_breaker(at, id_, on=True)


def _is_vital(world: World, id_: str) -> bool:
    """Whether a circuit runs a lift, or a thing that is not a turret."""
    circuit = world.scenario.circuits[id_]
    return bool(circuit.lifts) or any(not world.scenario.things[thing].turret for thing in circuit.things)


def _spared(at: Station, id_: str) -> float:
    """How easily the crew can do without a circuit."""
    circuit = at.world.scenario.circuits[id_]
    return 0.1 if _is_vital(at.world, id_) else 0.5 if circuit.doors or circuit.lights else 1


def _throw_breaker(at: Station, id_: str, *, on: bool) -> None:
    switch(at.world, id_, on=on, told=at.seats)
    make_noise(at.world, at.operator.zone, "ordinary", "clatter", at.operator)
