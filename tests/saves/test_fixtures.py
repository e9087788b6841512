"""Saves of every format that there has been. When one stops loading, write a migration: never make it again."""

import gzip
import json

import pytest

from engine.ai.bots import BOTS
from engine.core.ids import LANGUAGES
from saves.format import FORMAT
from tests.saves.make_fixtures import FIXTURES, MOMENTS, SCENARIOS, standing
from ui.session import Session


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
@pytest.mark.parametrize("ruleset", SCENARIOS)
@pytest.mark.parametrize("moment", MOMENTS)
def test_an_old_save_opens_where_it_was_left_with_its_whole_log_and_plays_on(version, ruleset, moment, tmp_path):
    stem, save = FIXTURES / f"format-{version}" / f"{ruleset}-{moment}", tmp_path / "old.bulkhead"
    save.write_bytes(gzip.decompress(stem.with_suffix(".bulkhead.gz").read_bytes()))
    bot = BOTS["random"](1)
    with Session.resume(save) as session:
        session.serve_program()
        assert standing(session) == json.loads(stem.with_suffix(".json").read_text())
        for _ in range(10):
            if session.ask:
                session.pick(*bot.choose(session.game.question, session.game.view))
        for language in LANGUAGES:
            session.set_language(language)
            assert {"unwordable", "bug-reported", "save-rewound"}.isdisjoint(line.kind for line in session.log)
        session.load("the beginning")
        assert session.view.turn == 1
