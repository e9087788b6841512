"""Writes data as TOML, laid out as an author would lay it out."""

import re
import textwrap
from collections.abc import Iterator, Mapping

from engine.content.merging import is_translated

WIDTH = 120

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}


def comment(text: str) -> str:
    return "\n".join(textwrap.wrap(text, WIDTH, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False))


def table(path: tuple[str, ...], data: Mapping[str, object], *, listed: bool = False) -> str:
    """With no path it has no header. One that is `listed` is the next in an array of tables."""
    header = ".".join(map(_key, path))
    return "\n".join([*([f"[[{header}]]" if listed else f"[{header}]"] if path else []), *_pairs("", data)])


def _pairs(prefix: str, data: Mapping[str, object]) -> Iterator[str]:
    for key, value in data.items():
        name = prefix + _key(key)
        line = f"{name} = {inline(value)}"
        if len(line) <= WIDTH:
            yield line
        elif isinstance(value, dict) and not all(isinstance(one, int) for one in value.values()):
            yield from _pairs(f"{name}.", value)
        elif isinstance(value, list) and all(isinstance(one, str) for one in value):
            yield "\n".join([f"{name} = [", *_filled([f"{inline(one)}," for one in value]), "]"])
        elif isinstance(value, list):
            yield "\n".join([f"{name} = [", *(f"  {inline(one)}," for one in value), "]"])
        else:
            yield line


def _filled(words: list[str]) -> list[str]:
    rows: list[str] = []
    for word in words:
        if not rows or len(rows[-1]) + len(word) >= WIDTH:
            rows.append(" ")
        rows[-1] += f" {word}"
    return rows


def inline(value: object) -> str:
    if isinstance(value, str):
        return _quoted(value)
    if isinstance(value, bool | int | float):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_inline_pairs(value))} }}" if value else "{}"
    raise TypeError(f"TOML has no way to write {value!r}")


def _inline_pairs(data: Mapping[str, object]) -> Iterator[str]:
    for key, value in data.items():
        if isinstance(value, dict) and is_translated(value):
            yield from (f"{_key(key)}.{language} = {inline(text)}" for language, text in value.items())
        else:
            yield f"{_key(key)} = {inline(value)}"


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _quoted(key)


def _quoted(text: str) -> str:
    escaped = re.sub(r'["\\\x00-\x1f\x7f]', lambda found: _ESCAPES.get(found[0], f"\\u{ord(found[0]):04x}"), text)
    return f'"{escaped}"'
