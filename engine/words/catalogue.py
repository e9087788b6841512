"""The Fluent catalogues of one language."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from engine.core.ids import Language
from engine.words.grammar import EL

SHARED = Path(__file__).parent

_MESSAGE = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?:[ }].*)?$)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{ *(-?[a-z][\w-]*)")


def capitalise(text: str) -> str:
    if text.startswith(EL):
        return "El " + text[1:]
    start = len(text) - len(text.lstrip("¿¡"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


class _Text(FluentType):
    def __init__(self, text: str) -> None:
        self._text = text

    def format(self, locale: object) -> str:
        return self._text


def _cap(text: object) -> FluentType:
    """Fluent's `CAP($x)`, for a name that opens a second sentence."""
    return _Text(capitalise(str(text)))


class Catalogue:
    """Parsing every message would slow each start, so each is parsed when it is first wanted."""

    def __init__(self, language: Language, folders: tuple[Path, ...]) -> None:
        files = [file for folder in folders for file in sorted((folder / language).glob("*.ftl"))]
        files = [file for file in files if not file.name.startswith("manual")]  # read only when a rule is looked up
        self.sources = {found[1]: found[0] for file in files for found in _MESSAGE.finditer(file.read_text("utf-8"))}
        self._bundle = FluentBundle([language], functions={"CAP": _cap}, use_isolating=False)
        self._parsed: set[str] = set()

    def __contains__(self, key: str) -> bool:
        return key in self.sources

    def format(self, key: str, args: Mapping[str, object], variant: int = 0) -> str:
        """A message's attributes are other ways to say the same, which `variant` chooses among."""
        self._parse(key)
        message = self._bundle.get_message(key)
        patterns = [pattern for pattern in (message.value, *message.attributes.values()) if pattern]
        text, errors = self._bundle.format_pattern(patterns[variant % len(patterns)], dict(args))
        if errors:
            raise LookupError(f"{key}: {errors[0]}")
        return str(text)

    def _parse(self, key: str) -> None:
        if key not in self._parsed:
            self._parsed.add(key)
            self._bundle.add_resource(FluentResource(self.sources[key] + "\n"))
            for other in _REFERENCE.findall(self.sources[key]):
                if other in self.sources:
                    self._parse(other)


@cache
def catalogue(language: Language, *folders: Path) -> Catalogue:
    """The shared messages, and those of `folders`, each of which has a folder of `.ftl` files per language."""
    return Catalogue(language, (SHARED, *folders))
