"""Commands that control the game from outside the story: undo, standing answers, checkpoints and leaving."""

from engine.core import AnswerError, say
from engine.game import Question
from engine.parser import Answers, words_of
from saves.records import Standing
from ui.session.commands.input import Input, parser_for
from ui.session.host import held_answers
from ui.session.host.automatic_answers import ADVISED, DOORS
from ui.session.host.checkpoints import NAMED
from ui.session.host.undo import take_back
from ui.session.seat import reports
from ui.session.seat.question import can_stand

_SWEEP = "ping"


def undo(typed: Input, _: str) -> None:
    live = typed.live
    is_anothers_go = live.game.question and not live.is_asked(typed.seat)
    label = held_answers.take_back(live, typed.seat) if is_anothers_go else take_back(live)
    typed.tell(say("undone", label=label), tone="mechanics")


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


def save(typed: Input, name: str) -> None:
    typed.tell(*typed.client.checkpoints.save_as(name) if name else [say("checkpoint-automatic")], tone="mechanics")


def list_checkpoints(typed: Input, _: str) -> None:
    if typed.live.state.setup.one_life:
        raise AnswerError("one-life")
    typed.tell(say("checkpoint-list"))
    for point in typed.client.checkpoints.all():
        key = "checkpoint-row-named" if point.label.key == NAMED else "checkpoint-row"
        typed.tell(say(key, name=typed.client.checkpoints.quoted(point), label=point.label, turn=point.summary.turn))


def load(typed: Input, name: str) -> None:
    if not name:
        list_checkpoints(typed, name)
        return
    typed.tell(*typed.client.checkpoints.load(name), tone="mechanics")
    typed.tell(*reports.look(typed.client.view) if typed.seat in typed.live.game.seats else ())


def delete(typed: Input, name: str) -> None:
    if name:
        typed.tell(*typed.client.checkpoints.delete(name), tone="mechanics")
    else:
        list_checkpoints(typed, name)


def restart(typed: Input, _: str) -> None:
    if typed.live.state.setup.one_life and typed.live.game.question:
        raise AnswerError("one-life")
    for phrase in typed.client.checkpoints.restart():
        typed.tell_first(phrase)


def quit_(typed: Input, _: str) -> None:
    if not typed.hot_seat.shared:
        typed.tell()  # a program gets one more line, which must not repeat the events of the last
    typed.screen = "quit"
