"""The warning before a player leaves a deadly zone without those who cannot follow."""

from collections.abc import Sequence

from engine.core.phrases import place, say
from engine.core.prompts import Deed, Offer, Purpose, choose
from engine.rulesets.year_zero.combat.action_budget import has_lost_control
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.grouping import nouns
from engine.rulesets.year_zero.hazards.zone_dangers import deadly_danger
from engine.world.doors import is_open
from engine.world.state import Actor


def stranded(ctx: Context, leaving: Sequence[Actor]) -> list[Actor]:
    """The crew who would stay behind in a zone that kills in seconds, and cannot choose to get out of it."""
    zone = leaving[0].zone
    others = (mate for mate in ctx.world.crew() if mate.zone == zone and mate not in leaving)
    return [mate for mate in others if deadly_danger(ctx, mate, zone) and _is_helpless(ctx, mate)]


def _is_helpless(ctx: Context, actor: Actor) -> bool:
    return not actor.up or has_lost_control(ctx, actor) or bool(ctx.sheet(actor).asleep or ctx.stance(actor).held_by)


async def confirm_leaving(ctx: Context, leaving: Sequence[Actor]) -> bool:
    """Asks a player to confirm. Leaving has the higher merit, or a bot would cancel for ever."""
    leader, left = leaving[0], stranded(ctx, leaving)
    if not left or not ctx.world.is_played(leader):
        return True
    offers = [Offer("cancel", say("option-cancel"), False), Offer("abandon", say("option-abandon"), True, merit=1)]
    return await choose(leader.id, "abandon", say("prompt-abandon", who=nouns(left), zone=place(leader.zone)), offers)


async def cancels_leaving(ctx: Context, actor: Actor, offer: Offer[Deed]) -> bool:
    """Whether a fighter cancels leaving. It is asked before they pay, and not while the door is still shut."""
    moving = offer.purpose is Purpose.MOVE or offer.id == "escape"
    border = ctx.world.zone_map.exits[actor.zone].get(offer.zone or "") if moving else None
    return border is not None and is_open(ctx.world, border) and not await confirm_leaving(ctx, [actor])
