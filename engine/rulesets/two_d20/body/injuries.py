"""Taking an injury, avoiding it or ignoring it."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.core.phrases import say
from engine.core.prompts import Offer, choose
from engine.rulesets.two_d20.combat.readied import trigger_readied
from engine.rulesets.two_d20.events.injuries import CameRound, Injured, InjuryAvoided, InjuryIgnored
from engine.rulesets.two_d20.mission import Mission
from engine.rulesets.two_d20.pools.momentum import Price, can_pay, immediate, pay
from engine.rulesets.two_d20.state import Injury, Stance
from engine.rulesets.two_d20.traits import common_traits, suffer_wound
from engine.world.cast import kill, knock_out, revive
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


async def injure(mission: Mission, actor: Actor, count: int, harm: InjuryKind) -> None:
    sheet, table = mission.sheet(actor), mission.table
    if count and await _avoids(mission, actor, count, harm):
        count -= 1
    if not count:
        return
    injury = worsened(sheet.injury, count, lethal=harm.lethal)
    if injury is None:
        kill(table, actor, harm.cause)
    else:
        sheet.injury, sheet.injured_by, sheet.ignoring = injury, harm.cause, False
        sheet.debilitated = sheet.debilitated or harm.debilitating
        table.emit(Injured(actor.noun, injury, "creature" if table.nature(actor).creature else "person"))
        if actor.side == "crew":
            suffer_wound(mission, actor)
        if actor.up and await _ignores_injury(mission, actor):
            return
        collapse(mission, actor)
    trigger_readied(mission, "falls", actor)


def collapse(mission: Mission, actor: Actor) -> None:
    sheet = mission.sheet(actor)
    sheet.stance, sheet.prone, sheet.ignoring = Stance(), False, False
    knock_out(mission.table, actor)


def ignore_injury(mission: Mission, actor: Actor) -> None:
    """They act on until the scene ends, and attacking them costs no extra Threat."""
    sheet = mission.sheet(actor)
    sheet.ignoring = True
    sheet.used.append("ignore")
    revive(mission.table, actor)
    mission.table.emit(InjuryIgnored(actor.noun))


def recover_from_injury(mission: Mission, actor: Actor) -> None:
    sheet = mission.sheet(actor)
    sheet.injury, sheet.used = None, [one for one in sheet.used if one != "ignore"]
    sheet.ignoring = sheet.overstrained = sheet.debilitated = False
    if sheet.bound:
        return
    sheet.wakes = None
    if not actor.up:
        revive(mission.table, actor)
        mission.table.emit(CameRound(actor.noun))


async def _avoids(mission: Mission, actor: Actor, count: int, harm: InjuryKind) -> bool:
    sheet = mission.sheet(actor)
    if not actor.up or "avoid" in sheet.used or mission.rank(actor) == "minor" or not mission.is_seen(actor):
        return False
    price = immediate(mission, actor, AVOID_COST + harm.intensity)
    fate = worsened(sheet.injury, count, lethal=harm.lethal) or "dead"
    text = say("prompt-injury", who=actor.noun, count=count, fate=fate)
    pick = await choose(actor.id, "injury", text, _avoid_offers(mission, actor, price))
    if pick == "take":
        return False
    sheet.used.append("avoid")
    mission.table.emit(
        InjuryAvoided(actor.noun, price.phrase if pick == "pay" else say("cost-complication"), count - 1)
    )
    if pick == "pay":
        pay(mission, price)
    else:
        suffer_wound(mission, actor)
    return True


def _avoid_offers(mission: Mission, actor: Actor, price: Price) -> Iterator[Offer[str]]:
    if can_pay(mission, price):
        yield Offer("avoid", say("option-avoid"), "pay", cost=price.phrase, merit=3 if price.threat <= 2 else 1)
    if mission.rank(actor) == "major" and common_traits(mission, actor, "wound"):
        yield Offer("graze", say("option-graze"), "graze", cost=say("cost-complication"), merit=2)
    yield Offer("accept", say("option-take-injury"), "take")


async def _ignores_injury(mission: Mission, actor: Actor) -> bool:
    sheet = mission.sheet(actor)
    if not sheet.determination:
        return False
    alone = not any(
        ally.up and ally.side == actor.side and ally is not actor for ally in mission.table.in_zone(actor.zone)
    )
    merit = 1 if alone or sheet.injury == "stunned" else -1
    offers = [
        Offer("ignore", say("option-ignore"), True, cost=say("cost-determination"), merit=merit),
        Offer("accept", say("option-stay-down"), False),
    ]
    text = say("prompt-ignore", who=actor.noun, injury=sheet.injury or "")
    if ignoring := await choose(actor.id, "ignore", text, offers):
        sheet.determination -= 1
        ignore_injury(mission, actor)
    return ignoring
