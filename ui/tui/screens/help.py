"""Help: first for the question that is waiting, then the keys, what can be typed, and the signs."""

from functools import partial

from engine.core import Die
from engine.narration import Narrator
from ui.session import Seat
from ui.tui.drawing import deck_plan_symbols as symbols
from ui.tui.drawing.costs import cost_and_odds
from ui.tui.drawing.deck_plan_legend import signed
from ui.tui.drawing.story import draw_dice
from ui.tui.drawing.text import BLANK, DOT, Rows, fit, heading, in_columns, inked, joined, paragraphs, wrap
from ui.tui.screens.pages import Page
from ui.tui.terminal import Terminal
from ui.tui.themes import BRIGHT, CUE, QUIET, TEXT
from ui.tui.widgets.question import is_spending


def help_pages(session: Seat, terminal: Terminal) -> list[Page]:
    words, keys = terminal.words, {action: terminal.key_for(action) for action in terminal.keys}
    return [
        Page(words.text("tui-help-now"), partial(_now, session, words)),
        Page(words.text("tui-help-keys"), partial(_table, words.text("tui-help-keys-table", **keys))),
        Page(words.text("tui-help-typing"), partial(_table, words.text("tui-help-typing-table").lower())),
        Page(words.text("tui-help-signs"), partial(_signs, words, keys["crew"])),
    ]


def _now(session: Seat, words: Narrator, width: int, height: int) -> Rows:
    ask = session.ask
    if ask is None:
        waits = session.waiting_for and not session.hand_over
        advice = words.text("seats-not-your-turn") if waits else words.text("tui-help-moment", kind="none")
        return wrap(inked(advice, TEXT), width)
    kind = "spending" if is_spending(ask) else ask.kind
    choices = heading(words.text("tui-help-choices"), width, QUIET)
    for choice in ask.choices:
        text = joined([inked(choice.label, TEXT), cost_and_odds(choice)])
        choices += wrap(text, width, inked(f"{choice.number:>2} ", BRIGHT))
    refused: Rows = []
    for label, reason in ask.refusals:
        text = inked(label, TEXT) + DOT + inked(reason, QUIET)
        refused += wrap(text, width, inked(" × ", QUIET))
    about = wrap(inked(words.text("tui-help-moment", kind=kind), TEXT), width)
    refused = refused and heading(words.text("tui-help-refused"), width, QUIET) + refused
    return paragraphs([wrap(inked(ask.text, BRIGHT), width) + about, choices, refused])


def _table(text: str, width: int, height: int) -> Rows:
    """Each line is a term, a bar, and its meaning."""
    pairs = [line.split(" | ") for line in text.splitlines()]
    column = min(max(len(term) for term, _ in pairs) + 2, width // 2)
    return [row for term, about in pairs for row in wrap(inked(about, TEXT), width, fit(inked(term, BRIGHT), column))]


def _signs(words: Narrator, crew_key: str, width: int, height: int) -> Rows:
    signs = [
        signed(symbols.Mark(sign.ljust(2), ink), words.text("tui-sign", sign=name))
        for name, (sign, ink) in symbols.LEGEND.items()
    ]
    half = (len(signs) + 1) // 2
    examples = {"hit": Die(6, "", "hit"), "bane": Die(1, "", "bane"), "plain": Die(4, "")}
    dice = [
        fit(draw_dice((die,), words, width)[0], 5) + inked(words.text("tui-die", mark=mark), TEXT)
        for mark, die in examples.items()
    ]
    return [
        *in_columns(lambda _: [signs[:half], signs[half:]], width),
        BLANK,
        *dice,
        signed(symbols.Mark("!   ", CUE), words.text("tui-crew-mark", key=crew_key)),
    ]
