"""Finds the current Act and each character's agenda in it."""

from engine.model.people import Agenda
from engine.world.facts import FactReader
from engine.world.kept import Settled
from engine.world.state import Actor
from engine.world.world import World


def act_id(world: World) -> str | None:
    """The current Act's id, or `None` if the scenario defines no Acts."""
    acts = list(world.scenario.acts)
    return acts[world.state.story.act - 1] if acts else None


def agenda_of(world: World, actor: Actor) -> tuple[str, Agenda] | None:
    """A character's agenda in this Act, with the key under which its completion is recorded."""
    return current_agenda(FactReader(world, owner=actor), actor, world.kept.settled(world.state.story))


def current_agenda(facts: FactReader, actor: Actor, settled: Settled) -> tuple[str, Agenda] | None:
    if actor.id in settled.agendas:
        return settled.agendas[actor.id]
    member = facts.world.scenario.crew.get(actor.kind)
    fitting = (
        (f"{actor.id}/{index}", agenda)
        for act in (act_id(facts.world), None)
        for index, agenda in enumerate(member.agenda if member else ())
        if agenda.act == act and (agenda.when is None or facts.holds(agenda.when))
    )
    found = next(fitting, None)
    if not facts.read_world:
        settled.agendas[actor.id] = found
    return found
