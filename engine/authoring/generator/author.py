"""Writes a plot down as a scenario."""

from collections.abc import Mapping
from itertools import pairwise
from math import ceil

from engine.authoring.generator.blanks import Blanks, Filler
from engine.authoring.generator.crew import muster, surname
from engine.authoring.generator.decks import Decks, in_sequence
from engine.authoring.generator.hull import Cell
from engine.authoring.generator.manuscript import Manuscript
from engine.authoring.generator.plot import Places, Plot
from engine.authoring.generator.tables import Part, Rules, Site, tables
from engine.authoring.lots import Lots

_ZONES_PER_INCIDENT, _ZONES_PER_RELIC = 4, 6
_COMMON_OMENS = 5
_CHAPTERS = ("The crew", "The way through", "The mission", "The way home", "The threat", "Pacing", "On the side")


class Author:
    def __init__(self, plot: Plot, rules: Rules, lots: Lots) -> None:
        self._plot, self._rules, self._lots = plot, rules, lots
        self._blanks = Blanks(self._fillers(), rules.snippets, lots)
        self._paper = Manuscript()

    def write(self, head: Mapping[str, object]) -> Manuscript:
        plot, paper, drawn = self._plot, self._paper, tables()
        for chapter in _CHAPTERS:
            paper.open_chapter(chapter)
        briefs = (drawn.ships.hulls[plot.hull_kind], plot.deadline.brief, plot.mission.brief)
        intro = in_sequence(*map(self._lots.pick, briefs))
        paper.write("", self._blanks.fill({**head, "title": "", "summary": "", "intro": intro}))
        self._write_decks()
        crew = muster(self._rules, self._blanks)
        paper.write("The crew", {"crew": crew})
        self._lay("Pacing", drawn.frame.opening)
        self._lay("Pacing", plot.deadline)
        if plot.mission.returns:
            self._lay("The way home", drawn.frame.homecoming)
        self._lay("The mission", plot.mission, plot.goals)
        self._write_sections()
        self._write_threat()
        self._write_sidelines(list(crew))
        return paper

    def _fillers(self) -> dict[str, Filler]:
        """The blanks that any part may use."""
        plot, lots, ships = self._plot, self._lots, tables().ships
        omens = [*plot.threat.omens, *lots.shuffled(ships.omens)[:_COMMON_OMENS]]
        return {
            "ship": Filler(lots.pick(ships.names)),
            "dock": self._zone(plot.dock),
            "climax": self._zone([*plot.goals.values()][-1]),
            "goals": Filler(self._ids([*plot.goals.values()])),
            "whole-ship": Filler(self._ids(plot.hull.cells)),
            "foe": Filler(plot.threat.foe, plot.threat.called),
            "minion": Filler(plot.threat.minion),
            "omens": Filler([{"repeat": "once", "do": [{"say": omen}]} for omen in omens]),
            "turns": Filler(plot.turns()),
            "half-time": Filler(plot.turns() // 2),
            "run-home": Filler(plot.turns_home()),
            "code": Filler(str(lots.pick(range(1000, 10_000)))),
            **{role: Filler(surname(lots)) for role in ("captain", "officer", "hand", "stranger")},
            **{f"some-{kind}": Filler({"one_of": items}) for kind, items in self._rules.supplies.items()},
        }

    def _zone(self, cell: Cell) -> Filler:
        return self._plot.compartments[cell].filler

    def _ids(self, cells: list[Cell]) -> list[str]:
        return [self._plot.compartments[cell].id for cell in dict.fromkeys(cells)]

    def _blanks_for(self, places: Places, more: Mapping[str, object]) -> Blanks:
        fillers = {name: Filler(value) for name, value in more.items()}
        for name, cell in places.items():
            fillers |= {name: self._zone(cell), f"{name}-act": Filler(self._plot.hull.section(cell) + 1)}
        return self._blanks.plus(fillers)

    def _lay(self, chapter: str, part: Part, places: Places | None = None, **more: object) -> None:
        self._paper.write(chapter, self._blanks_for(places or {}, more).fill(part.writes))

    def _write_decks(self) -> None:
        plot, decks = self._plot, Decks(self._plot.hull, self._plot.compartments, self._lots)
        for cell, zone in decks.zones(plot.threat, self._rules).items():
            entry = {plot.compartments[cell].id: self._blanks.fill(zone)}
            self._paper.write(f"Deck {cell.deck}, from bow to stern", {"zones": entry})
        inner = [decks.border(pair) for pair, way in sorted(plot.hull.ways.items()) if way != "bulkhead"]
        self._paper.write("Doors, ladders and ducts", {"borders": inner})
        for section, lock in enumerate(plot.locks):
            door = {"kind": "hatch", **self._blanks_for(plot.keys[section], {}).fill(lock.door)}
            doors = [{"between": self._ids([*pair]), **door} for pair in plot.doors(section)]
            self._paper.write("Bulkheads", {"borders": doors})

    def _write_sections(self) -> None:
        """Each section is an Act, which begins with a plan of its passages and of the way to its work."""
        plot, hull, frame, ships = self._plot, self._plot.hull, tables().frame, tables().ships
        titles = ships.sections[str(hull.sections)][:: 1 if hull.heading == "aft" else -1]
        wanted = {*plot.stops(), *(cell for leg in pairwise(plot.stops()) for cell in hull.route(*leg))}
        for section, title in enumerate(titles):
            cells = [cell for cell in hull.cells if hull.section(cell) == section]
            plan = self._ids([cell for cell in cells if hull.is_passage(cell) or cell in wanted])
            arrival = self._lots.deal("arrivals", ships.arrivals)
            self._lay("The way through", frame.section, n=section + 1, title=title, plan=plan, arrival=arrival)
            if section < len(plot.locks):
                lock, places = plot.locks[section], plot.keys[section]
                beyond = self._ids([beyond for _, beyond in plot.doors(section)])
                through = " or ".join(f"visited('{id_}')" for id_ in beyond)
                self._lay("The way through", lock, places, n=section + 1)
                self._lay("The way through", frame.bulkhead, places, n=section + 1, through=through, opened=lock.opened)

    def _write_threat(self) -> None:
        """It starts beyond the first bulkhead, so that the crew read of it before they meet it."""
        plot = self._plot
        self._lay("The threat", plot.threat, plot.place(plot.threat, 1))
        company = tables().frame.company
        for section in range(1, plot.hull.sections):
            size = sum(plot.hull.section(cell) == section for cell in plot.hull.cells)
            for _ in range(round(size / plot.threat.spacing)):
                self._lay("The threat", company, plot.place(company, section), n=section + 1)

    def _write_sidelines(self, crew: list[str]) -> None:
        plot, lots, drawn = self._plot, self._lots, tables()
        incidents = (one for one in lots.shuffled(drawn.incidents.values()) if plot.has_room_for(one))
        for _, incident in zip(range(ceil(len(plot.hull.cells) / _ZONES_PER_INCIDENT)), incidents, strict=False):
            self._lay("On the side", incident, plot.place(incident))
        for id_, relic in lots.shuffled(drawn.relics.items())[: len(plot.hull.cells) // _ZONES_PER_RELIC]:
            part = Part({"here": Site()}, writes={"things": {id_: {**relic, "zone": "<here>", "quick": True}}})
            self._lay("On the side", part, plot.place(part))
        for mate, agenda in zip(crew, lots.shuffled(drawn.agendas.values()), strict=False):
            self._lay("On the side", agenda, plot.place(agenda), mate=mate)
