"""Spending experience. What it buys, and at what price, is in each rule set's file under scenarios/creator."""

from collections.abc import Iterator
from functools import partial

from engine.campaign.port.services import Choice, explanation
from engine.campaign.record import Member, Record
from engine.characters.creation_rules import Advance, Picks, Ratings, recipe
from engine.core import Noun, Offer, Phrase, Refusal, say


def training(record: Record, member: Member) -> Iterator[Choice]:
    for step in recipe(record.ruleset).steps:
        if step.advance and isinstance(step, Ratings):
            yield from _ratings(record, member, step, step.advance)
        elif step.advance and isinstance(step, Picks):
            yield from _picks(record, member, step, step.advance)


def _ratings(record: Record, member: Member, step: Ratings, advance: Advance) -> Iterator[Choice]:
    ratings = member.ratings(step.key)
    for id_ in step.ratings:
        level = ratings.get(id_, step.least) + 1
        if level <= advance.most:
            name = say("port-rating", name=say(step.message + id_), level=level)
            merit = level + 3 * (id_ in advance.advised)
            price = advance.price + advance.per_level * level
            yield _lesson(record, member, id_, name, price, {step.key: ratings | {id_: level}}, merit)


def _picks(record: Record, member: Member, step: Picks, advance: Advance) -> Iterator[Choice]:
    held = member.listed(step.key)
    section = recipe(record.ruleset).refers[step.key]
    untaken = [Noun(section, id_) for id_ in step.options if id_ not in held and len(held) < advance.most]
    for pick in untaken:
        name, merit = say("port-pick", kind=step.key, name=pick), 5 * (pick.id in advance.advised)
        yield _lesson(record, member, pick.id, name, advance.price, {step.key: [*held, pick.id]}, merit)
    if untaken and member.experience >= advance.price:
        yield explanation(record, step, [pick.id for pick in untaken])


def _lesson(
    record: Record, member: Member, id_: str, name: Phrase, price: int, change: dict[str, object], merit: float
) -> Choice:
    label = say("quoted", text=name)
    if price > member.experience:
        reason = say("port-too-green", who=member.noun, price=price, experience=member.experience)
        return Refusal(f"train:{id_}", label, reason)
    learn = partial(_learn, record, member, name, price, change)
    return Offer(f"train:{id_}", label, learn, cost=say("port-experience", amount=price), merit=max(0, merit - 2))


def _learn(record: Record, member: Member, name: Phrase, price: int, change: dict[str, object]) -> None:
    member.experience -= price
    member.sheet |= change
    turn = record.next_turn("trained") - len(record.history)  # `tell` adds that again
    record.tell(say("port-trained", who=member.noun, what=name), "good", variant=turn)
    spent = say("campaign-change", what="experience", amount=f"{-price:+d}")
    record.tell(say("campaign-changes", changes=spent), "mechanics")
