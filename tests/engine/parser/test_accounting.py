"""Every word of a line is accounted for before anything is done."""

from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from engine.core.errors import BulkheadError
from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.loading.loader import load, load_text
from engine.parser.intents import Answers, Command
from tests.ui.fuzzing import examples
from tests.ui.outpost import begin, carried, outpost, refusal, say
from tests.ui.parsing import understand
from tests.ui.phrasings.scoring import is_action, reading
from tests.ui.phrasings.situations import SITUATIONS, playing_from, session_at
from ui.session import Session

STORES = Path(__file__).with_name("stores.toml")
AS_2D20 = {
    '"year-zero"': '"2d20"',
    "attributes = { strength = 5, agility = 3, wits = 3, empathy = 3 }": 'like = "ready-commander"',
    '"colonist"': '"labourer"',
    "[items.crowbar]": '[items.medkit]\nname = { en = "medkit", es = "botiquín" }\n[items.crowbar]',
}


@cache
def stores(ruleset):
    text = STORES.read_text("utf-8")
    for old, new in AS_2D20.items() if ruleset == "2d20" else ():
        text = text.replace(old, new)
    return load_text(text)


@pytest.fixture(params=["year-zero", "2d20"])
def sit(request):
    return lambda language: Session.around(Game.new(stores(request.param), seed=1), language)


def reply(session, line):
    """Whatever is said to a line, which must have changed nothing."""
    before = session.game.progress
    try:
        told = say(session, line)
    except BulkheadError as error:
        told = session.narrator.say(error.phrase)
    assert session.game.progress == before, told
    return told


@pytest.mark.parametrize(
    ("language", "lines", "told"),
    [
        ("en", "x gravel", "A closer look shows nothing more."),
        ("en", "examine tower", "A closer look shows nothing more."),
        ("en", "examine sheets", "A closer look shows nothing more."),
        ("en", "x plan", "A closer look shows nothing more."),
        ("es", "examina las hojas", "no revela nada más"),
        ("es", "mira el plano", "no revela nada más"),
        ("en", "take crates", "You have no use for the crates"),
        ("en", "climb tanks", "Climbing on the tanks"),
        ("en", "look under the tanks", "You look under the tanks"),
        ("es", "trepa a los tanques", "Subirte a los tanques"),
        ("en", "take lamp / drop cutting torch", '"cutting"'),
        ("en", "drop the red pass", "Imrie is not carrying the red pass."),
        ("es", "suelta el pase rojo", "Imrie no lleva el pase rojo."),
        ("en", "go to the store room", "You are here."),
        ("es", "ve a la sala de pertrechos", "Ya estás en"),
        ("en", "go to the boiler room / g", "You are here."),
        ("es", "ve a la sala de calderas / otra vez", "Ya estás en"),
        ("en", "leave the boiler room", "boiler room"),
        ("en", "knock on wombat", '"wombat"'),
        ("en", "push the urn", "Do you mean this?"),
        ("es", "golpea la urna", "Bajas la mano."),
        ("en", "use", "Use what?"),
        ("en", "open", "Open what?"),
        ("en", "take", "Take what?"),
        ("es", "abre", "¿Abrir qué?"),
        ("en", "no", 'no question for "no"'),
        ("en", "yes", 'no question for "yes"'),
        ("es", "sí", "ninguna pregunta"),
        ("en", "break plan", "You lower your hand."),
        ("en", "help man", '"man"'),
        ("en", "e / e / ask cook about the weather", "The cook has nothing to say about that."),
        ("es", "e / e / pregunta al cocinero por el tiempo", "El cocinero no tiene nada que decir"),
        ("en", "e / e / talk to the cook", "Do you mean this?"),
        ("en", "take lamp / drop anything but the lamp", "Drop the blue pass"),
        ("en", "take all but the wombat", '"wombat"'),
        ("en", "take third medkit", "There are only two."),
        ("es", "coge el tercer botiquín", "Solo hay dos."),
        ("en", "take lamp / turn on lamp / turn on lamp", "is already on"),
        ("es", "coge la linterna / enciende la linterna / enciende la linterna", "ya da luz"),
        ("en", "take lamp and wombat", '"wombat"'),
        ("en", "take lamp then frobnicate", '"frobnicate"'),
        ("en", "take lamp and frob it", '"frob"'),
        ("en", "go east then frobnicate", '"frobnicate"'),
        ("en", "go east, with the wombat", '"wombat"'),
        ("es", "ve al este, con el tejón", "«tejon»"),
        ("en", "serach", "Do you mean this?"),
        ("es", "bucsar", "¿Te refieres a esto?"),
        ("en", "swing the hook over the pit", "The jib is chained."),
        ("en", "swing hook", "The jib is chained."),
        ("es", "Llevar el gancho sobre el foso", "El brazo está encadenado."),
        ("en", "oops lamp", "no unknown word"),
    ],
)
def test_what_is_not_wholly_understood_changes_nothing_and_is_told_why(sit, language, lines, told):
    session, (*before, line) = sit(language), lines.split(" / ")
    say(session, *before)
    assert told in reply(session, line)


@pytest.mark.parametrize(
    ("language", "lines", "gained"),
    [
        ("en", "take / the lamp", "hand-lamp"),
        ("es", "coge / linterna", "hand-lamp"),
        ("en", "take / take crowbar", "crowbar"),
        ("en", "take all apart from the crowbar", "hand-lamp medkit medkit red-pass"),
        ("en", "take everything except medkits, lamp and pass", "crowbar"),
        ("es", "coge todo menos la palanca y los botiquines", "hand-lamp red-pass"),
        ("en", "take lamp and crowbar", "hand-lamp crowbar"),
        ("en", "take medkit / take lamp and crowbar / drop them", "medkit"),
        ("es", "coge el botiquín / coge la linterna y la palanca / suéltalas", "medkit"),
        ("en", "take lamp / x crowbar / take it", "hand-lamp crowbar"),
        ("en", "e / open the box / take it", "wrench"),
        ("es", "e / abre la caja / cógela", "wrench"),
        ("en", "take second medkit", "medkit"),
        ("en", "take two medkits", "medkit medkit"),
        ("en", "take lump / oops lamp", "hand-lamp"),
        ("es", "coge la cosita / ups linterna", "hand-lamp"),
        ("en", "take crowbra", "crowbar"),
        ("en", "take crowbor / yes", "crowbar"),
        ("en", "take crowbor / no / yes", ""),
    ],
)
def test_just_what_is_named_is_taken(sit, language, lines, gained):
    session = sit(language)
    had = carried(session)
    for line in lines.split(" / "):
        with suppress(BulkheadError):
            session.command(line)
    assert carried(session) == had + gained.split()


def test_full_stops_need_no_space(sit):
    chained, singly = sit("en"), sit("en")
    say(chained, "take lamp", "drop lamp.e.w")
    say(singly, "take lamp", "drop lamp", "e", "w")
    assert chained.game.progress == singly.game.progress


@pytest.mark.parametrize(("language", "line"), [("en", "exit"), ("en", "leave the room"), ("es", "sal")])
def test_exit_leaves_the_room(sit, language, line):
    assert understand(sit(language), line) == Answers.singly("go:boiler")


@pytest.mark.parametrize(("language", "line"), [("en", "shut door behind me"), ("es", "cierra la puerta detrás de mí")])
def test_the_door_behind_is_the_one_just_come_through(sit, language, line):
    session = sit(language)
    say(session, "e", "e", "go:boiler")
    assert understand(session, line) == Answers.singly("shut:galley")
    say(session, line)
    reply(session, line)


@pytest.mark.parametrize(
    ("language", "line"),
    [
        *(("en", line) for line in ("restart it", "restar", "restart the pump", "restarting", "qiut", "quit it")),
        *(("en", line) for line in ("laod a", "load it", "load the gun", "save the cook", "undo it all")),
        *(("es", line) for line in ("reinícialo", "reinicar", "reinicia la bomba", "cárgalo", "carga el arma")),
    ],
)
def test_restart_load_and_quit_need_their_exact_word(sit, language, line):
    assert not is_action(reading(sit(language), line).partition(":")[0])


@pytest.mark.parametrize(
    ("language", "lines"), [("en", ["restart"]), ("en", ["save a", "load a"]), ("es", ["reiniciar"])]
)
def test_nor_are_they_repeated(language, lines):
    with begin(language=language) as session:
        say(session, "z", *lines)
        assert refusal(session, "g") == session.narrator.text("parser-never-again")


@pytest.mark.parametrize(
    ("language", "line"),
    [
        *(("en", f"save {name}") for name in ("1.5", "A+", "+", "a", "guns and ammo", "before the door, second try")),
        *(("en", line) for line in ("load act 2 (1)", "export ../a.b.md", "export ~", 'export "a. b; c.md"')),
        *(("es", line) for line in ("guardar antes", "cargar antes", "guardar a", "cargar a")),
    ],
)
def test_a_name_or_a_path_is_kept_as_typed(sit, language, line):
    intent = understand(sit(language), line)
    assert isinstance(intent, Command)
    assert intent.argument == line.partition(" ")[2]


def test_a_word_that_the_game_has_printed_is_never_corrected():
    plain, told = (
        begin(),
        begin(outpost('[triggers.t]\non = "started"\nrepeat = "once"\ndo = [{ say = "A scaner hums." }]\n')),
    )
    assert understand(plain, "drop scaner") == Answers.singly("drop:scanner")
    assert '"scaner"' in refusal(told, "drop scaner")


def test_a_noun_is_never_corrected_into_a_verb(sit):
    assert '"serach"' in refusal(sit("en"), "x serach")


@pytest.mark.parametrize(
    ("language", "line"), [("en", "shoot the one on varga"), ("es", "dispara al que ataca a varga")]
)
def test_an_enemy_is_named_by_whom_it_is_engaged_with(language, line):
    assert understand(session_at("melee", language), line) == Answers.singly("shoot:raider")
    assert not is_action(reading(session_at("firefight", language), line).partition(":")[0])


def test_a_code_that_the_crew_know_is_not_keyed_twice():
    session = begin(outpost(known=('code = "4471"', 'code = "4471", known_when = "turn > 0"')))
    told = say(session, "type 4471")
    assert "It is empty." in told
    assert "not done" not in told


@pytest.mark.parametrize(
    ("scenario", "language", "line"),
    [
        ("dead-weight", "en", "x father"),
        ("second-signal", "en", "push plates"),
        ("cold-start", "en", "look under the tanks"),
        ("cold-start", "en", "break note"),
        ("cold-start", "en", "hold breath"),
    ],
)
def test_stray_words_do_nothing_in_the_bundled_scenarios(scenario, language, line):
    reply(Session.around(Game.new(load(scenario), seed=1), language), line)


def test_one_word_of_a_label_does_not_answer_a_question():
    assert reading(session_at("momentum", "en"), "roll") == "?"


def test_it_is_what_the_room_shows_and_not_what_a_roll_mentions():
    session = Session.around(Game.new(load("cold-start"), seed=1), "en")
    say(session, "turn on lamp")
    for _ in range(8):
        if "use:pump" not in [choice.id for choice in session.ask.choices]:
            say(session, "go to the pump room")
    assert understand(session, "restart it") == Answers.singly("use:pump")


@pytest.mark.parametrize(("language", "line"), [("en", "don't trip him"), ("es", "no lo desarmes")])
def test_ruling_out_one_of_several_answers_picks_no_other(language, line):
    assert not is_action(reading(session_at("stunt", language), line).partition(":")[0])


def test_an_unknown_word_before_an_order_does_not_make_it_a_remark():
    assert reply(playing_from("ambush", "en"), "tell Sato wombat to wait where they are")


UNKNOWN = {
    "en": ["wombat", "purple", "enormous", "piano", "velvet", "banana", "tower", "gravel", "father", "wooden"],
    "es": ["tejón", "morado", "enorme", "piano", "terciopelo", "plátano", "torre", "grava", "padre", "oxidada"],
}


@pytest.mark.parametrize("language", LANGUAGES)
@examples(60)
@given(data=st.data(), situation=st.sampled_from(sorted(SITUATIONS)))
def test_an_unknown_noun_or_adjective_in_a_valid_command_changes_nothing(language, data, situation):
    session = playing_from(situation, language)
    words = data.draw(st.sampled_from([choice.label for choice in session.ask.choices])).partition(":")[0].split()
    at, is_replaced = data.draw(st.integers(1, len(words))), data.draw(st.booleans())
    line = " ".join([*words[:at], data.draw(st.sampled_from(UNKNOWN[language])), *words[at + is_replaced :]])
    reply(session, line)
