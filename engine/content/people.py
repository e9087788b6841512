"""Models of crew, NPCs and what they carry. Each rule set extends them with its own numbers."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.content.conditions import Condition
from engine.content.effects import Behaviour
from engine.content.fields import Chance, CrewRef, Flag, ItemRef, Named, Text, ZoneRef, model, refers_to

Occasion = Literal["quiet", "danger", "fight", "relief", "loss", "errand"]


@model
class Item(Named):
    lamp: Flag = False
    """Can be switched on, to make a dark zone dim and show its bearer."""
    welds: Flag = False
    """Can weld a door shut, or cut a welded one free."""
    lure: Flag = False
    """Can be thrown to make a noise elsewhere."""
    somewhere_in: tuple[ZoneRef, ...] = ()
    """One lies in one of these zones, as the seed decides."""


@model
class Agenda:
    text: Text
    done_when: Condition
    """`visited` and `has` speak of the agenda's owner alone."""
    act: Annotated[str, refers_to("acts")] | None = None
    """By default it holds in every Act that has no agenda of its own, until it is done."""
    reach: ZoneRef | None = None
    """A companion with this agenda slips off to this zone when it is next door and all seems quiet."""
    get: ItemRef | None = None
    """A companion with this agenda pockets this item on sight."""


@model
class Person(Named):
    zone: ZoneRef | None = None
    """Without one they stay off the map until the story brings them on."""
    gear: tuple[ItemRef, ...] = ()


@model
class CrewMember(Person):
    role: Text | None = None
    agenda: Annotated[tuple[Agenda, ...], BeforeValidator(lambda one: [one] if isinstance(one, dict) else one)] = ()
    replaceable: Flag = False
    """A player's own character may take this place, with its zone, agendas and ties. No text should name them."""
    buddy: CrewRef | None = None
    rival: CrewRef | None = None
    lines: Mapping[Occasion, tuple[Text, ...]] = field(default_factory=dict)
    """What they say as a companion, in order, each line once."""


@model
class Npc(Person):
    somewhere_in: tuple[ZoneRef, ...] = ()
    """It starts in one of these zones, as the seed decides, in place of `zone`."""
    side: Literal["hostile", "neutral"] = "hostile"
    awareness: Literal["passive", "active"] = "passive"
    behaviour: Behaviour = "guard"
    route: tuple[ZoneRef, ...] = ()
    """For a patrol: it makes for the next of these each Turn, and loops."""
    pace: Annotated[int, Field(strict=True, ge=0, le=10)] | None = None
    """Zones per stealth Turn. By default the rule set's."""
    creature: Flag = False
    """Not a person: it is heard as one hears a beast, and killing it is not counted in `kills`."""
    stalks: Flag = False
    """When active it keeps out of sight and creeps up on its prey."""
    ducts: Flag = False
    """Moves through ducts at full speed."""
    forces_doors: Flag = False
    cunning: Chance = 0
    """The chance that, hunting, it freezes to beat a tracker, or lies in wait where a trail has gone cold."""
    raises_alarm: Flag = False
    """When it finds the crew it calls every hostile person on the map to the spot."""
    tiny: Flag = False
    """Too small to show on a motion tracker."""
    tenacity: Chance = 0.6
    """The chance that it keeps after someone who has got out of its sight in a fight."""
