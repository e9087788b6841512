"""Who moves with whom in a stealth Turn, and how a group spends its time."""

from collections.abc import Sequence
from functools import partial

from engine.core.phrases import say
from engine.core.prompts import Deed, Offer
from engine.stealth.events import Planned
from engine.world.state import Actor
from engine.world.table import Table

Group = Sequence[Actor]
"""Crew who act together, with their leader first."""


def leader_of(table: Table, actor: Actor) -> Actor | None:
    """Whom they follow. If that leader is down, it is the character that the seat plays instead."""
    if actor.leader is None or actor.post or actor.errand:
        return None
    leader = table.actors[actor.leader]
    if leader.up and leader.side == "crew":
        return leader
    stand_ins = (mate for mate in table.crew() if mate.seat == actor.seat and mate.up and table.is_played(mate))
    return None if table.is_played(actor) else next(stand_ins, None)


def next_group(table: Table) -> Group | None:
    """The next group with moves left. Played characters act before companions who are on their own."""
    ready = [mate for mate in table.crew() if mate.moves > 0 and mate.up]
    if len(ready) < 2:
        return ready or None

    def head(mate: Actor) -> Actor:
        """The leader at the top of their chain. If the chain is a loop, its first member leads, played ones first."""
        chain = [mate]
        while (leader := leader_of(table, chain[-1])) and leader in ready and leader.zone == mate.zone:
            if leader in chain:
                return min(chain[chain.index(leader) :], key=lambda one: (not table.is_played(one), ready.index(one)))
            chain.append(leader)
        return chain[-1]

    heads = [head(mate) for mate in ready]
    first = min((mate for mate in ready if mate in heads), key=lambda mate: not table.is_played(mate))
    return [first, *(mate for mate, led in zip(ready, heads, strict=True) if led is first and mate is not first)]


def has_set_out(table: Table, group: Group) -> bool:
    """Whether the group has used any of this Turn's time."""
    return any(f"busy:{mate.id}" in table.state.this_turn for mate in group)


def spend(table: Table, group: Group, moves: int | None = None) -> None:
    """Spends some moves, or by default the rest of the Turn. A group moves at the pace of its slowest member."""
    left = 0 if moves is None else max(0, min(mate.moves for mate in group) - moves)
    for mate in group:
        mate.moves = left
        table.once_this_turn(f"busy:{mate.id}")


def whole_turn(table: Table, group: Group, offer: Offer[Deed]) -> Offer[Deed]:
    """Makes an action take a whole Turn. A group that has already spent time does it in the next Turn."""
    if has_set_out(table, group):
        return offer.instead(partial(_plan, table, group, offer), say("cost-next-turn"))
    return offer.instead(partial(_work, table, group, offer.value), say("cost-turn"))


async def _work(table: Table, group: Group, deed: Deed) -> None:
    spend(table, group)
    for mate in group:
        mate.hidden = False
    await deed()


async def _plan(table: Table, group: Group, offer: Offer[Deed]) -> None:
    spend(table, group)
    group[0].plan = offer.id
    if table.is_played(group[0]):
        table.emit(Planned(offer.label), table.onlookers(group[0]))
