"""A balance report as one self-contained HTML page, with no scripts, fonts or network requests."""

from html import escape

from ui.reports.charts import Bar, Chart, Findings
from ui.reports.deck_plan import Plan
from ui.reports.deck_plan_svg import plan_svg

_STYLE = """
body { margin: 0 auto; max-width: 76rem; padding: 1.5rem; background: #11161c; color: #dbe4ec;
       font: 15px/1.5 system-ui, sans-serif }
h1 { margin: 0 } h2 { margin: 0; font-size: 1.05rem }
p { margin: .1rem 0 .5rem; color: #97a6b4 }
main { display: grid; gap: 1rem; margin-top: 1rem;
       grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr)) }
section { padding: 1rem; border-radius: 6px; background: #19212a; overflow-x: auto }
section.wide { grid-column: 1 / -1 } section.alarm { border: 1px solid #e5655c }
svg { display: block; margin: auto; max-width: 100%; height: auto }
table { width: 100%; table-layout: fixed; border-spacing: 0 4px }
th { width: 28%; text-align: left; font-weight: normal; overflow-wrap: anywhere }
td.figure { width: 10.5rem; padding-left: .6rem; white-space: nowrap; font-variant-numeric: tabular-nums }
.track { position: relative; height: 1rem; background: #11161c }
.bar { height: 100%; background: #58a6c9 }
.win { background: #5fbf84 } .mixed { background: #d9b04f } .loss { background: #e5655c }
.interval { position: absolute; top: 25%; height: 50%; box-sizing: border-box; border: solid #fff; border-width: 0 1px;
            background: linear-gradient(#fff, #fff) center / 100% 1px no-repeat }
ul { margin: .3rem 0 0; padding-left: 1.2rem; overflow-wrap: anywhere }
"""


def balance_page(findings: Findings, plan: Plan, language: str) -> str:
    text, title = findings.text, escape(findings.title)
    charts = [_chart(chart) for chart in findings.charts()]
    heat = (
        f'<section class="wide"><h2>{escape(text("sim-heat"))}</h2><p>{escape(text("sim-heat-note"))}</p>'
        f"{plan_svg(plan, findings.balance.deaths.by_zone)}</section>"
    )
    failures = list(findings.failures())
    sections = [
        *([_list(text("sim-failures"), failures, "wide alarm")] if failures else []),
        *charts[:2],
        heat,
        *charts[2:],
        *(_list(heading, entries) for heading, entries in findings.never_reached().items()),
    ]
    body = "\n".join(sections)
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{_STYLE}</style></head>\n"
        f"<body><h1>{title}</h1><p>{escape(' '.join(findings.summary()))}</p>\n<main>\n{body}\n</main></body></html>\n"
    )


def _chart(chart: Chart) -> str:
    rows = "".join(map(_row, chart.bars))
    return f"<section><h2>{escape(chart.title)}</h2><p>{escape(chart.note)}</p><table>{rows}</table></section>"


def _row(bar: Bar) -> str:
    marks = f'<div class="bar {bar.tone}" style="width:{bar.size:.1%}"></div>'
    if bar.interval:
        low, high = bar.interval
        marks += f'<div class="interval" style="left:{low:.1%};width:{high - low:.1%}"></div>'
    cells = f'<td><div class="track">{marks}</div></td><td class="figure">{escape(bar.figure.strip())}</td>'
    return f'<tr><th scope="row">{escape(bar.label)}</th>{cells}</tr>'


def _list(title: str, entries: list[str], kind: str = "") -> str:
    items = "".join(f"<li>{escape(entry)}</li>" for entry in entries)
    return f'<section class="{kind}"><h2>{escape(title)}</h2><ul>{items}</ul></section>'
