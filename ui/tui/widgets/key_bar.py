"""The bottom row: the keys that work here, each of which can also be clicked."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.geometry import clamp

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
        self._ends: list[tuple[Hint, int]] = []

    def list_keys(self, hints: Sequence[Hint]) -> None:
        if hints != self._hints:
            self._hints = hints
            self.redraw()

    def draw(self, width: int, height: int) -> Rows:
        """If they do not fit, the last two are kept, since they lead to the rest."""
        shown = [(hint, inked(f" {hint.key} ", BRIGHT) + inked(hint.label, QUIET)) for hint in self._hints]
        while (spare := width - sum(part.cell_length for _, part in shown)) < 0 and len(shown) > 2:
            del shown[-3]
        parts = [part.pad_right(clamp(spare // max(1, len(shown) - 1), 0, 2)) for _, part in shown]
        self._ends = list(zip((hint for hint, _ in shown), accumulate(part.cell_length for part in parts), strict=True))
        return [Content().join(parts)]

    async def on_click(self, event: events.Click) -> None:
        hint = next((hint for hint, end in self._ends if event.x < end), None)
        if hint and hint.action and event.chain == 1:
            await self.screen.run_action(hint.action)
