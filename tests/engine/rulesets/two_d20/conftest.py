import pytest

from tests.engine.rulesets.two_d20.helpers import CrewPlay, scenario


@pytest.fixture
def start_game():
    """Starts games on the range, and fails the test if any queued dice are left."""
    games = []

    def begin(settings=None, **terms):
        games.append(CrewPlay(scenario(**terms), **settings or {}))
        return games[-1]

    yield begin
    assert [one.game.unrolled_dice() for one in games] == [{} for _ in games]


@pytest.fixture
def fight(start_game):
    """The first Turn of a fight, with the crew's weapons in hand."""

    def begin(*, given=None, **terms):
        play = start_game(**terms)
        return play.given(**{"armed": [mate.id for mate in play.world.crew() if mate.gear], **(given or {})})

    return begin


@pytest.fixture
def task(start_game):
    """A stealth Turn beside a console that takes Reason + Science. Bo, if he is there, follows Ana."""

    def begin(difficulty=1, *, given=None, check=None, **terms):
        check = {"difficulty": difficulty, **(check or {})}
        return start_game({"players": 1}, fight=False, check=check, **terms).given(**given or {})

    return begin
