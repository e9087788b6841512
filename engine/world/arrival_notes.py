"""What the crew would ask about on walking into a zone: a body, an enemy that ignores them, a blip with no cause.

These only emit events, and change nothing that a rule reads.
"""

from collections.abc import Sequence

from engine.core import SeatId
from engine.world.captives import is_captive
from engine.world.events import (
    BlipUnexplained,
    BodySeen,
    BystanderIgnored,
    ComradeFound,
    LeftBehind,
    PaidNoHeed,
    StillDown,
)
from engine.world.state import Actor, Status
from engine.world.told_once import mark_untold
from engine.world.world import World

_MOODS = {
    "fooled": "distracted",
    "fed": "sated",
    "struck": "sated",
    "won": "victor",
    "hurt": "afraid",
    "routed": "afraid",
    "talked-round": "truce",
    "paid-off": "truce",
    "warned-off": "truce",
}
"""By the reason for a retreat. Any other is `leaving`."""


def note_bodies(world: World, seat: SeatId, arrivals: Sequence[Actor]) -> None:
    """Tells once of each whom they find dead or down. Call it before `look_around`, which reports a stranger."""
    knows, zone = world.state.seats[seat].knows, arrivals[0].zone
    bodies = [one for one in world.around([zone]) if one.zone == zone and one.status is Status.DEAD]
    known = [one for one in bodies if (one.side == "crew" or one.id in knows.met) and _is_notable(world, one)]
    for are_crew in (True, False):  # a shipmate is not listed with whatever killed them
        if untold := mark_untold(world, seat, "body", [one for one in known if (one.side == "crew") == are_crew]):
            world.announce(BodySeen(untold), [seat])
    lying = (one for one in world.in_zone(zone) if not (one.up or one in arrivals or is_captive(world, one)))
    fallen = [one for one in lying if one.side == "crew" or one.id in knows.met]
    if untold := mark_untold(world, seat, "down", fallen):
        world.announce(StillDown(untold), [seat])


def note_left_behind(world: World, movers: Sequence[Actor]) -> None:
    """Tells once of each of the crew who lies where players walk out on them."""
    if world.state.fight or not any(world.is_played(mover) for mover in movers):
        return
    fallen = [mate for mate in world.crew() if mate.zone == movers[0].zone and not mate.up and mate not in movers]
    for seat in world.seats_with(movers) if fallen else ():
        if untold := mark_untold(world, seat, "left", fallen, per_zone=True):
            world.announce(LeftBehind(untold), [seat])


def _is_notable(world: World, actor: Actor) -> bool:
    """Any person is. A creature or a machine must be the only one of its kind, and not tiny."""
    nature = world.nature(actor)
    is_person = not (nature.creature or nature.is_machine)
    return actor.side != "hostile" or is_person or (len(world.of_kind(actor.kind)) == 1 and not nature.tiny)


def note_heedless(world: World, npc: Actor) -> None:
    """An enemy that is withdrawing makes no roll to notice the crew, so its reason is told instead."""
    is_plain_foe = npc.side == "hostile" and npc.up and not (npc.hidden or npc.yielded)
    if not (is_plain_foe and npc.mind and npc.mind.withdrawing) or world.state.fight:
        return
    crew = [actor for actor in world.in_zone(npc.zone) if actor.side == "crew" and actor.up]
    if crew and world.once_this_turn(f"heedless:{npc.id}"):
        is_about_to_look = npc.mind.withdrawing == 1 and f"go:{npc.id}" not in world.state.this_turn
        mood = "unaware" if is_about_to_look else _MOODS.get(npc.mind.retreat_reason, "leaving")
        world.emit(PaidNoHeed(npc.noun, mood), world.seats_with(crew))


def fallen_comrades(world: World, npc: Actor) -> list[Actor]:
    """The people of its side who lie in its zone, or have surrendered there. A creature has no comrades."""
    here = (one for one in world.around([npc.zone]) if one.zone == npc.zone and one.status is not Status.GONE)
    beaten = (one for one in here if one.yielded or (one.side == "hostile" and not one.up))
    return [] if world.nature(npc).creature else [one for one in beaten if not world.nature(one).creature]


def note_company(world: World, npc: Actor) -> None:
    """Tells once what an enemy in sight makes of a fallen comrade in its zone, and then of anyone else there."""
    seats = _watching_enemy(world, npc)
    comrades = fallen_comrades(world, npc) if seats and not (npc.mind and npc.mind.withdrawing) else []
    for seat in seats:
        told = world.state.seats[seat].knows.told
        unfound = [one for one in comrades if f"comrade:{one.id}" not in told]
        if unfound and world.once_this_turn(f"comrade:{seat}"):
            told += [f"comrade:{one.id}" for one in unfound]
            comrade = max(unfound, key=lambda one: (one.up, one.alive))
            world.emit(ComradeFound(npc.noun, comrade.noun, "captive" if comrade.up else "fallen"), [seat])
    note_bystanders(world, npc)


def note_bystanders(world: World, npc: Actor) -> None:
    """Tells once in each zone that an enemy leaves people alone. To a creature, the crew's enemies are people too."""
    sides = ("neutral", "hostile") if world.nature(npc).creature else ("neutral",)
    for seat in _watching_enemy(world, npc):
        there = (one for one in world.in_zone(npc.zone) if one.side in sides and one.up and not one.yielded)
        seen = (one for one in there if world.perceives(seat, one.id) and _is_person(world, one))
        if untold := mark_untold(world, seat, "spared", seen, per_zone=True):
            world.emit(BystanderIgnored(npc.noun, untold), [seat])


def _is_person(world: World, npc: Actor) -> bool:
    """A machine counts only as a bystander, since a hostile one may well be serving the creature."""
    nature = world.nature(npc)
    return not (nature.creature or (nature.is_machine and npc.side == "hostile"))


def _watching_enemy(world: World, npc: Actor) -> list[SeatId]:
    """The seats that see it, if it is an enemy at large outside a fight."""
    is_at_large = npc.side == "hostile" and npc.up and not npc.yielded and not world.state.fight
    return world.onlookers(npc) if is_at_large else []


def note_blip(world: World, seat: SeatId, arrivals: Sequence[Actor]) -> None:
    """Goes only by what is in sight, so it does not give away whether something hides there."""
    zone, knows = arrivals[0].zone, world.state.seats[seat].knows
    if not any((blip.zone, blip.turn) == (zone, world.state.turn) for blip in knows.blips):
        return
    if any(seen.hostile and seen.turn == world.state.turn for seen in knows.sightings.values()):
        return  # they may have watched its cause leave
    others = [one for one in world.in_zone(zone) if one not in arrivals]
    may_move = any(world.scenario.things[id_].moving for id_ in world.zone_map.things[zone])
    if not (may_move or any(world.perceives(seat, one.id) for one in others)):
        world.emit(BlipUnexplained(), [seat])
