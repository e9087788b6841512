"""What befalls several people at once is told once."""

from collections.abc import Iterable

from engine.core.phrases import Noun
from engine.world.state import Actor


def parties(actors: Iterable[Actor]) -> list[list[Actor]]:
    """The crew by zone. Each NPC stands alone, since a line that named an unseen one would give it away."""
    together: dict[tuple[str, str], list[Actor]] = {}
    for actor in actors:
        together.setdefault((actor.zone, "" if actor.side == "crew" else actor.id), []).append(actor)
    return list(together.values())


def nouns(party: Iterable[Actor]) -> tuple[Noun, ...]:
    return tuple(actor.noun for actor in party)
