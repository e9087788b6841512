import pytest

from tests.engine.rulesets.two_d20.helpers import HIT, MISS, WIDE

pytestmark = pytest.mark.rule("stealth.turn")

SCOUT = {"gear": ["gun", "scanner"]}


@pytest.fixture
def sneak(task):
    """Ana walks in on a guard."""

    def begin(ours, theirs):
        return task(foe={"zone": "closet"}).dice("ana", *ours).dice("foe", *theirs).do("go:closet")

    return begin


def test_a_sneaker_who_wins_is_unseen_and_has_surprise(sneak):
    play = sneak((12, 19), (10, 19))
    assert "Control + Security: 1 against Difficulty 1" in play.text()
    assert "Insight + Security: 1 against Difficulty 1" in play.text()
    assert play.view.mode == "stealth"
    assert play.pick("attack:foe").difficulty("shoot:foe:gun") == 1


def test_if_both_fail_the_sneaker_is_unseen_and_gains_nothing(sneak):
    play = sneak(MISS, MISS)
    assert (play.view.mode, play.pools) == ("stealth", (0, 0))
    assert play.pick("attack:foe").difficulty("shoot:foe:gun") == 2


def test_a_watcher_who_wins_acts_first(sneak):
    play = sneak(MISS, (10, 19, *WIDE))
    assert (play.view.mode, play.rules_state.order.done, play.question.actor) == ("combat", ["foe"], "ana")


def test_the_clumsiest_of_a_group_sneaks_for_it(task):
    play = task(bo={"attributes": {"control": 7}}, foe={"zone": "closet"})
    play.dice("bo", 9, 19).dice("ana", 19).dice("foe", *MISS).do("go:closet")
    assert play.rolls()[0]["who"].id == "bo"


@pytest.fixture
def scan(task):
    """Someone has just moved behind the door."""

    def begin(*faces, **given):
        play = task(ana=SCOUT, foe={"zone": "closet"}, given=given)
        with play.editing():
            play.actor("foe").moved = True
        return play.dice("ana", *faces).pick("ping")

    return begin


def test_a_scan_shows_blips_once_a_turn_and_takes_no_time(scan):
    play = scan(12, 19)
    assert "Reason + Science: 1 against Difficulty 1" in play.text()
    assert ([blip.zone for blip in play.view.blips], play.events("blip-read"), play.view.moves) == (["closet"], [], 2)
    assert "next Turn" in play.refusal("ping")


def test_a_failed_scan_shows_nothing(scan):
    play = scan(*MISS)
    assert (play.view.blips, "ping" in play.options) == ((), False)


def test_momentum_tells_what_a_blip_is(scan):
    play = scan(*HIT)
    assert ("one person, armed" in play.text(), play.pools) == (True, (0, 0))
    play = scan(12, 19, momentum=1).pick("learn:closet")
    assert ("one person, armed" in play.text(), play.pools) == (True, (0, 0))


def test_a_scan_needs_a_scanner(task):
    assert "scanner" in task().refusal("ping")


@pytest.mark.parametrize(
    ("verb", "faces", "state"), [("hack", HIT, "shut"), ("force", (1, 12), "broken"), ("force", HIT, "locked")]
)
def test_a_locked_door_is_overridden_or_forced(task, verb, faces, state):
    door = {"between": ["a", "closet"], "kind": "door", "state": "locked", "electronic": True}
    play = task(borders=[door]).dice("ana", *faces).do(f"{verb}:closet")
    assert play.view.borders[0].state == state


@pytest.mark.parametrize(("pace", "zone"), [(0, "e"), (1, "d"), (None, "c")])
def test_an_npc_moves_at_its_own_pace(task, pace, zone):
    patrol = {"zone": "e", "side": "neutral", "behaviour": "patrol", "route": ["a"], "pace": pace}
    assert task(foe=patrol).do("wait").actor("foe").zone == zone
