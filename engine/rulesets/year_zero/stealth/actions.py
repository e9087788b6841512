"""All that these rules add to a group's choices in a stealth Turn."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.core import Action, Deed, Offer, Purpose, Refusal, at_once, place, say
from engine.rulesets.year_zero.after_action import after_action
from engine.rulesets.year_zero.body.medicine import first_aid, nursing_actions
from engine.rulesets.year_zero.body.repairs import repair_actions
from engine.rulesets.year_zero.combat.action_budget import SLOW
from engine.rulesets.year_zero.combat.doors import door_shots
from engine.rulesets.year_zero.combat.targets import in_the_way, others_in_sight, why_blocked
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.gear.actions import gear_actions
from engine.rulesets.year_zero.gear.encumbrance import room_for, why_too_heavy
from engine.rulesets.year_zero.hazards.escape import drag_actions, hazard_moves
from engine.rulesets.year_zero.hazards.rescue import check_for_rescue
from engine.rulesets.year_zero.refusals import stealth_refusals
from engine.rulesets.year_zero.social.command import calm_actions
from engine.rulesets.year_zero.social.manipulating_crew import demands
from engine.rulesets.year_zero.social.requests import appeals
from engine.rulesets.year_zero.stealth.ambushes import sneak_attacks
from engine.rulesets.year_zero.stealth.locks import lock_actions
from engine.rulesets.year_zero.stealth.motion_tracker import ping_actions
from engine.rulesets.year_zero.stealth.observation import study_actions
from engine.rulesets.year_zero.stealth.resting import rest_actions
from engine.rulesets.year_zero.stealth.searching import spent_searches
from engine.rulesets.year_zero.stealth.shelter import shelter_actions
from engine.rulesets.year_zero.vehicles.driving import vehicles_in_stealth
from engine.stealth.groups import Group, spend
from engine.world.gear import pick_up


def stealth_actions(ctx: Context, group: Group) -> Iterator[Action]:
    blocked = {refusal.id: refusal for refusal in _blocked_ways(ctx, group)}
    yield from blocked.values()
    for action in _actions(ctx, group):
        if action.id in blocked:
            continue
        if isinstance(action, Offer):
            action.value = partial(_followed_up, ctx, action.value)
        yield action


def _actions(ctx: Context, group: Group) -> Iterator[Action]:
    if ctx.rules_state.rides:
        yield from vehicles_in_stealth(ctx, group)  # first, because the first `go` listed is the one kept
    yield from hazard_moves(ctx, group)
    yield from ping_actions(ctx, group)
    in_sight = others_in_sight(ctx, group[0])
    yield from sneak_attacks(ctx, group, in_sight)
    for action in (
        *first_aid(ctx, group),
        *calm_actions(ctx, group),
        *study_actions(ctx, group, in_sight),
        *drag_actions(ctx, group),
    ):
        yield _takes_a_move(ctx, group, action) if isinstance(action, Offer) else action
    for offers in (nursing_actions, repair_actions, demands):
        yield from offers(ctx, group)
    yield from lock_actions(ctx, group)
    for shot in door_shots(ctx, group[0]) if ctx.world.is_played(group[0]) else ():
        yield _takes_a_move(ctx, group, shot) if isinstance(shot, Offer) else shot
    yield from _gear(ctx, group)
    yield from shelter_actions(ctx, group)
    yield from rest_actions(ctx, group)
    yield from _risky_pickups(ctx, group)
    yield from _heavy_handovers(ctx, group)
    yield from spent_searches(ctx, group)
    if ctx.world.is_played(group[0]):
        yield from appeals(ctx, group, in_sight)
        yield from stealth_refusals(ctx, group[0], in_sight)


def _gear(ctx: Context, group: Group) -> Iterator[Action]:
    """The leader's, and those that are wise for the others. All who need the same kind of suit put it on at once."""
    actions = [(mate, action) for mate in group for action in gear_actions(ctx, mate)]
    wise = {(mate.id, one.id): one for mate, one in actions if isinstance(one, Offer) and one.merit > 0}
    for mate, action in actions:
        if isinstance(action, Offer) and action.verb == "wear" and action.merit > 0:
            deeds = [one.value for one in wise.values() if one.id == action.id]
            yield action.instead(partial(_in_turn, deeds), None)
        elif mate is group[0]:
            yield action.instead(action.value, None) if isinstance(action, Offer) else action
        elif offer := wise.get((mate.id, action.id)):
            label = say("option-for-other", option=offer.label, who=mate.noun)
            yield replace(offer.instead(offer.value, None), label=label)


async def _in_turn(deeds: list[Deed]) -> None:
    for deed in deeds:
        await deed()


def _blocked_ways(ctx: Context, group: Group) -> Iterator[Refusal]:
    """In a cramped zone a group gets past nobody who is not part of it."""
    zone = group[0].zone
    for beyond in ctx.world.zone_map.exits[zone] if "cramped" in ctx.world.features(zone) else ():
        if reason := why_blocked([other for other in in_the_way(ctx, group[0], beyond) if other not in group]):
            yield Refusal(f"go:{beyond}", say("option-crawl", zone=place(beyond)), reason)


def _takes_a_move(ctx: Context, group: Group, offer: Offer[Deed]) -> Offer[Deed]:
    async def deed() -> None:
        spend(ctx.world, group, 1)
        await offer.value()

    return offer.instead(deed, say("cost-move")) if offer.cost == SLOW else offer


async def _followed_up(ctx: Context, deed: Deed) -> None:
    await deed()
    await after_action(ctx)
    await check_for_rescue(ctx)


def _risky_pickups(ctx: Context, group: Group) -> Iterator[Action]:
    """Replaces the shared `take` for heavy or radioactive items, to refuse it or to advise the AI against it."""
    for gear in ctx.state.floors.get(group[0].zone, ()):
        item = ctx.item(gear)
        owners = (mate for mate in group if gear.kind in ctx.profile(mate).gear and not mate.carries(gear.kind))
        taker = next(owners, group[0])
        if not item.radiation and item.weight <= max(0, room_for(ctx, taker)):
            continue
        label = say("option-take", item=gear.noun)
        if reason := why_too_heavy(ctx, taker, gear):
            yield Refusal(f"take:{gear.kind}", label, reason)
        else:
            deed = at_once(pick_up, ctx.world, taker, gear)
            yield Offer(f"take:{gear.kind}", label, deed, purpose=Purpose.TAKE, thing=gear.kind, merit=-1)


def _heavy_handovers(ctx: Context, group: Group) -> Iterator[Refusal]:
    """Refuses the shared `give` and `borrow` where the item is too heavy."""
    leader = group[0]
    if not (friends := ctx.friends_near(leader)):
        return
    room, carried = room_for(ctx, leader), leader.shown_gear
    for mate in friends:
        their_room = room_for(ctx, mate)
        for gear in carried:
            if ctx.item(gear).weight > their_room and (reason := why_too_heavy(ctx, mate, gear)):
                yield Refusal(
                    f"give:{gear.kind}:{mate.id}", say("option-give", item=gear.noun, target=mate.noun), reason
                )
        for gear in mate.shown_gear:
            if ctx.item(gear).weight > room and (reason := why_too_heavy(ctx, leader, gear)):
                label = say("option-borrow", item=gear.noun, target=mate.noun)
                yield Refusal(f"borrow:{gear.kind}:{mate.id}", label, reason)
