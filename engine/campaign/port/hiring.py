"""Hiring and paying off hands, and choosing who stays with the ship."""

from collections.abc import Iterator
from functools import partial

from engine.campaign.port.services import Choice, Visit
from engine.campaign.record import Member, Record
from engine.characters.creation_rules import Ratings, recipe
from engine.core import Offer, Phrase, Refusal, say

PARTY = 4
"""The places in a derelict."""


def hiring(visit: Visit) -> Iterator[Choice]:
    record = visit.record
    for member in map(record.member, record.candidates):
        id_, label = f"hire:{member.id}", say("port-hire", who=member.noun, about=_summary(record, member))
        if len(record.crew) >= visit.ship.berths:
            yield Refusal(id_, label, say("port-no-berth", berths=visit.ship.berths))
        else:
            merit = 7 if len(record.crew) < PARTY else 6 if len(record.crew) == PARTY else 0
            yield visit.sale(id_, label, record.prices["hire"], partial(sign_on, record, member), merit)
    for member in record.crew if "hire" in record.prices else ():
        if member.id not in visit.played:
            dismiss = partial(_pay_off, record, member)
            yield Offer(f"dismiss:{member.id}", say("port-dismiss", who=member.noun), dismiss, minor=True, merit=-1)


def sign_on(record: Record, member: Member) -> None:
    member.serving = True
    record.candidates = [id_ for id_ in record.candidates if id_ != member.id]
    record.tell(say("port-hired", who=member.noun), "good", chronicled=True)


def _pay_off(record: Record, member: Member) -> None:
    member.serving = False
    record.tell(say("port-dismissed", who=member.noun), chronicled=True)


def _summary(record: Record, member: Member) -> Phrase:
    """Their role, and the two best of the ratings that experience can raise."""
    steps = (step for step in recipe(record.ruleset).steps if isinstance(step, Ratings) and step.advance)
    rated = [(level, step.message + id_) for step in steps for id_, level in member.ratings(step.key).items()]
    best = tuple(say("port-rating", name=say(key), level=level) for level, key in sorted(rated, reverse=True)[:2])
    return say("port-summary", role=member.role, best=best)


def boarding_order(record: Record, played: list[str]) -> list[Member]:
    """Those who go, while there are places: the players' characters first."""
    willing = [member for member in record.crew if member.id in played or not member.stays_aboard]
    return sorted(willing, key=lambda member: member.id not in played)


def party(visit: Visit) -> Iterator[Choice]:
    going = boarding_order(visit.record, visit.played)[:PARTY]
    for member in visit.record.crew:
        if member.id in visit.played:
            continue
        if member in going:
            yield Offer(f"leave:{member.id}", say("port-leave", who=member.noun), partial(_leave, visit, member))
        else:
            yield Offer(f"bring:{member.id}", say("port-bring", who=member.noun), partial(_bring, visit, member))


def _leave(visit: Visit, member: Member) -> None:
    member.stays_aboard = True
    tell_party(visit)


def _bring(visit: Visit, member: Member) -> None:
    """They move to the head of the list, which may leave the last of it aboard."""
    member.stays_aboard = False
    members = visit.record.members
    members.insert(0, members.pop(members.index(member)))
    tell_party(visit)


def tell_party(visit: Visit) -> None:
    record = visit.record
    going = boarding_order(record, visit.played)[:PARTY]
    staying = tuple(member.noun for member in record.crew if member not in going)
    record.tell(say("port-party", going=tuple(member.noun for member in going), staying=staying), "mechanics")
