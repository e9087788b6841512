"""The search. From each state it takes one way to win, and tries only the deeds that could spoil that way.

A deed that leaves no way is a dead end. One that spoils that way and leaves another gives a new state to search from.
In a story with few deeds, it then tries every order of them.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from engine.authoring.check.dead_ends.abstract_play import Line, Player
from engine.authoring.check.dead_ends.budget import Budget
from engine.authoring.check.dead_ends.formulas import OUTCOME, POSITION, Key, State
from engine.authoring.check.dead_ends.relaxation import Node, Outlook, Relaxation
from engine.authoring.check.dead_ends.story import LUCKS, Rule, Story
from engine.loading.diagnostics.faults import KeyPath

_MAX_REPLANS = 4
_FEW_DEEDS = 12
_MAX_SWEPT = 1_500


@dataclass(frozen=True, slots=True)
class DeadEnd:
    deeds: tuple[Rule, ...]
    lost: Rule | None
    """Something that a win needed, and that can no longer happen."""


class _Threat(NamedTuple):
    goals: tuple[Node, ...]
    """What to bring about in turn: perhaps a value that the win needs, and then the change that undoes it."""
    rule: Rule
    depletes: Key | None = None
    """The counter that it takes from, which may do harm only when it is repeated."""


@dataclass(frozen=True, slots=True)
class _Visit:
    line: Line
    parent: "_Visit | None"
    hopes: Outlook
    sure: Outlook
    losses: frozenset[object]
    """What has been spoilt on the way to it. Of the states with the same losses, only the nearest is searched."""


class Search:
    def __init__(self, story: Story, graph: Relaxation, budget: Budget) -> None:
        self._story, self._graph, self._player = story, graph, Player(story, budget)
        self._queue: list[tuple[int, int, Line, _Visit | None, frozenset[object]]] = []
        self._order = count()
        self._outlook = cache(lambda items, sure: graph.outlook(dict(items), sure=sure))
        self.found: dict[KeyPath, DeadEnd] = {}
        """By the entry that is to blame. It holds what was found even if the budget runs out."""
        self.never_wins = False
        """Whether every order of deeds was tried, and none of them wins."""

    @property
    def states(self) -> int:
        return self._outlook.cache_info().currsize

    def run(self, start: State) -> None:
        choices = (len(change.values) for rule in self._story.rules for change in rule.changes)
        openings = [self._player.opening(start, luck) for luck in range(min(max([1, *choices]), LUCKS))]
        for line in openings:
            if not self._is_dead(line):
                self._enqueue(line, None, frozenset([("luck", line.luck)]))
            elif not self._player.ends_soon(line):
                self.found[()] = DeadEnd((), self._lost(start, line))
        visited: set[frozenset[object]] = set()
        while self._queue:
            _, _, line, parent, losses = heappop(self._queue)
            if losses in visited:
                continue
            visited.add(losses)
            visit = _Visit(line, parent, self._hopes(line.state), self._sure(line.state), losses)
            for threat in dict.fromkeys(self._threats(visit)):
                self._try(visit, threat)
        deeds = [rule for rule in self._story.rules if rule.timing == "chosen"]
        if sum(rule.crossing is None for rule in deeds) <= _FEW_DEEDS:
            self._sweep([line for line in openings if not self._is_dead(line)], deeds)

    def _sweep(self, lines: list[Line], deeds: Sequence[Rule]) -> None:
        seen = set[object]()
        for line in lines:
            for deed in deeds if not line.may_be_over else ():
                after = self._player.perform(line, deed) if self._player.can(line, deed) else None
                if after and (key := (after.luck, frozenset(after.state.items()))) not in seen:
                    seen.add(key)
                    if self._is_dead(after):
                        self._report(after)
                    else:
                        lines.append(after)
            if len(seen) > _MAX_SWEPT:
                return
        self.never_wins = not any("win" in line.state.get(OUTCOME, ()) for line in lines)

    def _threats(self, visit: _Visit) -> Iterator[_Threat]:
        graph = self._graph
        way = graph.support(graph.success, visit.hopes)
        for needed in filter(graph.facts.__contains__, way):
            key, value = graph.facts[needed]
            for node, rule, change in graph.changes.get(key, ()) if key not in (OUTCOME, POSITION) else ():
                if change.by:
                    if key[0] == "var" or (key[0] == "carried" and change.by < 0):
                        yield _Threat((node,), rule, depletes=key if change.by < 0 or node not in way else None)
                elif change.values != (value,) and not rule.kills:
                    yield _Threat((node,) if visit.hopes.holds(needed) else (needed, node), rule)
        yield from (
            _Threat((node,), rule) for node, rule, _ in graph.changes.get(POSITION, ()) if self._may_strand(rule)
        )

    def _may_strand(self, rule: Rule) -> bool:
        return rule.crossing is None or not self._player.is_always_open(*rule.crossing[::-1])

    def _try(self, visit: _Visit, threat: _Threat) -> None:
        """A threat that is out of reach by now may have come first, so it is put in at an earlier point of the game."""
        origin: _Visit | None = visit
        while origin and not all(goal in origin.sure for goal in threat.goals):
            origin = origin.parent
        if origin is None or (origin is not visit and visit.line.has_run(threat.rule)):
            return
        line = self._pursue(origin.line, threat.goals)
        if line is origin.line:
            return
        if origin is not visit:
            line, is_finished = self._follow(line, self._since(origin.line, visit.line))
            if not is_finished and not self._is_dead(line):
                return
        if line.may_be_over:
            return
        if self._is_dead(line):
            self._report(line)
            return
        after = self._hopes(line.state)
        losses: list[object] = [*self._spoilt(visit.hopes, after), *self._set_back(visit.hopes, after)]
        losses += [(threat.depletes, line.state.get(threat.depletes))] if threat.depletes else []
        if losses:
            self._enqueue(line, origin, visit.losses.union(losses))

    def _since(self, earlier: Line, line: Line) -> list[Rule]:
        """The deeds between two points of a game, without the walks that led to the next one."""
        *deeds, last = line.deeds[len(earlier.deeds) :]
        return [*(deed for deed in deeds if not deed.crossing), last]

    def _pursue(self, line: Line, goals: Sequence[Node]) -> Line:
        """Plays towards each goal in turn, as far as it can. It plans again when one deed has undone another."""
        for goal in goals:
            for _ in range(_MAX_REPLANS):
                if line.may_be_over or goal not in (sure := self._sure(line.state)):
                    return line
                before, (line, is_finished) = line, self._follow(line, self._deeds(goal, sure))
                if is_finished:
                    break
                if line is before:
                    return line
        return line

    def _deeds(self, goal: Node, sure: Outlook) -> list[Rule]:
        """Leaves out the steps that only lead to the next deed, since the player finds its own way."""
        graph, way = self._graph, self._graph.support(goal, sure)
        links = [link for node in way if (link := sure.links[node]) and not graph.is_position(node)]
        wanted = {goal, *(need for link in links for need in link.needs)}
        rules = ((node, graph.rules[node]) for node in way if node in graph.rules)
        return [rule for node, rule in rules if isinstance(rule.timing, str) and (node in wanted or not rule.crossing)]

    def _follow(self, line: Line, deeds: Iterable[Rule]) -> tuple[Line, bool]:
        """The line after as many of the deeds as can be done, and whether that is all of them."""
        begun = line
        for deed in deeds:
            if deed.timing != "chosen" and line.has_run(deed, since=begun):
                continue
            if (after := self._player.perform(line, deed)) is None:
                return line, False
            line = after
        return line, True

    def _set_back(self, before: Outlook, after: Outlook) -> Iterator[Node]:
        """The values of variables that the earlier way had, and that now take a deed which works only once."""
        graph = self._graph
        earlier = graph.support(graph.success, before)
        for node in earlier:
            is_variable = node in graph.facts and graph.facts[node][0][0] == "var"
            if is_variable and before.holds(node) and node in after and not after.holds(node):
                repairs = (one for one in graph.support(node, after) if one in graph.rules and one not in earlier)
                yield from [node] if any(graph.rules[one].once for one in repairs) else []

    def _spoilt(self, before: Outlook, after: Outlook) -> list[Node]:
        """The parts of the earlier way to win that are still needed and no longer possible."""
        graph = self._graph

        def is_settled(node: Node) -> bool:
            return after.holds(node) or (node in after and (graph.is_position(node) or node in graph.tests))

        return [node for node in graph.support(graph.success, before, is_settled) if node not in after]

    def _enqueue(self, line: Line, parent: _Visit | None, losses: frozenset[object]) -> None:
        if not line.may_be_over:
            heappush(self._queue, (len(line.earlier), next(self._order), line, parent, losses))

    def _hopes(self, state: State) -> Outlook:
        return self._outlook(frozenset(state.items()), sure=False)

    def _sure(self, state: State) -> Outlook:
        return self._outlook(frozenset(state.items()), sure=True)

    def _is_dead(self, line: Line) -> bool:
        return not line.may_be_over and self._graph.success not in self._hopes(line.state)

    def _report(self, line: Line) -> None:
        line = self._first_dead(line)
        if line.deed is None or line.deed.kills or self._player.ends_soon(line):
            return
        triggers = (rule for rule in line.ran if rule.path[:1] == ("triggers",))
        blamed = next(triggers, line.deed) if line.deed.path[0] in ("borders", "items") else line.deed
        deeds, line = self._shortened(line, blamed)
        if blamed.path not in self.found or len(deeds) < len(self.found[blamed.path].deeds):
            self.found[blamed.path] = DeadEnd(tuple(deeds), self._lost(line.earlier[-1].state, line))

    def _first_dead(self, line: Line) -> Line:
        lines = (*line.earlier, line)
        return lines[bisect_left(lines, True, key=self._is_dead)]

    def _shortened(self, line: Line, blamed: Rule) -> tuple[list[Rule], Line]:
        """Leaves out each deed that the same dead end does not need. The walks between deeds are such deeds."""
        deeds = line.deeds
        for index in reversed(range(len(deeds) - 1)):
            fewer = [*deeds[:index], *deeds[index + 1 :]]
            replayed, is_finished = self._follow(line.earlier[0], fewer)
            is_alike = is_finished and blamed in replayed.ran and self._is_dead(replayed)
            if is_alike and not self._is_dead(replayed.earlier[-1]) and not self._player.ends_soon(replayed):
                deeds, line = fewer, replayed
        return deeds, line

    def _lost(self, before: State, line: Line) -> Rule | None:
        nodes = self._spoilt(self._hopes(before), self._hopes(line.state))
        lost = [rule for node in nodes if (rule := self._graph.rules.get(node)) and rule.label]
        return min(lost, key=lambda rule: (line.has_run(rule), rule.crossing is not None), default=None)
