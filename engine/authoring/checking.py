"""All that can be told about a scenario without playing it."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from engine.authoring.proofreading import languages_of_texts, proofread, untranslated
from engine.authoring.reasoning import reason_about
from engine.content.diagnostics import Diagnostic, Fault, ScenarioError
from engine.content.draft import Draft
from engine.content.loader import Loaded, load_files
from engine.content.shapes import Parts

WARNINGS = (
    "unreachable-zone",
    "key-behind-door",
    "key-nowhere",
    "unusable-thing",
    "unreachable-topic",
    "unreadable-log",
    "trigger-never-fires",
    "impossible-objective",
    "unreachable-act",
    "timer-never-starts",
    "table-never-drawn",
    "unreachable-ending",
    "no-win",
    "win-hangs-on-roll",
    "variable-never-set",
    "variable-never-read",
    "unfilled-placeholder",
    "not-a-door",
    "patrol-without-route",
    "unknown-event",
    "unknown-verb",
    "missing-translation",
    "partial-translation",
    "unknown-warning",
)
_HUSH = re.compile(r"#\s*silence:?\s*([\w, -]+)$")


def check(source: str | Path, silenced: Collection[str] = ()) -> list[Diagnostic]:
    """A scenario's errors or, when it has none, its warnings."""
    try:
        return warnings_of(load_files(source), silenced)
    except ScenarioError as error:
        return list(error.diagnostics)


def warnings_of(loaded: Loaded, silenced: Collection[str] = ()) -> list[Diagnostic]:
    adventure, draft = loaded.adventure, loaded.draft
    parts = Parts(adventure.scenario)
    texts = {path: has for path, has in languages_of_texts(adventure.scenario, parts).items() if draft.is_own(path)}
    faults = [*reason_about(adventure, parts), *proofread(adventure, parts), *untranslated(adventure.scenario, texts)]
    hushed = {*silenced, *_silence(draft)}
    heard = [found for found in faults if found.code not in hushed and draft.is_own(found.path)]
    stray = [Diagnostic(found, draft.main.locate(found)) for found in _unknown_codes(draft)]
    return [one for one in (*stray, *draft.diagnose(heard)) if not _is_hushed_in_place(one)]


def _silence(draft: Draft) -> list[str]:
    codes = draft.main.data.get("silence", [])
    return [str(code) for code in (codes if isinstance(codes, list) else [codes])]


def _unknown_codes(draft: Draft) -> Iterator[Fault]:
    for index, code in enumerate(_silence(draft)):
        if code not in WARNINGS:
            yield Fault("unknown-warning", ("silence", index), {"value": code}, WARNINGS, severity="warning")


def _is_hushed_in_place(diagnostic: Diagnostic) -> bool:
    comment = _HUSH.search(diagnostic.spot.source)
    return comment is not None and diagnostic.code in re.split(r"[, ]+", comment[1])
