"""A game's position: the state at the start of the current step, and the answers and lines since."""

from collections.abc import Iterable

from msgspec import Struct

from engine.core import Entry, Faces, Rolled


class Answer(Struct, frozen=True):
    kind: str
    picks: tuple[str, ...]


class Shown(Struct, frozen=True):
    """The rolls and lines before one question. A replay repeats them, so new rules cannot alter what was seen."""

    rolls: tuple[Rolled, ...]
    lines: tuple[Entry, ...]


class Progress(Struct, frozen=True):
    """Everything needed to resume, apart from the scenario and the journal."""

    state: bytes
    sheets: bytes
    """`state` and `sheets` are JSON, as at the start of the current step."""
    settled: int
    """The journal's length at the start of the step. Replaying `answers` rewrites the rest."""
    answers: tuple[Answer, ...] = ()
    shown: tuple[Shown, ...] = ()
    """One for the step's first question, and one after each answer. The earliest saves have none."""

    @property
    def lines(self) -> list[Entry]:
        """The journal from `settled` on."""
        return [line for shown in self.shown[: len(self.answers) + 1] for line in shown.lines]


def dice_in(lines: Iterable[Entry]) -> list[Faces]:
    return [word for line in lines for word in line.phrase.args.values() if isinstance(word, Faces)]
