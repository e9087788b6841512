"""What each released format stored must still be read and worded. The lists are frozen: fix the code, not them.

To rename a field, keep its key with `msgspec.field(name="old")`. To reword a message from other variables, add a new
key and leave the old message in its catalogue.
"""

import json
import re

import pytest

from engine.characters.character import library
from engine.core.ids import LANGUAGES
from engine.loading.released import released
from engine.rulesets.registry import RULESETS
from tests.saves import stored_keys
from tests.saves.make_fixtures import FIXTURES
from tests.saves.stored_keys import BOUNDS, NOUN_FORMS, Wording, sources

RELEASES = pytest.mark.parametrize("release", sorted(FIXTURES.iterdir()), ids=lambda folder: folder.name)


@RELEASES
def test_every_stored_field_keeps_its_key_its_default_and_its_values(release):
    now = stored_keys.fields()
    now |= {line.replace(" is optional", " is required") for line in now}
    then = (release / "fields.txt").read_text().splitlines()
    assert [line for line in then if now.isdisjoint((line, re.sub(r' takes ".*"$', " takes str", line)))] == []


@RELEASES
def test_a_field_added_to_a_stored_record_has_a_default(release):
    def required(lines):
        return {line.removesuffix(" is required") for line in lines if line.endswith(" is required")}

    then = (release / "fields.txt").read_text().splitlines()
    records = {line.partition(" ")[0].rpartition(".")[0] for line in then if " is " in line}
    added = required(stored_keys.fields()) - required(then)
    assert sorted(path for path in added if path.rpartition(".")[0] in records) == []


@RELEASES
def test_every_scenario_key_still_takes_all_that_it_took(release):
    faults = []
    for ruleset, then in json.loads((release / "scenario-keys.json").read_text()).items():
        now, tables = stored_keys.scenario_keys(ruleset), {key.partition(":")[0] for key in then}
        faults += [key for key, took in then.items() if key not in now or _is_stricter(now[key], took)]
        faults += [key for key in now.keys() - then.keys() if now[key]["required"] and key.partition(":")[0] in tables]
    assert faults == []


def _is_stricter(now, then):
    bounds = (then[name] != stricter(then[name], now[name]) for name, stricter in BOUNDS.items() if name in now)
    return (
        now["required"] > then["required"]
        or ("words" in now and not set(then.get("words", ())) <= set(now["words"]))
        or any(name in now and name not in then for name in BOUNDS)
        or any(bounds)
    )


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_library_still_has_every_released_entry(ruleset):
    document = library(ruleset).document
    assert [id_ for table, ids in released(ruleset).library.items() for id_ in ids if id_ not in document[table]] == []


@RELEASES
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_stored_phrase_is_still_worded_from_what_was_stored_with_it(release, language):
    faults = []
    for owner, sections in json.loads((release / "messages.json").read_text()).items():
        for key, stored in (sections["events"] | sections["phrases"]).items():
            faults += [f"{key}: {fault}" for fault in _faults(key, stored.split(), sources(owner, language))]
    assert faults == []


def _faults(key, stored, messages):
    """In `stored`, `who*` is a noun or a list, with its forms, and `cause=fire` is a value with words of its own."""
    if key not in messages:
        yield "its message is gone"
        return
    wording = Wording(key, messages)
    nouns = {name[:-1] + form for name in stored if name.endswith("*") for form in ("", *NOUN_FORMS)}
    yield from (f"old entries have no ${name}" for name in sorted(wording.variables - nouns - set(stored)))
    cases = {f"{name}={value}" for name, value, _ in wording.cases}
    yield from (f"it no longer words {case}" for case in stored if "=" in case and case not in cases)
