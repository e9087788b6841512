"""Repairing a synthetic, and waking one that has shut down."""

from collections.abc import Iterator
from functools import partial

from engine.content.scenario import ALL_DEAD
from engine.core.phrases import Phrase, say
from engine.core.prompts import Action, Deed, Offer, Purpose, Refusal
from engine.rulesets.year_zero.body.injuries import is_shut_down
from engine.rulesets.year_zero.body.medicine import concern
from engine.rulesets.year_zero.body.supplies import drain
from engine.rulesets.year_zero.combat.targets import are_enemies
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.stunts import make_with_stunts
from engine.rulesets.year_zero.dice.teams import team_roll
from engine.rulesets.year_zero.events import Pair
from engine.rulesets.year_zero.kit import power_left
from engine.rulesets.year_zero.mind.trauma import traumatise
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.groups import Group, whole_turn
from engine.story.acts import finish
from engine.story.tasks import topics
from engine.world.cast import revive
from engine.world.state import Actor, Gear


class Repaired(Pair, frozen=True, tag="repaired"):
    outcome: str


def repairs(ref: Referee, group: Group) -> Iterator[Action]:
    for machine in ref.table.in_zone(group[0].zone):
        if not ref.is_machine(machine) or machine.hidden or (machine.up and are_enemies(ref, group[0], machine)):
            continue
        sheet = ref.sheet(machine)
        for topic in topics(ref.table, group, among=[machine]) if sheet.rebooted else ():
            yield whole_turn(ref.table, group, topic) if isinstance(topic, Offer) and topic.cost else topic
        if is_shut_down(ref, machine) and not sheet.rebooted:
            yield _reboot_offer(ref, group, machine)
        elif sheet.wounds or sheet.health < ref.max_health(machine):
            roll, label = _tinkering(ref, group), say("option-repair", target=machine.noun)
            yield _offer(ref, group, "repair", label, partial(_repair, ref, roll, machine), roll, machine)


def _tinkering(ref: Referee, group: Group) -> Roll:
    return team_roll(ref, group, "comtech", situation=["repairing"])


def _offer(ref: Referee, group: Group, verb: str, label: Phrase, deed: Deed, roll: Roll, machine: Actor) -> Action:
    """A few lost points of Health are not worth a Turn."""
    sheet = ref.sheet(machine)
    pressing = machine.side == "crew" and (sheet.wounds or sheet.health * 2 <= ref.max_health(machine))
    merit, odds = concern(ref, roll.actor, machine, 1) if pressing else -1, preview(ref, roll)
    offer = Offer(f"{verb}:{machine.id}", label, deed, purpose=Purpose.TREAT, target=machine.id, odds=odds, merit=merit)
    return whole_turn(ref.table, group, offer)


def _reboot_offer(ref: Referee, group: Group, machine: Actor) -> Action:
    """It runs off any item that has Power left, its own included."""
    label = say("option-reboot", target=machine.noun)
    sources = [(owner, gear) for owner in (*group, machine) for gear in owner.gear if power_left(ref, gear)]
    if not sources:
        return Refusal(f"reboot:{machine.id}", label, say("why-needs-power", who=machine.noun))
    roll = _tinkering(ref, group)
    return _offer(ref, group, "reboot", label, partial(_reboot, ref, roll, machine, *sources[0]), roll, machine)


async def _reboot(ref: Referee, roll: Roll, machine: Actor, owner: Actor, source: Gear) -> None:
    result = await make_with_stunts(ref, roll)
    if not result.cancelled:
        ref.sheet(machine).rebooted = bool(result)
        ref.emit(Repaired(roll.actor.noun, machine.noun, "speaks" if result else "failed"))
        drain(ref, owner, source)


async def _repair(ref: Referee, roll: Roll, machine: Actor) -> None:
    sheet, result = ref.sheet(machine), await make_with_stunts(ref, roll)
    if not result:
        if not result.cancelled:
            ref.emit(Repaired(roll.actor.noun, machine.noun, "failed"))
        return
    was_off = is_shut_down(ref, machine)
    sheet.health, sheet.wounds, sheet.rebooted, sheet.helped = ref.max_health(machine), [], False, True
    sheet.stance.prone = False
    revive(ref.table, machine)
    ref.emit(Repaired(roll.actor.noun, machine.noun, "restored" if was_off else "whole"))
    if was_off:
        traumatise(ref, machine, machine.zone)


async def abandon_machines(ref: Referee) -> None:
    """When all that is left of the crew is shut down, nobody is coming to repair it."""
    crew = ref.table.crew()
    if crew and all(not mate.up and is_shut_down(ref, mate) for mate in crew) and ref.state.story.ending is None:
        await finish(ref.table, ALL_DEAD)
