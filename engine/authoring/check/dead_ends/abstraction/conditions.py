"""Translates a scenario's conditions into formulas."""

import ast
import re
from collections.abc import Iterator
from itertools import product
from math import prod

from engine.authoring.check.dead_ends.budget import Budget
from engine.authoring.check.dead_ends.formulas import POSITION, Formula, Key, Truth, all_of, any_of, is_, is_not
from engine.loading.validation.introspection import Parts
from engine.model import effects as fx
from engine.model.condition_compiler import CAUSE_ARGUMENTS, Ask, Read, compile_condition, quoted
from engine.model.conditions import FACTS, Expression, tree_of
from engine.model.scope import Value
from engine.model.variables import starting_values
from engine.world.adventure import Adventure

ITEM_COUNTS = range(-1, 6)
_MAX_RANGE = 40
"""A counter with a wider range than this is not tracked."""
_MAX_CASES = 256
_CASE_STEPS = 20
_FLAGS = ("visited", "used", "examined", "read", "asked", "fired", "applied", "made")
_INDEPENDENT = {"actors", "crew", "npcs", "zones", "experiences", "traits"}
"""A fact that is not modelled is taken to be independent of the story if it is about nothing but these."""

_Cases = list[tuple[Value, Formula]]
"""Each value of a variable or fact, with when it has that value."""


def carried(item: str, count: int = 1) -> Formula:
    return is_(("carried", item), *range(min(count, ITEM_COUNTS[-1]), ITEM_COUNTS.stop))


def present(npc: str) -> Formula:
    return is_(("status", npc), "present")


class Conditions:
    def __init__(self, adventure: Adventure, parts: Parts, budget: Budget) -> None:
        self._scenario, self._budget = adventure.scenario, budget
        self._facts = {**FACTS, **adventure.rulebook.facts}
        self.values = {name: dict.fromkeys(starts) for name, starts in starting_values(self._scenario.vars).items()}
        """All that each variable is ever set to."""
        self.values.setdefault("act", dict.fromkeys(range(1, max(1, len(self._scenario.acts)) + 1)))
        for _, effect in parts.of(fx.Effect):
            match effect:
                case fx.Set():
                    self.values[effect.set][effect.to] = None
                case fx.Pick():
                    self.values[effect.pick] |= dict.fromkeys(effect.among)
                case fx.Vote():
                    self.values[effect.vote] |= dict.fromkeys(effect.among)
        self._counters = {effect.add for _, effect in parts.of(fx.Add)}
        self.ranges: dict[Key, range] = dict(self._counter_ranges(parts))

    def _counter_ranges(self, parts: Parts) -> Iterator[tuple[Key, range]]:
        numbers = {name: [int(value) for value in self.values[name]] for name in self._counters}
        for _, condition in parts.of(Expression):
            for name in {name for name, _ in condition.reads} & self._counters:
                numbers[name] += _numbers_beside(name, condition)
        for name, known in numbers.items():
            if max(known) - min(known) < _MAX_RANGE:
                yield ("var", name), range(min(known) - 1, max(known) + 2)

    def is_tracked(self, name: str) -> bool:
        return name not in self._counters or ("var", name) in self.ranges

    def formula(self, condition: Expression | None, *, wanted: bool = True) -> Formula:
        """When the condition has the value `wanted`."""
        if condition is None:
            return Truth.ALWAYS if wanted else Truth.NEVER
        self._budget.spend(len(condition.source) * _CASE_STEPS)
        return self._part(tree_of(condition.source), condition, wanted)

    def _part(self, node: ast.expr, condition: Expression, wanted: bool) -> Formula:
        match node:
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return self._part(operand, condition, not wanted)
            case ast.BoolOp(op=op, values=values):
                parts = [self._part(value, condition, wanted) for value in values]
                return all_of(*parts) if isinstance(op, ast.And) == wanted else any_of(parts)
        return self._comparison(node, condition, wanted)

    def _comparison(self, node: ast.expr, condition: Expression, wanted: bool) -> Formula:
        """Tries every combination of the values that it reads."""
        reads = _reads(node, condition)
        is_sum = len(reads) > 1 or any(isinstance(part, ast.BinOp) for part in ast.walk(node))
        if any(name in self._counters or name == "left" for name, _ in reads) and is_sum:
            return Truth.UNKNOWN  # the ends of a counter's range are not exact
        cases = [self._cases(*read, node) for read in reads]
        known = [one for one in cases if not isinstance(one, Truth)]
        if len(known) < len(cases) or prod(map(len, known)) > _MAX_CASES:
            return min((one for one in cases if isinstance(one, Truth)), default=Truth.UNKNOWN)
        self._budget.spend(prod(map(len, known)) * _CASE_STEPS)
        evaluate, ways = compile_condition(node, condition.canonical), []
        for case in product(*known):
            answers = {read: value for read, (value, _) in zip(reads, case, strict=True)}
            if bool(evaluate(_reader(answers))) == wanted:
                ways.append(all_of(*(when for _, when in case)))
        return any_of(ways)

    def _cases(self, name: str, ids: tuple[str, ...], node: ast.expr) -> _Cases | Truth:
        """For what is not modelled, how far a comparison with it can be relied on."""
        if name in self.values:
            values = self.ranges.get(("var", name), self.values[name])
            return [(one, is_(("var", name), one)) for one in values] if self.is_tracked(name) else Truth.UNKNOWN
        if name == "carries" and ids[0] not in self._scenario.npcs:
            on_npc = (
                any(ids[1] in npc.gear for npc in self._scenario.npcs.values()) and ids[0] not in self._scenario.crew
            )
            return [*_of_item(ids[1]), (True, Truth.UNUSUAL if on_npc else Truth.NEVER)]
        if not set(ids).isdisjoint(CAUSE_ARGUMENTS.values()):
            return Truth.UNKNOWN
        if name in _FLAGS:
            return [(True, is_((name, *ids))), (False, is_not((name, *ids)))]
        crew = len(self._scenario.starting_crew)
        samples = {0, 1, crew - 1, crew + 1, *(number + step for number in _numbers(node) for step in (-1, 0, 1))}
        others = sorted(count for count in samples if count >= 0 and count != crew)
        match name, ids:
            case "has", (item,):
                return _of_item(item)
            case "item_in", (item, zone):
                return [
                    (True, all_of(carried(item), is_(POSITION, zone))),
                    (True, Truth.UNKNOWN),
                    (False, Truth.UNKNOWN),
                ]
            case "powered", _:
                return [(True, is_((name, *ids))), (False, is_not((name, *ids))), (False, Truth.UNUSUAL)]
            case "done", (objective,):
                return [
                    (True, is_(("objective", objective), "done")),
                    (False, is_not(("objective", objective), "done")),
                ]
            case "in_combat", ():
                return [(False, Truth.ALWAYS), (True, Truth.UNUSUAL)]
            case "survivors", ():
                return [(crew, Truth.ALWAYS), *((count, Truth.UNUSUAL) for count in others)]
            case "crew_in", (zone,):
                here = is_(POSITION, zone)
                return [(crew, here), (0, is_not(POSITION, zone)), *((n, all_of(here, Truth.UNUSUAL)) for n in others)]
            case "left", (timer,):
                running = all_of(is_(("timer", timer)), Truth.FREE)
                return [(0, is_not(("timer", timer))), *((left, running) for left in sorted(samples) if left > 0)]
            case "at" | "alive" | "dead" | "hostile", (actor, *zones):
                yes, no = _of_npc(name, actor) if actor in self._scenario.npcs else _of_crew(name, *zones)
                return [(True, yes), (False, no)]
        return Truth.FREE if _INDEPENDENT.issuperset(self._facts[name].sections) else Truth.UNKNOWN


def _of_item(item: str) -> _Cases:
    """It can always be dropped."""
    return [(True, carried(item)), (False, is_not(("carried", item), *ITEM_COUNTS[2:])), (False, Truth.UNUSUAL)]


def _of_npc(fact: str, npc: str) -> tuple[Formula, Formula]:
    """When the fact is true, and when it is false. The rules can change an NPC's side, as when it is attacked."""
    status, side, gone = ("status", npc), ("side", npc), is_not(("status", npc), "present")
    return {
        "at": (all_of(present(npc), Truth.FREE), any_of([gone, Truth.FREE])),
        "alive": (present(npc), gone),
        "dead": (is_(status, "dead"), is_not(status, "dead")),
        "hostile": (
            all_of(present(npc), any_of([is_(side, "hostile"), Truth.UNUSUAL])),
            any_of([gone, is_not(side, "hostile"), Truth.UNUSUAL]),
        ),
    }[fact]


def _of_crew(fact: str, zone: str = "") -> tuple[Formula, Formula]:
    if fact == "at":
        return is_(POSITION, zone), any_of([is_not(POSITION, zone), Truth.UNUSUAL])
    return (Truth.ALWAYS, Truth.UNUSUAL) if fact == "alive" else (Truth.UNUSUAL, Truth.ALWAYS)


def _reader(answers: dict[Read, Value]) -> Ask:
    return lambda name, ids: answers[name, ids]


def _reads(node: ast.expr, condition: Expression) -> list[Read]:
    written: list[Read] = []
    for part in ast.walk(node):
        match part:
            case ast.Call(func=ast.Name(id=name), args=arguments):
                written.append((name, quoted(arguments)))
            case ast.Name(id=name):
                written.append((name, ()))
    return list(dict.fromkeys(condition.canonical[read] for read in written if read in condition.canonical))


def _numbers_beside(name: str, condition: Expression) -> Iterator[int]:
    for part in ast.walk(tree_of(condition.source)):
        if isinstance(part, ast.Compare) and (name, ()) in _reads(part, condition):
            yield from _numbers(part)


def _numbers(node: ast.expr) -> list[int]:
    return [int(number) for number in re.findall(r"-?\b\d+\b", ast.unparse(node))]
