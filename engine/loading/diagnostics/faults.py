"""Faults in a scenario, their locations, and the messages that report them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Literal, TypeAlias
from unicodedata import east_asian_width

from msgspec import Struct

from engine.core import LANGUAGES, BulkheadError, Language, Phrase, Prose, Word, language_name, say
from engine.loading.diagnostics.suggestions import near_misses, synonym
from engine.narration.narrator import Narrator
from engine.text.control_characters import printable

Severity = Literal["error", "warning"]
KeyPath: TypeAlias = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

_EXCERPT = 100
_LISTED = 12
_KEYWORD_FAULTS = ("unknown-key", "unknown-word", "unknown-effect")
"""Faults about a keyword of the format. Their hint lists every choice, however many there are."""
_IN_LIBRARY = ("items", "npcs", "crew", "talents", "careers")


@dataclass(frozen=True, slots=True)
class Fault:
    """An error or warning at a path in the data. Its message is `fault-<code>`."""

    code: str
    path: KeyPath = ()
    details: Mapping[str, Word] = field(default_factory=dict)
    expected: Collection[str] = ()
    """The valid choices for the detail `value`, from which a suggestion is made."""
    on_key: bool = False
    """Whether to point at the key, and not at its value."""
    severity: Severity = "error"
    advice: Phrase | None = None
    """A hint for this case, which replaces the code's usual hint."""

    def at_key(self) -> "Fault":
        return replace(self, on_key=True)


def fault(code: str, path: KeyPath = (), expected: Collection[str] = (), /, **details: Word) -> Fault:
    return Fault(code, path, details, expected)


def warning(code: str, path: KeyPath, expected: Collection[str] = (), /, **details: Word) -> Fault:
    return Fault(code, path, details, expected, severity="warning")


class Spot(Struct, frozen=True):
    """A span within one line of a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    source: str = ""


@dataclass(frozen=True, slots=True)
class Diagnostic:
    fault: Fault
    spot: Spot
    words: tuple[Path, ...] = ()
    """The rule set's catalogue folders, which hold the messages for its own faults."""

    @property
    def code(self) -> str:
        return self.fault.code

    @property
    def severity(self) -> Severity:
        return self.fault.severity

    def message(self, language: Language) -> str:
        narrator, key = Narrator(language, None, *self.words), f"fault-{self.code}"
        if key not in narrator.catalogue:
            return narrator.text("fault-invalid-value", reason=self.code)
        return narrator.fragment(Phrase(key, self._details()))

    def hint(self, language: Language) -> str | None:
        narrator, expected = Narrator(language, None, *self.words), self.fault.expected
        value = str(self.fault.details.get("value", ""))
        proper = synonym(value, expected) if self.code in _KEYWORD_FAULTS else None
        if advice := self.fault.advice or did_you_mean([proper] if proper else near_misses(value, expected)):
            return narrator.fragment(advice)
        if f"hint-{self.code}" in narrator.catalogue:
            return narrator.fragment(Phrase(f"hint-{self.code}", self._details()))
        if 0 < len(expected) <= _LISTED or (expected and self.code in _KEYWORD_FAULTS):
            return narrator.text("hint-choices", choices=", ".join(expected))
        if expected and self.fault.details.get("section") in _IN_LIBRARY:
            return narrator.text("hint-library", choices=", ".join(islice(expected, _LISTED)))
        return None

    def _details(self) -> dict[str, Word]:
        return {name: _shortened(word) if isinstance(word, str) else word for name, word in self.fault.details.items()}


class ScenarioError(BulkheadError):
    """A scenario has errors and cannot be played."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__("error-scenario", count=len(self.diagnostics), file=self.diagnostics[0].spot.file)

    def __str__(self) -> str:
        return describe(self.diagnostics, "en")


def refusal(code: str, file: object, expected: Collection[str] = (), /, **details: Word) -> ScenarioError:
    """Builds the error for a fault that concerns a whole file."""
    return ScenarioError([Diagnostic(fault(code, (), expected, **details), Spot(str(file)))])


def named_language(language: Language) -> Prose:
    return Prose({reader: language_name(language, reader) for reader in LANGUAGES})


def shown(value: object) -> str:
    """Formats a value roughly as TOML does, for a message."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    return "…" if isinstance(value, int) and abs(value) > 10**30 else str(value)


def dotted(path: KeyPath) -> str:
    """Formats a path as `triggers.launch.do[1].say`, counting from 1."""
    return "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


def did_you_mean(guesses: Sequence[str]) -> Phrase | None:
    if len(guesses) > 1:
        return say("hint-did-you-mean-one-of", guesses=", ".join(f"`{one}`" for one in guesses[:-1]), last=guesses[-1])
    return say("hint-did-you-mean", guess=guesses[0]) if guesses else None


def describe(diagnostics: Iterable[Diagnostic], language: Language) -> str:
    """Formats each diagnostic as plain text: location, cause, source line with carets, and any hint."""
    return "\n\n".join(_describe(diagnostic, language) for diagnostic in diagnostics)


def _describe(diagnostic: Diagnostic, language: Language) -> str:
    spot = diagnostic.spot
    rank = Narrator(language).fragment(say("diagnostic-rank", severity=diagnostic.severity))
    where = f"{spot.file}:{spot.line}:{spot.column}" if spot.source else spot.file
    lines = [f"{where}: {rank}[{diagnostic.code}]: {diagnostic.message(language)}"]
    lines += excerpt(spot)
    if hint := diagnostic.hint(language):
        lines.append(f"  {' ' * len(str(spot.line))} = {hint}")
    return printable("\n".join(lines))


def excerpt(spot: Spot) -> list[str]:
    """The source line, or the relevant part of a long one, with carets under the location."""
    skipped = spot.column - _EXCERPT // 2 if spot.column > _EXCERPT * 3 // 4 else 0
    shown, offset = spot.source[skipped : skipped + _EXCERPT], spot.column - 1 - skipped
    carets = " " * _width(shown[:offset]) + "^" * max(1, _width(shown[offset : offset + spot.length]))
    return [f"  {spot.line} | {shown}", f"  {' ' * len(str(spot.line))} | {carets}"] if spot.source else []


def _width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def _shortened(text: str) -> str:
    text = " ".join(text.split("\n"))
    return text if len(text) <= 2 * _EXCERPT else text[:_EXCERPT] + "…"
