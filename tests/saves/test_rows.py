"""A save holds the rows of its last write, and none from a line of play that was taken back."""

from contextlib import closing
from dataclasses import replace

import pytest
from msgspec import structs

from engine.game.game import Game
from engine.loading.loader import load_text
from saves.records import Note, SessionState, Snapshot
from saves.store import Contents, SaveFile
from tests.ships import ship


@pytest.fixture(scope="module")
def game():
    game = Game.new(load_text(ship()))
    for pick in ("go:spine", "wait", "hide"):
        game.answer(pick)
    return game


def holding(contents, journal, notes):
    bookmark = structs.replace(contents.snapshot.bookmark, settled=len(journal))
    return replace(
        contents, snapshot=structs.replace(contents.snapshot, bookmark=bookmark, journal=journal, notes=notes)
    )


@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize(("kept", "added"), [(3, 0), (2, 0), (1, 0), (0, 0), (1, 1), (2, 1), (0, 3), (3, 1)])
def test_rows_that_were_taken_back_are_gone_from_the_file(tmp_path, game, kept, added, reopened):
    path, journal = tmp_path / "game.bulkhead", game.journal
    whole = Contents(game.adventure.document, SessionState(), Snapshot.of(game, game.view()))
    contents = holding(whole, journal[:3], [Note(0, entry) for entry in journal[:3]])
    file = SaveFile.create(path, contents)
    if reopened:
        file.close()
        file = SaveFile.open(path)
        contents = file.read()
    new = journal[3 : 3 + added]
    entries = [*contents.snapshot.journal[:kept], *new]
    notes = [*contents.snapshot.notes[:kept], *(Note(1, entry) for entry in new)]
    with closing(file):
        file.write(holding(contents, entries, notes))
    with closing(SaveFile.open(path)) as file:
        stored = file.read().snapshot
    assert (len(stored.journal), [note.after for note in stored.notes]) == (kept + added, [0] * kept + [1] * added)
    assert [entry.phrase.key for entry in stored.journal] == [entry.phrase.key for entry in entries]
