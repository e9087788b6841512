"""The pages hang together, and their Python runs."""

import re
from pathlib import Path

import pytest

import engine

ROOT = Path(engine.__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    return {(page.parent / target).resolve() for target in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", prose)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert [target for target in links(page) if not target.exists()] == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) - links(PAGES[0]) == set()


def test_the_example_bot_plays_a_game_to_its_end(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text("utf-8"), re.DOTALL)[1], {})
    assert capsys.readouterr().out.split()[0] in ("win", "mixed", "loss")


def test_each_public_name_is_listed_and_can_be_imported():
    page = (ROOT / "docs/compatibility.md").read_text("utf-8")
    assert [name for name in engine.__all__ if f"`{name}" not in page or getattr(engine, name).__name__ != name] == []
