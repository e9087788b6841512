"""The story as rules over abstract states."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from engine.authoring.check.dead_ends.formulas import OUTCOME, POSITION, Formula, Key, State, Truth, is_exact, keys_in
from engine.core import Phrase
from engine.loading.diagnostics.faults import KeyPath
from engine.model.scope import Value
from engine.world.pathfinding import reachable

LUCKS = 6
"""Games are searched in which every random choice takes its first value, its second, and so on, up to this many."""


@dataclass(frozen=True, slots=True)
class Change:
    """It sets `key` to one of `values`, which the seed picks, or adds `by` to it. With neither, `key` is an event."""

    key: Key
    values: tuple[Value, ...] = ()
    by: int = 0
    when: Formula = Truth.ALWAYS
    not_ended: Formula = Truth.ALWAYS
    """What must have held for the effects before it not to end the game."""


def event_key(moment: str, subject: str = "") -> Key:
    return "event", moment, subject


def heard_as(key: Key) -> list[Key]:
    """An event is also heard by the rules that wait for its moment with any subject."""
    return [key, event_key(key[1])] if key[0] == "event" and key[2] else [key]


Timing: TypeAlias = Literal["chosen", "at-once", "each-turn"] | Key
"""When a rule runs: when the player chooses, unprompted as soon as it can or at the end of a Turn, or on an event."""


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    path: KeyPath
    label: Phrase | None
    """How it reads in a list of deeds."""
    needs: Formula
    changes: tuple[Change, ...]
    timing: Timing = "chosen"
    once: bool = False
    crossing: tuple[str, str] | None = None
    """The zones that it walks from and to."""
    turns: int = 0
    """The length of the timer that it waits for."""
    kills: bool = False


@dataclass(frozen=True, slots=True)
class Story:
    rules: Sequence[Rule]
    start: State
    """The state before the opening."""
    ranges: Mapping[Key, range]
    """For each counter. Its first and last values also stand for all those beyond them."""

    def shifted(self, change: Change, value: Value) -> range:
        """The values that a counter may have after a change."""
        low, high = self.ranges[change.key][0], self.ranges[change.key][-1]
        result = max(low, min(high, int(value) + change.by))
        if value in (low, high):
            return range(min(result, int(value)), max(result, int(value)) + 1)
        return range(result, result + 1)

    @property
    def is_exact(self) -> bool:
        """Whether nothing in it is left to chance, to timing or to what is not modelled."""
        changes = [change for rule in self.rules for change in rule.changes]
        formulas = (*(rule.needs for rule in self.rules), *(change.when for change in changes))
        is_timed = sum(bool(rule.turns) for rule in self.rules) > 1 or any(
            one.timing == "each-turn" for one in self.rules
        )
        return all(map(is_exact, formulas)) and not is_timed and all(len(change.values) < 2 for change in changes)

    def sliced(self) -> "Story":
        """Without the rules and changes that no ending depends on, which in most scenarios is most of them."""
        inputs: dict[Key, dict[Key, None]] = {OUTCOME: {POSITION: None}}
        for rule in self.rules:
            reads = dict.fromkeys(keys_in(rule.needs)) | ({rule.timing: None} if isinstance(rule.timing, tuple) else {})
            for change in rule.changes:
                for key in heard_as(change.key):
                    inputs.setdefault(key, {}).update(
                        reads | dict.fromkeys((*keys_in(change.when), *keys_in(change.not_ended)))
                    )
        kept = set(reachable(OUTCOME, lambda key: inputs.get(key, ())))
        rules = [
            replace(rule, changes=tuple(one for one in rule.changes if not kept.isdisjoint(heard_as(one.key))))
            for rule in self.rules
        ]
        start = {key: values for key, values in self.start.items() if key in kept}
        return Story([rule for rule in rules if rule.changes], start, self.ranges)
