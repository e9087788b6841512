"""Each rule set's character creation rules, read from scenarios/creator."""

from functools import cache
from typing import TypeAlias

import msgspec
import tomli

from engine.loading.folders import BUNDLED

Data: TypeAlias = dict[str, object]
Words: TypeAlias = dict[str, str]
"""A text by language."""


class _Row(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class Option(_Row, kw_only=True):
    cost: int = 1
    name: Words | None = None
    text: Words | None = None
    """`name` and `text` default to those of the library's entry."""
    value: Data | None = None
    """The value to put on the sheet instead of the option's id."""
    also: Data = {}
    """Other keys that this option sets on the sheet."""
    favours: tuple[str, ...] = ()
    """Ratings and options of later steps that a random character is more likely to buy."""


class Advance(_Row, kw_only=True):
    """How a campaign's experience raises a step's ratings, or adds to its picks."""

    price: int = 0
    per_level: int = 0
    """Added to `price` for each point of the new rating."""
    most: int
    """The highest rating, or the most picks."""
    advised: tuple[str, ...] = ()
    """What bots prefer."""


class Ailment(_Row, kw_only=True):
    """A key of the sheet that a campaign's clinic can clear."""

    price: int
    """As a multiple of the port's price for treatment."""
    message: str = ""
    """The key of its name, completed by the id if the sheet lists ids. By default it has the name of its entry."""
    clears: dict[str, tuple[str, ...]] = {}
    """For an id, the other keys that go with it."""
    renamed_by: str = ""
    """The key of a table that gives, for an id, the entry whose name it has."""


class _Step(_Row, kw_only=True, tag_field="kind"):
    key: str
    """The key of the `[crew]` entry that this step fills."""
    title: Words
    text: Words
    budget: int
    advance: Advance | None = None


class Ratings(_Step, kw_only=True, tag="ratings"):
    """A step whose budget is spent on raising ratings above `least`."""

    least: int
    most: int
    message: str
    """The prefix of the message keys that name the ratings; a rating's id completes the key."""
    ratings: dict[str, Words]
    """A description of each rating, by id."""


class Picks(_Step, kw_only=True, tag="picks"):
    options: dict[str, Option]
    single: bool = False
    """Whether the key holds a single value instead of a list."""
    optional: bool = False
    """Whether part of the budget may be left unspent."""


Step: TypeAlias = Ratings | Picks


class CreationRules(_Row, kw_only=True):
    steps: list[Step]
    personal: tuple[str, ...]
    """Keys that belong to the character and not to the crew slot, in addition to the steps' keys."""
    secrets: Data = {}
    """Values of personal keys that are story secrets, and so stay with the crew slot."""
    refers: dict[str, str]
    """For each key that holds ids, the scenario table that they refer to."""
    ailments: dict[str, Ailment]
    essentials: tuple[str, ...]
    """The gear that bots buy in a campaign if none of the crew has it."""

    @property
    def own_keys(self) -> list[str]:
        return list(dict.fromkeys(["name", "role", "text", *(step.key for step in self.steps), *self.personal]))

    def option_ids(self, key: str) -> list[str]:
        return [id_ for step in self.steps if isinstance(step, Picks) and step.key == key for id_ in step.options]


@cache
def recipe(ruleset: str) -> CreationRules:
    return msgspec.convert(tomli.loads((BUNDLED / "creator" / f"{ruleset}.toml").read_text("utf-8")), CreationRules)


@cache
def stock_names() -> dict[str, list[str]]:
    """First names by gender, and the surnames under `any`."""
    names = tomli.loads((BUNDLED / "creator" / "names.toml").read_text("utf-8"))
    return msgspec.convert(names, dict[str, list[str]])
