"""Sets up a new game: places characters and items, and opens the first Act."""

from engine.core.ids import ZoneId
from engine.story.acts import open_act
from engine.story.events import Said
from engine.world.cast import bring_on
from engine.world.movement import describe_zone
from engine.world.sight import look_around
from engine.world.state import Gear
from engine.world.table import Table


async def set_up(table: Table) -> None:
    scenario, state = table.scenario, table.state
    state.stage = "opening"
    _seat_the_crew(table)
    for id_, npc in scenario.npcs.items():
        if zone := _random_zone(table, id_, npc.somewhere_in) or npc.zone:
            bring_on(table, id_, zone)
    _lay_out_items(table)
    state.story.timers = {id_: timer.turns for id_, timer in scenario.timers.items() if timer.running}
    if scenario.intro:
        table.emit(Said(scenario.intro))
    await table.happen("started")
    await open_act(table)
    for name, seat in state.seats.items():
        describe_zone(table, table.actors[seat.plays[0]].zone, name, again=False)
    look_around(table)


def _seat_the_crew(table: Table) -> None:
    """Unplayed crew become the first seat's companions. Everyone follows their seat's first character."""
    seats = table.state.seats
    for id_, member in table.scenario.crew.items():
        if member.zone:
            seat = next((name for name, held in seats.items() if id_ in held.plays), next(iter(seats)))
            first = seats[seat].plays[0]
            bring_on(table, id_, member.zone, seat).leader = None if id_ == first else first


def _lay_out_items(table: Table) -> None:
    zones = table.scenario.zones
    table.state.floors = {id_: [Gear(item) for item in zone.items] for id_, zone in zones.items() if zone.items}
    for id_, item in table.scenario.items.items():
        if zone := _random_zone(table, id_, item.somewhere_in):
            table.floor(zone).append(Gear(id_))


def _random_zone(table: Table, id_: str, zones: tuple[ZoneId, ...]) -> ZoneId | None:
    return table.dice.pick("ai", f"place:{id_}", zones) if zones else None
