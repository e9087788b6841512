from collections import Counter
from typing import get_args

import pytest

from engine.loading.toml.includes import bundled_library
from engine.rulesets.two_d20.content.terms import Attribute, DamageEffect, Discipline, Quality
from tests.engine.rulesets.two_d20.helpers import scenario


def shelf(section):
    return {id_: entry for file in bundled_library("2d20") for id_, entry in file.data.get(section, {}).items()}


def test_a_dozen_weapons_that_can_be_carried_use_every_effect_and_quality():
    natural = {npc.get("natural_weapon") for npc in shelf("npcs").values()}
    weapons = [item["weapon"] for id_, item in shelf("items").items() if "weapon" in item and id_ not in natural]
    used = {word for weapon in weapons for word in (*weapon, *weapon.get("effects", ()), *weapon.get("qualities", ()))}
    assert len(weapons) >= 12
    assert {*get_args(DamageEffect), *get_args(Quality), "piercing", "vicious", "hidden", "hands"} <= used
    assert {weapon["damage"] for weapon in weapons} == {1, 2, 3, 4}


def test_six_officers_are_built_on_the_same_points_and_each_excels_at_another_discipline():
    officers = shelf("crew").values()
    assert len(officers) == 6
    assert {sum(one["attributes"][name] for name in get_args(Attribute)) for one in officers} == {56}
    assert {sum(one["disciplines"].values()) for one in officers} == {16}
    assert {max(one["disciplines"], key=one["disciplines"].get) for one in officers} == set(get_args(Discipline))


def test_eight_npcs_span_the_classes():
    ranks = Counter(npc["rank"] for npc in shelf("npcs").values())
    assert (ranks.total() >= 8, set(ranks)) == (True, {"minor", "notable", "major"})


@pytest.mark.parametrize("kind", shelf("npcs"))
def test_each_npc_gets_to_attack_an_officer_who_only_stands_there(start, kind):
    play = start(scenario(fight=False, npcs={"it": {"like": kind, "zone": "b"}}, rules={"threat_per_officer": 4}))
    blows = {"fired", "swung", "lunged", "punched"}
    for _ in range(20):
        if blows & set(play.kinds()):
            break
        play.pick(next(id_ for id_ in ("wait", "roll", "accept", "defy") if id_ in play.options))
    assert blows & set(play.kinds())
