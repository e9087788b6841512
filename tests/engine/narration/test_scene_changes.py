import pytest

from engine.core.phrases import place
from tests.engine.narration.test_storyteller import ANA, BEN, event, prose, teller


@pytest.mark.parametrize(("step", "is_named"), [(3, False), (4, True)])
def test_a_scene_elsewhere_is_not_placed_again_after_a_question_about_it(step, is_named):
    storyteller = teller()
    together = event("moved", 1, who=(ANA, BEN), zone=place("spine"), manner="walk")
    storyteller.tell([together, event("moved", 2, who=(BEN,), zone=place("hold"), manner="walk")])
    assert prose([event("hid", 3, who=(BEN,))], storyteller).startswith("In the hold, ")
    assert prose([event("waited", step, who=(BEN,))], storyteller).startswith("In the hold, ") == is_named
