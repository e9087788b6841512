"""One line of the story as it is set on the page: prose first, mechanics quietly beneath, dice as dice."""

from itertools import groupby

from textual.content import Content

from engine.core import Die
from engine.narration import FIRST_SIGHT, Line, Narrator
from ui.tui.drawing.text import BLANK, Rows, flow, heading, inked, wrap
from ui.tui.themes import BRIGHT, CUE, DANGER, FAINT, GLOW, GOOD, QUIET, TEXT, TIP

_VOICES = {
    "story": ("", TEXT),
    "place": ("", BRIGHT),
    "speech": ("", f"italic {TEXT}"),
    "mechanics": ("  ", QUIET),
    "cue": ("≈ ", CUE),
    "danger": ("! ", DANGER),
    "good": ("+ ", GOOD),
    "tip": ("│ ", TIP),
    "secret": ("║ ", f"italic {TIP}"),
    "echo": ("› ", GLOW),
}
"""Each tone has a sign in the margin as well as an ink."""
_SIGNED = ("cue", "danger", "good")
_LONGEST_INKED = 140
"""A longer paragraph would be tiring in colour, so only its sign has it."""
_BARRED = ("tip", "secret")
_SET_APART = ("heading", "place", "echo", *_BARRED)
_DICE = {"hit": ("✓", f"bold {GOOD}"), "bane": ("!", DANGER)}


def draw_line(line: Line, before: Line | None, words: Narrator, width: int) -> Rows:
    voice, previous = _voice(line), before and _voice(before)
    starts_afresh = voice in _SET_APART or previous in _BARRED or line.kind in ("ended", FIRST_SIGHT)
    starts_afresh |= before is not None and before.kind == FIRST_SIGHT
    runs_on = previous in (None, "heading") or (previous == "echo" and voice != "heading")
    runs_on |= before is not None and before.kind == line.kind == "objective-given"
    gap = [BLANK] if starts_afresh and not runs_on else []
    if voice == "heading":
        return gap + heading(line.text, width, QUIET if line.kind in ("turn-began", "round-began") else BRIGHT)
    sign, ink = _VOICES[voice]
    margin = inked(sign, ink)
    if voice in _SIGNED and len(line.text) > _LONGEST_INKED and line.kind != FIRST_SIGHT:
        ink = TEXT
    rows = wrap(inked(line.text, ink), width, margin, margin if voice in _BARRED else None)
    dice = draw_dice(line.dice, words, width - 2)
    if len(dice) == 1 and rows[-1].cell_length + 1 + dice[0].cell_length <= width:
        return [*gap, *rows[:-1], rows[-1] + " " + dice[0]]
    return gap + rows + [row.pad_left(2) for row in dice]


def draw_dice(dice: tuple[Die, ...], words: Narrator, width: int) -> Rows:
    """Each kind of die in a group of its own, and after the first named, if the rule set has a word for it."""
    groups: Rows = []
    for kind, alike in groupby(dice, lambda die: die.kind):
        named = groups and f"die-{kind}" in words.catalogue
        name = [inked(words.text(f"die-{kind}").lower(), QUIET)] if named else []
        groups += flow([*name, *(_tile(die, extra=bool(groups)) for die in alike)], width, BLANK)
    return flow(groups, width, Content("  "))


def _tile(die: Die, *, extra: bool) -> Content:
    """A die with no effect is dim, so that the others stand out."""
    if not die.mark:
        ink = f"bold {CUE}" if extra else TEXT
        return Content.assemble(("▐", FAINT), (str(die.face), f"{ink} on {FAINT}"), ("▌", FAINT))
    sign, ink = _DICE[die.mark]
    return Content.assemble(("▐", ink), (f"{die.face}{sign}", f"reverse {ink}"), ("▌", ink))


def _voice(line: Line) -> str:
    return "echo" if line.kind == "echo" else line.tone
