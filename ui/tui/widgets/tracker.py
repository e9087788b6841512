"""The motion tracker, and its sweep."""

from textual.timer import Timer

from engine.narration import Narrator
from engine.world import View
from ui.tui.drawing.text import Rows
from ui.tui.drawing.tracker import draw_tracker, place_on_scope
from ui.tui.sound import TICK, Note, blip_note
from ui.tui.widgets.panel import Panel

_FRAMES, _SECONDS = 36, 1.4
"""Of one turn of the beam."""
_RINGING = 2
"""The further turns of the beam during which a fresh blip sends out ripples."""


def sweep_notes(view: View) -> list[Note]:
    places = (place_on_scope(blip, view) for blip in view.blips if not blip.age)
    return [TICK, *(blip_note(angle * _SECONDS, out) for angle, out in places)]


class Tracker(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.beam: float | None = None
        self._reading: tuple[View, Narrator] | None = None
        self._timer: Timer | None = None

    def read(self, view: View, words: Narrator) -> None:
        self._reading = view, words
        self.redraw()

    def sweep(self) -> None:
        self.settle()
        self.beam = 0
        self._timer = self.set_interval(_SECONDS / _FRAMES, self.advance)
        self.redraw()

    def advance(self) -> None:
        if self.beam is not None:
            self.beam += 1 / _FRAMES
            found = self._reading and any(not blip.age for blip in self._reading[0].blips)
            if self.beam >= (1 + _RINGING if found else 1):
                self.settle()
            self.redraw()

    def settle(self) -> None:
        """End the sweep, if there is one, and show all that it found."""
        if self._timer:
            self._timer.stop()
            self._timer = self.beam = None
            self.redraw()

    def draw(self, width: int, height: int) -> Rows:
        return draw_tracker(*self._reading, width, height, self.beam) if self._reading else []
