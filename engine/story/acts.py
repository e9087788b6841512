"""Starts and ends Acts, reviews agendas and ends the game."""

from engine.core.phrases import say
from engine.story.events import ActBegan, AgendaDone, AgendaGiven, Ended, Said
from engine.story.objectives import close_objectives
from engine.story.secrets import call_briefing
from engine.world.agendas import act_id, agenda_of
from engine.world.facts import holds
from engine.world.table import Table


def review_agendas(table: Table) -> None:
    """Gives and completes agendas. A new one waits for queued triggers, which may change which one applies."""
    story = table.state.story
    for mate in table.crew():
        key, agenda = agenda_of(table, mate) or ("", None)
        if agenda is None or key in story.agendas_done:
            continue
        if key not in story.agendas_given:
            if story.due:
                continue
            story.agendas_given.append(key)
            table.confide(mate, AgendaGiven(mate.noun, agenda.text))
        if holds(table, agenda.done_when, owner=mate):
            story.agendas_done.append(key)
            story.rewards_due.append(mate.id)
            table.confide(mate, AgendaDone(mate.noun, agenda.text))


async def open_act(table: Table) -> None:
    if id_ := act_id(table):
        act = table.scenario.acts[id_]
        table.emit(ActBegan(table.state.story.act, act.title))
        if act.text:
            table.emit(Said(act.text))
    call_briefing(table)
    await table.happen("act-started", subject=id_)


async def begin_act(table: Table, number: int) -> None:
    if number > table.state.story.act:
        await _close_act(table)
        table.state.story.act = number
        await open_act(table)


async def finish(table: Table, ending: str) -> None:
    await _close_act(table)
    close_objectives(table)
    table.state.story.ending = ending
    table.record_whereabouts()
    plan = table.scenario.endings.get(ending)
    table.emit(Ended(plan.text if plan and plan.text else say("ending-plain", ending=ending)))


async def _close_act(table: Table) -> None:
    review_agendas(table)
    story = table.state.story
    earned, story.rewards_due = story.rewards_due, []
    for id_ in earned:
        if table.actors[id_].alive:
            await table.happen("agenda-done", [table.actors[id_]])
    await table.happen("act-ended", subject=act_id(table))
