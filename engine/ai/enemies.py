"""What an NPC does in a fight, on what it can see and remember."""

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
    def appeal(foe: Actor) -> tuple[bool, int, int]:
        """Whoever is in reach, then the nearest, then the most alone."""
        company = sum(other.zone == foe.zone for other in foes)
        return foe.id not in npc.engaged, distance(table, npc, foe), company

    if not foes:
        return None
    if aid := menu.advised(Purpose.TREAT):
        return aid
    first = min(map(appeal, foes))
    prey = table.dice.pick("ai", npc.id, [foe for foe in foes if appeal(foe) == first])
    if attack := menu.best(Purpose.ATTACK, target=prey.id) or menu.best(Purpose.ATTACK):
        return menu.advised(Purpose.PREPARE) or attack
    if prey.id in npc.engaged or menu.advised(Purpose.DEFEND):
        return None
    return menu.best(Purpose.APPROACH, target=prey.id) if prey.zone == npc.zone else _head(table, npc, prey.zone, menu)


def _pursue(table: Table, npc: Actor, mind: Mind, menu: Menu) -> Option | None:
    """Having lost sight of its prey, it spends a go where it last saw them, and then may not follow at all."""
    if table.nature(npc).devours and any(foe.zone == npc.zone for foe in foes_in_sight(table, npc)):
        return None  # it stands over the fallen, and lets the rest run
    if mind.last_saw:
        if step := _head(table, npc, mind.last_saw, menu):
            return step
        mind.last_saw = None
        if not table.dice.chance("ai", npc.id, table.nature(npc).tenacity):
            mind.lead = None
        return None
    return (_head(table, npc, mind.lead, menu) if mind.lead else None) or menu.advised(Purpose.FINISH)


def _flee(table: Table, npc: Actor, mind: Mind, foes: list[Actor], menu: Menu) -> Option | None:
    """It never runs back into a zone that it has run from in this fight. With no other way out, it turns at bay."""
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


def _head(table: Table, npc: Actor, goal: ZoneId, menu: Menu) -> Option | None:
    zone = step_toward(table, npc, goal)
    return menu.toward(zone) if zone else None
