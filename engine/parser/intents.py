"""What a command can turn out to ask for."""

from typing import TypeAlias

from msgspec import Struct

from engine.core import Noun, Phrase, ZoneId


class Answers(Struct, frozen=True):
    """Answer one question after another, each with its picks."""

    each: tuple[tuple[str, ...], ...]

    @classmethod
    def singly(cls, *ids: str) -> "Answers":
        return cls(tuple((id_,) for id_ in ids))


class Travel(Struct, frozen=True):
    zone: ZoneId


class LookAt(Struct, frozen=True):
    noun: Noun


class Remark(Struct, frozen=True):
    """An answer in character, which changes nothing and takes no time."""

    phrase: Phrase


class Command(Struct, frozen=True):
    """One that is put to the program rather than to the story, such as `map` or `save`."""

    name: str
    argument: str = ""


class Which(Struct, frozen=True):
    """More than one thing fits, or one does on doubtful grounds. Each comes with the number that picks it."""

    among: tuple[tuple[int, Phrase], ...]


class Incomplete(Struct, frozen=True):
    """A verb with no object. The next line may give it one."""

    question: Phrase


class Wondering(Struct, frozen=True):
    """A question about something that could be done. It is described, and not done."""

    deed: Answers | Travel | Command


Intent: TypeAlias = Answers | Travel | LookAt | Remark | Command | Which | Incomplete | Wondering
