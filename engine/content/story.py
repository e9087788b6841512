"""Models of the story."""

from typing import Annotated, Literal

from engine.content.conditions import Condition
from engine.content.effects import AnyCheck, Effects, VarRef
from engine.content.fields import ActorRef, Flag, ItemRef, NpcRef, Text, ThingRef, ZoneRef, model, refers_to
from engine.core.ids import Outcome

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
]
TopicRef = Annotated[str, refers_to("topics")]


@model
class Trigger:
    on: Moment
    who: ActorRef | None = None
    """Only when it happens to this character. By default `entered` means any of the crew."""
    zone: ZoneRef | None = None
    thing: ThingRef | None = None
    item: ItemRef | None = None
    topic: TopicRef | None = None
    var: VarRef | None = None
    objective: Annotated[str, refers_to("objectives")] | None = None
    act: Annotated[str, refers_to("acts")] | None = None
    when: Condition | None = None
    repeat: Literal["once", "always"]
    do: Effects

    @property
    def subject(self) -> str | None:
        return self.thing or self.item or self.topic or self.var or self.objective or self.act


@model
class Objective:
    text: Text
    reach: ZoneRef | None = None
    use: ThingRef | None = None
    get: ItemRef | None = None
    ask: TopicRef | None = None
    when: Condition | None = None
    """It is given to the crew once this holds."""
    done_when: Condition | None = None
    """By default it is done when its zone is reached, its thing used, its item got or its topic won."""
    dropped_when: Condition | None = None
    """It is struck off, undone, once this holds."""
    optional: Flag = False


@model
class Topic:
    """Something that the crew can say to an NPC, or ask of one."""

    npc: NpcRef
    label: Text
    when: Condition | None = None
    check: AnyCheck | None = None
    success: Effects = ()
    failure: Effects = ()
    repeat: Literal["once", "always"] = "once"
    retry: Flag = False
    """Whether someone who failed its check may try again."""


@model
class Log:
    """Something to read, on a terminal or any other thing. Once read it is kept in the crew's journal."""

    thing: ThingRef
    title: Text
    text: Text
    """May hold placeholders, as a `say` may."""
    when: Condition | None = None
    do: Effects = ()


@model
class Act:
    title: Text
    text: Text | None = None


@model
class Ending:
    outcome: Outcome
    title: Text | None = None
    text: Text | None = None


@model
class Tip:
    """Advice, shown once to each seat at the first question that meets all of its terms."""

    text: Text
    offered: str | None = None
    """An option with this verb or id is on offer."""
    after: str | None = None
    """The seat has just had an event of this kind."""
    when: Condition | None = None
