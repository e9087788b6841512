"""The models of a scenario's tests, and the loading of test files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from engine.core import Difficulty, kind_of
from engine.loading.diagnostics.faults import Diagnostic, Fault, KeyPath, ScenarioError, Spot, fault
from engine.loading.documents import scope_for
from engine.loading.file_names import CAMPAIGN_FILE, MAIN_FILE
from engine.loading.folders import as_saved, toml_files
from engine.loading.toml.sources import Source
from engine.loading.validation.consistency import misdirected_effects
from engine.loading.validation.introspection import Parts
from engine.loading.validation.validator import fill
from engine.model.conditions import Condition
from engine.model.effects import Effects
from engine.model.fields import Flag, LanguageCode, Number, OneOrMany, model, refers_to
from engine.model.limits import MAX_DIAGNOSTICS
from engine.model.notes import Before, Limits, String
from engine.model.scope import Scope
from engine.world.adventure import Adventure

MAX_SEED = 2**64 - 1

Face = Annotated[int, Limits(strict=True, ge=1, le=20)]
Event = Annotated[
    Mapping[str, Flag | Number | String | tuple[Flag | Number | String, ...]],
    Before(lambda one: {"kind": one} if isinstance(one, str) else one),
]


@model
class Step:
    """A step runs its actions in the order of these keys, then checks its expectations. A plain string is a `type`."""

    do: Effects = ()
    """Effects that set up a position, run as if by a trigger. Allowed only between actions."""
    dice: Mapping[str, tuple[Face, ...]] = field(default_factory=dict)
    """The next faces that each character rolls. The test fails if any are left at its end."""
    type: OneOrMany[String] = ()
    """Commands, as a player types them."""
    pick: OneOrMany[String] = ()
    """The id of an option, such as `go:hold`, or several for a question that takes several."""
    bot: Literal["careful", "habitual", "heedless", "random"] | None = None
    """A bot that plays until the game ends or `until` holds."""
    until: Condition | None = None
    """The bot stops at the first choice of action at which this holds. The test fails if it never does."""
    refused: Flag = False
    """The `type` or `pick` must be refused. `see` then searches the reason given."""
    expect: OneOrMany[Condition] = ()
    """Conditions that must hold."""
    see: OneOrMany[String] = ()
    """Text that this step must show. Letter case and spacing are ignored."""
    not_see: OneOrMany[String] = ()
    """Text that this step must not show."""
    event: OneOrMany[Event] = ()
    """Events that must happen in this step, each a `kind` with any of its fields: `{ kind = "took", item = "key" }`."""
    no_event: OneOrMany[Event] = ()
    """Events that must not happen in this step."""
    offered: OneOrMany[String] = ()
    """Ids or verbs of options that must be on offer."""
    not_offered: OneOrMany[String] = ()
    """Ids or verbs of options that must not be on offer."""
    ending: Annotated[str, refers_to("endings")] | None = None
    """The game must have finished with this ending."""


@model
class Script:
    """One game, played step by step."""

    seed: Annotated[int, Limits(strict=True, ge=0, le=MAX_SEED)] = 1
    """Decides every die that is not queued."""
    tries: Annotated[int, Limits(strict=True, ge=1, le=1_000)] = 1
    """How many seeds to try, counting up from `seed`. The test passes if any does. For a test that needs luck."""
    advised: Flag = False
    """Questions in the middle of an action, such as whether to push a roll, are answered as the rules advise."""
    players: Annotated[int, Limits(strict=True, ge=1)] = 1
    """How many seats. The rest of the crew are companions."""
    difficulty: Difficulty = "normal"
    """The difficulty, as in `play --difficulty`."""
    language: LanguageCode | None = None
    """The language of the commands and the text. By default, the scenario's."""
    transcript: Flag = False
    """Compares the whole game with an approved transcript."""
    steps: Annotated[
        tuple[Annotated[Step, Before(lambda step: {"type": step} if isinstance(step, str) else step)], ...],
        Limits(min_length=1),
    ]
    """The steps, in order. The first step's text includes the opening of the game."""


@model
class Scripts:
    """A file of tests."""

    tests: Mapping[str, Script]
    """The tests, by name. A name may have letters, digits, spaces, hyphens and underscores."""


@dataclass(frozen=True, slots=True)
class Case:
    """A test, with its name and the file that it came from."""

    name: str
    script: Script
    source: Source
    approved: Path
    """The file of its approved transcript."""

    def locate(self, path: KeyPath) -> Spot:
        return self.source.locate(fault("", ("tests", self.name, *path)))


def tests_file(main: Path) -> Path:
    """`tests.toml` beside a scenario's or a campaign's usual main file, or `NAME.tests.toml` beside any other."""
    is_usual = main.name.lower() in (MAIN_FILE, CAMPAIGN_FILE)
    return main.with_name("tests.toml" if is_usual else f"{main.stem}.tests.toml")


def cases_of(main: Path, adventure: Adventure) -> list[Case]:
    """Loads a scenario's tests. Raises `ScenarioError` with the errors of all its test files."""
    usual = tests_file(main)
    files = [saved] if (saved := as_saved(usual)) else []
    files += toml_files(main.parent / "tests") if usual.name == "tests.toml" else []
    cases: list[Case] = []
    errors: list[Diagnostic] = []
    for file in files:
        try:
            source = Source.read(file)
        except ScenarioError as error:
            errors += error.diagnostics
            continue
        scripts = read_scripts(source.data, adventure)
        if isinstance(scripts, list):
            words = (adventure.rulebook.locales,)
            errors += [Diagnostic(found, source.locate(found), words) for found in scripts[:MAX_DIAGNOSTICS]]
            continue
        for name, script in scripts.tests.items():
            stem = name if file.name == "tests.toml" else f"{file.stem.removesuffix('.tests')}.{name}"
            cases.append(Case(name, script, source, file.parent / "transcripts" / f"{stem}.txt"))
    if errors:
        raise ScenarioError(errors[:MAX_DIAGNOSTICS])
    return cases


def read_scripts(data: Mapping[str, object], adventure: Adventure) -> Scripts | list[Fault]:
    scope = scope_for(adventure.document, adventure.rulebook)
    filled = fill(Scripts, data, scope)
    if filled.model is None:
        return filled.faults
    faults = list(misdirected_effects(adventure.scenario, scope, Parts(filled.model)))
    for name, script in filled.model.tests.items():
        if not is_test_name(name):
            faults.append(fault("bad-test-name", ("tests", name), value=name).at_key())
        for index, step in enumerate(script.steps):
            path = ("tests", name, "steps", index)
            faults += _faces_too_high(step, path, adventure, scope)
            if step.until and not step.bot:
                faults.append(fault("needs-key", (*path, "until"), key="until", other="bot").at_key())
            if step.refused and not (step.type or step.pick):
                faults.append(fault("needs-key", (*path, "refused"), key="refused", other="type").at_key())
    return faults or filled.model


def _faces_too_high(step: Step, path: KeyPath, adventure: Adventure, scope: Scope) -> Iterator[Fault]:
    sides = adventure.rulebook.sides
    for who, faces in step.dice.items():
        for index, face in enumerate(faces):
            if face > sides and kind_of(who) in scope.ids["actors"]:
                yield fault("too-high", (*path, "dice", who, index), key="dice", value=str(face), limit=sides)


def read_step(written: Mapping[str, object], adventure: Adventure) -> Step | list[Fault]:
    scripts = read_scripts({"tests": {"one": {"steps": [written]}}}, adventure)
    return scripts if isinstance(scripts, list) else scripts.tests["one"].steps[0]


def is_test_name(name: str) -> bool:
    """The name must also be valid as a file name, for the transcript."""
    return len(name) <= 100 and name.replace("-", "").replace("_", "").replace(" ", "").isalnum()
