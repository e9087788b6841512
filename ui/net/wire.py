"""The socket's messages: those of `ui.session.seat.messages`, each with its `type`. See docs/protocol.md."""

import logging
from collections.abc import Iterator
from typing import TypeVar

import msgspec
from msgspec import Struct

from engine.core import AnswerError, Language, Noun, Phrase, Prose, place
from engine.narration import Style
from engine.text import Inflected, printable

T = TypeVar("T")

VERSION = 1
MAX_MESSAGE = 64 * 1024
"""From a seat, in bytes."""
REFUSED = 4000
"""The close code after which a seat must not connect again by itself."""
SILENT = logging.Logger("bulkhead.net", logging.CRITICAL + 1)
"""websockets logs messages, and so secrets, at debug level. Its warnings would also be written over the screen."""


class Hello(Struct, frozen=True, omit_defaults=True):
    """A connection's first message."""

    secret: str
    language: Language | None = None
    style: Style = Style()
    phrases: bool = False
    """For `bulkhead join`, which words the view itself. It is sent phrases, and a `Glossary` for their nouns."""
    page: bool = False
    """For the page, which is also sent its `PageExtras`."""
    version: int = VERSION


class Glossary(Struct, frozen=True):
    """All that a remote narrator is told of the scenario."""

    ruleset: str
    names: tuple[tuple[Noun, Inflected], ...]


class Envelope(Struct, frozen=True):
    """The keys that a message from the host has besides those of its `Update` or `Reply`."""

    type: str
    ref: str = ""
    message: str = ""
    retry_after: float | None = None
    glossary: Glossary | None = None


class _Ref(Struct):
    ref: str


def encode(type_: str, **fields: object) -> str:
    return msgspec.json.encode({"type": type_, **fields}).decode()


def decode(message: str | bytes, kind: type[T]) -> T:
    """Also for the lines of `--json`."""
    if len(message) > MAX_MESSAGE:
        raise AnswerError("json-too-long", limit=MAX_MESSAGE)
    try:
        return msgspec.json.decode(message, type=kind)
    except (ValueError, RecursionError) as error:
        raise AnswerError("json-unreadable", detail=printable(str(error)[:200])) from error


def ref_in(message: str | bytes) -> str:
    """Of a request that cannot be read as a whole, so that its error can still be matched to it."""
    try:
        return decode(message, _Ref).ref
    except AnswerError:
        return ""


def nouns_in(value: object) -> Iterator[Noun]:
    """With the name of each zone that something is said to be in."""
    if isinstance(value, Noun):
        yield value
    elif isinstance(value, Phrase | Prose):
        yield from nouns_in(tuple((value.args if isinstance(value, Phrase) else value.roles or {}).values()))
    elif isinstance(value, tuple):
        for part in value:
            if not isinstance(part, str | int):
                yield from nouns_in(part)
    elif isinstance(value, Struct):
        if isinstance(zone := getattr(value, "zone", None), str):
            yield place(zone)
        yield from nouns_in(msgspec.structs.astuple(value))
