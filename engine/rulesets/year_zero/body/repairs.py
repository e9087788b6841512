"""Repairing a synthetic, and waking one that has shut down."""

from collections.abc import Awaitable, Callable, Iterator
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
from engine.rulesets.year_zero.dice.teams import team_roll, use_try, yet_to_try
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
            label = say("option-repair", target=machine.noun)
            yield _offer(ref, group, "repair", label, partial(_repair, ref, machine), machine)


def _goal(ref: Referee, machine: Actor) -> str:
    """The key for counting tries. New damage, a reboot or a new Shift gives everyone another."""
    sheet, shift = ref.sheet(machine), ref.rules.count("shift", ref.state.turn)
    return f"repair:{machine.id}:{shift}:{sheet.repairs}:{sheet.health}:{len(sheet.wounds)}:{sheet.rebooted:d}"


def _offer(
    ref: Referee, group: Group, verb: str, label: Phrase, work: Callable[[Roll], Awaitable[None]], machine: Actor
) -> Action:
    """The AI is advised to spend the Turn only on an injury, or on half Health or less."""
    if not (fresh := yet_to_try(ref, group, _goal(ref, machine))):
        return Refusal(f"{verb}:{machine.id}", label, say("why-tried"))
    sheet, roll = ref.sheet(machine), team_roll(ref, fresh, "comtech", situation=["repairing"])
    deed: Deed = partial(work, roll)
    pressing = machine.side == "crew" and (sheet.wounds or sheet.health * 2 <= ref.max_health(machine))
    merit, odds = concern(ref, roll.actor, machine, 1) if pressing else -1, preview(ref, roll)
    offer = Offer(f"{verb}:{machine.id}", label, deed, purpose=Purpose.TREAT, target=machine.id, odds=odds, merit=merit)
    return whole_turn(ref.table, group, offer)


def _reboot_offer(ref: Referee, group: Group, machine: Actor) -> Action:
    """A reboot needs an item with Power left, which may be the synthetic's own."""
    label = say("option-reboot", target=machine.noun)
    sources = [(owner, gear) for owner in (*group, machine) for gear in owner.gear if power_left(ref, gear)]
    if not sources:
        return Refusal(f"reboot:{machine.id}", label, say("why-needs-power", who=machine.noun))
    return _offer(ref, group, "reboot", label, partial(_reboot, ref, machine, *sources[0]), machine)


async def _reboot(ref: Referee, machine: Actor, owner: Actor, source: Gear, roll: Roll) -> None:
    result = await make_with_stunts(ref, roll)
    if not result.cancelled:
        use_try(ref, roll, _goal(ref, machine))
        ref.sheet(machine).rebooted = bool(result)
        ref.emit(Repaired(roll.actor.noun, machine.noun, "speaks" if result else "failed"))
        drain(ref, owner, source)


async def _repair(ref: Referee, machine: Actor, roll: Roll) -> None:
    sheet, result = ref.sheet(machine), await make_with_stunts(ref, roll)
    if not result:
        if not result.cancelled:
            use_try(ref, roll, _goal(ref, machine))
            ref.emit(Repaired(roll.actor.noun, machine.noun, "failed"))
        return
    was_off = is_shut_down(ref, machine)
    sheet.health, sheet.wounds, sheet.rebooted, sheet.helped = ref.max_health(machine), [], False, True
    sheet.stance.prone, sheet.repairs = False, sheet.repairs + 1
    revive(ref.table, machine)
    ref.emit(Repaired(roll.actor.noun, machine.noun, "restored" if was_off else "whole"))
    if was_off:
        traumatise(ref, machine, machine.zone)


async def abandon_machines(ref: Referee) -> None:
    """Ends the game if all the surviving crew are shut down, since nobody can repair them."""
    crew = ref.table.crew()
    if crew and all(not mate.up and is_shut_down(ref, mate) for mate in crew) and ref.state.story.ending is None:
        await finish(ref.table, ALL_DEAD)
