"""State refers to things by id, never by object, so that it can be saved as it stands."""

from typing import Literal, get_args

ActorId = str
ItemId = str
SeatId = str
ThingId = str
ZoneId = str

Language = Literal["en", "es"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

Outcome = Literal["win", "mixed", "loss"]
Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
