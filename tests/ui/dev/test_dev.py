"""`play --dev`, through a session as a front end drives it."""

from pathlib import Path

import pytest

from engine.core.errors import BulkheadError
from engine.game.game import Game
from engine.loading.loader import load, load_text
from tests.drafts import CHECK, HULK, bulkhead, save, trigger
from ui.dev import DevMode
from ui.session import Session

SCENARIO = (
    HULK.replace('"cargo hold"', '"cargo hold"\ntext = "Crates."')
    + f"""
[vars]
power = false

[zones.pit]
name = "pit"

[zones.sump]
name = "sump"

[[borders]]
between = ["pit", "sump"]

[npcs.rat]
like = "lurker"
zone = "pit"
awareness = "passive"
behaviour = "patrol"
route = ["sump", "pit"]

[things.breaker]
name = "breaker"
zone = "dock"
check = {CHECK}
success = [{{ set = "power", to = true }}]
"""
    + trigger('{ say = "A siren." }', "entered", 'zone = "hold"\nwhen = "power and turn < 9"', "alarm")
)


class Author:
    def __init__(self, folder, language="en"):
        self.folder, self.text = folder, SCENARIO
        self.session = Session.new(load(save(folder, SCENARIO)), language=language, seed=1)
        self.session.attach(DevMode(folder, language))
        self.session.poll()

    @property
    def told(self):
        return "\n".join(line.text_with_dice for line in self.session.news(self.session.seat))

    def type(self, *commands):
        for command in commands:
            self.session.command(command)
        return self.told

    def edit(self, old, new):
        assert old in self.text
        self.text = self.text.replace(old, new) + "\n"  # the size tells of a change even where the clock is coarse
        save(self.folder, self.text)
        assert self.session.poll()
        return self.told


@pytest.fixture
def author(tmp_path):
    author = Author(tmp_path)
    yield author
    author.session.close()


def test_hidden_enemies_are_shown_with_their_intent_as_they_move(author):
    assert "`rat` is in `pit`, hostile and passive: it is on patrol" in author.told
    assert "`rat` is in `sump`" in author.type("wait")
    assert "rat" not in author.type("/watch", "wait")
    assert "`rat` is in `pit`" in author.type("/npcs")


def test_variables_and_the_director_can_be_read_and_changed(author):
    assert "power = false" in author.type("/vars")
    assert "power = true" in author.type("/set power = true", "/vars")
    assert "`power and turn > 1` does not hold now (power = true, turn = 1)" in author.type("/eval power and turn > 1")
    assert "turn + 2 = 3" in author.type("/eval turn + 2")
    assert "difficulty = 'normal'" in author.type("/eval difficulty")
    assert "Turns in one place: 2" in author.type("wait", "wait", "/director")


def test_a_jump_tells_what_it_sets_off(author):
    told = author.type("/set power", "/jump hold")
    assert ("Crates." in told, "A siren." in told, author.session.view.zone) == (True, True, "hold")
    assert "`has('sidearm')` holds" in author.type("/give sidearm", "/eval has('sidearm')")


def test_a_dev_query_leaves_the_question_standing(author):
    asked = author.session.ask.id
    author.type("/vars", "/npcs", "/why alarm")
    assert author.session.ask.id == asked


def test_why_a_trigger_did_not_fire(author):
    assert "`entered`, which has not happened yet" in author.type("/why alarm")
    told = author.type("go:hold", "go:dock", "/why alarm")
    for finding in (
        "`alarm` has not fired.",
        "`entered`, which has happened twice",
        "with zone = 'hold' once",
        "Its `when` has stopped it once",
        "`power` does not hold now",
        "`turn < 9` holds now",
    ):
        assert finding in told
    assert "all that its `repeat` allows" in author.type("/set power true", "/jump hold", "/why alarm")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("/jmup hold", "Did you mean `jump`?"),
        ("/jump hodl", "Did you mean `hold`?"),
        ("/jump", "Say where"),
        ("/set power 3", "holds true or false"),
        ("/do noise = loud", "Words go in quotes"),
        ("/set power yes", "holds true or false"),
        ("/set powr true", "Did you mean `power`?"),
        ("/do spawn rat", '/do spawn = "NPC"'),
        ("/dice 21", "at most 20"),
        ("/dice six", "Give the faces"),
        ("/dice bob 6", "has the id `bob`"),
        ("/eval powr", "Did you mean `power`?"),
        ("/why alram", "Did you mean `alarm`?"),
        ("/record ../x", "cannot name a test"),
    ],
)
def test_a_slip_is_refused_with_its_cause(author, command, reason):
    before = author.session.game.progress
    with pytest.raises(BulkheadError) as caught:
        author.type(command)
    assert reason in author.session.narrator.say(caught.value.phrase)
    assert author.session.game.progress == before


def test_saving_the_file_reloads_it_where_the_game_stands(author):
    author.type("/give sidearm", "wait", "go:hold")
    assert not author.session.poll()
    assert "has been reloaded, and your game played again" in author.edit("Crates.", "Coffins.")
    assert (author.session.view.zone, author.session.view.turn) == ("hold", 2)
    assert "Coffins." in author.type("look")
    assert "holds" in author.type("/eval has('sidearm')")


def test_an_error_pauses_the_reload_until_it_is_mended(author):
    author.type("go:hold")
    told = author.edit('text = "Crates."', 'txet = "Coffins."')
    assert ("error[unknown-key]" in told, "waits where it was" in told) == (True, True)
    assert "Crates." in author.type("look")
    author.edit("txet", "text")
    assert "Coffins." in author.type("look")


def test_steps_that_no_longer_fit_are_dropped(author):
    author.type("wait", "go:hold")
    assert "Only 1 of your 2 steps" in author.edit('kind = "door"', 'kind = "wall"')
    assert (author.session.view.zone, author.session.view.turn) == ("dock", 2)


def test_an_included_file_is_watched_too(author):
    save(author.folder, "", "more.toml")
    author.edit("format = 1", 'format = 1\ninclude = ["more.toml"]')
    save(author.folder, "[vars]\nfuel = 7", "more.toml")
    assert author.session.poll()
    assert "fuel = 7" in author.type("/vars")


def test_a_game_written_out_as_a_test_passes_until_the_scenario_changes(author):
    save(author.folder, '# Mine.\n[tests.old]\nsteps = ["wait"]\n', "tests.toml")
    author.type("/dice 1 2 3 4", "use breaker")
    while author.session.ask.kind != "turn":
        author.session.pick(max(author.session.game.question.options, key=lambda option: option.merit).id)
    assert "has been added" in author.type("go:hold", "/record lights on")
    written = (author.folder / "tests.toml").read_text()
    assert written.startswith("# Mine.\n")
    assert "{dice = {ada = [1, 2]}}" in written
    assert "2 passed, 0 failed." in bulkhead("test", author.folder).stdout
    with pytest.raises(BulkheadError, match="dev-test-exists"):
        author.type("/record lights on")
    author.edit('kind = "door"', 'kind = "wall"')
    assert "FAILED   lights on" in bulkhead("test", author.folder).stdout


@pytest.mark.parametrize("flags", [("--seat", "bo"), ("--seat", "ada,bo"), ("--seed", -1)])
def test_a_game_that_no_test_could_start_is_not_written_out(tmp_path, flags):
    file = save(tmp_path, HULK + '[crew.bo]\nname = "Bo"\nzone = "hold"')
    assert "To record one" in bulkhead("play", file, "--plain", "--dev", *flags, typed=["/record it"]).output
    assert not (tmp_path / "tests.toml").exists()


def test_why_takes_apart_a_condition_as_it_is_written(author):
    dense = "or".join(["(turn<1)"] * 45)
    author.edit("power and turn < 9", f"power AND ({dense})")
    assert f"`{dense[:90]}" in author.type("/why alarm")
    assert "`power` does not hold now" in author.told


def test_what_is_taken_back_is_not_written_out(author):
    author.type("wait", "/jump hold", "/record first")
    author.type("restart", "wait", "/record second")
    second = (author.folder / "tests.toml").read_text().partition("[tests.second]")[2]
    assert (second.count("pick"), "move" in second) == (1, False)


def test_the_flag_gives_the_tools_in_either_language_and_play_has_none_without_it(tmp_path):
    flags = ("play", save(tmp_path, SCENARIO), "--plain")
    commands = ["/help", "/director", "/why alarm", "/npcs"]
    assert "`rat` está en `pit`" in bulkhead(*flags, "--dev", "--lang", "es", typed=commands).stdout
    assert "rat" not in bulkhead(*flags, typed=commands).stdout.replace("rather", "")


def test_a_slash_before_an_ordinary_command_does_no_harm(author):
    assert "breaker" in author.type("/look")
    assert author.session.command("/quit").screen == "quit"


def test_a_jump_takes_the_name_on_the_screen(author):
    author.type("/jump cargo hold")
    assert author.session.view.zone == "hold"


def test_why_an_objective_a_timer_or_an_ending_has_not_come_about(author):
    story = '[objectives.on]\ntext = "On."\nuse = "breaker"\n'
    story += '[objectives.go]\ntext = "Go."\nreach = "boat"\nwhen = "power"\n'
    story += "[timers.air]\nturns = 3\ndo = []\n" + trigger('{ start = "air", when = "turn > 4" }')
    author.edit("[things.breaker]", story + '[things.breaker]\nneeds = "knife"')
    assert "is open: `breaker` needs `knife`" in author.type("/why on")
    assert "has not been given yet.\n`power` does not hold" in author.type("/why go")
    assert "`triggers.t.do[1]`\n`turn > 4` does not hold" in author.type("/why air")
    assert "`triggers.launch.do[1]`" in author.type("/why away")


def test_why_a_thing_is_not_offered_or_a_habit_not_learnt(author):
    assert "`things.breaker` has no `when`" in author.type("/why breaker")
    author.edit("[things.breaker]", '[things.breaker]\nwhen = "turn > 4"')
    assert "waits for its `when`:\n`turn > 4` does not hold" in author.type("/why breaker")
    assert "from 2 of these experiences: empty-lure.\n`rat` has had 0." in author.type("/why wise-to-lures")


def test_a_face_that_no_die_of_the_rules_has_is_refused(tmp_path):
    file = save(tmp_path, HULK.replace("2d20", "year-zero"))
    assert "at most 6" in bulkhead("play", file, "--plain", "--dev", typed=["/dice 7"]).output


def test_forced_dice_can_be_taken_back(author):
    author.type("/dice 15", "/dice clear", "use breaker", "/record it")
    assert author.session.game.unrolled_dice() == {}
    assert "dice" not in (author.folder / "tests.toml").read_text()


def test_a_face_too_high_for_its_roll_still_counts_as_unrolled():
    thing = '[things.safe]\nname = "safe"\nzone = "dock"\ncheck.skill = "comtech"'
    game = Game.new(load_text(HULK.replace("2d20", "year-zero") + thing), seed=1, dice={"ada": [7]})
    with pytest.raises(BulkheadError, match="error-queued-face"):
        game.answer("use:safe")
    assert game.unrolled_dice() == {"ada": [7]}


def test_the_tools_introduce_themselves_after_the_opening_and_before_the_first_command(tmp_path):
    printed = bulkhead("play", save(tmp_path, 'intro = "Wake up."\n' + SCENARIO), "--plain", "--dev").stdout
    assert printed.count("Wake up.") == 1
    assert printed.index("Wake up.") < printed.index("Author's mode")


def test_recording_touches_no_file_but_the_tests(author):
    (author.folder / "tests.new").write_text("mine")
    author.type("wait", "/record waiting")
    assert "[tests.waiting]" in (author.folder / "tests.toml").read_text("utf-8")
    assert (author.folder / "tests.new").read_text() == "mine"


@pytest.mark.parametrize("away", ["load act 1", "restart"])
def test_a_reload_comes_back_to_a_position_that_was_loaded(author, away):
    author.type("wait", "wait", away, "wait", "load previous")
    author.type("load previous", "load previous")
    turn = author.session.view.turn
    author.edit("Crates.", "Barrels.")
    assert (turn, author.session.view.turn) == (3, 3)


def test_a_reload_that_stops_short_keeps_the_game_as_it_stood(author):
    author.type("use breaker")
    before = author.session.game.progress
    told = author.edit("[things.breaker]", "[things.fuse]")
    assert Session.review(Path(told.rpartition("bulkhead resume ")[2])).game.progress == before
