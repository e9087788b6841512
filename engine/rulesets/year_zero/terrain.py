"""What a zone, and the way into it, does to those who enter."""

from collections.abc import Sequence

from engine.rulesets.year_zero.combat.rides import vehicle_of
from engine.rulesets.year_zero.content.places import Border
from engine.rulesets.year_zero.dice.pools import Roll, best_of
from engine.rulesets.year_zero.dice.stunts import make_with_stunts
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.hazards.blasts import fall
from engine.rulesets.year_zero.hazards.fire import expose_to_fire
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import fighters
from engine.world.noise import make_noise
from engine.world.state import Actor


class Tripped(Solo, frozen=True, tag="tripped"): ...


async def enter(ref: Referee, movers: Sequence[Actor]) -> None:
    zone, origin = movers[0].zone, movers[0].came_from
    for mover in movers:
        _leave_behind(ref, mover)
    on_foot = [mover for mover in movers if not vehicle_of(ref, mover)]
    border = ref.table.chart.borders[zone].get(origin or "")
    hazards = ref.hazards(zone)
    for place, mover in enumerate(on_foot, 1):
        if isinstance(border, Border):
            await _cross(ref, mover, border, on_foot[place:])
        if hazards.fire:
            await expose_to_fire(ref, mover, hazards.fire)
    if border and "cluttered" in ref.table.features(zone):
        await _pick_a_way(ref, on_foot)


def _leave_behind(ref: Referee, mover: Actor) -> None:
    sheet = ref.sheet(mover)
    ref.ledger.arrivals += 1
    sheet.arrived, sheet.nursing = ref.ledger.arrivals, None
    sheet.sheltered = sheet.resting = sheet.stance.covered = False
    sheet.stance.spoil_shot()
    if (vehicle := vehicle_of(ref, mover)) and ref.ledger.rides[vehicle].zone != mover.zone:
        ref.ledger.rides[vehicle].riders.remove(mover.id)


async def _cross(ref: Referee, mover: Actor, border: Border, behind: Sequence[Actor]) -> None:
    """Creatures climb. Someone who is thrown down a drop falls, where anyone else jumps."""
    if border.drop and mover.zone == border.between[1] and not ref.is_creature(mover):
        await fall(
            ref, mover, border.drop, jump=not ref.stance(mover).thrown, followers=[one for one in behind if one.up]
        )
    ref.stance(mover).thrown = False
    if border.fire:
        await expose_to_fire(ref, mover, border.fire)


async def _pick_a_way(ref: Referee, movers: Sequence[Actor]) -> None:
    """A group makes one roll, with help. Creatures clamber over anything, and nobody falls who crawls."""
    upright = [mover for mover in movers if mover.up and not ref.is_creature(mover) and not ref.stance(mover).prone]
    if not upright:
        return
    roll = best_of(ref, [Roll(one, "mobility", team=[mate for mate in upright if mate is not one]) for one in upright])
    result = await make_with_stunts(ref, roll)
    if not result and roll.actor.up:
        ref.emit(Tripped(roll.actor.noun))
        if roll.actor in fighters(ref.table):
            ref.stance(roll.actor).prone = True
        else:
            make_noise(ref.table, roll.actor.zone, "ordinary", "clatter", roll.actor)
