"""A character's sheet, the inventory and the journal."""

from collections import Counter

from rich.cells import cell_len
from textual.content import Content

from engine.narration import Narrator
from engine.world import CrewView, GearView, ObjectiveView, View
from ui.tui.drawing.crew import gauge, states
from ui.tui.drawing.text import DOT, Rows, fit, flow, heading, in_columns, inked, joined, paragraphs, wrap
from ui.tui.themes import BRIGHT, FAINT, GOOD, QUIET, TEXT, TIP

_MAX_INDENT = 3
_BULLET = inked("• ", QUIET)


def draw_sheet(mate: CrewView, view: View, words: Narrator, width: int, height: int) -> Rows:
    facts = [inked(words.say(mate.name), BRIGHT)]
    facts += [inked(words.say(zone.name), TEXT) for zone in view.zones if zone.id == mate.zone]
    facts += [] if mate.played else [inked(words.text("tui-played-by", player=0), QUIET)]
    listed = any(words.say(section.title) == words.text("tui-gear") for section in mate.sheet.sections)
    if listed:  # the rules give the gear with its figures, and leave out only what is in use
        facts += [inked(f"{words.say(gear.name)} ({use})", QUIET) for gear in mate.gear for use in _uses(gear, words)]
    top = flow(facts, width, DOT) + flow(states(mate, view, words), width)

    def blocks(column: int) -> list[Rows]:
        sections = [
            heading(words.say(section.title), column, QUIET) + _ratings(list(map(words.say, section.lines)), column)
            for section in mate.sheet.sections
        ]
        gear = [] if listed else heading(words.text("tui-gear"), column, QUIET) + _gear(mate, words, column)
        return [_meters(mate, words, column), gear, *sections]

    return paragraphs([top, _agendas(view, words, width, mate), in_columns(blocks, width)])


def draw_inventory(view: View, words: Narrator, width: int, height: int) -> Rows:
    lying = next(zone.items for zone in view.zones if zone.id == view.zone)

    def blocks(column: int) -> list[Rows]:
        carried = [heading(words.say(mate.name), column) + _gear(mate, words, column) for mate in view.crew]
        here = [row for item in lying for row in wrap(inked(words.say(item), TEXT), column, _BULLET)]
        return [*carried, here and heading(words.text("tui-lying-here"), column, QUIET) + here]

    return in_columns(blocks, width)


def draw_objectives(view: View, words: Narrator, width: int, height: int) -> Rows:
    relevant = (goal for goal in view.objectives if not (goal.role and goal.state == "dropped"))
    goals = sorted(relevant, key=lambda goal: goal.state != "open")
    listed = [row for goal in goals for row in _objective(goal, view, words, width)]
    board = [inked(f"{words.say(meter.label)} ", TEXT) + gauge(meter, 12) for meter in view.board.meters]
    board += [row for note in view.board.notes for row in _hung(words.say(note), width)]
    nothing = wrap(inked(words.text("tui-no-objectives"), QUIET), width)
    return paragraphs([listed or nothing, _agendas(view, words, width), board])


def draw_journal(view: View, words: Narrator, width: int, height: int) -> Rows:
    """The newest first."""
    entries = [
        heading(words.say(found.title), width) + wrap(inked(words.say(found.text), TEXT), width)
        for found in reversed(view.findings)
    ]
    return paragraphs(entries) or wrap(inked(words.text("tui-no-findings"), QUIET), width)


def _hung(text: str, width: int) -> Rows:
    return wrap(inked(text, TEXT), width - 2, follow=Content("  "))


def _ratings(lines: list[str], width: int) -> Rows:
    """A section in which every line ends in a figure is set as a table."""
    pairs = [line.rpartition(" ")[::2] for line in lines]
    if all(figure.isdigit() and cell_len(name + figure) + 3 < width for name, figure in pairs):
        return [
            inked(name, TEXT) + inked(f" {'·' * (width - cell_len(name + figure) - 2)} ", FAINT) + inked(figure, BRIGHT)
            for name, figure in pairs
        ]
    return [row for line in lines for row in _hung(line, width)]


def _meters(mate: CrewView, words: Narrator, width: int) -> Rows:
    labels = [words.say(meter.label) for meter in mate.sheet.meters]
    column = min(max(map(len, labels), default=0) + 2, width // 2)
    rows = []
    for label, meter in zip(labels, mate.sheet.meters, strict=True):
        figures = gauge(meter, 0)
        pips = gauge(meter, width - column - 7)
        rows.append(fit(inked(label, TEXT), column) + (figures if pips == figures else fit(figures, 6) + pips))
    return rows and heading(words.text("tui-condition"), width, QUIET) + rows


def _gear(mate: CrewView, words: Narrator, width: int) -> Rows:
    rows: Rows = []
    for gear, count in Counter(mate.gear).items():
        name = inked(words.say(gear.name) + (f" ×{count}" if count > 1 else ""), TEXT)
        rows += wrap(joined([name, *(inked(note, QUIET) for note in _uses(gear, words))]), width, _BULLET)
    return rows or [inked(words.text("tui-no-gear"), QUIET)]


def _uses(gear: GearView, words: Narrator) -> list[str]:
    uses = {"tui-held": gear.held, "tui-worn": gear.worn, "tui-lit": gear.lit}
    return [words.text(key, item=gear.name).lower() for key, holds in uses.items() if holds]


def _objective(goal: ObjectiveView, view: View, words: Narrator, width: int) -> Rows:
    sign, ink = {"open": ("★ ", TEXT), "done": ("✓ ", QUIET), "dropped": ("× ", f"strike {QUIET}")}[goal.state]
    notes = [words.text("tui-optional").lower()] if goal.optional else []
    notes += [words.say(zone.name) for zone in view.zones if zone.id == goal.zone and goal.state == "open"]
    text = joined([inked(words.say(goal.text), ink), *(inked(note, QUIET) for note in notes)])
    if goal.role and goal.state == "open":
        text, sign = (
            inked(f"{words.text('objectives-role', role=goal.role)} ", QUIET) + text,
            "  " * _depth(goal, view) + "· ",
        )
    return wrap(text, width, inked(sign, QUIET if goal.state == "dropped" else GOOD))


def _depth(goal: ObjectiveView, view: View) -> int:
    wholes, depth, id_ = {one.id: one.part_of for one in view.objectives}, 0, goal.part_of
    while id_ and depth < _MAX_INDENT:
        depth, id_ = depth + 1, wholes.get(id_)
    return depth


def _agendas(view: View, words: Narrator, width: int, of: CrewView | None = None) -> Rows:
    bar, names = inked("║ ", TIP), {mate.id: mate.name for mate in view.crew}
    told = [
        words.text("agenda-done" if agenda.done else "agenda-given", who=names[agenda.actor], text=agenda.text)
        for agenda in view.agendas
        if agenda.actor in names and (of is None or of.id == agenda.actor)
    ]
    return [row for text in told for row in wrap(inked(text, f"italic {TIP}"), width, bar, bar)]
