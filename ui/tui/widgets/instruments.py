"""The column beside the story: the deck plan, the tracker, the order of a fight and the crew, as height allows."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from engine.view import View
from engine.words.narrator import Narrator
from ui.tui.drawing.crew import draw_crew, draw_order, rows_for_crew
from ui.tui.drawing.gazetteer import draw_decks
from ui.tui.drawing.plan import Plan
from ui.tui.widgets.deck_plan import DeckPlan
from ui.tui.widgets.panel import Panel
from ui.tui.widgets.tracker import Tracker

_SCOPE, _LEAST_PLAN, _ROOM_FOR_BOTH = 12, 4, 27
"""In rows, captions included."""


class _Stack(Layout):
    """Heights that depend on the room there is. Set after a resize instead, they would cost a second frame."""

    def __init__(self, heights: Callable[[Size], dict[Widget, int]]) -> None:
        self._heights = heights

    def arrange(self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True) -> ArrangeResult:
        placements, top = [], 0
        for child, height in self._heights(size).items():
            if height > 0:
                placements.append(WidgetPlacement(Region(0, top, size.width, height), NULL_OFFSET, NULL_SPACING, child))
                top += height
        return placements


class Instruments(Widget):
    """Where the plan and the tracker do not both fit, the tracker shows only while it is raised."""

    def __init__(self) -> None:
        super().__init__()
        self.plan, self.tracker, self._order, self._crew = DeckPlan(), Tracker(), Panel(id="order"), Panel(id="crew")
        self._raised = False
        self._reading: tuple[View, Narrator] | None = None
        self._heights: dict[Widget, int] = {}

    @property
    def layout(self) -> Layout:
        return _Stack(self._share_out)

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
        if view.board.order:
            self._order.show(partial(draw_order, view, words))
            self._order.caption(words.text("tui-order"))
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
        if self._heights != self._share_out(self.size):
            self.plan.refresh(layout=True)

    def _share_out(self, size: Size) -> dict[Widget, int]:
        width, height = size
        if self._reading is None:
            return {}
        view, words = self._reading
        tall = height >= _ROOM_FOR_BOTH
        most = max(len(view.crew) + 1, height // 4)
        crew = 1 + min(rows_for_crew(view, words, width - 2, most), height // 2)
        left, order, scope = height - crew, 0, 0
        if view.board.order and not self._raised:
            order = min(1 + len(draw_order(view, words, width - 2, left - 1)), left - tall * 2 * _LEAST_PLAN)
        elif tall or self._raised:
            scope = _SCOPE if tall else left
        plan = left - order - scope
        if plan < _LEAST_PLAN and order:
            plan, order = 0, left
        if left < _LEAST_PLAN:
            plan, order, scope, crew = 0, 0, 0, height * (height > 1)
        self._heights = {self.plan: plan, self.tracker: scope, self._order: order, self._crew: crew}
        return self._heights
