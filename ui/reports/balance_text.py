"""A balance report for the terminal."""

import textwrap
from collections.abc import Iterator

from ui.reports.charts import Bar, Findings
from ui.reports.colour import ink

_EIGHTHS = " ▏▎▍▌▋▊▉"
_COLOURS = {"win": "green", "mixed": "yellow", "loss": "red", "plain": "cyan"}
_LABEL, _BAR, _WIDTH = 22, 30, 79
_MOST_LISTED = 15


def balance_lines(findings: Findings) -> Iterator[str]:
    yield ink(findings.title, bold=True)
    yield from findings.summary()
    for chart in findings.charts():
        yield f"\n{ink(chart.title, bold=True)}  {chart.note}".rstrip()
        yield from map(_bar, chart.bars)
    for title, entries in findings.never_reached().items():
        yield f"\n{ink(title, bold=True)}"
        if any(" " in entry for entry in entries):
            yield from (f"  {entry}" for entry in entries[:_MOST_LISTED])
            if len(entries) > _MOST_LISTED:
                yield "  " + findings.text("sim-more", count=len(entries) - _MOST_LISTED)
        else:
            yield textwrap.fill(", ".join(entries), _WIDTH, initial_indent="  ", subsequent_indent="  ")
    if failures := list(findings.failures()):
        yield f"\n{ink(findings.text('sim-failures'), 'red', bold=True)}"
        yield from (f"  {line}" for line in failures)


def _bar(bar: Bar) -> str:
    whole, part = divmod(max(round(bar.size * _BAR * 8), bar.size > 0), 8)
    drawn = ("█" * whole + _EIGHTHS[part].strip()).ljust(_BAR)
    *above, label = textwrap.wrap(bar.label, _WIDTH - 2, break_on_hyphens=False) or [""]
    if len(label) > _LABEL:
        above, label = [*above, label], ""
    row = f"{label:<{_LABEL}} {ink(drawn, _COLOURS[bar.tone])} {bar.figure}"
    return "\n".join(f"  {line}" for line in (*above, row))
