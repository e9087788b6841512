"""Explosions and falls."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.events import Event
from engine.core.ids import ZoneId
from engine.core.phrases import Noun, place, say
from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.combat.rides import batter_vehicle, vehicle_of
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.events import Solo, Thrown, faces
from engine.rulesets.year_zero.hazards.breach import strike_hull
from engine.rulesets.year_zero.referee import Referee
from engine.world.doors import is_open
from engine.world.noise import make_noise
from engine.world.state import Actor

LOST_AT_MEDIUM = 6


class Exploded(Event, frozen=True, tag="exploded"):
    tone = "danger"
    zone: Noun


class BlastRolled(Thrown, frozen=True, tag="blast-rolled"):
    damage: int


class Fell(Solo, frozen=True, tag="fell"):
    metres: int
    manner: str


async def explode(ref: Referee, zone: ZoneId, power: int, centre: Actor | None = None) -> None:
    """`centre` is whoever it lands on. They, and those Engaged with them, take 1 more damage."""
    table = ref.table
    table.emit_at(zone, Exploded(place(zone)))
    make_noise(table, zone, "loud", "blast")
    closest = [centre.id, *centre.engaged] if centre else []
    beyond = [other for other, border in table.chart.exits[zone].items() if is_open(table, border)]
    for reached, dice in {zone: power, **dict.fromkeys(beyond, power - LOST_AT_MEDIUM)}.items():
        if dice <= 0:
            continue
        for victim in [actor for actor in table.in_zone(reached) if not vehicle_of(ref, actor)]:
            rolled, close = ref.roll(victim, dice), int(victim.id in closest)
            damage = rolled.count(6) + close
            ref.emit(BlastRolled(victim.noun, faces(rolled), say("explain-blast", dice=dice, close=close), damage))
            await hurt(ref, victim, Harm(damage, "blast"))
        for id_, ride in ref.ledger.rides.items():
            if ride.zone == reached and ride.hull:
                batter_vehicle(ref, id_, Harm(table.dice.roll(id_, dice).count(6), "blast"))
    if ref.scenario.zones[zone].hull:
        strike_hull(ref, zone, table.dice.roll(zone, power).count(6))


async def fall(ref: Referee, actor: Actor, metres: int, *, jump: bool, followers: Sequence[Actor] = ()) -> None:
    """A jumper with successes to spare can give them to the `followers`, who jump next."""
    ref.emit(Fell(actor.noun, metres, "jump" if jump else "fall"))
    damage = metres // 2
    if jump and damage and actor.up:
        roll = Roll(actor, "mobility", situation=["hazard"], extras=damage > 1, resisting=True)
        result = await make(ref, roll)
        await buy_stunts(ref, roll, replace(result, needed=damage), plight=followers)
        damage -= result.successes
    await hurt(ref, actor, Harm(damage, "fall"))
