"""Points to come back to: the start of each Act, the player's named saves, and wherever a load or a restart left.

None is ever replaced. When a name is used again, the position that had it gets the name with a number.
"""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from itertools import count

import msgspec
from msgspec import Struct

from engine.core import LANGUAGES, AnswerError, BulkheadError, Phrase, Prose, quote, say
from engine.game import Game
from engine.narration import Narrator
from engine.parser import words_of
from engine.text import printable
from saves.errors import SaveError
from saves.paths import unquoted
from saves.records import Checkpoint, Snapshot
from ui.session.host.autosave import Autosave
from ui.session.host.live_game import LiveGame
from ui.session.host.start_and_resume import game_at, notes_for

PREVIOUS = "previous"
NAMED = "checkpoint-named"
"""The key of the label of a checkpoint that the player has named."""


class Checkpoints(Struct, frozen=True):
    """The methods that change something return what to tell the player."""

    live: LiveGame
    autosave: Autosave | None
    narrator: Narrator

    def all(self) -> list[Checkpoint]:
        return self.autosave.file.checkpoints() if self.autosave and self.autosave.file else []

    def mark_act(self, act: int) -> None:
        """A full disk has been reported already, by the save that comes first."""
        with suppress(BulkheadError):
            self._add(f"act {act}", say("checkpoint-act", act=act))
        if self.autosave and act > 1:
            self.autosave.back_up()

    def mark_port(self, number: int) -> None:
        with suppress(BulkheadError):
            self._add(f"port {number}", say("checkpoint-port", port=number))

    def save_as(self, name: str) -> list[Phrase]:
        name = _tidy(unquoted(name))
        if not name or _is_reserved(name):
            raise AnswerError("checkpoint-reserved", name=name)
        told, in_use = [say("checkpoint-made", name=name)], any(point.name == name for point in self.all())
        if older := self._add(name, _label(name)):
            told.append(say("checkpoint-reused", name=older.name))
        elif in_use:
            told.append(say("checkpoint-unchanged"))
        return told

    def load(self, name: str) -> list[Phrase]:
        autosave, checkpoint = self._autosave(), self._find(name)
        file = autosave.open_file()
        snapshot = file.snapshot_at(checkpoint.name)
        game = game_at(self.live.game.adventure, snapshot, file.path)
        told = self._keep_previous()
        self.live.state.undo.clear()
        self.live.change_game(game, notes_for(game, snapshot))
        return [say("checkpoint-loaded", name=self.name_of(checkpoint)), *told]

    def delete(self, name: str) -> list[Phrase]:
        """It cannot be undone, so the name must be exact."""
        autosave, checkpoint = self._autosave(), self._find(name)
        listed = self.name_of(checkpoint)
        if name != checkpoint.name and _tidy(unquoted(name)) not in (_tidy(checkpoint.name), listed):
            raise AnswerError("checkpoint-name-exactly", name=listed)
        autosave.delete_checkpoint(checkpoint.name)
        return [say("checkpoint-deleted", name=listed)]

    def restart(self) -> list[Phrase]:
        """With the next seed: the same dice would make the second try a matter of memory."""
        state, old = self.live.state, self.live.game
        seed = int(state.setup.seed) + 1
        game = Game.new(old.adventure, seed=seed, players=state.setup.players or 1, difficulty=state.setup.difficulty)
        if state.setup.one_life:
            told = self.keep_copy()
        else:
            told = [say("checkpoint-restart-kept"), *self._keep_previous()] if self.autosave else []
        state.undo.clear()
        state.setup = msgspec.structs.replace(state.setup, seed=str(seed))
        self.live.change_game(game, ())
        return [say("restarted"), *told]

    def keep_copy(self) -> list[Phrase]:
        """Saves the game as it stands in a file of its own."""
        if self.autosave is None:
            return []
        path = self.autosave.keep_copy(self.live.contents())
        return [say("save-copy-kept", path=printable(quote(str(path))))]

    def name_of(self, checkpoint: Checkpoint) -> str:
        """The game's own checkpoints go by a name in the player's language."""
        if checkpoint.label.key == NAMED:
            return checkpoint.name
        return self.narrator.fragment(Phrase(f"{checkpoint.label.key}-name", checkpoint.label.args))

    def _keep_previous(self) -> list[Phrase]:
        """Raises if the position cannot be kept, so that it is not left."""
        older = self._add(PREVIOUS, say("checkpoint-left"))
        return [say("checkpoint-left-earlier", name=self.name_of(older))] if older else []

    def _add(self, name: str, label: Phrase) -> Checkpoint | None:
        """Returns the checkpoint that now holds the position which had this name, if that was another."""
        file, snapshot, points = self._autosave().open_file(), self.live.snapshot(), self.all()
        new = Checkpoint(name, label, snapshot.summary)
        old = next((point for point in points if point.name == name), None)
        if old is None or self._holds(old, snapshot):
            file.add_checkpoint(new, snapshot)
            return None
        duplicate = None if label.key == NAMED else self._duplicate_of(old, points)
        taken = {point.name for point in points}
        older = duplicate or next(one for number in count(1) if (one := _numbered(old, number)).name not in taken)
        file.add_checkpoint(new, snapshot, None if duplicate else older)
        return older

    def _duplicate_of(self, old: Checkpoint, points: list[Checkpoint]) -> Checkpoint | None:
        """A numbered one with the same position, so that going to and fro does not fill the file."""
        numbered = [one for one in points if one.label.key == f"{old.label.key}-older" and one.summary == old.summary]
        with suppress(SaveError):
            snapshot = self._autosave().open_file().snapshot_at(old.name)
            return next((one for one in numbered if self._holds(one, snapshot)), None)
        return None

    def _holds(self, checkpoint: Checkpoint, snapshot: Snapshot) -> bool:
        """One that cannot be read is kept like any other."""
        with suppress(SaveError):
            stored = self._autosave().open_file().snapshot_at(checkpoint.name)
            return stored.bookmark.progress == snapshot.bookmark.progress
        return False

    def _find(self, name: str) -> Checkpoint:
        """By its name as typed; else in any case; else without accents and marks, or by its label."""
        points, narrator = self.all(), self.narrator
        if exact := next((one for one in points if one.name == name), None):
            return exact
        readings: tuple[Callable[[str], object], ...] = (str, str.casefold, words_of)
        for read in readings:
            wanted = read(_tidy(unquoted(name)))
            found = [one for one in points if wanted and wanted in (read(_tidy(one.name)), read(self.name_of(one)))]
            if len(found) > 1:
                raise AnswerError("checkpoint-which", names=tuple(map(self.quoted, found)))
            if found:
                return found[0]
        said = words_of(name)
        for one in points:
            if said and words_of(narrator.say(one.label)) == said:
                return one
        raise AnswerError("checkpoint-unknown", name=unquoted(name))

    def quoted(self, checkpoint: Checkpoint) -> Phrase:
        return say("parser-quoted", label=self.name_of(checkpoint))

    def _autosave(self) -> Autosave:
        if self.live.state.setup.one_life:
            raise AnswerError("one-life")
        if self.autosave is None:
            raise AnswerError("checkpoint-no-file")
        return self.autosave


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _label(name: str) -> Phrase:
    return say(NAMED, name=Prose({"": name}))


def _numbered(checkpoint: Checkpoint, number: int) -> Checkpoint:
    name, label = f"{checkpoint.name} ({number})", checkpoint.label
    older = _label(name) if label.key == NAMED else Phrase(f"{label.key}-older", {**label.args, "number": number})
    return Checkpoint(name, older, checkpoint.summary)


def _is_reserved(name: str) -> bool:
    """In any language, since a game can change its own."""
    pattern = re.sub(r"\d+", "1", " ".join(words_of(name)))
    own = (say("checkpoint-left-name"), say("checkpoint-act-name", act=1), say("checkpoint-port-name", port=1))
    names = [Narrator(language).fragment(phrase) for language in LANGUAGES for phrase in own]
    return any(pattern in (one, f"{one} 1") for one in names)
