import pytest

from tests.engine.rulesets.year_zero.hazards.test_escape import holed
from tests.engine.rulesets.year_zero.helpers import WITH_BO, scene
from tests.harness import Play
from tests.ui.outpost import say
from ui.session import Session


@pytest.mark.parametrize(
    ("language", "line", "warning", "yes"),
    [("en", "get out", "Bo cannot follow", "yes"), ("es", "sal de aquí", "Bo no puede seguirte", "sí")],
)
def test_getting_out_of_a_breached_room_first_names_who_would_be_left(language, line, warning, yes):
    session = Session.around(holed(Play(scene(WITH_BO))).game, language)
    say(session, line)
    assert warning in session.ask.text
    say(session, "no")
    assert session.view.zone == "hall"
    say(session, line, yes)
    assert session.view.zone == "aft"
