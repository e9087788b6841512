"""Shows a scenario's tips when they first become relevant."""

from collections.abc import Sequence

from engine.core import Option, SeatId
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
    for id_, tip in world.scenario.tips.items():
        if id_ in seat.tips or (tip.offered and not _is_offered(tip.offered, options)):
            continue
        news = (entry.phrase.key for entry in told if entry.tone != "secret" or len(world.state.seats) == 1)
        if (tip.after is None or tip.after in news) and holds(world, tip.when):
            seat.tips.append(id_)
            world.emit(Advised(tip.text), [seat_id])
            return


def _is_offered(id_or_verb: str, options: Sequence[Option]) -> bool:
    alike = [option for option in options if option.id.startswith(id_or_verb)]
    return any(id_or_verb in (option.id, option.verb) and not option.secret for option in alike)
