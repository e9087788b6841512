"""Overwatch: a shot held ready for whoever acts in one direction."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, Deed, Offer, Phrase, Purpose, Refusal, ZoneEvent, ZoneId, at_once, choose, place, say
from engine.rulesets.year_zero.combat.action_budget import ACTIONS, FAST, SLOW, can_pay, can_react, pay
from engine.rulesets.year_zero.combat.ranged import has_a_shot, shoot, shot_roll, why_no_shot
from engine.rulesets.year_zero.combat.targets import are_enemies, engaged_threats, reaches, threats
from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.gear.equipped import held, loaded_gun
from engine.stealth.fight_start_and_end import fighters
from engine.world.sight import light, line_of_sight, sees
from engine.world.state import Actor


class Watched(ZoneEvent, frozen=True, tag="watched"):
    side: str
    """`late` if they cannot fire before the next Round, `within` if it is their own zone, or else `beyond`."""


def overwatch_actions(ctx: Context, actor: Actor) -> Iterator[Action]:
    gun = loaded_gun(ctx, actor)
    if not gun or engaged_threats(ctx, actor) or ctx.stance(actor).watching:
        return
    advised, stance = _worth_watching(ctx, actor), ctx.stance(actor)
    if why_only_here := _why_only_here(ctx, actor, gun):
        advised = advised and actor.zone
    is_late = stance.slow_used or stance.actions < ACTIONS
    for zone in (actor.zone, *ctx.world.zone_map.exits[actor.zone]):
        label = say("option-overwatch-here" if zone == actor.zone else "option-overwatch", zone=place(zone))
        if why_only_here and zone != actor.zone:
            yield Refusal(f"overwatch:{zone}", label, why_only_here)
            continue
        yield Offer(
            f"overwatch:{zone}",
            say("option-overwatch-late", watch=label) if is_late else label,
            at_once(_watch, ctx, actor, zone),
            purpose=Purpose.DEFEND,
            zone=zone,
            cost=FAST,
            merit=0.5 if zone == advised else -1,
            minor=zone != advised,
        )


def _why_only_here(ctx: Context, actor: Actor, gun: Weapon) -> Phrase | None:
    """Why they could not shoot anyone in the next zone."""
    if light(ctx.world, actor.zone) == "dark":
        return say("why-out-of-the-dark")
    return None if reaches(gun.range, "medium") else say("why-out-of-range")


def _worth_watching(ctx: Context, actor: Actor) -> ZoneId | None:
    """The direction that the AI should watch: toward an enemy it cannot shoot yet, or its own zone if it sees none."""
    if actor.side != "crew" and not ctx.npc_stats(actor).takes_cover:
        return None
    line = min((line_of_sight(ctx.world, actor, foe) or () for foe in threats(ctx, actor)), key=len, default=None)
    if line is None:
        return actor.zone
    waiting = ctx.stance(actor).slow_used or (actor.side == "crew" and not has_a_shot(ctx, actor))
    return line[0] if line and waiting else None


def _watch(ctx: Context, actor: Actor, zone: ZoneId) -> None:
    ctx.stance(actor).watching = zone
    side = "late" if not can_pay(ctx, actor, SLOW) else "within" if zone == actor.zone else "beyond"
    ctx.emit(Watched(actor.noun, place(zone), side))


def covers(ctx: Context, watcher: Actor, target: Actor) -> bool:
    """Whether the target is in the direction of their overwatch. Watching a door covers whoever comes through it."""
    direction, line = ctx.stance(watcher).watching, line_of_sight(ctx.world, watcher, target)
    if direction is None or line is None:
        return False
    return direction == line[0] if line else direction in (watcher.zone, target.came_from)


def _can_fire(ctx: Context, watcher: Actor, target: Actor) -> bool:
    if not (covers(ctx, watcher, target) and target.up and are_enemies(ctx, watcher, target)):
        return False
    return can_react(ctx, watcher, SLOW) and sees(ctx.world, watcher, target) and not why_no_shot(ctx, watcher, target)


def is_watched(ctx: Context, actor: Actor) -> bool:
    return any(ctx.stance(watcher).watching and _can_fire(ctx, watcher, actor) for watcher in fighters(ctx.world))


async def interrupt(ctx: Context, actor: Actor, *, shooting: bool = False) -> list[Deed]:
    """Lets each overwatch fire at the actor. Returns the shots that the actor outdraws, which are fired later."""
    outdrawn = []
    for watcher in fighters(ctx.world):
        if not (ctx.stance(watcher).watching and _can_fire(ctx, watcher, actor)):
            continue
        text = say("prompt-overwatch", who=watcher.noun, target=actor.noun)
        if not (shot := await choose(watcher.id, "overwatch", text, _answers(ctx, watcher, actor))):
            continue
        duel = Roll(actor, "ranged-combat", against=Roll(watcher, "ranged-combat"))
        if shooting and actor.up and covers(ctx, actor, watcher) and await make_roll(ctx, duel):
            outdrawn.append(shot)
        else:
            await shot()
    return outdrawn


def _answers(ctx: Context, watcher: Actor, target: Actor) -> Iterator[Offer[Deed | None]]:
    def offer(id_: str, label: Phrase, merit: float) -> Offer[Deed | None]:
        burst = id_ == "burst"
        odds = preview(ctx, shot_roll(ctx, watcher, target, burst=burst))
        return Offer(id_, label, partial(_fire, ctx, watcher, target, burst=burst), cost=SLOW, odds=odds, merit=merit)

    yield offer("shoot", say("option-fire-now", target=target.noun), 1)
    gear, gun = held(watcher), loaded_gun(ctx, watcher)
    if gear and gun and gun.full_auto:
        yield offer("burst", say("option-burst", target=target.noun, item=gear.noun), -1)
    yield Offer("hold", say("option-hold-fire"), None)


async def _fire(ctx: Context, watcher: Actor, target: Actor, *, burst: bool) -> None:
    """Fires, unless they have lost their overwatch since they chose to."""
    if _can_fire(ctx, watcher, target):
        pay(ctx, watcher, SLOW)
        await shoot(ctx, shot_roll(ctx, watcher, target, burst=burst), target)
