"""Corrects an event by what follows it in the same passage."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.core import Phrase
from engine.narration.beats import PROSE
from engine.narration.items import JOBS, Item, nouns_in, within_turn
from engine.world.noise import FOOTFALLS

_NEAR = ("heard-here", "heard-near", "sighted-hostile", "threatened-here", "threatened-near")
_DISTANCES = ("here", "near", "far")
_FOOTFALLS = (*FOOTFALLS, "own", "tremor")
_CRASHES = ("crash", "blast", "clatter")


class _Around(NamedTuple):
    """The other events of a passage."""

    earlier: Sequence[Item]
    later: Sequence[Item]


def with_hindsight(items: Sequence[Item]) -> Iterator[Item]:
    is_over = any(item.key == "ended" for item in items)
    for at, item in enumerate(items):
        if is_outdated := _OUTDATED.get(item.key_with_form) or _OUTDATED.get(item.key):
            item.left_out |= is_outdated(item, _Around(items[:at], items[at + 1 :]))
        elif item.key in JOBS:
            _name_the_doer(item, items[at + 1 :])
        if not (is_over and item.entry.tone == "tip"):  # a new objective is of no use by then
            yield item


def _danger_comes_near(_: Item, around: _Around) -> bool:
    return any(map(_is_near, within_turn(around.later)))


def _is_no_time_to_rest(lull: Item, around: _Around) -> bool:
    """A job may have drawn something near, or set a clock running, and those at rest need no advice to."""
    return _danger_comes_near(lull, around) or any(one.key in ("used", "rested", "overrun") for one in around.earlier)


def _fight_resumes(_: Item, around: _Around) -> bool:
    return any(one.key == "fight-began" for one in within_turn(around.later))


def _enemies_remain(victory: Item, around: _Around) -> bool:
    return _fight_resumes(victory, around) or _danger_comes_near(victory, around)


def _sound_adds_nothing(sound: Item, around: _Around) -> bool:
    return _is_restated(sound, around.earlier) or _is_overtaken(sound, around.later)


def _comes_into_sight(sound: Item, around: _Around) -> bool:
    return any(one.phrase.args.get("origin") == sound.phrase.args["toward"] for one in around.later)


def _notices_after_all(item: Item, around: _Around) -> bool:
    return any(one.phrase.args.get("watcher") in item.who for one in within_turn(around.later))


def _goes_ahead(pause: Item, around: _Around) -> bool:
    return any(_walks_on(pause, one) or (one.key in JOBS and one.who == pause.who) for one in around.later)


def _follows_after_all(left: Item, around: _Around) -> bool:
    return all(any(one.key == "moved" and mate in one.who for one in around.later) for mate in left.who)


def _dies_regardless(roll: Item, around: _Around) -> bool:
    """Dice go under the prose, where a death roll that was passed would deny the death."""
    is_passed = bool(roll.phrase.args.get("successes"))
    return is_passed and any(one.key == "died" and one.who == roll.who for one in around.later)


_OUTDATED: Mapping[str, Callable[[Item, _Around], bool]] = {
    "omen": _danger_comes_near,
    "lull": _is_no_time_to_rest,
    "fight-ended": _fight_resumes,
    "fight-ended-won": _enemies_remain,
    "overrun": _fight_resumes,
    "heard": _sound_adds_nothing,
    "sound-moved-come": _comes_into_sight,
    "paid-no-heed": _notices_after_all,
    "reconsidered": _goes_ahead,
    "left-behind": _follows_after_all,
    "death-rolled": _dies_regardless,
}
"""For an event, or one form of it, the test of whether the rest of the passage makes it untrue or needless."""


def _is_near(item: Item) -> bool:
    return item.key_with_form in _NEAR or (item.key == "moved" and not item.is_crew)


def _is_restated(sound: Item, earlier: Sequence[Item]) -> bool:
    """Whether it is the noise of something that the author has just described."""
    is_described = any(one.key == "said" and one.entry.step == sound.entry.step for one in earlier)
    return is_described and sound.phrase.args["sound"] in _CRASHES


def _is_overtaken(sound: Item, later: Sequence[Item]) -> bool:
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


def _name_the_doer(use: Item, later: Sequence[Item]) -> None:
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
        is_shared = "item" in use.phrase.args and first.who != use.who  # an item stays with whoever carries it
        use.phrase = Phrase(use.key, {**use.phrase.args, "who": (*use.who, *first.who) if is_shared else first.who[0]})
