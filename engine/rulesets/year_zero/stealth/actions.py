"""All that these rules add to a group's choices in a stealth Turn."""

from collections.abc import Iterator
from functools import partial

from engine.core.phrases import place, say
from engine.core.prompts import Action, Deed, Offer, Purpose, Refusal, at_once
from engine.rulesets.year_zero.aftermath import aftermath
from engine.rulesets.year_zero.body.load import room_for, why_too_heavy
from engine.rulesets.year_zero.body.medicine import first_aid
from engine.rulesets.year_zero.body.nursing import nursing
from engine.rulesets.year_zero.body.repairs import repairs
from engine.rulesets.year_zero.combat.budget import SLOW
from engine.rulesets.year_zero.combat.doors import door_shots
from engine.rulesets.year_zero.combat.targets import in_the_way, others_in_sight, why_blocked
from engine.rulesets.year_zero.driving import vehicles_in_stealth
from engine.rulesets.year_zero.handling import handling
from engine.rulesets.year_zero.hazards.escape import hauls, wary_ways
from engine.rulesets.year_zero.mind.appeals import appeals
from engine.rulesets.year_zero.mind.command import calming
from engine.rulesets.year_zero.mind.demands import demands
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.refusals import stealth_refusals
from engine.rulesets.year_zero.rescue import watch_for_peril
from engine.rulesets.year_zero.stealth.ambushes import sneak_attacks
from engine.rulesets.year_zero.stealth.locks import lock_work
from engine.rulesets.year_zero.stealth.resting import rests
from engine.rulesets.year_zero.stealth.searching import spent_searches
from engine.rulesets.year_zero.stealth.shelter import shelters
from engine.rulesets.year_zero.stealth.tracking import pings
from engine.rulesets.year_zero.study import studies
from engine.stealth.groups import Group, spend
from engine.world.gear import pick_up


def stealth_actions(ref: Referee, group: Group) -> Iterator[Action]:
    blocked = {refusal.id: refusal for refusal in _blocked_ways(ref, group)}
    yield from blocked.values()
    for action in _actions(ref, group):
        if action.id in blocked:
            continue
        if isinstance(action, Offer):
            action.value = partial(_followed_up, ref, action.value)
        yield action


def _actions(ref: Referee, group: Group) -> Iterator[Action]:
    if ref.ledger.rides:
        yield from vehicles_in_stealth(ref, group)  # first, because the first `go` listed is the one kept
    yield from wary_ways(ref, group)
    yield from pings(ref, group)
    in_sight = others_in_sight(ref, group[0])
    yield from sneak_attacks(ref, group, in_sight)
    for action in (*first_aid(ref, group), *calming(ref, group), *studies(ref, group, in_sight), *hauls(ref, group)):
        yield _takes_a_move(ref, group, action) if isinstance(action, Offer) else action
    for offers in (nursing, repairs, demands):
        yield from offers(ref, group)
    yield from lock_work(ref, group)
    for shot in door_shots(ref, group[0]) if ref.table.is_played(group[0]) else ():
        yield _takes_a_move(ref, group, shot) if isinstance(shot, Offer) else shot
    for mate in group:
        for action in handling(ref, mate):
            if isinstance(action, Offer):
                action.cost = None
            if mate is group[0] or (isinstance(action, Offer) and action.merit > 0):
                yield action
    yield from shelters(ref, group)
    yield from rests(ref, group)
    yield from _burdens(ref, group)
    yield from _forbidden(ref, group)
    yield from spent_searches(ref, group)
    if ref.table.is_played(group[0]):
        yield from appeals(ref, group, in_sight)
        yield from stealth_refusals(ref, group[0], in_sight)


def _blocked_ways(ref: Referee, group: Group) -> Iterator[Refusal]:
    """In a cramped zone a group gets past nobody who is not part of it."""
    for beyond in ref.table.chart.exits[group[0].zone]:
        if reason := why_blocked([other for other in in_the_way(ref, group[0], beyond) if other not in group]):
            yield Refusal(f"go:{beyond}", say("option-crawl", zone=place(beyond)), reason)


def _takes_a_move(ref: Referee, group: Group, offer: Offer[Deed]) -> Offer[Deed]:
    async def deed() -> None:
        spend(ref.table, group, 1)
        await offer.value()

    return offer.instead(deed, say("cost-move")) if offer.cost == SLOW else offer


async def _followed_up(ref: Referee, deed: Deed) -> None:
    await deed()
    await aftermath(ref)
    await watch_for_peril(ref)


def _burdens(ref: Referee, group: Group) -> Iterator[Action]:
    """Replaces the shared `take` for heavy or radioactive items, to refuse it or to advise the AI against it."""
    for gear in ref.state.floors.get(group[0].zone, ()):
        item = ref.item(gear)
        owners = (mate for mate in group if gear.kind in ref.profile(mate).gear and not mate.carries(gear.kind))
        taker = next(owners, group[0])
        if not item.radiation and item.weight <= max(0, room_for(ref, taker)):
            continue
        label = say("option-take", item=gear.noun)
        if reason := why_too_heavy(ref, taker, gear):
            yield Refusal(f"take:{gear.kind}", label, reason)
        else:
            deed = at_once(pick_up, ref.table, taker, gear)
            yield Offer(f"take:{gear.kind}", label, deed, purpose=Purpose.TAKE, thing=gear.kind, merit=-1)


def _forbidden(ref: Referee, group: Group) -> Iterator[Refusal]:
    """Refuses the shared `give` and `borrow` where the item is too heavy."""
    leader = group[0]
    for mate in ref.friends_near(leader):
        room, their_room = room_for(ref, leader), room_for(ref, mate)
        for gear in leader.shown_gear:
            if ref.item(gear).weight > their_room and (reason := why_too_heavy(ref, mate, gear)):
                yield Refusal(
                    f"give:{gear.kind}:{mate.id}", say("option-give", item=gear.noun, target=mate.noun), reason
                )
        for gear in mate.shown_gear:
            if ref.item(gear).weight > room and (reason := why_too_heavy(ref, leader, gear)):
                label = say("option-borrow", item=gear.noun, target=mate.noun)
                yield Refusal(f"borrow:{gear.kind}:{mate.id}", label, reason)
