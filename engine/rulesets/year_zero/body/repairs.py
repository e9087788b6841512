"""Repairing a synthetic, and waking one that has shut down."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from engine.core import Action, Deed, Offer, Phrase, Purpose, Refusal, TargetEvent, say
from engine.model.scenario import ALL_DEAD
from engine.rulesets.year_zero.body.gait import reporting_gait
from engine.rulesets.year_zero.body.injuries import is_shut_down
from engine.rulesets.year_zero.body.medicine import help_merit
from engine.rulesets.year_zero.combat.targets import are_enemies
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.stunts import roll_with_stunts
from engine.rulesets.year_zero.gear.equipped import power_left
from engine.rulesets.year_zero.gear.supplies import roll_power
from engine.rulesets.year_zero.stress.trauma import traumatise
from engine.stealth.groups import Group, whole_turn
from engine.story.acts_and_endings import finish
from engine.story.things_and_topics import topics
from engine.world.actors import revive
from engine.world.state import Actor, Gear


class RepairBegun(TargetEvent, frozen=True, tag="repair-begun"):
    whose: str
    """`self` or `other`."""


class Repaired(TargetEvent, frozen=True, tag="repaired"):
    outcome: str


def repair_actions(ctx: Context, group: Group) -> Iterator[Action]:
    for machine in ctx.world.in_zone(group[0].zone):
        if not ctx.is_machine(machine) or machine.hidden or (machine.up and are_enemies(ctx, group[0], machine)):
            continue
        sheet = ctx.sheet(machine)
        for topic in topics(ctx.world, group, among=[machine]) if sheet.rebooted else ():
            yield whole_turn(ctx.world, group, topic) if isinstance(topic, Offer) and topic.cost else topic
        if is_shut_down(ctx, machine) and not sheet.rebooted:
            yield _reboot_offer(ctx, group, machine)
        elif sheet.wounds or sheet.health < ctx.max_health(machine):
            label = say("option-repair", target=machine.noun)
            yield _offer(ctx, group, "repair", label, partial(_repair, ctx, machine), machine)


def _goal(ctx: Context, machine: Actor) -> str:
    """The key for counting tries. New damage, a reboot or a new Shift gives everyone another."""
    sheet, shift = ctx.sheet(machine), ctx.rules.count("shift", ctx.state.turn)
    return f"repair:{machine.id}:{shift}:{sheet.repairs}:{sheet.health}:{len(sheet.wounds)}:{sheet.rebooted:d}"


def _offer(
    ctx: Context, group: Group, verb: str, label: Phrase, work: Callable[[Roll], Awaitable[None]], machine: Actor
) -> Action:
    """The AI is advised to spend the Turn only on an injury, or on half Health or less."""
    if not (fresh := yet_to_try(ctx, group, _goal(ctx, machine))):
        return Refusal(f"{verb}:{machine.id}", label, say("why-tried"))
    sheet, roll = ctx.sheet(machine), team_roll(ctx, fresh, "comtech", situation=["repairing"])
    deed: Deed = partial(work, roll)
    pressing = machine.side == "crew" and (sheet.wounds or sheet.health * 2 <= ctx.max_health(machine))
    merit, odds = help_merit(ctx, roll.actor, machine, 1) if pressing else -1, preview(ctx, roll)
    offer = Offer(f"{verb}:{machine.id}", label, deed, purpose=Purpose.TREAT, target=machine.id, odds=odds, merit=merit)
    return whole_turn(ctx.world, group, offer)


def _reboot_offer(ctx: Context, group: Group, machine: Actor) -> Action:
    """A reboot needs an item with Power left, which may be the synthetic's own."""
    label = say("option-reboot", target=machine.noun)
    sources = [(owner, gear) for owner in (*group, machine) for gear in owner.gear if power_left(ctx, gear)]
    if not sources:
        return Refusal(f"reboot:{machine.id}", label, say("why-needs-power", who=machine.noun))
    return _offer(ctx, group, "reboot", label, partial(_reboot, ctx, machine, *sources[0]), machine)


async def _reboot(ctx: Context, machine: Actor, owner: Actor, source: Gear, roll: Roll) -> None:
    ctx.emit(RepairBegun(roll.actor.noun, machine.noun, "other"))
    result = await roll_with_stunts(ctx, roll)
    if not result.cancelled:
        use_try(ctx, roll, _goal(ctx, machine))
        ctx.sheet(machine).rebooted = bool(result)
        ctx.emit(Repaired(roll.actor.noun, machine.noun, "speaks" if result else "failed"))
        roll_power(ctx, owner, source)


async def _repair(ctx: Context, machine: Actor, roll: Roll) -> None:
    ctx.emit(RepairBegun(roll.actor.noun, machine.noun, "self" if roll.actor is machine else "other"))
    sheet, result = ctx.sheet(machine), await roll_with_stunts(ctx, roll)
    if not result:
        if not result.cancelled:
            use_try(ctx, roll, _goal(ctx, machine))
            ctx.emit(Repaired(roll.actor.noun, machine.noun, "failed"))
        return
    was_off = is_shut_down(ctx, machine)
    with reporting_gait(ctx, machine):
        sheet.wounds = []
    sheet.health, sheet.rebooted, sheet.helped = ctx.max_health(machine), False, True
    sheet.stance.prone, sheet.repairs = False, sheet.repairs + 1
    revive(ctx.world, machine)
    outcome = "restored" if was_off else "self" if roll.actor is machine else "whole"
    ctx.emit(Repaired(roll.actor.noun, machine.noun, outcome))
    if was_off:
        traumatise(ctx, machine, machine.zone)


async def end_if_all_shut_down(ctx: Context) -> None:
    """Ends the game if all the surviving crew are shut down, since nobody can repair them."""
    crew = ctx.world.crew()
    if crew and all(not mate.up and is_shut_down(ctx, mate) for mate in crew) and ctx.state.story.ending is None:
        await finish(ctx.world, ALL_DEAD)
