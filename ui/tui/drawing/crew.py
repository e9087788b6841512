"""The crew at a glance, and the order of a fight."""

from collections.abc import Sequence

from textual.content import Content

from engine.narration import Narrator
from engine.world import ContactView, CrewView, Meter, Slot, View
from ui.tui.drawing import deck_plan_symbols as symbols
from ui.tui.drawing.text import BLANK, Rows, fit, flow, inked, joined, spread
from ui.tui.themes import BRIGHT, CUE, DANGER, FAINT, GLOW, GOOD, QUIET, TEXT

_SPACE = Content(" ")
_SLOT_SIGNS = {"done": ("✓", QUIET), "now": ("▸", BRIGHT), "waiting": (" ", TEXT)}


def gauge(meter: Meter, most_pips: int) -> Content:
    """A meter as pips if they fit, and otherwise as numbers."""
    value, maximum = meter.value, meter.maximum
    if meter.sense == "good":
        ink = DANGER if value <= 0 or value * 3 < (maximum or 0) else GOOD
    else:
        ink = GLOW if meter.sense == "plain" else QUIET if value == 0 else CUE if value < 4 else DANGER
    if maximum is None:
        return inked(str(value), ink)
    if not 0 <= value <= maximum <= most_pips:
        return inked(str(value), ink) + inked(f"/{maximum}", QUIET)
    return inked("▰" * value, ink) + inked("▱" * (maximum - value), FAINT)


def reading(meter: Meter, words: Narrator, letters: int | None = None) -> Content:
    """A label of more than `letters` is abbreviated."""
    label = words.say(meter.label)
    return inked(f"{label[:3]}. " if letters and len(label) > letters else f"{label} ", QUIET) + gauge(meter, 6)


def states(who: CrewView | ContactView, view: View, words: Narrator) -> Rows:
    """A character's conditions."""
    told = [inked(words.say(condition), CUE) for condition in who.sheet.conditions]
    if who.status != "up" and (who.status != "down" or not told):
        told = [inked(words.text("tui-status", status=who.status, who=who.name), DANGER)]
    known: list[CrewView | ContactView] = [*view.crew, *view.contacts]
    if foes := tuple(other.name for other in known if other.id in who.engaged):
        told.insert(0, inked(words.text("tui-engaged", who=who.name, foes=foes), DANGER))
    if isinstance(who, CrewView) and who.status == "up":
        flags = {"tui-hidden": who.hidden, "tui-hurrying": who.hurrying}
        told += [inked(words.text(key, who=who.name), GLOW) for key, holds in flags.items() if holds]
    return told


def draw_crew(view: View, words: Narrator, width: int, height: int) -> Rows:
    """A row for each, and as many rows of detail as there is space for."""
    names = {mate.id: words.say(mate.name) for mate in view.crew}
    column = min(max(map(len, names.values()), default=0), width // 3) + 3
    table = _tabulate([_meters(mate)[:2] for mate in view.crew], words, width - column - 1)
    details = _details(view, words, width, height)
    rows: Rows = []
    for mate, readings in zip(view.crew, table, strict=True):
        sign = symbols.crew_member(mate, view, words)
        ink = BRIGHT if mate.id == view.actor else TEXT if mate.status == "up" else QUIET
        row = fit(inked(*sign) + " " + inked(names[mate.id], ink), column) + readings
        untold = not details[mate.id] and states(mate, view, words)
        rows += [fit(row, width - 1) + inked("!" if untold else " ", CUE)]
        rows += [detail.pad_left(2) for detail in details[mate.id]]
    return rows


def rows_for_crew(view: View, words: Narrator, width: int, height: int) -> int:
    """How many `draw_crew` would take."""
    return sum(1 + len(details) for details in _details(view, words, width, height).values())


def _meters(mate: CrewView) -> Sequence[Meter]:
    return mate.sheet.meters if mate.status in ("up", "down") else ()


def _details(view: View, words: Narrator, width: int, height: int) -> dict[str, Rows]:
    """The spare rows go to everyone's conditions before anyone's lesser meters, and to the acting character first."""
    details: dict[str, Rows] = {mate.id: [] for mate in view.crew}
    spare = height - len(view.crew)
    for with_meters in (False, True):
        for mate in sorted(view.crew, key=lambda mate: mate.id != view.actor):
            spare += len(details[mate.id])
            if spare > 0:
                lesser = [reading(meter, words) for meter in _meters(mate)[2:] if with_meters]
                details[mate.id] = flow(states(mate, view, words) + lesser, width - 2)[: min(spare, 2)]
                spare -= len(details[mate.id])
    return details


def _tabulate(pairs: Sequence[Sequence[Meter]], words: Narrator, width: int) -> Rows:
    """A row of meters for each character, lined up, with as much of their names as fits."""
    for letters, gap in ((None, 1), (None, 0), (7, 1), (7, 0), (4, 0)):
        cells = [[reading(meter, words, letters) for meter in pair] for pair in pairs]
        first = max((row[0].cell_length for row in cells if row), default=0)
        rows = [joined([fit(row[0], first + gap), *row[1:]], _SPACE) if row else BLANK for row in cells]
        if all(row.cell_length <= width for row in rows):
            break
    return rows


def draw_order(view: View, words: Narrator, width: int, height: int) -> Rows:
    """Who acts when, with what is known of each enemy. If it is too long, it starts from whoever is acting."""
    slots = view.board.order
    column = max((len(slot.mark) for slot in slots), default=0)
    rows: Rows = []
    described: set[str] = set()
    spare, now = height - len(slots), 0
    for slot in slots:
        now = len(rows) if slot.state == "now" else now
        rows.append(_slot(slot, view, words, width, column))
        other = next((other for other in view.contacts if other.id == slot.actor), None)
        if other and other.id not in described:
            described.add(other.id)
            told = states(other, view, words) + [reading(meter, words) for meter in other.sheet.meters]
            detail = flow(told, width - 2)[: max(0, spare)]
            rows += [row.pad_left(2) for row in detail]
            spare -= len(detail)
    return rows[max(0, min(now, len(rows) - height)) :]


def _slot(slot: Slot, view: View, words: Narrator, width: int, column: int) -> Content:
    sign, ink = _SLOT_SIGNS[slot.state]
    hostile = any(other.id == slot.actor and other.hostile for other in view.contacts)
    name = inked(words.say(slot.name), "$error" if hostile and slot.state != "done" else ink)
    parts = [inked(sign, ink), inked(slot.mark.rjust(column), QUIET), name, inked("!" * hostile, DANGER)]
    note = inked(words.fragment(slot.note), QUIET) if slot.note else BLANK
    return spread(joined(parts, _SPACE), note.truncate(width // 2, ellipsis=True), width)
