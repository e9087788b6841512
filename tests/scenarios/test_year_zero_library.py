from dataclasses import fields, replace

import pytest

from engine.core.ids import LANGUAGES
from engine.loading.loader import load_text
from engine.rulesets.year_zero.content.gear import Dose, Item, Suit
from engine.rulesets.year_zero.content.people import Attack, Talent

EMPTY = """
format = 1
id = "empty"
title = "Empty"
ruleset = "year-zero"
zones.room.name = "room"
crew.ana = { name = "Ana", zone = "room" }
"""
KEEPSAKES = {"steel-flask", "creased-photo", "wind-up-watch", "prayer-cord", "short-deck"}
WORDS = ("name", "text", "weakness", "sounds", "spoor")


@pytest.fixture(scope="module")
def library():
    return load_text(EMPTY).scenario


def numbers(entry):
    return repr([getattr(entry, field.name) for field in fields(entry) if field.name not in WORDS])


def test_there_is_enough_to_build_a_scenario_from(library):
    creatures = {id_ for id_, npc in library.npcs.items() if npc.creature}
    assert len(library.careers) == len({career.talent for career in library.careers.values()}) == 9
    assert len(library.talents) >= 30
    assert len(library.items.keys() - KEEPSAKES) >= 35
    assert len(library.vehicles) == 2
    assert len(library.npcs.keys() - creatures) >= 6
    assert creatures >= {"egg", "clinger", "hatchling", "stalker", "soldier", "queen"}


def test_every_item_but_a_keepsake_does_something(library):
    plain = numbers(Item(name={}))
    assert {id_ for id_, item in library.items.items() if numbers(replace(item, weight=1)) == plain} == KEEPSAKES
    for id_, item in library.items.items():
        assert item.suit != Suit(), id_
        assert item.dose is None or replace(item.dose, count=1) != Dose(), id_


def test_every_talent_and_attack_does_something(library):
    for id_, talent in library.talents.items():
        assert numbers(replace(talent, situation=None)) != numbers(Talent(name={})), id_
    for id_, attack in library.attacks.items():
        assert numbers(replace(attack, dice=0, piercing=False)) != numbers(Attack(text=attack.text)), id_


@pytest.mark.parametrize("section", ["talents", "npcs", "vehicles"])
def test_no_two_entries_play_the_same(library, section):
    entries = getattr(library, section).values()
    assert len({numbers(entry) for entry in entries}) == len(entries)


def test_each_creature_has_a_full_table_of_its_own_and_no_attack_is_spare(library):
    owners = {}
    for id_, npc in library.npcs.items():
        assert len(npc.attacks) == (6 if npc.creature and npc.speed else 0), id_
        for attack in {*npc.attacks, *(library.attacks[row].grab for row in npc.attacks)} - {None}:
            assert owners.setdefault(attack, id_) == id_
    assert owners.keys() == library.attacks.keys()


def test_a_creature_that_can_be_tracked_has_signs_of_its_own(library):
    for id_, npc in library.npcs.items():
        if npc.creature and npc.speed and not npc.tiny:
            assert len(npc.sounds) >= 3, id_
            assert npc.spoor, id_


def test_the_life_cycle_runs_from_egg_to_stalker(library):
    clinger = library.npcs[library.npcs["egg"].grows.into]
    (grip,) = {library.attacks[row].grab for row in clinger.attacks} - {None}
    assert library.npcs[library.attacks[grip].implant].grows.into == "stalker"


@pytest.mark.parametrize("section", ["items", "talents", "careers", "npcs", "vehicles"])
def test_everything_is_named_and_described_in_every_language(library, section):
    for id_, entry in getattr(library, section).items():
        assert set(entry.name) == set(entry.text.by_language) == set(LANGUAGES), id_
