"""Finds a campaign's errors and warnings, and those of its scenarios."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, product
from pathlib import Path

from engine.authoring import DEFAULT_STEPS
from engine.authoring.check.checker import Report, check_scenario
from engine.authoring.check.reachability import holds_given
from engine.authoring.generator import SALVAGE
from engine.campaign.facts import FACTS
from engine.campaign.game_chain import opening_record
from engine.campaign.loading import Plan, load_campaign
from engine.campaign.model import Consequence
from engine.campaign.port.contracts import draw_contracts
from engine.campaign.tools.testing import cases_of
from engine.characters.character import entries
from engine.loading.diagnostics.faults import Fault, ScenarioError, fault, warning
from engine.loading.validation.introspection import Parts
from engine.model.conditions import Expression
from engine.model.scenario import ALL_DEAD
from engine.model.scope import Value

_MAX_COMBINATIONS = 20_000
"""A condition with more combinations of values than this is assumed to be able to hold."""
_ENDING_COMPARED = re.compile(r"""ending\(\s*['"]([^'"]*)['"]\s*\)\s*[=!]=\s*['"]([^'"]+)['"]""")


def check_campaign(
    source: str | Path, silenced: Collection[str] = (), catalogues: Sequence[Path] = (), budget: int = DEFAULT_STEPS
) -> Report:
    try:
        loaded = load_campaign(source)
    except ScenarioError as error:
        return Report(list(error.diagnostics), False)
    plan = loaded.plan
    faults = (*_unreachable(plan), *_unknown_endings(plan), *_without_places(plan))
    found = loaded.draft.diagnose(one for one in faults if one.code not in silenced)
    try:
        cases_of(loaded)
    except ScenarioError as error:
        found += error.diagnostics
    reports = [check_scenario(file, silenced, catalogues, budget) for file in loaded.scenario_files.values()]
    found += [one for report in reports for one in report.diagnostics]
    return Report(found, True, [note for report in reports for note in report.notes])


def _unreachable(plan: Plan) -> Iterator[Fault]:
    campaign = plan.campaign
    if not draw_contracts(campaign, opening_record(plan, 0, None)):
        yield fault("campaign-no-start", ("missions",)).at_key()
        return
    offered: set[str] = set()
    while more := {id_ for id_, one in campaign.missions.items() if _can_hold(plan, one.when, offered)} - offered:
        offered |= more
    for id_ in (id_ for id_ in campaign.missions if id_ not in offered):
        yield warning("campaign-never-offered", ("missions", id_, "when"), value=id_)
    for id_, ending in campaign.endings.items():
        if not _can_hold(plan, ending.when, offered):
            yield warning("campaign-never-ends", ("endings", id_, "when"), value=id_)
    for id_, mission in campaign.missions.items():
        if mission.repeat and not mission.when and not campaign.endings:
            yield warning("campaign-endless", ("missions", id_, "repeat"))


def _can_hold(plan: Plan, condition: Expression | None, offered: set[str]) -> bool:
    """Optimistic: it tries each fact's possible values in every combination, whether or not they can coincide."""
    if condition is None:
        return True
    reads = sorted(condition.reads)
    combinations = product(*(_values(plan, condition, name, ids, offered) for name, ids in reads))
    for values in islice(combinations, _MAX_COMBINATIONS):
        if holds_given(condition, dict(zip(reads, values, strict=True))):
            return True
    return next(combinations, None) is not None


def _values(plan: Plan, condition: Expression, name: str, ids: tuple[str, ...], offered: set[str]) -> Sequence[Value]:
    campaign = plan.campaign
    numbers = [int(digits) + step for digits in re.findall(r"\d+", condition.source) for step in (-1, 0, 1)]
    anything: dict[type, Sequence[Value]] = {
        bool: [False, True],
        int: [0, 1_000_000, *numbers, *(-number for number in numbers)],
        str: ["", *re.findall(r"""['"]([^'"]*)['"]""", condition.source)],
    }
    if name in campaign.vars:
        changes = [one for _, one in Parts(campaign).of(Consequence)]
        finds = [mission.derelict.find.add for mission in campaign.missions.values() if mission.derelict.find]
        shared = any(name in entries(scenario, "vars") for scenario in plan.scenarios.values())
        shared |= name == SALVAGE and not all(mission.scenario for mission in campaign.missions.values())
        if shared or name in finds or any(name in one.add or name in one.sells for one in changes):
            return anything[type(campaign.vars[name])]
        return [campaign.vars[name], *(one.set[name] for one in changes if name in one.set)]
    if ids and ids[0] not in offered:
        return anything[FACTS[name].result][:1]
    return anything[FACTS[name].result]


def _unknown_endings(plan: Plan) -> Iterator[Fault]:
    for path, condition in Parts(plan.campaign).of(Expression):
        for mission, ending in _ENDING_COMPARED.findall(condition.source):
            (id_,) = condition.canonical["ending", (mission,)][1]
            scenario = plan.scenarios.get(plan.campaign.missions[id_].scenario)
            if scenario and ending not in (known := [*entries(scenario, "endings"), ALL_DEAD]):
                yield fault("campaign-unknown-ending", path, known, value=ending, mission=id_)


def _without_places(plan: Plan) -> Iterator[Fault]:
    """A generated crew has ids that no scenario can foresee, so it needs replaceable places."""
    for id_, mission in plan.campaign.missions.items():
        cast = entries(plan.scenarios.get(mission.scenario, {}), "crew").values()
        if plan.campaign.crew and cast and not any(entry.get("zone") and entry.get("replaceable") for entry in cast):
            yield warning("campaign-no-places", ("missions", id_, "scenario"))
