"""What a zone would do to someone, given what they have on."""

from engine.core.ids import ZoneId
from engine.rulesets.year_zero.body.supplies import in_a_cabin, tank_in_use
from engine.rulesets.year_zero.content.gear import Suit
from engine.rulesets.year_zero.content.terms import Radiation
from engine.rulesets.year_zero.kit import suit_of
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction
from engine.world.chart import find_route
from engine.world.doors import why_barred
from engine.world.state import Actor

_GRADES: tuple[Radiation | None, ...] = (None, "weak", "strong", "extreme")


def is_harmless(ref: Referee, zone: ZoneId) -> bool:
    return zone not in ref.ledger.breaches and ref.hazards(zone).harmless


def is_harmless_around(ref: Referee, zone: ZoneId) -> bool:
    return is_harmless(ref, zone) and all(is_harmless(ref, beyond) for beyond in ref.table.chart.exits[zone])


def through(suit: Suit, *grades: Radiation | None) -> Radiation | None:
    """The worst of these grades of radiation, lowered by one if the suit is shielded."""
    return _GRADES[max(0, max(map(_GRADES.index, grades)) - suit.shielded)]


def perils(ref: Referee, actor: Actor, zone: ZoneId, suit: Suit) -> dict[Affliction, bool]:
    """The zone's visible dangers to them, each with whether it strikes every Round. Contagion is not visible."""
    hazards, intervals = ref.hazards(zone), ref.rules.intervals
    found: dict[Affliction, bool] = {}
    if ref.is_human(actor) and not suit.air and not in_a_cabin(ref, actor):
        if hazards.vacuum or zone in ref.ledger.breaches:
            found["vacuum"] = True
        if hazards.foul_air:
            found["suffocation"] = intervals.suffocation == "round"
        if hazards.flooded:
            found["drowning"] = intervals.drowning == "round"
        if hazards.storm:
            found[hazards.storm] = False
    if hazards.burning:
        found["fire"] = True
    if hazards.cold and ref.is_human(actor) and not suit.warm:
        found["cold"] = intervals.of(hazards.cold) == "round"
    if not ref.is_creature(actor) and (grade := through(suit, hazards.radiation)):
        found["radiation"] = intervals.of(grade) == "round"
    return found


def peril_in(ref: Referee, actor: Actor, zone: ZoneId, suit: Suit | None = None) -> Affliction | None:
    """A danger in the zone that would strike them every Round. `suit` defaults to the one that they wear."""
    if is_harmless(ref, zone):
        return None
    return next((name for name, swift in perils(ref, actor, zone, suit or suit_of(ref, actor)).items() if swift), None)


def is_exposed(ref: Referee, actor: Actor) -> bool:
    """Whether the zone is doing them harm that leaving it would end, or using up the air in their suit."""
    if tank_in_use(ref, actor) and ref.is_human(actor):
        return True
    exposures = ref.sheet(actor).exposures
    return bool(exposures) and any(name in exposures for name in perils(ref, actor, actor.zone, suit_of(ref, actor)))


def way_out(ref: Referee, actor: Actor, *, of_any: bool = False) -> list[ZoneId]:
    """The route out of a deadly zone, or out of a danger `of_any` kind. It prefers friends' zones, then the way back."""
    if is_harmless(ref, actor.zone):
        return []
    table, suit = ref.table, suit_of(ref, actor)
    friends = {other.zone for other in table.actors.values() if other.up and other.side == actor.side}

    def is_clear(zone: ZoneId) -> bool:
        return not (perils(ref, actor, zone, suit) if of_any else peril_in(ref, actor, zone))

    def onward(zone: ZoneId) -> list[ZoneId]:
        ways = [beyond for beyond, border in table.chart.exits[zone].items() if not why_barred(table, border, beyond)]
        survivable = [beyond for beyond in ways if peril_in(ref, actor, zone) or not peril_in(ref, actor, beyond)]
        return sorted(survivable, key=lambda beyond: (beyond not in friends, beyond != actor.came_from))

    return find_route(actor.zone, is_clear, onward) or []
