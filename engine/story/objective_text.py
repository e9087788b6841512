"""Shortens the text of an objective that is over."""

import re

from engine.core import Prose

_FIRST_SENTENCE = re.compile(r'[^"«“{]*?(?<!\b[A-Z])(?<!\b[DMS]r)(?<!\b(?:Ms|St))(?<!\b(?:Mrs|Dra|Sra))\.(?= )')
"""It does not end at an initial or a title, such as "Dr."."""


def task_of(text: Prose) -> Prose:
    """Its first sentence. The later ones are advice, which is of no more use."""
    firsts = {key: found[0] if (found := _FIRST_SENTENCE.match(one)) else one for key, one in text.by_language.items()}
    return Prose(firsts, text.roles)
