"""How the Year Zero rule set's panics and stress are told."""

import pytest

from engine.core.phrases import Noun, say
from engine.rulesets.year_zero.state import PanicState
from tests.engine.narration.year_zero import BAKO, FRAIL, KNIFE, LUND, story
from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    event_values,
    fight,
    scene,
    sheet,
    with_effects,
)


def panic(effect):
    return say("panicked", who=LUND, effect=effect, change=0, stress=3)


def test_someone_frozen_is_not_said_to_dodge(start):
    play = start(scene("npcs.beast.speed = 2")).dice("beast", 1, 2, 2, 1, 2, 2).dice("ada", 3)
    with play.editing():
        sheet(play).stress = 7
    fight(play, "beast", "ada", engaged=[("ada", "beast")])
    assert event_values(play, "evaded", "manner")[:2] == ["dodged", "still"]


def test_one_speaker_calms_two_friends_in_one_sentence():
    calms = [[say("calmed", who=BAKO, target=one, outcome="radio")] for one in (LUND, Noun("actors", "tull"))]
    assert story(*calms) == "Bako talks Lund and Tull round over the radio."


@pytest.mark.parametrize(
    ("first", "then", "words"),
    [("flee", "berserk", "from terror to fury"), ("flee", "catatonic", "gives up on escape")],
)
def test_a_panic_that_replaces_flight_tells_how_the_flight_ends(first, then, words):
    assert words in story([panic(first)], [panic(then)])
    assert words not in story([panic(first)], [say("panic-passed", who=LUND, effect=first)], [panic(then)])


@pytest.mark.parametrize(("stress", "is_advised"), [(7, True), (8, False)])
def test_someone_close_to_panic_is_not_advised_to_calm_another(start, stress, is_advised):
    play = start(scene(f"{WITH_BO}crew.ada.stress = {stress}"))
    with play.editing():
        sheet(play, "bo").panic = PanicState(15, "catatonic", 1)
    assert (play.option("calm:bo").merit > 0) == is_advised


def test_of_mild_panics_in_a_row_only_the_last_is_told():
    assert story([panic("tremble")], [panic("freeze")]) == "Lund locks solid for a moment."


@pytest.mark.parametrize(
    ("done", "undone"),
    [
        (panic("freeze"), say("calmed", who=BAKO, target=LUND, outcome="calm")),
        (say("fumbled", who=LUND, item=KNIFE), say("took", who=LUND, item=KNIFE, which="sole")),
    ],
)
def test_what_is_undone_at_once_is_not_told(done, undone):
    assert story([done])
    assert story([done], [undone]) == ""


def test_a_rage_that_collapses_is_told_as_one():
    assert story([panic("berserk")], [panic("catatonic")]) == "Pushed past the limit, Lund sinks into a stupor."


@pytest.mark.parametrize(("row", "reasons"), [((1, 1), ["pain"]), ((6, 6), [])])
def test_the_stress_of_a_blow_that_breaks_is_reported_only_for_a_survivor(start, row, reasons):
    play = (
        start(with_effects(FRAIL + WITH_BO, harm='{ damage = 1, who = "ada" }'))
        .dice("ada", *row, *[1] * len(reasons))
        .pick("use:harm")
    )
    assert event_values(play, "stress-gained", "reason") == reasons


def test_relief_for_a_group_reports_what_each_really_lost(start):
    crew = f"{WITH_BO}crew.ada.stress = 1\ncrew.bo.stress = 5"
    play = start(with_effects(crew, ease="{ stress = -3 }")).pick("use:ease")
    assert event_values(play, "stress-eased", "amount") == [1, 3]


def test_a_blow_that_breaks_someone_catatonic_ends_the_stupor():
    assert "out of the stupor" in story([panic("catatonic")], [say("broken", who=LUND, posture="standing")])


def test_a_stupor_is_told_again_after_a_blow_has_ended_it():
    broken = [say("broken", who=LUND, posture="standing")]
    assert story([panic("catatonic")], broken, [panic("catatonic")]).endswith(("moving.", "nothing.", "answering."))


def test_a_rage_that_ends_as_it_begins_had_nobody_to_turn_on():
    assert "With nobody at hand" in story([panic("berserk")], [say("panic-passed", who=LUND, effect="berserk")])


def test_a_drop_is_told_if_it_is_somebody_elses_weapon_that_is_picked_up():
    took = say("took", who=LUND, item=KNIFE, which="dropped", owner=(BAKO,))
    assert story([say("fumbled", who=LUND, item=KNIFE)], [took]).endswith("Bako's knife.")


def test_a_stupor_that_was_never_told_is_not_ended():
    assert "stupor" not in story([panic("catatonic"), say("broken", who=LUND, posture="standing")])
