"""Works out what can ever happen in a scenario, assuming perfect play and perfect dice.

It also assumes that nothing is ever undone, so it is optimistic: what it rules out is certainly impossible.
"""

import re
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from math import prod
from typing import TypeAlias

from engine.core import DIFFICULTIES
from engine.loading.diagnostics.faults import KeyPath
from engine.model.condition_compiler import Read
from engine.model.conditions import Expression
from engine.model.scope import Fact, Value
from engine.world.pathfinding import reachable

Goal: TypeAlias = tuple[str, object]
"""A node of the dependency graph: something that may happen, such as `("zone", "hold")`."""

_GOAL_OF_FACT = {
    "visited": "zone",
    "crew_in": "zone",
    "has": "item",
    "used": "use",
    "examined": "thing",
    "asked": "ask",
    "read": "read",
    "applied": "apply",
    "made": "make",
    "item_in": "item",
    "blown": "item",
    "done": "done",
    "fired": "fired",
    "left": "timer",
    "powered": "powered",
    **dict.fromkeys(("at", "alive", "dead", "down", "hostile", "seen"), "actor"),
}
_MAX_VALUES = 16
"""A variable with more possible values than this is assumed to take any value."""
_MAX_CASES = 256
_MAX_WORK = 3_000_000
"""The characters of conditions to evaluate for one scenario. After that, every condition is assumed possible."""
_COMPILE_COST = 20
_QUOTED = re.compile(r"'([^']*)'|\"([^\"]*)\"")


@dataclass(frozen=True, slots=True, eq=False)
class Edge:
    """An edge of the dependency graph: one way to reach a goal."""

    gives: Goal
    needs: tuple[Goal, ...] = ()
    when: Expression | None = None
    values: tuple[Value, ...] | None = None
    """For a variable, what it is set to, if that is known."""
    one_shot_check: KeyPath | None = None
    """The path of a check that must succeed and cannot be retried."""
    forced: bool = False
    """Whether it needs a lock to be forced although the lock has a key."""
    guessed: bool = False
    """Whether it needs a code to be entered before the keypad's `known_when` holds."""


@dataclass(slots=True)
class WorkBudget:
    spent: int = 0
    compiled: set[Expression] = field(default_factory=set)

    def spend(self, condition: Expression, times: int = 1) -> bool:
        """Charges for `times` evaluations, and for compiling a new condition. False once the budget is spent."""
        self.spent += len(condition.source) * (times + _COMPILE_COST * (condition not in self.compiled))
        self.compiled.add(condition)
        return self.spent <= _MAX_WORK


@dataclass(frozen=True, slots=True)
class Plot:
    edges: Sequence[Edge]
    variables: Mapping[str, Sequence[Value]]
    """The values that each may start with."""
    facts: Mapping[str, Fact]
    actors: Collection[str]
    budget: WorkBudget = field(default_factory=WorkBudget)


class Reachability:
    """The reachable goals. Takes linear time: an edge is checked again only when one of its inputs changes."""

    def __init__(self, graph: Plot, *, without: Callable[[Edge], bool] = lambda _way: False) -> None:
        self._graph = graph
        self._reached_by: dict[Goal, list[Edge]] = {}
        self._values: dict[str, list[Value] | None] = {name: list(values) for name, values in graph.variables.items()}
        edges = [edge for edge in graph.edges if not without(edge)]
        waiting: dict[Goal, list[Edge]] = {}
        for edge in edges:
            for goal in self.inputs(edge):
                waiting.setdefault(goal, []).append(edge)
        taken: set[Edge] = set()
        sure = deque(edge for edge in edges if not edge.one_shot_check)
        risky = deque(edge for edge in edges if edge.one_shot_check)
        while sure or risky:  # checks last, so `checks_behind` lists few needless ones
            edge = (sure or risky).popleft()
            if edge not in taken and self.unmet_need(edge) is None and self.may_hold(edge.when):
                taken.add(edge)
                for dependent in waiting.get(edge.gives, ()) if self._reach(edge) else ():
                    (risky if dependent.one_shot_check else sure).append(dependent)

    def __contains__(self, goal: Goal) -> bool:
        return goal in self._reached_by

    def unmet_need(self, edge: Edge) -> Goal | None:
        return next((goal for goal in edge.needs if goal not in self._reached_by), None)

    def may_hold(self, condition: Expression | None) -> bool:
        if condition is None or not self._graph.budget.spend(condition, len(condition.reads)):
            return True
        if re.search(r"[+-]", _QUOTED.sub("", condition.source)):
            return True
        reads = sorted(condition.reads)
        answers = [self._sample_values(condition, *read) for read in reads]
        if prod(map(len, answers)) >= _MAX_CASES:
            return True
        return any(
            not self._graph.budget.spend(condition) or holds_given(condition, dict(zip(reads, case, strict=True)))
            for case in product(*answers)
        )

    def checks_behind(self, goal: Goal) -> list[KeyPath]:
        """The checks that one route to a goal depends on. They include every check that all routes depend on."""
        edges = self._reached_by
        goals = reachable(goal, lambda one: (need for edge in edges.get(one, ()) for need in self.inputs(edge)))
        checks = (edge.one_shot_check for one in goals for edge in edges.get(one, ()))
        return list(dict.fromkeys(filter(None, checks)))

    def _reach(self, edge: Edge) -> bool:
        """Marks the edge's goal as reached. Returns whether that added a goal or a variable's value."""
        kind, name = edge.gives
        new = edge.gives not in self._reached_by
        if kind == "var" and (held := self._values[str(name)]) is not None:
            more = [value for value in edge.values or () if value not in held]
            unknown = edge.values is None or len(held) + len(more) > _MAX_VALUES
            self._values[str(name)] = None if unknown else held + more
            new = unknown or bool(more)
        if new:
            self._reached_by.setdefault(edge.gives, []).append(edge)
        return new

    def inputs(self, edge: Edge) -> Iterator[Goal]:
        yield from edge.needs
        for name, ids in sorted(edge.when.reads) if edge.when else ():
            if name in self._values:
                yield "var", name
            elif name in _GOAL_OF_FACT:
                yield _GOAL_OF_FACT[name], ids[0]

    def _sample_values(self, condition: Expression, name: str, ids: tuple[str, ...]) -> Sequence[Value]:
        """Sample values for a variable or fact, enough to cover every outcome of the condition."""
        if (held := self._values.get(name)) is not None:
            return held
        kind = type(self._graph.variables[name][0]) if name in self._values else self._graph.facts[name].result
        if name in _GOAL_OF_FACT and (_GOAL_OF_FACT[name], ids[0]) not in self._reached_by:
            return [kind()]
        if kind is bool:
            return [True, False]
        beside = [value for other, _ in sorted(condition.reads) for value in self._values.get(other) or ()]
        if kind is int:
            known = [*map(int, re.findall(r"\d+", condition.source)), *(one for one in beside if isinstance(one, int))]
            numbers = {-1, 0, 1, 2, *(number + step for number in known for step in (-1, 0, 1))}
            return sorted(number for number in numbers if number >= 0 or name in self._values)
        if name == "difficulty":
            return DIFFICULTIES
        texts = {one or other for one, other in _QUOTED.findall(condition.source)}
        texts |= {one for one in beside if isinstance(one, str)}
        texts |= set(islice((actor for actor in self._graph.actors if actor not in texts), 1))  # and someone else
        texts |= {"#one", "#other"} if name in ("zone", "zone_of") else set()  # two zones that it does not name
        return ["", *(text for text in sorted(texts) if name != "who" or text in self._graph.actors)]


def holds_given(condition: Expression, answers: Mapping[Read, Value]) -> bool:
    return bool(condition.evaluate(lambda name, ids: answers[name, ids]))
