"""Words the story of a campaign so far."""

from engine.campaign.game_chain import Leg, record_of
from engine.campaign.port.scenario import port_document
from engine.core import BulkheadError, Language, Phrase, say
from engine.game.game import Game
from engine.loading.loader import restore
from engine.narration.narrator import Line, Narrator


def chronicle_of(game: Game, language: Language) -> tuple[str, list[Line]]:
    """Its title and its lines. It holds only what every player has been told."""
    leg = game.adventure.campaign
    if not isinstance(leg, Leg):
        raise BulkheadError("campaign-not-one")
    record = record_of(game)
    adventure = restore(port_document(leg.plan, record), saved=True) if record.members else game.adventure
    if record.ending:
        ending = adventure.scenario.endings[record.ending]
        record.chronicle_only(say("campaign-text", text=ending.title or say("chronicle-end")), "heading")
        record.chronicle_only(say("campaign-text", text=ending.text or say("chronicle-end")))
    crew = tuple(member.noun for member in record.crew)
    if crew:
        record.chronicle_only(say("chronicle-standing", crew=crew))
    if not record.ending:
        record.chronicle_only(say("chronicle-money", credits=record.credits, debt=record.debt))
    narrator = Narrator(language, adventure)
    return narrator.say(leg.plan.campaign.title), [narrator.line(entry) for entry in record.chronicle]


def length_and_toll(game: Game) -> tuple[Phrase, Phrase]:
    """For the debrief of a whole campaign."""
    record = record_of(game)
    dead = sum(member.dead for member in record.members)
    return say("campaign-length", count=len(record.history)), say("campaign-toll", crew=len(record.crew), dead=dead)
