"""Compares the events of a game with those that a test expects."""

import json
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from engine.core import Faces, Noun, Phrase, Prose, Word, say
from engine.loading.diagnostics.faults import did_you_mean
from engine.loading.diagnostics.suggestions import near_misses
from engine.narration.narrator import Narrator

Single: TypeAlias = bool | int | str
Wanted: TypeAlias = Mapping[str, Single | tuple[Single, ...]]
"""An event's `kind`, and the values of any of its fields."""


def mismatch(wanted: Wanted, events: Sequence[Phrase], narrator: Narrator, *, should_happen: bool) -> Phrase | None:
    """What happened instead, if anything. An unknown kind or field always fails, so that a typo cannot pass."""
    kind, fields = str(wanted.get("kind", "")), {name: value for name, value in wanted.items() if name != "kind"}
    if kind not in narrator.catalogue:
        advice = did_you_mean(near_misses(kind, narrator.catalogue.sources)) or ""
        return say("test-unknown-event", kind=kind, advice=advice, kinds=_kinds(events))
    alike = [event for event in events if event.key == kind]
    matching = [one for one in alike if all(_has(one, name, value, narrator) for name, value in fields.items())]
    is_misspelt = any(name not in event.args for event in alike for name in fields)
    if bool(matching) == should_happen and not is_misspelt:
        return None
    if not alike:
        return say("test-no-such-event", kinds=_kinds(events))
    shown = ({"kind": kind, **{name: _value(one, narrator) for name, one in event.args.items()}} for event in alike)
    return say("test-events", events=", ".join(map(as_toml, shown)))


def as_toml(event: Wanted) -> str:
    return "{ " + ", ".join(f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in event.items()) + " }"


def _kinds(events: Sequence[Phrase]) -> str:
    return ", ".join(dict.fromkeys(event.key for event in events)) or "-"


def _has(event: Phrase, name: str, wanted: Single | tuple[Single, ...], narrator: Narrator) -> bool:
    """A list must be equal. One value may be any member of a list, or any part of a text."""
    if name not in event.args:
        return False
    word, value = event.args[name], _value(event.args[name], narrator)
    if isinstance(word, Prose | Phrase):
        return str(wanted).casefold() in str(value).casefold()
    if isinstance(value, tuple) and not isinstance(wanted, tuple):
        return wanted in value
    return wanted in (value, (value,))


def _value(word: Word, narrator: Narrator) -> Single | tuple[Single, ...]:
    if isinstance(word, Faces):
        return tuple(die.face for die in word.dice)
    if isinstance(word, tuple):
        return tuple(_single(one, narrator) for one in word)
    return _single(word, narrator)


def _single(word: int | str | Noun | Prose | Phrase, narrator: Narrator) -> Single:
    return word.id if isinstance(word, Noun) else word if isinstance(word, int | str) else narrator.fragment(word)
