"""Shooting and throwing."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.core import (
    Action,
    ActorEvent,
    ItemEvent,
    Noun,
    Offer,
    Phrase,
    Purpose,
    Refusal,
    TargetEvent,
    at_once,
    choose,
    say,
)
from engine.rulesets.year_zero.combat.action_budget import FAST, SLOW, can_pay
from engine.rulesets.year_zero.combat.hits import PendingHit, expected_harm, resolve_hit
from engine.rulesets.year_zero.combat.targets import (
    are_enemies,
    between,
    engaged_threats,
    is_helpless,
    is_surprising,
    range_between,
    reaches,
    threats,
    why_blocked,
)
from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.content.terms import Range, Situation
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Modifier, Roll, preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import PUSH_LIMIT, Result, make_roll
from engine.rulesets.year_zero.gear.equipped import held, loaded_gun, weapon_in_hand
from engine.rulesets.year_zero.hazards.breach import strike_hull
from engine.rulesets.year_zero.hazards.explosions import explode
from engine.rulesets.year_zero.stress.gain_and_relief import gain_stress
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.world.noise import make_noise
from engine.world.sight import light, line_of_sight, look_around
from engine.world.state import Actor, Gear

POINT_BLANK = 3
SIZE = {"small": -2, "normal": 0, "large": 2}
LIGHT = {"bright": 0, "dim": -1, "dark": -2}


class Fired(TargetEvent, frozen=True, tag="fired"):
    item: Noun
    manner: str


class Raked(ActorEvent, frozen=True, tag="raked"):
    """A burst at someone else hits them too."""


class ShotWide(TargetEvent, frozen=True, tag="shot-wide"): ...


class RanDry(ItemEvent, frozen=True, tag="ran-dry"):
    tone = "danger"


class TookAim(ActorEvent, frozen=True, tag="took-aim"): ...


class TookCover(ActorEvent, frozen=True, tag="took-cover"):
    cover: Phrase


def shots(ctx: Context, actor: Actor, target: Actor) -> Iterator[Action]:
    """Offers each way to shoot or throw the weapon in hand at a target in sight."""
    gear, weapon = held(actor), weapon_in_hand(ctx, actor)
    if gear is None or weapon is None or not weapon.is_ranged:
        return
    reason = why_no_shot(ctx, actor, target)
    for verb in ("throw" if weapon.thrown else "shoot", *(["burst"] if weapon.full_auto else [])):
        id_, label = f"{verb}:{target.id}", say(f"option-{verb}", target=target.noun, item=gear.noun)
        if reason:
            yield Refusal(id_, label, reason)
            continue
        burst = verb == "burst"
        roll = shot_roll(ctx, actor, target, burst=burst)
        pending = PendingHit(actor, target, weapon, _cover(ctx, actor, target))
        merit = expected_harm(ctx, roll, pending) if are_enemies(ctx, actor, target) else 1
        reckless = weapon.blast and any(other.side == actor.side for other in ctx.world.in_zone(target.zone))
        crowd = burst and sum(foe.zone == target.zone for foe in threats(ctx, actor)) > 1
        if reckless or (burst and ctx.sheet(actor).stress >= (PUSH_LIMIT if crowd else 1)):
            merit = -1
        deed = partial(shoot, ctx, roll, target)
        yield Offer(id_, label, deed, target=target.id, cost=SLOW, odds=preview(ctx, roll), merit=merit)


def why_no_shot(ctx: Context, actor: Actor, target: Actor) -> Phrase | None:
    weapon = loaded_gun(ctx, actor)
    return why_no_line(ctx, actor, target, weapon.range) if weapon else say("why-unloaded")


def why_no_line(ctx: Context, actor: Actor, target: Actor, limit: Range) -> Phrase | None:
    """A shot can end in a dark zone, but cannot leave or cross one."""
    line = line_of_sight(ctx.world, actor, target)
    if line is None or not reaches(limit, range_between(ctx, actor, target)):
        return say("why-out-of-range")
    if line and light(ctx.world, actor.zone) == "dark":
        return say("why-out-of-the-dark")
    if any(light(ctx.world, zone) == "dark" for zone in line[:-1]):
        return say("why-through-dark")
    return why_blocked(between(ctx, actor, target))


def has_a_shot(ctx: Context, actor: Actor) -> bool:
    return loaded_gun(ctx, actor) is not None and any(not why_no_shot(ctx, actor, foe) for foe in threats(ctx, actor))


def shot_roll(ctx: Context, actor: Actor, target: Actor, *, burst: bool = False) -> Roll:
    gear, weapon, aiming = held(actor), weapon_in_hand(ctx, actor), ctx.stance(actor).aiming
    modifiers: list[Modifier] = [
        *([(gear.noun, weapon.bonus)] if gear and weapon else []),
        *target_modifiers(ctx, actor, target),
        ("aim", ctx.rules.aim * aiming),
        ("full-auto", ctx.rules.full_auto * burst),
    ]
    facts: dict[Situation, bool] = {
        "aimed": aiming,
        "full-auto": burst,
        "thrown": bool(weapon and weapon.thrown),
        "creature": ctx.is_creature(target),
    }
    situation = [name for name, holds in facts.items() if holds]
    return Roll(actor, "ranged-combat", modifiers, situation, cost=SLOW, extras=True, stress=int(burst))


def target_modifiers(ctx: Context, actor: Actor, target: Actor) -> list[Modifier]:
    reach, lighting = range_between(ctx, actor, target), light(ctx.world, target.zone)
    size = "large" if vehicle_of(ctx, target) else ctx.npc_stats(target).size
    sitting = reach == "engaged" and (is_helpless(ctx, target) or is_surprising(ctx, actor))
    return [
        ("point-blank", POINT_BLANK) if sitting else (f"range-{reach}", ctx.rules.shot_range.get(reach, 0)),
        (size, SIZE[size]),
        (lighting, LIGHT[lighting]),
    ]


def _cover(ctx: Context, shooter: Actor, target: Actor) -> int:
    """The target's armour dice from cover. Cover does not count against an Engaged shooter."""
    kind = ctx.scenario.zones[target.zone].cover
    taken = ctx.rules.cover.get(kind, 0) if kind and ctx.stance(target).covered else 0
    door = ctx.rules.cover.get("door", 0) if target.peeking == shooter.zone else 0
    return 0 if target.id in shooter.engaged else max(taken, door)


async def shoot(ctx: Context, roll: Roll, target: Actor) -> None:
    actor = roll.actor
    gear, weapon, burst = held(actor), loaded_gun(ctx, actor), "full-auto" in roll.situation
    if gear is None or weapon is None:
        return
    jet = weapon.fire and not weapon.single_shot
    manner = "throw" if weapon.thrown else "burst" if burst else "flame" if jet else "flare" if weapon.fire else "shot"
    ctx.emit(Fired(actor.noun, target.noun, gear.noun, manner))
    gain_stress(ctx, actor, roll.stress, "burst")
    result = await make_roll(ctx, replace(roll, stress=0), foe=target)
    ctx.stance(actor).aiming = False
    if not result.cancelled:
        if weapon.thrown:
            release_thrown(ctx, actor, gear, weapon, target.zone)
        elif not weapon.quiet:
            make_noise(ctx.world, actor.zone, "loud", "shots", actor)
        await resolve_shot(ctx, actor, target, weapon, result.successes, burst=burst)
    spend_ammunition(ctx, actor, gear, weapon, result)


def spend_ammunition(ctx: Context, actor: Actor, gear: Gear, weapon: Weapon, result: Result) -> None:
    if weapon.reloads is not None and (result.bane or weapon.single_shot):
        gear.empty = True
        if not weapon.single_shot:
            ctx.emit(RanDry(actor.noun, gear.noun))


async def resolve_shot(ctx: Context, actor: Actor, target: Actor, weapon: Weapon, hit: int, *, burst: bool) -> None:
    zone = target.zone
    if hit:
        hits = await _spray(ctx, actor, target, hit) if burst and actor.up else {target.id: hit}
        for id_, successes in hits.items():
            victim = ctx.world.actors[id_]
            if victim is not target:
                ctx.emit(Raked(victim.noun))
            await resolve_hit(ctx, PendingHit(actor, victim, weapon, _cover(ctx, actor, victim)), successes - 1)
    else:
        ctx.emit(ShotWide(actor.noun, target.noun))
        strike_hull(ctx, zone, 0 if weapon.thrown or weapon.fire or weapon.quiet else weapon.damage)
    if weapon.blast:
        await explode(ctx, zone, weapon.blast, target if hit else None)


def release_thrown(ctx: Context, actor: Actor, gear: Gear, weapon: Weapon, zone: str) -> None:
    actor.gear.remove(gear)
    gear.held = False
    if not (weapon.blast or weapon.fire):
        ctx.world.floor(zone).append(gear)
    look_around(ctx.world)


async def _spray(ctx: Context, actor: Actor, target: Actor, successes: int) -> dict[str, int]:
    """Shares a burst's extra successes among the enemies in its target's zone."""
    others = [foe for foe in threats(ctx, actor) if foe.zone == target.zone and foe is not target]
    hits = {target.id: successes}
    while hits[target.id] > 1:
        offers = [
            Offer("done", say("option-keep-on", target=target.noun), "", merit=1),
            *(
                Offer(f"spray:{foe.id}", say("option-spray", target=foe.noun), foe.id, merit=2 * (foe.id not in hits))
                for foe in others
            ),
        ]
        text = say("prompt-stunt", who=actor.noun, left=hits[target.id] - 1)
        if not (other := await choose(actor.id, "spray", text, offers)):
            break
        hits[target.id], hits[other] = hits[target.id] - 1, hits.get(other, 0) + 1
    return hits


def aim_and_cover(ctx: Context, actor: Actor) -> Iterator[Action]:
    stance, cover = ctx.stance(actor), ctx.scenario.zones[actor.zone].cover
    can_shoot = has_a_shot(ctx, actor)
    if can_shoot and not stance.aiming:
        in_time = stance.actions > 1 and can_pay(ctx, actor, SLOW) and not is_surprising(ctx, actor)
        label = say("option-aim", dice=ctx.rules.aim)
        yield Offer(
            "aim", label, at_once(_aim, ctx, actor), purpose=Purpose.PREPARE, cost=FAST, merit=1 if in_time else -1
        )
    if cover and not stance.covered and not engaged_threats(ctx, actor):
        under_fire = any(loaded_gun(ctx, foe) for foe in threats(ctx, actor))
        wise = under_fire and (actor.side == "crew" or (ctx.npc_stats(actor).takes_cover and can_shoot))
        yield Offer(
            "cover",
            say("option-cover", cover=say(f"cover-{cover}"), armour=ctx.rules.cover.get(cover, 0)),
            at_once(_take_cover, ctx, actor),
            purpose=Purpose.PREPARE if can_shoot and stance.actions > 1 else Purpose.DEFEND,
            cost=FAST,
            merit=2 if wise and not is_surprising(ctx, actor) else -1,
            minor=not under_fire,
        )


def _aim(ctx: Context, actor: Actor) -> None:
    ctx.stance(actor).aiming = True
    ctx.emit(TookAim(actor.noun))


def _take_cover(ctx: Context, actor: Actor) -> None:
    ctx.stance(actor).covered = True
    ctx.emit(TookCover(actor.noun, say(f"cover-{ctx.scenario.zones[actor.zone].cover}")))
