"""People who find the crew and call out before they shoot, and what the crew can answer."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from engine.core import ActorEvent, Offer, Purpose, TargetEvent, ZoneId, choose, place, say
from engine.model.npc_behaviour import Challenge
from engine.stealth.movement import push_open
from engine.story.events import Spoke
from engine.world.doors import can_enter
from engine.world.gear import hand_over
from engine.world.hunt_state import Mind
from engine.world.movement import move_to
from engine.world.ruleset import Attempt
from engine.world.state import Actor, Gear
from engine.world.world import World

TRUCE_TURNS = {"talked-round": 5, "paid-off": 5, "warned-off": 3}
"""By how it came about, the goes for which they leave the crew alone."""

_Answer = Callable[[], Awaitable[str | None]]
"""Carries out an answer, and returns the kind of truce that it won, if any."""


class Challenged(TargetEvent, frozen=True, tag="challenged"):
    tone = "danger"


class ChallengeEnded(ActorEvent, frozen=True, tag="challenge-ended"):
    """`how` is a kind of truce, or `refused`."""

    how: str


class TruceShared(TargetEvent, frozen=True, tag="truce-shared"):
    """`target` made it."""


def share_truce(world: World, npc: Actor, mind: Mind, watchers: list[Actor]) -> bool:
    """Returns whether a comrade beside it has a truce with the crew, which it then keeps as long as they do."""
    for other in () if world.nature(npc).creature else watchers:
        if (theirs := other.mind) and theirs.withdrawing and theirs.retreat_reason in TRUCE_TURNS:
            world.emit(TruceShared(npc.noun, other.noun))
            _keep_truce(mind, theirs.retreat_reason, theirs.withdrawing)
            return True
    return False


def _keep_truce(mind: Mind, truce: str, turns: int) -> None:
    mind.challenged, mind.withdrawing, mind.retreat_reason, mind.lead, mind.shuns = True, turns, truce, None, None


async def challenge(world: World, watchers: list[Actor], party: list[Actor]) -> bool:
    """Each NPC challenges once, and only before it is after the crew. Returns whether there is a truce."""
    minds, standing = [npc.mind for npc in watchers if npc.mind], list(filter(world.rules.can_act, party))
    in_view = ((npc, world.nature(npc).challenge) for npc in watchers if not npc.hidden)
    npc, terms = next(((npc, terms) for npc, terms in in_view if terms and terms.enabled), (None, None))
    if not (npc and terms and standing) or any(mind.active or mind.challenged for mind in minds):
        return False
    speaker = max(standing, key=world.is_played)
    world.emit(Challenged(npc.noun, speaker.noun))
    if terms.says:
        world.emit(Spoke(npc.noun, terms.says), world.seats_with(standing))
    offers = list(_answers(world, npc, terms, [speaker, *(mate for mate in standing if mate is not speaker)]))
    answer = await choose(speaker.id, "challenge", say("prompt-challenge", target=npc.noun), offers)
    truce = await answer()
    if world.state.fight or not npc.up:
        return True
    world.announce(ChallengeEnded(npc.noun, truce or "refused"), world.seats_with(standing))
    for mind in minds:
        mind.challenged = True
        if truce:
            _keep_truce(mind, truce, TRUCE_TURNS[truce])
    return truce is not None


def _answers(world: World, npc: Actor, terms: Challenge, party: list[Actor]) -> Iterator[Offer[_Answer]]:
    if terms.check:
        attempt, label = world.rules.attempt(party, terms.check, against=npc), say("option-parley", target=npc.noun)
        yield Offer("parley", label, partial(_talk, attempt), purpose=Purpose.TALK, odds=attempt.odds, merit=1)
    if held := next(((mate, gear) for mate in party for gear in mate.shown_gear if gear.kind == terms.toll), None):
        label = say("option-bribe", item=held[1].noun, target=npc.noun)
        yield Offer("bribe", label, partial(_pay, world, *held, npc), merit=2)
    if zone := _way_back(world, party[0], npc):
        label, deed = say("option-back-away", zone=place(zone)), partial(_back_away, world, party, zone)
        yield Offer("back-away", label, deed, purpose=Purpose.MOVE, zone=zone, cost=say("cost-turn"), merit=0.5)
    yield Offer("defy", say("option-defy"), _defy)


def _way_back(world: World, speaker: Actor, npc: Actor) -> ZoneId | None:
    """The way that they came, or else any other, but never one toward the challenger."""
    exits = world.zone_map.exits[speaker.zone]
    toward = world.zone_map.sight(speaker.zone).get(npc.zone, (npc.zone,))
    ways = [zone for zone in exits if zone not in toward and can_enter(world, speaker, speaker.zone, zone)]
    return speaker.came_from if speaker.came_from in ways else next(iter(ways), None)


async def _talk(attempt: Attempt) -> str | None:
    return "talked-round" if await attempt.roll() else None


async def _pay(world: World, payer: Actor, gear: Gear, npc: Actor) -> str:
    hand_over(world, payer, gear, npc)
    return "paid-off"


async def _back_away(world: World, party: list[Actor], zone: ZoneId) -> str:
    for mate in party:
        mate.moves = 0
    push_open(world, party, zone)
    await move_to(world, party, zone, "walk")
    return "warned-off"


async def _defy() -> None:
    return None
