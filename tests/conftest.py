import gc

import pytest
from hypothesis import settings

from tests.harness import Play

gc.set_threshold(50_000)  # as the program does
settings.register_profile("ci", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("ci")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's saves or settings, or depends on their locale."""
    monkeypatch.setenv("BULKHEAD_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("LANG", "LANGUAGE", "LC_MESSAGES", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture
def start():
    """Starts games, and fails the test if any of them is left with queued dice that nobody rolled."""
    plays = []

    def begin(scenario, **settings):
        plays.append(Play(scenario, **settings))
        return plays[-1]

    yield begin
    assert [play.game.unrolled_dice() for play in plays] == [{} for _ in plays]
