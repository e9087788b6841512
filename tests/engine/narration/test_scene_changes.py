import pytest

from engine.core.phrases import place
from tests.engine.narration.test_storyteller import ANA, BEAST, BEN, CY, event, prose, teller


@pytest.mark.parametrize(("step", "is_named"), [(3, False), (4, True)])
def test_a_scene_elsewhere_is_not_placed_again_after_a_question_about_it(step, is_named):
    storyteller = parted()
    assert prose([event("hid", 3, who=(BEN,))], storyteller).startswith("In the hold, ")
    assert prose([event("waited", step, who=(BEN,))], storyteller).startswith("In the hold, ") == is_named


def parted():
    storyteller = teller(crew=("ana", "ben", "cy"))
    together = event("moved", 1, who=(ANA, BEN), zone=place("spine"), manner="walk")
    storyteller.tell([together, event("moved", 2, who=(BEN,), zone=place("hold"), manner="walk")])
    return storyteller


def test_one_passage_says_once_where_somebody_is():
    deeds = [event("hid", 3, who=(BEN,)), event("waited", 4, who=(ANA,)), event("waited", 5, who=(BEN,))]
    assert prose(deeds, parted()).count("In the hold, ") == 1


def test_a_door_that_is_shut_elsewhere_is_placed():
    door = event("door-changed", 3, who=BEN, kind="door", zone=place("mess"), change="shut")
    assert prose([door], parted()).startswith("In the hold, Ben shuts the door to the mess")


def test_an_enemy_that_dies_in_another_zone_is_placed():
    seen = event("sighted", 3, who=(BEAST,), zone=place("mess"), status="hostile")
    storyteller = parted()
    storyteller.tell([seen])
    assert prose([event("died", 4, who=BEAST, cause="wounds")], storyteller).startswith("In the mess, the beast")


def test_nobody_is_put_in_the_zone_of_someone_whom_they_call():
    call = event("calmed", 3, who=CY, target=BEN, outcome="radio")
    assert prose([call], parted()).startswith("Cy ")
