"""Thirst, hunger and exhaustion."""

from collections.abc import Sequence

from engine.core import ActorEvent
from engine.rulesets.year_zero.body.death import death_roll
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.gear.supplies import DEPRIVATION, Need, meet_need, stock_of
from engine.rulesets.year_zero.hazards.timers_and_stamina import endure, hazard_damage, is_due, resists, start_exposure
from engine.rulesets.year_zero.stress.gain_and_relief import stress_group
from engine.world.state import Actor


class PassedOut(ActorEvent, frozen=True, tag="passed-out"):
    tone = "danger"


def count_unmet_needs(ctx: Context) -> None:
    """Counts a Turn against each need that is not being met."""
    crew, day = [mate for mate in ctx.world.crew() if ctx.is_human(mate)], ctx.rules.turns_in("day")
    for need in DEPRIVATION:
        if need != "sleep" and need in ctx.rules.shared_supplies and ctx.rules_state.stock.get(need):
            _share_out(ctx, crew, need)
        lacking = [mate for mate in crew if _lacks(ctx, mate, need)]
        for mate in lacking:
            without = ctx.sheet(mate).without
            without[need] = without.get(need, 0) + 1
        if overdue := [mate for mate in lacking if ctx.sheet(mate).without[need] >= day]:
            deprive(ctx, overdue, need)


def _share_out(ctx: Context, crew: Sequence[Actor], need: Need) -> None:
    """Those who were elsewhere when a shared stock was refilled have their share once they meet someone who was not."""
    supplied = {mate.zone for mate in crew if need not in ctx.sheet(mate).without}
    meet_need(ctx, [mate for mate in crew if mate.zone in supplied], need)


def _lacks(ctx: Context, actor: Actor, need: Need) -> bool:
    return not ctx.sheet(actor).asleep if need == "sleep" else stock_of(ctx, actor, need).get(need) == 0


def deprive(ctx: Context, actors: Sequence[Actor], need: Need) -> None:
    fresh = [actor for actor in actors if ctx.is_human(actor) and DEPRIVATION[need] not in ctx.sheet(actor).exposures]
    for actor in fresh:
        without = ctx.sheet(actor).without
        without[need] = max(without.get(need, 0), ctx.rules.turns_in("day"))
    start_exposure(ctx, fresh, DEPRIVATION[need])
    stress_group(ctx, fresh, 1, "want")


async def advance_deprivation(ctx: Context, actor: Actor, *, by_round: bool) -> None:
    sheet, intervals = ctx.sheet(actor), ctx.rules.intervals
    thirst, hunger, exhaustion = (sheet.exposures.get(DEPRIVATION[need]) for need in ("water", "food", "sleep"))
    if thirst and is_due(ctx, thirst, intervals.thirst if actor.up else intervals.thirst_death, by_round=by_round):
        if actor.up:
            await hazard_damage(ctx, actor, "thirst")
        else:
            await death_roll(ctx, actor, "thirst")
    if hunger and is_due(ctx, hunger, intervals.hunger, by_round=by_round):
        await endure(ctx, actor, "hunger")
    if (
        exhaustion
        and actor.up
        and not sheet.asleep
        and is_due(ctx, exhaustion, intervals.exhaustion, by_round=by_round)
    ):
        days = sheet.without.get("sleep", 0) // ctx.rules.turns_in("day")
        if not await resists(ctx, actor, "exhaustion", days):
            sheet.asleep = ctx.rules.turns_per_shift
            ctx.emit(PassedOut(actor.noun))
