"""When players are given their secrets. The timing is read from public facts alone, so it gives none away."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass

from engine.content.conditions import Expression
from engine.content.effects import Effect, Say
from engine.content.people import Agenda
from engine.content.scenario import Scenario
from engine.world.table import Table

_PUBLIC_FACTS = frozenset(
    {"turn", "act", "difficulty", "in_combat", "who", "survivors", "visited", "at", "crew_in", "has", "seen", "left"}
    | {"played", "unmasked", "used", "asked", "read", "examined", "done"}
)
_HIDDEN_MOMENTS = ("agenda-done", "changed")


def is_secret(part: object) -> bool:
    """Whether a part of a scenario is for one player alone. A rule set's model says so with `is_secret`."""
    if isinstance(part, Say):
        return bool(part.who) or part.audience == "who"
    return isinstance(part, Agenda) or getattr(part, "is_secret", False)


def has_secrets(scenario: Scenario) -> bool:
    """Whether any player could ever be dealt one."""
    return any(map(is_secret, _parts(scenario)))


def call_briefing(table: Table) -> None:
    """Every seat is to be shown its secrets in private, whether or not it has any."""
    for seat in table.state.seats.values():
        seat.briefings += 1


def brief_for(table: Table, effects: Iterable[Effect]) -> None:
    """Before effects that may hold a secret, whichever of them then apply. One with a hidden cause has to wait."""
    if any(map(is_secret, effects)) and has_public_cause(table):
        call_briefing(table)


def has_public_cause(table: Table, condition: Expression | None = None) -> bool:
    """Whether the effects now running, and `condition`, depend only on what the whole table has seen."""
    triggers = [table.scenario.triggers.get(id_) for id_ in table.chain]
    return _is_public(table, condition) and all(
        trigger and trigger.on not in _HIDDEN_MOMENTS and _is_public(table, trigger.when) for trigger in triggers
    )


def _is_public(table: Table, condition: Expression | None) -> bool:
    """Any of a scenario's variables may hold a secret."""
    names = {name for name, *_ in condition.reads} if condition else set()
    return names <= _PUBLIC_FACTS - table.scenario.vars.keys()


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
