"""Resting for a Turn, and sleeping for a Shift."""

from collections.abc import Iterator

from engine.core import Action, Deed, GroupEvent, Offer, Purpose, Refusal, at_once, say
from engine.rulesets.year_zero.body.damage import can_heal
from engine.rulesets.year_zero.combat.targets import threats
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.stress.gain_and_relief import why_no_relief
from engine.stealth.groups import Group, whole_turn
from engine.world.state import Actor


class Rested(GroupEvent, frozen=True, tag="rested"):
    span: str


def rest_actions(ctx: Context, group: Group) -> Iterator[Action]:
    """Sleep is not offered in a story that has yet to last a Shift, unless someone is exhausted."""
    need = sum(_would_gain(ctx, mate) for mate in group)
    label = say("option-rest")
    offers: list[Offer[Deed]] = [
        Offer("rest", label, at_once(_rest, ctx, group, 0), purpose=Purpose.REST, merit=need or -1, minor=not need)
    ]
    shift = ctx.rules.turns_per_shift
    tired = any("exhaustion" in ctx.sheet(mate).exposures for mate in group)
    if tired or ctx.state.turn > shift:
        deed = at_once(_rest, ctx, group, shift)
        offers.append(Offer("sleep", say("option-sleep", turns=shift), deed, merit=-1, minor=not tired))
    unsafe = threats(ctx, group[0])
    for offer in offers:
        if unsafe:
            yield Refusal(offer.id, offer.label, say("why-not-safe"))
        else:
            yield whole_turn(ctx.world, group, offer)


def _would_gain(ctx: Context, actor: Actor) -> int:
    sheet = ctx.sheet(actor)
    stress = 0 if why_no_relief(ctx, actor) else sheet.stress
    lost = ctx.max_health(actor) - sheet.health
    return stress + (lost if lost and can_heal(ctx, actor) else 0)


def _rest(ctx: Context, group: Group, turns: int) -> None:
    for mate in group:
        sheet = ctx.sheet(mate)
        sheet.resting, sheet.asleep = True, turns
    ctx.emit(Rested(tuple(mate.noun for mate in group), "shift" if turns else "turn"))
