"""The machine of Turns and Rounds. Which step comes next is read from the state alone, so a save needs no more."""

from collections.abc import Awaitable

from engine.ai.director import direct
from engine.content.scenario import ALL_DEAD
from engine.stealth import fights
from engine.stealth.crew import crew_go
from engine.stealth.detection import next_contact, settle
from engine.stealth.enemies import npc_go
from engine.stealth.groups import next_group
from engine.stealth.turn import end_turn, open_turn
from engine.story.acts import finish, open_act, review_agendas
from engine.story.events import Said
from engine.story.objectives import review_objectives
from engine.story.triggers import fire_next
from engine.world.cast import bring_on
from engine.world.movement import describe_zone
from engine.world.sight import look_around
from engine.world.state import Gear
from engine.world.table import Table


async def step(table: Table) -> None:
    """Most steps of a fight or of the enemies' go touch nothing that the story cares about."""
    state = table.state
    table.eventful = bool(state.story.due) or (state.stage != "enemies" and not state.fight)
    await _next_step(table)
    if table.eventful:
        review(table)


def review(table: Table) -> None:
    if table.state.story.ending is None:
        review_objectives(table)
        review_agendas(table)


def _next_step(table: Table) -> Awaitable[None]:
    state = table.state
    if state.stage == "setup":
        return _set_up(table)
    if state.story.due:
        return fire_next(table)
    if not table.crew():
        return finish(table, ALL_DEAD)
    if state.stage == "opening":
        return open_turn(table)
    if state.rounds >= table.scenario.rules.rounds_per_turn:
        return end_turn(table)
    if fight := state.fight:
        fights.draw_in(table)
        return fights.invite(table, fight) if fight.heard else table.rules.fight_step()
    if contact := next_contact(table):
        return settle(table, contact)
    if state.stage == "crew":
        if group := next_group(table):
            return crew_go(table, group)
        state.stage = "enemies"
        return direct(table)
    for npc in table.npcs():
        if npc.mind and npc.up and npc.moves > 0:
            return npc_go(table, npc, npc.mind)
    return end_turn(table)


async def _set_up(table: Table) -> None:
    scenario, state = table.scenario, table.state
    state.stage = "opening"
    state.floors = {id_: [Gear(item) for item in zone.items] for id_, zone in scenario.zones.items() if zone.items}
    players = {id_: name for name, seat in state.seats.items() for id_ in seat.plays}
    first_seat = next(iter(state.seats))
    for id_, member in scenario.crew.items():
        if member.zone:
            mate = bring_on(table, id_, member.zone, players.get(id_, first_seat))
            first = state.seats[players.get(id_, first_seat)].plays[0]
            mate.leader = None if id_ == first else first
    for id_, npc in scenario.npcs.items():
        if zone := table.dice.pick("ai", f"place:{id_}", npc.somewhere_in) if npc.somewhere_in else npc.zone:
            bring_on(table, id_, zone)
    for id_, item in scenario.items.items():
        if item.somewhere_in:
            table.floor(table.dice.pick("ai", f"place:{id_}", item.somewhere_in)).append(Gear(id_))
    state.story.timers = {id_: timer.turns for id_, timer in scenario.timers.items() if timer.running}
    if scenario.intro:
        table.emit(Said(scenario.intro))
    await table.happen("started")
    await open_act(table)
    for name, seat in state.seats.items():
        describe_zone(table, table.actors[seat.plays[0]].zone, name, again=False)
    look_around(table)
