"""A pack: one that finds the crew calls the rest, and waits while they go round to the other ways in."""

from engine.ai.enemies.routes import known_ways, route_round
from engine.core import ActorEvent, Event, Noun, ZoneId, place
from engine.world.enemy_senses import give_lead, lead_kind
from engine.world.hunt_state import Clue, Mind
from engine.world.noise import remember_sound, spread
from engine.world.state import Actor
from engine.world.surroundings import is_airless, sounds_like
from engine.world.world import World

LONGEST_FLANK = 5
"""In zones."""
CALL_INTERVAL = 4
"""The fewest Turns between two calls by one of a pack."""


class Called(ActorEvent, frozen=True, tag="called"):
    tone = "danger"
    kind: str
    """`creature`, `machine` or `person`."""


class CallAnswered(Event, frozen=True, tag="call-answered"):
    tone = "danger"
    toward: tuple[Noun, ...]


def call_pack(world: World, caller: Actor, mind: Mind, party: list[Actor]) -> bool:
    """Returns whether any of its pack have answered, so that it should wait for them."""
    turn, zone, pack = world.state.turn, party[0].zone, world.nature(caller).pack
    if not pack or lead_kind(mind) == "call" or (mind.called is not None and turn - mind.called < CALL_INTERVAL):
        return False
    earshot = spread(world, caller.zone, world.scenario.rules.loud_noise)
    mates = [
        (npc, npc.mind)
        for npc in world.npcs()
        if npc is not caller and npc.zone in earshot and world.nature(npc).pack == pack
        if npc.mind and _can_answer(npc, npc.mind)
    ]
    if not mates or any(npc.zone == caller.zone for npc, _ in mates):  # one that is not alone attacks
        return False
    mind.called = turn
    world.emit(Called(caller.noun, sounds_like(world, caller)), world.seats_with(party))
    own_route = [caller.came_from, caller.zone, *(route_round(world, caller, zone, ()) or ())]
    taken = [own_route[-2]]  # the zone that it comes in from
    for npc, own in mates:
        give_lead(world, own, zone, "call")
        own.active, npc.moves = True, 0
        if side := _open_side(world, npc, zone, taken):
            own.flank = Clue(side, "flank", turn)
            taken.append(side)
    _let_answers_be_heard(world, mates, party)
    return True


def is_waiting_for_pack(world: World, mind: Mind) -> bool:
    return mind.called is not None and world.state.turn <= mind.called + 1


def _can_answer(npc: Actor, mind: Mind) -> bool:
    busy = mind.quarry or mind.withdrawing or mind.yielded or mind.carrying
    return npc.up and npc.side == "hostile" and npc.pace > 0 and mind.behaviour != "lurk" and not busy


def _open_side(world: World, npc: Actor, zone: ZoneId, taken: list[ZoneId | None]) -> ZoneId | None:
    """The nearest zone beside `zone` that none of the pack has, and that it can get to without crossing `zone`."""
    sides = [side for side in known_ways(world, npc, zone) if side not in taken]
    routes = {side: route_round(world, npc, side, [zone]) for side in sides}
    lengths = {side: len(route) for side, route in routes.items() if route is not None and len(route) <= LONGEST_FLANK}
    return min(lengths, key=lengths.__getitem__, default=None)


def _let_answers_be_heard(world: World, mates: list[tuple[Actor, Mind]], party: list[Actor]) -> None:
    zone, seats, directions = party[0].zone, world.seats_with(party), dict[ZoneId, None]()
    for npc, mind in mates:
        heard = spread(world, npc.zone, world.scenario.rules.loud_noise).get(zone)
        if heard and heard.distance and not is_airless(world, heard.toward):
            directions[heard.toward], mind.cued = None, world.state.turn
            for seat in seats:
                remember_sound(world, seat, heard.toward)
    if directions:
        world.emit(CallAnswered(tuple(map(place, directions))), seats)
