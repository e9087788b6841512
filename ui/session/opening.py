"""Starting a game, and bringing one back from its save."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from engine.adventure import Adventure
from engine.content.loader import restore
from engine.core.ids import ActorId, Difficulty, Language
from engine.core.phrases import say
from engine.game import Game
from saves.errors import SaveError
from saves.records import Desk, Setup, Snapshot
from saves.store import SaveFile, last_good_copy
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
    try:
        file = SaveFile.open(path)
        try:
            return _read(file), file
        except BaseException:
            file.close()
            raise
    except SaveError as error:
        if error.phrase.key != "save-in-use" and path.name:
            error.backup = last_good_copy(path)
        raise


def game_at(adventure: Adventure, snapshot: Snapshot, path: Path) -> Game:
    with _or_damaged(path):
        game = Game.resume(adventure, snapshot.bookmark.progress, snapshot.journal)
        for seat in game.seats:
            game.view(seat)
    return game


def _read(file: SaveFile) -> Sitting:
    contents = file.read()
    with _or_damaged(file.path):
        game = game_at(restore(contents.document), contents.snapshot, file.path)
        sitting = Sitting(game, contents.desk, contents.snapshot.notes)
        if game.rewound:
            sitting.desk.undo.clear()
            sitting.change_game(game, sitting.notes)
            sitting.tell(sitting.seat, say("save-rewound"), "danger")
        sitting.rehearse()
    return sitting


@contextmanager
def _or_damaged(path: Path) -> Iterator[None]:
    """The rows have passed their checksums, so whatever the engine cannot take was not written by it."""
    try:
        yield
    except Exception as error:
        raise SaveError("save-damaged", path) from error
