"""Finds the current Act and each character's agenda in it."""

from collections.abc import Sequence

from engine.model.people import Agenda
from engine.world.facts import FactReader
from engine.world.state import Actor
from engine.world.world import World


def act_id(world: World) -> str | None:
    """The current Act's id, or `None` if the scenario defines no Acts."""
    acts = list(world.scenario.acts)
    return acts[world.state.story.act - 1] if acts else None


def agenda_of(world: World, actor: Actor) -> tuple[str, Agenda] | None:
    """A character's agenda in this Act, with the key under which its completion is recorded."""
    return agendas_of(world, [actor])[0]


def agendas_of(world: World, actors: Sequence[Actor]) -> list[tuple[str, Agenda] | None]:
    kept = world.kept.settled(world.state.story).agendas
    return [kept[actor.id] if actor.id in kept else _find_and_keep(world, actor) for actor in actors]


def _find_and_keep(world: World, actor: Actor) -> tuple[str, Agenda] | None:
    member, facts = world.scenario.crew.get(actor.kind), FactReader(world, owner=actor)
    fitting = (
        (f"{actor.id}/{index}", agenda)
        for act in (act_id(world), None)
        for index, agenda in enumerate(member.agenda if member else ())
        if agenda.act == act and (agenda.when is None or facts.holds(agenda.when))
    )
    found = next(fitting, None)
    if not facts.read_world:
        world.kept.settled(world.state.story).agendas[actor.id] = found
    return found
