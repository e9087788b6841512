"""Momentum and Threat. The crew bank and spend the one; everyone else banks and spends the other."""

from dataclasses import dataclass

from engine.core import Phrase, say
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.events.tasks import MomentumCapped, MomentumChanged, PoolChanged, ThreatChanged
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


def start_pools(ctx: Context) -> None:
    each = ctx.scenario.rules.threat_per_officer + _THREAT_BY_DIFFICULTY[ctx.world.state.difficulty]
    ctx.rules_state.threat = max(0, each) * len(ctx.world.crew())


def pool_of(ctx: Context, actor: Actor) -> int:
    """What their side has to spend."""
    return ctx.rules_state.momentum if actor.side == "crew" else ctx.rules_state.threat


def immediate(ctx: Context, actor: Actor, cost: int) -> Price:
    """The crew pay an immediate spend in Momentum as far as it goes, and in Threat from there."""
    momentum = min(cost, ctx.rules_state.momentum) if actor.side == "crew" else 0
    return Price(momentum) + in_threat(actor, cost - momentum)


def in_threat(actor: Actor, cost: int) -> Price:
    return Price(threat=cost if actor.side == "crew" else -cost)


def can_pay(ctx: Context, price: Price) -> bool:
    return ctx.rules_state.threat + price.threat >= 0


def pay(ctx: Context, price: Price) -> None:
    add_momentum(ctx, -price.momentum, is_spent=True)
    add_threat(ctx, price.threat, is_spent=True)


def withdraw(ctx: Context, actor: Actor, amount: int) -> None:
    pay(ctx, Price(amount) if actor.side == "crew" else Price(threat=-amount))


def bank(ctx: Context, actor: Actor, amount: int) -> None:
    if actor.side == "crew":
        add_momentum(ctx, amount)
    elif ctx.is_seen(actor):  # the pool is public, and would give a hidden enemy away
        add_threat(ctx, amount)


def add_momentum(ctx: Context, amount: int, *, is_spent: bool = False) -> None:
    rules_state, before = ctx.rules_state, ctx.rules_state.momentum
    rules_state.momentum = max(0, min(before + amount, ctx.scenario.rules.momentum_limit))
    _report(ctx, MomentumChanged, before, rules_state.momentum, is_spent=is_spent)
    if before < rules_state.momentum < before + amount:
        ctx.world.emit(MomentumCapped(rules_state.momentum))


def add_threat(ctx: Context, amount: int, *, is_spent: bool = False) -> None:
    rules_state, before = ctx.rules_state, ctx.rules_state.threat
    rules_state.threat = max(0, before + amount)
    _report(ctx, ThreatChanged, before, rules_state.threat, is_spent=is_spent)


def _report(ctx: Context, event: type[PoolChanged], before: int, after: int, *, is_spent: bool) -> None:
    if after > before:
        ctx.world.emit(event(after, gained=after - before))
    elif after < before:
        ctx.world.emit(event(after, spent=before - after) if is_spent else event(after, lost=before - after))


def chance_to_justify(ctx: Context, price: Price) -> float:
    """For advice: how much chance of success a price must buy to be worth paying. A full pool is cheap."""
    rules_state = ctx.rules_state
    if price.threat < 0:
        return -price.threat * (0.25 if rules_state.threat <= 3 else 0.16 if rules_state.threat <= 7 else 0.08)
    return price.momentum * (0.1 if rules_state.momentum <= 3 else 0.05) + price.threat * (
        0.2 + 0.01 * rules_state.threat
    )
