from pathlib import Path

import pytest

from engine.core.ids import LANGUAGES
from tests.ui.phrasings.scoring import score

TABLES = Path(__file__).parent


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "table", ["blind", *(pytest.param(name, marks=pytest.mark.soak) for name in ("tuning", "second", "loose"))]
)
def test_nineteen_phrasings_in_twenty_are_understood(table, language):
    result = score(TABLES / f"{table}.{language}.toml")
    assert result.count >= 150
    assert len(result.misses) <= result.count // 20, result.misses


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_cannot_be_done_is_not_taken_for_something_that_can(language):
    assert score(TABLES / f"nonsense.{language}.toml").misses == []
