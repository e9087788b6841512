"""How the Year Zero rule set's injuries, hazards and deaths are told."""

import pytest

from engine.core.driver import advance
from engine.core.events import Entry
from engine.core.phrases import Noun, say
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller
from engine.rulesets.year_zero.events import faces
from tests.engine.narration.year_zero import BAKO, FRAIL, LUND, WIDOW, attack, mission, story
from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    context,
    event_values,
    fight,
    scene,
    sheet,
    with_effects,
)


@pytest.mark.parametrize(
    ("effect", "dice", "name"), [("{ fire = 1 }", [6], "burnt-leg"), ("{ damage = 1 }", [], "leg-injury")]
)
def test_an_injury_is_named_for_its_cause_and_keeps_the_rules_of_its_row(start, effect, dice, name):
    play = start(with_effects(FRAIL + WITH_BO, harm=effect)).dice("ada", *dice, 4, 1).pick("use:harm")
    assert event_values(play, "injured", "injury") == [name]
    assert [(wound.kind, wound.noun.id) for wound in sheet(play).wounds] == [("broken-leg", name)]


@pytest.mark.parametrize(
    ("more", "name"),
    [("", "broken-leg"), ('npcs.beast.size = "small"', "leg-injury"), ('attacks.bite.harm = "burn"', "burnt-leg")],
)
def test_a_creatures_injury_suits_its_attack(start, more, name):
    play = start(scene(FRAIL + more)).dice("beast", 1, 6, 2).dice("ada", 4, 1)
    assert event_values(fight(play, "beast", "ada", engaged=[("ada", "beast")]), "injured", "injury")[0] == name


def test_those_who_fall_together_fall_in_one_sentence():
    assert (
        story([say("fell", who=one, manner="fall", metres=2) for one in (LUND, BAKO)])
        == "Lund and Bako fall: 2 metres."
    )


def test_a_further_injury_to_someone_down_is_only_a_figure():
    injured = say("injured", who=LUND, injury=Noun("injuries", "torn-ear"), text="", manner="further")
    assert story([attack("fallen"), injured]) == "The widow mauls Lund."


def test_a_failed_death_roll_names_what_kills(start):
    play = start(with_effects(cut='{ injury = "leg-artery" }')).dice("ada", 1, 1, 6, 2, 2, 2, 2, 2).pick("use:cut")
    assert event_values(play.pick("wait", "wait"), "death-rolled", "lost_to") == [""]
    play.pick("wait")
    assert event_values(play, "death-rolled", "lost_to") == ["wound"]
    assert story([say("death-rolled", who=LUND, successes=0, lost_to="thirst")]) == "Thirst is too much for Lund."


def test_a_collapse_for_want_of_air_gives_its_cause(start):
    play = start(scene("zones.hall.hazards.foul_air = true")).dice("ada", 2, 2, 2, 1, 1).pick("wait", "accept")
    assert event_values(play, "broken", "posture") == ["airless"]


def test_the_pain_of_an_effort_comes_after_what_the_effort_did(start):
    play = fight(start(scene('crew.ada.injuries = ["groin-blow"]')), "ada", "dummy", engaged=[("ada", "dummy")])
    play.dice("ada", 6, 2, 2).pick("attack:dummy", "accept")
    assert [kind for kind in play.kinds() if kind in ("hit", "wounded")] == ["hit", "wounded"]


@pytest.mark.parametrize(("injury", "second"), [("broken-nose", "again"), ("severed-leg", "twin")])
def test_an_injury_that_they_already_have_is_not_told_as_new(start, injury, second):
    play = start(with_effects(f'crew.ada.injuries = ["{injury}"]', harm=f'{{ injury = "{injury}" }}'))
    assert event_values(play.pick("use:harm"), "injured", "manner") == [second]


@pytest.mark.parametrize(
    ("injury", "gaits"),
    [("broken-leg", ["crawl"]), ("broken-toes", ["unsteady"]), ("severed-arm", ["unsteady"]), ("broken-hand", [])],
)
def test_an_injury_reports_a_change_of_gait(start, injury, gaits):
    play = start(with_effects(cut=f'{{ injury = "{injury}" }}')).pick("use:cut")
    assert event_values(play, "gait-changed", "gait") == gaits


@pytest.mark.parametrize(
    ("gaits", "verb"), [(["crawl"], "crawls"), (["crawl", "unsteady"], "stumbles"), (["crawl", "normal"], "runs")]
)
def test_the_lamed_do_not_run_until_they_mend(gaits, verb):
    changes = [say("gait-changed", who=LUND, gait=gait) for gait in gaits]
    run = say("moved", who=(LUND,), zone=Noun("zones", "mess"), manner="run")
    assert story(changes, [run]) == f"Lund {verb} into the mess."


def test_a_death_roll_shows_no_stunt(start):
    play = start(with_effects(cut='{ injury = "leg-artery" }')).dice("ada", 1, 1, 6, 6, 2).pick("use:cut")
    assert "stunt-taken" not in play.pick("wait", "wait").kinds()
    assert [bonus.skills for bonus in sheet(play).bonuses] == [("stamina",)]


def test_a_roll_against_a_hazard_says_what_it_is_for(start):
    play = start(scene("zones.aft.hazards.flooded = true")).pick("go:aft")
    assert "enduring" in event_values(play, "rolled", "purpose")


@pytest.mark.parametrize(("since", "is_burnt"), [([], True), ([say("fire-out", who=WIDOW)], False)])
def test_a_death_in_flames_is_told_as_one(since, is_burnt):
    told = story([say("caught-fire", who=WIDOW)], [attack("threat"), *since], [say("died", who=WIDOW)])
    assert told.endswith("dies in the flames.") == is_burnt


def test_the_same_injury_to_an_arm_is_to_the_other_one(start):
    play = start(with_effects(cut='{ injury = "broken-hand" }'))
    manners = [event_values(play.dice("ada", 1, 1).pick("use:cut"), "injured", "manner") for _ in range(2)]
    assert manners == [["plain"], ["twin"]]


def test_a_companions_story_point_is_shown_and_replaces_a_failed_death_roll():
    saved = [say("death-rolled", who=LUND, successes=0, lost_to="wound"), say("story-point-played", who=LUND)]
    entries = [Entry(phrase, ("p1",), "danger", 1, 1, "enemy", ("quiroga",)) for phrase in saved]
    lines = Storyteller(Narrator("en", mission()), mission()).tell(entries)
    assert [line.text for line in lines] == ["Lund: a Story Point buys a success."]


@pytest.mark.parametrize(("dead", "is_shown"), [(LUND, False), (BAKO, True)])
def test_a_death_roll_that_is_passed_is_not_shown_under_their_death(dead, is_shown):
    passed = say("death-rolled", who=LUND, dice=faces([6]), successes=1, lost_to="", why="")
    phrases = (passed, say("died", who=dead, cause="fire"))
    entries = [Entry(phrase, ("p1",), "danger", 1, 1, "enemy", ("lund",)) for phrase in phrases]
    lines = Storyteller(Narrator("en", mission()), mission()).tell(entries)
    assert any(line.dice for line in lines) == is_shown


def test_suffocation_tells_of_the_injury_before_the_dying(start):
    play = start(scene("zones.hall.hazards.foul_air = true")).dice("ada", 2, 2, 2, 1, 1).pick("wait", "accept")
    assert [kind for kind in play.kinds() if kind in ("broken", "injured", "dying")] == ["broken", "injured", "dying"]


@pytest.mark.parametrize(("riders", "is_splashed"), [([], True), (["ada"], False)])
def test_acid_does_not_reach_into_a_vehicle(start, riders, is_splashed):
    more = 'npcs.beast.acid = 1\ncrew.ada.gear = ["pistol"]\nvehicles.cart = { name = "cart", zone = "hall" }'
    play = fight(start(scene(more)), "ada", "beast", engaged=[("ada", "beast")])
    with play.editing() as world:
        context(play).rules_state.rides["cart"].riders = riders
        advance(world.rules.wound(world.actors["beast"], 1, "ada"))
    assert ("acid-rolled" in play.kinds()) == is_splashed


def test_someone_with_no_arm_left_is_not_told_of_a_third(start):
    hurt = 'crew.ada.injuries = ["severed-arm", "crushed-elbow"]'
    play = start(with_effects(hurt, harm='{ injury = "broken-hand" }')).pick("use:harm")
    assert event_values(play, "injured", "manner") == ["again"]


def test_acid_is_told_though_a_later_blow_does_no_harm():
    splash = say("acid-rolled", who=LUND, burns=1)
    burn = say("wounded", who=LUND, damage=1, health=3, cause="acid")
    assert "acid" in story([splash, burn, attack("blow"), say("unharmed", who=LUND)]).lower()


def test_something_that_is_down_does_not_writhe_in_the_flames():
    alight, burn = [say("caught-fire", who=WIDOW)], [say("hit", who=WIDOW, body="creature", damage=1)]
    assert "in the flames" in story(alight, burn)
    assert "in the flames" not in story(alight, [say("shut-down", who=WIDOW)], burn)


def test_a_group_with_someone_lame_in_it_does_not_run():
    lamed = [say("gait-changed", who=LUND, gait="unsteady")]
    assert "struggle" in story(lamed, [say("moved", who=(BAKO, LUND), zone=Noun("zones", "mess"), manner="run")])


def test_someone_just_hurt_with_others_is_not_then_said_to_be_unhurt():
    crash = [say("wounded", who=who, damage=1, health=2, cause="crash") for who in (BAKO, LUND)]
    assert story(crash, [say("unharmed", who=LUND)]).endswith("No further harm comes to Lund.")
