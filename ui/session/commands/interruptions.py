"""Whether anything has happened that a player would want to read before a queued command runs."""

from collections.abc import Collection, Sequence

from engine.ai import KnownMap
from engine.core import Entry, Word, ZoneId
from engine.world import View
from ui.session.host.client import Client

_NOTHING_NEW: dict[str, tuple[str, tuple[Word, ...]]] = {
    "ping": ("zones", ((),)),
    "listened": ("heard", ("nothing", "unsure")),
    "sighted": ("status", ("neutral", "yielded", "dead")),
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


def is_danger(told: Sequence[Entry], view: View) -> bool:
    """Whether to break off a long job. A blip or a sound counts only if it is new, and next door."""
    known, is_news = KnownMap(view), any(entry.tone == "cue" for entry in told)
    return _threatens(told, known, known.around([view.zone]) if is_news else ())


def is_danger_ahead(told: Sequence[Entry], view: View, ahead: Sequence[ZoneId]) -> bool:
    """Whether to break off a journey. A blip or a sound that it is leaving behind is a reason to go on."""
    is_news = any(entry.tone == "cue" for entry in told)
    return _threatens(told, KnownMap(view), [view.zone, *ahead] if is_news else ahead[:1])


def _threatens(told: Sequence[Entry], known: KnownMap, zones: Collection[ZoneId]) -> bool:
    return any(entry.tone == "danger" for entry in told) or not known.threatened.isdisjoint(zones)


def _is_alarming(entry: Entry) -> bool:
    name, harmless = _NOTHING_NEW.get(entry.phrase.key, ("", ()))
    return entry.tone in ("danger", "cue") and entry.phrase.args.get(name) not in harmless


def _situation(view: View) -> object:
    """Who is to act, in which Round, and where the enemies are known to be."""
    return view.actor, view.round, [(foe.id, foe.zone, foe.status) for foe in view.contacts if foe.hostile]
