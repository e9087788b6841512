"""Corrects an event by what follows it in the same passage."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from engine.core import Phrase
from engine.narration.beats import PROSE
from engine.narration.items import JOBS, Item, nouns_in, within_turn
from engine.world.noise import FOOTFALLS

_NEAR = ("heard-here", "heard-near", "sighted-hostile", "threatened-here", "threatened-near")
_DISTANCES = ("here", "near", "far")
_FOOTFALLS = (*FOOTFALLS, "own", "tremor")
_CRASHES = ("crash", "blast", "clatter")


def with_hindsight(items: Sequence[Item]) -> Iterator[Item]:
    is_over = any(item.key == "ended" for item in items)
    for at, item in enumerate(items):
        later = islice(items, at + 1, None)
        if item.key in ("lull", "omen"):  # each says that the danger is far off
            item.left_out |= any(map(_is_near, within_turn(later)))
            # A job may have drawn something near, or set a clock running, and those at rest need no advice to.
            item.left_out |= item.key == "lull" and any(one.key in ("used", "rested") for one in items[:at])
        elif item.key in ("fight-ended", "overrun"):  # each says that all is quiet
            is_won = item.key_with_form == "fight-ended-won"
            item.left_out |= any(one.key == "fight-began" or (is_won and _is_near(one)) for one in within_turn(later))
        elif item.key == "heard":
            item.left_out |= _is_restated(item, items[:at]) or _is_overtaken(item, later)
        elif item.key_with_form == "sound-moved-come":  # it is about to be seen
            item.left_out |= any(one.phrase.args.get("origin") == item.phrase.args["toward"] for one in later)
        elif item.key == "paid-no-heed":
            item.left_out |= any(one.phrase.args.get("watcher") in item.who for one in within_turn(later))
        elif item.key == "reconsidered":
            item.left_out |= any(_walks_on(item, one) or (one.key in JOBS and one.who == item.who) for one in later)
        elif item.key in JOBS and "item" not in item.phrase.args:  # an item stays with whoever carries it
            _name_the_doer(item, later)
        if not (is_over and item.entry.tone == "tip"):  # a new objective is of no use by then
            yield item


def _is_near(item: Item) -> bool:
    return item.key_with_form in _NEAR or (item.key == "moved" and not item.is_crew)


def _is_restated(sound: Item, earlier: Sequence[Item]) -> bool:
    """Whether it is the noise of something that the author has just described."""
    is_described = any(one.key == "said" and one.entry.step == sound.entry.step for one in earlier)
    return is_described and sound.phrase.args["sound"] in _CRASHES


def _is_overtaken(sound: Item, later: Iterator[Item]) -> bool:
    """Whether it is a footfall, and the next thing told is another that is no further off."""
    following = next((one for one in later if one.beat.role in (*PROSE, "line")), None)
    if following is None or not (_is_footfall(sound) and _is_footfall(following)):
        return False
    first, second = (_DISTANCES.index(str(one.phrase.args["distance"])) for one in (sound, following))
    return second <= first


def _is_footfall(item: Item) -> bool:
    return item.key == "heard" and item.phrase.args["sound"] in _FOOTFALLS


def _walks_on(pause: Item, item: Item) -> bool:
    is_walk = item.key == "moved" and item.phrase.args["manner"] not in ("run", "forced")
    return is_walk and pause.who[0] in item.who


def _resists(item: Item, job: Item) -> bool:
    return item.beat.role == "roll" and item.who == nouns_in(job.phrase.args.get("target", ()))


def _name_the_doer(use: Item, later: Iterator[Item]) -> None:
    """A group's job is reported under its leader, but is rolled for by whoever is best at it."""
    step = takewhile(lambda one: one.entry.step == use.entry.step, later)
    # Whoever is asked may roll first, to resist.
    first = next(
        (one for one in step if one.key != "said" and one.beat.role != "notice" and not _resists(one, use)), None
    )
    if (
        first
        and len(first.who) == 1
        and not first.beat.incidental
        and (first.beat.role == "roll" or first.key == "mastered")
    ):
        use.phrase = Phrase(use.key, {**use.phrase.args, "who": first.who[0]})
