"""What each release stored. When some of it stops opening, fix the code or write a migration: never make it again."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing

import msgspec
import pytest

from engine.ai.bots.strategies import BOTS
from engine.characters.crew_slots import cast, open_places
from engine.core.events import Entry
from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.loading.folders import main_files
from engine.loading.loader import load
from engine.narration.narrator import Narrator
from saves.characters import load_character
from saves.records import Note
from tests.saves.make_fixtures import FIXTURES, events_among, standing
from tests.saves.playthroughs import kinds_in
from ui.session import Session
from ui.settings import Settings, load_settings, settings_faults

RELEASES = sorted(FIXTURES.iterdir())
SAVES = sorted(FIXTURES.glob("*/*.bulkhead.gz"))
MOST_ANSWERS = 20_000


def named(path):
    return path.relative_to(FIXTURES).as_posix().partition(".")[0]


def rows(fixture, table, kind, where=""):
    """Read with none of the code that opens a save."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(gzip.decompress(fixture.read_bytes()))
        return [msgspec.json.decode(body, type=kind) for (body,) in db.execute(f"SELECT body FROM {table} {where}")]


@pytest.mark.parametrize("fixture", SAVES, ids=named)
def test_an_old_save_opens_where_it_was_left_with_its_whole_log_and_plays_to_an_end(fixture, tmp_path):
    save = tmp_path / "old.bulkhead"
    save.write_bytes(gzip.decompress(fixture.read_bytes()))
    journal, notes = rows(fixture, "journal", Entry), [note.entry for note in rows(fixture, "notes", Note)]
    with Session.resume(save) as session:
        session.do("hand-overs", "never")
        assert_is_where_it_was_left(session, json.loads(fixture.with_suffix("").with_suffix(".json").read_text()))
        assert session.game.journal[: len(journal)] == journal
        assert [note.entry for note in session._live.notes[: len(notes)]] == notes
        logged = sum(len(line.events) for line in session.log)  # a paragraph may tell several events
        assert logged >= sum(session.seat in entry.audience for entry in (*journal, *notes))
        told = {repr(entry.phrase): entry for entry in (*journal, *notes) if entry.audience}
        for language in LANGUAGES:
            narrator = Narrator(language, session.game.adventure)
            assert all(narrator.line(entry).text for entry in told.values())

        bot = BOTS["random"](1)
        for _ in range(3):
            if session.ask:
                session.pick(*bot.choose(session.game.question, session.game.view))
        assert {"unwordable", "bug-reported"}.isdisjoint(line.kind for line in session.log[-50:])
        assert played_out(Game.resume(session.game.adventure, session.game.progress, session.game.journal), bot)
        for checkpoint in session.checkpoints:
            session.do("load", checkpoint.name)
            assert session.view.turn == checkpoint.summary.turn


def assert_is_where_it_was_left(session, then):
    """In mid-action today's rules replay the action or start it again, and a game that is over is no one seat's."""
    now = standing(session)
    assert (now["kind"] is None) == (then["kind"] is None)
    if then["kind"] in ("turn", "action"):
        assert (now, session.game.rewound) == (then, False)
    else:
        assert [now[key] for key in ("turn", "checkpoints")] == [then[key] for key in ("turn", "checkpoints")]


def played_out(game, bot):
    for _ in range(MOST_ANSWERS):
        if game.result:
            break
        game.answer(*bot.choose(game.question, game.view))
    return game.result


@pytest.mark.parametrize("release", RELEASES, ids=named)
def test_a_releases_saves_hold_nearly_every_kind_of_event_that_it_had(release):
    messages, held = json.loads((release / "messages.json").read_text()), set()
    for fixture in release.glob("*.bulkhead.gz"):
        (scenario,) = rows(fixture, "game", dict, "WHERE key = 'scenario'")
        held |= events_among(kinds_in(rows(fixture, "journal", Entry), scenario["ruleset"]), messages)
    assert len(held) >= 0.98 * sum(len(sections["events"]) for sections in messages.values())


@pytest.mark.parametrize("release", RELEASES, ids=named)
def test_old_scenario_files_start_and_old_characters_join_them(release, tmp_path):
    shutil.unpack_archive(release / "scenarios.zip", tmp_path / "own")
    adventures = [load(main) for main in main_files(tmp_path / "own").values()]
    assert len(adventures) >= 8
    assert all(Game.new(adventure).question for adventure in adventures)
    characters = [load_character(file) for file in (release / "characters").iterdir()]
    assert {character.ruleset for character in characters} == {adventure.rulebook.id for adventure in adventures}
    for character in characters:
        host = next(one for one in adventures if one.rulebook.id == character.ruleset and open_places(one))
        assert Game.new(cast(host, {open_places(host)[0]: character})).question


@pytest.mark.parametrize("release", RELEASES, ids=named)
def test_old_settings_are_kept(release, home):
    home.mkdir()
    shutil.copy(release / "settings.json", home)
    assert load_settings() == Settings(language="es", theme="green", animations=False, ascii=True, hand_over=False)
    assert settings_faults() == []
