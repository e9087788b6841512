"""A scenario that is rebuilt, from a save or from the cache, is the one that validation gives."""

import shutil
import subprocess
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path

import msgspec
import pytest

from engine.ai.bots.strategies import BOTS
from engine.game.game import Game
from engine.loading import bundled, validating
from engine.loading.diagnostics.faults import ScenarioError
from engine.loading.folders import BUNDLED, main_files
from engine.loading.loader import load, load_text, restore
from engine.loading.validating import load_files
from engine.model.conditions import Expression
from tests.drafts import HULK

ROOT = BUNDLED.parent


def spelt_out(value):
    """With every type and the order of every table, which `==` ignores."""
    if isinstance(value, Expression):
        return value.source, value.canonical
    if is_dataclass(value):
        return type(value), [(one.name, spelt_out(getattr(value, one.name))) for one in fields(value)]
    if isinstance(value, msgspec.Struct):
        return type(value), spelt_out(msgspec.structs.astuple(value))
    if isinstance(value, dict | tuple | list):
        return type(value), [spelt_out(part) for part in (value.items() if isinstance(value, dict) else value)]
    return type(value), value, getattr(value, "__dict__", None)


@pytest.mark.parametrize("name", main_files(BUNDLED))
def test_each_way_of_loading_gives_the_same_adventure(name, monkeypatch):
    validated = load_files(name).adventure
    load(name)
    monkeypatch.delattr(validating, "load_files")
    monkeypatch.delattr(validating, "build")
    stored = msgspec.json.encode(validated.document)
    for rebuilt in (load(name), restore(msgspec.json.decode(stored), saved=True)):
        assert spelt_out(rebuilt.scenario) == spelt_out(validated.scenario)
        assert msgspec.json.encode(rebuilt.document) == stored


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": 3}, "wrong-type"),
        ({"nme": "hold"}, "unknown-key"),
        ({"features": ["dank"]}, "unknown-word"),
        ({"items": ["nothing"]}, "unknown-reference"),
        ({"at": [1]}, "too-few"),
        ({"at": [1, True]}, "wrong-type"),
    ],
)
def test_a_saves_copy_that_does_not_fit_is_refused_with_its_fault(change, code):
    document = msgspec.json.decode(msgspec.json.encode(load_text(HULK).document))
    document["zones"]["hold"] |= change
    with pytest.raises(ScenarioError) as refusal:
        restore(document, saved=True)
    assert [one.code for one in refusal.value.diagnostics] == [code]


class TestCache:
    @pytest.fixture
    def main(self, tmp_path, monkeypatch):
        monkeypatch.setattr(bundled, "BUNDLED", tmp_path)
        (tmp_path / "library").mkdir()
        return Path(shutil.copytree(BUNDLED / "cold-start", tmp_path / "cold-start")) / "scenario.toml"

    def test_an_edited_scenario_is_validated_again(self, main):
        load(main)
        assert bundled.cache_of(main).read()
        main.write_text("nonsense = 1\n" + main.read_text("utf-8"), "utf-8")
        with pytest.raises(ScenarioError):
            load(main)

    def test_one_that_names_a_users_library_is_not_cached(self, main, home):
        (home / "libraries").mkdir(parents=True)
        (home / "libraries" / "own.toml").write_text('[items.widget]\nname = "widget"\n')
        main.write_text('libraries = ["own"]\n' + main.read_text("utf-8"), "utf-8")
        assert "widget" in load(main).scenario.items
        assert bundled.cache_of(main).read() is None

    def test_nothing_is_written_beside_a_users_scenario(self, tmp_path):
        (file := tmp_path / "mine" / "hulk.toml").parent.mkdir()
        file.write_text(HULK)
        load(file)
        assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(("name", "other_rules"), [("dead-weight", "two_d20"), ("second-signal", "year_zero")])
def test_a_game_starts_and_resumes_without_the_slow_imports(name, other_rules):
    load(name)
    slow = {"pydantic", "pydantic_core", "tomli", "fluent.syntax", "babel", "charset_normalizer", "rapidfuzz"}
    slow |= {"engine.authoring", f"engine.rulesets.{other_rules}"}
    code = f"""
import sys, ui.tui.app, ui.tui.screens.play
from engine.ai.bots.strategies import BOTS
from engine.game.game import Game
from engine.loading import load
from ui.session import Session

with Session.new(load({name!r}), language="es", seed=1) as session:
    assert session.ask
assert Session.resume(session.path).ask
print(*{slow} & set(sys.modules))
"""
    runs = [subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) for _ in ("cold", "warm")]
    assert runs[1].split() == []


@pytest.mark.parametrize("name", ["cold-start", "second-signal"])
def test_a_game_is_the_same_whether_its_scenario_was_validated_or_rebuilt(name):
    def played(adventure):
        game, bot = Game.new(adventure, seed=2), BOTS["careful"](2)
        while game.question:
            game.answer(*bot.choose(game.question, game.view))
        return msgspec.json.encode((game.journal, game.progress))

    load(name)
    assert played(load(name)) == played(load_files(name).adventure)
