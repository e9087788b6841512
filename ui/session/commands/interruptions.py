"""Whether anything has happened that a player would want to read before a queued command runs."""

from engine.core import Entry, Word
from engine.world import View
from ui.session.host.client import Client

_NOTHING_NEW: dict[str, tuple[str, tuple[Word, ...]]] = {
    "ping": ("zones", ((),)),
    "listened": ("heard", ("nothing", "unsure")),
    "sighted": ("status", ("neutral", "dead")),
}
"""Alarming kinds of event, each with a variable and the values of it that give no cause for alarm."""


class NewsWatch:
    """Make one before an action, and ask `has_news` after it. It goes by what the seat is shown and nothing else."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._game, self._read = client.live.game, len(client.live.game.journal)
        self._before = _situation(client.view)

    def has_news(self) -> bool:
        game = self._client.live.game
        if game is not self._game:  # an undo or a load: the player asked for the change
            return False
        told = self._client.told_since(self._read)
        return any(map(_is_alarming, told)) or _situation(self._client.view) != self._before


def _is_alarming(entry: Entry) -> bool:
    name, harmless = _NOTHING_NEW.get(entry.phrase.key, ("", ()))
    return entry.tone in ("danger", "cue") and entry.phrase.args.get(name) not in harmless


def _situation(view: View) -> object:
    """Who is to act, in which Round, and where the enemies are known to be."""
    return view.actor, view.round, [(foe.id, foe.zone, foe.status) for foe in view.contacts if foe.hostile]
