"""`always` and `ask me`: answers that a player gives once for every such question."""

from engine.core import AnswerError, say
from engine.game import Question
from engine.parser import Answers, words_of
from saves.records import Standing
from ui.session.commands.input import Input, parser_for
from ui.session.host.automatic_answers import ADVISED, DOORS
from ui.session.seat.question import can_stand

_SWEEP = "ping"


def always(typed: Input, answer: str) -> None:
    """Give an answer now, and whenever the same kind of question comes up again."""
    if not answer:
        rows = [say("standing-row", label=standing.label) for standing in typed.client.seat_state.standing.values()]
        typed.tell(*rows, say("standing-help"), tone="mechanics")
        return
    question, parser = typed.live.asked(typed.client.viewer), parser_for(typed.client)
    if words_of(answer) in parser.lexicon.phrases("purpose-scan"):
        _always_sweep(typed, question)
        return
    if words_of(answer) in parser.lexicon.phrases("parser-shut-doors"):
        typed.client.seat_state.standing[DOORS] = Standing(DOORS, say("standing-doors"))
        typed.tell(say("standing-doors-set"), tone="mechanics")
        return
    if not can_stand(question.kind):
        raise AnswerError("standing-help")
    if words_of(answer) in parser.lexicon.phrases("parser-advised"):
        option = max(question.options, key=lambda option: option.merit)
        standing = Standing(ADVISED, say("standing-advised", question=question.text))
    else:
        intent = parser.read(answer)[0]
        picked = [option for option in question.options if intent == Answers.singly(option.id)]
        if not picked:
            raise AnswerError("standing-help")
        option, standing = picked[0], Standing(picked[0].id, picked[0].label)
    typed.client.seat_state.standing[question.kind] = standing
    typed.tell(say("standing-set", label=standing.label), tone="mechanics")
    typed.pick([option.id])


def _always_sweep(typed: Input, question: Question) -> None:
    """It sweeps at once if it can."""
    typed.client.seat_state.standing["turn"] = Standing(_SWEEP, say("standing-sweep"))
    typed.tell(say("standing-sweep-set"), tone="mechanics")
    if any(option.id == _SWEEP for option in question.options) and question.kind == "turn":
        typed.pick([_SWEEP])


def ask_again(typed: Input, _: str) -> None:
    typed.client.seat_state.asks_all = True
    typed.client.seat_state.standing.clear()
    typed.tell(say("standing-cleared"), tone="mechanics")
