"""Starts and ends Acts, reviews agendas and ends the game."""

from engine.core import say
from engine.story.events import ActBegan, AgendaDone, AgendaGiven, Ended, Said
from engine.story.objectives import close_objectives
from engine.story.private_briefings import call_briefing
from engine.world.agendas import act_id, current_agenda
from engine.world.facts import FactReader
from engine.world.map_record import record_map
from engine.world.world import World


def review_agendas(world: World) -> None:
    """Gives and completes agendas. A new one waits for queued triggers, which may change which one applies."""
    story = world.state.story
    settled = world.kept.settled(story)
    for mate in [mate for mate in world.crew() if mate.id not in settled.idle_agendas]:
        facts = FactReader(world, owner=mate)
        key, agenda = current_agenda(facts, mate, settled) or ("", None)
        if agenda and key not in story.agendas_done:
            if key not in story.agendas_given:
                if story.due:
                    continue
                story.agendas_given.append(key)
                world.confide(mate, AgendaGiven(mate.noun, agenda.text))
            if facts.holds(agenda.done_when):
                story.agendas_done.append(key)
                story.rewards_due.append(mate.id)
                world.confide(mate, AgendaDone(mate.noun, agenda.text))
        if not facts.read_world:
            settled.idle_agendas.add(mate.id)


async def open_act(world: World) -> None:
    if id_ := act_id(world):
        act = world.scenario.acts[id_]
        world.emit(ActBegan(world.state.story.act, act.title))
        if act.text:
            world.emit(Said(act.text))
    call_briefing(world)
    await world.happen("act-started", subject=id_)


async def begin_act(world: World, number: int) -> None:
    if number > world.state.story.act:
        await _close_act(world)
        world.state.story.act = number
        await open_act(world)


async def finish(world: World, ending: str) -> None:
    await _close_act(world)
    close_objectives(world)
    world.state.story.ending = ending
    record_map(world)
    world.record_whereabouts()
    plan = world.scenario.endings.get(ending)
    world.emit(Ended(plan.text if plan and plan.text else say("ending-plain", ending=ending)))


async def _close_act(world: World) -> None:
    review_agendas(world)
    story = world.state.story
    earned, story.rewards_due = story.rewards_due, []
    for id_ in earned:
        if world.actors[id_].alive:
            await world.happen("agenda-done", [world.actors[id_]])
    await world.happen("act-ended", subject=act_id(world))
