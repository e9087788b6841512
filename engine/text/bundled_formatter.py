"""Formats the usual bundled message. Importing fluent.runtime and Babel for that would take a tenth of the start."""

from collections.abc import Mapping

import msgspec

from engine.text.messages import Message, Pattern, Reference, Unusual, Variable
from engine.text.name_grammar import capitalise

_DECODER = msgspec.msgpack.Decoder(list[Pattern])
_GROUPED_FROM = 1000
"""From here on, how a number is written depends on the language."""


class NeedsFluentError(Exception):
    """The message or one of its arguments is unusual, or wrong."""


class BundledFormatter:
    """Gives the same text as fluent.runtime does, in the bundled languages."""

    def __init__(self, messages: Mapping[str, Message]) -> None:
        self._messages = messages
        self._wordings: dict[str, list[Pattern]] = {}

    def format(self, key: str, args: Mapping[str, object], variant: int = 0) -> str:
        if key not in self._wordings and key in self._messages:
            self._wordings[key] = _DECODER.decode(self._messages[key].wordings)
        if not (wordings := self._wordings.get(key)):
            raise NeedsFluentError
        return self._fill(wordings[variant % len(wordings)], args)

    def _fill(self, pattern: Pattern, args: Mapping[str, object]) -> str:
        text = ""
        for part in pattern:
            if isinstance(part, str):
                text += part
            elif isinstance(part, Variable):
                value = f"{_argument(args, part.name)}"
                text += capitalise(value) if part.capitalised else value
            elif isinstance(part, Reference):
                text += self.format(part.key, args)
            elif isinstance(part, Unusual):
                raise NeedsFluentError
            else:
                selector = _argument(args, part.variable)
                chosen = (variant for key, variant in part.variants if _matches(selector, key))
                text += self._fill(next(chosen, part.variants[part.default][1]), args)
        return text


def _argument(args: Mapping[str, object], name: str) -> int | str:
    value = args.get(name)
    if type(value) is str or (type(value) is int and abs(value) < _GROUPED_FROM):
        return value
    raise NeedsFluentError


def _matches(selector: int | str, key: float | str) -> bool:
    return (
        selector == key if isinstance(selector, str) == isinstance(key, str) else _category(selector) == _category(key)
    )


def _category(value: float | str) -> str:
    return value if isinstance(value, str) else "one" if abs(value) == 1 else "other"
