"""How a character is made under a rule set, as scenarios/creator has it."""

from functools import cache
from typing import TypeAlias

import msgspec
import tomli

from engine.content.folders import BUNDLED

Data: TypeAlias = dict[str, object]
Words: TypeAlias = dict[str, str]
"""By language."""


class _Row(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class Option(_Row, kw_only=True):
    cost: int = 1
    name: Words | None = None
    text: Words | None = None
    """Both are the library's, if left out."""
    value: Data | None = None
    """What goes on the sheet, in place of its id."""
    also: Data = {}
    """Other keys that it puts on the sheet."""
    favours: tuple[str, ...] = ()
    """Ratings and options of later steps that a random character leans toward."""


class _Step(_Row, kw_only=True, tag_field="kind"):
    key: str
    """Of a `[crew]` entry."""
    title: Words
    text: Words
    budget: int


class Ratings(_Step, kw_only=True, tag="ratings"):
    """The budget is spent in raising these from their least."""

    least: int
    most: int
    message: str
    """With a rating's id after it, the message that names that rating."""
    ratings: dict[str, Words]
    """What each is good for."""


class Picks(_Step, kw_only=True, tag="picks"):
    options: dict[str, Option]
    single: bool = False
    """The key holds one value, and not a list."""
    optional: bool = False
    """Some of the budget may be left."""


Step: TypeAlias = Ratings | Picks


class Recipe(_Row, kw_only=True):
    steps: list[Step]
    personal: tuple[str, ...]
    """The keys that belong to a person and not to a place in the crew, besides those of the steps."""
    secrets: Data = {}
    """Values of those keys that are the story's all the same, and stay with the place."""
    refers: dict[str, str]
    """By key, the table of the scenario that its ids name."""

    @property
    def own_keys(self) -> list[str]:
        return list(dict.fromkeys(["name", "role", "text", *(step.key for step in self.steps), *self.personal]))

    def on_sale(self, key: str) -> list[str]:
        return [id_ for step in self.steps if isinstance(step, Picks) and step.key == key for id_ in step.options]


@cache
def recipe(ruleset: str) -> Recipe:
    return msgspec.convert(tomli.loads((BUNDLED / "creator" / f"{ruleset}.toml").read_text("utf-8")), Recipe)


@cache
def stock_names() -> dict[str, list[str]]:
    """First names by gender, and the surnames under `any`."""
    names = tomli.loads((BUNDLED / "creator" / "names.toml").read_text("utf-8"))
    return msgspec.convert(names, dict[str, list[str]])
