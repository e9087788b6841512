"""Id types and small enumerations. State refers to things by id so that it can be saved directly."""

from typing import Literal, get_args

ActorId = str
ItemId = str
SeatId = str
ThingId = str
ZoneId = str

Language = str
"""A code such as `en` or `pt-br`."""
LANGUAGES: tuple[Language, ...] = ("en", "es")
"""The languages with bundled catalogues."""

Outcome = Literal["win", "mixed", "loss"]
Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


def kind_of(actor: ActorId) -> str:
    """The scenario's id for an actor. A second of the kind `guard` has the id `guard#2`."""
    return actor.partition("#")[0]
