"""Keeps a game in its save file, and keeps it going when the file cannot be written."""

from contextlib import suppress
from pathlib import Path

from engine.core import BulkheadError, Phrase, say
from saves.errors import SaveError
from saves.listing import remember
from saves.store import Contents, SaveFile, duplicate, make_way, new_save


class Autosave:
    """With no file yet, it makes one in the player's folder at the first chance."""

    def __init__(self, file: SaveFile | None = None) -> None:
        self.file = file
        self.trouble: Phrase | None = None
        """Why the latest prompt is not saved."""
        self.notice: Phrase | None = None
        """That a file has been moved. It is shown until the next input."""
        self.latest: Contents | None = None
        """What it was last given to write."""
        self._closed = False

    @classmethod
    def at(cls, path: Path, contents: Contents) -> "Autosave":
        """A file that the player names has to work from the start."""
        aside = make_way(path)
        autosave = cls(SaveFile.create(path, contents))
        autosave.notice = say("save-made-way", path=str(path), aside=str(aside)) if aside else None
        return autosave

    def write(self, contents: Contents) -> None:
        """Moves to a new file after two failures in a row, or at once if the file is gone."""
        self.latest, failed_before = contents, self.trouble is not None
        try:
            if self.file:
                self.file.write(contents)
            else:
                self.file = new_save(contents)
            self.trouble = None
        except SaveError as error:
            self.trouble = error.phrase
            if failed_before or (self.file and self.file.is_gone):
                self._move_if_failing()

    @property
    def warning(self) -> Phrase | None:
        return say("save-failing", trouble=self.trouble) if self.trouble else self.notice

    def start(self, contents: Contents) -> None:
        """The first write. A save that cannot be written where it is moves to the player's folder."""
        self.write(contents)
        self._move_if_failing()
        if self.file and not self.trouble:
            if told := self.file.claim_backup():
                self.notice = say("save-notices", first=self.notice, second=told) if self.notice else told
            self.file.back_up()
            remember(self.file.path)

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        if self.trouble and self.latest:
            self.write(self.latest)
        self.back_up()
        if self.file:
            self.file.close()

    def back_up(self) -> None:
        """A file that was damaged during play must not replace the last good copy."""
        if self.file and not self.trouble:
            try:
                self.file.check()
            except SaveError as error:
                self.trouble = error.phrase
                self._move_if_failing()
        if self.file and not self.trouble:
            self.file.back_up()

    def delete_checkpoint(self, name: str) -> None:
        self.open_file().delete_checkpoint(name)
        self.back_up()  # a backup that holds more than its save would be taken for another game's

    def keep_copy(self, contents: Contents) -> Path:
        """For a game that no checkpoint could bring back."""
        file = self.open_file()
        file.write(contents)
        return duplicate(file.path)

    def open_file(self) -> SaveFile:
        if self.file is None:
            raise BulkheadError("checkpoint-no-file")
        return self.file

    def _move_if_failing(self) -> None:
        old, contents = self.file, self.latest
        if old and contents and self.trouble:
            with suppress(SaveError):
                self.file = new_save(contents)
                self.notice = say("save-moved", trouble=self.trouble, path=str(self.file.path))
                self.trouble = None
                for checkpoint in old.checkpoints():
                    with suppress(SaveError):  # one that is damaged must not cost the rest
                        self.file.add_checkpoint(checkpoint, old.snapshot_at(checkpoint.name))
            if self.file is not old:
                old.close()
