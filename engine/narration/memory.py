"""All that a storyteller carries from one passage to the next, as plain data."""

from msgspec import Struct

from engine.core import ActorId, Entry, Noun, ZoneId
from engine.narration.reader_knowledge import Circumstances


class ReaderMemory(Struct):
    known: Circumstances
    own: ActorId | None = None
    """The latest character to be the only one played."""
    texts: dict[str, int] = {}
    """How often each of the author's texts has been read."""
    sentences: dict[str, int] = {}
    parts: dict[str, int] = {}
    """How often each template, and each choice within one, has been used."""
    parts_this_turn: set[str] = set()
    told_this_turn: int = 0
    lasting: dict[ActorId, tuple[str, str, tuple[str, ...]]] = {}
    """The state that each character was last said to be in: its event, its form, and the events that end it."""
    unread_places: dict[ZoneId, list[Entry]] = {}
    """The descriptions of zones that only a companion has entered."""
    read_places: set[ZoneId] = set()
    """The zones that have been described to the reader."""
    last_step: int | None = None
    """The step in which the previous passage ended."""
    last_scene: Noun | None = None
    """The zone that it was then telling of."""
    attempt: int | None = None
    """The step of the latest thing that a player tried."""
    roller: tuple[Noun, ...] = ()
    named: set[Noun] = set()
    """The characters who have been named in full in this Turn."""
    kinds: dict[str, set[str]] = {}
    """For each short name, the full names met so far that it could stand for."""
