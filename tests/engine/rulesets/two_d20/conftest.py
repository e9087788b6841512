import pytest

from tests.engine.rulesets.two_d20.helpers import Drill, scenario


@pytest.fixture
def drill():
    """Starts games on the range, and fails the test if any queued dice are left."""
    drills = []

    def begin(settings=None, **terms):
        drills.append(Drill(scenario(**terms), **settings or {}))
        return drills[-1]

    yield begin
    assert [one.game.unrolled_dice() for one in drills] == [{} for _ in drills]


@pytest.fixture
def fight(drill):
    """The first Turn of a fight, with the crew's weapons in hand."""

    def begin(*, given=None, **terms):
        play = drill(**terms)
        return play.given(**{"armed": [mate.id for mate in play.table.crew() if mate.gear], **(given or {})})

    return begin


@pytest.fixture
def task(drill):
    """A stealth Turn beside a console that takes Reason + Science. Bo, if he is there, follows Ana."""

    def begin(difficulty=1, *, given=None, check=None, **terms):
        check = {"difficulty": difficulty, **(check or {})}
        return drill({"players": 1}, fight=False, check=check, **terms).given(**given or {})

    return begin
