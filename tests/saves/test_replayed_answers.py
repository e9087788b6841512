"""A stored answer is replayed only to the kind of question that it was given to."""

import pytest
from msgspec.structs import replace

from engine.game.game import Game
from engine.game.progress import Answer
from tests.ships import ship


@pytest.fixture
def mid_action(start):
    """A search has failed, and the player is asked whether to push the roll."""
    game = start(ship()).dice("ana", 2, 2, 2, 2).pick("search").game
    assert game.progress.answers == (Answer("turn", ("search",)),)
    return game


def test_an_answer_to_the_same_kind_of_question_is_replayed(mid_action):
    resumed = Game.resume(mid_action.adventure, mid_action.progress, mid_action.journal)
    assert (resumed.rewound, resumed.question.kind) == (False, "push")


def test_an_answer_to_another_kind_of_question_is_not_replayed_though_its_id_is_on_offer(mid_action):
    progress = replace(mid_action.progress, answers=(Answer("action", ("search",)),))
    resumed = Game.resume(mid_action.adventure, progress, mid_action.journal)
    assert (resumed.rewound, resumed.question.kind, resumed.progress.answers) == (True, "turn", ())
    assert resumed.journal == mid_action.journal
