"""Reaches into a game under way, for an author's tests and for `play --dev`."""

from collections.abc import Sequence

from engine.ai.minds import decide
from engine.content.conditions import Expression
from engine.content.effects import Effect
from engine.content.scope import Value
from engine.core.driver import advance
from engine.core.errors import AnswerError
from engine.game import Game
from engine.story.effects import run_effects
from engine.world.facts import answer, holds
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
    return ", ".join(_reading(game, *read) for read in sorted(condition.reads))


def as_in_a_condition(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else repr(value)


def _reading(game: Game, name: str, ids: tuple[str, ...]) -> str:
    question = f"{name}({', '.join(map(repr, ids))})" if ids else name
    return f"{question} = {as_in_a_condition(answer(game.truth, name, ids))}"
