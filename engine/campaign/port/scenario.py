"""Writes a port as a one-zone scenario, so that every front end shows the crew and their sheets as it always does."""

from engine.campaign.loading import Plan
from engine.campaign.port.arrival import PORT
from engine.campaign.record import Member, Record
from engine.campaign.roster import character_keys
from engine.characters.character import entries, library
from engine.characters.creation_rules import Data
from engine.characters.crew_slots import with_entries
from engine.core import LANGUAGES
from engine.narration.narrator import Narrator


def port_document(plan: Plan, record: Record) -> Data:
    """Everyone who has ever served is in it, with no zone if they no longer do, so that the chronicle can name them."""
    document, ids = plan.document, {member.id: member.id for member in record.members}
    port = entries(document, "ports").get(record.port, {"name": _message("port-unnamed")})
    present = record.crew or record.members[:1]  # a scenario needs a crew, even when the campaign has none left
    crew = {
        member.id: member.sheet | character_keys(member, ids) | ({"zone": PORT} if member in present else {})
        for member in record.members
    }
    own: Data = {key: document[key] for key in ("id", "title", "language") if key in document}
    own |= {"zones": {PORT: {key: port[key] for key in ("name", "text") if key in port}}, "crew": crew}
    own["epilogues"] = {member.id: _after_a_loss(member) for member in present}
    base = library(record.ruleset).document
    npcs = {id_: npc for id_, npc in entries(base, "npcs").items() if id_ not in crew}
    return with_entries({**base, **own, "npcs": npcs, "endings": _endings(plan, record)}, record.entries)


def _after_a_loss(member: Member) -> Data:
    """The stock epilogues of a lost game are of people who never came back."""
    temperament = "dead" if member.dead else member.temperament or "steady"
    return {
        "who": member.id,
        "fate": "lost",
        "text": _message("campaign-epilogue", who="{who}", temperament=temperament),
    }


def _endings(plan: Plan, record: Record) -> dict[str, Data]:
    if written := entries(plan.document, "endings").get(record.ending):
        return {record.ending: {key: value for key, value in written.items() if key != "when"}}
    if not record.ending:
        return {}
    outcome = record.history[-1].outcome if record.crew and record.history else "loss"
    return {record.ending: {"outcome": outcome, "text": _message(f"campaign-{record.ending}")}}


def _message(key: str, **args: str) -> dict[str, str]:
    return {language: Narrator(language).catalogue.format(key, args) for language in LANGUAGES}
