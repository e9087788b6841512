"""Covers the game while the keyboard changes hands."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType

from ui.session import Seat
from ui.tui.bindings import bound
from ui.tui.drawing.choices import Item
from ui.tui.drawing.logo import hazard_stripe
from ui.tui.drawing.text import BLANK, Rows, centre, inked, wrap
from ui.tui.screens.base import MenuScreen
from ui.tui.themes import BRIGHT, QUIET
from ui.tui.widgets.key_bar import Hint


class HandOverScreen(MenuScreen):
    """A key of its own uncovers the screen. Enter does not, because the last player may press it twice."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [bound("take_over", "take_over")]

    def __init__(self, session: Seat) -> None:
        super().__init__()
        self._session = session
        self._seat = session.seat_name(session.hand_over or session.seat)

    def on_mount(self) -> None:
        self.menu.can_focus = False

    def lead(self, width: int, height: int) -> Rows:
        call = wrap(inked(self.say("hand-over-to", seat=self._seat), BRIGHT), width)
        warning = wrap(inked(self.say("look-away"), QUIET), width)
        middle = [centre(row, width) for row in (*call, BLANK, *warning)]
        return [hazard_stripe(width), BLANK, *middle, BLANK, hazard_stripe(width)]

    def items(self) -> Iterable[Item]:
        yield Item(self.say("ready"), self.action_take_over, key=f"[{self.terminal.key_for('take_over')}]")

    def hints(self) -> Sequence[Hint]:
        return [Hint(self.terminal.key_for("take_over"), self.say("ready"), "take_over")]

    def action_back(self) -> None:
        """Does nothing, because the screen beneath shows the last player's secrets."""

    async def action_palette(self) -> None:
        """Does nothing, because Enter would then uncover the screen."""

    def action_take_over(self) -> None:
        if self.on_top:
            with self.reporting():
                self._session.take_over()
                self.leave()
