"""What a finished mission does to the campaign: who came back and how, the pay, and what got away."""

from math import ceil

from engine.authoring.generator.dealer import sentence_marks
from engine.authoring.generator.tables import tables
from engine.campaign.dilemmas import apply
from engine.campaign.facts import ending_reached, holds
from engine.campaign.missions import FIND
from engine.campaign.model import Campaign
from engine.campaign.record import Contract, Enemy, Member, Record
from engine.characters.carry_over import portable
from engine.characters.character import entries
from engine.core import LANGUAGES, ActorId, Outcome, Phrase, Prose, say
from engine.game.game import Game
from engine.model.epilogues import Experience
from engine.narration.narrator import Narrator
from engine.world.state import Status
from engine.world.world import World

_EXPERIENCE: dict[Outcome, int] = {"win": 4, "mixed": 2, "loss": 0}
"""For each who comes back. An agenda done is worth 1 more, and so is keeping the ship."""
_SHARE: dict[Outcome, float] = {"win": 1, "mixed": 1 / 3, "loss": 0}
_LASTING: tuple[Experience, ...] = ("lost", "rescued", "was-rescued", "abandoned", "was-abandoned")


def settle(campaign: Campaign, record: Record, game: Game) -> None:
    assert record.taken
    world, contract, played = game.truth, record.taken, record.history[-1]
    mission, ending = campaign.missions[contract.mission], world.scenario.endings.get(played.ending)
    named = (ending.title,) if ending and ending.title else ()
    record.tell(say("campaign-outcome", title=mission.title, outcome=played.outcome, ending=named), chronicled=True)
    _chronicle_what_befell(record, game)
    record.vars |= {name: value for name, value in world.state.story.vars.items() if name in record.vars}
    _muster(campaign, record, game)
    if not record.crew:
        return
    _note_enemies(record, world, contract)
    if not mission.scenario:
        _note_what_was_seen(record, game)
    if (
        (find := mission.derelict.find)
        and world.state.story.objectives.get(FIND) == "done"
        and played.outcome != "loss"
    ):
        record.vars[find.add] = int(record.vars[find.add]) + 1
        record.chronicle_only(say("campaign-text", text=find.found))
    if pay := round(contract.pay * _SHARE[played.outcome]):
        record.pay(-pay)
        record.tell(
            say("campaign-paid", amount=pay, agreed=contract.pay, outcome=played.outcome), "good", chronicled=True
        )
    if record.answer and (report := mission.report or campaign.report):
        record.chronicle_only(say("campaign-text", text=report.text))
        record.tell(say("chronicle-chose", label=report.answers[record.answer].label), chronicled=True)
        apply(report.answers[record.answer], record, campaign.ship)
    for result in (*mission.results, *campaign.results):
        if holds(record, result.when):
            apply(result, record, campaign.ship)
    if ending_reached(campaign, record):
        return
    wages, interest = campaign.ship.wages * len(record.crew), ceil(record.debt * campaign.ship.interest / 100)
    record.debt += interest
    borrowed = max(0, wages - record.credits)
    record.pay(wages)
    if wages or interest:
        key = "campaign-charges-borrowed" if borrowed else "campaign-charges"
        record.tell(say(key, wages=wages, borrowed=borrowed, interest=interest, debt=record.debt), "mechanics")


def _chronicle_what_befell(record: Record, game: Game) -> None:
    """The ending's text, and what each of the crew did. It is worded now, while the mission's names are at hand."""
    endings: list[Phrase | Prose] = [entry.phrase for entry in game.journal if entry.phrase.key == "ended"]
    deeds = [sentence for sentences in game.chronicle().epilogues.values() for sentence in sentences[:-1]]
    narrators = {language: Narrator(language, game.adventure) for language in LANGUAGES}
    for sentences in filter(None, (endings[-1:], deeds)):
        text = {language: " ".join(map(narrator.say, sentences)) for language, narrator in narrators.items()}
        record.chronicle_only(say("campaign-text", text=Prose(text)))


def _muster(campaign: Campaign, record: Record, game: Game) -> None:
    """Nobody who boarded survives a loss. A guest who comes back joins the crew if there is a berth."""
    world, played = game.truth, record.history[-1]
    ending, carried = world.scenario.endings.get(played.ending), game.carry_over()
    safe = ending.safe if ending and ending.safe else world.scenario.zones
    back = [id_ for id_ in carried if world.actors[id_].zone in safe and played.outcome != "loss"]
    for member in record.crew:
        member.experience += member.id not in record.places.values()
    for id_ in world.scenario.starting_crew:
        if id_ not in record.places and all(member.id != id_ for member in record.members):
            has_berth = len(record.crew) < campaign.ship.berths
            member = Member(id_, {}, world.scenario.crew[id_].temperament, serving=has_berth or id_ not in back)
            record.members.append(member)
            record.places[id_] = id_
    dead: list[Member] = []
    for id_, member_id in record.places.items():
        member, entry = record.member(member_id), entries(game.adventure.document, "crew")[id_]
        member.sheet, brought = portable(game.adventure, entry | carried.get(id_, {}))
        record.bring(brought)
        if id_ in back:
            member.experience += _EXPERIENCE[played.outcome] + _agendas_done(world, id_)
            _remember(record, member, world, id_)
        else:
            member.serving, member.dead = False, True
            dead.append(member)
    for member in record.crew:
        member.memories += [("lost", one.id) for one in dead if ("lost", one.id) not in member.memories]
    if dead and record.crew:
        names = tuple(member.noun for member in dead)
        record.tell(say("campaign-dead", dead=names, title=world.scenario.title), "danger", chronicled=True)


def _note_what_was_seen(record: Record, game: Game) -> None:
    world = game.truth
    known = [seat.knows for seat in world.state.seats.values()]
    visited = {zone for knows in known for zone, how in knows.zones.items() if how == "visited"}
    marks = [id_ for id_, thing in world.scenario.things.items() if thing.zone in visited]
    marks += [world.actors[id_].kind for knows in known for id_ in knows.sightings]
    told = [entry.phrase.args["text"] for entry in game.journal if entry.phrase.key in ("described", "said")]
    for text in (world.scenario.intro, *told):
        if isinstance(text, Prose) and "en" in text.by_language:
            marks += sentence_marks(text.by_language["en"])
    latest = dict.fromkeys(marks)
    record.seen = [*(mark for mark in record.seen if mark not in latest), *latest]


def _agendas_done(world: World, id_: ActorId) -> int:
    return sum(key.partition("/")[0] == id_ for key in world.state.story.agendas_done)


def _remember(record: Record, member: Member, world: World, id_: ActorId) -> None:
    for memory in world.actors[id_].memories:
        kept = (memory.what, record.places.get(memory.about, ""))
        if memory.what in _LASTING and kept[1] and kept not in member.memories:
            member.memories.append(kept)


def _note_enemies(record: Record, world: World, contract: Contract) -> None:
    """Those that count are a derelict's chief threat, and any other that can learn."""
    chief = tables().threats[contract.threat].foe if contract.threat in tables().threats else None
    record.outlived = {}
    for actor in world.actors.values():
        if not actor.mind or not (actor.kind == chief if chief else world.nature(actor).habits):
            continue
        is_vented = chief is not None and actor.status is Status.GONE  # in a written scenario it may only have left
        if (actor.status is Status.DEAD or is_vented) and actor.id == actor.kind and actor.kind in record.escaped:
            del record.escaped[actor.kind]
            record.tell(say("campaign-ended-it", title=world.scenario.title), "good", chronicled=True)
        elif actor.alive and actor.side == "hostile":
            habits = (*actor.mind.memory.habits, *actor.mind.memory.learnt)
            record.outlived.setdefault(actor.kind, Enemy(habits, contract.threat, world.scenario.title))
    again = {kind: enemy for kind, enemy in record.outlived.items() if kind in record.escaped}
    record.escaped |= again
    if again and chief:  # the derelict may have been destroyed, and yet it can come back
        record.tell(say("campaign-got-away"), "danger", chronicled=True)
