"""Reads and parses one TOML file, and finds the line and column of a fault in it."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from itertools import accumulate
from math import inf
from pathlib import Path

from engine.loading.diagnostics.faults import Diagnostic, Fault, KeyPath, ScenarioError, Spot, refusal
from engine.loading.file_names import shown_path
from engine.loading.toml.positions import Positions
from engine.loading.toml.syntax import TomlError, parse
from engine.model.id_matching import fold
from engine.model.limits import MAX_BYTES

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_GARBLED = re.compile(r"[ÂÃ][\xa0-\xbf]|â€.")
"""What UTF-8 accents and punctuation turn into when the rest of their file is Windows-1252."""
_ACCENTED = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,200}")
"""Matches short runs, because normalising a run of accents takes quadratic time."""


class Source:
    def __init__(self, text: str, name: str, path: Path | None = None, weight: int = 0) -> None:
        """Raises `ScenarioError` for invalid TOML or too many values. `weight` counts the values of earlier files."""
        if len(text) > MAX_BYTES:
            raise refusal("too-large", name, limit=MAX_BYTES)
        self.name = name
        self.path = path
        text = text.lstrip("\ufeff").rstrip("\x1a\x00").replace("\r\n", "\n").replace("\r", "\n")
        self.text = text if unicodedata.is_normalized("NFC", text) else _ACCENTED.sub(_compose, text)
        try:
            data, self.weight = parse(self.text, weight)
        except TomlError as error:
            spans = ((found, at, at + len(str(found.details.get("value", " ")))) for at, found in error.faults)
            raise ScenarioError(Diagnostic(found, self._spot(start, end)) for found, start, end in spans) from None
        self.data: Mapping[str, object] = _fold_sections(data)
        self._spellings = list(data)

    @classmethod
    def read(cls, path: Path, weight: int = 0) -> "Source":
        return cls(read_text(path), str(shown_path(path)), path, weight)

    @classmethod
    def of_data(cls, data: Mapping[str, object]) -> "Source":
        """One with no text, so its faults have no line."""
        source = cls("", "<data>")
        source.data = data
        return source

    def locate(self, fault: Fault, path: KeyPath | None = None) -> Spot:
        """`path` is the fault's path in this file, if that differs from its path in the merged scenario."""
        path = follow(self.data, fault.path if path is None else path)
        if not path:
            return Spot(self.name)
        keys, values = self._positions.keys, self._positions.values
        if path not in keys and path not in values:
            spellings = ((key, *path[1:]) for key in self._spellings if fold(key) == path[0])
            path = next((one for one in spellings if one in keys or one in values), path)
        span = (keys.get(path) or values.get(path)) if fault.on_key else (values.get(path) or keys.get(path))
        if span is None:
            return Spot(self.name)
        start, end = span
        culprit = fault.details.get("value")
        if isinstance(culprit, str) and culprit and (within := self.text.find(culprit, start, end)) >= 0:
            start, end = within, within + len(culprit)
        return self._spot(start, end)

    @cached_property
    def _positions(self) -> Positions:
        return Positions(self.text)

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self._lines)]

    def _spot(self, start: int, end: int) -> Spot:
        number = bisect_right(self._line_starts, start)
        line, offset = self._lines[number - 1], start - self._line_starts[number - 1]
        return Spot(self.name, number, offset + 1, min(end - start, len(line) - offset), line)


def _compose(stretch: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", stretch[0])


def follow(data: object, path: KeyPath) -> KeyPath:
    """The longest start of `path` that exists in the data, spelled as the data spells it."""
    here = data
    for depth, step in enumerate(path):
        if isinstance(here, Mapping) and isinstance(step, str):
            key = step if step in here else next((key for key in here if fold(key) == fold(step)), None)
            if key is None:
                return path[:depth]
            path, here = (*path[:depth], key, *path[depth + 1 :]), here[key]
        elif isinstance(here, list) and isinstance(step, int) and step < len(here):
            here = here[step]
        elif isinstance(here, Mapping) and step == 0:  # a single table written in place of a list
            return follow(data, (*path[:depth], *path[depth + 1 :]))
        else:
            return path[:depth]
    return path


def _fold_sections(data: Mapping[str, object]) -> dict[str, object]:
    """Merges `[Zones.hold]` into `[zones]`. If the two clash, the odd spelling is kept so that it is reported."""
    folded = {key: value for key, value in data.items() if fold(key) == key}
    for key, value in data.items():
        if fold(key) != key:
            old = folded.setdefault(fold(key), value)
            if isinstance(old, dict) and isinstance(value, dict) and old.keys().isdisjoint(value):
                folded[fold(key)] = value | old
            elif old is not value:
                folded[key] = value
    return folded


def read_text(path: Path) -> str:
    name = shown_path(path)
    try:
        if not path.is_file():
            raise refusal("no-such-file", name, value=str(name))
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise refusal("unreadable", name, reason=error.strerror or str(error)) from None
    if len(raw) > MAX_BYTES:
        raise refusal("too-large", name, limit=MAX_BYTES)
    text = _decode(raw)
    if text is None or any(found.encode("cp1252", "replace") in raw for found in set(_GARBLED.findall(text))):
        raise refusal("encoding", name)
    if "\x00" in text.rstrip("\x00") or text.startswith("{\\rtf"):
        raise refusal("not-plain-text", name)
    return text


def _decode(raw: bytes) -> str | None:
    """No threshold is set on odd characters, because a scenario may well hold box drawing or symbols."""
    if b"\x00" not in raw:
        with suppress(UnicodeDecodeError):
            return raw.decode("utf-8-sig")
    from charset_normalizer import from_bytes  # slow to import

    best = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False).best()
    return None if best is None else str(best)
