"""What the command palette offers besides a screen's own keys and choices."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.manuals import look_up, manual
from engine.narration import Narrator
from engine.parser import lexicon_of
from ui.session import Seat
from ui.session.commands.command_table import FOR_GUESTS
from ui.tui.drawing.choices import Item
from ui.tui.drawing.text import Rows, inked, paragraphs, wrap
from ui.tui.screens.base import BaseScreen
from ui.tui.screens.pages import Page, PageScreen
from ui.tui.themes import BRIGHT, TEXT

TYPED = (
    *("look", "exits", "hint", "objectives", "inventory", "status", "sheet", "agenda", "recap", "why", "options"),
    *("more", "again", "undo", "always", "ask", "save", "saves", "load", "delete", "restart", "export"),
    *("seats", "join", "leave", "covert", "links", "rules", "settings", "keep"),
)
"""The commands that no key or setting stands for."""
_TO_FINISH = {"always", "save", "delete", "restart", "join", "leave"}
"""These need more words or a second thought, so they are put on the command line."""
_GOING_BACK = {"undo", "save", "saves", "load", "delete", "restart"}


def typed_commands(session: Seat, run: Callable[[str], None], begin: Callable[[str], None]) -> Iterator[Item]:
    words = session.narrator
    for name in filter(partial(_is_of_use, session), TYPED):
        text = lexicon_of(words.catalogue).spellings(f"command-{name}")[0]
        choose = partial(begin, f"{text} ") if name in _TO_FINISH else partial(run, text)
        about, kind = words.text("tui-palette-command", name=name), words.text("tui-palette-typed")
        yield Item(text + "…" * (name in _TO_FINISH), choose, detail=about, heading=kind)


def _is_of_use(session: Seat, name: str) -> bool:
    if session.hand_over:
        return False
    if (session.role == "guest" and name not in {*FOR_GUESTS, "again"}) or (session.one_life and name in _GOING_BACK):
        return False
    return {"links": session.role == "host", "covert": session.players > 1, "keep": bool(session.ending)}.get(
        name, True
    )


def rule_topics(screen: BaseScreen, rulesets: Sequence[str]) -> Iterator[Item]:
    words = screen.words

    def show(title: str, slug: str, ruleset: str) -> None:
        screen.open(PageScreen([Page(title, partial(_draw_rule, slug, ruleset, words))]))

    for ruleset in rulesets:
        kind = screen.say("palette-rule") + f" {ruleset}" * (len(rulesets) > 1)
        for chapter in manual(ruleset, words.language).chapters:
            for rule in chapter.rules:
                choose = partial(show, chapter.title, rule.slug, ruleset)
                yield Item(rule.title, choose, detail=chapter.title, heading=kind)


def _draw_rule(slug: str, ruleset: str, words: Narrator, width: int, height: int) -> Rows:
    title, *text = look_up(slug, [ruleset], words.language)
    return paragraphs([wrap(inked(title, BRIGHT), width), *(wrap(inked(part, TEXT), width) for part in text)])
