"""The start and end of a stealth Turn."""

from engine.stealth.errands import please_themselves
from engine.stealth.events import TurnBegan
from engine.stealth.fights import fighters
from engine.story.timers import tick_timers
from engine.world.sight import look_around
from engine.world.table import Table

BLIP_TURNS = 3
"""Turns that a blip or a sound stays on the map."""


async def open_turn(table: Table) -> None:
    state = table.state
    state.turn, state.stage = state.turn + 1, "crew"
    state.this_turn.clear()
    fighting = fighters(table)
    for actor in table.actors.values():
        free = actor.up and actor.pace and actor not in fighting
        actor.moves = actor.pace + actor.hurrying * table.rules.hurry_zones if free else 0
    for seat in state.seats.values():
        for traces in (seat.knows.blips, seat.knows.sounds):
            traces[:] = [trace for trace in traces if state.turn - trace.turn <= BLIP_TURNS]
    if any(mate.pace for mate in table.crew()):  # Turns are not announced while all the crew sleep
        table.emit(TurnBegan(state.turn))
    look_around(table)
    await table.happen("turn-started")
    if not state.fight:
        please_themselves(table)


async def end_turn(table: Table) -> None:
    state = table.state
    state.stage, state.rounds = "opening", 0
    for actor in table.actors.values():
        actor.moved = actor.alive and f"moved:{actor.id}" in state.this_turn
    table.record_whereabouts()
    await table.happen("turn-ended")
    await tick_timers(table)
