from collections import Counter, deque

import pytest

from engine.core.dice import Dice
from engine.core.errors import StoryError


def dice(seed=1, **queued):
    return Dice(seed, {}, {who: deque(faces) for who, faces in queued.items()})


def test_one_actors_rolls_do_not_shift_anothers():
    alone, watched = dice(), dice()
    watched.roll("creature", 7)
    watched.pick("ai", "ana", "abc")
    assert watched.roll("ana", 10) == alone.roll("ana", 10)


def test_rolls_carry_on_from_saved_counters():
    counters = {}
    first = Dice(1, counters, {})
    first.roll("ana", 3)
    assert Dice(1, dict(counters), {}).roll("ana", 9) == first.roll("ana", 9)


def test_extreme_seeds_give_different_dice():
    assert len({tuple(dice(seed).roll("ana", 20)) for seed in (0, 2**32, 2**64 - 1)}) == 3


@pytest.mark.parametrize("sides", [6, 20])
def test_every_face_is_about_as_likely(sides):
    counts = Counter(dice().roll("ana", 1000 * sides, sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(880 < count < 1120 for count in counts.values())


def test_queued_faces_come_first():
    assert dice(ana=[6, 1]).roll("ana", 3)[:2] == [6, 1]


def test_a_queued_face_must_be_on_the_die():
    with pytest.raises(StoryError, match="error-queued-face"):
        dice(ana=[7]).roll("ana")


def test_an_absurd_pool_is_refused_and_not_rolled():
    with pytest.raises(StoryError, match="error-too-many-dice"):
        dice().roll("ana", 10**9)


def test_variants_take_turns():
    source = dice()
    assert {source.rotate("heard") % 3 for _ in range(3)} == {0, 1, 2}
