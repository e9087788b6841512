"""Commands that control the game from outside the story: undo, checkpoints and leaving."""

from engine.core import AnswerError, say
from ui.session.commands.input import Input
from ui.session.host import held_answers
from ui.session.host.checkpoints import NAMED
from ui.session.host.undo import take_back
from ui.session.seat import reports


def undo(typed: Input, _: str) -> None:
    live = typed.live
    is_anothers_go = live.game.question and not live.is_asked(typed.seat)
    label = held_answers.take_back(live, typed.seat) if is_anothers_go else take_back(live)
    typed.tell(say("undone", label=label), tone="mechanics")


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
