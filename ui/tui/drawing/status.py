"""The top of the play screen: the Turn, the objective and the countdowns."""

from textual.content import Content

from engine.narration import Narrator
from engine.text import capitalise
from engine.world import View
from ui.tui.drawing.crew import reading
from ui.tui.drawing.text import BLANK, DOT, Rows, inked, joined, spread
from ui.tui.themes import BRIGHT, CHOSEN, DANGER, GOOD, QUIET, TEXT


def draw_mission_over(title: str, words: Narrator, width: int) -> Rows:
    """While a campaign asks for the crew's report, when no objective or countdown still applies."""
    return [
        spread(inked(f" {words.text('tui-mission-over').upper()} ", CHOSEN) + " " + inked(title, QUIET), BLANK, width)
    ]


def draw_status(view: View, title: str, seat: str, words: Narrator, width: int, *, roomy: bool) -> Rows:
    """Two rows where there is room. In one, the objective gives way to the countdowns."""
    name = words.text("encounter-began") if view.encounter else words.text("tui-mode", mode=view.mode)
    mode = inked(f" {name.upper()} ", f"reverse {DANGER}" if view.encounter or view.mode == "combat" else CHOSEN)
    clock = words.text("round-began", round=view.round) if view.round else words.text("turn-began", turn=view.turn)
    clock = "" if view.mode == "port" else clock
    when = mode + " " + joined([inked(clock, BRIGHT), inked(seat if roomy else "", TEXT)])
    meters = Content("  ").join(reading(meter, words) for meter in view.board.meters)
    goals = sorted((goal for goal in view.objectives if goal.state == "open"), key=lambda goal: goal.optional)
    goal = inked("★ ", GOOD) + inked(words.say(goals[0].text), TEXT) if goals else BLANK
    if not roomy:
        room = width - when.cell_length - meters.cell_length
        places = [words.say(zone.name) for zone in view.zones if goals and zone.id == goals[0].zone != view.zone]
        shown = goal.plain[: room - 3]
        if places and shown != goal.plain and places[0].lower() not in shown.lower():  # it may be cut off
            goal = inked(f"★ {capitalise(places[0])}: ", GOOD) + goal[2:]
        return [spread(when + "  " + goal if room > 16 else when, meters, width)]
    notes = joined(inked(words.say(note), QUIET) for note in view.board.notes).truncate(width // 2, ellipsis=True)
    return [spread(when + DOT + inked(title, QUIET), meters, width), spread(goal, notes, width)]
