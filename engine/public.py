"""What the whole table may see: its view, its log and its form of the waiting question.

A screen that several players can see is drawn from these alone.
"""

from dataclasses import replace

from msgspec import Struct

from engine.core.events import Entry
from engine.core.ids import ActorId, SeatId
from engine.game import Game, Question
from engine.view import View
from engine.viewing import view_for_table
from engine.world.knowledge import common_knowledge

_NEARBY = 60
"""What is told to each seat in turn lies within this many entries of the journal."""


class Schedule(Struct, frozen=True):
    """The public facts that decide when a seat is given the screen to itself."""

    briefings: int
    """How many times the story has called for it to be shown its secrets."""
    turn: int
    apart: bool
    """The crew are split up with no radio, so each seat has a story of its own."""


def table_view(game: Game, seat: SeatId | None = None) -> View:
    """Centred on the character of `seat`, by default the one who is being asked."""
    question = game.question
    seat = seat or (question.seat if question else game.seats[0])
    return view_for_table(game.truth, seat, question.actor if question and question.seat == seat else None)


def table_question(game: Game) -> Question | None:
    """Without the options that exist because of a secret, or that name a place which only some have heard of."""
    question = game.question
    if question is None:
        return None
    known = {None, *common_knowledge(game.truth).zones}
    return replace(question, options=[one for one in question.options if not one.secret and one.zone in known])


def table_log(game: Game) -> list[Entry]:
    """What every seat was told, once each. A game that has only ever had one seat has nothing to keep back."""
    alone = len(game.seats) == 1
    told = (at for at, entry in enumerate(game.journal) if _seats_at(game, at)[0] in entry.audience)
    return [game.journal[at] for at in told if alone or is_public(game, at)]


def is_public(game: Game, at: int) -> bool:
    """Whether every seat was told this entry of the journal, together or each in turn. A tip is for anyone."""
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
    table = game.truth
    apart = not table.scenario.rules.radio and len({mate.zone for mate in table.crew() if not mate.away}) > 1
    return Schedule(table.state.seats[seat].briefings, table.state.turn, apart)


def is_led(game: Game, seat: SeatId) -> bool:
    """Whether its characters all follow another seat's or are down, so that it may not be asked for a long time."""
    actors = game.truth.actors
    own = (actors[id_] for id_ in game.plays(seat))
    return all(not mate.up or (mate.leader and actors[mate.leader].seat != seat) for mate in own)


def seat_left_by(game: Game, actor: ActorId) -> SeatId | None:
    """The empty seat whose own character this was."""
    return next((name for name, seat in game.truth.state.seats.items() if not seat.plays and seat.owns(actor)), None)


def _seats_at(game: Game, at: int) -> list[SeatId]:
    """Those that had joined by then. One that has been left since counts only if they all have."""
    joined = [name for name, seat in game.truth.state.seats.items() if seat.joined <= at]
    return [name for name in joined if game.plays(name)] or joined
