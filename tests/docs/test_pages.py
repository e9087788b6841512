"""The pages hang together, the commands, flags and files that they name exist, and their examples run."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import click
import pytest

import engine
from tests.docs.test_authoring_pages import follow
from ui.cli import main

ROOT = Path(engine.__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
CODE = re.compile(r"```.*?\n(.*?)```|`([^`\n]*)`", re.DOTALL)
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return CODE.sub(lambda code: code[2] or "", page.read_text("utf-8"))


def code(page):
    """Each line of its blocks, and each of its spans."""
    return [line for block, span in CODE.findall(page.read_text("utf-8")) for line in (block or span).splitlines()]


def links(page):
    """As (file, heading)."""
    found = re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", CODE.sub("", page.read_text("utf-8")))
    return {((page.parent / target).resolve() if target else page, anchor) for target, anchor in found}


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@cache
def commands(command=main, name="bulkhead"):
    """By its words, every command of the program."""
    found = {name: command}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            found |= commands(command.get_command(context, word), f"{name} {word}")
    return found


def flags(command):
    return {"--help", *(flag for option in command.params for flag in option.opts if flag.startswith("--"))}


def stale_words(line):
    """What the program would not know in a line of code that runs it, or that is one of its flags."""
    known = commands()
    if line.startswith("--"):
        return set(FLAG.findall(line)) - {flag for command in known.values() for flag in flags(command)}
    call = re.search(r"(?:^|[$|] )(bulkhead(?: [a-z0-9][a-z0-9-]*)*)( [^#]*|$)", line)
    if call is None:
        return set()
    name = max((name for name in known if f"{call[1]} ".startswith(f"{name} ")), key=len)
    arguments = call[1].removeprefix(name).split() if isinstance(known[name], click.Group) else []
    return {*arguments, *FLAG.findall(call[2])} - flags(known[name])


@each_page
def test_every_link_leads_to_a_file_and_to_a_heading_in_it(page):
    assert [target for target, _ in links(page) if not target.exists()] == []
    headings = {target: anchors(target) for target in {target for target, anchor in links(page) if anchor}}
    assert [anchor for target, anchor in links(page) if anchor and anchor not in headings[target]] == []


def test_the_readme_leads_to_every_page():
    listed = {target for target, _ in links(PAGES[0])}
    manuals = {target for target, _ in links(ROOT / "docs/rules/README.md")}
    assert set(PAGES[1:]) - listed - manuals == set()


@each_page
def test_the_commands_and_flags_that_a_page_names_exist(page):
    named = [line for line in code(page) if "bulkhead" in line or line.startswith("--")]
    assert {line: stale for line in named if (stale := stale_words(line))} == {}


@pytest.mark.parametrize(
    ("line", "stale"),
    [
        ("bulkhead play cold-start --seed 1 # --not-a-flag", set()),
        ("bulkhead plya", {"plya"}),
        ("$ bulkhead odds 2d20 --base 3", {"--base"}),
        ("echo 1 | bulkhead character lsit", {"lsit"}),
        ("--sead N", {"--sead"}),
    ],
)
def test_a_stale_command_or_flag_would_be_noticed(line, stale):
    assert stale_words(line) == stale


def test_every_command_and_flag_is_on_some_page():
    told = "\n".join(line for page in PAGES for line in code(page))
    assert [name for name in commands() if name not in told] == []
    assert {flag for command in commands().values() for flag in flags(command)} - set(FLAG.findall(told)) == set()


@each_page
def test_the_files_modules_and_make_targets_that_a_page_names_exist(page):
    named = "\n".join(code(page))
    paths = re.findall(r"(?<![\w/$.-])(?:engine|saves|scenarios|tests|ui|docs)/[\w./?*<>-]*", named)
    patterns = [re.sub(r"<[^>/]*>?", "*", path).rstrip("/") for path in paths if path != "tests/*.toml"]  # an author's
    assert [pattern for pattern in patterns if not any(ROOT.glob(pattern))] == []
    assert [module for module in re.findall(r"python -m ([\w.]+)", named) if not find_spec(module)] == []
    targets = re.findall(r"(?m)^([a-z-]+):", (ROOT / "Makefile").read_text("utf-8"))
    assert set(re.findall(r"(?m)^make ([a-z-]+)", named)) - set(targets) == set()


@pytest.mark.parametrize("page", ["characters.md", "rules/README.md"])
def test_the_players_examples_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(page)


def test_the_example_bot_plays_a_game_to_its_end(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text("utf-8"), re.DOTALL)[1], {})
    assert capsys.readouterr().out.split()[0] in ("win", "mixed", "loss")


def test_each_public_name_is_listed_and_can_be_imported():
    page = (ROOT / "docs/compatibility.md").read_text("utf-8")
    assert [name for name in engine.__all__ if f"`{name}" not in page or getattr(engine, name).__name__ != name] == []
