"""Decides whether a scenario test passes, trying each of its seeds and comparing its transcript."""

import difflib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from engine.authoring.sim.obstacles import Obstacle, left_open
from engine.authoring.testing.test_files import MAX_SEED, Case
from engine.authoring.testing.test_runner import Miss, TestRunner, Typist
from engine.core import Language, say
from engine.game.game import Game
from engine.loading.file_names import shown_path
from engine.loading.toml.sources import read_text
from engine.world.adventure import Adventure

_CONTEXT = 12
_MAX_DIFF_LINES = 40


@dataclass(frozen=True, slots=True)
class Verdict:
    case: Case
    result: Literal["passed", "approved", "failed"]
    miss: Miss | None = None
    evidence: tuple[str, ...] = ()
    """The last lines of the step that failed, or the diff of the transcripts."""
    options: tuple[str, ...] = ()
    """The ids of the options on offer when a step failed."""
    seed: int | None = None
    """With several tries, the seed that passed, or else the one that got furthest."""
    endings: tuple[tuple[str | None, int], ...] = ()
    """How the games ended, if every one of several tries failed."""
    left_open: tuple[tuple[str, Obstacle], ...] = ()
    whole_game: tuple[str, ...] = ()
    """The full transcript. This and `left_open` are set only when a bot's step failed."""
    transcript: tuple[str, ...] = ()
    """The newly approved transcript, for the caller to write."""


def judge(
    case: Case, adventure: Adventure, open_target: Callable[[Game, Language], Typist], *, approve: bool
) -> Verdict:
    """With `approve`, a transcript that differs is approved, provided that every step passes."""
    script = case.script
    furthest = -1, Verdict(case, "failed")
    endings: Counter[str | None] = Counter()
    for seed in (number % (MAX_SEED + 1) for number in range(script.seed, script.seed + script.tries)):
        runner = TestRunner(adventure, replace(script, seed=seed), open_target)
        chosen = seed if script.tries > 1 else None
        miss = runner.run()
        if miss is None:
            verdict = _compare(case, runner.transcript, approve) if script.transcript else Verdict(case, "passed")
            return replace(verdict, seed=chosen)
        question = runner.game.question if runner.game else None
        options = tuple(option.id for option in question.options) if question else ()
        failure = Verdict(case, "failed", miss, tuple(runner.latest[-_CONTEXT:]), options, chosen)
        if (game := runner.game) and miss.step and script.steps[miss.step - 1].bot and not miss.is_crash:
            still_open = tuple(left_open(game.truth).items())
            failure = replace(failure, left_open=still_open, whole_game=tuple(runner.transcript))
        endings[game.result.ending if game and game.result else None] += 1
        if miss.is_crash:  # a crash fails the test, whatever other seeds would do
            return failure
        furthest = max(furthest, (miss.step, failure), key=lambda pair: pair[0])
    return replace(furthest[1], endings=tuple(endings.most_common()) if script.tries > 1 else ())


def _compare(case: Case, transcript: list[str], approve: bool) -> Verdict:
    played = _lines("\n".join(transcript))
    approved = _lines(read_text(case.approved)) if case.approved.exists() else None
    if played == approved:
        return Verdict(case, "passed")
    if approve:
        return Verdict(case, "approved", transcript=tuple(played))
    happened = say("test-transcript-differs" if approved is not None else "test-transcript-missing")
    miss = Miss(("transcript",), say("test-expected-transcript", file=str(shown_path(case.approved))), happened)
    differences = list(difflib.unified_diff(approved or [], played, lineterm="", n=2))[2:]
    return Verdict(case, "failed", miss, tuple(differences[:_MAX_DIFF_LINES]))


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.lstrip("\ufeff").strip().splitlines()]
