"""A finished game as a story: its title, its turning points and the crew's epilogues."""

from collections.abc import Iterator

from msgspec import Struct

from engine.core import Noun, Phrase, Prose, kind_of, place, say
from engine.dialogue.epilogues import cast, epilogues, fate_of
from engine.model.epilogues import Experience
from engine.story.objective_text import task_of
from engine.world.memories import recall
from engine.world.state import Actor, Recollection
from engine.world.world import World

MOST_TURNING_POINTS = 7
_TURNING: dict[Experience, int] = {
    "met": 1,
    "died": 4,
    "abandoned": 1,
    "killed": 2,
    "rescued": 1,
    "achieved": 3,
    "downed": 2,
}
"""The weightiest first, each with the most that are told."""


class Chronicle(Struct, frozen=True):
    toll: Phrase
    """How many came through."""
    epilogues: dict[Noun, tuple[Phrase | Prose, ...]]
    turning_points: tuple[Phrase, ...]
    seed: str


def chronicle(world: World) -> Chronicle:
    toll = say("ending-toll", out=len(_survivors(world)), crew=len(cast(world)))
    return Chronicle(toll, epilogues(world), tuple(_turning_points(world)), world.state.seed)


def title_of(world: World) -> Phrase:
    """For an ending that the author has given none."""
    crew, out = cast(world), _survivors(world)
    fates = {
        fate: tuple(one.noun for one in crew if fate_of(world, one) == fate) for fate in ("dead", "left", "turned")
    }
    ending = world.scenario.endings.get(world.state.story.ending or "")
    if not out:
        return say("title-all-dead" if len(fates["dead"]) == len(crew) else "title-lost")
    if len(out) == 1 < len(crew):
        return say("title-alone", who=out[0].noun)
    if fate := next((fate for fate in ("left", "turned", "dead") if len(fates[fate]) in (1, 2)), None):
        return say(f"title-{fate}", who=fates[fate])
    if len(out) < len(crew):
        return say("title-few", count=len(out))
    if fallen := tuple(one.noun for one in out if not one.up):
        return say("title-carried", who=fallen[0])
    return say("title-whole" if ending and ending.outcome == "win" else "title-unfinished", count=len(crew))


def _survivors(world: World) -> list[Actor]:
    return [mate for mate in cast(world) if fate_of(world, mate) in ("survived", "dying")]


def _turning_points(world: World) -> Iterator[Phrase]:
    """The weightiest moments, in the order of their Turns. One that several of the crew share is told once."""
    moments: dict[tuple[str, str], tuple[Recollection, list[Actor]]] = {}
    lived = ((one, mate) for mate in cast(world) for one in mate.memories if one.what in _TURNING and one.turn)
    for memory, mate in sorted(lived, key=lambda pair: pair[0].turn):
        if memory.what == "downed" and any(one.what == "died" and one.turn == memory.turn for one in mate.memories):
            continue
        if memory.what == "achieved" and _has_done_whole(world, mate, memory):
            continue
        subject = mate.id if memory.what in ("died", "downed") else memory.about
        key = (memory.what, "" if memory.what == "met" else kind_of(subject))
        first, sharers = moments.setdefault(key, (memory, []))
        if first == memory:
            sharers.append(mate)
    latest = (
        [one for one in reversed(moments.values()) if one[0].what == what][:most] for what, most in _TURNING.items()
    )
    weightiest = [one for some in latest for one in some]
    in_a_turn = ("met", "downed", "abandoned", "killed", "died", "rescued", "achieved")
    for memory, who in sorted(
        weightiest[:MOST_TURNING_POINTS], key=lambda one: (one[0].turn, in_a_turn.index(one[0].what))
    ):
        yield say("turning-point", turn=memory.turn, what=_moment(world, memory, who))


def _has_done_whole(world: World, mate: Actor, part: Recollection) -> bool:
    """Whether the same Turn saw them finish the objective of which this is a way or a step."""
    parent = world.scenario.objective_parents.get(part.about)
    whole = recall(mate, "achieved", parent) if parent else None
    return whole is not None and whole.turn == part.turn


def _moment(world: World, memory: Recollection, crew: list[Actor]) -> Phrase:
    who = tuple(mate.noun for mate in crew)
    if memory.what == "achieved":
        return say("turning-achieved", who=who, goal=task_of(world.scenario.objectives[memory.about].text))
    other = (Noun("actors", memory.about),) if memory.about else ()
    return say(f"turning-{memory.what}", who=who, other=other, zone=place(memory.zone))
