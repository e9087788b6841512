"""The menu within a game: saving and going back, who plays whom, and standing answers."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Input

from engine.world import CrewView
from ui.session import Seat
from ui.session.seat.messages import TABLE, MenuCommand
from ui.tui import screens
from ui.tui.bindings import bound
from ui.tui.drawing.choices import Item
from ui.tui.drawing.text import Rows, inked, wrap
from ui.tui.screens.base import ConfirmScreen, MenuScreen
from ui.tui.screens.settings import SettingsScreen
from ui.tui.terminal import Play
from ui.tui.themes import CUE, GLOW, QUIET, TEXT
from ui.tui.widgets.key_bar import Hint


class SessionScreen(MenuScreen):
    def __init__(self, session: Seat) -> None:
        super().__init__()
        self.session = session

    def change(self, command: MenuCommand, argument: str = "") -> None:
        """Make a change to the game, and go back to it."""
        with self.reporting():
            self.session.do(command, argument)
            self.post_message(Play(self.session))

    def export(self) -> None:
        with self.reporting():
            self.confirm(self.say("exported", path=self.session.do("export").texts[0]))


class GameMenuScreen(SessionScreen):
    def heading(self) -> str:
        return self.session.title

    def items(self) -> Iterable[Item]:
        session = self.session
        yield self.item("resume", self.action_back)
        if session.role == "host":
            yield self.item("links", lambda: self.open(screens.LinksScreen(session)))
        if not session.one_life and session.seat != TABLE:
            yield self.item("undo", partial(self.change, "undo"))
        if not session.one_life and session.role != "guest":
            yield self.item("checkpoints", lambda: self.open(CheckpointsScreen(session)))
        if session.seat != TABLE or session.role == "host":
            yield self.item("seats", lambda: self.open(SeatsScreen(session)))
        if session.seat != TABLE:
            yield self.item("standing", lambda: self.open(StandingAnswersScreen(session)))
        yield self.item("settings", lambda: self.open(SettingsScreen()))
        if session.role != "guest":
            yield self.item("export", self.export)
        yield self.item("to-title", lambda: self.post_message(Play(None)))
        yield self.item("quit", self.app.exit)


class CheckpointsScreen(SessionScreen):
    BINDINGS: ClassVar[list[BindingType]] = [bound("delete_save", "delete")]

    def heading(self) -> str:
        return self.say("checkpoints")

    def hints(self) -> Sequence[Hint]:
        return [*super().hints(), self.bound_hint("delete_save", "delete", "delete")]

    def items(self) -> Iterable[Item]:
        session = self.session
        if not session.ending:
            yield self.item("save-as", lambda: self.open(NamingScreen(session)))
        self._listed = session.checkpoints
        for checkpoint in self._listed:
            label = self.words.say(checkpoint.label)
            go_back = partial(self._ask, self.say("load-sure", save=label), "load", checkpoint.name)
            turn = inked(self.words.text("turn-began", turn=checkpoint.summary.turn), QUIET)
            yield Item(self.say("load", save=label), go_back, turn)
        yield self.item("restart", partial(self._ask, self.say("restart-sure"), "restart"))
        yield self.item("back", self.action_back)

    def action_delete(self) -> None:
        index = (self.menu.highlighted or 0) - (0 if self.session.ending else 1)
        if 0 <= index < len(self._listed):
            question = self.say("delete-sure", save=self.words.say(self._listed[index].label))
            self.open(ConfirmScreen(question, partial(self._delete, self._listed[index].name)))
        else:
            self.tell(inked(self.say("delete-which"), CUE))

    def _delete(self, name: str) -> None:
        with self.reporting():
            self.session.do("delete", name)
            self.update()

    def _ask(self, question: str, command: MenuCommand, argument: str = "") -> None:
        self.open(ConfirmScreen(question, partial(self.change, command, argument)))


class NamingScreen(SessionScreen):
    AUTO_FOCUS = "Input"

    def heading(self) -> str:
        return self.say("save-as")

    def lead(self, width: int, height: int) -> Rows:
        return wrap(inked(self.say("save-name"), TEXT), width)

    def fields(self) -> ComposeResult:
        self._field = Input(max_length=40)
        yield self._field

    def items(self) -> Iterable[Item]:
        return [self.item("save", self.on_input_submitted), self.item("back", self.action_back)]

    def on_input_submitted(self) -> None:
        with self.reporting():
            self.session.do("save", self._field.value)
            self.action_back()


class SeatsScreen(SessionScreen):
    def heading(self) -> str:
        return self.say("seats")

    def items(self) -> Iterable[Item]:
        session = self.session
        for mate in session.view.crew:
            if mate.status in ("up", "down") and (session.role != "guest" or self._may_change(mate)):
                who = session.seat_name(mate.seat) if mate.played and mate.seat else self.say("played-by", player=0)
                key = "hand-to-ai" if mate.played else "join-as"
                choose = partial(self.change, "leave" if mate.played else "join", mate.id)
                yield Item(self.say(key, who=mate.name), choose, inked(who, GLOW if mate.played else QUIET))
        yield self.item("back", self.action_back)

    def _may_change(self, mate: CrewView) -> bool:
        """A guest can give up their own characters and, once they have none, ask for one back."""
        own = [one for one in self.session.view.crew if one.played and one.seat == self.session.seat]
        return mate in own if own else not mate.played


class StandingAnswersScreen(SessionScreen):
    def heading(self) -> str:
        return self.say("standing")

    def lead(self, width: int, height: int) -> Rows:
        return wrap(inked(self.say("standing-how"), TEXT), width, Content(" "))

    def items(self) -> Iterable[Item]:
        for kind, answer in self.session.standing.items():
            yield Item(answer, partial(self._withdraw, kind), inked(self.say("ask-again"), QUIET))
        yield self.item("back", self.action_back)

    def _withdraw(self, kind: str) -> None:
        with self.reporting():
            self.session.do("ask-again", kind)
            self.update()
