"""Air, Water, Food and Power, and supply rolls."""

from collections.abc import Sequence
from typing import Literal

from engine.core import ActorEvent, GroupEvent, ItemEvent, Phrase, say
from engine.rulesets.year_zero.body.sleep import wake
from engine.rulesets.year_zero.content.terms import Supply
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import DiceEvent, by_zone, faces, nouns
from engine.rulesets.year_zero.gear.equipped import power_left, suit_of, worn
from engine.rulesets.year_zero.state import Affliction
from engine.world.state import Actor, Gear

Need = Literal["water", "food", "sleep"]
DEPRIVATION: dict[Need, Affliction] = {"water": "thirst", "food": "hunger", "sleep": "exhaustion"}


class SupplyRolled(DiceEvent, frozen=True, tag="supply-rolled"):
    supply: Phrase
    lost: int
    left: int
    stock: str
    cause: str
    """`none` if nothing is lost, else `fight`, `effort` or `use`, with `shared-` before it for the whole crew's."""


class SupplyChanged(ActorEvent, frozen=True, tag="supply-changed"):
    """A change that no roll made."""

    tone = "mechanics"
    supply: Phrase
    left: int
    stock: str
    trend: str = "up"


class Sated(GroupEvent, frozen=True, tag="sated"):
    tone = "good"
    need: str


class PowerDied(ItemEvent, frozen=True, tag="power-died"):
    tone = "danger"
    spare: str
    """`some` if they or a friend here have another that works, or else `none`."""


def stock_of(ctx: Context, actor: Actor, supply: Supply) -> dict[Supply, int]:
    """The dictionary that holds their rating of a supply: the crew's shared one, or their own."""
    return ctx.rules_state.stock if supply in ctx.rules.shared_supplies else ctx.sheet(actor).supplies


def in_a_cabin(ctx: Context, actor: Actor) -> bool:
    return any(
        actor.id in ride.riders and ctx.scenario.vehicles[id_].sealed for id_, ride in ctx.rules_state.rides.items()
    )


def tank_in_use(ctx: Context, actor: Actor) -> Gear | None:
    """The suit that they are breathing from, if the zone has no air."""
    airless = ctx.hazards(actor.zone).airless
    return worn(actor) if airless and suit_of(ctx, actor).air and not in_a_cabin(ctx, actor) else None


def supply_left(ctx: Context, actor: Actor, supply: Supply) -> int | None:
    """Their rating of a supply, or `None` if it is not tracked or they do not need it."""
    if actor.side != "crew" or not ctx.is_human(actor):
        return None
    if supply == "air" and (tank := tank_in_use(ctx, actor)):
        return max(0, suit_of(ctx, actor).air - tank.spent)
    return stock_of(ctx, actor, supply).get(supply)


def add_supply(ctx: Context, actor: Actor, supply: Supply, amount: int) -> None:
    before = supply_left(ctx, actor, supply)
    _change_supply(ctx, actor, supply, amount)
    if (left := supply_left(ctx, actor, supply)) is not None and left != before:
        stock = "shared" if _is_shared(ctx, actor, supply) else "own"
        ctx.emit(SupplyChanged(actor.noun, say(f"supply-{supply}"), left, stock, "up" if amount > 0 else "down"))


def _is_shared(ctx: Context, actor: Actor, supply: Supply) -> bool:
    return supply in ctx.rules.shared_supplies and not (supply == "air" and tank_in_use(ctx, actor))


def _change_supply(ctx: Context, actor: Actor, supply: Supply, amount: int) -> None:
    """Air goes into the worn suit if they are breathing from it, or if the scenario tracks no other Air."""
    stock, suit = stock_of(ctx, actor, supply), worn(actor)
    if supply == "air" and suit and suit_of(ctx, actor).air and (tank_in_use(ctx, actor) or "air" not in stock):
        suit.spent = min(suit_of(ctx, actor).air, max(0, suit.spent - amount))
    else:
        stock[supply] = max(0, stock.get(supply, 0) + amount)
    if amount > 0:
        at_hand = [mate for mate in ctx.world.crew() if mate.zone == actor.zone]
        meet_need(ctx, at_hand if supply in ctx.rules.shared_supplies else [actor], supply)


def meet_need(ctx: Context, actors: Sequence[Actor], need: Need | Supply) -> None:
    """Ends thirst, hunger or exhaustion."""
    if need == "air":
        return
    for actor in actors:
        ctx.sheet(actor).without.pop(need, None)
    for party in by_zone(
        actor for actor in actors if ctx.sheet(actor).exposures.pop(DEPRIVATION[need], None) is not None
    ):
        ctx.emit(Sated(nouns(party), need))


def consume(ctx: Context, actors: list[Actor], supply: Supply, cause: str = "use") -> None:
    """Makes a supply roll for each of them, or one in all for a shared supply."""
    shared_rolled = False
    for actor in actors:
        before = supply_left(ctx, actor, supply)
        shared = _is_shared(ctx, actor, supply)
        if before and not (shared and shared_rolled):
            shared_rolled = shared_rolled or shared
            lost = _roll(ctx, actor, say(f"supply-{supply}"), before, routine=True, shared=shared, cause=cause)
            _change_supply(ctx, actor, supply, -lost)
            if lost and before - lost <= 1:
                wake(ctx, ctx.world.crew() if shared else [actor, *ctx.friends_near(actor)])


def roll_power(ctx: Context, actor: Actor, gear: Gear, *, routine: bool = False) -> None:
    """Makes a Power roll, if the item has Power left."""
    if before := power_left(ctx, gear):
        gear.spent += _roll(ctx, actor, say("supply-power", item=gear.noun), before, routine=routine)
        if power_left(ctx, gear) == 0:
            gear.lit = False
            at_hand = (one for mate in (actor, *ctx.friends_near(actor)) for one in mate.shown_gear)
            has_spare = any(one.kind == gear.kind and power_left(ctx, one) for one in at_hand)
            ctx.emit(PowerDied(actor.noun, gear.noun, "some" if has_spare else "none"))


def _roll(
    ctx: Context, actor: Actor, supply: Phrase, before: int, *, routine: bool, shared: bool = False, cause: str = "use"
) -> int:
    """Returns the amount lost. A `routine` roll, which nobody chose to make, is reported only if it loses some."""
    rolled = ctx.roll(actor, min(before, ctx.rules.supply_dice))
    lost = rolled.count(1)
    if lost or not routine:
        why = say("explain-supply", supply=supply, rating=before, dice=len(rolled), lost=lost)
        stock, cause = "shared" if shared else "own", "none" if not lost else f"shared-{cause}" if shared else cause
        ctx.emit(SupplyRolled(actor.noun, faces(stress=rolled), why, supply, lost, before - lost, stock, cause))
    return lost
