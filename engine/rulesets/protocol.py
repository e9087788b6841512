"""The seam between shared code and a rule set."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from engine.content.effects import Check, Effect
from engine.content.fields import model
from engine.content.scenario import Scenario
from engine.content.scope import Fact, Value
from engine.core.ids import SeatId, ZoneId
from engine.core.phrases import Phrase
from engine.core.prompts import Action, Deed, Odds
from engine.view import Scoreboard, SheetView
from engine.world.state import Actor, Gear, Happening

if TYPE_CHECKING:
    from engine.world.table import Table


@model
class Sneak(Check):
    """The team tries not to be noticed by `watchers`. Crew and NPCs can each be on either end."""

    watchers: Sequence[Actor]
    distance: int
    """In zones."""
    behind_door: bool = False
    lying_in_wait: bool = False
    well_hidden: bool = False
    """In a zone's hiding place."""
    closing: bool = False
    """They mean to come within arm's reach."""


@model
class Search(Check):
    """The team looks for what is hidden in a zone. Its goal is `search`, `listen:<zone>` or `spot`."""

    zone: str


@dataclass(frozen=True, slots=True)
class Attempt:
    odds: Callable[[], Odds]
    """As far as the crew can know them."""
    roll: Callable[[], Awaitable[bool | None]]
    """Whether it succeeded, or `None` if it was cut short and does not count as a try."""


class RuleSet(Protocol):
    """The rules of one game under way. It owns the sheets, the dice and the order of a fight."""

    hurry_zones: int
    """What hurrying adds to a stealth Turn."""

    def save(self) -> bytes:
        """Its own state, as JSON."""

    def enlist(self, actor: Actor) -> None:
        """Give a sheet to someone who has just come onto the map."""

    async def notice(self, happening: Happening) -> None:
        """Apply whatever rules follow from a happening: time passing, a zone entered, a fight begun."""

    def stealth_actions(self, group: Sequence[Actor]) -> Iterable[Action]:
        """What it adds to the shared choices of a stealth Turn. The group's leader comes first."""

    async def fight_step(self) -> None:
        """Play the next small step of the fight: one action, or the start or end of a Round."""

    def forced_step(self) -> Deed | None:
        """What the rules make someone do at once, ahead of the next step of the Turn or the fight."""

    def attempt(self, team: Sequence[Actor], check: Check, *, against: Actor | None = None, goal: str = "") -> Attempt:
        """A `Sneak`, a `Search` or a scenario's check, the last perhaps `against` an NPC. `goal` names the task."""

    async def apply(self, effect: Effect, cause: Happening) -> None:
        """Carry out one of its own effects."""

    def fact(self, name: str, ids: tuple[str, ...]) -> Value:
        """Answer one of its own facts, for a condition."""

    def why_unusable(self, gear: Gear) -> Phrase | None:
        """What keeps an item from working, if anything does."""

    def is_mortal(self, actor: Actor) -> bool:
        """Whether anything but the story can kill them."""

    def is_deadly(self, zone: ZoneId, actor: Actor) -> bool:
        """Whether they can tell from the doorway that the zone would kill them."""

    def hazards(self, zone: ZoneId) -> tuple[Phrase, ...]:
        """The dangers that anyone who looks into the zone can see, each in a few words."""

    def describe(self, actor: Actor, seat: SeatId, *, brief: bool = False) -> SheetView:
        """As much of a character's sheet as `seat` may know. A `brief` one has only the numbers for the AI."""

    def scoreboard(self, seat: SeatId) -> Scoreboard:
        """Shared pools and the order of a fight, as far as `seat` may know them."""

    def carry_over(self, actor: Actor) -> Mapping[str, object]:
        """The lasting marks that this game has left on one of the crew, as keys of their `[crew]` entry."""


@dataclass(frozen=True, slots=True)
class Rulebook:
    """A rule set before any game: what it adds to the scenario format, and how to start it."""

    id: str
    scenario: type[Scenario]
    check: type[Check]
    effects: Mapping[str, type[Effect]]
    facts: Mapping[str, Fact]
    words: Path
    """A folder with a folder of Fluent files for each language."""
    start: Callable[[Table, bytes | None], RuleSet]
    """Takes what `RuleSet.save` gave, or nothing for a new game."""
    sides: int = 20
    """Of the largest die that a character rolls."""
