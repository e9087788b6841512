"""Air, Water, Food and Power, and supply rolls."""

from collections.abc import Sequence
from typing import Literal

from engine.core.events import Event
from engine.core.phrases import Noun, Phrase, say
from engine.rulesets.year_zero.body.parties import nouns, parties
from engine.rulesets.year_zero.body.sleep import wake
from engine.rulesets.year_zero.content.terms import Supply
from engine.rulesets.year_zero.events import Thrown, WithItem, faces
from engine.rulesets.year_zero.kit import power_left, suit_of, worn
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction
from engine.world.state import Actor, Gear

Need = Literal["water", "food", "sleep"]
WANT_OF: dict[Need, Affliction] = {"water": "thirst", "food": "hunger", "sleep": "exhaustion"}


class SupplyRolled(Thrown, frozen=True, tag="supply-rolled"):
    supply: Phrase
    lost: int
    left: int
    stock: str


class Sated(Event, frozen=True, tag="sated"):
    tone = "good"
    who: tuple[Noun, ...]
    need: str


class PowerDied(WithItem, frozen=True, tag="power-died"):
    tone = "danger"


def stock_of(ref: Referee, actor: Actor, supply: Supply) -> dict[Supply, int]:
    """The dictionary that holds their rating of a supply: the crew's shared one, or their own."""
    return ref.ledger.stock if supply in ref.rules.shared_supplies else ref.sheet(actor).supplies


def in_a_cabin(ref: Referee, actor: Actor) -> bool:
    return any(actor.id in ride.riders and ref.scenario.vehicles[id_].sealed for id_, ride in ref.ledger.rides.items())


def tank_in_use(ref: Referee, actor: Actor) -> Gear | None:
    """The suit that they are breathing from, if the zone has no air."""
    airless = ref.hazards(actor.zone).airless
    return worn(actor) if airless and suit_of(ref, actor).air and not in_a_cabin(ref, actor) else None


def rating(ref: Referee, actor: Actor, supply: Supply) -> int | None:
    """Their rating of a supply, or `None` if it is not tracked or they do not need it."""
    if actor.side != "crew" or not ref.is_human(actor):
        return None
    if supply == "air" and (tank := tank_in_use(ref, actor)):
        return max(0, suit_of(ref, actor).air - tank.spent)
    return stock_of(ref, actor, supply).get(supply)


def add_supply(ref: Referee, actor: Actor, supply: Supply, amount: int) -> None:
    """Air goes into the worn suit if they are breathing from it, or if the scenario tracks no other Air."""
    stock, suit = stock_of(ref, actor, supply), worn(actor)
    if supply == "air" and suit and suit_of(ref, actor).air and (tank_in_use(ref, actor) or "air" not in stock):
        suit.spent = min(suit_of(ref, actor).air, max(0, suit.spent - amount))
    else:
        stock[supply] = max(0, stock.get(supply, 0) + amount)
    if amount > 0:
        slake(ref, ref.table.crew() if supply in ref.rules.shared_supplies else [actor], supply)


def slake(ref: Referee, actors: Sequence[Actor], need: Need | Supply) -> None:
    """Ends thirst, hunger or exhaustion."""
    if need == "air":
        return
    for actor in actors:
        ref.sheet(actor).without.pop(need, None)
    for party in parties(actor for actor in actors if ref.sheet(actor).exposures.pop(WANT_OF[need], None) is not None):
        ref.emit(Sated(nouns(party), need))


def consume(ref: Referee, actors: list[Actor], supply: Supply) -> None:
    """Makes a supply roll for each of them, or one in all for a shared supply."""
    shared_rolled = False
    for actor in actors:
        before = rating(ref, actor, supply)
        shared = supply in ref.rules.shared_supplies and not (supply == "air" and tank_in_use(ref, actor))
        if before and not (shared and shared_rolled):
            shared_rolled = shared_rolled or shared
            lost = _roll(ref, actor, say(f"supply-{supply}"), before, routine=True, shared=shared)
            add_supply(ref, actor, supply, -lost)
            if lost and before - lost <= 1:
                wake(ref, ref.table.crew() if shared else [actor, *ref.friends_near(actor)])


def drain(ref: Referee, actor: Actor, gear: Gear, *, routine: bool = False) -> None:
    """Makes a Power roll, if the item has Power left."""
    if before := power_left(ref, gear):
        gear.spent += _roll(ref, actor, say("supply-power", item=gear.noun), before, routine=routine)
        if power_left(ref, gear) == 0:
            gear.lit = False
            ref.emit(PowerDied(actor.noun, gear.noun))


def _roll(ref: Referee, actor: Actor, supply: Phrase, before: int, *, routine: bool, shared: bool = False) -> int:
    """Returns the amount lost. A `routine` roll, which nobody chose to make, is reported only if it loses some."""
    rolled = ref.roll(actor, min(before, ref.rules.supply_dice))
    lost = rolled.count(1)
    if lost or not routine:
        why = say("explain-supply", supply=supply, rating=before, dice=len(rolled), lost=lost)
        ref.emit(
            SupplyRolled(
                actor.noun, faces(stress=rolled), why, supply, lost, before - lost, "shared" if shared else "own"
            )
        )
    return lost
