"""The bottom row: the keys that work here, each of which can also be clicked."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from textual import events
from textual.content import Content

from ui.tui.drawing.text import Rows, inked
from ui.tui.themes import BRIGHT, QUIET
from ui.tui.widgets.panel import Panel


class Hint(NamedTuple):
    key: str
    label: str
    action: str = ""


class KeyBar(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._hints: Sequence[Hint] = ()
        self._ends: list[int] = []

    def list_keys(self, hints: Sequence[Hint]) -> None:
        if hints != self._hints:
            self._hints = hints
            self.redraw()

    def draw(self, width: int, height: int) -> Rows:
        parts = [inked(f" {hint.key} ", BRIGHT) + inked(hint.label, QUIET) for hint in self._hints]
        if sum(part.cell_length + 2 for part in parts) <= width:
            parts = [part.pad_right(2) for part in parts]
        self._ends = list(accumulate(part.cell_length for part in parts))
        return [Content().join(parts)]

    async def on_click(self, event: events.Click) -> None:
        hint = next((hint for hint, end in zip(self._hints, self._ends, strict=False) if event.x < end), None)
        if hint and hint.action and event.chain == 1:
            await self.screen.run_action(hint.action)
