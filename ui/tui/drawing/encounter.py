"""A close encounter: the hiding places in the order in which the hunter goes round them, and who is where."""

from engine.narration import Narrator
from engine.world import EncounterView
from ui.tui.drawing.text import BLANK, Rows, inked, spread, wrap
from ui.tui.themes import BRIGHT, CUE, DANGER, QUIET, TEXT

_MARKS = {"next": ("▸", DANGER), "searched": ("×", QUIET), "unsearched": ("·", TEXT)}


def draw_encounter(encounter: EncounterView, words: Narrator, width: int, height: int) -> Rows:
    rows: Rows = []
    for place in encounter.places:
        mark, ink = _MARKS[place.state]
        crew = inked(f"◉ {words.text('encounter-you')}", BRIGHT) if place.occupied else BLANK
        rows.append(spread(inked(f"{mark} {words.fragment(place.name)}", ink), crew, width))
    legend = words.text("encounter-legend", last=int(encounter.last_search))
    return [*rows, *wrap(inked(legend, CUE if encounter.last_search else QUIET), width)][:height]
