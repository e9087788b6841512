"""`bulkhead new`."""

import pytest

from engine.core.ids import LANGUAGES
from engine.loading.loader import load
from engine.rulesets.registry import RULESETS
from tests.drafts import bulkhead, codes, save


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_starter_is_sound_and_passes_its_tests(tmp_path, ruleset, language):
    folder = tmp_path / "mine" / 'Estación "9" $x'
    assert bulkhead("new", folder, "--ruleset", ruleset, "--lang", language).exit_code == 0
    scenario = load(folder).scenario
    assert (scenario.id, scenario.ruleset, scenario.language) == ("estación-9-x", ruleset, language)
    assert codes(folder) == []
    result = bulkhead("test", folder)
    assert result.stdout.endswith("3 passed, 0 failed.\n"), result.stdout


def test_it_overwrites_nothing(tmp_path):
    mine = save(tmp_path, "# mine", "tests.toml")
    result = bulkhead("new", tmp_path)
    assert (result.exit_code, "tests.toml is there already" in result.stderr) == (1, True)
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "# mine")
