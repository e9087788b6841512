"""Judges a scenario's tests, approved transcripts included."""

import difflib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from engine.adventure import Adventure
from engine.authoring.rehearsal import Miss, Rehearsal, Typist
from engine.authoring.script import Case
from engine.content.sources import read_text
from engine.core.ids import Language
from engine.core.phrases import say
from engine.game import Game

_CONTEXT = 12
_MOST_DIFFERENCES = 40


@dataclass(frozen=True, slots=True)
class Verdict:
    case: Case
    result: Literal["passed", "approved", "failed"]
    miss: Miss | None = None
    evidence: tuple[str, ...] = ()
    """The end of the step that failed, or how the transcripts differ."""
    options: tuple[str, ...] = ()
    """What was on offer when a step failed."""
    seed: int | None = None
    """Of several tries, the one that passed, or else the one that got furthest."""


def judge(case: Case, adventure: Adventure, hire: Callable[[Game, Language], Typist], *, approve: bool) -> Verdict:
    """With `approve`, a transcript that differs replaces the approved one, provided that every step passes."""
    script, failures = case.script, []
    for seed in (number % 2**64 for number in range(script.seed, script.seed + script.tries)):
        rehearsal, chosen = Rehearsal(adventure, replace(script, seed=seed), hire), seed if script.tries > 1 else None
        miss = rehearsal.run()
        if miss is None:
            verdict = _compare(case, rehearsal.transcript, approve) if script.transcript else Verdict(case, "passed")
            return replace(verdict, seed=chosen)
        question = rehearsal.game.question if rehearsal.game else None
        options = tuple(option.id for option in question.options) if question else ()
        failure = Verdict(case, "failed", miss, tuple(rehearsal.latest[-_CONTEXT:]), options, chosen)
        if miss.is_crash:  # no luck with another seed makes up for that
            return failure
        failures.append((miss.step, failure))
    return max(failures, key=lambda pair: pair[0])[1]


def _compare(case: Case, transcript: list[str], approve: bool) -> Verdict:
    played = _lines("\n".join(transcript))
    approved = _lines(read_text(case.approved)) if case.approved.exists() else None
    if played == approved:
        return Verdict(case, "passed")
    if approve:
        case.approved.parent.mkdir(exist_ok=True)
        case.approved.write_text("\n".join(played) + "\n", "utf-8", newline="\n")
        return Verdict(case, "approved")
    happened = say("test-transcript-differs" if approved is not None else "test-transcript-missing")
    miss = Miss(("transcript",), say("test-expected-transcript", file=str(case.approved)), happened)
    differences = list(difflib.unified_diff(approved or [], played, lineterm="", n=2))[2:]
    return Verdict(case, "failed", miss, tuple(differences[:_MOST_DIFFERENCES]))


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.lstrip("\ufeff").strip().splitlines()]
