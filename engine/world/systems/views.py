"""What a seat knows of the ship's systems, as parts of its View."""

from functools import lru_cache

from engine.core import Noun, ZoneId, say
from engine.world.state import Knowledge
from engine.world.systems.state import Fixture
from engine.world.view import CircuitView, FixtureView, Meter, SystemsView
from engine.world.world import World


def systems_view(world: World, knows: Knowledge) -> SystemsView:
    if knows.systems is None:
        return SystemsView()
    circuits = tuple(
        CircuitView(id_, Noun("circuits", id_), on, world.scenario.circuits[id_].draw)
        for id_, on in knows.systems.circuits.items()
    )
    return SystemsView(circuits, knows.systems.supply, knows.systems.reserve)


def systems_meters(knows: Knowledge) -> tuple[Meter, ...]:
    reserve = knows.systems.reserve if knows.systems else None
    return () if reserve is None else (Meter("air-reserve", say("meter-air-reserve"), reserve),)


def fixture_views(knows: Knowledge, zone: ZoneId) -> tuple[FixtureView, ...]:
    return tuple(map(_fixture_view, knows.systems.fixtures.get(zone, ()))) if knows.systems else ()


@lru_cache(maxsize=1024)
def _fixture_view(fixture: Fixture) -> FixtureView:
    if fixture.id:
        name = Noun("items" if fixture.kind == "device" else "things", fixture.id)
        label = say("fixture-named", name=name, kind=fixture.kind, state=fixture.state)
    else:
        label = say("fixture-fitted", kind=fixture.kind, state=fixture.state)
    return FixtureView(fixture.kind, fixture.state, label)
