"""The moments at which phrasings are tried. `python -m tests.ui.phrasings.situations en` prints them."""

import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.game.game import Game
from engine.loading.loader import load
from saves.records import SessionState
from tests.ui.outpost import FILE as OUTPOST
from ui.session import Session
from ui.session.host.live_game import LiveGame
from ui.session.seat import reports

HAULER = Path(__file__).with_name("hauler.toml")


@dataclass(frozen=True)
class Situation:
    """Found by playing, so that it holds when the dice or the rules change."""

    file: Path
    steps: str = ""
    """Options to pick, each as soon as it is offered."""
    kind: str = "turn"
    offering: str = ""
    """Options that must be on offer at the end."""
    meanwhile: str = "wait"
    """What to pick, by the start of its id, while the next step is not on offer."""


TO_HOLD = "go:spine go:hold"
TO_PIT = "go:corridor go:plant go:pit"
SITUATIONS = {
    "mess": Situation(HAULER),
    "corridor": Situation(HAULER, "go:spine wait", offering="use:generator shut:mess"),
    "sickbay": Situation(HAULER, "go:spine go:sickbay", offering="take:sedatives"),
    "push": Situation(HAULER, "go:spine wait use:generator", "push"),
    "ambush": Situation(HAULER, TO_HOLD, offering="snipe:raider pounce:raider"),
    "firefight": Situation(HAULER, TO_HOLD, "action", "approach:raider aim"),
    "melee": Situation(HAULER, f"take:fire-axe {TO_HOLD}", "action", "retreat shove:raider aid:medic"),
    "block": Situation(
        HAULER, f"take:fire-axe draw:fire-axe stay:medic {TO_HOLD}", "block", meanwhile="pounce:raider wait"
    ),
    "stunt": Situation(HAULER, TO_HOLD, "stunt", "done", meanwhile="pounce:raider attack:raider wait"),
    "creature": Situation(HAULER, "go:spine go:sickbay go:pumps", "action", "go:sickbay"),
    "dock": Situation(OUTPOST),
    "galley": Situation(OUTPOST, "go:corridor go:galley"),
    "away-fight": Situation(OUTPOST, TO_PIT, "action", meanwhile="attack wait"),
    "buy-dice": Situation(OUTPOST, TO_PIT, "dice", "risk:1", meanwhile="attack shoot wait"),
    "momentum": Situation(OUTPOST, TO_PIT, "spend", "damage reroll", meanwhile="attack shoot wait"),
}

adventure = cache(load)


def reach(situation):
    for seed in range(60):
        game, steps = Game.new(adventure(situation.file), seed=seed), situation.steps.split()
        for _ in range(len(steps) + 10):
            if game.question is None:
                break
            ids = [option.id for option in game.question.options]
            if not steps and game.question.kind == situation.kind and set(situation.offering.split()) <= set(ids):
                return game
            if steps and steps[0] in ids:
                game.answer(steps.pop(0))
            else:
                wanted = (id_ for start in situation.meanwhile.split() for id_ in ids if id_.startswith(start))
                game.answer(next(wanted, max(game.question.options, key=lambda option: option.merit).id))
    raise AssertionError(f"no game reaches {situation}")


_shared = cache(reach)


@cache
def session_at(name, language):
    """Only to be read: every test shares it."""
    game = _shared(SITUATIONS[name])
    state, actor = SessionState(language), game.truth.actors[game.question.actor]
    state.seat("p1").memory.came_from = actor.visited[-2] if actor.visited[1:] else None
    return Session(LiveGame(game, state), None)


def playing_from(name, language="en"):
    game = _shared(SITUATIONS[name])
    return Session.around(Game.resume(game.adventure, game.progress, game.journal), language)


def as_seen(name, language):
    session = session_at(name, language)
    view, say = session.view, session.narrator.say
    yield f"===== {name} ====="
    yield from (line.text_with_dice for line in session.log[-6:])
    yield "-- the panels --"
    yield from map(say, (*reports.look(view), *reports.status(view), *reports.inventory(view)))
    yield "map: " + ", ".join(f"{say(zone.name)} [go:{zone.id}]" for zone in view.zones)
    yield f"-- {session.ask.text} --"
    yield from (f"{choice.in_words}  [{choice.id}]" for choice in session.ask.choices)
    yield ""


if __name__ == "__main__":
    print("\n".join(line for name in SITUATIONS for line in as_seen(name, sys.argv[1])))
