"""Saving a campaign, and checking, testing and simulating one."""

import json
import re
from dataclasses import fields
from pathlib import Path

import pytest

from engine.campaign import begin, check_campaign, model
from engine.campaign.facts import FACTS
from tests.engine.campaign.helpers import PAGE, offered
from tests.ui.outpost import bulkhead, json_lines
from ui.session import Session


def test_it_is_one_save_that_resumes_at_every_question_without_its_files(saga, tmp_path):
    save = tmp_path / "saga.bulkhead"
    (first,) = json_lines("campaign", "new", saga, "--save", save)
    for file in tmp_path.glob("*.toml"):
        file.unlink()
    kinds = [first["kind"]]
    for id_ in ("use:lever", "continue", "use:lever", "continue"):
        (waiting,) = json_lines("resume", save)
        *_, last = json_lines("resume", save, sent=[{"id": waiting["id"], "pick": [id_]}])
        kinds.append(last.get("kind", last["type"]))
    assert kinds == ["turn", "report", "turn", "report", "end"]
    assert bulkhead("campaign", "chronicle", save).stdout.count("## Mission") == 2


def test_a_checkpoint_goes_back_to_an_earlier_port_or_mission(arrears, tmp_path):
    with Session.new(begin(arrears, seed=3), language="en", seed=3, save=tmp_path / "a.bulkhead") as session:
        session.command("save dock")
        session.pick("contract:first-call")
        ship = session.game.adventure.scenario.title
        session.command("restart")
        assert session.game.adventure.scenario.title == ship
        session.command("load dock")
        assert "contract:first-call" in offered(session.game)
        session.command("load previous")
        assert session.game.adventure.scenario.title == ship


def test_sim_compares_campaigns_and_stops_at_a_margin(saga):
    flags = ("--margin", 40, "--jobs", 2, "--bot", "random", "--json")
    assert json.loads(bulkhead("sim", saga, *flags).stdout)["margin_met"]
    report = json.loads(bulkhead("sim", saga, "--against", saga, *flags).stdout)
    assert (report["games"], report["changed"], report["verdict"]) == (5, 0, "unclear")


def test_check_test_and_sim_take_a_campaign(saga):
    assert bulkhead("check", saga.parent, "arrears", "--silence", "variable-never-read", "--strict").exit_code == 0
    assert "3 passed" in bulkhead("test", saga, "arrears").stdout
    report = json.loads(bulkhead("sim", saga, "--games", 3, "--jobs", 1, "--bot", "random", "--json").stdout)
    assert (report["endings"], report["routes"]) == ({"no-contracts": 3}, {"first second": 3})
    tests = saga.with_name("tests.toml")
    tests.write_text(tests.read_text().replace('"spared"', '"not spared"'))
    failed = bulkhead("test", saga)
    assert (failed.exit_code, "tests.toml:2:" in failed.stdout, "`not spared`" in failed.stdout) == (1, True, True)


def test_a_test_for_another_rule_set_fails_at_its_line_and_the_rest_still_run(saga):
    tests = saga.with_name("tests.toml")
    tests.write_text('[tests.other]\nruleset = "2d20"\nsteps = [{ end = "mercy" }]\n' + tests.read_text())
    failed = bulkhead("test", saga)
    assert (failed.exit_code, "tests.toml:2:" in failed.stdout, "1 passed, 1 failed" in failed.stdout) == (
        1,
        True,
        True,
    )
    assert "`2d20`" in failed.stdout


def test_an_unknown_campaign_is_named():
    assert "no-such-campaign" in bulkhead("campaign", "new", "arears").stderr


MISTAKES = [
    ('"first.toml"', '"frist.toml"', "campaign-no-scenario"),
    ('"first.toml"', f'"{Path(__file__).parents[3].as_posix()}/scenarios/cold-start"', "campaign-no-scenario"),
    ('"second.toml"', '"second-signal"', "campaign-two-rulesets"),
    ("set.spared = true", "set.spared = 3", "campaign-variable-type"),
    ("set.spared = true", "sells.spared = 3", "campaign-variable-type"),
    ("== 'mercy'", "== 'merci'", "campaign-unknown-ending"),
    ('title = "The hatch"', 'title = "The hatch"\nwhen = "spared"', "campaign-no-start"),
    ("won('first')", "won('second')", "campaign-never-offered"),
    ("won('first')", "won('third')", "unknown-reference"),
    (
        "vars.spared",
        'endings.x = { when = "missions < 0 and missions > 3", outcome = "win", title = "X" }\nvars.spared',
        "campaign-never-ends",
    ),
    ('title = "The hatch"', 'title = "The hatch"\nrepeat = true', "campaign-endless"),
    ("vars.spared", "crew = 2\nvars.spared", "campaign-no-places"),
    ('scenario = "first.toml"', "derelict.zones = 3", "too-low"),
]


@pytest.mark.parametrize(("old", "new", "code"), MISTAKES)
def test_a_mistake_is_reported_at_its_line(saga, old, new, code):
    saga.write_text(saga.read_text().replace(old, new))
    found = next(one for one in check_campaign(saga).diagnostics if one.code == code)
    assert (Path(found.spot.file).name, found.spot.line > 1) == ("campaign.toml", True)
    assert all(code not in found.message(language) for language in ("en", "es"))


def test_the_manual_names_every_key_and_fact():
    models = [one for one in vars(model).values() if getattr(one, "__module__", "") == model.__name__]
    keys = {key.name for one in models if isinstance(one, type) for key in fields(one)}
    assert {name for name in (*keys, *FACTS) if not re.search(rf"`\[?{name}\b", PAGE)} == set()
