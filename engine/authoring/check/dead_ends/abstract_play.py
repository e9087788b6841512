"""Plays deeds on an abstract state, with the crew keeping together."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from engine.authoring.check.dead_ends.budget import Budget
from engine.authoring.check.dead_ends.formulas import OUTCOME, POSITION, UNSET, Key, State, Truth, is_, truth
from engine.authoring.check.dead_ends.story import Change, Rule, Story, Timing, event_key, heard_as
from engine.model.scope import Value
from engine.world.pathfinding import cheapest_route

SOON = 5
"""A state is an ending, and no dead end, if the game ends by itself within this many Turns."""
_MAX_REACTIONS = 500
_DETOUR = 5
"""The extra steps that a walk takes to avoid a zone with a trigger."""


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """A game so far."""

    state: State
    luck: int
    """Which of its values each random choice takes."""
    earlier: tuple["Line", ...] = ()
    """The game before each of its steps."""
    deed: Rule | None = None
    """Its last step."""
    ran: tuple[Rule, ...] = ()
    """The rules that the last step ran, itself included."""

    @property
    def deeds(self) -> list[Rule]:
        return [line.deed for line in (*self.earlier, self) if line.deed]

    def has_run(self, rule: Rule, since: "Line | None" = None) -> bool:
        lines = (*self.earlier, self)[len(since.earlier) + 1 if since else 0 :]
        return any(rule in line.ran for line in lines)

    @property
    def may_be_over(self) -> bool:
        return self.state.get(OUTCOME, UNSET) != UNSET


class Player:
    def __init__(self, story: Story, budget: Budget) -> None:
        self._story, self._budget = story, budget
        self._by_timing: dict[Timing, list[Rule]] = {}
        self._exits: dict[Value, dict[Value, Rule]] = {}
        self._order = {rule: index for index, rule in enumerate(story.rules)}
        for rule in story.rules:
            self._by_timing.setdefault(rule.timing, []).append(rule)
            if rule.crossing:
                self._exits.setdefault(rule.crossing[0], {})[rule.crossing[1]] = rule
        self._timers = sorted((rule for rule in story.rules if rule.turns), key=lambda rule: rule.turns)
        self.perform = cache(self._perform)

    def opening(self, state: State, luck: int) -> Line:
        return Line(self.step(Line(state, luck), None).state, luck)

    def _perform(self, line: Line, deed: Rule) -> Line | None:
        """Walks to the nearest place where the deed can be done, and does it. `None` if that cannot be done."""
        if (route := self._route(line.state, deed)) is None:
            return None
        for step in route:
            if line.may_be_over or truth(step.needs, line.state) < Truth.FREE:
                return None
            line = self.step(line, step)
        line = self._expire(line, deed.turns - 1)
        return None if line.may_be_over or truth(deed.needs, line.state) < Truth.FREE else self.step(line, deed)

    def can(self, line: Line, deed: Rule) -> bool:
        """Without walking anywhere first."""
        self._budget.spend(3)
        return truth(deed.needs, line.state) >= Truth.FREE

    def is_always_open(self, near: str, far: str) -> bool:
        crossing = self._exits.get(near, {}).get(far)
        return crossing is not None and crossing.needs == is_(POSITION, near)

    def ends_soon(self, line: Line) -> bool:
        for _ in range(SOON):
            line = self.step(line, None)
        return self._expire(line, SOON).may_be_over

    def step(self, line: Line, deed: Rule | None) -> Line:
        """Runs the deed and all that follows from it, and ends the Turn."""
        state, ran = dict(line.state), list[Rule]()
        self._react(state, [(deed, True)] if deed else [], line.luck, ran)
        for rule in self._by_timing.get("each-turn", ()):
            if rule is not deed and truth(rule.needs, state) is Truth.ALWAYS:
                self._react(state, [(rule, True)], line.luck, ran)
        self._budget.spend(20 + (len(line.earlier) + len(state)) // 3 + 3 * len(self._by_timing.get("each-turn", ())))
        return Line(state, line.luck, (*line.earlier, line), deed, tuple(ran))

    def _expire(self, line: Line, turns: int) -> Line:
        """Lets each running timer of at most this length run out."""
        for timer in self._timers:
            if timer.turns <= turns and not line.may_be_over and truth(timer.needs, line.state) >= Truth.UNKNOWN:
                line = self.step(line, timer)
        return line

    def _route(self, state: State, deed: Rule) -> list[Rule] | None:
        if truth(deed.needs, state) >= Truth.FREE:
            return []
        if len(state[POSITION]) > 1:
            return None
        (start,), moved = state[POSITION], dict(state)

        def is_possible(rule: Rule, zone: Value) -> bool:
            self._budget.spend(6)
            moved[POSITION] = frozenset([zone])
            return truth(rule.needs, moved) >= Truth.FREE

        def costs(zone: Value) -> dict[Value, int]:
            exits = (far for far, rule in self._exits.get(zone, {}).items() if is_possible(rule, zone))
            return {far: 1 + _DETOUR * (event_key("entered", str(far)) in self._by_timing) for far in exits}

        zones = cheapest_route(start, lambda zone: is_possible(deed, zone), costs)
        return None if zones is None else [self._exits[near][far] for near, far in pairwise([start, *zones])]

    def _react(
        self, state: dict[Key, frozenset[Value]], first: Iterable[tuple[Rule, bool]], luck: int, ran: list[Rule]
    ) -> None:
        """Runs rules in the game's own order. Each comes with whether it is sure to have been set off."""
        due = deque[tuple[Rule, bool]]()
        for rule, is_sure in first:
            due += self._run(state, rule, is_sure, luck, ran)
        for _ in range(_MAX_REACTIONS):
            prompt = self._by_timing.get("at-once", ())
            self._budget.spend(3 * len(prompt))
            if rule_now := next((one for one in prompt if truth(one.needs, state) is Truth.ALWAYS), None):
                due += self._run(state, rule_now, True, luck, ran)
            elif not due:
                return
            elif (holds := truth((waiting := due.popleft())[0].needs, state)) >= Truth.UNKNOWN:
                due += self._run(state, waiting[0], waiting[1] and holds is Truth.ALWAYS, luck, ran)
            if state.get(OUTCOME, UNSET) != UNSET:
                return
        state[OUTCOME] = frozenset(["endless"])

    def _run(
        self, state: dict[Key, frozenset[Value]], rule: Rule, is_sure: bool, luck: int, ran: list[Rule]
    ) -> list[tuple[Rule, bool]]:
        """Returns the rules that it sets off. A change that is not sure leaves the old values possible too."""
        self._budget.spend(10 + 6 * len(rule.changes))
        ran.append(rule)
        due: list[tuple[Rule, bool]] = []
        for change in rule.changes:
            if (holds := truth(change.when, state)) < Truth.UNKNOWN or False not in state.get(OUTCOME, UNSET):
                continue
            surely, old = is_sure and holds is Truth.ALWAYS, state.get(change.key, UNSET)
            if change.values or change.by:
                state[change.key] = self._new_values(change, old, luck) | (frozenset() if surely else old)
            else:
                due += ((listener, surely) for listener in self._listeners(change.key))
        return due

    def _listeners(self, event: Key) -> list[Rule]:
        listeners = (rule for heard in heard_as(event) for rule in self._by_timing.get(heard, ()))
        return sorted(listeners, key=self._order.__getitem__)

    def _new_values(self, change: Change, old: frozenset[Value], luck: int) -> frozenset[Value]:
        if change.by:
            return frozenset(new for value in old for new in self._story.shifted(change, value))
        return frozenset([change.values[luck % len(change.values)]])
