"""Enemies who pass one after another, and a companion who is dragged away."""

import pytest

from engine.core import Noun, place
from tests.engine.narration.test_storyteller import BEN, PISTOL, event, prose, teller


def passing(number, goal):
    who = (Noun("actors", f"beast#{number}"),)
    return [
        event("sighted", 2 * number, "danger", who=who, zone=place("mess"), status="hostile"),
        event("moved", 2 * number + 1, who=who, zone=place(goal), manner="walk"),
    ]


def test_three_that_take_one_way_are_one_sentence():
    text = prose([*passing(2, "hold"), *passing(3, "hold"), *passing(4, "hold")])
    assert text.count(".") == 1
    assert all(words in text.lower() for words in ("three beasts", "the mess", "the hold"))


def test_two_that_part_ways_are_each_sighted():
    assert prose([*passing(2, "hold"), *passing(3, "spine")]).count("the mess") == 2


@pytest.mark.parametrize(("manner", "is_listed"), [("walk", True), ("forced", False)])
def test_a_companion_who_is_dragged_in_lists_nothing(manner, is_listed):
    hold = place("hold")
    entries = [
        event("moved", who=(BEN,), zone=hold, manner=manner),
        event("arrived", tone="place", zone=hold),
        event("noticed", what=(PISTOL,)),
    ]
    assert any("pistol" in line.text for line in teller().tell(entries)) == is_listed
