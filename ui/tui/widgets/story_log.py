"""The story so far. Only the visible lines are laid out, so a long game is as quick as a short one."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.content import Content
from textual.message import Message

from engine.narration import FIRST_SIGHT, Line, Narrator
from ui.tui.drawing.story import draw_line
from ui.tui.drawing.text import BLANK, Rows, inked
from ui.tui.themes import CHOSEN
from ui.tui.widgets.panel import Panel

Place = tuple[int, int]
"""A line of the story, and a row of that line."""


class StoryLog(Panel):
    """New text too long for the page is shown from its start, and the player pages on through it.

    The first sight of a creature clears the page, and what follows it waits for the player to read on.
    """

    @dataclass
    class Unread(Message):
        """Whether new text is waiting below the page has changed."""

        waiting: bool

    def __init__(self, words: Narrator, key: str = "") -> None:
        """`key` reads on, where Enter does not."""
        super().__init__()
        self._key = key
        self._read_through = self._waiting = False
        self._words = words
        self._lines: Sequence[Line] = ()
        self._fresh = 0
        self._top: Place = (0, 0)
        """Where the page would start, if there is enough text after that to fill it."""
        self._sighting: int | None = None
        """The line that the page stops at."""
        self._cleared: Place = (0, 0)
        """The page starts no earlier than this while it is stopped, unless the player scrolls back."""
        self._edition: object = None
        self._set: dict[tuple[int, int], Rows] = {}

    def tell(self, lines: Sequence[Line], fresh: int, words: Narrator, edition: object) -> int:
        """Lines from `fresh` on are new. The rest fade, but for the command that brought them about.

        While `edition` stays the same, so do the lines that have been told already. Returns the first line
        that has not: with seats elsewhere, more can come before the player acts.
        """
        new = max(fresh, min(len(self._lines), len(lines))) if edition == self._edition else fresh
        keep_page = new > fresh and self.has_more
        if edition != self._edition:
            self._edition, self._set = edition, {}
        echoed = 0 < fresh <= len(lines) and lines[fresh - 1].kind == "echo"
        self._lines, self._fresh, self._words = lines, fresh - echoed, words
        self._top, self._read_through = self._top if keep_page else (new, 0), False
        if not keep_page:
            self._cleared = (new, 0)
            self._stop_at_sighting(new)
        self.redraw()
        return new

    def scroll_to_end(self) -> None:
        self._top, self._sighting = (len(self._lines), 0), None

    @property
    def has_more(self) -> bool:
        return self._top < self._last_page() or self._end < len(self._lines)

    @property
    def has_unread_secret(self) -> bool:
        """Whether the new text that has not yet been on the page has a secret in it."""
        if self._read_through or not self.has_more:
            return False
        unread, _ = self._moved(self._top, self.size.height - 1)
        return any(self._lines[line].tone == "secret" for line in range(min(unread, self._end), len(self._lines)))

    def scroll_rows(self, rows: int) -> None:
        if rows > 0 and self._top >= self._last_page() and self._end < len(self._lines):
            self._top = self._cleared = (self._end, 0)
            self._stop_at_sighting(self._end)
        else:
            self._top = self._moved(min(self._top, self._last_page()), rows)
        self.redraw()

    def turn_page(self, pages: int) -> None:
        self.scroll_rows(pages * max(1, self.size.height - 2))

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-2)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(2)

    def on_click(self) -> None:
        self.turn_page(1)

    def draw(self, width: int, height: int) -> Rows:
        if height < 3:
            return []
        last_page = self._last_page()
        line, row = min(self._top, last_page)
        rows: Rows = []
        while line < self._end and len(rows) < height:
            set_ = self._rows_of(line, width)[row:]
            rows += set_ if line >= self._fresh else [_faded(old) for old in set_]
            line, row = line + 1, 0
        if self.has_more:
            rows += [BLANK] * (height - len(rows))
            key = self._key or self._words.text("keys-name-enter")
            more = inked(f" ▼ {self._words.text('tui-story-more', key=key)} ", CHOSEN)
            rows[height - 1 :] = [more.pad_left(max(0, width - more.cell_length))]
        else:
            self._read_through = True
        if self._waiting == self._read_through:
            self._waiting = not self._read_through
            self.post_message(self.Unread(self._waiting).set_sender(self))
        return rows[:height]

    def _rows_of(self, line: int, width: int) -> Rows:
        if (line, width) not in self._set:
            before = self._lines[line - 1] if line else None
            self._set[line, width] = draw_line(self._lines[line], before, self._words, width)
        return self._set[line, width]

    def _last_page(self) -> Place:
        if self._sighting is None:
            return self._moved((len(self._lines), 0), -self.size.height)
        start = self._moved((self._end, 0), 1 - self.size.height)
        return self._cleared if start <= self._cleared else max(start, (self._sighting, 0))

    @property
    def _end(self) -> int:
        return len(self._lines) if self._sighting is None else self._sighting + 1

    def _stop_at_sighting(self, start: int) -> None:
        self._sighting = next(
            (at for at in range(start, len(self._lines)) if self._lines[at].kind == FIRST_SIGHT), None
        )

    def _moved(self, start: Place, rows: int) -> Place:
        line, row, width = start[0], start[1] + rows, self.size.width
        while row < 0 < line:
            line -= 1
            row += len(self._rows_of(line, width))
        while line < len(self._lines) and row >= (height := len(self._rows_of(line, width))):
            row -= height
            line += 1
        return line, max(row, 0)


def _faded(row: Content) -> Content:
    return row.stylize("dim not bold")
