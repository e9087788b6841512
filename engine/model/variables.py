"""Models of the story's variables."""

from collections.abc import Mapping
from typing import Annotated

from engine.model.effects import VarRef
from engine.model.fields import Flag, Number, model
from engine.model.notes import Branch, ChosenBy, Limits, String
from engine.model.scope import Value


@model
class Drawn:
    """A variable whose starting value the game's seed decides."""

    among: Annotated[tuple[Flag | Number | String, ...], Limits(min_length=1, max_length=100)]
    """The possible values, all of one type. List one twice to double its chance."""
    unlike: tuple[VarRef, ...] = ()
    """It differs from these variables, which come before it."""


Variable = Annotated[
    Annotated[Flag | Number | String, Branch("value")] | Annotated[Drawn, Branch("Drawn")],
    ChosenBy(lambda given: "Drawn" if isinstance(given, dict) else "value"),
]


def starting_values(variables: Mapping[str, Value | Drawn]) -> dict[str, tuple[Value, ...]]:
    """The values that each variable may start with."""
    return {name: start.among if isinstance(start, Drawn) else (start,) for name, start in variables.items()}


def type_as_written(start: object) -> type[Value]:
    """A variable's type, from its TOML value before validation."""
    match start:
        case {"among": [first, *_]}:
            start = first
    return type(start) if isinstance(start, bool | str) else int
