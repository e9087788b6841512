"""Picks the next step of a Turn or Round. It reads only the state, so a save needs nothing else."""

from collections.abc import Awaitable

from engine.ai.director import direct
from engine.dialogue.remarks import react
from engine.model.scenario import ALL_DEAD
from engine.stealth import fight_start_and_end
from engine.stealth.close_encounter.steps import begin_encounter, encounter_step, is_close_encounter
from engine.stealth.crew_actions import crew_go
from engine.stealth.detection import next_contact, settle
from engine.stealth.enemy_actions import npc_go
from engine.stealth.groups import next_group
from engine.stealth.outside_the_fight import next_group_outside
from engine.stealth.turn import end_turn, open_turn
from engine.story.acts_and_endings import finish, review_agendas
from engine.story.new_game import set_up
from engine.story.npc_schedules import keep_schedules
from engine.story.objectives import review_objectives
from engine.story.triggers import fire_next
from engine.story.zone_features import review_features
from engine.world.crowd import Crowd
from engine.world.disguises import review_disguises
from engine.world.world import World


async def step(world: World) -> None:
    """Runs one step. Objectives and agendas are reviewed only if the step could have affected them."""
    state = world.state
    world.eventful = bool(state.story.due) or (state.stage != "enemies" and not state.fight)
    world.step, world.cause = len(world.log), "trigger" if state.story.due else state.stage
    world.former_statuses.clear()
    await _next_step(world)
    review_features(world)
    review_disguises(world)
    if world.eventful:
        review(world)
    react(world)


def review(world: World) -> None:
    if world.state.story.ending is None:
        review_objectives(world)
        review_agendas(world)


def _next_step(world: World) -> Awaitable[None]:
    if other := _before_npcs_move(world):
        world.crowd = None
        return other
    world.crowd = crowd = world.crowd or Crowd(world.state)
    if (npc := crowd.next_to_move()) and npc.mind:
        return npc_go(world, npc, npc.mind)
    world.crowd = None
    return end_turn(world)


def _before_npcs_move(world: World) -> Awaitable[None] | None:
    """The next step, unless all that is left of the Turn is the NPCs' moves."""
    state = world.state
    if state.stage == "setup":
        return set_up(world)
    if state.story.due:
        return fire_next(world)
    if not world.crew():
        return finish(world, ALL_DEAD)
    if state.stage == "opening":
        return open_turn(world)
    if forced := world.rules.forced_step():
        return forced()
    if state.rounds >= world.scenario.rules.rounds_per_turn:
        return end_turn(world)
    if fight := state.fight:
        fight_start_and_end.draw_in(world)
        if fight.heard and fight_start_and_end.is_joinable(world):
            return fight_start_and_end.invite(world, fight)
        return crew_go(world, group) if (group := next_group_outside(world, fight)) else world.rules.fight_step()
    if state.encounter:
        return encounter_step(world, state.encounter)
    if contact := next_contact(world):
        return (begin_encounter if is_close_encounter(world, contact) else settle)(world, contact)
    if state.stage == "crew":
        if group := next_group(world):
            return crew_go(world, group)
        state.stage = "enemies"
        keep_schedules(world)
        return direct(world)
    return None
