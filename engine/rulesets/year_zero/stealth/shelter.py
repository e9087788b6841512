"""Survival: finding somewhere out of the weather."""

from collections.abc import Iterator
from functools import partial

from engine.core.phrases import place, say
from engine.core.prompts import Action, Offer, Purpose, Refusal
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.dice.teams import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.events import WithZone
from engine.rulesets.year_zero.hazards.elements import cold_on, storm_on
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.groups import Group, whole_turn


class Sheltered(WithZone, frozen=True, tag="sheltered"):
    outcome: str


def shelters(ref: Referee, group: Group) -> Iterator[Action]:
    """Each has one try in each zone. A shelter protects all who are there, until they move."""
    zone = group[0].zone
    if not ref.hazards(zone).weather:
        return
    if not any(cold_on(ref, mate) or storm_on(ref, mate) for mate in (group[0], *ref.friends_near(group[0]))):
        return
    label = say("option-shelter")
    if fresh := yet_to_try(ref, group, f"shelter:{zone}"):
        roll = team_roll(ref, fresh, "survival", situation=["hazard"])
        deed, odds = partial(_dig_in, ref, roll), preview(ref, roll)
        yield whole_turn(ref.table, group, Offer("shelter", label, deed, purpose=Purpose.REST, odds=odds))
    else:
        yield Refusal("shelter", label, say("why-tried"))


async def _dig_in(ref: Referee, roll: Roll) -> None:
    actor, result = roll.actor, await make(ref, roll)
    if result.cancelled:
        return
    found, none = ("shade", "open-sky") if ref.hazards(actor.zone).storm in ("heat", "acid-rain") else ("found", "none")
    ref.emit(Sheltered(actor.noun, place(actor.zone), found if result else none))
    await buy_stunts(ref, roll, result)
    if result:
        for mate in (actor, *ref.friends_near(actor)):
            ref.sheet(mate).sheltered = True
    else:
        use_try(ref, roll, f"shelter:{actor.zone}")
