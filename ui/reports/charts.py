"""Turns a simulation's statistics into the charts and notes that the text and HTML reports share."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from engine.authoring import PANICKED, Balance, Length
from engine.narration import Narrator
from engine.text import printable
from engine.world import Adventure
from ui.reports.sim_wording import decimal, stop_notes

_BINS = 12
_MOST_BARS = 10


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    size: float
    """From 0 to 1."""
    figure: str
    tone: str = "plain"
    """An outcome, or `plain`."""
    interval: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    note: str
    bars: list[Bar]


class Findings:
    def __init__(self, balance: Balance, adventure: Adventure, narrator: Narrator, folder: Path) -> None:
        self._folder = folder
        self.balance = balance
        self._scenario = adventure.scenario
        self._narrator = narrator
        self.text = narrator.text
        self.title = narrator.say(adventure.scenario.title)

    def summary(self) -> list[str]:
        balance = self.balance
        settings = {"bot": balance.bot, "difficulty": balance.difficulty, "seed": str(balance.seed)}
        lines = [
            self.text("sim-settings", games=balance.games, **settings),
            self.text("sim-effort", decisions=balance.decisions, seconds=self._decimal(balance.seconds)),
        ]
        return [*lines, *stop_notes(balance, self._narrator)]

    def charts(self) -> Iterator[Chart]:
        balance, text, turns = self.balance, self.text, self.balance.turns
        outcomes = [
            self._rate(text("sim-outcome", outcome=id_), count, id_, balance.outcome_intervals[id_])
            for id_, count in balance.outcomes.items()
        ]
        yield Chart(text("sim-outcomes"), text("sim-intervals"), outcomes)
        tones = {id_: ending.outcome for id_, ending in self._scenario.endings.items()}
        endings = [
            self._rate(id_, count, tones.get(id_, "loss"), balance.ending_intervals[id_])
            for id_, count in balance.endings.items()
        ]
        yield Chart(text("sim-endings"), "", endings)
        if balance.objectives:
            yield Chart(text("sim-objectives"), "", [self._rate(*pair) for pair in balance.objectives.items()])
        yield from self._variety_charts()
        note = text("sim-length-note", median=turns.median, shortest=turns.shortest, longest=turns.longest)
        yield Chart(text("sim-length"), note, _counts(_binned(turns), most=_BINS))
        yield from self._death_and_panic_charts()

    def never_reached(self) -> dict[str, list[str]]:
        never = self.balance.never_reached
        texts = [f"{text.key} ({self._short_path(Path(text.file))}:{text.line})" for text in never.texts]
        still_open = [
            self.text("sim-left-open", id=one.objective, games=one.games, reason=one.reason)
            for one in self.balance.left_open
        ]
        lists = {"objectives": still_open, "zones": never.zones, "triggers": never.triggers, "texts": texts}
        return {self.text("sim-never", what=what): list(map(printable, ids)) for what, ids in lists.items() if ids}

    def failures(self) -> Iterator[str]:
        for failure in self.balance.failures:
            said = self.text("sim-failure", kind=failure.kind, games=failure.games, seed=str(failure.seed))
            yield f"{said} {failure.message}"
            if failure.command:
                answer = " ".join(failure.answer)
                key = "sim-reproduce-answer" if answer else "sim-reproduce"
                yield self.text(key, command=failure.command, answer=answer)

    def _variety_charts(self) -> Iterator[Chart]:
        """How linear the scenario is. A route is labelled by the objectives that not every win has."""
        balance, text = self.balance, self.text
        sets: Counter[frozenset[str]] = Counter()
        for route in balance.routes:
            sets[frozenset(route.objectives)] += route.games
        if balance.objectives and sets:
            shared, commonest = frozenset.intersection(*sets), self._percent(max(sets.values()) / sets.total())
            labels = {
                " + ".join(id_ for id_ in balance.objectives if id_ in done - shared) or text("sim-route-shared"): count
                for done, count in sets.most_common()
            }
            note = text("sim-routes-note", sets=len(sets), orders=len(balance.routes), commonest=commonest)
            yield Chart(text("sim-routes"), note, _counts(labels, "win"))
        if balance.ways:
            bars = [
                Bar(printable(way.objective), way.wins / max(1, way.games), f"{way.wins}/{way.games}", "win")
                for way in balance.ways
            ]
            yield Chart(text("sim-ways"), text("sim-ways-note"), bars)
        if total := sum(balance.choices.values()):
            routine = self._percent(sum(balance.choices.get(purpose, 0) for purpose in ("move", "scan")) / total)
            yield Chart(text("sim-choices"), text("sim-choices-note", share=routine), _counts(balance.choices))

    def _death_and_panic_charts(self) -> Iterator[Chart]:
        balance, text, deaths, panic = self.balance, self.text, self.balance.deaths, self.balance.panic
        each = self._decimal(deaths.total / max(1, balance.games), 2)
        note = text("sim-deaths-note", total=deaths.total, each=each)
        yield Chart(text("sim-causes"), note, _counts(deaths.by_cause, "loss"))
        if deaths.total:
            yield Chart(text("sim-death-zones"), "", _counts(deaths.by_zone, "loss"))
            yield Chart(text("sim-death-crew"), "", _counts(deaths.by_character, "loss"))
        note = text("sim-panic-note", total=panic.total, share=self._percent(panic.games / max(1, balance.games)))
        if PANICKED in self._narrator.catalogue:  # some rules have no panic
            yield Chart(text("sim-panic"), note, _counts(panic.by_effect, "mixed"))

    def _short_path(self, file: Path) -> str:
        return file.relative_to(self._folder).as_posix() if file.is_relative_to(self._folder) else file.name

    def _rate(self, label: str, count: int, tone: str = "plain", interval: tuple[float, float] | None = None) -> Bar:
        share = count / max(1, self.balance.games)
        spread = f" ({self._decimal(100 * interval[0])}–{self._decimal(100 * interval[1])})" if interval else ""
        return Bar(printable(label), share, self._percent(share).rjust(6) + spread, tone, interval)

    def _percent(self, share: float) -> str:
        return f"{self._decimal(100 * share)}%"

    def _decimal(self, number: float, places: int = 1) -> str:
        return decimal(number, self._narrator, places)


def _counts(counts: Mapping[str, int], tone: str = "plain", most: int = _MOST_BARS) -> list[Bar]:
    shown = dict(list(counts.items())[:most])
    if rest := sum(list(counts.values())[most:]):
        shown["…"] = rest
    top = max(shown.values(), default=0) or 1
    return [Bar(printable(label), count / top, str(count), tone) for label, count in shown.items()]


def _binned(turns: Length) -> dict[str, int]:
    width = (turns.longest - turns.shortest) // _BINS + 1
    return {
        f"{low}–{low + width - 1}" if width > 1 else str(low): sum(
            count for length, count in turns.games_by_turns.items() if low <= length < low + width
        )
        for low in range(turns.shortest, turns.longest + 1, width)
        if turns.games_by_turns
    }
