"""Reaches into a game under way, for an author's tests and for `play --dev`."""

from collections.abc import Sequence
from dataclasses import replace

from engine.ai.minds import decide
from engine.content.conditions import Ask, Expression
from engine.content.effects import Effect
from engine.core.driver import advance
from engine.core.errors import AnswerError
from engine.game import Game
from engine.story.effects import run_effects
from engine.world.facts import holds
from engine.world.state import Happening


def stage(game: Game, effects: Sequence[Effect]) -> None:
    """As if a trigger with no cause had them, so that they fall on the whole crew. The AI answers any question."""
    if game.result:
        raise AnswerError("error-game-over")
    with game.backstage() as table:
        step = run_effects(table, effects, Happening("started"), heard_by="everyone")
        prompt = advance(step)
        while prompt:
            prompt = advance(step, decide(table, table.actors[prompt.actor], prompt))


def is_true(game: Game, condition: Expression) -> bool:
    return holds(game.truth, condition)


def readings(game: Game, condition: Expression) -> str:
    """What each name in a condition stands for now, as `turn = 3, visited('hold') = false`."""
    asked: list[Ask] = []

    def borrow(ask: Ask) -> bool:
        asked.append(ask)
        return True

    holds(game.truth, replace(condition, evaluate=borrow))
    values = []
    for name, ids in sorted(condition.reads):
        value = asked[0](name, ids)
        question = f"{name}({', '.join(map(repr, ids))})" if ids else name
        values.append(f"{question} = {str(value).lower() if isinstance(value, bool) else repr(value)}")
    return ", ".join(values)
