"""Scenery, the verbs of the genre, and an author's responses."""

from functools import cache

import pytest

from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.parser.failure_reasons import ids_of
from engine.parser.lexicon import lexicon_of
from engine.world.state import Status
from tests.engine.dialogue.company import DEATH, Company
from tests.engine.parser.test_accounting import AS_2D20, STORES, reply
from tests.ships import foe
from tests.ui.outpost import carried, say
from tests.ui.phrasings.situations import playing_from
from ui.session import Session

SCENERY = """
[zones.stores.verbs]
smell = { en = "Wet stone.", es = "A piedra mojada." }
[zones.stores.scenery.en]
"gravel|sack" = { text = "Ballast.", verbs."bless|bendecir" = "Holy ballast.", verbs.knock = "A dull thud." }
ghost = { text = "Boo.", when = "turn > 50" }
[zones.stores.scenery.es]
"grava|saco" = "Lastre."
[zones.stores.scenery.tanks]
words.es = "tanques"
text = { en = "In chalk: 4471.", es = "Con tiza: 4471." }
clue = true
verbs.look-under = { text = "Something glints.", items = ["wrench"], again = "Only grit now." }
verbs.look-behind = { text = "There is a gap.", hiding = "behind the tanks" }
"""


@cache
def stores(ruleset):
    text = STORES.read_text("utf-8") + SCENERY
    for old, new in AS_2D20.items() if ruleset == "2d20" else ():
        text = text.replace(old, new)
    return load_text(text)


@pytest.fixture(params=["year-zero", "2d20"])
def sit(request):
    return lambda language="en": Session.around(Game.new(stores(request.param), seed=1), language)


@pytest.mark.parametrize(
    ("language", "line", "told"),
    [
        ("en", "x gravel", "Ballast."),
        ("en", "look at the sacks", "Ballast."),
        ("en", "read sack", "Ballast."),
        ("en", "sniff", "Wet stone."),
        ("en", "bless the gravel", "Holy ballast."),
        ("en", "tap the sack", "A dull thud."),
        ("en", "x ghost", '"ghost"'),
        ("en", "x grava", '"grava"'),
        ("en", "should I shout?", "nothing has been done"),
        ("en", "shout at the wombat", '"wombat"'),
        ("en", "throw the crowbar east", "is not carrying the crowbar"),
        ("es", "examina la grava", "Lastre."),
        ("es", "huele", "A piedra mojada."),
    ],
)
def test_an_answer_costs_nothing(sit, language, line, told):
    assert told in reply(sit(language), line)


def test_an_item_is_found_once_in_any_language(sit):
    session = sit()
    assert "Something glints." in say(session, "look under the tanks")
    session.set_language("es")
    assert "Only grit now." in reply(session, "mira debajo de los tanques")
    say(session, "take:wrench")
    assert carried(session).count("wrench") == 1
    assert session.view.turn == 1


def test_a_clue_goes_in_the_journal_and_a_hiding_place_is_used(sit):
    session = sit()
    assert "4471" in say(session, "x tanks", "journal")
    assert "behind the tanks" in say(session, "look behind the tanks", "hide")


@pytest.mark.parametrize(
    ("language", "line", "zone"),
    [
        ("en", "shout", "stores"),
        ("en", "knock on the wall", "stores"),
        ("en", "take crowbar then throw it at the tanks", "stores"),
        ("es", "grita", "stores"),
        ("es", "silba", "stores"),
    ],
)
def test_a_noise_takes_a_move_and_is_made_in_the_world(sit, monkeypatch, language, line, zone):
    made = []
    monkeypatch.setattr(
        "engine.stealth.deliberate_noise.make_noise", lambda _, where, *_rest, **_terms: made.append(where)
    )
    session = sit(language)
    moves = session.view.moves
    told = say(session, line)
    assert (made, session.view.moves) == ([zone], moves - 1), told


def test_an_answer_that_is_asked_for_again_is_worded_differently(sit):
    session = sit()
    assert len({reply(session, "touch the gravel") for _ in range(3)}) == 3


@pytest.mark.parametrize(
    ("language", "nouns"), [("en", ["", "floor", "sato", "me"]), ("es", ["", "el suelo", "a sato", "la puerta"])]
)
def test_no_verb_does_anything_but_make_a_noise(language, nouns):
    """Those that the rules have an action for are left out."""
    session = playing_from("mess", language)
    lexicon = lexicon_of(session.narrator.catalogue)
    for id_ in set(lexicon.ids("gesture-")) - {"shout", "whistle", "knock"}:
        if not ids_of(lexicon, lexicon.phrases(f"gesture-{id_}")[0]):
            for noun in nouns:
                told = reply(session, f"{lexicon.spellings(f'gesture-{id_}')[0]} {noun}")
                assert told
                assert "{" not in told


def test_both_languages_have_the_same_verbs():
    ids = [set(lexicon_of(playing_from("mess", one).narrator.catalogue).ids("gesture-")) for one in LANGUAGES]
    assert ids[0] == ids[1]


@pytest.mark.parametrize(("language", "line"), [("en", "don't shout"), ("en", "sato, shout"), ("es", "no grites")])
def test_a_noise_that_is_not_asked_of_the_player_is_not_made(language, line):
    assert reply(playing_from("mess", language), line)


@pytest.mark.parametrize(
    ("status", "whom", "told"),
    [
        (Status.UP, "cy", "Cy lifts two fingers in reply."),
        (Status.DOWN, "cy", "Cy is in no state for that, and needs help."),
        (Status.DEAD, "cy", "Cy is past caring. You are not, quite."),
        (Status.UP, "beast", "There is no telling how the beast would take it. Better not."),
    ],
)
def test_only_a_person_who_is_up_answers_a_gesture(status, whom, told):
    company = Company(DEATH + foe("berth", 'side = "neutral"'))
    if status is Status.DEAD:
        company.type("use axe")
    with company.game.editing() as world:
        world.actors["cy"].status = status
    company.session.command(f"wave at {whom}")
    assert company.session.log[-1].text == told


def test_a_gesture_at_someone_who_is_elsewhere_says_so():
    company = Company()
    with company.game.editing() as world:
        world.actors["cy"].zone = world.actors["cy"].post = "hold"
    assert company.type("wait", "hug cy") == "Cy is not here."


def test_to_touch_a_body_in_spanish_is_not_to_knock():
    company = Company(DEATH, language="es")
    company.type("use:axe", "tocar a cy")
    assert company.session.log[-1].text.startswith("No da señales de vida.")


@pytest.mark.parametrize(
    ("language", "line", "told"), [("en", "x gravel", "The fire"), ("es", "examina la grava", "El fuego")]
)
def test_the_scenery_of_a_burnt_zone_is_not_as_it_was(sit, language, line, told):
    session = sit(language)
    with session.game.editing() as world:
        world.state.systems.burnt.append("stores")
    assert told in reply(session, line)
