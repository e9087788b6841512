"""Where one scene ends and the next begins, and what becomes of the injured there."""

from collections.abc import Collection
from functools import partial

from engine.core import Deed, Offer, at_once, choose, say
from engine.model.scenario import ALL_DEAD
from engine.rulesets.two_d20.body.injuries import collapse, recover_from_injury
from engine.rulesets.two_d20.body.medicine import first_aid, first_aid_task, give_first_aid
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.tasks import Task
from engine.rulesets.two_d20.events.attacks import Collapsed, Stranded
from engine.rulesets.two_d20.events.tasks import StressRestored, TraitsLapsed
from engine.rulesets.two_d20.pools.banking_and_paying import add_momentum
from engine.rulesets.two_d20.state import Order, Stance
from engine.rulesets.two_d20.stealth.captives import guard_captives, take_captives, try_to_escape, wake
from engine.rulesets.two_d20.traits import trait_noun
from engine.rulesets.two_d20.zones import can_walk_to, walk_to
from engine.story.acts_and_endings import finish
from engine.world.actors import kill
from engine.world.state import Actor

RESCUE_TURNS = 30
"""The longest that a stranded crew wait for a timer, which may restart for ever."""


async def start_stealth_turn(ctx: Context) -> None:
    """At the start of each stealth Turn."""
    world, rules_state = ctx.world, ctx.rules_state
    rules_state.opener, rules_state.unread = None, {}
    if world.state.fight:
        return
    for gear in (gear for mate in world.crew() if mate.up for gear in mate.gear):
        gear.held = False
    await guard_captives(ctx)
    await take_captives(ctx)
    for actor in list(world.actors.values()):
        sheet = ctx.sheet(actor)
        if actor.alive and sheet.wakes is not None and sheet.wakes <= world.state.turn:
            if sheet.bound:
                await try_to_escape(ctx, actor)
            else:
                wake(ctx, actor)
    if world.state.turn - rules_state.scene_began >= ctx.scenario.rules.scene_turns:
        await change_scene(ctx)
    await _end_if_stranded(ctx)


async def before_fight(ctx: Context) -> None:
    """A fight rouses the stunned, except those who lost one in this very Turn."""
    world = ctx.world
    latest = world.state.turn + ctx.scenario.rules.stunned_turns
    await change_scene(ctx, [actor for actor in world.actors.values() if ctx.sheet(actor).wakes == latest])


async def after_fight(ctx: Context) -> None:
    """For the stunned losers the scene goes on, so that the winners have time to deal with them."""
    world = ctx.world
    ctx.rules_state.order = Order()
    await take_captives(ctx)
    crew_stands, losers = any(mate.up for mate in world.crew()), []
    for actor in world.actors.values():
        sheet = ctx.sheet(actor)
        if sheet.injury == "stunned" and not (sheet.bound or (actor.side == "crew" and crew_stands)):
            sheet.wakes = world.state.turn + ctx.scenario.rules.stunned_turns
            losers.append(actor)
    await change_scene(ctx, losers)


async def change_scene(ctx: Context, still_stunned: Collection[Actor] = ()) -> None:
    world, rules_state = ctx.world, ctx.rules_state
    living = [actor for actor in world.actors.values() if actor.alive]
    for patient in living:
        sheet = ctx.sheet(patient)
        sheet.overstrained = sheet.overstrained or "ignore" in sheet.used
        if sheet.injury == "dying":
            await _last_chance(ctx, patient)
    for actor in living:
        _resolve_injury(ctx, actor, wakes=actor not in still_stunned)
        _refresh(ctx, actor)
    _report_stress_restored(ctx)
    _expire_traits(ctx)
    rules_state.scene_began = world.state.turn
    add_momentum(ctx, -1)


async def _end_if_stranded(ctx: Context) -> None:
    """Stable patients do not die, but with nobody to treat them only a timer can change anything."""
    world, rules_state, crew = ctx.world, ctx.rules_state, ctx.world.crew()
    if not crew or any(mate.up or ctx.sheet(mate).injury != "stable" for mate in crew):
        rules_state.stranded_turns = 0
        return
    rules_state.stranded_turns += 1
    story = world.state.story
    if not story.due and (not story.timers or rules_state.stranded_turns > RESCUE_TURNS):
        world.emit(Stranded())
        await finish(world, ALL_DEAD)


async def _last_chance(ctx: Context, patient: Actor) -> None:
    """Crew who can get to the dying have one more try at first aid. They are asked only if it is an enemy."""
    world = ctx.world
    near = [mate for mate in world.crew() if can_walk_to(world, mate, patient)]
    team = sorted([mate for mate in near if mate is not patient] or near, key=lambda mate: not world.is_played(mate))
    if not team or world.nature(patient).creature or world.nature(patient).is_machine:
        return
    hurry: Deed = partial(_walk_over_and_aid, ctx, first_aid_task(ctx, team, patient), patient)
    offers = [first_aid(ctx, team, patient).instead(hurry, None)]
    if patient.side != "crew":
        offers.append(Offer("leave", say("option-let-die", target=patient.noun), at_once(lambda: None)))
    deed = await choose(team[0].id, "last-chance", say("prompt-last-chance", target=patient.noun), offers)
    await deed()


async def _walk_over_and_aid(ctx: Context, task: Task, patient: Actor) -> None:
    for medic in filter(None, (task.actor, task.helper)):
        await walk_to(ctx.world, medic, patient)
    await give_first_aid(ctx, task, patient, closes_scene=True)


def _resolve_injury(ctx: Context, actor: Actor, *, wakes: bool) -> None:
    sheet = ctx.sheet(actor)
    if sheet.injury == "dying":
        kill(ctx.world, actor, sheet.injured_by)
    elif sheet.injury == "stunned" and wakes:
        recover_from_injury(ctx, actor)
    elif sheet.ignoring:
        ctx.world.emit(Collapsed(actor.noun))
        collapse(ctx, actor)


def _refresh(ctx: Context, actor: Actor) -> None:
    sheet = ctx.sheet(actor)
    sheet.stress, sheet.stance, sheet.used = ctx.full_stress(actor), Stance(), []
    sheet.prone, sheet.hindered, sheet.observed = False, 0, False
    for gear in actor.gear:
        gear.spent = 0


def _report_stress_restored(ctx: Context) -> None:
    """Only if the crew know of some that was lost. For an enemy who lies before them it waits for a later scene."""
    rules_state = ctx.rules_state
    hurt = [ctx.world.actors[id_] for id_ in rules_state.seen_hurt]
    hurt = [one for one in hurt if one.alive or not (one.side == "crew" or ctx.is_seen(one))]
    is_news = any(one.up or one.side == "crew" or not ctx.is_seen(one) for one in hurt)
    rules_state.seen_hurt = [] if is_news else [one.id for one in hurt]
    if is_news:
        ctx.world.emit(StressRestored())


def _expire_traits(ctx: Context) -> None:
    rules_state, traits = ctx.rules_state, ctx.scenario.traits
    lapsing = [held for held in rules_state.traits if not (traits[held.id].lasting or traits[held.id].wound)]
    rules_state.traits = [held for held in rules_state.traits if held not in lapsing]
    if names := tuple(dict.fromkeys(trait_noun(held.id) for held in lapsing if held.camp == "crew")):
        ctx.world.emit(TraitsLapsed(names))
