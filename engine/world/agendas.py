"""Finds the current Act and each character's agenda in it."""

from engine.content.people import Agenda
from engine.world.facts import holds
from engine.world.state import Actor
from engine.world.table import Table


def act_id(table: Table) -> str | None:
    """The current Act's id, or `None` if the scenario defines no Acts."""
    acts = list(table.scenario.acts)
    return acts[table.state.story.act - 1] if acts else None


def agenda_of(table: Table, actor: Actor) -> tuple[str, Agenda] | None:
    """A character's agenda in this Act, with the key under which its completion is recorded."""
    member = table.scenario.crew.get(actor.kind)
    if member is None or not member.agenda:
        return None
    for act in (act_id(table), None):
        for index, agenda in enumerate(member.agenda):
            if agenda.act == act and holds(table, agenda.when, owner=actor):
                return f"{actor.id}/{index}", agenda
    return None
