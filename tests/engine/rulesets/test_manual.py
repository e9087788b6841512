"""The manuals, their pages in the docs, and the tests that play their rules all agree."""

import ast
from functools import cache
from pathlib import Path

import pytest

from engine.core.ids import LANGUAGES
from engine.manuals.chapters import manual, read_manual
from engine.manuals.lookup import page
from engine.rulesets.registry import RULESETS

ROOT = Path(__file__).parents[3]
FOLDERS = {package.rpartition(".")[2]: ruleset for ruleset, package in RULESETS.items()}


def markers(source, path):
    """As (rule set, slug). The rule set is that of the test's folder, unless the marker gives `ruleset=`."""
    by_folder = next((FOLDERS[part] for part in path.parts if part in FOLDERS), None)
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and getattr(call.func, "attr", getattr(call.func, "id", "")) == "rule":
            named = {keyword.arg: ast.literal_eval(keyword.value) for keyword in call.keywords}
            yield from ((named.get("ruleset", by_folder), ast.literal_eval(slug)) for slug in call.args)


@cache
def marked():
    """Read from the source, since a run may have collected only some of the tests."""
    sources = {file.relative_to(ROOT): file.read_text("utf-8") for file in (ROOT / "tests").rglob("test_*.py")}
    return {mark for path, source in sources.items() if "mark.rule" in source for mark in markers(source, path)}


def written(ruleset):
    return {(ruleset, rule.slug) for rule in manual(ruleset, "en").rules}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_rule_has_a_test(ruleset):
    assert written(ruleset) - marked() == set()


def test_every_marker_names_a_rule():
    assert marked() - {rule for ruleset in RULESETS for rule in written(ruleset)} == set()


def test_markers_are_found_however_they_are_written():
    source = """
pytestmark = pytest.mark.rule("a.b", "a.c")
@pytest.mark.parametrize("x", [pytest.param(1, marks=pytest.mark.rule("a.d", ruleset="year-zero"))])
def test(x): ...
"""
    assert set(markers(source, Path("two_d20/test_x.py"))) == {("2d20", "a.b"), ("2d20", "a.c"), ("year-zero", "a.d")}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_language_has_the_same_rules_and_rulings_once_each(ruleset):
    def outline(language):
        chapters = manual(ruleset, language).chapters
        return [(chapter.id, rule.slug, bool(rule.ruling)) for chapter in chapters for rule in chapter.rules]

    assert outline("es") == outline("en")
    assert len(outline("en")) == len(written(ruleset))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_page_in_the_docs_is_current(ruleset, language):
    path = f"docs/rules/{ruleset}.{language}.md"
    current = (ROOT / path).read_text("utf-8") == page(ruleset, language)
    assert current, f"Run: bulkhead rules --ruleset {ruleset} --lang {language} --markdown > {path}"


def test_files_add_to_a_chapter_and_wrapped_lines_are_joined(tmp_path):
    (tmp_path / "manual-1.ftl").write_text(
        "chapter-a = A\nrule-a_b-c = B\n .text = One\n  two:\n  - x\n  y\n\n  End.\n"
    )
    (tmp_path / "manual-2.ftl").write_text("chapter-a = A\nrule-a_d = D\n .text = Three.\n .ruling = Four.\n")
    [chapter] = read_manual("2d20", tmp_path).chapters
    assert [(rule.slug, rule.text, rule.ruling) for rule in chapter.rules] == [
        ("a.b-c", ("One two:", "- x y", "End."), ()),
        ("a.d", ("Three.",), ("Four.",)),
    ]


@pytest.mark.parametrize(
    "source",
    [
        "rule-a_b = No chapter\n .text = T\n",
        "chapter-a = A\nrule-a_b = No text\n",
        "chapter-a = A\nrule-a_b = B\n .text = T\n .rulling = R\n",
        "chapter-a = A\nrule-a_b = B\n .text = { $x }\n",
        "chapter-a = A\nrule-a.b = B\n .text = T\n",
    ],
)
def test_a_malformed_entry_is_not_dropped_in_silence(tmp_path, source):
    (tmp_path / "manual.ftl").write_text(source)
    with pytest.raises(ValueError, match=r"manual\.ftl"):
        read_manual("2d20", tmp_path)
