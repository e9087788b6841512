"""Whatever a game keeps, or builds on demand, equals what would be worked out afresh."""

import msgspec
import pytest

from engine.game.game import Game
from engine.world.brief_view import StaleViewError
from engine.world.kept import Kept
from engine.world.world import World
from tests.contract.games import GAMES, adventure, answers

QUESTIONS = 80


def play(name, bot):
    """Each seat's view at each question, and then the journal."""
    game = Game.new(
        adventure(name), seed=3, players=min(2, len(adventure(name).scenario.starting_crew)), saveable=False
    )
    for _, picks in zip(range(QUESTIONS), answers(game, bot, 3), strict=False):
        yield [game.view(seat) for seat in game.seats]
        game.answer(*picks)
    yield list(game.journal)


@pytest.mark.parametrize("bot", ["careful", "random"])
@pytest.mark.parametrize("name", GAMES)
def test_a_game_that_keeps_nothing_is_the_same(name, bot, monkeypatch):
    keeping = list(play(name, bot))
    monkeypatch.setattr(World, "kept", property(lambda _: Kept(), lambda *_: None), raising=False)
    monkeypatch.setattr(World, "crowd", property(lambda _: None, lambda *_: None), raising=False)
    for kept, afresh in zip(keeping, play(name, bot), strict=True):
        assert kept == afresh


@pytest.mark.parametrize("name", GAMES)
def test_a_brief_view_agrees_with_the_full_one(name):
    game = Game.new(adventure(name), seed=4, saveable=False)
    shared = ("mode", "turn", "round", "actor", "zone", "moves", "last_ping", "zones", "borders", "blips", "sounds")
    for _, picks in zip(range(QUESTIONS // 2), answers(game, "careful", 4), strict=False):
        brief, full = game.view(brief=True), game.view()
        assert [getattr(brief, part) for part in shared] == [getattr(full, part) for part in shared]
        for part in ("crew", "contacts"):
            assert [(one.id, one.zone) for one in getattr(brief, part)] == [
                (one.id, one.zone) for one in getattr(full, part)
            ]
        with_chances = [msgspec.structs.replace(one, chance=brief.chance_of(one)) for one in brief.objectives]
        assert with_chances == [one for one in full.objectives if one.state == "open"]
        game.answer(*picks)


def test_a_view_never_shows_what_happened_after_it_was_handed_out():
    game = Game.new(adventure("hunt/year-zero"))
    brief, full = game.view(brief=True), game.view()
    zones, stored = brief.zones, msgspec.json.encode(full)
    game.answer("go:spine")
    assert game.view().zones != zones == brief.zones
    assert msgspec.json.encode(full) == stored
    with pytest.raises(StaleViewError):
        _ = brief.borders
