"""Grapples. Each is recorded in the stances of both characters."""

from engine.core import TargetEvent
from engine.rulesets.year_zero.context import Context
from engine.world.state import Actor, Status


class Grappled(TargetEvent, frozen=True, tag="grappled"):
    tone = "danger"


class LetGo(TargetEvent, frozen=True, tag="let-go"): ...


def start_grapple(ctx: Context, holder: Actor, victim: Actor) -> None:
    release(ctx, holder)
    release(ctx, victim)
    ctx.stance(holder).holding, ctx.stance(victim).held_by = victim.id, holder.id
    ctx.emit(Grappled(holder.noun, victim.noun))


def release(ctx: Context, actor: Actor) -> None:
    """Ends any grapple that they are in, as holder or victim."""
    stance = ctx.stance(actor)
    others = [ctx.rules_state.sheets[id_].stance for id_ in (stance.holding, stance.held_by) if id_]
    for one in (stance, *others):
        one.holding = one.held_by = one.follow_up = None


def let_go(ctx: Context, actor: Actor) -> None:
    """Releases them, and reports it if they held someone."""
    if victim := ctx.stance(actor).holding:
        ctx.emit(LetGo(actor.noun, ctx.world.actors[victim].noun))
    release(ctx, actor)


def end_broken_grapples(ctx: Context) -> None:
    """Ends each grapple in which either character is down or no longer Engaged, whatever the cause."""
    actors = ctx.world.actors
    for id_, sheet in ctx.rules_state.sheets.items():
        if (holder := sheet.stance.held_by) and not (
            actors[id_].up and actors[holder].up and holder in actors[id_].engaged
        ):
            if actors[holder].up and actors[id_].status is Status.DOWN:
                ctx.emit(LetGo(actors[holder].noun, actors[id_].noun))
            release(ctx, actors[id_])
