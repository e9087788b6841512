"""Models of scenery, and of an author's responses to verbs."""

import re
from collections.abc import Mapping
from dataclasses import field, fields
from typing import Annotated, Literal

from engine.core import LANGUAGES, Prose, language_code
from engine.model.conditions import Condition
from engine.model.effects import Effects
from engine.model.fields import Flag, ItemRef, Named, Text, is_text, model, text_as_table
from engine.model.notes import Before


@model
class Variant:
    """A description that depends on the state of the story."""

    when: Condition
    """It is used while this holds."""
    text: Text
    """The description."""


@model
class Response:
    """The answer to one verb. It takes no time. A text alone stands for a table with only `text`."""

    text: Text | None = None
    """What the player reads."""
    when: Condition | None = None
    """It applies only while this holds."""
    variants: tuple[Variant, ...] = ()
    """The first that holds replaces `text` and `again`."""
    clue: Flag = False
    """Its text is kept in the journal."""
    items: tuple[ItemRef, ...] = ()
    """These come to light, and can then be picked up."""
    hiding: Text | None = None
    """A good place to hide that the zone has from then on, worded to follow "hides"."""
    do: Effects = ()
    """Its effects."""
    again: Text | None = None
    """Replaces `text` once its clue, items, hiding place or effects have been had."""
    repeat: Literal["once", "always"] = "once"
    """Whether `do` runs only the first time, or every time."""

    @property
    def changes_the_game(self) -> bool:
        return bool(self.clue or self.items or self.hiding or self.do)


Verbs = Mapping[str, Annotated[Response, Before(text_as_table, written=Text)]]


@model
class Responsive(Named):
    verbs: Verbs = field(default_factory=dict)
    """Responses to verbs that the rules have no action for, such as `smell` or `"push|pull"`."""


@model
class Scenery(Response):
    """Something that a zone's text mentions. Its key is its keywords, with `|` between them, and its own `text` is the
    response to examining it."""

    words: Text | None = None
    """Its keywords in other languages, as in `words.es = "grava|saco"`."""
    verbs: Verbs = field(default_factory=dict)
    """Responses to other verbs."""


def _by_keywords(value: object) -> object:
    """Takes the entries out of `scenery.en` and `scenery.es`, each with its key as its `words` in that language."""
    if not isinstance(value, dict):
        return value
    entries: dict[str, object] = {}
    for key, entry in value.items():
        if not (isinstance(entry, dict) and _is_language_table(key, entry)):
            entries[key] = entry
            continue
        for words, one in entry.items():
            table = text_as_table(one)
            entries[f"{key}.{words}"] = {**table, "words": {key: words}} if isinstance(table, dict) else table
    return entries


def _is_language_table(key: str, entry: dict[str, object]) -> bool:
    """A keyword such as `fan` is also the code of a language, so the entry's own keys decide."""
    is_entry = is_text(entry) or any(one.name in entry for one in fields(Scenery))
    return key in LANGUAGES or (not is_entry and language_code(key) is not None)


_Entry = Annotated[Scenery, Before(text_as_table, written=Text)]
SceneryTable = Annotated[
    Mapping[str, _Entry],
    Before(_by_keywords, written=Mapping[str, _Entry | Mapping[str, _Entry]]),
]


def keywords_of(key: str, scenery: Scenery) -> Prose:
    """By language. Those of an entry in `scenery.es` or the like are in that language alone."""
    words = scenery.words.by_language if scenery.words else {}
    return Prose(words if key.partition(".")[0] in words else {"": key, **words})


def split_keywords(keywords: str) -> list[str]:
    return [word.strip() for word in re.split("[|,]", keywords) if word.strip()]
