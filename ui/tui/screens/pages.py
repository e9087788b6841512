"""Pages to read, with a tab for each: sheets, the journal, help."""

from collections.abc import Sequence
from itertools import accumulate
from typing import ClassVar, NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content

from ui.tui.bindings import bound
from ui.tui.drawing.text import Rows, inked
from ui.tui.screens.base import BaseScreen
from ui.tui.themes import CHOSEN, QUIET
from ui.tui.widgets.key_bar import Hint
from ui.tui.widgets.panel import Drawing, Panel


class Page(NamedTuple):
    title: str
    drawing: Drawing


class PageScreen(BaseScreen):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "turn(1)", priority=True),
        Binding("left,shift+tab", "turn(-1)", priority=True),
        Binding("enter", "back"),
        *(bound(id_, "back") for id_ in ("help", "crew", "journal")),
        bound("page_up", "page(-1)", priority=True),
        bound("page_down", "page(1)", priority=True),
    ]

    def __init__(self, pages: Sequence[Page], start: int = 0) -> None:
        super().__init__()
        self._pages, self._open = pages, start
        self._page = Panel(pages[start].drawing)
        self._tab_ends: list[int] = []

    def body(self) -> ComposeResult:
        yield VerticalScroll(self._page)

    def banner(self, width: int, height: int) -> Rows:
        tabs = [inked(f" {page.title.upper()} ", QUIET) for page in self._pages]
        if sum(tab.cell_length for tab in tabs) > width:
            tabs = [tab.truncate(max(3, width // len(tabs)), ellipsis=True) for tab in tabs]
        tabs[self._open] = inked(tabs[self._open].plain, CHOSEN)
        self._tab_ends = list(accumulate(tab.cell_length for tab in tabs))
        return [Content().join(tabs)]

    def hints(self) -> Sequence[Hint]:
        tabs = [self.hint("←→", "pages", "turn(1)")] if len(self._pages) > 1 else []
        return [*tabs, self.hint("↑↓", "scroll"), *super().hints()]

    def action_turn(self, by: int) -> None:
        self._open = (self._open + by) % len(self._pages)
        self._page.show(self._pages[self._open].drawing)
        self.query_one(VerticalScroll).scroll_home(animate=False)
        self.update()

    @on(events.Click, "#banner")
    def _click_tab(self, event: events.Click) -> None:
        if (tab := sum(end < event.screen_x for end in self._tab_ends)) < len(self._pages):
            self.action_turn(tab - self._open)
