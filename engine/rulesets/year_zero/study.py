"""Observation: sizing up a threat, and a scientist's Analysis of a creature."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.events import Event
from engine.core.phrases import Noun, Phrase, Prose, place, say
from engine.core.prompts import Action, Offer, Refusal
from engine.rulesets.year_zero.body.damage import armour_of
from engine.rulesets.year_zero.combat.budget import SLOW
from engine.rulesets.year_zero.dice.pools import Roll, facing, preview
from engine.rulesets.year_zero.dice.rolls import Result, make
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.dice.teams import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.events import Pair
from engine.rulesets.year_zero.mind.stress import gain_stress, relieve
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import is_combatant
from engine.world.doors import why_barred
from engine.world.sight import chart_zone
from engine.world.state import Actor, Status

NEARBY = 2
"""How far, in zones, a stunt reveals other enemies."""
_INTENTS = ("unaware", "leaving", "hunting")


class Puzzled(Pair, frozen=True, tag="puzzled"): ...


class Misread(Pair, frozen=True, tag="misread"):
    intent: str


class SizedUp(Pair, frozen=True, tag="sized-up"):
    side: str
    health: int
    armour: int
    speed: int


class IntentRead(Pair, frozen=True, tag="intent-read"):
    intent: str


class OthersPlaced(Event, frozen=True, tag="others-placed"):
    where: tuple[Noun, ...]


class EnemiesPlaced(Event, frozen=True, tag="enemies-placed"):
    where: tuple[Noun, ...]


class WayFound(Event, frozen=True, tag="way-found"):
    clear: tuple[Noun, ...]


class Analysed(Pair, frozen=True, tag="analysed"):
    tone = "good"
    findings: tuple[Phrase, ...]
    weakness: Prose | str


def studies(ref: Referee, team: Sequence[Actor], in_sight: Sequence[Actor]) -> Iterator[Action]:
    """Each has one try at each threat, and a scientist one at each kind of creature, alive or dead."""
    leader = team[0]
    strangers = [other for other in in_sight if other.side != "crew"]
    for other in strangers:
        if other.up and (other.side == "hostile" or ref.is_creature(other)):
            id_, label = f"study:{other.id}", say("option-study", target=other.noun)
            if fresh := yet_to_try(ref, team, id_):
                roll = team_roll(ref, fresh, "observation", situation=facing(ref, other), extras=True)
                deed, odds = partial(_study, ref, roll, other), preview(ref, roll)
                yield Offer(id_, label, deed, target=other.id, cost=SLOW, odds=odds, minor=bool(ref.state.fight))
            else:
                yield Refusal(id_, label, say("why-studied"))
    if analysts := [mate for mate in team if ref.has_perk(mate, "analysis")]:
        remains = [one for one in ref.table.actors.values() if one.zone == leader.zone and one.status is Status.DEAD]
        for specimen in filter(ref.is_creature, (*strangers, *remains)):
            if fresh := yet_to_try(ref, analysts, f"analyse:{specimen.kind}"):
                roll = team_roll(ref, fresh, "observation", situation=["creature"])
                label, deed = say("option-analyse", target=specimen.noun), partial(_analyse, ref, roll, specimen)
                yield Offer(f"analyse:{specimen.id}", label, deed, cost=SLOW, odds=preview(ref, roll))


async def _study(ref: Referee, roll: Roll, threat: Actor) -> None:
    actor, result = roll.actor, await make(ref, roll, foe=threat)
    if result.cancelled:
        return
    if result or not ref.state.fight:
        use_try(ref, roll, f"study:{threat.id}")
    if not result:
        ref.emit(_misjudge(ref, actor, threat))
        return
    seats, health, speed = ref.table.seats_with([actor]), ref.sheet(threat).health, ref.nature(threat).speed
    ref.emit(SizedUp(actor.noun, threat.noun, threat.side, health, armour_of(ref, threat), speed), seats)
    ref.sheet(actor).done.append(f"study:{threat.id}")
    await _ask_about(ref, roll, result, threat)


async def _ask_about(ref: Referee, roll: Roll, result: Result, threat: Actor) -> None:
    actor, seats = roll.actor, ref.table.seats_with([roll.actor])
    for question in await buy_stunts(ref, roll, result, {"intent": 3, "others": 2, "way": 1}):
        if question == "intent":
            ref.emit(IntentRead(actor.noun, threat.noun, _intent(threat)), seats)
        elif question == "others":
            ref.emit(OthersPlaced(_place_enemies(ref, threat, seats)), seats)
        else:
            show_the_way(ref, actor, threat)


async def survey(ref: Referee, roll: Roll, result: Result) -> None:
    """Buys, without asking, the stunts of an Observation roll that has no target."""
    actor, seats = roll.actor, ref.table.seats_with([roll.actor])
    for question in await buy_stunts(ref, roll, result, {"enemies": 2, "way": 1}, ask=False):
        if question == "enemies":
            ref.emit(EnemiesPlaced(_place_enemies(ref, actor, seats)), seats)
        else:
            show_the_way(ref, actor, actor)


def _misjudge(ref: Referee, actor: Actor, threat: Actor) -> Event:
    """Rolls a secret die. A 1 or 2 gives a wrong reading of the threat's intent, and any other face gives none."""
    wrong = dict(enumerate((intent for intent in _INTENTS if intent != _intent(threat)), 1))
    guess = wrong.get(ref.roll(threat, 1)[0])
    return Misread(actor.noun, threat.noun, guess) if guess else Puzzled(actor.noun, threat.noun)


def _intent(threat: Actor) -> str:
    mind = threat.mind
    if mind is None or threat.side != "hostile" or not mind.active:
        return "unaware"
    return "leaving" if mind.withdrawing or mind.yielded else "hunting"


def _enemies_in(ref: Referee, zone: str) -> list[Actor]:
    return [other for other in ref.table.in_zone(zone) if other.side == "hostile" and is_combatant(other)]


def _place_enemies(ref: Referee, around: Actor, seats: Sequence[str]) -> tuple[Noun, ...]:
    near = ref.table.chart.within(around.zone, NEARBY)
    zones = [zone for zone in near if any(other is not around for other in _enemies_in(ref, zone))]
    for seat in seats:
        for zone in zones:
            ref.state.seats[seat].knows.zones.setdefault(zone, "named")
    return tuple(map(place, zones))


def show_the_way(ref: Referee, actor: Actor, other: Actor) -> None:
    """Maps the zones next to both characters, and names the exits that have no enemy behind them."""
    table, seats = ref.table, ref.table.seats_with([actor])
    for seat in seats:
        for zone in (*table.chart.exits[actor.zone], *table.chart.exits[other.zone]):
            chart_zone(table, ref.state.seats[seat].knows, zone, from_plans=True)
    ways = [zone for zone, border in table.chart.exits[actor.zone].items() if not why_barred(table, border, zone)]
    ref.emit(WayFound(tuple(place(zone) for zone in ways if not _enemies_in(ref, zone))), seats)


async def _analyse(ref: Referee, roll: Roll, specimen: Actor) -> None:
    actor, nature, result = roll.actor, ref.nature(specimen), await make(ref, roll, foe=specimen)
    if result.cancelled:
        return
    use_try(ref, roll, f"analyse:{specimen.kind}")
    traits = {
        "acid": nature.acid,
        "burns": armour_of(ref, specimen, fire=True) < nature.armour,
        "fears-fire": nature.fears_fire,
        "no-doors": not nature.forces_doors,
        "feigns": "feigns" in nature.fates,
    }
    findings = tuple(say(f"finding-{name}") for name, holds in traits.items() if holds)
    told = Analysed(actor.noun, specimen.noun, findings, nature.weakness or "")
    ref.emit(told if result else Puzzled(actor.noun, specimen.noun), ref.table.seats_with([actor]))
    for mate in (actor, *ref.friends_near(actor)):
        if result:
            relieve(ref, mate)
        else:
            gain_stress(ref, mate, 1, "analysis")
    await (_ask_about(ref, roll, result, specimen) if specimen.up else survey(ref, roll, result))
