"""First aid, and the treatment of injuries and of the wounds that they leave."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.core import Deed, Offer, Purpose, at_once, say
from engine.rulesets.two_d20.body.injuries import ignore_injury, recover_from_injury
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.rolls import roll_task
from engine.rulesets.two_d20.dice.tasks import Modifier, Task, as_team, modifiers, odds
from engine.rulesets.two_d20.events.attacks import AidFailed, Stabilised, Tended, TendedSelf, Treated
from engine.rulesets.two_d20.pools.banking_and_paying import pool_of
from engine.rulesets.two_d20.pools.momentum_spends import Spend, finish_roll, spend_and_finish, spend_momentum
from engine.rulesets.two_d20.state import Sheet
from engine.rulesets.two_d20.traits import lose_trait, trait_noun, wounds_of
from engine.rulesets.two_d20.zones import visible_in_zone
from engine.world.state import Actor

RALLY_COST = 2


def is_worth_aiding(ctx: Context, medic: Actor, patient: Actor) -> bool:
    """For advice, in a fight: a friend who is dying, or whom there is Momentum to get up again."""
    if patient.up or patient.side != medic.side or ctx.world.nature(medic).creature:
        return False
    able = ctx.target_number(medic, "daring", "medicine") >= 12
    injury = ctx.sheet(patient).injury
    return (injury == "dying" and medic.side == "crew") or (injury == "stunned" and able and pool_of(ctx, medic) > 1)


def first_aid_task(ctx: Context, team: Sequence[Actor], patient: Actor) -> Task:
    harder = _injury_modifiers(ctx.sheet(patient))
    return as_team(ctx, team, Task(team[0], "daring", "medicine", 1, ("medicine", "rescue"), harder))


def first_aid(ctx: Context, team: Sequence[Actor], patient: Actor) -> Offer[Deed]:
    task = first_aid_task(ctx, team, patient)
    return Offer(
        f"aid:{patient.id}",
        say("option-aid", target=patient.noun),
        partial(give_first_aid, ctx, task, patient),
        purpose=Purpose.TREAT,
        target=patient.id,
        odds=partial(odds, ctx, task),
        merit=2,
    )


def treatment_offers(ctx: Context, group: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    """Outside a fight, for whoever is in the group's zone."""
    for patient in visible_in_zone(ctx.world, group[0]):
        sheet = ctx.sheet(patient)
        team = [mate for mate in group if mate is not patient] or group
        if ctx.world.nature(patient).is_machine:
            continue
        if sheet.injury == "dying":
            yield first_aid(ctx, team, patient)
        if patient.side != "hostile" and (sheet.injury or wounds_of(ctx, patient)):
            harder = _injury_modifiers(sheet)
            task = as_team(ctx, team, Task(team[0], "control", "medicine", 2, ("medicine",), harder))
            yield Offer(
                f"treat:{patient.id}",
                say("option-treat" if sheet.injury else "option-treat-wound", target=patient.noun),
                partial(_treat, ctx, replace(task, leader=group[0]), patient),
                purpose=Purpose.TREAT,
                target=patient.id,
                odds=partial(odds, ctx, task),
                merit=1 if sheet.injury else 0,
            )


def _injury_modifiers(sheet: Sheet) -> tuple[Modifier, ...]:
    return modifiers(debilitating=sheet.debilitated, overstrained=sheet.overstrained)


async def give_first_aid(ctx: Context, task: Task, patient: Actor, *, closes_scene: bool = False) -> None:
    world, sheet = ctx.world, ctx.sheet(patient)

    def rally() -> Iterator[Spend]:
        if not (patient.up or sheet.bound) and patient.side == task.actor.side:
            label, deed = say("option-rally", target=patient.noun), at_once(ignore_injury, ctx, patient)
            yield Spend(f"rally:{patient.id}", label, RALLY_COST, deed, merit=1 if sheet.injury == "stunned" else -1)

    world.emit(TendedSelf(patient.noun) if task.actor is patient else Tended(task.actor.noun, patient.noun))
    roll = await roll_task(ctx, task)
    if not roll.succeeded:
        world.emit(AidFailed(task.actor.noun, patient.noun, int(task.actor is patient)))
    elif sheet.injury == "dying":
        sheet.injury = "stable"
        world.emit(Stabilised(patient.noun))
    if world.state.fight:
        await spend_momentum(ctx, roll, rally)
    finish_roll(ctx, roll, closes_scene=closes_scene)


async def _treat(ctx: Context, task: Task, patient: Actor) -> None:
    """An injury goes with all its wounds. Without one, a wound goes, and another for each 2 Momentum."""

    def more() -> Iterator[Spend]:
        for id_ in wounds_of(ctx, patient):
            label, deed = say("option-mend", trait=trait_noun(id_)), at_once(lose_trait, ctx, patient, id_)
            yield Spend(f"treat:{id_}", label, 2, deed, merit=1, repeatable=True)

    roll = await roll_task(ctx, task)
    if roll.succeeded:
        ctx.world.emit(Treated(task.actor.noun, patient.noun, int(task.actor is patient)))
        for id_ in wounds_of(ctx, patient)[: None if ctx.sheet(patient).injury else 1]:
            lose_trait(ctx, patient, id_)
        recover_from_injury(ctx, patient)
    else:
        ctx.world.emit(AidFailed(task.actor.noun, patient.noun, int(task.actor is patient)))
    await spend_and_finish(ctx, roll, more)
