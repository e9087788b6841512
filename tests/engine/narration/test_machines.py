"""A machine is not told as something that lives."""

import pytest

from engine.core.events import Entry
from engine.core.phrases import Noun, say
from engine.loading.loader import load_text
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller
from tests.ships import foe, ship


def told(ruleset, language, keys, event, **args):
    adventure = load_text(ship(foe("hold", keys, ruleset=ruleset), ruleset=ruleset))
    entry = Entry(say(event, who=Noun("actors", "beast"), **args), ("p1",), "story", 1, 1, "crew", ("ana",))
    line, *_figures = Storyteller(Narrator(language, adventure), adventure).tell([entry])
    return line.text


@pytest.mark.parametrize(("language", "ending"), [("en", "is wrecked."), ("es", "deja de funcionar para siempre.")])
@pytest.mark.parametrize("ruleset", ["year-zero", "2d20"])
@pytest.mark.parametrize("keys", ["machine = true", "sweeps = true"])
def test_a_machine_is_wrecked_and_does_not_die(ruleset, keys, language, ending):
    assert told(ruleset, language, keys, "died", cause="ana").endswith(ending)
    assert not told(ruleset, language, "", "died", cause="ana").endswith(ending)


@pytest.mark.parametrize(
    ("event", "args", "english", "spanish"),
    [
        ("injured", {"injury": "stunned", "nature": "creature"}, "shuts down.", "se apaga."),
        ("injured", {"injury": "lethal", "nature": "creature"}, "pouring smoke.", "entre una humareda."),
        ("injury-ignored", {}, "restarts almost at once.", "se reinicia casi al instante."),
        ("came-round", {}, "starts up again.", "vuelve a arrancar."),
    ],
)
def test_a_machine_neither_faints_nor_wakes(event, args, english, spanish):
    assert told("2d20", "en", "machine = true", event, **args).endswith(english)
    assert told("2d20", "es", "machine = true", event, **args).endswith(spanish)


def test_a_machine_that_has_shut_down_does_not_lurch_when_it_is_hit():
    adventure, who = load_text(ship(foe("hold", "machine = true"))), Noun("actors", "beast")
    phrases = [say("shut-down", who=who), say("hit", who=who, body="machine", damage=1)]
    entries = [Entry(one, ("p1",), "story", 1, step, "crew", ("ana",)) for step, one in enumerate(phrases)]
    assert Storyteller(Narrator("en", adventure), adventure).tell(entries)[0].text.endswith("takes more harm.")
