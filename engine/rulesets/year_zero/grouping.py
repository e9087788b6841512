"""Groups characters, so that what happens to several at once is reported in one line."""

from collections.abc import Iterable

from engine.core.phrases import Noun
from engine.world.state import Actor


def by_zone(actors: Iterable[Actor]) -> list[list[Actor]]:
    """Groups the crew by zone. Each NPC is a group of one, so that no line names an unseen NPC."""
    together: dict[tuple[str, str], list[Actor]] = {}
    for actor in actors:
        together.setdefault((actor.zone, "" if actor.side == "crew" else actor.id), []).append(actor)
    return list(together.values())


def nouns(party: Iterable[Actor]) -> tuple[Noun, ...]:
    return tuple(actor.noun for actor in party)
