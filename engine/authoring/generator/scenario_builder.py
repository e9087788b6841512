"""Turns a generated plot into the entries of a scenario."""

from collections.abc import Mapping
from itertools import cycle, pairwise
from math import ceil

from engine.authoring.generator.crew import generate_crew
from engine.authoring.generator.dealer import part_marks, text_marks
from engine.authoring.generator.decks import ZoneWriter, join_texts
from engine.authoring.generator.document import ScenarioDocument
from engine.authoring.generator.hull import Cell
from engine.authoring.generator.plot import Places, Plot
from engine.authoring.generator.tables import Data, Omen, Part, Rules, Site, Translations, tables
from engine.authoring.generator.templates import Substitution, Template
from engine.core import LANGUAGES, SeededRandom

_ZONES_PER_INCIDENT, _ZONES_PER_RELIC, _ZONES_PER_CACHE = 6, 8, 9
_LEAST_WORTH = 2
_MOVES_PER_WORTH = 2
"""How far a bot goes out of its way for each point of salvage."""
_COMMON_OMENS = 5
_HOME_MARGIN = 1
"""The crew are warned to leave when the deadline is down to the Turns that the way back takes, plus this many."""
_WAY, _STORY = "The way through", "What happened aboard"
_CHAPTERS = ("The crew", "The way home", _WAY, "The mission", "Salvage", _STORY, "The threat", "Ship systems", "Pacing")
"""Objectives are listed in this order, and bots prefer the earlier ones."""
_SUSPECTS = ("culprit", "scapegoat", "bystander")


def _omen_row(omen: Omen) -> Data:
    condition = {"when": omen["when"]} if "when" in omen else {}
    return {"repeat": "once", **condition, "do": [{"say": {language: omen[language] for language in LANGUAGES}}]}


def _id_of(row: tuple[str, Data]) -> list[str]:
    return [row[0]]


class ScenarioBuilder:
    def __init__(self, plot: Plot, rules: Rules, rng: SeededRandom) -> None:
        self._plot, self._rules, self._rng = plot, rules, rng
        self._given_surnames = iter(plot.commission.surnames if plot.commission else ())
        self._suspects = [self._surname() for _ in _SUSPECTS]
        self._template = Template(self._substitutions(), rules.snippets | tables().frame.snippets, rng)
        self._document = ScenarioDocument()

    def write(self, head: Mapping[str, object]) -> ScenarioDocument:
        plot, document, rows = self._plot, self._document, tables()
        for chapter in _CHAPTERS:
            document.open_chapter(chapter)
        intro = join_texts(*map(self._rng.pick, self._briefs()))
        document.write("", self._template.fill({**head, "title": "", "summary": "", "intro": intro}))
        self._write_decks()
        crew = generate_crew(self._rules, self._template)
        document.write("The crew", {"crew": crew})
        self._add_part("Pacing", rows.frame.opening)
        self._add_part("Pacing", plot.deadline)
        if plot.mission.returns:
            self._add_part("The way home", rows.frame.homecoming, aftermath=plot.deadline.aftermath)
        self._add_part("The mission", plot.mission, plot.goals)
        self._write_sections()
        self._write_salvage()
        self._write_story()
        self._write_threat()
        self._write_systems()
        self._write_side_stories(list(crew))
        self._add_part("Epilogues", Part(writes={"epilogues": rows.epilogues}))
        if plot.commission:
            self._add_part("Epilogues", rows.frame.in_campaign)
        if extra := plot.commission and plot.commission.extra:
            self._add_part("On the side", extra, plot.place(extra))
        return document

    def _briefs(self) -> list[list[Translations]]:
        """The choices for each part of the introduction. A campaign has its own account of why the crew have come,
        and takes the ship's in turn."""
        plot = self._plot
        own = tables().ships.hulls.get(plot.hull_kind, tables().frame.in_campaign.brief)
        if plot.commission is None:
            return [own, plot.deadline.brief, plot.mission.brief]
        turn = plot.commission.briefed_before if plot.commission.briefed else plot.commission.earlier
        return [[own[turn % len(own)]], plot.deadline.brief]

    def _substitutions(self) -> dict[str, Substitution]:
        """The values of the placeholders that every part may use."""
        plot, rng, ships = self._plot, self._rng, tables().ships
        omens = [*plot.threat.omens, *plot.dealer.shuffled(ships.omens, text_marks)[:_COMMON_OMENS]]
        first, second, third = sorted(self._suspects)
        return {
            "ship": Substitution(plot.commission.ship if plot.commission else rng.pick(ships.names)),
            "dock": self._zone(plot.dock),
            "climax": self._zone([*plot.goals.values()][-1]),
            "goals": Substitution(self._ids([*plot.goals.values()])),
            "whole-ship": Substitution(self._ids(plot.hull.cells)),
            "foe": Substitution(plot.threat.foe, plot.threat.called),
            "minion": Substitution(plot.threat.minion),
            "omens": Substitution([_omen_row(omen) for omen in omens]),
            "turns": Substitution(plot.turns()),
            "half-time": Substitution(plot.turns() // 2),
            "run-home": Substitution(plot.turns_home()),
            "last-chance": Substitution(plot.turns_home() + _HOME_MARGIN),
            "code": Substitution(str(rng.pick(range(1000, 10_000)))),
            "suspects": Substitution(
                "", {"en": f"{first}, {second} and {third}", "es": f"{first}, {second} y {third}"}
            ),
            **{role: Substitution(name) for role, name in zip(_SUSPECTS, self._suspects, strict=True)},
            **{role: Substitution(self._surname()) for role in ("captain", "officer", "hand", "stranger")},
            **{f"some-{kind}": Substitution({"one_of": items}) for kind, items in self._rules.supplies.items()},
        }

    def _surname(self) -> str:
        return next(self._given_surnames, self._rng.deal("surnames", tables().ships.surnames))

    def _zone(self, cell: Cell) -> Substitution:
        return self._plot.compartments[cell].substitution

    def _ids(self, cells: list[Cell]) -> list[str]:
        return [self._plot.compartments[cell].id for cell in dict.fromkeys(cells)]

    def _template_for(self, places: Places, more: Mapping[str, object]) -> Template:
        substitutions = {name: Substitution.of(value) for name, value in more.items()}
        for name, cell in places.items():
            substitutions |= {name: self._zone(cell), f"{name}-act": Substitution(self._plot.hull.section(cell) + 1)}
        return self._template.plus(substitutions)

    def _add_part(self, chapter: str, part: Part, places: Places | None = None, **more: object) -> None:
        self._document.write(chapter, self._template_for(places or {}, more).fill(self._plot.wording(part)))

    def _write_decks(self) -> None:
        plot = self._plot
        decks = ZoneWriter(plot.hull, plot.compartments, self._rng, plot.dealer)
        for cell, zone in decks.zones(plot.threat, self._rules).items():
            entry = {plot.compartments[cell].id: self._template.fill(zone)}
            self._document.write(f"Deck {cell.deck}, from bow to stern", {"zones": entry})
        inner = [decks.border(pair) for pair, way in sorted(plot.hull.ways.items()) if way != "bulkhead"]
        self._document.write("Doors, ladders and ducts", {"borders": inner})
        for section, lock in enumerate(plot.locks):
            door = {"kind": "hatch", **self._template_for(plot.keys[section], {"n": section + 1}).fill(lock.door)}
            doors = [{"between": self._ids([*pair]), **door} for pair in plot.doors(section)]
            self._document.write("Bulkheads", {"borders": doors})

    def _write_sections(self) -> None:
        """Writes one Act for each section. It starts by revealing the passages and the routes to its objectives."""
        plot, hull, ships = self._plot, self._plot.hull, tables().ships
        titles = ships.sections[str(hull.sections)][:: 1 if hull.heading == "aft" else -1]
        wanted = {*plot.stops(), *(cell for leg in pairwise(plot.stops()) for cell in hull.route(*leg))}
        for section, title in enumerate(titles):
            plan = self._ids([cell for cell in plot.cells_of(section) if hull.is_passage(cell) or cell in wanted])
            arrival = plot.dealer.deal("arrivals", ships.arrivals, text_marks)
            self._add_part(_WAY, tables().frame.section, n=section + 1, title=title, plan=plan, arrival=arrival)
            if section < len(plot.locks):
                self._write_bulkhead(section)

    def _write_bulkhead(self, section: int) -> None:
        plot = self._plot
        lock, keys, bypasses = plot.locks[section], plot.keys[section], plot.bypasses[section]
        beyond = self._ids([beyond for _, beyond in plot.doors(section)])
        through = " or ".join(f"visited('{id_}')" for id_ in beyond)
        ways = [way.objective for way in (lock, *bypasses)]
        name = tables().ships.bulkheads[section]
        doors = (self._ids([*pair]) for pair in plot.doors(section))
        seen_open = " or ".join(f"(is_open('{near}', '{far}') and crew_in('{near}') > 0)" for near, far in doors)
        values = {"bulkhead": name, "through": through, "ways": ways, "seen-open": seen_open}
        self._add_part(_WAY, tables().frame.bulkhead, keys, n=section + 1, **values)
        self._add_part(_WAY, lock, keys, n=section + 1)
        for bypass in bypasses:
            self._add_part(_WAY, bypass, keys | plot.place(bypass, section), n=section + 1)

    def _write_systems(self) -> None:
        """Each section has a console, which watches the room that it vents, its passages and the next's."""
        plot, fittings = self._plot, tables().fittings
        passages = [cell for cell in plot.hull.cells if plot.hull.is_passage(cell)]
        self._add_part("Ship systems", fittings.power, plot.place(fittings.power), passages=self._ids(passages))
        for section in range(plot.hull.sections):
            places = plot.place(fittings.console, section)
            ahead = [cell for cell in plot.cells_of(section, section + 1) if cell in passages]
            watched = self._ids([*ahead, places["vented"]])
            self._add_part("Ship systems", fittings.console, places, n=section + 1, watched=watched)

    def _write_story(self) -> None:
        plot, fittings = self._plot, tables().fittings
        clues = plot.place(plot.story)
        self._add_part(_STORY, fittings.computer, clues)
        self._add_part(_STORY, plot.story, clues)
        for section, keys in enumerate(plot.keys):
            self._add_part(_STORY, fittings.master_control, keys, n=section + 1)
        for suspect in sorted(self._suspects):
            verdict = "just" if suspect == self._suspects[0] else "unjust"
            self._add_part(_STORY, fittings.accusation, suspect=suspect, verdict=verdict)

    def _write_salvage(self) -> None:
        """The deeper a piece lies, the more it is worth."""
        plot, fittings = self._plot, tables().fittings
        self._add_part("Salvage", fittings.strongroom, plot.place(fittings.strongroom))
        pieces = plot.dealer.shuffled(tables().salvage.items(), _id_of)[: ceil(len(plot.hull.cells) / _ZONES_PER_CACHE)]
        for (id_, piece), section in zip(pieces, cycle(range(plot.hull.sections))):
            worth = _LEAST_WORTH + section
            values = {"piece": id_, "label": piece["label"], "worth": worth, "detour": _MOVES_PER_WORTH * worth}
            self._add_part("Salvage", Part(writes={"things": {id_: piece}}))
            self._add_part("Salvage", fittings.cache, plot.place(fittings.cache, section), **values)

    def _write_threat(self) -> None:
        """Places the threat beyond the first bulkhead, so that the crew find its traces before they meet it."""
        plot, frame = self._plot, tables().frame
        self._add_part("The threat", plot.threat, plot.place(plot.threat, 1))
        for section in range(plot.hull.sections):
            stirring = plot.dealer.deal("stirrings", plot.threat.stirrings, text_marks)
            self._add_part(
                "The threat", frame.prowler, plot.place(frame.prowler, section), n=section + 1, sign=stirring
            )
            for _ in range(round(len(plot.cells_of(section)) / plot.threat.spacing) if section else 0):
                self._add_part("The threat", frame.company, plot.place(frame.company, section), n=section + 1)

    def _write_side_stories(self, crew: list[str]) -> None:
        plot, rng, rows = self._plot, self._rng, tables()
        incidents = (one for one in plot.dealer.shuffled(rows.incidents.values(), part_marks) if plot.has_room_for(one))
        for _, incident in zip(range(ceil(len(plot.hull.cells) / _ZONES_PER_INCIDENT)), incidents, strict=False):
            self._add_part("On the side", incident, plot.place(incident))
        for id_, relic in plot.dealer.shuffled(rows.relics.items(), _id_of)[: len(plot.hull.cells) // _ZONES_PER_RELIC]:
            part = Part({"here": Site()}, writes={"things": {id_: {**relic, "zone": "<here>", "quick": True}}})
            self._add_part("On the side", part, plot.place(part))
        intact = " and ".join(f"not dead('{mate}')" for mate in crew)  # in a campaign, a place may be empty
        for mate, agenda in zip(crew, rng.shuffled(rows.agendas.values()), strict=False):
            self._add_part("On the side", agenda, plot.place(agenda), mate=mate, intact=intact)
