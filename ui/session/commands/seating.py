"""Commands for who plays whom."""

from engine.core import AnswerError, Noun, SeatId, say
from engine.game import seat_left_by
from engine.narration import Narrator
from engine.parser import words_of
from ui.session.commands.information import crew_member
from ui.session.commands.input import Input
from ui.session.host import briefing
from ui.session.host.live_game import LiveGame
from ui.session.host.updates import seat_name

MAX_NAME = 24


def seats(typed: Input, _: str) -> None:
    game = typed.live.game
    typed.tell(*(seat_name(typed.live, seat) for seat in game.seats if game.plays(seat)), say("seats-help"))


def name_player(typed: Input, name: str) -> None:
    """A name must not be mistaken for another player's or a character's, or a whisper could go astray."""
    live, narrator = typed.live, typed.client.narrator
    if len(name) > MAX_NAME or not any(map(str.isalpha, name)):
        raise AnswerError("player-name-unfit", limit=MAX_NAME)
    if any(
        words_of(name) == words_of(one)
        for seat in live.game.seats
        if seat != typed.seat
        for one in names_of(live, seat, narrator)
    ):
        raise AnswerError("player-name-taken")
    typed.client.seat_state.name = name
    typed.tell(say("player-named", seat=seat_name(live, typed.seat)), tone="mechanics")


def names_of(live: LiveGame, seat: SeatId, narrator: Narrator) -> list[str]:
    """The player's own name and their characters', whole and word by word."""
    whole = [live.state.seat(seat).name, *(narrator.say(Noun("actors", id_)) for id_ in live.game.plays(seat))]
    return [name for name in (seat, *whole, *(word for name in whole for word in name.split())) if words_of(name)]


def join(typed: Input, name: str) -> None:
    """A seat that has been left is filled again only for its own character, since its log holds their secrets."""
    mate, game = crew_member(typed, name), typed.live.game
    player = next((seat for seat in game.seats if mate.id in game.plays(seat)), None)
    if player and (player != typed.seat or game.plays(player) == [mate.id]):
        raise AnswerError("seats-taken", who=mate.name)
    seat = seat_left_by(game, mate.id) or f"p{len(game.seats) + 1}"
    if seat != typed.seat:
        typed.client.require_host()
    watched = typed.hot_seat.watched
    _reseat(typed, mate.id, seat)
    if not watched:
        typed.hot_seat.note_look()
    typed.tell(say("seats-joined", number=game.seats.index(seat) + 1, who=mate.name), tone="mechanics")
    typed.live.tell(seat, say("seats-welcome", who=mate.name), "story")
    if not typed.hot_seat.covers:
        for phrase in briefing.held(typed.live.view(typed.client.viewer._replace(seat=seat))):
            typed.live.tell(seat, phrase, "secret", private=True)


def leave(typed: Input, name: str) -> None:
    mate = crew_member(typed, name or typed.client.view.actor)
    if not mate.played:
        raise AnswerError("seats-not-played", who=mate.name)
    if mate.seat != typed.seat:
        raise AnswerError("seats-not-yours", who=mate.name)
    _reseat(typed, mate.id, None)
    typed.tell(say("seats-left", who=mate.name), tone="mechanics")


def links(typed: Input, _: str) -> None:
    """The host's screen draws them itself, because they must never go into a log."""
    raise AnswerError("net-not-hosting")


def _reseat(typed: Input, actor: str, seat: SeatId | None) -> None:
    live = typed.live
    if live.game.result:
        raise AnswerError("parser-game-over")
    with typed.acting():
        live.game.reseat(actor, seat)
        live.moved_on()
    live.state.undo.clear()
