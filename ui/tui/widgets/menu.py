"""A numbered list to choose from, by key or by mouse. Every screen's choices are one of these."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.message import Message

from ui.tui.drawing.choices import Item, Listing, arrange
from ui.tui.drawing.text import Rows, inked
from ui.tui.themes import QUIET
from ui.tui.widgets.panel import Panel


class Menu(Panel, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("enter,space", "choose"),
    ]

    class Highlighted(Message):
        """The player has moved the highlight."""

    def __init__(self) -> None:
        super().__init__()
        self.items: Sequence[Item] = ()
        self.highlighted: int | None = None
        self.rows_wanted: int | None = None
        self.share = 0.42
        """The most of the screen's height that it may take. Beyond that it scrolls."""
        self._listings: dict[tuple[int, int | None], Listing] = {}
        self._first_row = 0
        self._typed = ""

    def offer(self, items: Sequence[Item], highlighted: int | None = 0) -> None:
        self.items, self._first_row, self._listings = items, 0, {}
        self.highlighted = None if highlighted is None or not items else min(highlighted, len(items) - 1)
        self.redraw()

    @property
    def current(self) -> Item | None:
        return None if self.highlighted is None else self.items[self.highlighted]

    @property
    def keys(self) -> list[str]:
        return [str(number) if item.key is None else item.key for number, item in enumerate(self.items, 1)]

    def highlight(self, index: int | None) -> None:
        if index != self.highlighted:
            self.highlighted = index
            self.redraw()
            self.post_message(self.Highlighted().set_sender(self))  # or it would not bubble past whoever asked

    def action_move(self, by: int) -> None:
        if self.items:
            start = self.highlighted if self.highlighted is not None else -1 if by > 0 else 0
            self.highlight((start + by) % len(self.items))

    def action_choose(self) -> None:
        if self.current:
            self.current.choose()

    def on_key(self, event: events.Key) -> None:
        """A digit goes on from the last, if there is a choice with so long a number."""
        typed = event.character or " "
        self._typed = next((key for key in (self._typed + typed, typed) if key in self.keys), "")
        if self._typed:
            event.stop()
            self.highlight(self.keys.index(self._typed))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (index := self._under(event)) is not None or not self.can_focus:
            self.highlight(index)

    def on_leave(self) -> None:
        if not self.can_focus:
            self.highlight(None)

    def on_mouse_scroll_up(self) -> None:
        self.highlight(max(0, (self.highlighted or 0) - 1) if self.items else None)

    def on_mouse_scroll_down(self) -> None:
        self.highlight(min(len(self.items) - 1, (self.highlighted or 0) + 1) if self.items else None)

    def on_click(self, event: events.Click) -> None:
        # The second click of a double click would choose from a menu that nobody has seen.
        if event.chain == 1 and (index := self._under(event)) is not None:
            self.highlight(index)
            self.action_choose()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return min(len(self._listing(width).rows), max(3, int(viewport.height * self.share)))

    def draw(self, width: int, height: int) -> Rows:
        listing = self._listing(width)
        rows, first = listing.rows, self._first_row
        if self.highlighted is not None:
            rows, place = listing.lit(self.highlighted), listing.places[self.highlighted]
            first = min(max(first, place.bottom + 1 - height), place.y - 1)
        self._first_row = first = max(0, min(first, len(rows) - height))
        shown = rows[first : first + height]
        if height > 2:
            shown[:1] = [inked("   ▲", QUIET)] if first else shown[:1]
            shown[-1:] = [inked("   ▼", QUIET)] if first + height < len(rows) else shown[-1:]
        return shown

    def _listing(self, width: int) -> Listing:
        key = max(width, 20), self.rows_wanted
        if key not in self._listings:
            self._listings[key] = arrange(self.items, self.keys, *key)
        return self._listings[key]

    def _under(self, event: events.MouseEvent) -> int | None:
        if (offset := event.get_content_offset(self)) is None:
            return None
        places = enumerate(self._listing(self.size.width).places)
        return next((index for index, place in places if place.contains(offset.x, offset.y + self._first_row)), None)
