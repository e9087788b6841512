"""What events share: dice, and groups of characters. Each event is declared beside the rule that reports it."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from engine.core import ActorEvent, Die, Faces, Noun, Phrase, Tone
from engine.world.state import Actor


class DiceEvent(ActorEvent, frozen=True):
    """An event that shows dice. `why` is what the `why` command prints for it."""

    tone: ClassVar[Tone] = "mechanics"
    dice: Faces
    why: Phrase


def faces(base: Sequence[int] = (), stress: Sequence[int] = ()) -> Faces:
    return Faces(
        (
            *(Die(face, "base", "hit" if face == 6 else "") for face in base),
            *(Die(face, "stress", "hit" if face == 6 else "bane" if face == 1 else "") for face in stress),
        )
    )


def table_faces(rolled: Sequence[int]) -> Faces:
    """Dice that pick a row, where a 6 is no success."""
    return Faces(tuple(Die(face, "base") for face in rolled))


def signed(number: int) -> str:
    return f"{number:+d}"


def by_zone(actors: Iterable[Actor]) -> list[list[Actor]]:
    """Groups the crew by zone. Each NPC is a group of one, so that no line names an unseen NPC."""
    together: dict[tuple[str, str], list[Actor]] = {}
    for actor in actors:
        together.setdefault((actor.zone, "" if actor.side == "crew" else actor.id), []).append(actor)
    return list(together.values())


def nouns(party: Iterable[Actor]) -> tuple[Noun, ...]:
    return tuple(actor.noun for actor in party)
