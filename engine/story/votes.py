"""Puts a decision to every player. Nobody learns how another has voted until all have."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from engine.core import Event, Noun, Offer, Phrase, Prompt, SeatId, say
from engine.world.state import Actor
from engine.world.world import World

T = TypeVar("T")


class VotesCast(Event, frozen=True, tag="votes-cast"):
    tone = "mechanics"
    label: Phrase
    votes: int
    voters: tuple[Noun, ...]
    """Empty in a secret ballot."""


class VoteCarried(Event, frozen=True, tag="vote-carried"):
    tone = "good"
    label: Phrase
    tied: int
    """1 if the rule for this question settled a tie, and 2 if a lot did."""


def voters(world: World, first: str | None = None) -> list[Actor]:
    """One character for each seat that has any, starting with the seat of `first`."""
    seats = [seat.plays for seat in world.state.seats.values() if seat.plays]
    return [world.actors[plays[0]] for plays in sorted(seats, key=lambda plays: first not in plays)]


async def vote(
    world: World,
    among: Sequence[Actor],
    text: Phrase,
    offers: Sequence[Offer[T]],
    *,
    kind: str = "vote",
    cast: Mapping[str, Offer[T]] | None = None,
    secret: bool = False,
    tie_to: Offer[T] | None = None,
    told: Sequence[SeatId] | None = None,
) -> T:
    """`cast` has the votes that are already known. By default every seat is `told` the result.

    A tie goes to `tie_to`, or else is drawn by lot: were it the first voter's, the second of two would have no say.
    """
    ballots, choices = dict(cast or {}), [offer.instead(offer, offer.cost) for offer in offers]
    waiting = [voter.id for voter in among if voter.id not in ballots]
    question = say("prompt-vote", question=text) if len(among) > 1 else text
    for place, id_ in enumerate(waiting, 1):
        (ballots[id_],) = await Prompt(id_, kind, question, choices, also_for=waiting[place:])
    backers = {one.id: [voter.noun for voter in among if ballots[voter.id].id == one.id] for one in offers}
    most = max(map(len, backers.values()))
    leading = [ballots[voter.id] for voter in among if len(backers[ballots[voter.id].id]) == most]
    if len(leading) == most:
        winner, tied = leading[0], 0
    else:
        winner, tied = (tie_to, 1) if tie_to else (world.dice.pick("rules", "vote", leading), 2)
    if len(among) > 1:
        audience = list(told or world.state.seats)
        for offer in offers:
            if who := backers[offer.id]:
                world.announce(VotesCast(offer.label, len(who), () if secret else tuple(who)), audience)
        world.announce(VoteCarried(winner.label, tied), audience)
    return winner.value
