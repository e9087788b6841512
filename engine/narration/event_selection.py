"""Decides which events are told, in what order, and which are told as one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from engine.core.events import Entry
from engine.core.phrases import SOMETHING, Noun, Phrase, Sayable, Word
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
    def key_with_form(self) -> str:
        return f"{self.key}-{self.beat.form(self.phrase)}"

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
            item.left_out = any(_supersedes(later, item, item.beat.unless) for later in step[at + 1 :])
            item.left_out |= any(_supersedes(earlier, item, item.beat.after) for earlier in step[:at])
        chosen += _outcomes_first(step)
    _merge(chosen)
    return chosen


def _without_empty_turns(items: Sequence[Item]) -> Iterator[Item]:
    """A Turn in which there was only walking has no heading, so that the walk can be one sentence."""
    for at, item in enumerate(items):
        later = (one.key for one in items[at + 1 :] if one.key != "moved" and one.beat.role != "trivial")
        if item.key != "turn-began" or next(later, None) != item.key:
            yield item


def _supersedes(other: Item, item: Item, keys: Sequence[str]) -> bool:
    is_listed = other.key in keys or other.key_with_form in keys
    return is_listed and (not item.who or not other.who or item.who == other.who)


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
    for item in (item for item in items if not item.left_out and item.beat.role in (*PROSE, "line")):
        if told and item.key in told[-1].beat.before and told[-1].who == item.who and not item.is_players:
            told.pop().left_out = True
        same_step = [one for one in told if one.entry.step == item.entry.step and item.beat.merges == ("who",)]
        pairs = ((one, name) for one in (*same_step, *told[-1:]) for name in item.beat.merges)
        if pair := next(((one, name) for one, name in pairs if _differ_only_in(name, one, item)), None):
            first, name = pair
            both = (*_parts(first.phrase.args[name]), *_parts(item.phrase.args[name]))
            merged = both if name in _MAY_REPEAT else tuple(dict.fromkeys(nouns_in(both)))
            first.phrase, item.left_out = Phrase(first.key, {**first.phrase.args, name: merged}), True
        else:
            told.append(item)


def _differ_only_in(field: str, one: Item, other: Item) -> bool:
    if one.key_with_form != other.key_with_form or (field == "who" and not _can_be_listed(one, other)):
        return False
    ignored = (field, *_UNTOLD_FIELDS)
    told = (name for name, word in one.phrase.args.items() if name not in ignored and not isinstance(word, int))
    return all(one.phrase.args[name] == other.phrase.args.get(name) for name in told)


def _can_be_listed(one: Item, other: Item) -> bool:
    """A player may be "you", and "something" cannot be counted."""
    return not (one.is_players or other.is_players or SOMETHING in (*one.who, *other.who))


def _parts(word: Word) -> tuple[Sayable, ...]:
    return word if isinstance(word, tuple) else (word,) if isinstance(word, Sayable) else ()
