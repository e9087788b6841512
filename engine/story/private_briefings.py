"""Decides when players get private briefings. It uses only public facts, so the timing reveals no secret."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass

from engine.model.conditions import Expression
from engine.model.effects import Effect, Say
from engine.model.people import Agenda
from engine.model.scenario import Scenario
from engine.world.world import World

_PUBLIC_FACTS = frozenset(
    {"turn", "act", "difficulty", "in_combat", "who", "survivors", "visited", "at", "crew_in", "has", "seen", "left"}
    | {"played", "replaced", "unmasked", "used", "asked", "read", "examined", "done", "zone", "applied", "made"}
)
_HIDDEN_MOMENTS = ("agenda-done", "changed")


def is_secret(part: object) -> bool:
    """Whether a part of a scenario is for one player alone. A rule set's model says so with `is_secret`."""
    if isinstance(part, Say):
        return bool(part.who) or part.audience == "who"
    return isinstance(part, Agenda) or getattr(part, "is_secret", False)


def has_secrets(scenario: Scenario) -> bool:
    """Whether the scenario has anything that is for one player alone."""
    return any(map(is_secret, _parts(scenario)))


def call_briefing(world: World) -> None:
    """Calls every seat to a private briefing, whether or not it has any secrets."""
    for seat in world.state.seats.values():
        seat.briefings += 1


def brief_for(world: World, effects: Iterable[Effect]) -> None:
    """Calls a briefing if any effect is secret, even one that will not apply, unless their cause is hidden."""
    if any(map(is_secret, effects)) and has_public_cause(world):
        call_briefing(world)


def has_public_cause(world: World, condition: Expression | None = None) -> bool:
    """Whether the running effects, and `condition`, depend only on what every player has seen."""
    triggers = [world.scenario.triggers.get(id_) for id_ in world.chain]
    return _is_public(world, condition) and all(
        trigger and trigger.on not in _HIDDEN_MOMENTS and _is_public(world, trigger.when) for trigger in triggers
    )


def _is_public(world: World, condition: Expression | None) -> bool:
    """Whether it reads only public facts. Variables never count as public, since any may hold a secret."""
    names = {name for name, *_ in condition.reads} if condition else set()
    return names <= _PUBLIC_FACTS - world.scenario.vars.keys()


def _parts(value: object) -> Iterator[object]:
    children: Iterable[object] = ()
    if is_dataclass(value):
        yield value
        children = (getattr(value, field.name) for field in fields(value))
    elif isinstance(value, Mapping):
        children = value.values()
    elif isinstance(value, tuple):
        children = value
    for child in children:
        yield from _parts(child)
