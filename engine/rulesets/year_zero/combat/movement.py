"""Moving in a fight."""

from collections.abc import Iterator
from functools import partial

from engine.content.places import Border
from engine.core.ids import ZoneId
from engine.core.phrases import Phrase, place, say
from engine.core.prompts import Action, Offer, Purpose, Refusal, at_once, choose
from engine.rulesets.year_zero.body.injuries import legs
from engine.rulesets.year_zero.body.load import is_overloaded
from engine.rulesets.year_zero.combat.budget import FAST, SLOW, has_lost_control
from engine.rulesets.year_zero.combat.creatures import creature_attack
from engine.rulesets.year_zero.combat.melee import attack, holds_a_friend, is_armed
from engine.rulesets.year_zero.combat.ranged import has_a_shot
from engine.rulesets.year_zero.combat.targets import (
    are_enemies,
    between,
    engaged_threats,
    in_the_way,
    range_between,
    reaches,
    threats,
    why_beset,
    why_blocked,
)
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.stunts import buy_stunts, make_with_stunts
from engine.rulesets.year_zero.events import Pair, Solo
from engine.rulesets.year_zero.kit import loaded_gun
from engine.rulesets.year_zero.referee import Referee
from engine.world.doors import is_open, why_barred
from engine.world.gear import drop
from engine.world.movement import disengage, engage, is_crawlway, move_to
from engine.world.state import Actor


class Closed(Pair, frozen=True, tag="closed"): ...


class StoodUp(Solo, frozen=True, tag="stood-up"): ...


class Retreated(Solo, frozen=True, tag="retreated"):
    outcome: str


class Staggered(Solo, frozen=True, tag="staggered"): ...


def moves(ref: Referee, actor: Actor) -> Iterator[Action]:
    if ref.stance(actor).prone and actor.up:
        deed = at_once(_stand, ref, actor)
        yield Offer("stand", say("option-stand"), deed, purpose=Purpose.READY, cost=FAST, merit=5)
    nature = ref.nature(actor)
    if nature.pace == 0:
        return
    beset = why_beset(ref, actor) if actor.up else None
    if beset:
        roll = Roll(actor, "mobility", situation=["retreating"], cost=FAST)
        deed, odds = partial(_retreat, ref, roll), preview(ref, roll)
        yield Offer("retreat", say("option-retreat"), deed, purpose=Purpose.WITHDRAW, cost=FAST, odds=odds)
    gait, holds_ground = _gait(ref, actor), not beset and _holds_ground(ref, actor)
    for beyond, border in ref.table.chart.exits[actor.zone].items():
        crawling = _crawls(ref, actor, gait, beyond)
        id_, label = f"go:{beyond}", say("option-crawl" if crawling else "option-run", zone=place(beyond))
        if reason := _why_not(ref, actor, border, beyond) or beset:
            yield Refusal(id_, label, reason)
            continue
        deed, cost = partial(_run, ref, actor, beyond), SLOW if crawling or gait == "slow" else FAST
        unwise = holds_ground or (nature.fears_fire and ref.hazards(beyond).fire)
        yield Offer(id_, label, deed, purpose=Purpose.MOVE, zone=beyond, cost=cost, merit=-1 if unwise else 0)


def approaches(ref: Referee, actor: Actor, target: Actor) -> Iterator[Action]:
    """Offers to become Engaged with someone in the same zone."""
    id_, label = f"approach:{target.id}", say("option-approach", target=target.noun)
    if reason := why_beset(ref, actor) or why_blocked(between(ref, actor, target)):
        yield Refusal(id_, label, reason)
    elif ref.nature(actor).pace != 0:
        wise = are_enemies(ref, actor, target) and not has_a_shot(ref, actor)
        deed, cost = partial(_approach, ref, actor, target), SLOW if _gait(ref, actor) else FAST
        rescue = holds_a_friend(ref, actor, target) and ref.stance(actor).actions > 1 and not ref.is_creature(actor)
        purpose, merit = (Purpose.TREAT, 3) if rescue else (Purpose.APPROACH, 1 if wise else -1)
        yield Offer(id_, label, deed, purpose=purpose, target=target.id, cost=cost, merit=merit)


def _holds_ground(ref: Referee, npc: Actor) -> bool:
    """Whether an NPC should stay put: it can attack from here, or it has a gun and cover and sees no enemy."""
    if npc.mind is None or npc.mind.withdrawing:
        return False
    if (reach := ref.nature(npc).reach) != "engaged":
        return any(reaches(reach, range_between(ref, npc, foe)) for foe in threats(ref, npc))
    if not loaded_gun(ref, npc):
        return False
    return has_a_shot(ref, npc) or (ref.stance(npc).covered and not threats(ref, npc))


def _why_not(ref: Referee, actor: Actor, border: Border, beyond: ZoneId) -> Phrase | None:
    if not is_open(ref.table, border):
        return why_barred(ref.table, border, beyond) or say("why-shut", kind=border.kind)
    return why_blocked(in_the_way(ref, actor, beyond))


def _gait(ref: Referee, actor: Actor) -> str | None:
    """How they move in this zone: `crawl`, `slow`, or `None` for normally. Swimming counts as crawling."""
    tight = "cramped" in ref.table.features(actor.zone) and not ref.nature(actor).ducts
    if tight or not actor.up or ref.stance(actor).prone or ref.hazards(actor.zone).flooded:
        return "crawl"
    return legs(ref, actor)


def _crawls(ref: Referee, actor: Actor, gait: str | None, beyond: ZoneId) -> bool:
    return gait == "crawl" or (is_crawlway(ref.table, actor.zone, beyond) and not ref.nature(actor).ducts)


def _stand(ref: Referee, actor: Actor) -> None:
    ref.stance(actor).prone = False
    ref.emit(StoodUp(actor.noun))


async def _run(ref: Referee, actor: Actor, beyond: ZoneId) -> None:
    if await _bears_load(ref, actor):
        crawling = _crawls(ref, actor, _gait(ref, actor), beyond)
        await move_to(ref.table, [actor], beyond, "crawl" if crawling else "run")


async def _approach(ref: Referee, actor: Actor, target: Actor) -> None:
    if target.alive and target.zone == actor.zone and await _bears_load(ref, actor):
        ref.stance(actor).covered, actor.peeking = False, None
        engage(actor, target)
        ref.emit(Closed(actor.noun, target.noun))


async def _bears_load(ref: Referee, actor: Actor) -> bool:
    """Someone overloaded who fails a Mobility roll drops the excess, heaviest first, or stays where they are."""
    if not is_overloaded(ref, actor):
        return True
    if actor.up:
        result = await make_with_stunts(ref, Roll(actor, "mobility"))
        if result or result.cancelled:
            return bool(result)
    ref.emit(Staggered(actor.noun))
    offers = [Offer("drop", say("option-shed-load"), True, merit=1), Offer("stay", say("option-keep-load"), False)]
    if not await choose(actor.id, "load", say("prompt-load", who=actor.noun), offers):
        return False
    for gear in sorted(actor.gear, key=lambda gear: (gear.held, -ref.item(gear).weight)):
        if is_overloaded(ref, actor) and not gear.worn and ref.item(gear).weight:
            drop(ref.table, actor, gear)
    return True


async def _retreat(ref: Referee, roll: Roll) -> None:
    result = await make(ref, roll)
    if not result.cancelled:
        await break_away(ref, roll.actor, cleanly=bool(result))
        await buy_stunts(ref, roll, result)


async def break_away(ref: Referee, actor: Actor, *, cleanly: bool) -> None:
    """Disengages them. Unless it is done `cleanly`, each Engaged enemy who is able has a free attack."""
    ref.emit(Retreated(actor.noun, "clean" if cleanly else "open"))
    for foe in [] if cleanly else engaged_threats(ref, actor):
        stance = ref.stance(foe)
        able = not (stance.prone or stance.holding or stance.frozen or has_lost_control(ref, foe))
        if actor.alive and foe.up and foe.id in actor.engaged and able:
            if ref.is_creature(foe):
                await creature_attack(ref, foe, actor, blockable=False)
            elif is_armed(ref, foe) or not ref.is_creature(actor):  # nobody grabs at a creature bare-handed
                await attack(ref, foe, actor, None)
    if not ref.stance(actor).held_by:
        disengage(ref.table, actor)
