"""The board of contracts: which are offered, what the crew know of each, and taking one."""

from collections.abc import Iterator
from functools import partial

from engine.authoring.generator.tables import tables
from engine.campaign.facts import holds, latest
from engine.campaign.model import Campaign, Mission
from engine.campaign.port.hiring import PARTY
from engine.campaign.port.services import Choice, Visit
from engine.campaign.record import Contract, Record, within
from engine.core import Offer, Phrase, Prose, Word, say

_FALSE_RUMOURS = 1 / 3
_RETURNS = 0.35
"""The chance that an open contract meets something that has escaped, if anything has."""
_EMERGENCY_MARKUP = 2
_USUAL_SHARE, _RISK_PER_ZONE = 0.65, 0.3
"""What bots expect of a contract's pay, and what they think that each zone of a hull costs in credits."""
_PRUDENT_DEBT = 0.85
"""As a share of the credit limit."""


def draw_contracts(campaign: Campaign, record: Record) -> list[Contract]:
    missions = campaign.missions
    fresh = [
        id_ for id_, one in missions.items() if (one.repeat or not latest(record, id_)) and holds(record, one.when)
    ]
    forced = [id_ for id_ in fresh if missions[id_].forced and holds(record, missions[id_].forced)]
    once = [id_ for id_ in fresh if not missions[id_].repeat]
    jobs = record.random("board").shuffled(id_ for id_ in fresh if missions[id_].repeat)
    jobs.sort(key=lambda id_: sum(played.mission == id_ for played in record.history))
    offered = forced[:1] or [*once, *jobs[: max(0, campaign.contracts - len(once))]]
    return [_contract(id_, missions[id_], campaign, record) for id_ in offered]


def _contract(id_: str, mission: Mission, campaign: Campaign, record: Record) -> Contract:
    rng = record.random(f"contract/{id_}")
    pay, fuel, air = (within(limits, rng) for limits in (mission.pay, mission.fuel, mission.air))
    contract = Contract(id_, rng.pick(range(1_000_000)), pay, fuel, air, pitch=record.next_turn(f"pitch/{id_}"))
    if not mission.scenario:
        loose = [enemy.threat for enemy in record.escaped.values() if enemy.threat]
        threats = loose if loose and rng.chance(_RETURNS) else list(tables().threats)
        contract.zones = within(mission.derelict.zones, rng)
        contract.threat = mission.derelict.threat or rng.pick(threats)
        others = [threat for threat in campaign.rumours if threat != contract.threat]
        rumoured = rng.pick(others) if others and rng.chance(_FALSE_RUMOURS) else contract.threat
        if not mission.derelict.threat:
            contract.rumoured, contract.rumour = rumoured, record.next_turn(f"rumours/{rumoured}")
    return contract


def tell_board(campaign: Campaign, record: Record) -> None:
    for contract in record.contracts:
        mission, pitch = campaign.missions[contract.mission], pitch_of(campaign, contract)
        urgency = "" if not (mission.forced and record.history) else "now" if holds(record, mission.forced) else "soon"
        needs = record.needs(contract)
        key = "port-trip-damaged" if record.damage and contract.fuel else "port-trip"
        trip = (say(key, **needs),) if any(needs.values()) else ()
        if pitch or contract.zones or trip:
            about: dict[str, Word] = {
                "pitch": pitch,
                "zones": contract.zones,
                "talk": _talk(campaign, contract),
            }
            record.tell(say("port-contract", title=mission.title, trip=trip, urgency=urgency, **about))


def pitch_of(campaign: Campaign, contract: Contract) -> tuple[Prose, ...]:
    """What the client says, if anything."""
    texts = campaign.missions[contract.mission].text
    return (texts[contract.pitch % len(texts)],) if texts else ()


def _talk(campaign: Campaign, contract: Contract) -> tuple[Phrase, ...]:
    rumours: tuple[Prose, ...] = campaign.rumours.get(contract.rumoured, ())
    if contract.verified and (dossier := campaign.dossiers.get(contract.threat)):
        rumours = (dossier,)
    key = "port-verified" if contract.verified else "port-rumour"
    return (say(key, text=rumours[contract.rumour % len(rumours)]),) if rumours else ()


def contracts(visit: Visit, campaign: Campaign) -> Iterator[Choice]:
    record = visit.record
    for contract in record.contracts:
        mission, extra = campaign.missions[contract.mission], _shortfall(record, contract)
        yield Offer(
            f"contract:{contract.mission}",
            say("port-take", title=mission.title),
            partial(_depart, record, contract),
            cost=say("port-terms", pay=contract.pay, extra=extra) if contract.pay or extra else None,
            merit=_merit(visit, mission, contract),
        )


def _merit(visit: Visit, mission: Mission, contract: Contract) -> float:
    """A careful crew follow the story when they have the hands and could bear to fail, and otherwise work for the
    best margin. It is between the merit of going back and that of any purchase."""
    record, ship = visit.record, visit.ship
    trip = sum(amount * record.prices.get(supply, 0) for supply, amount in record.needs(contract).items())
    if mission.repeat:
        return 0.5 + max(-0.3, min(0.3, (contract.pay * _USUAL_SHARE - trip - contract.zones * _RISK_PER_ZONE) / 100))
    owed = record.debt - record.credits + trip + ship.wages * len(record.crew) + record.debt * ship.interest / 100
    can_afford = not ship.credit_limit or owed <= _PRUDENT_DEBT * ship.credit_limit
    return 0.9 if can_afford and len(record.crew) >= PARTY else 0.15


def _shortfall(record: Record, contract: Contract) -> int:
    """The price of what the ship lacks for the trip."""
    lacking = {supply: max(0, amount - getattr(record, supply)) for supply, amount in record.needs(contract).items()}
    return sum(_EMERGENCY_MARKUP * record.prices.get(supply, 1) * lack for supply, lack in lacking.items())


def _depart(record: Record, contract: Contract) -> None:
    if extra := _shortfall(record, contract):
        record.pay(extra)
        record.tell(say("port-topped-up", amount=extra, credits=record.credits, debt=record.debt), "mechanics")
    for supply, amount in record.needs(contract).items():
        setattr(record, supply, max(0, getattr(record, supply) - amount))
    record.taken = contract


def broker(visit: Visit, campaign: Campaign) -> Iterator[Choice]:
    record = visit.record
    for contract in record.contracts if "information" in record.prices else ():
        if contract.rumoured and contract.threat in campaign.rumours and not contract.verified:
            label = say("port-ask", title=campaign.missions[contract.mission].title)
            verify = partial(_verify, campaign, record, contract)
            yield visit.sale(f"ask:{contract.mission}", label, record.prices["information"], verify)


def _verify(campaign: Campaign, record: Record, contract: Contract) -> None:
    verdict = "true" if contract.rumoured == contract.threat else "false"
    contract.rumoured, contract.verified = contract.threat, True
    record.tell(say("port-informed", verdict=verdict, talk=_talk(campaign, contract)), "cue")
