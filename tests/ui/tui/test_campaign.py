from engine.campaign import begin, load_campaign
from engine.game import Game
from tests.ui.tui.driver import running
from ui.session import Session


async def test_the_top_row_drops_the_objective_once_a_mission_is_over():
    session = Session.around(Game.new(begin(load_campaign("arrears").plan, seed=3), seed=3), "en")
    session.pick("contract:first-call")
    with session.game.editing() as world:
        world.state.story.ending = "home"
    async with running(Session.around(session.game, "en")) as player:
        top = player.text.splitlines()[0]
    assert top.split()[:2] == ["MISSION", "OVER"]
    assert "bulkhead" not in top
