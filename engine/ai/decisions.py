"""Answers the prompts of everyone whom no person plays."""

from engine.ai.crew import companions
from engine.ai.crew.obedience import obey
from engine.ai.crew.option_lookup import by_merit
from engine.ai.enemies import combat as enemies
from engine.core import Option, Prompt, Purpose
from engine.world.brief_view import BriefView
from engine.world.state import Actor
from engine.world.world import World


def decide(world: World, actor: Actor, prompt: Prompt[object]) -> list[int]:
    """The positions of the picked offers. A follow-up question gets the rule set's advice."""
    options = prompt.offers
    if prompt.kind in ("turn", "action") and actor.mind:
        pick = enemies.choose_action(world, actor, actor.mind, options)
    elif prompt.kind in ("turn", "action") and actor.seat:
        view = BriefView(world, actor.seat, actor.id)
        pick = _under_orders(actor, view, prompt) or companions.choose_action(view, options)
    else:
        return by_merit(options, prompt.min, prompt.max)
    return [next(position for position, option in enumerate(options) if option is pick)]


def _under_orders(mate: Actor, view: BriefView, prompt: Prompt[object]) -> Option | None:
    """One who was sent into a zone stays there."""
    if mate.order is None or prompt.kind != "action":
        return None
    pick, mate.order = obey(mate.order, view, prompt)
    if pick and pick.purpose is Purpose.MOVE and mate.order is None:
        mate.post = pick.zone
    return pick
