"""The answers that a seat gives without being asked: its standing answers, and a follow-up's one sensible answer."""

from engine.ai import KnownMap, is_work
from engine.core import Option, Purpose
from engine.game import Question
from engine.world import View
from saves.records import SeatState

ADVISED = "advised"
"""The standing answer that takes whatever the rule set advises."""
DOORS = "doors"
"""The key of the standing order to shut doors, which answers no kind of question."""
_WARY_TURNS = 4


def standing_answer(seat: SeatState, question: Question) -> Option | None:
    """The option that `always` has chosen for this kind of follow-up question, if any."""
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
    if view.last_ping == 1 and not KnownMap(view).threatened:
        return None
    return next((one for one in question.options if one.id == seat.standing["turn"].answer and not one.minor), None)


def doors_to_shut(question: Question, step: Option, view: View) -> list[Option]:
    """After `always shut doors`: all of them before a Turn's work, and before a move those with a threat beyond.

    It shuts none while all is quiet, or with the threat on this side.
    """
    known = KnownMap(view)
    ages = [foe.age for foe in known.foes] + [trace.age for trace in (*view.blips, *view.sounds)]
    if view.zone in known.threatened or all(age > _WARY_TURNS for age in ages):
        return []
    doors = [one for one in question.options if one.purpose is Purpose.SHUT and one.verb == "shut"]
    if step.purpose is Purpose.MOVE:
        return [one for one in doors if one.zone != step.zone and one.zone in known.around(known.threatened)]
    return doors if is_work(step) else []
