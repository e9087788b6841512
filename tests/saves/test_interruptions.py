"""A game that is ended from outside. `BULKHEAD_KILLS=200` makes a soak of the first test."""

import json
import os
import signal
import sys
import time
from itertools import cycle, islice

import pytest

from engine.core.dice import Dice
from engine.game import Game
from tests.ui.outpost import FILE, begin, bulkhead, json_lines, process, refusal, say

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="signals and terminals are POSIX")

PLAY = ("play", FILE, "--seed", 1)


def test_killed_at_any_moment_a_game_resumes_where_it_was_last_seen_or_one_answer_on(tmp_path):
    commands = list(islice(cycle(["take flare", "use locker", "44", "cancel", "save here", "drop flare"]), 36))
    expected = json_lines(*PLAY, commands=commands)
    dice = Dice(9, {}, {})
    for kill in range(int(os.environ.get("BULKHEAD_KILLS", 3))):
        save = tmp_path / f"{kill}.bulkhead"
        with process(*PLAY, "--json", "--save", save) as game:
            game.stdin.write("".join(json.dumps({"command": command}) + "\n" for command in commands).encode())
            game.stdin.flush()
            seen = [game.stdout.readline() for _ in range(dice.die("lines", 20))]
            time.sleep(dice.die("moment", 20) / 1000)
            game.kill()
            shown = sum(line.endswith(b"\n") for line in (*seen, *game.stdout))
        assert json_lines("resume", save)[0] in expected[shown - 1 : shown + 1]


def test_ctrl_c_leaves_quietly_and_says_how_to_come_back():
    with process(*PLAY, "--plain", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as game:
        game.stdin.write(b"go east\n")
        game.stdin.flush()
        next(line for line in game.stdout if b"Main corridor" in line)
        game.send_signal(signal.SIGINT)
        assert game.wait() == 0
        assert game.stderr.read().startswith(b"Saved. To go on: bulkhead resume")
    assert json_lines("resume")[0]["view"]["zone"] == "corridor"


def test_a_closed_terminal_loses_nothing():
    keyboard, terminal = os.openpty()
    with process(*PLAY, "--plain", stdin=terminal, stdout=terminal) as game:
        os.close(terminal)
        os.write(keyboard, b"go east\n")
        shown = b""
        while b"One move left" not in shown:
            shown += os.read(keyboard, 4096)
        os.close(keyboard)
        assert b"Traceback" not in game.stderr.read()
    assert json_lines("resume")[0]["view"]["zone"] == "corridor"


class TestABugInARule:
    @pytest.fixture(autouse=True)
    def bug(self, monkeypatch):
        """It strikes after the rule has changed the state."""
        run = Game._run

        def faulty(game, picks=None):
            run(game, picks)
            if any(entry.phrase.key in ("dropped", "code-entered") for entry in game.journal):
                raise ZeroDivisionError("a bug")

        monkeypatch.setattr(Game, "_run", faulty)

    def test_is_rolled_back_and_written_up_so_that_it_happens_again(self, home):
        with begin() as session:
            assert "fault in Bulkhead" in refusal(session, "drop lamp")
            assert "flare" in say(session, "take flare")
        (report,) = (home / "reports").glob("*.txt")
        _, request, command = report.read_text().split("'")[:3]
        assert "ZeroDivisionError: a bug" in report.read_text()
        save = report.with_name(command.split()[3])
        assert "fault in Bulkhead" in bulkhead("resume", save, "--json", typed=[request]).stdout

    def test_in_mid_action_goes_back_to_the_start_of_that_action(self):
        with begin() as session:
            assert "fault in Bulkhead" in say(session, "use locker", "447", "1")
            assert session.ask.kind == "turn"
        assert json_lines("resume")[0]["kind"] == "turn"
