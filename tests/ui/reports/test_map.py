from xml.etree import ElementTree

import pytest

from tests.drafts import HULK, bulkhead, save, trigger

PLACED = HULK.replace('"dock"\n', '"dock"\nat = [0, 0]\n', 1).replace('"cargo hold"', '"cargo hold"\nat = [1, 0]')
PLACED = PLACED.replace('"lifeboat"', '"lifeboat"\nat = [1, 1]')
PLACED += """
[zones.bilge]
name = "bilge"
deck = 2

[[borders]]
between = ["dock", "bilge"]
kind = "hatch"
state = "locked"

[npcs.rat]
like = "lurker"
zone = "bilge"
"""


def test_the_map_shows_zones_borders_and_who_starts_where(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "31")
    assert bulkhead("map", save(tmp_path, PLACED)).stdout.split("\n")[:21] == [
        "Hulk",
        "",
        "Deck 1",
        "┌@───────────┐   ┌────────────┐",
        "│    dock    │─D─│ cargo hold │",
        "│            │   │            │",
        "└a───────────┘   └────────────┘",
        "                        │",
        "                 ┌────────────┐",
        "                 │  lifeboat  │",
        "                 │            │",
        "                 └────────────┘",
        "",
        "Deck 2",
        "┌!───────────┐",
        "│   bilge    │",
        "│            │",
        "└a───────────┘",
        "",
        "a: dock ─L─ bilge",
        "",
    ]


def test_a_deck_too_wide_for_the_screen_is_drawn_in_strips_and_loses_no_border(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "12")
    drawn = bulkhead("map", save(tmp_path, PLACED)).stdout
    assert "Deck 1 →" in drawn
    assert "dock ─D─ cargo hold" in drawn
    assert max(len(line) for line in drawn.split("\n") if "│" in line) <= 12


def test_the_picture_gives_one_letter_to_both_ends_of_a_border_between_decks(tmp_path):
    bulkhead("map", save(tmp_path, PLACED), "--svg", tmp_path / "map.svg")
    groups = ElementTree.parse(tmp_path / "map.svg").findall("{*}g")
    ends = [(group[0].text, group[-1].text) for group in groups if group.find("{*}circle") is not None]
    assert ends == [("Locked or welded: bilge", "A"), ("Locked or welded: dock", "A")]


def test_things_and_hazards_are_marked_and_explained(tmp_path):
    text = HULK.replace("2d20", "year-zero").replace('"cargo hold"', '"cargo hold"\nhazards.fire = 6')
    file = save(tmp_path, text + '[things.safe]\nname = "safe"\nzone = "hold"')
    drawn = bulkhead("map", file).stdout
    assert (drawn.count("┌*%─"), "* Things" in drawn, "% Hazard" in drawn) == (1, True, True)
    bulkhead("map", file, "--svg", tmp_path / "map.svg")
    assert {"*%", "Hazard"} <= set(ElementTree.parse(tmp_path / "map.svg").getroot().itertext())


@pytest.mark.parametrize(
    ("effect", "marked"),
    [
        *((f'{key} = "hold"', 1) for key in ("ignite", "vent", "gas", "breach")),
        ('hazards.fire = 6, zone = "hold"', 1),
        ('hazards = {}, zone = "hold"', 0),
    ],
)
def test_a_hazard_that_an_effect_can_start_is_marked(tmp_path, effect, marked):
    drawn = bulkhead("map", save(tmp_path, HULK.replace("2d20", "year-zero") + trigger(f"{{ {effect} }}"))).stdout
    assert (drawn.count("┌&─"), drawn.count("& Hazard, later on")) == (marked, marked)


def test_gas_tanks_and_lights_on_a_circuit_are_marked(tmp_path):
    desk = '[things.desk]\nname = "desk"\nzone = "dock"\ncontrols.gas = "all"\n'
    drawn = bulkhead("map", save(tmp_path, HULK + desk + '[circuits.lamps]\nname = "lamps"\nlights = "hold"')).stdout
    assert (drawn.count("g─"), drawn.count("┌gp─")) == (2, 1)
