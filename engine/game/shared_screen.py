"""The view, log and question that all players may see. A shared screen is drawn from these alone."""

from dataclasses import replace

from msgspec import Struct

from engine.core import ActorId, Entry, Question, SeatId
from engine.game.game import Game
from engine.world.knowledge import common_knowledge
from engine.world.view import View
from engine.world.view_builder import view_for_table

_NEARBY = 60
"""Copies of one event, told to each seat separately, are at most this many journal entries apart."""


class Schedule(Struct, frozen=True):
    """The public facts that decide when a seat gets the screen to itself."""

    briefings: int
    """How many private briefings the story has called for this seat."""
    turn: int
    apart: bool
    """Whether the crew are split up and not all on the air, so that the seats see different events."""


def table_view(game: Game, seat: SeatId | None = None) -> View:
    """The shared view, centred on the character of `seat` (by default, the one being asked)."""
    question = game.question
    seat = seat or (question.seat if question else game.seats[0])
    return view_for_table(game.truth, seat, question.actor if question and question.seat == seat else None)


def table_question(game: Game) -> Question | None:
    """The question without its secret options, or those that name a zone that only some seats know."""
    question = game.question
    if question is None:
        return None
    known = {None, *common_knowledge(game.truth).zones}
    return replace(question, options=[one for one in question.options if not one.secret and one.zone in known])


def table_log(game: Game) -> list[Entry]:
    """The entries that every seat was told, once each. A game that has only ever had one seat hides nothing."""
    alone = len(game.seats) == 1
    return [
        entry for at, entry in enumerate(game.journal) if is_first_copy(game, at) and (alone or is_public(game, at))
    ]


def is_first_copy(game: Game, at: int) -> bool:
    """An event that the seats are told separately is in the journal once for each. This picks one of them."""
    return _seats_at(game, at)[0] in game.journal[at].audience


def is_public(game: Game, at: int) -> bool:
    """Whether every seat was told this journal entry, together or separately. Tips are always public."""
    journal, seats = game.journal, set(_seats_at(game, at))
    entry = journal[at]
    if entry.tone == "secret" or not entry.audience:
        return False
    if entry.tone == "tip" or seats <= {*entry.audience}:
        return True
    nearby = journal[max(0, at - _NEARBY) : at + _NEARBY]
    alike = (other for other in nearby if (other.phrase, other.tone) == (entry.phrase, entry.tone))
    return seats <= {seat for other in alike for seat in other.audience}


def schedule(game: Game, seat: SeatId) -> Schedule:
    world = game.truth
    crew = [mate for mate in world.crew() if not mate.away]
    apart = not all(map(world.is_on_air, crew)) and len({mate.zone for mate in crew}) > 1
    return Schedule(world.state.seats[seat].briefings, world.state.turn, apart)


def is_led(game: Game, seat: SeatId) -> bool:
    """Whether the seat's characters are all down or following another seat's, so it may not be asked for long."""
    actors = game.truth.actors
    own = (actors[id_] for id_ in game.plays(seat))
    return all(not mate.up or (mate.leader and actors[mate.leader].seat != seat) for mate in own)


def seat_left_by(game: Game, actor: ActorId) -> SeatId | None:
    """The empty seat that used to own this character."""
    return next((name for name, seat in game.truth.state.seats.items() if not seat.plays and seat.owns(actor)), None)


def left_by(game: Game, seat: SeatId) -> list[ActorId]:
    """The crew whom the AI plays for a seat that is now empty."""
    return [mate.id for mate in game.truth.crew() if seat_left_by(game, mate.id) == seat]


def _seats_at(game: Game, at: int) -> list[SeatId]:
    """The seats that had joined by this entry. Empty seats count only if all are empty."""
    joined = [name for name, seat in game.truth.state.seats.items() if seat.joined <= at]
    return [name for name in joined if game.plays(name)] or joined
