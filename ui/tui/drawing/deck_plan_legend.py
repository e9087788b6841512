"""The deck plan's legend, and the description of one zone."""

from itertools import chain

from textual.content import Content

from engine.core import say
from engine.narration import Narrator
from engine.world import View, ZoneView
from ui.session.seat.reports import features_of
from ui.tui.drawing import deck_plan_symbols as symbols
from ui.tui.drawing.deck_plan import Plan
from ui.tui.drawing.text import Rows, flow, inked, joined
from ui.tui.themes import BRIGHT, CUE, QUIET, TEXT

_GAP = Content("  ")


def signed(mark: symbols.Mark, text: str) -> Content:
    return inked(*mark) + " " + inked(text, TEXT)


def draw_legend(words: Narrator, width: int, plan: Plan) -> Rows:
    drawn = [*chain(*plan.marks.values()), *map(symbols.door, plan.borders)]
    shown = {mark.sign for mark in drawn if mark}
    legend = symbols.LEGEND | {name: mark for name, mark in symbols.SYSTEMS_LEGEND.items() if mark.sign in shown}
    signs = (signed(mark, words.text("tui-sign", sign=name).lower()) for name, mark in legend.items())
    return flow(signs, width, _GAP)


def draw_decks(plan: Plan, shown: int, words: Narrator) -> Content:
    """The deck on show, then each other deck that has something urgent on it."""
    others = [
        inked(f"{symbols.toward(deck, shown).sign}{deck} ", QUIET) + Content.assemble(*urgent)
        for deck in plan.decks
        if deck != shown and (urgent := plan.urgent_marks(deck))
    ]
    return joined([inked(words.text("tui-deck", deck=shown).upper(), QUIET), *others], _GAP)


def draw_zone(zone: ZoneView, view: View, words: Narrator, width: int, height: int) -> Rows:
    state = "in-sight" if zone.in_sight else zone.known
    top = [inked(words.say(zone.name).upper(), BRIGHT), inked(words.text("tui-zone", state=state), QUIET)]
    top += [inked(words.text("tui-feature", feature=feature), CUE) for feature in features_of(view, zone)]

    def aged(what: str, age: int) -> str:
        return f"{what} ({words.fragment(say('tui-age', turns=age))})"

    known = [
        signed(
            symbols.contact(other), words.say(other.name) if other.in_sight else aged(words.say(other.name), other.age)
        )
        for other in view.contacts
        if other.zone == zone.id and other.status != "gone"
    ]
    known += [signed(symbols.hazard(zone), words.say(hazard)) for hazard in zone.hazards]
    for sign, traces in (("blip", view.blips), ("sound", view.sounds)):
        for trace in traces:
            if trace.zone == zone.id:
                mark = symbols.blip(trace) if sign == "blip" else symbols.SOUND
                known.append(signed(mark, aged(words.text("tui-sign", sign=sign), trace.age)))
    for mate in view.crew:
        if mate.zone == zone.id and mate.status != "gone":
            known.append(signed(symbols.crew_member(mate, view, words), words.say(mate.name)))
    goals = [goal for goal in view.objectives if goal.zone == zone.id and goal.state == "open"]
    known += [signed(symbols.GOAL, words.say(goal.text)) for goal in goals]
    known += [signed(symbols.ITEMS, words.say(item)) for item in zone.items]
    known += [signed(symbols.fixture(one), words.say(one.label)) for one in zone.fixtures]
    for _, beyond in Plan.of(view, words).stairs(zone):
        known.append(signed(symbols.toward(beyond.deck, zone.deck), words.say(beyond.name)))
    return flow(top, width) + flow(known, width, _GAP)
