"""Evaluates a scenario's conditions against the state."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.content.conditions import Expression
from engine.content.places import Variant
from engine.content.scope import Value
from engine.core.phrases import Prose
from engine.world.record import RECORDED
from engine.world.state import Actor, Happening, Status
from engine.world.table import Table


def holds(
    table: Table, condition: Expression | None, cause: Happening | None = None, owner: Actor | None = None
) -> bool:
    """Whether a condition is true; `None` is. With an `owner`, `visited` and `has` refer to that character alone."""
    return condition is None or bool(condition.evaluate(_FactReader(table, cause, owner).ask))


def answer(table: Table, name: str, ids: tuple[str, ...]) -> Value:
    """The current value of a variable or fact."""
    return _FactReader(table, None, None).ask(name, ids)


def judge(table: Table, condition: Expression) -> tuple[bool, bool]:
    """Whether a condition is true, and whether it read only variables and `RECORDED` facts."""
    reader = _FactReader(table, None, None)
    return bool(condition.evaluate(reader.ask)), not reader.read_world


def variant_of(table: Table, variants: Iterable[Variant]) -> Prose | None:
    return next((variant.text for variant in variants if holds(table, variant.when)), None)


@dataclass(slots=True)
class _FactReader:
    table: Table
    cause: Happening | None
    owner: Actor | None
    read_world: bool = False

    def ask(self, name: str, ids: tuple[str, ...]) -> Value:
        story = self.table.state.story
        if name in story.vars:
            return story.vars[name]
        if name in RECORDED:
            return RECORDED[name](story, *ids)
        self.read_world = True
        return _FACTS[name](self, *ids) if name in _FACTS else self.table.rules.fact(name, ids)

    def visited(self, zone: str) -> bool:
        if self.owner:
            return zone in self.owner.visited
        return any(actor.side == "crew" for actor in self.table.actors.values() if zone in actor.visited)

    def has(self, item: str) -> bool:
        return any(actor.alive and actor.carries(item) for actor in ([self.owner] if self.owner else self.table.crew()))

    def who(self) -> str:
        if self.owner:
            return self.owner.kind
        return self.table.actors[self.cause.who[0]].kind if self.cause and self.cause.who else ""

    def dead(self, kind: str) -> bool:
        return bool(actors := self.table.of_kind(kind)) and all(actor.status is Status.DEAD for actor in actors)

    def kills(self) -> int:
        dead = [actor for actor in self.table.actors.values() if actor.status is Status.DEAD]
        return sum(actor.side != "crew" and not self.table.nature(actor).creature for actor in dead)

    def seen(self, kind: str) -> bool:
        seats = self.table.state.seats.values()
        return any(actor.id in seat.knows.met for actor in self.table.of_kind(kind) for seat in seats)


_FACTS: dict[str, Callable[..., Value]] = {
    "turn": lambda q: q.table.state.turn,
    "in_combat": lambda q: q.table.state.fight is not None,
    "difficulty": lambda q: q.table.state.difficulty,
    "who": _FactReader.who,
    "survivors": lambda q: len(q.table.crew()),
    "kills": _FactReader.kills,
    "visited": _FactReader.visited,
    "crew_in": lambda q, zone: sum([actor.side == "crew" for actor in q.table.in_zone(zone)]),
    "at": lambda q, kind, zone: any(actor.alive and actor.zone == zone for actor in q.table.of_kind(kind)),
    "alive": lambda q, kind: any(actor.alive for actor in q.table.of_kind(kind)),
    "dead": _FactReader.dead,
    "down": lambda q, kind: any(actor.status is Status.DOWN for actor in q.table.of_kind(kind)),
    "hostile": lambda q, kind: any(actor.alive and actor.side == "hostile" for actor in q.table.of_kind(kind)),
    "played": lambda q, kind: any(kind in seat.plays for seat in q.table.state.seats.values()),
    "seen": _FactReader.seen,
    "has": _FactReader.has,
    "left": lambda q, timer: q.table.state.story.timers.get(timer, 0),
}
