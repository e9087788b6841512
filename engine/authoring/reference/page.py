"""Builds the reference page, `docs/reference.md`, from the models."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import MISSING, replace

from engine.authoring.check.checker import WARNINGS
from engine.authoring.reference.format import FROM_LIBRARY, Files, Format, Key, description
from engine.authoring.testing.test_files import Scripts
from engine.core import DIFFICULTIES
from engine.loading.diagnostics.faults import shown
from engine.loading.toml.includes import bundled_library
from engine.loading.toml.merging import is_translated, overlay
from engine.model.conditions import FACTS
from engine.model.director_timing import ByDifficulty
from engine.model.effects import EFFECTS, Aimed, Check, Effect
from engine.model.scenario import Scenario
from engine.model.scope import Fact
from engine.model.trigger_moments import MOMENTS
from engine.world.ruleset import Rulebook

_OPENING = """# Scenario reference

Every key of the format, and everything in the bundled libraries. [Writing scenarios](scenarios.md) shows how they work
together. This page is generated from the models, so change those and run
`bulkhead schema --reference > docs/reference.md`.

A **text** is a string in the scenario's language, or a table by language (`text.en`, `text.es`). A **name** is a text
whose strings may each be a [NameForm](#nameform). A **condition** is a string that asks about variables and
[facts](#facts). An **effect** is one of the [effects](#effects), and a **check** is the rule set's. Any entry of a
top-level table may also have `like`, the id of another to inherit from."""
_CREW = " Only the crew, unless `who` names an NPC."
_RESULTS = {bool: "true or false", int: "number", str: "string"}


def reference_page(books: Sequence[Rulebook]) -> str:
    shared = Format(replace(books[0], scenario=Scenario, check=Check, effects={}, facts={}))
    shared.keys(Scenario)
    shared.keys(Files)
    tests = Format(shared.book)
    tests.keys(Scripts)
    blocks = [
        _OPENING,
        _contents(books),
        "## Tables",
        *_tables(shared, shared.tables, ""),
        "## Effects",
        "The first key that names an effect says which it is. Every effect may also have:",
        _keys(shared.keys(Effect)),
        "An id in an effect may also be [indirect](mechanisms.md#indirect-ids), such as `here` for a zone.",
        f"Some are marked *aimed*. {description(Aimed)}",
        _keys(_own(shared, Aimed, Effect)),
        *_effects(shared, EFFECTS, ""),
        "## Moments",
        "What a trigger's `on` may be, and the keys that can narrow each. `who` and `zone` also fill placeholders.",
        _grid(
            ("Moment", "Narrowed by", "When"),
            ((f"`{on}`", ", ".join(roles), when + _CREW * crew) for on, (roles, when, crew) in MOMENTS.items()),
        ),
        "## Facts",
        _facts(FACTS),
        "## Tests",
        *_tables(tests, tests.tables, ""),
        "## Warnings",
        "What `check` warns of. Each can be [silenced](authoring.md#checking).",
        _grid(("Code", "Means"), ((f"`{code}`", meaning) for code, meaning in WARNINGS.items())),
    ]
    for book in books:
        blocks += _rule_set(book, shared)
    return "\n\n".join(block for block in blocks if block) + "\n"


def _contents(books: Sequence[Rulebook]) -> str:
    shared = ", ".join(
        f"[{title}](#{title.lower()})" for title in ("Tables", "Effects", "Moments", "Facts", "Tests", "Warnings")
    )
    own = (
        f"- `{book.id}`: [what it adds](#what-{book.id}-adds), [its library](#the-{book.id}-library)" for book in books
    )
    return "\n".join([f"- Both rule sets: {shared}", *own])


def _rule_set(book: Rulebook, shared: Format) -> Iterator[str]:
    format_ = Format(book)
    for kind in (book.scenario, book.check, *book.effects.values()):
        format_.keys(kind)
    yield f"## What `{book.id}` adds"
    own = [kind for kind in format_.tables if kind not in shared.tables and not issubclass(kind, Effect)]
    names = {kind.__name__ for kind in own}
    for block in (*_tables(format_, own, f"{book.id}: "), *_effects(format_, book.effects, f"{book.id}: ")):
        yield re.sub(r"\[(\w+)\]\(#", lambda link: f"{link[0]}{book.id}-" if link[1] in names else link[0], block)
    if book.facts:
        yield from (f"### {book.id}: facts", _facts(book.facts))
    yield f"## The `{book.id}` library"
    yield "Every scenario has these. Name one by its id, make your own `like` it, or write its table to change it."
    for section, rows in summarise_library(book.id):
        yield from (f"### {book.id}: [{section}]", _grid(("Id", "Name", "Values"), rows))


def _tables(format_: Format, kinds: Iterable[type], prefix: str) -> Iterator[str]:
    for kind in [kind for kind in kinds if kind is not Check and not issubclass(kind, Effect)]:
        base = next((one for one in kind.__mro__[1:] if prefix and one.__module__.startswith("engine.model")), None)
        base = base if base and base.__name__ not in ("Named", "Check") else None
        yield f"### {prefix}{kind.__name__}"
        yield (
            f"Every key of the shared [{base.__name__} table](#{base.__name__.lower()}), and:"
            if base
            else description(kind)
        )
        yield _keys(_own(format_, kind, base) if base else format_.keys(kind))


def _effects(format_: Format, effects: Mapping[str, type], prefix: str) -> Iterator[str]:
    for key, kind in effects.items():
        aimed = issubclass(kind, Aimed)
        yield f"### {prefix}`{key}`{' (aimed)' if aimed else ''}"
        yield _keys(_own(format_, kind, Aimed if aimed else Effect))


def _own(format_: Format, kind: type, base: type) -> list[Key]:
    inherited = format_.keys(base)
    return [key for key in format_.keys(kind) if key not in inherited]


def _keys(keys: Iterable[Key]) -> str:
    rows = ((f"`{key.name}`", key.shape.words, _default(key.default), key.meaning) for key in keys)
    return _grid(("Key", "Takes", "Default", "Meaning"), rows)


def _default(value: object) -> str:
    if value is MISSING:
        return "required"
    if value is FROM_LIBRARY:
        return "the library's"
    if isinstance(value, ByDifficulty):
        return ", ".join(f"{difficulty} {value.at(difficulty)}" for difficulty in DIFFICULTIES)
    return f"`{shown(value)}`" if isinstance(value, int | float | str) and value != "" else ""


def _facts(facts: Mapping[str, Fact]) -> str:
    def call(name: str, fact: Fact) -> str:
        ids = ", ".join(f"'{section.removesuffix('s')}'" for section in fact.sections)
        return f"`{name}({ids})`" if ids else f"`{name}`"

    rows = ((call(name, fact), _RESULTS[fact.result], fact.meaning) for name, fact in facts.items())
    return _grid(("Fact", "Is", "Meaning"), rows)


def _grid(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def summarise_library(ruleset: str) -> Iterator[tuple[str, list[tuple[str, str, str]]]]:
    """For each top-level table, a row for each entry: its id, its English name and its values other than prose."""
    library: dict[str, object] = {}
    for source in bundled_library(ruleset):
        library = overlay(library, source.data)
    for section, entries in sorted(library.items()):
        if isinstance(entries, dict) and section == "rules":
            yield section, [(f"`{key}`", "", _brief(value)) for key, value in entries.items()]
        elif isinstance(entries, dict):
            yield section, [(f"`{id_}`", _name(entry.get("name")), _values(entry)) for id_, entry in entries.items()]


def _name(name: object) -> str:
    return _name(name.get("en", name.get("text"))) if isinstance(name, dict) else str(name or "")


def _values(table: Mapping[str, object]) -> str:
    briefs = ((key, _brief(value)) for key, value in table.items() if key != "name")
    return ", ".join(key if brief == "true" else f"{key} {brief}" for key, brief in briefs if brief)


def _brief(value: object) -> str:
    if isinstance(value, dict):
        return "" if is_translated(value) or not _values(value) else f"({_values(value)})"
    if isinstance(value, list):
        return " / ".join(filter(None, map(_brief, value)))
    return shown(value)
