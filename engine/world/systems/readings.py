"""What the crew learn of the ship's systems, by seeing them or by standing at a console."""

from collections.abc import Collection, Iterator, Sequence

from engine.core import Noun, Phrase, SeatId, ThingId, ZoneId, say
from engine.model.places import Border, Thing
from engine.model.ship_systems import Controls
from engine.world.charting import chart_zone
from engine.world.facts import holds
from engine.world.state import Actor, Happening, Knowledge
from engine.world.systems.queries import air_in, has_power, is_venting, obstacle, why_unpowered
from engine.world.systems.state import Fixture, FixtureState, SystemsKnown
from engine.world.systems.wiring import Fitting
from engine.world.world import World


def why_not_yet(world: World, team: Sequence[Actor], thing: Thing) -> Phrase | None:
    """The refusal of a thing in their zone whose `needs` or `when` is not met."""
    lacking = thing.needs if thing.needs and not any(mate.carries(thing.needs) for mate in team) else None
    if not lacking and holds(world, thing.when, Happening("used", tuple([mate.id for mate in team]), thing.zone)):
        return None
    if thing.refusal:
        return say("because", text=thing.refusal)
    return say("why-needs", item=Noun("items", lacking)) if lacking else say("why-not-yet")


def why_no_access(world: World, team: Sequence[Actor], console: ThingId) -> Phrase | None:
    """Why they cannot work a console in their zone, or `None` if they can."""
    thing = world.scenario.things[console]
    if reason := why_unpowered(world, console) or why_not_yet(world, team, thing):
        return reason
    if (thing.check or thing.keypad) and f"use:{console}" not in world.state.story.achieved:
        return say("why-locked-out", thing=Noun("things", console))
    return None


def consoles_in_use(world: World, crew: Sequence[Actor]) -> Iterator[tuple[ThingId, Controls, list[Actor]]]:
    """Each working console that any of them stand at, with those who do."""
    occupied = {mate.zone for mate in crew}
    for zone, consoles in world.zone_map.wiring.consoles.items():
        if zone in occupied and (team := [mate for mate in crew if mate.zone == zone and mate.up]):
            yield from ((id_, one, team) for id_, one in consoles.items() if not why_no_access(world, team, id_))


def seats_aware_of(world: World, zone: ZoneId) -> tuple[SeatId, ...]:
    """The seats that see a zone, or stand at a console that works something there."""
    crew, wiring = world.crew(), world.zone_map.wiring
    operators = [mate for id_, _, team in consoles_in_use(world, crew) if zone in wiring.zones[id_] for mate in team]
    return world.seats_with([*operators, *world.crew_who_see(zone)])


def take_readings(world: World, knows: Knowledge, watchers: Sequence[Actor], in_sight: Collection[ZoneId]) -> None:
    """Brings a seat's knowledge of the systems up to date. The air next door can be told from the doorway."""
    systems = world.state.systems
    if world.zone_map.wiring.is_empty and not (knows.systems or systems.air or systems.devices or systems.barricades):
        return
    for zone in in_sight:
        note_zone(world, knows, zone)
    for watcher in watchers if systems.air or (knows.systems and knows.systems.air) else ():
        for beyond in world.zone_map.exits[watcher.zone]:
            _note_air(world, knows, beyond)
    for id_, controls, _ in consoles_in_use(world, watchers):
        _read_console(world, knows, id_, controls)


def note_zone(world: World, knows: Knowledge, zone: ZoneId) -> None:
    note_fixtures(world, knows, zone)
    _note_air(world, knows, zone)
    if world.state.systems.off or world.state.systems.barricades or _known(knows).obstacles:
        for border in world.zone_map.exits[zone].values():
            _note_obstacle(world, knows, border)


def fitting_state(world: World, zone: ZoneId, fitting: Fitting) -> FixtureState:
    systems = world.state.systems
    if fitting == "vent":
        return "active" if is_venting(world, zone) else "ready"
    if zone in systems.wrecked:
        return "wrecked"
    if not has_power(world, "cameras" if fitting == "camera" else "speakers", zone):
        return "unpowered"
    return "active" if fitting == "klaxon" and zone in systems.alarms else "ready"


def _known(knows: Knowledge) -> SystemsKnown:
    knows.systems = knows.systems or SystemsKnown()
    return knows.systems


def _read_console(world: World, knows: Knowledge, console: ThingId, controls: Controls) -> None:
    systems, wiring, known = world.state.systems, world.zone_map.wiring, _known(knows)
    for zone in wiring.zones[console]:
        chart_zone(world, knows, zone, from_plans=True)
        note_fixtures(world, knows, zone)
        _note_air(world, knows, zone)
    for border in wiring.doors[console]:
        knows.doors[border.id] = world.door(border).state
        _note_obstacle(world, knows, border)
    if controls.circuits:
        known.circuits |= {id_: id_ not in systems.off for id_ in controls.circuits}
        known.supply = systems.supply
        dead = [id_ for id_, found in known.obstacles.items() if found == "unpowered"]
        for id_ in dead:
            if wiring.is_switched(id_, controls):
                _note_obstacle(world, knows, world.zone_map.border_by_id[id_])
        for lift in wiring.lifts[console]:
            _note_obstacle(world, knows, lift)
    if controls.vents:
        known.reserve = systems.reserve


def note_fixtures(world: World, knows: Knowledge, zone: ZoneId) -> None:
    may_have_any = zone in world.zone_map.wiring.fitted or world.state.systems.devices
    if may_have_any and (fixtures := tuple(_fixtures(world, zone))):
        _known(knows).fixtures[zone] = fixtures
    else:
        _known(knows).fixtures.pop(zone, None)


def _note_air(world: World, knows: Knowledge, zone: ZoneId) -> None:
    air = _known(knows).air
    if hazard := air_in(world, zone):
        air[zone] = hazard
    elif not air.pop(zone, None):
        return
    knows.hazards[zone] = world.rules.hazards(zone)


def _note_obstacle(world: World, knows: Knowledge, border: Border) -> None:
    if found := obstacle(world, border):
        _known(knows).obstacles[border.id] = found
    else:
        _known(knows).obstacles.pop(border.id, None)


def _fixtures(world: World, zone: ZoneId) -> Iterator[Fixture]:
    wiring = world.zone_map.wiring
    for id_ in wiring.turrets.get(zone, ()):
        yield Fixture("turret", _turret_state(world, id_), id_)
    for placed in world.state.systems.devices:
        if placed.zone == zone:
            yield Fixture("device", "ready", placed.item)
    for id_ in wiring.consoles.get(zone, ()):
        yield Fixture("console", "ready" if has_power(world, "things", id_) else "unpowered", id_)
    for fitting in wiring.fittings.get(zone, ()):
        yield Fixture(fitting, fitting_state(world, zone, fitting))


def _turret_state(world: World, id_: ThingId) -> FixtureState:
    gun, turret = world.scenario.things[id_].turret, world.state.systems.turrets[id_]
    if not turret.shots:
        return "wrecked"
    if not has_power(world, "things", id_):
        return "unpowered"
    return "off" if not turret.armed else "ready" if gun and gun.targets == "hostile" else "active"
