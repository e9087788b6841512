"""A parsed Fluent message."""

import msgspec


class Message(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """One message or term, as fluent.syntax parsed it."""

    source: str
    references: list[str]
    """The keys of the messages and terms that it uses."""
    plain_parts: list[str] | None
    """Text and variable names, alternating. `None` if it holds anything else."""
