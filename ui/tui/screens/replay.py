"""A finished game, Turn by Turn on the map, with nothing hidden."""

from collections import defaultdict
from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import clamp

from ui.session.seat.debrief import Debrief, Frame, Position
from ui.tui.bindings import bound
from ui.tui.drawing import deck_plan_symbols as symbols
from ui.tui.drawing.deck_plan import Plan
from ui.tui.drawing.deck_plan_legend import signed
from ui.tui.drawing.text import Rows, flow, inked
from ui.tui.screens.map import PlanScreen
from ui.tui.themes import BRIGHT, FAINT, GLOW
from ui.tui.widgets.key_bar import Hint
from ui.tui.widgets.panel import Panel
from ui.tui.widgets.story_log import StoryLog

_SECONDS_A_TURN = 1.2


class ReplayScreen(PlanScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)"),
        Binding("right,enter", "step(1)"),
        bound("replay_start", "step(-1_000_000)"),
        bound("replay_end", "step(1_000_000)"),
        Binding("up", "read(-2)"),
        Binding("down", "read(2)"),
        bound("replay_play", "play"),
    ]

    def __init__(self, debrief: Debrief) -> None:
        super().__init__()
        self._debrief, self._index, self._playing = debrief, 0, False
        self._names = {zone.id: self.words.say(zone.name) for zone in debrief.zones}
        self._story, self._timeline = StoryLog(self.words, "↓"), Panel(self._draw_timeline, id="timeline")
        self._show_frame()

    @property
    def frame(self) -> Frame:
        return self._debrief.frames[self._index]

    def body(self) -> ComposeResult:
        yield from (self.plan, self._timeline, self._story)

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_A_TURN, self._tick)

    def banner(self, width: int, height: int) -> Rows:
        turn = self.say("replay-turn", turn=self.frame.turn, last=self._debrief.frames[-1].turn)
        return self.headed(turn, width)

    def hints(self) -> Sequence[Hint]:
        play = self.bound_hint("replay_play", "pause" if self._playing else "play", "play")
        return [self.hint("←", "earlier", "step(-1)"), self.hint("→", "later", "step(1)"), play, *super().hints()[2:]]

    def action_step(self, by: int) -> None:
        self._playing = False
        self._go_to(self._index + by)

    def action_read(self, rows: int) -> None:
        self._story.scroll_rows(rows)

    def action_play(self) -> None:
        self._playing = not self._playing
        self._go_to(0 if self._playing and self.frame is self._debrief.frames[-1] else self._index)

    def _tick(self) -> None:
        if self._playing:
            self._playing = self._index + 2 < len(self._debrief.frames)
            self._go_to(self._index + 1)

    def _go_to(self, index: int) -> None:
        self._index = clamp(index, 0, len(self._debrief.frames) - 1)
        self._show_frame()
        self.update()

    def _show_frame(self) -> None:
        debrief = self._debrief
        signs: symbols.Marks = defaultdict(list)
        for position in sorted(self.frame.positions, key=lambda position: (position.crew, not position.hostile)):
            signs[position.zone].append(self._mark(position))
        here = next((position.zone for position in self.frame.positions if position.crew), self.plan.plan.here)
        self.plan.chosen = None
        for hazard in self.frame.hazards:
            signs[hazard.zone].append(symbols.AIR.get(hazard.air or "", symbols.HAZARD))
        ways = [replace(way, state=state) for way, state in zip(debrief.borders, self.frame.doors, strict=False)]
        zones = {zone.id: zone for zone in debrief.zones}
        self.plan.chart(Plan(zones, ways or debrief.borders, self._names, signs, here))
        self._story.tell((*self.frame.thoughts, *self.frame.lines), 0, self.words, self._index)
        self._timeline.redraw()

    def _mark(self, position: Position) -> symbols.Mark:
        if position.crew:
            return symbols.crewmate(self.words.say(position.who))
        return symbols.ENEMY if position.hostile else symbols.STRANGER

    def _caption(self, position: Position) -> str:
        doing = f", {self.words.say(position.doing).lower()}" if position.doing and position.hostile else ""
        return f"{self.words.say(position.who)}: {self._names[position.zone]}{doing}"

    def _draw_timeline(self, width: int, height: int) -> Rows:
        """Where everyone else was, in words, over a bar that shows how far the story has got."""
        others = [
            signed(self._mark(position), self._caption(position))
            for position in sorted(self.frame.positions, key=lambda position: not position.hostile)
            if not position.crew
        ]
        done = (width - 1) * self._index // max(1, len(self._debrief.frames) - 1)
        bar = inked("━" * done, GLOW) + inked("●", BRIGHT) + inked("─" * (width - 1 - done), FAINT)
        return [*flow(others, width, Content("  "))[:2], bar]
