"""Freezes what this release stores, for later ones to be tested against: `python -m tests.saves.make_fixtures NAME`.

Run it once, at the commit that is released. It takes a few minutes. Released fixtures are never written again.
"""

import gzip
import json
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from engine.core.errors import BulkheadError
from engine.loading.folders import BUNDLED, home, main_files
from engine.rulesets.registry import RULESETS
from saves.records import Standing
from tests.drafts import bulkhead
from tests.saves import stored_keys
from tests.saves.playthroughs import MOST_ANSWERS, Curious, adventure_for, kinds_in, kinds_in_play, seats_for
from ui.session import Session
from ui.session.seat.reports import verbatim
from ui.settings import Settings, save_settings

FIXTURES = Path(__file__).with_name("fixtures")
SCENARIOS = list(main_files(BUNDLED))
SEEDS = {"year-zero": 250, "2d20": 60} | dict.fromkeys(SCENARIOS, 10)
MOMENTS = {
    "stealth": lambda session: session.ask.kind == "turn" and session.view.turn >= 4,
    "combat": lambda session: session.ask.kind == "action" and session.view.round >= 2,
    "roll": lambda session: session.ask.kind in ("push", "spend") and session.view.mode == "combat",
}
COMMANDS = ("look", "status", "map", "inventory", "sheet", "objectives", "agenda", "journal", "tracker", "why")
COMMANDS += ("recap", "help", "saves", "hint", "options", "rules push")
"""Their replies are stored as notes."""


def standing(session):
    """What must still be true of a save, however the rules and the wording change."""
    view = session.view
    crew = {
        mate.id: [mate.zone, mate.status, [gear.name.id for gear in mate.gear], mate.sheet.meters[0].value]
        for mate in view.crew
        if mate.sheet.meters
    }
    where = {"seat": view.seat, "actor": view.actor, "mode": view.mode, "turn": view.turn, "round": view.round}
    kind = session.ask.kind if session.ask else None
    return where | {"kind": kind, "crew": crew, "checkpoints": [one.name for one in session.checkpoints]}


def events_among(kinds, messages):
    """Of kinds as `kinds_in` gives them, the events, as `owner/key` with the owner that `messages` has."""
    pairs = (kind.split("/") for kind in kinds)
    return {f"{one}/{key}" for owner, key in pairs for one in (owner, "shared") if key in messages[one]["events"]}


def choose_games(messages):
    """Greedily, the few that between them hold every kind of event that any game does, each with those it adds."""
    held = {
        (name, seed): events_among(kinds_in_play(name, seed), messages) for name in SEEDS for seed in range(SEEDS[name])
    }
    wanted = set().union(*held.values())
    while wanted:
        best = max(held, key=lambda game: len(held[game] & wanted))
        yield best, held[best] & wanted
        wanted -= held[best]


def play(name, seed, is_far_enough):
    """Returns the save and its standing, once the game is far enough or over."""
    adventure, bot, commands = adventure_for(name, seed), Curious(seed), cycle(COMMANDS)
    with Session.new(adventure, language="en", seed=seed, players=seats_for(adventure, seed)) as session:
        session.do("hand-overs", "never")
        session.command("look then save the beginning")
        for answers in range(MOST_ANSWERS):
            if not session.ask or is_far_enough(session):
                break
            if answers % 4 == 0:
                with suppress(BulkheadError):
                    session.command(next(commands))
            if MOMENTS["roll"](session) and len(session.checkpoints) < 3:
                session.do("save", "in a roll")
            session.pick(*bot.choose(session.game.question, session.game.view))
        session.client.seat_state.standing["block"] = Standing("advised", verbatim("advised"))
        session.set_language("es" if seed % 2 else "en")
        return session.path, standing(session)


def make_saves(folder, messages):
    def keep(stem, path, facts):
        (folder / f"{stem}.bulkhead.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
        (folder / f"{stem}.json").write_text(json.dumps(facts) + "\n")

    for scenario in SCENARIOS:
        for first, (name, moment) in enumerate(MOMENTS.items()):
            tries = (play(scenario, seed, moment) for seed in range(first, 200))
            keep(f"{scenario}-{name}", *next((path, facts) for path, facts in tries if facts["kind"]))
    for (name, seed), wanted in choose_games(messages):

        def has_them(session, wanted=wanted):
            settled = session.game.journal[: session.game.progress.settled]
            return wanted <= events_among(kinds_in(settled, session.game.adventure.rulebook.id), messages)

        keep(f"{name}-{seed}", *play(name, seed, has_them))


def make_files(folder):
    """What an author or a player would have on disk."""
    for scenario in SCENARIOS:
        shutil.copytree(BUNDLED / scenario, home() / "own" / scenario, ignore=shutil.ignore_patterns("test*"))
    for ruleset in RULESETS:
        run("new", home() / "own" / f"starter-{ruleset}", "--ruleset", ruleset)
        run(
            "generate",
            "--seed",
            1,
            "--zones",
            12,
            "--ruleset",
            ruleset,
            "--out",
            home() / "own" / f"made-{ruleset}.toml",
        )
        for seed in (1, 2):
            run("character", "random", "--ruleset", ruleset, "--seed", seed)
    shutil.make_archive(folder / "scenarios", "zip", home() / "own")
    shutil.copytree(home() / "characters", folder / "characters")
    save_settings(Settings(language="es", theme="green", animations=False, ascii=True, hand_over=False))
    shutil.copy(home() / "settings.json", folder)


def run(*arguments):
    result = bulkhead(*arguments)
    assert result.exit_code == 0, result.output


def make_lists(folder, messages):
    def lines(keys):
        return ",\n".join(f"  {json.dumps(key)}: {json.dumps(accepted)}" for key, accepted in keys.items())

    (folder / "fields.txt").write_text("".join(f"{line}\n" for line in sorted(stored_keys.fields())))
    (folder / "messages.json").write_text(json.dumps(messages, indent=1) + "\n")
    tables = (f' "{ruleset}": {{\n{lines(stored_keys.scenario_keys(ruleset))}\n }}' for ruleset in RULESETS)
    (folder / "scenario-keys.json").write_text("{\n" + ",\n".join(tables) + "\n}\n")


def make(folder):
    if folder.exists():
        raise SystemExit(f"{folder} is made already. Give another name, or delete it if it has not been released.")
    folder.mkdir()
    messages = stored_keys.messages()
    make_lists(folder, messages)
    make_files(folder)
    (home() / "settings.json").unlink()
    make_saves(folder, messages)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as os.environ["BULKHEAD_HOME"]:
        make(FIXTURES / sys.argv[1])
