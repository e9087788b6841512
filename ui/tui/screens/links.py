"""The host's list of seats, with the link and the QR code of the one that is highlighted."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content

from ui.lobby.links import Links
from ui.net.qr_codes import qr_rows
from ui.session import Seat
from ui.tui.bindings import bound
from ui.tui.drawing.text import Rows, inked, wrap
from ui.tui.screens.forms import FormScreen
from ui.tui.themes import BRIGHT, QUIET
from ui.tui.widgets.key_bar import Hint
from ui.tui.widgets.menu import Menu
from ui.tui.widgets.panel import Panel


class LinksScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = [bound("copy_link", "copy")]

    def __init__(self, session: Seat) -> None:
        self._links = Links(session)
        super().__init__(self._links)
        self._listed = self._links.invitations

    def body(self) -> ComposeResult:
        self.menu, self._notice, self._lead = Menu(), Panel(id="notice"), Panel(self.lead)
        self._code = Panel(self._draw_code, id="code")
        with Horizontal(id="links"):
            yield Vertical(VerticalScroll(self._lead, id="lead", can_focus=False), self.menu)
            yield self._code
        yield self._notice

    def hints(self) -> Sequence[Hint]:
        return [
            *super().hints()[:-1],
            self.bound_hint("copy_link", "copy", "copy"),
            self.hint("escape", "game", "back"),
        ]

    def on_mount(self) -> None:
        self.set_interval(1, self._refresh_statuses)

    def update(self) -> None:
        self._listed = self._links.invitations
        super().update()

    def action_copy(self) -> None:
        if self._link:
            self.app.copy_to_clipboard(self._link)
            self.tell(inked(self._link, BRIGHT) + "\n" + inked(self.say("copied"), QUIET))

    @property
    def _link(self) -> str:
        return self.menu.current.detail if self.menu.current else ""

    def _explain(self) -> None:
        self.tell(inked(self._link, BRIGHT))
        self._code.redraw()

    def _refresh_statuses(self) -> None:
        if self.on_top and self._links.invitations != self._listed:
            self.update()

    def _draw_code(self, width: int, height: int) -> Rows:
        if not self._link or self.terminal.settings.ascii:
            return []
        rows = qr_rows(self._link)
        if len(rows) > height or len(rows[0]) > width:
            return wrap(inked(self.say("code-too-big"), QUIET), width)
        return [Content(row).stylize("#000000 on #ffffff") for row in rows]
