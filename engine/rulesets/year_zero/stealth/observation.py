"""Observation: sizing up a threat, and a scientist's Analysis of a creature."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core import Action, Event, Noun, Offer, Phrase, Prose, Refusal, TargetEvent, place, say
from engine.rulesets.year_zero.body.damage import armour_of
from engine.rulesets.year_zero.combat.action_budget import SLOW
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.dice.pools import Roll, preview, situation_against
from engine.rulesets.year_zero.dice.rolls_and_pushing import Result, make_roll
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.stress.gain_and_relief import gain_stress, relieve
from engine.stealth.fight_start_and_end import is_combatant
from engine.world.charting import chart_zone
from engine.world.doors import why_barred
from engine.world.state import Actor, Status

NEARBY = 2
"""How far, in zones, a stunt reveals other enemies."""
_INTENTS = ("unaware", "leaving", "hunting")


class Puzzled(TargetEvent, frozen=True, tag="puzzled"): ...


class Misread(TargetEvent, frozen=True, tag="misread"):
    intent: str


class SizedUp(TargetEvent, frozen=True, tag="sized-up"):
    side: str
    health: int
    armour: int
    speed: int


class IntentRead(TargetEvent, frozen=True, tag="intent-read"):
    intent: str


class OthersPlaced(Event, frozen=True, tag="others-placed"):
    where: tuple[Noun, ...]


class EnemiesPlaced(Event, frozen=True, tag="enemies-placed"):
    where: tuple[Noun, ...]


class WayFound(Event, frozen=True, tag="way-found"):
    clear: tuple[Noun, ...]


class Analysed(TargetEvent, frozen=True, tag="analysed"):
    tone = "good"
    findings: tuple[Phrase, ...]
    weakness: Prose | str


def study_actions(ctx: Context, team: Sequence[Actor], in_sight: Sequence[Actor]) -> Iterator[Action]:
    """Each has one try at each threat, and a scientist one at each kind of creature, alive or dead."""
    leader = team[0]
    strangers = [other for other in in_sight if other.side != "crew"]
    for other in strangers:
        if other.up and (other.side == "hostile" or ctx.is_creature(other)):
            id_, label = f"study:{other.id}", say("option-study", target=other.noun)
            if fresh := yet_to_try(ctx, team, id_):
                roll = team_roll(ctx, fresh, "observation", situation=situation_against(ctx, other), extras=True)
                deed, odds = partial(_study, ctx, roll, other), preview(ctx, roll)
                yield Offer(id_, label, deed, target=other.id, cost=SLOW, odds=odds, minor=bool(ctx.state.fight))
            else:
                yield Refusal(id_, label, say("why-studied"))
    if analysts := [mate for mate in team if ctx.has_perk(mate, "analysis")]:
        remains = [one for one in ctx.world.actors.values() if one.zone == leader.zone and one.status is Status.DEAD]
        for specimen in filter(ctx.is_creature, (*strangers, *remains)):
            if fresh := yet_to_try(ctx, analysts, f"analyse:{specimen.kind}"):
                roll = team_roll(ctx, fresh, "observation", situation=["creature"])
                label, deed = say("option-analyse", target=specimen.noun), partial(_analyse, ctx, roll, specimen)
                yield Offer(f"analyse:{specimen.id}", label, deed, cost=SLOW, odds=preview(ctx, roll))


async def _study(ctx: Context, roll: Roll, threat: Actor) -> None:
    actor, result = roll.actor, await make_roll(ctx, roll, foe=threat)
    if result.cancelled:
        return
    if result or not ctx.state.fight:
        use_try(ctx, roll, f"study:{threat.id}")
    if not result:
        ctx.emit(_misjudge(ctx, actor, threat))
        return
    seats, health, speed = ctx.world.seats_with([actor]), ctx.sheet(threat).health, ctx.npc_stats(threat).speed
    ctx.emit(SizedUp(actor.noun, threat.noun, threat.side, health, armour_of(ctx, threat), speed), seats)
    ctx.sheet(actor).done.append(f"study:{threat.id}")
    await _ask_about(ctx, roll, result, threat)


async def _ask_about(ctx: Context, roll: Roll, result: Result, threat: Actor) -> None:
    actor, seats = roll.actor, ctx.world.seats_with([roll.actor])
    for question in await buy_stunts(ctx, roll, result, {"intent": 3, "others": 2, "way": 1}):
        if question == "intent":
            ctx.emit(IntentRead(actor.noun, threat.noun, _intent(threat)), seats)
        elif question == "others":
            ctx.emit(OthersPlaced(_place_enemies(ctx, threat, seats)), seats)
        else:
            show_the_way(ctx, actor, threat)


async def survey(ctx: Context, roll: Roll, result: Result) -> None:
    """Buys, without asking, the stunts of an Observation roll that has no target."""
    actor, seats = roll.actor, ctx.world.seats_with([roll.actor])
    for question in await buy_stunts(ctx, roll, result, {"enemies": 2, "way": 1}, ask=False):
        if question == "enemies":
            ctx.emit(EnemiesPlaced(_place_enemies(ctx, actor, seats)), seats)
        else:
            show_the_way(ctx, actor, actor)


def _misjudge(ctx: Context, actor: Actor, threat: Actor) -> Event:
    """Rolls a secret die. A 1 or 2 gives a wrong reading of the threat's intent, and any other face gives none."""
    wrong = dict(enumerate((intent for intent in _INTENTS if intent != _intent(threat)), 1))
    guess = wrong.get(ctx.roll(threat, 1)[0])
    return Misread(actor.noun, threat.noun, guess) if guess else Puzzled(actor.noun, threat.noun)


def _intent(threat: Actor) -> str:
    mind = threat.mind
    if mind is None or threat.side != "hostile" or not mind.active:
        return "unaware"
    return "leaving" if mind.withdrawing or mind.yielded else "hunting"


def _enemies_in(ctx: Context, zone: str) -> list[Actor]:
    return [other for other in ctx.world.in_zone(zone) if other.side == "hostile" and is_combatant(other)]


def _place_enemies(ctx: Context, around: Actor, seats: Sequence[str]) -> tuple[Noun, ...]:
    near = ctx.world.zone_map.within(around.zone, NEARBY)
    zones = [zone for zone in near if any(other is not around for other in _enemies_in(ctx, zone))]
    for seat in seats:
        for zone in zones:
            ctx.state.seats[seat].knows.zones.setdefault(zone, "named")
    return tuple(map(place, zones))


def show_the_way(ctx: Context, actor: Actor, other: Actor) -> None:
    """Maps the zones next to both characters, and names the exits that have no enemy behind them."""
    world, seats = ctx.world, ctx.world.seats_with([actor])
    for seat in seats:
        for zone in (*world.zone_map.exits[actor.zone], *world.zone_map.exits[other.zone]):
            chart_zone(world, ctx.state.seats[seat].knows, zone, from_plans=True)
    ways = [zone for zone, border in world.zone_map.exits[actor.zone].items() if not why_barred(world, border, zone)]
    ctx.emit(WayFound(tuple(place(zone) for zone in ways if not _enemies_in(ctx, zone))), seats)


async def _analyse(ctx: Context, roll: Roll, specimen: Actor) -> None:
    actor, npc_stats, result = roll.actor, ctx.npc_stats(specimen), await make_roll(ctx, roll, foe=specimen)
    if result.cancelled:
        return
    use_try(ctx, roll, f"analyse:{specimen.kind}")
    traits = {
        "acid": npc_stats.acid,
        "burns": armour_of(ctx, specimen, fire=True) < npc_stats.armour,
        "fears-fire": npc_stats.fears_fire,
        "no-doors": not npc_stats.forces_doors,
        "feigns": "feigns" in npc_stats.fates,
    }
    findings = tuple(say(f"finding-{name}") for name, holds in traits.items() if holds)
    told = Analysed(actor.noun, specimen.noun, findings, npc_stats.weakness or "")
    ctx.emit(told if result else Puzzled(actor.noun, specimen.noun), ctx.world.seats_with([actor]))
    for mate in (actor, *ctx.friends_near(actor)):
        if result:
            relieve(ctx, mate)
        else:
            gain_stress(ctx, mate, 1, "analysis")
    await (_ask_about(ctx, roll, result, specimen) if specimen.up else survey(ctx, roll, result))
