"""`bulkhead test`: what an author's tests can do, and what is said when one fails."""

from pathlib import Path

import pytest

from tests.drafts import CHECK, HULK, bulkhead, save, trigger

SCENARIO = (
    HULK
    + f"""
[vars]
power = false
fuse = 0

[things.breaker]
name = "breaker"
zone = "dock"
check = {CHECK}
success = [{{ set = "power", to = true }}, {{ say = "The lights come on." }}]
failure = [{{ say = "Sparks." }}]
"""
    + trigger('{ pick = "fuse", among = [1, 2, 3, 4, 5, 6] }', "started")
)
WALK = '"go to the cargo hold", { type = "go to the lifeboat", ending = "away" }'


@pytest.fixture
def run(tmp_path):
    def run(steps, *flags, settings="", scenario=SCENARIO):
        save(tmp_path, scenario)
        save(tmp_path, f"[tests.one]\nsteps = [{steps}]\n{settings}", "tests.toml")
        return bulkhead("test", tmp_path, *flags)

    return run


@pytest.mark.parametrize(
    ("steps", "settings"),
    [
        (WALK, ""),
        ('{ pick = "go:hold", event = { kind = "moved", who = "ada", zone = "hold" }, no_event = "took" }', ""),
        ('{ type = "go to the hold", event = "moved" }, { pick = "wait", no_event = "moved" }', ""),
        ('{ do = [{ say = "It is cold." }], event = { kind = "said", text = "COLD" } }', ""),
        ('{ do = [{ give = "sidearm" }], event = { kind = "received", who = ["ada"], count = 1 } }', ""),
        ('{ do = [{ move = "hold" }], expect = "at(\'ada\', \'hold\')", offered = ["go:boat", "wait"] }', ""),
        ('{ dice.ada = [1, 1], type = "use breaker", expect = "power", see = "LIGHTS  come" }', "advised = true"),
        ('{ dice.ada = [19, 19], pick = "use:breaker", see = "Sparks", not_see = "lights" }', "advised = true"),
        ('{ type = "frobnicate", refused = true }, { pick = "go:boat", refused = true, not_offered = "go:boat" }', ""),
        ('{ bot = "careful", until = "visited(\'hold\')", expect = "not visited(\'boat\')" }', ""),
        ('{ type = "ir a cargo hold", expect = "visited(\'hold\')" }', 'language = "es"'),
        ("{ expect = \"difficulty == 'hard'\" }", 'difficulty = "hard"'),
    ],
)
def test_a_test_that_holds_passes(run, steps, settings):
    result = run(steps, settings=settings)
    assert (result.exit_code, result.stdout.splitlines()[1:]) == (0, ["  Passed   one", "1 passed, 0 failed."])


def test_a_failure_shows_the_step_what_was_expected_and_what_happened(run, tmp_path):
    result = run('"wait",\n{ type = "go to the cargo hold", expect = ["turn > 0", "power or turn > 5"] }')
    lines = result.stdout.splitlines()
    assert lines[1:8] == [
        "  FAILED   one",
        f"    {tmp_path / 'tests.toml'}:3:56: At step 2",
        '      3 | { type = "go to the cargo hold", expect = ["turn > 0", "power or turn > 5"] }]',
        "        |                                                        ^^^^^^^^^^^^^^^^^^^",
        "    Expected: `power or turn > 5` holds.",
        "    Instead:  It does not: power = false, turn = 2",
        "      │ > go to the cargo hold",
    ]
    assert "go:boat" in lines[-3]
    assert (result.exit_code, lines[-1]) == (1, "0 passed, 1 failed.")


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        ('{ pick = "go:hold", event = { kind = "moved", zone = "boat" } }', 'who = ["ada"], zone = "hold"'),
        ('{ pick = "go:hold", no_event = "moved" }', 'This does not happen: { kind = "moved" }'),
        ('{ pick = "go:hold", no_event = { kind = "moved", zoen = "boat" } }', 'zone = "hold"'),
        ('{ pick = "go:hold", no_event = "movde" }', "Did you mean `moved`"),
        ('{ pick = "go:hold", event = "took" }', "only these kinds of event"),
        ('{ see = "kraken" }', 'shows "kraken"'),
        ('"wait", { see = "dock" }', 'shows "dock"'),
        ('{ not_see = "dock" }', "does not show"),
        ('{ offered = "go:boat" }', "`go:boat` is on offer"),
        ('{ not_offered = "go" }', "`go` is not on offer"),
        ('{ ending = "away" }', "It is not over"),
        (WALK.replace('"away"', '"all-dead"'), "It ended with `away`"),
        (WALK + ', "wait"', "The step can be played"),
        ('"frobnicate"', "The step can be played"),
        ('"wait then frobnicate"', "The step can be played"),
        ('{ type = "wait", refused = true }', "It was accepted"),
        ("{ dice.ada = [4, 5] }", "left for `ada`: 4 5"),
        ('{ bot = "careful", until = "fuse > 6" }', "`fuse > 6` holds"),
    ],
)
def test_each_expectation_can_fail(run, steps, said):
    result = run(steps)
    assert (result.exit_code, said in result.stdout) == (1, True), result.stdout
    assert "FALLA" in run(steps, "--lang", "es").stdout


def test_tries_look_for_a_seed_that_passes_and_report_the_one_that_got_furthest(run):
    alone = [run('{ expect = "fuse < 3" }', settings=f"seed = {seed}").exit_code for seed in range(1, 9)]
    lucky = alone.index(0) + 1
    assert lucky > 1
    assert f"Passed   one (seed {lucky})" in run('{ expect = "fuse < 3" }', settings="tries = 8").stdout
    failure = run('{ expect = "fuse < 3" }, { expect = "power" }', settings="tries = 8").stdout
    assert f"FAILED   one (all 8 seeds failed; this is seed {lucky})" in failure
    assert "At step 2" in failure


def test_a_transcript_is_approved_only_by_update_and_then_held_to(run, tmp_path):
    approved, asked = tmp_path / "transcripts" / "one.txt", "transcript = true"
    assert "No transcript has been approved" in run(WALK, settings=asked).stdout
    assert run(WALK + ', "wait"', "--update", settings=asked).exit_code == 1
    assert not approved.exists()
    assert "Approved one" in run(WALK, "--update", settings=asked).stdout
    assert "> go to the lifeboat\n" in approved.read_text()
    approved.write_bytes(approved.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert "Passed   one" in run(WALK, settings=asked).stdout
    edited = run(WALK, settings=asked, scenario=SCENARIO.replace('"lifeboat"', '"lifeboat"\ntext = "Two seats."'))
    assert (edited.exit_code, "│ +Two seats." in edited.stdout) == (1, True)


@pytest.mark.parametrize(
    ("steps", "settings", "said"),
    [
        ('{ expcet = "power" }', "", "2:12: error[unknown-key]"),
        ('{ expect = "powr" }', "", "2:22: error[unknown-name]"),
        ('{ ending = "awya" }', "", "Did you mean `away`?"),
        ('{ do = [{ set = "power", to = 3 }] }', "", "error[set-type]"),
        ('{ until = "power" }', "", "2:12: error[needs-key]"),
        ('"wait"', '[tests."../two"]\nsteps = ["wait"]', "3:9: error[bad-test-name]"),
        ("", "", "error[too-few]"),
    ],
)
def test_a_fault_in_a_file_of_tests_is_a_diagnostic(run, steps, settings, said):
    result = run(steps, settings=settings)
    assert (result.exit_code, said in result.stdout) == (1, True), result.stdout


def test_tests_are_found_beside_the_scenario_and_chosen_by_name(tmp_path, monkeypatch):
    save(tmp_path, SCENARIO)
    monkeypatch.chdir(tmp_path)
    assert "It has no tests. They go in tests.toml." in bulkhead("test").stdout
    save(tmp_path, '[tests.good]\nsteps = ["wait"]', "tests.toml")
    save(tmp_path, '[tests.bad]\nsteps = ["frobnicate"]', "tests/more.toml")
    assert "1 passed, 1 failed." in bulkhead("test").stdout
    assert [bulkhead("test", "--only", name).exit_code for name in ("goo", "bad", "neither")] == [0, 1, 1]
    save(tmp_path, '[tests.own]\nsteps = ["wait"]', "lone.tests.toml")
    assert "1 passed, 0 failed." in bulkhead("test", save(tmp_path, SCENARIO, "lone.toml")).stdout


def test_a_typed_step_is_told_all_that_a_picked_one_is(run, tmp_path):
    transcripts = []
    for step in ('"go:hold"', '{ pick = "go:hold" }'):
        run(step, "--update", settings="transcript = true")
        transcripts.append((tmp_path / "transcripts" / "one.txt").read_text())
    assert transcripts[0] == transcripts[1]


def test_a_name_that_matches_no_test_is_told_with_those_there_are(run):
    result = run(WALK, "--only", "nosuch")
    assert (result.exit_code, "No test has `nosuch` in its name. There are: one." in result.stdout) == (1, True)


def test_a_bot_that_fails_leaves_its_endings_its_open_objectives_and_its_whole_game(run):
    stuck = SCENARIO.replace('zone = "dock"\ncheck', 'zone = "dock"\nneeds = "knife"\ncheck')
    stuck += '[objectives.on]\ntext = "On."\nuse = "breaker"\n'
    printed = run('{ bot = "careful", expect = "power" }', settings="tries = 2", scenario=stuck).stdout
    assert "Endings:  away 2" in printed
    assert "`on`: `breaker` needs `knife`, which nobody carries." in printed
    kept = Path(printed.partition("The whole game is in ")[2].partition(".\n")[0])
    assert "> go:boat" in kept.read_text("utf-8")
