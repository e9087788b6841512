"""What the page is sent besides a message: the things that a terminal works out for itself."""

from msgspec import Struct

from engine.core import language_name
from engine.game import left_by
from engine.parser import is_heard_here
from engine.text import available_languages, capitalise
from ui.net.page_words import words_for
from ui.session.commands.command_table import may_go_back
from ui.session.host.client import Client
from ui.session.seat.debrief import Debrief
from ui.session.seat.messages import Reply, Update
from ui.session.seat.reports import features_of


class PageExtras:
    def __init__(self, client: Client) -> None:
        self._client, self._language_sent = client, ""

    def of(self, message: Struct) -> dict[str, object]:
        if isinstance(message, Update):
            return {"page": self._facts(message) | self._new_words(message)}
        if isinstance(message, Reply) and message.debrief:
            return {"page": self._debrief_texts(message.debrief)}
        if isinstance(message, Reply) and message.checkpoints:
            return {"page": {"saves": {one.name: self._client.narrator.say(one.label) for one in message.checkpoints}}}
        return {}

    def _debrief_texts(self, debrief: Debrief) -> dict[str, object]:
        narrator, calls = self._client.narrator, debrief.close_calls
        headings = [narrator.text("enemy-side", who=story.who) for story in debrief.enemies]
        return {"close_calls": narrator.say(calls) if calls else None, "enemy_headings": headings}

    def _facts(self, update: Update) -> dict[str, object]:
        game, view = self._client.live.game, update.view
        return {
            "features": {zone.id: features_of(view, zone) for zone in view.zones if zone.features},
            "heard_here": is_heard_here(view),
            "hunter": self._client.narrator.fragment(view.encounter.hunter) if view.encounter else None,
            "left": left_by(game, update.seat),
            "has_debrief": game.story_result is not None,
            "may_go_back": may_go_back(self._client),
        }

    def _new_words(self, update: Update) -> dict[str, object]:
        if update.language == self._language_sent:
            return {}
        self._language_sent = update.language
        languages = {code: capitalise(language_name(code, code)) for code in available_languages()}
        return {"words": words_for(self._client.narrator), "languages": languages}
