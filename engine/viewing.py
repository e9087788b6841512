"""Builds a seat's view by listing what it may know. Nothing is ever copied whole and then censored."""

from collections.abc import Collection, Iterator

from engine.content.places import Thing, Zone
from engine.content.story import Objective
from engine.core.ids import ActorId, SeatId, ZoneId
from engine.core.phrases import Noun, Prose, place, say
from engine.story.acts import agenda_of
from engine.view import (
    AgendaView,
    Aim,
    BorderView,
    ContactView,
    CrewView,
    Epilogue,
    Fate,
    Finding,
    GearView,
    Meter,
    ObjectiveView,
    Scoreboard,
    SheetView,
    Sight,
    Surroundings,
    Trace,
    View,
    ZoneView,
)
from engine.world.doors import is_sealed, key_holder
from engine.world.facts import variant_of
from engine.world.layout import bearing
from engine.world.sight import eyes, zones_in_sight
from engine.world.state import Actor, Knowledge, Sighting
from engine.world.table import Table


def view_for(table: Table, seat: SeatId, acting: ActorId | None = None, *, brief: bool = False) -> View:
    """A `brief` one is quick to build: it leaves out the sheets, gear and texts that only a reader needs."""
    state, held = table.state, table.state.seats[seat]
    knows = held.knows
    own = (actor.id for actor in table.actors.values() if actor.seat == seat)
    actor = table.actors[acting or next(iter(held.plays), None) or next(own, None) or next(iter(table.actors))]
    in_sight = zones_in_sight(table, eyes(table, seat))
    fight = state.fight if state.fight and any(table.perceives(seat, id_) for id_ in state.fight.fighters) else None
    crew = [mate for mate in table.actors.values() if mate.side == "crew" and table.perceives(seat, mate.id)]
    return View(
        seat=seat,
        mode="combat" if fight else "stealth",
        turn=state.turn,
        round=fight.round if fight else None,
        act=state.story.act,
        actor=actor.id,
        zone=actor.zone,
        moves=actor.moves,
        here=Surroundings(place(actor.zone), None, (), (), False) if brief else _surroundings(table, knows, actor),
        zones=tuple(_zones(table, knows, in_sight)),
        borders=tuple(_borders(table, knows, [mate for mate in crew if mate.up and mate.zone == actor.zone])),
        crew=tuple(_crew_member(table, seat, mate, brief) for mate in crew),
        contacts=tuple(_contacts(table, seat, crew, brief)),
        blips=_traces(table, actor.zone, knows.blips),
        last_ping=state.turn - knows.pinged.turn if knows.pinged else None,
        tracker_range=table.scenario.rules.tracker_range,
        sounds=_traces(table, actor.zone, knows.sounds),
        objectives=tuple(_objectives(table, knows)),
        agendas=() if brief else tuple(_agendas(table, held.plays)),
        board=_board(table, Scoreboard() if brief else table.rules.scoreboard(seat)),
        findings=() if brief else tuple(Finding(*finding) for finding in knows.findings),
    )


def epilogue(table: Table) -> Epilogue:
    scenario, story = table.scenario, table.state.story
    crew = [actor for actor in table.actors.values() if actor.seat]
    agendas = (
        AgendaView(mate.id, agenda.text, f"{mate.id}/{index}" in story.agendas_done)
        for mate in crew
        if mate.kind in scenario.crew
        for index, agenda in enumerate(scenario.crew[mate.kind].agenda)
        if f"{mate.id}/{index}" in story.agendas_given
    )
    doors = {border.id: table.door(border).state for border in scenario.borders if border.is_door}
    everything = Knowledge(dict.fromkeys(scenario.zones, "visited"), doors)
    return Epilogue(
        tuple(Fate(mate.noun, mate.status.value, mate.zone, mate.side != "crew") for mate in crew),
        tuple(agendas),
        tuple(_zones(table, everything, ())),
        tuple(_borders(table, everything, [])),
    )


def _board(table: Table, board: Scoreboard) -> Scoreboard:
    timers = table.scenario.timers
    countdowns = tuple(
        Meter(f"timer:{id_}", say("because", text=label), left, timers[id_].turns)
        for id_, left in table.state.story.timers.items()
        if (label := timers[id_].label)
    )
    return Scoreboard(countdowns + board.meters, board.notes, board.order)


def _surroundings(table: Table, knows: Knowledge, actor: Actor) -> Surroundings:
    scenario, zone = table.scenario, table.scenario.zones[actor.zone]
    things = tuple(Noun("things", id_) for id_ in table.chart.things[actor.zone])
    company = [mate for mate in table.crew() if mate.zone == actor.zone]
    plain_to_see = [
        *(thing for thing in things if thing.id in table.state.story.examined or not scenario.things[thing.id].text),
        *(Noun("items", item) for item in knows.items.get(actor.zone, ())),
        *(gear.noun for mate in company for gear in mate.gear),
        *(mate.noun for mate in company),
        *(Noun("actors", id_) for id_ in knows.in_sight),
    ]
    sights = tuple(Sight(noun, _text(table, noun)) for noun in dict.fromkeys(plain_to_see))
    return Surroundings(place(actor.zone), _text(table, place(actor.zone)), things, sights, zone.hiding is not None)


def _text(table: Table, noun: Noun) -> Prose | None:
    named = table.scenario.named(noun.section, noun.id)
    return (variant_of(table, named.variants) if isinstance(named, Zone | Thing) else None) or named.text


def _zones(table: Table, knows: Knowledge, in_sight: Collection[ZoneId]) -> Iterator[ZoneView]:
    for zone, known in knows.zones.items():
        items = tuple(Noun("items", item) for item in lying) if (lying := knows.items.get(zone)) else ()
        spot = table.chart.spots[zone]
        seen = zone in in_sight
        features = table.features(zone) if seen else knows.features.get(zone, ())
        hazards = table.rules.hazards(zone) if seen else knows.hazards.get(zone, ())
        yield ZoneView(zone, place(zone), *spot, known, seen, features, items, hazards)


def _borders(table: Table, knows: Knowledge, party: list[Actor]) -> Iterator[BorderView]:
    charted = [zone for zone, known in knows.zones.items() if known != "named"]
    borders = {border.id: border for zone in charted for border in table.chart.exits[zone].values()}
    for id_, border in borders.items():
        state: str = knows.doors.get(id_, "shut" if border.is_door else "open")
        if border.opens_when and is_sealed(table, border) and (id_ in knows.doors or not border.is_door):
            state = "sealed"
        yield BorderView(border.between, border.kind, state, state == "locked" and bool(key_holder(border, party)))


def _crew_member(table: Table, seat: SeatId, mate: Actor, brief: bool) -> CrewView:
    return CrewView(
        id=mate.id,
        name=mate.noun,
        seat=mate.seat,
        played=table.is_played(mate),
        zone=mate.zone,
        status=mate.status.value,
        hidden=mate.hidden,
        hurrying=mate.hurrying,
        leader=mate.leader,
        post=mate.post or mate.errand,
        engaged=tuple(mate.engaged),
        gear=() if brief else tuple(GearView(gear.noun, gear.held, gear.worn, gear.lit) for gear in mate.gear),
        sheet=table.rules.describe(mate, seat, brief=brief),
        buddy=member.buddy if (member := table.scenario.crew.get(mate.kind)) else None,
        moves=mate.moves,
        guarding=mate.job == "guard",
    )


def _contacts(table: Table, seat: SeatId, crew: list[Actor], brief: bool) -> Iterator[ContactView]:
    knows = table.state.seats[seat].knows
    for id_, sighting in knows.sightings.items():
        actor, seen = table.actors[id_], id_ in knows.in_sight
        if actor not in crew:
            yield ContactView(
                id=id_,
                name=actor.noun,
                zone=sighting.zone,
                age=table.state.turn - sighting.turn,
                in_sight=seen,
                hostile=sighting.hostile,
                creature=table.nature(actor).creature,
                status=sighting.status.value,
                engaged=tuple(actor.engaged) if seen else (),
                sheet=table.rules.describe(actor, seat, brief=brief) if seen else SheetView(),
            )


def _traces(table: Table, origin: ZoneId, traces: list[Sighting]) -> tuple[Trace, ...]:
    if not traces:
        return ()
    beyond_range = table.scenario.rules.tracker_range + 1
    distances, spots = table.chart.within(origin, beyond_range), table.chart.spots
    return tuple(
        Trace(
            trace.zone,
            place(trace.zone),
            table.state.turn - trace.turn,
            distances.get(trace.zone, beyond_range),
            bearing(spots[origin], spots[trace.zone]),
        )
        for trace in traces
    )


def _objectives(table: Table, knows: Knowledge) -> Iterator[ObjectiveView]:
    for id_, objective in table.scenario.objectives.items():
        if state := table.state.story.objectives.get(id_):
            yield ObjectiveView(id_, objective.text, state, objective.optional, *_aim(table, knows, objective))


def _aim(table: Table, knows: Knowledge, objective: Objective) -> tuple[Aim | None, str | None, ZoneId | None]:
    def charted(thing: Thing) -> ZoneId | None:
        return thing.zone if knows.zones.get(thing.zone, "named") != "named" else None

    def seen(item: str) -> ZoneId | None:
        return next((zone for zone, items in knows.items.items() if item in items), None)

    things = table.scenario.things
    if objective.reach:
        known = objective.reach if objective.reach in knows.zones else None
        return "reach", known, known
    if objective.use:
        thing = things[objective.use]
        lacking = thing.needs if knows.zones.get(thing.zone) == "visited" else None
        if lacking and not any(mate.carries(lacking) for mate in table.crew()):
            return "get", lacking, seen(lacking)
        return "use", objective.use, charted(thing)
    if objective.get:
        return "get", objective.get, seen(objective.get)
    if objective.read:
        return "read", objective.read, charted(things[table.scenario.logs[objective.read].thing])
    if objective.ask:
        sighting = knows.sightings.get(table.scenario.topics[objective.ask].npc)
        return "ask", objective.ask, sighting.zone if sighting else None
    return None, None, None


def _agendas(table: Table, plays: list[ActorId]) -> Iterator[AgendaView]:
    for id_ in plays:
        if current := agenda_of(table, table.actors[id_]):
            yield AgendaView(id_, current[1].text, current[0] in table.state.story.agendas_done)
