"""The small example scenario that `bulkhead new` writes, commented in the author's language."""

import json
import re
import unicodedata
from string import Template

import tomli

from engine.authoring.reference.schema import json_schema
from engine.core import Language, bundled_language
from engine.loading.file_names import MAIN_FILE
from engine.loading.folders import BUNDLED
from engine.rulesets.registry import rulebook
from engine.text.catalogues import catalogue
from engine.text.name_grammar import capitalise

_TEMPLATES = BUNDLED / "starter"


def starter_files(name: str, ruleset: str, language: Language) -> dict[str, str]:
    """The text of each file, by file name. `name` is the folder's name, which gives the id and the title."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name)[:80]) or ["scenario"]
    language = bundled_language(language)
    messages = catalogue(language)
    blanks = {
        **{key[8:].replace("-", "_"): messages.format(key, {}) for key in messages.sources if key[:8] == "starter-"},
        **tomli.loads((_TEMPLATES / "rulesets.toml").read_text("utf-8"))[ruleset],
        "id": "-".join(words).lower(),
        "name": capitalise(" ".join(words)),
        "ruleset": ruleset,
        "language": language,
    }
    files = {
        file: Template((_TEMPLATES / file).with_suffix(".template").read_text("utf-8")).substitute(blanks)
        for file in (MAIN_FILE, "tests.toml")
    }
    return files | {"schema.json": json.dumps(json_schema([rulebook(ruleset)])) + "\n"}
