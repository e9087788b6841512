"""Language codes, such as `fr` and `pt-br`. Babel knows them all, and is imported only for those not bundled."""

import re
from functools import lru_cache

from engine.core.ids import LANGUAGES, Language

_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,4})?")


@lru_cache(maxsize=4096)
def language_code(text: str) -> Language | None:
    """The code in its usual spelling, or `None` if it is no language's."""
    code = text.strip().lower().replace("_", "-")
    if not _CODE.fullmatch(code):
        return None
    if base_language(code) in LANGUAGES:
        return code
    from babel import Locale

    return code if base_language(code) in Locale("en").languages else None


def base_language(language: Language) -> Language:
    return language.partition("-")[0]


def bundled_language(language: Language) -> Language:
    """The bundled language that stands in for it."""
    return base_language(language) if base_language(language) in LANGUAGES else LANGUAGES[0]


def language_name(language: Language, reader: Language) -> str:
    from babel import Locale, localedata

    names = Locale(base_language(reader) if localedata.exists(base_language(reader)) else "en").languages
    name = str(names.get(base_language(language), language))
    return f"{name} ({language})" if "-" in language else name
