"""Every front end shows the ship's systems."""

import json
from pathlib import Path

import pytest

from engine.game.game import Game
from engine.loading.loader import load
from tests.drafts import bulkhead
from tests.ui.outpost import say
from ui.session import Session
from ui.tui.ascii import to_ascii
from ui.tui.drawing import deck_plan_symbols as symbols
from ui.tui.drawing.deck_plan import Plan
from ui.tui.drawing.deck_plan_legend import draw_legend

TENDER = Path(__file__).parents[1] / "engine" / "parser" / "tender.toml"


def sit(language="en"):
    return Session.around(Game.new(load(TENDER), seed=1), language)


@pytest.mark.parametrize(
    ("language", "command", "shown"),
    [
        ("en", "map", ["camera; speaker; vent", "sentry gun, armed against you", "lift, no power", "winch off"]),
        ("es", "mapa", ["cámara; altavoz; válvula", "en ascensor, sin corriente", "3 de 3 en uso"]),
    ],
)
def test_the_map_in_words(language, command, shown):
    text = say(sit(language), command)
    assert [words for words in shown if words not in text] == []


def test_the_deck_plan_marks_them_and_its_legend_explains_only_those():
    session = sit()
    plan = Plan.of(session.view, session.narrator)
    assert symbols.AIR["fire"] in plan.marks["spine"]
    assert symbols.FIXTURES["camera"] in plan.marks["hold"]
    legend = " ".join(row.plain for row in draw_legend(session.narrator, 200, plan))
    assert all(word in legend for word in ("fire", "camera", "turret", "no power"))
    assert "vacuum" not in legend


def test_each_sign_is_distinct_in_ascii():
    signs = [to_ascii(mark.sign) for mark in symbols.SYSTEMS_LEGEND.values()]
    others = {to_ascii(char) for mark in symbols.LEGEND.values() for char in mark.sign}
    assert all(sign.isascii() for sign in signs)
    assert len(set(signs) - others) == len(signs)


def test_the_json_view():
    view = json.loads(bulkhead("play", TENDER, "--json", "--seed", 1).stdout.splitlines()[0])["view"]
    zones = {zone["id"]: zone for zone in view["zones"]}
    assert zones["spine"]["air"] == "fire"
    assert zones["spine"]["fixtures"][0]["state"] == "active"
    assert (view["systems"]["supply"], view["systems"]["circuits"][-1]["on"]) == (3, False)


def test_the_authors_map(tmp_path):
    assert "E Lift" in bulkhead("map", TENDER).stdout
    bulkhead("map", TENDER, "--svg", tmp_path / "plan.svg")
    drawing = (tmp_path / "plan.svg").read_text("utf-8")
    assert all(f">{word}<" in drawing for word in ("Lift", "Console", "Turret", "Camera", "Vent", "Hazard"))
