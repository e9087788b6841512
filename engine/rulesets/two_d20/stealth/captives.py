"""Taking prisoners, on either side, and getting free."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core import Deed, Offer, Purpose, at_once, say
from engine.rulesets.two_d20.body.injuries import recover_from_injury
from engine.rulesets.two_d20.body.medicine import first_aid_task, give_first_aid
from engine.rulesets.two_d20.combat.weapons import take_in_hand, visible_weapons, weapons_of
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.rolls import roll_task
from engine.rulesets.two_d20.dice.tasks import Task
from engine.rulesets.two_d20.events.stealth import (
    BondsHeld,
    Captured,
    Confiscated,
    CutLoose,
    SlippedBonds,
    TakenCaptive,
    Untied,
)
from engine.rulesets.two_d20.pools.momentum_spends import finish_roll
from engine.rulesets.two_d20.stealth.hidden_weapons import frisk, observe, take_weapons
from engine.rulesets.two_d20.zones import can_walk_to, standing_foes, visible_in_zone, walk_to
from engine.stealth.fight_start_and_end import is_combatant
from engine.world.actors import change_side, revive
from engine.world.captives import is_captive
from engine.world.sight import distance
from engine.world.state import Actor

ESCAPE_DIFFICULTY = 2


async def take_captives(ctx: Context) -> None:
    """Enemies with nobody left to fight tie up the fallen. Those who do not kill try to save the dying first."""
    world = ctx.world
    for mate in world.crew():
        sheet = ctx.sheet(mate)
        if mate.up or sheet.bound or not (captor := _captor_of(ctx, mate)):
            continue
        await walk_to(world, captor, mate)
        if sheet.injury == "dying":
            sheet.overstrained = sheet.overstrained or "ignore" in sheet.used
            await give_first_aid(ctx, first_aid_task(ctx, [captor], mate), mate)
        if sheet.injury != "dying":
            sheet.bound, sheet.wakes = True, world.state.turn + ctx.scenario.rules.stunned_turns
            world.emit(TakenCaptive(captor.noun, mate.noun))
            await frisk(ctx, [captor], [mate], mate.zone)


async def guard_captives(ctx: Context) -> None:
    """Once a scene, an enemy who stands over a captive watches them for weapons that the search missed."""
    for mate in ctx.world.crew():
        sheet = ctx.sheet(mate)
        guard = _captor_of(ctx, mate) if sheet.bound and not sheet.observed else None
        if guard and guard.zone == mate.zone:
            await observe(ctx, [guard], mate)
            if taken := take_weapons(ctx, mate, visible_weapons(ctx, mate), mate.zone):
                ctx.world.emit(Confiscated(guard.noun, mate.noun, taken))


async def try_to_escape(ctx: Context, captive: Actor) -> None:
    """A weapon that nobody found cuts the bonds with no roll."""
    world, arm = ctx.world, weapons_of(ctx, captive)[0]
    if ctx.sheet(captive).injury == "stunned":
        recover_from_injury(ctx, captive)
    if ctx.sheet(captive).injury:
        return
    if arm.gear:
        _release(ctx, captive)
        world.emit(CutLoose(captive.noun, arm.name))
        return
    roll = await roll_task(ctx, Task(captive, "control", "security", ESCAPE_DIFFICULTY, ()))
    if roll.succeeded:
        _release(ctx, captive)
    world.emit((SlippedBonds if roll.succeeded else BondsHeld)(captive.noun))
    finish_roll(ctx, roll)


def untie_offers(ctx: Context, group: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    for captive in visible_in_zone(ctx.world, group[0]):
        if ctx.sheet(captive).bound:
            yield untie_offer(ctx, group[0], captive)


def untie_offer(ctx: Context, rescuer: Actor, captive: Actor) -> Offer[Deed]:
    def untie() -> None:
        ctx.world.emit(Untied(rescuer.noun, captive.noun))
        _release(ctx, captive)

    label = say("option-untie", target=captive.noun)
    return Offer(f"untie:{captive.id}", label, at_once(untie), purpose=Purpose.TREAT, target=captive.id, merit=3)


def _release(ctx: Context, captive: Actor) -> None:
    sheet = ctx.sheet(captive)
    sheet.bound, sheet.wakes = False, None
    if sheet.injury is None:
        revive(ctx.world, captive)


def _captor_of(ctx: Context, mate: Actor) -> Actor | None:
    """The nearest enemy who is free to deal with them. Creatures take no prisoners, and killers leave the dying."""
    world, dying = ctx.world, ctx.sheet(mate).injury == "dying"
    if is_captive(world, mate):
        return None

    def is_willing(npc: Actor) -> bool:
        adversary = ctx.scenario.npcs.get(npc.kind)
        if adversary is None or adversary.creature or (dying and adversary.lethal):
            return False
        return npc.side == "hostile" and is_combatant(npc) and not npc.hidden and not standing_foes(world, npc)

    captors = [npc for npc in world.npcs() if is_willing(npc) and can_walk_to(world, npc, mate)]
    return min(captors, key=lambda npc: distance(world, npc, mate), default=None)


def capture_offers(ctx: Context, group: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    for npc in visible_in_zone(ctx.world, group[0]):
        sheet = ctx.sheet(npc)
        helpless = not (npc.up or sheet.captive) and sheet.injury != "dying"
        if npc.side == "hostile" and helpless and not ctx.world.nature(npc).creature:
            label, deed = say("option-capture", target=npc.noun), partial(_capture, ctx, group, npc)
            yield Offer(f"capture:{npc.id}", label, deed, purpose=Purpose.READY, target=npc.id, merit=0.5)


def wake(ctx: Context, actor: Actor) -> None:
    """Called when their time stunned or tied up is over. A captive who still has a weapon gets free with it."""
    sheet, arm = ctx.sheet(actor), weapons_of(ctx, actor)[0]
    sheet.wakes = None
    if sheet.injury == "stunned":
        recover_from_injury(ctx, actor)
    if sheet.captive and arm.gear and actor.up and actor.mind:
        sheet.captive, actor.mind.yielded = False, False
        take_in_hand(ctx, actor, arm)
        ctx.world.emit(CutLoose(actor.noun, arm.name))
        change_side(ctx.world, actor, "hostile")


async def _capture(ctx: Context, group: Sequence[Actor], npc: Actor) -> None:
    """They are bound, searched and, if only stunned, brought round, so that they can be talked to."""
    world, sheet = ctx.world, ctx.sheet(npc)
    world.emit(Captured(group[0].noun, npc.noun))
    await frisk(ctx, group, [npc], npc.zone)
    change_side(world, npc, "neutral")
    if npc.mind:
        npc.mind.yielded = True
    sheet.captive = True
    if sheet.injury == "stunned":
        recover_from_injury(ctx, npc)
    sheet.wakes = world.state.turn + ctx.scenario.rules.stunned_turns
