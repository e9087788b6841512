"""A seat's open question, in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core import ActorId, Purpose, SeatId, ZoneId
from engine.parser import is_follow_up

MENU_SIZE = 9
LONG_GROUP = 7
_EACH_DIFFERS = {
    *("encounter", "challenge", "keypad", "send", "assign", "lend", "betray", "dilemma", "report"),
    *("vote", "pat-down", "following"),
}


@dataclass(frozen=True, slots=True)
class Choice:
    number: int
    id: str
    label: str
    purpose: Purpose
    zone: ZoneId | None
    minor: bool
    cost: str | None
    chance: float | None
    pool: str | None
    in_words: str
    """The label with its number, cost and odds."""

    @property
    def verb(self) -> str:
        return self.id.partition(":")[0]


@dataclass(frozen=True, slots=True)
class Ask:
    id: int
    seat: SeatId
    actor: ActorId
    kind: str
    text: str
    min: int
    max: int
    choices: tuple[Choice, ...]
    """All of them, by number."""
    menu: tuple[Choice, ...]
    more: tuple[tuple[str, tuple[Choice, ...]], ...]
    """Those that the menu leaves out, under headings."""
    refusals: tuple[tuple[str, str], ...]
    """What cannot be done now, and why."""

    def is_folded(self, group: Sequence[Choice]) -> bool:
        """Whether the list of further choices is to give only this group's heading, until it is asked for."""
        return len(self.choices) > 3 * MENU_SIZE and len(group) >= LONG_GROUP


def percent(chance: float) -> int:
    """What is neither certain nor impossible is never rounded to look so."""
    return round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))


def can_stand(kind: str) -> bool:
    """Whether one answer could serve for every question of this kind."""
    return is_follow_up(kind) and kind not in _EACH_DIFFERS and not kind.startswith("port")
