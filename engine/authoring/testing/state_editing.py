"""Changes and reads the state of a running game, for scenario tests and `play --dev`."""

from collections.abc import Sequence

from engine.ai.decisions import decide
from engine.core import AnswerError, advance
from engine.game.game import Game
from engine.model.conditions import Expression
from engine.model.effects import Effect
from engine.model.scope import Value
from engine.story.effects import run_effects
from engine.world.facts import answer
from engine.world.state import Happening


def stage(game: Game, effects: Sequence[Effect]) -> None:
    """Runs effects as a trigger with no `who` would, so they apply to the whole crew. The AI answers any question."""
    if game.result:
        raise AnswerError("error-game-over")
    with game.editing() as world:
        step = run_effects(world, effects, Happening("started"), heard_by="everyone")
        prompt = advance(step)
        while prompt:
            prompt = advance(step, decide(world, world.actors[prompt.actor], prompt))


def current_values(game: Game, condition: Expression) -> str:
    """The current value of each name in a condition, such as `turn = 3, visited('hold') = false`."""
    return ", ".join(_current_value(game, *read) for read in sorted(condition.reads))


def format_value(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else repr(value)


def _current_value(game: Game, name: str, ids: tuple[str, ...]) -> str:
    question = f"{name}({', '.join(map(repr, ids))})" if ids else name
    return f"{question} = {format_value(answer(game.truth, name, ids))}"
