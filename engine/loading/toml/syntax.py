"""Parses TOML, accepting harmless typing mistakes and naming the cause of any other."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

import tomli

from engine.loading.diagnostics.faults import Fault, fault
from engine.loading.toml.positions import LONG_STRING, STRING
from engine.model.limits import MAX_KEY_PARTS, MAX_NESTING, MAX_VALUES

_NOT_CODE = rf"{STRING}|#.*|[\"'].*"
_TEXT = re.compile(_NOT_CODE)
_UNCLOSED = re.compile(rf"{LONG_STRING}|#.*|(?!\"{{3}}|'{{3}})(?:{STRING})|(?P<opening>[\"'])")
_KEY_PART = r"\.[^.\n=,\[\]{}]*+"
_LONG_KEY = re.compile(rf"{_KEY_PART}(?:{_KEY_PART}){{{MAX_KEY_PARTS - 1}}}")  # a literal start is far quicker to find
_LONG_NUMBER = re.compile(r"\d(?<!\w\d)(?:_?[^\W_]){600}")
"""Python raises an error on reading or printing a number of a few thousand digits."""
_BRACKET = re.compile(r"[\[\]{}]")
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}
_HEADER = re.compile(r"^\[\[?[\w.\"' -]+\]\]?[ \t]*(?:#.*)?$", re.MULTILINE)
_TYPO = re.compile(rf"{_NOT_CODE}|(?P<space>[^\S\n\t ])|(?P<dot>\.[ \t]*+)?(?P<word>[\w-]++)(?=\s*+(?P<next>[.=\]])|)")
_MAX_ERRORS = 20

_CAUSES_IN_LINE = {
    "code-fence": re.compile(r"^\s*```\w*"),
    "curly-quotes": re.compile(r"[“”„‘’«»]"),
    "decimal-comma": re.compile(r"(?<==)\s*-?\d+,\d+"),
}
_CAUSES_IN_MESSAGE = {
    "duplicate-key": ("Cannot overwrite", "Cannot declare", "Duplicate", "Cannot redefine", "Cannot mutate"),
    "unclosed-text": ("Illegal character '\\n'", "Unterminated", "Found invalid character '\\n'", 'Expected "'),
    "backslash": ("Unescaped", "Invalid hex", "Escaped character"),
    "control-character": ("Illegal character", "Found invalid character"),
    "unclosed-list": ("Unclosed array",),
    "unclosed-table": ("Unclosed inline",),
    "bad-header": ("Expected ']",),
    "no-equals": ("Expected '='",),
    "bad-value": ("Invalid value",),
    "trailing-text": ("Expected newline",),
}


class TomlError(Exception):
    def __init__(self, faults: list[tuple[int, Fault]]) -> None:
        self.faults = faults
        """Each fault with its offset in the text."""


def parse(text: str, weight: int = 0) -> tuple[dict[str, object], int]:
    """Returns the data and a running estimate of the scenario's values: `weight` plus those in this file."""
    code = _code(text)
    weight += sum(map(code.count, "=,.[{"))
    if excess := (0, fault("too-many-values", limit=MAX_VALUES)) if weight > MAX_VALUES else _limit_fault(code):
        raise TomlError([excess])
    try:
        return tomli.loads(text), weight
    except tomli.TOMLDecodeError:
        pass
    try:
        return tomli.loads(_TYPO.sub(_fix_typo, text)), weight
    except tomli.TOMLDecodeError:
        raise TomlError(list(_errors(text))) from None


def _code(text: str) -> str:
    """The text with its strings and comments blanked out."""
    if text.count('"') + text.count("'") + text.count("#") > 3 * MAX_VALUES:
        raise TomlError([(0, fault("too-many-values", limit=MAX_VALUES))])
    return _TEXT.sub(lambda found: "_" * len(found[0]), text)


def _limit_fault(code: str) -> tuple[int, Fault] | None:
    """Checks limits before parsing. The parser has none, and a small file can make it use gigabytes."""
    if key := _LONG_KEY.search(code):
        return key.start(), fault("key-too-deep", limit=MAX_KEY_PARTS)
    if number := _LONG_NUMBER.search(code):
        return number.start(), fault("bad-value")
    if max(accumulate(map(_DEEPER.__getitem__, _BRACKET.findall(code))), default=0) <= MAX_NESTING:
        return None
    depth = 0
    for bracket in _BRACKET.finditer(code):
        depth += _DEEPER[bracket[0]]
        if depth > MAX_NESTING:
            return bracket.start(), fault("nested-too-deep", limit=MAX_NESTING)
        if depth < 0:
            break  # the parser stops here too
    return None


def _fix_typo(found: re.Match[str]) -> str:
    """Fixes invalid TOML that has only one meaning: a no-break space, `True`, and accents in a bare key."""
    word, dot, following = found["word"], found["dot"] or "", found["next"]
    if not word:
        return " " if found["space"] else found[0]
    if word.lower() in ("true", "false") and not dot and following not in (".", "="):
        return word.lower()
    after_quote = found.string.endswith('"', 0, found.start())  # another quote could open a multi-line string
    return f'{dot}"{word}"' if following and not word.isascii() and not after_quote else found[0]


def _errors(text: str) -> Iterator[tuple[int, Fault]]:
    """The parser stops at its first error, so each table after that is parsed on its own."""
    first = _error(text, 0, len(text))
    if first is None:
        return
    yield first
    later = [found.start() for found in _HEADER.finditer(text, first[0] + 1)][:2_000]
    errors = (
        _error(text, start, end) for start, end in pairwise(later if len(later) == 2_000 else [*later, len(text)])
    )
    for _, error in zip(range(_MAX_ERRORS), filter(None, errors), strict=False):
        yield error


def _error(text: str, start: int, end: int) -> tuple[int, Fault] | None:
    part = text[start:end]
    if start and (excess := _limit_fault(_code(part))):
        return start + excess[0], excess[1]
    try:
        tomli.loads(_TYPO.sub(_fix_typo, part))
    except tomli.TOMLDecodeError as error:
        offset, found = _cause(part, _original_offset(part, error.pos), error.msg)
        return start + offset, found
    return None


def _original_offset(text: str, offset: int) -> int:
    for found in _TYPO.finditer(text):
        if found.start() >= offset:
            break
        offset -= len(_fix_typo(found)) - len(found[0])
    return max(0, min(offset, len(text.rstrip())))


def _cause(text: str, offset: int, message: str) -> tuple[int, Fault]:
    start = text.rfind("\n", 0, offset) + 1
    line = text[start:].partition("\n")[0]
    code = next((code for code, openings in _CAUSES_IN_MESSAGE.items() if message.startswith(openings)), "syntax")
    bare = line if code == "unclosed-text" else _code(line)
    for cause, pattern in _CAUSES_IN_LINE.items():
        if found := pattern.search(bare):
            return start + found.end() - len(found[0].lstrip()), fault(cause, value=found[0].strip())
    if code == "duplicate-key":
        key = line.partition("=")[0].strip()
        return start + line.index(key), fault(code, value=key)
    if code == "unclosed-text":  # the parser names the place where it gave up, which may be the end of the file
        return next((found.start() for found in _UNCLOSED.finditer(text) if found["opening"]), offset), fault(code)
    return max(0, text.rfind("\\", 0, offset)) if code == "backslash" else offset, fault(code)
