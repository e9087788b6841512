"""The trails that creatures leave for the crew to find."""

from collections.abc import Sequence

from engine.core.ids import ZoneId
from engine.core.phrases import place
from engine.world.events import SignFound
from engine.world.state import Actor, Sign
from engine.world.table import Table

FRESH, FADED = 1, 6
"""The greatest ages, in Turns, at which a sign is fresh and at which it can be found."""


def leave_sign(table: Table, npc: Actor, toward: ZoneId) -> None:
    nature = table.nature(npc)
    if nature.creature and not nature.tiny:
        by_duct = table.chart.borders[npc.zone][toward].kind == "duct"
        table.state.signs[npc.zone] = Sign(npc.id, "grille" if by_duct else "smear", toward, table.state.turn)


def read_sign(table: Table, party: Sequence[Actor]) -> None:
    """Reports a sign once, to the first crew who enter, unless they have sensed its creature since it was left."""
    sign = table.state.signs.pop(party[0].zone, None)
    if sign is None or (age := table.state.turn - sign.turn) > FADED:
        return
    maker = table.actors[sign.maker]
    if maker.mind and maker.mind.cued > sign.turn:
        return
    own = table.nature(maker).spoor if sign.kind == "smear" else ()
    words = own[table.dice.rotate("spoor") % len(own)] if own else ""
    found = SignFound("own" if own else sign.kind, place(sign.toward), "fresh" if age <= FRESH else "old", words)
    table.emit(found, table.seats_with(party))
    if mind := maker.mind:
        mind.cued = table.state.turn
