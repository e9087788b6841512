"""Recovers a damaged save from its backup, or from the copy that was kept before a migration."""

from contextlib import closing, suppress
from pathlib import Path

from saves.backups import backup_of, copy, originals_of
from saves.errors import SaveError
from saves.paths import unused
from saves.store import SaveFile, claiming


def last_good_copy(path: Path) -> Path | None:
    """Its backup or, if a newer Bulkhead has written that too, the save as it was before it was migrated."""
    for candidate in (backup_of(path), *originals_of(path)):
        with suppress(SaveError), closing(SaveFile.open(candidate)) as file:
            file.read()
            return candidate
    return None


def recover(path: Path) -> Path:
    """Makes a new save from the last good copy of `path`, and changes neither."""
    return revive(last_good_copy(path) or backup_of(path))


def revive(backup: Path) -> Path:
    """Makes a new save from a copy, beside it or, if that folder is read-only, in the player's folder."""
    with closing(SaveFile.open(backup)) as file:
        file.read()
        path = backup.with_suffix("")
        name = f"{path.stem}-recovered"
        with suppress(SaveError):
            copy(backup, target := unused(path.with_stem(name)))
            return target
        with claiming(name) as target:
            copy(backup, target)
            return target
