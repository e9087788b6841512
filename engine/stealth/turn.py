"""The start and end of a stealth Turn."""

from engine.stealth.companion_agendas import follow_agendas
from engine.stealth.events import TurnBegan
from engine.stealth.fight_start_and_end import fighters
from engine.stealth.habit_signs import show_lessons
from engine.stealth.nests import check_captives
from engine.story.timers import tick_timers, warn_of_countdowns
from engine.world.enemy_senses import fade_scents
from engine.world.map_record import record_map
from engine.world.sight import look_around
from engine.world.systems.end_of_turn import run_systems
from engine.world.world import World

BLIP_TURNS = 3
"""Turns that a blip or a sound stays on the map."""


async def open_turn(world: World) -> None:
    state = world.state
    state.turn, state.stage = state.turn + 1, "crew"
    state.this_turn.clear()
    fighting = fighters(world)
    for actor in world.actors.values():
        free = actor.up and actor.pace and actor not in fighting and actor.id not in state.systems.idle
        actor.moves = actor.pace + actor.hurrying * world.rules.hurry_zones if free else 0
    for seat in state.seats.values():
        for traces in (seat.knows.blips, seat.knows.sounds):
            traces[:] = [trace for trace in traces if state.turn - trace.turn <= BLIP_TURNS]
    if any(mate.pace for mate in world.crew()):  # Turns are not announced while all the crew sleep
        world.emit(TurnBegan(state.turn))
        warn_of_countdowns(world)
    look_around(world)
    await show_lessons(world)
    check_captives(world)
    fade_scents(world)
    await world.happen("turn-started")
    if not state.fight:
        follow_agendas(world)


async def end_turn(world: World) -> None:
    state = world.state
    state.stage, state.rounds = "opening", 0
    this_turn = set(state.this_turn)
    for actor in world.actors.values():
        actor.moved = actor.alive and f"moved:{actor.id}" in this_turn
    record_map(world)
    world.record_whereabouts()
    await world.happen("turn-ended")
    await run_systems(world)
    await tick_timers(world)
