"""`bulkhead check`: finds a scenario's errors and warnings without playing it through."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from pathlib import Path
from typing import get_args

from engine.authoring.check.dead_ends.budget import DEFAULT_STEPS
from engine.authoring.check.dead_ends.findings import Findings, find_dead_ends
from engine.authoring.check.ineffective_keys import circuit_warnings, lint, unused_habits, unused_variables
from engine.authoring.check.missing_translations import languages_of_texts, untranslated
from engine.authoring.check.reachability_warnings import reachability_warnings
from engine.authoring.check.replaced_crew_names import stale_names
from engine.authoring.check.undeclared_language import undeclared_language
from engine.authoring.check.user_catalogues import check_catalogue
from engine.authoring.testing.test_files import cases_of
from engine.core import LANGUAGES, Difficulty, Phrase, StoryError, say
from engine.game.game import Game
from engine.loading.diagnostics.faults import Diagnostic, Fault, ScenarioError, fault, warning
from engine.loading.folders import find_scenario
from engine.loading.repair import Damage, repaired
from engine.loading.toml.merged_document import Draft
from engine.loading.validating import DraftError, Loaded, load_files
from engine.loading.validation.introspection import Parts
from engine.model.id_matching import respell
from engine.model.limits import MAX_DIAGNOSTICS
from engine.world.adventure import Adventure

WARNINGS = {
    "unreachable-zone": "The crew can never reach it, even by forcing doors.",
    "key-behind-door": "A door's key can be reached only by forcing that door or another locked one.",
    "key-nowhere": "A door's key is not placed, carried or given anywhere.",
    "code-never-known": "A keypad's `known_when` cannot hold until its code has been guessed.",
    "never-on-map": "One of the crew has no `zone`, or an NPC has none and no `spawn`, and nobody is `like` it.",
    "unusable-thing": "Its `when` can never hold, or the crew cannot get what it `needs`.",
    "unreachable-topic": "Its NPC never appears, or its `when` can never hold.",
    "impossible-use": "The crew can never have its item, reach its place or target, or meet its `when`.",
    "impossible-recipe": "The crew can never have its parts and tools, reach its place, or meet its `when`.",
    "unreadable-log": "Its `when` can never hold.",
    "trigger-never-fires": "What it waits for cannot happen, or its `when` can never hold.",
    "impossible-objective": "It is never given, or can never be done.",
    "impossible-target": "An objective has a `done_when`, but the target for hints and bots is impossible.",
    "unreachable-act": "No effect that can run begins it.",
    "timer-never-starts": "It is not `running`, and no effect that can run starts it.",
    "table-never-drawn": "Neither the Director nor any effect that can run draws from it.",
    "unreachable-ending": "No effect that can run ends the game with it.",
    "no-win": "Every ending is a loss.",
    "win-hangs-on-roll": "Every win needs one check to succeed, and that check has no `retry`.",
    "dead-end": "[After some deeds](authoring.md#dead-ends) the game goes on, and can no longer be won.",
    "win-needs-hostile": "Every win needs a conversation with an NPC who is hostile throughout.",
    "variable-never-set": "A condition or trigger tests it, and no effect changes it.",
    "variable-never-read": "Nothing tests or shows it.",
    "unfilled-placeholder": "A placeholder is in a text where placeholders are not filled in.",
    "effect-after-end": "It follows an `end` that has no `when`.",
    "set-overwritten": "The `when` of a `set` holds for the value that an earlier one in its list has just set.",
    "blank-name": "A name is empty, or nothing but spaces.",
    "name-has-article": "A name starts with an article, which the game adds for itself.",
    "names-replaceable": "A text names one of the crew [who may be replaced](characters.md#writing-for-them).",
    "not-a-door": "A border that is not a door or hatch has a lock or a key.",
    "cannot-fail": "A thing or topic has `failure` effects, and no check or keypad to fail.",
    "patrol-without-route": "An NPC patrols and has no `route`.",
    "habit-never-learnt": "No NPC has it among its `habits` or `learnt`.",
    "circuit-runs-nothing": "Nothing hangs on a circuit, and no condition or trigger asks about it.",
    "circuit-never-on": "It draws more than the supply, or starts off and nothing switches it on.",
    "circuit-runs-its-switch": "Every console that switches a circuit needs that circuit.",
    "unknown-event": "A tip's `after` is not a kind of event.",
    "unknown-verb": "A tip's `offered` is not a verb.",
    "undeclared-language": "The scenario has no `language`, which means English, and its texts seem to be in another.",
    "missing-translation": "A text lacks a language that most others have, or the scenario's own.",
    "partial-translation": "Some texts are translated into a language, but fewer than half.",
    "no-catalogue": "The scenario is in a language that the engine has no catalogue for in your folder.",
    "missing-messages": "That catalogue lacks some of the engine's messages.",
    "unknown-message": "That catalogue has a message that the engine never asks for.",
    "unknown-warning": "`silence` lists something that is not in this table.",
}
_SILENCE_COMMENT = re.compile(r"#\s*silence:?\s*([\w, -]+)")


@dataclass(frozen=True, slots=True)
class Report:
    diagnostics: list[Diagnostic]
    is_complete: bool
    """False if errors in the scenario prevented checking its tests and some kinds of warning."""
    notes: list[Phrase] = field(default_factory=list)
    """What else the author should know of this run."""


def check_scenario(
    source: str | Path, silenced: Collection[str] = (), catalogues: Sequence[Path] = (), budget: int = DEFAULT_STEPS
) -> Report:
    """`catalogues` are the folders of the front ends' messages, which a translation needs too.

    `budget` limits the search for dead ends.
    """
    try:
        loaded = load_files(source)
    except DraftError as error:
        return Report([*error.diagnostics, *_warnings_despite(error, silenced)], is_complete=False)
    except ScenarioError as error:
        return Report(list(error.diagnostics), is_complete=False)
    found = [*loaded.draft.diagnose(islice(_failed_starts(loaded.adventure), 1)), *warnings_of(loaded, silenced)]
    is_playable = all(one.severity != "error" for one in found)
    search = find_dead_ends(loaded.adventure, Parts(loaded.adventure.scenario), budget) if is_playable else Findings()
    found += (*_unsilenced(search.faults, loaded.draft, silenced), *_translations(loaded, silenced, catalogues))
    found = found[:MAX_DIAGNOSTICS]
    try:
        cases_of(find_scenario(source), loaded.adventure)
    except ScenarioError as error:
        found = [*found[: MAX_DIAGNOSTICS - len(error.diagnostics)], *error.diagnostics]
    cut_short = say("dead-end-budget", file=loaded.draft.main.name, steps=budget, states=search.states)
    return Report(found, is_complete=True, notes=[] if search.is_complete else [cut_short])


def warnings_of(loaded: Loaded, silenced: Collection[str] = ()) -> list[Diagnostic]:
    """All that are quick to find, and the error `unwinnable` where that is too."""
    faults = _warnings(loaded.adventure, loaded.draft, Damage())
    return [*_unknown_codes(loaded.draft), *_unsilenced(faults, loaded.draft, silenced)]


def _warnings(adventure: Adventure, draft: Draft, damage: Damage) -> list[Fault]:
    scenario, parts = adventure.scenario, Parts(adventure.scenario)
    texts = {path: has for path, has in languages_of_texts(scenario, parts).items() if draft.wrote(path)}
    return [
        *reachability_warnings(adventure, parts, draft.templates, damage.names),
        *unused_variables(scenario, parts),
        *unused_habits(scenario),
        *circuit_warnings(scenario, parts),
        *lint(scenario, adventure.rulebook, parts),
        *stale_names(scenario, parts),
        *untranslated(scenario, texts),
        *undeclared_language(draft, parts),
    ]


def _translations(loaded: Loaded, silenced: Collection[str], catalogues: Sequence[Path]) -> Iterator[Diagnostic]:
    """Checks the user's catalogue for each language that the scenario's title is in."""
    scenario, draft = loaded.adventure.scenario, loaded.draft
    codes = {*silenced, *_silenced_codes(draft)}
    for language in dict.fromkeys(filter(None, (scenario.language, *scenario.title.by_language))):
        if language not in LANGUAGES:
            spot = draft.locate(fault("", ("language",) if language == scenario.language else ("title", language)))
            for one in check_catalogue(language, spot, scenario.ruleset, catalogues):
                if one.severity == "error" or not (one.code in codes or _is_silenced_by_comment(one)):
                    yield one


def _failed_starts(adventure: Adventure) -> Iterator[Fault]:
    """Reports games that cannot reach their first question. Tries each difficulty, with one seat and with all."""
    seatings = {1, len(adventure.scenario.starting_crew)}
    for seed, (difficulty, players) in enumerate(product(get_args(Difficulty), sorted(seatings))):
        try:
            Game.new(adventure, seed=seed, players=players, difficulty=difficulty, saveable=False)
        except StoryError as error:
            triggers = str(error.phrase.args.get("triggers", ""))
            last = triggers.rpartition(", ")[2]
            path = ("triggers", last) if last in adventure.scenario.triggers else ("id",)
            yield fault("cannot-start", path, cause=error.phrase.key, reason=error.phrase, triggers=triggers).at_key()


def _warnings_despite(error: DraftError, silenced: Collection[str]) -> list[Diagnostic]:
    """Warnings for a scenario that has errors, except those that fixing an error may clear too."""
    faults: list[Fault] = []
    if rest := repaired(error):
        adventure, damage = rest
        found = map(damage.in_the_whole, _warnings(adventure, error.draft, damage))
        faults = [one for one in found if one.severity == "warning" and not damage.may_cause(one)]
    warnings = [*_unknown_codes(error.draft), *_unsilenced(faults, error.draft, silenced)]
    return warnings[: MAX_DIAGNOSTICS - len(error.diagnostics)]


def _unsilenced(faults: Iterable[Fault], draft: Draft, silenced: Collection[str]) -> list[Diagnostic]:
    codes = {*silenced, *_silenced_codes(draft)}
    kept = [one for one in faults if one.severity == "error" or (one.code not in codes and draft.is_own(one.path))]
    return [one for one in draft.diagnose(kept) if one.severity == "error" or not _is_silenced_by_comment(one)]


def _silenced_codes(draft: Draft) -> list[str]:
    codes = draft.main.data.get("silence", [])
    return [respell(str(code), WARNINGS) or str(code) for code in (codes if isinstance(codes, list) else [codes])]


def _unknown_codes(draft: Draft) -> list[Diagnostic]:
    unknown = ((index, code) for index, code in enumerate(_silenced_codes(draft)) if code not in WARNINGS)
    faults = (warning("unknown-warning", ("silence", index), WARNINGS, value=code) for index, code in unknown)
    found = (Diagnostic(one, draft.main.locate(one)) for one in islice(faults, MAX_DIAGNOSTICS))
    return [one for one in found if not _is_silenced_by_comment(one)]


def _is_silenced_by_comment(diagnostic: Diagnostic) -> bool:
    comment = _SILENCE_COMMENT.search(diagnostic.spot.source)
    return comment is not None and diagnostic.code in re.split(r"[, ]+", comment[1])
