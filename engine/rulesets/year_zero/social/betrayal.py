"""Turning on one's own crew."""

from engine.core import ActorEvent, Offer, choose, say
from engine.rulesets.year_zero.context import Context
from engine.world.actors import change_side
from engine.world.state import Actor


class TurnedTraitor(ActorEvent, frozen=True, tag="turned-traitor"):
    tone = "danger"


async def confirm_betrayal(ctx: Context, actor: Actor) -> bool:
    """Asks for confirmation before a first betrayal, which cannot be undone."""
    offers = [Offer("cancel", say("option-cancel"), False, merit=1), Offer("betray", say("option-betray"), True)]
    return ctx.sheet(actor).traitor or await choose(actor.id, "betray", say("prompt-betray", who=actor.noun), offers)


def turn_traitor(ctx: Context, actor: Actor) -> None:
    if actor.side == "crew" and not ctx.sheet(actor).traitor:
        ctx.sheet(actor).traitor = True
        ctx.emit(TurnedTraitor(actor.noun))


def cast_out_traitors(ctx: Context) -> None:
    """Moves each traitor to the hostile side, once their fight is over."""
    for mate in ctx.world.crew():
        sheet = ctx.sheet(mate)
        if sheet.traitor:
            sheet.panic, sheet.stress = None, 0
            change_side(ctx.world, mate, "hostile")
