"""Builds a seat's view from an allow-list of what it may know, never by copying the state and removing secrets."""

from collections.abc import Collection, Iterator
from typing import Literal

from engine.core import ActorId, Noun, Prose, SeatId, ZoneId, place, say
from engine.model.places import Thing, Zone
from engine.world.agendas import agenda_of
from engine.world.captives import is_in_nest
from engine.world.deck_plan_layout import bearing
from engine.world.disguises import disguise_of
from engine.world.facts import variant_of
from engine.world.hiding_places import encounter_view, hiding_place
from engine.world.kept import KeptMap
from engine.world.knowledge import common_knowledge
from engine.world.map_views import border_views, zone_views
from engine.world.objective_views import objective_views
from engine.world.sight import eyes, zones_in_sight
from engine.world.state import Actor, Fight, Knowledge, Sighting
from engine.world.surroundings import PAST_DESCRIBING, change_to
from engine.world.systems.views import systems_meters, systems_view
from engine.world.view import (
    AgendaView,
    ContactView,
    CrewView,
    Epilogue,
    Fate,
    Finding,
    GearView,
    Meter,
    Scoreboard,
    SheetView,
    Sight,
    Surroundings,
    Trace,
    View,
)
from engine.world.world import EVERYONE, World


def view_for(world: World, seat: SeatId, acting: ActorId | None = None) -> View:
    in_sight = zones_in_sight(world, eyes(world, seat))
    return _view(world, seat, seat, centre(world, seat, acting), world.state.seats[seat].knows, in_sight)


def view_for_table(world: World, seat: SeatId, acting: ActorId | None = None) -> View:
    """What every seat may know, centred on a character of `seat`."""
    knows, actor = common_knowledge(world), centre(world, seat, acting)
    sights = [zones_in_sight(world, eyes(world, one)) for one in world.seats_in_play()]
    in_sight = [zone for zone in knows.zones if all(zone in sight for sight in sights)]
    if not world.perceives(EVERYONE, actor.id):
        actor = _as_last_known(actor, knows)
    knows.zones.setdefault(actor.zone, "named")
    return _view(world, EVERYONE, seat, actor, knows, in_sight)


def centre(world: World, seat: SeatId, acting: ActorId | None) -> Actor:
    own = (actor.id for actor in world.actors.values() if actor.seat == seat)
    played = next(iter(world.state.seats[seat].plays), None)
    return world.actors[acting or played or next(own, None) or next(iter(world.actors))]


def _as_last_known(actor: Actor, knows: Knowledge) -> Actor:
    """A placeholder for a character whom only their own seat can see, in a zone that every seat knows."""
    shared = [zone for zone in actor.visited if knows.zones.get(zone) == "visited"]
    zone = shared[-1] if shared else next(iter(actor.visited), actor.zone)
    return Actor(actor.id, actor.kind, actor.side, zone, seat=actor.seat)


def _view(
    world: World, reader: SeatId, seat: SeatId, actor: Actor, knows: Knowledge, in_sight: Collection[ZoneId]
) -> View:
    state, kept = world.state, KeptMap() if reader == EVERYONE else world.kept.maps[reader]
    fight, crew = known_fight(world, reader), known_crew(world, reader, actor)
    return View(
        seat=seat,
        mode=mode_of(world, fight),
        turn=state.turn,
        round=fight.round if fight else None,
        act=state.story.act,
        actor=actor.id,
        zone=actor.zone,
        moves=actor.moves,
        here=(
            _surroundings(world, knows, actor, crew)
            if world.perceives(reader, actor.id)
            else Surroundings(place(actor.zone), None, (), (), False)
        ),
        zones=zone_views(world, knows, in_sight, kept),
        borders=border_views(world, knows, [mate for mate in crew if mate.up and mate.zone == actor.zone], kept),
        crew=tuple([crew_view(world, reader, mate.as_known(), brief=False) for mate in crew]),
        contacts=tuple(contact_views(world, reader, knows, crew, brief=False)),
        blips=trace_views(world, actor.zone, knows.blips),
        last_ping=state.turn - knows.pinged.turn if knows.pinged else None,
        tracker_range=world.scenario.rules.tracker_range,
        sounds=trace_views(world, actor.zone, knows.sounds),
        objectives=objective_views(world, knows, crew),
        agendas=tuple(_agendas(world, reader)),
        systems=systems_view(world, knows),
        board=with_countdowns(world, knows, world.rules.scoreboard(reader)),
        encounter=encounter_view(world, reader, actor),
        findings=tuple(Finding(*finding) for finding in knows.findings),
    )


def known_fight(world: World, reader: SeatId) -> Fight | None:
    fight = world.state.fight
    return fight if fight and any(world.perceives(reader, id_) for id_ in fight.fighters) else None


def mode_of(world: World, fight: Fight | None) -> Literal["stealth", "combat", "port"]:
    return "combat" if fight else "port" if world.state.stage == "port" else "stealth"


def known_crew(world: World, reader: SeatId, actor: Actor) -> list[Actor]:
    """The crew whom a seat perceives, and the acting character, who may be a placeholder."""
    return [
        actor if id_ == actor.id else one
        for id_, one in world.actors.items()
        if id_ == actor.id or (one.side == "crew" and world.perceives(reader, id_))
    ]


def epilogue(world: World) -> Epilogue:
    scenario, story = world.scenario, world.state.story
    crew = [actor for actor in world.actors.values() if actor.seat]
    agendas = (
        AgendaView(mate.id, agenda.text, f"{mate.id}/{index}" in story.agendas_done)
        for mate in crew
        if mate.kind in scenario.crew
        for index, agenda in enumerate(scenario.crew[mate.kind].agenda)
        if f"{mate.id}/{index}" in story.agendas_given
    )
    doors = {border.id: world.door(border).state for border in scenario.borders if border.is_door}
    everything = Knowledge(dict.fromkeys(scenario.zones, "visited"), doors)
    return Epilogue(
        tuple(Fate(mate.noun, mate.status.value, mate.zone, mate.side != "crew") for mate in crew),
        tuple(agendas),
        zone_views(world, everything, (), KeptMap()),
        border_views(world, everything, [], KeptMap()),
    )


def with_countdowns(world: World, knows: Knowledge, board: Scoreboard) -> Scoreboard:
    timers = world.scenario.timers
    countdowns = tuple(
        Meter(f"timer:{id_}", say("because", text=label), left, timers[id_].turns)
        for id_, left in world.state.story.timers.items()
        if (label := timers[id_].label)
    )
    return Scoreboard(countdowns + systems_meters(knows) + board.meters, board.notes, board.order)


def _surroundings(world: World, knows: Knowledge, actor: Actor, crew: list[Actor]) -> Surroundings:
    scenario = world.scenario
    things = tuple(Noun("things", id_) for id_ in world.zone_map.things[actor.zone])
    company = [mate for mate in crew if mate.alive and mate.zone == actor.zone]
    plain_to_see = [
        *(thing for thing in things if thing.id in world.state.story.examined or not scenario.things[thing.id].text),
        *(Noun("items", item) for item in knows.items.get(actor.zone, ())),
        *(gear.noun for mate in company for gear in mate.as_known().shown_gear),
        *(mate.noun for mate in company),
        *(Noun("actors", id_) for id_ in knows.in_sight),
    ]
    sights = tuple(Sight(noun, _text(world, noun)) for noun in dict.fromkeys(plain_to_see))
    can_hide_well = hiding_place(world, actor.zone) is not None
    return Surroundings(place(actor.zone), _text(world, place(actor.zone)), things, sights, can_hide_well)


def _text(world: World, noun: Noun) -> Prose | None:
    named = world.scenario.named(noun.section, noun.id)
    variant = variant_of(world, named.variants) if isinstance(named, Zone | Thing) else None
    is_outdated = isinstance(named, Zone) and change_to(world, noun.id) in PAST_DESCRIBING
    return variant or (None if is_outdated else named.text)


def crew_view(world: World, seat: SeatId, mate: Actor, *, brief: bool) -> CrewView:
    in_touch = brief or world.perceives(seat, mate.id)
    return CrewView(
        id=mate.id,
        name=mate.noun,
        seat=mate.seat,
        played=world.is_played(mate),
        zone=mate.zone,
        status=mate.status.value,
        hidden=mate.hidden,
        hurrying=mate.hurrying,
        captive=is_in_nest(world, mate) and world.perceives(seat, mate.id),
        leader=mate.leader,
        post=mate.post or mate.errand,
        engaged=tuple(mate.engaged),
        gear=() if brief else tuple(GearView(gear.noun, gear.held, gear.worn, gear.lit) for gear in mate.shown_gear),
        sheet=world.rules.describe(mate, seat, brief=brief) if in_touch else SheetView(),
        buddy=member.buddy if (member := world.scenario.crew.get(mate.kind)) else None,
        moves=mate.moves,
        guarding=mate.job == "guard",
    )


def contact_views(
    world: World, seat: SeatId, knows: Knowledge, crew: list[Actor], *, brief: bool
) -> Iterator[ContactView]:
    listed = [mate.id for mate in crew]
    for id_, sighting in knows.sightings.items():
        actor, seen = world.actors[id_], id_ in knows.in_sight
        if id_ not in listed:
            yield ContactView(
                id=id_,
                name=actor.noun,
                zone=sighting.zone,
                age=world.state.turn - sighting.turn,
                in_sight=seen,
                hostile=sighting.hostile and not _is_fooled(world, actor, crew),
                creature=world.nature(actor).creature,
                status=sighting.status.value,
                engaged=tuple(actor.engaged) if seen else (),
                sheet=world.rules.describe(actor, seat, brief=brief) if seen else SheetView(),
            )


def _is_fooled(world: World, npc: Actor, crew: list[Actor]) -> bool:
    return world.has_disguises and bool(crew) and all(disguise_of(world, mate, npc) for mate in crew if mate.alive)


def trace_views(world: World, origin: ZoneId, traces: list[Sighting]) -> tuple[Trace, ...]:
    if not traces:
        return ()
    beyond_range = world.scenario.rules.tracker_range + 1
    distances, spots = world.zone_map.within(origin, beyond_range), world.zone_map.spots
    return tuple(
        Trace(
            trace.zone,
            place(trace.zone),
            world.state.turn - trace.turn,
            distances.get(trace.zone, beyond_range),
            bearing(spots[origin], spots[trace.zone]),
        )
        for trace in traces
    )


def _agendas(world: World, seat: SeatId) -> Iterator[AgendaView]:
    for actor in world.actors.values():
        if world.owner(actor) == seat and (current := agenda_of(world, actor)):
            yield AgendaView(actor.id, current[1].text, current[0] in world.state.story.agendas_done)
