"""What all hazards share: a timer for each, and a Stamina roll to resist."""

from collections.abc import Sequence

from engine.core import Event, GroupEvent
from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.body.death import death_roll
from engine.rulesets.year_zero.body.injuries import Dying
from engine.rulesets.year_zero.combat.action_budget import has_lost_control
from engine.rulesets.year_zero.content.terms import Interval
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.events import by_zone, nouns
from engine.rulesets.year_zero.state import Affliction, Exposure
from engine.world.state import Actor

_WORSENING: tuple[Affliction, ...] = ("vacuum", "suffocation", "exhaustion")
"""Rolls against these get harder each time, so a stunt cannot master them."""


class ExposureStarted(GroupEvent, frozen=True, tag="afflicted"):
    tone = "danger"
    hazard: str


class ExposureEnded(GroupEvent, frozen=True, tag="spared"):
    tone = "good"
    hazard: str


class HazardAnnounced(Event, frozen=True, tag="ordeal"):
    """Announces the hazard that the next Stamina rolls are against."""

    hazard: str


def start_exposure(ctx: Context, actors: Sequence[Actor], hazard: Affliction) -> None:
    for party in by_zone(actors):
        for actor in party:
            ctx.sheet(actor).exposures[hazard] = Exposure()
        ctx.emit(ExposureStarted(nouns(party), hazard))


def end_exposure(ctx: Context, actors: Sequence[Actor], hazard: Affliction) -> None:
    for party in by_zone(actors):
        for actor in party:
            del ctx.sheet(actor).exposures[hazard]
        ctx.emit(ExposureEnded(nouns(party), hazard))


def is_due(ctx: Context, exposure: Exposure, interval: Interval, *, by_round: bool) -> bool:
    """Advances the timer, if its interval is counted in this unit. Returns whether the hazard takes effect now."""
    if by_round != (interval == "round"):
        return False
    exposure.elapsed += 1
    if exposure.elapsed < ctx.rules.turns_in(interval):
        return False
    exposure.elapsed = 0
    return True


async def resists(ctx: Context, actor: Actor, hazard: Affliction, penalty: int = 0, *, grade: str = "") -> bool:
    """Rolls Stamina against a hazard. No roll is needed after being given a success, or after mastering the hazard."""
    sheet, challenge = ctx.sheet(actor), None if hazard in _WORSENING else f"{hazard}:{grade}"
    if not actor.up:
        return False
    if challenge in sheet.done:
        return True
    if "stamina" in sheet.shared_successes:
        sheet.shared_successes.remove("stamina")
        return True
    if ctx.world.is_played(actor) and hazard != "vacuum" and ctx.world.once_this_turn(f"{hazard}:{actor.zone}"):
        ctx.emit(HazardAnnounced(hazard), ctx.world.seats_with([actor]))
    unaware = sheet.asleep > 0 or has_lost_control(ctx, actor)
    roll = Roll(actor, "stamina", [("exposure", -penalty)], ["hazard"], passive=unaware, resisting=True)
    result = await make_roll(ctx, roll)
    if not unaware and not has_lost_control(ctx, actor):
        next_to_roll = [mate for mate in _still_to_roll(ctx, actor, hazard) if challenge not in ctx.sheet(mate).done]
        await buy_stunts(ctx, roll, result, challenge=challenge, next_to_roll=next_to_roll)
    return bool(result)


def _still_to_roll(ctx: Context, actor: Actor, hazard: Affliction) -> Sequence[Actor]:
    here = ctx.world.in_zone(actor.zone)
    later = here[here.index(actor) + 1 :] if actor in here else []
    mates = (mate for mate in later if mate.side == actor.side and mate.up)
    return [
        mate
        for mate in mates
        if hazard in ctx.sheet(mate).exposures and "stamina" not in ctx.sheet(mate).shared_successes
    ]


async def hazard_damage(ctx: Context, actor: Actor, hazard: Affliction, damage: int = 1) -> None:
    """A hazard's damage ignores armour, and causes a critical injury only when it Breaks them."""
    await hurt(ctx, actor, Harm(damage, hazard, armour=False, injures=False))


async def endure(ctx: Context, actor: Actor, hazard: Affliction, grade: str = "") -> None:
    if not actor.up:
        await death_roll(ctx, actor, hazard)
    elif not await resists(ctx, actor, hazard, grade=grade):
        await hazard_damage(ctx, actor, hazard)


def start_dying(ctx: Context, actor: Actor, exposure: Exposure, limit: Interval) -> None:
    """Death rolls follow, for someone whom the hazard has Broken."""
    if actor.alive and ctx.is_human(actor) and not exposure.dying:
        exposure.dying = True
        ctx.emit(Dying(actor.noun, limit))
