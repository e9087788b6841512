"""Momentum and Threat. The crew bank and spend the one; everyone else banks and spends the other."""

from dataclasses import dataclass

from engine.core.phrases import Phrase, say
from engine.rulesets.two_d20.events.tasks import MomentumBanked, ThreatRose
from engine.rulesets.two_d20.mission import Mission
from engine.world.state import Actor

_THREAT_BY_DIFFICULTY = {"easy": -1, "normal": 0, "hard": 1}


@dataclass(frozen=True, slots=True)
class Price:
    momentum: int = 0
    threat: int = 0
    """Added to the pool. An NPC's price is negative, since it takes from the pool."""

    def __add__(self, other: "Price") -> "Price":
        return Price(self.momentum + other.momentum, self.threat + other.threat)

    @property
    def phrase(self) -> Phrase:
        if self.threat < 0:
            return say("cost-threat-spent", threat=-self.threat)
        key = "cost-both" if self.momentum and self.threat else "cost-threat" if self.threat else "cost-momentum"
        return say(key, momentum=self.momentum, threat=self.threat)


FREE = Price()


def open_pools(mission: Mission) -> None:
    each = mission.scenario.rules.threat_per_officer + _THREAT_BY_DIFFICULTY[mission.table.state.difficulty]
    mission.ledger.threat = max(0, each) * len(mission.table.crew())


def pool_of(mission: Mission, actor: Actor) -> int:
    """What their side has to spend."""
    return mission.ledger.momentum if actor.side == "crew" else mission.ledger.threat


def immediate(mission: Mission, actor: Actor, cost: int) -> Price:
    """The crew pay an immediate spend in Momentum as far as it goes, and in Threat from there."""
    momentum = min(cost, mission.ledger.momentum) if actor.side == "crew" else 0
    return Price(momentum) + in_threat(actor, cost - momentum)


def in_threat(actor: Actor, cost: int) -> Price:
    return Price(threat=cost if actor.side == "crew" else -cost)


def can_pay(mission: Mission, price: Price) -> bool:
    return mission.ledger.threat + price.threat >= 0


def pay(mission: Mission, price: Price) -> None:
    mission.ledger.momentum -= price.momentum
    add_threat(mission, price.threat)


def withdraw(mission: Mission, actor: Actor, amount: int) -> None:
    pay(mission, Price(amount) if actor.side == "crew" else Price(threat=-amount))


def bank(mission: Mission, actor: Actor, amount: int) -> None:
    if actor.side == "crew":
        add_momentum(mission, amount)
    elif mission.is_seen(actor):  # the pool is public, and would give a hidden enemy away
        add_threat(mission, amount)


def add_momentum(mission: Mission, amount: int) -> None:
    ledger, before = mission.ledger, mission.ledger.momentum
    ledger.momentum = max(0, min(before + amount, mission.scenario.rules.momentum_limit))
    if ledger.momentum > before:
        mission.table.emit(MomentumBanked(ledger.momentum - before, ledger.momentum))


def add_threat(mission: Mission, amount: int) -> None:
    mission.ledger.threat = max(0, mission.ledger.threat + amount)
    if amount > 0:
        mission.table.emit(ThreatRose(amount, mission.ledger.threat))


def chance_to_justify(mission: Mission, price: Price) -> float:
    """For advice: how much chance of success a price must buy to be worth paying. A full pool is cheap."""
    ledger = mission.ledger
    if price.threat < 0:
        return -price.threat * (0.25 if ledger.threat <= 3 else 0.16 if ledger.threat <= 7 else 0.08)
    return price.momentum * (0.1 if ledger.momentum <= 3 else 0.05) + price.threat * (0.2 + 0.01 * ledger.threat)
