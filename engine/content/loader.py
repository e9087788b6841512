"""From TOML to an `Adventure`."""

from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

import tomli

from engine.adventure import Adventure
from engine.content.conditions import FACTS
from engine.content.effects import EFFECTS
from engine.content.fields import validate
from engine.content.scenario import ALL_DEAD
from engine.content.scope import Scope
from engine.core.ids import LANGUAGES
from engine.rulesets.registry import rulebook

BUNDLED = Path(str(files("scenarios")))


def load(source: str | Path) -> Adventure:
    """`source` is a bundled id, a TOML file, or a folder that holds `scenario.toml`."""
    path = Path(source) if Path(source).exists() else BUNDLED / source
    return load_text((path / "scenario.toml" if path.is_dir() else path).read_text("utf-8"))


def load_text(text: str) -> Adventure:
    own = tomli.loads(text)
    document: dict[str, object] = {}
    for file in sorted((BUNDLED / "library" / own["ruleset"]).glob("*.toml")):
        document = _merge(document, tomli.loads(file.read_text("utf-8")))
    document = _merge(document, own)
    for name, section in document.items():
        if isinstance(section, dict) and name not in ("rules", "vars"):
            document[name] = {id_: _inherit(section, entry) for id_, entry in section.items()}
    return restore(document)


def restore(document: Mapping[str, object]) -> Adventure:
    """Rebuild an adventure from its `document`, as a save holds it."""
    book = rulebook(str(document["ruleset"]))
    tables = {name: section for name, section in document.items() if isinstance(section, dict)}
    ids = {name: list(section) for name, section in tables.items()}
    ids["actors"] = ids.get("crew", []) + ids.get("npcs", [])
    ids["endings"] = [*ids.get("endings", []), ALL_DEAD]
    variables = {name: type(value) for name, value in tables.get("vars", {}).items()}
    scope = Scope(ids, variables, {**FACTS, **book.facts}, {**EFFECTS, **book.effects}, book.check)
    return Adventure(validate(book.scenario, document, scope), book, document)


def _inherit(section: Mapping[str, object], entry: object) -> object:
    if not isinstance(entry, dict) or "like" not in entry:
        return entry
    parent = _inherit(section, section[entry["like"]])
    return _merge(parent if isinstance(parent, dict) else {}, {k: v for k, v in entry.items() if k != "like"})


def _merge(parent: Mapping[str, object], child: Mapping[str, object]) -> dict[str, object]:
    """Tables merge key by key. Anything else, a text in several languages included, is replaced whole."""
    merged = dict(parent)
    for key, value in child.items():
        old = merged.get(key)
        both_tables = isinstance(old, dict) and isinstance(value, dict) and not set(old) & set(LANGUAGES)
        merged[key] = _merge(old, value) if both_tables and isinstance(old, dict) and isinstance(value, dict) else value
    return merged
