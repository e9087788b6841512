"""The games that every contract holds for: each bundled scenario, and a small hunt with and without systems."""

import json
from functools import cache

import msgspec

from engine.ai.bots.strategies import BOTS
from engine.core.events import Entry
from engine.game.game import Game, Progress
from engine.loading.folders import BUNDLED
from engine.loading.loader import load, load_text, restore
from engine.narration.narrator import Narrator
from engine.rulesets.registry import RULESETS
from tests.harness import word_question
from tests.ships import DEADLINE, SHEETS, foe, ship

BUNDLED_GAMES = sorted(file.parent.name for file in BUNDLED.glob("*/scenario.toml"))
GAMES = [*BUNDLED_GAMES, *(f"{kind}/{id_}" for kind in ("hunt", "systems") for id_ in RULESETS)]
STALL = 20_000
SYSTEMS = """
[power]
supply = 2

[air]
fire = ["keel"]

[circuits]
lights = { name = "lights", lights = ["spine", "mess"] }
security = { name = "grid", cameras = "all", things = ["gun"] }
doors = { name = "motors", doors = ["store"] }

[things.gun]
name = "gun"
zone = "mess"
turret = { targets = "anyone", damage = 1 }

[things.desk]
name = "desk"
zone = "berth"
controls = { doors = "hold", cameras = "hold", speakers = "hold", alarms = "mess", vents = "hold", gas = "mess" }

[things.board]
name = "board"
zone = "berth"
controls = { circuits = "all", turrets = ["gun"] }

[items]
timer = { name = "timer", device = "lure", somewhere_in = ["berth"] }
wire = { name = "wire", device = "alarm", somewhere_in = ["berth"] }
ear = { name = "ear", device = "sensor", somewhere_in = ["berth"] }
jack = { name = "jack", device = "barricade", somewhere_in = ["berth"] }
pot = { name = "pot", device = "fire", somewhere_in = ["spine"] }
foam = { name = "foam", device = "extinguisher", somewhere_in = ["spine"] }
"""


def hunt(ruleset, extra=""):
    console = f'[things.console]\nname = "console"\nzone = "spine"\ncheck = {SHEETS[ruleset]["check"]}\n'
    hunter = foe("hold", ruleset=ruleset, behaviour="hunt", awareness="active")
    return ship(DEADLINE + console + hunter + extra, ruleset=ruleset, crew=("ana", "ben", "cy"))


@cache
def adventure(name):
    kind, _, ruleset = name.partition("/")
    return load_text(hunt(ruleset, SYSTEMS if kind == "systems" else "")) if ruleset else load(name)


@cache
def adventure_from_save(name):
    return restore(json.loads(json.dumps(adventure(name).document)))


def reloaded(game, name):
    return resumed(game, adventure_from_save(name))


def resumed(game, story):
    """The same game after all that a save keeps has been through JSON."""
    progress = msgspec.json.decode(msgspec.json.encode(game.progress), type=Progress)
    recent = msgspec.json.decode(msgspec.json.encode(game.journal[-40:]), type=list[Entry])
    return Game.resume(story, progress, [*game.journal[:-40], *recent])


def answers(game, bot, seed):
    """Yields the bot's answer to each question, for the caller to give."""
    player = BOTS[bot](seed)
    for _ in range(STALL):
        if game.question is None:
            return
        yield player.choose(game.question, game.view)
    raise AssertionError("the game did not end")


def sampled(game, bot, seed):
    """As `answers`, with whether a costly check is due: at every question for a while, and then at one in ten."""
    for number, picks in enumerate(answers(game, bot, seed)):
        yield picks, number < 30 or number % 10 == 0


def assert_sound(game):
    world, question = game.truth, game.question
    ids = [option.id for option in question.options]
    assert len(ids) == len(set(ids)) > 1
    assert world.actors[question.actor].alive
    for actor in world.actors.values():
        assert actor.moves >= 0
        for other in map(world.actors.get, actor.engaged):
            assert other.zone == actor.zone
            assert actor.id in other.engaged


def screen(game, language="en"):
    """Everything that the waiting seat is given."""
    return word_question(Narrator(language, game.adventure), game), msgspec.json.encode(game.view())
