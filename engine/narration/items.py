"""An event on its way to the page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from engine.core import Entry, Noun, Phrase, Word
from engine.narration.beats import Beat

JOBS = ("used", "asked", "applied", "applied-to")
"""What a player sets out to do, and whoever is best at it rolls for."""


@dataclass(slots=True)
class Item:
    entry: Entry
    beat: Beat
    phrase: Phrase
    """The entry's, with whatever was merged into it."""
    is_crew: bool = False
    """Whether its subject is one of the crew."""
    is_reply: bool = False
    """It is of the step that the reader's input began or resumed, whoever carries that out."""
    left_out: bool = False
    """Its sentence is left out or merged into another. Its dice and figures may still be shown."""
    is_superseded: bool = False
    """It is left out because of what its step goes on to."""
    is_crowded: bool = False
    """It comes in a Turn that is already long."""
    tags: list[str] = field(default_factory=list)
    """The circumstances that a wording may be specific to, the most specific first."""

    @property
    def key(self) -> str:
        return self.phrase.key

    @property
    def key_with_form(self) -> str:
        return f"{self.key}-{self.beat.form(self.phrase)}"

    @property
    def who(self) -> tuple[Noun, ...]:
        return nouns_in(self.entry.phrase.args.get("who", ()))

    @property
    def is_players(self) -> bool:
        return any(one.id in self.entry.played for one in self.who)


def nouns_in(word: Word) -> tuple[Noun, ...]:
    return tuple(part for part in (word if isinstance(word, tuple) else (word,)) if isinstance(part, Noun))


def follows(items: Sequence[Item], at: int, keys: Sequence[str]) -> bool:
    """Whether one of those events came earlier in its step."""
    return any(one.key in keys and one.entry.step == items[at].entry.step for one in items[:at])


def within_turn(items: Iterable[Item]) -> Iterator[Item]:
    """Those up to the first Turn heading, going forward or back."""
    return takewhile(lambda one: one.key != "turn-began", items)
