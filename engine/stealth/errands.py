"""What companions do unprompted at the start of a Turn: make remarks and follow their agendas."""

from engine.core.phrases import place
from engine.stealth.events import SlippedOff
from engine.story.banter import remark
from engine.world.agendas import agenda_of
from engine.world.doors import why_barred
from engine.world.gear import pick_up
from engine.world.sight import look_around
from engine.world.state import Actor, Knowledge
from engine.world.table import Table

REMARK_INTERVAL = 4
"""Turns between companions' remarks when there is no danger."""
LONGEST_ERRAND = 3


def please_themselves(table: Table) -> None:
    for mate in table.crew():
        mate.errand = mate.errand if mate.plan else None
        if not mate.up or mate.seat is None or table.is_played(mate):
            continue
        if _senses_danger(table, table.state.seats[mate.seat].knows):
            remark(table, [mate], "danger")
        elif not _follow_agenda(table, mate) and table.state.turn % REMARK_INTERVAL == 0:
            remark(table, [mate], "quiet")
    if any(mate.away for mate in table.crew()):
        look_around(table)


def _senses_danger(table: Table, knows: Knowledge) -> bool:
    foes = [seen for seen in knows.sightings.values() if seen.hostile and seen.status == "up"]
    return any(table.state.turn - trace.turn <= 1 for trace in (*knows.blips, *knows.sounds, *foes))


def _follow_agenda(table: Table, mate: Actor) -> bool:
    key, agenda = agenda_of(table, mate) or ("", None)
    if agenda is None or key in table.state.story.agendas_done or mate.post or mate.errand:
        return False
    if item := next((gear for gear in table.floor(mate.zone) if gear.kind == agenda.get), None):
        item.concealed = not table.onlookers(mate)
        pick_up(table, mate, item)
    elif agenda.reach and _can_slip_off(table, mate, agenda.reach):
        mate.errand = agenda.reach
        table.emit(SlippedOff(mate.noun, place(agenda.reach)))
    else:
        return False
    remark(table, [mate], "errand")
    if mate.errand:
        mate.away, mate.due_back = True, table.state.turn + LONGEST_ERRAND
    return True


def _can_slip_off(table: Table, mate: Actor, zone: str) -> bool:
    border = table.chart.exits[mate.zone].get(zone)
    return border is not None and zone not in mate.visited and not why_barred(table, border, zone)
