"""Formats data with tomlkit in the style of a hand-written scenario: a header for each entry, short values inline."""

import textwrap
from collections.abc import Iterator, Mapping

import tomlkit
from tomlkit.items import Array, Item

_WIDTH = 120


def toml_comment(text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False)


def toml_table(path: tuple[str, ...], data: Mapping[str, object], *, in_array: bool = False) -> str:
    """One table. An empty `path` gives no header, and `in_array` gives a `[[header]]`."""
    lines = [f"{_dotted(key)} = {value.as_string()}" for key, value in _fit_to_width((), data)]
    header = f"[[{_dotted(path)}]]" if in_array else f"[{_dotted(path)}]"
    return "\n".join([header, *lines] if path else lines)


def _fit_to_width(parent: tuple[str, ...], data: Mapping[str, object]) -> Iterator[tuple[tuple[str, ...], Item]]:
    """Splits a long list over lines, and a long table into dotted keys unless it holds only numbers."""
    for name, value in data.items():
        key, item = (*parent, name), _inline(value)
        too_long = len(f"{'.'.join(key)} = {item.as_string()}") > _WIDTH
        if too_long and isinstance(value, dict) and not all(isinstance(one, int) for one in value.values()):
            yield from _fit_to_width(key, value)
        else:
            yield key, item.multiline(too_long) if isinstance(item, Array) else item


def _inline(value: object) -> Item:
    """Left to itself, tomlkit would give each nested table a header."""
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update({key: _inline(one) for key, one in value.items()})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return tomlkit.item(value)


def _dotted(path: tuple[str, ...]) -> str:
    return tomlkit.key(path).as_string()
