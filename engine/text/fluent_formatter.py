"""Formats messages with fluent.runtime."""

import sys
from collections.abc import Mapping

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import FluentType

from engine.core import Language, base_language
from engine.text.messages import Message
from engine.text.name_grammar import capitalise

# Fluent guards against hostile catalogues by refusing values over 2,500 characters. An author's text can be longer.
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
    """Adds each message to the bundle on first use, because adding them all would slow the start."""

    def __init__(self, language: Language, messages: Mapping[str, Message]) -> None:
        self._messages = messages
        self._bundle = FluentBundle([base_language(language), "en"], functions={"CAP": _cap}, use_isolating=False)
        self._added: set[str] = set()

    def format(self, key: str, args: Mapping[str, object], variant: int) -> str:
        self._add(key)
        message = self._bundle.get_message(key)
        patterns = [pattern for pattern in (message.value, *message.attributes.values()) if pattern]
        text, errors = self._bundle.format_pattern(patterns[variant % len(patterns)], dict(args))
        if errors:
            raise LookupError(f"{key}: {errors[0]}")
        return str(text)

    def _add(self, key: str) -> None:
        if key not in self._added:
            self._added.add(key)
            self._bundle.add_resource(FluentResource(self._messages[key].source + "\n"))
            for other in self._messages[key].references:
                if other in self._messages:
                    self._add(other)
