"""Playing `outpost.toml` through a session, through the command line, and through a process of its own."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from engine.core.dice import Dice
from engine.core.errors import BulkheadError
from engine.loading.loader import load_text
from ui.cli import main
from ui.json.lines import JsonLines
from ui.session import Session

FILE = Path(__file__).with_name("outpost.toml")
ROOT = Path(__file__).parents[2]
WIN = ["go east", "go east", "use breaker", "go to the shuttle"]


@cache
def outpost(extra="", **changes):
    """`changes` are not keys but old and new text, as `radio=(old, new)`."""
    text = FILE.read_text("utf-8")
    for old, new in changes.values():
        assert old in text
        text = text.replace(old, new)
    return load_text(text + extra)


def begin(adventure=None, *, language="en", seed=1, **settings):
    return Session.new(adventure or outpost(), language=language, seed=seed, **settings)


def say(session, *commands):
    """What the seat at the keyboard is told in answer to the last of these."""
    for command in commands:
        session.command(command)
    lines = session.log[session.fresh :]
    assert "unwordable" not in [line.kind for line in lines]
    return "\n".join(line.text for line in lines)


def refusal(session, command):
    """Why a command cannot be done, which must have cost nothing."""
    before = (session.game.progress, len(session.log), session.ask and session.ask.id)
    with pytest.raises(BulkheadError) as caught:
        session.command(command)
    assert (session.game.progress, len(session.log), session.ask and session.ask.id) == before
    return session.narrator.say(caught.value.phrase)


def carried(session):
    actor = next(mate for mate in session.view.crew if mate.id == session.view.actor)
    return [gear.name.id for gear in actor.gear]


def to_a_fight(session):
    """Walk in on the burrower, and answer whatever comes until one of the crew has to act."""
    for _ in range(60):
        if session.ask.kind == "action":
            return session
        ids = [choice.id for choice in session.ask.choices]
        wanted = ("attack:digger", "go:pit", "go:plant", "go:corridor") if session.ask.kind == "turn" else ids
        session.pick(next(id_ for id_ in wanted if id_ in ids))
    raise AssertionError("no fight began")


def bulkhead(*args, typed=()):
    lines = [line if isinstance(line, str) else json.dumps(line) for line in typed]
    arguments = [str(arg) for arg in args]
    return CliRunner().invoke(main, arguments, input="".join(f"{line}\n" for line in lines), catch_exceptions=False)


def json_lines(*args, commands=(), sent=()):
    result = bulkhead(*args, "--json", typed=[*({"command": command} for command in commands), *sent])
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def process(*args, hash_seed=0, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
    command = [sys.executable, "-m", "ui.cli", *map(str, args)]
    return subprocess.Popen(command, cwd=ROOT, env=environment, **(pipes | options))


def random_game(*, seed, length, players=1):
    """What is sent, and what comes back, in a game of seeded random picks with a `look` now and then."""
    dice, sent, output = Dice(seed, {}, {}), [], io.StringIO()

    def readline(_):
        if len(sent) == length:
            return b""
        prompt = json.loads(output.getvalue().splitlines()[-1])
        options = [option for option in prompt["options"] if not option.get("minor")] or prompt["options"]
        bold = [option for option in options if option["purpose"] in ("move", "attack")]
        pick = dice.pick("ai", "", options + bold * 3)["id"]
        request = {"command": "look"} if len(sent) % 7 == 3 else {"id": prompt["id"], "pick": [pick]}
        sent.append(json.dumps(request).encode() + b"\n")
        return sent[-1]

    with begin(seed=seed, players=players) as session, redirect_stdout(output):
        JsonLines(session, SimpleNamespace(readline=readline)).play()
    return sent, output.getvalue().encode().splitlines(keepends=True)
