"""The name of the game, in scan lines."""

from textual.content import Content

from ui.tui.drawing.text import BLANK, Rows, centre, inked
from ui.tui.themes import BRIGHT, FAINT

_LETTERS = """\
######   ##   ##  ##       ##   ##  ##   ##  #######   #####   ######
##   ##  ##   ##  ##       ##  ##   ##   ##  ##       ##   ##  ##   ##
######   ##   ##  ##       #####    #######  #####    #######  ##   ##
##   ##  ##   ##  ##       ##  ##   ##   ##  ##       ##   ##  ##   ##
######    #####   #######  ##   ##  ##   ##  #######  ##   ##  ######""".splitlines()
_WIDTH = max(map(len, _LETTERS))
_FADE = (100, 90, 78, 66, 54)


def draw_logo(width: int) -> Rows:
    if width < _WIDTH:
        return [centre(inked("B U L K H E A D", BRIGHT), width)]
    rows = [
        inked(row.ljust(_WIDTH).replace("#", "▆"), f"$primary {fade}%")
        for row, fade in zip(_LETTERS, _FADE, strict=True)
    ]
    return [centre(row, width) for row in (hazard_stripe(_WIDTH), BLANK, *rows, BLANK, hazard_stripe(_WIDTH))]


def hazard_stripe(width: int) -> Content:
    return inked("╱" * width, FAINT)
