"""What players say to each other. It takes no time and changes no game, so any seat may speak at any moment."""

from collections.abc import Collection

from engine.core import AnswerError, Entry, Phrase, Purpose, SeatId, say
from engine.parser import Parser, words_of
from saves.records import Note
from ui.session.commands import preferences, seating
from ui.session.commands.input import Input, parser_for
from ui.session.host.updates import seat_name
from ui.session.seat.messages import ALOUD, TABLE, WHISPER
from ui.session.seat.reports import verbatim

_LONGEST_VERB, _LONGEST_NAME = 4, 12
"""In words."""


def carry_out_chat(typed: Input, line: str) -> bool:
    """Whether the line was for other players, or about this one. Its text is kept as typed, punctuation and all."""
    if len(typed.live.game.seats) == 1 or typed.seat == TABLE:
        return False
    parser = parser_for(typed.client)
    if (name := _after(parser, "chat-name", line)) is not None:
        seating.name_player(typed, name)
        return True
    if (name := _after(parser, "chat-language", line)) is not None:
        preferences.language(typed, name, this_seat_only=True)
        return True
    if (rest := _after(parser, "chat-whisper", line)) is not None:
        return _whisper(typed, parser, rest)
    text = _after(parser, "chat-aloud", line)
    if text is None and (text := _after(parser, "chat-say", line)) and _is_for_the_story(typed, parser, text):
        return False
    if text:
        _send(typed, ALOUD, (*typed.live.game.seats, TABLE), text, private=False)
    return bool(text)


def _after(parser: Parser, verbs: str, line: str) -> str | None:
    """What follows one of these verbs, as it was typed."""
    parts, phrases = line.split(), parser.lexicon.phrases(verbs)
    lengths = range(min(len(parts), _LONGEST_VERB), 0, -1)
    return next((" ".join(parts[at:]) for at in lengths if _is_among(parts[:at], phrases)), None)


def _is_among(parts: list[str], phrases: Collection[tuple[str, ...]]) -> bool:
    return bool(words_of(parts[-1])) and words_of(" ".join(parts)) in phrases


def _is_for_the_story(typed: Input, parser: Parser, text: str) -> bool:
    """ "Say hello to Sato" is, if no player has Sato. So is "say yes" to a question."""
    question = typed.client.question
    if question is None:
        return False
    played = {mate.name for mate in typed.client.view.crew if mate.played}
    named = {noun for token in parser.scene.tokens(text) if not token.small for noun in token.nouns}
    return any(noun.section == "actors" for noun in named - played) or (parser.scene.closed and " " not in text)


def _whisper(typed: Input, parser: Parser, rest: str) -> bool:
    live, (seat, text) = typed.live, _addressee(typed, rest)
    if seat and text:
        _send(typed, WHISPER, (typed.seat, seat), text, private=True, to=seat_name(live, seat))
        typed.hot_seat.call_covers(seat)
        return True
    if rest and _is_for_the_story(typed, parser, rest):
        return False
    if typed.hot_seat.watched:
        in_secret(typed, "")
        return True
    others = tuple(seat_name(live, seat) for seat in live.game.seats if seat != typed.seat)
    raise AnswerError("chat-whom", seats=others)


def _addressee(typed: Input, rest: str) -> tuple[SeatId | None, str]:
    """The one seat with the longest name that opens the text, and what follows the name."""
    live, parts = typed.live, rest.split()
    others = (seat for seat in live.game.seats if seat != typed.seat)
    names = {seat: [*map(words_of, seating.names_of(live, seat, typed.client.narrator))] for seat in others}
    for length in range(min(len(parts), _LONGEST_NAME), 0, -1):
        if meant := [seat for seat in names if _is_among(parts[:length], names[seat])]:
            return meant[0] if len(meant) == 1 else None, " ".join(parts[length:]).lstrip(":, ")
    return None, rest


def _send(typed: Input, key: str, seats: tuple[SeatId, ...], text: str, *, private: bool, **more: Phrase) -> None:
    live = typed.live
    typed.tell()
    said = say(key, speaker=seat_name(live, typed.seat), text=text, **more)
    live.notes.append(Note(len(live.game.journal), Entry(said, seats, "secret" if private else "speech"), private))


def in_secret(typed: Input, _: str) -> None:
    """Lists what can be done unseen. At a shared keyboard it covers the screen first, and later everyone else's."""
    live, seat = typed.live, typed.seat
    if len(live.game.seats) == 1:
        raise AnswerError("chat-alone")
    typed.tell()
    ask = live.ask(typed.client.viewer._replace(watched=False))
    choices = [verbatim(one.in_words) for one in (ask.choices if ask else ()) if one.purpose is Purpose.COVERT]
    for phrase in (say("covert-help", options=len(choices)), *choices):
        live.tell(seat, phrase, "secret", private=True)
    if typed.hot_seat.watched:
        typed.hot_seat.ask_for_cover(seat)
    typed.hot_seat.call_covers(seat)
