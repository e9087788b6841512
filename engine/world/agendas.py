"""Finds the current Act and each character's agenda in it."""

from engine.model.people import Agenda
from engine.world.facts import holds
from engine.world.state import Actor
from engine.world.world import World


def act_id(world: World) -> str | None:
    """The current Act's id, or `None` if the scenario defines no Acts."""
    acts = list(world.scenario.acts)
    return acts[world.state.story.act - 1] if acts else None


def agenda_of(world: World, actor: Actor) -> tuple[str, Agenda] | None:
    """A character's agenda in this Act, with the key under which its completion is recorded."""
    member = world.scenario.crew.get(actor.kind)
    if member is None or not member.agenda:
        return None
    for act in (act_id(world), None):
        for index, agenda in enumerate(member.agenda):
            if agenda.act == act and holds(world, agenda.when, owner=actor):
                return f"{actor.id}/{index}", agenda
    return None
