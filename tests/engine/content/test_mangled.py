"""Whatever is fed to the loader, the key locator or the condition parser, it answers with a result or a diagnostic."""

import json
from functools import cache

import pytest
import tomli
from hypothesis import given
from hypothesis import strategies as st

from engine.authoring.checking import warnings_of
from engine.authoring.starter import starter_files
from engine.content.conditions import parse_condition
from engine.content.diagnostics import Diagnostic, Fault, ScenarioError, Spot, describe
from engine.content.loader import load_source, load_text, restore, scope_for
from engine.content.positions import Positions
from engine.content.scope import FaultError
from engine.content.sources import Source
from engine.rulesets.registry import RULESETS
from tests.drafts import HULK

SCRAPS = st.sampled_from(
    [*"[]{}=,.#\"'\\\n\t -“\x00\x1bé\u00a0\ud800", '"""', "'''", "[[", "]]", "\r\n", "true", "1e999", "like", "name"]
)
WORDS = st.sampled_from(
    [
        *["like", "name", "text", "en", "es", "zone", "when", "do", "say", "set", "to", "who", "check", "keypad"],
        *["code", "vars", "zones", "crew", "npcs", "borders", "rules", "include", "libraries", "silence", "agenda"],
        *["dock", "hero", "lodger", "beacon_on", "{who}", "turn > 1", "Name", "Zones", "", " ", "a.b", "é"],
    ]
)
VALUES = st.recursive(
    WORDS | st.booleans() | st.integers(-2, 12) | st.sampled_from([0.5, float("nan"), float("inf"), 10**40]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
TERMS = st.sampled_from(
    [
        *["power", "count", "turn", "who", "visited", "at", "'hold'", "'ada'", "1", "1.5", "None", "true", "(", ")"],
        *["and", "or", "NOT", "not", "in", "is", "if", "else", "lambda", "==", "<", "+", "-", "*", "=", ",", "."],
        *["[", "]", "f'{turn}'", "b'x'", "\\", "'", "#", "\x00", "é", "9" * 400, ":=", "await", "yield"],
    ]
)


@cache
def starter(ruleset):
    return starter_files("hulk", ruleset, "es")["scenario.toml"]


@cache
def scope():
    adventure = load_text(HULK + "[vars]\npower = false\ncount = 0")
    return scope_for(adventure.document, adventure.rulebook)


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {toml(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return str(value) if isinstance(value, float) else json.dumps(value)


def slots(data, path=()):
    """Each place in the data, as its container, its key and its path."""
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key, (*path, key)
        yield from slots(data[key], (*path, key))


def garbled(text, edits):
    for where, length, scrap in edits:
        at = where % len(text)
        text = text[:at] + scrap + text[at + length :]
    return text


def assert_answered(text):
    try:
        loaded = load_source(Source(text, "mangled.toml"))
        found = warnings_of(loaded)
        assert list(restore(loaded.adventure.document).scenario.zones) == list(loaded.adventure.scenario.zones)
    except ScenarioError as error:
        found = error.diagnostics
    for diagnostic in found:
        assert 1 <= diagnostic.spot.column <= len(diagnostic.spot.source) + 1
        assert all(f"[{diagnostic.code}]" in describe([diagnostic], language) for language in ("en", "es"))


EDITS = st.lists(st.tuples(st.integers(0, 9_999), st.integers(0, 8), SCRAPS), min_size=1, max_size=3)


@given(st.sampled_from(list(RULESETS)), EDITS)
def test_mangled_text(ruleset, edits):
    assert_answered(garbled(starter(ruleset), edits))


@given(st.sampled_from(list(RULESETS)), st.lists(st.tuples(st.integers(0, 999), st.none() | WORDS, VALUES), max_size=3))
def test_mangled_data(ruleset, changes):
    data = tomli.loads(starter(ruleset))
    for where, new_key, value in changes:
        places = list(slots(data))
        container, key, _ = places[where % len(places)]
        container[new_key if new_key is not None and isinstance(container, dict) else key] = value
    assert_answered("\n".join(f"{json.dumps(key)} = {toml(value)}" for key, value in data.items()))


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


def test_the_locator_finds_every_value_of_awkward_toml():
    assert_located(AWKWARD)


@given(EDITS)
def test_the_locator_finds_every_value_of_whatever_the_parser_takes(edits):
    text = garbled(AWKWARD, edits).replace("\r\n", "\n")
    try:
        tomli.loads(text)
    except tomli.TOMLDecodeError:
        assert_answered(text)
    else:
        assert_located(text)


@given(st.lists(TERMS, max_size=7))
def test_mangled_conditions(terms):
    known = scope()
    try:
        condition = parse_condition(" ".join(terms), known)
    except FaultError as error:
        found = Fault(error.code, (), error.details, error.expected)
        assert Diagnostic(found, Spot("")).message("en") != Diagnostic(found, Spot("")).message("es")
    else:
        kinds = {**known.variables, **{name: fact.result for name, fact in known.facts.items()}}
        assert isinstance(condition.evaluate(lambda name, _: kinds[name]()), bool)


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
