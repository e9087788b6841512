"""Chooses an NPC's action in a fight, using only what it sees and remembers."""

from collections.abc import Sequence

from engine.ai.menu import Menu
from engine.ai.roaming import step_toward
from engine.core.ids import ZoneId
from engine.core.prompts import Option, Purpose
from engine.world.sight import distance, foes_in_sight
from engine.world.state import Actor, Mind
from engine.world.table import Table


def choose_action(table: Table, npc: Actor, mind: Mind, options: Sequence[Option]) -> Option:
    menu = Menu(options)
    foes = [foe for foe in foes_in_sight(table, npc) if foe.up]
    if mind.yielded or npc.side == "neutral":
        return menu.idle()
    if ready := menu.advised(Purpose.READY):
        return ready
    if mind.withdrawing:
        pick = _flee(table, npc, mind, foes, menu) or _fight(table, npc, foes, menu)
    else:
        pick = _fight(table, npc, foes, menu) if foes else _pursue(table, npc, mind, menu)
    return pick or menu.advised(Purpose.DEFEND) or menu.idle()


def _fight(table: Table, npc: Actor, foes: list[Actor], menu: Menu) -> Option | None:
    def priority(foe: Actor) -> tuple[bool, int, int]:
        """Lowest is best: a foe in reach, then the nearest, then the one with the least company."""
        company = sum(other.zone == foe.zone for other in foes)
        return foe.id not in npc.engaged, distance(table, npc, foe), company

    if not foes:
        return None
    if aid := menu.advised(Purpose.TREAT):
        return aid
    first = min(map(priority, foes))
    prey = table.dice.pick("ai", npc.id, [foe for foe in foes if priority(foe) == first])
    if attack := menu.best(Purpose.ATTACK, target=prey.id) or menu.best(Purpose.ATTACK):
        return menu.advised(Purpose.PREPARE) or attack
    if prey.id in npc.engaged or menu.advised(Purpose.DEFEND):
        return None
    return (
        menu.best(Purpose.APPROACH, target=prey.id)
        if prey.zone == npc.zone
        else _move_toward(table, npc, prey.zone, menu)
    )


def _pursue(table: Table, npc: Actor, mind: Mind, menu: Menu) -> Option | None:
    """Goes to where it last saw its target and spends a turn there, then follows only on a `tenacity` roll."""
    if table.nature(npc).devours and any(foe.zone == npc.zone for foe in foes_in_sight(table, npc)):
        return None  # it stays with a fallen victim rather than chase the others
    if mind.last_saw:
        if step := _move_toward(table, npc, mind.last_saw, menu):
            return step
        mind.last_saw = None
        if not table.dice.chance("ai", npc.id, table.nature(npc).tenacity):
            mind.lead = None
        return None
    return (_move_toward(table, npc, mind.lead, menu) if mind.lead else None) or menu.advised(Purpose.FINISH)


def _flee(table: Table, npc: Actor, mind: Mind, foes: list[Actor], menu: Menu) -> Option | None:
    """Flees, but never into a zone that it has fled in this fight. Returns `None` if cornered, so it fights."""
    if not foes:
        return menu.idle()
    watched = {zone for foe in foes for zone in table.chart.sight(foe.zone)}
    ways = [*menu.every(Purpose.MOVE), *menu.every(Purpose.OPEN)]
    mind.fled += [npc.zone] if npc.zone not in mind.fled else []
    barred = {*mind.fled, *(foe.zone for foe in foes)}
    if barred.issuperset(table.chart.exits[npc.zone]):
        return None
    clear = [way for way in ways if way.zone not in barred]
    return min(clear, key=lambda way: way.zone in watched, default=None) or menu.best(Purpose.WITHDRAW)


def _move_toward(table: Table, npc: Actor, goal: ZoneId, menu: Menu) -> Option | None:
    zone = step_toward(table, npc, goal)
    return menu.toward(zone) if zone else None
