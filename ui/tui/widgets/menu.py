"""A numbered list to choose from, by key or by mouse. Every screen's choices are one of these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message

from ui.tui.drawing.text import BLANK, Rows, fit, heading, inked, spread, wrap
from ui.tui.themes import BRIGHT, CHOSEN, QUIET, TEXT
from ui.tui.widgets.panel import Panel

_GUTTER = 2


@dataclass(frozen=True)
class Item:
    label: str
    choose: Callable[[], object]
    note: Content = BLANK
    """Set to the right of the label."""
    detail: str = ""
    """For the screen to show while the item is highlighted."""
    key: str | None = None
    """In place of its number."""
    short_note: Content | None = None
    """Stands in for `note` where that saves a column or a row."""
    heading: str = ""
    """Of the group that this item opens."""


class Menu(Panel, can_focus=True):
    """In one column if that fits in `rows_wanted`, or else in two if nothing need be cut."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("enter,space", "choose"),
    ]

    class Highlighted(Message):
        """The player has moved the highlight."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.items: Sequence[Item] = ()
        self.highlighted: int | None = None
        self.rows_wanted: int | None = None
        self._places: list[Region] = []
        self._first_row = 0

    def offer(self, items: Sequence[Item], highlighted: int | None = 0) -> None:
        self.items, self._first_row = items, 0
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
            self.post_message(self.Highlighted())

    def action_move(self, by: int) -> None:
        if self.items:
            start = self.highlighted if self.highlighted is not None else -1 if by > 0 else 0
            self.highlight((start + by) % len(self.items))

    def action_choose(self) -> None:
        if self.current:
            self.current.choose()

    def on_key(self, event: events.Key) -> None:
        if event.character in self.keys:
            event.stop()
            self.highlight(self.keys.index(event.character))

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
        return max(len(self._arrange(max(width, 10))), self.rows_wanted or 0)

    def draw(self, width: int, height: int) -> Rows:
        rows = self._arrange(width)
        first = self._first_row
        if self.highlighted is not None:
            place = self._places[self.highlighted]
            first = min(max(first, place.bottom + 1 - height), place.y - 1)
        self._first_row = first = max(0, min(first, len(rows) - height))
        shown = rows[first : first + height]
        if height > 2:
            shown[:1] = [inked("   ▲", QUIET)] if first else shown[:1]
            shown[-1:] = [inked("   ▼", QUIET)] if first + height < len(rows) else shown[-1:]
        return shown

    def _under(self, event: events.MouseEvent) -> int | None:
        offset = event.get_content_offset(self)
        if offset is None or not self.rows:
            return None
        point = offset.x, offset.y + self._first_row
        return next((index for index, place in enumerate(self._places) if place.contains(*point)), None)

    def _arrange(self, width: int) -> Rows:
        margin = max(map(len, self.keys), default=0) + 2
        full = [item.note for item in self.items]
        short = [item.note if item.short_note is None else item.short_note for item in self.items]

        def widths(notes: Rows) -> list[int]:
            pairs = zip(self.items, notes, strict=True)
            return [
                margin + Content(item.label).cell_length + note.cell_length + 2 * bool(note) for item, note in pairs
            ]

        if self.rows_wanted and len(self.items) > self.rows_wanted:
            half = max(self.rows_wanted, (len(self.items) + 1) // 2)
            for notes in (full, short):
                left, right = max(widths(notes)[:half]), max(widths(notes)[half:])
                if (spare := width - left - right - _GUTTER) >= 0:
                    return self._two_columns(notes, margin, half, left + spare // 2, width)
        notes = [note if need <= width else brief for note, brief, need in zip(full, short, widths(full), strict=True)]
        snug = max(widths(notes), default=0) + 2 if self.rows_wanted else width
        return self._one_column(notes, margin, min(width, snug))

    def _two_columns(self, notes: Rows, margin: int, half: int, left: int, width: int) -> Rows:
        rows, right = [BLANK] * half, width - left - _GUTTER
        self._places = []
        for index, note in enumerate(notes):
            column, row = divmod(index, half)
            self._places.append(Region(column * (left + _GUTTER), row, right if column else left, 1))
            rows[row] += self._entry(index, note, margin, right if column else left)[0].pad_left(_GUTTER * column)
        return rows

    def _one_column(self, notes: Rows, margin: int, width: int) -> Rows:
        rows: Rows = []
        self._places = []
        for index, note in enumerate(notes):
            if title := self.items[index].heading:
                rows += [row.pad_left(1) for row in heading(title, width - 1, QUIET)]
            entry = self._entry(index, note, margin, width)
            self._places.append(Region(0, len(rows), width, len(entry)))
            rows += entry
        return rows

    def _entry(self, index: int, note: Content, margin: int, width: int) -> Rows:
        lit = index == self.highlighted
        key = inked(("▸" if lit else " ") + self.keys[index].rjust(margin - 2) + " ", BRIGHT)
        note = note.truncate(width // 2, ellipsis=True) if note.cell_length > width - margin - 12 else note
        first, *rest = wrap(inked(self.items[index].label, TEXT), width - note.cell_length - bool(note), key)
        rows = [spread(first, note, width), *(fit(row, width) for row in rest)]
        return [inked(row.plain, CHOSEN) for row in rows] if lit else rows
