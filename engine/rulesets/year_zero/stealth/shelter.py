"""Survival: finding somewhere out of the weather."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, Offer, Purpose, Refusal, ZoneEvent, place, say
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.hazards.cold_and_radiation import cold_on, storm_on
from engine.stealth.groups import Group, whole_turn


class Sheltered(ZoneEvent, frozen=True, tag="sheltered"):
    outcome: str


def shelter_actions(ctx: Context, group: Group) -> Iterator[Action]:
    """Each has one try in each zone. A shelter protects all who are there, until they move."""
    zone = group[0].zone
    if not ctx.hazards(zone).weather:
        return
    if not any(cold_on(ctx, mate) or storm_on(ctx, mate) for mate in (group[0], *ctx.friends_near(group[0]))):
        return
    label = say("option-shelter")
    if fresh := yet_to_try(ctx, group, f"shelter:{zone}"):
        roll = team_roll(ctx, fresh, "survival", situation=["hazard"])
        deed, odds = partial(_find_shelter, ctx, roll), preview(ctx, roll)
        yield whole_turn(ctx.world, group, Offer("shelter", label, deed, purpose=Purpose.REST, odds=odds))
    else:
        yield Refusal("shelter", label, say("why-tried"))


async def _find_shelter(ctx: Context, roll: Roll) -> None:
    actor, result = roll.actor, await make_roll(ctx, roll)
    if result.cancelled:
        return
    found, none = ("shade", "open-sky") if ctx.hazards(actor.zone).storm in ("heat", "acid-rain") else ("found", "none")
    ctx.emit(Sheltered(actor.noun, place(actor.zone), found if result else none))
    await buy_stunts(ctx, roll, result)
    if result:
        for mate in (actor, *ctx.friends_near(actor)):
            ctx.sheet(mate).sheltered = True
    else:
        use_try(ctx, roll, f"shelter:{actor.zone}")
