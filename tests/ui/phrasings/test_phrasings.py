from pathlib import Path

import pytest

from engine.core.ids import LANGUAGES
from tests.ui.phrasings.scoring import score

TABLES = Path(__file__).parent


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "table",
    [
        "blind",
        "classic",
        "fresh",
        "held-out",
        "unseen",
        *(
            pytest.param(name, marks=pytest.mark.soak)
            for name in ("tuning", "second", "loose", "round-two", "round-three", "round-four")
        ),
    ],
)
def test_nineteen_phrasings_in_twenty_are_understood(table, language):
    result = score(TABLES / f"{table}.{language}.toml")
    assert result.count >= 150
    assert result.wrong == []
    assert len(result.misses) <= result.count // 20, result.misses


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_cannot_be_done_is_not_taken_for_something_that_can(language):
    assert score(TABLES / f"nonsense.{language}.toml").misses == []


def test_a_wrong_action_is_counted_apart_from_a_line_that_is_not_understood(tmp_path):
    table = tmp_path / "table.en.toml"
    rows = {"take axe": "impossible", "lick axe": "take:fire-axe", "kiss axe": "impossible", "x sato": "impossible"}
    table.write_text("[mess]\n" + "".join(f'"{phrase}" = "{wanted}"\n' for phrase, wanted in rows.items()))
    result = score(table)
    assert (result.count, len(result.wrong), len(result.not_understood)) == (4, 1, 1)
