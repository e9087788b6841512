"""Several hidden enemies that arrive together are told once."""

from engine.core import SOMETHING, place
from tests.engine.narration.test_storyteller import ANA, event, prose


def arrival(step):
    return [
        event("threatened", step, "danger", zone=place("spine"), distance="here"),
        event("discovered", step, "danger", who=(ANA,), watcher=SOMETHING),
    ]


def test_three_stalkers_in_one_turn_take_two_sentences():
    assert prose([*arrival(1), *arrival(2), *arrival(3)]).count(".") == 2
