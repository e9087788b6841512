"""The Fluent messages that the page uses, as JSON that `page/words.js` can fill in."""

import re
from functools import cache

from engine.narration import Narrator
from engine.text import Part, Selection, Unusual, Variable, value_of
from ui.net.http_requests import PAGE

Pattern = list[str | dict[str, object]]
"""Text, `{variable}`, or `{variable, variants, default}`."""

_DICE = "die-"
"""Starts the name of each kind of die, which the page looks up by the kind."""


@cache
def keys_used() -> frozenset[str]:
    text = "".join(file.read_text("utf-8") for file in PAGE.rglob("*") if file.suffix in (".js", ".html"))
    return frozenset(re.findall(r'\bsay[(=]"([\w-]+)"', text))


def words_for(narrator: Narrator) -> dict[str, Pattern]:
    sources = narrator.catalogue.sources
    return {key: _parsed(source) for key, source in sources.items() if key in keys_used() or key.startswith(_DICE)}


@cache
def _parsed(source: str) -> Pattern:
    return list(map(_as_json, value_of(source)))


def _as_json(part: Part) -> str | dict[str, object]:
    """Only what these messages need of Fluent. Anything else, in a user's translation, is left out."""
    match part:
        case Variable(name) | Unusual(name) if name:
            return {"variable": name}
        case Selection(name, variants, default):
            listed = [(key if isinstance(key, str) else f"{key:g}", list(map(_as_json, one))) for key, one in variants]
            return {"variable": name, "variants": dict(listed), "default": listed[default][0]}
    return part if isinstance(part, str) else ""
