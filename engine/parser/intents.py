"""What a command can turn out to ask for."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.core.ids import ZoneId
from engine.core.phrases import Noun, Phrase


@dataclass(frozen=True, slots=True)
class Answers:
    """Answer one question after another, each with its picks."""

    each: tuple[tuple[str, ...], ...]

    @classmethod
    def singly(cls, *ids: str) -> "Answers":
        return cls(tuple((id_,) for id_ in ids))


@dataclass(frozen=True, slots=True)
class Travel:
    zone: ZoneId


@dataclass(frozen=True, slots=True)
class LookAt:
    noun: Noun


@dataclass(frozen=True, slots=True)
class Remark:
    """An answer in character, which changes nothing and takes no time."""

    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Command:
    """One that is put to the program rather than to the story, such as `map` or `save`."""

    name: str
    argument: str = ""


@dataclass(frozen=True, slots=True)
class Which:
    """More than one thing fits, or one does on doubtful grounds. Each comes with the number that picks it."""

    among: tuple[tuple[int, Phrase], ...]


@dataclass(frozen=True, slots=True)
class Incomplete:
    """A verb with no object. The next line may give it one."""

    question: Phrase


@dataclass(frozen=True, slots=True)
class Wondering:
    """A question about something that could be done. It is described, and not done."""

    deed: Answers | Travel | Command


Intent: TypeAlias = Answers | Travel | LookAt | Remark | Command | Which | Incomplete | Wondering
