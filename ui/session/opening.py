"""Starting a game, and bringing one back from its save."""

import secrets
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from engine.adventure import Adventure
from engine.content.loader import restore
from engine.core.errors import BulkheadError
from engine.core.ids import ActorId, Difficulty, Language
from engine.core.phrases import say
from engine.game import Game
from saves.errors import SaveError
from saves.records import Desk, Setup, Snapshot
from saves.shelf import BACKUP_SUFFIX, backup_of
from saves.store import SaveFile, recover
from ui.session.sitting import Sitting


def begin(
    adventure: Adventure,
    language: Language,
    seed: int | None,
    players: int | Sequence[Sequence[ActorId]],
    difficulty: Difficulty,
    *,
    one_life: bool,
) -> Sitting:
    seed = secrets.randbits(32) if seed is None else seed
    game = Game.new(adventure, seed=seed, players=players, difficulty=difficulty)
    setup = Setup(str(seed), tuple(tuple(game.plays(seat)) for seat in game.seats), difficulty, one_life)
    return Sitting(game, Desk(language, setup))


def reopen(path: Path) -> tuple[Sitting, SaveFile]:
    """A backup is never played in: a fresh save is made from it."""
    if path.suffix == BACKUP_SUFFIX and path.stem and path.exists():
        path = recover(path.with_suffix(""))
    try:
        file = SaveFile.open(path)
        try:
            return _read(file), file
        except BaseException:
            file.close()
            raise
    except SaveError as error:
        if error.phrase.key != "save-in-use" and path.name:
            with suppress(SaveError), closing(SaveFile.open(backup_of(path))) as backup:
                backup.read()
                error.backup = backup.path
        raise


def game_at(adventure: Adventure, snapshot: Snapshot, path: Path) -> Game:
    """The rows have passed their checksums, so whatever the engine cannot take was not written by it."""
    try:
        game = Game.resume(adventure, snapshot.bookmark.progress, snapshot.journal)
        game.view()
    except Exception as error:
        raise SaveError("save-damaged", path) from error
    return game


def _read(file: SaveFile) -> Sitting:
    contents = file.read()
    try:
        adventure = restore(contents.document)
    except BulkheadError as error:
        raise SaveError("save-damaged", file.path) from error
    game = game_at(adventure, contents.snapshot, file.path)
    sitting = Sitting(game, contents.desk, contents.snapshot.notes)
    if game.rewound:
        sitting.desk.undo.clear()
        sitting.change_game(game, sitting.notes)
        sitting.tell(game.question.seat if game.question else game.seats[0], say("save-rewound"), "danger")
    return sitting
