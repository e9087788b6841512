"""Loads and runs a campaign's tests."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from engine.authoring.testing.test_files import MAX_SEED, tests_file
from engine.campaign.facts import holds
from engine.campaign.game_chain import begin, next_game, record_of
from engine.campaign.loading import LoadedCampaign, Plan, scope_for
from engine.campaign.port.arrival import NO_CONTRACTS
from engine.campaign.tools.bots import play_on
from engine.core import BulkheadError, Phrase, say
from engine.game.game import Game
from engine.loading.diagnostics.faults import Diagnostic, ScenarioError, Spot, fault
from engine.loading.folders import as_saved
from engine.loading.toml.sources import Source
from engine.loading.validation.validator import fill
from engine.model.conditions import Condition
from engine.model.fields import Flag, Number, OneOrMany, model, refers_to
from engine.model.notes import Limits, String
from engine.model.scenario import ALL_DEAD


@model
class Step:
    """A step runs its actions in the order of these keys, then checks its expectations."""

    vars: Mapping[str, Flag | Number | String] = field(default_factory=dict)
    """Variables of the mission's scenario to set."""
    end: String = ""
    """Ends the mission at once, with this ending or the first with this outcome."""
    pick: OneOrMany[String] = ()
    """Ids of options, each for one question, such as `contract:rescue`."""
    bot: Literal["careful", "habitual", "heedless", "random"] | None = None
    """A bot that plays until the campaign ends or `until` holds."""
    until: Condition | None = None
    """The bot stops at the first question at which this holds."""
    expect: OneOrMany[Condition] = ()
    """Conditions that must hold."""
    offered: OneOrMany[String] = ()
    """Ids of options that must be on offer."""
    not_offered: OneOrMany[String] = ()
    """Ids of options that must not be."""
    ending: Annotated[str, refers_to("endings")] | None = None
    """The campaign must have finished with this ending."""


@model
class Script:
    """One campaign, played step by step."""

    seed: Annotated[int, Limits(strict=True, ge=0, le=MAX_SEED)] = 1
    """Decides the crew, the contracts and the dice."""
    ruleset: String | None = None
    """For a campaign that can be played in either."""
    steps: Annotated[tuple[Step, ...], Limits(min_length=1)]
    """The steps, in order."""


@model
class Scripts:
    """A file of tests."""

    tests: Mapping[str, Script]
    """The tests, by name."""


@dataclass(frozen=True, slots=True)
class Miss:
    spot: Spot
    reason: Phrase


@dataclass(frozen=True, slots=True)
class CampaignCase:
    name: str
    script: Script
    source: Source

    def run(self, plan: Plan) -> Miss | None:
        """Returns the first step that goes wrong, if any does."""
        script = self.script
        try:
            ruleset = plan.ruleset(script.ruleset)
        except BulkheadError as error:
            return self._miss(error, "ruleset")
        game = Game.new(begin(plan, seed=script.seed, ruleset=ruleset), seed=script.seed)
        for number, step in enumerate(script.steps):
            try:
                game = _act(game, step, script.seed)
                _expect(game, step)
            except BulkheadError as error:
                return self._miss(error, "steps", number)
        return None

    def _miss(self, error: BulkheadError, *path: str | int) -> Miss:
        return Miss(self.source.locate(fault("", ("tests", self.name, *path))), error.phrase)


def cases_of(loaded: LoadedCampaign) -> list[CampaignCase]:
    main = loaded.draft.main.path
    assert main
    file = as_saved(tests_file(main))
    if file is None:
        return []
    source, scope = Source.read(file), scope_for(loaded.plan.document)
    endings = [*scope.ids["endings"], ALL_DEAD, NO_CONTRACTS]
    filled = fill(Scripts, source.data, replace(scope, ids={**scope.ids, "endings": endings}))
    if filled.model is None:
        raise ScenarioError(Diagnostic(found, source.locate(found)) for found in filled.faults)
    return [CampaignCase(name, script, source) for name, script in filled.model.tests.items()]


def _act(game: Game, step: Step, seed: int) -> Game:
    if step.vars or step.end:
        _edit(game, step)
    for pick in step.pick:
        game.answer(pick)
        while following := next_game(game):
            game = following
    for reached in play_on(game, step.bot, seed, saveable=True) if step.bot else ():
        game = reached
        if step.until and holds(record_of(game), step.until):
            break
    return game


def _edit(game: Game, step: Step) -> None:
    scenario = game.adventure.scenario
    by_outcome = {ending.outcome: id_ for id_, ending in reversed([*scenario.endings.items()])}
    endings: dict[str, str] = {"loss": ALL_DEAD, **by_outcome} | {id_: id_ for id_ in (*scenario.endings, ALL_DEAD)}
    if not record_of(game).taken or (step.end and step.end not in endings):
        raise BulkheadError("campaign-test-no-ending", ending=step.end)
    if unknown := [name for name in step.vars if name not in scenario.vars]:
        raise BulkheadError("campaign-test-no-variable", name=unknown[0])
    with game.editing() as world:
        world.state.story.vars |= step.vars
        world.state.story.ending = endings.get(step.end)


def _expect(game: Game, step: Step) -> None:
    record, ids = record_of(game), [option.id for option in game.question.options] if game.question else []
    if false := [one.source for one in (*step.expect, *filter(None, [step.until])) if not holds(record, one)]:
        raise BulkheadError("campaign-test-false", condition=false[0])
    if wrong := [id_ for id_ in step.offered if id_ not in ids] + [id_ for id_ in step.not_offered if id_ in ids]:
        raise BulkheadError("campaign-test-offered", pick=wrong[0], offered=int(wrong[0] in ids), ids=", ".join(ids))
    if step.ending and step.ending != record.ending:
        raise BulkheadError("campaign-test-ending", wanted=step.ending, ending=record.ending or say("test-unfinished"))
