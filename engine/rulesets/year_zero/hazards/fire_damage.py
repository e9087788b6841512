"""Fire."""

from functools import partial

from engine.core import ActorEvent, Deed, Offer, Purpose, say
from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.body.injuries import Dying
from engine.rulesets.year_zero.combat.action_budget import SLOW
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.stunts import roll_with_stunts
from engine.rulesets.year_zero.events import DiceEvent, faces
from engine.rulesets.year_zero.state import Exposure
from engine.stealth.fight_start_and_end import FED_TURNS
from engine.world.enemy_learning import experience, has_habit
from engine.world.state import Actor


class FireRolled(DiceEvent, frozen=True, tag="fire-rolled"):
    burns: int


class CaughtFire(ActorEvent, frozen=True, tag="caught-fire"):
    tone = "danger"


class FireOut(ActorEvent, frozen=True, tag="fire-out"):
    tone = "good"


class StillBurning(ActorEvent, frozen=True, tag="still-burning"): ...


class Recoiled(ActorEvent, frozen=True, tag="recoiled"): ...


def is_burning(ctx: Context, actor: Actor) -> bool:
    fire = ctx.sheet(actor).exposures.get("fire")
    return fire is not None and fire.strength > 0


def fears_fire(ctx: Context, npc: Actor) -> bool:
    return ctx.npc_stats(npc).fears_fire and not has_habit(ctx.world, npc, "braves-fire")


async def expose_to_fire(ctx: Context, victim: Actor, intensity: int) -> None:
    """Rolls a fire against them. Any damage sets them alight, and a roll that does none puts them out."""
    if not victim.alive:
        return
    sheet, rolled = ctx.sheet(victim), ctx.roll(victim, intensity)
    ctx.emit(FireRolled(victim.noun, faces(rolled), say("explain-fire", dice=intensity), rolled.count(6)))
    if victim.mind and fears_fire(ctx, victim) and not victim.mind.withdrawing:
        victim.mind.withdrawing = FED_TURNS
        ctx.emit(Recoiled(victim.noun))
    alight = is_burning(ctx, victim)
    burned = await hurt(ctx, victim, Harm(rolled.count(6), "fire", fire=True))
    if not alight and victim.alive:
        experience(ctx.world, victim, "burned" if burned else "harmless-fire")
    if not burned or not victim.alive:
        _put_out(ctx, victim)
        return
    if not is_burning(ctx, victim):
        ctx.emit(CaughtFire(victim.noun))
    fire = sheet.exposures.setdefault("fire", Exposure())
    fire.strength = intensity
    if sheet.health == 0 and ctx.is_human(victim) and not fire.dying:
        fire.dying = True
        ctx.emit(Dying(victim.noun, "round"))


async def advance_fire(ctx: Context, victim: Actor) -> None:
    """Rolls a Round of the fire on them, or of the zone's fire if that is more intense."""
    fire, hazards = ctx.sheet(victim).exposures.get("fire"), ctx.hazards(victim.zone, victim)
    own = fire.strength + ctx.rules.fire_change if fire and fire.strength else 0
    intensity = 0 if hazards.vacuum or hazards.flooded else max(own, hazards.fire)
    if intensity > 0:
        await expose_to_fire(ctx, victim, intensity)
    else:
        _put_out(ctx, victim)


def _put_out(ctx: Context, victim: Actor) -> None:
    exposures = ctx.sheet(victim).exposures
    if is_burning(ctx, victim):
        exposures["fire"].strength = 0
        if victim.alive:
            ctx.emit(FireOut(victim.noun))
    if "fire" in exposures and not exposures["fire"].dying:
        del exposures["fire"]


def smother_offer(ctx: Context, actor: Actor, victim: Actor) -> Offer[Deed]:
    roll = Roll(actor, "mobility", situation=["hazard"], cost=SLOW)
    return Offer(
        f"smother:{victim.id}",
        say("option-smother", target=victim.noun),
        partial(_smother, ctx, roll, victim),
        purpose=Purpose.READY if victim is actor else Purpose.TREAT,
        target=victim.id,
        cost=SLOW,
        odds=preview(ctx, roll),
        merit=-1 if ctx.hazards(actor.zone).fire else 6,
    )


async def _smother(ctx: Context, roll: Roll, victim: Actor) -> None:
    if result := await roll_with_stunts(ctx, roll):
        _put_out(ctx, victim)
    elif not result.cancelled:
        ctx.emit(StillBurning(victim.noun))
