"""What a scenario says once a player's own character has replaced one of its cast."""

import pytest

from engine.authoring.check.replaced_crew_names import stale_names
from engine.characters.crew_slots import cast
from engine.loading.validation.introspection import Parts
from engine.narration.narrator import Narrator
from tests.engine.characters.test_carrying_over import ada, ship

VOICES = """
[remarks]
own = { on = "quiet", speaker = "Skipper", text = "Orlov, at your service." }
gossip = { on = "died", about = "skipper", text = "Orlov owed me money." }
pair.on = "quiet"
pair.text = "Cold."
pair.replies = [{ speaker = "mate", text = "Yes." }, { speaker = "skipper", text = "No." }]
[epilogues]
own = { who = "skipper", text = "Orlov retires." }
any = { text = "{who} sleeps." }
"""
OPENING = """
[triggers.hello]
on = "started"
repeat = "once"
do = [
  { say = "{skipper} has the card." },
  { say = "Orlov built this ship.", when = "not replaced('skipper')" },
  { say = "Somebody new has the mate's berth.", when = "replaced('mate')" },
]
[things.plaque]
name = "plaque"
zone = "dock"
text = "MASTER: {skipper}. {other}"
"""


def warned(more):
    scenario = ship(more=more).scenario
    return [one.path for one in stale_names(scenario, Parts(scenario))]


def test_the_original_takes_their_voice_and_epilogues_along():
    original = ship(skipper='talk.hello = "Aye."\ntemperament = "hard"', more=VOICES)
    scenario = cast(original, {"skipper": ada()}).scenario
    assert (scenario.crew["skipper"].talk, scenario.crew["skipper"].temperament) == (None, None)
    assert [reply.speaker for remark in scenario.remarks.values() for reply in remark.replies] == ["mate"]
    assert (list(scenario.remarks), list(scenario.epilogues)) == (["pair"], ["any"])


def test_texts_follow_whoever_has_the_place(start):
    original = ship(more=OPENING)
    before, after = start(original).text(), start(cast(original, {"skipper": ada()})).text()
    assert "Orlov has the card." in before
    assert "Orlov built this ship." in before
    assert "Ada has the card." in after
    assert "Orlov" not in after
    assert "Somebody new" not in before + after


@pytest.mark.parametrize("name", ["Ada", "Ada {mate}"])
def test_a_text_with_no_other_placeholders_names_them_too(name):
    adventure = cast(ship(more=OPENING), {"skipper": ada(name=name)})
    assert Narrator("en", adventure).say(adventure.scenario.things["plaque"].text) == f"MASTER: {name}. {{other}}"


def test_check_warns_only_of_a_name_that_would_outlast_its_owner():
    assert warned(VOICES + OPENING) == []
    assert warned('[things.mug]\nname = "mug"\nzone = "dock"\ntext = "Orlov\'s, not Wren\'s."') == [
        ("things", "mug", "text")
    ]
    variant = """variants = [{ when = "replaced('skipper')", text = "Nobody's." }]"""
    assert warned(f'[things.mug]\nname = "mug"\nzone = "dock"\ntext = "Orlov\'s."\n{variant}') == []
