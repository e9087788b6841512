"""The answers that a seat gives without being asked: its standing answers, and a follow-up's one sensible answer."""

from engine.ai import KnownMap
from engine.core import Option
from engine.game import Question
from engine.world import View
from saves.records import SeatState

ADVISED = "advised"
"""The standing answer that takes whatever the rule set advises."""


def standing_answer(seat: SeatState, question: Question) -> Option | None:
    """To a follow-up question."""
    standing = seat.standing.get(question.kind)
    if standing is None or question.kind == "turn" or not question.min <= 1 <= question.max:
        return None
    verb = standing.answer.partition(":")[0]
    fitting = [option for option in question.options if standing.answer == ADVISED or option.verb == verb]
    return max(fitting, key=lambda option: (option.id == standing.answer, option.merit), default=None)


def obvious_answer(seat: SeatState, question: Question) -> Option | None:
    return None if seat.asks_all else next((option for option in question.options if option.obvious), None)


def standing_sweep(seat: SeatState, question: Question, view: View) -> Option | None:
    """After `always sweep`: every other Turn, to spare the power, and every Turn while something is about."""
    if question.kind != "turn" or question.kind not in seat.standing or view.last_ping == 0:
        return None
    known = KnownMap(view)
    if view.last_ping == 1 and not (known.sighted or known.traced):
        return None
    return next((one for one in question.options if one.id == seat.standing["turn"].answer and not one.minor), None)
