"""Keeps count of the author's texts that a reader has read, and finds those that are better left out."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from engine.core import Noun, Prose, Word
from engine.model.effects import Say
from engine.narration.beats import PROSE
from engine.narration.items import Item, follows, nouns_in, within_turn
from engine.narration.memory import ReaderMemory
from engine.narration.narrator import Narrator
from engine.narration.objective_lines import is_same_deed, is_summed_up

if TYPE_CHECKING:
    from engine.model.scenario import Scenario

_BACKGROUND_READINGS = 2
_GOALS = ("objective-given", "way-offered", "step-given", "objective-done")


class AuthoredTexts:
    def __init__(self, scenario: "Scenario", memory: ReaderMemory, narrator: Narrator) -> None:
        self._narrator = narrator
        self._scenario, self._readings = scenario, memory.texts
        rows = scenario.tables[table].rows if (table := scenario.director.ambient) else ()
        only_words = (row.do for row in rows if all(isinstance(effect, Say) for effect in row.do))
        self._ambient = {_key(effect.say) for effects in only_words for effect in effects if isinstance(effect, Say)}

    def is_read(self, item: Item) -> bool:
        return _text_of(item) in self._readings

    def count(self, item: Item) -> None:
        if text := _text_of(item):
            self._readings[text] = self._readings.get(text, 0) + 1

    def is_needless(self, items: Sequence[Item], at: int) -> bool:
        item = items[at]
        if item.key == "described" and item.beat.role in PROSE and at and items[at - 1].key == "sighted":
            # Two kinds may share a description, a traitor needs none, and it is written of the living.
            return self.is_read(item) or items[at - 1].is_crew or items[at - 1].key_with_form == "sighted-dead"
        if item.key == "said" and item.beat.role == "prose" and at:
            is_worn = self._readings.get(_text_of(item), 0) >= _BACKGROUND_READINGS and _is_background(item, items)
            is_doubled = any(one.phrase == item.phrase for one in within_turn(reversed(items[:at])))
            return is_worn or is_doubled or (_text_of(item) in self._ambient and self._is_eventful(items, at))
        if item.key_with_form == "sighted-neutral" and "here" in item.tags:
            return all(self._is_named(one, items[:at]) for one in nouns_in(item.phrase.args["who"]))
        is_done_early = item.key == "objective-done" and not self.is_read(item) and follows(items, at, _GOALS)
        is_told_twice = is_same_deed(self._scenario, item, items[:at])
        return is_done_early or is_told_twice or is_summed_up(self._scenario, item, items[at + 1 :])

    def is_description_next(self, items: Sequence[Item], at: int) -> bool:
        """Whether it names a thing whose description comes next."""
        thing, following = items[at].phrase.args.get("thing"), items[at + 1 : at + 2]
        text = self._scenario.things[thing.id].text if isinstance(thing, Noun) and thing.section == "things" else None
        return text is not None and any(one.phrase.args.get("text") == text for one in following)

    def _is_named(self, actor: Noun, earlier: Sequence[Item]) -> bool:
        """Whether the author has brought them on since the last move."""
        scene = takewhile(lambda one: one.key != "moved", reversed(earlier))
        texts = (one.phrase.args["text"] for one in scene if one.key in ("said", "described") and not one.left_out)
        name = re.compile(rf"\b{re.escape(self._narrator.say(actor))}\b")
        return any(name.search(self._narrator.say(text)) for text in texts if isinstance(text, Prose))

    def _is_eventful(self, items: Sequence[Item], at: int) -> bool:
        """Whether an ambient line would lengthen a long Turn, or come between parts of the author's own scene."""
        beside = (*items[at - 1 : at], *items[at + 1 : at + 2])
        return items[at].is_crowded or any(one.key == "said" and _text_of(one) not in self._ambient for one in beside)


def _key(text: Word | None) -> str:
    return repr(text.by_language) if isinstance(text, Prose) else ""


def _text_of(item: Item) -> str:
    return _key(item.phrase.args.get("text"))


def _is_background(item: Item, items: Sequence[Item]) -> bool:
    """Whether the story says it unprompted, and nothing else happens."""
    return item.entry.cause != "crew" and all(other is item or other.entry.step != item.entry.step for other in items)
