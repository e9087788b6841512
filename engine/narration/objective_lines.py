"""Keeps short what is told of objectives that are over."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.core import Entry, Phrase, Prose
from engine.narration.items import Item
from engine.story.objective_text import task_of

if TYPE_CHECKING:
    from engine.model.scenario import Scenario

_OVER = ("objective-done", "way-closed")


def is_summed_up(scenario: "Scenario", item: Item, later: Sequence[Item]) -> bool:
    """Whether it is a way or a step that is over, and the passage goes on to say that its whole is done."""
    done = [one.phrase.args["text"] for one in later if one.key == "objective-done"] if item.key in _OVER else []
    return bool(done) and any(text in done for text in _wholes(scenario, item))


def is_same_deed(scenario: "Scenario", item: Item, earlier: Sequence[Item]) -> bool:
    """Whether it is a step that two ways share, and the passage has just given or finished the other."""
    goal = _goal_of(scenario, item) if item.key in ("step-given", "objective-done") else None
    return goal is not None and any(one.key == item.key and _goal_of(scenario, one) == goal for one in earlier)


def without_advice(entry: Entry) -> Entry:
    """An objective's later sentences are advice, which is of no use once it is over."""
    text = entry.phrase.args.get("text")
    if entry.phrase.key not in _OVER or not isinstance(text, Prose):
        return entry
    return replace(entry, phrase=Phrase(entry.phrase.key, {"text": task_of(text)}))


def _id_of(scenario: "Scenario", item: Item) -> str | None:
    return next((id_ for id_, one in scenario.objectives.items() if one.text == item.phrase.args["text"]), None)


def _goal_of(scenario: "Scenario", item: Item) -> str | None:
    id_ = _id_of(scenario, item)
    return scenario.objectives[id_].goal if id_ and scenario.objective_parents[id_] else None


def _wholes(scenario: "Scenario", item: Item) -> Iterator[Prose]:
    id_ = _id_of(scenario, item)
    while id_ and (id_ := scenario.objective_parents[id_]):
        yield scenario.objectives[id_].text
