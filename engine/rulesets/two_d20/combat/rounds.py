"""A step of a fight, and all that a character can do in one. A new action is listed in `_actions`."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, Offer, Purpose, at_once, say
from engine.rulesets.two_d20.body.hazard_damage import with_warnings
from engine.rulesets.two_d20.combat.initiative import begin_turn, end_turn, yet_to_act
from engine.rulesets.two_d20.combat.minor_actions import gear_actions, posture, preparations
from engine.rulesets.two_d20.combat.movement import door_actions, moves, wants_to_enter_reach
from engine.rulesets.two_d20.combat.targets import attack_actions
from engine.rulesets.two_d20.combat.tasks import combat_tasks, story_tasks
from engine.rulesets.two_d20.combat.turns import ActiveTurn, free_action
from engine.rulesets.two_d20.content.people import Value
from engine.rulesets.two_d20.context import Context, rival_of
from engine.rulesets.two_d20.events.actions import Passed, SecondTask, TurnProlonged
from engine.rulesets.two_d20.pools.banking_and_paying import Price, can_pay, immediate, pay
from engine.rulesets.two_d20.pools.determination import claim_offers, invoke, spendable_value
from engine.rulesets.two_d20.pools.momentum_spends import Spend, has_task_to_spare, immediate_spends
from engine.rulesets.two_d20.state import Order, Turn
from engine.rulesets.two_d20.zones import takes_turns
from engine.stealth import fight_start_and_end
from engine.stealth.direct_orders import choose_in_fight
from engine.story.action_hooks import permitted
from engine.world.state import Actor


async def fight_step(ctx: Context) -> None:
    world, order = ctx.world, ctx.order
    if fight_start_and_end.is_decided(world):
        await fight_start_and_end.end_fight(world)
    elif order.turns:
        await _act(ActiveTurn(ctx, world.actors[order.turns[-1].actor], order.turns[-1]))
    elif waiting := yet_to_act(ctx, order.camp) or yet_to_act(ctx, rival_of(order.camp)):
        begin_turn(ctx, waiting[0])
    else:
        ctx.rules_state.order = Order(order.camp)
        await fight_start_and_end.close_round(world)


async def _act(acting: ActiveTurn) -> None:
    turn, actor = acting.turn, acting.actor
    if not takes_turns(actor) or not (turn.tasks or turn.has_free_minor or _stays_open(acting)):
        end_turn(acting.ctx)
        return
    if turn.tasks or turn.has_free_minor:
        left = "minor" if not turn.tasks else "both" if turn.has_free_minor else "task"
        text = say("prompt-action", who=actor.noun, left=left)
    else:
        text = say("prompt-extra-action", who=actor.noun)
    offer = await choose_in_fight(acting.world, actor, text, _permitted(acting), partial(_opening_actions, acting.ctx))
    await offer.value()


def _permitted(acting: ActiveTurn) -> list[Action]:
    return permitted(acting.world, [acting.actor], partial(_actions, acting))


def _opening_actions(ctx: Context, actor: Actor) -> list[Action]:
    return _permitted(ActiveTurn(ctx, actor, Turn(actor.id)))


def _stays_open(acting: ActiveTurn) -> bool:
    """Whether a Turn with nothing free left goes on. A player who would pay in Threat must ask for that beforehand."""
    turn = acting.turn
    may_buy = not turn.out_of_turn and (turn.prolonged or acting.ctx.rules_state.momentum > 0)
    return (may_buy and acting.world.is_played(acting.actor)) or wants_to_enter_reach(acting)


def _actions(acting: ActiveTurn) -> Iterator[Action]:
    yield from attack_actions(acting)
    yield from preparations(acting)
    if acting.actor.side == "crew":
        yield from story_tasks(acting)
    yield from combat_tasks(acting)
    ways = (*moves(acting), *door_actions(acting))
    yield from with_warnings(acting.ctx, [acting.actor], ways) if acting.world.state.systems.air else ways
    yield posture(acting)
    yield from gear_actions(acting)
    if acting.world.is_played(acting.actor):
        yield from _free_actions(acting)
    if acting.turn.tasks or acting.turn.has_free_minor:  # never the only reason to ask
        yield from claim_offers(acting.ctx, acting.actor)
    label = say("option-end-go" if acting.turn.begun else "option-pass")
    yield Offer("wait", label, at_once(_pass, acting), purpose=Purpose.WAIT)


def _free_actions(acting: ActiveTurn) -> Iterator[Action]:
    ctx, actor, turn = acting.ctx, acting.actor, acting.turn
    if (value := spendable_value(ctx, actor)) and has_task_to_spare(ctx, actor, turn):
        yield free_action("surge", say("option-surge"), at_once(_surge, acting, value), say("cost-determination"))
    for spend in immediate_spends(ctx, actor, turn):
        if can_pay(ctx, price := immediate(ctx, actor, spend.cost)):
            yield free_action(spend.id, spend.label, partial(_buy, acting, spend, price), price.phrase)
    if not (turn.prolonged or turn.out_of_turn) and (turn.tasks or turn.has_free_minor):
        yield free_action("prolong", say("option-prolong"), at_once(_prolong, acting))
    for mate in () if turn.begun or turn.out_of_turn else yet_to_act(ctx, "crew"):
        if mate is not actor:
            label = say("option-defer", target=mate.noun)
            yield free_action(f"defer:{mate.id}", label, at_once(_defer, acting, mate))


def _prolong(acting: ActiveTurn) -> None:
    acting.turn.prolonged = True
    acting.world.emit(TurnProlonged(acting.actor.noun))


def _defer(acting: ActiveTurn, mate: Actor) -> None:
    acting.sheet.stance = acting.turn.lapsed
    begin_turn(acting.ctx, mate)


def _surge(acting: ActiveTurn, value: Value) -> None:
    invoke(acting.ctx, acting.actor, value)
    acting.turn.tasks, acting.turn.begun = acting.turn.tasks + 1, True
    acting.world.emit(SecondTask(acting.actor.noun))


async def _buy(acting: ActiveTurn, spend: Spend, price: Price) -> None:
    acting.turn.begun = True
    await spend.deed()
    pay(acting.ctx, price)


def _pass(acting: ActiveTurn) -> None:
    if not acting.turn.begun and (acting.turn.director or acting.world.is_played(acting.actor)):
        acting.world.emit(Passed(acting.actor.noun))
    end_turn(acting.ctx)
