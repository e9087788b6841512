"""The motion tracker."""

from collections.abc import Iterator

from engine.core import Action, Offer, Purpose, Refusal, at_once, say
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.gear.equipped import power_left
from engine.rulesets.year_zero.gear.supplies import roll_power
from engine.stealth.groups import Group
from engine.stealth.motion_tracker import has_swept, has_used_sweep, sweep
from engine.world.state import Actor, Gear

_NO_TRACKER = Refusal("ping", say("option-any-ping"), say("why-no-tracker"))


def ping_actions(ctx: Context, group: Group) -> Iterator[Action]:
    """Each bearer has one sweep. A second in the same zone seldom shows more, so it is a minor option."""
    trackers = [(mate, gear) for mate in group for gear in mate.gear if ctx.item(gear).tracker]
    if not trackers:
        yield _NO_TRACKER
        return
    bearer, tracker = min(
        trackers, key=lambda pair: (power_left(ctx, pair[1]) == 0, has_used_sweep(ctx.world, pair[0]))
    )
    label, power = say("option-ping", item=tracker.noun), power_left(ctx, tracker)
    if power == 0:
        yield Refusal("ping", label, say("why-no-power", item=tracker.noun))
    elif has_used_sweep(ctx.world, bearer):
        yield Refusal("ping", label, say("why-pinged"))
    else:
        cost = say("cost-power", power=power) if power else None
        deed, again = at_once(_ping, ctx, bearer, tracker), has_swept(ctx.world, bearer)
        yield Offer("ping", label, deed, purpose=Purpose.SCAN, cost=cost, merit=-again, minor=again)


def _ping(ctx: Context, bearer: Actor, tracker: Gear) -> None:
    sweep(ctx.world, bearer)
    roll_power(ctx, bearer, tracker)
