"""Puts a decision to every player. Nobody learns how another has voted until all have."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from engine.core.events import Event
from engine.core.phrases import Noun, Phrase, say
from engine.core.prompts import Offer, Prompt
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
) -> T:
    """`cast` has the votes that are already known. A tie goes to `tie_to`, or else to the earliest voter's choice."""
    ballots, choices = dict(cast or {}), [offer.instead(offer, offer.cost) for offer in offers]
    waiting = [voter.id for voter in among if voter.id not in ballots]
    question = say("prompt-vote", question=text) if len(among) > 1 else text
    for place, id_ in enumerate(waiting, 1):
        (ballots[id_],) = await Prompt(id_, kind, question, choices, also_for=waiting[place:])
    backers = {one.id: [voter.noun for voter in among if ballots[voter.id].id == one.id] for one in offers}
    most = max(map(len, backers.values()))
    leading = [ballots[voter.id] for voter in among if len(backers[ballots[voter.id].id]) == most]
    is_tied = len(leading) > most
    winner = tie_to if is_tied and tie_to else leading[0]
    if len(among) > 1:
        everyone = list(world.state.seats)
        for offer in offers:
            if who := backers[offer.id]:
                world.announce(VotesCast(offer.label, len(who), () if secret else tuple(who)), everyone)
        world.announce(VoteCarried(winner.label, int(is_tied)), everyone)
    return winner.value
