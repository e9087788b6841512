"""Waking sleepers."""

from collections.abc import Iterable

from engine.core.events import Event
from engine.core.phrases import Noun
from engine.rulesets.year_zero.body.parties import nouns, parties
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor


class Roused(Event, frozen=True, tag="roused"):
    who: tuple[Noun, ...]


def wake(ref: Referee, actors: Iterable[Actor]) -> None:
    for party in parties(actor for actor in actors if ref.sheet(actor).asleep):
        for sleeper in party:
            ref.sheet(sleeper).asleep = 0
        ref.emit(Roused(nouns(party)))


def disturb(ref: Referee, actor: Actor) -> None:
    """Cancels their rest, and wakes them and their friends in the zone."""
    ref.sheet(actor).resting = False
    wake(ref, [actor, *ref.friends_near(actor)])
