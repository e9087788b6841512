"""Finds the position of each key and value in a valid TOML file, which the TOML parser does not report."""

import re
from typing import NamedTuple

import tomli

from engine.loading.diagnostics.faults import KeyPath

LONG_STRING = r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}' + r"|'''[\s\S]*?'{3,5}"
STRING = rf"""{LONG_STRING}|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""

_GAP = re.compile(r"(?:\s|#.*)*+")
_KEY = re.compile(rf"{STRING}|[^\s.=\]]+")
_SCALAR = re.compile(rf"{STRING}|[^,\]}}#\n]*[^,\]}}#\s]")


class Span(NamedTuple):
    start: int
    end: int


class Positions:
    def __init__(self, text: str) -> None:
        self.keys: dict[KeyPath, Span] = {}
        self.values: dict[KeyPath, Span] = {}
        """A table made by a header or by dotted keys appears in `keys` only."""
        self._text = text
        self._at = 0
        self._lengths: dict[KeyPath, int] = {}
        table: KeyPath = ()
        while self._next():
            if self._take("["):
                table = self._header()
            else:
                self._pair(table)

    def _next(self) -> str:
        gap = _GAP.match(self._text, self._at)
        self._at = gap.end() if gap else self._at
        return self._text[self._at : self._at + 1]

    def _take(self, mark: str) -> bool:
        found = self._next() == mark
        self._at += found
        return found

    def _token(self, pattern: re.Pattern[str]) -> Span:
        self._next()
        found = pattern.match(self._text, self._at)
        span = Span(self._at, found.end() if found else len(self._text))
        self._at = span.end
        return span

    def _key(self, path: KeyPath) -> tuple[KeyPath, Span]:
        while True:
            span = self._token(_KEY)
            word = self._text[span.start : span.end]
            path = (*path, tomli.loads(f"key = {word}")["key"] if word[:1] in ("'", '"') else word)
            self.keys.setdefault(path, span)
            if not self._take("."):
                return path, span
            if path in self._lengths:
                path = (*path, self._lengths[path] - 1)

    def _header(self) -> KeyPath:
        listed = self._take("[")
        path, span = self._key(())
        if listed:
            self._lengths[path] = self._lengths.get(path, 0) + 1
            path = (*path, self._lengths[path] - 1)
            self._take("]")
        self._take("]")
        self.keys[path] = span
        return path

    def _pair(self, table: KeyPath) -> None:
        path, _ = self._key(table)
        self._take("=")
        self._value(path)

    def _value(self, path: KeyPath) -> None:
        opening, start = self._next(), self._at
        if opening not in ("[", "{"):
            self.values[path] = self._token(_SCALAR)
            return
        self._at += 1
        count = 0
        while self._next() and not self._take("]" if opening == "[" else "}"):
            if opening == "[":
                self._value((*path, count))
            else:
                self._pair(path)
            self._take(",")
            count += 1
        self.values[path] = Span(start, self._at)
