"""Builds the debrief from a finished game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from engine import campaign
from engine.core import AnswerError, Entry, Noun, Phrase, Word, kind_of, place, say
from engine.game import Game, Result
from engine.narration import Narrator, nouns_in
from engine.world import BorderView
from ui.session.host.enemy_stories import THOUGHTS, enemy_stories, worth_telling
from ui.session.host.transcript import word_entry
from ui.session.seat.debrief import Debrief, Ending, Fate, Frame, Hazard, Position


def ending_of(result: Result | None, narrator: Narrator) -> Ending | None:
    if result is None:
        return None
    return Ending(result.ending, result.outcome, narrator.say(result.title))


def debrief_of(game: Game, narrator: Narrator) -> Debrief:
    ending = ending_of(game.story_result, narrator)
    if ending is None:
        raise AnswerError("debrief-too-soon")
    epilogue, story = game.epilogue(), game.chronicle()
    told = {who: " ".join(map(narrator.say, sentences)) for who, sentences in story.epilogues.items()}
    fates = tuple(
        Fate(fate.name, fate.status, place(fate.zone), fate.turned, told[fate.name]) for fate in epilogue.fates
    )
    ways = tuple(replace(border, state="") for border in epilogue.borders)  # each frame has their states
    frames = tuple(_frames(game, {fate.name for fate in fates if fate.turned}, ways, narrator))
    text = next((narrator.line(entry).text for entry in reversed(game.journal) if entry.phrase.key == "ended"), "")
    usual = say("debrief-turns", count=game.view().turn), story.toll
    length, toll = campaign.length_and_toll(game) if game.adventure.campaign and campaign.is_in_port(game) else usual
    looking_back = (toll, story.turning_points, story.seed, tuple(enemy_stories(game.journal, frames, ways)))
    return Debrief(ending, text, length, fates, epilogue.agendas, epilogue.zones, ways, frames, *looking_back)


def _frames(game: Game, turned: set[Noun], ways: Sequence[BorderView], narrator: Narrator) -> Iterator[Frame]:
    scenario = game.adventure.scenario
    doing: dict[str, Phrase] = {}
    doors: tuple[str, ...] = ()
    hazards: tuple[Hazard, ...] = ()

    def position(who: Noun, zone: Noun) -> Position:
        npc = scenario.npcs.get(kind_of(who.id))
        hostile = npc.side == "hostile" if npc else who in turned
        return Position(who, zone.id, npc is None, hostile, doing.get(who.id))

    for turn, entries, whereabouts in _turns(game.journal):
        for phrase in (entry.phrase for entry in entries):
            if phrase.key == "mind-changed" and isinstance(who := phrase.args["who"], Noun):
                doing[who.id] = say("mind-state", state=phrase.args["state"])
            elif phrase.key == "fight-ended":  # one that has fallen has no new state to tell of
                doing = {id_: state for id_, state in doing.items() if state.args["state"] != "attacking"}
            elif phrase.key == "map-state":
                between = (border.between for border in scenario.borders)
                states = dict(zip(between, str(phrase.args["doors"]).split(), strict=False))
                doors, hazards = tuple(states.get(way.between, "") for way in ways), tuple(_hazards(phrase))
        positions = tuple(map(position, nouns_in(whereabouts.args["who"]), nouns_in(whereabouts.args["zones"])))
        unseen = [entry for entry in entries if entry.phrase.key in THOUGHTS]
        thoughts = worth_telling(unseen, {one.who for one in positions if one.hostile})
        told, thought = (tuple(word_entry(entry, narrator) for entry in part) for part in (_told(entries), thoughts))
        yield Frame(turn, positions, told, thought, doors, hazards)


def _turns(journal: Sequence[Entry]) -> Iterator[tuple[int, Sequence[Entry], Phrase]]:
    """Each Turn's number, its entries and its record of positions. The last Turn also has the ending."""
    records = ((at, entry.phrase) for at, entry in enumerate(journal) if entry.phrase.key == "whereabouts")
    ends = list({phrase.args["turn"]: at for at, phrase in records}.values())  # the last Turn may have two
    for start, end in pairwise([0, *ends]):
        if isinstance(turn := journal[end].phrase.args["turn"], int):
            yield turn, journal[start : None if end == ends[-1] else end], journal[end].phrase


def _told(entries: Sequence[Entry]) -> list[Entry]:
    told: list[Entry] = []
    for entry in entries:
        if entry.audience and entry.tone != "tip" and not any(_is_retelling(entry, other) for other in told):
            told.append(entry)
    return told


def _hazards(map_state: Phrase) -> Iterator[Hazard]:
    for args in (hazard.args for hazard in _phrases(map_state.args["hazards"])):
        if isinstance(zone := args["zone"], Noun):
            yield Hazard(zone.id, _phrases(args["what"]), str(args["air"]) or None)


def _phrases(word: Word) -> tuple[Phrase, ...]:
    return tuple(part for part in word if isinstance(part, Phrase)) if isinstance(word, tuple) else ()


def _is_retelling(entry: Entry, other: Entry) -> bool:
    return entry.phrase == other.phrase and not set(entry.audience) & set(other.audience)
