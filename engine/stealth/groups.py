"""Who moves with whom in a stealth Turn, and how a group spends its time."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core import Deed, Event, Offer, Purpose, place, say
from engine.stealth.events import CrawlPlanned, Planned, PlannedLate, WorkedUnseen
from engine.world.countdowns import countdowns
from engine.world.state import Actor
from engine.world.world import World

Group = Sequence[Actor]
"""Crew who act together, with their leader first."""


def leader_of(world: World, actor: Actor) -> Actor | None:
    """Whom they follow. If that leader is down, it is the character that the seat plays instead."""
    if actor.leader is None or actor.post or actor.errand:
        return None
    leader = world.actors[actor.leader]
    if leader.up and leader.side == "crew":
        return leader
    stand_ins = (mate for mate in world.crew() if mate.seat == actor.seat and mate.up and world.is_played(mate))
    return None if world.is_played(actor) else next(stand_ins, None)


def next_group(world: World) -> Group | None:
    return next(groups_to_move(world), None)


def groups_to_move(world: World) -> Iterator[Group]:
    return groups_among(world, [mate for mate in world.crew() if mate.moves > 0 and world.rules.can_act(mate)])


def groups_among(world: World, ready: Sequence[Actor]) -> Iterator[Group]:
    """In the order in which they act. Played characters come before companions who are on their own."""
    heads = [_head(world, ready, mate) for mate in ready]
    firsts = [mate for mate in ready if mate in heads]
    if len(firsts) > 1:
        firsts.sort(key=partial(_place_in_order, world))
    for first in firsts:
        yield [first, *[mate for mate, led in zip(ready, heads, strict=True) if led is first and mate is not first]]


def _head(world: World, ready: Sequence[Actor], mate: Actor) -> Actor:
    """The leader at the top of their chain. If the chain is a loop, its first member leads, played ones first."""
    chain = [mate]
    while (leader := leader_of(world, chain[-1])) and leader in ready and leader.zone == mate.zone:
        if leader in chain:
            return min(chain[chain.index(leader) :], key=lambda one: (not world.is_played(one), ready.index(one)))
        chain.append(leader)
    return chain[-1]


def _place_in_order(world: World, mate: Actor) -> tuple[bool, int]:
    played = world.is_played(mate)
    return not played, -mate.moves if played and world.state.alternating else 0


def has_set_out(world: World, group: Group) -> bool:
    """Whether the group has used any of this Turn's time."""
    return any(f"busy:{mate.id}" in world.state.this_turn for mate in group)


def spend(world: World, group: Group, moves: int | None = None) -> None:
    """Spends some moves, or by default the rest of the Turn. A group moves at the pace of its slowest member."""
    left = 0 if moves is None else max(0, min(mate.moves for mate in group) - moves)
    for mate in group:
        mate.moves = left
        world.once_this_turn(f"busy:{mate.id}")


def whole_turn(world: World, group: Group, offer: Offer[Deed]) -> Offer[Deed]:
    """Makes an action take a whole Turn. A group that has already spent time does it in the next Turn."""
    if has_set_out(world, group):
        return offer.instead(
            partial(_plan, world, group, offer), say("cost-too-late" if _is_last_turn(world) else "cost-next-turn")
        )
    return offer.instead(partial(_work, world, group, offer.value), say("cost-turn"))


def _is_last_turn(world: World) -> bool:
    """Whether a countdown that the players can see runs out as this Turn ends."""
    return any(left == 1 for _, left in countdowns(world))


async def _work(world: World, group: Group, deed: Deed) -> None:
    spend(world, group)
    for mate in group:
        mate.hidden = False
    note_unaware_enemies(world, group)
    await deed()


def note_unaware_enemies(world: World, group: Group) -> None:
    """Says why the enemies beside them do not react to what they are about to do."""
    actor = group[0]
    in_view = (npc for npc in world.in_zone(actor.zone) if npc.side == "hostile" and not npc.hidden)
    able = (npc for npc in in_view if npc.pace and world.rules.can_act(npc))
    if unaware := tuple(npc.noun for npc in able if npc.mind and actor.id in npc.mind.overlooked):
        world.emit(WorkedUnseen(unaware), world.seats_with(group))


async def _plan(world: World, group: Group, offer: Offer[Deed]) -> None:
    spend(world, group)
    group[0].plan = offer.id
    if world.is_played(group[0]):
        world.emit(_notice_of_plan(world, offer), world.onlookers(group[0]))


def _notice_of_plan(world: World, offer: Offer[Deed]) -> Event:
    if _is_last_turn(world):
        return PlannedLate(offer.label)
    return CrawlPlanned(place(offer.zone)) if offer.purpose is Purpose.MOVE and offer.zone else Planned(offer.label)
