"""Turns what happened in a step into the crew's memories."""

from collections.abc import Callable, Mapping, Sequence

from engine.core import ActorId, Entry
from engine.dialogue.journal_entries import actors_at, crew_at, nouns_at, objective_of
from engine.model.epilogues import Experience
from engine.world.memories import recall, remember
from engine.world.sight import sees
from engine.world.state import Actor, Recollection, Status
from engine.world.world import World

Changes = Mapping[ActorId, Status]
"""The former status of each actor whose status a step has changed."""
_ROLES = (("target", "who"), ("who", "attacker"))
"""The fields of an event that name someone to whom a thing is done, and whoever does it."""


def recall_the_past(world: World) -> None:
    for mate in world.crew():
        past = world.scenario.crew[mate.kind].memories if mate.kind in world.scenario.crew else ()
        mate.memories = [Recollection(one.what, one.about or "", mate.zone, 0) for one in past]


def record(world: World, entries: Sequence[Entry], changes: Changes) -> None:
    for entry in entries:
        if recorder := _RECORDERS.get(entry.phrase.key):
            recorder(world, entry, entries)
    for id_, before in changes.items():
        _record_change(world, world.actors[id_], before, entries)


def _record_change(world: World, actor: Actor, before: Status, entries: Sequence[Entry]) -> None:
    agent = agent_upon(world, actor, entries)
    by_crew = agent if agent and agent.side == "crew" else None
    if not actor.seat:
        if by_crew and actor.side == "hostile" and actor.status is Status.DEAD:
            remember(world, by_crew, "killed", actor.id, actor.zone)
    elif actor.status is Status.DOWN:
        remember(world, actor, "downed", agent.id if agent else "")
    elif actor.status is Status.DEAD:
        fall = recall(actor, "downed") if before is Status.DOWN else None
        remember(world, actor, "died", agent.id if agent else fall.about if fall else "")
    elif actor.up and by_crew:
        remember(world, by_crew, "rescued", actor.id)
        remember(world, actor, "was-rescued", by_crew.id)


def agent_upon(world: World, actor: Actor, entries: Sequence[Entry]) -> Actor | None:
    """The last other character seen to do something to the actor."""
    roles = ((entry, done_to, doer) for entry in reversed(entries) for done_to, doer in _ROLES)
    doers = (actors_at(world, entry, doer) for entry, done_to, doer in roles if actor.noun in nouns_at(entry, done_to))
    return next((one for some in doers for one in some if one is not actor), None)


def _witnesses(world: World, entry: Entry) -> list[Actor]:
    return [mate for mate in world.crew() if mate.seat in entry.audience and not mate.away]


def _own(what: Experience) -> Callable[[World, Entry, Sequence[Entry]], None]:
    def note(world: World, entry: Entry, entries: Sequence[Entry]) -> None:
        for mate in crew_at(world, entry):
            agent = agent_upon(world, mate, entries) if what == "wounded" else None
            remember(world, mate, what, agent.id if agent else "")

    return note


def _met(world: World, entry: Entry, _: Sequence[Entry]) -> None:
    for foe in actors_at(world, entry) if entry.phrase.args["status"] == "hostile" else ():
        for mate in _witnesses(world, entry):
            if sees(world, mate, foe):
                remember(world, mate, "met", foe.id, foe.zone)


def _lost(world: World, entry: Entry, _: Sequence[Entry]) -> None:
    for dead in crew_at(world, entry):
        for mate in _witnesses(world, entry):
            remember(world, mate, "lost", dead.id, dead.zone)


def _achieved(world: World, entry: Entry, entries: Sequence[Entry]) -> None:
    """It goes to whoever acted in the step, which is nobody if the story itself finished the objective."""
    doer = next((mate for one in entries if one.cause == "crew" for mate in crew_at(world, one)), None)
    if doer:
        remember(world, doer, "achieved", objective_of(world, entry))


def _walked_away(world: World, entry: Entry, _: Sequence[Entry]) -> None:
    if entry.phrase.args["manner"] == "forced":  # someone who is dragged off has abandoned nobody
        return
    for mover in crew_at(world, entry):
        behind = [mate for mate in world.crew() if mate.zone == mover.came_from != mover.zone]
        if not any(mate.up for mate in behind):
            _abandon(world, mover, behind)


def _shut_in(world: World, entry: Entry, _: Sequence[Entry]) -> None:
    if entry.phrase.args["change"] not in ("shut", "locked", "welded"):
        return
    zone = nouns_at(entry, "zone")[0].id
    for closer in crew_at(world, entry):
        seen = world.state.seats[closer.seat].knows.sightings.values() if closer.seat else ()
        if any(one.hostile and one.status == "up" and (one.zone, one.turn) == (zone, world.state.turn) for one in seen):
            _abandon(world, closer, [mate for mate in _witnesses(world, entry) if mate.zone == zone])


def _abandon(world: World, leaver: Actor, victims: Sequence[Actor]) -> None:
    for victim in victims:
        remember(world, leaver, "abandoned", victim.id, victim.zone)
        remember(world, victim, "was-abandoned", leaver.id)


_RECORDERS: dict[str, Callable[[World, Entry, Sequence[Entry]], None]] = {
    "wounded": _own("wounded"),
    "injured": _own("wounded"),
    "panicked": _own("panicked"),
    "slipped-off": _own("errand"),
    "sighted": _met,
    "died": _lost,
    "objective-done": _achieved,
    "moved": _walked_away,
    "door-changed": _shut_in,
}
