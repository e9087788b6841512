"""Finds deeds that every win needs and that cannot all be done: two sockets for one fuse, or both sides of a choice."""

from collections.abc import Iterator
from math import inf

from engine.authoring.check.dead_ends.abstraction.conditions import ITEM_COUNTS, carried
from engine.authoring.check.dead_ends.formulas import POSITION, Is, Key, State, Truth, conjuncts
from engine.authoring.check.dead_ends.relaxation import Node, Relaxation
from engine.authoring.check.dead_ends.story import Rule


def conflicting_deeds(graph: Relaxation, start: State) -> list[Rule]:
    spenders: dict[Is, list[Node]] = {}
    for node in graph.support(graph.win, graph.outlook(start)):
        for need in _spent_by(graph.rules[node]) if node in graph.rules else ():
            spenders.setdefault(need, []).append(node)
    for need, nodes in spenders.items():
        if len(nodes) > (supply := _supply(graph, start, need)):
            needed = [graph.rules[node] for node in nodes if graph.win not in graph.outlook(start, without=[node])]
            if len(needed) > supply:
                return needed
    return []


def _spent_by(rule: Rule) -> Iterator[Is]:
    """The needs of a rule that it always undoes."""
    for need in conjuncts(rule.needs):
        if isinstance(need, Is) and need.key != POSITION:
            changes = [change for change in rule.changes if change.key == need.key]
            if len(changes) == 1 and changes[0].when in (Truth.ALWAYS, need):
                is_taken = changes[0].by < 0 and need == carried(need.key[-1])
                if is_taken or (changes[0].values and not any(_meets(one, need) for one in changes[0].values)):
                    yield need


def _meets(value: object, need: Is) -> bool:
    return (value in need.values) != need.negated


def _supply(graph: Relaxation, start: State, need: Is) -> float:
    """How many times the need can be met, at most."""
    if need.key[0] == "carried":
        return _copies(graph, start, need.key[1])
    changes = graph.changes[need.key]
    return inf if any(one.by or any(_meets(value, need) for value in one.values) for _, _, one in changes) else 1


def _copies(graph: Relaxation, start: State, item: str) -> float:
    copies = 0.0
    for key in (key for key in graph.values if _is_count_of(key, item)):
        held = int(max(start.get(key, [0])))
        copies += inf if held == ITEM_COUNTS[-1] else held
        for _, rule, change in graph.changes.get(key, ()):
            is_picked_up = any(
                _is_count_of(one.key, item) and one.by < 0 for one in rule.changes if one.key[0] == "lying"
            )
            copies += 0 if change.by < 0 or is_picked_up else 1 if rule.once else inf
    return copies


def _is_count_of(key: Key, item: str) -> bool:
    return key[:2] in (("carried", item), ("lying", item))
