"""Recovering Health and stress at the end of a Turn."""

from collections.abc import Sequence

from engine.core import ActorEvent, Event, Phrase, say
from engine.rulesets.year_zero.body.damage import can_heal, heal
from engine.rulesets.year_zero.body.sleep import disturb
from engine.rulesets.year_zero.combat.targets import threats
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import by_zone
from engine.rulesets.year_zero.gear.supplies import meet_need
from engine.rulesets.year_zero.stress.gain_and_relief import why_no_relief
from engine.rulesets.year_zero.stress.npc_morale import give_up
from engine.rulesets.year_zero.stress.trauma import check_nightmares
from engine.world.captives import is_captive
from engine.world.state import Actor


class Refreshed(Event, frozen=True, tag="refreshed"):
    tone = "good"
    gains: tuple[Phrase, ...]


class Woke(ActorEvent, frozen=True, tag="woke"):
    health: int
    stress: int


def recover(ctx: Context, actors: Sequence[Actor]) -> None:
    """The Broken get up, and those who rested regain Health and lose stress."""
    people = [actor for actor in actors if not ctx.is_creature(actor)]
    rested = [actor for actor in people if _has_rested(ctx, actor)]
    for actor in people:
        sheet = ctx.sheet(actor)
        sheet.resting = False
        if (
            not actor.up
            and sheet.down_since < ctx.state.turn
            and can_heal(ctx, actor)
            and not is_captive(ctx.world, actor)
        ):
            heal(ctx, actor, 1, after="time")
            give_up(ctx, actor)
    for party in by_zone(rested):
        soothers = [other for other in ctx.world.in_zone(party[0].zone) if other.up and ctx.has_perk(other, "soothing")]
        gains = [gain for actor in party if (gain := _apply_rest(ctx, actor, soothers))]
        if gains:
            ctx.emit(Refreshed(tuple(gains)))
    for actor in people:
        if ctx.sheet(actor).asleep:
            _advance_sleep(ctx, actor)


def _has_rested(ctx: Context, actor: Actor) -> bool:
    sheet = ctx.sheet(actor)
    return (sheet.resting or sheet.asleep > 0) and actor.up and not threats(ctx, actor)


def _apply_rest(ctx: Context, actor: Actor, soothers: Sequence[Actor]) -> Phrase | None:
    """Applies a Turn of rest, and returns its report. A sleeper's gains are reported on waking."""
    sheet = ctx.sheet(actor)
    before = (sheet.health, sheet.stress)
    if not why_no_relief(ctx, actor):
        soothed = any(other is not actor and other.side == actor.side for other in soothers)
        sheet.stress = max(0, sheet.stress - 1 - soothed)
    if can_heal(ctx, actor):
        sheet.health = min(ctx.max_health(actor), sheet.health + 1)
    if sheet.asleep or before == (sheet.health, sheet.stress):
        return None
    gain = "stress" if sheet.health == before[0] else "health" if sheet.stress == before[1] else "both"
    seems_whole = sheet.wounds and before[0] < sheet.health == ctx.max_health(actor)
    key = "rest-gain-injured" if seems_whole else "rest-gain"
    return say(key, who=actor.noun, gain=gain, health=sheet.health, stress=sheet.stress)


def _advance_sleep(ctx: Context, actor: Actor) -> None:
    """Any sign of an enemy wakes a sleeper. A Turn of sleep ends exhaustion, but it takes a Shift to prevent it."""
    sheet, knows = ctx.sheet(actor), ctx.state.seats[actor.seat].knows if actor.seat else None
    heard = knows is not None and any(sound.turn == ctx.state.turn for sound in knows.sounds)
    if sheet.asleep > 1 and (heard or threats(ctx, actor)):
        disturb(ctx, actor)
        return
    sheet.asleep -= 1
    if sheet.asleep == 0 or "exhaustion" in sheet.exposures:
        meet_need(ctx, [actor], "sleep")
    if sheet.asleep == 0:
        ctx.emit(Woke(actor.noun, sheet.health, sheet.stress))
        check_nightmares(ctx, actor)
