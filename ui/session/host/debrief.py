"""A finished game with nothing hidden: the fates, the agendas, and where everyone really was."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from msgspec.structs import replace

from engine.core import AnswerError, Entry, Noun, Outcome, Phrase, Word, ZoneId, place, say
from engine.game import Game
from engine.narration import Line, Narrator
from engine.world import AgendaView, BorderView, ZoneView
from ui.session.host.transcript import word_entry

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


def ending_of(game: Game, narrator: Narrator) -> Ending | None:
    result = game.result
    if result is None:
        return None
    return Ending(
        result.ending, result.outcome, narrator.say(result.title or say("debrief-title", outcome=result.outcome))
    )


def debrief_of(game: Game, narrator: Narrator) -> Debrief:
    ending = ending_of(game, narrator)
    if ending is None:
        raise AnswerError("debrief-too-soon")
    epilogue = game.epilogue()
    fates = tuple(Fate(fate.name, fate.status, place(fate.zone), fate.turned) for fate in epilogue.fates)
    frames = tuple(_frames(game, {fate.name for fate in fates if fate.turned}, narrator))
    text = next((narrator.line(entry).text for entry in reversed(game.journal) if entry.phrase.key == "ended"), "")
    ways = tuple(replace(border, state="") for border in epilogue.borders)  # nothing records when a door changed
    return Debrief(ending, text, game.view().turn, fates, epilogue.agendas, epilogue.zones, ways, frames)


def summary(debrief: Debrief) -> Iterator[Phrase]:
    yield say("debrief-heading", title=debrief.ending.title, outcome=debrief.ending.outcome, turns=debrief.turns)
    for fate in debrief.fates:
        yield say("debrief-fate", who=fate.name, zone=fate.zone, status="turned" if fate.turned else fate.status)
    if calls := debrief.close_calls:
        yield calls
    for agenda in debrief.agendas:
        done = "yes" if agenda.done else "no"
        yield say("debrief-agenda", who=Noun("actors", agenda.actor), text=agenda.text, done=done)


def whereabouts(frame: Frame) -> Iterator[Phrase]:
    for zone in dict.fromkeys(position.zone for position in frame.positions):
        who = tuple(position.who for position in frame.positions if position.zone == zone)
        yield say("debrief-position", who=who, zone=place(zone))


def _frames(game: Game, turned: set[Noun], narrator: Narrator) -> Iterator[Frame]:
    journal, scenario = game.journal, game.adventure.scenario

    def position(who: Noun, zone: Noun) -> Position:
        npc = scenario.npcs.get(who.id.partition("#")[0])
        return Position(who, zone.id, npc is None, npc.side == "hostile" if npc else who in turned)

    told: list[Entry] = []
    closing = max((at for at, entry in enumerate(journal) if entry.phrase.key == "whereabouts"), default=0)
    for entry in (*journal[:closing], *journal[closing + 1 :], journal[closing]):  # the ending is in the last frame
        args = entry.phrase.args
        if entry.phrase.key == "whereabouts" and isinstance(turn := args["turn"], int):
            pairs = zip(_nouns(args["who"]), _nouns(args["zones"]), strict=True)
            positions = tuple(position(who, zone) for who, zone in pairs)
            yield Frame(turn, positions, tuple(word_entry(one, narrator) for one in told))
            told = []
        elif entry.audience and entry.tone != "tip" and not any(_is_retelling(entry, other) for other in told):
            told.append(entry)


def _is_retelling(entry: Entry, other: Entry) -> bool:
    return entry.phrase == other.phrase and not set(entry.audience) & set(other.audience)


def _nouns(word: Word) -> list[Noun]:
    return [part for part in word if isinstance(part, Noun)] if isinstance(word, tuple) else []
