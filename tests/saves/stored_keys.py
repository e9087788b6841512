"""Lists what saves can hold, by the keys that they hold it under. No class or module is named in the lists."""

import ast
import pkgutil
import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin

import msgspec
from fluent.syntax import FluentParser, ast as ftl
from fluent.syntax.visitor import Visitor
from msgspec import inspect

import engine
from engine.core.events import Entry, Event
from engine.core.ids import LANGUAGES
from engine.core.phrases import Noun
from engine.loading.defaults import current_defaults, tables_of
from engine.model.keys import keys_of
from engine.model.notes import Limits
from engine.rulesets.registry import RULESETS, rulebook
from engine.rulesets.two_d20.state import RulesState as TwoD20Sheets
from engine.rulesets.year_zero.state import RulesState as YearZeroSheets
from engine.text.catalogues import SHARED, catalogue
from engine.world.state import State
from saves.format import SaveSummary
from saves.records import Bookmark, Checkpoint, Note, SessionState, Snapshot
from ui.settings import Settings

ROOT = Path(engine.__file__).parent.parent
RECORDS = {
    "state": State,
    "year-zero": YearZeroSheets,
    "2d20": TwoD20Sheets,
    "entry": Entry,
    "note": Note,
    "card": SaveSummary,
    "bookmark": Bookmark,
    "desk": SessionState,
    "checkpoint": Checkpoint,
    "snapshot": Snapshot,
    "settings": Settings,
}
NOUN_FORMS = ("_a", "_bare", "_gender", "_number", "_count", "_body")
NEVER_STORED = (
    "balance",
    "dead-ends",
    "derelicts",
    "dev",
    "faults",
    "starter",
    "tests",
    "verbs",
    "vocabulary",
    "warnings",
)
"""Catalogue files for authors' tools and for the parser's word lists. Any other message can end up in a log."""
BOUNDS = {"ge": max, "min_length": max, "le": min, "max_length": min}
"""Each with the function that picks the stricter of two."""
_PLURALS = ("zero", "one", "two", "few", "many", "other")


def fields():
    """A line for each stored field, with its default, and for each kind of value that it accepts.

    The default is listed because saves leave out a field that has it.
    """
    return {line for name, record in RECORDS.items() for line in _described(name, inspect.type_info(record), ())}


def _described(path, kind, within):
    if isinstance(kind, inspect.StructType | inspect.DataclassType):
        yield from _described_record(path, kind, within)
    elif isinstance(kind, inspect.UnionType):
        for one in kind.types:
            yield from _described(path, one, within)
    elif isinstance(kind, inspect.DictType):
        yield from _described(f"{path}.<key>", kind.key_type, within)
        yield from _described(f"{path}.*", kind.value_type, within)
    elif isinstance(kind, inspect.TupleType):
        for index, one in enumerate(kind.item_types):
            yield from _described(f"{path}[{index} of {len(kind.item_types)}]", one, within)
    elif isinstance(kind, inspect.CollectionType):
        yield from _described(f"{path}[]", kind.item_type, within)
    elif isinstance(kind, inspect.LiteralType | inspect.EnumType):
        values = kind.values if isinstance(kind, inspect.LiteralType) else [member.value for member in kind.cls]
        yield from (f"{path} takes {_json(value)}" for value in values)
    else:
        yield f"{path} takes {type(kind).__name__.removesuffix('Type').lower()}"


def _described_record(path, kind, within):
    """One with a tag can hold itself, so it is listed once, under its tag."""
    if tag := getattr(kind, "tag", None):
        yield f"{path} takes {kind.tag_field}:{tag}"
        path = f"{kind.tag_field}:{tag}"
        if tag in within:
            return
        within = (*within, tag)
    for index, field in enumerate(kind.fields):
        name = f"{path}.{field.encode_name}" + (f"@{index}" if getattr(kind, "array_like", False) else "")
        if field.required:
            yield f"{name} is required"
        else:
            yield f"{name} is optional"
            default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
            if not isinstance(default, msgspec.Struct):
                yield f"{name} defaults to {_json(default)}"
        yield from _described(name, field.type, within)


def _json(value):
    return msgspec.json.encode(value).decode()


def scenario_keys(ruleset):
    """For each kind of table and each key, whether it is required, and the keywords and bounds of its value."""
    return {
        f"{place}: {key}": {"required": key not in current_defaults(ruleset)[place], **_accepted(annotation)}
        for place, model in tables_of(rulebook(ruleset))
        for key, annotation in keys_of(model).items()
    }


def _accepted(annotation):
    parts, accepted = [annotation], {}
    for part in parts:
        if get_origin(part) is Literal:
            accepted["words"] = [*accepted.get("words", ()), *get_args(part)]
        else:
            parts += get_args(part)
        if isinstance(part, Limits):
            accepted |= {bound: part.bounds[bound] for bound in BOUNDS if bound in part.bounds}
    return accepted


class Wording(Visitor):
    """What a message needs, with the messages that it refers to: its variables, and the values that it tells apart."""

    def __init__(self, key, sources):
        self.variables, self.cases, self._sources = set(), set(), sources
        self.visit(_parsed(sources[key]))

    def visit_VariableReference(self, node):  # noqa: N802 - the visitor's own naming
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.visit(_parsed(self._sources[node.id.name]))

    def visit_SelectExpression(self, node):  # noqa: N802
        if isinstance(node.selector, ftl.VariableReference) and not node.selector.id.name.endswith(NOUN_FORMS):
            named = [one for one in node.variants if isinstance(one.key, ftl.Identifier)]
            self.cases |= {(node.selector.id.name, one.key.name, one.default) for one in named}
        self.generic_visit(node)


@cache
def _parsed(source):
    return FluentParser(with_spans=False).parse(source + "\n")


def sources(owner, language):
    """The messages that a game can use. `owner` is a rule set, or `shared`."""
    return catalogue(language, *([rulebook(owner).locales] if owner in RULESETS else [])).sources


def messages():
    """By owner, section and key: the variables that a stored phrase is sure to have, and its `variable=value` cases."""
    listed = {}
    for owner in ("shared", *RULESETS):
        fields_by_key, keys = _events(owner), _storable_keys(owner)
        listed[owner] = {"events": {}, "phrases": {}}
        for key in sorted(keys | set(fields_by_key)):
            wordings = [Wording(key, sources(owner, language)) for language in LANGUAGES]
            used = set().union(*(wording.variables for wording in wordings))
            names = used | fields_by_key.get(key, _arguments().get(key, set()))
            nouns = {name.removesuffix(form) for name in names for form in NOUN_FORMS if name.endswith(form)}
            variables = {f"{name}*" for name in nouns} | {one for one in names - nouns if not one.endswith(NOUN_FORMS)}
            told_apart = set.intersection(*({case[:2] for case in one.cases if not case[2]} for one in wordings))
            cases = {f"{name}={value}" for name, value in told_apart if value not in _PLURALS}
            section = "events" if key in fields_by_key else "phrases"
            listed[owner][section][key] = " ".join([*sorted(variables), *sorted(cases)])
    return listed


def _storable_keys(owner):
    folder = (rulebook(owner).locales if owner in RULESETS else SHARED) / "en"
    files = [file for file in folder.glob("*.ftl") if file.stem not in NEVER_STORED and "manual" not in file.stem]
    return {key for file in files for key in re.findall(r"^([a-z][\w-]*) *=", file.read_text("utf-8"), re.MULTILINE)}


def _events(owner):
    """The variables of each event. A field that always holds a noun or a list comes with its forms."""
    for module in pkgutil.walk_packages(engine.__path__, "engine."):
        import_module(module.name)
    found, listed = Event.__subclasses__(), {}
    for event in found:
        found += event.__subclasses__()
        home = next((id_ for id_, package in RULESETS.items() if event.__module__.startswith(package)), "shared")
        if home == owner and event.__module__.startswith("engine."):
            try:
                key = event(*[0] * len(event.__struct_fields__)).phrase().key
            except TypeError:  # a base of other events has no key
                continue
            if key in sources(owner, "en"):
                listed[key] = {name for field in inspect.type_info(event).fields for name in _variables_of(field)}
    return listed


def _variables_of(field):
    if isinstance(field.type, inspect.CollectionType) or getattr(field.type, "cls", None) is Noun:
        return [field.name + form for form in ("", *NOUN_FORMS)]
    return [] if getattr(field.type, "tag", None) == "faces" else [field.name]


@cache
def _arguments():
    """For each key that the code spells out in a call, the keyword arguments that every such call gives."""
    given = {}
    for file in (file for package in ("engine", "saves", "ui") for file in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id=name), args=[ast.Constant(value=str(key)), *_]):
                    if name == "say" or name.endswith("Error"):
                        names = {variable for keyword in node.keywords for variable in _variables_in(keyword)}
                        given[key] = given.get(key, names) & names
    return given


def _variables_in(keyword):
    is_noun = re.fullmatch(r"[\w.]+\.noun|(place|Noun|tuple)\(.*\)", ast.unparse(keyword.value))
    return [keyword.arg + form for form in (("", *NOUN_FORMS) if is_noun else ("",))] if keyword.arg else []
