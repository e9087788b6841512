"""The Tasks of a fight, other than attacking and sprinting."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from engine.core import Action, Deed, Offer, Purpose, at_once, choose, say
from engine.rulesets.two_d20.body.medicine import first_aid, is_worth_aiding
from engine.rulesets.two_d20.combat.turns import ActiveTurn
from engine.rulesets.two_d20.combat.weapons import weapons_of
from engine.rulesets.two_d20.dice.rolls import roll_task
from engine.rulesets.two_d20.dice.tasks import Task, odds
from engine.rulesets.two_d20.events.actions import (
    Assisting,
    Directed,
    GuardFailed,
    Guarding,
    HeldOff,
    Readied,
    Recovered,
    RecoveryFailed,
    StressRegained,
)
from engine.rulesets.two_d20.pools.momentum_spends import Spend, has_task_to_spare, spend_and_finish
from engine.rulesets.two_d20.state import Cue, Turn
from engine.rulesets.two_d20.stealth.captives import untie_offer
from engine.rulesets.two_d20.stealth.hidden_weapons import observe_offers
from engine.rulesets.two_d20.trait_tasks import trait_tasks
from engine.rulesets.two_d20.zones import standing_foes
from engine.stealth.fight_start_and_end import fighters, is_combatant
from engine.stealth.systems.actions import system_actions_in_fight
from engine.story.item_uses import item_uses
from engine.story.things_and_topics import examinations, topics, uses
from engine.world.sight import sees
from engine.world.state import Actor

STRESS_PER_MOMENTUM = 2


def combat_tasks(acting: ActiveTurn) -> Iterator[Action]:
    ctx, world, actor = acting.ctx, acting.world, acting.actor
    in_sight = [other for other in fighters(world) if other is not actor and sees(world, actor, other)]
    allies = [other for other in in_sight if other.side == actor.side and is_combatant(other)]
    for patient in in_sight:
        injury = ctx.sheet(patient).injury
        too_far = None if patient.id in actor.engaged else say("why-out-of-reach", target=patient.noun)
        if ctx.sheet(patient).bound and patient.side == actor.side:
            yield acting.task(untie_offer(ctx, actor, patient), too_far)
        needs_aid = injury == "dying" or (injury and not patient.up and patient.side == actor.side)
        if needs_aid and not world.nature(patient).is_machine:
            aid = first_aid(ctx, [actor], patient)
            aid.merit = aid.merit if is_worth_aiding(ctx, actor, patient) else -1
            yield acting.task(aid, too_far)
    yield _guard_action(acting, actor)
    yield acting.task(_recover_offer(acting))
    for ally in allies:
        if ctx.character(actor).commander:
            yield _direct_action(acting, ally)
        label, deed = say("option-assist", target=ally.noun), at_once(_assist, acting, ally)
        yield acting.task(Offer(f"assist:{ally.id}", label, deed, target=ally.id, minor=True))
        if ally.zone == actor.zone:
            yield _guard_action(acting, ally)
    if not acting.turn.out_of_turn:
        ready: Offer[Deed] = Offer("ready", say("option-ready"), partial(_ready, acting), minor=True)
        yield acting.task(ready)
    if actor.side == "crew":
        yield from map(acting.task, observe_offers(ctx, [actor]))
    if not world.nature(actor).creature:
        yield from map(acting.task, trait_tasks(ctx, [actor]))


def story_tasks(acting: ActiveTurn) -> Iterator[Action]:
    """The scenario's own actions. One that would take a stealth Turn is a Task, and any other is a minor action."""
    team = [acting.actor]
    for action in (
        *uses(acting.world, team),
        *item_uses(acting.world, team),
        *topics(acting.world, team),
        *examinations(acting.world, team),
    ):
        if isinstance(action, Offer) and action.cost:
            action.cost, action.minor = None, action.purpose is Purpose.EXAMINE
            yield acting.task(action)
        else:
            yield acting.minor("interact", action)
    for action, is_slow in system_actions_in_fight(acting.world, acting.actor):
        if is_slow and isinstance(action, Offer):
            yield acting.task(action.instead(action.value, None))
        else:
            yield acting.minor("interact", action)


def _guard_action(acting: ActiveTurn, ward: Actor) -> Action:
    actor, own = acting.actor, ward is acting.actor
    task = Task(actor, "insight", "security", 0 if own else 1, ("defence",))
    offer: Offer[Deed] = Offer(
        "guard" if own else f"guard:{ward.id}",
        say("option-guard") if own else say("option-guard-ally", target=ward.noun),
        partial(_guard, acting, task, ward),
        purpose=Purpose.DEFEND,
        target=ward.id,
        odds=partial(odds, acting.ctx, task),
        merit=0.5 if own and actor.side == "crew" and standing_foes(acting.world, actor) else 0,
        minor=not own,
    )
    return acting.task(offer, say("why-guarded", who=ward.noun) if acting.ctx.sheet(ward).stance.guarded else None)


async def _guard(acting: ActiveTurn, task: Task, ward: Actor) -> None:
    roll = await roll_task(acting.ctx, task)
    has_sequel = bool(acting.turn.director or roll.complications)
    if roll.succeeded:
        acting.ctx.sheet(ward).stance.guarded = True
        event = HeldOff if has_sequel else Guarding
        acting.world.emit(event(acting.actor.noun, ward.noun, int(ward is acting.actor)))
    elif has_sequel or acting.world.is_played(acting.actor):
        acting.world.emit(GuardFailed(acting.actor.noun))
    await spend_and_finish(acting.ctx, roll)


def _recover_offer(acting: ActiveTurn) -> Offer[Deed]:
    ctx, actor, sheet = acting.ctx, acting.actor, acting.sheet
    task = Task(actor, "fitness", "command", 2, ("defence",))
    spent = "avoid" in sheet.used
    desperate = spent and sheet.stress <= 2 and ctx.rank(actor) == "major" and not actor.engaged
    return Offer(
        "recover",
        say("option-recover"),
        partial(_recover, acting, task),
        purpose=Purpose.READY if desperate else Purpose.REST,
        odds=partial(odds, ctx, task),
        merit=1.5 if desperate else 0,
        minor=not spent and sheet.stress == ctx.full_stress(actor),
    )


async def _recover(acting: ActiveTurn, task: Task) -> None:
    sheet, full = acting.sheet, acting.ctx.full_stress(acting.actor)

    def regain() -> None:
        sheet.stress = min(full, sheet.stress + STRESS_PER_MOMENTUM)
        acting.world.emit(StressRegained(acting.actor.noun, sheet.stress))

    def stress_spends() -> Iterator[Spend]:
        if sheet.stress < full:
            merit = 1 if sheet.stress < full // 2 else -1
            yield Spend("recover", say("option-breathe"), 1, at_once(regain), merit, repeatable=True)

    roll = await roll_task(acting.ctx, task)
    if roll.succeeded:
        sheet.stance.braced, sheet.used = True, [one for one in sheet.used if one != "avoid"]
        acting.world.emit(Recovered(acting.actor.noun))
    elif roll.complications or acting.world.is_played(acting.actor):
        acting.world.emit(RecoveryFailed(acting.actor.noun))
    await spend_and_finish(acting.ctx, roll, stress_spends)


def _direct_action(acting: ActiveTurn, ally: Actor) -> Action:
    ctx = acting.ctx
    arm = weapons_of(ctx, ally)[0]
    can_shoot = arm.ready and arm.weapon.type == "ranged" and "cumbersome" not in arm.weapon.qualities
    better_shot = ctx.discipline(ally, "security") >= ctx.discipline(acting.actor, "security")
    advised = can_shoot and better_shot and bool(standing_foes(acting.world, ally))
    offer = Offer(f"direct:{ally.id}", say("option-direct", target=ally.noun), at_once(_direct, acting, ally))
    offer.purpose, offer.target, offer.merit, offer.minor = Purpose.READY, ally.id, int(advised), not advised
    if "direct" in acting.sheet.used:
        return acting.task(offer, say("why-directed"))
    return acting.task(offer, None if has_task_to_spare(ctx, ally) else say("why-two-tasks", who=ally.noun))


def _direct(acting: ActiveTurn, ally: Actor) -> None:
    acting.sheet.used.append("direct")
    acting.ctx.order.turns.append(Turn(ally.id, out_of_turn=True, director=acting.actor.id))
    acting.world.emit(Directed(acting.actor.noun, ally.noun))


def _assist(acting: ActiveTurn, ally: Actor) -> None:
    acting.sheet.stance.assisting = ally.id
    acting.world.emit(Assisting(acting.actor.noun, ally.noun))


async def _ready(acting: ActiveTurn) -> None:
    cues: tuple[Cue, ...] = get_args(Cue)
    offers = (Offer(f"when:{cue}", say(f"option-when-{cue}"), cue) for cue in cues)
    cue = await choose(acting.actor.id, "ready", say("prompt-ready", who=acting.actor.noun), offers)
    acting.sheet.stance.readied = cue
    acting.world.emit(Readied(acting.actor.noun, cue))
