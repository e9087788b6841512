"""A window on the deck plan, which follows the action, and can be dragged, steered and clicked."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, Region, clamp
from textual.message import Message

from engine.core import ZoneId
from engine.world import ZoneView
from ui.tui.drawing.canvas import Canvas
from ui.tui.drawing.deck_plan import SCALES, Plan, cell_of, draw_plan
from ui.tui.drawing.deck_plan_passages import Scale
from ui.tui.drawing.text import BLANK, Rows
from ui.tui.widgets.panel import Panel


class DeckPlan(Panel):
    @dataclass
    class Clicked(Message):
        zone: ZoneId

    def __init__(self, *, overview: bool = False) -> None:
        super().__init__()
        self._overview = overview
        self.plan = Plan()
        self.chosen: ZoneId | None = None
        """Under the cursor. The window centres on it, or else on the acting character."""
        self._pointed: ZoneId | None = None
        self._zoom: int | None = None
        self._pan = Offset()
        self._origin = Offset()
        self._shown = Region()
        self._dragged = False

    def chart(self, plan: Plan) -> None:
        self.plan, self._pan, self._pointed = plan, Offset(), None
        self.chosen = self.chosen if self.chosen in plan.zones else None
        self.redraw()

    def choose(self, zone: ZoneId | None) -> None:
        if zone != self.chosen:
            self.chosen, self._pan = zone if zone in self.plan.zones else None, Offset()
            self.redraw()

    def point_at(self, zone: ZoneId | None) -> None:
        """Highlights a room without scrolling."""
        if zone != self._pointed:
            self._pointed = zone
            self.redraw()

    @property
    def centre(self) -> ZoneView:
        return self.plan.zones[self.chosen or self.plan.here or next(iter(self.plan.zones))]

    @property
    def scale(self) -> Scale:
        """Until the player zooms, the closest that shows the whole deck, or failing that the next rooms."""
        if self._zoom is not None:
            return SCALES[self._zoom]
        width, height = self.size
        wide, plain, far, _ = SCALES
        for scale in (wide, plain):
            _, _, across, down = self.plan.extent(self.centre.deck, scale)
            if across <= width and down <= height:
                return scale
        return plain if not self._overview and height >= min(down, 2 * plain.down + 1) else far

    def zoom(self, outward: int) -> None:
        self._zoom, self._pan = clamp(SCALES.index(self.scale) + outward, 0, len(SCALES) - 1), Offset()
        self.redraw()

    def pan(self, x: int, y: int) -> None:
        self._pan += (x, y)
        self.redraw()

    def steer(self, dx: int, dy: int) -> None:
        """Move the cursor to the nearest room that way, the straighter the better."""
        start = self.centre

        def effort(zone: ZoneView) -> int:
            return abs(zone.x - start.x) * (1 if dx else 3) + abs(zone.y - start.y) * (1 if dy else 3)

        ahead = [z for z in self.plan.on_deck(start.deck) if (z.x - start.x) * dx + (z.y - start.y) * dy > 0]
        self.choose(min(ahead, key=effort, default=start).id)

    def change_deck(self, by: int) -> None:
        start, decks = self.centre, self.plan.decks
        rooms = self.plan.on_deck(decks[(decks.index(start.deck) + by) % len(decks)])
        self.choose(min(rooms, key=lambda zone: abs(zone.x - start.x) + abs(zone.y - start.y)).id)

    def draw(self, width: int, height: int) -> Rows:
        if not self.plan.zones:
            return []
        scale, centre = self.scale, self.centre
        left, top, across, down = self.plan.extent(centre.deck, scale)
        near = [scale.corner(cell_of(zone)) for zone in self.plan.around(centre)]
        x, columns = _window([x for x, _ in near], left, across, width, scale.width, scale.across)
        wall = int(scale.height > 1 and height < 2 * scale.down + scale.height)  # the outer walls give way to the names
        y, rows = _window(
            [y + wall for _, y in near], top + wall, down - 2 * wall, height, scale.height - 2 * wall, scale.down
        )
        home, margin = Offset(x, y), Offset((width - columns) // 2, (height - rows) // 2)
        wanted = home + self._pan
        corner = Offset(
            clamp(wanted.x, left - columns + 2, left + across - 2), clamp(wanted.y, top - rows + 1, top + down - 1)
        )
        self._pan, self._origin = corner - home, corner - margin
        self._shown = Region(*margin, columns, rows)
        canvas = Canvas(columns, rows, *corner)
        draw_plan(canvas, self.plan, centre.deck, scale, self.chosen or self._pointed)
        return [BLANK] * margin.y + [row.pad_left(margin.x) for row in canvas.rows()]

    def on_mouse_down(self) -> None:
        self._dragged = False

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button and (event.delta_x or event.delta_y):
            self._dragged = True
            self.pan(-event.delta_x, -event.delta_y)

    def on_mouse_scroll_up(self) -> None:
        self.pan(0, -2)

    def on_mouse_scroll_down(self) -> None:
        self.pan(0, 2)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and self._shown.contains(*offset) and event.chain == 1 and not self._dragged:
            cell = self.scale.room_at(offset + self._origin)
            for zone in self.plan.on_deck(self.centre.deck):
                if cell_of(zone) == cell:
                    self.post_message(self.Clicked(zone.id))


def _window(near: Sequence[int], start: int, length: int, size: int, room: int, pitch: int) -> tuple[int, int]:
    """Along one axis, where the window begins and how much of `size` it uses, so that it cuts no room in two.

    It holds the whole drawing if that fits. Otherwise it holds the first of the rooms that begin at `near`, and
    is centred on them all.
    """
    if length <= size:
        return start - (size - length) // 2, size
    gap = pitch - room
    reach = max(0, (size - room) // pitch) * pitch  # from its first room to its last
    centred = min(near) - (reach - (max(near) - min(near))) // pitch // 2 * pitch
    first = clamp(clamp(centred, near[0] - reach, near[0]), start, start + length - room - reach)
    used = min(size, reach + room + 2 * gap)
    return first - max(0, used - reach - room) // 2, used
