"""Whatever is fed to the loader, the key locator or the condition parser, it answers with a result or a diagnostic."""

import json
import tempfile
from contextlib import suppress
from copy import deepcopy
from datetime import date
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest
import tomli
from hypothesis import assume, event, given, strategies as st

from engine.ai.bots.strategies import BOTS
from engine.authoring.check.checker import warnings_of
from engine.authoring.starter import starter_files
from engine.core.errors import StoryError
from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.loading.diagnostics.faults import Diagnostic, Fault, ScenarioError, Spot, describe
from engine.loading.documents import scope_for
from engine.loading.loader import load, load_text, restore
from engine.loading.toml.positions import Positions
from engine.loading.toml.sources import Source
from engine.loading.validating import load_source
from engine.model.conditions import MAX_LENGTH, parse_condition
from engine.model.scope import FaultError
from engine.narration.narrator import Narrator
from engine.rulesets.registry import RULESETS
from tests.drafts import HULK
from tests.engine.loading.inventing import TEXTS, Inventor
from tests.engine.loading.test_zips import zipped
from tests.ui.fuzzing import examples
from ui.reports.deck_plan import plan_of
from ui.reports.deck_plan_svg import plan_svg
from ui.reports.deck_plan_text import plan_lines

# Hypothesis's own draws favour the start of a file and the simplest edit, so it gives these tests only a seed.
RANDOMS = st.randoms(use_true_random=True)
HUGE = "0x" + "f" * 4000
SCRAPS = [*"[]{}=,.#\"'\\\n\t -“\x00\x1bé\u00a0\u2028\ud800", '"""', "'''", "[[", "]]", "\r\n", "True", "1e999", HUGE]
WORDS = [
    *["like", "name", "text", "en", "es", "ES", "zone", "when", "do", "say", "set", "to", "who", "check", "keypad"],
    *["code", "vars", "zones", "crew", "npcs", "borders", "rules", "include", "libraries", "silence", "agenda"],
    *["language", "format", "Name", "Zones", "Like", "all-dead", "actors", "a.b", "{who}", "turn > 1", *TEXTS],
]
SCALARS = [True, False, 0, 1, -1, 12, 10**40, 16**4000, 0.5, float("nan"), float("inf"), date(1979, 5, 27)]
TERMS = [
    *["flag", "n", "turn", "who", "act", "visited", "at", "'dock'", "'hero'", "1", "1.5", "None", "true", "(", ")"],
    *["and", "or", "NOT", "not", "in", "is", "if", "else", "lambda", "==", "<", "+", "-", "*", "=", ",", ".", "..."],
    *["[", "]", "f'{turn}'", "f'{\"\\n\"}'", "b'x'", "\\", "'", "#", "\x00", "é", ":=", "await", "yield", "1e999j"],
    *["9" * 400, "-" * 400, "(" * 150, "1+" * 200, ".a" * 200, "()" * 200, "ｔurn", "²", "\ud800", "'\\ud800'", "**"],
]


@cache
def starter(ruleset):
    return starter_files("hulk", ruleset, "es")["scenario.toml"]


@cache
def started(ruleset):
    return load_text(starter(ruleset))


@cache
def scope():
    adventure = load_text(HULK + "[vars]\npower = false\ncount = 0")
    return scope_for(adventure.document, adventure.rulebook)


def toml(value):
    """Unlike the generator's typesetting, it writes whatever TOML can hold."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    if isinstance(value, str | bool):
        return json.dumps(value, ensure_ascii=False)
    return hex(value) if isinstance(value, int) and value > 10**99 else str(value)


def document(data):
    return "\n".join(f"{toml(key)} = {toml(value)}" for key, value in data.items())


def slots(data, path=()):
    """Each place in the data, as its container, its key and its path."""
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key, (*path, key)
        yield from slots(data[key], (*path, key))


def garbled(text, random, scraps=SCRAPS):
    for _ in range(random.choice((1, 1, 2, 3))):
        at, source = random.randrange(len(text) + 1), random.randrange(len(text) + 1)
        scrap = random.choice((random.choice(scraps), text[source : source + random.randrange(40)]))
        text = text[:at] + scrap + text[at + random.choice((0, 0, 1, 8)) :]
    return text


def junk(random, depth=0):
    if depth > 2 or random.random() < 0.6:
        return random.choice(random.choice((WORDS, SCALARS)))
    parts = [junk(random, depth + 1) for _ in range(random.randrange(3))]
    return random.choice((parts, {random.choice(WORDS): part for part in parts}))


def mangle(data, random):
    places = list(slots(data))
    (container, key, _), (other, other_key, _) = random.choices(places, k=2)
    sections = [table for table in data.values() if isinstance(table, dict) and table]
    match random.choice(("junk", "junk", "copy", "id", "drop", "rename", "add", "like")):
        case "junk":
            container[key] = junk(random)
        case "copy":
            container[key] = deepcopy(other[other_key])
        case "id":
            container[key] = random.choice(list(random.choice(sections)))
        case "drop":
            del container[key]
        case "rename" if isinstance(container, dict):
            container[random.choice((key.upper(), str(other_key), random.choice(WORDS)))] = container.pop(key)
        case "add":
            random.choice((data, container if isinstance(container, dict) else data))[random.choice(WORDS)] = junk(
                random
            )
        case "like":
            section = random.choice(sections)
            for entry in (entry for entry in section.values() if isinstance(entry, dict)):
                entry["like"] = random.choice((*section, *section, junk(random)))


def invented(random):
    ruleset = random.choice(list(RULESETS))
    data = tomli.loads(starter(ruleset))
    Inventor(started(ruleset), random).add_to(data, random.choice((2, 6, 14)))
    return data


def assert_answered(text, random):
    """Returns the errors. With none, it has been checked, drawn and played."""
    try:
        loaded = load_source(Source(text, "mangled.toml"))
    except ScenarioError as error:
        event(f"refused: {error.diagnostics[0].code}")
        assert_told(error.diagnostics)
        return error.diagnostics
    event("loaded")
    assert_told(warnings_of(loaded))
    narrator = Narrator(random.choice(LANGUAGES), loaded.adventure)
    plan = plan_of(loaded.adventure, narrator)
    assert list(plan_lines(plan, 80))
    ElementTree.fromstring(plan_svg(plan))
    with suppress(StoryError):  # such as triggers that set each other off for ever
        assert_plays(loaded.adventure, narrator, random)
    return ()


def assert_told(diagnostics):
    for diagnostic in diagnostics:
        assert 1 <= diagnostic.spot.column <= len(diagnostic.spot.source) + 1
        assert all(f"[{diagnostic.code}]" in describe([diagnostic], language) for language in LANGUAGES)


def assert_plays(adventure, narrator, random):
    seed = random.randrange(1000)
    game, bot = Game.new(adventure, seed=seed), BOTS[random.choice(list(BOTS))](seed)
    for _ in range(30):
        if question := game.question:
            assert game.view().actor == question.actor
            assert all(narrator.say(option.label) is not None for option in question.options)
            game.answer(*bot.choose(question, game.view))
    assert all(narrator.line(entry).kind for entry in game.journal)
    document = json.loads(json.dumps(adventure.document))
    assert Game.resume(restore(document), game.progress, game.journal).progress == game.progress


@examples(30)
@given(RANDOMS)
def test_the_loader_on_garbled_text(random):
    assert_answered(garbled(starter(random.choice(list(RULESETS))), random), random)


@examples(40)
@given(RANDOMS)
def test_the_loader_on_mangled_data(random):
    data = invented(random) if random.random() < 0.5 else tomli.loads(starter(random.choice(list(RULESETS))))
    for _ in range(random.randint(1, 3)):
        mangle(data, random)
    assert_answered(document(data), random)


@examples(80)
@given(RANDOMS)
def test_the_loader_on_mangled_zips(random):
    steps = ["..", ".", "", "hulk", "C:", "__MACOSX", "é", "x" * 300, "scenario.toml", "a.toml", "packed-libraries"]
    names = [random.choice("/\\").join(random.choices(steps, k=random.randint(1, 4))) or "x" for _ in range(3)]
    with tempfile.TemporaryDirectory() as folder:
        files = dict.fromkeys([*names[: random.randrange(4)], "hulk/scenario.toml"], HULK)
        archive = zipped(Path(folder) / "hulk.zip", files)
        raw = bytearray(archive.read_bytes())
        for _ in range(random.choice((0, 1, 2, 8))):
            at = random.randrange(len(raw))
            raw[at : at + random.choice((1, 1, 1, 0, 40))] = [random.choice((0, 255, random.randrange(256)))]
        archive.write_bytes(raw)
        try:
            assert load(archive).scenario.id == "hulk"
        except ScenarioError as error:
            event(f"refused: {error.diagnostics[0].code}")
            assert_told(error.diagnostics)


@examples(15)
@given(RANDOMS)
def test_the_loader_on_invented_scenarios(random):
    """What is refused is taken out again, so that most of them come to be played."""
    data = invented(random)
    sound = tomli.loads(starter(data["ruleset"]))
    for _ in range(6):
        errors = assert_answered(document(data), random)
        if not errors:
            return
        for name, id_ in sorted({one.fault.path[:2] for one in errors if len(one.fault.path) > 1}, reverse=True):
            if id_ in sound.get(name, ()):
                data[name][id_] = sound[name][id_]
            elif name == "borders" or id_ in data.get(name, ()):
                del data[name][id_]


def assert_located(text):
    data, positions = tomli.loads(text), Positions(text)
    for container, key, path in slots(data):
        if isinstance(container[key], dict | list):
            assert path in positions.keys or path in positions.values
        else:
            start, end = positions.values[path]
            assert repr(tomli.loads(f"x = {text[start:end]}")["x"]) == repr(container[key])


AWKWARD = '''
a.'b.c' . "d\\"" = 1979-05-27 07:32:00 # ] }
e = [ # [
  [1, 2], { f = """x""""", g.h = \'\'\'#\'\'\'\'\' }, '', "",
]
[[i]]
[[i.j]]
k = {
  l = -inf, # TOML 1.1
}
[[i]]
[ i . m ]
n = """\\
  ] \\""" """
'''
MENDED = '[Zones.camarón]\nañejo\u00a0= True\n[[BORDERS]]\nx = { é = [FALSE] }\n[zones."船"]\n'


def test_the_locator_finds_every_value_of_awkward_toml():
    assert_located(AWKWARD)


@examples(200)
@given(RANDOMS)
def test_the_locator_on_whatever_is_read(random):
    try:
        source = Source(garbled(random.choice((AWKWARD, AWKWARD + MENDED, HULK)), random), "mangled.toml")
    except ScenarioError as error:
        assert_told(error.diagnostics)
        return
    event("read")
    for _, _, path in slots(source.data):
        assert source.locate(Fault("", path)).source
    try:
        tomli.loads(source.text)
    except tomli.TOMLDecodeError:  # it was read only once it had been mended
        return
    assert_located(source.text)


@examples(200)
@given(RANDOMS)
def test_the_condition_parser(random):
    inventor = Inventor(started(random.choice(list(RULESETS))), random)
    known, terms = inventor.scope, random.choices(TERMS, k=random.randrange(8))
    source = random.choice((" ".join(terms), "".join(terms), garbled(inventor.condition(), random, TERMS)))
    try:
        condition = parse_condition(source, known)
    except FaultError as error:
        event(f"refused: {error.code}")
        found = Diagnostic(Fault(error.code, (), error.details, error.expected), Spot(""))
        assert found.message("en") != found.message("es")
        assert_told([found])
    else:
        kinds = {**known.variables, **{name: fact.result for name, fact in known.facts.items()}}
        assert isinstance(condition.evaluate(lambda name, _: kinds[name]()), bool)


@examples(60)
@given(RANDOMS)
def test_a_sound_condition_means_what_it_would_in_python(random):
    inventor = Inventor(started(random.choice(list(RULESETS))), random)
    known, source = inventor.scope, inventor.condition()
    assume(len(source) <= MAX_LENGTH)
    kinds = {**known.variables, **{name: fact.result for name, fact in known.facts.items()}}
    values = {bool: (True, False), int: (-1, 0, 1, 2), str: ("", "12")}
    ask = cache(lambda name, _ids: random.choice(values[kinds[name]]))
    names = {name: ask(name, ()) for name in kinds}
    names |= {name: lambda *ids, name=name: ask(name, ids) for name, fact in known.facts.items() if fact.sections}
    assert parse_condition(source, known).evaluate(ask) is eval(source, names)


@pytest.mark.parametrize(
    ("source", "holds"),
    [
        ("count + 1 == 4 and not power", True),
        ("1 < count < 3", False),
        ("-count <= -3 or false", True),
        ("Power OR Visited('HOLD')", True),
        ("who != 'ada'", False),
        ("not\n  power", True),
    ],
)
def test_what_conditions_mean(source, holds):
    answers = {("count", ()): 3, ("power", ()): False, ("visited", ("hold",)): True, ("who", ()): "ada"}
    assert parse_condition(source, scope()).evaluate(lambda name, ids: answers[name, ids]) is holds
