"""What the crew would ask about on walking into a zone: a body, an enemy that ignores them, a blip with no cause.

These only emit events, and change nothing that a rule reads.
"""

from collections.abc import Sequence

from engine.core import SeatId, ZoneId
from engine.world.events import BlipUnexplained, BodySeen, PaidNoHeed, StillDown
from engine.world.state import Actor, Status
from engine.world.world import World

_MOODS = {
    "fooled": "distracted",
    "fed": "sated",
    "struck": "sated",
    "hurt": "afraid",
    "routed": "afraid",
    "talked-round": "truce",
    "paid-off": "truce",
    "warned-off": "truce",
}
"""By the reason for a retreat. Any other is `leaving`."""


def note_bodies(world: World, seat: SeatId, zone: ZoneId) -> None:
    """Tells once of each who lies dead or down. Call it before `look_around`, which reports a stranger."""
    knows = world.state.seats[seat].knows
    bodies = [one for one in world.around([zone]) if one.zone == zone and one.status is Status.DEAD]
    known = [one for one in bodies if (one.side == "crew" or one.id in knows.met) and _is_notable(world, one)]
    if untold := [one for one in known if f"body:{one.id}" not in knows.told]:
        knows.told += [f"body:{one.id}" for one in untold]
        world.announce(BodySeen(tuple(one.noun for one in untold)), [seat])
    fallen = [one for one in world.in_zone(zone) if one.side != "crew" and not one.up and one.id in knows.met]
    if untold := [one for one in fallen if f"down:{one.id}" not in knows.told]:
        knows.told += [f"down:{one.id}" for one in untold]
        world.announce(StillDown(tuple(one.noun for one in untold)), [seat])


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
        world.emit(PaidNoHeed(npc.noun, _MOODS.get(npc.mind.retreat_reason, "leaving")), world.seats_with(crew))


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
