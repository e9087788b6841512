"""Answers the questions that conditions ask."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.content.conditions import Expression
from engine.content.places import Variant
from engine.content.scope import Value
from engine.core.phrases import Prose
from engine.world.state import Actor, Happening, Status
from engine.world.table import Table


def holds(
    table: Table, condition: Expression | None, cause: Happening | None = None, owner: Actor | None = None
) -> bool:
    """No condition always holds. With an `owner`, `visited` and `has` speak of that character alone."""
    return condition is None or bool(condition.evaluate(_Asker(table, cause, owner).ask))


def variant_of(table: Table, variants: Iterable[Variant]) -> Prose | None:
    return next((variant.text for variant in variants if holds(table, variant.when)), None)


@dataclass(slots=True)
class _Asker:
    table: Table
    cause: Happening | None
    owner: Actor | None

    def ask(self, name: str, ids: tuple[str, ...]) -> Value:
        variables = self.table.state.story.vars
        if name in variables:
            return variables[name]
        return _ANSWERS[name](self, *ids) if name in _ANSWERS else self.table.rules.fact(name, ids)

    def crew(self) -> list[Actor]:
        return [self.owner] if self.owner else [actor for actor in self.table.actors.values() if actor.side == "crew"]

    def of_kind(self, kind: str) -> list[Actor]:
        return [actor for actor in self.table.actors.values() if actor.kind == kind]

    def who(self) -> str:
        if self.owner:
            return self.owner.kind
        return self.table.actors[self.cause.who[0]].kind if self.cause and self.cause.who else ""

    def dead(self, kind: str) -> bool:
        return bool(actors := self.of_kind(kind)) and all(actor.status is Status.DEAD for actor in actors)

    def kills(self) -> int:
        dead = [actor for actor in self.table.actors.values() if actor.status is Status.DEAD]
        return sum(actor.side != "crew" and not self.table.nature(actor).creature for actor in dead)

    def seen(self, kind: str) -> bool:
        seats = self.table.state.seats.values()
        return any(actor.id in seat.knows.met for actor in self.of_kind(kind) for seat in seats)


_ANSWERS: dict[str, Callable[..., Value]] = {
    "turn": lambda q: q.table.state.turn,
    "act": lambda q: q.table.state.story.act,
    "in_combat": lambda q: q.table.state.fight is not None,
    "difficulty": lambda q: q.table.state.difficulty,
    "who": _Asker.who,
    "survivors": lambda q: len(q.table.crew()),
    "kills": _Asker.kills,
    "visited": lambda q, zone: any(zone in actor.visited for actor in q.crew()),
    "crew_in": lambda q, zone: sum([actor.side == "crew" for actor in q.table.in_zone(zone)]),
    "at": lambda q, kind, zone: any(actor.alive and actor.zone == zone for actor in q.of_kind(kind)),
    "alive": lambda q, kind: any(actor.alive for actor in q.of_kind(kind)),
    "dead": _Asker.dead,
    "down": lambda q, kind: any(actor.status is Status.DOWN for actor in q.of_kind(kind)),
    "hostile": lambda q, kind: any(actor.alive and actor.side == "hostile" for actor in q.of_kind(kind)),
    "played": lambda q, kind: any(kind in seat.plays for seat in q.table.state.seats.values()),
    "seen": _Asker.seen,
    "has": lambda q, item: any(actor.alive and actor.carries(item) for actor in q.crew()),
    "used": lambda q, thing: f"use:{thing}" in q.table.state.story.achieved,
    "asked": lambda q, topic: f"ask:{topic}" in q.table.state.story.achieved,
    "read": lambda q, log: f"read:{log}" in q.table.state.story.achieved,
    "examined": lambda q, thing: thing in q.table.state.story.examined,
    "left": lambda q, timer: q.table.state.story.timers.get(timer, 0),
    "done": lambda q, objective: q.table.state.story.objectives.get(objective) == "done",
    "fired": lambda q, trigger: trigger in q.table.state.story.fired,
}
