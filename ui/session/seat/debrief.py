"""A finished game with nothing hidden: the fates, the agendas, and where everyone really was."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from engine.core import Noun, Outcome, Phrase, ZoneId, place, say
from engine.narration import Line
from engine.world import AgendaView, BorderView, ZoneView

_ENCOUNTERS = ("fight-began", "discovered", "threatened")
"""Events that put an enemy on the crew, though it may be gone by the end of the Turn."""


@dataclass(frozen=True, slots=True)
class Ending:
    id: str
    outcome: Outcome
    title: str


@dataclass(frozen=True, slots=True)
class Fate:
    name: Noun
    status: str
    zone: Noun
    turned: bool
    epilogue: str


@dataclass(frozen=True, slots=True)
class Position:
    who: Noun
    zone: ZoneId
    crew: bool
    hostile: bool
    """As the scenario casts them, or because they have turned."""


@dataclass(frozen=True, slots=True)
class Frame:
    turn: int
    positions: tuple[Position, ...]
    """At the end of the Turn."""
    lines: tuple[Line, ...]
    """What any seat was told in it."""


@dataclass(frozen=True, slots=True)
class Debrief:
    ending: Ending
    text: str
    turns: int
    fates: tuple[Fate, ...]
    agendas: tuple[AgendaView, ...]
    zones: tuple[ZoneView, ...]
    borders: tuple[BorderView, ...]
    frames: tuple[Frame, ...]
    toll: Phrase
    """How many came through."""
    turning_points: tuple[Phrase, ...]
    seed: str

    @property
    def close_calls(self) -> Phrase | None:
        """The Turns in which the crew met an enemy, or that ended with one next door, whether or not they knew it."""
        ways = {frozenset(border.between) for border in self.borders}

        def is_close(frame: Frame) -> bool:
            crew = {one.zone for one in frame.positions if one.crew and not one.hostile}
            foes = {one.zone for one in frame.positions if one.hostile}
            met = any(line.kind in _ENCOUNTERS for line in frame.lines)
            return met or any(one == other or frozenset((one, other)) in ways for one, other in product(crew, foes))

        turns = [frame.turn for frame in self.frames if is_close(frame)]
        return say("debrief-close-calls", count=len(turns), first=turns[0]) if turns else None


def summary(debrief: Debrief) -> Iterator[Phrase]:
    yield say("debrief-heading", title=debrief.ending.title, outcome=debrief.ending.outcome, turns=debrief.turns)
    for fate in debrief.fates:
        yield say("debrief-epilogue", text=fate.epilogue)
    if debrief.turning_points:
        yield say("debrief-turning-points")
        yield from debrief.turning_points
    if calls := debrief.close_calls:
        yield calls
    for agenda in debrief.agendas:
        done = "yes" if agenda.done else "no"
        yield say("debrief-agenda", who=Noun("actors", agenda.actor), text=agenda.text, done=done)
    yield say("ending-seed", seed=debrief.seed)


def whereabouts(frame: Frame) -> Iterator[Phrase]:
    for zone in dict.fromkeys(position.zone for position in frame.positions):
        who = tuple(position.who for position in frame.positions if position.zone == zone)
        yield say("debrief-position", who=who, zone=place(zone))
