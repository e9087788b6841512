"""Reading the two kinds of dice, and the exact odds of the d20s."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from msgspec import Struct

from engine.core import Die, Faces

D20 = 20
BASE_DICE = 2
MAX_DICE = 5

_CHALLENGE = {1: 1, 2: 2, 3: 0, 4: 0, 5: 1, 6: 1}

Distribution = tuple[float, ...]
"""The chance of each number of successes, from none up."""


class Skill(Struct, frozen=True):
    """What one character's d20s are read against."""

    target: int
    focus: int = 0
    """The discipline's rating if a focus applies."""

    def successes(self, face: int) -> int:
        return 0 if face > self.target else 2 if face <= max(1, self.focus) else 1


class DicePool(Struct, frozen=True):
    """The d20s of one task."""

    skill: Skill
    dice: int = BASE_DICE
    """Those that are rolled."""
    sure: int = 0
    """Dice bought with Determination, which show 1 and are not rolled."""
    rerolls: int = 0
    """How many misses may be rolled again."""
    helper: Skill | None = None

    @property
    def room(self) -> int:
        """How many more dice can be added."""
        return MAX_DICE - self.dice - self.sure


def is_complication(face: int, complication_range: int) -> bool:
    return face > D20 - complication_range


def score(faces: Sequence[int]) -> int:
    return sum(_CHALLENGE[face] for face in faces)


def count_effects(faces: Sequence[int]) -> int:
    return sum(face >= 5 for face in faces)


def is_blank(face: int) -> bool:
    return not _CHALLENGE[face]


def challenge_faces(faces: Sequence[int]) -> Faces:
    return Faces(tuple(Die(face, "challenge", "" if is_blank(face) else "hit") for face in faces))


@cache
def success_distribution(dice_pool: DicePool) -> Distribution:
    one = _one_die(dice_pool.skill)
    chances = [0.0] * (2 * (dice_pool.dice + dice_pool.sure + 1) + 1)
    for first in product(range(3), repeat=dice_pool.dice):
        outcomes = [0.0] * (sum(first) + 2 * dice_pool.sure) + [1.0]
        for successes in first:
            outcomes[-1] *= one[successes]
        for _ in range(min(dice_pool.rerolls, first.count(0))):
            outcomes = _add(outcomes, one)
        if dice_pool.helper:  # whose die counts only if the leader scores
            outcomes = [outcomes[0], *_add(outcomes[1:], _one_die(dice_pool.helper))]
        for successes, chance in enumerate(outcomes):
            if chance:
                chances[successes] += chance
    return tuple(chances)


def chance_of_success(dice_pool: DicePool, difficulty: int) -> float:
    return min(1.0, sum(success_distribution(dice_pool)[difficulty:]))


def chance_of_complication(dice: int) -> float:
    return 1 - (1 - 1 / D20) ** dice


def chance_of_winning(dice_pool: DicePool, difficulty: int, rival: DicePool, rival_difficulty: int) -> float:
    """For the active side of an opposed task, to whom ties go."""
    return sum(
        chance * (1 - chance_of_success(rival, rival_difficulty + momentum + 1))
        for momentum, chance in enumerate(success_distribution(dice_pool)[difficulty:])
    )


@cache
def _one_die(skill: Skill) -> Distribution:
    results = [skill.successes(face) for face in range(1, D20 + 1)]
    return tuple(results.count(successes) / D20 for successes in range(3))


def _add(chances: Sequence[float], die: Distribution) -> list[float]:
    total = [0.0] * (len(chances) + len(die) - 1)
    for (before, chance), (more, die_chance) in product(enumerate(chances), enumerate(die)):
        total[before + more] += chance * die_chance
    return total
