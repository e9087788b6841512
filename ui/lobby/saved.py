"""Describes saved games for menus."""

from collections.abc import Iterable

from engine.narration import Narrator
from engine.text import printable
from saves.listing import Listed

RECENT = 10
"""How many saves the title screen looks through for one to continue."""


def to_continue(saves: Iterable[Listed]) -> Listed | None:
    """The first save that is not known to be finished. A damaged one counts, so that its player sees the error."""
    return next((save for save in saves if not (save.card and save.card.outcome)), None)


def describe_save(save: Listed, words: Narrator) -> list[str]:
    """Its title and progress. An unfinished game uses only plain messages, which avoids importing Fluent."""
    card = save.card
    if card is None:
        return [printable(save.path.name), words.text("tui-unreadable")]
    facts = [
        words.text("tui-outcome", outcome=card.outcome) if card.outcome else words.text("turn-began", turn=card.turn),
        words.text("tui-hot-seat", count=card.seats) if card.seats > 1 else "",
        words.text("tui-one-life") if card.one_life else "",
    ]
    return [words.say(card.title), *filter(None, facts)]
