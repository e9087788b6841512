"""Every catalogue in the project, in both languages."""

import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

import engine
from engine.core.events import Event
from engine.core.ids import LANGUAGES
from engine.rulesets.registry import RULESETS, rulebook
from engine.text.catalogues import SHARED, catalogue

ROOT = Path(engine.__file__).parent.parent
FOLDERS = sorted(
    {file.parent.parent for package in ("engine", "ui", "saves") for file in (ROOT / package).rglob("*.ftl")}
)
SUFFIXES = ("", "_a", "_bare", "_gender", "_number", "_count", "_body")
SENTENCE_END = re.compile(r"""[.!?]["»]?\s+$""")


class Variables(Visitor):
    def __init__(self, node):
        self.names = set()
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802 - the visitor's own naming
        self.names.add(node.id.name)


def entries(folder, language):
    files = sorted((folder / language).glob("*.ftl"))
    return [entry for file in files for entry in FluentParser(with_spans=False).parse(file.read_text("utf-8")).body]


def ids(folder, language):
    return [entry.id.name for entry in entries(folder, language) if isinstance(entry, ast.Message)]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: str(folder.relative_to(ROOT)))
class TestEveryFolder:
    @pytest.mark.parametrize("language", LANGUAGES)
    def test_has_no_syntax_errors(self, folder, language):
        assert [entry.content for entry in entries(folder, language) if isinstance(entry, ast.Junk)] == []

    @pytest.mark.parametrize("language", LANGUAGES)
    def test_defines_no_message_twice(self, folder, language):
        names = ids(folder, language) + (ids(SHARED, language) if folder != SHARED else [])
        assert sorted({name for name in names if names.count(name) > 1}) == []

    def test_has_every_english_message_in_spanish(self, folder):
        assert set(ids(folder, "en")) - set(ids(folder, "es")) == set()


def events():
    for module in pkgutil.walk_packages(engine.__path__, "engine."):
        import_module(module.name)
    found = Event.__subclasses__()
    for event in found:
        found += event.__subclasses__()
    own = [event for event in found if event.__module__.startswith("engine.")]
    return [event for event in own if event.__struct_config__.tag or not event.__subclasses__()]


def test_no_two_events_of_a_rule_set_share_a_key():
    for package in RULESETS.values():
        others = tuple(other for other in RULESETS.values() if other != package)
        keys = [event.key() for event in events() if not event.__module__.startswith(others)]
        assert sorted(keys) == sorted(set(keys))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_is_worded_from_its_own_fields(language):
    faults = []
    for event in events():
        books = [rulebook(id_) for id_, package in RULESETS.items() if event.__module__.startswith(package)]
        source = catalogue(language, *(book.locales for book in books)).sources.get(event.key())
        supplied = {field + suffix for field in event.__struct_fields__ for suffix in SUFFIXES}
        if source is None or not Variables(FluentParser().parse(source)).names <= supplied:
            faults.append(event.__name__)
    assert faults == []


NAMES = {"who", "target", "about", "you", "attacker", "hunter", "item", "weapon", "thing", "zone", "outcome"}
"""Variables that may begin with a lower-case article."""


def sentence_openers(pattern, found, before=""):
    """Adds to `found` each bare variable that follows the end of a sentence. Returns the text that it ends with."""
    for element in pattern.elements:
        expression = getattr(element, "expression", element)
        if isinstance(expression, ast.TextElement | ast.StringLiteral):
            before += expression.value
        elif isinstance(expression, ast.SelectExpression):
            endings = [sentence_openers(variant.value, found, before) for variant in expression.variants]
            before = next(filter(SENTENCE_END.search, endings), "")
        else:
            if isinstance(expression, ast.VariableReference) and SENTENCE_END.search(before):
                found.add(expression.id.name)
            before = ""
    return before


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_that_opens_a_later_sentence_is_capitalised(language):
    """Only the story capitalises every sentence, and only its own wordings are never shown anywhere else."""
    faults = []
    for message in (one for folder in FOLDERS for one in entries(folder, language) if isinstance(one, ast.Message)):
        found = set()
        for pattern in filter(None, (message.value, *(attribute.value for attribute in message.attributes))):
            sentence_openers(pattern, found)
        if found & NAMES and not message.id.name.startswith(("told-", "only-", "extra-")):
            faults.append(message.id.name)
    assert faults == []
