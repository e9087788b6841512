"""The view that companions and bots decide from. It holds nothing that the seat's `View` does not."""

from functools import cached_property
from typing import Literal, Protocol, TypeAlias, overload

from engine.core import ActorId, SeatId
from engine.world.hiding_places import encounter_view
from engine.world.map_views import border_views, zone_views
from engine.world.objective_views import chance_of, open_objective_views
from engine.world.sight import eyes, zones_in_sight
from engine.world.systems.views import systems_view
from engine.world.view import (
    BorderView,
    ContactView,
    CrewView,
    EncounterView,
    ObjectiveView,
    Scoreboard,
    SystemsView,
    Trace,
    View,
    ZoneView,
)
from engine.world.view_builder import (
    centre,
    contact_views,
    crew_view,
    known_crew,
    known_fight,
    mode_of,
    trace_views,
    with_countdowns,
)
from engine.world.world import World


class StaleViewError(RuntimeError):
    """A part of a `BriefView` was first read after the game had moved on."""


class BriefView:
    """A `View` without full sheets, gear or texts, and with only the open objectives.

    Each part is built when it is first read, so it serves for one decision only.
    """

    def __init__(self, world: World, seat: SeatId, acting: ActorId | None = None) -> None:
        actor, fight, knows = centre(world, seat, acting), known_fight(world, seat), world.state.seats[seat].knows
        self._source, self._made_at = world, world.runs
        self._actor, self._knows, self._crew = actor, knows, known_crew(world, seat, actor)
        self.seat, self.actor, self.zone, self.moves = seat, actor.id, actor.zone, actor.moves
        self.mode, self.turn, self.round = mode_of(world, fight), world.state.turn, fight.round if fight else None
        self.last_ping = self.turn - knows.pinged.turn if knows.pinged else None

    @property
    def _world(self) -> World:
        if self._source.runs != self._made_at:
            raise StaleViewError("a brief view cannot be read once its question has been answered")
        return self._source

    @cached_property
    def zones(self) -> tuple[ZoneView, ...]:
        world = self._world
        return zone_views(world, self._knows, zones_in_sight(world, eyes(world, self.seat)), world.kept.maps[self.seat])

    @cached_property
    def borders(self) -> tuple[BorderView, ...]:
        world, party = self._world, [mate for mate in self._crew if mate.zone == self.zone and mate.up]
        return border_views(world, self._knows, party, world.kept.maps[self.seat])

    @cached_property
    def crew(self) -> tuple[CrewView, ...]:
        world = self._world
        return tuple([crew_view(world, self.seat, mate, brief=True) for mate in self._crew])

    @cached_property
    def contacts(self) -> tuple[ContactView, ...]:
        return tuple(contact_views(self._world, self.seat, self._knows, self._crew, brief=True))

    @cached_property
    def blips(self) -> tuple[Trace, ...]:
        return trace_views(self._world, self.zone, self._knows.blips)

    @cached_property
    def sounds(self) -> tuple[Trace, ...]:
        return trace_views(self._world, self.zone, self._knows.sounds)

    @cached_property
    def objectives(self) -> tuple[ObjectiveView, ...]:
        return open_objective_views(self._world, self._knows)

    @cached_property
    def systems(self) -> SystemsView:
        return systems_view(self._world, self._knows)

    @cached_property
    def board(self) -> Scoreboard:
        return with_countdowns(self._world, self._knows, Scoreboard())

    @cached_property
    def encounter(self) -> EncounterView | None:
        return encounter_view(self._world, self.seat, self._actor)

    def chance_of(self, objective: ObjectiveView) -> float | None:
        return chance_of(self._world, objective.id, self._crew)


AnyView: TypeAlias = View | BriefView


class Viewer(Protocol):
    """Gives the waiting seat's view."""

    @overload
    def __call__(self) -> View: ...

    @overload
    def __call__(self, *, brief: Literal[True]) -> BriefView: ...
