"""The Fluent catalogues of one language."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from textwrap import dedent
from typing import TYPE_CHECKING

from engine.core.ids import Language
from engine.words.grammar import EL

if TYPE_CHECKING:
    from engine.words.patterns import Patterns

SHARED = Path(__file__).parent

_MESSAGE = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?:[ }].*)?$)*", re.MULTILINE)
_VARIABLE = re.compile(r"\{ \$(\w+) \}")
_NOT_PLAIN = re.compile(r"\{(?! \$\w+ \})|\n +\.")


def capitalise(text: str) -> str:
    if text.startswith(EL):
        return "El " + text[1:]
    start = len(text) - len(text.lstrip("¿¡"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


class Catalogue:
    """Text with bare variables is read without Fluent, which takes longer to load than the title screen."""

    def __init__(self, language: Language, folders: tuple[Path, ...]) -> None:
        files = [file for folder in folders for file in sorted((folder / language).glob("*.ftl"))]
        files = [file for file in files if not file.name.startswith("manual")]  # read only when a rule is looked up
        self.sources = {found[1]: found[0] for file in files for found in _MESSAGE.finditer(file.read_text("utf-8"))}
        self._language = language
        self._plain: dict[str, list[str] | None] = {}

    def __contains__(self, key: str) -> bool:
        return key in self.sources

    def format(self, key: str, args: Mapping[str, object], variant: int = 0) -> str:
        """A message's attributes are other ways to say the same, which `variant` chooses among."""
        if key not in self._plain:
            self._plain[key] = _plain_parts(self.sources[key])
        parts = self._plain[key]
        if parts is None or not all(_needs_no_locale(args.get(name)) for name in parts[1::2]):
            return self._patterns.format(key, args, variant)
        return "".join(str(args[part]) if at % 2 else part for at, part in enumerate(parts))

    @cached_property
    def _patterns(self) -> Patterns:
        from engine.words.patterns import Patterns

        return Patterns(self._language, self.sources)


def _plain_parts(source: str) -> list[str] | None:
    """Its text and the names of its variables by turns, if there is no more to it."""
    if _NOT_PLAIN.search(source):
        return None
    first, _, rest = source.partition("=")[2].partition("\n")
    return _VARIABLE.split(f"{first.lstrip()}\n{dedent(rest)}".strip())


def _needs_no_locale(value: object) -> bool:
    return isinstance(value, str) or (type(value) is int and 0 <= value < 1000)


@cache
def catalogue(language: Language, *folders: Path) -> Catalogue:
    """The shared messages, and those of `folders`, each of which has a folder of `.ftl` files per language."""
    return Catalogue(language, (SHARED, *folders))
