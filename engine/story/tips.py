"""Shows a scenario's tips when they first become relevant."""

from collections.abc import Sequence

from engine.core.ids import SeatId
from engine.core.prompts import Option
from engine.story.events import Advised
from engine.world.facts import holds
from engine.world.world import World


def advise(world: World, seat_id: SeatId, options: Sequence[Option]) -> None:
    """Gives the first tip that fits, if any. Secrets never prompt one, because other players read tips too."""
    seat = world.state.seats[seat_id]
    if len(seat.tips) == len(world.scenario.tips):
        return
    told = [entry for entry in world.log[seat.read :] if seat_id in entry.audience]
    if told and told[0].phrase.key == "did-unseen":  # this question would not have been asked without it
        return
    ungiven = [(id_, tip) for id_, tip in world.scenario.tips.items() if id_ not in seat.tips]
    offered = {word for option in options if not option.secret for word in (option.id, option.verb)}
    for id_, tip in ungiven:
        if tip.offered and tip.offered not in offered:
            continue
        news = (entry.phrase.key for entry in told if entry.tone != "secret" or len(world.state.seats) == 1)
        if (tip.after is None or tip.after in news) and holds(world, tip.when):
            seat.tips.append(id_)
            world.emit(Advised(tip.text), [seat_id])
            return
