"""How injuries change the way that someone moves."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.core import ActorEvent
from engine.rulesets.year_zero.context import Context
from engine.world.state import Actor


class GaitChanged(ActorEvent, frozen=True, tag="gait-changed"):
    tone = "mechanics"
    gait: str
    """`crawl`, `unsteady` for a bad leg or a grave wound, or else `normal`."""


def leg_injury(ctx: Context, actor: Actor) -> str | None:
    """The worst effect of their injuries on running: `crawl`, `slow` or `None`."""
    effects = [injury.legs for injury in ctx.injuries(actor)]
    return "crawl" if "crawl" in effects else "slow" if "slow" in effects else None


@contextmanager
def reporting_gait(ctx: Context, actor: Actor) -> Iterator[None]:
    """Goes round a change to their wounds, so that the story can word their moves to suit."""
    before = _visible_gait(ctx, actor)
    yield
    if (gait := _visible_gait(ctx, actor)) != before:
        ctx.emit(GaitChanged(actor.noun, gait))


def _visible_gait(ctx: Context, actor: Actor) -> str:
    legs = leg_injury(ctx, actor)
    if legs == "crawl":
        return legs
    return "unsteady" if legs or any(injury.fatal for injury in ctx.injuries(actor)) else "normal"
