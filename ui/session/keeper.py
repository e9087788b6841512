"""Keeps a game in its save file, and keeps it going when the file cannot be written."""

from contextlib import suppress
from pathlib import Path

from engine.core.errors import BulkheadError
from engine.core.phrases import Phrase, say
from saves.errors import SaveError
from saves.records import Checkpoint, Snapshot
from saves.shelf import claim_path, remember
from saves.store import Contents, SaveFile, make_way


class Keeper:
    """With no file yet, it makes one in the player's folder at the first chance."""

    def __init__(self, file: SaveFile | None = None) -> None:
        self.file = file
        self.trouble: Phrase | None = None
        """Why the latest prompt is not saved."""
        self.notice: Phrase | None = None
        """What the player should know of where their files have gone."""
        self._unsaved: Contents | None = None
        self._closed = False

    @classmethod
    def at(cls, path: Path, contents: Contents) -> "Keeper":
        """A file that the player names has to work from the start."""
        aside = make_way(path)
        keeper = cls(SaveFile.create(path, contents))
        keeper.notice = say("save-made-way", path=str(path), aside=str(aside)) if aside else None
        return keeper

    def keep(self, contents: Contents) -> None:
        try:
            if self.file:
                self.file.write(contents)
            else:
                self.file = SaveFile.create(claim_path(contents.snapshot.card.scenario), contents)
            self.trouble = self._unsaved = None
        except SaveError as error:
            self.trouble, self._unsaved = error.phrase, contents

    def settle_in(self) -> None:
        """After the first write: a save that cannot be written where it is goes on in the player's folder."""
        self._move_if_stuck()
        if self.file and not self.trouble:
            self.file.back_up()
            remember(self.file.path)

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        if self._unsaved:
            self.keep(self._unsaved)
            self._move_if_stuck()
        if self.file:
            if not self.trouble:
                self.file.back_up()
            self.file.close()

    def checkpoints(self) -> list[Checkpoint]:
        return self.file.checkpoints() if self.file else []

    def add_checkpoint(self, name: str, label: Phrase, snapshot: Snapshot) -> None:
        self._open_file().add_checkpoint(Checkpoint(name, label, snapshot.card), snapshot)

    def snapshot_at(self, name: str) -> Snapshot:
        return self._open_file().snapshot_at(name)

    def _open_file(self) -> SaveFile:
        if self.file is None:
            raise BulkheadError("checkpoint-no-file")
        return self.file

    def _move_if_stuck(self) -> None:
        old, contents = self.file, self._unsaved
        if old and contents and self.trouble:
            with suppress(SaveError):
                self.file = SaveFile.create(claim_path(contents.snapshot.card.scenario), contents)
                self.notice = say("save-moved", trouble=self.trouble, path=str(self.file.path))
                self.trouble = self._unsaved = None
                for checkpoint in old.checkpoints():
                    self.file.add_checkpoint(checkpoint, old.snapshot_at(checkpoint.name))
            if self.file is not old:
                old.close()
