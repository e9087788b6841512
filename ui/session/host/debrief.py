"""Builds the debrief from a finished game."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.core import AnswerError, Entry, Noun, Word, place
from engine.game import Game, Result
from engine.narration import Narrator
from ui.session.host.transcript import word_entry
from ui.session.seat.debrief import Debrief, Ending, Fate, Frame, Position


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
    frames = tuple(_frames(game, {fate.name for fate in fates if fate.turned}, narrator))
    text = next((narrator.line(entry).text for entry in reversed(game.journal) if entry.phrase.key == "ended"), "")
    ways = tuple(replace(border, state="") for border in epilogue.borders)  # nothing records when a door changed
    looking_back = (story.toll, story.turning_points, story.seed)
    return Debrief(ending, text, game.view().turn, fates, epilogue.agendas, epilogue.zones, ways, frames, *looking_back)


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
