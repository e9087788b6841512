"""How the 2d20 rule set's blows, rallies and captures are told."""

from functools import cache

import pytest

from engine.core.events import Entry
from engine.core.phrases import Noun, say
from engine.loading.loader import load
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller, story_of

QUISPE, TARKHAN, DRAY = (Noun("actors", id_) for id_ in ("quispe", "tarkhan", "dray"))


@cache
def mission():
    return load("second-signal")


def story(language, *phrases):
    entries = [Entry(phrase, ("p1",), "danger", 1, 1, "enemy", ("adeyemi",)) for phrase in phrases]
    return " ".join(story_of(Storyteller(Narrator(language, mission()), mission()).tell(entries)))


@pytest.mark.parametrize(("language", "ending"), [("en", "The blow kills her."), ("es", "El golpe mata a Quispe.")])
def test_a_hit_that_kills_is_told_as_the_cause_of_the_death(language, ending):
    told = story(
        language,
        say("punched", who=DRAY, target=QUISPE, lethal=1),
        say("hurt", who=QUISPE, damage=5, resisted=0, stress=0),
        say("died", who=QUISPE),
    )
    assert told.endswith(ending)


@pytest.mark.parametrize(("language", "waking"), [("en", "comes round"), ("es", "vuelve en sí")])
def test_the_stunned_come_round_before_they_fight_on(language, waking):
    stunned = say("injured", who=QUISPE, injury="stunned", nature="person")
    assert waking in story(language, stunned, say("injury-ignored", who=QUISPE)).lower()


def test_captives_are_tied_up_in_one_sentence():
    events = [
        phrase
        for mate in (QUISPE, TARKHAN)
        for phrase in (say("taken-captive", who=DRAY, target=mate), say("frisked", who=DRAY, target=mate, found=()))
    ]
    assert story("en", *events) == "Dray ties up Quispe and Tarkhan, hand and foot."
