"""What the crew say in port about their dead, their grudges, their ailments and the debt."""

from collections.abc import Iterator

from engine.campaign.model import Campaign
from engine.campaign.port.services import ailments_of
from engine.campaign.record import Member, Record
from engine.core import Phrase, Word, say

_MOST = 3
_AGAIN = 4
"""Missions after which an ailment or the debt may be spoken of again."""
_DEEP_IN_DEBT = 0.85
"""As a share of the credit limit."""


def tell_remarks(campaign: Campaign, record: Record) -> None:
    """The gravest first. Nobody speaks twice in one port, and no subject or line comes up twice."""
    spoken = {subject for member in record.members for subject in member.said}
    speakers: list[str] = []
    for member, subject, line in _on_their_minds(campaign, record):
        said = (subject, f"{line.key}/{line.args['temperament']}")  # a temperament has one line for each occasion
        if len(speakers) < _MOST and member.id not in speakers and spoken.isdisjoint(said):
            speakers.append(member.id)
            spoken.update(said)
            member.said += said
            record.tell(line, "speech")


def _on_their_minds(campaign: Campaign, record: Record) -> Iterator[tuple[Member, str, Phrase]]:
    crew = record.random("remarks").shuffled(record.crew)

    def remark(member: Member, about: str, subject: str, **args: Word) -> tuple[Member, str, Phrase]:
        temperament = member.temperament or "steady"
        return member, f"{about}/{subject}", say(f"port-says-{about}", who=member.noun, temperament=temperament, **args)

    outcome = record.history[-1].outcome if record.history else None
    if len(crew) == 1:  # every other remark is made to somebody
        yield from (remark(member, "loss", str(member.temperament)) for member in crew if outcome == "loss")
        return
    mourners = [member for member in crew if not any(one.startswith("grief/") for one in member.said)]  # one line each
    for dead in (member for member in reversed(record.members) if member.dead):
        bereaved = (member for member in mourners if ("lost", dead.id) in member.memories)
        yield from (remark(member, "grief", dead.id, target=dead.noun) for member in bereaved)
    for member in crew:
        for what, about in member.memories:
            if what in ("was-abandoned", "was-rescued") and (other := record.member(about)).serving:
                yield remark(member, what, f"{member.id}/{about}", target=other.noun)
    for member in crew:
        for key, _, _ in ailments_of(record, member):
            yield remark(member, "ailment", f"{key}/{len(record.history) // _AGAIN}", ailment=key)
    boarded = [member for member in crew if member.id in record.places.values()]
    for kind, enemy in record.escaped.items():
        if kind in record.outlived:  # later there may be hands who never met it
            yield from (remark(member, "escaped", kind, title=enemy.met_in) for member in boarded)
    if record.history and record.debt - record.credits > _DEEP_IN_DEBT * campaign.ship.credit_limit > 0:
        yield from (remark(member, "debt", str(len(record.history) // _AGAIN)) for member in crew)
    has_new_dead = any(entry.phrase.key == "campaign-dead" for entry in record.news)
    if outcome == "loss" or (outcome and not has_new_dead):
        speakers = crew if outcome == "loss" else boarded
        yield from (remark(member, outcome, str(member.temperament)) for member in speakers)
