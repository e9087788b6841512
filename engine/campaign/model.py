"""The model of a campaign file."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from engine.authoring.generator import FEWEST_ZONES, MOST_ZONES
from engine.core import Outcome
from engine.model.conditions import Condition
from engine.model.fields import (
    Chance,
    Count,
    Flag,
    LanguageCode,
    Name,
    Named,
    Number,
    OneOrMany,
    Text,
    model,
    refers_to,
)
from engine.model.notes import Before, Limits, String
from engine.model.scope import FaultError

MAX_BERTHS = 8


def _as_range(value: object) -> object:
    return value if isinstance(value, list) else [value, value]


Range = Annotated[tuple[Count, Count], Before(_as_range)]
"""A number, or the two ends of a range from which the seed picks."""
Variable = Annotated[str, refers_to("vars")]
Threat = Annotated[str, refers_to("threats")]


@model
class Consequence:
    """Changes to the ship and the story. Each number is added, and may be negative."""

    text: OneOrMany[Text] = ()
    """What the players read. Those of a list are told in turn, one for each mission."""
    credits: Number = 0
    """What they cannot pay is added to the debt."""
    debt: Number = 0
    """It never falls below 0."""
    fuel: Number = 0
    """Up to the ship's `capacity`."""
    air: Number = 0
    """Up to the ship's `capacity`."""
    damage: Number = 0
    """Each point adds 1 to the fuel of every trip."""
    experience: Count = 0
    """For each of the crew."""
    set: Mapping[Variable, Flag | Number | String] = field(default_factory=dict)
    """Variables to set."""
    add: Mapping[Variable, Number] = field(default_factory=dict)
    """Variables to add to."""
    sells: Mapping[Variable, Count] = field(default_factory=dict)
    """Variables that count goods, each with the credits paid for one. They go back to 0."""
    escapes: Flag = False
    """The enemies that outlived the latest mission get away. They come back with the habits that they have learnt."""


@model
class Result(Consequence):
    """What follows from a mission."""

    when: Condition | None = None
    """Only if this holds once the mission is over."""


@model
class Answer(Consequence):
    """One way out of a dilemma."""

    label: Text
    """Its option on the menu."""
    when: Condition | None = None
    """It is offered only if this holds."""


@model
class Dilemma:
    """A question for the crew."""

    text: Text
    """The situation."""
    answers: Annotated[Mapping[str, Answer], Limits(min_length=1)]
    """Its answers, by id."""


@model
class Event(Dilemma):
    """A dilemma that comes up once, on arriving in port. At most one does each time: the first that fits."""

    when: Condition | None = None
    """Only if this holds."""
    chance: Chance = 1
    """The chance that it comes up in a port where it could."""


@model
class Find:
    """Something to look for deep in a derelict, as a further objective."""

    name: Name
    """What it is called."""
    text: Text
    """Shown when a player looks at it."""
    objective: Text
    """What the crew are told to do."""
    found: Text
    """Shown when they get it."""
    add: Variable
    """The number that goes up by 1 if they do."""


@model
class Derelict:
    """A [generated scenario](derelicts.md)."""

    mission: Annotated[str, refers_to("derelict-missions")] | None = None
    """By default the seed decides."""
    threat: Threat | None = None
    """By default the seed decides, and favours whatever has escaped."""
    deadline: Annotated[str, refers_to("deadlines")] | None = None
    """By default the seed picks one that suits the mission."""
    time: Annotated[int, Limits(strict=True, ge=50, le=300)] = 100
    """Its deadline, as a percentage of the usual one."""
    zones: Range = (14, 24)
    """Its size."""
    find: Find | None = None
    """What else is aboard."""

    def __post_init__(self) -> None:
        if min(self.zones) < FEWEST_ZONES:
            raise FaultError("too-low", key="zones", value=str(min(self.zones)), limit=FEWEST_ZONES)
        if max(self.zones) > MOST_ZONES:
            raise FaultError("too-high", key="zones", value=str(max(self.zones)), limit=MOST_ZONES)


@model
class Mission:
    """A contract, and the scenario that is played if the crew take it."""

    title: Text
    """Its name on the board."""
    text: OneOrMany[Text] = ()
    """What the client says. The seed picks one from a list."""
    briefing: Text | None = None
    """Shown as the mission begins."""
    scenario: String = ""
    """A file or folder beside the campaign's, or an id from `bulkhead list`."""
    derelict: Derelict = field(default_factory=Derelict)
    """What to generate, if there is no `scenario`."""
    when: Condition | None = None
    """It is offered only while this holds."""
    forced: Condition | None = None
    """While this holds too, no other contract is offered."""
    repeat: Flag = False
    """It can be taken many times, and is offered only when the seed picks it."""
    pay: Range = (0, 0)
    """In full for a win, and a third for a mixed ending."""
    fuel: Range = (0, 0)
    """What the trip burns."""
    air: Range = (0, 0)
    """What the trip uses."""
    results: tuple[Result, ...] = ()
    """All those that fit apply, in order."""
    report: Dilemma | None = None
    """Asked when it is over, in place of the campaign's `report`."""


@model
class Prices:
    """In credits. What has no price is not for sale."""

    fuel: Range | None = None
    """For each unit."""
    air: Range | None = None
    """For each unit."""
    repair: Range | None = None
    """For each point of damage."""
    treatment: Range | None = None
    """For an injury. Other ailments cost a multiple of it."""
    gear: Range | None = None
    """For each point that the item costs in the character creator. The market buys at half of that."""
    hire: Range | None = None
    """For a new hand."""
    information: Range | None = None
    """For the truth about what is aboard a derelict."""


@model
class Port(Named):
    """A place between missions. The campaign begins in the first, and then the seed picks."""

    prices: Prices = field(default_factory=Prices)
    """Those that differ from the campaign's."""


@model
class Ship:
    """What the crew start with, and what it costs to run."""

    credits: Count = 0
    """Their money."""
    debt: Count = 0
    """What they owe."""
    interest: Count = 0
    """The percentage added to the debt after each mission."""
    credit_limit: Count = 0
    """They can borrow until they owe this much."""
    wages: Count = 0
    """For each of the crew, after each mission."""
    fuel: Count = 0
    """What a trip needs beyond this is bought at twice the price, on credit if need be."""
    air: Count = 0
    """Likewise."""
    capacity: Count = 12
    """The most fuel that it holds, and the most air."""
    berths: Annotated[int, Limits(strict=True, ge=1, le=MAX_BERTHS)] = 6
    """The most crew that it holds."""


@model
class Ending:
    """After each mission, the first whose `when` holds ends the campaign."""

    when: Condition
    """When it applies."""
    outcome: Outcome
    """`win`, `mixed` or `loss`."""
    title: Text
    """Its name."""
    text: Text | None = None
    """The closing text."""


@model
class Campaign:
    """The top of the file."""

    format: Literal[1]
    """The version of this format."""
    id: Annotated[str, Limits(strict=True, pattern=r"^[\w-]{1,80}$")]
    """Used to name its saves: letters, digits and hyphens."""
    title: Text
    """The title that players see."""
    language: LanguageCode = "en"
    """That of every text that is a plain string."""
    summary: Text | None = None
    """A line or two for the list of campaigns."""
    intro: Text | None = None
    """Shown when it begins."""
    crew: Annotated[int, Limits(strict=True, ge=0, le=MAX_BERTHS)] = 0
    """How many of the crew to generate. With 0, they are the cast of the first mission."""
    contracts: Annotated[int, Limits(strict=True, ge=1, le=6)] = 3
    """Missions that `repeat` are added to the board until it has this many."""
    vars: Mapping[str, Flag | Number | String] = field(default_factory=dict)
    """A scenario's variable of the same name starts with this one's value, and gives its own back at the end."""
    ship: Ship = field(default_factory=Ship)
    """Money, debt, fuel and air."""
    prices: Prices = field(default_factory=Prices)
    """What every port sells."""
    ports: Mapping[str, Port] = field(default_factory=dict)
    """The places between missions."""
    rumours: Mapping[Threat, OneOrMany[Text]] = field(default_factory=dict)
    """What is said of a derelict whose threat the seed decides. One rumour in three is about the wrong threat."""
    dossiers: Mapping[Threat, Text] = field(default_factory=dict)
    """What a broker knows of each threat. By default he repeats a true rumour."""
    missions: Annotated[Mapping[str, Mission], Limits(min_length=1)]
    """The contracts."""
    results: tuple[Result, ...] = ()
    """What follows from every mission, after its own `results`."""
    report: Dilemma | None = None
    """Asked when a mission is over."""
    events: Mapping[str, Event] = field(default_factory=dict)
    """What happens in port."""
    endings: Mapping[str, Ending] = field(default_factory=dict)
    """It also ends when nobody is left, or when no contract is, with the outcome of the latest mission."""
