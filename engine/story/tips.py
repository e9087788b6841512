"""Shows a scenario's tips when they first become relevant."""

from collections.abc import Sequence

from engine.core.ids import SeatId
from engine.core.prompts import Option
from engine.story.events import Advised
from engine.world.facts import holds
from engine.world.table import Table


def advise(table: Table, seat_id: SeatId, options: Sequence[Option]) -> None:
    """Gives the first tip that fits, if any. Secrets never prompt one, because other players read tips too."""
    seat = table.state.seats[seat_id]
    if len(seat.tips) == len(table.scenario.tips):
        return
    ungiven = [(id_, tip) for id_, tip in table.scenario.tips.items() if id_ not in seat.tips]
    offered = {word for option in options if not option.secret for word in (option.id, option.verb)}
    for id_, tip in ungiven:
        if tip.offered and tip.offered not in offered:
            continue
        told = (entry for entry in table.log[seat.read :] if seat_id in entry.audience)
        news = (entry.phrase.key for entry in told if entry.tone != "secret" or len(table.state.seats) == 1)
        if (tip.after is None or tip.after in news) and holds(table, tip.when):
            seat.tips.append(id_)
            table.emit(Advised(tip.text), [seat_id])
            return
