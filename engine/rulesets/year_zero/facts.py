"""Evaluates the facts that this rule set adds to conditions."""

from collections.abc import Callable

from engine.core import ZoneId
from engine.model.scope import Value
from engine.rulesets.year_zero.body.injuries import is_synthetic
from engine.rulesets.year_zero.content.effects import FACTS
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.gear.equipped import suit_of
from engine.rulesets.year_zero.gear.supplies import supply_left
from engine.rulesets.year_zero.hazards.suffocation import is_sealed_in
from engine.world.state import Actor

_OF_SOMEONE: dict[str, Callable[[Context, Actor], Value]] = {
    "health": lambda ctx, actor: ctx.sheet(actor).health,
    "stress": lambda ctx, actor: ctx.sheet(actor).stress,
    "air": lambda ctx, actor: supply_left(ctx, actor, "air") or 0,
    "water": lambda ctx, actor: supply_left(ctx, actor, "water") or 0,
    "food": lambda ctx, actor: supply_left(ctx, actor, "food") or 0,
    "panicking": lambda ctx, actor: ctx.sheet(actor).panic is not None,
    "injured": lambda ctx, actor: bool(ctx.sheet(actor).wounds),
    "sick": lambda ctx, actor: "disease" in ctx.sheet(actor).exposures,
    "implanted": lambda ctx, actor: ctx.sheet(actor).embryo is not None,
    "suited": lambda ctx, actor: suit_of(ctx, actor).air > 0,
    "synthetic": is_synthetic,
    "unmasked": lambda ctx, actor: ctx.sheet(actor).unmasked,
    "traitor": lambda ctx, actor: ctx.sheet(actor).traitor,
}
_OF_THE_GAME: dict[str, Callable[[Context], Value]] = {
    "shift": lambda ctx: ctx.rules.count("shift", ctx.state.turn),
    "day": lambda ctx: ctx.rules.count("day", ctx.state.turn),
    "hosts": lambda ctx: len(_hosts(ctx)),
}
_OF_A_ZONE: dict[str, Callable[[Context, ZoneId], Value]] = {
    "breached": lambda ctx, zone: zone in ctx.rules_state.breaches,
    "hosts_in": lambda ctx, zone: sum(host.zone == zone for host in _hosts(ctx)),
    "unsuited_in": lambda ctx, zone: sum(
        mate.zone == zone and ctx.is_human(mate) and not is_sealed_in(ctx, mate) for mate in ctx.world.crew()
    ),
}


def _hosts(ctx: Context) -> list[Actor]:
    implanted = [ctx.world.actors[id_] for id_, sheet in ctx.rules_state.sheets.items() if sheet.embryo]
    return [host for host in implanted if host.side == "crew" and host.alive]


def answer_fact(ctx: Context, name: str, ids: tuple[str, ...]) -> Value:
    """For a character who is not in the game, a fact is 0 or false."""
    if name in _OF_THE_GAME:
        return _OF_THE_GAME[name](ctx)
    if name in _OF_A_ZONE:
        return _OF_A_ZONE[name](ctx, ids[0])
    actor = ctx.world.actors.get(ids[0])
    if actor is None:
        return FACTS[name].result()
    return ctx.tie(actor, rival=name == "rival") == ids[1] if len(ids) == 2 else _OF_SOMEONE[name](ctx, actor)
