import pytest
from click.testing import CliRunner

from ui.cli import main


def rules(*words):
    return CliRunner().invoke(main, ["rules", *words])


def test_with_no_slug_it_lists_both_rule_sets():
    text = rules().stdout
    assert all(part in text for part in ("The year-zero rules", "The 2d20 rules", "task.buy-dice"))


@pytest.mark.parametrize("topic", ["task.guard", "TASK GUARD", "guard"])
def test_a_rule_is_found_by_slug_or_title_and_its_ruling_is_marked(topic):
    text = rules(*topic.split(), "--ruleset", "2d20").stdout
    assert text.startswith("Guard (task.guard)\n")
    assert "\nRuling: " in text


def test_it_reads_in_spanish_whatever_the_accents():
    assert rules("determinacion", "--lang", "es", "--ruleset", "2d20").stdout.startswith("Determinación (pool.")


def test_a_chapter_lists_its_rules():
    assert "- Prone (minor.prone)" in rules("actions", "--ruleset", "2d20").stdout


@pytest.mark.parametrize(
    ("topic", "said"), [("task.gaurd", 'Did you mean "task.guard"?'), ("\x1b[/]", "lists them all")]
)
def test_an_unknown_slug_is_an_error_with_a_suggestion(topic, said):
    result = rules(topic, "--ruleset", "2d20")
    assert (result.exit_code, result.stdout, said in result.stderr, "\x1b" in result.stderr) == (1, "", True, False)


def test_markdown_needs_a_rule_set():
    assert rules("--markdown").exit_code == 2
    assert "### Guard (`task.guard`)" in rules("--markdown", "--ruleset", "2d20").stdout
