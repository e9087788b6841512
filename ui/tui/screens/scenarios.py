"""The list of scenarios. The models that load one are slow to import, so they wait until one is chosen."""

from collections.abc import Iterable
from functools import partial

from engine.content.diagnostics import ScenarioError, describe
from engine.content.shelf import Listing, listings
from ui.tui.drawing.choices import Item
from ui.tui.drawing.text import inked, wrap
from ui.tui.screens.base import MenuScreen
from ui.tui.screens.pages import Page, PageScreen
from ui.tui.themes import CUE, QUIET, TEXT


class ScenariosScreen(MenuScreen):
    def heading(self) -> str:
        return self.say("choose-scenario")

    def items(self) -> Iterable[Item]:
        language = self.terminal.language
        for listing in listings():
            rules = listing.ruleset or self.say("unreadable")
            untranslated = [self.say("untranslated")] if listing.ruleset and language not in listing.languages else []
            note = inked(" · ".join([*untranslated, rules]), QUIET)
            yield Item(
                listing.title[language],
                partial(self.slowly, partial(self._choose, listing)),
                note,
                listing.summary[language],
            )
        yield self.item("back", self.action_back)

    def _choose(self, listing: Listing) -> None:
        from engine.content.loader import load
        from ui.tui.screens.setup import SetupScreen

        try:
            self.open(SetupScreen(load(listing.path)))
        except ScenarioError as error:
            summary = inked(self.words.say(error.phrase), CUE)
            report = summary + "\n\n" + inked(describe(error.diagnostics, self.terminal.language), TEXT)
            self.open(PageScreen([Page(self.say("unreadable"), lambda width, _: wrap(report, width))]))
