"""The crew taking prisoners."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.phrases import say
from engine.core.prompts import Deed, Offer, Purpose
from engine.rulesets.two_d20.body.injuries import recover_from_injury
from engine.rulesets.two_d20.combat.weapons import take_in_hand, weapons_of
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.events.stealth import Captured, CutLoose
from engine.rulesets.two_d20.stealth.hidden_weapons import frisk
from engine.rulesets.two_d20.zones import visible_in_zone
from engine.world.actors import change_side
from engine.world.state import Actor


def capture_offers(ctx: Context, group: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    for npc in visible_in_zone(ctx.world, group[0]):
        helpless = not npc.up and ctx.sheet(npc).injury != "dying"
        if npc.side == "hostile" and helpless and not ctx.world.nature(npc).creature:
            label, deed = say("option-capture", target=npc.noun), partial(_capture, ctx, group, npc)
            yield Offer(f"capture:{npc.id}", label, deed, purpose=Purpose.READY, target=npc.id, merit=0.5)


def wake(ctx: Context, actor: Actor) -> None:
    """Called when their time stunned or tied up is over. A captive who still has a weapon gets free with it."""
    sheet, arm = ctx.sheet(actor), weapons_of(ctx, actor)[0]
    sheet.wakes = None
    if sheet.injury == "stunned":
        recover_from_injury(ctx, actor)
    if sheet.captive and arm.gear and actor.up and actor.mind:
        sheet.captive, actor.mind.yielded = False, False
        take_in_hand(ctx, actor, arm)
        ctx.world.emit(CutLoose(actor.noun, arm.name))
        change_side(ctx.world, actor, "hostile")


async def _capture(ctx: Context, group: Sequence[Actor], npc: Actor) -> None:
    """They are bound, searched and, if only stunned, brought round, so that they can be talked to."""
    world, sheet = ctx.world, ctx.sheet(npc)
    world.emit(Captured(group[0].noun, npc.noun))
    await frisk(ctx, group, [npc], npc.zone)
    change_side(world, npc, "neutral")
    if npc.mind:
        npc.mind.yielded = True
    if sheet.injury == "stunned":
        recover_from_injury(ctx, npc)
    sheet.captive, sheet.wakes = True, world.state.turn + ctx.scenario.rules.stunned_turns
