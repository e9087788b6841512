"""Guesses at the grammar of an English name."""

import re

_VOWEL_SOUND = re.compile(
    r"""
    (?! e[uw] | on(c?e)\b | uni(?!n|m|d[el]) | unanim | u[bfklrstv][aeiou] | u\b ) [aeiou]
    | h(our|onest|onou?r|eir)
    | [fhlmnrsx]\b              # a letter said by its name: "an x-ray"
    | 8 | 1[18](\d{3})*(?!\d)   # eight, eleven, eighteen
    """,
    re.VERBOSE,
)
_INITIALS = re.compile(r"[A-Z]{1,3}(?![A-Za-z])")
_PREPOSITIONS = frozenset(("of", "for", "from", "in", "on", "to", "with"))
_SINGULAR = frozenset(("atlas", "canvas", "gas", "lens", "rhinoceros", "series", "species", "thermos"))
_PLURAL = frozenset(("children", "dice", "feet", "lice", "men", "mice", "people", "skis", "teeth", "women"))
_UNCOUNTED = """
    ammo ammunition armor armour blood clothing coolant debris equipment evidence food fuel furniture gauze gear
    luggage machinery money morphine oxygen paperwork water wiring wreckage
"""


def is_plural(name: str) -> bool:
    head = _head(name)
    return head in _PLURAL or (head not in _SINGULAR and re.search(r"[^sui']s$", head) is not None)


def indefinite_article(name: str, *, plural: bool) -> str:
    if plural or _head(name) in _UNCOUNTED.split():
        return "some "
    spoken = name[0] if _INITIALS.match(name) else name  # "an RF probe", "a UV lamp"
    return "an " if _VOWEL_SOUND.match(spoken.lower()) else "a "


def _head(name: str) -> str:
    """The last word before any preposition: "box" in "metal box of flares"."""
    words = name.lower().split() or [""]
    return next((words[at] for at, word in enumerate(words[1:]) if word in _PREPOSITIONS), words[-1])
