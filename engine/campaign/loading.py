"""Loads a campaign and the scenarios that it names, or raises a `ScenarioError` that lists every fault."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from engine.authoring.generator.tables import tables
from engine.campaign.campaign_list import find_campaign
from engine.campaign.facts import FACTS
from engine.campaign.model import Campaign, Consequence
from engine.characters.character import entries
from engine.core import BulkheadError
from engine.loading.diagnostics.faults import Fault, ScenarioError, fault, shown
from engine.loading.folders import as_saved, find_scenario
from engine.loading.loader import load
from engine.loading.toml.merged_document import Draft
from engine.loading.toml.sources import Source
from engine.loading.validation.introspection import Parts
from engine.loading.validation.validator import fill
from engine.model.fields import validate
from engine.model.scope import Scope, Value
from engine.model.variables import Drawn
from engine.rulesets.registry import RULESETS
from engine.world.adventure import Adventure

MAX_SCENARIOS = 40


@dataclass(frozen=True)
class Plan:
    """A campaign that has been loaded and checked. Its saves keep `document` and `scenarios`."""

    campaign: Campaign
    document: Mapping[str, object]
    scenarios: Mapping[str, Mapping[str, object]]
    """The resolved document of each scenario, by the name that its missions give."""

    @property
    def rulesets(self) -> list[str]:
        """Those that it can be played in."""
        return [str(document["ruleset"]) for document in self.scenarios.values()][:1] or list(RULESETS)

    def ruleset(self, wanted: str | None) -> str:
        if wanted and wanted not in self.rulesets:
            raise BulkheadError("campaign-other-rules", wanted=wanted, choices=", ".join(self.rulesets))
        return wanted or self.rulesets[0]


@dataclass(frozen=True, slots=True)
class LoadedCampaign:
    """A plan with its files, for tools that report positions."""

    plan: Plan
    draft: Draft
    scenario_files: Mapping[str, Path]


def load_campaign(source: str | Path) -> LoadedCampaign:
    main = find_campaign(source)
    draft = Draft(Source.read(main), None)
    filled = fill(Campaign, draft.document, scope_for(draft.document))
    if filled.model is None or draft.faults:
        raise ScenarioError(draft.diagnose([*draft.faults, *filled.faults]))
    campaign, files, faults = filled.model, {}, list(_inconsistencies(filled.model))
    for id_, mission in campaign.missions.items():
        if mission.scenario and (file := _scenario_file(main.parent, mission.scenario)):
            files[mission.scenario] = file
        elif mission.scenario:
            faults.append(fault("campaign-no-scenario", ("missions", id_, "scenario"), value=mission.scenario))
    if len(files) > MAX_SCENARIOS:
        faults.append(fault("too-many", ("missions",), key="missions", limit=MAX_SCENARIOS).at_key())
    adventures = {} if faults else {name: load(file) for name, file in files.items()}
    if faults := faults or list(_mismatches(campaign, adventures)):
        raise ScenarioError(draft.diagnose(faults))
    documents = {name: adventure.document for name, adventure in adventures.items()}
    return LoadedCampaign(Plan(campaign, filled.data, documents), draft, files)


def restore_plan(document: Mapping[str, object], scenarios: Mapping[str, Mapping[str, object]]) -> Plan:
    """From a save, whose campaign was checked when it began."""
    return Plan(validate(Campaign, document, scope_for(document, saved=True)), document, scenarios)


def scope_for(document: Mapping[str, object], *, saved: bool = False) -> Scope:
    """A campaign's own variables win over facts, so a fact added later changes no campaign."""
    starts: Mapping[str, object] = entries(document, "vars")
    variables: dict[str, type[Value]] = {
        name: type(value) if isinstance(value, bool | str) else int for name, value in starts.items()
    }
    ids = {name: list(entries(document, name)) for name in ("missions", "vars", "endings")}
    ids |= {"threats": list(tables().threats), "derelict-missions": list(tables().missions)}
    ids["deadlines"] = list(tables().deadlines)
    facts = {name: fact for name, fact in FACTS.items() if name not in variables}
    return Scope(ids, variables, facts, {}, object, saved=saved)


def _scenario_file(folder: Path, name: str) -> Path | None:
    """A path cannot lead out of the campaign's folder, so a stranger's campaign reads none of the user's files."""
    beside = as_saved(folder / name)
    if beside and not beside.resolve().is_relative_to(folder.resolve()):
        return None
    try:
        return find_scenario(beside or name) if beside or not as_saved(Path(name)) else None
    except ScenarioError:
        return None


def _inconsistencies(campaign: Campaign) -> Iterator[Fault]:
    if campaign.crew > campaign.ship.berths:
        yield fault("too-high", ("crew",), key="crew", value=str(campaign.crew), limit=campaign.ship.berths)
    for path, consequence in Parts(campaign).of(Consequence):
        for key, values in (("set", consequence.set), ("add", consequence.add), ("sells", consequence.sells)):
            for name, value in values.items():
                if type(value) is not type(campaign.vars[name]):
                    yield _other_type((*path, key, name), name, campaign.vars[name])
    for id_, mission in campaign.missions.items():
        if (find := mission.derelict.find) and type(campaign.vars[find.add]) is not int:
            yield _other_type(("missions", id_, "derelict", "find", "add"), find.add, campaign.vars[find.add])


def _mismatches(campaign: Campaign, adventures: Mapping[str, Adventure]) -> Iterator[Fault]:
    ruleset = next((adventure.rulebook.id for adventure in adventures.values()), "")
    for id_, mission in campaign.missions.items():
        if adventure := adventures.get(mission.scenario):
            path = ("missions", id_, "scenario")
            if adventure.rulebook.id != ruleset:
                yield fault("campaign-two-rulesets", path, first=ruleset, second=adventure.rulebook.id)
            for name, start in adventure.scenario.vars.items():
                value = start.among[0] if isinstance(start, Drawn) else start
                if name in campaign.vars and type(value) is not type(campaign.vars[name]):
                    yield _other_type(path, name, campaign.vars[name])


def _other_type(path: tuple[str | int, ...], name: str, start: Value) -> Fault:
    return fault("campaign-variable-type", path, name=name, start=shown(start))
