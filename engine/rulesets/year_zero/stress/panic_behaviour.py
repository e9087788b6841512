"""What a panic effect makes someone do."""

from collections.abc import Sequence
from functools import partial

from engine.ai.enemies.routes import ways
from engine.core import Deed, Offer, Purpose, ZoneId
from engine.rulesets.year_zero.combat.action_budget import FAST
from engine.rulesets.year_zero.combat.movement import break_away
from engine.rulesets.year_zero.combat.targets import others_in_sight, range_between, threats
from engine.rulesets.year_zero.content.terms import RANGES
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.hazards.zone_dangers import deadly_danger
from engine.rulesets.year_zero.state import PanicState
from engine.rulesets.year_zero.stress.panic_roll_and_spread import BRIEF, MOTIONLESS, end_panic
from engine.stealth.fight_start_and_end import fighters, join, open_fight
from engine.stealth.movement import push_open
from engine.world.movement import move_to
from engine.world.noise import make_noise
from engine.world.pathfinding import find_route
from engine.world.sight import line_of_sight
from engine.world.state import Actor
from engine.world.story_refusals import why_no_exit

VIOLENT = ("attack", "shoot", "burst", "throw")


def is_raging(ctx: Context, actor: Actor) -> bool:
    panic = ctx.sheet(actor).panic
    return panic is not None and panic.effect in ("berserk", "overkill") and actor.up


def rage_target(ctx: Context, actor: Actor) -> Actor | None:
    """Picks the target of a rage. The rage ends when its target is Broken, or nobody is in sight."""
    panic = ctx.sheet(actor).panic
    if panic is None or not is_raging(ctx, actor):
        return None
    choices = (
        threats(ctx, actor) if panic.effect == "overkill" else [one for one in others_in_sight(ctx, actor) if one.up]
    )
    if panic.effect == "berserk" and panic.target:
        choices = [one for one in choices if one.id == panic.target]
    if not choices:
        end_panic(ctx, actor)
        return None
    target = min(choices, key=lambda one: RANGES.index(range_between(ctx, actor, one)))
    panic.target = target.id
    join(ctx.world, target)
    return target


def forced_action(ctx: Context, actor: Actor, panic: PanicState, offers: Sequence[Offer[Deed]]) -> Offer[Deed] | None:
    """The one of `offers` that the panic forces them to take, if any."""
    by_id = {offer.id: offer for offer in offers}
    if panic.effect in MOTIONLESS:
        return None
    if first := by_id.get("struggle") or by_id.get("stand"):
        return first
    if panic.effect in ("cover", "flee"):
        return _get_away(ctx, actor, panic, by_id)
    target = rage_target(ctx, actor)
    if target is None:
        return None
    if blows := [offer for offer in offers if offer.verb in VIOLENT and offer.target == target.id]:
        return max(blows, key=lambda offer: offer.merit)
    if arming := [offer for offer in offers if offer.verb in ("reload", "draw") and offer.merit > 0]:
        return arming[0]
    line = line_of_sight(ctx.world, actor, target)
    return by_id.get(f"go:{line[0]}" if line else f"approach:{target.id}") or by_id.get("retreat" if line else "")


def _get_away(ctx: Context, actor: Actor, panic: PanicState, offers: dict[str, Offer[Deed]]) -> Offer[Deed] | None:
    """Their next action in fleeing or seeking cover. Fleeing retreats with no roll. With no route, they take cover."""
    route = _way_to_safety(ctx, actor, panic)
    if retreat := offers.get("retreat"):
        blindly: Offer[Deed] = retreat.instead(partial(break_away, ctx, actor, cleanly=False), FAST)
        return retreat if panic.effect == "cover" else blindly if route else None
    if route is None:
        return offers.get("cover")
    step = (offers.get(f"go:{route[0]}") or offers.get(f"open:{route[0]}")) if route else None
    panic.bolted = panic.bolted or bool(step and step.purpose is Purpose.MOVE)
    return step


def _way_to_safety(ctx: Context, actor: Actor, panic: PanicState) -> list[ZoneId] | None:
    """The route to the nearest zone out of sight of every known enemy. Fleeing always leaves the starting zone."""
    world = ctx.world
    sightings = ctx.state.seats[actor.seat].knows.sightings.values() if actor.seat else ()
    known = [one.zone for one in sightings if one.hostile and one.status == "up" and one.turn >= ctx.state.turn - 1]

    def is_safe(zone: ZoneId) -> bool:
        moved = zone != actor.zone or panic.bolted or panic.effect == "cover"
        return moved and not any(zone in world.zone_map.sight(danger) for danger in known)

    def onward(zone: ZoneId) -> list[ZoneId]:
        clear = (far for far in ways(world, zone) if far not in known and not deadly_danger(ctx, actor, far))
        return [far for far in clear if not why_no_exit(world, [actor], zone, far)]

    return find_route(actor.zone, is_safe, onward)


def clear_brief_panic(ctx: Context, actor: Actor) -> None:
    """Clears a brief panic effect at the end of a stealth Turn, so that a new panic does not build on it."""
    sheet = ctx.sheet(actor)
    if (
        sheet.panic
        and sheet.panic.effect in BRIEF
        and sheet.panic.effect != "cover"
        and actor not in fighters(ctx.world)
    ):
        sheet.panic = None


async def advance_panic(ctx: Context, actor: Actor) -> None:
    """Ends a Turn of panic. Outside a fight, this is when they run for cover, or a rage starts a new fight."""
    panic, fight = ctx.sheet(actor).panic, ctx.state.fight
    if panic is None:
        return
    calm = fight is None or actor.id not in fight.fighters
    if calm and actor.up and panic.effect in ("cover", "flee") and not panic.bolted:
        await run_to_safety(ctx, actor, panic)
    if calm and not panic.served and (target := rage_target(ctx, actor)):
        await open_fight(ctx.world, [actor, target])
    elif ctx.sheet(actor).panic is panic and (panic.turn < ctx.state.turn or (calm and panic.effect in BRIEF)):
        end_panic(ctx, actor)


async def run_to_safety(ctx: Context, actor: Actor, panic: PanicState) -> None:
    route = _way_to_safety(ctx, actor, panic) or []
    panic.bolted, panic.due = True, False
    for zone in route[: ctx.rules.zones_per_turn]:
        if actor.up and zone in ctx.world.zone_map.exits[actor.zone]:
            push_open(ctx.world, [actor], zone)
            make_noise(ctx.world, zone, "ordinary", "steps", actor)
            await move_to(ctx.world, [actor], zone, "run")
