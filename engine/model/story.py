"""Models of triggers, objectives, topics, logs, Acts, endings and tips."""

from functools import cached_property
from typing import Annotated, Literal

from engine.core import Outcome
from engine.model.conditions import Condition
from engine.model.effects import AnyCheck, Effects, VarRef
from engine.model.fields import ActorRef, Count, Flag, ItemRef, NpcRef, Text, ThingRef, ZoneRef, model, refers_to
from engine.model.ship_systems import CircuitRef

Moment = Literal[
    "started",
    "turn-started",
    "turn-ended",
    "round-ended",
    "entered",
    "examined",
    "used",
    "took",
    "asked",
    "spotted",
    "fight-started",
    "fight-ended",
    "downed",
    "died",
    "changed",
    "objective-done",
    "agenda-done",
    "act-started",
    "act-ended",
    "pressure",
    "powered",
    "unpowered",
    "ignited",
    "vented",
    "gassed",
    "air-cleared",
    "sprung",
    "before",
    "after",
    "left",
    "dropped",
    "applied",
    "made",
    "door-opened",
    "door-shut",
    "rolled",
    "failed",
    "pushed",
    "panicked",
    "ability-used",
    "disguise-blown",
]
TASK_TARGETS = ("use", "ask", "read", "apply", "make")
TARGETS = ("reach", "get", *TASK_TARGETS, "defeat")
"""The keys that can give an objective its target."""
ObjectiveRef = Annotated[str, refers_to("objectives")]
TopicRef = Annotated[str, refers_to("topics")]


@model
class Trigger:
    """Waits for a moment of the game, and then runs its effects."""

    on: Moment
    """The [moment](#moments) that it waits for."""
    who: ActorRef | None = None
    """Only when it happens to this character. By default, some moments mean any of the crew."""
    zone: ZoneRef | None = None
    """Only when it happens in this zone."""
    thing: ThingRef | None = None
    """Only for this thing."""
    item: ItemRef | None = None
    """Only for this item."""
    topic: TopicRef | None = None
    """Only for this topic."""
    var: VarRef | None = None
    """Only for this variable."""
    objective: ObjectiveRef | None = None
    """Only for this objective."""
    act: Annotated[str, refers_to("acts")] | None = None
    """Only for this Act."""
    circuit: CircuitRef | None = None
    """Only for this circuit."""
    door: tuple[ZoneRef, ZoneRef] | None = None
    """Only for the door or hatch between these two zones."""
    action: str | None = None
    """Only for [this action](mechanisms.md#before-and-after-an-action), as `hurry`, `attack` or `go:hold`."""
    when: Condition | None = None
    """Only if this holds then. If it does not, the trigger waits for the next such moment."""
    repeat: Literal["once", "always"]
    """Whether it fires once in a game, or every time."""
    do: Effects
    """What happens, in order."""

    @cached_property
    def subject(self) -> str | None:
        if self.door:
            return "/".join(sorted(self.door))
        return self.thing or self.item or self.topic or self.var or self.objective or self.act or self.circuit


@model
class Objective:
    """A line of the crew's journal. It has one target, or parts, or a `done_when`, or several of those."""

    text: Text
    """What the crew are told to do."""
    reach: ZoneRef | None = None
    """A zone to get to."""
    use: ThingRef | None = None
    """A thing to use with success."""
    get: ItemRef | None = None
    """An item to carry."""
    ask: TopicRef | None = None
    """A topic to raise with success."""
    read: Annotated[str, refers_to("logs")] | None = None
    """A log to read."""
    apply: Annotated[str, refers_to("uses")] | None = None
    """A use of an item to do with success."""
    make: Annotated[str, refers_to("recipes")] | None = None
    """A recipe to make."""
    defeat: NpcRef | None = None
    """An NPC to put out of action, by any means: all of them, if several were spawned."""
    any_of: tuple[ObjectiveRef, ...] = ()
    """Its [ways](mechanisms.md#ways-through): objectives that are given with it, of which one is enough."""
    all_of: tuple[ObjectiveRef, ...] = ()
    """Its steps: objectives that are given with it, and all needed."""
    when: Condition | None = None
    """It is given to the crew once this holds."""
    done_when: Condition | None = None
    """It is done once this holds. By default, that is when its target is met or, if it has none, its parts are."""
    dropped_when: Condition | None = None
    """It is cancelled once this holds."""
    optional: Flag = False
    """It is marked as optional, and bots ignore it unless it has a `worth`."""
    worth: Count = 0
    """For an optional one, the moves out of its way that a [bot](bots.md#bots) will go for it."""
    hints: tuple[Text, ...] = ()
    """What `hint` says, the gentlest first. After these it tells where to go, and then what to do there."""

    @property
    def parts(self) -> tuple[str, ...]:
        return self.any_of or self.all_of

    @cached_property
    def goal(self) -> str | None:
        """The id of the option that achieves its target, such as `use:breaker`, if the target is a task or a log."""
        return next((f"{verb}:{id_}" for verb in TASK_TARGETS if (id_ := getattr(self, verb))), None)


@model
class Topic:
    """Something that the crew can say to an NPC, or ask of one."""

    npc: NpcRef
    """It is offered while this NPC is in sight and not down."""
    label: Text
    """The menu label for raising it, shown after the NPC's name."""
    words: Text | None = None
    """Keywords that also raise it, as in `ask the clerk about the safe`, with `|` between them."""
    when: Condition | None = None
    """It is on offer only while this holds."""
    check: AnyCheck | None = None
    """A roll against the NPC, which takes a Turn. Without one, raising it is free and always succeeds."""
    success: Effects = ()
    """The effects of a success. Write the NPC's answer as a `say` with a `speaker`."""
    failure: Effects = ()
    """The effects of a failed check."""
    repeat: Literal["once", "always"] = "once"
    """Whether it can be raised again after a success."""
    retry: Flag = False
    """Whether someone who failed its check may try again."""
    choice: str | None = None
    """Makes it one of an [exclusive choice](mechanisms.md#exclusive-choices) of this name."""


@model
class Log:
    """Something to read, on a terminal or any other thing. Once read it is kept in the crew's journal."""

    thing: ThingRef
    """Where it is read. That takes a Turn, unless the thing is `quick`."""
    title: Text
    """Its heading, in the menu and the journal."""
    text: Text
    """What it says. It may hold placeholders, as a `say` may."""
    when: Condition | None = None
    """It can be read only while this holds, as `used('terminal')` for one behind a password."""
    do: Effects = ()
    """The effects of reading it."""


@model
class Act:
    """A chapter. The effect `act` moves on to a later one, and the start of each is a checkpoint."""

    title: Text
    """Its heading."""
    text: Text | None = None
    """Shown when it begins."""


@model
class Ending:
    """The effect `end` ends the game with one."""

    outcome: Outcome
    """How it counts, in the debrief and in `sim`."""
    title: Text | None = None
    """Its heading in the debrief."""
    text: Text | None = None
    """The closing text of the game."""
    safe: tuple[ZoneRef, ...] = ()
    """The crew outside these zones are left behind, and their epilogues say so. By default nobody is."""


@model
class Tip:
    """Advice, shown once to each seat, at the first prompt where all of its conditions are met."""

    text: Text
    """The advice."""
    offered: str | None = None
    """An option with this verb or id is on offer, as `ping` or `go:hold`."""
    after: str | None = None
    """The seat has just had an event of this kind. `play --json` shows each event's `kind`."""
    when: Condition | None = None
    """This condition holds."""
