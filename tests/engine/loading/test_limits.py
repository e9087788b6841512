"""Past each limit comes a refusal that names it."""

import pytest

from engine.core.errors import StoryError
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.model import limits
from engine.model.conditions import MAX_DEPTH, MAX_LENGTH
from engine.narration.narrator import Narrator
from tests.drafts import HULK, check, codes, save, trigger


def many(count, template):
    return "".join(template.format(n=number, next=number + 1) for number in range(count))


def heirs(count):
    return HULK + many(count, '[items.i{n}]\nlike = "i{next}"\n') + f'[items.i{count}]\nname = "x"\n'


EXCESSES = [
    ("too-large", limits.MAX_BYTES, lambda: HULK + "#" * limits.MAX_BYTES),
    ("too-many-files", limits.MAX_FILES, lambda: "include = [" + '"a", ' * 201 + "]\n" + HULK),
    ("too-many-values", limits.MAX_VALUES, lambda: "x = [" + "1," * limits.MAX_VALUES + "]"),
    (
        "too-many-values",
        limits.MAX_VALUES,
        lambda: HULK + "[items.a]\nx = [" + "1," * 1000 + "]\n" + many(400, '[items.i{n}]\nlike = "a"\n'),
    ),
    ("too-many-entries", limits.MAX_ENTRIES, lambda: HULK + many(limits.MAX_ENTRIES, "[items.i{n}]\n")),
    ("too-many-zones", limits.MAX_ZONES, lambda: HULK + many(limits.MAX_ZONES, "[zones.z{n}]\n")),
    ("too-many-actors", limits.MAX_ACTORS, lambda: HULK + many(limits.MAX_ACTORS, "[npcs.n{n}]\n")),
    ("key-too-deep", limits.MAX_KEY_PARTS, lambda: "a." * 900 + "a = 1"),
    ("key-too-deep", limits.MAX_KEY_PARTS, lambda: "[" + '"a" . ' * 900 + "a]"),
    ("nested-too-deep", limits.MAX_NESTING, lambda: "a = " + "[" * 5000),
    ("nested-too-deep", limits.MAX_NESTING, lambda: "a = " + "{ a = " * 5000),
    ("like-too-deep", limits.MAX_ANCESTORS, lambda: heirs(2000)),
    ("condition-too-long", MAX_LENGTH, lambda: HULK + trigger(more=f'when = "{"true and " * 60}true"')),
    ("condition-too-deep", MAX_DEPTH, lambda: HULK + trigger(more=f'when = "{"not " * 40}true"')),
]


@pytest.mark.parametrize(("code", "limit", "text"), EXCESSES, ids=[case[0] for case in EXCESSES])
def test_past_a_limit_is_a_refusal_that_states_it(tmp_path, code, limit, text):
    found = check(save(tmp_path, text()))
    assert {diagnostic.code for diagnostic in found} == {code}
    assert f"{limit:,}" in found[0].message("en")
    assert found[0].message("es") != found[0].message("en")


def test_what_only_looks_like_excess_is_let_through(tmp_path):
    prose = "[" * 50 + "a." * 50
    assert codes(save(tmp_path, f'intro = "{prose}"  # {prose}\n' + heirs(limits.MAX_ANCESTORS - 1))) == []


def test_the_size_limit_is_for_all_the_files_together(tmp_path):
    for name in "ab":
        save(tmp_path, "#" + "x" * (limits.MAX_BYTES // 2), f"{name}.toml")
    assert codes(save(tmp_path, 'include = ["*.toml"]\n' + HULK)) == ["too-large"]


@pytest.mark.parametrize(("ruleset", "effect"), [("2d20", "harm"), ("year-zero", "blast"), ("year-zero", "fire")])
def test_no_scenario_can_ask_for_a_flood_of_dice(tmp_path, ruleset, effect):
    assert codes(save(tmp_path, HULK.replace("2d20", ruleset) + trigger(f"{{ {effect} = 1000000 }}"))) == ["too-high"]


def test_a_number_of_any_length_is_refused(tmp_path):
    assert codes(save(tmp_path, f"{HULK}[rules]\ntracker_range = {'9' * 5000}")) == ["bad-value"]
    assert codes(save(tmp_path, f"{HULK}[rules]\ntracker_range = 0x{'f' * 500}")) == ["too-high"]
    assert codes(save(tmp_path, f"{HULK}[npcs.rat]\nlike = 0x{'f' * 5000}")) == ["bad-value"]
    assert codes(save(tmp_path, f"{HULK}[rules]\ntracker_range = 1#{'1' * 5000}")) == []


@pytest.mark.parametrize("condition", ["turn" + ".a" * 240, "1+" * 240 + "1 in 2", "true" + "()" * 240])
def test_a_long_chain_that_is_not_allowed_is_quoted_as_written(tmp_path, condition):
    (found,) = check(save(tmp_path, HULK + trigger(more=f'when = "{condition}"')))
    assert (found.code, found.spot.length) == ("condition-not-allowed", len(condition))


def test_an_inherited_condition_is_checked_once():
    triggers = load_text(HULK + trigger(more='when = "turn > 1"') + '[triggers.u]\nlike = "t"').scenario.triggers
    assert triggers["t"].when is triggers["u"].when


def test_a_keypads_variable_is_checked_once_however_many_keypads_share_it(tmp_path):
    keypads = many(300, '[things.k{n}]\nname = "x"\nzone = "hold"\nkeypad.code = "pin"\n')
    text = HULK + '[vars]\npin = "blue"\n' + keypads + trigger('{ say = "{who}" }')
    assert codes(save(tmp_path, text)) == ["keypad-code", "empty-placeholder"]


def test_there_is_an_end_to_the_list_of_errors(tmp_path):
    found = check(save(tmp_path, HULK + "[rules]\n" + many(3000, "x{n} = 1\n")))
    assert len(found) == limits.MAX_DIAGNOSTICS
    save(tmp_path, many(300, "[tests.t{n}]\n"), "tests.toml")
    assert codes(save(tmp_path, HULK + "[vars]\nunread = 0")) == ["missing-key"] * limits.MAX_DIAGNOSTICS


def test_triggers_that_fire_each_other_are_stopped_by_name_with_the_game_intact():
    text = HULK + "[vars]\na = 0\nb = 0\n" + trigger('{ add = "a" }', id_="first")
    for id_, heard, changed in (("ping", "a", "b"), ("pong", "b", "a")):
        text += trigger(f'{{ add = "{changed}" }}', "changed", f'var = "{heard}"', id_).replace("once", "always")
    game = Game.new(load_text(text))
    before = game.progress
    with pytest.raises(StoryError) as caught:
        game.answer("wait")
    assert "ping, pong" in Narrator("en").say(caught.value.phrase)
    assert game.progress == before


def test_the_limit_on_values_is_for_all_the_files_together(tmp_path):
    for name in "abc":
        save(tmp_path, f"{name} = [" + "''," * (limits.MAX_VALUES * 2 // 5) + "]", f"{name}.toml")
    (found,) = check(save(tmp_path, 'include = ["*.toml"]\n' + HULK))
    assert (found.code, found.spot.file) == ("too-many-values", str(tmp_path / "c.toml"))


def test_a_timer_that_starts_itself_twice_still_runs_once_at_a_time():
    timer = '[timers.t]\nturns = 1\nrunning = true\ndo = [{ add = "rings" }, { start = "t" }, { start = "t" }]'
    game = Game.new(load_text(f"{HULK}[vars]\nrings = 0\n{timer}"))
    for _ in range(12):
        game.answer("wait")
    assert game.truth.state.story.vars["rings"] == 12
