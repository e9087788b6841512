"""Who is in which vehicle."""

from engine.rulesets.year_zero.context import Context
from engine.world.state import Actor


def vehicle_of(ctx: Context, actor: Actor) -> str | None:
    for id_, ride in ctx.rules_state.rides.items():
        if actor.id in ride.riders:
            return id_
    return None


def riders_of(ctx: Context, id_: str) -> list[Actor]:
    return [rider for one in ctx.rules_state.rides[id_].riders if (rider := ctx.world.actors[one]).alive]
