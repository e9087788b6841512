"""How the words of one of the crew reach a seat."""

from collections.abc import Collection

from engine.core import Phrase, Prose, SeatId
from engine.story.events import Spoke
from engine.world.sight import sees
from engine.world.state import Actor
from engine.world.world import World


def spoken(world: World, speaker: Actor, text: Prose | Phrase, seats: Collection[SeatId]) -> Spoke:
    manner = _manner(world, speaker, seats) if speaker.side == "crew" else ""
    return Spoke(speaker.noun, text, manner or manner_beside_enemies(world, speaker))


def manner_beside_enemies(world: World, speaker: Actor) -> str:
    """`whisper` while an enemy in the zone has failed to notice the crew."""
    foes = (one for one in world.in_zone(speaker.zone) if one.side == "hostile" and one.up and not one.hidden)
    is_hushed = any(foe.mind and foe.mind.overlooked and not foe.yielded for foe in foes)
    return "whisper" if is_hushed and speaker.side != "hostile" and not world.state.fight else ""


def can_speak(world: World, actor: Actor) -> bool:
    is_crew = actor.side == "crew"
    return actor.up and not (is_crew and actor.seat and world.rules.describe(actor, actor.seat, brief=True).speechless)


def _manner(world: World, speaker: Actor, seats: Collection[SeatId]) -> str:
    """A seat whose own character is down hears as the companion whom it plays."""
    state = world.state
    own = [world.actors[id_] for seat in seats for id_ in state.seats[seat].plays]
    hearers = [mate for mate in world.crew() if mate.seat in seats and mate.up and world.is_played(mate)] or own
    if speaker.away or speaker in hearers:
        return ""
    if world.scenario.rules.radio and hearers and not any(sees(world, one, speaker) for one in hearers):
        return "radio"
    return "whisper" if (speaker.hidden or state.encounter) and not state.fight else ""
