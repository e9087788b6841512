"""Corrects an event by what follows it in the same passage."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from engine.core import Phrase
from engine.narration.items import Item

_NEAR = ("heard-here", "heard-near", "sighted-hostile", "threatened-here", "threatened-near")


def with_hindsight(items: Sequence[Item]) -> Iterator[Item]:
    is_over = any(item.key == "ended" for item in items)
    for at, item in enumerate(items):
        later = islice(items, at + 1, None)
        if item.key in ("lull", "omen"):  # each says that the danger is far off
            turn = takewhile(lambda one: one.key != "turn-began", later)
            item.left_out |= any(map(_is_near, turn))
            # The job may have been to draw something near, or have set a clock running.
            item.left_out |= item.key == "lull" and any(one.key == "used" for one in items[:at])
        elif item.key == "reconsidered":
            item.left_out |= any(_walks_on(item, one) for one in later)
        elif item.key == "used":
            _name_the_doer(item, later)
        if not (is_over and item.entry.tone == "tip"):  # a new objective is of no use by then
            yield item


def _is_near(item: Item) -> bool:
    return item.key_with_form in _NEAR or (item.key == "moved" and not item.is_crew)


def _walks_on(pause: Item, item: Item) -> bool:
    is_walk = item.key == "moved" and item.phrase.args["manner"] not in ("run", "forced")
    return is_walk and pause.who[0] in item.who


def _name_the_doer(use: Item, later: Iterator[Item]) -> None:
    """A group's job is reported under its leader, but is rolled for by whoever is best at it."""
    step = takewhile(lambda one: one.entry.step == use.entry.step, later)
    first = next((one for one in step if one.key != "said"), None)
    if first and len(first.who) == 1 and (first.beat.role == "roll" or first.key == "mastered"):
        use.phrase = Phrase(use.key, {**use.phrase.args, "who": first.who[0]})
