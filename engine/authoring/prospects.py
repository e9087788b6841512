"""What could ever come about in a scenario, supposing the best of the players and of the dice.

Nothing is ever undone in this account, so it errs on the side of hope: what it rules out cannot happen.
"""

import re
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from math import prod
from typing import TypeAlias

from engine.content.closures import Read
from engine.content.conditions import Expression
from engine.content.diagnostics import KeyPath
from engine.content.scope import Fact, Value
from engine.core.ids import DIFFICULTIES

Goal: TypeAlias = tuple[str, object]
"""Something that may come about, as `("zone", "hold")`."""

_GOAL_OF_FACT = {
    "visited": "zone",
    "crew_in": "zone",
    "has": "item",
    "used": "use",
    "examined": "thing",
    "asked": "ask",
    "read": "read",
    "done": "done",
    "fired": "fired",
    "left": "timer",
    **dict.fromkeys(("at", "alive", "dead", "down", "hostile", "seen"), "actor"),
}
_MOST_VALUES = 16
"""A variable that may hold more values than this is taken to hold any."""
_MOST_CASES = 256
_MOST_EFFORT = 3_000_000
"""Characters of conditions gone through, for one scenario. Past it, any condition is taken to be able to hold."""
_BUILDING = 20
_QUOTED = re.compile(r"'([^']*)'|\"([^\"]*)\"")


@dataclass(frozen=True, slots=True, eq=False)
class Way:
    """One way for something to come about."""

    gives: Goal
    needs: tuple[Goal, ...] = ()
    when: Expression | None = None
    values: tuple[Value, ...] | None = None
    """For a variable, what it is set to, if that is known."""
    gamble: KeyPath | None = None
    """The check that must succeed, if it can fail for good."""
    forced: bool = False
    """It takes forcing a lock that has a key."""
    guessed: bool = False
    """It takes keying in a code before its `known_when` holds."""


@dataclass(slots=True)
class Effort:
    spent: int = 0
    built: set[Expression] = field(default_factory=set)

    def affords(self, condition: Expression, times: int = 1) -> bool:
        """Pays for going through it that many times, and for building it if it is new."""
        self.spent += len(condition.source) * (times + _BUILDING * (condition not in self.built))
        self.built.add(condition)
        return self.spent <= _MOST_EFFORT


@dataclass(frozen=True, slots=True)
class Plot:
    ways: Sequence[Way]
    variables: Mapping[str, Value]
    facts: Mapping[str, Fact]
    actors: Collection[str]
    effort: Effort = field(default_factory=Effort)


class Prospects:
    """Takes time in proportion to the number of ways: each is looked at again only when something it needs changes."""

    def __init__(self, plot: Plot, *, without: Callable[[Way], bool] = lambda _way: False) -> None:
        self._plot = plot
        self._how: dict[Goal, list[Way]] = {}
        self._values: dict[str, list[Value] | None] = {name: [value] for name, value in plot.variables.items()}
        ways = [way for way in plot.ways if not without(way)]
        waiting: dict[Goal, list[Way]] = {}
        for way in ways:
            for goal in self._inputs(way):
                waiting.setdefault(goal, []).append(way)
        taken: set[Way] = set()
        sure, gambles = deque(way for way in ways if not way.gamble), deque(way for way in ways if way.gamble)
        while sure or gambles:  # gambles last, so that `gambles_behind` names few that are not needed
            way = (sure or gambles).popleft()
            if way not in taken and self.lack(way) is None and self.may_hold(way.when):
                taken.add(way)
                for woken in waiting.get(way.gives, ()) if self._take(way) else ():
                    (gambles if woken.gamble else sure).append(woken)

    def __contains__(self, goal: Goal) -> bool:
        return goal in self._how

    def lack(self, way: Way) -> Goal | None:
        return next((goal for goal in way.needs if goal not in self._how), None)

    def may_hold(self, condition: Expression | None) -> bool:
        if condition is None or not self._plot.effort.affords(condition, len(condition.reads)):
            return True
        if re.search(r"[+-]", _QUOTED.sub("", condition.source)):
            return True
        reads = sorted(condition.reads)
        answers = [self._answers(condition, *read) for read in reads]
        if prod(map(len, answers)) >= _MOST_CASES:
            return True
        return any(
            not self._plot.effort.affords(condition) or _holds(condition, dict(zip(reads, case, strict=True)))
            for case in product(*answers)
        )

    def gambles_behind(self, goal: Goal) -> list[KeyPath]:
        """The checks that one route to a goal relies on. Any check that every route relies on is among them."""
        goals, seen = [goal], {goal}
        found: dict[KeyPath, None] = {}
        for one in goals:
            for way in self._how.get(one, ()):
                if way.gamble:
                    found[way.gamble] = None
                fresh = [need for need in self._inputs(way) if need not in seen]
                seen.update(fresh)
                goals += fresh
        return list(found)

    def _take(self, way: Way) -> bool:
        """Returns whether it brings anything new."""
        kind, name = way.gives
        new = way.gives not in self._how
        if kind == "var" and (held := self._values[str(name)]) is not None:
            more = [value for value in way.values or () if value not in held]
            unknown = way.values is None or len(held) + len(more) > _MOST_VALUES
            self._values[str(name)] = None if unknown else held + more
            new = unknown or bool(more)
        if new:
            self._how.setdefault(way.gives, []).append(way)
        return new

    def _inputs(self, way: Way) -> Iterator[Goal]:
        yield from way.needs
        for name, ids in sorted(way.when.reads) if way.when else ():
            if name in self._values:
                yield "var", name
            elif name in _GOAL_OF_FACT:
                yield _GOAL_OF_FACT[name], ids[0]

    def _answers(self, condition: Expression, name: str, ids: tuple[str, ...]) -> Sequence[Value]:
        """Enough of what a name might stand for to try a condition every way."""
        if (held := self._values.get(name)) is not None:
            return held
        kind = type(self._plot.variables[name]) if name in self._values else self._plot.facts[name].result
        if name in _GOAL_OF_FACT and (_GOAL_OF_FACT[name], ids[0]) not in self._how:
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
        texts |= set(islice((actor for actor in self._plot.actors if actor not in texts), 1))  # and someone else
        return ["", *(text for text in sorted(texts) if name != "who" or text in self._plot.actors)]


def _holds(condition: Expression, answers: Mapping[Read, Value]) -> bool:
    return bool(condition.evaluate(lambda name, ids: answers[name, ids]))
