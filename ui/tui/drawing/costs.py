"""What a choice costs, and its odds. It is apart from the menus, because the title screen must not load a session."""

from textual.content import Content

from ui.session.seat.question import Choice, percent
from ui.tui.drawing.text import BLANK, inked, joined
from ui.tui.themes import CUE, DANGER, GOOD, QUIET


def cost_and_odds(choice: Choice, *, pool: bool = True) -> Content:
    notes = [choice.cost, choice.pool if pool else None]
    return joined([*(inked(note, QUIET) for note in notes if note), _chance(choice)])


def brief_cost_and_odds(choice: Choice) -> Content | None:
    """A cost in time can be shortened, as "takes the Turn" is to "Turn". A price cannot."""
    cost = choice.cost or ""
    if any(map(str.isdigit, cost)):
        return None
    words = cost.replace(",", " ").split()
    gist = cost if len(words) < 2 else next((word for word in reversed(words) if word[0].isupper()), words[-1])
    return joined([inked(gist, QUIET), _chance(choice)], Content(" "))


def _chance(choice: Choice) -> Content:
    if choice.chance is None:
        return BLANK
    ink = GOOD if choice.chance >= 0.65 else CUE if choice.chance >= 0.35 else DANGER
    return inked(f"{percent(choice.chance)}%", ink)
