"""Moving in a fight."""

from collections.abc import Iterator
from functools import partial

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


class Closed(Pair, frozen=True): ...


class StoodUp(Solo, frozen=True): ...


class Retreated(Solo, frozen=True):
    outcome: str


class Staggered(Solo, frozen=True): ...


def moves(ref: Referee, actor: Actor) -> Iterator[Action]:
    if ref.stance(actor).prone and actor.up:
        deed = at_once(_stand, ref, actor)
        yield Offer("stand", say("option-stand"), deed, purpose=Purpose.READY, cost=FAST, merit=5)
    if ref.nature(actor).pace == 0:
        return
    beset = engaged_threats(ref, actor) if actor.up else []
    if beset:
        roll = retreat_roll(actor)
        deed = partial(retreat, ref, roll)
        yield Offer(
            "retreat", say("option-retreat"), deed, purpose=Purpose.WITHDRAW, cost=FAST, odds=preview(ref, roll)
        )
    holds_ground = _holds_ground(ref, actor)
    for beyond in ref.table.chart.exits[actor.zone]:
        crawling = _crawls(ref, actor, beyond)
        label = say("option-crawl" if crawling else "option-run", zone=place(beyond))
        if reason := _why_not(ref, actor, beyond) or (say("why-engaged", target=beset[0].noun) if beset else None):
            yield Refusal(f"go:{beyond}", label, reason)
            continue
        yield Offer(
            f"go:{beyond}",
            label,
            partial(_run, ref, actor, beyond),
            purpose=Purpose.MOVE,
            zone=beyond,
            cost=_cost(ref, actor, beyond),
            merit=-1 if holds_ground or _daunts(ref, actor, beyond) else 0,
        )


def approaches(ref: Referee, actor: Actor, target: Actor) -> Iterator[Action]:
    """Coming within arm's reach of someone in the same zone."""
    id_, label = f"approach:{target.id}", say("option-approach", target=target.noun)
    if beset := engaged_threats(ref, actor):
        yield Refusal(id_, label, say("why-engaged", target=beset[0].noun))
    elif blockers := between(ref, actor, target):
        yield Refusal(id_, label, say("why-in-the-way", target=blockers[0].noun))
    elif ref.nature(actor).pace != 0:
        wise = are_enemies(ref, actor, target) and not has_a_shot(ref, actor)
        deed, cost = partial(_approach, ref, actor, target), _cost(ref, actor, None)
        rescue = holds_a_friend(ref, actor, target) and ref.stance(actor).actions > 1 and not ref.is_creature(actor)
        purpose, merit = (Purpose.TREAT, 3) if rescue else (Purpose.APPROACH, 1 if wise else -1)
        yield Offer(id_, label, deed, purpose=purpose, target=target.id, cost=cost, merit=merit)


def _holds_ground(ref: Referee, npc: Actor) -> bool:
    """An NPC that can attack from here comes no closer, and a gunman stays in cover when the crew duck out of sight."""
    if npc.mind is None or npc.mind.withdrawing:
        return False
    if (reach := ref.nature(npc).reach) != "engaged":
        return any(reaches(reach, range_between(ref, npc, foe)) for foe in threats(ref, npc))
    if not loaded_gun(ref, npc):
        return False
    return has_a_shot(ref, npc) or (ref.stance(npc).covered and not threats(ref, npc))


def _why_not(ref: Referee, actor: Actor, beyond: ZoneId) -> Phrase | None:
    border = ref.table.chart.borders[actor.zone][beyond]
    if reason := why_barred(ref.table, border, beyond):
        return reason
    if not is_open(ref.table, border):
        return say("why-shut", kind=border.kind)
    blockers = in_the_way(ref, actor, beyond)
    return say("why-in-the-way", target=blockers[0].noun) if blockers else None


def _daunts(ref: Referee, actor: Actor, zone: ZoneId) -> bool:
    return ref.nature(actor).fears_fire and ref.hazards(zone).fire > 0


def _crawls(ref: Referee, actor: Actor, beyond: ZoneId | None) -> bool:
    """Swimming counts as crawling."""
    table = ref.table
    tight = "cramped" in table.features(actor.zone) or (beyond is not None and is_crawlway(table, actor.zone, beyond))
    if (tight and not ref.nature(actor).ducts) or ref.hazards(actor.zone).flooded:
        return True
    return not actor.up or ref.stance(actor).prone or legs(ref, actor) == "crawl"


def _cost(ref: Referee, actor: Actor, beyond: ZoneId | None) -> Phrase:
    return SLOW if _crawls(ref, actor, beyond) or legs(ref, actor) == "slow" else FAST


def _stand(ref: Referee, actor: Actor) -> None:
    ref.stance(actor).prone = False
    ref.emit(StoodUp(actor.noun))


async def _run(ref: Referee, actor: Actor, beyond: ZoneId) -> None:
    if await _bears_load(ref, actor):
        await move_to(ref.table, [actor], beyond, "crawl" if _crawls(ref, actor, beyond) else "run")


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


def retreat_roll(actor: Actor) -> Roll:
    return Roll(actor, "mobility", situation=["retreating"], cost=FAST)


async def retreat(ref: Referee, roll: Roll) -> None:
    result = await make(ref, roll)
    if not result.cancelled:
        await break_away(ref, roll.actor, cleanly=bool(result))
        await buy_stunts(ref, roll, result)


async def break_away(ref: Referee, actor: Actor, *, cleanly: bool) -> None:
    """They get away either way, but unless it is cleanly each enemy on its feet has a free attack."""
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
