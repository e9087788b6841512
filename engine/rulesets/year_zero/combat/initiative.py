"""Initiative cards."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from engine.core import Action, ActorEvent, Event, Noun, Offer, Phrase, TargetEvent, at_once, choose, say
from engine.rulesets.year_zero.combat.action_budget import ACTIONS, has_lost_control
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.state import Card
from engine.stealth.fight_start_and_end import fighters
from engine.world.state import Actor

DECK = "initiative"
"""The name of the dice stream that draws cards. A roll of 1 takes the lowest card left."""


class CardsDrawn(Event, frozen=True, tag="cards-drawn"):
    tone = "mechanics"
    cards: tuple[Phrase, ...]


class CardsReopened(ActorEvent, frozen=True, tag="cards-reopened"):
    tone = "mechanics"


class CardsSwapped(TargetEvent, frozen=True, tag="cards-swapped"):
    tone = "mechanics"


def undealt(ctx: Context) -> list[Actor]:
    dealt = {card.actor for card in ctx.order.cards}
    return [actor for actor in fighters(ctx.world) if actor.id not in dealt and ctx.npc_stats(actor).speed]


def deal(ctx: Context, actors: list[Actor]) -> None:
    """A latecomer whose card has already been passed waits for the next Round."""
    cards = ctx.order.cards
    reached = max((card.number for card in cards if card.state != "waiting"), default=0)
    drawn: list[Card] = []
    for actor in actors:
        for index in range(ctx.npc_stats(actor).speed):
            number = _number_for(ctx, actor, index)
            drawn.append(Card(number, actor.id, "done" if number < reached else "waiting"))
            cards.append(drawn[-1])
    cards.sort(key=lambda card: card.number)  # stable, so a tie goes to the earlier draw
    shown = [card for card in drawn if ctx.world.actors[card.actor].up]
    for seat in ctx.world.seats_with(fighters(ctx.world)):
        seen = [card for card in cards if card in shown and ctx.world.perceives(seat, card.actor)]
        if listed := tuple(_by_holder(seen)):
            ctx.emit(CardsDrawn(listed), [seat])


def _by_holder(cards: Sequence[Card]) -> Iterator[Phrase]:
    """Someone with several cards is named once, or they would seem to be several."""
    for id_ in dict.fromkeys(card.actor for card in cards):
        who, (first, *later) = Noun("actors", id_), (card.number for card in cards if card.actor == id_)
        if later:
            yield say("several-cards", who=who, number=first, later=", ".join(map(str, later)))
        else:
            yield say("card", who=who, number=first)


def _number_for(ctx: Context, actor: Actor, index: int) -> int:
    order = ctx.order
    if not order.deck:
        twin = next((card.actor for card in order.cards if card.actor != actor.id and _alike(ctx, card, actor)), None)
        if twin:
            return [card.number for card in order.cards if card.actor == twin][index]
        order.deck = list(range(1, ctx.rules.cards + 1))
    draws = 2 if ctx.has_perk(actor, "early-card") else 1
    return order.deck.pop(min(ctx.world.dice.die(DECK, len(order.deck)) for _ in range(draws)) - 1)


def _alike(ctx: Context, card: Card, actor: Actor) -> bool:
    holder, npc_stats = ctx.world.actors[card.actor], ctx.npc_stats(actor)
    same = ctx.npc_stats(holder).name == npc_stats.name and ctx.npc_stats(holder).speed == npc_stats.speed
    return same and holder.side == actor.side != "crew"


def exchange(ctx: Context, one: str, other: str) -> None:
    """Swaps the earliest cards of two fighters."""
    cards = ctx.order.cards
    first, second = (next((card for card in cards if card.actor == id_), None) for id_ in (one, other))
    if first and second and ctx.world.actors[one].up and ctx.world.actors[other].up:
        first.actor, second.actor = other, one
        ctx.emit(CardsSwapped(Noun("actors", one), Noun("actors", other)))


def possible_swaps(ctx: Context) -> list[tuple[Actor, Actor]]:
    """Pairs of the crew who can talk. A companion is included only if an NPC acts between the two."""
    world = ctx.world
    order = [actor for card in ctx.order.cards if (actor := world.actors[card.actor]).up]
    crew = [actor for actor in order if actor.side == "crew" and actor.id not in ctx.order.swapped]
    if len(crew) < 2:
        return []
    talkers = [actor for actor in crew if not has_lost_control(ctx, actor)]
    pairs = []
    for one, other in combinations(talkers, 2):
        if one is not other and (ctx.rules.radio or one.zone == other.zone):
            played = world.is_played(one) + world.is_played(other)
            parted = any(actor.side != "crew" for actor in order[order.index(one) : order.index(other)])
            if played + parted > 1:
                pairs.append((one, other))
    return pairs


async def offer_swap(ctx: Context, pairs: list[tuple[Actor, Actor]]) -> None:
    order = ctx.order
    held = {card.actor: card.number for card in order.cards}
    asked = next(actor for pair in pairs for actor in pair if ctx.world.is_played(actor))
    unasked = not (order.reopened or order.swapped)
    offers: list[Offer[tuple[str, ...]]] = [Offer("keep", say("option-keep-order"), (), merit=1, obvious=unasked)]
    for one, other in pairs:
        label = say("option-swap", who=one.noun, target=other.noun, first=held[one.id], second=held[other.id])
        offers.append(Offer(f"swap:{one.id}:{other.id}", label, (one.id, other.id)))
    if pair := await choose(asked.id, "swap", say("prompt-swap"), offers):
        exchange(ctx, *pair)
        order.swapped += pair
    if not (pair and possible_swaps(ctx)):
        order.settled, order.swapped = True, []


def reorderings(ctx: Context, actor: Actor) -> Iterator[Action]:
    """Offers to reopen the order. Once it is settled, the crew are not asked again unless they pick this."""
    if ctx.order.settled and ctx.stance(actor).actions == ACTIONS and possible_swaps(ctx):
        yield Offer("reorder", say("option-reorder"), at_once(_reopen, ctx, actor), merit=-1, minor=True)


def _reopen(ctx: Context, actor: Actor) -> None:
    ctx.order.settled, ctx.order.reopened = False, True
    ctx.emit(CardsReopened(actor.noun))
