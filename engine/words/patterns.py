"""Messages with variables or variants, which need Fluent itself."""

import re
import sys
from collections.abc import Mapping

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import FluentType

from engine.core.ids import Language
from engine.words.catalogue import capitalise

_REFERENCE = re.compile(r"\{ *(-?[a-z][\w-]*)")

# Fluent refuses a value of over 2,500 characters, against hostile catalogues. An author's text may well be longer.
resolver.MAX_PART_LENGTH = sys.maxsize


class _Text(FluentType):
    def __init__(self, text: str) -> None:
        self._text = text

    def format(self, locale: object) -> str:
        return self._text


def _cap(text: object) -> FluentType:
    """Fluent's `CAP($x)`, for a name that opens a second sentence."""
    return _Text(capitalise(str(text)))


class Patterns:
    """Parsing every message would slow each start, so each is parsed when it is first wanted."""

    def __init__(self, language: Language, sources: Mapping[str, str]) -> None:
        self.sources = sources
        self._bundle = FluentBundle([language], functions={"CAP": _cap}, use_isolating=False)
        self._parsed: set[str] = set()

    def format(self, key: str, args: Mapping[str, object], variant: int) -> str:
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
