"""Saves each rule set in stealth, in a fight and in the middle of a roll: `python -m tests.saves.make_fixtures`.

Run it once for each format. Those of a format that has been released are never written again.
"""

import gzip
import json
import os
import tempfile
from pathlib import Path

from engine.ai.bots import BOTS
from engine.content.loader import load
from saves.format import FORMAT
from ui.session import Session

FIXTURES = Path(__file__).with_name("fixtures")
SCENARIOS = {"year-zero": "cold-start", "2d20": "second-signal"}
MOMENTS = {
    "stealth": lambda session: session.ask.kind == "turn" and session.view.turn >= 4,
    "combat": lambda session: session.ask.kind == "action" and session.view.round >= 2,
    "roll": lambda session: session.ask.kind in ("push", "spend") and session.view.mode == "combat",
}


def standing(session):
    """What must still be true of a save, however the rules and the wording change."""
    view = session.view
    crew = {
        mate.id: [mate.zone, mate.status, [gear.name.id for gear in mate.gear], mate.sheet.meters[0].value]
        for mate in view.crew
    }
    where = {"seat": view.seat, "actor": view.actor, "mode": view.mode, "turn": view.turn, "round": view.round}
    return where | {"kind": session.ask.kind, "crew": crew, "checkpoints": [one.name for one in session.checkpoints]}


def reach(adventure, moment):
    for seed in range(200):
        bot = BOTS["careful"](seed)
        with Session.new(adventure, language="en", seed=seed, players=2) as session:
            session.serve_program()
            session.command("look then save the beginning")
            while session.ask and not moment(session):
                session.pick(*bot.choose(session.game.question, session.game.view))
            if session.ask:
                return session.path, standing(session)
    raise AssertionError("no game came to that")


def make(folder):
    if folder.exists():
        raise SystemExit(f"{folder} is made already. Raise FORMAT first, or delete it if it has not been released.")
    folder.mkdir()
    for ruleset, scenario in SCENARIOS.items():
        for name, moment in MOMENTS.items():
            path, facts = reach(load(scenario), moment)
            (folder / f"{ruleset}-{name}.bulkhead.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
            (folder / f"{ruleset}-{name}.json").write_text(json.dumps(facts) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BULKHEAD_HOME"]:
        make(FIXTURES / f"format-{FORMAT}")
