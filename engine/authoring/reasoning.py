"""Warnings about parts of a scenario that no game can come to, and about wins that luck alone can bar."""

from collections.abc import Iterator

from engine.adventure import Adventure
from engine.authoring.plotting import WIN, plot_of
from engine.authoring.prospects import Goal, Plot, Prospects, Way
from engine.content.diagnostics import Fault, warning
from engine.content.scenario import ALL_DEAD, Scenario
from engine.content.shapes import Parts
from engine.core.phrases import Phrase, say

_MOST_GAMBLES = 12
"""Each takes a pass over the whole plot."""
_EXPECTED = (
    ("zones", "zone", "unreachable-zone"),
    ("things", "use", "unusable-thing"),
    ("topics", "ask", "unreachable-topic"),
    ("logs", "read", "unreadable-log"),
    ("triggers", "fired", "trigger-never-fires"),
    ("objectives", "done", "impossible-objective"),
    ("acts", "act", "unreachable-act"),
    ("timers", "timer", "timer-never-starts"),
    ("tables", "table", "table-never-drawn"),
    ("endings", "ending", "unreachable-ending"),
)
"""For each table: what should be able to come about for every entry, and the warning if it cannot."""


def reason_about(adventure: Adventure, parts: Parts) -> Iterator[Fault]:
    plot = plot_of(adventure, parts)
    prospects = Prospects(plot)
    yield from _out_of_reach(adventure.scenario, plot, prospects)
    yield from _keys(adventure.scenario, plot, prospects)
    if not any(ending.outcome != "loss" for ending in adventure.scenario.endings.values()):
        yield warning("no-win", ("endings",))
    for check in prospects.gambles_behind(WIN)[:_MOST_GAMBLES]:
        if WIN not in Prospects(plot, failed=check):
            yield Fault("win-hangs-on-roll", check, {"id": check[1]}, on_key=True, severity="warning")


def _out_of_reach(scenario: Scenario, plot: Plot, prospects: Prospects) -> Iterator[Fault]:
    ways: dict[Goal, list[Way]] = {}
    for way in plot.ways:
        ways.setdefault(way.gives, []).append(way)
    for section, kind, code in _EXPECTED:
        for id_ in getattr(scenario, section):
            is_scenery = section == "things" and (kind, id_) not in ways
            if (kind, id_) in prospects or is_scenery or (section, id_) == ("endings", ALL_DEAD):
                continue
            reason = _why_not((kind, id_), ways, prospects)
            if section not in ("things", "logs") or reason.args.get("kind") != "zone":  # the zone has its own warning
                yield Fault(code, (section, id_), {"id": id_, "reason": reason}, on_key=True, severity="warning")


def _why_not(goal: Goal, ways: dict[Goal, list[Way]], prospects: Prospects) -> Phrase:
    """The obstacle on whichever way comes nearest, in terms of something that the author has named."""
    if goal not in ways:
        return say("obstacle-nothing", kind=goal[0])
    way = min(ways[goal], key=lambda way: sum(need not in prospects for need in way.needs))
    lack = prospects.lack(way)
    if lack is None:
        return say("obstacle-condition", condition=way.when.source if way.when else "")
    if lack[0] in ("use", "thing") and lack not in ways:
        return say("obstacle-scenery", kind=lack[0], id=str(lack[1]))
    if lack[0] in ("run", "given"):
        return _why_not(lack, ways, prospects)
    return say("obstacle-lack", kind=lack[0], id=str(lack[1]))


def _keys(scenario: Scenario, plot: Plot, prospects: Prospects) -> Iterator[Fault]:
    locks = [(index, border) for index, border in enumerate(scenario.borders) if border.key and border.is_door]
    unforced = Prospects(plot, forcing=False) if locks else prospects
    placed = {way.gives for way in plot.ways}
    for index, border in locks:
        key, path = ("item", border.key), ("borders", index, "key")
        if key not in placed:
            yield warning("key-nowhere", path, id=str(border.key))
        elif key not in unforced and sum(("zone", zone) in unforced for zone in border.between) == 1:
            yield warning("key-behind-door", path, id=str(border.key))
