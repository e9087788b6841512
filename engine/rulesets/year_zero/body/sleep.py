"""Waking sleepers."""

from collections.abc import Iterable

from engine.core import GroupEvent
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import by_zone, nouns
from engine.world.state import Actor


class Roused(GroupEvent, frozen=True, tag="roused"): ...


def wake(ctx: Context, actors: Iterable[Actor]) -> None:
    for party in by_zone(actor for actor in actors if ctx.sheet(actor).asleep):
        for sleeper in party:
            ctx.sheet(sleeper).asleep = 0
        ctx.emit(Roused(nouns(party)))


def disturb(ctx: Context, actor: Actor) -> None:
    """Cancels their rest, and wakes them and their friends in the zone."""
    ctx.sheet(actor).resting = False
    wake(ctx, [actor, *ctx.friends_near(actor)])
