"""An exclusive choice binds everyone, so the players who are there vote on it."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.core import Deed, Offer, at_once, say
from engine.stealth.groups import Group, spend
from engine.story.things_and_topics import without_warning
from engine.story.votes import vote
from engine.world.state import Actor
from engine.world.world import World


async def agreed_deed(world: World, group: Group, offers: Sequence[Offer[Deed]], chosen: Deed) -> Deed:
    """What the group does, now that its leader has chosen. The leader's choice is their vote."""
    leader = group[0]
    if not (others := _other_players_here(world, leader)):
        return chosen
    proposed = next((offer for offer in offers if offer.value is chosen), None)
    if proposed is None or (choice := _choice_of(world, proposed)) is None:
        return chosen
    rivals = (offer for offer in offers if _choice_of(world, offer) == choice)
    ways = {offer.id: replace(offer, label=without_warning(offer.label)) for offer in rivals}
    among, proposed = [leader, *others], ways[proposed.id]
    put_off = Offer("not-yet", say("option-put-off"), at_once(spend, world, group, 1), cost=say("cost-move"), merit=-1)
    text = say("prompt-proposal", who=leader.noun, label=proposed.label)
    answers = [*ways.values(), put_off]
    return await vote(world, among, text, answers, cast={leader.id: proposed}, told=world.seats_with(among))


def _choice_of(world: World, offer: Offer[Deed]) -> str | None:
    task = world.scenario.tasks.get(offer.id)
    return task.choice if task and not offer.secret else None


def _other_players_here(world: World, leader: Actor) -> list[Actor]:
    """One character for each other seat."""
    if len(world.state.seats) == 1:
        return []
    able = filter(world.rules.can_act, world.crew())
    here = [mate for mate in able if mate.zone == leader.zone and world.is_played(mate)]
    return list({mate.seat: mate for mate in here if mate.seat != leader.seat}.values())
