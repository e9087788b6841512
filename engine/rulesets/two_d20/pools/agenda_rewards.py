"""Determination earned by an agenda, which is as secret as the agenda until it is claimed."""

from collections.abc import Iterator

from engine.core.events import Event
from engine.core.phrases import Noun, Phrase, say
from engine.core.prompts import Action, Offer, at_once
from engine.rulesets.two_d20.mission import Mission
from engine.rulesets.two_d20.pools.determination import MAX_DETERMINATION, gain_determination
from engine.world.state import Actor


class DeterminationEarned(Event, frozen=True, tag="determination-earned"):
    tone = "secret"
    who: Noun


def reward_agenda(mission: Mission, actor: Actor) -> None:
    if mission.table.is_private_to_owner(actor):
        gain_determination(mission, actor)
    else:
        mission.sheet(actor).unclaimed += 1
        mission.table.confide(actor, DeterminationEarned(actor.noun))


def claim_offers(mission: Mission, actor: Actor) -> Iterator[Action]:
    sheet = mission.sheet(actor)
    if sheet.unclaimed and sheet.determination < MAX_DETERMINATION and mission.table.owner(actor):
        yield Offer("claim", say("option-claim"), at_once(_claim, mission, actor), minor=True, secret=True)


def claim_for_companions(mission: Mission) -> None:
    """They keep it to themselves until they have no other."""
    for mate in mission.table.crew():
        sheet = mission.sheet(mate)
        if sheet.unclaimed and not sheet.determination and not mission.table.owner(mate):
            _claim(mission, mate)


def secrets_of(mission: Mission, actor: Actor) -> tuple[Phrase, ...]:
    return (DeterminationEarned(actor.noun).phrase(),) if mission.sheet(actor).unclaimed else ()


def _claim(mission: Mission, actor: Actor) -> None:
    mission.sheet(actor).unclaimed -= 1
    gain_determination(mission, actor)
