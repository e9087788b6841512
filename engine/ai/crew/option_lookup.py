"""Finds options by their purpose and merit."""

from collections.abc import Sequence
from operator import attrgetter

from engine.core import ActorId, Option, Purpose, ZoneId
from engine.world.view import ObjectiveView


def by_merit(options: Sequence[Option], least: int, most: int) -> list[int]:
    """The positions of the options that the rule set advises, for a follow-up question."""
    ranked = sorted(range(len(options)), key=lambda position: -options[position].merit)
    return ranked[: max(least, min(most, sum(option.merit > 0 for option in options)))]


def is_work(step: Option) -> bool:
    """Whether it keeps the crew here, in the open, for a Turn."""
    return step.cost is not None and step.purpose in (Purpose.USE, Purpose.TALK, Purpose.EXAMINE, Purpose.REST)


def option_id_for(aim: ObjectiveView) -> str:
    return f"{'take' if aim.verb == 'get' else aim.verb}:{aim.target}"


class Menu:
    def __init__(self, options: Sequence[Option]) -> None:
        self.options = options

    def every(self, purpose: Purpose) -> list[Option]:
        """The options with this purpose that the rule set does not advise against."""
        return [option for option in self.options if option.purpose is purpose and option.merit >= 0]

    def best(self, purpose: Purpose, *, target: ActorId | None = None, zone: ZoneId | None = None) -> Option | None:
        fitting = self.every(purpose)
        if fitting and (target or zone):
            fitting = [one for one in fitting if target in (None, one.target) and zone in (None, one.zone)]
        return max(fitting, key=attrgetter("merit")) if fitting else None

    def advised(self, purpose: Purpose) -> Option | None:
        """The best option with this purpose, if its merit is positive."""
        best = self.best(purpose)
        return best if best and best.merit > 0 else None

    def toward(self, zone: ZoneId) -> Option | None:
        """The option that enters a neighbouring zone, or else opens the way or disengages first."""
        return self.best(Purpose.MOVE, zone=zone) or self.best(Purpose.OPEN, zone=zone) or self.best(Purpose.WITHDRAW)

    def is_wise_to_enter(self) -> dict[ZoneId, bool]:
        return {one.zone: one.merit >= 0 for one in self.options if one.purpose is Purpose.MOVE and one.zone}

    def idle(self) -> Option:
        waits = (option for option in self.options if option.purpose is Purpose.WAIT)
        return next(waits, None) or max(self.options, key=attrgetter("merit"))
