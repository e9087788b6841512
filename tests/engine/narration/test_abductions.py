import re

import pytest

from engine.core.phrases import place
from tests.engine.narration.test_storyteller import BEAST, BEN, event, prose, teller


def dragging(zone, step):
    common = {"step": step, "cause": "enemies"}
    return [
        event("moved", who=(BEAST,), zone=place(zone), manner="walk", **common),
        event("heard", sound="creature", toward=place(zone), distance="near", own="", **common),
        event("moved", who=(BEN,), zone=place(zone), manner="forced", **common),
        event("sighted", who=(BEAST,), zone=place(zone), status="hostile", **common),
    ]


@pytest.mark.parametrize(
    ("language", "one", "two"),
    [
        ("en", r"The beast drags Ben into the hold\.", r"The beast drags Ben through the spine to the hold\."),
        ("es", r"El beast arrastra a Ben hasta el hold\.", r"El beast arrastra a Ben por el spine hasta el hold\."),
    ],
)
def test_a_captor_and_its_captive_move_in_one_sentence(language, one, two):
    assert re.fullmatch(one, prose(dragging("hold", 1), teller(language)))
    assert re.fullmatch(two, prose([*dragging("spine", 1), *dragging("hold", 2)], teller(language)))


@pytest.mark.parametrize(("cause", "told"), [("enemies", "Something drags Ben"), ("trigger", "Ben ends up")])
def test_a_captive_whose_captor_is_unseen_is_still_dragged(cause, told):
    assert prose([event("moved", who=(BEN,), zone=place("hold"), manner="forced", cause=cause)]).startswith(told)


def test_a_creature_that_is_seen_to_drag_someone_off_is_not_itself_dragged():
    moved = event("moved", who=(BEN, BEAST), zone=place("hold"), manner="forced", cause="enemies")
    assert "Something" not in prose([event("dragged", who=BEAST, target=BEN, cause="enemies"), moved])


def test_a_captive_whose_captor_is_unseen_does_not_walk_through_several_zones():
    forced = {"who": (BEN,), "manner": "forced", "cause": "enemies"}
    moves = [event("moved", 1, zone=place("spine"), **forced), event("moved", 2, zone=place("hold"), **forced)]
    assert prose(moves) == "Something drags Ben through the spine to the hold."
