"""The menu of scenarios. The loader is slow to import, so it is imported only when one is chosen."""

from collections.abc import Iterable
from functools import partial
from math import inf
from pathlib import Path

from engine.loading import Listing, listings
from ui.lobby.forms import Entry, Form


class Scenarios(Form):
    heading_key = "choose-scenario"

    def entries(self) -> Iterable[Entry]:
        language = self.words.language
        for listing in sorted(listings(), key=_length):
            rules = listing.ruleset or self.say("unreadable")
            untranslated = [self.say("untranslated")] if listing.ruleset and language not in listing.languages else []
            note, choose = ", ".join([*untranslated, rules]), partial(self._choose, listing.path)
            about = filter(None, (listing.summary[language], *map(self.words.say, listing.notices(language))))
            yield Entry(listing.title[language], choose, note, "\n".join(about), slow=True)

    def _choose(self, path: Path) -> Form:
        from engine.loading import load
        from ui.lobby.game_setup import SetUp

        return SetUp(load(path), self.words.language)


def _length(listing: Listing) -> float:
    """The shortest of the bundled scenarios comes first, since that is where a newcomer should begin."""
    return sum(file.stat().st_size for file in listing.path.parent.glob("*.toml")) if listing.bundled else inf
