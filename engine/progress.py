"""How far a game has got: the state as the current step began, and what has been answered and shown since."""

from collections.abc import Iterable

from msgspec import Struct

from engine.core.dice import Rolled
from engine.core.events import Entry
from engine.core.phrases import Faces


class Answer(Struct, frozen=True):
    kind: str
    picks: tuple[str, ...]


class Shown(Struct, frozen=True):
    """What led up to one question. A replay repeats it, so that changed rules cannot alter what a player has seen."""

    rolls: tuple[Rolled, ...]
    lines: tuple[Entry, ...]


class Progress(Struct, frozen=True):
    """With the scenario and the journal, all that it takes to resume."""

    state: bytes
    sheets: bytes
    """Both JSON, as they were when the current step began."""
    settled: int
    """The length of the journal then. Replaying `answers` writes the rest again."""
    answers: tuple[Answer, ...] = ()
    shown: tuple[Shown, ...] = ()
    """Before the step's first question, and after each answer. The earliest saves have none."""

    @property
    def lines(self) -> list[Entry]:
        """The journal from `settled` on."""
        return [line for shown in self.shown[: len(self.answers) + 1] for line in shown.lines]


def dice_in(lines: Iterable[Entry]) -> list[Faces]:
    return [word for line in lines for word in line.phrase.args.values() if isinstance(word, Faces)]
