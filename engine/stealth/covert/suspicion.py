"""Searching and accusing one of the crew."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, Offer, Purpose, choose, say
from engine.stealth.covert.events import Accused, PattedDown, RefusedSearch, Watched
from engine.stealth.covert.theft_and_sabotage import uncover
from engine.stealth.groups import Group, spend
from engine.story.votes import vote, voters
from engine.world.gear import hand_over
from engine.world.state import Actor, Gear
from engine.world.world import World


def suspicions(world: World, group: Group) -> Iterator[Action]:
    leader = group[0]
    for mate in world.crew():
        if mate is not leader and mate.zone == leader.zone:
            for verb, deed, cost in (("pat-down", _search, "cost-move"), ("accuse", _accuse, "cost-ends-turn")):
                yield Offer(
                    f"{verb}:{mate.id}",
                    say(f"option-{verb}", target=mate.noun),
                    partial(deed, world, group, mate),
                    purpose=Purpose.TRUST,
                    target=mate.id,
                    cost=say(cost),
                    minor=True,
                )


async def _search(world: World, group: Group, suspect: Actor) -> None:
    """A player is asked whether or not they have anything to hide."""
    searcher = group[0]
    spend(world, group, 1)
    offers = [Offer("yes", say("option-submit"), True, merit=1), Offer("no", say("option-refuse-search"), False)]
    text = say("prompt-pat-down", who=searcher.noun, target=suspect.noun)
    if not suspect.up or await choose(suspect.id, "pat-down", text, offers):
        _turn_out_pockets(world, searcher, suspect)
    else:
        world.emit(RefusedSearch(suspect.noun, searcher.noun))


async def _accuse(world: World, group: Group, suspect: Actor) -> None:
    """The accused has no vote, and a tie acquits."""
    accuser = group[0]
    spend(world, group)
    world.announce(Accused(accuser.noun, suspect.noun), list(world.state.seats))
    acquit = Offer("no", say("option-acquit", target=suspect.noun), False, merit=1)
    convict = Offer("yes", say("option-convict", target=suspect.noun), True)
    own = suspect.seat if world.is_played(suspect) else None
    jury = [accuser, *(voter for voter in voters(world) if voter.seat not in (own, accuser.seat))]
    text = say("prompt-accusation", who=accuser.noun, target=suspect.noun)
    if await vote(world, jury, text, [convict, acquit], cast={accuser.id: convict}, tie_to=acquit):
        for gear in _turn_out_pockets(world, accuser, suspect):
            hand_over(world, suspect, gear, accuser)
        if (mark := f"accused:{suspect.id}") not in world.state.story.achieved:
            world.state.story.achieved.append(mark)
        world.emit(Watched(suspect.noun))


def _turn_out_pockets(world: World, searcher: Actor, suspect: Actor) -> list[Gear]:
    found = [*(gear for gear in suspect.gear if gear.concealed), *suspect.stash]
    for gear in list(suspect.stash):
        uncover(world, suspect, gear)
    for gear in found:
        gear.concealed = False
    world.emit(PattedDown(searcher.noun, suspect.noun, tuple(gear.noun for gear in found)))
    return found
