"""A game comes out the same with and without each of the runner's short cuts."""

from itertools import islice

import msgspec
import pytest

from engine.game.game import Game
from engine.game.runner import Runner
from tests.contract.games import GAMES, adventure, answers

PROMPTS = 150


def as_offered(question):
    """Everything about a question but its functions."""
    options = [msgspec.structs.replace(option, value=None, odds=option.odds is not None) for option in question.options]
    return question.id, question.actor, question.kind, question.text, options, question.refusals


def positions(game, seed):
    found = []
    for picks in islice(answers(game, "random", seed), PROMPTS):
        game.answer(*picks)
        found.append(game.progress)
    return found


@pytest.mark.parametrize("name", GAMES)
def test_a_game_that_cannot_be_saved_is_the_same_game(name):
    game, twin = (Game.new(adventure(name), seed=3, saveable=saveable) for saveable in (True, False))
    for picks in islice(answers(game, "random", 3), PROMPTS):
        assert as_offered(twin.question) == as_offered(game.question)
        game.answer(*picks)
        twin.answer(*picks)
    assert twin.journal == game.journal
    assert msgspec.json.encode(twin.truth.state) == msgspec.json.encode(game.truth.state)
    assert twin.truth.rules.save() == game.truth.rules.save()


@pytest.mark.parametrize("name", GAMES)
def test_the_kept_lists_of_crew_and_npcs_are_always_up_to_date(name):
    game = Game.new(adventure(name), seed=4, saveable=False)
    for picks in islice(answers(game, "random", 4), 2 * PROMPTS):
        game.answer(*picks)
        living = [actor for actor in game.truth.actors.values() if actor.alive]
        assert game.truth.crew() == [actor for actor in living if actor.side == "crew"]
        assert game.truth.npcs() == [actor for actor in living if actor.side != "crew"]


@pytest.mark.parametrize("name", ["hunt/year-zero", "hunt/2d20"])
def test_a_question_during_the_enemies_moves_is_saved_as_if_every_step_were_marked(name, monkeypatch):
    def play():
        return [positions(Game.new(adventure(name), seed=seed), seed) for seed in range(6)]

    late, mark_after = [], Runner._mark_after
    monkeypatch.setattr(Runner, "_mark_after", lambda *terms: late.append(terms) or mark_after(*terms))
    sparing = play()
    assert late
    monkeypatch.setattr(Runner, "_can_go_unmarked", lambda _: False)
    assert play() == sparing
