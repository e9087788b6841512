"""A step of a fight, and all that a character can do in one. A new action is listed in `_actions`."""

from collections.abc import Iterator
from functools import partial

from engine.core.phrases import say
from engine.core.prompts import Action, Offer, Purpose, at_once, choose
from engine.rulesets.two_d20.combat_tasks import combat_tasks, story_tasks
from engine.rulesets.two_d20.determination import invoke, spendable_value
from engine.rulesets.two_d20.events.actions import Passed, SecondTask, TurnProlonged
from engine.rulesets.two_d20.goes import Acting, free_action
from engine.rulesets.two_d20.minor_actions import handling, posture, preparations
from engine.rulesets.two_d20.mission import Mission, rival_of
from engine.rulesets.two_d20.models import Value
from engine.rulesets.two_d20.movement import door_actions, means_to_close, moves
from engine.rulesets.two_d20.order import begin_turn, end_go, still_to_go
from engine.rulesets.two_d20.pools import Price, can_pay, immediate, pay
from engine.rulesets.two_d20.rewards import claim_offers
from engine.rulesets.two_d20.spends import Spend, has_task_to_spare, immediate_spends
from engine.rulesets.two_d20.state import Order
from engine.rulesets.two_d20.targeting import attack_actions
from engine.rulesets.two_d20.zones import takes_turns
from engine.stealth import fights
from engine.world.state import Actor


async def fight_step(mission: Mission) -> None:
    table, order = mission.table, mission.ledger.order
    if fights.is_decided(table):
        await fights.end_fight(table)
    elif order.goes:
        await _act(Acting(mission, table.actors[order.goes[-1].actor], order.goes[-1]))
    elif waiting := still_to_go(mission, order.camp) or still_to_go(mission, rival_of(order.camp)):
        begin_turn(mission, waiting[0])
    else:
        mission.ledger.order = Order(order.camp)
        await fights.close_round(table)


async def _act(acting: Acting) -> None:
    go, actor = acting.go, acting.actor
    if not takes_turns(actor) or not (go.tasks or go.has_free_minor or _stays_open(acting)):
        end_go(acting.mission)
        return
    if go.tasks or go.has_free_minor:
        left = "minor" if not go.tasks else "both" if go.has_free_minor else "task"
        text = say("prompt-action", who=actor.noun, left=left)
    else:
        text = say("prompt-extra-action", who=actor.noun)
    deed = await choose(actor.id, "action", text, _actions(acting))
    await deed()


def _stays_open(acting: Acting) -> bool:
    """With nothing free left. Paying in Threat is seldom wanted, so a player asks for that beforehand."""
    go = acting.go
    may_buy = not go.out_of_turn and (go.prolonged or acting.mission.ledger.momentum > 0)
    return (may_buy and acting.table.is_played(acting.actor)) or means_to_close(acting)


def _actions(acting: Acting) -> Iterator[Action]:
    yield from attack_actions(acting)
    yield from preparations(acting)
    if acting.actor.side == "crew":
        yield from story_tasks(acting)
    yield from combat_tasks(acting)
    yield from moves(acting)
    yield from door_actions(acting)
    yield posture(acting)
    yield from handling(acting)
    if acting.table.is_played(acting.actor):
        yield from _free_actions(acting)
    if acting.go.tasks or acting.go.has_free_minor:  # never the only reason to ask
        yield from claim_offers(acting.mission, acting.actor)
    label = say("option-end-go" if acting.go.begun else "option-pass")
    yield Offer("wait", label, at_once(_pass, acting), purpose=Purpose.WAIT)


def _free_actions(acting: Acting) -> Iterator[Action]:
    mission, actor, go = acting.mission, acting.actor, acting.go
    if (value := spendable_value(mission, actor)) and has_task_to_spare(mission, actor, go):
        yield free_action("surge", say("option-surge"), at_once(_surge, acting, value), say("cost-determination"))
    for spend in immediate_spends(mission, actor, go):
        if can_pay(mission, price := immediate(mission, actor, spend.cost)):
            yield free_action(spend.id, spend.label, partial(_buy, acting, spend, price), price.phrase)
    if not (go.prolonged or go.out_of_turn) and (go.tasks or go.has_free_minor):
        yield free_action("prolong", say("option-prolong"), at_once(_prolong, acting))
    for mate in () if go.begun or go.out_of_turn else still_to_go(mission, "crew"):
        if mate is not actor:
            label = say("option-defer", target=mate.noun)
            yield free_action(f"defer:{mate.id}", label, at_once(_defer, acting, mate))


def _prolong(acting: Acting) -> None:
    acting.go.prolonged = True
    acting.table.emit(TurnProlonged(acting.actor.noun))


def _defer(acting: Acting, mate: Actor) -> None:
    acting.sheet.stance = acting.go.lapsed
    begin_turn(acting.mission, mate)


def _surge(acting: Acting, value: Value) -> None:
    invoke(acting.mission, acting.actor, value)
    acting.go.tasks, acting.go.begun = acting.go.tasks + 1, True
    acting.table.emit(SecondTask(acting.actor.noun))


async def _buy(acting: Acting, spend: Spend, price: Price) -> None:
    acting.go.begun = True
    await spend.deed()
    pay(acting.mission, price)


def _pass(acting: Acting) -> None:
    if not acting.go.begun and acting.table.is_played(acting.actor):
        acting.table.emit(Passed(acting.actor.noun))
    end_go(acting.mission)
