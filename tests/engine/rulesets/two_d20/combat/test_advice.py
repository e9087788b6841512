"""What companions and NPCs make of the rules' advice."""

import pytest

from engine.rulesets.two_d20.combat.targets import ROUNDS_OF_HELD_FIRE
from tests.engine.rulesets.two_d20.helpers import BLANK, HIT, MISS, WIDE

SOLO = {"players": 1}


def shots_by(play, who):
    return [event.args["target"].id for event in play.events("fired") if event.args["who"].id == who]


@pytest.mark.parametrize(("opening", "target"), [("guard", "pal"), ("shoot:foe:gun", "foe")])
def test_a_companion_picks_the_softer_target_unless_the_player_has_picked_one(start_game, opening, target):
    play = start_game(SOLO, bo={}, foe={"resistance": 2}, pal={}).given(armed=["ana", "bo"])
    play.dice("ana", *MISS).dice("bo", *WIDE).do(opening)
    assert shots_by(play.dice("foe", *WIDE).dice("pal", *WIDE).pick("wait"), "bo") == [target]


def test_a_companion_does_not_fire_over_a_fallen_friend(start_game):
    play = start_game(SOLO, bo={}, crew={"cy": {"name": "Cy", "zone": "a"}})
    play.given(armed=["bo"], reach=[("cy", "foe")], cy={"injury": "stunned", "ignoring": True})
    assert shots_by(play.do("wait"), "bo") == []


def test_a_companion_fires_over_a_fallen_friend_once_the_fight_has_dragged_on(start_game):
    play = start_game(SOLO, bo={}, crew={"cy": {"name": "Cy", "zone": "a"}})
    play.given(armed=["bo"], reach=[("cy", "foe")], cy={"injury": "stunned", "ignoring": True})
    play.world.state.fight.round = ROUNDS_OF_HELD_FIRE + 1
    assert shots_by(play.do("wait"), "bo") != []


def test_what_an_npc_spends_on_a_roll_is_told_in_one_line(start_game):
    play = start_game().given(threat=2).dice("foe", 10, 10, 2, 1, *BLANK[:2]).pick("wait")
    assert "Foe spends 2 Threat on 2 more damage." in play.text()


VETERAN = {"attributes": {"reason": 12}}


@pytest.mark.rule("task.kinds")
def test_an_able_npc_creates_an_advantage_for_its_side_to_shoot_with(fight):
    play = fight(foe=VETERAN, pal={}).dice("foe", *HIT).dice("pal", *WIDE).pick("wait")
    assert "Advantage for the opposition: crossfire" in play.text()
    assert ([roll["difficulty"] for roll in play.rolls()], play.difficulty("shoot:foe:gun")) == ([2, 1], 2)


@pytest.mark.rule("task.kinds")
def test_an_npc_tries_for_an_advantage_once_a_scene(fight):
    play = fight(foe=VETERAN, pal={}).dice("foe", *MISS).dice("pal", *WIDE).pick("wait")
    assert (shots_by(play, "foe"), shots_by(play.next_round(), "foe")) == ([], ["ana"])


@pytest.mark.parametrize("terms", [{"foe": VETERAN}, {"foe": {**VETERAN, "creature": True}, "pal": {}}, {"pal": {}}])
def test_an_npc_that_is_alone_or_a_creature_or_unskilled_just_attacks(fight, terms):
    assert shots_by(fight(**terms).next_round(), "foe") == ["ana"]
