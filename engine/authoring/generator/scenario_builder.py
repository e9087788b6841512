"""Turns a generated plot into the entries of a scenario."""

from collections.abc import Mapping
from itertools import pairwise
from math import ceil

from engine.authoring.generator.crew import generate_crew, surname
from engine.authoring.generator.decks import ZoneWriter, join_texts
from engine.authoring.generator.document import ScenarioDocument
from engine.authoring.generator.hull import Cell
from engine.authoring.generator.plot import Places, Plot
from engine.authoring.generator.tables import Part, Rules, Site, tables
from engine.authoring.generator.templates import Substitution, Template
from engine.core.seeded_random import SeededRandom

_ZONES_PER_INCIDENT, _ZONES_PER_RELIC = 4, 6
_COMMON_OMENS = 5
_CHAPTERS = ("The crew", "The way through", "The mission", "The way home", "The threat", "Pacing", "On the side")


class ScenarioBuilder:
    def __init__(self, plot: Plot, rules: Rules, rng: SeededRandom) -> None:
        self._plot, self._rules, self._rng = plot, rules, rng
        self._template = Template(self._substitutions(), rules.snippets, rng)
        self._document = ScenarioDocument()

    def write(self, head: Mapping[str, object], extra: Part | None = None) -> ScenarioDocument:
        plot, document, rows = self._plot, self._document, tables()
        for chapter in _CHAPTERS:
            document.open_chapter(chapter)
        briefs = (rows.ships.hulls[plot.hull_kind], plot.deadline.brief, plot.mission.brief)
        intro = join_texts(*map(self._rng.pick, briefs))
        document.write("", self._template.fill({**head, "title": "", "summary": "", "intro": intro}))
        self._write_decks()
        crew = generate_crew(self._rules, self._template)
        document.write("The crew", {"crew": crew})
        self._add_part("Pacing", rows.frame.opening)
        self._add_part("Pacing", plot.deadline)
        if plot.mission.returns:
            self._add_part("The way home", rows.frame.homecoming)
        self._add_part("The mission", plot.mission, plot.goals)
        self._write_sections()
        self._write_threat()
        self._write_side_stories(list(crew))
        if extra:
            self._add_part("On the side", extra, plot.place(extra))
        return document

    def _substitutions(self) -> dict[str, Substitution]:
        """The values of the placeholders that every part may use."""
        plot, rng, ships = self._plot, self._rng, tables().ships
        omens = [*plot.threat.omens, *rng.shuffled(ships.omens)[:_COMMON_OMENS]]
        return {
            "ship": Substitution(rng.pick(ships.names)),
            "dock": self._zone(plot.dock),
            "climax": self._zone([*plot.goals.values()][-1]),
            "goals": Substitution(self._ids([*plot.goals.values()])),
            "whole-ship": Substitution(self._ids(plot.hull.cells)),
            "foe": Substitution(plot.threat.foe, plot.threat.called),
            "minion": Substitution(plot.threat.minion),
            "omens": Substitution([{"repeat": "once", "do": [{"say": omen}]} for omen in omens]),
            "turns": Substitution(plot.turns()),
            "half-time": Substitution(plot.turns() // 2),
            "run-home": Substitution(plot.turns_home()),
            "code": Substitution(str(rng.pick(range(1000, 10_000)))),
            **{role: Substitution(surname(rng)) for role in ("captain", "officer", "hand", "stranger")},
            **{f"some-{kind}": Substitution({"one_of": items}) for kind, items in self._rules.supplies.items()},
        }

    def _zone(self, cell: Cell) -> Substitution:
        return self._plot.compartments[cell].substitution

    def _ids(self, cells: list[Cell]) -> list[str]:
        return [self._plot.compartments[cell].id for cell in dict.fromkeys(cells)]

    def _template_for(self, places: Places, more: Mapping[str, object]) -> Template:
        substitutions = {name: Substitution(value) for name, value in more.items()}
        for name, cell in places.items():
            substitutions |= {name: self._zone(cell), f"{name}-act": Substitution(self._plot.hull.section(cell) + 1)}
        return self._template.plus(substitutions)

    def _add_part(self, chapter: str, part: Part, places: Places | None = None, **more: object) -> None:
        self._document.write(chapter, self._template_for(places or {}, more).fill(part.writes))

    def _write_decks(self) -> None:
        plot, decks = self._plot, ZoneWriter(self._plot.hull, self._plot.compartments, self._rng)
        for cell, zone in decks.zones(plot.threat, self._rules).items():
            entry = {plot.compartments[cell].id: self._template.fill(zone)}
            self._document.write(f"Deck {cell.deck}, from bow to stern", {"zones": entry})
        inner = [decks.border(pair) for pair, way in sorted(plot.hull.ways.items()) if way != "bulkhead"]
        self._document.write("Doors, ladders and ducts", {"borders": inner})
        for section, lock in enumerate(plot.locks):
            door = {"kind": "hatch", **self._template_for(plot.keys[section], {}).fill(lock.door)}
            doors = [{"between": self._ids([*pair]), **door} for pair in plot.doors(section)]
            self._document.write("Bulkheads", {"borders": doors})

    def _write_sections(self) -> None:
        """Writes one Act for each section. It starts by revealing the passages and the routes to its objectives."""
        plot, hull, frame, ships = self._plot, self._plot.hull, tables().frame, tables().ships
        titles = ships.sections[str(hull.sections)][:: 1 if hull.heading == "aft" else -1]
        wanted = {*plot.stops(), *(cell for leg in pairwise(plot.stops()) for cell in hull.route(*leg))}
        chapter = "The way through"
        for section, title in enumerate(titles):
            cells = [cell for cell in hull.cells if hull.section(cell) == section]
            plan = self._ids([cell for cell in cells if hull.is_passage(cell) or cell in wanted])
            arrival = self._rng.deal("arrivals", ships.arrivals)
            self._add_part(chapter, frame.section, n=section + 1, title=title, plan=plan, arrival=arrival)
            if section < len(plot.locks):
                lock, places = plot.locks[section], plot.keys[section]
                beyond = self._ids([beyond for _, beyond in plot.doors(section)])
                through = " or ".join(f"visited('{id_}')" for id_ in beyond)
                self._add_part(chapter, lock, places, n=section + 1)
                self._add_part(chapter, frame.bulkhead, places, n=section + 1, through=through, opened=lock.opened)

    def _write_threat(self) -> None:
        """Places the threat beyond the first bulkhead, so that the crew find its traces before they meet it."""
        plot = self._plot
        self._add_part("The threat", plot.threat, plot.place(plot.threat, 1))
        company = tables().frame.company
        for section in range(1, plot.hull.sections):
            size = sum(plot.hull.section(cell) == section for cell in plot.hull.cells)
            for _ in range(round(size / plot.threat.spacing)):
                self._add_part("The threat", company, plot.place(company, section), n=section + 1)

    def _write_side_stories(self, crew: list[str]) -> None:
        plot, rng, rows = self._plot, self._rng, tables()
        incidents = (one for one in rng.shuffled(rows.incidents.values()) if plot.has_room_for(one))
        for _, incident in zip(range(ceil(len(plot.hull.cells) / _ZONES_PER_INCIDENT)), incidents, strict=False):
            self._add_part("On the side", incident, plot.place(incident))
        for id_, relic in rng.shuffled(rows.relics.items())[: len(plot.hull.cells) // _ZONES_PER_RELIC]:
            part = Part({"here": Site()}, writes={"things": {id_: {**relic, "zone": "<here>", "quick": True}}})
            self._add_part("On the side", part, plot.place(part))
        for mate, agenda in zip(crew, rng.shuffled(rows.agendas.values()), strict=False):
            self._add_part("On the side", agenda, plot.place(agenda), mate=mate)
