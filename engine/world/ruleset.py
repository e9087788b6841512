"""The interface between shared code and a rule set."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from msgspec import Struct

from engine.core import Action, Deed, Odds, Phrase, SeatId, ZoneId
from engine.model.effects import Check, Effect
from engine.model.fields import model
from engine.model.scenario import Scenario
from engine.model.scope import Fact, Value
from engine.world.state import Actor, Gear, Happening
from engine.world.view import Scoreboard, SheetView

if TYPE_CHECKING:
    from engine.world.world import World


class Term(NamedTuple):
    """Something that helps or hinders a roll. The rule set decides what a step is worth."""

    reason: Phrase
    steps: int


@model
class Sneak(Check):
    """A roll to avoid being noticed by `watchers`. Either side may be crew or NPCs."""

    watchers: Sequence[Actor]
    distance: int
    """In zones."""
    behind_door: bool = False
    lying_in_wait: bool = False
    well_hidden: bool = False
    """Whether they are in the zone's hiding place."""
    closing: bool = False
    """Whether they are trying to get within arm's reach."""
    terms: Sequence[Term] = ()
    """What their choices in a close encounter have earned them."""
    strained: bool = False
    """Whether the effort costs them something, such as stress."""


@model
class Search(Check):
    """A roll to find what is hidden in a zone. Its goal is `search`, `listen:<zone>` or `spot`."""

    zone: str


class Attempt(Struct, frozen=True):
    odds: Callable[[], Odds]
    """The odds, using only what the crew know."""
    roll: Callable[[], Awaitable[bool | None]]
    """Whether it succeeded, or `None` if it was cut short and does not count as a try."""
    opponent: Actor | None = None
    """Who rolls against it, if the rule set has picked one of several."""


class RuleSet(Protocol):
    """The rules of one game in progress. It owns the sheets, the dice and the order of a fight."""

    hurry_zones: int
    """Extra zones per stealth Turn when hurrying."""

    def save(self) -> bytes:
        """Its own state, as JSON."""

    def enlist(self, actor: Actor) -> None:
        """Give a sheet to someone who has just come onto the map."""

    async def notice(self, happening: Happening) -> None:
        """Apply the rules that follow from something happening, such as time passing or a fight starting."""

    def stealth_actions(self, group: Sequence[Actor]) -> Iterable[Action]:
        """Its own actions for a stealth Turn, added to the shared ones. The group's leader comes first."""

    async def fight_step(self) -> None:
        """Play the next small step of the fight: one action, or the start or end of a Round."""

    def forced_step(self) -> Deed | None:
        """An action that the rules force now, before the next step of the Turn or the fight."""

    def attempt(self, team: Sequence[Actor], check: Check, *, against: Actor | None = None, goal: str = "") -> Attempt:
        """Prepare a `Sneak`, a `Search` or a scenario's check, which may be `against` an NPC. `goal` names the task."""

    async def apply(self, effect: Effect, cause: Happening) -> None:
        """Carry out one of its own effects."""

    def fact(self, name: str, ids: tuple[str, ...]) -> Value:
        """Answer one of its own facts, for a condition."""

    def why_unusable(self, gear: Gear) -> Phrase | None:
        """Why an item does not work, or `None` if it does."""

    def can_act(self, actor: Actor) -> bool:
        """Whether they can do anything of their own will. Someone who is up may be asleep, held or in a panic."""

    def is_mortal(self, actor: Actor) -> bool:
        """Whether anything but the story can kill them."""

    def chance_of_noticing(self, watcher: Actor, actor: Actor) -> float:
        """That one of the crew notices what another beside them does on the sly."""

    def is_deadly(self, zone: ZoneId, actor: Actor) -> bool:
        """Whether they can tell from the doorway that the zone would kill them."""

    async def wound(self, victim: Actor, damage: int, cause: str) -> None:
        """Apply an attack that needs no roll to hit, such as a turret's. `damage` is about 2 for a pistol."""

    def hazards(self, zone: ZoneId) -> tuple[Phrase, ...]:
        """The dangers that anyone who looks into the zone can see, each in a few words."""

    def hazardous_zones(self) -> set[ZoneId]:
        """Every zone for which `hazards` may name any, so that nobody need ask about each zone of a large map."""

    def describe(self, actor: Actor, seat: SeatId, *, brief: bool = False) -> SheetView:
        """As much of a character's sheet as `seat` may know. A `brief` one has only the numbers for the AI."""

    def scoreboard(self, seat: SeatId) -> Scoreboard:
        """Shared pools and the order of a fight, as far as `seat` may know them."""

    def carry_over(self, actor: Actor) -> Mapping[str, object]:
        """This game's lasting effects on a crew member, as keys of their `[crew]` entry."""


@dataclass(frozen=True, slots=True)
class Rulebook:
    """A rule set's definition: what it adds to the scenario format, and how to start it."""

    id: str
    scenario: type[Scenario]
    check: type[Check]
    effects: Mapping[str, type[Effect]]
    facts: Mapping[str, Fact]
    locales: Path
    """A folder with a folder of Fluent files for each language."""
    start: Callable[[World, bytes | None], RuleSet]
    """Takes what `RuleSet.save` gave, or nothing for a new game."""
    sides: int = 20
    """The number of sides of the largest die that a character rolls."""
