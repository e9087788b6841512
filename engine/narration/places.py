"""Puts the description of a place where the reader is there to see it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, takewhile
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.core import Entry, Noun, Phrase, Prose, Word, say
from engine.narration.items import nouns_in
from engine.narration.memory import ReaderMemory

if TYPE_CHECKING:
    from engine.model.scenario import Scenario

_ARRIVAL = ("arrived", "described", "gloom", "noticed")
_HURRIED = ("run", "forced")
"""A companion who comes like this has no time to report what lies there."""


class Places:
    """The rules describe a zone when any of a seat's crew first enters it, but an author writes it to "you"."""

    def __init__(self, scenario: "Scenario", memory: ReaderMemory) -> None:
        self._zones = scenario.zones
        self._unread, self._read = memory.unread_places, memory.read_places

    def arranged(self, entries: Sequence[Entry]) -> Iterator[Entry]:
        for entry in self._with_arrivals_placed(entries):
            if entry.phrase.key == "arrived":
                self._read.update(one.id for one in nouns_in(entry.phrase.args["zone"]))
            elif entry.phrase.key == "took":
                item = entry.phrase.args["item"]
                self._unread |= {zone: list(_without(item, unread)) for zone, unread in self._unread.items()}
            yield entry

    def _with_arrivals_placed(self, entries: Sequence[Entry]) -> Iterator[Entry]:
        for _, group in groupby(entries, lambda entry: entry.step):
            step, at = list(_with_trails_placed(group)), 0
            while at < len(step):
                entry, at = step[at], at + 1
                if entry.phrase.key != "moved" or entry.step is None:  # a format 1 log is shown as it was
                    yield entry
                    continue
                arrival = _arrival(step[at:])
                is_narrated = any(one.phrase.key == "said" for one in step[:at])
                at += len(arrival)
                if is_narrated and _goes_with_players(entry, step):
                    entry = _as_narrated(entry)
                yield from self._move(entry, arrival)

    def _move(self, move: Entry, arrival: Sequence[Entry]) -> Sequence[Entry]:
        args = move.phrase.args
        (zone,) = nouns_in(args["zone"])
        is_players = _is_players(move)
        text = next((one.phrase.args["text"] for one in arrival if one.phrase.key == "described"), None)
        if (plan := self._zones.get(zone.id)) is None:  # an author has just removed it
            return [move, *arrival]
        unread = self._unread.pop(zone.id, [])
        is_again = text == plan.again
        # A companion may have been there in secret, so `again` can come on what is the reader's first visit.
        if isinstance(text, Prose) and (unread or not is_again or (is_players and zone.id not in self._read)):
            current = plan.text if is_again and plan.text else text  # `again` means that no variant holds
            unread = [_with_text(one, current) for one in unread or arrival]
        elif is_players and text is None and any(one.phrase.key == "gloom" for one in arrival):
            # The place has changed past its description since a companion saw it.
            unread = [*arrival, *(one for one in unread if one.phrase.key == "noticed")]
        if not is_players:
            found = [one for one in arrival if one.phrase.key == "noticed" and args["manner"] not in _HURRIED]
            self._unread |= {zone.id: [one for one in unread if one not in found]} if unread else {}
            return [move, *(replace(one, phrase=_found_in(zone, one.phrase.args)) for one in found)]
        if unread:
            arrival = [replace(one, step=move.step, cause=move.cause, played=move.played) for one in unread]
        if is_players and args["manner"] == "narrated":
            # The author has just told how they got there, so the name of the place is enough.
            name = replace(move, phrase=say("arrived", zone=zone), tone="place")
            return [move, *(arrival or [name])]
        return [move, *arrival]


def _with_text(entry: Entry, text: Prose) -> Entry:
    return replace(entry, phrase=say("described", text=text)) if entry.phrase.key == "described" else entry


def _without(item: Word, arrival: Iterable[Entry]) -> Iterator[Entry]:
    for entry in arrival:
        what = nouns_in(entry.phrase.args["what"]) if entry.phrase.key == "noticed" else ()
        if item not in what:
            yield entry
        elif left := (*what[: what.index(item)], *what[what.index(item) + 1 :]):
            yield replace(entry, phrase=say("noticed", what=left))


def _is_players(move: Entry) -> bool:
    return any(one.id in move.played for one in nouns_in(move.phrase.args["who"]))


def _goes_with_players(move: Entry, step: Iterable[Entry]) -> bool:
    """Whether the story has put them, and a player, in one place."""
    moves = (one for one in step if one.phrase.key == "moved" and one.phrase.args["manner"] == "forced")
    zones = [one.phrase.args["zone"] for one in moves if _is_players(one)]
    return move.phrase.args["manner"] == "forced" and move.phrase.args["zone"] in zones


def _as_narrated(move: Entry) -> Entry:
    return replace(move, phrase=Phrase("moved", {**move.phrase.args, "manner": "narrated"}))


def _with_trails_placed(step: Iterable[Entry]) -> Iterator[Entry]:
    """A trail that a companion finds alone is told with its zone, or it would seem to lie at the reader's feet."""
    move: Entry | None = None
    for entry in step:
        move = entry if entry.phrase.key == "moved" else move
        if entry.phrase.key == "sign-found" and entry.step is not None and move and not _is_players(move):
            args = entry.phrase.args
            told = say("trail-elsewhere", zone=move.phrase.args["zone"], toward=args["toward"], age=args["age"])
            yield replace(entry, phrase=told)
        else:
            yield entry


def _arrival(following: Sequence[Entry]) -> Sequence[Entry]:
    """What is told of the place that a move has just reached."""
    is_described = bool(following) and following[0].phrase.key == "arrived"
    return list(takewhile(lambda one: one.phrase.key in _ARRIVAL, following)) if is_described else []


def _found_in(zone: Noun, args: Mapping[str, Word]) -> Phrase:
    return Phrase("noticed-elsewhere", {**args, "zone": zone})
