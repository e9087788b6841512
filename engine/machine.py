"""Picks the next step of a Turn or Round. It reads only the state, so a save needs nothing else."""

from collections.abc import Awaitable

from engine.ai.director import direct
from engine.content.scenario import ALL_DEAD
from engine.stealth import fights
from engine.stealth.crew import crew_go
from engine.stealth.detection import next_contact, settle
from engine.stealth.enemies import npc_go
from engine.stealth.groups import next_group
from engine.stealth.turn import end_turn, open_turn
from engine.story.acts import finish, review_agendas
from engine.story.objectives import review_objectives
from engine.story.opening import set_up
from engine.story.triggers import fire_next
from engine.world.table import Table


async def step(table: Table) -> None:
    """Runs one step. Objectives and agendas are reviewed only if the step could have affected them."""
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
        return set_up(table)
    if state.story.due:
        return fire_next(table)
    if not table.crew():
        return finish(table, ALL_DEAD)
    if state.stage == "opening":
        return open_turn(table)
    if forced := table.rules.forced_step():
        return forced()
    if state.rounds >= table.scenario.rules.rounds_per_turn:
        return end_turn(table)
    if fight := state.fight:
        fights.draw_in(table)
        return fights.invite(table, fight) if fight.heard and fights.is_joinable(table) else table.rules.fight_step()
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
