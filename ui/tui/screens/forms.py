"""Shows any of the menus that lead up to a game."""

from collections.abc import Callable, Iterable
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input

from engine.loading import ScenarioError, describe
from engine.narration import Narrator
from engine.text import printable
from ui.lobby.forms import Blank, Form, Next
from ui.tui.drawing.choices import Item
from ui.tui.drawing.text import Rows, inked, wrap
from ui.tui.screens.base import MenuScreen
from ui.tui.screens.pages import Page, PageScreen
from ui.tui.terminal import Play
from ui.tui.themes import CUE, QUIET, TEXT


class FormScreen(MenuScreen):
    def __init__(self, form: Form) -> None:
        super().__init__()
        self._form = form
        self.set_class(form.wordy, "-wordy")

    @property
    def words(self) -> Narrator:
        return self._form.words

    def heading(self) -> str:
        return self._form.heading()

    def lead(self, width: int, height: int) -> Rows:
        text = self._form.lead()
        return wrap(inked(text, TEXT), width - 1, Content(" ")) if text else []

    def fields(self) -> ComposeResult:
        if isinstance(self._form, Blank):
            yield Input(max_length=self._form.longest)

    def on_mount(self) -> None:
        self.menu.share = 0.42 if self._form.wordy else 0.5 if self._form.lead() else 0.62
        self.query("Input, Menu").first().focus()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if isinstance(self._form, Blank) and self.on_top:
            self._follow(partial(self._form.typed, printable(event.value).strip()))

    def items(self) -> Iterable[Item]:
        for entry in self._form.entries():
            follow = partial(self._follow, entry.choose)
            choose = partial(self.run_slow_task, follow) if entry.slow else follow
            yield Item(entry.label, choose, inked(entry.value, QUIET), entry.about)
        yield self.item("back", self.action_back)

    def _follow(self, choose: Callable[[], Next]) -> None:
        with self.reporting():
            try:
                self._go_on(self._form.follow(choose()))
            except ScenarioError as error:
                summary = inked(self.words.say(error.phrase), CUE)
                report = summary + "\n\n" + inked(describe(error.diagnostics, self.words.language), TEXT)
                self.open(PageScreen([Page(self.say("unreadable"), lambda width, _: wrap(report, width))]))

    def _go_on(self, to: Next) -> None:
        if to is None:
            self.update()
        elif isinstance(to, Form) and self._form.passing:
            _ = self.app.switch_screen(FormScreen(to))
        elif isinstance(to, Form):
            self.open(FormScreen(to))
        elif isinstance(to, str):
            self.leave()
        else:
            self.menu.offer([])  # or a second Enter would start a second game
            self.post_message(Play(to))
