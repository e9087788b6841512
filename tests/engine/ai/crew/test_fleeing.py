"""Where the crew run to."""

from engine.ai.crew.option_lookup import Menu
from engine.ai.crew.safe_routes import KnownMap
from engine.ai.crew.tactics import flee
from engine.core.prompts import Purpose
from engine.game.game import Game
from engine.loading.loader import load_text
from tests.ships import foe, ship, trigger


def test_someone_who_is_clear_does_not_run_back_toward_what_a_friend_can_see():
    apart = trigger("apart", "started", '{ move = "spine", who = "ben" }')
    adventure = load_text(ship(apart + foe("mess"), crew=("ana", "ben")))
    game = Game.new(adventure, seed=1, saveable=False)
    while game.question.kind != "turn":
        game.answer(game.question.options[-1].id)
    outlook = KnownMap(game.view(brief=True))
    assert (outlook.me.zone, outlook.danger) == ("berth", {"mess"})
    assert flee(outlook, Menu(game.question.options)).purpose is Purpose.WAIT
