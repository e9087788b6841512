"""After the end: how it went for everyone, what they were hiding, and the way to the replay."""

from collections.abc import Iterable, Sequence

from textual import events

from ui.session import Seat
from ui.tui.drawing import deck_plan_symbols as symbols
from ui.tui.drawing.choices import Item
from ui.tui.drawing.text import Rows, heading, inked, joined, paragraphs, wrap
from ui.tui.screens.base import titled
from ui.tui.screens.game_menu import CheckpointsScreen, SessionScreen
from ui.tui.screens.replay import ReplayScreen
from ui.tui.terminal import Play
from ui.tui.themes import BRIGHT, CUE, DANGER, GOOD, QUIET, TEXT, TIP
from ui.tui.widgets.key_bar import Hint

_OUTCOME_INKS = {"win": f"bold {GOOD}", "mixed": f"bold {CUE}", "loss": DANGER}
_FRAME = 5
"""The rows of the banner, the rule above the choices, a notice and the keys."""


class DebriefScreen(SessionScreen):
    def __init__(self, session: Seat) -> None:
        super().__init__(session)
        self._debrief = session.debrief()

    def on_mount(self) -> None:
        if self.session.role == "guest":
            self.set_interval(1, self._follow_host)

    def _follow_host(self) -> None:
        """The host may go back to a checkpoint."""
        with self.reporting():
            if self.session.poll() and not self.session.ending:
                self.post_message(Play(self.session))

    def on_resize(self, event: events.Resize) -> None:
        """However much there is to tell, it scrolls and leaves room for the choices."""
        self.query_one("#lead").styles.max_height = max(1, event.size.height - len(self.menu.items) - _FRAME)

    def banner(self, width: int, height: int) -> Rows:
        return titled(self.say("debrief"), width, self.session.title)

    def hints(self) -> Sequence[Hint]:
        return [*super().hints()[:-1], self.bound_hint("page_down", "scroll", "page(1)")]

    def lead(self, width: int, height: int) -> Rows:
        debrief, ending = self._debrief, self._debrief.ending
        ink = _OUTCOME_INKS[ending.outcome]
        verdict = inked(f" {ending.title.upper()} ", f"reverse {ink}")
        facts = [inked(self.words.say(debrief.toll), ink), inked(self.words.say(debrief.length), QUIET)]
        top = wrap(joined(facts), width, verdict + " ")
        calls = debrief.close_calls
        near = wrap(inked(self.words.say(calls), CUE), width, inked(*symbols.BLIPS[0]) + " ") if calls else []
        seed = wrap(inked(self.words.text("ending-seed", seed=debrief.seed), QUIET), width)
        text = wrap(inked(debrief.text, TEXT), width)
        return paragraphs(
            [top, text, self._fates(width), self._turning_points(width), near, *self._enemies(width), seed]
        )

    def items(self) -> Iterable[Item]:
        if self._debrief.frames:
            yield self.item("replay", lambda: self.open(ReplayScreen(self._debrief)))
        if self.session.role != "guest":
            yield self.item("export", self.export)
            if self._debrief.ending.outcome != "loss":
                yield self.item("keep-survivors", self._keep_survivors)
            if not self.session.one_life:
                yield self.item("try-again", lambda: self.open(CheckpointsScreen(self.session)))
        yield self.item("to-title", lambda: self.post_message(Play(None)))

    def action_back(self) -> None:
        self.menu.highlight(len(self.menu.items) - 1)

    def _keep_survivors(self) -> None:
        with self.reporting():
            self.confirm(self.session.do("keep").texts[0])

    def _turning_points(self, width: int) -> Rows:
        rows = [
            row for point in self._debrief.turning_points for row in wrap(inked(self.words.say(point), TEXT), width)
        ]
        return heading(self.words.text("turning-points"), width, QUIET) + rows if rows else []

    def _enemies(self, width: int) -> Iterable[Rows]:
        for story in self._debrief.enemies:
            title = heading(self.words.text("enemy-side", who=story.who), width, QUIET)
            yield title + wrap(inked(" ".join(map(self.words.say, story.lines)), TEXT), width)

    def _fates(self, width: int) -> Rows:
        rows, bar = heading(self.say("crew"), width, QUIET), inked("  ║ ", TIP)
        for fate in self._debrief.fates:
            sign = symbols.BODY if fate.status == "dead" else symbols.Mark("•", BRIGHT)
            rows += wrap(inked(fate.epilogue, TEXT), width, inked(*sign) + " ")
            for agenda in self._debrief.agendas:
                if agenda.actor == fate.name.id:
                    told = self.say("agenda-revealed", text=agenda.text, done="yes" if agenda.done else "no")
                    rows += wrap(inked(told, f"italic {TIP}"), width, bar, bar)
        return rows
