"""The trails that creatures leave for the crew to find."""

from collections.abc import Sequence

from engine.core import ZoneId, place
from engine.world.events import SignFound
from engine.world.state import Actor, Sign
from engine.world.surroundings import is_airless
from engine.world.world import World

FRESH, FADED = 1, 6
"""The greatest ages, in Turns, at which a sign is fresh and at which it can be found."""


def leave_sign(world: World, npc: Actor, toward: ZoneId) -> None:
    """In a fight it leaves none, and rubs out any that would now point the wrong way."""
    nature = world.nature(npc)
    if world.state.fight:
        world.state.signs.pop(npc.zone, None)
    elif nature.creature and not nature.tiny:
        by_duct = world.zone_map.borders[npc.zone][toward].kind == "duct"
        world.state.signs[npc.zone] = Sign(npc.id, "grille" if by_duct else "smear", toward, world.state.turn)


def read_sign(world: World, party: Sequence[Actor]) -> None:
    """Reports a sign once, to the first crew who enter, unless its creature is back or has been sensed since."""
    sign = world.state.signs.pop(party[0].zone, None)
    if sign is None or (age := world.state.turn - sign.turn) > FADED:
        return
    maker = world.actors[sign.maker]
    if maker.zone == party[0].zone or (maker.mind and maker.mind.cued > sign.turn):
        return
    kind = "scratches" if sign.kind == "smear" and is_airless(world, party[0].zone) else sign.kind
    own = world.nature(maker).spoor if kind == "smear" else ()
    words = own[world.dice.rotate("spoor") % len(own)] if own else ""
    found = SignFound("own" if own else kind, place(sign.toward), "fresh" if age <= FRESH else "old", words)
    world.emit(found, world.seats_with(party))
    world.cue(maker)
