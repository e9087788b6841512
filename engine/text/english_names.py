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
_IRREGULAR = re.compile(r"([^f]f|(?<!kni)fe|o|man|[iu]s|um|va|[lm]ouse|foot|tooth|child|person|fish|sheep|craft)$")
_UNCOUNTED = """
    ammo ammunition armor armour blood clothing coolant debris equipment evidence food fuel furniture gauze gear
    luggage machinery money morphine oxygen paperwork water wiring wreckage
"""
_SURFACES = """
    apron balcony beach bridge catwalk causeway deck flank flats floor gantry ground hillside hull ice incline ladder
    landing ledge narrows pad plain plateau platform processional ramp ridge road roof runway scree shore slope stair
    stairs step steps surface tailings terrace trail walk walkway
"""
_POINTS = "borehead checkpoint crossroads foot gate gateway head junction pithead point post summit wellhead"


def preposition(place: str) -> str:
    """Whether someone is in it, on it or at it. A number after the name makes no difference."""
    noun = head(re.sub(r" \S*\d\S*$", "", place))
    return "on" if noun in _SURFACES.split() else "at" if noun in _POINTS.split() else "in"


def is_plural(name: str) -> bool:
    noun = head(name)
    return noun in _PLURAL or (noun not in _SINGULAR and re.search(r"[^sui']s$", noun) is not None)


def plural(name: str) -> str:
    """Empty if it cannot be counted, or its plural may be irregular."""
    noun = head(name)
    if is_plural(name) or noun in _UNCOUNTED.split() or not re.fullmatch(r"[a-z-]+", noun) or _IRREGULAR.search(noun):
        return ""
    many = re.sub(r"(?<=[^aeiou])y$", "ie", noun.replace("knife", "knive")) + (
        "es" if re.search(r"([sxz]|[cs]h)$", noun) else "s"
    )
    return re.sub(rf"(?<![\w-]){noun}(?![\w-])", many, name, count=1)


def indefinite_article(name: str, *, plural: bool) -> str:
    if plural or head(name) in _UNCOUNTED.split():
        return "some "
    spoken = name[0] if _INITIALS.match(name) else name  # "an RF probe", "a UV lamp"
    return "an " if _VOWEL_SOUND.match(spoken.lower()) else "a "


def head(name: str) -> str:
    """The last word before any preposition: "box" in "metal box of flares"."""
    words = name.lower().split() or [""]
    return next((words[at] for at, word in enumerate(words[1:]) if word in _PREPOSITIONS), words[-1])
