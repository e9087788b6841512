"""The base classes of screens and menus."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import Screen

from engine.core import BulkheadError, Word
from engine.narration import Narrator
from ui.keys import key_name
from ui.tui import screens
from ui.tui.bindings import bound
from ui.tui.drawing.choices import Item
from ui.tui.drawing.text import BLANK, Rows, inked, spread, wrap
from ui.tui.terminal import Terminal
from ui.tui.themes import BRIGHT, CUE, GOOD, QUIET
from ui.tui.widgets.key_bar import Hint, KeyBar
from ui.tui.widgets.menu import Menu
from ui.tui.widgets.panel import Panel


class BaseScreen(Screen[None]):
    """A banner, a body and a row of keys, all redrawn whenever the screen comes back into view."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back"),
        bound("palette", "palette", priority=True),
        bound("quit", "app.quit", priority=True),
    ]

    terminal = getters.app(Terminal)

    @property
    def words(self) -> Narrator:
        return self.terminal.words

    def say(self, key: str, /, **args: Word) -> str:
        return self.words.text(f"tui-{key}", **args)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def banner(self, width: int, height: int) -> Rows:
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        return [self.hint("escape", "back", "back")]

    def hint(self, key: str, label: str, action: str = "") -> Hint:
        """For a key that cannot be changed."""
        return Hint(key_name(key, self.words), self.say(f"key-{label}"), action)

    def bound_hint(self, id_: str, label: str, action: str) -> Hint:
        return Hint(self.terminal.key_for(id_), self.say(f"key-{label}"), action)

    def commands(self) -> Iterable[Item]:
        """What the command palette offers here."""
        return self.commands_of(self.hints())

    def commands_of(self, hints: Iterable[Hint]) -> Iterator[Item]:
        for hint in hints:
            if hint.action not in ("", "choose", "palette"):
                yield Item(hint.label, partial(self.call_later, self.run_action, hint.action), key=hint.key)

    async def action_palette(self) -> None:
        if self.on_top:
            await self.app.push_screen(screens.Palette(list(self.commands()), self.words))

    def compose(self) -> ComposeResult:
        self._banner, self.key_bar = Panel(self.banner, id="banner"), KeyBar()
        yield self._banner
        yield from self.body()
        yield self.key_bar

    def on_screen_resume(self) -> None:
        self.update()

    def update(self) -> None:
        self._banner.redraw()
        self.key_bar.list_keys(self.hints())

    def skip_animation(self) -> None:
        """Called at every key and click."""

    def action_page(self, pages: int) -> None:
        text = self.query_one(VerticalScroll)
        text.scroll_relative(y=pages * (text.size.height - 1), animate=False, immediate=True)

    def action_back(self) -> None:
        self.leave()

    @property
    def on_top(self) -> bool:
        """Whether this is the active screen. Queued keys must do nothing once it has been left or covered."""
        return self.app.screen is self

    def open(self, screen: "BaseScreen") -> None:
        if self.on_top:
            _ = self.app.push_screen(screen)

    def leave(self, then: Callable[[], object] | None = None) -> None:
        """`then` is called once the screen beneath is back."""
        if self.on_top:
            _ = self.app.pop_screen()
            if then:
                self.app.screen.call_later(then)

    def tell(self, text: Content) -> None:
        """Show a passing message."""
        raise NotImplementedError

    def confirm(self, text: str) -> None:
        self.tell(inked(f"✓ {text}", GOOD))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Shows any `BulkheadError` to the player, and leaves the screen unchanged."""
        try:
            yield
        except BulkheadError as error:
            self.tell(inked(self.words.say(error.phrase), CUE))


def titled(title: str, width: int, note: str = "") -> Rows:
    return [spread(inked(title.upper(), BRIGHT), inked(note, QUIET), width)]


class MenuScreen(BaseScreen):
    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("page_up", "page(-1)"),
        bound("page_down", "page(1)"),
        Binding("down", "app.focus_next"),
    ]

    def heading(self) -> str:
        return ""

    def lead(self, width: int, height: int) -> Rows:
        """What stands above the choices."""
        return []

    def fields(self) -> ComposeResult:
        """Anything to be typed."""
        return ()

    def items(self) -> Iterable[Item]:
        raise NotImplementedError

    def item(self, key: str, choose: Callable[[], object], value: str = "") -> Item:
        """`tui-key` is its label, and `tui-key-about` explains it, where that is needed."""
        about = self.say(f"{key}-about") if f"tui-{key}-about" in self.words.catalogue else ""
        return Item(self.say(key), choose, inked(value, QUIET), about)

    def banner(self, width: int, height: int) -> Rows:
        return titled(self.heading(), width, "BULKHEAD")

    def hints(self) -> Sequence[Hint]:
        return [self.hint("↑↓", "select"), self.hint("enter", "choose", "choose"), *super().hints()]

    def commands(self) -> Iterable[Item]:
        """A choice that also has a key, such as Back, is listed once."""
        keyed = {item.label: item for item in super().commands()}
        choices = [keyed.pop(item.label, item) for item in self.menu.items]
        return [*choices, *keyed.values()]

    def body(self) -> ComposeResult:
        self.menu, self._notice, self._lead = Menu(), Panel(id="notice"), Panel(self.lead)
        with Vertical(id="card"):
            yield VerticalScroll(self._lead, id="lead", can_focus=False)
            yield from self.fields()
            yield self.menu
            yield self._notice

    def update(self) -> None:
        super().update()
        self._lead.redraw()
        self.query_one("#lead").display = bool(self.lead(80, 0))
        self.menu.offer(list(self.items()), None if self._typing else self.menu.highlighted or 0)
        self._explain()

    def tell(self, text: Content) -> None:
        self._notice.show(lambda width, _: wrap(text, width, Content(" ")))

    def run_slow_task(self, work: Callable[[], object]) -> None:
        """Shows a waiting notice and then does the work. Further requests meanwhile are ignored."""

        def finish() -> None:
            self._explain()
            work()
            self.call_after_refresh(self.menu.focus)

        if self.menu.has_focus:
            self.set_focus(None)
            self.tell(inked(self.say("loading"), BRIGHT))
            self.call_after_refresh(finish)

    @property
    def _typing(self) -> bool:
        return self.focused not in (None, self.menu)

    def on_descendant_focus(self) -> None:
        """While a field has the keys, Enter is for the field, and so no choice is lit."""
        if self.menu.items:
            self.menu.highlight(None if self._typing else self.menu.highlighted or 0)

    def on_menu_highlighted(self) -> None:
        self._explain()

    def action_choose(self) -> None:
        self.menu.action_choose()

    def _explain(self) -> None:
        self.tell(inked(self.menu.current.detail, QUIET) if self.menu.current else BLANK)


class ConfirmScreen(MenuScreen):
    """Asks before something that cannot be undone. "No" comes first, so that a key pressed twice loses nothing."""

    def __init__(self, question: str, then: Callable[[], object]) -> None:
        super().__init__()
        self._question, self._then = question, then

    def heading(self) -> str:
        return self.say("sure")

    def lead(self, width: int, height: int) -> Rows:
        return wrap(inked(self._question, CUE), width, Content(" "))

    def items(self) -> Iterable[Item]:
        return [self.item("no", self.action_back), self.item("yes", lambda: self.leave(self._then))]
