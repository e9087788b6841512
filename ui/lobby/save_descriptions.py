"""Describes saved games for menus."""

from collections.abc import Iterable

from engine.narration import Narrator
from engine.text import printable
from saves.listing import Listed

RECENT = 10
"""How many saves the title screen looks through for one to continue."""


def to_continue(saves: Iterable[Listed]) -> Listed | None:
    """The first save that is not known to be finished. A damaged one counts, so that its player sees the error."""
    return next((save for save in saves if not (save.summary and save.summary.outcome)), None)


def describe_save(save: Listed, words: Narrator) -> list[str]:
    """Its title and progress. An unfinished game uses only plain messages, which avoids importing Fluent."""
    summary = save.summary
    if summary is None:
        return [printable(save.path.name), words.text("tui-unreadable")]
    facts = [
        words.text("tui-outcome", outcome=summary.outcome)
        if summary.outcome
        else words.text("turn-began", turn=summary.turn),
        words.text("tui-hot-seat", count=summary.seats) if summary.seats > 1 else "",
        words.text("tui-one-life") if summary.one_life else "",
    ]
    return [words.say(summary.title), *filter(None, facts)]
