"""Language-independent messages and their arguments. The narrator turns them into text."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct


class Noun(Struct, frozen=True, gc=False, tag="noun"):
    """Something that the scenario names: `section` is the table that holds it, or `actors` for crew and NPCs."""

    section: str
    id: str


SOMETHING = Noun("actors", "")
"""Stands in for an actor whom the listener cannot see."""


@lru_cache(maxsize=4096)
def place(zone: str) -> Noun:
    return Noun("zones", zone)


class Prose(Struct, frozen=True, tag="prose"):
    """An author's text by language ("" is the scenario's own), with the values of its placeholders."""

    by_language: dict[str, str]
    roles: dict[str, Word] | None = None


class Die(Struct, frozen=True, array_like=True):
    face: int
    kind: str
    """The rule set's name for this sort of die. Dice of one kind are shown together."""
    mark: Literal["hit", "bane", ""] = ""


class Faces(Struct, frozen=True, tag="faces"):
    dice: tuple[Die, ...]


class Phrase(Struct, frozen=True, gc=False, tag="phrase"):
    """A catalogue message's key, with its variables."""

    key: str
    args: dict[str, Word]


Sayable: TypeAlias = Noun | Prose | Phrase
Word: TypeAlias = int | str | Noun | Prose | Phrase | Faces | tuple[Noun | Prose | Phrase, ...]
"""A plain `str` is for selecting among a message's forms, or for text that is the same in every language."""


def say(key: str, /, **args: Word) -> Phrase:
    return Phrase(key, args)
