"""Thirst, hunger and exhaustion."""

from collections.abc import Sequence

from engine.rulesets.year_zero.body.death import death_roll
from engine.rulesets.year_zero.body.supplies import WANT_OF, Need, stock_of
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.hazards.ordeals import afflict, holds_out, is_due, wear_down
from engine.rulesets.year_zero.mind.stress import unnerve
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor


class PassedOut(Solo, frozen=True, tag="passed-out"):
    tone = "danger"


def go_without(ref: Referee) -> None:
    """Counts a Turn against each need that is not being met."""
    crew, day = [mate for mate in ref.table.crew() if ref.is_human(mate)], ref.rules.turns_in("day")
    for need in WANT_OF:
        lacking = [mate for mate in crew if _lacks(ref, mate, need)]
        for mate in lacking:
            without = ref.sheet(mate).without
            without[need] = without.get(need, 0) + 1
        if overdue := [mate for mate in lacking if ref.sheet(mate).without[need] >= day]:
            deprive(ref, overdue, need)


def _lacks(ref: Referee, actor: Actor, need: Need) -> bool:
    return not ref.sheet(actor).asleep if need == "sleep" else stock_of(ref, actor, need).get(need) == 0


def deprive(ref: Referee, actors: Sequence[Actor], need: Need) -> None:
    fresh = [actor for actor in actors if ref.is_human(actor) and WANT_OF[need] not in ref.sheet(actor).exposures]
    for actor in fresh:
        without = ref.sheet(actor).without
        without[need] = max(without.get(need, 0), ref.rules.turns_in("day"))
    afflict(ref, fresh, WANT_OF[need])
    unnerve(ref, fresh, 1, "want")


async def waste_away(ref: Referee, actor: Actor, *, by_round: bool) -> None:
    sheet, intervals = ref.sheet(actor), ref.rules.intervals
    thirst, hunger, exhaustion = (sheet.exposures.get(WANT_OF[need]) for need in ("water", "food", "sleep"))
    if thirst and is_due(ref, thirst, intervals.thirst if actor.up else intervals.thirst_death, by_round=by_round):
        if actor.up:
            await wear_down(ref, actor, "thirst")
        else:
            await death_roll(ref, actor, "thirst")
    if hunger and is_due(ref, hunger, intervals.hunger, by_round=by_round):
        if not actor.up:
            await death_roll(ref, actor, "hunger")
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
