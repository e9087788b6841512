"""Taking back a choice, which is allowed only while it has taught the player nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.core import AnswerError, Entry, Faces, Phrase, Prose
from engine.game import Game
from engine.world import View
from saves.records import Bookmark, Undo
from ui.session.sitting import Sitting

MAX_UNDOS = 8


@contextmanager
def undoable(sitting: Sitting, label: Phrase, notes: int) -> Iterator[None]:
    """Judges by what the seat can see alone, so that whether `undo` works gives nothing away."""
    game, question, stack = sitting.game, sitting.question, sitting.desk.undo
    undo, view, read = Undo(Bookmark.of(game.progress), notes, label), sitting.view(question.seat), len(game.journal)
    yield
    after = sitting.game.question
    harmless = (
        sitting.game is game
        and after is not None
        and after.seat == question.seat
        and not any(map(_reveals, sitting.told_since(question.seat, read)))
        and _knows_no_more(view, sitting.view(question.seat))
    )
    stack[:] = [*stack, undo][-MAX_UNDOS:] if harmless and not sitting.desk.setup.one_life else []


def take_back(sitting: Sitting) -> Phrase:
    """Returns the label of what has been taken back."""
    if not sitting.desk.undo:
        raise AnswerError("one-life" if sitting.desk.setup.one_life else "undo-none")
    undo, game = sitting.desk.undo.pop(), sitting.game
    sitting.change_game(Game.resume(game.adventure, undo.bookmark.progress, game.journal), sitting.notes[: undo.notes])
    return undo.label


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
