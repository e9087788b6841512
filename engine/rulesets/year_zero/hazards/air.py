"""Vacuum, suffocation and drowning."""

from engine.rulesets.year_zero.body.death import death_roll
from engine.rulesets.year_zero.body.injuries import roll_injury
from engine.rulesets.year_zero.body.supplies import in_a_cabin, rating
from engine.rulesets.year_zero.content.terms import Interval
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.stunts import make_with_stunts
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.hazards.breach import is_draining
from engine.rulesets.year_zero.hazards.ordeals import collapse, holds_out, is_due, wear_down
from engine.rulesets.year_zero.kit import suit_of
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction, Exposure
from engine.world.state import Actor


class Clung(Solo, frozen=True, tag="clung"): ...


def is_sealed_in(ref: Referee, actor: Actor) -> bool:
    return bool(suit_of(ref, actor).air) or in_a_cabin(ref, actor)


def want_of_air(ref: Referee, actor: Actor) -> dict[Affliction, bool]:
    """Which airless hazards they are exposed to. Someone who has drowned is dying until treated, even out of the water."""
    hazards = ref.hazards(actor.zone)
    bare = ref.is_human(actor) and not is_sealed_in(ref, actor)
    air, drowning = rating(ref, actor, "air"), ref.sheet(actor).exposures.get("drowning")
    return {
        "vacuum": bare and hazards.vacuum,
        "suffocation": air == 0 or (air is None and bare and hazards.foul_air),
        "drowning": (bare and hazards.flooded) or bool(drowning and drowning.dying),
    }


async def decompress(ref: Referee, actor: Actor) -> None:
    """The roll against vacuum comes before anything else in a Round, the first included."""
    vacuum, interval = ref.sheet(actor).exposures.get("vacuum"), ref.rules.intervals.vacuum
    if vacuum and not vacuum.bites and interval == "round":
        await _fade(ref, actor, "vacuum", vacuum, interval)


async def brace(ref: Referee, actor: Actor) -> None:
    """In stealth, with the air rushing out, each failed roll costs a move, and the next move needs another."""
    while is_draining(ref, actor.zone) and actor.up and actor.moves > 0:
        if await make_with_stunts(ref, Roll(actor, "stamina", situation=["hazard"], resisting=True)):
            return
        actor.moves = max(0, actor.moves - 1)
        ref.table.once_this_turn(f"busy:{actor.id}")
        ref.emit(Clung(actor.noun))


async def breathe(ref: Referee, actor: Actor, *, by_round: bool) -> None:
    exposures, intervals = ref.sheet(actor).exposures, ref.rules.intervals
    if (vacuum := exposures.get("vacuum")) and is_due(ref, vacuum, intervals.vacuum, by_round=by_round):
        await _fade(ref, actor, "vacuum", vacuum, intervals.vacuum)
    if (choking := exposures.get("suffocation")) and is_due(ref, choking, intervals.suffocation, by_round=by_round):
        await _fade(ref, actor, "suffocation", choking, intervals.suffocation)
    if (drowning := exposures.get("drowning")) and is_due(ref, drowning, intervals.drowning, by_round=by_round):
        if drowning.dying:
            await death_roll(ref, actor, "drowning")
        elif not await holds_out(ref, actor, "drowning"):
            await wear_down(ref, actor, "drowning")
            if ref.sheet(actor).health == 0:
                collapse(ref, actor, drowning, intervals.drowning)


async def gasp(ref: Referee, actor: Actor) -> None:
    """Strenuous action while suffocating calls for an extra roll."""
    if (choking := ref.sheet(actor).exposures.get("suffocation")) and not choking.dying:
        await _fade(ref, actor, "suffocation", choking, ref.rules.intervals.suffocation)


async def _fade(ref: Referee, actor: Actor, hazard: Affliction, exposure: Exposure, interval: Interval) -> None:
    """Each roll has one die fewer than the last. The first failure Breaks them, and death rolls follow."""
    if exposure.dying:
        await death_roll(ref, actor, hazard)
        return
    exposure.bites += 1
    if actor.alive and not await holds_out(ref, actor, hazard, exposure.bites - 1):
        standing = actor.up
        collapse(ref, actor, exposure, interval)
        if standing and ref.is_human(actor) and hazard != "vacuum":  # the one hazard that Breaks without an injury
            await roll_injury(ref, actor, hazard)
