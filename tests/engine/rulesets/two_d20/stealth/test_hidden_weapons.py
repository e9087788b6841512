import pytest

from engine.ai.bots.strategies import BOTS
from tests.engine.rulesets.two_d20.helpers import HIT, INJURY, MISS

pytestmark = pytest.mark.rule("weapon.qualities")

STRANGER = {"side": "neutral", "gear": ["needler"]}


@pytest.mark.parametrize(("faces", "spotted"), [(HIT, True), ((12, 19), False)])
def test_watching_spots_a_weapon_at_its_hidden_rating_once_a_scene_and_takes_no_time(task, faces, spotted):
    play = task(foe=STRANGER)
    assert not play.view.contacts[0].sheet.armed
    play.dice("ana", *faces).do("observe:foe")
    assert ("needler" in play.text(), play.view.contacts[0].sheet.armed) == (spotted, spotted)
    assert (play.view.moves, play.pools, "observe:foe" in play.options) == (2, (0, 0), False)
    assert "observe:foe" in play.wait_until(7).options


def test_a_miss_reads_the_same_as_watching_someone_unarmed(task):
    armed, unarmed = (task(foe=STRANGER | {"gear": gear}).dice("ana", 12, 19) for gear in (["needler"], []))
    assert armed.do("observe:foe").text() == unarmed.do("observe:foe").text()


def test_in_a_fight_it_is_a_task_and_a_search_then_finds_what_was_spotted(fight):
    play = fight(foe={"gear": ["gun", "needler"]}).dice("ana", *HIT).do("observe:foe")
    assert "Task has been taken" in play.refusal("shoot:foe:gun")
    play.next_round().shoot(INJURY).dice("ana", *MISS).do("capture:foe")
    assert play.actor("foe").gear == []


def test_a_careful_player_watches_an_enemy_who_seems_unarmed(task):
    play = task(foe={"zone": "closet", "gear": ["needler"]}).dice("ana", 12, 19).dice("foe", *MISS).do("go:closet")
    assert BOTS["careful"](0).choose(play.question, play.game.view) == ["observe:foe"]
