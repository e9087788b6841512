"""Begins a campaign, and goes on from each of its games to the next.

Each game is a leg: a mission, or a stay in port. A leg's document holds the whole campaign as the leg began, so a save
or a checkpoint needs nothing else. A scenario is frozen, so a changed sheet begins a new leg in the same port.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import msgspec

from engine.campaign.loading import Plan, restore_plan
from engine.campaign.mission_results import settle
from engine.campaign.missions import mission_document
from engine.campaign.port.arrival import arrive
from engine.campaign.port.contracts import draw_contracts
from engine.campaign.port.scenario import port_document
from engine.campaign.record import Record
from engine.campaign.roster import add_member, found_crew
from engine.campaign.steps import mission_step, port_step, record_in
from engine.characters.character import Character
from engine.core import ActorId, BulkheadError, Step, say
from engine.game.game import Game
from engine.loading.loader import restore
from engine.narration.narrator import Narrator
from engine.world.adventure import CAMPAIGN, Adventure
from engine.world.world import World


class _Stored(msgspec.Struct):
    document: dict[str, object]
    scenarios: dict[str, dict[str, object]]
    record: Record


@dataclass(frozen=True)
class Leg:
    plan: Plan
    start: Record
    """The record as the leg began. It is never changed."""

    def step(self, world: World) -> Step | None:
        return (mission_step if self.start.taken else port_step)(self.plan.campaign, self.start, world)


def begin(
    plan: Plan, *, seed: int | None = None, ruleset: str | None = None, own: Sequence[Character] = ()
) -> Adventure:
    """The first leg. The players' `own` characters come first in the crew."""
    campaign, ship = plan.campaign, plan.campaign.ship
    seed = secrets.randbits(32) if seed is None else seed
    record = opening_record(plan, seed, ruleset or (own[0].ruleset if own else None))
    if len(own) > ship.berths:
        raise BulkheadError("character-no-room", places=ship.berths)
    for character in own:
        if character.ruleset != record.ruleset:
            raise BulkheadError("character-other-rules", made=character.ruleset, wanted=record.ruleset)
        add_member(record, Narrator("en", character.alone).say(character.noun), character.sheet)
        record.bring(character.extra_entries)
    found_crew(record, campaign.crew)
    if campaign.intro:
        record.tell(say("campaign-text", text=campaign.intro), chronicled=True)
    if record.crew:
        record.chronicle_only(say("chronicle-crew", crew=tuple(member.noun for member in record.crew)))
        arrive(campaign, record, 1)
    elif not (contracts := draw_contracts(campaign, record)):
        raise BulkheadError("campaign-no-start")
    else:
        record.taken = contracts[0]
    return _leg(plan, record)


def opening_record(plan: Plan, seed: int, ruleset: str | None) -> Record:
    ship = plan.campaign.ship
    stores = (ship.credits, ship.debt, min(ship.fuel, ship.capacity), min(ship.air, ship.capacity))
    return Record(str(seed), plan.ruleset(ruleset), dict(plan.campaign.vars), *stores)


def next_game(game: Game, *, saveable: bool = True) -> Game | None:
    """The game that follows one of a campaign, once that has no more questions."""
    leg = game.adventure.campaign
    if not isinstance(leg, Leg) or game.question or leg.start.ending:
        return None
    record = record_of(game)
    seats = [[leg.start.places.get(id_, id_) for id_ in game.plays(seat)] for seat in game.seats]
    if leg.start.taken:
        settle(leg.plan.campaign, record, game)
        record.taken, record.answer = None, None
        arrive(leg.plan.campaign, record, len(seats))  # the crew's remarks depend on who had a place
        record.places = {}
    same_port = not (leg.start.taken or record.taken)
    adventure = _leg(leg.plan, record, [id_ for plays in seats for id_ in plays], checked=same_port)
    place_of = {member: id_ for id_, member in record.places.items()}
    seated = _seated([[place_of.get(id_, id_) for id_ in plays] for plays in seats], adventure.scenario.starting_crew)
    seed = record.random(f"dice/{game.truth.state.seed}").pick(range(2**31)) if record.taken else int(record.seed)
    journal = game.journal if same_port else ()
    difficulty = game.truth.state.difficulty
    return Game.new(adventure, seed=seed, players=seated, difficulty=difficulty, saveable=saveable, journal=journal)


def record_of(game: Game) -> Record:
    """A copy of the campaign's record as it now stands."""
    leg = game.adventure.campaign
    if not isinstance(leg, Leg):
        raise BulkheadError("campaign-not-one")
    return record_in(game.truth, leg.start)


def is_in_port(game: Game) -> bool:
    return isinstance(leg := game.adventure.campaign, Leg) and not leg.start.taken


def restore_leg(document: Mapping[str, object]) -> Adventure:
    """Rebuilds a leg from its `document`, as a save holds it."""
    stored = msgspec.convert(document[CAMPAIGN], _Stored)
    adventure = restore({key: value for key, value in document.items() if key != CAMPAIGN}, saved=True)
    leg = Leg(restore_plan(stored.document, stored.scenarios), stored.record)
    return replace(adventure, document=document, campaign=leg)


def _leg(plan: Plan, record: Record, played: Sequence[str] = (), *, checked: bool = False) -> Adventure:
    """The record is encoded only once the scenario is written, because casting a mission adds to it."""
    document = mission_document(plan, record, played) if record.taken else port_document(plan, record)
    adventure = restore(document, saved=checked)
    stored = {"document": plan.document, "scenarios": plan.scenarios, "record": _as_json(record)}
    return replace(adventure, document={**adventure.document, CAMPAIGN: stored}, campaign=Leg(plan, record))


def _as_json(record: Record) -> object:
    return msgspec.json.decode(msgspec.json.encode(record))


def _seated(seats: list[list[str]], crew: list[ActorId]) -> list[list[ActorId]]:
    """A seat whose characters are dead or have no place takes one whom nobody plays, if there is any."""
    free = (id_ for id_ in crew if not any(id_ in plays for plays in seats))
    seated = ([id_ for id_ in plays if id_ in crew] or list(islice(free, 1)) for plays in seats)
    return [plays for plays in seated if plays]
