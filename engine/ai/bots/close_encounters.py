"""A bot's choice in a close encounter."""

from collections.abc import Sequence

from engine.ai.crew.safe_routes import KnownMap
from engine.core import Option, Purpose

ONWARD, SETBACK = 0.6, 1.2
"""Added to the merit of slipping out toward its objective, and taken from any other choice that moves someone."""


def meet_hunter(outlook: KnownMap, options: Sequence[Option]) -> Option:
    """The likeliest trick, allowing for the time that it gains or costs."""
    aims = (aim.zone for aim in outlook.view.objectives if aim.state == "open" and not aim.optional)
    goal = next(filter(None, aims), outlook.view.zone)
    onward = (outlook.route(goal.__eq__) or [])[:1]

    def worth(option: Option) -> float:
        if option.purpose is Purpose.MOVE and option.zone in onward:
            return option.merit + ONWARD
        return option.merit - SETBACK * (option.purpose in (Purpose.MOVE, Purpose.ORDER))

    return max(options, key=worth)
