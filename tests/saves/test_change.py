"""Each test saves a game, changes Bulkhead as a later release might, and opens the save."""

from collections import Counter
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Annotated

import pytest

from engine.core.dice import Dice
from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.game.runner import Runner
from engine.loading import defaults, loader
from engine.loading.diagnostics.faults import ScenarioError, fault
from engine.loading.documents import scope_for
from engine.loading.loader import load, load_text, restore
from engine.loading.toml import merged_document
from engine.loading.toml.sources import Source
from engine.loading.validation import valid_entries as salvage
from engine.model import conditions, effects
from engine.model.fields import model, validate
from engine.model.notes import Limits
from engine.model.scope import Fact
from engine.rulesets.registry import RULESETS
from saves import format
from saves.errors import SaveError
from tests.drafts import HULK, bulkhead, trigger
from ui.session import Session

CHECKS = {
    "year-zero": '{ skill = "comtech" }',
    "2d20": '{ attribute = "reason", discipline = "engineering", difficulty = 0 }',
}
POWER = HULK + "[vars]\npower = 3\n" + trigger('{ say = "Power: {power}." }', on="started", more='when = "power == 3"')
CONSOLE = """
format = 1
id = "console"
title = "Console"
ruleset = "{ruleset}"
zones.bay.name = "bay"
crew.ada = {{ name = "Ada", zone = "bay" }}
things.console = {{ name = "console", zone = "bay", check = {check}, repeat = "always", retry = true }}
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.bulkhead"


def saved(adventure, path):
    Session.new(adventure, language="en", seed=1, save=path).close()


def log_of(session):
    return [line.text_with_dice for line in session.log]


def edit(path, key, change):
    with closing(format.connect(path)) as db:
        body = format.get(db, "game", key, dict)
        change(body)
        format.put(db, "game", [(key, body)])


class TestNames:
    @pytest.mark.parametrize("declared", ["power", "Power"])
    @pytest.mark.parametrize("fact", [Fact(bool), Fact(int, ("zones",))])
    def test_a_variable_wins_over_a_fact_added_later(self, path, monkeypatch, declared, fact):
        text = POWER.replace("power = 3", f"{declared} = 3").replace("{power}", f"{{{declared}}}")
        saved(load_text(text), path)
        monkeypatch.setitem(conditions.FACTS, "power", fact)
        with Session.resume(path) as session:
            session.do("restart")
            assert "Power: 3." in log_of(session)
        assert "Power: 3." in log_of(Session.around(Game.new(load_text(text)), "en"))

    def test_a_variable_wins_over_a_constant_added_later(self, monkeypatch):
        monkeypatch.setitem(conditions.CONSTANTS, "power", False)
        assert "Power: 3." in log_of(Session.around(Game.new(load_text(POWER)), "en"))

    def test_an_effects_option_wins_over_an_effect_added_later(self, monkeypatch):
        @model
        class Visit(effects.Effect):
            zone: str

        monkeypatch.setitem(effects.EFFECTS, "zone", Visit)
        (effect,) = load_text(HULK + trigger('{ zone = "hold", noise = "loud" }')).scenario.triggers["t"].do
        assert effect == effects.Noise(noise="loud", zone="hold")

    @pytest.mark.parametrize(
        ("own", "is_lamp"),
        [('name = "flare"', False), ('like = "knife"', False), ("welds = true", True), ('like = "flare"', True)],
    )
    def test_a_whole_entry_wins_over_a_library_entry_added_later(self, monkeypatch, own, is_lamp):
        library = merged_document.bundled_library("2d20")
        added = Source('[items.flare]\nname = "signal flare"\nlamp = true', "new.toml")
        monkeypatch.setattr(merged_document, "bundled_library", lambda _: (*library, added))
        assert load_text(f"{HULK}[items.flare]\n{own}").scenario.items["flare"].lamp == is_lamp

    def test_a_released_library_entry_can_still_be_renamed(self):
        assert load_text(HULK + '[items.hand-lamp]\nname = "torch"').scenario.items["hand-lamp"].lamp


class TestDefaults:
    @pytest.mark.parametrize("scenario", ["cold-start", "second-signal"])
    @pytest.mark.parametrize("first_release", [False, True])
    def test_every_value_that_a_save_leaves_out_comes_from_the_save(self, monkeypatch, scenario, first_release):
        """As if every default had changed: each must then be written into the document, as the game began with it."""
        adventure = load(scenario)
        document, book = dict(adventure.document), adventure.rulebook
        stored = loader.released(book.id).defaults if first_release else document["defaults"]
        if first_release:
            del document["defaults"]
        given = []
        monkeypatch.setattr(defaults, "current_defaults", lambda _: {})
        monkeypatch.setattr(loader, "rebuild", lambda *args, real=loader.rebuild: given.append(args[1]) or real(*args))
        rules = restore(document, saved=True).scenario.rules
        assert given[0]["rules"].keys() >= stored["rules"].keys()
        assert all(npc.keys() >= stored["npcs"].keys() for npc in given[0]["npcs"].values())
        lines = [effect for one in given[0]["triggers"].values() for effect in one["do"] if "say" in effect]
        assert lines
        assert all(line.keys() >= stored["effect.say"].keys() for line in lines)
        assert first_release or rules == adventure.scenario.rules

    @pytest.mark.parametrize("ruleset", RULESETS)
    def test_a_game_keeps_the_defaults_that_it_began_with_through_later_saves(self, path, ruleset):
        def as_an_earlier_release_had_them(document):
            document["defaults"]["rules"]["zones_per_turn"] = 5
            document["defaults"]["scenario"].get("rules", {})["zones_per_turn"] = 5
            document["defaults"]["things"]["quick"] = True

        saved(load_text(CONSOLE.format(ruleset=ruleset, check=CHECKS[ruleset])), path)
        edit(path, "scenario", as_an_earlier_release_had_them)
        for _ in range(2):
            with Session.resume(path) as session:
                scenario = session.game.adventure.scenario
                assert (scenario.rules.zones_per_turn, scenario.things["console"].quick) == (5, True)

    @pytest.mark.parametrize("written", ['tanks = "Empty."', 'tanks = { en = "Empty." }', 'en.tanks = "Empty."'])
    def test_a_text_that_stands_for_a_table_keeps_its_defaults_too(self, written):
        document = dict(load_text(f"{HULK}[zones.hold.scenery]\n{written}").document)
        document["defaults"]["zones.scenery"]["clue"] = True
        (tanks,) = restore(document, saved=True).scenario.zones["hold"].scenery.values()
        assert tanks.clue

    @pytest.mark.parametrize("ruleset", RULESETS)
    def test_every_rule_value_is_stored(self, ruleset):
        adventure = load_text(CONSOLE.format(ruleset=ruleset, check=CHECKS[ruleset]))
        stored = {**adventure.document["defaults"]["rules"], **adventure.document.get("rules", {})}
        assert stored.keys() == {rule.name for rule in fields(adventure.scenario.rules)}


class TestChecks:
    def test_a_new_authoring_check_stops_the_file_and_not_the_save(self, path, monkeypatch):
        saved(load_text(POWER), path)
        monkeypatch.setattr(salvage, "inconsistencies", lambda *_: iter([fault("no-crew", ("crew",))]))
        monkeypatch.setattr(conditions, "MAX_LENGTH", 3)
        monkeypatch.setattr(conditions, "MAX_DEPTH", 0)
        with pytest.raises(ScenarioError):
            load_text(POWER)
        assert "Power: 3." in log_of(Session.review(path))

    def test_a_saves_copy_is_held_to_types_and_not_to_bounds(self):
        @model
        class Stricter:
            size: Annotated[int, Limits(strict=True, le=3)]

            def __post_init__(self):
                raise ValueError("a new check")

        adventure = load_text(HULK)
        scope = scope_for(adventure.document, adventure.rulebook, saved=True)
        assert validate(Stricter, {"size": 9}, scope).size == 9
        with pytest.raises(ValueError, match="integer"):
            validate(Stricter, {"size": "9"}, scope)
        with pytest.raises(ValueError, match="less than or equal"):
            validate(Stricter, {"size": 9}, replace(scope, saved=False))


@pytest.mark.parametrize("ruleset", RULESETS)
class TestDice:
    @pytest.fixture
    def shown(self, path, ruleset):
        """The log and question of a game saved with a roll on the screen, and a choice to make about it."""
        adventure = load_text(CONSOLE.format(ruleset=ruleset, check=CHECKS[ruleset]))
        with Session.new(adventure, language="en", seed=1, save=path) as session:
            for _ in range(50):
                if any(line.dice for line in session.log[-2:]) and session.game.progress.answers:
                    session.do("save", "rolled")
                    return log_of(session), session.ask.text
                options = session.game.question.options
                session.pick(next((one.id for one in options if one.verb in ("use", "roll")), options[0].id))
        raise AssertionError("no roll came to a choice")

    @pytest.mark.parametrize("more", [-1, 3])
    def test_a_roll_on_the_screen_stays_when_its_pool_changes(self, path, shown, monkeypatch, more):
        roll = Dice.roll
        monkeypatch.setattr(Dice, "roll", lambda dice, who, count=1, sides=6: roll(dice, who, count + more, sides))
        for _ in range(2):
            with Session.resume(path) as session:
                assert (log_of(session), session.ask.text) == shown

    def test_a_roll_on_the_screen_keeps_its_explanation(self, path, shown):
        def as_other_rules_explained_it(bookmark):
            rolled = next(line for line in bookmark["shown"][-1]["lines"] if "dice" in line["phrase"]["args"])
            rolled["phrase"]["args"]["why"] = "other rules"

        edit(path, "bookmark", as_other_rules_explained_it)
        for _ in range(2):
            with Session.resume(path) as session:
                assert not session.game.rewound
                assert "other rules" in [entry.phrase.args.get("why") for entry in session.game.journal]

    def test_an_action_that_must_start_again_loses_no_line(self, path, shown):
        edit(path, "bookmark", lambda bookmark: bookmark["answers"][0].update(picks=["retired"]))
        for _ in range(2):
            with Session.resume(path) as session:
                assert session.ask.kind == "turn"
                assert log_of(session)[: len(shown[0])] == shown[0]
                assert Counter(line.kind for line in session.log)["save-rewound"] == 1


class TestFaults:
    @pytest.mark.parametrize("kind", [KeyError, ValueError, TypeError, RecursionError])
    @pytest.mark.parametrize(("holder", "name"), [(Runner, "run"), (Game, "view"), (loader, "rebuild")])
    def test_a_fault_of_ours_is_called_ours_and_the_file_is_untouched(self, path, monkeypatch, holder, name, kind):
        def fail(*_):
            raise kind("ours")

        saved(load_text(HULK), path)
        before = {file: file.read_bytes() for file in path.parent.glob("game*")}
        monkeypatch.setattr(holder, name, fail)
        result = bulkhead("resume", path, "--plain")
        assert (result.exit_code, "a fault in Bulkhead" in result.stderr) == (1, True)
        assert "damaged" not in result.stderr
        assert {file: file.read_bytes() for file in path.parent.glob("game*")} == before
        assert "ours" in Path(result.stderr.strip().rpartition(" is in ")[2].removesuffix(".")).read_text()

    @pytest.mark.parametrize("kind", [KeyError, ValueError])
    def test_so_is_one_in_a_migration(self, path, monkeypatch, kind):
        def migrate(db):
            db.execute("DELETE FROM journal")
            raise kind("ours")

        saved(load_text(HULK), path)
        before = path.read_bytes()
        monkeypatch.setattr(format, "FORMAT", 3)
        monkeypatch.setitem(format.MIGRATIONS, 2, migrate)
        with pytest.raises(SaveError, match="save-our-fault"):
            Session.resume(path)
        assert path.read_bytes() == before

    def test_a_row_that_fails_its_checksum_is_damage(self, path):
        saved(load_text(HULK), path)
        path.write_bytes(path.read_bytes().replace(b'"turn":1', b'"turn":2'))
        with pytest.raises(SaveError, match="save-damaged"):
            Session.resume(path)


@pytest.mark.parametrize(
    ("place", "uri"),
    [
        (PureWindowsPath(r"\\nas\home\a.bulkhead"), "file:////nas/home/a.bulkhead?mode=rw"),
        (PureWindowsPath(r"C:\my games\a.bulkhead"), "file:///C:/my%20games/a.bulkhead?mode=rw"),
        (PurePosixPath("/games/a?b#c%.bulkhead"), "file:///games/a%3Fb%23c%25.bulkhead?mode=rw"),
    ],
)
def test_a_saves_uri_has_no_host_for_sqlite_to_refuse(place, uri):
    assert format.uri_of(place) == uri


def test_a_path_that_starts_with_two_slashes_opens(path):
    saved(load_text(HULK), path)
    assert Session.review(Path(f"/{path}")).view.turn == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_text_is_shown_whole(language):
    text = "Find the way out. " * 200 + "Go."
    adventure = load_text(HULK + f'[objectives.long]\ntext = "{text}"\nreach = "boat"')
    session = Session.around(Game.new(adventure), language)
    session.command("objectives" if language == "en" else "objetivos")
    assert sum(text in line for line in log_of(session)) == 2
