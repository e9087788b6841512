"""After each step, records what the crew will remember of it and lets a companion remark on it."""

from collections.abc import Sequence

from engine.core import Entry, SeatId, kind_of
from engine.dialogue.line_choice import best_line, can_chat, deliver
from engine.dialogue.memory_recording import Changes, recall_the_past, record
from engine.dialogue.remark_occasions import (
    AUTHOR_SPOKE,
    SCENE_ENDED,
    Listener,
    Opening,
    ends_a_scene,
    is_authored,
    of_changes,
    of_entry,
)
from engine.dialogue.speaker_facts import Situation
from engine.model.speech import Occasion
from engine.world.sight import sees
from engine.world.world import World

_ALWAYS: tuple[Occasion, ...] = ("died", "rescued", "reunited", "errand", "returned", "given")
"""These are said even on a page that has had its exchange."""
_NOTABLE: dict[Occasion, int] = {
    "downed": 1,
    "sighted": 1,
    "killed": 3,
    "loss": 1,
    "relief": 2,
    "fight": 2,
    "panicked": 5,
}
"""These need no silence before them. Each has the Turns before the stock returns to it."""
_ORDER = (*_ALWAYS, *_NOTABLE)
SILENCE = 3
"""The Turns without speech after which small talk may begin."""
SAME_OCCASION = 6
"""The Turns before the stock's small talk returns to an occasion."""


def react(world: World) -> None:
    if len(world.log) == world.step and not world.former_statuses and world.cause != "setup":
        return
    entries = [entry for entry in world.log[world.step :] if entry.audience and entry.tone != "secret"]
    changes = _changes(world) if world.former_statuses else {}
    if world.cause == "setup":
        recall_the_past(world)
    elif entries or changes:
        record(world, entries, changes)
        for seat in () if world.state.story.ending else world.state.seats:
            _remark(world, seat, entries, changes)


def _changes(world: World) -> Changes:
    before = world.former_statuses
    return {id_: before[id_] for id_, actor in world.actors.items() if before.get(id_, actor.status) != actor.status}


def _remark(world: World, seat: SeatId, entries: Sequence[Entry], changes: Changes) -> None:
    for you in world.crew():
        if you.seat == seat and you.up and world.is_played(you):
            break
    else:
        return
    told = [entry for entry in entries if seat in entry.audience]
    if any(ends_a_scene(world, entry) for entry in told):
        world.state.seats[seat].dialogue.occasions[SCENE_ENDED] = world.state.turn
    if any(map(is_authored, told)):
        world.state.seats[seat].dialogue.occasions[AUTHOR_SPOKE] = world.state.turn
    listener = Listener(world, seat, you, told)
    openings = [(opening, _audience(entry, entries)) for entry in told for opening in of_entry(listener, entry)]
    if changes:
        openings += [(opening, list(world.state.seats)) for opening in of_changes(listener, changes)]
    if not openings:
        return
    openings.sort(key=lambda pair: _ORDER.index(pair[0].occasion) if pair[0].occasion in _ORDER else len(_ORDER))
    spoken = any(entry.phrase.key == "spoke" for entry in told)
    for opening, seats in openings:
        if _is_new(listener, opening) and (opening.occasion in _ALWAYS or not spoken):
            spoken |= _take(listener, opening, seats)


def _audience(entry: Entry, entries: Sequence[Entry]) -> list[SeatId]:
    """Every seat that was told the same. No other hears the remark, which could give the event away."""
    return list(dict.fromkeys(seat for one in entries if one.phrase == entry.phrase for seat in one.audience))


def _is_new(listener: Listener, opening: Opening) -> bool:
    if not (opening.once and opening.about and opening.speakers):
        return bool(opening.speakers)
    said = listener.world.state.seats[listener.seat].dialogue.lines
    is_reunion = opening.occasion == "reunited"
    key = f"reunited/{opening.speakers[0].id}" if is_reunion else f"{opening.occasion}//{kind_of(opening.about.id)}"
    if key in said:
        return False
    said.append(key)
    return True


def _take(listener: Listener, opening: Opening, seats: Sequence[SeatId]) -> bool:
    world, occasion = listener.world, opening.occasion
    seat, turn = world.state.seats[listener.seat], world.state.turn
    dialogue = seat.dialogue
    last_turn, _, last_page = dialogue.latest
    if occasion not in _ALWAYS and (last_turn, last_page) == (turn, seat.asked):
        return False
    is_silent, since = turn - max(last_turn, 0) >= SILENCE, turn - dialogue.occasions.get(occasion, -SAME_OCCASION)
    if occasion in _ORDER:
        stock = since >= _NOTABLE.get(occasion, 0)
    elif occasion == "quiet" and not is_silent:
        return False
    else:
        stock = is_silent and since >= SAME_OCCASION
    present = (mate for mate in opening.speakers if "leaving" in opening.also or sees(world, mate, listener.you))
    speakers = (mate for mate in present if can_chat(world, listener.seat, mate))
    situations = (Situation(world, listener.seat, mate, listener.you, opening.about, opening.also) for mate in speakers)
    line = best_line(occasion, situations, stock=stock and opening.stock)
    if line:
        deliver(line, seats)
        dialogue.occasions[occasion] = turn
        dialogue.latest = (turn, world.state.fight.round if world.state.fight else 0, seat.asked)
    return line is not None
