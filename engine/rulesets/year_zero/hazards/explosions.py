"""Explosions and falls."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core import ActorEvent, Event, Noun, ZoneId, place, say
from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.events import DiceEvent, faces
from engine.rulesets.year_zero.hazards.breach import strike_hull
from engine.rulesets.year_zero.vehicles.hull_damage import damage_vehicle
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.world.doors import is_open
from engine.world.noise import make_noise
from engine.world.state import Actor

LOST_AT_MEDIUM = 6


class Exploded(Event, frozen=True, tag="exploded"):
    tone = "danger"
    zone: Noun


class BlastRolled(DiceEvent, frozen=True, tag="blast-rolled"):
    damage: int


class Fell(ActorEvent, frozen=True, tag="fell"):
    metres: int
    manner: str


async def explode(ctx: Context, zone: ZoneId, power: int, centre: Actor | None = None) -> None:
    """`centre` is whoever it lands on. They, and those Engaged with them, take 1 more damage."""
    world = ctx.world
    world.emit_at(zone, Exploded(place(zone)))
    make_noise(world, zone, "loud", "blast")
    closest = [centre.id, *centre.engaged] if centre else []
    beyond = [other for other, border in world.zone_map.exits[zone].items() if is_open(world, border)]
    for reached, dice in {zone: power, **dict.fromkeys(beyond, power - LOST_AT_MEDIUM)}.items():
        if dice <= 0:
            continue
        for victim in [actor for actor in world.in_zone(reached) if not vehicle_of(ctx, actor)]:
            rolled, close = ctx.roll(victim, dice), int(victim.id in closest)
            damage = rolled.count(6) + close
            ctx.emit(BlastRolled(victim.noun, faces(rolled), say("explain-blast", dice=dice, close=close), damage))
            await hurt(ctx, victim, Harm(damage, "blast"))
        for id_, ride in ctx.rules_state.rides.items():
            if ride.zone == reached and ride.hull:
                damage_vehicle(ctx, id_, Harm(world.dice.roll(id_, dice).count(6), "blast"))
    if ctx.scenario.zones[zone].hull:
        strike_hull(ctx, zone, world.dice.roll(zone, power).count(6))


async def fall(ctx: Context, actor: Actor, metres: int, *, jump: bool, followers: Sequence[Actor] = ()) -> None:
    """A jumper with successes to spare can give them to the `followers`, who jump next."""
    ctx.emit(Fell(actor.noun, metres, "jump" if jump else "fall"))
    damage = metres // 2
    if jump and damage and actor.up:
        roll = Roll(actor, "mobility", situation=["hazard"], extras=damage > 1, resisting=True)
        result = await make_roll(ctx, roll)
        await buy_stunts(ctx, roll, replace(result, needed=damage), next_to_roll=followers)
        damage -= result.successes
    await hurt(ctx, actor, Harm(damage, "fall"))
