"""A parsed Fluent message."""

from __future__ import annotations

from typing import TypeAlias

from msgspec import Raw, Struct


class Variable(Struct, frozen=True, array_like=True, gc=False, tag=0):
    name: str
    capitalised: bool = False


class Reference(Struct, frozen=True, array_like=True, gc=False, tag=1):
    key: str


class Selection(Struct, frozen=True, array_like=True, gc=False, tag=2):
    variable: str
    variants: list[tuple[float | str, Pattern]]
    default: int
    """Its place among the variants."""


class Unusual(Struct, frozen=True, array_like=True, gc=False, tag=3):
    """What only fluent.runtime can format, such as a term, or `NUMBER` of a `variable`."""

    variable: str = ""


Part: TypeAlias = str | Variable | Reference | Selection | Unusual
Pattern: TypeAlias = list[Part]


class Message(Struct, frozen=True, array_like=True, gc=False):
    """One message or term, as fluent.syntax parsed it."""

    source: str
    references: list[str]
    """The keys of the messages and terms that it uses."""
    wordings: Raw = Raw(b"\x90")
    """Its value and attributes, as a list of `Pattern` in MessagePack. Empty if only fluent.runtime can format it."""
