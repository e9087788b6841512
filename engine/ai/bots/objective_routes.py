"""Chooses among the ways to an objective, by the seed and the crew's strengths."""

from collections import Counter
from collections.abc import Iterator
from math import prod

from engine.core import Dice
from engine.world.brief_view import AnyView
from engine.world.view import ObjectiveView

PATIENCE = 12
"""Turns without progress on a way, after which it tries another."""
UNROLLED = 0.7
"""The chance that it assumes for a way with no roll, which has some other price."""
UNARMED = 0.2
"""The chance that it assumes for a fight when nobody has a weapon."""


class WayChooser:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, {}, {})
        self.tried: set[str] = set()
        """Every way that it has set out on."""
        self._chosen: dict[str, str] = {}
        self._setbacks: Counter[str] = Counter()
        self._progress: dict[str, tuple[object, int]] = {}
        """For each way being followed, how things last stood and the Turn since which they have."""

    def aims(self, view: AnyView) -> list[ObjectiveView]:
        """The objectives to work on now: the open ones, each replaced by its open steps or by one of its ways."""
        return [aim for whole in _open_parts(view, None) for aim in self._aims_for(view, whole)]

    def give_up_blocked(self, view: AnyView, workable: list[ObjectiveView]) -> bool:
        """Leaves each way that has nothing `workable` in it, and returns whether there were any."""
        chosen = [one for one in view.objectives if one.id in self._chosen.values() and one.state == "open"]
        blocked = [way for way in chosen if not any(aim in workable for aim in self._aims_for(view, way))]
        for way in blocked:
            self._give_up(way)
        return bool(blocked)

    def _aims_for(self, view: AnyView, whole: ObjectiveView) -> Iterator[ObjectiveView]:
        parts = _open_parts(view, whole.id)
        if not parts:
            only_optional_left = any(one.part_of == whole.id and one.state == "open" for one in view.objectives)
            yield from () if only_optional_left else (whole,)
        elif parts[0].role == "step":
            for step in parts:
                yield from self._aims_for(view, step)
        else:
            way = self._way(view, whole.id, parts)
            aims = list(self._aims_for(view, way))
            self._note_progress(view, way, aims)
            yield from aims

    def _way(self, view: AnyView, whole: str, ways: list[ObjectiveView]) -> ObjectiveView:
        """Keeps to its way. A new one is drawn from the least tried, with the odds of each squared as its weight."""
        if current := next((way for way in ways if way.id == self._chosen.get(whole)), None):
            return current
        fewest = min(self._setbacks[way.id] for way in ways)
        fresh = [way for way in ways if self._setbacks[way.id] == fewest]
        weighted = [way for way in fresh for _ in range(1 + round(100 * (_chance(view, way) or UNROLLED) ** 2))]
        way = self._dice.pick("ai", f"way:{whole}", weighted)
        self._chosen[whole] = way.id
        self.tried.add(way.id)
        return way

    def _note_progress(self, view: AnyView, way: ObjectiveView, aims: list[ObjectiveView]) -> None:
        standing = [(aim.id, aim.target) for aim in aims], sum(zone.known == "visited" for zone in view.zones)
        before, since = self._progress.get(way.id, (None, view.turn))
        if standing != before:
            self._progress[way.id] = standing, view.turn
        elif view.turn - since > PATIENCE:
            self._give_up(way)

    def _give_up(self, way: ObjectiveView) -> None:
        self._setbacks[way.id] += 1
        self._progress.pop(way.id, None)
        self._chosen.pop(way.part_of or "", None)


def _open_parts(view: AnyView, whole: str | None) -> list[ObjectiveView]:
    return [one for one in view.objectives if one.part_of == whole and one.state == "open" and not one.optional]


def _chance(view: AnyView, objective: ObjectiveView) -> float | None:
    """The chance of passing every roll on the way, never quite 0, or `None` if there are no rolls."""
    parts = _open_parts(view, objective.id)
    if parts and parts[0].role == "way":
        return max(_chance(view, way) or UNROLLED for way in parts)
    rolls = (view.chance_of(objective), *(_chance(view, step) for step in parts))
    chances = [chance for chance in rolls if chance is not None]
    if objective.verb == "defeat" and not any(mate.sheet.armed for mate in view.crew if mate.status == "up"):
        chances.append(UNARMED)
    return max(0.01, prod(chances)) if chances else None
