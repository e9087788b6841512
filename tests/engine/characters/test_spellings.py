"""An id may be written in any case, and with spaces for hyphens. That must hold wherever a sheet travels."""

import pytest

from engine.characters.character import entries, library, read
from engine.characters.crew_slots import cast
from engine.loading.loader import load_text
from engine.loading.toml.sources import Source
from tests.engine.characters.test_carrying_over import SHIP, come_back, ship

ADA = """
format = 1
ruleset = "year-zero"
crew.{id} = {{ name = "Ada", career = "{career}", gear = ["{gear}"] }}
items.{item}.name = "old axe"
"""
USUAL = {"id": "ada", "career": "pilot", "gear": "hand-lamp", "item": "fire-axe"}


def ada(**spelling):
    return read(Source(ADA.format(**USUAL | spelling), "ada.toml"))


@pytest.mark.parametrize("spelling", [{"career": "PILOT"}, {"gear": "Hand Lamp"}, {"item": "Fire-Axe"}])
def test_a_character_is_the_same_however_ids_are_spelt(spelling):
    assert ada(**spelling).sheet == ada().sheet


def test_a_character_may_have_the_id_of_one_of_the_librarys_in_another_case():
    stock = next(id_ for id_ in entries(library("2d20").document, "crew") if id_ != "nobody")
    text = f'format = 1\nruleset = "2d20"\ncrew.{stock.upper()}.name = "Ada"'
    assert read(Source(text, "ada.toml")).sheet["name"] == "Ada"


def test_the_data_of_a_scenario_is_the_same_however_ids_are_spelt():
    effects = '{{ give = "{}" }}, {{ set = "{}", to = true }},'
    usual, odd = (
        ship(effects=effects.format(*ids), more="[vars]\nall_clear = false").document
        for ids in (("hand-lamp", "all_clear"), ("Hand_Lamp", "All-Clear"))
    )
    assert odd == usual


def test_a_survivor_keeps_what_was_spelt_another_way(start):
    kept = come_back(start(ship(skipper='career = "Pilot"\ntalents = ["Night Shift"]')))["orlov"]
    assert (kept.sheet["career"], kept.sheet["talents"]) == ("pilot", ["night-shift"])


def test_a_replaced_members_own_gear_goes_with_them_however_it_is_spelt():
    text = SHIP.format(ruleset="year-zero", skipper="", effects="", ending="away", more="").replace("knife", "Knife")
    assert cast(load_text(text), {"skipper": ada()}).scenario.crew["skipper"].gear == ("hand-lamp", "keycard")
