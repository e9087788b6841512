"""The authors' pages are followed as a reader would follow them.

A `toml` block with a title is added to that file, and a `diff` block is applied to it. Each command of an `sh` block
must succeed. In a `console` block, what follows `> ` is typed, and the other lines must be printed in that order.
"""

import os
import re
import shlex
from pathlib import Path

import pytest

from engine.authoring.check.checker import WARNINGS
from engine.loading.documents import scope_for
from engine.loading.loader import load
from engine.model import conditions, limits
from engine.model.conditions import parse_condition
from engine.text.catalogues import catalogue
from tests.drafts import HEAD, HULK, bulkhead, check, save

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ("tutorial.md", "scenarios.md", "authoring.md")
BLOCK = re.compile(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
IN_A_TEST = {"sim": ["--games", 2, "--jobs", 1], "play": ["--plain", "--seed", 1]}


def read(page):
    return (DOCS / page).read_text("utf-8")


def run(line, typed=()):
    command, _, target = line.partition(" > ")
    program, name, *arguments = shlex.split(command)
    assert program == "bulkhead"
    result = bulkhead(name, *arguments, *IN_A_TEST.get(name, ()), typed=typed)
    if target:
        Path(target).write_text(result.stdout)
    return result


def follow(page):
    for kind, title, body in BLOCK.findall(read(page)):
        file, lines = Path(os.path.expandvars(title)), body.splitlines(keepends=True)
        if kind in ("toml", "ftl"):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text((file.read_text() + "\n" if file.exists() else "") + body)
        elif kind == "diff":
            old, new = ("".join(line[1:] for line in lines if line[0] in marks) for marks in (" -", " +"))
            assert file.read_text().count(old) == 1
            file.write_text(file.read_text().replace(old, new))
        elif kind == "sh":
            for line in lines:
                result = run(line.strip())
                assert result.exit_code == 0, result.output
        else:
            assert kind == "console"
            for command, *shown in (part.splitlines() for part in re.split(r"(?m)^\$ ", body)[1:]):
                output = run(command, [line[2:] for line in shown if line.startswith("> ")]).stdout
                printed = iter(output.splitlines())
                assert all(line in printed for line in shown if line != "..."), output


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(page)
    assert list(tmp_path.glob("*/scenario.toml"))


def test_the_guides_conditions_are_sound_and_its_scenario_can_be_won(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow("scenarios.md")
    adventure = load("kiln")
    table = read("scenarios.md").partition("| To ask |")[2].partition("\n\n")[0]
    examples = [one for row in table.splitlines()[2:] for one in re.findall("`(.*?)`", row.split("|")[2])]
    assert all(parse_condition(one, scope_for(adventure.document, adventure.rulebook)).reads for one in examples)
    best = (
        '{ do = [{ move = "office" }] }, "read:diary", "use:safe", "take:ledger", { bot = "careful", ending = "proof" }'
    )
    Path("kiln/tests.toml").write_text(f"[tests.win]\ntries = 20\nsteps = [{best}]")
    assert "1 passed, 0 failed." in bulkhead("test", "kiln").stdout


def test_the_tutorials_last_edit_makes_its_game_harder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow("tutorial.md")
    compared = bulkhead("sim", "wreck", "--against", "before.zip", "--games", 80, "--jobs", 1)
    assert "harder" in compared.stdout, compared.output


def test_the_reference_is_current():
    stale = bulkhead("schema", "--reference").stdout != read("reference.md")
    assert not stale, "run: python -m ui.cli schema --reference > docs/reference.md"


def test_every_error_code_and_limit_is_stated():
    page, messages = read("authoring.md"), catalogue("en").sources
    fragments = set(re.findall(r"\{ fault-([\w-]+) \}", "".join(messages.values())))
    codes = {key.removeprefix("fault-") for key in messages if key.startswith("fault-")} - fragments - set(WARNINGS)
    assert codes - set(re.findall(r"`([\w-]+)`", page + read("campaigns.md"))) == set()
    stated = {code: int(most.replace(",", "")) for most, code in re.findall(r"\| ([\d,]+) \| `([\w-]+)` \|", page)}
    assert stated == {
        "too-large": limits.MAX_BYTES,
        "too-many-files": limits.MAX_FILES,
        "too-many-values": limits.MAX_VALUES,
        "too-many-entries": limits.MAX_ENTRIES,
        "too-many-zones": limits.MAX_ZONES,
        "too-many-actors": limits.MAX_ACTORS,
        "nested-too-deep": limits.MAX_NESTING,
        "key-too-deep": limits.MAX_KEY_PARTS,
        "like-too-deep": limits.MAX_ANCESTORS,
        "condition-too-long": conditions.MAX_LENGTH,
        "condition-too-deep": conditions.MAX_DEPTH,
        "too-many-draws": limits.MAX_DRAWS,
    }


@pytest.mark.parametrize("recipe", [("opens_when", "sealed"), ("state", "success")])
def test_the_guides_keypad_doors_open_to_a_typed_code(tmp_path, recipe):
    given = {key: f"{key} = {value}" for key, value in re.findall(r"`(\w+) = (.*?)`", read("scenarios.md"))}
    keypad = '[things.keypad]\nname = "keypad"\nzone = "hall"\nkeypad.code = "1187"\n' + given.get(recipe[1], "")
    ship = HULK.replace("dock", "hall").replace("hold", "office")
    save(tmp_path, ship.replace('kind = "door"', f'kind = "door"\n{given[recipe[0]]}') + keypad)
    steps = '{ pick = "go:office", refused = true }, "enter 1187", { pick = "go:office" }'
    save(tmp_path, f"[tests.door]\nsteps = [{steps}]", "tests.toml")
    assert "1 passed, 0 failed." in bulkhead("test", tmp_path).stdout


FRAGMENTS = [
    pytest.param(body, id=f"{page}-{number}")
    for page in ("mechanisms.md", "scenery.md", "dialogue.md", "systems.md")
    for number, (kind, _, body) in enumerate(BLOCK.findall(read(page)), 1)
    if kind == "toml"
]


@pytest.mark.parametrize("fragment", FRAGMENTS)
def test_a_fragment_lacks_nothing_but_the_rest_of_its_scenario(tmp_path, fragment):
    found = check(save(tmp_path, HEAD.replace("2d20", "year-zero") + fragment))
    of_the_rest = ("missing-key", "unknown-reference", "unknown-name", "unknown-placeholder")
    assert [one.message("en") for one in found if one.severity == "error" and one.code not in of_the_rest] == []
