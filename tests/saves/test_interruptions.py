"""A game that is ended from outside."""

import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import chdir

import pytest
from textual.app import App

from engine.core.dice import Dice
from engine.game.runner import Runner
from engine.narration.narrator import Narrator
from saves.listing import latest_save
from tests.ui.outpost import FILE, begin, bulkhead, json_lines, process, random_game, refusal, say
from ui.session import Session

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="signals and terminals are POSIX")

PLAY = ("play", FILE, "--seed", 1)


@pytest.mark.parametrize("kills", [2, pytest.param(200, marks=pytest.mark.soak)])
def test_killed_at_any_moment_a_game_resumes_where_it_was_last_seen_or_one_answer_on(tmp_path, kills):
    sent, lines = random_game(seed=1, length=20 + kills // 2)
    dice = Dice(9, {}, {})
    for kill in range(kills):
        save = tmp_path / f"{kill}.bulkhead"
        with process(*PLAY, "--json", "--save", save) as game:
            game.stdin.write(b"".join(sent))
            game.stdin.flush()
            seen = [game.stdout.readline() for _ in range(dice.die("lines", len(sent)))]
            time.sleep(dice.die("moment", 200) / 10_000)
            game.kill()
            shown = sum(line.endswith(b"\n") for line in (*seen, *game.stdout))
        assert bulkhead("resume", save, "--json").stdout_bytes in lines[shown - 1 : shown + 1]


def test_ctrl_c_leaves_quietly_and_says_how_to_come_back():
    with process(*PLAY, "--plain", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as game:
        game.stdin.write(b"go east\n")
        game.stdin.flush()
        next(line for line in game.stdout if b"Main corridor" in line)
        next(line for line in game.stdout if b'Type "more"' in line)
        time.sleep(0.2)  # Python misses a signal that comes just as it begins to read, until the next
        game.send_signal(signal.SIGINT)
        try:
            game.wait(20)
        except subprocess.TimeoutExpired:
            game.send_signal(signal.SIGINT)
        assert game.wait(20) == 0
        assert game.stderr.read().startswith(b"Saved. To go on: bulkhead resume")
    assert json_lines("resume")[0]["view"]["zone"] == "corridor"


def read_until(keyboard, text):
    shown = b""
    while text not in shown:
        shown += os.read(keyboard, 4096)


@pytest.mark.parametrize("front", [["--plain"], []])
def test_a_closed_terminal_loses_nothing(front, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    keyboard, terminal = os.openpty()

    def log_in():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be running under nohup
        os.login_tty(terminal)

    with process(*PLAY, *front, preexec_fn=log_in) as game:
        os.close(terminal)
        read_until(keyboard, b"moves left")
        os.write(keyboard, b"go east\r")
        read_until(keyboard, b"One move left")
        os.close(keyboard)
        game.wait(60)
    assert json_lines("resume")[0]["view"]["zone"] == "corridor"


def test_on_a_disk_that_fills_play_goes_on_the_player_is_told_and_the_last_good_save_stands(tmp_path):
    import resource

    save = tmp_path / "game.bulkhead"
    json_lines(*PLAY, "--save", save, commands=["go east"])
    room = (save.stat().st_size,) * 2
    game = process("resume", save, "--plain", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, room))
    shown, complaints = game.communicate(b"help\nmore\n" * 10 + b"go north\n")
    assert b"Galley" in shown
    assert b"the disk is full" in complaints
    assert game.returncode == 1
    assert json_lines("resume", save)[0]["view"]["zone"] == "corridor"


def test_a_save_in_a_read_only_folder_is_left_alone_and_goes_on_in_the_players_own(tmp_path, home):
    save = tmp_path / "shelf" / "game.bulkhead"
    json_lines(*PLAY, "--save", save)
    save.parent.chmod(0o555)
    if os.access(save.parent, os.W_OK):
        pytest.skip("this user can write anywhere")
    before = save.read_bytes()
    result = bulkhead("resume", save, "--plain", typed=["go east"])
    assert "read-only" in result.stderr
    assert str(home / "saves") in result.stderr
    assert "read-only" in bulkhead(*PLAY, "--save", save.with_stem("other")).stderr
    assert json_lines("resume")[0]["view"]["zone"] == "corridor"
    assert save.read_bytes() == before


def test_a_question_that_cannot_be_worded_is_never_saved(monkeypatch):
    def faulty(narrator, what, variant=0):
        if "galley" in repr(what):
            raise LookupError("no such message")
        return word(narrator, what, variant)

    word = Narrator._word
    with begin() as session:
        monkeypatch.setattr(Narrator, "_word", faulty)
        assert "fault in Bulkhead" in refusal(session, "1")
        assert session.view.zone == "dock"
    assert Session.review(session.path).view.zone == "dock"


def test_a_fault_in_a_screen_is_written_up_and_shows_no_traceback(monkeypatch, home):
    monkeypatch.setattr("ui.cli.front_ends.choose_front", lambda **_: "screens")
    monkeypatch.setattr("ui.tui.app.Bulkhead.run", lambda app: App.run(app, headless=True))
    monkeypatch.setattr("ui.tui.widgets.tracker.Tracker.read", lambda *_: 1 / 0)
    result = bulkhead(*PLAY)
    (report,) = (home / "reports").glob("*.txt")
    assert (result.exit_code, "ZeroDivisionError" in result.output) == (1, False)
    assert str(report) in result.stderr
    assert "ZeroDivisionError" in report.read_text()


def assert_reproduced(home):
    """By the command in the report, and more than once."""
    (report,) = (home / "reports").glob("*.txt")
    assert "ZeroDivisionError" in report.read_text()
    _, sent, _, _, *arguments = shlex.split(report.read_text().splitlines()[4])
    request = report.with_name(sent).read_text().strip()
    with chdir(report.parent):
        for _ in range(2):
            assert "fault in Bulkhead" in bulkhead(*arguments, typed=[request]).stdout


@pytest.mark.parametrize("part", ["ui.session.seat.reports._standing", "ui.session.host.undo._knows_no_more"])
def test_a_fault_outside_the_rules_also_costs_only_that_input(part, monkeypatch, home):
    monkeypatch.setattr(part, lambda *_: 1 / 0)
    with begin() as session:
        assert "fault in Bulkhead" in refusal(session, "let's take the flare then status")
        assert "Shuttle dock" in say(session, "look")
    assert_reproduced(home)


class TestABugInARule:
    @pytest.fixture(autouse=True)
    def bug(self, monkeypatch):
        """It strikes after the rule has changed the state."""
        run = Runner.run

        def faulty(runner, picks=None):
            run(runner, picks)
            if any(entry.phrase.key in ("dropped", "code-entered") for entry in runner.world.log):
                raise ZeroDivisionError("a bug")

        monkeypatch.setattr(Runner, "run", faulty)

    def test_is_rolled_back_and_written_up_so_that_it_happens_again(self, home):
        with begin() as session:
            assert "fault in Bulkhead" in refusal(session, "drop lamp")
            assert "flare" in say(session, "take flare")
        assert_reproduced(home)
        assert latest_save() == session.path

    def test_in_mid_action_goes_back_to_the_start_of_that_action(self, home):
        with begin() as session:
            assert "fault in Bulkhead" in say(session, "use locker", "447", "1")
            assert session.ask.kind == "turn"
        assert json_lines("resume")[0]["kind"] == "turn"
        assert_reproduced(home)
