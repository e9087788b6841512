"""Readied Tasks, and what sets them off."""

from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.events.actions import Reacted
from engine.rulesets.two_d20.state import Cue, Turn
from engine.stealth.fight_start_and_end import fighters
from engine.world.sight import are_foes, sees
from engine.world.state import Actor


def trigger_readied(ctx: Context, what: Cue, doer: Actor) -> None:
    """Whoever was waiting for this takes their Task next, before the Turn under way goes on."""
    order = ctx.order
    for watcher in fighters(ctx.world):
        stance = ctx.sheet(watcher).stance
        concerned = doer.side == watcher.side if what == "falls" else are_foes(watcher, doer)
        noticed = doer.id in watcher.engaged if what == "closes" else sees(ctx.world, watcher, doer)
        if stance.readied == what and watcher.up and concerned and noticed:
            stance.readied = None
            order.tasks[watcher.id] = max(0, order.tasks.get(watcher.id, 0) - 1)  # it is the Task that they held back
            order.turns.append(Turn(watcher.id, out_of_turn=True))
            ctx.world.emit(Reacted(watcher.noun))
