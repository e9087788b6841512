"""Warnings about parts of a scenario that no game can come to, and about wins that luck alone can bar."""

from collections.abc import Collection, Iterator

from engine.adventure import Adventure
from engine.authoring.plotting import WIN, plot_of, targets_of
from engine.authoring.prospects import Goal, Plot, Prospects, Way
from engine.content import effects as fx
from engine.content.diagnostics import Fault, KeyPath, warning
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


def reason_about(adventure: Adventure, parts: Parts, templates: Collection[KeyPath]) -> Iterator[Fault]:
    """`templates` are the entries that need never come into play themselves."""
    plot = plot_of(adventure, parts)
    prospects = Prospects(plot)
    yield from _out_of_reach(adventure.scenario, plot, prospects)
    yield from _keys(adventure.scenario, plot, prospects)
    yield from _codes(plot, prospects)
    yield from _absentees(adventure.scenario, parts, prospects, templates)
    if not any(ending.outcome != "loss" for ending in adventure.scenario.endings.values()):
        yield warning("no-win", ("endings",))
    for check in prospects.gambles_behind(WIN)[:_MOST_GAMBLES]:
        if WIN not in _after_failing(plot, check):
            yield warning("win-hangs-on-roll", check, id=check[1]).at_key()


def _after_failing(plot: Plot, check: KeyPath) -> Prospects:
    return Prospects(plot, without=lambda way: way.gamble == check)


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
                yield warning(code, (section, id_), id=id_, reason=reason).at_key()
    for id_, objective in scenario.objectives.items():
        for key, goal in targets_of(objective).items():
            if goal not in prospects and ("done", id_) in prospects:  # by its `done_when`
                reason = _lacking(goal, ways, prospects)
                yield warning("impossible-target", ("objectives", id_, key), id=id_, reason=reason)


def _why_not(goal: Goal, ways: dict[Goal, list[Way]], prospects: Prospects) -> Phrase:
    """The obstacle on whichever way comes nearest, in terms of something that the author has named."""
    if goal not in ways:
        return say("obstacle-nothing", kind=goal[0])
    way = min(ways[goal], key=lambda way: (sum(need not in prospects for need in way.needs), not way.guessed))
    lack = prospects.lack(way)
    if lack is None:
        return say("obstacle-condition", condition=way.when.source if way.when else "")
    return _lacking(lack, ways, prospects)


def _lacking(lack: Goal, ways: dict[Goal, list[Way]], prospects: Prospects) -> Phrase:
    if lack[0] in ("use", "thing") and lack not in ways:
        return say("obstacle-scenery", kind=lack[0], id=str(lack[1]))
    if lack[0] in ("run", "given"):
        return _why_not(lack, ways, prospects)
    return say("obstacle-lack", kind=lack[0], id=str(lack[1]))


def _keys(scenario: Scenario, plot: Plot, prospects: Prospects) -> Iterator[Fault]:
    locks = [(index, border) for index, border in enumerate(scenario.borders) if border.key and border.is_door]
    unforced = Prospects(plot, without=lambda way: way.forced) if locks else prospects
    placed = {way.gives for way in plot.ways}
    for index, border in locks:
        key, path = ("item", border.key), ("borders", index, "key")
        if key not in placed:
            yield warning("key-nowhere", path, id=str(border.key))
        elif key not in unforced and sum(("zone", zone) in unforced for zone in border.between) == 1:
            yield warning("key-behind-door", path, id=str(border.key))


def _codes(plot: Plot, prospects: Prospects) -> Iterator[Fault]:
    keypads = [way for way in plot.ways if way.guessed and way.gives in prospects]
    honest = Prospects(plot, without=lambda way: way.guessed) if keypads else prospects
    for way in keypads:
        id_ = str(way.gives[1])
        if ("code", id_) not in honest and honest.lack(way) is None:
            yield warning("code-never-known", ("things", id_, "keypad", "known_when"), id=id_)


def _absentees(
    scenario: Scenario, parts: Parts, prospects: Prospects, templates: Collection[KeyPath]
) -> Iterator[Fault]:
    """Told at each effect that counts on them, or else where they are written."""
    told = {topic.npc for topic in scenario.topics.values()}  # a topic has its own warning
    for path, effect in parts.of(fx.Effect):
        match effect:
            case fx.Spawn():  # whatever keeps it from running has its own too
                told.add(effect.spawn)
            case fx.Alert(alert=npc) | fx.Direct(direct=npc) | fx.Attack(fight=npc) if ("actor", npc) not in prospects:
                told.add(npc)
                yield warning("never-on-map", path, id=npc, value=npc, section="npcs")
    for section in ("crew", "npcs"):
        for id_ in getattr(scenario, section):
            if ("actor", id_) not in prospects and id_ not in told and (section, id_) not in templates:
                yield warning("never-on-map", (section, id_), id=id_, section=section).at_key()
