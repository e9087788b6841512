"""Answers the prompts of everyone whom no person plays."""

from engine.ai import companions, enemies
from engine.ai.menu import by_merit
from engine.core.prompts import Prompt
from engine.viewing import view_for
from engine.world.state import Actor
from engine.world.table import Table


def decide(table: Table, actor: Actor, prompt: Prompt[object]) -> list[int]:
    """The positions of the picked offers. A follow-up question gets the rule set's advice."""
    options = prompt.offers
    if prompt.kind in ("turn", "action") and actor.mind:
        pick = enemies.choose_action(table, actor, actor.mind, options)
    elif prompt.kind in ("turn", "action") and actor.seat:
        pick = companions.choose_action(view_for(table, actor.seat, actor.id, brief=True), options)
    else:
        return by_merit(options, prompt.min, prompt.max)
    return [next(position for position, option in enumerate(options) if option is pick)]
