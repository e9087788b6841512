"""What companions do unprompted at the start of a Turn: follow their agendas."""

from engine.core import place
from engine.dialogue.speaker_facts import senses_danger
from engine.stealth.events import SlippedOff
from engine.world.agendas import agenda_of
from engine.world.doors import why_barred
from engine.world.gear import pick_up
from engine.world.hiding_places import is_riding
from engine.world.sight import look_around
from engine.world.state import Actor
from engine.world.world import World

LONGEST_ERRAND = 3


def follow_agendas(world: World) -> None:
    for mate in world.crew():
        mate.errand = mate.errand if mate.plan else None
        is_companion = world.rules.can_act(mate) and not world.is_played(mate)
        if is_companion and mate.seat and not senses_danger(world, world.state.seats[mate.seat].knows):
            _follow_agenda(world, mate)
    if any(mate.away for mate in world.crew()):
        look_around(world)


def _follow_agenda(world: World, mate: Actor) -> None:
    key, agenda = agenda_of(world, mate) or ("", None)
    if agenda is None or key in world.state.story.agendas_done or mate.post or mate.errand:
        return
    if item := next((gear for gear in world.floor(mate.zone) if gear.kind == agenda.get), None):
        item.concealed = not world.onlookers(mate)
        pick_up(world, mate, item)
    elif agenda.reach and _can_slip_off(world, mate, agenda.reach):
        mate.errand = agenda.reach
        world.emit(SlippedOff(mate.noun, place(agenda.reach)))
        mate.away, mate.due_back = True, world.state.turn + LONGEST_ERRAND


def _can_slip_off(world: World, mate: Actor, zone: str) -> bool:
    border = world.zone_map.exits[mate.zone].get(zone)
    if border is None or zone in mate.visited:
        return False
    return not (is_riding(world, mate) or why_barred(world, border, zone))
