"""Starting a game, and bringing one back from its save."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from engine import campaign
from engine.core import ActorId, Difficulty, Entry, Language, say
from engine.game import Game
from engine.loading import restore
from engine.world import CAMPAIGN, Adventure
from saves.errors import SaveError
from saves.records import Note, SessionState, Setup, Snapshot
from saves.recovery import last_good_copy
from saves.store import Contents, SaveFile
from ui.session.host.fault_reports import write_report
from ui.session.host.live_game import LiveGame, Viewer

_FILE_IS_SOUND = ("save-in-use", "save-our-fault", "save-our-fault-reported")


def begin(
    adventure: Adventure,
    language: Language,
    seed: int | None,
    players: int | Sequence[Sequence[ActorId]],
    difficulty: Difficulty,
    *,
    one_life: bool,
) -> LiveGame:
    seed = secrets.randbits(32) if seed is None else seed
    game = Game.new(adventure, seed=seed, players=players, difficulty=difficulty)
    setup = Setup(str(seed), tuple(tuple(game.plays(seat)) for seat in game.seats), difficulty, one_life)
    return LiveGame(game, SessionState(language, setup))


def reopen(path: Path, language: Language | None) -> tuple[LiveGame, SaveFile]:
    try:
        file = SaveFile.open(path)
        try:
            return _read(file, language), file
        except BaseException:
            file.close()
            raise
    except SaveError as error:
        if error.phrase.key not in _FILE_IS_SOUND and path.name:
            error.backup = last_good_copy(path)
        raise


def game_at(adventure: Adventure, snapshot: Snapshot, path: Path) -> Game:
    with _reported_as_a_bug(path):
        return _resumed(_restored(snapshot.document) if snapshot.document else adventure, snapshot)


def _restored(document: Mapping[str, object]) -> Adventure:
    return campaign.restore_leg(document) if CAMPAIGN in document else restore(document, saved=True)


def _resumed(adventure: Adventure, snapshot: Snapshot) -> Game:
    game = Game.resume(adventure, snapshot.bookmark.progress, snapshot.journal)
    for seat in game.seats:
        game.view(seat)
    return game


def _read(file: SaveFile, language: Language | None) -> LiveGame:
    contents = file.read()
    with _reported_as_a_bug(file.path, contents):
        game = _resumed(_restored(contents.document), contents.snapshot)
        live = LiveGame(game, contents.state, notes_for(game, contents.snapshot))
        if game.rewound:
            live.state.undo.clear()
            live.change_game(game, live.notes)
        live.state.language = language or live.state.language
        live.check_showable(Viewer(game.seats[0], False, live.state.language))
    return live


def notes_for(game: Game, snapshot: Snapshot) -> list[Note]:
    """The snapshot's notes, fitted to a journal that changed rules may have shortened, and a note of any rewind."""
    length = len(game.journal)
    notes = [replace(note, after=length) if note.after > length else note for note in snapshot.notes]
    if game.rewound:
        notes.append(Note(length, Entry(say("save-rewound"), tuple(game.seats), "danger")))
    return notes


@contextmanager
def _reported_as_a_bug(path: Path, contents: Contents | None = None) -> Iterator[None]:
    """The rows have passed their checksums, so they are as Bulkhead wrote them, and it ought to read them."""
    try:
        yield
    except Exception as fault:
        if report := contents and write_report(fault, contents):
            raise SaveError("save-our-fault-reported", path, report=str(report)) from fault
        raise SaveError("save-our-fault", path, fault=repr(fault)) from fault
