"""The results of `sim --against`, as lines of text."""

import textwrap
from collections.abc import Iterator

from engine.authoring import Change, Comparison
from engine.narration import Narrator
from ui.reports.colour import ink
from ui.reports.sim_wording import decimal, stop_notes

_WIDTH = 79


def comparison_lines(comparison: Comparison, narrator: Narrator, *, of_campaigns: bool) -> Iterator[str]:
    text = narrator.text
    low, high = comparison.outcomes["win"].interval or (-1, 1)
    limits = {"low": decimal(100 * low, narrator, signed=True), "high": decimal(100 * high, narrator, signed=True)}
    yield ink(text("sim-verdict", verdict=comparison.verdict), bold=True)
    counts = {"games": comparison.games, "changed": comparison.changed}
    notes = [
        text("sim-win-change", **limits),
        text("sim-compared", **counts, gained=comparison.gained, lost=comparison.lost),
        *stop_notes(comparison, narrator),
        *([text("sim-compared-failures", **comparison.failures)] if any(comparison.failures.values()) else []),
    ]
    yield textwrap.fill(" ".join(notes), _WIDTH)
    yield ""
    yield _row("", *(text("sim-column", column=column) for column in ("before", "after", "change")))
    for outcome, change in comparison.outcomes.items():
        yield _row(f"{text('sim-outcome', outcome=outcome)}, %", *_cells(change, narrator, scale=100, places=1))
    for mean, change in (("missions" if of_campaigns else "turns", comparison.length), ("deaths", comparison.deaths)):
        yield _row(text("sim-mean", of=mean), *_cells(change, narrator, scale=1, places=2))


def _cells(change: Change, narrator: Narrator, *, scale: int, places: int) -> tuple[str, str, str]:
    before, after = (decimal(scale * value, narrator, places) for value in (change.before, change.after))
    values = (change.after - change.before, *(change.interval or ()))
    difference, *limits = (decimal(scale * value, narrator, places, signed=True) for value in values)
    return before, after, f"{difference:>7}  ({' … '.join(limits)})" if limits else f"{difference:>7}"


def _row(label: str, before: str, after: str, change: str) -> str:
    return f"  {label:20}{before:>8}{after:>9}  {change}"
