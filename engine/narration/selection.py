"""Decides which events are told, in what order, and which are told as one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from engine.core.events import Entry
from engine.core.phrases import Noun, Phrase, Sayable, Word
from engine.narration.beats import PROSE, Beat

_MAY_REPEAT = ("item", "zone")
_UNTOLD_FIELDS = ("dice", "why")


@dataclass(slots=True)
class Item:
    """An event on its way to the page."""

    entry: Entry
    beat: Beat
    phrase: Phrase
    """The entry's, with whatever was merged into it."""
    left_out: bool = False
    """Its sentence is left out or merged into another. Its dice and figures may still be shown."""
    tags: list[str] = field(default_factory=list)
    """The circumstances that a wording may be specific to, the most specific first."""

    @property
    def key(self) -> str:
        return self.phrase.key

    @property
    def who(self) -> tuple[Noun, ...]:
        return nouns_in(self.entry.phrase.args.get("who", ()))

    @property
    def is_players(self) -> bool:
        return any(one.id in self.entry.played for one in self.who)


def nouns_in(word: Word) -> tuple[Noun, ...]:
    return tuple(part for part in (word if isinstance(word, tuple) else (word,)) if isinstance(part, Noun))


def select(items: Sequence[Item]) -> list[Item]:
    chosen: list[Item] = []
    for _, group in groupby(_without_empty_turns(items), lambda item: item.entry.step):
        step = list(group)
        for at, item in enumerate(step):
            item.left_out = any(_supersedes(later, item) for later in step[at + 1 :])
            item.left_out |= any(earlier.key in item.beat.after for earlier in step[:at])
        chosen += _outcomes_first(step)
    _merge(chosen)
    return chosen


def _without_empty_turns(items: Sequence[Item]) -> Iterator[Item]:
    """A Turn in which there was only walking has no heading, so that the walk can be one sentence."""
    for at, item in enumerate(items):
        later = (one.key for one in items[at + 1 :] if one.key != "moved" and one.beat.role != "trivial")
        if item.key != "turn-began" or next(later, None) != item.key:
            yield item


def _supersedes(later: Item, item: Item) -> bool:
    return later.key in item.beat.unless and (not item.who or not later.who or item.who == later.who)


def _outcomes_first(step: Sequence[Item]) -> list[Item]:
    """The rules settle a roll's panic before its result. A story gives the result first."""
    ordered: list[Item] = []
    for item in step:
        at = len(ordered)
        if item.beat.role in ("success", "failure"):
            while at and ordered[at - 1].beat.role in ("reaction", "figure", "trivial"):
                at -= 1
        ordered.insert(at, item)
    return ordered


def _merge(items: Sequence[Item]) -> None:
    told: list[Item] = []
    for item in items:
        if item.left_out or item.beat.role not in (*PROSE, "line"):
            continue
        same_step = [one for one in told if one.entry.step == item.entry.step and item.beat.merges == "who"]
        if first := next((one for one in (*same_step, *told[-1:]) if _are_alike(one, item)), None):
            name = item.beat.merges
            both = (*_parts(first.phrase.args[name]), *_parts(item.phrase.args[name]))
            merged = both if name in _MAY_REPEAT else tuple(dict.fromkeys(nouns_in(both)))
            first.phrase, item.left_out = Phrase(first.key, {**first.phrase.args, name: merged}), True
        else:
            told.append(item)


def _are_alike(one: Item, other: Item) -> bool:
    beat = one.beat
    if not beat.merges or (one.key, beat.form(one.phrase)) != (other.key, beat.form(other.phrase)):
        return False
    if beat.merges == "who" and (one.is_players or other.is_players):
        return False
    ignored = (beat.merges, *_UNTOLD_FIELDS)
    told = (name for name, word in one.phrase.args.items() if name not in ignored and not isinstance(word, int))
    return all(one.phrase.args[name] == other.phrase.args.get(name) for name in told)


def _parts(word: Word) -> tuple[Sayable, ...]:
    return word if isinstance(word, tuple) else (word,) if isinstance(word, Sayable) else ()
