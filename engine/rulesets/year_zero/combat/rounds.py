"""The order of a fight, one small step at a time."""

from engine.rulesets.year_zero.aftermath import aftermath
from engine.rulesets.year_zero.combat import initiative
from engine.rulesets.year_zero.combat.budget import refresh
from engine.rulesets.year_zero.combat.goes import begin_go, end_go, take_action
from engine.rulesets.year_zero.combat.targets import threats
from engine.rulesets.year_zero.mind.compulsion import is_raging
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.rescue import in_peril
from engine.rulesets.year_zero.sheets import Card
from engine.stealth.fights import close_round, end_fight, fighters, is_decided

FEUD_COOLS = 3
"""Rounds with no attack between crew members, after which a fight with a traitor ends."""


async def fight_step(ref: Referee) -> None:
    fight, order = ref.state.fight, ref.ledger.order
    if fight is None:
        return
    if fight.surprise:
        order.free, fight.surprise = list(fight.surprise.attackers), None
    elif is_decided(ref.table) and not _is_unfinished(ref):
        await end_fight(ref.table)
    elif order.free:
        attacker = ref.table.actors[order.free[0]]
        if not (attacker.up and await take_action(ref, attacker)):
            del order.free[:1]
    elif latecomers := initiative.undealt(ref):
        initiative.deal(ref, latecomers)
    elif order.may_swap and not order.settled and (pairs := initiative.possible_swaps(ref)):
        await initiative.offer_swap(ref, pairs)
    elif card := next((card for card in order.cards if card.state != "done"), None):
        await _play(ref, card)
    else:
        await _next_round(ref)


def _is_unfinished(ref: Referee) -> bool:
    """Whether Rounds go on with no enemy left: someone is raging, fighting a traitor, or in Round-by-Round danger."""
    crew = [actor for actor in fighters(ref.table) if actor.side == "crew" and actor.up]
    hot = ref.state.fight is not None and ref.state.fight.round - ref.ledger.order.feuded <= FEUD_COOLS
    feuding = hot and any(ref.sheet(mate).traitor and threats(ref, mate) for mate in crew)
    return feuding or any(is_raging(ref, mate) for mate in crew) or in_peril(ref)


async def _play(ref: Referee, card: Card) -> None:
    if card.state == "waiting":
        _turn_up_card(ref)
    elif not await take_action(ref, actor := ref.table.actors[card.actor]):
        card.state = "done"
        end_go(ref, actor)


def _turn_up_card(ref: Referee) -> None:
    """Starts the next waiting card, skipping those of fallen fighters who cannot act."""
    order = ref.ledger.order
    order.may_swap = False
    for card in order.cards:
        if card.state == "waiting":
            actor = ref.table.actors[card.actor]
            card.state = "now" if actor.alive and begin_go(ref, actor) else "done"
            if card.state == "done":
                end_go(ref, actor)
            if actor.up or card.state == "now":
                return


async def _next_round(ref: Referee) -> None:
    order = ref.ledger.order
    for card in order.cards:
        card.state = "waiting"
    for actor in fighters(ref.table):
        refresh(ref, actor)
    swaps, order.swaps, order.may_swap = order.swaps, [], True
    await close_round(ref.table, keep_open=_is_unfinished(ref))
    for one, other in swaps if ref.state.fight else ():
        initiative.exchange(ref, one, other)
    await aftermath(ref)
