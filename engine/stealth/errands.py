"""What companions do unprompted at the start of a Turn: make remarks and follow their agendas."""

from engine.core.phrases import place
from engine.stealth.events import SlippedOff
from engine.story.banter import remark
from engine.world.agendas import agenda_of
from engine.world.doors import why_barred
from engine.world.gear import pick_up
from engine.world.sight import look_around
from engine.world.state import Actor, Knowledge
from engine.world.world import World

REMARK_INTERVAL = 4
"""Turns between companions' remarks when there is no danger."""
LONGEST_ERRAND = 3


def follow_agendas(world: World) -> None:
    for mate in world.crew():
        mate.errand = mate.errand if mate.plan else None
        if not mate.up or mate.seat is None or world.is_played(mate):
            continue
        if _senses_danger(world, world.state.seats[mate.seat].knows):
            remark(world, [mate], "danger")
        elif not _follow_agenda(world, mate) and world.state.turn % REMARK_INTERVAL == 0:
            remark(world, [mate], "quiet")
    if any(mate.away for mate in world.crew()):
        look_around(world)


def _senses_danger(world: World, knows: Knowledge) -> bool:
    foes = [seen for seen in knows.sightings.values() if seen.hostile and seen.status == "up"]
    return any(world.state.turn - trace.turn <= 1 for trace in (*knows.blips, *knows.sounds, *foes))


def _follow_agenda(world: World, mate: Actor) -> bool:
    key, agenda = agenda_of(world, mate) or ("", None)
    if agenda is None or key in world.state.story.agendas_done or mate.post or mate.errand:
        return False
    if item := next((gear for gear in world.floor(mate.zone) if gear.kind == agenda.get), None):
        item.concealed = not world.onlookers(mate)
        pick_up(world, mate, item)
    elif agenda.reach and _can_slip_off(world, mate, agenda.reach):
        mate.errand = agenda.reach
        world.emit(SlippedOff(mate.noun, place(agenda.reach)))
    else:
        return False
    remark(world, [mate], "errand")
    if mate.errand:
        mate.away, mate.due_back = True, world.state.turn + LONGEST_ERRAND
    return True


def _can_slip_off(world: World, mate: Actor, zone: str) -> bool:
    border = world.zone_map.exits[mate.zone].get(zone)
    return border is not None and zone not in mate.visited and not why_barred(world, border, zone)
