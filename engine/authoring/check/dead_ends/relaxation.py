"""What can still happen from a state, if nothing is ever undone. What this rules out is certainly impossible."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from math import inf

from engine.authoring.check.dead_ends.budget import Budget
from engine.authoring.check.dead_ends.formulas import (
    OUTCOME,
    POSITION,
    UNSET,
    AllOf,
    AnyOf,
    Formula,
    Is,
    Key,
    State,
    Truth,
    conjuncts,
    is_,
)
from engine.authoring.check.dead_ends.story import Change, Rule, Story, heard_as
from engine.model.scope import Value

Node = int
"""A key with one value, an event, a rule, one of its changes, or a choice between others."""
_TRUE, _DOUBT, _FALSE = 0, 1, 2
_DEED_COST = 10
"""A step to the next zone costs 1."""


@dataclass(frozen=True, slots=True)
class Link:
    needs: tuple[Node, ...]
    gives: Node
    cost: int = 0


@dataclass(frozen=True, slots=True)
class Outlook:
    """The nodes that can be reached."""

    links: dict[Node, Link | None]
    """The cheapest way to each, or `None` for one that holds already."""

    def __contains__(self, node: Node) -> bool:
        return node in self.links

    def holds(self, node: Node) -> bool:
        return node in self.links and self.links[node] is None


class Relaxation:
    """The story as a graph in which a link gives one node once it has all of its needs."""

    def __init__(self, story: Story, budget: Budget) -> None:
        self._story, self._budget = story, budget
        self._nodes: dict[Hashable, Node] = {Truth.ALWAYS: _TRUE, Truth.UNKNOWN: _DOUBT, Truth.NEVER: _FALSE}
        self._links: list[Link] = []
        self.values: dict[Key, dict[Value, Node]] = {}
        self.rules: dict[Node, Rule] = {}
        self.changes: dict[Key, list[tuple[Node, Rule, Change]]] = {}
        self.tests: set[Node] = set()
        """Those that several values of one key satisfy."""
        self._list_values()
        self.facts = {node: (key, value) for key, values in self.values.items() for value, node in values.items()}
        for rule in story.rules:
            self._add_rule(rule)
        self.win, self.success = self._node_of(is_(OUTCOME, "win")), self._node_of(is_(OUTCOME, "win", "mixed"))
        self._counters = [key for key in story.ranges if key[0] == "var" and key in self.changes]
        self._waiting: list[list[int]] = [[] for _ in self._nodes]
        for index, link in enumerate(self._links):
            for need in link.needs:
                self._waiting[need].append(index)
        self._counts, self._costs = [len(link.needs) for link in self._links], [link.cost for link in self._links]

    def outlook(self, state: State, *, sure: bool = False, without: Collection[Node] = ()) -> Outlook:
        """With `sure`, by plain play alone. Otherwise also by whatever is unusual or unknown."""
        held = [
            node for key, nodes in self.values.items() for one, node in nodes.items() if one in state.get(key, UNSET)
        ]
        banned = set(without)
        while True:
            outlook = self._explore([_TRUE, *held] if sure else [_TRUE, _DOUBT, *held], banned)
            if not (beyond := [node for key in self._counters for node in self._beyond_reach(key, state, outlook)]):
                return outlook
            banned.update(beyond)

    def support(self, goal: Node, outlook: Outlook, is_given: Callable[[Node], bool] = lambda _: False) -> list[Node]:
        """The nodes of one cheap way to a goal, each after its needs. It stops at those that are given."""
        order: list[Node] = []
        seen, stack = {goal}, [(goal, self._needs(goal, outlook))]
        while stack:
            need = next((one for one in stack[-1][1] if one not in seen), None)
            if need is None:
                order.append(stack.pop()[0])
            else:
                seen.add(need)
                stack.append((need, iter(()) if is_given(need) else self._needs(need, outlook)))
        self._budget.spend(3 * len(order))
        return order

    def is_position(self, node: Node) -> bool:
        return node in self.facts and self.facts[node][0] == POSITION

    def _needs(self, node: Node, outlook: Outlook) -> Iterator[Node]:
        """A counter's value may need every change to it, since one that runs only once cannot be repeated."""
        if link := outlook.links[node]:
            yield from link.needs
            if node in self.facts and (key := self.facts[node][0]) in self._counters:
                is_rise = any(change.by > 0 and one in link.needs for one, _, change in self.changes[key])
                alike = (one for one, _, change in self.changes[key] if change.by and (change.by > 0) == is_rise)
                yield from (one for one in alike if one in outlook)

    def _explore(self, held: Sequence[Node], banned: Collection[Node]) -> Outlook:
        """Dijkstra's algorithm, where a link costs the sum of its needs."""
        links, waiting, counts, costs = self._links, self._waiting, self._counts.copy(), self._costs.copy()
        reached: dict[Node, Link | None] = {}
        queue = [(-1, node, -1) for node in sorted(held)]
        while queue:
            cost, node, by = heappop(queue)
            if node in reached or node in banned:
                continue
            reached[node] = links[by] if by >= 0 else None
            for index in waiting[node]:
                counts[index] -= 1
                if cost > 0:
                    costs[index] += cost
                if not counts[index] and links[index].gives not in reached:
                    heappush(queue, (costs[index], links[index].gives, index))
        self._budget.spend(len(links) // 8 + 3 * len(reached))
        return Outlook(reached)

    def _beyond_reach(self, key: Key, state: State, outlook: Outlook) -> list[Node]:
        """The values of a counter that were reached only by repeating a rule that runs once."""
        changes = [(rule, change) for node, rule, change in self.changes[key] if node in outlook]
        bases = [int(value) for value in (*state[key], *(one for _, change in changes for one in change.values))]
        steps = [change.by if rule.once else change.by * inf for rule, change in changes if change.by]
        low, high = min(bases) + sum(min(0, by) for by in steps), max(bases) + sum(max(0, by) for by in steps)
        return [node for value, node in self.values[key].items() if node in outlook and not low <= int(value) <= high]

    def _list_values(self) -> None:
        listed: dict[Key, list[Value]] = {key: sorted(values) for key, values in self._story.start.items()}
        for change in (change for rule in self._story.rules for change in rule.changes if change.values or change.by):
            listed.setdefault(change.key, [False]).extend(change.values)
        for key, values in listed.items():
            self.values[key] = {value: self._node((key, value)) for value in self._story.ranges.get(key, values)}

    def _add_rule(self, rule: Rule) -> None:
        node = self._node(rule)
        self.rules[node] = rule
        event = [self._node(rule.timing)] if isinstance(rule.timing, tuple) else []
        cost = 1 if rule.crossing else _DEED_COST if rule.timing == "chosen" else 0
        self._link([*event, *self._nodes_of(rule.needs)], node, cost)
        for index, change in enumerate(rule.changes):
            made = node
            if conditions := [*self._nodes_of(change.when), *self._nodes_of(change.not_ended)]:
                self._link([*conditions, node], made := self._node((rule, index)))
            self.changes.setdefault(change.key, []).append((made, rule, change))
            if change.by:
                for value, before in self.values[change.key].items():
                    for after in self._story.shifted(change, value):
                        self._link([before, made], self.values[change.key][after])
            else:
                for result in [self.values[change.key][value] for value in change.values] or map(
                    self._node, heard_as(change.key)
                ):
                    self._link([made], result)

    def _nodes_of(self, formula: Formula) -> list[Node]:
        return [node for node in map(self._node_of, conjuncts(formula)) if node != _TRUE]

    def _node_of(self, formula: Formula) -> Node:
        if isinstance(formula, Truth):
            return _TRUE if formula >= Truth.FREE else _DOUBT if formula else _FALSE
        if formula in self._nodes:
            return self._nodes[formula]
        match formula:
            case Is():
                values = self.values.get(formula.key, {False: _TRUE})
                ways = [[node] for value, node in values.items() if (value in formula.values) != formula.negated]
            case AnyOf():
                ways = [self._nodes_of(part) for part in formula.parts]
            case AllOf():
                ways = [self._nodes_of(formula)]
        if len(ways) == 1 and len(ways[0]) == 1:
            return ways[0][0]
        for way in ways:
            self._link(way, self._node(formula))
        if isinstance(formula, Is):
            self.tests.add(self._node(formula))
        return self._node(formula)

    def _node(self, name: Hashable) -> Node:
        return self._nodes.setdefault(name, len(self._nodes))

    def _link(self, needs: Sequence[Node], gives: Node, cost: int = 0) -> None:
        """Doubt costs extra, so that a way relies on it only if it must. The walk to a deed is its last need."""
        self._budget.spend(10)
        ordered = sorted(dict.fromkeys(needs), key=self.is_position)
        self._links.append(Link(tuple(ordered) or (_TRUE,), gives, cost + 100 * _DEED_COST * (_DOUBT in needs)))
