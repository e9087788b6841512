import pytest
from hypothesis import given, strategies as st

from engine.characters.character import make, read
from engine.characters.creation_rules import Picks, Ratings, recipe
from engine.characters.creator import Creator
from engine.core.errors import BulkheadError
from engine.core.seeded_random import SeededRandom
from engine.loading.toml.sources import Source
from engine.rulesets.registry import RULESETS


def rolled(ruleset, seed=1, name=""):
    creator = Creator(ruleset)
    creator.name = name
    creator.roll_all(SeededRandom(seed))
    return creator


def step(creator, key):
    return next(one for one in creator.steps if one.key == key)


def ids(one):
    return list(one.ratings if isinstance(one, Ratings) else one.options)


@pytest.mark.parametrize("seed", range(5))
def test_a_random_year_zero_character_has_14_points_of_attributes_and_10_of_skills(seed):
    sheet = rolled("year-zero", seed).finish().sheet
    assert (sum(sheet["attributes"].values()), sum(sheet["skills"].values()), len(sheet["talents"])) == (14, 10, 1)
    assert 2 <= min(sheet["attributes"].values()) <= max(sheet["attributes"].values()) <= 5
    assert max(sheet["skills"].values()) <= 3


@pytest.mark.parametrize("seed", range(5))
def test_a_random_officer_has_56_points_of_attributes_and_16_of_disciplines(seed):
    sheet = rolled("2d20", seed).finish().sheet
    assert (sum(sheet["attributes"].values()), sum(sheet["disciplines"].values())) == (56, 16)
    assert (len(set(sheet["focuses"])), len(sheet["values"])) == (3, 2)


@given(st.sampled_from(list(RULESETS)), st.lists(st.tuples(st.integers(0, 5), st.integers(0, 30)), max_size=60))
def test_no_run_of_choices_overspends_or_passes_a_limit(ruleset, choices):
    creator = Creator(ruleset)
    for number, choice in choices:
        one = creator.steps[number]
        before = creator.left(one)
        try:
            creator.choose(one, ids(one)[choice % len(ids(one))])
        except BulkheadError:
            assert creator.left(one) == before
        assert 0 <= creator.left(one) <= one.budget
        if isinstance(one, Ratings):
            assert all(one.least <= creator.rating(one, id_) <= one.most for id_ in one.ratings)


def test_a_rating_goes_up_to_its_limit_and_then_gives_its_points_back():
    creator = Creator("year-zero")
    skills, seen = step(creator, "skills"), []
    for _ in range(4):
        creator.choose(skills, "comtech")
        seen.append((creator.rating(skills, "comtech"), creator.left(skills)))
    assert seen == [(1, 9), (2, 8), (3, 7), (0, 10)]


def test_gear_that_costs_too_much_is_refused_until_something_is_put_back():
    creator = Creator("year-zero")
    gear = step(creator, "gear")
    creator.choose(gear, "carbine")
    with pytest.raises(BulkheadError, match="creator-too-dear"):
        creator.choose(gear, "shotgun")
    creator.choose(gear, "carbine")
    creator.choose(gear, "shotgun")
    assert creator.picked(gear) == ["shotgun"]


def test_changing_post_takes_away_what_the_last_one_gave():
    creator = rolled("2d20")
    for post, commands in (("pilot", None), ("commander", True), ("doctor", None)):
        if creator.picked(step(creator, "role")) != [post]:
            creator.choose(step(creator, "role"), post)
        assert creator.finish().sheet.get("commander") is commands


def test_a_character_cannot_be_finished_without_a_name_or_with_points_left():
    creator = Creator("2d20")
    with pytest.raises(BulkheadError, match="creator-no-name"):
        creator.finish()
    creator.name = "Ada"
    with pytest.raises(BulkheadError, match="creator-unfinished"):
        creator.finish()


def test_rolling_again_keeps_only_a_name_that_the_player_gave():
    given_, stock = rolled("2d20", name="Ada"), rolled("2d20")
    first = stock.name
    for creator in (given_, stock):
        creator.roll_all(SeededRandom(2))
    assert given_.name == "Ada"
    assert stock.name != first


def test_random_medics_lean_toward_medicine():
    totals = {}
    for career in ("medic", "trooper"):
        creator, lots, totals[career] = Creator("year-zero"), SeededRandom(1), 0
        creator.choose(step(creator, "career"), career)
        for _ in range(30):
            creator.roll(step(creator, "skills"), lots)
            totals[career] += creator.rating(step(creator, "skills"), "medical-aid")
    assert totals["medic"] > 2 * totals["trooper"]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_option_is_one_that_the_rules_accept_and_every_favourite_exists(ruleset):
    steps, sheet = recipe(ruleset).steps, rolled(ruleset).finish().sheet
    for one in (one for one in steps if isinstance(one, Picks)):
        values = [option.value or id_ for id_, option in one.options.items()]
        for value in values if one.single else [values]:
            assert make(ruleset, "Ada", sheet | {one.key: value}).sheet[one.key] == value
        known = {id_ for other in steps for id_ in ids(other)}
        assert {id_ for option in one.options.values() for id_ in option.favours} <= known


@pytest.mark.parametrize("name", ["Ñu [/] {x}", 'a"b\\c', "李", "../../up", "stalker"])
def test_any_name_comes_back_from_the_file_as_it_was_given(name):
    character = read(Source(rolled("year-zero", name=name).finish().toml(), "file"))
    assert character.sheet["name"]["text"] == name
    assert character.id.replace("-", "").isalnum()
