"""Before a roll: buying dice, and calling on a Value."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from engine.core.phrases import SOMETHING, Phrase, say
from engine.core.prompts import Offer, choose
from engine.rulesets.two_d20.determination import (
    MAX_DETERMINATION,
    fitting_value,
    gain_determination,
    invoke,
    spendable_value,
)
from engine.rulesets.two_d20.dice import MAX_DICE
from engine.rulesets.two_d20.difficulty import Modifier, Task, Terms, chance, odds_of, terms_of
from engine.rulesets.two_d20.events.tasks import DiceBought, ValueDoubted
from engine.rulesets.two_d20.mission import Mission
from engine.rulesets.two_d20.models import Value
from engine.rulesets.two_d20.pools import Price, can_pay, immediate, in_threat, pay, worth
from engine.rulesets.two_d20.traits import common_traits, gain_trait, trait_noun
from engine.world.state import Actor

DETERMINATION_WORTH = 0.35
"""For advice: the chance of success that a point must buy."""

_Choice = Callable[[], tuple[Terms, bool]]
"""Gives the new terms, and whether to roll them now."""


def decider(mission: Mission, task: Task) -> Actor:
    return task.leader if task.leader and not mission.table.is_played(task.actor) else task.actor


async def settle_terms(mission: Mission, task: Task) -> Terms:
    terms, final = terms_of(mission, task), not mission.is_seen(task.actor)
    while not final and chance(mission, terms) < task.safe_enough:
        choice = await choose(decider(mission, task).id, "dice", _question(mission, terms), _choices(mission, terms))
        terms, final = choice()
    return terms


def _question(mission: Mission, terms: Terms) -> Phrase:
    task = terms.task
    rival = task.rival.actor if task.rival else None
    return say(
        "prompt-dice",
        who=task.actor.noun,
        pair=task.pair,
        needed=terms.needed,
        opposed=int(rival is not None),
        rival=rival.noun if rival and mission.is_seen(rival) else SOMETHING,
    )


def _choices(mission: Mission, terms: Terms) -> Iterator[Offer[_Choice]]:
    actor, tags, hand = terms.task.actor, terms.task.tags, terms.hand
    now = chance(mission, terms)

    def offer(id_: str, label: Phrase, after: Terms, choice: _Choice, cost: Phrase, outlay: float) -> Offer[_Choice]:
        merit = chance(mission, after) - now - outlay
        return Offer(id_, label, choice, cost=cost, odds=partial(odds_of, mission, after), merit=merit)

    def dice(verb: str, count: int, price: Price) -> Offer[_Choice]:
        label, choice = say(f"option-{verb}", count=count), partial(_buy, mission, terms, count, price)
        bought = offer(f"{verb}:{count}", label, terms.with_dice(count), choice, price.phrase, worth(mission, price))
        return replace(bought, minor=verb == "risk" or chance(mission, terms.with_dice(count - 1)) >= 0.9)

    yield Offer("roll", say("option-roll"), lambda: (terms, True), odds=partial(odds_of, mission, terms))
    room = MAX_DICE - hand.dice - hand.sure
    costs = {count: _cost(count) for count in range(1, room + 1)}
    for count, cost in costs.items():
        if can_pay(mission, price := immediate(mission, actor, cost)):
            yield dice("buy", count, price)
    for count, cost in costs.items() if actor.side == "crew" else ():
        if cost <= mission.ledger.momentum:  # beyond that, buying adds Threat anyway
            yield dice("risk", count, in_threat(actor, cost))

    point = say("cost-determination")
    if (value := spendable_value(mission, actor, tags)) and not hand.sure:
        label, choice = say("option-resolve"), partial(_set_die, mission, terms, value)
        sure = terms.with_dice(sure=1)
        outlay = DETERMINATION_WORTH - _gain_from_dice(mission, sure)
        yield offer("resolve", label, sure, choice, point, outlay)
    for id_ in common_traits(mission, actor, "advantage", tags)[:1] if value else ():
        label, choice = say("option-inspire", trait=trait_noun(id_)), partial(_take_trait, mission, terms, id_, value)
        yield replace(offer("inspire", label, _shifted(terms, -1), choice, point, DETERMINATION_WORTH), minor=True)
    sheet = mission.sheet(actor)
    if "doubt" not in sheet.used and sheet.determination < MAX_DETERMINATION and fitting_value(mission, actor, tags):
        for id_ in common_traits(mission, actor, "complication", tags)[:1]:
            label, choice = say("option-doubt", trait=trait_noun(id_)), partial(_take_trait, mission, terms, id_, None)
            yield replace(offer("doubt", label, _shifted(terms, 1), choice, say("cost-doubt"), 1), minor=True)


def _gain_from_dice(mission: Mission, terms: Terms) -> float:
    """For advice: the most that buying dice afterwards would add, beyond their worth."""
    actor, hand = terms.task.actor, terms.hand
    prices = [immediate(mission, actor, _cost(count)) for count in range(MAX_DICE - hand.dice - hand.sure + 1)]
    return max(
        chance(mission, terms.with_dice(count)) - worth(mission, price)
        for count, price in enumerate(prices)
        if can_pay(mission, price)
    ) - chance(mission, terms)


def _cost(dice: int) -> int:
    return sum(range(dice + 1))


def _shifted(terms: Terms, amount: int) -> Terms:
    return replace(terms, modifiers=(*terms.modifiers, Modifier(amount, say("modifier-value"))))


def _buy(mission: Mission, terms: Terms, count: int, price: Price) -> tuple[Terms, bool]:
    mission.table.emit(DiceBought(terms.task.actor.noun, count, price.phrase))
    pay(mission, price)
    return terms.with_dice(count), True


def _set_die(mission: Mission, terms: Terms, value: Value) -> tuple[Terms, bool]:
    invoke(mission, terms.task.actor, value)
    return terms.with_dice(sure=1), False


def _take_trait(mission: Mission, terms: Terms, id_: str, invoked: Value | None) -> tuple[Terms, bool]:
    """An advantage for a point of Determination, or a complication that earns one."""
    actor = terms.task.actor
    if invoked:
        invoke(mission, actor, invoked)
    elif doubted := fitting_value(mission, actor, terms.task.tags):
        mission.sheet(actor).used.append("doubt")
        mission.table.emit(ValueDoubted(actor.noun, doubted.text))
        gain_determination(mission, actor)
    gain_trait(mission, actor, id_)
    return terms_of(mission, terms.task).with_dice(sure=terms.hand.sure), False
