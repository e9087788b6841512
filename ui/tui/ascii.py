"""The fallback for terminals and fonts that lack box drawing: every symbol becomes one ASCII character."""

import unicodedata
from functools import cache

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    "-": "─╌╴╶—–−",
    "=": "━═",
    "|": "│┃║╎▏╵╷",
    ".": "┄·…░▱",
    ":": "┊",
    "#": "█▰▆",
    "/": "╱",
    "[": "▐",
    "]": "▌",
    "'": "□‘’",
    "`": "◇",
    "+": "■✓",
    "_": "†",
    '"': "“”«»",
    "o": "◎",
    "O": "◉",
    "H": "◆",
    "L": "⊠",
    "x": "×✗",
    "^": "▲↑",
    "v": "▼↓",
    "<": "◂←‹",
    ">": "▸→›",
    "*": "★●",
    ",": "•",
    ";": "○",
    "~": "≈",
    "X": "∆",
    "0": "∅",
    "$": "§",
    "W": "♨",
    "E": "≡",
    "T": "¬",
    "}": "¤",
    "c": "°",
    "s": "♪",
    "V": "¦",
    "\\": "¯",
    "B": "╳",
    "U": "÷",
    "I": "↕",
    "?": "¿",
    "!": "¡",
}
_TABLE = {symbol: plain for plain, symbols in _STAND_INS.items() for symbol in symbols}


@cache
def to_ascii(char: str) -> str:
    """Letters keep their accents, since words must still be spelt right."""
    if char.isascii() or unicodedata.category(char)[0] in "LMN":
        return char
    if "\u2800" <= char <= "\u28ff":
        return " ...:::::"[(ord(char) - 0x2800).bit_count()]
    if "\u2500" <= char <= "\u257f":
        return _TABLE.get(char, "+")
    if "\u2580" <= char <= "\u259f":
        return _TABLE.get(char, "#")
    return _TABLE.get(char, char)


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment("".join(map(to_ascii, text)), style, control) for text, style, control in segments]
