"""Asks dilemmas, and applies what follows from an answer or a mission."""

from collections.abc import Iterator

from engine.campaign.facts import holds
from engine.campaign.model import Consequence, Dilemma, Ship
from engine.campaign.record import Record
from engine.core import Offer, Phrase, say

_WORTH = {"credits": 1, "debt": -1, "fuel": 2, "air": 1, "damage": -5, "experience": 4}
"""In credits, for the bots."""
_STORES = ("credits", "debt", "fuel", "air", "damage")
_ESCAPE_WORTH = -8
_WHIM = 15
"""Bots add up to this many credits to an answer's worth, so that they do not all answer alike."""


def answers_to(dilemma: Dilemma, record: Record, ship: Ship) -> Iterator[Offer[str]]:
    """Each option's cost shows its numbers. What it does to the story is left to its label."""
    for id_, answer in dilemma.answers.items():
        if holds(record, answer.when):
            amounts = _amounts(answer, record, ship)
            worth = sum(amount * _WORTH[key] for key, amount in amounts.items())
            merit = worth + _ESCAPE_WORTH * answer.escapes + record.random(id_).pick(range(_WHIM))
            yield Offer(f"answer:{id_}", say("quoted", text=answer.label), id_, cost=_changes(amounts), merit=merit)


def apply(consequence: Consequence, record: Record, ship: Ship) -> None:
    amounts = _amounts(consequence, record, ship)
    for key in _STORES:
        setattr(record, key, getattr(record, key) + amounts[key])
    for member in record.crew:
        member.experience += consequence.experience
    record.vars |= {**dict.fromkeys(consequence.sells, 0), **consequence.set}
    for name, amount in consequence.add.items():
        record.vars[name] = int(record.vars[name]) + amount
    if consequence.escapes:
        record.escaped |= record.outlived
    if consequence.text:
        told = say("campaign-text", text=consequence.text[(len(record.history) - 1) % len(consequence.text)])
        record.tell(told, chronicled=all(entry.phrase != told for entry in record.chronicle))
    if changes := _changes(amounts):
        record.tell(say("campaign-changes", changes=changes), "mechanics")


def _amounts(consequence: Consequence, record: Record, ship: Ship) -> dict[str, int]:
    """The changes that will really be made. What cannot be paid is borrowed, and what the tanks cannot hold is lost."""
    proceeds = sum(int(record.vars[name]) * price for name, price in consequence.sells.items())
    amounts = {key: getattr(consequence, key) for key in _WORTH} | {"credits": consequence.credits + proceeds}
    amounts["debt"] += max(0, -amounts["credits"] - record.credits)
    amounts |= {key: min(amounts[key], ship.capacity - getattr(record, key)) for key in ("fuel", "air")}
    return amounts | {key: max(amounts[key], -getattr(record, key)) for key in _STORES}


def _changes(amounts: dict[str, int]) -> Phrase | None:
    parts = tuple(say("campaign-change", what=key, amount=f"{amount:+d}") for key, amount in amounts.items() if amount)
    return say("quoted", text=parts) if parts else None
