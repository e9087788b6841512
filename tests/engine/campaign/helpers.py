"""Steers a campaign from one port or mission to the next."""

from pathlib import Path

from engine.campaign import begin, next_game
from engine.game import Game

RULESETS = ("year-zero", "2d20")


PAGE = (Path(__file__).parents[3] / "docs" / "campaigns.md").read_text("utf-8")


def pick(game, *ids):
    for id_ in ids:
        game.answer(id_)
        while following := next_game(game):
            game = following
    return game


def offered(game):
    return [option.id for option in game.question.options]


def first_mission(plan, ruleset="year-zero", players=1):
    game = Game.new(begin(plan, seed=3, ruleset=ruleset), seed=3, players=players)
    return pick(game, *["contract:first-call"] * players)


def end(game, ending="home", change=lambda world: None):
    with game.editing() as world:
        change(world)
        world.state.story.ending = ending
    return game


def win(game):
    """With enough salvage to keep a careless crew solvent."""
    ending = next(id_ for id_, one in game.adventure.scenario.endings.items() if one.outcome == "win")
    return end(game, ending, lambda world: world.state.story.vars.update(salvage=20))


def told(game):
    return [entry.phrase.key for entry in game.journal]


def next_port(game):
    """Wins the mission, gives the first answer to each dilemma, and stops at the port's main question."""
    win(game)
    while game.question and game.question.kind != "port":
        game = pick(game, offered(game)[0])
    return game
