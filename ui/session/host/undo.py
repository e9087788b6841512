"""Taking back a choice, which is allowed only while it has taught the player nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from engine.core import AnswerError, Entry, Faces, Phrase, Prose
from engine.game import Game
from engine.world import View
from saves.records import Bookmark, Held, Undo
from ui.session.host.client import Client
from ui.session.host.live_game import LiveGame
from ui.session.seat.messages import ALOUD, WHISPER

MAX_UNDOS = 8


@contextmanager
def undoable(client: Client, label: Phrase, notes: int) -> Iterator[None]:
    """Judges by what the seat can see alone, so that whether `undo` works gives nothing away."""
    live, game, stack = client.live, client.live.game, client.live.state.undo
    if not live.is_asked(client.seat):  # its answer is only held
        yield
        return
    held = _held_answers(live)
    undo, view, read = Undo(Bookmark.of(game.progress), notes, label), client.view, len(game.journal)
    yield
    harmless = (
        live.game is game
        and live.is_asked(client.seat)
        and _held_answers(live) == held
        and not any(map(_reveals, client.told_since(read)))
        and _knows_no_more(view, client.view)
    )
    stack[:] = [*stack, undo][-MAX_UNDOS:] if harmless and not live.state.setup.one_life else []


def take_back(live: LiveGame) -> Phrase:
    """Returns the label of what has been taken back."""
    if not live.state.undo:
        raise AnswerError("one-life" if live.state.setup.one_life else "undo-none")
    undo, game = live.state.undo.pop(), live.game
    earlier = Game.resume(game.adventure, undo.bookmark.progress, game.journal)
    chat = (note for note in live.notes[undo.notes :] if note.entry.phrase.key in (ALOUD, WHISPER))
    live.change_game(earlier, [*live.notes[: undo.notes], *(replace(one, after=len(earlier.journal)) for one in chat)])
    return undo.label


def _held_answers(live: LiveGame) -> list[Held]:
    return [seat.held for seat in live.state.seats.values() if seat.held]


def _reveals(entry: Entry) -> bool:
    rolled_or_read = any(isinstance(word, Faces | Prose) for word in entry.phrase.args.values())
    return entry.tone != "tip" and (rolled_or_read or entry.tone not in ("story", "mechanics", "speech"))


def _knows_no_more(before: View, after: View) -> bool:
    def facts(view: View) -> object:
        zones = [(zone.id, zone.known) for zone in view.zones]
        return view.turn, view.round, view.act, zones, view.contacts, view.objectives, view.findings

    def in_sight(view: View) -> set[str]:
        return {zone.id for zone in view.zones if zone.in_sight}

    same_go = before.mode == "stealth" or before.actor == after.actor
    return same_go and facts(before) == facts(after) and in_sight(after) <= in_sight(before)
