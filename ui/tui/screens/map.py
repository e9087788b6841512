"""The deck plan at full size, with a cursor to look about and to travel by."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from engine.core import ZoneId
from engine.world import View
from ui.tui.bindings import bound
from ui.tui.drawing.deck_plan import Plan
from ui.tui.drawing.deck_plan_legend import draw_decks, draw_legend, draw_zone
from ui.tui.drawing.text import BLANK, Rows, inked, spread
from ui.tui.screens.base import BaseScreen
from ui.tui.themes import BRIGHT
from ui.tui.widgets.deck_plan import DeckPlan
from ui.tui.widgets.key_bar import Hint
from ui.tui.widgets.panel import Panel


class PlanScreen(BaseScreen):
    """Any screen that is mostly a deck plan."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("zoom_in", "zoom(-1)"),
        bound("zoom_out", "zoom(1)"),
        bound("page_up", "deck(-1)"),
        bound("page_down", "deck(1)"),
        bound("pan_up", "pan(0, -2)"),
        bound("pan_down", "pan(0, 2)"),
        bound("pan_left", "pan(-6, 0)"),
        bound("pan_right", "pan(6, 0)"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.plan = DeckPlan(overview=True)

    def headed(self, title: str, width: int) -> Rows:
        plan = self.plan.plan
        decks = draw_decks(plan, self.plan.centre.deck, self.words) if len(plan.decks) > 1 else BLANK
        return [spread(inked(title.upper(), BRIGHT), decks, width)]

    def hints(self) -> Sequence[Hint]:
        decks = [self.bound_hint("page_down", "deck", "deck(1)")] if len(self.plan.plan.decks) > 1 else []
        zoom = self.bound_hint("zoom_in", "closer", "zoom(-1)"), self.bound_hint("zoom_out", "farther", "zoom(1)")
        return [*zoom, *decks, *super().hints()]

    def action_zoom(self, outward: int) -> None:
        self.plan.zoom(outward)

    def action_pan(self, x: int, y: int) -> None:
        self.plan.pan(x, y)

    def action_deck(self, by: int) -> None:
        self.plan.change_deck(by)
        self.update()


class MapScreen(PlanScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "steer(0, -1)"),
        Binding("down", "steer(0, 1)"),
        Binding("left", "steer(-1, 0)"),
        Binding("right", "steer(1, 0)"),
        Binding("enter", "travel"),
        bound("signs", "legend"),
        bound("help", "legend"),
        bound("map", "back"),
    ]

    def __init__(self, view: View, travel: Callable[[ZoneId], None]) -> None:
        super().__init__()
        self._view, self._travel = view, travel
        self._about = Panel(id="notice")
        plan = Plan.of(view, self.words)
        self._legend = Panel(lambda width, _: draw_legend(self.words, width, plan), id="legend")
        self.plan.chart(plan)
        self.plan.choose(view.zone)

    def body(self) -> ComposeResult:
        self._legend.display = self.app.size.height >= 32
        yield from (self.plan, self._about, self._legend)

    def banner(self, width: int, height: int) -> Rows:
        return self.headed(self.say("plan"), width)

    def hints(self) -> Sequence[Hint]:
        return [self.hint("enter", "travel", "travel"), self.bound_hint("signs", "signs", "legend"), *super().hints()]

    def update(self) -> None:
        super().update()
        self._about.show(partial(draw_zone, self.plan.centre, self._view, self.words))

    def on_deck_plan_clicked(self, message: DeckPlan.Clicked) -> None:
        self.plan.choose(message.zone)
        self.action_travel()

    def action_steer(self, dx: int, dy: int) -> None:
        self.plan.steer(dx, dy)
        self.update()

    def action_legend(self) -> None:
        self._legend.display = not self._legend.display

    def action_travel(self) -> None:
        self.leave(partial(self._travel, self.plan.centre.id))
