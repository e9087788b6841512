"""Moving in a fight."""

from collections.abc import Iterator
from functools import partial

from engine.core import (
    Action,
    ActorEvent,
    Offer,
    Phrase,
    Purpose,
    Refusal,
    TargetEvent,
    ZoneId,
    at_once,
    choose,
    place,
    say,
)
from engine.model.places import Border
from engine.rulesets.year_zero.body.gait import leg_injury
from engine.rulesets.year_zero.combat.action_budget import FAST, SLOW, has_lost_control
from engine.rulesets.year_zero.combat.melee import attack, holds_a_friend
from engine.rulesets.year_zero.combat.ranged import has_a_shot
from engine.rulesets.year_zero.combat.targets import (
    are_enemies,
    between,
    engaged_threats,
    in_the_way,
    range_between,
    reaches,
    threats,
    why_blocked,
    why_engaged,
)
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.creatures.attacks import creature_attack
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.dice.stunts import buy_stunts, roll_with_stunts
from engine.rulesets.year_zero.gear.encumbrance import is_overloaded
from engine.rulesets.year_zero.gear.equipped import loaded_gun, melee_weapon
from engine.rulesets.year_zero.hazards.fire_damage import fears_fire
from engine.world.doors import is_open, why_barred
from engine.world.gear import drop
from engine.world.movement import disengage, engage, is_crawlway, move_to
from engine.world.state import Actor


class Closed(TargetEvent, frozen=True, tag="closed"): ...


class StoodUp(ActorEvent, frozen=True, tag="stood-up"): ...


class ProppedUp(ActorEvent, frozen=True, tag="propped-up"):
    """Someone who can only crawl is no longer prone."""


class Retreated(ActorEvent, frozen=True, tag="retreated"):
    outcome: str


class Staggered(ActorEvent, frozen=True, tag="staggered"): ...


def moves(ctx: Context, actor: Actor) -> Iterator[Action]:
    if ctx.stance(actor).prone and actor.up:
        deed = at_once(_stand, ctx, actor)
        label = say("option-prop-up" if leg_injury(ctx, actor) == "crawl" else "option-stand")
        yield Offer("stand", label, deed, purpose=Purpose.READY, cost=FAST, merit=5)
    npc_stats = ctx.npc_stats(actor)
    if npc_stats.pace == 0:
        return
    engaged_reason = why_engaged(ctx, actor) if actor.up else None
    if engaged_reason:
        roll = Roll(actor, "mobility", situation=["retreating"], cost=FAST)
        deed, odds = partial(_retreat, ctx, roll), preview(ctx, roll)
        # With no action left to run, the enemy only closes in again, so a gun is better fired.
        merit = -1 if actor.side == "crew" and ctx.stance(actor).actions == 1 and loaded_gun(ctx, actor) else 0
        yield Offer("retreat", say("option-retreat"), deed, purpose=Purpose.WITHDRAW, cost=FAST, odds=odds, merit=merit)
    gait, holds_ground = _gait(ctx, actor), not engaged_reason and _holds_ground(ctx, actor)
    for beyond, border in ctx.world.zone_map.exits[actor.zone].items():
        crawling = _crawls(ctx, actor, gait, beyond)
        id_, label = f"go:{beyond}", say("option-crawl" if crawling else "option-run", zone=place(beyond))
        if reason := _why_not(ctx, actor, border, beyond) or engaged_reason:
            yield Refusal(id_, label, reason)
            continue
        deed, cost = partial(_run, ctx, actor, beyond), SLOW if crawling or gait == "slow" else FAST
        unwise = holds_ground or (fears_fire(ctx, actor) and ctx.hazards(beyond).fire)
        yield Offer(id_, label, deed, purpose=Purpose.MOVE, zone=beyond, cost=cost, merit=-1 if unwise else 0)


def approaches(ctx: Context, actor: Actor, target: Actor) -> Iterator[Action]:
    """Offers to become Engaged with someone in the same zone."""
    id_, label = f"approach:{target.id}", say("option-approach", target=target.noun)
    if reason := why_engaged(ctx, actor) or why_blocked(between(ctx, actor, target)):
        yield Refusal(id_, label, reason)
    elif ctx.npc_stats(actor).pace != 0:
        wise = are_enemies(ctx, actor, target) and not has_a_shot(ctx, actor)
        deed, cost = partial(_approach, ctx, actor, target), SLOW if _gait(ctx, actor) else FAST
        rescue = holds_a_friend(ctx, actor, target) and ctx.stance(actor).actions > 1 and not ctx.is_creature(actor)
        purpose, merit = (Purpose.TREAT, 3) if rescue else (Purpose.APPROACH, 1 if wise else -1)
        yield Offer(id_, label, deed, purpose=purpose, target=target.id, cost=cost, merit=merit)


def _holds_ground(ctx: Context, npc: Actor) -> bool:
    """Whether an NPC should stay put: it can attack from here, or it has a gun and cover and sees no enemy."""
    if npc.mind is None or npc.mind.withdrawing:
        return False
    if (reach := ctx.npc_stats(npc).reach) != "engaged":
        return any(reaches(reach, range_between(ctx, npc, foe)) for foe in threats(ctx, npc))
    if not loaded_gun(ctx, npc):
        return False
    return has_a_shot(ctx, npc) or (ctx.stance(npc).covered and not threats(ctx, npc))


def _why_not(ctx: Context, actor: Actor, border: Border, beyond: ZoneId) -> Phrase | None:
    if not is_open(ctx.world, border):
        return why_barred(ctx.world, border, beyond) or say("why-shut", kind=border.kind)
    return why_blocked(in_the_way(ctx, actor, beyond))


def _gait(ctx: Context, actor: Actor) -> str | None:
    """How they move in this zone: `crawl`, `slow`, or `None` for normally. Swimming counts as crawling."""
    tight = "cramped" in ctx.world.features(actor.zone) and not ctx.npc_stats(actor).ducts
    if tight or not actor.up or ctx.stance(actor).prone or ctx.hazards(actor.zone).flooded:
        return "crawl"
    return leg_injury(ctx, actor)


def _crawls(ctx: Context, actor: Actor, gait: str | None, beyond: ZoneId) -> bool:
    return gait == "crawl" or (is_crawlway(ctx.world, actor.zone, beyond) and not ctx.npc_stats(actor).ducts)


def _stand(ctx: Context, actor: Actor) -> None:
    ctx.stance(actor).prone = False
    ctx.emit(ProppedUp(actor.noun) if leg_injury(ctx, actor) == "crawl" else StoodUp(actor.noun))


async def _run(ctx: Context, actor: Actor, beyond: ZoneId) -> None:
    if await _bears_load(ctx, actor):
        crawling = _crawls(ctx, actor, _gait(ctx, actor), beyond)
        await move_to(ctx.world, [actor], beyond, "crawl" if crawling else "run")


async def _approach(ctx: Context, actor: Actor, target: Actor) -> None:
    if target.alive and target.zone == actor.zone and await _bears_load(ctx, actor):
        ctx.stance(actor).covered, actor.peeking = False, None
        engage(actor, target)
        ctx.emit(Closed(actor.noun, target.noun))


async def _bears_load(ctx: Context, actor: Actor) -> bool:
    """Someone overloaded who fails a Mobility roll drops the excess, heaviest first, or stays where they are."""
    if not is_overloaded(ctx, actor):
        return True
    if actor.up:
        result = await roll_with_stunts(ctx, Roll(actor, "mobility", purpose="carrying"))
        if result or result.cancelled:
            return bool(result)
        ctx.emit(Staggered(actor.noun))
    offers = [Offer("drop", say("option-shed-load"), True, merit=1), Offer("stay", say("option-keep-load"), False)]
    if not await choose(actor.id, "load", say("prompt-load", who=actor.noun), offers):
        return False
    for gear in sorted(actor.gear, key=lambda gear: (gear.held, -ctx.item(gear).weight)):
        if is_overloaded(ctx, actor) and not gear.worn and ctx.item(gear).weight:
            drop(ctx.world, actor, gear)
    return True


async def _retreat(ctx: Context, roll: Roll) -> None:
    result = await make_roll(ctx, roll)
    if not result.cancelled:
        await break_away(ctx, roll.actor, cleanly=bool(result))
        await buy_stunts(ctx, roll, result)


async def break_away(ctx: Context, actor: Actor, *, cleanly: bool) -> None:
    """Disengages them. Unless it is done `cleanly`, each Engaged enemy who is able has a free attack."""
    ctx.emit(Retreated(actor.noun, "clean" if cleanly else "open"))
    for foe in [] if cleanly else engaged_threats(ctx, actor):
        stance = ctx.stance(foe)
        able = not (stance.prone or stance.holding or stance.frozen or has_lost_control(ctx, foe))
        if actor.alive and foe.up and foe.id in actor.engaged and able:
            if ctx.is_creature(foe):
                await creature_attack(ctx, foe, actor, blockable=False)
            elif melee_weapon(ctx, foe) or not ctx.is_creature(actor):  # nobody grabs at a creature bare-handed
                await attack(ctx, foe, actor, None)
    if not ctx.stance(actor).held_by:
        disengage(ctx.world, actor)
