"""The column beside the story: the deck plan, the tracker, the order of a fight and the crew, as height allows."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from engine.narration import Narrator
from engine.world import View
from ui.tui.drawing.crew import draw_crew, draw_order, rows_for_crew
from ui.tui.drawing.deck_plan import Plan
from ui.tui.drawing.deck_plan_legend import draw_decks
from ui.tui.drawing.encounter import draw_encounter
from ui.tui.drawing.text import Rows
from ui.tui.widgets.deck_plan import DeckPlan
from ui.tui.widgets.panel import Panel
from ui.tui.widgets.tracker import Tracker

_SCOPE, _LEAST_PLAN, _ROOM_FOR_BOTH = 12, 6, 27
"""In rows, captions included. The least plan has the rooms to the north and south."""


class _Stack(Layout):
    """A layout that sets heights from the space available. Setting them after a resize would cost a second frame."""

    def __init__(self, heights: Callable[[Size], dict[Widget, int]]) -> None:
        self._heights = heights

    def arrange(self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True) -> ArrangeResult:
        placements, top = [], 0
        for child, height in self._heights(size).items():
            if height > 0:
                placements.append(WidgetPlacement(Region(0, top, size.width, height), NULL_OFFSET, NULL_SPACING, child))
                top += height
        return placements


def _height_or_zero(rows: int) -> int:
    """A panel needs a row beneath its caption."""
    return rows if rows > 1 else 0


def _danger_drawing(view: View, words: Narrator) -> Callable[[int, int], Rows] | None:
    """The hiding places of a close encounter, or the order of a fight."""
    if view.encounter:
        return partial(draw_encounter, view.encounter, words)
    return partial(draw_order, view, words) if view.board.order else None


class SidePanel(Widget):
    """If the plan and the tracker do not both fit, the tracker shows only after a sweep or on request."""

    def __init__(self) -> None:
        super().__init__()
        self.plan, self.tracker, self._order, self._crew = DeckPlan(), Tracker(), Panel(id="order"), Panel(id="crew")
        self._raised = False
        self._reading: tuple[View, Narrator] | None = None
        self._heights: dict[Widget, int] = {}

    @property
    def layout(self) -> Layout:
        return _Stack(self._allot_rows)

    def compose(self) -> ComposeResult:
        yield from (self.plan, self.tracker, self._order, self._crew)

    def read(self, view: View, words: Narrator) -> None:
        self._reading = view, words
        plan = Plan.of(view, words)
        self.plan.chart(plan)
        deck = draw_decks(plan, plan.zones[view.zone].deck, words)
        self.plan.caption(deck if len(plan.decks) > 1 else words.text("tui-plan"))
        self.tracker.read(view, words)
        self.tracker.caption(words.text("tui-tracker-range", range=view.tracker_range))
        if draw := _danger_drawing(view, words):
            self._order.show(draw)
            hunt = view.encounter
            self._order.caption(words.text("encounter-hunter", hunter=hunt.hunter) if hunt else words.text("tui-order"))
        self._crew.show(partial(draw_crew, view, words))
        self._crew.caption(words.text("tui-crew"))
        self._rearrange()

    def raise_tracker(self, raised: bool) -> None:
        if raised != self._raised:
            self._raised = raised
            self._rearrange()

    def flip(self) -> None:
        self.raise_tracker(not self._raised)

    def _rearrange(self) -> None:
        if self._heights != self._allot_rows(self.size):
            self.plan.refresh(layout=True)

    def _allot_rows(self, size: Size) -> dict[Widget, int]:
        """The plan comes first, since a player chooses where to run by it, and then the crew."""
        width, height = size
        if self._reading is None:
            return {}
        view, words = self._reading
        tall = height >= _ROOM_FOR_BOTH
        spare = max(0, height - (2 * _LEAST_PLAN if tall else _LEAST_PLAN))
        most = max(len(view.crew) + 1, height // 4)
        crew = _height_or_zero(min(1 + rows_for_crew(view, words, width - 2, most), spare))
        order = scope = 0
        if (draw := _danger_drawing(view, words)) and not self._raised:
            left = max(0, spare - crew)
            order = _height_or_zero(min(1 + len(draw(width - 2, left - 1)), left))
        elif tall or self._raised:
            scope = _SCOPE if tall else height - crew
        if view.encounter and not self._raised:  # the hiding places matter more now than the plan does
            order = min(1 + len(draw_encounter(view.encounter, words, width - 2, height)), height - crew)
        plan = _height_or_zero(height - crew - order - scope)
        self._heights = {self.plan: plan, self.tracker: scope, self._order: order, self._crew: crew}
        return self._heights
