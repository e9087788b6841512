"""Taking an injury, avoiding it or ignoring it."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.core import Offer, choose, say
from engine.rulesets.two_d20.combat.readied import trigger_readied
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.events.attacks import CameRound, Injured, InjuredTwice, InjuryAvoided, InjuryIgnored
from engine.rulesets.two_d20.pools.banking_and_paying import Price, can_pay, immediate, pay
from engine.rulesets.two_d20.state import Injury, Stance
from engine.rulesets.two_d20.traits import common_traits, suffer_wound
from engine.world.actors import kill, knock_out, revive
from engine.world.state import Actor

AVOID_COST = 2
INJURING_DAMAGE = 5


@dataclass(frozen=True, slots=True)
class InjuryKind:
    """What is common to all the injuries of one hit."""

    cause: str
    lethal: bool
    intensity: int = 0
    """Added to the cost of avoiding one."""
    debilitating: bool = False


def count_injuries(damage: int, stress: int) -> int:
    """`stress` is what was left before the damage."""
    return (damage >= INJURING_DAMAGE) + (damage > 0 and damage >= stress)


def worsened(injury: Injury | None, count: int, *, lethal: bool) -> Injury | None:
    """What `count` more injuries make of someone. `None` is death."""
    for _ in range(count):
        if injury in ("dying", "stable"):
            return None
        injury = "dying" if lethal or injury else "stunned"
    return injury


async def injure(ctx: Context, actor: Actor, count: int, harm: InjuryKind) -> None:
    sheet, world = ctx.sheet(actor), ctx.world
    if count and await _avoids(ctx, actor, count, harm):
        count -= 1
    if not count:
        return
    injury = worsened(sheet.injury, count, lethal=harm.lethal)
    if injury is None:
        if actor.side == "crew" and not sheet.injury:
            world.emit(InjuredTwice(actor.noun))
        kill(world, actor, harm.cause)
    else:
        sheet.injury, sheet.injured_by, sheet.ignoring = injury, harm.cause, False
        sheet.debilitated = sheet.debilitated or harm.debilitating
        nature = "crew" if actor.side == "crew" else "creature" if world.nature(actor).creature else "person"
        world.emit(Injured(actor.noun, injury, nature))
        if actor.side == "crew":
            suffer_wound(ctx, actor)
        if actor.up and await _ignores_injury(ctx, actor):
            return
        collapse(ctx, actor)
    trigger_readied(ctx, "falls", actor)


def collapse(ctx: Context, actor: Actor) -> None:
    sheet = ctx.sheet(actor)
    sheet.stance, sheet.prone, sheet.ignoring = Stance(), False, False
    knock_out(ctx.world, actor)


def ignore_injury(ctx: Context, actor: Actor) -> None:
    """They act on until the scene ends, and attacking them costs no extra Threat."""
    sheet = ctx.sheet(actor)
    sheet.ignoring = True
    sheet.used.append("ignore")
    revive(ctx.world, actor)
    ctx.world.emit(InjuryIgnored(actor.noun))


def recover_from_injury(ctx: Context, actor: Actor) -> None:
    sheet = ctx.sheet(actor)
    sheet.injury, sheet.used = None, [one for one in sheet.used if one != "ignore"]
    sheet.ignoring = sheet.overstrained = sheet.debilitated = False
    if sheet.bound:
        return
    sheet.wakes = None
    if not actor.up:
        revive(ctx.world, actor)
        ctx.world.emit(CameRound(actor.noun, int(sheet.captive)))


async def _avoids(ctx: Context, actor: Actor, count: int, harm: InjuryKind) -> bool:
    sheet = ctx.sheet(actor)
    if not actor.up or "avoid" in sheet.used or ctx.rank(actor) == "minor" or not ctx.is_seen(actor):
        return False
    price = immediate(ctx, actor, AVOID_COST + harm.intensity)
    fate = worsened(sheet.injury, count, lethal=harm.lethal) or "dead"
    text = say("prompt-injury", who=actor.noun, count=count, fate=fate)
    pick = await choose(actor.id, "injury", text, _avoid_offers(ctx, actor, price))
    if pick == "take":
        return False
    sheet.used.append("avoid")
    ctx.world.emit(InjuryAvoided(actor.noun, price.phrase if pick == "pay" else say("cost-complication"), count - 1))
    if pick == "pay":
        pay(ctx, price)
    else:
        suffer_wound(ctx, actor)
    return True


def _avoid_offers(ctx: Context, actor: Actor, price: Price) -> Iterator[Offer[str]]:
    if can_pay(ctx, price):
        yield Offer("avoid", say("option-avoid"), "pay", cost=price.phrase, merit=3 if price.threat <= 2 else 1)
    if ctx.rank(actor) == "major" and common_traits(ctx, actor, "wound"):
        yield Offer("graze", say("option-graze"), "graze", cost=say("cost-complication"), merit=2)
    yield Offer("accept", say("option-take-injury"), "take")


async def _ignores_injury(ctx: Context, actor: Actor) -> bool:
    sheet = ctx.sheet(actor)
    if not sheet.determination:
        return False
    alone = not any(ally.up and ally.side == actor.side and ally is not actor for ally in ctx.world.in_zone(actor.zone))
    merit = 1 if alone or sheet.injury == "stunned" else -1
    offers = [
        Offer("ignore", say("option-ignore"), True, cost=say("cost-determination"), merit=merit),
        Offer("accept", say("option-stay-down"), False),
    ]
    text = say("prompt-ignore", who=actor.noun, injury=sheet.injury or "")
    if ignoring := await choose(actor.id, "ignore", text, offers):
        sheet.determination -= 1
        ignore_injury(ctx, actor)
    return ignoring
