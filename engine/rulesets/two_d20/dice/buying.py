"""Before a roll: buying dice, and calling on a Value."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from engine.core import SOMETHING, Offer, Phrase, choose, say
from engine.rulesets.two_d20.content.people import Value
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.tasks import Modifier, Task, Terms, chance, odds_of, terms_of
from engine.rulesets.two_d20.events.tasks import DiceBought, ValueDoubted
from engine.rulesets.two_d20.pools.banking_and_paying import (
    Price,
    can_pay,
    chance_to_justify,
    immediate,
    in_threat,
    pay,
)
from engine.rulesets.two_d20.pools.determination import MAX_DETERMINATION, fitting_value, gain_determination, invoke
from engine.rulesets.two_d20.traits import common_traits, gain_trait, trait_noun
from engine.world.state import Actor

DETERMINATION_WORTH = 0.35
"""For advice: the chance of success that a point must buy."""
GOOD_ODDS = 0.7
"""From this chance up, a player is not asked about dice that are not worth their price."""
ALL_BUT_CERTAIN = 0.9
"""A die that is bought on top of this chance is tucked away in the menu."""

_Choice = Callable[[], tuple[Terms, bool]]
"""Gives the new terms, and whether to roll them now."""


def decider(ctx: Context, task: Task) -> Actor:
    return task.leader if task.leader and not ctx.world.is_played(task.actor) else task.actor


async def prepare_roll(ctx: Context, task: Task) -> Terms:
    terms, final = terms_of(ctx, task), not ctx.is_seen(task.actor)
    while not final and chance(ctx, terms) < task.safe_enough:
        offers = (*_purchases(ctx, terms), *_value_offers(ctx, terms))
        plain, *others = offers
        plain.obvious = chance(ctx, terms) >= GOOD_ODDS and all(other.merit < 0 for other in others)
        choice = await choose(decider(ctx, task).id, "dice", _question(ctx, terms), offers)
        terms, final = choice()
    return terms


def _question(ctx: Context, terms: Terms) -> Phrase:
    task = terms.task
    if task.to_beat is not None and task.to_beat >= 0:
        return say(
            "prompt-dice-to-beat",
            who=task.actor.noun,
            pair=task.pair,
            difficulty=terms.difficulty,
            needed=terms.needed,
            margin=task.to_beat,
        )
    rival = task.rival.actor if task.rival else None
    return say(
        "prompt-dice" if task.leader in (None, task.actor) else "prompt-dice-for-group",
        who=task.actor.noun,
        pair=task.pair,
        needed=terms.needed,
        opposed=int(rival is not None),
        rival=rival.noun if rival and ctx.is_seen(rival) else SOMETHING,
    )


def _purchases(ctx: Context, terms: Terms) -> Iterator[Offer[_Choice]]:
    """The offers to roll now, with or without more dice."""
    actor, now = terms.task.actor, chance(ctx, terms)

    def purchase(verb: str, count: int, price: Price) -> Offer[_Choice]:
        after = terms.with_dice(count)
        return Offer(
            f"{verb}:{count}",
            say(f"option-{verb}", count=count),
            partial(_buy, ctx, terms, count, price),
            cost=price.phrase,
            odds=partial(odds_of, ctx, after),
            merit=chance(ctx, after) - now - chance_to_justify(ctx, price),
            minor=verb == "risk" or chance(ctx, terms.with_dice(count - 1)) >= ALL_BUT_CERTAIN,
        )

    yield Offer("roll", say("option-roll"), lambda: (terms, True), odds=partial(odds_of, ctx, terms))
    counts = range(1, terms.dice_pool.room + 1)
    for count in counts:
        if can_pay(ctx, price := immediate(ctx, actor, _cost(count))):
            yield purchase("buy", count, price)
    for count in counts:
        if actor.side == "crew" and _cost(count) <= ctx.rules_state.momentum:  # beyond that, buying adds Threat anyway
            yield purchase("risk", count, in_threat(actor, _cost(count)))


def _value_offers(ctx: Context, terms: Terms) -> Iterator[Offer[_Choice]]:
    """With a Value that fits: buy a die that shows 1 or an advantage, or take a complication for Determination."""
    actor, tags = terms.task.actor, terms.task.tags
    sheet, value = ctx.sheet(actor), fitting_value(ctx, actor, tags)
    if value is None:
        return
    now, point = chance(ctx, terms), say("cost-determination")

    def value_offer(
        id_: str, label: Phrase, after: Terms, choice: _Choice, cost: Phrase, price_in_chance: float
    ) -> Offer[_Choice]:
        merit, odds = chance(ctx, after) - now - price_in_chance, partial(odds_of, ctx, after)
        return Offer(id_, label, choice, cost=cost, odds=odds, merit=merit, minor=id_ != "resolve")

    if sheet.determination and not terms.dice_pool.sure:
        sure, choice = terms.with_dice(sure=1), partial(_resolve, ctx, terms, value)
        price_in_chance = DETERMINATION_WORTH - _gain_from_dice(ctx, sure)
        yield value_offer("resolve", say("option-resolve"), sure, choice, point, price_in_chance)
    if sheet.determination and (advantages := common_traits(ctx, actor, "advantage", tags)):
        label = say("option-inspire", trait=trait_noun(advantages[0]))
        choice = partial(_inspire, ctx, terms, value, advantages[0])
        yield value_offer("inspire", label, _with_value_modifier(terms, -1), choice, point, DETERMINATION_WORTH)
    may_doubt = "doubt" not in sheet.used and sheet.determination < MAX_DETERMINATION
    if may_doubt and (complications := common_traits(ctx, actor, "complication", tags)):
        label = say("option-doubt", trait=trait_noun(complications[0]))
        choice = partial(_doubt, ctx, terms, value, complications[0])
        yield value_offer("doubt", label, _with_value_modifier(terms, 1), choice, say("cost-doubt"), 1)


def _gain_from_dice(ctx: Context, terms: Terms) -> float:
    """For advice: the most that buying dice afterwards would add, less their price."""
    prices = [immediate(ctx, terms.task.actor, _cost(count)) for count in range(terms.dice_pool.room + 1)]
    return max(
        chance(ctx, terms.with_dice(count)) - chance_to_justify(ctx, price)
        for count, price in enumerate(prices)
        if can_pay(ctx, price)
    ) - chance(ctx, terms)


def _cost(dice: int) -> int:
    return sum(range(dice + 1))


def _with_value_modifier(terms: Terms, amount: int) -> Terms:
    return replace(terms, modifiers=(*terms.modifiers, Modifier(amount, say("modifier-value"))))


def _buy(ctx: Context, terms: Terms, count: int, price: Price) -> tuple[Terms, bool]:
    ctx.world.emit(DiceBought(terms.task.actor.noun, count, price.phrase))
    pay(ctx, price)
    return terms.with_dice(count), True


def _resolve(ctx: Context, terms: Terms, value: Value) -> tuple[Terms, bool]:
    invoke(ctx, terms.task.actor, value, terms.task.tags)
    return terms.with_dice(sure=1), False


def _inspire(ctx: Context, terms: Terms, value: Value, advantage: str) -> tuple[Terms, bool]:
    invoke(ctx, terms.task.actor, value, terms.task.tags)
    return _with_trait(ctx, terms, advantage), False


def _doubt(ctx: Context, terms: Terms, value: Value, complication: str) -> tuple[Terms, bool]:
    actor = terms.task.actor
    ctx.sheet(actor).used.append("doubt")
    ctx.world.emit(ValueDoubted(actor.noun, value.text))
    gain_determination(ctx, actor)
    return _with_trait(ctx, terms, complication), False


def _with_trait(ctx: Context, terms: Terms, id_: str) -> Terms:
    gain_trait(ctx, terms.task.actor, id_)
    return terms_of(ctx, terms.task).with_dice(sure=terms.dice_pool.sure)
