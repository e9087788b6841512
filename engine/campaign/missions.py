"""Writes the scenario of a contract, with the crew in it and whatever has followed them."""

from collections.abc import Sequence
from itertools import cycle, islice
from zlib import crc32

from msgspec import convert

from engine.authoring.generator import generate_document
from engine.authoring.generator.plot import Commission
from engine.authoring.generator.tables import Part, Site, Threat, tables
from engine.campaign.loading import Plan
from engine.campaign.port.contracts import pitch_of
from engine.campaign.port.hiring import boarding_order
from engine.campaign.record import Contract, Member, Record
from engine.campaign.roster import character_keys
from engine.characters.character import entries
from engine.characters.creation_rules import Data
from engine.characters.crew_slots import crew_entry, with_entries
from engine.characters.replaced_crew import without_original
from engine.core import Noun, SeededRandom, say

FIND = "campaign-find"
"""The id of the thing that a derelict's `find` adds, and of its objective."""

_ABSENT = "crew-"
"""Prefixes the id of a member who is only named."""
_NAMED_ABOARD = 7
"""How many of those who sailed in a derelict have a name."""
_AGENDA_OPENING = 18
"""How many letters tell one agenda from another, and stop short of the name of any zone."""
_WHERE = {"en": ", in <here>.", "es": ", en <here>."}
_FIND = Part(
    {"here": Site("last")},
    writes={
        "things": {FIND: {"name": FIND, "zone": "<here>", "label": FIND}},
        "objectives": {FIND: {"text": _WHERE, "use": FIND, "optional": True, "worth": 12, "when": "act >= <here-act>"}},
        "triggers": {FIND: {"on": "started", "repeat": "once", "do": [{"reveal": ["<here>"]}]}},
    },
)


def mission_document(plan: Plan, record: Record, played: Sequence[str]) -> Data:
    """It also records who has each place, and tells the briefing."""
    assert record.taken
    mission = plan.campaign.missions[record.taken.mission]
    document = dict(plan.scenarios[mission.scenario]) if mission.scenario else _derelict(plan, record, record.taken)
    own: Data = dict(entries(document, "vars"))
    document["vars"] = own | {name: value for name, value in record.vars.items() if name in own}
    record.tell(
        say("campaign-mission", number=len(record.history) + 1, title=mission.title), "heading", chronicled=True
    )
    for text in (mission.briefing,) if mission.briefing else pitch_of(plan.campaign, record.taken):
        record.tell(say("campaign-text", text=text), chronicled=True)
    _bring_back(document, record, tables().threats.get(record.taken.threat))
    _cast(document, record, list(played), generated=not mission.scenario)
    return with_entries(document, record.entries)


def _derelict(plan: Plan, record: Record, contract: Contract) -> Data:
    mission = plan.campaign.missions[contract.mission]
    derelict, commission = mission.derelict, _commission(plan, record, contract)
    document = generate_document(contract.seed, record.ruleset, contract.zones, derelict.mission, commission)
    document["id"] = plan.campaign.id
    if find := entries(entries(plan.document, "missions")[contract.mission], "derelict").get("find"):
        things, objectives = entries(document, "things"), entries(document, "objectives")
        thing = {"name": find["name"], "text": find["text"], "label": find["objective"]}
        document["things"] = things | {FIND: things[FIND] | thing | {"success": [{"say": find["found"]}]}}
        task = find["objective"] if isinstance(find["objective"], dict) else {plan.campaign.language: find["objective"]}
        where = convert(objectives[FIND]["text"], dict[str, str])
        text = {language: f"{str(words).rstrip('.')}{where.get(language, '.')}" for language, words in task.items()}
        document["objectives"] = objectives | {FIND: objectives[FIND] | {"text": text}}
    return document


def _commission(plan: Plan, record: Record, contract: Contract) -> Commission:
    """Names and stories are dealt from packs that are shuffled once, so that no two ships share one while they last."""
    missions, rows, earlier = plan.campaign.missions, tables(), len(record.history)
    mission, rng = missions[contract.mission], SeededRandom(crc32(record.seed.encode()))

    def deal(pack: Sequence[str], count: int = 1) -> list[str]:
        return list(islice(cycle(rng.shuffled(pack)), earlier * count, (earlier + 1) * count))

    kinds = [missions[played.mission].derelict.mission for played in record.history]
    return Commission(
        ship=deal(rows.ships.names)[0],
        story=deal(list(rows.stories))[0],
        surnames=deal([*rows.ships.surnames, *rows.ships.more_surnames], _NAMED_ABOARD),
        hull=deal(list(rows.ships.hulls))[0],
        seen=record.seen,
        threat=contract.threat,
        deadline=mission.derelict.deadline,
        briefed=bool(mission.briefing),
        extra=_FIND if mission.derelict.find else None,
        time=mission.derelict.time,
        earlier=earlier,
        same_threat=sum(played.threat == contract.threat for played in record.history),
        briefed_before=sum(bool(missions[played.mission].briefing) for played in record.history),
        same_mission=kinds.count(mission.derelict.mission),
    )


def _bring_back(document: Data, record: Record, threat: Threat | None) -> None:
    """An NPC with the id of one that escaped is that one. A derelict would describe it as its own."""
    npcs, habits = entries(document, "npcs"), entries(document, "habits")
    for kind, enemy in record.escaped.items():
        if kind in npcs and (npcs[kind].get("zone") or npcs[kind].get("somewhere_in")):
            learnt = [habit for habit in enemy.habits if habit in habits]
            text = {"text": threat.returning} if threat else {}
            npcs = npcs | {kind: npcs[kind] | {"learnt": learnt} | text}
            record.tell(say("campaign-returns", title=enemy.met_in, habits=len(learnt)), "danger", chronicled=True)
    document["npcs"] = npcs


def _cast(document: Data, record: Record, played: list[str], *, generated: bool) -> None:
    """A member takes the place that has their id, or else a replaceable one. The rest of the cast are guests.

    A place stays empty if it is a former member's, or if nobody takes it in a derelict.
    """
    crew = entries(document, "crew")
    places = [id_ for id_, entry in crew.items() if entry.get("zone")]
    named = {} if generated else {member.id: member for member in record.members if member.id in places}
    cast: dict[str, Member] = {id_: member for id_, member in named.items() if member.serving}
    waiting = (member for member in boarding_order(record, played) if member.id not in cast)
    cast |= zip((id_ for id_ in places if crew[id_].get("replaceable") and id_ not in cast), waiting, strict=False)
    empty = [id_ for id_ in places if id_ not in cast and (id_ in named or (generated and record.crew))]
    record.places = {id_: member.id for id_, member in cast.items()}
    ids = {member.id: _ABSENT + member.id for member in record.members} | {one.id: id_ for id_, one in cast.items()}
    for id_ in (id_ for id_, member in cast.items() if generated or member.id != id_):
        document |= without_original(document, id_)
    crew = dict(entries(document, "crew"))
    for id_, member in cast.items():
        place = _without_old_agenda(document, crew[id_], member, record) if generated else crew[id_]
        crew[id_] = crew_entry(place, record.ruleset, member.sheet) | character_keys(member, ids)
        for about in (record.member(about) for _, about in member.memories):
            crew.setdefault(ids[about.id], {"name": about.sheet["name"]})
    if staying := [member for member in record.crew if member.id not in record.places.values()]:
        crew |= {ids[member.id]: {"name": member.sheet["name"]} for member in staying}
        record.tell(say("campaign-keepers", staying=tuple(Noun("actors", ids[member.id]) for member in staying)))
    for id_ in empty if len(empty) < len(places) else ():
        crew[id_] = {key: value for key, value in crew[id_].items() if key not in ("zone", "agenda")}
    document["crew"] = crew


def _without_old_agenda(document: Data, place: Data, member: Member, record: Record) -> Data:
    """A lost sister cannot be aboard two ships, and nor can her locket. Nobody has the same past twice."""
    agenda = place.get("agenda")
    if not isinstance(agenda, dict):
        return place
    marks = [str(agenda.get("done_when")), f"{member.id}/{agenda['text']['en'][:_AGENDA_OPENING]}"]
    if set(marks).isdisjoint(record.agendas):
        record.agendas += marks
        return place
    if item := agenda.get("get"):
        document["items"] = {id_: one for id_, one in entries(document, "items").items() if id_ != item}
        document["zones"] = {id_: _without_item(zone, item) for id_, zone in entries(document, "zones").items()}
    return {key: value for key, value in place.items() if key != "agenda"}


def _without_item(zone: Data, item: str) -> Data:
    items = convert(zone.get("items", []), list[str])
    return zone | {"items": [one for one in items if one != item]} if item in items else zone
