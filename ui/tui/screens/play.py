"""The screen that the game is played on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.content import Content
from textual.geometry import Size, clamp

from engine.core import ZoneId
from engine.parser import is_heard_here
from ui.session import Reply, Seat
from ui.session.seat.messages import TABLE
from ui.tui import screens
from ui.tui.bindings import bound
from ui.tui.drawing.choices import Item
from ui.tui.drawing.costs import cost_and_odds
from ui.tui.drawing.deck_plan import SCALES
from ui.tui.drawing.sheets import draw_inventory, draw_journal, draw_objectives, draw_sheet
from ui.tui.drawing.status import draw_mission_over, draw_status
from ui.tui.drawing.text import Rows, inked
from ui.tui.screens.base import BaseScreen
from ui.tui.terminal import Play
from ui.tui.themes import CUE, DANGER
from ui.tui.widgets.deck_plan import DeckPlan
from ui.tui.widgets.key_bar import Hint
from ui.tui.widgets.question import QuestionPanel
from ui.tui.widgets.side_panel import SidePanel
from ui.tui.widgets.story_log import StoryLog
from ui.tui.widgets.tracker import sweep_notes

_ROOMY = Size(100, 31)
"""The screen size from which the side panel takes the full height."""
_ROOM, _SIDE_SHARE = SCALES[1].across, 0.44
"""The side panel takes up to this share of the width, in a whole number of the plan's rooms."""
_PAGES = {
    "help": "show('help')",
    "map": "show('map')",
    "crew": "show('sheet')",
    "journal": "show('objectives')",
    "tracker": "flip",
}


class PlayScreen(BaseScreen):
    AUTO_FOCUS = "CommandLine"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(bound(id_, action) for id_, action in _PAGES.items()),
        bound("page_up", "page(-1)", priority=True),
        bound("page_down", "page(1)", priority=True),
    ]

    def __init__(self, session: Seat) -> None:
        super().__init__()
        self.session = session
        self._told: object = None
        self._posed: object = None
        self._typist: object = None
        self._screens: dict[str, Callable[[], object]] = {
            "help": lambda: self.open(screens.PageScreen(screens.help_pages(session, self.terminal))),
            "map": lambda: self.open(screens.MapScreen(session.view, self._travel)),
            "status": self._show_crew,
            "sheet": self._show_crew,
            "inventory": partial(self._show_crew, inventory=True),
            "objectives": partial(self._show_journal, 0),
            "journal": partial(self._show_journal, 1),
            "tracker": lambda: self.side_panel.raise_tracker(True),
            "saves": lambda: self.open(screens.CheckpointsScreen(session)),
            "settings": lambda: self.open(screens.SettingsScreen()),
            "more": lambda: self.question_panel.show_more(True),
        }
        """The commands that are answered with a screen, rather than in words."""
        if session.role == "host":
            self._screens["links"] = lambda: self.open(screens.LinksScreen(session))
        elif session.role == "guest":
            del self._screens["saves"]

    def body(self) -> ComposeResult:
        self.story, self.side_panel = StoryLog(self.words), SidePanel()
        self.question_panel = QuestionPanel(self.words, self.session.complete, self._pick, self._command)
        self._fit(self.app.size)
        yield Container(self.story, self.side_panel, self.question_panel, id="deck")

    def banner(self, width: int, height: int) -> Rows:
        session = self.session
        if session.ask and session.ask.kind == "report":
            return draw_mission_over(session.title, self.words, width)
        seat = session.seat_name(session.seat) if len(session.seats) > 1 else ""
        return draw_status(session.view, session.title, seat, self.words, width, roomy=self.has_class("-roomy"))

    def hints(self) -> Sequence[Hint]:
        if (choice := self.question_panel.choice) and (terms := cost_and_odds(choice)):
            return [Hint("▸", terms.plain)]
        return [
            *self._page_hints(),
            self.hint("escape", "menu", "back"),
            self.bound_hint("palette", "palette", "palette"),
        ]

    def _page_hints(self) -> list[Hint]:
        return [self.bound_hint(id_, id_, action) for id_, action in _PAGES.items()]

    def commands(self) -> Iterator[Item]:
        """All of it comes from the seat's latest update, which has only what this screen may show."""
        yield from self.commands_of([*self._page_hints(), self.hint("escape", "menu", "menu")])
        for item in self.question_panel.all_choices():
            choose = partial(self._if_still_asked, self._question_now, item.choose)
            yield replace(item, choose=choose, heading=self.say("palette-choice"))
        yield from screens.typed_commands(self.session, self._run, self.question_panel.line.put)
        yield from screens.setting_changes(self)
        yield from self.commands_of([self.bound_hint("quit", "quit", "app.quit")])
        yield from screens.rule_topics(self, [self.session.ruleset])

    def on_mount(self) -> None:
        self.set_interval(1, self._poll)
        self.session.link.watch(lambda: self.post_message(events.Callback(self._poll)))

    def on_screen_resume(self) -> None:
        if self.session.role != "local":
            self._poll()

    def on_resize(self, event: events.Resize) -> None:
        self._fit(event.size)

    def skip_animation(self) -> None:
        self.side_panel.tracker.settle()

    def update(self) -> None:
        session, words = self.session, self.words
        told = session.log_edition, len(session.log), session.fresh
        names = [session.seat_name(seat) for seat in session.seats]
        posed = session.ask, session.hand_over, session.waiting_for, names, session.ending, words
        if told != self._told:
            self._tell_story()
        if posed != self._posed or (told != self._told and session.role == "local"):
            self._pose()
        self._told, self._posed = told, posed
        self.side_panel.read(session.view, words)
        warning = session.warning or (f"≈ {words.text('look-unseen')}" if is_heard_here(session.view) else "")
        self.tell(inked(warning, DANGER))
        super().update()

    def tell(self, text: Content) -> None:
        self.question_panel.tell(text)

    def on_deck_plan_clicked(self, message: DeckPlan.Clicked) -> None:
        self._travel(message.zone)

    def on_story_log_unread(self, message: StoryLog.Unread) -> None:
        """The question is dimmed until the text before it has been read."""
        self.question_panel.set_class(message.waiting, "-early")

    def on_menu_highlighted(self) -> None:
        """Show on the plan where the highlighted choice leads."""
        choice = self.question_panel.choice
        self.side_panel.plan.point_at(choice.zone if choice else None)
        self.key_bar.list_keys(self.hints())

    def action_show(self, screen: str) -> None:
        self._screens[screen]()

    def action_flip(self) -> None:
        self.side_panel.flip()

    def action_page(self, pages: int) -> None:
        self.story.turn_page(pages)

    def action_back(self) -> None:
        if self.question_panel.showing_more:
            self.question_panel.show_more(False)
        else:
            self.action_menu()

    def action_menu(self) -> None:
        self.open(screens.GameMenuScreen(self.session))

    @property
    def _question_now(self) -> object:
        return self.session.seat, self.session.ask and self.session.ask.id

    def _if_still_asked(self, question: object, choose: Callable[[], object]) -> None:
        """A seat elsewhere may have moved the game on while the palette was open."""
        self._poll()
        if question == self._question_now:
            choose()
        else:
            self.tell(inked(self.say("palette-moved-on"), CUE))

    def _fit(self, size: Size) -> None:
        roomy = size.width >= _ROOMY.width and size.height >= _ROOMY.height
        self.set_class(roomy, "-roomy")
        self.side_panel.styles.width = _ROOM * clamp(int(size.width * _SIDE_SHARE / _ROOM), 3, 7)
        self.question_panel.fit(roomy=roomy)

    def _pick(self, ids: Sequence[str]) -> None:
        self._carry_out(partial(self.session.pick, *ids))

    def _command(self, text: str) -> None:
        """While the page says that Enter reads on, a line that has just been refused is not sent again."""
        if text and not (self.story.has_more and self.question_panel.line.is_selected):
            self._run(text)
        else:
            self.story.turn_page(1)

    def _run(self, text: str) -> None:
        self._carry_out(partial(self.session.command, text, tuple(self._screens)))

    def _travel(self, zone: ZoneId) -> None:
        if zone != self.session.view.zone:
            self._carry_out(partial(self.session.travel, zone))

    def _carry_out(self, order: Callable[[], Reply]) -> None:
        """If it is refused, what was typed stays on the line, selected, to be fixed or typed over."""
        if not self.on_top:
            return
        self.question_panel.line.select_all()
        if self.story.has_unread_secret:
            self.story.turn_page(1)
            self.tell(inked(self.say("secret-first"), CUE))
            return
        with self.reporting():
            alone, reply = self.session.alone, order()
            self.terminal.catch_up(self.session)
            self.question_panel.line.reset_line(self.session.history)
            self.update()
            if alone and not self.session.alone and not self.session.warning:
                self.confirm(self.words.text("seats-look-again"))
            if reply.screen == "quit":
                self.app.exit()
            elif reply.screen:
                self.action_show(reply.screen)

    def _tell_story(self) -> None:
        log, fresh = self.session.log, self.session.fresh
        new = self.story.tell(log, fresh, self.words, self.session.log_edition)
        if self.session.seat == TABLE:  # nobody is there to turn the pages
            self.story.scroll_to_end()
        pinged = any(event.kind == "ping" for line in range(new, len(log)) for event in log[line].events or [log[line]])
        self.side_panel.raise_tracker(pinged and self.session.view.mode == "stealth")
        if pinged and self.terminal.settings.animations:
            self.side_panel.tracker.sweep()
        if pinged:
            self.terminal.sound(sweep_notes(self.session.view))

    def _pose(self) -> None:
        session, words = self.session, self.words
        typist = session.log_edition, session.hand_over
        if typist != self._typist:  # another seat's move must not wipe a line that is being typed
            self._typist = typist
            self.question_panel.line.reset_line(session.history)
        if session.hand_over:
            label = self.say("pass-keyboard", seat=session.seat_name(session.hand_over))
            self.question_panel.pause(
                self.say("read-then-pass"), label, lambda: self.open(screens.HandOverScreen(session)), words
            )
        elif session.ask:
            several = len(session.seats) > 1
            others = words.text("seats-deciding", seats=", ".join(map(session.seat_name, session.waiting_for)))
            seat = session.seat_name(session.seat) if several else ""
            self.question_panel.pose(session.ask, words, seat, others if session.waiting_for else "")
        elif not session.ending:
            links = [Item(self.say("links"), self._screens["links"])] if session.role == "host" else []
            self.question_panel.wait(session.waiting, links, words)
        else:
            self.question_panel.pause(
                self.say("the-end"), self.say("debrief"), lambda: self.post_message(Play(session)), words
            )

    def _show_crew(self, *, inventory: bool = False) -> None:
        view, words = self.session.view, self.words
        crew = sorted(view.crew, key=lambda mate: mate.id != view.actor)
        pages = [screens.Page(words.say(mate.name), partial(draw_sheet, mate, view, words)) for mate in crew]
        pages.append(screens.Page(self.say("inventory"), partial(draw_inventory, view, words)))
        self.open(screens.PageScreen(pages, len(crew) if inventory else 0))

    def _show_journal(self, page: int) -> None:
        view, words = self.session.view, self.words
        objectives = screens.Page(self.say("objectives"), partial(draw_objectives, view, words))
        self.open(
            screens.PageScreen(
                [objectives, screens.Page(self.say("journal"), partial(draw_journal, view, words))], page
            )
        )

    def _poll(self) -> None:
        with self.reporting():
            if self.on_top and self.session.poll():
                self.terminal.catch_up(self.session)
                self.update()
