"""Sets up a new game: places characters and items, and opens the first Act."""

from engine.core import ZoneId
from engine.story.acts_and_endings import open_act
from engine.story.events import ContentWarned, Credited, Said
from engine.story.variables import set_variables
from engine.text.credits import credit_line
from engine.world.actors import add_actor
from engine.world.movement import describe_zone
from engine.world.sight import look_around
from engine.world.state import Gear
from engine.world.systems.end_of_turn import start_systems
from engine.world.world import World


async def set_up(world: World) -> None:
    scenario, state = world.scenario, world.state
    state.stage = "opening"
    set_variables(world)
    seat_the_crew(world)
    for id_, npc in scenario.npcs.items():
        if zone := _random_zone(world, id_, npc.somewhere_in) or npc.zone:
            add_actor(world, id_, zone)
    _lay_out_items(world)
    start_systems(world)
    state.story.timers = {id_: timer.turns for id_, timer in scenario.timers.items() if timer.running}
    if line := credit_line(scenario.author, scenario.version, scenario.license):
        world.emit(Credited(line))
    if scenario.content_warning:
        world.emit(ContentWarned(scenario.content_warning))
    if scenario.intro:
        world.emit(Said(scenario.intro))
    await world.happen("started")
    await open_act(world)
    for name, seat in state.seats.items():
        describe_zone(world, world.actors[seat.plays[0]].zone, name, again=False)
    look_around(world)


def seat_the_crew(world: World) -> None:
    """Unplayed crew become the first seat's companions. Everyone follows their seat's first character."""
    seats = world.state.seats
    for id_, member in world.scenario.crew.items():
        if member.zone:
            seat = next((name for name, held in seats.items() if id_ in held.plays), next(iter(seats)))
            first = seats[seat].plays[0]
            add_actor(world, id_, member.zone, seat).leader = None if id_ == first else first


def _lay_out_items(world: World) -> None:
    zones = world.scenario.zones
    world.state.floors = {id_: [Gear(item) for item in zone.items] for id_, zone in zones.items() if zone.items}
    for id_, item in world.scenario.items.items():
        if zone := _random_zone(world, id_, item.somewhere_in):
            world.floor(zone).append(Gear(id_))


def _random_zone(world: World, id_: str, zones: tuple[ZoneId, ...]) -> ZoneId | None:
    return world.dice.pick("ai", f"place:{id_}", zones) if zones else None
