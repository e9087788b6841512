"""Thirst, hunger and exhaustion."""

from engine.rulesets.year_zero.body.death import death_roll
from engine.rulesets.year_zero.body.supplies import WANT_OF, rating, slake
from engine.rulesets.year_zero.content.terms import Supply
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.hazards.ordeals import afflict, holds_out, is_due, wear_down
from engine.rulesets.year_zero.mind.stress import gain_stress
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor

_RATIONS: tuple[Supply, ...] = ("water", "food")


class PassedOut(Solo, frozen=True):
    tone = "danger"


def go_without(ref: Referee, actor: Actor) -> None:
    """Count a Turn against each need that is not being met."""
    sheet = ref.sheet(actor)
    levels = {supply: rating(ref, actor, supply) for supply in _RATIONS}
    for supply, level in levels.items():
        if level:
            slake(ref, actor, supply)
    for need in (*(supply for supply, level in levels.items() if level == 0), *([] if sheet.asleep else ["sleep"])):
        sheet.without[need] = sheet.without.get(need, 0) + 1
        if sheet.without[need] >= ref.rules.turns_in("day"):
            deprive(ref, actor, need)


def deprive(ref: Referee, actor: Actor, need: str) -> None:
    sheet = ref.sheet(actor)
    if ref.is_human(actor) and WANT_OF[need] not in sheet.exposures:
        sheet.without[need] = max(sheet.without.get(need, 0), ref.rules.turns_in("day"))
        afflict(ref, actor, WANT_OF[need], exposed=True)
        gain_stress(ref, actor, 1, "want")


async def waste_away(ref: Referee, actor: Actor, *, by_round: bool) -> None:
    sheet, intervals = ref.sheet(actor), ref.rules.intervals
    thirst, hunger, exhaustion = (sheet.exposures.get(WANT_OF[need]) for need in ("water", "food", "sleep"))
    if thirst and is_due(ref, thirst, intervals.thirst if actor.up else intervals.thirst_death, by_round=by_round):
        if actor.up:
            await wear_down(ref, actor, "thirst")
        else:
            death_roll(ref, actor, "thirst")
    if hunger and is_due(ref, hunger, intervals.hunger, by_round=by_round):
        if not actor.up:
            death_roll(ref, actor, "hunger")
        elif not await holds_out(ref, actor, "hunger"):
            await wear_down(ref, actor, "hunger")
    if (
        exhaustion
        and actor.up
        and not sheet.asleep
        and is_due(ref, exhaustion, intervals.exhaustion, by_round=by_round)
    ):
        days = sheet.without.get("sleep", 0) // ref.rules.turns_in("day")
        if not await holds_out(ref, actor, "exhaustion", days):
            sheet.asleep = ref.rules.turns_per_shift
            ref.emit(PassedOut(actor.noun))
