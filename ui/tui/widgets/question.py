"""The waiting question: its words, the command line and the numbered choices."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Input

from engine.narration import Narrator
from ui.session import Ask, Choice
from ui.session.seat.question import can_stand
from ui.tui.drawing.choices import Item
from ui.tui.drawing.costs import brief_cost_and_odds, cost_and_odds
from ui.tui.drawing.text import BLANK, Rows, flow, inked, wrap
from ui.tui.themes import BRIGHT, CHOSEN, FAINT, GOOD, QUIET
from ui.tui.widgets.command_line import CommandLine, Completions
from ui.tui.widgets.menu import Menu
from ui.tui.widgets.panel import Panel

_MORE_KEY = "0"
_FOLD_KEYS = "abcfkprtv"
"""Letters that are no command."""
_DONE = "done"


def is_spending(ask: Ask) -> bool:
    """Whether it is asked again and again, until the player is done."""
    return any(choice.id == _DONE for choice in ask.choices)


class QuestionPanel(Widget):
    """A choice takes its number and then Enter, and nothing is highlighted at first.

    So no key, however often it is pressed, can answer a question that the player has not seen.
    """

    virtual_size = var(Size())  # as in `Panel`

    def __init__(
        self,
        words: Narrator,
        complete: Completions,
        pick: Callable[[Sequence[str]], None],
        command: Callable[[str], None],
    ) -> None:
        """`command` is given an empty line for a bare Enter."""
        super().__init__()
        self._pick, self._command = pick, command
        self.menu = Menu()
        self.menu.can_focus = False
        self.line = CommandLine(self.menu, complete, self._submit)
        self.showing_more = self._roomy = False
        self._question, self._notice = Panel(self._draw_question, id="question"), Panel(id="notice")
        self._words = words
        self._ask: Ask | None = None
        self._text = self._seat = self._others = ""
        self._unfolded: str | None = None
        self._ticked: list[str] = []
        self._spent: list[str] = []

    def compose(self) -> ComposeResult:
        yield self._question
        yield self._notice
        yield Horizontal(Panel(lambda *_: [inked(" ›", BRIGHT)], id="caret"), self.line, id="entry")
        yield self.menu

    def pose(self, ask: Ask, words: Narrator, seat: str = "", others: str = "") -> None:
        """`seat` names whose question it is, when there are several. `others` says who else is deciding."""
        self._seat, self._others = seat, others
        before, self._ask, self._words = self._ask, ask, words
        spending = is_spending(ask)
        if not (spending and before and (before.kind, before.actor) == (ask.kind, ask.actor)):
            self._spent = []
        is_same = before is not None and (before.seat, before.id) == (ask.seat, ask.id)  # another seat has moved
        self._text, self._ticked = ask.text, self._ticked if is_same else []
        self.set_class(spending, "-spending")
        way = "keys" if ask.kind == "keypad" else "always" if can_stand(ask.kind) else "here"
        self.line.placeholder = " " + words.text(f"tui-type-{way}")
        self._question.redraw()
        self.show_more(is_same and self.showing_more, self._unfolded if is_same else None)

    def pause(self, text: str, label: str, go_on: Callable[[], object], words: Narrator) -> None:
        """There is nothing to decide: the player reads, and goes on when ready."""
        self.wait(text, [Item(label, go_on)], words)
        self.line.placeholder = " " + words.text("tui-type-one")

    def wait(self, text: str, items: list[Item], words: Narrator) -> None:
        """The question is another seat's."""
        self._ask, self._text, self._spent, self._words, self.showing_more = None, text, [], words, False
        self._seat = self._others = ""
        self.remove_class("-spending", "-more")
        self.line.placeholder = " " + words.text("tui-type-waiting")
        self._question.redraw()
        self.menu.offer(items, None)

    def show_more(self, more: bool, unfolded: str | None = None) -> None:
        if self._ask:
            self.showing_more, self._unfolded = more and bool(self._ask.more), unfolded
            self.set_class(self.showing_more, "-more")
            self._size_menu()
            self.menu.offer(list(self._items(self._ask)), None)

    def fit(self, *, roomy: bool) -> None:
        """`roomy` is whether the side panel is beside it, so that a long menu does not shorten it."""
        self._roomy = roomy
        self._size_menu()

    def _size_menu(self) -> None:
        self.menu.rows_wanted = 10 if self._roomy else 5
        self.menu.share = 0.45 if not self.showing_more else 0.8 if self._roomy else 0.55

    def tell(self, text: Content) -> None:
        self._notice.show(lambda width, _: wrap(text, width) if text else [])

    @property
    def choice(self) -> Choice | None:
        """The one that is highlighted."""
        if self._ask is None or self.menu.highlighted is None:
            return None
        key = self.menu.keys[self.menu.highlighted]
        return next((choice for choice in self._ask.choices if str(choice.number) == key), None)

    def all_choices(self) -> list[Item]:
        """Those that the menu leaves out too."""
        if self._ask is None:
            return list(self.menu.items)
        return [self._item(self._ask, choice) for choice in self._ask.choices]

    def on_input_changed(self, event: Input.Changed) -> None:
        if self.line.value.strip() or event.value == self.line.value:
            self.menu.highlight(self._typed_choice())

    def _typed_choice(self) -> int | None:
        """The place in the menu of the key that is on the line. At a keypad, a number is a code instead."""
        key, keys = self.line.value.strip(), self.menu.keys
        return keys.index(key) if key in keys and not (self._ask and self._ask.kind == "keypad") else None

    def _submit(self) -> None:
        text = self.line.value.strip()
        if (typed := self._typed_choice()) is not None:
            self.menu.highlight(typed)
        elif text or self.menu.current is None:
            self._command(text)
            return
        chosen = self.menu.current
        self.menu.highlight(None)
        with self.prevent(Input.Changed):
            self.line.value = ""
        if chosen:
            chosen.choose()

    def _items(self, ask: Ask) -> Iterator[Item]:
        if self.showing_more:
            yield from self._group_rows(ask)
            return
        several = ask.max > 1
        yield from (self._item(ask, choice) for choice in (ask.choices if several else ask.menu))
        if several:
            label = self._words.text("tui-confirm-picks", count=len(self._ticked))
            yield Item(label, partial(self._pick, self._ticked), key=_MORE_KEY)
        elif ask.more:
            label = self._words.text("tui-more", count=len(ask.choices) - len(ask.menu))
            yield Item(label, partial(self.show_more, True), key=_MORE_KEY)

    def _group_rows(self, ask: Ask) -> Iterator[Item]:
        """A long group is one row, with a letter that opens it."""
        for title, choices in ask.more:
            if title == self._unfolded or not (self._unfolded or ask.is_folded(choices)):
                yield replace(self._item(ask, choices[0]), heading=title)
                yield from (self._item(ask, choice) for choice in choices[1:])
        folded = [(title, len(choices)) for title, choices in ask.more if ask.is_folded(choices) and not self._unfolded]
        for key, (title, count) in zip(_FOLD_KEYS, folded, strict=False):
            heading = self._words.text("tui-still-more") if key == _FOLD_KEYS[0] else ""
            yield Item(f"{title} ({count})…", partial(self.show_more, True, title), key=key, heading=heading)
        yield Item(self._words.text("tui-back"), partial(self.show_more, bool(self._unfolded)), key=_MORE_KEY)

    def _item(self, ask: Ask, choice: Choice) -> Item:
        box = "" if ask.max == 1 else "[✓] " if choice.id in self._ticked else "[ ] "
        choose, terms = partial(self._choose, ask, choice), cost_and_odds(choice, pool=False)
        return Item(box + choice.label, choose, terms, key=str(choice.number), short_note=brief_cost_and_odds(choice))

    def _choose(self, ask: Ask, choice: Choice) -> None:
        if ask.max == 1:
            self._spent = [] if choice.id == _DONE else [*self._spent, choice.label]
            self._pick([choice.id])
        else:
            self._ticked = [one.id for one in ask.choices if (one.id in self._ticked) != (one is choice)]
            self.show_more(False)

    def _draw_question(self, width: int, height: int) -> Rows:
        seat = inked(f" {self._seat} ", CHOSEN) + " " if self._seat else BLANK
        *above, last = wrap(inked(self._text, BRIGHT), width, seat, BLANK)
        rule = inked(" " + "─" * (width - last.cell_length - 1), FAINT)
        others = wrap(inked(self._others, QUIET), width, BLANK, BLANK)[:1] if self._others else []
        return [*above, last + rule, *others, *flow((inked(f"✓ {label}", GOOD) for label in self._spent), width)]
